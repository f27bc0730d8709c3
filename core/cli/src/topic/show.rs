//! `lurcher topic show`, and a topic as JSON.

use std::collections::BTreeMap;

use humantime::format_duration;
use indicatif::HumanBytes;
use lurcher::{GroupInfo, PartitionInfo, StreamInfo, TopicInfo};
use serde_json::{Value, json};

use crate::connection::Connection;
use crate::failure::Failure;
use crate::interrupt;
use crate::output::table::Column::{Left, Right};
use crate::output::table::{Table, or_dash};
use crate::output::{self, json};
use crate::target::Target;

pub async fn run(target: &Target, connection: &Connection, as_json: bool) -> Result<(), Failure> {
    let found = connection.with(async |client| {
        interrupt::or_drop(async {
            lurcher::Result::Ok((
                client.get_topic(target.stream(), target.topic()).await?,
                client.get_stream(target.stream()).await?,
                client.list_partitions(target.stream(), target.topic()).await?,
                client.list_groups(target.stream(), target.topic()).await?,
            ))
        })
        .await
    });
    let (topic, stream, partitions, groups) = found.await?;
    if as_json {
        let mut whole = to_json(&stream, &topic);
        whole["partition_details"] = partitions.iter().map(partition_to_json).collect();
        whole["groups"] =
            groups.iter().map(|it| json!({ "id": it.id, "name": it.name, "members": it.members })).collect();
        return json::print(&whole);
    }
    let mut tables = vec![properties(&stream, &topic), partition_table(&partitions)];
    tables.extend((!groups.is_empty()).then(|| group_table(&groups)));
    output::print(tables.join("\n"))
}

pub fn to_json(stream: &StreamInfo, topic: &TopicInfo) -> Value {
    json!({
        "stream": stream.name,
        "stream_id": stream.id,
        "name": topic.name,
        "id": topic.id,
        "created_at": output::time(topic.created_at),
        "partitions": topic.partitions,
        "messages": topic.messages,
        "size_bytes": topic.size_bytes,
        "durability": topic.durability.as_str(),
        "consumer_offset_durability": topic.consumer_offset_durability.as_str(),
        "message_expiry_micros": topic.message_expiry.and_then(|expiry| u64::try_from(expiry.as_micros()).ok()),
        "max_topic_size": topic.max_topic_size,
        "segment_size": topic.segment_size,
        "preallocate_segments": topic.preallocate_segments,
        "messages_required_to_save": topic.messages_required_to_save,
        "size_of_messages_required_to_save": topic.size_of_messages_required_to_save,
        "compression_algorithm": topic.compression_algorithm.as_str(),
        "replication_factor": topic.replication_factor,
        "partition_resize_policy": topic.partition_resize_policy.as_str(),
        "other": topic.other,
    })
}

fn partition_to_json(partition: &PartitionInfo) -> Value {
    let PartitionInfo { id, newest_offset, messages, size_bytes, segments, .. } = partition;
    json!({ "partition": id, "newest_offset": newest_offset, "messages": messages, "size_bytes": size_bytes, "segments": segments })
}

fn properties(stream: &StreamInfo, topic: &TopicInfo) -> String {
    let size = |bytes: Option<u64>| bytes.map(|bytes| HumanBytes(bytes).to_string());
    let expiry = topic.message_expiry.map_or_else(|| "never".to_owned(), |time| format_duration(time).to_string());
    let mut table = Table::new([Left("PROPERTY"), Left("VALUE")]);
    table.push([&"stream", &format!("{} (id {})", stream.name, stream.id)]);
    table.push([&"topic", &format!("{} (id {})", topic.name, topic.id)]);
    table.push([&"created", &output::time(topic.created_at)]);
    table.push([&"messages", &topic.messages]);
    table.push([&"size", &HumanBytes(topic.size_bytes)]);
    table.push([&"durability", &topic.durability]);
    table.push([&"consumer-offset-durability", &topic.consumer_offset_durability]);
    table.push([&"message-expiry", &expiry]);
    table.push([&"max-topic-size", &size(topic.max_topic_size).as_deref().unwrap_or("unlimited")]);
    table.push([&"segment-size", &or_dash(size(topic.segment_size))]);
    table.push([&"preallocate-segments", &or_dash(topic.preallocate_segments)]);
    table.push([&"messages-required-to-save", &or_dash(topic.messages_required_to_save)]);
    table.push([&"size-of-messages-required-to-save", &or_dash(size(topic.size_of_messages_required_to_save))]);
    table.push([&"compression-algorithm", &topic.compression_algorithm.as_str()]);
    table.push([&"replication-factor", &or_dash(topic.replication_factor)]);
    table.push([&"partition-resize-policy", &topic.partition_resize_policy.as_str()]);
    for (key, value) in topic.other.iter().collect::<BTreeMap<_, _>>() {
        table.push([key, value]);
    }
    table.take()
}

fn partition_table(partitions: &[PartitionInfo]) -> String {
    let mut table = Table::new(["PARTITION", "MESSAGES", "NEWEST", "SIZE", "SEGMENTS"].map(Right));
    for PartitionInfo { id, messages, newest_offset, size_bytes, segments, .. } in partitions {
        table.push([id, messages, &or_dash(*newest_offset), &HumanBytes(*size_bytes), segments]);
    }
    table.take()
}

fn group_table(groups: &[GroupInfo]) -> String {
    let mut table = Table::new([Left("GROUP"), Right("MEMBERS")]);
    groups.iter().for_each(|group| table.push([&group.name, &group.members]));
    table.take()
}
