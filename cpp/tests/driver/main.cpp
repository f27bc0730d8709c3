// Performs the vector runner's commands through the SDK. bindings/vectors/README.md has the protocol.

#include "model.hpp"

#include <iostream>

namespace driver {
namespace {

class Driver {
public:
    Json answer(const std::string& line) {
        try {
            const Json command = Json::parse(line);
            return object({{"ok", perform({.json = &command, .plain = command.value("plain", false)})}});
        } catch (const Error& error) {
            return object({{"error", Output{}(error)}});
        } catch (const std::exception& error) {
            return object({{"unknown", error.what()}});
        }
    }

private:
    Json perform(const Input& command) {
        command.allow({"op", "on", "method", "args", "as", "timeout_ms", "plain", "type", "value", "bytes"});
        const Call call{.objects = &objects_, .command = command};
        const auto op = command["op"].get<std::string>();
        const auto on = command["on"].get<std::optional<std::string>>();
        if (op == "call") {
            const auto owner = on ? std::string(object_names.at(call.receiver().index())) + '.' : "";
            return find(methods_, owner + command["method"].get<std::string>())(call);
        }
        if (op == "encode") {
            return find(encoders_, command["type"].get<std::string>())(command["value"]);
        }
        if (op == "decode") {
            return find(decoders_, command["type"].get<std::string>())(command["bytes"]);
        }
        if (op == "next") {
            const auto message = call.on<Consumer>().next(call.limits);
            if (message) {
                last_.insert_or_assign(on, *message);
            }
            return call.result(message);
        }
        if (op == "next_batch") {
            const auto batch = call.on<Consumer>().next_batch(call.limits);
            if (batch) {
                last_.insert_or_assign(on, batch->back());
            }
            return call.result(batch);
        }
        if (op == "commit_message") {
            call.on<Consumer>().commit(last_.at(on), call.limits);
            return {};
        }
        throw std::runtime_error("there is no command " + op);
    }

    template <class Function>
    static Function find(const std::map<std::string, Function>& table, const std::string& name) {
        if (!table.contains(name)) {
            throw std::runtime_error("there is no method or type " + name);
        }
        return table.at(name);
    }

    decltype(methods()) methods_ = methods();
    decltype(encoders()) encoders_ = encoders();
    decltype(decoders()) decoders_ = decoders();
    std::remove_pointer_t<decltype(Call::objects)> objects_;
    std::map<std::optional<std::string>, ReceivedMessage> last_;
};

} // namespace
} // namespace driver

int main() try {
    driver::Driver driver;
    for (std::string line; std::getline(std::cin, line);) {
        std::cout << driver.answer(line) << '\n' << std::flush;
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
