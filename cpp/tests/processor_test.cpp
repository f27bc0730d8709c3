#include "support.hpp"

#include <atomic>
#include <latch>
#include <map>
#include <set>
#include <thread>

namespace {

class Processing : public WithTopic {
protected:
    /// Sends the numbers below `count`, which take turns among the keys "0" and up.
    void fill_keys(int count, int keys) const {
        const auto producer = client.producer("s", "t");
        for (int n = 0; n < count; ++n) {
            producer.enqueue({.payload = std::to_string(n), .key = std::to_string(n % keys)});
        }
    }

    [[nodiscard]] Texts read(std::string_view topic) const {
        return payloads(client.consumer("s", topic, {.stop_at_end = true}));
    }

    /// What a later member of the group still has to do.
    [[nodiscard]] Texts unfinished() const { return payloads(member()); }

    ProcessorOptions to_the_end{.group = "g", .stop_at_end = true, .retry_delay = 1ms};
    ProcessorOptions for_ever{.group = "g"};
};

void wait_for_stop(const std::stop_token& stop) {
    std::promise<void> stopped;
    const std::stop_callback tell(stop, [&] { stopped.set_value(); });
    await(stopped.get_future());
}

static_assert(!std::is_copy_constructible_v<Processor> && std::is_nothrow_move_constructible_v<Processor>);
static_assert(!std::is_default_constructible_v<WorkItem> && std::is_nothrow_destructible_v<Processor>);

// The lists have no lock, so under ThreadSanitizer this also shows that it sees the order within a key.
TEST_F(Processing, KeysRunInParallelAndEachInOrder) {
    fill_keys(400, 4);
    std::array<std::vector<int>, 4> seen;
    std::latch together(4);
    const auto handler = [&](const WorkItem& item) {
        const int n = std::stoi(std::string(item.payload().text()));
        if (n < 4) {
            together.arrive_and_wait();
        }
        seen.at(std::stoul(std::string(item.key().value().text()))).push_back(n);
    };
    const auto processor = client.processor("s", "t", handler, to_the_end);
    EXPECT_EQ(processor.wait_until_stopped({.timeout = patience}), CloseReport{.clean = true});
    for (const auto& numbers : seen) {
        EXPECT_EQ(numbers.size(), 100U);
        EXPECT_TRUE(std::ranges::is_sorted(numbers));
    }
    EXPECT_EQ(processor.status().finished, 400U);
    EXPECT_EQ(unfinished(), Texts{});
}

TEST_F(Processing, WhateverIsThrownIsLoggedAndRetried) {
    Log log;
    fill({"a"});
    const auto handler = [](const WorkItem& item) {
        switch (item.attempt()) {
            case 1: throw std::domain_error("not \xff text");
            case 2: throw 7; // NOLINT(bugprone-std-exception-baseclass)
            case 3: try { throw std::range_error("inner");
                } catch (...) {
                    std::throw_with_nested(std::runtime_error("outer"));
                }
            default: return;
        }
    };
    const auto processor = client.processor("s", "t", handler, to_the_end);
    EXPECT_TRUE(processor.wait_until_stopped().clean);
    EXPECT_EQ(processor.status().retries, 3U);
    EXPECT_TRUE(log.gets("std::domain_error: not \\xff text"));
    EXPECT_TRUE(log.gets("an exception of type int"));
    EXPECT_TRUE(log.gets("caused by std::range_error: inner"));
}

TEST_F(Processing, AnItemSeesItsOwnChangesAndTheNextSeesThemSaved) {
    const auto later = std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now() + 1h);
    const std::vector<KeyTimer> timers{{.name = "a", .time = later}, {.name = "b", .time = later}};
    to_the_end.state = true;
    fill_keys(1, 1);
    const auto change = [&](const WorkItem& item) {
        item.put("gone");
        item.set_timer("gone", later);
        item.erase();
        EXPECT_EQ(item.state(), std::nullopt);
        std::string reused = "kept";
        item.put(Bytes::borrow(reused));
        reused.assign("lost");
        for (const char* name : {"b", "c", "a", "b"}) {
            item.set_timer(name, later);
        }
        item.cancel_timer("c");
        EXPECT_EQ(item.state(), Bytes("kept"));
        EXPECT_EQ(item.timers(), timers);
    };
    client.process("s", "t", change, to_the_end);

    fill_keys(1, 1);
    std::optional<WorkItem> kept;
    client.process("s", "t", [&](const WorkItem& item) { kept = item; }, to_the_end);
    EXPECT_EQ(kept.value().state(), Bytes("kept"));
    EXPECT_EQ(kept.value().timers(), timers);
    EXPECT_TRUE(kept.value().is_cancelled());
    EXPECT_TRUE(kept.value().cancellation().stop_requested());
}

TEST_F(Processing, ABadArgumentThrowsInTheHandlerAndSpoilsNothing) {
    client.ensure_topic("s", "out");
    to_the_end.state = true;
    fill_keys(1, 1);
    const auto handler = [](const WorkItem& item) {
        EXPECT_THROW(item.set_timer("\xff", Timestamp()), InvalidArgumentError);
        EXPECT_THROW(item.set_timer("early", Timestamp(-1s)), InvalidArgumentError);
        EXPECT_THROW(item.cancel_timer("\xff"), InvalidArgumentError);
        EXPECT_THROW(item.retry(-1s), InvalidArgumentError);
        EXPECT_THROW(item.emit("\xff", "out", {.payload = "x"}), InvalidArgumentError);
        EXPECT_THROW(item.emit("s", "\xff", {.payload = "x"}), InvalidArgumentError);
        EXPECT_THROW(item.emit("s", "out", {.payload = "x", .headers = {{"n", "\xff"}}}), InvalidArgumentError);
        item.emit("s", "out", {.payload = "good", .headers = {{"n", 1}}});
    };
    EXPECT_TRUE(client.process("s", "t", handler, to_the_end).clean);
    EXPECT_EQ(read("out"), Texts{"good"});
    EXPECT_THROW(client.process("s", "t", nullptr, to_the_end), InvalidArgumentError);
}

TEST_F(Processing, AFailureIsThrownAndLeavesItsItemUnfinished) {
    Log log;
    fill({"a"});
    const auto fail = [](const WorkItem& item) { item.fail("no \xff luck"); };
    EXPECT_TRUE(has(thrown<HandlerFailedError>([&] { client.process("s", "t", fail, to_the_end); }).what(), "luck"));
    EXPECT_TRUE(log.gets("luck"));
    EXPECT_EQ(unfinished(), Texts{"a"});
}

TEST_F(Processing, ABatchThatThrowsIsRetriedExceptForItemsWithAnotherEnding) {
    const Log quiet;
    client.ensure_topic("s", "dead");
    fill_keys(30, 30);
    to_the_end.concurrency = 1;
    to_the_end.batch_size = 10;
    to_the_end.dead_letter_topic = "dead";
    std::multiset<std::string> finished;
    std::size_t largest = 0;
    const auto handler = [&](std::span<const WorkItem> items) {
        largest = std::max(largest, items.size());
        if (const auto bad = std::ranges::find(items, Bytes("3"), &WorkItem::payload); bad != items.end()) {
            bad->reject("it is bad");
            throw std::runtime_error("the batch failed");
        }
        for (const WorkItem& item : items) {
            finished.emplace(item.payload().text());
        }
    };
    EXPECT_TRUE(client.process_batches("s", "t", handler, to_the_end).clean);
    EXPECT_EQ(largest, 10U);
    EXPECT_EQ(finished.size(), 29U);
    EXPECT_EQ(std::set(finished.begin(), finished.end()).size(), 29U);
    EXPECT_EQ(read("dead"), Texts{"3"});
}

TEST_F(Processing, AStopRequestLetsTheRunningItemFinishAndSavesIt) {
    fill_keys(1, 1);
    std::stop_source source; // NOLINT(misc-const-correctness)
    const auto handler = [&](const WorkItem&) { source.request_stop(); };
    EXPECT_TRUE(client.process("s", "t", handler, for_ever, source.get_token()).clean);
    EXPECT_EQ(unfinished(), Texts{});

    fill({"never"});
    EXPECT_TRUE(client.process("s", "t", handler, for_ever, source.get_token()).clean);
    EXPECT_EQ(unfinished(), Texts{"never"});
}

TEST_F(Processing, CloseAbandonsAHandlerAndOnlyTheDestructorWaitsForIt) {
    const Log quiet;
    fill({"a"});
    std::promise<void> entered;
    std::promise<void> released;
    bool returned = false;
    const auto handler = [&](const WorkItem& item) {
        EXPECT_FALSE(item.is_cancelled());
        const std::stop_token token = item.cancellation();
        EXPECT_FALSE(token.stop_requested());
        entered.set_value();
        wait_for_stop(token);
        EXPECT_TRUE(item.is_cancelled());
        await(released.get_future());
        returned = true;
    };
    std::optional processor = client.processor("s", "t", handler, for_ever);
    await(entered.get_future());
    const auto report = processor->shutdown({}, {.timeout = 200ms});
    EXPECT_FALSE(report.clean);
    EXPECT_EQ(report.abandoned, 1U);
    processor->close();

    auto destroyed = std::async(std::launch::async, [&] { processor.reset(); });
    EXPECT_EQ(destroyed.wait_for(50ms), std::future_status::timeout);
    released.set_value();
    await(std::move(destroyed));
    EXPECT_TRUE(returned);
}

TEST_F(Processing, AHandlerMayCloseItsProcessorButNotWaitForIt) {
    std::optional<Processor> processor;
    std::promise<void> stored;
    const auto handler = [&](const WorkItem&) {
        await(stored.get_future());
        EXPECT_THROW(processor.value().wait_until_stopped(), ConflictError);
        EXPECT_THROW(processor.value().shutdown(), ConflictError);
        processor.value().close();
    };
    processor = client.processor("s", "t", handler, for_ever);
    stored.set_value();
    int assignments = 0;
    for (const ProcessorEvent& event : processor->events({.timeout = patience})) {
        if (event.kind == ProcessorEventKind::Assigned && ++assignments == 1) {
            fill({"a"});
        }
    }
    processor.reset();
    EXPECT_EQ(assignments, 1);
    EXPECT_EQ(unfinished(), Texts{});
}

TEST_F(Processing, AHandlerMayDestroyItsProcessor) {
    std::optional<Processor> processor;
    std::promise<void> stored;
    std::promise<void> freed;
    auto all_over = freed.get_future();
    std::shared_ptr<void> captured(nullptr, [freed = std::move(freed)](void*) mutable { freed.set_value(); });
    auto handler = [&, captured = std::move(captured)](const WorkItem&) {
        await(stored.get_future());
        processor.reset();
    };
    processor = client.processor("s", "t", std::move(handler), for_ever);
    stored.set_value();
    fill({"a"});
    await(std::move(all_over));
    EXPECT_EQ(unfinished(), Texts{});
}

TEST_F(Processing, AHandlerWhoseThreadIsEndedStopsTheProcessor) {
    if (sanitized) {
        GTEST_SKIP() << "GCC 12's sanitizers do not follow the unwinding of pthread_exit";
    }
    Log log;
    fill({"a"});
    for_ever.concurrency = 1;
    EXPECT_TRUE(client.process("s", "t", [](const WorkItem&) { pthread_exit(nullptr); }, for_ever).clean);
    EXPECT_TRUE(log.gets("the handler's thread was ended"));
    EXPECT_EQ(unfinished(), Texts{"a"});
}

TEST_F(Processing, DestroyingOrReplacingAProcessorFreesItsHandleAndItsHandler) {
    const auto handles = detail::lurcher_open_handles();
    const auto captured = std::make_shared<int>();
    {
        auto processor = client.processor("s", "t", [captured](const WorkItem&) {}, for_ever);
        processor = client.processor("s", "t", [captured](const WorkItem&) {}, {.group = "h"});
        EXPECT_EQ(captured.use_count(), 2);
        EXPECT_EQ(client.get_group("s", "t", "g").members, 0U);
    }
    EXPECT_EQ(captured.use_count(), 1);
    EXPECT_EQ(detail::lurcher_open_handles(), handles);
}

} // namespace
