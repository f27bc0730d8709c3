// The soak program. soak/README.md says what it must do.

#pragma once

#include "common.hpp"

#include <unistd.h>

namespace child {

class Pair {
public:
    Pair(Client client, const char* topic, const ConsumerOptions& options)
        : client_(std::move(client)), producer_(client_.producer("cpp", topic)),
          consumer_(client_.consumer("cpp", topic, options)) {}

    /// Makes every other call by its future, and gives the number of calls.
    [[nodiscard]] int exchange() const {
        const Message message{.payload = std::string(100, 'x'), .key = "key", .headers = {{"source", "soak"}}};
        int calls = 0;
        const auto repeat = [&](int times, const auto& call) {
            for (int n = 0; n < times; ++n, ++calls) {
                call(n % 2 == 0);
            }
        };
        repeat(240,
               [&](bool blocking) { blocking ? producer_.enqueue(message) : producer_.enqueue_async(message).get(); });
        repeat(1, [&](bool) { producer_.flush(); });
        repeat(10, [&](bool blocking) { blocking ? producer_.send(message) : producer_.send_async(message).get(); });
        repeat(250, [&](bool blocking) {
            check((blocking ? consumer_.next() : consumer_.next_async().get()).value().payload == message.payload);
        });
        repeat(2, [&](bool blocking) {
            check(throws<NotFoundError>([&] {
                blocking ? client_.get_topic("cpp", "missing") : client_.get_topic_async("cpp", "missing").get();
            }));
        });
        repeat(2, [&](bool) {
            std::stop_source source; // NOLINT(misc-const-correctness)
            auto read = consumer_.next_async({.stop = source.get_token()});
            source.request_stop();
            check(throws<CancelledError>([&] { read.get(); }));
        });
        return calls;
    }

    void commit() const { consumer_.commit(); }

    void close() const {
        consumer_.close();
        producer_.close();
        client_.close();
    }

private:
    Client client_;
    Producer producer_;
    Consumer consumer_;
};

inline void soak(const Given& given) {
    alarm(0);
    auto client = connect(given.url);
    client.ensure_topic("cpp", "lasting");
    client.ensure_topic("cpp", "passing");
    const std::string token = client.create_token("cpp");
    const Pair lasting(std::move(client), "lasting", {});
    for (std::string line; std::getline(std::cin, line);) {
        const Pair passing(connect(given.url, {.token = token}), "passing", {.group = "soak"});
        const int calls = passing.exchange() + lasting.exchange();
        passing.commit();
        passing.close();
        std::cout << "calls " << calls << '\n' << std::flush;
    }
    lasting.close();
    std::cout << "handles " << detail::lurcher_open_handles() << '\n';
}

} // namespace child
