// Faults in handlers, which tests/sanitize.sh requires the sanitizers to find.

#pragma once

#include "common.hpp"

#include <atomic>
#include <thread>

namespace child {

/// Runs the handler on two items, which may run at once.
inline void handle_two(const Given& given, const Handler& handler) {
    const auto client = with_topic(given.url);
    client.producer("s", "t").send_batch({{.payload = "x", .key = "a"}, {.payload = "x", .key = "b"}});
    client.process("s", "t", handler, {.group = "g", .concurrency = 2, .stop_at_end = true});
}

inline void plant_race(const Given& given) {
    int unguarded = 0;
    // Relaxed, so that it makes the handlers overlap without ordering them.
    std::atomic<int> step = 0;
    const auto reach = [&](int wanted) {
        while (step.load(std::memory_order_relaxed) < wanted) {
            std::this_thread::yield();
        }
    };
    handle_two(given, [&](const WorkItem&) {
        const int place = step.fetch_add(1, std::memory_order_relaxed);
        reach(place + 2);
        ++unguarded;
        step.fetch_add(1, std::memory_order_relaxed);
        reach(4);
    });
}

/// The payload lies in memory that the native library allocates and frees.
inline void plant_use_after_free(const Given& given) {
    std::atomic<const char*> payload = nullptr;
    handle_two(given, [&](const WorkItem& item) { payload = item.payload().text().data(); });
    say(std::string(1, *payload.load()));
}

inline void plant_leak(const Given& given) {
    handle_two(given, [](const WorkItem& item) { new WorkItem(item); }); // NOLINT(bugprone-unused-return-value)
}

} // namespace child
