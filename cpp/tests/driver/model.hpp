// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

#pragma once

#include "handler.hpp"
#include "json.hpp"

#include <map>
#include <string>
#include <variant>

namespace driver {

inline Json show(const Output& out, const Transport& value) { return out(std::string(to_string(value))); }

inline Json show(const Output& out, const NodeRole& value) { return out(std::string(to_string(value))); }

inline Json show(const Output& out, const NodeStatus& value) { return out(std::string(to_string(value))); }

inline OptionScope parse(const Input& in, As<OptionScope>) {
    if (in.get<std::string>() == "topic") {
        return OptionScope::Topic;
    }
    if (in.get<std::string>() == "stream") {
        return OptionScope::Stream;
    }
    if (in.get<std::string>() == "user") {
        return OptionScope::User;
    }
    throw std::runtime_error("OptionScope has no such variant");
}

inline SnapshotPart parse(const Input& in, As<SnapshotPart>) {
    if (in.get<std::string>() == "filesystem_overview") {
        return SnapshotPart::FilesystemOverview;
    }
    if (in.get<std::string>() == "process_list") {
        return SnapshotPart::ProcessList;
    }
    if (in.get<std::string>() == "resource_usage") {
        return SnapshotPart::ResourceUsage;
    }
    if (in.get<std::string>() == "test") {
        return SnapshotPart::Test;
    }
    if (in.get<std::string>() == "server_logs") {
        return SnapshotPart::ServerLogs;
    }
    if (in.get<std::string>() == "server_config") {
        return SnapshotPart::ServerConfig;
    }
    throw std::runtime_error("SnapshotPart has no such variant");
}

inline SnapshotCompression parse(const Input& in, As<SnapshotCompression>) {
    if (in.get<std::string>() == "stored") {
        return SnapshotCompression::Stored;
    }
    if (in.get<std::string>() == "deflated") {
        return SnapshotCompression::Deflated;
    }
    if (in.get<std::string>() == "bzip2") {
        return SnapshotCompression::Bzip2;
    }
    if (in.get<std::string>() == "zstd") {
        return SnapshotCompression::Zstd;
    }
    if (in.get<std::string>() == "lzma") {
        return SnapshotCompression::Lzma;
    }
    if (in.get<std::string>() == "xz") {
        return SnapshotCompression::Xz;
    }
    throw std::runtime_error("SnapshotCompression has no such variant");
}

inline Compression parse(const Input& in, As<Compression>) {
    if (in.get<std::string>() == "none") {
        return Compression::None;
    }
    if (in.get<std::string>() == "gzip") {
        return Compression::Gzip;
    }
    return Compression(in.get<std::string>());
}

inline Json show(const Output& out, const Compression& value) { return out(std::string(to_string(value))); }

inline ResizePolicy parse(const Input& in, As<ResizePolicy>) {
    if (in.get<std::string>() == "mutable") {
        return ResizePolicy::Mutable;
    }
    if (in.get<std::string>() == "fixed") {
        return ResizePolicy::Fixed;
    }
    return ResizePolicy(in.get<std::string>());
}

inline Json show(const Output& out, const ResizePolicy& value) { return out(std::string(to_string(value))); }

inline UserStatus parse(const Input& in, As<UserStatus>) {
    if (in.get<std::string>() == "active") {
        return UserStatus::Active;
    }
    if (in.get<std::string>() == "inactive") {
        return UserStatus::Inactive;
    }
    return UserStatus(in.get<std::string>());
}

inline Json show(const Output& out, const UserStatus& value) { return out(std::string(to_string(value))); }

inline Commit parse(const Input& in, As<Commit>) {
    if (in.get<std::string>() == "auto") {
        return Commit::Auto;
    }
    if (in.get<std::string>() == "manual") {
        return Commit::Manual;
    }
    throw std::runtime_error("Commit has no such variant");
}

inline Durability parse(const Input& in, As<Durability>) {
    if (in.get<std::string>() == "replicated") {
        return Durability::Replicated;
    }
    if (in.get<std::string>() == "persisted") {
        return Durability::Persisted;
    }
    return Durability(in.get<std::string>());
}

inline Json show(const Output& out, const Durability& value) { return out(std::string(to_string(value))); }

inline Json show(const Output& out, const ErrorKind& value) { return out(std::string(to_string(value))); }

inline Json show(const Output& out, const Outcome& value) { return out(std::string(to_string(value))); }

inline Identifier parse(const Input& in, As<Identifier>) {
    if (in["variant"].get<std::string>() == "name") {
        in.allow({"variant", "value"});
        return Identifier::Name{.value = in["value"].get<std::string>()};
    }
    if (in["variant"].get<std::string>() == "id") {
        in.allow({"variant", "value"});
        return Identifier::Id{.value = in["value"].get<std::uint32_t>()};
    }
    throw std::runtime_error("Identifier has no such variant");
}

inline HeaderValue parse(const Input& in, As<HeaderValue>) {
    if (in["variant"].get<std::string>() == "raw") {
        in.allow({"variant", "value"});
        return HeaderValue::Raw{.value = in["value"].get<Bytes>()};
    }
    if (in["variant"].get<std::string>() == "string") {
        in.allow({"variant", "value"});
        return HeaderValue::String{.value = in["value"].get<std::string>()};
    }
    if (in["variant"].get<std::string>() == "bool") {
        in.allow({"variant", "value"});
        return HeaderValue::Bool{.value = in["value"].get<bool>()};
    }
    if (in["variant"].get<std::string>() == "i8") {
        in.allow({"variant", "value"});
        return HeaderValue::I8{.value = in["value"].get<std::int8_t>()};
    }
    if (in["variant"].get<std::string>() == "i16") {
        in.allow({"variant", "value"});
        return HeaderValue::I16{.value = in["value"].get<std::int16_t>()};
    }
    if (in["variant"].get<std::string>() == "i32") {
        in.allow({"variant", "value"});
        return HeaderValue::I32{.value = in["value"].get<std::int32_t>()};
    }
    if (in["variant"].get<std::string>() == "i64") {
        in.allow({"variant", "value"});
        return HeaderValue::I64{.value = in["value"].get<std::int64_t>()};
    }
    if (in["variant"].get<std::string>() == "i128") {
        in.allow({"variant", "value"});
        return HeaderValue::I128{.value = in["value"].get<Int128>()};
    }
    if (in["variant"].get<std::string>() == "u8") {
        in.allow({"variant", "value"});
        return HeaderValue::U8{.value = in["value"].get<std::uint8_t>()};
    }
    if (in["variant"].get<std::string>() == "u16") {
        in.allow({"variant", "value"});
        return HeaderValue::U16{.value = in["value"].get<std::uint16_t>()};
    }
    if (in["variant"].get<std::string>() == "u32") {
        in.allow({"variant", "value"});
        return HeaderValue::U32{.value = in["value"].get<std::uint32_t>()};
    }
    if (in["variant"].get<std::string>() == "u64") {
        in.allow({"variant", "value"});
        return HeaderValue::U64{.value = in["value"].get<std::uint64_t>()};
    }
    if (in["variant"].get<std::string>() == "u128") {
        in.allow({"variant", "value"});
        return HeaderValue::U128{.value = in["value"].get<UInt128>()};
    }
    if (in["variant"].get<std::string>() == "f32") {
        in.allow({"variant", "value"});
        return HeaderValue::F32{.value = in["value"].get<float>()};
    }
    if (in["variant"].get<std::string>() == "f64") {
        in.allow({"variant", "value"});
        return HeaderValue::F64{.value = in["value"].get<double>()};
    }
    if (in["variant"].get<std::string>() == "other") {
        in.allow({"variant", "kind", "bytes"});
        return HeaderValue::Other{.kind = in["kind"].get<std::uint8_t>(), .bytes = in["bytes"].get<Bytes>()};
    }
    throw std::runtime_error("HeaderValue has no such variant");
}

inline Json show(const Output& out, const HeaderValue& value) {
    if (const auto* held = value.get_if<HeaderValue::Raw>()) {
        return object({{"variant", "raw"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::String>()) {
        return object({{"variant", "string"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::Bool>()) {
        return object({{"variant", "bool"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::I8>()) {
        return object({{"variant", "i8"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::I16>()) {
        return object({{"variant", "i16"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::I32>()) {
        return object({{"variant", "i32"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::I64>()) {
        return object({{"variant", "i64"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::I128>()) {
        return object({{"variant", "i128"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::U8>()) {
        return object({{"variant", "u8"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::U16>()) {
        return object({{"variant", "u16"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::U32>()) {
        return object({{"variant", "u32"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::U64>()) {
        return object({{"variant", "u64"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::U128>()) {
        return object({{"variant", "u128"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::F32>()) {
        return object({{"variant", "f32"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::F64>()) {
        return object({{"variant", "f64"}, {"value", out(held->value)}});
    }
    if (const auto* held = value.get_if<HeaderValue::Other>()) {
        return object({{"variant", "other"}, {"kind", out(held->kind)}, {"bytes", out(held->bytes)}});
    }
    throw std::runtime_error("HeaderValue has no such variant");
}

inline Json show(const Output& out, const ClientEventKind& value) { return out(std::string(to_string(value))); }

inline Position parse(const Input& in, As<Position>) {
    if (in["variant"].get<std::string>() == "first") {
        in.allow({"variant"});
        return Position::First{};
    }
    if (in["variant"].get<std::string>() == "end") {
        in.allow({"variant"});
        return Position::End{};
    }
    if (in["variant"].get<std::string>() == "time") {
        in.allow({"variant", "value"});
        return Position::Time{.value = in["value"].get<Timestamp>()};
    }
    if (in["variant"].get<std::string>() == "offset") {
        in.allow({"variant", "value"});
        return Position::Offset{.value = in["value"].get<std::uint64_t>()};
    }
    if (in["variant"].get<std::string>() == "offsets") {
        in.allow({"variant", "value"});
        return Position::Offsets{.value = in["value"].get<std::map<std::uint32_t, std::uint64_t>>()};
    }
    throw std::runtime_error("Position has no such variant");
}

inline ProcessingOrder parse(const Input& in, As<ProcessingOrder>) {
    if (in.get<std::string>() == "key") {
        return ProcessingOrder::Key;
    }
    if (in.get<std::string>() == "partition") {
        return ProcessingOrder::Partition;
    }
    if (in.get<std::string>() == "none") {
        return ProcessingOrder::None;
    }
    throw std::runtime_error("ProcessingOrder has no such variant");
}

inline OnExhausted parse(const Input& in, As<OnExhausted>) {
    if (in.get<std::string>() == "stop") {
        return OnExhausted::Stop;
    }
    if (in.get<std::string>() == "skip") {
        return OnExhausted::Skip;
    }
    if (in.get<std::string>() == "dead_letter") {
        return OnExhausted::DeadLetter;
    }
    throw std::runtime_error("OnExhausted has no such variant");
}

inline ProgressMode parse(const Input& in, As<ProgressMode>) {
    if (in.get<std::string>() == "offset") {
        return ProgressMode::Offset;
    }
    if (in.get<std::string>() == "log") {
        return ProgressMode::Log;
    }
    throw std::runtime_error("ProgressMode has no such variant");
}

inline Json show(const Output& out, const ProcessorPhase& value) { return out(std::string(to_string(value))); }

inline Json show(const Output& out, const ProcessorEventKind& value) { return out(std::string(to_string(value))); }

inline OnUnknown parse(const Input& in, As<OnUnknown>) {
    if (in.get<std::string>() == "resend") {
        return OnUnknown::Resend;
    }
    if (in.get<std::string>() == "fail") {
        return OnUnknown::Fail;
    }
    throw std::runtime_error("OnUnknown has no such variant");
}

inline Json show(const Output& out, const ClientInfo& value) {
    return object({{"id", out(value.id)},
                   {"user_id", out(value.user_id)},
                   {"transport", out(value.transport)},
                   {"address", out(value.address)},
                   {"groups", out(value.groups)}});
}

inline Json show(const Output& out, const MembershipInfo& value) {
    return object(
        {{"stream_id", out(value.stream_id)}, {"topic_id", out(value.topic_id)}, {"group_id", out(value.group_id)}});
}

inline Json show(const Output& out, const GroupInfo& value) {
    return object({{"id", out(value.id)},
                   {"name", out(value.name)},
                   {"partitions", out(value.partitions)},
                   {"members", out(value.members)}});
}

inline Json show(const Output& out, const MemberInfo& value) {
    return object({{"id", out(value.id)}, {"partitions", out(value.partitions)}});
}

inline OffsetOptions parse(const Input& in, As<OffsetOptions>) {
    in.allow({"group", "name", "external_group"});
    return {.group = in["group"].get<std::optional<std::string>>(),
            .name = in["name"].get<std::optional<std::string>>(),
            .external_group = in["external_group"].get<std::optional<std::string>>()};
}

inline Json show(const Output& out, const PartitionLag& value) {
    return object({{"partition", out(value.partition)},
                   {"newest_offset", out(value.newest_offset)},
                   {"stored_offset", out(value.stored_offset)},
                   {"lag", out(value.lag)}});
}

inline TopicPermissions parse(const Input& in, As<TopicPermissions>) {
    in.allow({"topic_id", "manage_topic", "read_topic", "poll_messages", "send_messages"});
    return {.topic_id = in["topic_id"].get<std::uint32_t>(),
            .manage_topic = in["manage_topic"].get<bool>(),
            .read_topic = in["read_topic"].get<bool>(),
            .poll_messages = in["poll_messages"].get<bool>(),
            .send_messages = in["send_messages"].get<bool>()};
}

inline Json show(const Output& out, const TopicPermissions& value) {
    return object({{"topic_id", out(value.topic_id)},
                   {"manage_topic", out(value.manage_topic)},
                   {"read_topic", out(value.read_topic)},
                   {"poll_messages", out(value.poll_messages)},
                   {"send_messages", out(value.send_messages)}});
}

inline StreamPermissions parse(const Input& in, As<StreamPermissions>) {
    in.allow({"stream_id", "manage_stream", "read_stream", "manage_topics", "read_topics", "poll_messages",
              "send_messages", "topics"});
    return {.stream_id = in["stream_id"].get<std::uint32_t>(),
            .manage_stream = in["manage_stream"].get<bool>(),
            .read_stream = in["read_stream"].get<bool>(),
            .manage_topics = in["manage_topics"].get<bool>(),
            .read_topics = in["read_topics"].get<bool>(),
            .poll_messages = in["poll_messages"].get<bool>(),
            .send_messages = in["send_messages"].get<bool>(),
            .topics = in["topics"].get<std::vector<TopicPermissions>>()};
}

inline Json show(const Output& out, const StreamPermissions& value) {
    return object({{"stream_id", out(value.stream_id)},
                   {"manage_stream", out(value.manage_stream)},
                   {"read_stream", out(value.read_stream)},
                   {"manage_topics", out(value.manage_topics)},
                   {"read_topics", out(value.read_topics)},
                   {"poll_messages", out(value.poll_messages)},
                   {"send_messages", out(value.send_messages)},
                   {"topics", out(value.topics)}});
}

inline Permissions parse(const Input& in, As<Permissions>) {
    in.allow({"manage_servers", "read_servers", "manage_users", "read_users", "manage_streams", "read_streams",
              "manage_topics", "read_topics", "poll_messages", "send_messages", "streams"});
    return {.manage_servers = in["manage_servers"].get<bool>(),
            .read_servers = in["read_servers"].get<bool>(),
            .manage_users = in["manage_users"].get<bool>(),
            .read_users = in["read_users"].get<bool>(),
            .manage_streams = in["manage_streams"].get<bool>(),
            .read_streams = in["read_streams"].get<bool>(),
            .manage_topics = in["manage_topics"].get<bool>(),
            .read_topics = in["read_topics"].get<bool>(),
            .poll_messages = in["poll_messages"].get<bool>(),
            .send_messages = in["send_messages"].get<bool>(),
            .streams = in["streams"].get<std::vector<StreamPermissions>>()};
}

inline Json show(const Output& out, const Permissions& value) {
    return object({{"manage_servers", out(value.manage_servers)},
                   {"read_servers", out(value.read_servers)},
                   {"manage_users", out(value.manage_users)},
                   {"read_users", out(value.read_users)},
                   {"manage_streams", out(value.manage_streams)},
                   {"read_streams", out(value.read_streams)},
                   {"manage_topics", out(value.manage_topics)},
                   {"read_topics", out(value.read_topics)},
                   {"poll_messages", out(value.poll_messages)},
                   {"send_messages", out(value.send_messages)},
                   {"streams", out(value.streams)}});
}

inline PollOptions parse(const Input& in, As<PollOptions>) {
    in.allow({"start", "count"});
    return {.start = in["start"].get<std::optional<Position>>(),
            .count = in["count"].get<std::optional<std::uint32_t>>()};
}

inline Json show(const Output& out, const ServerInfo& value) {
    return object({{"version", out(value.version)},
                   {"protocol", out(value.protocol)},
                   {"durability", out(value.durability)},
                   {"idempotent_producers", out(value.idempotent_producers)},
                   {"long_polls", out(value.long_polls)},
                   {"resumable_sessions", out(value.resumable_sessions)},
                   {"purge", out(value.purge)}});
}

inline Json show(const Output& out, const NodeInfo& value) {
    return object({{"name", out(value.name)},
                   {"host", out(value.host)},
                   {"tcp_port", out(value.tcp_port)},
                   {"quic_port", out(value.quic_port)},
                   {"http_port", out(value.http_port)},
                   {"websocket_port", out(value.websocket_port)},
                   {"role", out(value.role)},
                   {"status", out(value.status)}});
}

inline Json show(const Output& out, const ClusterInfo& value) {
    return object({{"name", out(value.name)}, {"nodes", out(value.nodes)}});
}

inline Json show(const Output& out, const OptionInfo& value) {
    return object({{"key", out(value.key)},
                   {"default_value", out(value.default_value)},
                   {"updatable", out(value.updatable)},
                   {"description", out(value.description)}});
}

inline Json show(const Output& out, const Stats& value) {
    return object({{"streams", out(value.streams)},
                   {"topics", out(value.topics)},
                   {"partitions", out(value.partitions)},
                   {"segments", out(value.segments)},
                   {"groups", out(value.groups)},
                   {"clients", out(value.clients)},
                   {"messages", out(value.messages)},
                   {"size_bytes", out(value.size_bytes)},
                   {"server_version", out(value.server_version)},
                   {"process_id", out(value.process_id)},
                   {"started_at", out(value.started_at)},
                   {"uptime", out(value.uptime)},
                   {"cpu_usage", out(value.cpu_usage)},
                   {"total_cpu_usage", out(value.total_cpu_usage)},
                   {"threads", out(value.threads)},
                   {"memory_bytes", out(value.memory_bytes)},
                   {"total_memory_bytes", out(value.total_memory_bytes)},
                   {"available_memory_bytes", out(value.available_memory_bytes)},
                   {"read_bytes", out(value.read_bytes)},
                   {"written_bytes", out(value.written_bytes)},
                   {"free_disk_bytes", out(value.free_disk_bytes)},
                   {"total_disk_bytes", out(value.total_disk_bytes)},
                   {"open_files", out(value.open_files)},
                   {"open_files_limit", out(value.open_files_limit)},
                   {"hostname", out(value.hostname)},
                   {"os_name", out(value.os_name)},
                   {"os_version", out(value.os_version)},
                   {"kernel_version", out(value.kernel_version)}});
}

inline SnapshotOptions parse(const Input& in, As<SnapshotOptions>) {
    in.allow({"parts", "compression"});
    return {.parts = in["parts"].get<std::vector<SnapshotPart>>(),
            .compression = in["compression"].get<std::optional<SnapshotCompression>>()};
}

inline Json show(const Output& out, const StreamInfo& value) {
    return object({{"id", out(value.id)},
                   {"name", out(value.name)},
                   {"created_at", out(value.created_at)},
                   {"topics", out(value.topics)},
                   {"messages", out(value.messages)},
                   {"size_bytes", out(value.size_bytes)}});
}

inline Json show(const Output& out, const TokenInfo& value) {
    return object({{"name", out(value.name)}, {"expires_at", out(value.expires_at)}});
}

inline TokenOptions parse(const Input& in, As<TokenOptions>) {
    in.allow({"expiry"});
    return {.expiry = in["expiry"].get<std::optional<std::chrono::nanoseconds>>()};
}

inline TopicOptions parse(const Input& in, As<TopicOptions>) {
    in.allow({"partitions", "durability", "consumer_offset_durability", "segment_size", "messages_required_to_save",
              "size_of_messages_required_to_save", "preallocate_segments", "message_expiry", "max_topic_size",
              "compression_algorithm", "replication_factor", "partition_resize_policy", "other"});
    return {.partitions = in["partitions"].get<std::optional<std::uint32_t>>(),
            .durability = in["durability"].get<std::optional<Durability>>(),
            .consumer_offset_durability = in["consumer_offset_durability"].get<std::optional<Durability>>(),
            .segment_size = in["segment_size"].get<std::optional<std::uint64_t>>(),
            .messages_required_to_save = in["messages_required_to_save"].get<std::optional<std::uint32_t>>(),
            .size_of_messages_required_to_save =
                in["size_of_messages_required_to_save"].get<std::optional<std::uint64_t>>(),
            .preallocate_segments = in["preallocate_segments"].get<std::optional<bool>>(),
            .message_expiry = in["message_expiry"].get<std::optional<std::chrono::nanoseconds>>(),
            .max_topic_size = in["max_topic_size"].get<std::optional<std::uint64_t>>(),
            .compression_algorithm = in["compression_algorithm"].get<std::optional<Compression>>(),
            .replication_factor = in["replication_factor"].get<std::optional<std::uint32_t>>(),
            .partition_resize_policy = in["partition_resize_policy"].get<std::optional<ResizePolicy>>(),
            .other = in["other"].get<std::map<std::string, std::string>>()};
}

inline UpdateTopicOptions parse(const Input& in, As<UpdateTopicOptions>) {
    in.allow({"name", "message_expiry", "max_topic_size", "compression_algorithm", "other"});
    return {.name = in["name"].get<std::optional<std::string>>(),
            .message_expiry = in["message_expiry"].get<std::optional<std::chrono::nanoseconds>>(),
            .max_topic_size = in["max_topic_size"].get<std::optional<std::uint64_t>>(),
            .compression_algorithm = in["compression_algorithm"].get<std::optional<Compression>>(),
            .other = in["other"].get<std::map<std::string, std::string>>()};
}

inline Json show(const Output& out, const TopicInfo& value) {
    return object({{"id", out(value.id)},
                   {"name", out(value.name)},
                   {"created_at", out(value.created_at)},
                   {"partitions", out(value.partitions)},
                   {"messages", out(value.messages)},
                   {"size_bytes", out(value.size_bytes)},
                   {"durability", out(value.durability)},
                   {"consumer_offset_durability", out(value.consumer_offset_durability)},
                   {"segment_size", out(value.segment_size)},
                   {"messages_required_to_save", out(value.messages_required_to_save)},
                   {"size_of_messages_required_to_save", out(value.size_of_messages_required_to_save)},
                   {"preallocate_segments", out(value.preallocate_segments)},
                   {"message_expiry", out(value.message_expiry)},
                   {"max_topic_size", out(value.max_topic_size)},
                   {"compression_algorithm", out(value.compression_algorithm)},
                   {"replication_factor", out(value.replication_factor)},
                   {"partition_resize_policy", out(value.partition_resize_policy)},
                   {"other", out(value.other)}});
}

inline Json show(const Output& out, const PartitionInfo& value) {
    return object({{"id", out(value.id)},
                   {"created_at", out(value.created_at)},
                   {"newest_offset", out(value.newest_offset)},
                   {"messages", out(value.messages)},
                   {"size_bytes", out(value.size_bytes)},
                   {"segments", out(value.segments)}});
}

inline Json show(const Output& out, const UserInfo& value) {
    return object({{"id", out(value.id)},
                   {"username", out(value.username)},
                   {"created_at", out(value.created_at)},
                   {"status", out(value.status)}});
}

inline UserOptions parse(const Input& in, As<UserOptions>) {
    in.allow({"status", "permissions"});
    return {.status = in["status"].get<std::optional<UserStatus>>(),
            .permissions = in["permissions"].get<std::optional<Permissions>>()};
}

inline UpdateUserOptions parse(const Input& in, As<UpdateUserOptions>) {
    in.allow({"username", "status"});
    return {.username = in["username"].get<std::optional<std::string>>(),
            .status = in["status"].get<std::optional<UserStatus>>()};
}

inline ConnectOptions parse(const Input& in, As<ConnectOptions>) {
    in.allow({"timeout", "wait", "username", "password", "token", "tls_ca_pem", "tls_ca_file", "tls_domain",
              "encryption_key"});
    return {.timeout = in["timeout"].get<std::optional<std::chrono::nanoseconds>>(),
            .wait = in["wait"].get<std::optional<bool>>(),
            .username = in["username"].get<std::optional<std::string>>(),
            .password = in["password"].get<std::optional<std::string>>(),
            .token = in["token"].get<std::optional<std::string>>(),
            .tls_ca_pem = in["tls_ca_pem"].get<std::optional<std::string>>(),
            .tls_ca_file = in["tls_ca_file"].get<std::optional<std::string>>(),
            .tls_domain = in["tls_domain"].get<std::optional<std::string>>(),
            .encryption_key = in["encryption_key"].get<std::optional<Bytes>>()};
}

inline ConsumerOptions parse(const Input& in, As<ConsumerOptions>) {
    in.allow({"group", "name", "partitions", "start", "commit", "stop_at_end", "batch_size", "prefetch_bytes",
              "poll_interval"});
    return {.group = in["group"].get<std::optional<std::string>>(),
            .name = in["name"].get<std::optional<std::string>>(),
            .partitions = in["partitions"].get<std::vector<std::uint32_t>>(),
            .start = in["start"].get<std::optional<Position>>(),
            .commit = in["commit"].get<std::optional<Commit>>(),
            .stop_at_end = in["stop_at_end"].get<bool>(),
            .batch_size = in["batch_size"].get<std::optional<std::uint32_t>>(),
            .prefetch_bytes = in["prefetch_bytes"].get<std::optional<std::uint64_t>>(),
            .poll_interval = in["poll_interval"].get<std::optional<std::chrono::nanoseconds>>()};
}

inline PartitionOptions parse(const Input& in, As<PartitionOptions>) {
    in.allow({"partitions"});
    return {.partitions = in["partitions"].get<std::vector<std::uint32_t>>()};
}

inline Header parse(const Input& in, As<Header>) {
    in.allow({"name", "value"});
    return {.name = in["name"].get<HeaderValue>(), .value = in["value"].get<HeaderValue>()};
}

inline Json show(const Output& out, const Header& value) {
    return object({{"name", out(value.name)}, {"value", out(value.value)}});
}

inline Message parse(const Input& in, As<Message>) {
    in.allow({"payload", "key", "headers", "id", "partition"});
    return {.payload = in["payload"].get<Bytes>(),
            .key = in["key"].get<std::optional<Bytes>>(),
            .headers = in["headers"].get<Headers>(),
            .id = in["id"].get<std::optional<MessageId>>(),
            .partition = in["partition"].get<std::optional<std::uint32_t>>()};
}

inline Json show(const Output& out, const Message& value) {
    return object({{"payload", out(value.payload)},
                   {"key", out(value.key)},
                   {"headers", out(value.headers)},
                   {"id", out(value.id)},
                   {"partition", out(value.partition)}});
}

inline Json show(const Output& out, const Undelivered& value) {
    return object({{"message", out(value.message)},
                   {"partition", out(value.partition)},
                   {"outcome", out(value.outcome)},
                   {"cause", out(value.cause)}});
}

inline Json show(const Output& out, const detail::ErrorData& value) {
    return object({{"kind", out(value.kind)},
                   {"message", out(value.message)},
                   {"code", out(value.code)},
                   {"retryable", out(value.retryable)},
                   {"undelivered", out(value.undelivered)}});
}

inline Json show(const Output& out, const ReceivedMessage& value) {
    return object({{"partition", out(value.partition)},
                   {"offset", out(value.offset)},
                   {"id", out(value.id)},
                   {"timestamp", out(value.timestamp)},
                   {"origin_timestamp", out(value.origin_timestamp)},
                   {"key", out(value.key)},
                   {"payload", out(value.payload)},
                   {"headers", out(value.headers)},
                   {"unparsed_headers", out(value.unparsed_headers)}});
}

inline Json show(const Output& out, const ClientEvent& value) {
    return object({{"kind", out(value.kind)},
                   {"time", out(value.time)},
                   {"message", out(value.message)},
                   {"node", out(value.node)},
                   {"stream", out(value.stream)},
                   {"topic", out(value.topic)},
                   {"group", out(value.group)},
                   {"partitions", out(value.partitions)}});
}

inline Json show(const Output& out, const Counters& value) {
    return object({{"messages_sent", out(value.messages_sent)},
                   {"bytes_sent", out(value.bytes_sent)},
                   {"messages_failed", out(value.messages_failed)},
                   {"messages_unknown", out(value.messages_unknown)},
                   {"messages_received", out(value.messages_received)},
                   {"bytes_received", out(value.bytes_received)},
                   {"retries", out(value.retries)},
                   {"fences", out(value.fences)}});
}

inline Json show(const Output& out, const Latency& value) {
    return object({{"count", out(value.count)},
                   {"sum", out(value.sum)},
                   {"p50", out(value.p50)},
                   {"p99", out(value.p99)},
                   {"max", out(value.max)}});
}

inline Json show(const Output& out, const PartitionMetrics& value) {
    return object({{"partition", out(value.partition)}, {"counters", out(value.counters)}, {"lag", out(value.lag)}});
}

inline Json show(const Output& out, const TopicMetrics& value) {
    return object({{"stream", out(value.stream)},
                   {"topic", out(value.topic)},
                   {"total", out(value.total)},
                   {"buffered_bytes", out(value.buffered_bytes)},
                   {"prefetched_bytes", out(value.prefetched_bytes)},
                   {"ack_latency", out(value.ack_latency)},
                   {"partitions", out(value.partitions)}});
}

inline Json show(const Output& out, const Metrics& value) {
    return object({{"connected", out(value.connected)},
                   {"reconnects", out(value.reconnects)},
                   {"total", out(value.total)},
                   {"topics", out(value.topics)}});
}

inline ProcessorOptions parse(const Input& in, As<ProcessorOptions>) {
    in.allow({"group",
              "order",
              "concurrency",
              "batch_size",
              "key_header",
              "start",
              "stop_at_end",
              "max_attempts",
              "retry_delay",
              "max_retry_delay",
              "on_exhausted",
              "dead_letter_topic",
              "dead_letter_stream",
              "state",
              "progress",
              "accept_unpersisted",
              "save_interval",
              "window",
              "buffer_bytes",
              "cache_bytes",
              "unload_after",
              "stall_after",
              "drain_timeout",
              "stop_timeout",
              "poll_interval"});
    return {.group = in["group"].get<std::optional<std::string>>(),
            .order = in["order"].get<std::optional<ProcessingOrder>>(),
            .concurrency = in["concurrency"].get<std::optional<std::uint32_t>>(),
            .batch_size = in["batch_size"].get<std::optional<std::uint32_t>>(),
            .key_header = in["key_header"].get<std::optional<std::string>>(),
            .start = in["start"].get<std::optional<Position>>(),
            .stop_at_end = in["stop_at_end"].get<bool>(),
            .max_attempts = in["max_attempts"].get<std::optional<std::uint32_t>>(),
            .retry_delay = in["retry_delay"].get<std::optional<std::chrono::nanoseconds>>(),
            .max_retry_delay = in["max_retry_delay"].get<std::optional<std::chrono::nanoseconds>>(),
            .on_exhausted = in["on_exhausted"].get<std::optional<OnExhausted>>(),
            .dead_letter_topic = in["dead_letter_topic"].get<std::optional<std::string>>(),
            .dead_letter_stream = in["dead_letter_stream"].get<std::optional<std::string>>(),
            .state = in["state"].get<bool>(),
            .progress = in["progress"].get<std::optional<ProgressMode>>(),
            .accept_unpersisted = in["accept_unpersisted"].get<bool>(),
            .save_interval = in["save_interval"].get<std::optional<std::chrono::nanoseconds>>(),
            .window = in["window"].get<std::optional<std::uint32_t>>(),
            .buffer_bytes = in["buffer_bytes"].get<std::optional<std::uint64_t>>(),
            .cache_bytes = in["cache_bytes"].get<std::optional<std::uint64_t>>(),
            .unload_after = in["unload_after"].get<std::optional<std::chrono::nanoseconds>>(),
            .stall_after = in["stall_after"].get<std::optional<std::chrono::nanoseconds>>(),
            .drain_timeout = in["drain_timeout"].get<std::optional<std::chrono::nanoseconds>>(),
            .stop_timeout = in["stop_timeout"].get<std::optional<std::chrono::nanoseconds>>(),
            .poll_interval = in["poll_interval"].get<std::optional<std::chrono::nanoseconds>>()};
}

inline ShutdownOptions parse(const Input& in, As<ShutdownOptions>) {
    in.allow({"drain"});
    return {.drain = in["drain"].get<bool>()};
}

inline Json show(const Output& out, const CloseReport& value) {
    return object({{"clean", out(value.clean)}, {"abandoned", out(value.abandoned)}, {"unsaved", out(value.unsaved)}});
}

inline Json show(const Output& out, const PartitionProgress& value) {
    return object({{"partition", out(value.partition)},
                   {"frontier", out(value.frontier)},
                   {"next_offset", out(value.next_offset)},
                   {"stored_offset", out(value.stored_offset)},
                   {"unfinished", out(value.unfinished)},
                   {"buffered_bytes", out(value.buffered_bytes)},
                   {"keys", out(value.keys)},
                   {"loaded_keys", out(value.loaded_keys)},
                   {"recovering", out(value.recovering)},
                   {"draining", out(value.draining)},
                   {"paused", out(value.paused)}});
}

inline Json show(const Output& out, const ProcessorStatus& value) {
    return object({{"phase", out(value.phase)},
                   {"running", out(value.running)},
                   {"finished", out(value.finished)},
                   {"retries", out(value.retries)},
                   {"skipped", out(value.skipped)},
                   {"dead_lettered", out(value.dead_lettered)},
                   {"discarded", out(value.discarded)},
                   {"fences", out(value.fences)},
                   {"checkpoints", out(value.checkpoints)},
                   {"partitions", out(value.partitions)}});
}

inline Json show(const Output& out, const ProcessorEvent& value) {
    return object({{"kind", out(value.kind)},
                   {"partition", out(value.partition)},
                   {"offset", out(value.offset)},
                   {"message", out(value.message)}});
}

inline Json show(const Output& out, const KeyTimer& value) {
    return object({{"name", out(value.name)}, {"time", out(value.time)}});
}

inline Json show(const Output& out, const Receipt& value) {
    return object(
        {{"partition", out(value.partition)}, {"offset", out(value.offset)}, {"spooled", out(value.spooled)}});
}

inline Json show(const Output& out, const OffsetRange& value) {
    return object(
        {{"partition", out(value.partition)}, {"first_offset", out(value.first_offset)}, {"count", out(value.count)}});
}

inline Json show(const Output& out, const BatchReceipt& value) {
    return object({{"ranges", out(value.ranges)}, {"spooled", out(value.spooled)}});
}

inline ProducerOptions parse(const Input& in, As<ProducerOptions>) {
    in.allow({"require_durability", "delivery_timeout", "on_unknown", "buffer_bytes", "batch_bytes", "spool_directory",
              "spool_bytes", "spool_durability"});
    return {.require_durability = in["require_durability"].get<std::optional<Durability>>(),
            .delivery_timeout = in["delivery_timeout"].get<std::optional<std::chrono::nanoseconds>>(),
            .on_unknown = in["on_unknown"].get<std::optional<OnUnknown>>(),
            .buffer_bytes = in["buffer_bytes"].get<std::optional<std::uint64_t>>(),
            .batch_bytes = in["batch_bytes"].get<std::optional<std::uint64_t>>(),
            .spool_directory = in["spool_directory"].get<std::optional<std::string>>(),
            .spool_bytes = in["spool_bytes"].get<std::optional<std::uint64_t>>(),
            .spool_durability = in["spool_durability"].get<std::optional<Durability>>()};
}

inline Json show(const Output& out, const SpoolStatus& value) {
    return object({{"messages", out(value.messages)},
                   {"rejected", out(value.rejected)},
                   {"bytes", out(value.bytes)},
                   {"problem", out(value.problem)}});
}

inline Json show(const Output& out, const RejectedMessage& value) {
    return object({{"number", out(value.number)},
                   {"message", out(value.message)},
                   {"reason", out(value.reason)},
                   {"code", out(value.code)}});
}

inline std::map<std::string, Json (*)(const Input&)> encoders() {
    return {
        {"OptionScope", encode<OptionScope>},
        {"SnapshotPart", encode<SnapshotPart>},
        {"SnapshotCompression", encode<SnapshotCompression>},
        {"Compression", encode<Compression>},
        {"ResizePolicy", encode<ResizePolicy>},
        {"UserStatus", encode<UserStatus>},
        {"Commit", encode<Commit>},
        {"Durability", encode<Durability>},
        {"Identifier", encode<Identifier>},
        {"HeaderValue", encode<HeaderValue>},
        {"Position", encode<Position>},
        {"ProcessingOrder", encode<ProcessingOrder>},
        {"OnExhausted", encode<OnExhausted>},
        {"ProgressMode", encode<ProgressMode>},
        {"OnUnknown", encode<OnUnknown>},
        {"OffsetOptions", encode<OffsetOptions>},
        {"TopicPermissions", encode<TopicPermissions>},
        {"StreamPermissions", encode<StreamPermissions>},
        {"Permissions", encode<Permissions>},
        {"PollOptions", encode<PollOptions>},
        {"SnapshotOptions", encode<SnapshotOptions>},
        {"TokenOptions", encode<TokenOptions>},
        {"TopicOptions", encode<TopicOptions>},
        {"UpdateTopicOptions", encode<UpdateTopicOptions>},
        {"UserOptions", encode<UserOptions>},
        {"UpdateUserOptions", encode<UpdateUserOptions>},
        {"ConnectOptions", encode<ConnectOptions>},
        {"ConsumerOptions", encode<ConsumerOptions>},
        {"PartitionOptions", encode<PartitionOptions>},
        {"Header", encode<Header>},
        {"Message", encode<Message>},
        {"ProcessorOptions", encode<ProcessorOptions>},
        {"ShutdownOptions", encode<ShutdownOptions>},
        {"ProducerOptions", encode<ProducerOptions>},
    };
}

inline std::map<std::string, Json (*)(const Input&)> decoders() {
    return {
        {"Transport", decode<Transport>},
        {"NodeRole", decode<NodeRole>},
        {"NodeStatus", decode<NodeStatus>},
        {"Compression", decode<Compression>},
        {"ResizePolicy", decode<ResizePolicy>},
        {"UserStatus", decode<UserStatus>},
        {"Durability", decode<Durability>},
        {"ErrorKind", decode<ErrorKind>},
        {"Outcome", decode<Outcome>},
        {"HeaderValue", decode<HeaderValue>},
        {"ClientEventKind", decode<ClientEventKind>},
        {"ProcessorPhase", decode<ProcessorPhase>},
        {"ProcessorEventKind", decode<ProcessorEventKind>},
        {"ClientInfo", decode<ClientInfo>},
        {"MembershipInfo", decode<MembershipInfo>},
        {"GroupInfo", decode<GroupInfo>},
        {"MemberInfo", decode<MemberInfo>},
        {"PartitionLag", decode<PartitionLag>},
        {"TopicPermissions", decode<TopicPermissions>},
        {"StreamPermissions", decode<StreamPermissions>},
        {"Permissions", decode<Permissions>},
        {"ServerInfo", decode<ServerInfo>},
        {"NodeInfo", decode<NodeInfo>},
        {"ClusterInfo", decode<ClusterInfo>},
        {"OptionInfo", decode<OptionInfo>},
        {"Stats", decode<Stats>},
        {"StreamInfo", decode<StreamInfo>},
        {"TokenInfo", decode<TokenInfo>},
        {"TopicInfo", decode<TopicInfo>},
        {"PartitionInfo", decode<PartitionInfo>},
        {"UserInfo", decode<UserInfo>},
        {"Header", decode<Header>},
        {"Message", decode<Message>},
        {"Undelivered", decode<Undelivered>},
        {"Error", decode<detail::ErrorData>},
        {"ReceivedMessage", decode<ReceivedMessage>},
        {"ClientEvent", decode<ClientEvent>},
        {"Counters", decode<Counters>},
        {"Latency", decode<Latency>},
        {"PartitionMetrics", decode<PartitionMetrics>},
        {"TopicMetrics", decode<TopicMetrics>},
        {"Metrics", decode<Metrics>},
        {"CloseReport", decode<CloseReport>},
        {"PartitionProgress", decode<PartitionProgress>},
        {"ProcessorStatus", decode<ProcessorStatus>},
        {"ProcessorEvent", decode<ProcessorEvent>},
        {"KeyTimer", decode<KeyTimer>},
        {"Receipt", decode<Receipt>},
        {"OffsetRange", decode<OffsetRange>},
        {"BatchReceipt", decode<BatchReceipt>},
        {"SpoolStatus", decode<SpoolStatus>},
        {"RejectedMessage", decode<RejectedMessage>},
    };
}

/// The kind as the exception's type tells it.
inline Json kind_of(const Error& error) {
    const std::map<std::type_index, std::string> kinds{
        {typeid(NotFoundError), "not_found"},
        {typeid(AlreadyExistsError), "already_exists"},
        {typeid(ConflictError), "conflict"},
        {typeid(InvalidArgumentError), "invalid_argument"},
        {typeid(UnauthenticatedError), "unauthenticated"},
        {typeid(PermissionDeniedError), "permission_denied"},
        {typeid(UnsupportedError), "unsupported"},
        {typeid(TimeoutError), "timeout"},
        {typeid(UnavailableError), "unavailable"},
        {typeid(OutcomeUnknownError), "outcome_unknown"},
        {typeid(DeliveryFailedError), "delivery_failed"},
        {typeid(BufferFullError), "buffer_full"},
        {typeid(FencedError), "fenced"},
        {typeid(ClosedError), "closed"},
        {typeid(ProtocolError), "protocol"},
        {typeid(StorageError), "storage"},
        {typeid(InternalError), "internal"},
        {typeid(HandlerFailedError), "handler_failed"},
    };
    return kinds.at(typeid(error));
}

inline Json show(const Output& out, const Error& error) {
    return object({{"kind", kind_of(error)},
                   {"message", out(error.message())},
                   {"code", out(error.code())},
                   {"retryable", out(error.retryable())},
                   {"undelivered", out(error.undelivered())}});
}

using Call = BasicCall<std::variant<Client, Consumer, Processor, Producer>>;

inline std::map<std::string, Json (*)(const Call&)> methods() {
    return {
        {"connect",
         [](const Call& call) {
             call.args.allow({"url", "options"});
             return call.result(
                 lurcher::connect(call.args["url"].get<std::string>(), call.args["options"].get<ConnectOptions>()));
         }},
        {"Client.get_me",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().get_me(call.limits));
         }},
        {"Client.get_client",
         [](const Call& call) {
             call.args.allow({"id"});
             return call.result(call.on<Client>().get_client(call.args["id"].get<std::uint32_t>(), call.limits));
         }},
        {"Client.list_clients",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().list_clients(call.limits));
         }},
        {"Client.list_memberships",
         [](const Call& call) {
             call.args.allow({"client_id"});
             return call.result(
                 call.on<Client>().list_memberships(call.args["client_id"].get<std::uint32_t>(), call.limits));
         }},
        {"Client.create_group",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "name"});
             return call.result(call.on<Client>().create_group(call.args["stream"].get<Identifier>(),
                                                               call.args["topic"].get<Identifier>(),
                                                               call.args["name"].get<std::string>(), call.limits));
         }},
        {"Client.get_group",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "group"});
             return call.result(call.on<Client>().get_group(call.args["stream"].get<Identifier>(),
                                                            call.args["topic"].get<Identifier>(),
                                                            call.args["group"].get<Identifier>(), call.limits));
         }},
        {"Client.list_groups",
         [](const Call& call) {
             call.args.allow({"stream", "topic"});
             return call.result(call.on<Client>().list_groups(call.args["stream"].get<Identifier>(),
                                                              call.args["topic"].get<Identifier>(), call.limits));
         }},
        {"Client.list_members",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "group"});
             return call.result(call.on<Client>().list_members(call.args["stream"].get<Identifier>(),
                                                               call.args["topic"].get<Identifier>(),
                                                               call.args["group"].get<Identifier>(), call.limits));
         }},
        {"Client.delete_group",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "group"});
             call.on<Client>().delete_group(call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                                            call.args["group"].get<Identifier>(), call.limits);
             return Json();
         }},
        {"Client.get_offset",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "partition", "options"});
             return call.result(call.on<Client>().get_offset(
                 call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                 call.args["partition"].get<std::uint32_t>(), call.args["options"].get<OffsetOptions>(), call.limits));
         }},
        {"Client.store_offset",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "partition", "offset", "options"});
             call.on<Client>().store_offset(call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                                            call.args["partition"].get<std::uint32_t>(),
                                            call.args["offset"].get<std::uint64_t>(),
                                            call.args["options"].get<OffsetOptions>(), call.limits);
             return Json();
         }},
        {"Client.delete_offset",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "partition", "options"});
             call.on<Client>().delete_offset(
                 call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                 call.args["partition"].get<std::uint32_t>(), call.args["options"].get<OffsetOptions>(), call.limits);
             return Json();
         }},
        {"Client.lag",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "options"});
             return call.result(call.on<Client>().lag(call.args["stream"].get<Identifier>(),
                                                      call.args["topic"].get<Identifier>(),
                                                      call.args["options"].get<OffsetOptions>(), call.limits));
         }},
        {"Client.poll",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "partition", "options"});
             return call.result(call.on<Client>().poll(
                 call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                 call.args["partition"].get<std::uint32_t>(), call.args["options"].get<PollOptions>(), call.limits));
         }},
        {"Client.server_info",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().server_info(call.limits));
         }},
        {"Client.cluster",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().cluster(call.limits));
         }},
        {"Client.describe_options",
         [](const Call& call) {
             call.args.allow({"scope"});
             return call.result(call.on<Client>().describe_options(call.args["scope"].get<OptionScope>(), call.limits));
         }},
        {"Client.raw_request",
         [](const Call& call) {
             call.args.allow({"code", "body"});
             return call.result(call.on<Client>().raw_request(call.args["code"].get<std::uint32_t>(),
                                                              call.args["body"].get<Bytes>(), call.limits));
         }},
        {"Client.stats",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().stats(call.limits));
         }},
        {"Client.snapshot",
         [](const Call& call) {
             call.args.allow({"options"});
             return call.result(call.on<Client>().snapshot(call.args["options"].get<SnapshotOptions>(), call.limits));
         }},
        {"Client.create_stream",
         [](const Call& call) {
             call.args.allow({"name"});
             return call.result(call.on<Client>().create_stream(call.args["name"].get<std::string>(), call.limits));
         }},
        {"Client.get_stream",
         [](const Call& call) {
             call.args.allow({"stream"});
             return call.result(call.on<Client>().get_stream(call.args["stream"].get<Identifier>(), call.limits));
         }},
        {"Client.list_streams",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().list_streams(call.limits));
         }},
        {"Client.update_stream",
         [](const Call& call) {
             call.args.allow({"stream", "name"});
             call.on<Client>().update_stream(call.args["stream"].get<Identifier>(),
                                             call.args["name"].get<std::string>(), call.limits);
             return Json();
         }},
        {"Client.delete_stream",
         [](const Call& call) {
             call.args.allow({"stream"});
             call.on<Client>().delete_stream(call.args["stream"].get<Identifier>(), call.limits);
             return Json();
         }},
        {"Client.purge_stream",
         [](const Call& call) {
             call.args.allow({"stream"});
             call.on<Client>().purge_stream(call.args["stream"].get<Identifier>(), call.limits);
             return Json();
         }},
        {"Client.create_token",
         [](const Call& call) {
             call.args.allow({"name", "options"});
             return call.result(call.on<Client>().create_token(call.args["name"].get<std::string>(),
                                                               call.args["options"].get<TokenOptions>(), call.limits));
         }},
        {"Client.list_tokens",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().list_tokens(call.limits));
         }},
        {"Client.delete_token",
         [](const Call& call) {
             call.args.allow({"name"});
             call.on<Client>().delete_token(call.args["name"].get<std::string>(), call.limits);
             return Json();
         }},
        {"Client.create_topic",
         [](const Call& call) {
             call.args.allow({"stream", "name", "options"});
             return call.result(call.on<Client>().create_topic(call.args["stream"].get<Identifier>(),
                                                               call.args["name"].get<std::string>(),
                                                               call.args["options"].get<TopicOptions>(), call.limits));
         }},
        {"Client.ensure_topic",
         [](const Call& call) {
             call.args.allow({"stream", "name", "options"});
             return call.result(call.on<Client>().ensure_topic(call.args["stream"].get<std::string>(),
                                                               call.args["name"].get<std::string>(),
                                                               call.args["options"].get<TopicOptions>(), call.limits));
         }},
        {"Client.get_topic",
         [](const Call& call) {
             call.args.allow({"stream", "topic"});
             return call.result(call.on<Client>().get_topic(call.args["stream"].get<Identifier>(),
                                                            call.args["topic"].get<Identifier>(), call.limits));
         }},
        {"Client.list_topics",
         [](const Call& call) {
             call.args.allow({"stream"});
             return call.result(call.on<Client>().list_topics(call.args["stream"].get<Identifier>(), call.limits));
         }},
        {"Client.update_topic",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "options"});
             call.on<Client>().update_topic(call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                                            call.args["options"].get<UpdateTopicOptions>(), call.limits);
             return Json();
         }},
        {"Client.delete_topic",
         [](const Call& call) {
             call.args.allow({"stream", "topic"});
             call.on<Client>().delete_topic(call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                                            call.limits);
             return Json();
         }},
        {"Client.purge_topic",
         [](const Call& call) {
             call.args.allow({"stream", "topic"});
             call.on<Client>().purge_topic(call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                                           call.limits);
             return Json();
         }},
        {"Client.create_partitions",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "count"});
             call.on<Client>().create_partitions(call.args["stream"].get<Identifier>(),
                                                 call.args["topic"].get<Identifier>(),
                                                 call.args["count"].get<std::uint32_t>(), call.limits);
             return Json();
         }},
        {"Client.list_partitions",
         [](const Call& call) {
             call.args.allow({"stream", "topic"});
             return call.result(call.on<Client>().list_partitions(call.args["stream"].get<Identifier>(),
                                                                  call.args["topic"].get<Identifier>(), call.limits));
         }},
        {"Client.delete_partitions",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "count"});
             call.on<Client>().delete_partitions(call.args["stream"].get<Identifier>(),
                                                 call.args["topic"].get<Identifier>(),
                                                 call.args["count"].get<std::uint32_t>(), call.limits);
             return Json();
         }},
        {"Client.delete_segments",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "partition", "count"});
             call.on<Client>().delete_segments(
                 call.args["stream"].get<Identifier>(), call.args["topic"].get<Identifier>(),
                 call.args["partition"].get<std::uint32_t>(), call.args["count"].get<std::uint32_t>(), call.limits);
             return Json();
         }},
        {"Client.create_user",
         [](const Call& call) {
             call.args.allow({"username", "password", "options"});
             return call.result(call.on<Client>().create_user(call.args["username"].get<std::string>(),
                                                              call.args["password"].get<std::string>(),
                                                              call.args["options"].get<UserOptions>(), call.limits));
         }},
        {"Client.get_user",
         [](const Call& call) {
             call.args.allow({"user"});
             return call.result(call.on<Client>().get_user(call.args["user"].get<Identifier>(), call.limits));
         }},
        {"Client.list_users",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().list_users(call.limits));
         }},
        {"Client.update_user",
         [](const Call& call) {
             call.args.allow({"user", "options"});
             call.on<Client>().update_user(call.args["user"].get<Identifier>(),
                                           call.args["options"].get<UpdateUserOptions>(), call.limits);
             return Json();
         }},
        {"Client.delete_user",
         [](const Call& call) {
             call.args.allow({"user"});
             call.on<Client>().delete_user(call.args["user"].get<Identifier>(), call.limits);
             return Json();
         }},
        {"Client.change_password",
         [](const Call& call) {
             call.args.allow({"user", "current_password", "new_password"});
             call.on<Client>().change_password(call.args["user"].get<Identifier>(),
                                               call.args["current_password"].get<std::string>(),
                                               call.args["new_password"].get<std::string>(), call.limits);
             return Json();
         }},
        {"Client.get_permissions",
         [](const Call& call) {
             call.args.allow({"user"});
             return call.result(call.on<Client>().get_permissions(call.args["user"].get<Identifier>(), call.limits));
         }},
        {"Client.update_permissions",
         [](const Call& call) {
             call.args.allow({"user", "permissions"});
             call.on<Client>().update_permissions(call.args["user"].get<Identifier>(),
                                                  call.args["permissions"].get<Permissions>(), call.limits);
             return Json();
         }},
        {"Client.ping",
         [](const Call& call) {
             call.args.allow({});
             call.on<Client>().ping(call.limits);
             return Json();
         }},
        {"Client.login",
         [](const Call& call) {
             call.args.allow({"username", "password"});
             call.on<Client>().login(call.args["username"].get<std::string>(), call.args["password"].get<std::string>(),
                                     call.limits);
             return Json();
         }},
        {"Client.login_with_token",
         [](const Call& call) {
             call.args.allow({"token"});
             call.on<Client>().login_with_token(call.args["token"].get<std::string>(), call.limits);
             return Json();
         }},
        {"Client.logout",
         [](const Call& call) {
             call.args.allow({});
             call.on<Client>().logout(call.limits);
             return Json();
         }},
        {"Client.close",
         [](const Call& call) {
             call.args.allow({});
             call.on<Client>().close(call.limits);
             return Json();
         }},
        {"Client.consumer",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "options"});
             return call.result(call.on<Client>().consumer(call.args["stream"].get<Identifier>(),
                                                           call.args["topic"].get<Identifier>(),
                                                           call.args["options"].get<ConsumerOptions>(), call.limits));
         }},
        {"Client.next_event",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().next_event(call.limits));
         }},
        {"Client.metrics",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().metrics());
         }},
        {"Client.prometheus_metrics",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Client>().prometheus_metrics());
         }},
        {"Client.processor",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "options"});
             return call.result(call.on<Client>().processor(call.args["stream"].get<Identifier>(),
                                                            call.args["topic"].get<Identifier>(), obey,
                                                            call.args["options"].get<ProcessorOptions>(), call.limits));
         }},
        {"Client.reset_processor",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "group"});
             call.on<Client>().reset_processor(call.args["stream"].get<Identifier>(),
                                               call.args["topic"].get<Identifier>(),
                                               call.args["group"].get<std::string>(), call.limits);
             return Json();
         }},
        {"Client.producer",
         [](const Call& call) {
             call.args.allow({"stream", "topic", "options"});
             return call.result(call.on<Client>().producer(call.args["stream"].get<Identifier>(),
                                                           call.args["topic"].get<Identifier>(),
                                                           call.args["options"].get<ProducerOptions>(), call.limits));
         }},
        {"Consumer.commit",
         [](const Call& call) {
             call.args.allow({});
             call.on<Consumer>().commit(call.limits);
             return Json();
         }},
        {"Consumer.commit_through",
         [](const Call& call) {
             call.args.allow({"partition", "offset"});
             call.on<Consumer>().commit_through(call.args["partition"].get<std::uint32_t>(),
                                                call.args["offset"].get<std::uint64_t>(), call.limits);
             return Json();
         }},
        {"Consumer.seek",
         [](const Call& call) {
             call.args.allow({"position", "options"});
             call.on<Consumer>().seek(call.args["position"].get<Position>(),
                                      call.args["options"].get<PartitionOptions>(), call.limits);
             return Json();
         }},
        {"Consumer.pause",
         [](const Call& call) {
             call.args.allow({"options"});
             call.on<Consumer>().pause(call.args["options"].get<PartitionOptions>());
             return Json();
         }},
        {"Consumer.resume",
         [](const Call& call) {
             call.args.allow({"options"});
             call.on<Consumer>().resume(call.args["options"].get<PartitionOptions>());
             return Json();
         }},
        {"Consumer.assignment",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Consumer>().assignment());
         }},
        {"Consumer.close",
         [](const Call& call) {
             call.args.allow({});
             call.on<Consumer>().close(call.limits);
             return Json();
         }},
        {"Processor.stop",
         [](const Call& call) {
             call.args.allow({});
             call.on<Processor>().stop();
             return Json();
         }},
        {"Processor.wait_until_stopped",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Processor>().wait_until_stopped(call.limits));
         }},
        {"Processor.shutdown",
         [](const Call& call) {
             call.args.allow({"options"});
             return call.result(
                 call.on<Processor>().shutdown(call.args["options"].get<ShutdownOptions>(), call.limits));
         }},
        {"Processor.pause",
         [](const Call& call) {
             call.args.allow({"options"});
             call.on<Processor>().pause(call.args["options"].get<PartitionOptions>());
             return Json();
         }},
        {"Processor.resume",
         [](const Call& call) {
             call.args.allow({"options"});
             call.on<Processor>().resume(call.args["options"].get<PartitionOptions>());
             return Json();
         }},
        {"Processor.status",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Processor>().status());
         }},
        {"Processor.next_event",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Processor>().next_event(call.limits));
         }},
        {"Processor.close",
         [](const Call& call) {
             call.args.allow({});
             call.on<Processor>().close(call.limits);
             return Json();
         }},
        {"Producer.send",
         [](const Call& call) {
             call.args.allow({"message"});
             return call.result(call.on<Producer>().send(call.args["message"].get<Message>(), call.limits));
         }},
        {"Producer.enqueue",
         [](const Call& call) {
             call.args.allow({"message"});
             call.on<Producer>().enqueue(call.args["message"].get<Message>(), call.limits);
             return Json();
         }},
        {"Producer.send_batch",
         [](const Call& call) {
             call.args.allow({"messages"});
             return call.result(
                 call.on<Producer>().send_batch(call.args["messages"].get<std::vector<Message>>(), call.limits));
         }},
        {"Producer.flush",
         [](const Call& call) {
             call.args.allow({});
             call.on<Producer>().flush(call.limits);
             return Json();
         }},
        {"Producer.close",
         [](const Call& call) {
             call.args.allow({});
             call.on<Producer>().close(call.limits);
             return Json();
         }},
        {"Producer.spool_status",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Producer>().spool_status(call.limits));
         }},
        {"Producer.read_rejected",
         [](const Call& call) {
             call.args.allow({"start"});
             return call.result(
                 call.on<Producer>().read_rejected(call.args["start"].get<std::uint64_t>(), call.limits));
         }},
        {"Producer.clear_rejected",
         [](const Call& call) {
             call.args.allow({"through"});
             call.on<Producer>().clear_rejected(call.args["through"].get<std::uint64_t>(), call.limits);
             return Json();
         }},
        {"Producer.close_spool",
         [](const Call& call) {
             call.args.allow({});
             return call.result(call.on<Producer>().close_spool(call.limits));
         }},
    };
}

inline constexpr std::array object_names{"Client", "Consumer", "Processor", "Producer"};

} // namespace driver

// The driver calls none of these, so nothing else would compile them all.
namespace lurcher {
template std::future<Client> connect_async(std::string_view url, const ConnectOptions& options,
                                           const std::stop_token& stop);
template std::future<ClientInfo> Client::get_me_async(const CallOptions& call) const;
template std::future<ClientInfo> Client::get_client_async(std::uint32_t id, const CallOptions& call) const;
template std::future<std::vector<ClientInfo>> Client::list_clients_async(const CallOptions& call) const;
template std::future<std::vector<MembershipInfo>> Client::list_memberships_async(std::uint32_t client_id,
                                                                                 const CallOptions& call) const;
template std::future<GroupInfo> Client::create_group_async(const Identifier& stream, const Identifier& topic,
                                                           std::string_view name, const CallOptions& call) const;
template std::future<GroupInfo> Client::get_group_async(const Identifier& stream, const Identifier& topic,
                                                        const Identifier& group, const CallOptions& call) const;
template std::future<std::vector<GroupInfo>>
Client::list_groups_async(const Identifier& stream, const Identifier& topic, const CallOptions& call) const;
template std::future<std::vector<MemberInfo>> Client::list_members_async(const Identifier& stream,
                                                                         const Identifier& topic,
                                                                         const Identifier& group,
                                                                         const CallOptions& call) const;
template std::future<void> Client::delete_group_async(const Identifier& stream, const Identifier& topic,
                                                      const Identifier& group, const CallOptions& call) const;
template std::future<std::uint64_t> Client::get_offset_async(const Identifier& stream, const Identifier& topic,
                                                             std::uint32_t partition, const OffsetOptions& options,
                                                             const CallOptions& call) const;
template std::future<void> Client::store_offset_async(const Identifier& stream, const Identifier& topic,
                                                      std::uint32_t partition, std::uint64_t offset,
                                                      const OffsetOptions& options, const CallOptions& call) const;
template std::future<void> Client::delete_offset_async(const Identifier& stream, const Identifier& topic,
                                                       std::uint32_t partition, const OffsetOptions& options,
                                                       const CallOptions& call) const;
template std::future<std::vector<PartitionLag>> Client::lag_async(const Identifier& stream, const Identifier& topic,
                                                                  const OffsetOptions& options,
                                                                  const CallOptions& call) const;
template std::future<std::vector<ReceivedMessage>> Client::poll_async(const Identifier& stream, const Identifier& topic,
                                                                      std::uint32_t partition,
                                                                      const PollOptions& options,
                                                                      const CallOptions& call) const;
template std::future<ServerInfo> Client::server_info_async(const CallOptions& call) const;
template std::future<ClusterInfo> Client::cluster_async(const CallOptions& call) const;
template std::future<std::vector<OptionInfo>> Client::describe_options_async(OptionScope scope,
                                                                             const CallOptions& call) const;
template std::future<Bytes> Client::raw_request_async(std::uint32_t code, const Bytes& body,
                                                      const CallOptions& call) const;
template std::future<Stats> Client::stats_async(const CallOptions& call) const;
template std::future<Bytes> Client::snapshot_async(const SnapshotOptions& options, const CallOptions& call) const;
template std::future<StreamInfo> Client::create_stream_async(std::string_view name, const CallOptions& call) const;
template std::future<StreamInfo> Client::get_stream_async(const Identifier& stream, const CallOptions& call) const;
template std::future<std::vector<StreamInfo>> Client::list_streams_async(const CallOptions& call) const;
template std::future<void> Client::update_stream_async(const Identifier& stream, std::string_view name,
                                                       const CallOptions& call) const;
template std::future<void> Client::delete_stream_async(const Identifier& stream, const CallOptions& call) const;
template std::future<void> Client::purge_stream_async(const Identifier& stream, const CallOptions& call) const;
template std::future<std::string> Client::create_token_async(std::string_view name, const TokenOptions& options,
                                                             const CallOptions& call) const;
template std::future<std::vector<TokenInfo>> Client::list_tokens_async(const CallOptions& call) const;
template std::future<void> Client::delete_token_async(std::string_view name, const CallOptions& call) const;
template std::future<TopicInfo> Client::create_topic_async(const Identifier& stream, std::string_view name,
                                                           const TopicOptions& options, const CallOptions& call) const;
template std::future<TopicInfo> Client::ensure_topic_async(std::string_view stream, std::string_view name,
                                                           const TopicOptions& options, const CallOptions& call) const;
template std::future<TopicInfo> Client::get_topic_async(const Identifier& stream, const Identifier& topic,
                                                        const CallOptions& call) const;
template std::future<std::vector<TopicInfo>> Client::list_topics_async(const Identifier& stream,
                                                                       const CallOptions& call) const;
template std::future<void> Client::update_topic_async(const Identifier& stream, const Identifier& topic,
                                                      const UpdateTopicOptions& options, const CallOptions& call) const;
template std::future<void> Client::delete_topic_async(const Identifier& stream, const Identifier& topic,
                                                      const CallOptions& call) const;
template std::future<void> Client::purge_topic_async(const Identifier& stream, const Identifier& topic,
                                                     const CallOptions& call) const;
template std::future<void> Client::create_partitions_async(const Identifier& stream, const Identifier& topic,
                                                           std::uint32_t count, const CallOptions& call) const;
template std::future<std::vector<PartitionInfo>>
Client::list_partitions_async(const Identifier& stream, const Identifier& topic, const CallOptions& call) const;
template std::future<void> Client::delete_partitions_async(const Identifier& stream, const Identifier& topic,
                                                           std::uint32_t count, const CallOptions& call) const;
template std::future<void> Client::delete_segments_async(const Identifier& stream, const Identifier& topic,
                                                         std::uint32_t partition, std::uint32_t count,
                                                         const CallOptions& call) const;
template std::future<UserInfo> Client::create_user_async(std::string_view username, std::string_view password,
                                                         const UserOptions& options, const CallOptions& call) const;
template std::future<UserInfo> Client::get_user_async(const Identifier& user, const CallOptions& call) const;
template std::future<std::vector<UserInfo>> Client::list_users_async(const CallOptions& call) const;
template std::future<void> Client::update_user_async(const Identifier& user, const UpdateUserOptions& options,
                                                     const CallOptions& call) const;
template std::future<void> Client::delete_user_async(const Identifier& user, const CallOptions& call) const;
template std::future<void> Client::change_password_async(const Identifier& user, std::string_view current_password,
                                                         std::string_view new_password, const CallOptions& call) const;
template std::future<Permissions> Client::get_permissions_async(const Identifier& user, const CallOptions& call) const;
template std::future<void> Client::update_permissions_async(const Identifier& user, const Permissions& permissions,
                                                            const CallOptions& call) const;
template std::future<void> Client::ping_async(const CallOptions& call) const;
template std::future<void> Client::login_async(std::string_view username, std::string_view password,
                                               const CallOptions& call) const;
template std::future<void> Client::login_with_token_async(std::string_view token, const CallOptions& call) const;
template std::future<void> Client::logout_async(const CallOptions& call) const;
template std::future<void> Client::close_async(const CallOptions& call) const;
template std::future<Consumer> Client::consumer_async(const Identifier& stream, const Identifier& topic,
                                                      const ConsumerOptions& options, const CallOptions& call) const;
template std::future<std::optional<ClientEvent>> Client::next_event_async(const CallOptions& call) const;
template std::future<void> Client::reset_processor_async(const Identifier& stream, const Identifier& topic,
                                                         std::string_view group, const CallOptions& call) const;
template std::future<Producer> Client::producer_async(const Identifier& stream, const Identifier& topic,
                                                      const ProducerOptions& options, const CallOptions& call) const;
template std::future<void> Consumer::commit_async(const CallOptions& call) const;
template std::future<void> Consumer::commit_through_async(std::uint32_t partition, std::uint64_t offset,
                                                          const CallOptions& call) const;
template std::future<void> Consumer::seek_async(const Position& position, const PartitionOptions& options,
                                                const CallOptions& call) const;
template std::future<void> Consumer::close_async(const CallOptions& call) const;
template std::future<CloseReport> Processor::wait_until_stopped_async(const CallOptions& call) const;
template std::future<CloseReport> Processor::shutdown_async(const ShutdownOptions& options,
                                                            const CallOptions& call) const;
template std::future<std::optional<ProcessorEvent>> Processor::next_event_async(const CallOptions& call) const;
template std::future<void> Processor::close_async(const CallOptions& call) const;
template std::future<Receipt> Producer::send_async(const Message& message, const CallOptions& call) const;
template std::future<void> Producer::enqueue_async(const Message& message, const CallOptions& call) const;
template std::future<BatchReceipt> Producer::send_batch_async(const std::vector<Message>& messages,
                                                              const CallOptions& call) const;
template std::future<void> Producer::flush_async(const CallOptions& call) const;
template std::future<void> Producer::close_async(const CallOptions& call) const;
template std::future<SpoolStatus> Producer::spool_status_async(const CallOptions& call) const;
template std::future<std::vector<RejectedMessage>> Producer::read_rejected_async(std::uint64_t start,
                                                                                 const CallOptions& call) const;
template std::future<void> Producer::clear_rejected_async(std::uint64_t through, const CallOptions& call) const;
template std::future<SpoolStatus> Producer::close_spool_async(const CallOptions& call) const;

} // namespace lurcher
