// Ways to end without closing. Each buffers 100 messages for topic "t".

#pragma once

#include "common.hpp"

#include <atomic>
#include <csignal>
#include <future>
#include <optional>
#include <thread>

#include <unistd.h>

// NOLINTBEGIN(concurrency-mt-unsafe): exiting beside other threads is what these are for.

namespace child {

/// A processor whose handler has been called, and is called again and again.
inline Processor busy_processor(const Client& client) {
    client.ensure_topic("s", "busy");
    client.producer("s", "busy").send_batch(std::vector<Message>(4, {.payload = "x"}));
    const auto called = std::make_shared<std::promise<void>>();
    const auto handler = [called, calls = std::make_shared<std::atomic<int>>()](const WorkItem& item) {
        if (++*calls == 1) {
            called->set_value();
        }
        (void)item.cancellation();
        std::this_thread::sleep_for(10ms);
        item.emit("s", "busy", {.payload = "x"});
    };
    auto first_call = called->get_future();
    auto processor = client.processor("s", "busy", handler, {.group = "g", .concurrency = 4});
    first_call.wait();
    return processor;
}

/// With a future pending, a thread in a blocking read, another making calls, and handlers running.
inline void exit_in_flight(const Given& given) {
    static constinit std::atomic<int> started = 0;
    const auto client = with_topic(given.url);
    const auto producer = client.producer("s", "t");
    const auto processor = busy_processor(client);
    const auto idle = connect(given.url).consumer("s", "t", {.start = 1'000'000});
    const auto blocked = client.consumer("s", "t", {.start = 1'000'000});
    [[maybe_unused]] const auto pending = idle.next_async();
    const auto until_closed = [](auto call) {
        std::thread([call] {
            ++started;
            while (!throws<Error>(call)) {
            }
        }).detach();
    };
    until_closed([&] { (void)blocked.next(); });
    until_closed([&] { client.ping(); });
    while (started < 2) {
        std::this_thread::yield();
    }
    buffer(producer);
    std::exit(0);
}

inline void exit_frozen(const Given& given) {
    const auto producer = open(given.url);
    // The test freezes the server in the meantime.
    std::raise(SIGSTOP);
    buffer(producer);
    std::exit(0);
}

inline std::optional<Producer> global_producer;
inline std::optional<Processor> global_processor;

inline void leave_globals(const Given& given) {
    const auto client = with_topic(given.url);
    global_processor = busy_processor(client);
    buffer(global_producer.emplace(client.producer("s", "t")));
}

inline void send_in_static_destructor(const Given& given) {
    struct Late {
        Producer producer;
        ~Late() { buffer(producer); } // NOLINT(bugprone-exception-escape)
    };
    static const Late late{open(given.url)};
}

inline void leave_thread_local(const Given& given) {
    std::thread([&] {
        thread_local std::optional<Producer> producer;
        buffer(producer.emplace(open(given.url)));
    }).join();
}

/// Leaves a global processor, whose handler calls `last` and never returns.
inline void start_endless_handler(const Given& given, void (*last)()) {
    const auto client = with_topic(given.url);
    const auto stored = std::make_shared<std::promise<void>>();
    const auto entered = std::make_shared<std::promise<void>>();
    auto inside = entered->get_future();
    const auto handler = [stored = stored->get_future().share(), entered, last](const WorkItem&) {
        stored.wait();
        entered->set_value();
        last();
    };
    global_processor = client.processor("s", "t", handler, {.group = "g", .concurrency = 1});
    buffer(global_producer.emplace(client.producer("s", "t")));
    stored->set_value();
    inside.wait();
}

inline void sleep_for_ever() {
    for (;;) {
        pause();
    }
}

inline void leave_stuck_handler(const Given& given) { start_endless_handler(given, sleep_for_ever); }

inline void exit_in_handler(const Given& given) {
    static constinit std::atomic<bool> main_is_idle = false;
    start_endless_handler(given, [] {
        main_is_idle.wait(false);
        std::exit(0);
    });
    main_is_idle = true;
    main_is_idle.notify_one();
    sleep_for_ever();
}

} // namespace child

// NOLINTEND(concurrency-mt-unsafe)
