#include "support.hpp"

#include <atomic>
#include <thread>

namespace {

using Lifetime = WithTopic;

static_assert(!std::is_copy_constructible_v<Producer> && std::is_nothrow_move_constructible_v<Consumer>);
static_assert(std::is_nothrow_destructible_v<Client>);

std::ptrdiff_t threads() {
    return std::distance(std::filesystem::directory_iterator("/proc/self/task"), std::filesystem::directory_iterator());
}

TEST_F(Lifetime, DestroyingOrReplacingAProducerFlushesIt) {
    client.producer("s", "t").enqueue({.payload = "a"});
    auto producer = client.producer("s", "t");
    producer.enqueue({.payload = "b"});
    producer = client.producer("s", "t");
    EXPECT_EQ(payloads(member()), (Texts{"a", "b"}));
}

TEST_F(Lifetime, AProducerKeepsItsClientOpen) {
    const auto handles = detail::lurcher_open_handles();
    {
        const auto producer = Client(std::move(client)).producer("s", "t");
        EXPECT_EQ(producer.send({.payload = "x"}).offset, 0U);
    }
    EXPECT_EQ(detail::lurcher_open_handles(), handles - 1);
}

TEST_F(Lifetime, ClosedAndMovedFromObjectsThrowClosed) {
    auto consumer = member();
    const auto producer = client.producer("s", "t");
    const auto moved = std::move(consumer);
    // NOLINTBEGIN(bugprone-use-after-move)
    EXPECT_THROW((void)consumer.next(), ClosedError);
    EXPECT_THROW(await(consumer.commit_async()), ClosedError);
    // NOLINTEND(bugprone-use-after-move)
    client.close();
    client.close();
    producer.close();
    EXPECT_THROW(client.ping(), ClosedError);
    EXPECT_THROW(producer.enqueue({.payload = "x"}), ClosedError);
    EXPECT_THROW(payloads(moved), ClosedError);
}

TEST_F(Lifetime, DestroyingAConsumerEndsItsRead) {
    auto pending = client.consumer("s", "t").next_async();
    EXPECT_THROW(await(std::move(pending)), ClosedError);
}

TEST_F(Lifetime, ClosesThatRaceWithCallsLoseNoAcceptedMessage) {
    const auto producer = client.producer("s", "t");
    std::atomic<std::size_t> accepted = 0;
    const auto write = [&] {
        thrown<ClosedError>([&] {
            for (;; ++accepted) {
                producer.enqueue({.payload = "x"});
            }
        });
    };
    const auto close = [&] {
        while (accepted < 100) {
            std::this_thread::yield();
        }
        producer.close();
    };
    {
        const std::array racers{std::jthread(write), std::jthread(write), std::jthread(close), std::jthread(close)};
    }
    EXPECT_EQ(client.get_topic("s", "t").messages, accepted);
}

TEST_F(Lifetime, HandlesAndThreadsDoNotPileUp) {
    const auto handles = detail::lurcher_open_handles();
    await(client.ping_async());
    const auto before = threads();
    {
        std::vector<Consumer> consumers;
        std::vector<std::future<std::optional<ReceivedMessage>>> reads;
        for (int n = 0; n < 100; ++n) {
            reads.push_back(consumers.emplace_back(client.consumer("s", "t")).next_async());
            await(client.producer_async("s", "t")).flush();
        }
        EXPECT_LT(threads(), before + 20);
    }
    EXPECT_EQ(detail::lurcher_open_handles(), handles);
}

using Served = WithServer;

TEST_F(Served, AnObjectThatNobodyWaitsForIsClosedInTheBackground) {
    Log log;
    server.freeze();
    (void)connect_async(url);
    server.thaw();
    EXPECT_TRUE(log.gets("never closed"));
}

TEST_F(Served, ALoggerThatBlocksOrThrowsDoesNotStallTraffic) {
    std::promise<void> entered;
    std::promise<void> released;
    set_log_handler([&, first = true](LogLevel, std::string_view) mutable {
        if (std::exchange(first, false)) {
            entered.set_value();
            released.get_future().wait();
        }
        throw std::domain_error("a faulty logger");
    });
    const auto provoke = [&] {
        server.freeze();
        (void)connect_async(url);
        server.thaw();
    };
    provoke();
    await(entered.get_future());
    EXPECT_EQ(await(client.producer("s", "t").send_async({.payload = "x"})).offset, 0U);
    released.set_value();

    Log log;
    provoke();
    EXPECT_TRUE(log.gets("never closed"));
}

} // namespace
