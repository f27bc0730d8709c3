//! Pieces that many vectors share. The names are those in the recorded exchanges.

use bytes::BytesMut;
use iggy_binary_protocol::batch::{BATCH_CHECKSUM_OFFSET, BATCH_HEADER_SIZE, BATCH_MESSAGE_HEADER_SIZE, BatchHeader};
use iggy_binary_protocol::codes::{CREATE_TOPIC_CODE, GET_TOPIC_CODE, SEND_MESSAGES_CODE};
use iggy_binary_protocol::requests::messages::{RawMessage, SendMessagesEncoder};
use iggy_binary_protocol::requests::topics::{CreateTopicRequest, GetTopicRequest};
use iggy_binary_protocol::responses::messages::send_messages::{
    SendMessagesConfirmationResponse, SendMessagesResponse,
};
use iggy_binary_protocol::responses::streams::get_stream::TopicHeader;
use iggy_binary_protocol::responses::topics::get_topic::{GetTopicResponse, PartitionResponse};
use iggy_binary_protocol::{HEADER_SIZE, WireIdentifier, WireName, WireOptions, WirePartitioning, encode_user_headers};
use serde_json::{Value, json};

use crate::exchange::{Exchange, raw_request, request};

pub const STREAM: &str = "orders";
pub const TOPIC: &str = "événements";
pub const GROUP: &str = "billing";

/// The first whole number that a double cannot hold.
pub const BEYOND_DOUBLE: u64 = (1 << 53) + 1;
pub const TIME_MS: u64 = 1_700_000_000_123;
/// Rounds down to `TIME_MS`.
pub const TIME_MICROS: u64 = TIME_MS * 1000 + 999;

pub const RAW: u8 = 1;
pub const STRING: u8 = 2;
pub const BOOL: u8 = 3;
pub const U32: u8 = 11;
pub const U64: u8 = 12;

/// In the order in which the official SDK sends them.
pub const DURABILITY_KEYS: [&str; 2] = ["consumer_offset_durability", "durability"];

pub fn name(text: &str) -> WireName {
    WireName::new(text).expect("the name is valid")
}

pub fn named(text: &str) -> WireIdentifier {
    WireIdentifier::String(name(text))
}

/// A block of headers or options, from each one's name, kind and value.
pub fn block(entries: &[(&str, u8, &[u8])]) -> Vec<u8> {
    let entries: Vec<_> = entries.iter().map(|(name, kind, value)| (STRING, name.as_bytes(), *kind, *value)).collect();
    let mut block = BytesMut::new();
    encode_user_headers(&entries, &mut block);
    block.into()
}

pub fn options(entries: &[(&str, u8, &[u8])]) -> WireOptions {
    WireOptions::from_slice(&block(entries)).expect("the options are valid")
}

/// A topic with the options that its creator set, and those that the server filled in.
pub fn topic(partitions: u32, options: WireOptions, derived_options: WireOptions) -> GetTopicResponse {
    let partition = |id| PartitionResponse {
        id,
        created_at: TIME_MICROS,
        segments_count: 3,
        current_offset: BEYOND_DOUBLE,
        size_bytes: 5,
        messages_count: 4,
        #[cfg(feature = "v12")]
        context: crate::partitions::DESCRIBED,
        #[cfg(feature = "v12")]
        members: vec![0],
        #[cfg(feature = "v12")]
        in_sync_members: vec![0],
    };
    let topic = TopicHeader {
        id: u32::MAX,
        created_at: TIME_MICROS,
        partitions_count: partitions,
        #[cfg(not(feature = "v12"))]
        message_expiry: u64::MAX,
        #[cfg(not(feature = "v12"))]
        compression_algorithm: 1,
        #[cfg(not(feature = "v12"))]
        max_topic_size: u64::MAX,
        size_bytes: (1 << 63) - 1,
        messages_count: BEYOND_DOUBLE,
        name: name(TOPIC),
        options,
        derived_options,
    };
    GetTopicResponse { topic, partitions: (0..partitions).map(partition).collect() }
}

pub fn create_topic(partitions_count: u32, options: WireOptions) -> Exchange {
    let body = CreateTopicRequest { stream_id: named(STREAM), partitions_count, name: name(TOPIC), options };
    request(CREATE_TOPIC_CODE, body)
}

pub fn get_topic() -> Exchange {
    request(GET_TOPIC_CODE, GetTopicRequest { stream_id: named(STREAM), topic_id: named(TOPIC) })
}

/// Producers and consumers look at their topic when they open, and then from time to time.
pub fn topic_is_watched(partitions: u32) -> Exchange {
    get_topic().reply(topic(partitions, WireOptions::empty(), WireOptions::empty())).at_least_once()
}

/// The step that opens the producer `p`.
pub fn open_producer(options: Value) -> Value {
    json!({"do": ["c.producer", STREAM, TOPIC, options], "as": "p"})
}

/// An id of 0 stands for one that the client makes up.
pub fn message<'a>(id: u128, payload: &'a str, headers: &'a [u8]) -> RawMessage<'a> {
    RawMessage { id, origin_timestamp: TIME_MICROS, headers: Some(headers), payload: payload.as_bytes() }
}

/// The body of a send, and where its batch starts.
pub fn send_body(partition: u32, messages: &[RawMessage]) -> (Vec<u8>, usize) {
    let (mut body, partitioning) = (BytesMut::new(), WirePartitioning::PartitionId(partition));
    SendMessagesEncoder::encode(&mut body, &named(STREAM), &named(TOPIC), &partitioning, messages)
        .expect("it is valid");
    let batch = 4 + usize::from(body[0]);
    (body.into(), batch)
}

pub fn send(partition: u32, messages: &[RawMessage]) -> Exchange {
    encoded_send(&send_body(partition, messages).0, messages)
}

/// The send of `messages` that `body` holds.
pub fn encoded_send(body: &[u8], messages: &[RawMessage]) -> Exchange {
    let (mut exchange, mut at) = (raw_request(SEND_MESSAGES_CODE, body), HEADER_SIZE + 4 + usize::from(body[0]));
    exchange.vary("origin time", at + 24, 8);
    exchange.vary("batch checksum", at + BATCH_CHECKSUM_OFFSET, 8);
    at += BATCH_HEADER_SIZE;
    for (index, message) in messages.iter().enumerate() {
        exchange.vary(&format!("checksum {index}"), at, 8);
        if message.id == 0 {
            exchange.vary(&format!("id {index}"), at + 8, 16);
        }
        exchange.vary(&format!("time delta {index}"), at + 28, 4);
        at += BATCH_MESSAGE_HEADER_SIZE + message.payload.len() + message.headers.unwrap_or_default().len();
    }
    exchange
}

/// The batch of a send, stamped as the server stores it.
pub fn stored(base_offset: u64, base_timestamp: u64, messages: &[RawMessage]) -> Vec<u8> {
    let (mut body, start) = send_body(0, messages);
    let (head, frames) = body[start..].split_at_mut(BATCH_HEADER_SIZE);
    let sent = BatchHeader::decode(head).expect("the header is valid");
    let mut header = BatchHeader { base_offset, base_timestamp, ..sent };
    header.batch_checksum = header.checksum_for_blob(frames);
    header.encode_into(head);
    body.split_off(start)
}

pub fn receipt(partition_id: u32, base_offset: u64) -> SendMessagesResponse {
    let confirmation = SendMessagesConfirmationResponse { stream_id: 0, topic_id: 0, partition_id, base_offset };
    SendMessagesResponse { confirmations: vec![confirmation] }
}
