// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

#pragma once

#include "detail/printer.hpp"
#include "types.hpp"

#include <ostream>

namespace lurcher {

namespace detail {
template <class = void>
void print(Printer& out, const Identifier& value) {
    if (const auto* held = value.get_if<Identifier::Name>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<Identifier::Id>()) {
        print(out, held->value);
    }
}

template <class = void>
void print(Printer& out, const HeaderValue& value) {
    if (const auto* held = value.get_if<HeaderValue::Raw>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::String>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::Bool>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I8>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I16>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I32>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I64>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I128>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U8>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U16>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U32>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U64>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U128>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::F32>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::F64>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::Other>()) {
        out.open("Other");
        out.field("kind", held->kind);
        out.field("bytes", held->bytes);
        out.close();
    }
}

template <class = void>
void print(Printer& out, const Position& value) {
    if (value.get_if<Position::First>() != nullptr) {
        out.text += "First";
    }
    if (value.get_if<Position::End>() != nullptr) {
        out.text += "End";
    }
    if (const auto* held = value.get_if<Position::Time>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<Position::Offset>()) {
        print(out, held->value);
    }
    if (const auto* held = value.get_if<Position::Offsets>()) {
        print(out, held->value);
    }
}

template <class = void>
void print(Printer& out, const ClientInfo& value) {
    out.open("ClientInfo");
    out.field("id", value.id);
    out.field("user_id", value.user_id);
    out.field("transport", value.transport);
    out.field("address", value.address);
    out.field("groups", value.groups);
    out.close();
}

template <class = void>
void print(Printer& out, const MembershipInfo& value) {
    out.open("MembershipInfo");
    out.field("stream_id", value.stream_id);
    out.field("topic_id", value.topic_id);
    out.field("group_id", value.group_id);
    out.close();
}

template <class = void>
void print(Printer& out, const GroupInfo& value) {
    out.open("GroupInfo");
    out.field("id", value.id);
    out.field("name", value.name);
    out.field("partitions", value.partitions);
    out.field("members", value.members);
    out.close();
}

template <class = void>
void print(Printer& out, const MemberInfo& value) {
    out.open("MemberInfo");
    out.field("id", value.id);
    out.field("partitions", value.partitions);
    out.close();
}

template <class = void>
void print(Printer& out, const OffsetOptions& value) {
    out.open("OffsetOptions");
    out.field("group", value.group);
    out.field("name", value.name);
    out.field("external_group", value.external_group);
    out.close();
}

template <class = void>
void print(Printer& out, const PartitionLag& value) {
    out.open("PartitionLag");
    out.field("partition", value.partition);
    out.field("newest_offset", value.newest_offset);
    out.field("stored_offset", value.stored_offset);
    out.field("lag", value.lag);
    out.close();
}

template <class = void>
void print(Printer& out, const TopicPermissions& value) {
    out.open("TopicPermissions");
    out.field("topic_id", value.topic_id);
    out.field("manage_topic", value.manage_topic);
    out.field("read_topic", value.read_topic);
    out.field("poll_messages", value.poll_messages);
    out.field("send_messages", value.send_messages);
    out.close();
}

template <class = void>
void print(Printer& out, const StreamPermissions& value) {
    out.open("StreamPermissions");
    out.field("stream_id", value.stream_id);
    out.field("manage_stream", value.manage_stream);
    out.field("read_stream", value.read_stream);
    out.field("manage_topics", value.manage_topics);
    out.field("read_topics", value.read_topics);
    out.field("poll_messages", value.poll_messages);
    out.field("send_messages", value.send_messages);
    out.field("topics", value.topics);
    out.close();
}

template <class = void>
void print(Printer& out, const Permissions& value) {
    out.open("Permissions");
    out.field("manage_servers", value.manage_servers);
    out.field("read_servers", value.read_servers);
    out.field("manage_users", value.manage_users);
    out.field("read_users", value.read_users);
    out.field("manage_streams", value.manage_streams);
    out.field("read_streams", value.read_streams);
    out.field("manage_topics", value.manage_topics);
    out.field("read_topics", value.read_topics);
    out.field("poll_messages", value.poll_messages);
    out.field("send_messages", value.send_messages);
    out.field("streams", value.streams);
    out.close();
}

template <class = void>
void print(Printer& out, const PollOptions& value) {
    out.open("PollOptions");
    out.field("start", value.start);
    out.field("count", value.count);
    out.close();
}

template <class = void>
void print(Printer& out, const ServerInfo& value) {
    out.open("ServerInfo");
    out.field("version", value.version);
    out.field("protocol", value.protocol);
    out.field("durability", value.durability);
    out.field("idempotent_producers", value.idempotent_producers);
    out.field("long_polls", value.long_polls);
    out.field("resumable_sessions", value.resumable_sessions);
    out.field("purge", value.purge);
    out.close();
}

template <class = void>
void print(Printer& out, const NodeInfo& value) {
    out.open("NodeInfo");
    out.field("name", value.name);
    out.field("host", value.host);
    out.field("tcp_port", value.tcp_port);
    out.field("quic_port", value.quic_port);
    out.field("http_port", value.http_port);
    out.field("websocket_port", value.websocket_port);
    out.field("role", value.role);
    out.field("status", value.status);
    out.close();
}

template <class = void>
void print(Printer& out, const ClusterInfo& value) {
    out.open("ClusterInfo");
    out.field("name", value.name);
    out.field("nodes", value.nodes);
    out.close();
}

template <class = void>
void print(Printer& out, const OptionInfo& value) {
    out.open("OptionInfo");
    out.field("key", value.key);
    out.field("default_value", value.default_value);
    out.field("updatable", value.updatable);
    out.field("description", value.description);
    out.close();
}

template <class = void>
void print(Printer& out, const Stats& value) {
    out.open("Stats");
    out.field("streams", value.streams);
    out.field("topics", value.topics);
    out.field("partitions", value.partitions);
    out.field("segments", value.segments);
    out.field("groups", value.groups);
    out.field("clients", value.clients);
    out.field("messages", value.messages);
    out.field("size_bytes", value.size_bytes);
    out.field("server_version", value.server_version);
    out.field("process_id", value.process_id);
    out.field("started_at", value.started_at);
    out.field("uptime", value.uptime);
    out.field("cpu_usage", value.cpu_usage);
    out.field("total_cpu_usage", value.total_cpu_usage);
    out.field("threads", value.threads);
    out.field("memory_bytes", value.memory_bytes);
    out.field("total_memory_bytes", value.total_memory_bytes);
    out.field("available_memory_bytes", value.available_memory_bytes);
    out.field("read_bytes", value.read_bytes);
    out.field("written_bytes", value.written_bytes);
    out.field("free_disk_bytes", value.free_disk_bytes);
    out.field("total_disk_bytes", value.total_disk_bytes);
    out.field("open_files", value.open_files);
    out.field("open_files_limit", value.open_files_limit);
    out.field("hostname", value.hostname);
    out.field("os_name", value.os_name);
    out.field("os_version", value.os_version);
    out.field("kernel_version", value.kernel_version);
    out.close();
}

template <class = void>
void print(Printer& out, const SnapshotOptions& value) {
    out.open("SnapshotOptions");
    out.field("parts", value.parts);
    out.field("compression", value.compression);
    out.close();
}

template <class = void>
void print(Printer& out, const StreamInfo& value) {
    out.open("StreamInfo");
    out.field("id", value.id);
    out.field("name", value.name);
    out.field("created_at", value.created_at);
    out.field("topics", value.topics);
    out.field("messages", value.messages);
    out.field("size_bytes", value.size_bytes);
    out.close();
}

template <class = void>
void print(Printer& out, const TokenInfo& value) {
    out.open("TokenInfo");
    out.field("name", value.name);
    out.field("expires_at", value.expires_at);
    out.close();
}

template <class = void>
void print(Printer& out, const TokenOptions& value) {
    out.open("TokenOptions");
    out.field("expiry", value.expiry);
    out.close();
}

template <class = void>
void print(Printer& out, const TopicOptions& value) {
    out.open("TopicOptions");
    out.field("partitions", value.partitions);
    out.field("durability", value.durability);
    out.field("consumer_offset_durability", value.consumer_offset_durability);
    out.field("segment_size", value.segment_size);
    out.field("messages_required_to_save", value.messages_required_to_save);
    out.field("size_of_messages_required_to_save", value.size_of_messages_required_to_save);
    out.field("preallocate_segments", value.preallocate_segments);
    out.field("message_expiry", value.message_expiry);
    out.field("max_topic_size", value.max_topic_size);
    out.field("compression_algorithm", value.compression_algorithm);
    out.field("replication_factor", value.replication_factor);
    out.field("partition_resize_policy", value.partition_resize_policy);
    out.field("other", value.other);
    out.close();
}

template <class = void>
void print(Printer& out, const UpdateTopicOptions& value) {
    out.open("UpdateTopicOptions");
    out.field("name", value.name);
    out.field("message_expiry", value.message_expiry);
    out.field("max_topic_size", value.max_topic_size);
    out.field("compression_algorithm", value.compression_algorithm);
    out.field("other", value.other);
    out.close();
}

template <class = void>
void print(Printer& out, const TopicInfo& value) {
    out.open("TopicInfo");
    out.field("id", value.id);
    out.field("name", value.name);
    out.field("created_at", value.created_at);
    out.field("partitions", value.partitions);
    out.field("messages", value.messages);
    out.field("size_bytes", value.size_bytes);
    out.field("durability", value.durability);
    out.field("consumer_offset_durability", value.consumer_offset_durability);
    out.field("segment_size", value.segment_size);
    out.field("messages_required_to_save", value.messages_required_to_save);
    out.field("size_of_messages_required_to_save", value.size_of_messages_required_to_save);
    out.field("preallocate_segments", value.preallocate_segments);
    out.field("message_expiry", value.message_expiry);
    out.field("max_topic_size", value.max_topic_size);
    out.field("compression_algorithm", value.compression_algorithm);
    out.field("replication_factor", value.replication_factor);
    out.field("partition_resize_policy", value.partition_resize_policy);
    out.field("other", value.other);
    out.close();
}

template <class = void>
void print(Printer& out, const PartitionInfo& value) {
    out.open("PartitionInfo");
    out.field("id", value.id);
    out.field("created_at", value.created_at);
    out.field("newest_offset", value.newest_offset);
    out.field("messages", value.messages);
    out.field("size_bytes", value.size_bytes);
    out.field("segments", value.segments);
    out.close();
}

template <class = void>
void print(Printer& out, const UserInfo& value) {
    out.open("UserInfo");
    out.field("id", value.id);
    out.field("username", value.username);
    out.field("created_at", value.created_at);
    out.field("status", value.status);
    out.close();
}

template <class = void>
void print(Printer& out, const UserOptions& value) {
    out.open("UserOptions");
    out.field("status", value.status);
    out.field("permissions", value.permissions);
    out.close();
}

template <class = void>
void print(Printer& out, const UpdateUserOptions& value) {
    out.open("UpdateUserOptions");
    out.field("username", value.username);
    out.field("status", value.status);
    out.close();
}

template <class = void>
void print(Printer& out, const ConnectOptions& value) {
    out.open("ConnectOptions");
    out.field("timeout", value.timeout);
    out.field("wait", value.wait);
    out.field("username", value.username);
    out.field("password", hidden(value.password));
    out.field("token", hidden(value.token));
    out.field("tls_ca_pem", value.tls_ca_pem);
    out.field("tls_ca_file", value.tls_ca_file);
    out.field("tls_domain", value.tls_domain);
    out.field("encryption_key", hidden(value.encryption_key));
    out.close();
}

template <class = void>
void print(Printer& out, const ConsumerOptions& value) {
    out.open("ConsumerOptions");
    out.field("group", value.group);
    out.field("name", value.name);
    out.field("partitions", value.partitions);
    out.field("start", value.start);
    out.field("commit", value.commit);
    out.field("stop_at_end", value.stop_at_end);
    out.field("batch_size", value.batch_size);
    out.field("prefetch_bytes", value.prefetch_bytes);
    out.field("poll_interval", value.poll_interval);
    out.close();
}

template <class = void>
void print(Printer& out, const PartitionOptions& value) {
    out.open("PartitionOptions");
    out.field("partitions", value.partitions);
    out.close();
}

template <class = void>
void print(Printer& out, const Header& value) {
    print(out, value.name);
    out.text += ": ";
    print(out, value.value);
}

template <class = void>
void print(Printer& out, const Message& value) {
    out.open("Message");
    out.field("payload", value.payload);
    out.field("key", value.key);
    out.field("headers", value.headers);
    out.field("id", value.id);
    out.field("partition", value.partition);
    out.close();
}

template <class = void>
void print(Printer& out, const Undelivered& value) {
    out.open("Undelivered");
    out.field("message", value.message);
    out.field("partition", value.partition);
    out.field("outcome", value.outcome);
    out.field("cause", value.cause);
    out.close();
}

template <class = void>
void print(Printer& out, const ReceivedMessage& value) {
    out.open("ReceivedMessage");
    out.field("partition", value.partition);
    out.field("offset", value.offset);
    out.field("id", value.id);
    out.field("timestamp", value.timestamp);
    out.field("origin_timestamp", value.origin_timestamp);
    out.field("key", value.key);
    out.field("payload", value.payload);
    out.field("headers", value.headers);
    out.field("unparsed_headers", value.unparsed_headers);
    out.close();
}

template <class = void>
void print(Printer& out, const ClientEvent& value) {
    out.open("ClientEvent");
    out.field("kind", value.kind);
    out.field("time", value.time);
    out.field("message", value.message);
    out.field("node", value.node);
    out.field("stream", value.stream);
    out.field("topic", value.topic);
    out.field("group", value.group);
    out.field("partitions", value.partitions);
    out.close();
}

template <class = void>
void print(Printer& out, const Counters& value) {
    out.open("Counters");
    out.field("messages_sent", value.messages_sent);
    out.field("bytes_sent", value.bytes_sent);
    out.field("messages_failed", value.messages_failed);
    out.field("messages_unknown", value.messages_unknown);
    out.field("messages_received", value.messages_received);
    out.field("bytes_received", value.bytes_received);
    out.field("retries", value.retries);
    out.field("fences", value.fences);
    out.close();
}

template <class = void>
void print(Printer& out, const Latency& value) {
    out.open("Latency");
    out.field("count", value.count);
    out.field("sum", value.sum);
    out.field("p50", value.p50);
    out.field("p99", value.p99);
    out.field("max", value.max);
    out.close();
}

template <class = void>
void print(Printer& out, const PartitionMetrics& value) {
    out.open("PartitionMetrics");
    out.field("partition", value.partition);
    out.field("counters", value.counters);
    out.field("lag", value.lag);
    out.close();
}

template <class = void>
void print(Printer& out, const TopicMetrics& value) {
    out.open("TopicMetrics");
    out.field("stream", value.stream);
    out.field("topic", value.topic);
    out.field("total", value.total);
    out.field("buffered_bytes", value.buffered_bytes);
    out.field("prefetched_bytes", value.prefetched_bytes);
    out.field("ack_latency", value.ack_latency);
    out.field("partitions", value.partitions);
    out.close();
}

template <class = void>
void print(Printer& out, const Metrics& value) {
    out.open("Metrics");
    out.field("connected", value.connected);
    out.field("reconnects", value.reconnects);
    out.field("total", value.total);
    out.field("topics", value.topics);
    out.close();
}

template <class = void>
void print(Printer& out, const ProcessorOptions& value) {
    out.open("ProcessorOptions");
    out.field("group", value.group);
    out.field("order", value.order);
    out.field("concurrency", value.concurrency);
    out.field("batch_size", value.batch_size);
    out.field("key_header", value.key_header);
    out.field("start", value.start);
    out.field("stop_at_end", value.stop_at_end);
    out.field("max_attempts", value.max_attempts);
    out.field("retry_delay", value.retry_delay);
    out.field("max_retry_delay", value.max_retry_delay);
    out.field("on_exhausted", value.on_exhausted);
    out.field("dead_letter_topic", value.dead_letter_topic);
    out.field("dead_letter_stream", value.dead_letter_stream);
    out.field("state", value.state);
    out.field("progress", value.progress);
    out.field("accept_unpersisted", value.accept_unpersisted);
    out.field("save_interval", value.save_interval);
    out.field("window", value.window);
    out.field("buffer_bytes", value.buffer_bytes);
    out.field("cache_bytes", value.cache_bytes);
    out.field("unload_after", value.unload_after);
    out.field("stall_after", value.stall_after);
    out.field("drain_timeout", value.drain_timeout);
    out.field("stop_timeout", value.stop_timeout);
    out.field("poll_interval", value.poll_interval);
    out.close();
}

template <class = void>
void print(Printer& out, const ShutdownOptions& value) {
    out.open("ShutdownOptions");
    out.field("drain", value.drain);
    out.close();
}

template <class = void>
void print(Printer& out, const CloseReport& value) {
    out.open("CloseReport");
    out.field("clean", value.clean);
    out.field("abandoned", value.abandoned);
    out.field("unsaved", value.unsaved);
    out.close();
}

template <class = void>
void print(Printer& out, const PartitionProgress& value) {
    out.open("PartitionProgress");
    out.field("partition", value.partition);
    out.field("frontier", value.frontier);
    out.field("next_offset", value.next_offset);
    out.field("stored_offset", value.stored_offset);
    out.field("unfinished", value.unfinished);
    out.field("buffered_bytes", value.buffered_bytes);
    out.field("keys", value.keys);
    out.field("loaded_keys", value.loaded_keys);
    out.field("recovering", value.recovering);
    out.field("draining", value.draining);
    out.field("paused", value.paused);
    out.close();
}

template <class = void>
void print(Printer& out, const ProcessorStatus& value) {
    out.open("ProcessorStatus");
    out.field("phase", value.phase);
    out.field("running", value.running);
    out.field("finished", value.finished);
    out.field("retries", value.retries);
    out.field("skipped", value.skipped);
    out.field("dead_lettered", value.dead_lettered);
    out.field("discarded", value.discarded);
    out.field("fences", value.fences);
    out.field("checkpoints", value.checkpoints);
    out.field("partitions", value.partitions);
    out.close();
}

template <class = void>
void print(Printer& out, const ProcessorEvent& value) {
    out.open("ProcessorEvent");
    out.field("kind", value.kind);
    out.field("partition", value.partition);
    out.field("offset", value.offset);
    out.field("message", value.message);
    out.close();
}

template <class = void>
void print(Printer& out, const KeyTimer& value) {
    out.open("KeyTimer");
    out.field("name", value.name);
    out.field("time", value.time);
    out.close();
}

template <class = void>
void print(Printer& out, const Receipt& value) {
    out.open("Receipt");
    out.field("partition", value.partition);
    out.field("offset", value.offset);
    out.field("spooled", value.spooled);
    out.close();
}

template <class = void>
void print(Printer& out, const OffsetRange& value) {
    out.open("OffsetRange");
    out.field("partition", value.partition);
    out.field("first_offset", value.first_offset);
    out.field("count", value.count);
    out.close();
}

template <class = void>
void print(Printer& out, const BatchReceipt& value) {
    out.open("BatchReceipt");
    out.field("ranges", value.ranges);
    out.field("spooled", value.spooled);
    out.close();
}

template <class = void>
void print(Printer& out, const ProducerOptions& value) {
    out.open("ProducerOptions");
    out.field("require_durability", value.require_durability);
    out.field("delivery_timeout", value.delivery_timeout);
    out.field("on_unknown", value.on_unknown);
    out.field("buffer_bytes", value.buffer_bytes);
    out.field("batch_bytes", value.batch_bytes);
    out.field("spool_directory", value.spool_directory);
    out.field("spool_bytes", value.spool_bytes);
    out.field("spool_durability", value.spool_durability);
    out.close();
}

template <class = void>
void print(Printer& out, const SpoolStatus& value) {
    out.open("SpoolStatus");
    out.field("messages", value.messages);
    out.field("rejected", value.rejected);
    out.field("bytes", value.bytes);
    out.field("problem", value.problem);
    out.close();
}

template <class = void>
void print(Printer& out, const RejectedMessage& value) {
    out.open("RejectedMessage");
    out.field("number", value.number);
    out.field("message", value.message);
    out.field("reason", value.reason);
    out.field("code", value.code);
    out.close();
}

} // namespace detail

/// Prints one line for people to read, whose form may change. Secrets are hidden, and long bytes are cut short.
template <detail::OneOf<
    Headers, Identifier, HeaderValue, Position, ClientInfo, MembershipInfo, GroupInfo, MemberInfo, OffsetOptions,
    PartitionLag, TopicPermissions, StreamPermissions, Permissions, PollOptions, ServerInfo, NodeInfo, ClusterInfo,
    OptionInfo, Stats, SnapshotOptions, StreamInfo, TokenInfo, TokenOptions, TopicOptions, UpdateTopicOptions,
    TopicInfo, PartitionInfo, UserInfo, UserOptions, UpdateUserOptions, ConnectOptions, ConsumerOptions,
    PartitionOptions, Header, Message, Undelivered, ReceivedMessage, ClientEvent, Counters, Latency, PartitionMetrics,
    TopicMetrics, Metrics, ProcessorOptions, ShutdownOptions, CloseReport, PartitionProgress, ProcessorStatus,
    ProcessorEvent, KeyTimer, Receipt, OffsetRange, BatchReceipt, ProducerOptions, SpoolStatus, RejectedMessage>
              T>
std::ostream& operator<<(std::ostream& out, const T& value) {
    detail::Printer printer;
    print(printer, value);
    return out << printer.text;
}

} // namespace lurcher
