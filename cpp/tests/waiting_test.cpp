#include "support.hpp"

#include <thread>

namespace {

using Futures = WithTopic;
using Frozen = WithServer;

/// Runs a blocking call, and requests a stop while it waits.
void stop_during(const std::function<void(const std::stop_token&)>& call) {
    std::stop_source source; // NOLINT(misc-const-correctness)
    auto result = std::async(std::launch::async, call, source.get_token());
    EXPECT_EQ(result.wait_for(50ms), std::future_status::timeout);
    source.request_stop();
    await(std::move(result));
}

TEST_F(Futures, SendsKeepTheirOrderAndEachGetsItsOwnReceipt) {
    const auto producer = await(client.producer_async("s", "t"));
    std::vector<std::future<Receipt>> receipts(2000);
    for (auto& receipt : receipts) {
        receipt = producer.send_async({.payload = "x"});
    }
    for (std::size_t n = 0; n < receipts.size(); ++n) {
        ASSERT_EQ(await(std::move(receipts[n])), (Receipt{.partition = 0, .offset = n, .spooled = false}));
    }
}

TEST_F(Futures, EveryFailureArrivesThroughTheFuture) {
    auto missing = client.get_topic_async("s", "missing");
    auto invalid = client.producer_async("s", "t", {.delivery_timeout = -1s});
    EXPECT_THROW(await(std::move(missing)), NotFoundError);
    EXPECT_THROW(await(std::move(invalid)), InvalidArgumentError);
}

TEST_F(Futures, ACallWhoseStopWasAlreadyRequestedDoesNothing) {
    std::stop_source source; // NOLINT(misc-const-correctness)
    source.request_stop();
    const CallOptions stopped{.stop = source.get_token()};
    EXPECT_THROW(client.create_stream("a", stopped), CancelledError);
    EXPECT_THROW(await(client.create_stream_async("b", stopped)), CancelledError);
    EXPECT_THROW(client.producer("s", "t").enqueue({.payload = "x"}, stopped), CancelledError);
    EXPECT_EQ(client.list_streams().size(), 1U);
    EXPECT_EQ(payloads(member()), Texts{});
}

TEST_F(Futures, CancelledCallsLeaveLaterOnesTheirOwnReplies) {
    for (int round = 0; round < 1000; ++round) {
        std::stop_source source; // NOLINT(misc-const-correctness)
        auto topic = client.get_topic_async("s", "t", {.stop = source.get_token()});
        topic.wait_for(round % 10 * 30us);
        source.request_stop();
        try {
            ASSERT_EQ(await(std::move(topic)).name, "t");
        } catch (const CancelledError& cancelled) {
            ASSERT_EQ(cancelled.code(), std::errc::operation_canceled);
        }
        ASSERT_EQ(client.get_stream("s").name, "s");
    }
}

TEST_F(Frozen, ATimeoutSaysWhetherAWriteMayHaveBeenApplied) {
    const auto producer = client.producer("s", "t");
    server.freeze();
    EXPECT_TRUE(thrown<TimeoutError>([&] { client.ping({.timeout = 100ms}); }).retryable());
    EXPECT_THROW(await(client.list_streams_async({.timeout = 100ms})), TimeoutError);
    producer.enqueue({.payload = "late"});
    EXPECT_THROW(producer.flush({.timeout = 100ms}), OutcomeUnknownError);
    server.thaw();
    producer.flush();
    EXPECT_EQ(payloads(member()), Texts{"late"});
}

TEST_F(Frozen, AStopEndsConnectingCallingAndFlushing) {
    const auto producer = client.producer("s", "t");
    server.freeze();
    producer.enqueue({.payload = "late"});
    EXPECT_THROW(stop_during([&](const auto& stop) { (void)connect(url, {}, stop); }), CancelledError);
    EXPECT_THROW(stop_during([&](const auto& stop) { client.ping({.stop = stop}); }), CancelledError);
    EXPECT_THROW(stop_during([&](const auto& stop) { producer.flush({.stop = stop}); }), CancelledError);
    server.thaw();
    producer.close();
    EXPECT_EQ(payloads(member()), Texts{"late"});
}

TEST_F(Frozen, EnqueueWaitsOnlyForRoom) {
    const auto producer = client.producer("s", "t", {.buffer_bytes = 4096});
    const Message large{.payload = std::string(3000, 'x')};
    server.freeze();
    producer.enqueue(large);
    EXPECT_THROW(producer.enqueue(large, {.timeout = 50ms}), BufferFullError);
    auto waiting = std::async(std::launch::async, [&] { producer.enqueue(large); });
    server.thaw();
    await(std::move(waiting));
    producer.flush();
    EXPECT_EQ(payloads(member()).size(), 2U);
}

TEST_F(Frozen, AFailedCloseHandsBackEachMessageWhole) {
    const auto producer = client.producer("s", "t");
    const Message message{.payload = "lost", .key = "k", .headers = {{"n", 1}}, .id = 7};
    server.freeze();
    producer.enqueue(message);
    const auto error = thrown<DeliveryFailedError>([&] { producer.close({.timeout = 100ms}); });
    ASSERT_EQ(error.undelivered().size(), 1U);
    EXPECT_EQ(error.undelivered()[0].message, message);
}

TEST_F(Frozen, ADestructorLogsALossAndLetsAnExceptionPass) {
    Log log;
    thrown<std::domain_error>([&] {
        const auto producer = client.producer("s", "t", {.delivery_timeout = 100ms});
        server.freeze();
        producer.enqueue({.payload = "lost"});
        throw std::domain_error("the application's own");
    });
    EXPECT_TRUE(log.gets("closing in a destructor failed"));
    EXPECT_TRUE(log.gets("1 message"));
}

TEST_F(Frozen, AnExitThatLosesMessagesSaysSo) {
    Program child({CHILD_PROGRAM, "exit-frozen", url}, STDERR_FILENO);
    child.wait_until_frozen();
    server.freeze();
    child.thaw();
    EXPECT_TRUE(has(child.read_until('\0'), "100 messages"));
    EXPECT_EQ(child.wait(), 0);
}

TEST_F(Frozen, NoErrorShowsThePassword) {
    server.freeze();
    const auto error = thrown<Error>([&] { (void)connect(url, {.timeout = 100ms}); });
    EXPECT_TRUE(has(error.what(), address));
    EXPECT_FALSE(has(error.what(), "hunter2"));
}

} // namespace
