// The handler of every processor. bindings/vectors/README.md describes its words.

#pragma once

#include <lurcher/lurcher.hpp>

#include <chrono>
#include <sstream>
#include <stdexcept>
#include <string>

namespace driver {

inline void show_state(const lurcher::WorkItem& item, const std::string& state) {
    std::string names;
    for (const auto& timer : item.timers()) {
        names += (names.empty() ? "" : ",") + timer.name;
    }
    item.emit("s", "out", {.payload = state + '|' + names + '|' + std::to_string(item.attempt()), .key = item.key()});
}

inline void obey_word(const lurcher::WorkItem& item, const std::string& verb, const std::string& argument) {
    using namespace std::chrono_literals;
    const std::string state(item.state().value_or("").text());
    if (verb == "add") {
        item.put(state + argument);
    } else if (verb == "delete") {
        item.erase();
    } else if (verb == "now" || verb == "later") {
        item.set_timer(argument, std::chrono::system_clock::now() + (verb == "now" ? 0h : 1h));
    } else if (verb == "cancel") {
        item.cancel_timer(argument);
    } else if (verb == "show") {
        show_state(item, state);
    } else if (verb == "throw" && item.attempt() == 1) {
        throw std::runtime_error(argument);
    } else if (verb == "retry" && item.attempt() == 1) {
        item.retry(1ms);
    } else if (verb == "reject") {
        item.reject(argument);
    } else if (verb == "fail") {
        item.fail(argument);
    } else if (verb == "stop") {
        item.stop();
    }
}

inline void obey(const lurcher::WorkItem& item) {
    const auto& timer = item.timer();
    std::istringstream script(timer ? timer->name : std::string(item.payload().text()));
    for (std::string word; std::getline(script, word, ' ');) {
        const auto colon = word.find(':');
        obey_word(item, word.substr(0, colon), colon == std::string::npos ? "" : word.substr(colon + 1));
    }
}

} // namespace driver
