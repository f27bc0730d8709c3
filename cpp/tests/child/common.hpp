// What the modes of the child program share. A mode fails by throwing, and talks to its test on standard error.

#pragma once

#include <lurcher/lurcher.hpp>

#include <cstdlib>
#include <filesystem>
#include <iostream>
#include <source_location>
#include <stdexcept>
#include <string>

namespace child {

using namespace lurcher;
using namespace std::chrono_literals;

/// What follows the mode on the command line.
struct Given {
    std::string url;
    unsigned count;
};

/// A child that hangs is ended by an alarm after this many seconds, which each round of a long mode renews.
inline constexpr unsigned lifetime = 120;

inline void check(bool holds, std::source_location where = std::source_location::current()) {
    if (!holds) {
        throw std::logic_error(std::string(where.file_name()) + ':' + std::to_string(where.line()) + ": not so");
    }
}

template <class Exception, class Action>
bool throws(const Action& action) {
    try {
        action();
    } catch (const Exception&) {
        return true;
    }
    return false;
}

/// One write, so that the lines of two threads do not mix.
inline void say(const std::string& line) { std::cerr << line + '\n'; }

inline std::ptrdiff_t threads() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), std::filesystem::directory_iterator());
}

inline Client with_topic(const std::string& url) {
    auto client = connect(url);
    client.ensure_topic("s", "t");
    return client;
}

inline Producer open(const std::string& url) { return with_topic(url).producer("s", "t"); }

inline void buffer(const Producer& producer) {
    for (int n = 0; n < 100; ++n) {
        producer.enqueue({.payload = "x"});
    }
}

} // namespace child
