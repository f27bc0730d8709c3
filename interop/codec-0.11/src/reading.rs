//! Polls, and the consumer.

use iggy_binary_protocol::codes::POLL_MESSAGES_CODE;
use iggy_binary_protocol::requests::messages::{PollMessagesRequest, RawMessage};
use iggy_binary_protocol::responses::consumer_offsets::get_consumer_offset::ConsumerOffsetResponse;
use iggy_binary_protocol::responses::messages::poll_messages::{PollMessagesResponse, PollMessagesResponseHeader};
use iggy_binary_protocol::{HEADER_SIZE, WireConsumer, WireEncode, WireIdentifier, WirePollingStrategy};
use serde_json::{Value, json};

use crate::admin::{create_group, get_offset, group, join_group, store_offset, sync_group};
use crate::bodies::*;
use crate::exchange::{Exchange, recorded_reply, request};
use crate::headers::every_header_kind;
use crate::{Vector, vector};

/// When the server stored the messages that were not recorded.
const STORED_MICROS: u64 = TIME_MICROS + 60_000_000;

fn poll_as(consumer: WireConsumer, strategy: WirePollingStrategy, count: u32) -> Exchange {
    let (stream_id, topic_id, partition_id) = (named(STREAM), named(TOPIC), Some(0));
    let body = PollMessagesRequest { consumer, stream_id, topic_id, partition_id, strategy, count, auto_commit: false };
    request(POLL_MESSAGES_CODE, body)
}

fn nobody() -> WireConsumer {
    WireConsumer::consumer(WireIdentifier::numeric(0))
}

pub fn poll(offset: u64, count: u32) -> Exchange {
    poll_as(nobody(), WirePollingStrategy::offset(offset), count)
}

/// A consumer's poll, whose count follows the sizes of the messages that it has seen.
fn fetch(consumer: WireConsumer, offset: u64) -> Exchange {
    let mut exchange = poll_as(consumer, WirePollingStrategy::offset(offset), 0);
    exchange.vary("count", exchange.size() - size_of::<u32>() - size_of::<bool>(), size_of::<u32>());
    exchange
}

/// A consumer looks again at a message that it has passed, whose time tells whether the partition was purged.
fn look_back(offset: u64, stored_at: u64) -> Exchange {
    poll(offset, 1).raw_reply(&stamped(offset, stored_at, &[message(1, "passed", &[])])).any_number_of_times()
}

pub fn polled(base_offset: u64, messages: &[RawMessage]) -> Vec<u8> {
    stamped(base_offset, STORED_MICROS, messages)
}

/// The reply to a poll.
fn stamped(base_offset: u64, base_timestamp: u64, messages: &[RawMessage]) -> Vec<u8> {
    let current_offset = base_offset + messages.len() as u64 - 1;
    let prefix = PollMessagesResponseHeader { partition_id: 0, current_offset, messages_count: messages.len() as u32 };
    [&prefix.to_bytes()[..], &stored(base_offset, base_timestamp, messages)].concat()
}

fn polling(name: &str, options: Value, messages: Value, exchanges: impl IntoIterator<Item = Exchange>) -> Vector {
    vector(name, json!([{"do": ["c.poll", STREAM, TOPIC, 0, options], "ok": messages}]), exchanges)
}

/// The headers of the recorded message "hello".
fn recorded_headers() -> Value {
    json!([
        ["raw", {"raw": {"hex": "00ff"}}], ["string", "żółw"], ["bool", {"bool": true}],
        ["i8", {"i8": -8}], ["i16", {"i16": -16}], ["i32", {"i32": -32}], ["i64", {"i64": -64}],
            ["i128", {"i128": -128}],
        ["u8", {"u8": 8}], ["u16", {"u16": 16}], ["u32", {"u32": 32}], ["u64", {"u64": 64}], ["u128", {"u128": 128}],
        ["f32", {"f32": 1.5}], ["f64", {"f64": -2.25}], [{"u32": 7}, "typed key"],
    ])
}

fn sliced_messages() -> Value {
    (3..7).map(|offset| json!({"partition": 0, "offset": offset, "payload": format!("m{offset}")})).collect()
}

/// Messages that test a decoder, and the values that they must become.
fn awkward_messages() -> (Vec<u8>, Value) {
    let (typed, typed_block) = every_header_kind();
    let keyed = block(&[("a", STRING, b"1"), ("lurcher-key", RAW, &[0, 0xff]), ("z", STRING, &[0xff])]);
    let messages = [
        message(u128::MAX, "all", &typed_block),
        RawMessage { origin_timestamp: TIME_MICROS + u64::from(u32::MAX), ..message(1 << 63, "keyed", &keyed) },
        message(0, "", b"not headers"),
    ];
    let expected = json!([
        {"offset": BEYOND_DOUBLE.to_string(), "id": format!("{:032x}", u128::MAX), "payload": "all", "key": null,
         "timestamp": TIME_MS + 60_000, "origin_timestamp": TIME_MS, "headers": typed, "unparsed_headers": null},
        {"offset": (BEYOND_DOUBLE + 1).to_string(), "id": format!("{:032x}", 1_u128 << 63), "key": {"hex": "00ff"},
         "timestamp": TIME_MS + 60_000, "origin_timestamp": messages[1].origin_timestamp / 1000,
         "headers": [["a", "1"], ["z", {"other": {"kind": STRING, "bytes": {"hex": "ff"}}}]]},
        {"id": 0, "payload": "", "headers": [], "unparsed_headers": "not headers"},
    ]);
    (polled(BEYOND_DOUBLE, &messages), expected)
}

fn consumers() -> [Vector; 2] {
    let (awkward, expected) = awkward_messages();
    let (start, after) = (BEYOND_DOUBLE, BEYOND_DOUBLE + 3);
    let at_end = PollMessagesResponseHeader { partition_id: 0, current_offset: after - 1, messages_count: 0 };
    let (messages, recorded) = (sliced_messages(), recorded_reply("poll_sliced_batches"));
    let sliced = PollMessagesResponse::decode(&recorded[HEADER_SIZE..]).expect("the reply is valid");
    let stored_at = sliced.messages.flatten().last().expect("it has messages").timestamp;
    [
        vector(
            "consumer outside a group",
            json!([
                {"do": ["c.consumer", STREAM, TOPIC, {"start": {"offset": start.to_string()}}], "as": "r"},
                {"do": ["r.next"], "ok": expected[0]},
                {"do": ["r.next_batch"], "ok": [expected[1], expected[2]]},
            ]),
            [
                topic_is_watched(1),
                fetch(nobody(), start).raw_reply(&awkward),
                fetch(nobody(), after).reply(at_end).any_number_of_times(),
                look_back(start - 1, STORED_MICROS),
                look_back(after - 1, STORED_MICROS),
            ],
        ),
        vector(
            "consumer joins a group, resumes and commits",
            json!([
                {"do": ["c.consumer", STREAM, TOPIC, {"group": GROUP, "commit": "manual"}], "as": "r"},
                {"do": ["r.assignment"], "ok": [0]},
                {"do": ["r.next"], "ok": messages[0]},
                {"do": ["r.next"], "ok": messages[1]},
                {"do": ["r.commit_message"]},
                {"do": ["r.next_batch"], "ok": [messages[2], messages[3]]},
                {"do": ["r.commit"]},
            ]),
            [
                topic_is_watched(2),
                sync_group().recorded("sync_group_not_member"),
                join_group().result(5000),
                create_group(),
                join_group().recorded("join_group"),
                sync_group().recorded("sync_group").at_least_once(),
                get_offset(group(), 0)
                    .reply(ConsumerOffsetResponse { partition_id: 0, current_offset: 7, stored_offset: 2 })
                    .at_least_once(),
                fetch(group(), 3).recorded("poll_sliced_batches"),
                // The reply showed a backlog, so the next poll starts at the last message that was read.
                fetch(group(), 6).recorded("poll_empty").any_number_of_times(),
                fetch(group(), 7).recorded("poll_empty").any_number_of_times(),
                look_back(2, stored_at),
                look_back(6, stored_at),
                store_offset(group(), 0, 4).recorded("store_offset"),
                store_offset(group(), 0, 6).recorded("store_offset"),
            ],
        ),
    ]
}

pub fn vectors() -> Vec<Vector> {
    let (awkward, expected) = awkward_messages();
    let polls = [
        polling(
            "poll a recorded message with every header kind",
            json!({"count": 1}),
            json!([{"offset": 0, "id": 1, "payload": "hello", "origin_timestamp": 1_700_000_000_000_u64,
                "headers": recorded_headers()}]),
            [poll(0, 1).recorded("poll_with_headers")],
        ),
        polling(
            "poll sliced batches",
            json!({"start": {"offset": 3}, "count": 4}),
            sliced_messages(),
            [poll(3, 4).recorded("poll_sliced_batches")],
        ),
        polling("poll nothing", json!({}), json!([]), [poll(0, 100).recorded("poll_empty")]),
        polling(
            "poll extreme and unreadable values",
            json!({"start": {"offsets": [[1, 5], [0, BEYOND_DOUBLE.to_string()]]}, "count": u32::MAX}),
            expected,
            [poll(BEYOND_DOUBLE, u32::MAX).raw_reply(&awkward)],
        ),
        polling(
            "poll from a time",
            json!({"start": {"time": TIME_MS}}),
            json!([{"offset": 5, "payload": "then"}]),
            [
                poll(u64::MAX / 2, 1).recorded("poll_empty"),
                poll_as(nobody(), WirePollingStrategy::timestamp(TIME_MS * 1000), 1)
                    .raw_reply(&polled(5, &[message(1, "then", &[])])),
                poll(5, 100).raw_reply(&polled(5, &[message(1, "then", &[])])),
            ],
        ),
    ];
    polls.into_iter().chain(consumers()).collect()
}
