//! Streams, topics, partitions, groups and stored offsets.

use iggy_binary_protocol::codes::*;
use iggy_binary_protocol::requests::consumer_groups::*;
use iggy_binary_protocol::requests::consumer_offsets::*;
use iggy_binary_protocol::requests::partitions::*;
use iggy_binary_protocol::requests::segments::DeleteSegmentsRequest;
use iggy_binary_protocol::requests::streams::*;
use iggy_binary_protocol::requests::system::describe_options::{DescribeOptionsRequest, OPTIONS_SCOPE_TOPIC};
use iggy_binary_protocol::requests::topics::*;
use iggy_binary_protocol::responses::consumer_offsets::get_consumer_offset::ConsumerOffsetResponse;
use iggy_binary_protocol::responses::streams::StreamResponse;
use iggy_binary_protocol::responses::system::describe_options::{DescribeOptionsResponse, OptionDescriptor};
use iggy_binary_protocol::{AckLevel, WireConsumer, WireIdentifier, WireOptions};
use serde_json::json;

use crate::bodies::*;
use crate::exchange::{Exchange, request};
use crate::{Vector, call, durability, vector};

/// A request of the given type about the usual topic, with any further fields.
macro_rules! on_topic {
    ($code:ident, $body:ident $(, $field:ident: $value:expr)*) => {
        request($code, $body { stream_id: named(STREAM), topic_id: named(TOPIC) $(, $field: $value)* })
    };
}

pub fn vectors() -> Vec<Vector> {
    [streams(), topics(), durabilities(), groups(), offsets()].into_iter().flatten().collect()
}

pub fn create_stream() -> Exchange {
    request(CREATE_STREAM_CODE, CreateStreamRequest { name: name(STREAM), options: WireOptions::empty() })
}

pub fn get_stream(stream_id: WireIdentifier) -> Exchange {
    request(GET_STREAM_CODE, GetStreamRequest { stream_id })
}

fn streams() -> Vec<Vector> {
    let orders = json!({"id": 0, "name": STREAM, "topics": 2, "messages": 9, "size_bytes": 1786});
    let large = StreamResponse {
        id: u32::MAX,
        created_at: TIME_MICROS,
        topics_count: 0,
        size_bytes: (1 << 63) - 1,
        messages_count: BEYOND_DOUBLE,
        name: name("42"),
        options: WireOptions::empty(),
    };
    let renamed =
        UpdateStreamRequest { stream_id: named(STREAM), name: name("注文 🐕"), options: WireOptions::empty() };
    let longest = "é".repeat(127) + "!";
    vec![
        call(
            "create_stream",
            json!(["c.create_stream", STREAM]),
            json!({"id": 0, "name": STREAM, "topics": 0}),
            create_stream().recorded("create_stream"),
        ),
        call(
            "get_stream",
            json!(["c.get_stream", STREAM]),
            orders.clone(),
            get_stream(named(STREAM)).recorded("get_stream"),
        ),
        vector(
            "get_stream by id, and by a name like a number",
            json!([
                {"do": ["c.get_stream", u32::MAX], "ok": {
                    "id": u32::MAX, "created_at": TIME_MS, "size_bytes": i64::MAX.to_string(),
                        "messages": BEYOND_DOUBLE.to_string(),
                }},
                {"do": ["c.get_stream", "42"], "ok": {"name": "42"}},
            ]),
            [get_stream(WireIdentifier::numeric(u32::MAX)).reply(large.clone()), get_stream(named("42")).reply(large)],
        ),
        call(
            "list_streams",
            json!(["c.list_streams"]),
            json!([orders, {"id": 1, "name": "audit", "topics": 0}]),
            request(GET_STREAMS_CODE, GetStreamsRequest).recorded("get_streams"),
        ),
        vector(
            "update_stream, purge_stream and delete_stream",
            json!([
                {"do": ["c.update_stream", STREAM, "注文 🐕"]},
                {"do": ["c.purge_stream", 0]},
                {"do": ["c.delete_stream", longest]},
            ]),
            [
                request(UPDATE_STREAM_CODE, renamed).done(),
                request(PURGE_STREAM_CODE, PurgeStreamRequest { stream_id: WireIdentifier::numeric(0) }).done(),
                request(DELETE_STREAM_CODE, DeleteStreamRequest { stream_id: named(&longest) }).done(),
            ],
        ),
    ]
}

pub fn describe_options() -> Exchange {
    request(DESCRIBE_OPTIONS_CODE, DescribeOptionsRequest { scope: OPTIONS_SCOPE_TOPIC })
}

fn topics() -> Vec<Vector> {
    let none = WireOptions::empty;
    vec![
        call(
            "create_topic with partitions and segment_size",
            json!(["c.create_topic", STREAM, TOPIC, {"partitions": 2, "segment_size": 1 << 20}]),
            json!({"id": 0, "name": TOPIC, "partitions": 2, "segment_size": 1 << 20, "durability": "replicated"}),
            create_topic(2, options(&[("segment_size", U64, &(1_u64 << 20).to_le_bytes())])).recorded("create_topic"),
        ),
        vector(
            "get_topic and list_partitions",
            json!([
                {"do": ["c.get_topic", STREAM, TOPIC],
                 "ok": {"name": TOPIC, "partitions": 2, "messages": 9, "size_bytes": 1786}},
                {"do": ["c.list_partitions", STREAM, TOPIC], "ok": [
                    {"id": 0, "segments": 1, "newest_offset": 7, "messages": 8, "size_bytes": 1477},
                    {"id": 1, "segments": 1, "newest_offset": 0, "messages": 1, "size_bytes": 309},
                ]},
            ]),
            [get_topic().recorded("get_topic").at_least_once()],
        ),
        vector(
            "get_topic and list_partitions with large numbers",
            json!([
                {"do": ["c.get_topic", STREAM, TOPIC], "ok": {
                    "id": u32::MAX, "created_at": TIME_MS, "messages": BEYOND_DOUBLE.to_string(),
                    "size_bytes": i64::MAX.to_string(), "segment_size": null,
                }},
                {"do": ["c.list_partitions", STREAM, TOPIC], "ok": [
                    {"created_at": TIME_MS, "segments": 3, "newest_offset": BEYOND_DOUBLE.to_string()},
                ]},
            ]),
            [topic_is_watched(1)],
        ),
        call(
            "list_topics",
            json!(["c.list_topics", STREAM]),
            json!([{"id": 0, "name": TOPIC}, {"id": 1, "name": "empty"}]),
            request(GET_TOPICS_CODE, GetTopicsRequest { stream_id: named(STREAM) }).recorded("get_topics"),
        ),
        vector(
            "update_topic, purge_topic and delete_topic",
            json!([
                {"do": ["c.update_topic", STREAM, TOPIC, {"name": "renamed"}]},
                {"do": ["c.purge_topic", STREAM, TOPIC]},
                {"do": ["c.delete_topic", STREAM, TOPIC]},
            ]),
            [
                on_topic!(UPDATE_TOPIC_CODE, UpdateTopicRequest, name: name("renamed"), options: none()).done(),
                on_topic!(PURGE_TOPIC_CODE, PurgeTopicRequest).done(),
                on_topic!(DELETE_TOPIC_CODE, DeleteTopicRequest).done(),
            ],
        ),
        every_topic_option(),
        call(
            "delete_segments",
            json!(["c.delete_segments", STREAM, TOPIC, 2, 1]),
            json!(null),
            on_topic!(DELETE_SEGMENTS_CODE, DeleteSegmentsRequest, partition_id: 2, segments_count: 1)
                .recorded("delete_segments"),
        ),
        vector(
            "lag",
            json!([{"do": ["c.lag", STREAM, TOPIC, {"name": "reader"}], "ok": [
                {"partition": 0, "newest_offset": 7, "stored_offset": 2, "lag": 5},
                {"partition": 1, "newest_offset": 0, "stored_offset": null, "lag": 1},
            ]}]),
            [
                get_topic().recorded("get_topic"),
                get_offset(reader(), 0).recorded("get_offset").at_least_once(),
                get_offset(reader(), 1).done().at_least_once(),
            ],
        ),
        vector(
            "create_partitions and delete_partitions",
            json!([{"do": ["c.create_partitions", STREAM, TOPIC, 1000]},
                {"do": ["c.delete_partitions", STREAM, TOPIC, 3]}]),
            [
                on_topic!(CREATE_PARTITIONS_CODE, CreatePartitionsRequest, partitions_count: 1000)
                    .recorded("create_partitions"),
                on_topic!(DELETE_PARTITIONS_CODE, DeletePartitionsRequest, partitions_count: 3).done(),
            ],
        ),
    ]
}

fn every_topic_option() -> Vector {
    let asked = json!({
        "compression_algorithm": "gzip", "max_topic_size": BEYOND_DOUBLE.to_string(), "message_expiry": 1500,
        "messages_required_to_save": 7, "preallocate_segments": true, "segment_size": 1 << 20,
        "size_of_messages_required_to_save": 4096, "other": [["tier", "cold"]],
    });
    let (size, expiry) = (BEYOND_DOUBLE.to_le_bytes(), 1_500_000_u64.to_le_bytes());
    let entries: [(_, _, &[u8]); _] = [
        ("compression_algorithm", STRING, b"gzip"),
        ("max_topic_size", U64, &size),
        ("message_expiry", U64, &expiry),
        ("messages_required_to_save", U32, &7_u32.to_le_bytes()),
        ("preallocate_segments", BOOL, &[1]),
        ("segment_size", U64, &(1_u64 << 20).to_le_bytes()),
        ("size_of_messages_required_to_save", U64, &4096_u64.to_le_bytes()),
        ("tier", STRING, b"cold"),
    ];
    let mut created = topic(1, options(&entries), WireOptions::empty());
    (created.topic.max_topic_size, created.topic.message_expiry) = (BEYOND_DOUBLE, 1_500_000);
    created.topic.compression_algorithm = 2;
    // A zero lifts a limit.
    let changes =
        json!({"name": "renamed", "compression_algorithm": "none", "max_topic_size": 0, "message_expiry": 1500});
    let changed = [("compression_algorithm", STRING, &b"none"[..]), ("max_topic_size", U64, &[0xff; 8]), entries[2]];
    vector(
        "create_topic and update_topic with every option",
        json!([
            {"do": ["c.create_topic", STREAM, TOPIC, asked], "ok": asked},
            {"do": ["c.update_topic", STREAM, TOPIC, changes]},
        ]),
        [
            create_topic(1, options(&entries)).reply(created),
            on_topic!(UPDATE_TOPIC_CODE, UpdateTopicRequest, name: name("renamed"), options: options(&changed)).done(),
        ],
    )
}

fn durabilities() -> Vec<Vector> {
    let persisted = || options(&[("durability", STRING, b"persisted")]);
    let future = options(&[(DURABILITY_KEYS[0], STRING, b"persisted"), ("durability", STRING, b"Geo-replicated")]);
    let descriptor = |key| OptionDescriptor {
        key: name(key),
        kind: STRING,
        default_value: "replicated".into(),
        description: "".into(),
    };
    let unsupported = json!({"kind": "unsupported", "code": 4041, "message": "0.9.0-edge.5 has no \"durability\""});
    let others = [
        vector(
            "durability that this client does not know",
            json!([
                {"do": ["c.get_topic", STREAM, TOPIC],
                 "ok": {"durability": "Geo-replicated", "consumer_offset_durability": "persisted"}},
                {"do": ["c.producer", STREAM, TOPIC, {"require_durability": "persisted"}],
                 "error": {"kind": "conflict", "message": "Geo-replicated"}},
            ]),
            [get_topic().reply(topic(1, future, WireOptions::empty())).at_least_once()],
        ),
        vector(
            "durability on a server without it",
            json!([
                {"do": ["c.create_topic", STREAM, TOPIC, {"durability": "persisted"}], "error": unsupported},
                {"do": ["c.ensure_topic", STREAM, TOPIC, {"durability": "persisted"}], "error": unsupported},
            ]),
            [
                create_topic(1, persisted()).recorded("error_unknown_option"),
                describe_options().recorded("describe_options").at_least_once(),
            ],
        ),
        vector(
            "durability through ensure_topic, with no stream yet",
            json!([{"do": ["c.ensure_topic", STREAM, TOPIC, {"durability": "persisted"}],
                "ok": {"durability": "persisted"}}]),
            [
                describe_options().reply(DescribeOptionsResponse { entries: DURABILITY_KEYS.map(descriptor).into() }),
                get_topic().done().at_least_once(),
                create_topic(1, persisted()).result(1009),
                create_stream().recorded("create_stream"),
                create_topic(1, persisted()).reply(topic(1, persisted(), WireOptions::empty())),
            ],
        ),
    ];
    durability::pairings().chain(others).collect()
}

pub fn create_group() -> Exchange {
    on_topic!(CREATE_CONSUMER_GROUP_CODE, CreateConsumerGroupRequest, name: name(GROUP)).recorded("create_group")
}

pub fn join_group() -> Exchange {
    on_topic!(JOIN_CONSUMER_GROUP_CODE, JoinConsumerGroupRequest, group_id: named(GROUP))
}

pub fn sync_group() -> Exchange {
    on_topic!(SYNC_CONSUMER_GROUP_CODE, SyncConsumerGroupRequest, group_id: named(GROUP))
}

fn groups() -> Vec<Vector> {
    let get = |group_id| {
        on_topic!(GET_CONSUMER_GROUP_CODE, GetConsumerGroupRequest, group_id: group_id).recorded("get_group")
    };
    vec![vector(
        "groups",
        json!([
            {"do": ["c.create_group", STREAM, TOPIC, GROUP],
             "ok": {"id": 0, "name": GROUP, "partitions": 2, "members": 0}},
            {"do": ["c.get_group", STREAM, TOPIC, GROUP], "ok": {"name": GROUP, "members": 2}},
            {"do": ["c.list_members", STREAM, TOPIC, 0],
             "ok": [{"id": 0, "partitions": [0]}, {"id": 1, "partitions": [1]}]},
            {"do": ["c.list_groups", STREAM, TOPIC], "ok": [{"id": 1, "name": "idle"}, {"name": GROUP, "members": 2}]},
            {"do": ["c.delete_group", STREAM, TOPIC, GROUP]},
        ]),
        [
            create_group(),
            get(named(GROUP)),
            get(WireIdentifier::numeric(0)),
            on_topic!(GET_CONSUMER_GROUPS_CODE, GetConsumerGroupsRequest).recorded("get_groups"),
            on_topic!(DELETE_CONSUMER_GROUP_CODE, DeleteConsumerGroupRequest, group_id: named(GROUP)).done(),
        ],
    )]
}

pub fn reader() -> WireConsumer {
    WireConsumer::consumer(named("reader"))
}

pub fn group() -> WireConsumer {
    WireConsumer::consumer_group(named(GROUP))
}

pub fn get_offset(consumer: WireConsumer, partition: u32) -> Exchange {
    on_topic!(GET_CONSUMER_OFFSET_CODE, GetConsumerOffsetRequest, consumer: consumer, partition_id: Some(partition))
}

pub fn store_offset(consumer: WireConsumer, partition: u32, offset: u64) -> Exchange {
    on_topic!(STORE_CONSUMER_OFFSET_CODE, StoreConsumerOffsetRequest,
        consumer: consumer, partition_id: Some(partition), offset: offset, ack: AckLevel::Quorum)
}

fn offsets() -> Vec<Vector> {
    let (reader_option, large) = (json!({"name": "reader"}), BEYOND_DOUBLE.to_string());
    let stored = ConsumerOffsetResponse { partition_id: 1, current_offset: 1 << 62, stored_offset: BEYOND_DOUBLE };
    vec![vector(
        "stored offsets",
        json!([
            {"do": ["c.store_offset", STREAM, TOPIC, 3, large, reader_option]},
            {"do": ["c.get_offset", STREAM, TOPIC, 0, reader_option], "ok": 2},
            {"do": ["c.get_offset", STREAM, TOPIC, 1, {"group": GROUP}], "ok": large},
            {"do": ["c.delete_offset", STREAM, TOPIC, 3, reader_option]},
        ]),
        [
            store_offset(reader(), 3, BEYOND_DOUBLE).recorded("store_offset"),
            get_offset(reader(), 0).recorded("get_offset"),
            get_offset(group(), 1).reply(stored),
            on_topic!(DELETE_CONSUMER_OFFSET_CODE, DeleteConsumerOffsetRequest,
                consumer: reader(), partition_id: Some(3), ack: AckLevel::Quorum)
            .done(),
        ],
    )]
}
