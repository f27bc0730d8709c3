//! Requests to one partition, each of which names the partition's incarnation.

use bytes::BytesMut;
use iggy_binary_protocol::batch::BatchProducer;
use iggy_binary_protocol::codes::*;
use iggy_binary_protocol::requests::consumer_offsets::*;
use iggy_binary_protocol::requests::messages::*;
use iggy_binary_protocol::responses::consumer_offsets::ConsumerOffsetResponse;
use iggy_binary_protocol::responses::messages::*;
use iggy_binary_protocol::*;
use serde_json::json;

use crate::bodies::*;
use crate::exchange::{Exchange, SESSION, raw_request, request};
use crate::{Vector, vector};

/// What a topic's description gives, what a route gives, and what a fetch was served in.
pub const DESCRIBED: PartitionContext =
    PartitionContext { incarnation: BEYOND_DOUBLE, owner_generation: 0, metadata_op: 20 };
const ROUTED: PartitionContext = PartitionContext { metadata_op: 21, ..DESCRIBED };
const SERVED: PartitionContext = PartitionContext { owner_generation: 3, metadata_op: 22, ..DESCRIBED };

const NOT_COMMITTED: u32 = 57;
const NOT_PRIMARY: u32 = 89;

fn route() -> Exchange {
    let PartitionContext { incarnation, metadata_op, .. } = ROUTED;
    let body = GetPartitionRouteRequest { stream_id: named(STREAM), topic_id: named(TOPIC), partition_id: 0 };
    let route = PartitionRouteResponse { incarnation, metadata_op, view: 1, partitions_count: 1, primary_replica: 0 };
    request(GET_PARTITION_ROUTE_CODE, body).reply(route)
}

/// A batch of the session's first producer.
fn numbered_send(sequence: u32, payloads: &[&str]) -> Exchange {
    let messages: Vec<_> = payloads.iter().map(|payload| message(0, payload, &[])).collect();
    let (mut body, producer) = (BytesMut::new(), BatchProducer::new(SESSION << 20, 0, sequence));
    let (stream, topic, partitioning) = (named(STREAM), named(TOPIC), WirePartitioning::PartitionId(0));
    SendMessagesEncoder::encode_with_producer(&mut body, &stream, &topic, &partitioning, producer, &messages)
        .expect("it is valid");
    encoded_send(&body, &messages)
}

fn reader() -> WireConsumer {
    WireConsumer::consumer(named("reader"))
}

fn nobody() -> WireConsumer {
    WireConsumer::consumer(WireIdentifier::numeric(0))
}

fn store(offset: u64) -> Exchange {
    let (consumer, stream_id, topic_id, ack) = (reader(), named(STREAM), named(TOPIC), AckLevel::Quorum);
    let body = StoreConsumerOffsetRequest { consumer, stream_id, topic_id, partition_id: Some(0), offset, ack };
    request(STORE_CONSUMER_OFFSET_CODE, body)
}

fn get_offset() -> Exchange {
    let (consumer, stream_id, topic_id) = (reader(), named(STREAM), named(TOPIC));
    request(GET_CONSUMER_OFFSET_CODE, GetConsumerOffsetRequest { consumer, stream_id, topic_id, partition_id: Some(0) })
}

fn poll(consumer: WireConsumer, offset: u64, count: u32) -> Exchange {
    let (stream_id, topic_id, partition_id) = (named(STREAM), named(TOPIC), Some(0));
    let strategy = WirePollingStrategy::offset(offset);
    let body = PollMessagesRequest { consumer, stream_id, topic_id, partition_id, strategy, count, auto_commit: false };
    request(POLL_MESSAGES_CODE, body)
}

fn polled(offset: u64, payload: &str) -> Vec<u8> {
    let header =
        PollMessagesResponseHeader { partition_id: 0, current_offset: offset, messages_count: 1, context: SERVED };
    [&header.to_bytes()[..], &stored(offset, TIME_MICROS, &[message(1, payload, &[])])].concat()
}

/// A consumer looks again at a message that it has passed, whose time tells whether the offsets started again.
fn look_back(offset: u64) -> Exchange {
    poll(nobody(), offset, 1).within(DESCRIBED).raw_reply(&polled(offset, "passed")).any_number_of_times()
}

/// A consumer's fetch, whose count is the client's to choose.
fn fetch(offset: u64) -> Exchange {
    const MAX_BYTES: u32 = 4 << 20;
    let target = FetchMessagesTarget {
        partition_id: 0,
        strategy: WirePollingStrategy::offset(offset),
        max_bytes: MAX_BYTES,
        incarnation: DESCRIBED.incarnation,
        owner_generation: 0,
    };
    let body = FetchMessagesRequest {
        consumer: reader(),
        stream_id: named(STREAM),
        topic_id: named(TOPIC),
        wait_us: 10_000_000,
        request_timeout_us: 20_000_000,
        min_count: 1,
        count: 1,
        max_bytes: MAX_BYTES,
        auto_commit: false,
        targets: vec![target],
    };
    let names = body.consumer.encoded_size() + body.stream_id.encoded_size() + body.topic_id.encoded_size();
    let mut exchange = request(FETCH_MESSAGES_CODE, body);
    exchange.vary("count", HEADER_SIZE + names + 2 * size_of::<u64>() + size_of::<u32>(), size_of::<u32>());
    exchange
}

fn fetched() -> bytes::Bytes {
    let records = &stored(4, TIME_MICROS, &[message(2, "m4", &[]), message(3, "m5", &[])]);
    let header = FetchMessagesSectionHeader {
        partition_id: 0,
        status: 0,
        current_offset: 5,
        messages_count: 2,
        context: SERVED,
        next_offset: 6,
        records_len: records.len() as u32,
    };
    FetchMessagesResponse { sections: vec![FetchMessagesSection { header, records }] }.to_bytes().expect("it is valid")
}

pub fn vectors() -> Vec<Vector> {
    let stored_offset = ConsumerOffsetResponse { partition_id: 0, current_offset: 4, stored_offset: 2 };
    let mut first_poll = poll(reader(), 3, 0).within(DESCRIBED);
    first_poll.vary("count", first_poll.size() - size_of::<u32>() - size_of::<bool>(), size_of::<u32>());
    vec![
        vector(
            "sends are numbered, and one that goes again keeps its number",
            json!([
                open_producer(json!({})),
                {"do": ["p.send_batch", ["a", "b"]], "ok": {"ranges": [{"first_offset": 7, "count": 2}]}},
                {"do": ["p.send", "c"], "ok": {"offset": 9}},
                {"do": ["p.send", "d"], "ok": {"offset": 10}},
            ]),
            [
                topic_is_watched(1),
                numbered_send(0, &["a", "b"]).within(DESCRIBED).reply(receipt(0, 7)),
                numbered_send(2, &["c"]).within(DESCRIBED).status(NOT_COMMITTED),
                route().any_number_of_times(),
                numbered_send(2, &["c"]).within(DESCRIBED).reply(receipt(0, 9)),
                numbered_send(3, &["d"]).within(ROUTED).status(NOT_PRIMARY),
                numbered_send(3, &["d"]).within(ROUTED).reply(receipt(0, 10)),
            ],
        ),
        vector(
            "a route is asked for once in a session",
            json!([
                {"do": ["c.store_offset", STREAM, TOPIC, 0, 2, {"name": "reader"}]},
                {"do": ["c.get_offset", STREAM, TOPIC, 0, {"name": "reader"}], "ok": 2},
                {"do": ["c.poll", STREAM, TOPIC, 0, {"start": {"offset": 4}, "count": 1}], "ok": ["m4"]},
            ]),
            [
                route(),
                store(2).within(ROUTED).done(),
                get_offset().within(ROUTED).reply(stored_offset.clone()),
                // `poll` has a session of its own.
                route(),
                poll(nobody(), 4, 1).within(ROUTED).raw_reply(&polled(4, "m4")),
            ],
        ),
        vector(
            "a consumer polls, then fetches, and commits in the context that served it",
            json!([
                {"do": ["c.consumer", STREAM, TOPIC, {"name": "reader", "commit": "manual"}], "as": "r"},
                {"do": ["r.next"], "ok": {"offset": 3, "payload": "m3"}},
                {"do": ["r.next_batch"], "ok": [{"offset": 4, "payload": "m4"}, {"offset": 5, "payload": "m5"}]},
                {"do": ["r.commit"]},
            ]),
            [
                topic_is_watched(1),
                get_offset().within(DESCRIBED).reply(stored_offset),
                first_poll.raw_reply(&polled(3, "m3")),
                fetch(4).raw_reply(&fetched()),
                look_back(2),
                look_back(3),
                look_back(5),
                fetch(6).any_number_of_times(),
                raw_request(CANCEL_DEFERRED_REQUEST_CODE, &[]).any_number_of_times(),
                store(5).within(PartitionContext { metadata_op: 0, ..SERVED }).done(),
            ],
        ),
    ]
}
