#include "support.hpp"

#include <sstream>

namespace {

using Monitoring = WithTopic;

template <class T>
std::string printed(const T& value) {
    return (std::ostringstream() << std::hex << value).str();
}

TEST(Printing, MessagesAndReceiptsReadAsOneLine) {
    EXPECT_EQ(printed(Receipt{.partition = 2, .offset = 17}), "Receipt{partition: 2, offset: 17, spooled: false}");
    const Message message{.payload = "a\n\"\xff", .headers = {{"n", -10}, {"é", true}, {"x", 0.5}}, .id = 255};
    EXPECT_EQ(printed(message), R"(Message{payload: "a\x0a\"\xff", headers: {"n": -10, "é": true, "x": 0.5}, )"
                                "id: 00000000-0000-0000-0000-0000000000ff}");
    const ReceivedMessage received{.timestamp = Timestamp(1'700'000'000'000'123us), .payload = std::string(900, 'x')};
    EXPECT_TRUE(has(printed(received), "timestamp: 2023-11-14T22:13:20.000123Z"));
    EXPECT_TRUE(has(printed(received), "payload: \"" + std::string(64, 'x') + "\"... (900 bytes)"));
    EXPECT_EQ(printed(HeaderValue(HeaderValue::I128{std::numeric_limits<Int128>::min()})),
              "-170141183460469231731687303715884105728");
    EXPECT_EQ(printed(Position(Position::First{})), "First");
}

TEST(Printing, OptionsHideTheirSecrets) {
    const ConnectOptions options{
        .timeout = 1500ms, .username = "ann", .password = "one", .token = "two", .encryption_key = "three"};
    EXPECT_EQ(printed(options), R"(ConnectOptions{timeout: 1.5s, username: "ann", password: <hidden>, )"
                                "token: <hidden>, encryption_key: <hidden>}");
}

TEST_F(Monitoring, EventsEndWhenTheClientIsDestroyed) {
    std::promise<void> connected;
    auto watching = std::async(std::launch::async, [&connected, events = client.events()] {
        for (const ClientEvent& event : events) {
            if (event.kind == ClientEventKind::Connected) {
                connected.set_value();
            }
        }
    });
    await(connected.get_future());
    EXPECT_THROW(*client.events({.timeout = 1ms}).begin(), TimeoutError);
    (void)Client(std::move(client));
    await(std::move(watching));
}

TEST_F(Monitoring, EventsEndAtAStopRequestAndAfterClose) {
    std::stop_source source; // NOLINT(misc-const-correctness)
    int seen = 0;
    for ([[maybe_unused]] const auto& event : client.events({.stop = source.get_token()})) {
        source.request_stop();
        ++seen;
    }
    EXPECT_EQ(seen, 1);
    client.close();
    EXPECT_TRUE(client.events().begin() == std::default_sentinel);
}

TEST_F(Monitoring, MetricsCountWhatWasSent) {
    fill({"a", "b", "c"});
    const Metrics metrics = client.metrics();
    EXPECT_TRUE(metrics.connected);
    EXPECT_EQ(metrics.total.messages_sent, 3U);
    EXPECT_TRUE(has(client.prometheus_metrics(), R"(topic="t",partition="0"} 3)"));
}

TEST_F(Monitoring, ASpoolSaysWhatItHolds) {
    const TempDir dir;
    const auto producer = client.producer("s", "t", {.spool_directory = dir.path()});
    EXPECT_EQ(producer.send({.payload = "x"}), Receipt{.spooled = true});
    producer.flush();
    EXPECT_EQ(producer.spool_status().messages, 0U);
    EXPECT_TRUE(producer.read_rejected(0).empty());
    EXPECT_EQ(payloads(member()), Texts{"x"});
}

} // namespace
