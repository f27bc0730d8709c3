// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

#pragma once

#include "postcard.hpp"

#include <cstdint>
#include <string_view>

namespace lurcher::detail {

inline constexpr std::string_view model_hash = "2cd5da43728b6a3e";

enum class Operation : std::uint32_t {
    Echo = 1,
    Peek = 2,
    Ready = 3,
    Logs = 4,
    Attach = 5,
    Work = 6,
    Cancelled = 7,
    Connect = 16,
    ClientGetMe = 17,
    ClientGetClient = 18,
    ClientListClients = 19,
    ClientListMemberships = 20,
    ClientCreateGroup = 21,
    ClientGetGroup = 22,
    ClientListGroups = 23,
    ClientListMembers = 24,
    ClientDeleteGroup = 25,
    ClientGetOffset = 26,
    ClientStoreOffset = 27,
    ClientDeleteOffset = 28,
    ClientLag = 29,
    ClientPoll = 30,
    ClientServerInfo = 31,
    ClientCluster = 32,
    ClientDescribeOptions = 33,
    ClientRawRequest = 34,
    ClientStats = 35,
    ClientSnapshot = 36,
    ClientCreateStream = 37,
    ClientGetStream = 38,
    ClientListStreams = 39,
    ClientUpdateStream = 40,
    ClientDeleteStream = 41,
    ClientPurgeStream = 42,
    ClientCreateToken = 43,
    ClientListTokens = 44,
    ClientDeleteToken = 45,
    ClientCreateTopic = 46,
    ClientEnsureTopic = 47,
    ClientGetTopic = 48,
    ClientListTopics = 49,
    ClientUpdateTopic = 50,
    ClientDeleteTopic = 51,
    ClientPurgeTopic = 52,
    ClientCreatePartitions = 53,
    ClientListPartitions = 54,
    ClientDeletePartitions = 55,
    ClientDeleteSegments = 56,
    ClientCreateUser = 57,
    ClientGetUser = 58,
    ClientListUsers = 59,
    ClientUpdateUser = 60,
    ClientDeleteUser = 61,
    ClientChangePassword = 62,
    ClientGetPermissions = 63,
    ClientUpdatePermissions = 64,
    ClientPing = 65,
    ClientLogin = 66,
    ClientLoginWithToken = 67,
    ClientLogout = 68,
    ClientClose = 69,
    ClientConsumer = 70,
    ClientNextEvent = 71,
    ClientMetrics = 72,
    ClientPrometheusMetrics = 73,
    ClientProcessor = 74,
    ClientResetProcessor = 75,
    ClientProducer = 76,
    ConsumerCommit = 77,
    ConsumerCommitThrough = 78,
    ConsumerSeek = 79,
    ConsumerPause = 80,
    ConsumerResume = 81,
    ConsumerAssignment = 82,
    ConsumerClose = 83,
    ProcessorStop = 84,
    ProcessorWaitUntilStopped = 85,
    ProcessorShutdown = 86,
    ProcessorPause = 87,
    ProcessorResume = 88,
    ProcessorStatus = 89,
    ProcessorNextEvent = 90,
    ProcessorClose = 91,
    ProducerSend = 92,
    ProducerEnqueue = 93,
    ProducerSendBatch = 94,
    ProducerFlush = 95,
    ProducerClose = 96,
    ProducerSpoolStatus = 97,
    ProducerReadRejected = 98,
    ProducerClearRejected = 99,
    ProducerCloseSpool = 100,
};

template <class = void>
Transport read(Reader& in, As<Transport>) {
    switch (in.varint()) {
        case 0: return Transport::Tcp;
        case 1: return Transport::Quic;
        case 2: return Transport::Http;
        case 3: return Transport::Websocket;
        case 4: return Transport(in.get<std::string>());
        default: garbled();
    }
}

template <class = void>
NodeRole read(Reader& in, As<NodeRole>) {
    switch (in.varint()) {
        case 0: return NodeRole::Leader;
        case 1: return NodeRole::Follower;
        case 2: return NodeRole(in.get<std::string>());
        default: garbled();
    }
}

template <class = void>
NodeStatus read(Reader& in, As<NodeStatus>) {
    switch (in.varint()) {
        case 0: return NodeStatus::Healthy;
        case 1: return NodeStatus::Starting;
        case 2: return NodeStatus::Stopping;
        case 3: return NodeStatus::Unreachable;
        case 4: return NodeStatus::Maintenance;
        case 5: return NodeStatus(in.get<std::string>());
        default: garbled();
    }
}

template <class = void>
void write(Writer& out, const OptionScope& value) {
    out.varint(static_cast<std::uint32_t>(value));
}

template <class = void>
void write(Writer& out, const SnapshotPart& value) {
    out.varint(static_cast<std::uint32_t>(value));
}

template <class = void>
void write(Writer& out, const SnapshotCompression& value) {
    out.varint(static_cast<std::uint32_t>(value));
}

template <class = void>
void write(Writer& out, const Compression& value) {
    out.varint(value.value());
    if (value == Compression::Other) {
        write(out, to_string(value));
    }
}

template <class = void>
Compression read(Reader& in, As<Compression>) {
    switch (in.varint()) {
        case 0: return Compression::None;
        case 1: return Compression::Gzip;
        case 2: return Compression(in.get<std::string>());
        default: garbled();
    }
}

template <class = void>
void write(Writer& out, const ResizePolicy& value) {
    out.varint(value.value());
    if (value == ResizePolicy::Other) {
        write(out, to_string(value));
    }
}

template <class = void>
ResizePolicy read(Reader& in, As<ResizePolicy>) {
    switch (in.varint()) {
        case 0: return ResizePolicy::Mutable;
        case 1: return ResizePolicy::Fixed;
        case 2: return ResizePolicy(in.get<std::string>());
        default: garbled();
    }
}

template <class = void>
void write(Writer& out, const UserStatus& value) {
    out.varint(value.value());
    if (value == UserStatus::Other) {
        write(out, to_string(value));
    }
}

template <class = void>
UserStatus read(Reader& in, As<UserStatus>) {
    switch (in.varint()) {
        case 0: return UserStatus::Active;
        case 1: return UserStatus::Inactive;
        case 2: return UserStatus(in.get<std::string>());
        default: garbled();
    }
}

template <class = void>
void write(Writer& out, const Commit& value) {
    out.varint(static_cast<std::uint32_t>(value));
}

template <class = void>
void write(Writer& out, const Durability& value) {
    out.varint(value.value());
    if (value == Durability::Other) {
        write(out, to_string(value));
    }
}

template <class = void>
Durability read(Reader& in, As<Durability>) {
    switch (in.varint()) {
        case 0: return Durability::Replicated;
        case 1: return Durability::Persisted;
        case 2: return Durability(in.get<std::string>());
        default: garbled();
    }
}

template <class = void>
ErrorKind read(Reader& in, As<ErrorKind>) {
    return static_cast<ErrorKind>(in.varint());
}

template <class = void>
Outcome read(Reader& in, As<Outcome>) {
    return static_cast<Outcome>(in.varint());
}

template <class = void>
void write(Writer& out, const Identifier& value) {
    out.varint(value.variant().index());
    if (const auto* held = value.get_if<Identifier::Name>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<Identifier::Id>()) {
        write(out, held->value);
    }
}

template <class = void>
void write(Writer& out, const HeaderValue& value) {
    out.varint(value.variant().index());
    if (const auto* held = value.get_if<HeaderValue::Raw>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::String>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::Bool>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I8>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I16>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I32>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I64>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::I128>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U8>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U16>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U32>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U64>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::U128>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::F32>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::F64>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<HeaderValue::Other>()) {
        write(out, held->kind);
        write(out, held->bytes);
    }
}

template <class = void>
HeaderValue read(Reader& in, As<HeaderValue>) {
    switch (in.varint()) {
        case 0: return HeaderValue::Raw{.value = in.get<Bytes>()};
        case 1: return HeaderValue::String{.value = in.get<std::string>()};
        case 2: return HeaderValue::Bool{.value = in.get<bool>()};
        case 3: return HeaderValue::I8{.value = in.get<std::int8_t>()};
        case 4: return HeaderValue::I16{.value = in.get<std::int16_t>()};
        case 5: return HeaderValue::I32{.value = in.get<std::int32_t>()};
        case 6: return HeaderValue::I64{.value = in.get<std::int64_t>()};
        case 7: return HeaderValue::I128{.value = in.get<Int128>()};
        case 8: return HeaderValue::U8{.value = in.get<std::uint8_t>()};
        case 9: return HeaderValue::U16{.value = in.get<std::uint16_t>()};
        case 10: return HeaderValue::U32{.value = in.get<std::uint32_t>()};
        case 11: return HeaderValue::U64{.value = in.get<std::uint64_t>()};
        case 12: return HeaderValue::U128{.value = in.get<UInt128>()};
        case 13: return HeaderValue::F32{.value = in.get<float>()};
        case 14: return HeaderValue::F64{.value = in.get<double>()};
        case 15: return HeaderValue::Other{.kind = in.get<std::uint8_t>(), .bytes = in.get<Bytes>()};
        default: garbled();
    }
}

template <class = void>
ClientEventKind read(Reader& in, As<ClientEventKind>) {
    switch (in.varint()) {
        case 0: return ClientEventKind::Connected;
        case 1: return ClientEventKind::ConnectionLost;
        case 2: return ClientEventKind::LoggedInAgain;
        case 3: return ClientEventKind::GaveUp;
        case 4: return ClientEventKind::LeaderChanged;
        case 5: return ClientEventKind::PartitionsAssigned;
        case 6: return ClientEventKind::PartitionsRevoked;
        case 7: return ClientEventKind::SpoolBlocked;
        case 8: return ClientEventKind::SpoolRejected;
        case 9: return ClientEventKind::EventsDropped;
        case 10: return ClientEventKind(in.get<std::string>());
        default: garbled();
    }
}

template <class = void>
void write(Writer& out, const Position& value) {
    out.varint(value.variant().index());
    if (const auto* held = value.get_if<Position::Time>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<Position::Offset>()) {
        write(out, held->value);
    }
    if (const auto* held = value.get_if<Position::Offsets>()) {
        write(out, held->value);
    }
}

template <class = void>
void write(Writer& out, const ProcessingOrder& value) {
    out.varint(static_cast<std::uint32_t>(value));
}

template <class = void>
void write(Writer& out, const OnExhausted& value) {
    out.varint(static_cast<std::uint32_t>(value));
}

template <class = void>
void write(Writer& out, const ProgressMode& value) {
    out.varint(static_cast<std::uint32_t>(value));
}

template <class = void>
ProcessorPhase read(Reader& in, As<ProcessorPhase>) {
    return static_cast<ProcessorPhase>(in.varint());
}

template <class = void>
ProcessorEventKind read(Reader& in, As<ProcessorEventKind>) {
    return static_cast<ProcessorEventKind>(in.varint());
}

template <class = void>
void write(Writer& out, const OnUnknown& value) {
    out.varint(static_cast<std::uint32_t>(value));
}

template <class = void>
ClientInfo read(Reader& in, As<ClientInfo>) {
    return {
        .id = in.get<std::uint32_t>(),
        .user_id = in.get<std::optional<std::uint32_t>>(),
        .transport = in.get<Transport>(),
        .address = in.get<std::string>(),
        .groups = in.get<std::uint32_t>(),
    };
}

template <class = void>
MembershipInfo read(Reader& in, As<MembershipInfo>) {
    return {
        .stream_id = in.get<std::uint32_t>(),
        .topic_id = in.get<std::uint32_t>(),
        .group_id = in.get<std::uint32_t>(),
    };
}

template <class = void>
GroupInfo read(Reader& in, As<GroupInfo>) {
    return {
        .id = in.get<std::uint32_t>(),
        .name = in.get<std::string>(),
        .partitions = in.get<std::uint32_t>(),
        .members = in.get<std::uint32_t>(),
    };
}

template <class = void>
MemberInfo read(Reader& in, As<MemberInfo>) {
    return {.id = in.get<std::uint32_t>(), .partitions = in.get<std::vector<std::uint32_t>>()};
}

template <class = void>
void write(Writer& out, const OffsetOptions& value) {
    write(out, value.group);
    write(out, value.name);
    write(out, value.external_group);
}

template <class = void>
PartitionLag read(Reader& in, As<PartitionLag>) {
    return {
        .partition = in.get<std::uint32_t>(),
        .newest_offset = in.get<std::optional<std::uint64_t>>(),
        .stored_offset = in.get<std::optional<std::uint64_t>>(),
        .lag = in.get<std::uint64_t>(),
    };
}

template <class = void>
void write(Writer& out, const TopicPermissions& value) {
    write(out, value.topic_id);
    write(out, value.manage_topic);
    write(out, value.read_topic);
    write(out, value.poll_messages);
    write(out, value.send_messages);
}

template <class = void>
TopicPermissions read(Reader& in, As<TopicPermissions>) {
    return {
        .topic_id = in.get<std::uint32_t>(),
        .manage_topic = in.get<bool>(),
        .read_topic = in.get<bool>(),
        .poll_messages = in.get<bool>(),
        .send_messages = in.get<bool>(),
    };
}

template <class = void>
void write(Writer& out, const StreamPermissions& value) {
    write(out, value.stream_id);
    write(out, value.manage_stream);
    write(out, value.read_stream);
    write(out, value.manage_topics);
    write(out, value.read_topics);
    write(out, value.poll_messages);
    write(out, value.send_messages);
    write(out, value.topics);
}

template <class = void>
StreamPermissions read(Reader& in, As<StreamPermissions>) {
    return {
        .stream_id = in.get<std::uint32_t>(),
        .manage_stream = in.get<bool>(),
        .read_stream = in.get<bool>(),
        .manage_topics = in.get<bool>(),
        .read_topics = in.get<bool>(),
        .poll_messages = in.get<bool>(),
        .send_messages = in.get<bool>(),
        .topics = in.get<std::vector<TopicPermissions>>(),
    };
}

template <class = void>
void write(Writer& out, const Permissions& value) {
    write(out, value.manage_servers);
    write(out, value.read_servers);
    write(out, value.manage_users);
    write(out, value.read_users);
    write(out, value.manage_streams);
    write(out, value.read_streams);
    write(out, value.manage_topics);
    write(out, value.read_topics);
    write(out, value.poll_messages);
    write(out, value.send_messages);
    write(out, value.streams);
}

template <class = void>
Permissions read(Reader& in, As<Permissions>) {
    return {
        .manage_servers = in.get<bool>(),
        .read_servers = in.get<bool>(),
        .manage_users = in.get<bool>(),
        .read_users = in.get<bool>(),
        .manage_streams = in.get<bool>(),
        .read_streams = in.get<bool>(),
        .manage_topics = in.get<bool>(),
        .read_topics = in.get<bool>(),
        .poll_messages = in.get<bool>(),
        .send_messages = in.get<bool>(),
        .streams = in.get<std::vector<StreamPermissions>>(),
    };
}

template <class = void>
void write(Writer& out, const PollOptions& value) {
    write(out, value.start);
    write(out, value.count);
}

template <class = void>
ServerInfo read(Reader& in, As<ServerInfo>) {
    return {
        .version = in.get<std::string>(),
        .protocol = in.get<std::string>(),
        .durability = in.get<bool>(),
        .idempotent_producers = in.get<bool>(),
        .long_polls = in.get<bool>(),
        .resumable_sessions = in.get<bool>(),
        .purge = in.get<bool>(),
    };
}

template <class = void>
NodeInfo read(Reader& in, As<NodeInfo>) {
    return {
        .name = in.get<std::string>(),
        .host = in.get<std::string>(),
        .tcp_port = in.get<std::optional<std::uint16_t>>(),
        .quic_port = in.get<std::optional<std::uint16_t>>(),
        .http_port = in.get<std::optional<std::uint16_t>>(),
        .websocket_port = in.get<std::optional<std::uint16_t>>(),
        .role = in.get<NodeRole>(),
        .status = in.get<NodeStatus>(),
    };
}

template <class = void>
ClusterInfo read(Reader& in, As<ClusterInfo>) {
    return {.name = in.get<std::string>(), .nodes = in.get<std::vector<NodeInfo>>()};
}

template <class = void>
OptionInfo read(Reader& in, As<OptionInfo>) {
    return {
        .key = in.get<std::string>(),
        .default_value = in.get<std::optional<std::string>>(),
        .updatable = in.get<std::optional<bool>>(),
        .description = in.get<std::string>(),
    };
}

template <class = void>
Stats read(Reader& in, As<Stats>) {
    return {
        .streams = in.get<std::uint32_t>(),
        .topics = in.get<std::uint32_t>(),
        .partitions = in.get<std::uint32_t>(),
        .segments = in.get<std::uint32_t>(),
        .groups = in.get<std::uint32_t>(),
        .clients = in.get<std::uint32_t>(),
        .messages = in.get<std::uint64_t>(),
        .size_bytes = in.get<std::uint64_t>(),
        .server_version = in.get<std::string>(),
        .process_id = in.get<std::uint32_t>(),
        .started_at = in.get<Timestamp>(),
        .uptime = in.get<std::chrono::nanoseconds>(),
        .cpu_usage = in.get<float>(),
        .total_cpu_usage = in.get<float>(),
        .threads = in.get<std::uint32_t>(),
        .memory_bytes = in.get<std::uint64_t>(),
        .total_memory_bytes = in.get<std::uint64_t>(),
        .available_memory_bytes = in.get<std::uint64_t>(),
        .read_bytes = in.get<std::uint64_t>(),
        .written_bytes = in.get<std::uint64_t>(),
        .free_disk_bytes = in.get<std::uint64_t>(),
        .total_disk_bytes = in.get<std::uint64_t>(),
        .open_files = in.get<std::optional<std::uint64_t>>(),
        .open_files_limit = in.get<std::optional<std::uint64_t>>(),
        .hostname = in.get<std::string>(),
        .os_name = in.get<std::string>(),
        .os_version = in.get<std::string>(),
        .kernel_version = in.get<std::string>(),
    };
}

template <class = void>
void write(Writer& out, const SnapshotOptions& value) {
    write(out, value.parts);
    write(out, value.compression);
}

template <class = void>
StreamInfo read(Reader& in, As<StreamInfo>) {
    return {
        .id = in.get<std::uint32_t>(),
        .name = in.get<std::string>(),
        .created_at = in.get<Timestamp>(),
        .topics = in.get<std::uint32_t>(),
        .messages = in.get<std::uint64_t>(),
        .size_bytes = in.get<std::uint64_t>(),
    };
}

template <class = void>
TokenInfo read(Reader& in, As<TokenInfo>) {
    return {.name = in.get<std::string>(), .expires_at = in.get<std::optional<Timestamp>>()};
}

template <class = void>
void write(Writer& out, const TokenOptions& value) {
    write(out, value.expiry);
}

template <class = void>
void write(Writer& out, const TopicOptions& value) {
    write(out, value.partitions);
    write(out, value.durability);
    write(out, value.consumer_offset_durability);
    write(out, value.segment_size);
    write(out, value.messages_required_to_save);
    write(out, value.size_of_messages_required_to_save);
    write(out, value.preallocate_segments);
    write(out, value.message_expiry);
    write(out, value.max_topic_size);
    write(out, value.compression_algorithm);
    write(out, value.replication_factor);
    write(out, value.partition_resize_policy);
    write(out, value.other);
}

template <class = void>
void write(Writer& out, const UpdateTopicOptions& value) {
    write(out, value.name);
    write(out, value.message_expiry);
    write(out, value.max_topic_size);
    write(out, value.compression_algorithm);
    write(out, value.other);
}

template <class = void>
TopicInfo read(Reader& in, As<TopicInfo>) {
    return {
        .id = in.get<std::uint32_t>(),
        .name = in.get<std::string>(),
        .created_at = in.get<Timestamp>(),
        .partitions = in.get<std::uint32_t>(),
        .messages = in.get<std::uint64_t>(),
        .size_bytes = in.get<std::uint64_t>(),
        .durability = in.get<Durability>(),
        .consumer_offset_durability = in.get<Durability>(),
        .segment_size = in.get<std::optional<std::uint64_t>>(),
        .messages_required_to_save = in.get<std::optional<std::uint32_t>>(),
        .size_of_messages_required_to_save = in.get<std::optional<std::uint64_t>>(),
        .preallocate_segments = in.get<std::optional<bool>>(),
        .message_expiry = in.get<std::optional<std::chrono::nanoseconds>>(),
        .max_topic_size = in.get<std::optional<std::uint64_t>>(),
        .compression_algorithm = in.get<Compression>(),
        .replication_factor = in.get<std::optional<std::uint32_t>>(),
        .partition_resize_policy = in.get<ResizePolicy>(),
        .other = in.get<std::map<std::string, std::string>>(),
    };
}

template <class = void>
PartitionInfo read(Reader& in, As<PartitionInfo>) {
    return {
        .id = in.get<std::uint32_t>(),
        .created_at = in.get<Timestamp>(),
        .newest_offset = in.get<std::optional<std::uint64_t>>(),
        .messages = in.get<std::uint64_t>(),
        .size_bytes = in.get<std::uint64_t>(),
        .segments = in.get<std::uint32_t>(),
    };
}

template <class = void>
UserInfo read(Reader& in, As<UserInfo>) {
    return {
        .id = in.get<std::uint32_t>(),
        .username = in.get<std::string>(),
        .created_at = in.get<Timestamp>(),
        .status = in.get<UserStatus>(),
    };
}

template <class = void>
void write(Writer& out, const UserOptions& value) {
    write(out, value.status);
    write(out, value.permissions);
}

template <class = void>
void write(Writer& out, const UpdateUserOptions& value) {
    write(out, value.username);
    write(out, value.status);
}

template <class = void>
void write(Writer& out, const ConnectOptions& value) {
    write(out, value.timeout);
    write(out, value.wait);
    write(out, value.username);
    write(out, value.password);
    write(out, value.token);
    write(out, value.tls_ca_pem);
    write(out, value.tls_ca_file);
    write(out, value.tls_domain);
    write(out, value.encryption_key);
}

template <class = void>
void write(Writer& out, const ConsumerOptions& value) {
    write(out, value.group);
    write(out, value.name);
    write(out, value.partitions);
    write(out, value.start);
    write(out, value.commit);
    write(out, value.stop_at_end);
    write(out, value.batch_size);
    write(out, value.prefetch_bytes);
    write(out, value.poll_interval);
}

template <class = void>
void write(Writer& out, const PartitionOptions& value) {
    write(out, value.partitions);
}

template <class = void>
void write(Writer& out, const Header& value) {
    write(out, value.name);
    write(out, value.value);
}

template <class = void>
Header read(Reader& in, As<Header>) {
    return {.name = in.get<HeaderValue>(), .value = in.get<HeaderValue>()};
}

template <class = void>
void write(Writer& out, const Message& value) {
    write(out, value.payload);
    write(out, value.key);
    write(out, value.headers);
    write(out, value.id);
    write(out, value.partition);
}

template <class = void>
Message read(Reader& in, As<Message>) {
    return {
        .payload = in.get<Bytes>(),
        .key = in.get<std::optional<Bytes>>(),
        .headers = in.get<Headers>(),
        .id = in.get<std::optional<MessageId>>(),
        .partition = in.get<std::optional<std::uint32_t>>(),
    };
}

template <class = void>
Undelivered read(Reader& in, As<Undelivered>) {
    return {
        .message = in.get<Message>(),
        .partition = in.get<std::optional<std::uint32_t>>(),
        .outcome = in.get<Outcome>(),
        .cause = in.get<ErrorKind>(),
    };
}

template <class = void>
ErrorData read(Reader& in, As<ErrorData>) {
    return {
        .kind = in.get<ErrorKind>(),
        .message = in.get<std::string>(),
        .code = in.get<std::optional<std::uint32_t>>(),
        .retryable = in.get<bool>(),
        .undelivered = in.get<std::vector<Undelivered>>(),
    };
}

template <class = void>
ReceivedMessage read(Reader& in, As<ReceivedMessage>) {
    return {
        .partition = in.get<std::uint32_t>(),
        .offset = in.get<std::uint64_t>(),
        .id = in.get<MessageId>(),
        .timestamp = in.get<Timestamp>(),
        .origin_timestamp = in.get<Timestamp>(),
        .key = in.get<std::optional<Bytes>>(),
        .payload = in.get<Bytes>(),
        .headers = in.get<Headers>(),
        .unparsed_headers = in.get<std::optional<Bytes>>(),
    };
}

template <class = void>
ClientEvent read(Reader& in, As<ClientEvent>) {
    return {
        .kind = in.get<ClientEventKind>(),
        .time = in.get<Timestamp>(),
        .message = in.get<std::string>(),
        .node = in.get<std::optional<std::string>>(),
        .stream = in.get<std::optional<std::string>>(),
        .topic = in.get<std::optional<std::string>>(),
        .group = in.get<std::optional<std::string>>(),
        .partitions = in.get<std::vector<std::uint32_t>>(),
    };
}

template <class = void>
Counters read(Reader& in, As<Counters>) {
    return {
        .messages_sent = in.get<std::uint64_t>(),
        .bytes_sent = in.get<std::uint64_t>(),
        .messages_failed = in.get<std::uint64_t>(),
        .messages_unknown = in.get<std::uint64_t>(),
        .messages_received = in.get<std::uint64_t>(),
        .bytes_received = in.get<std::uint64_t>(),
        .retries = in.get<std::uint64_t>(),
        .fences = in.get<std::uint64_t>(),
    };
}

template <class = void>
Latency read(Reader& in, As<Latency>) {
    return {
        .count = in.get<std::uint64_t>(),
        .sum = in.get<std::chrono::nanoseconds>(),
        .p50 = in.get<std::chrono::nanoseconds>(),
        .p99 = in.get<std::chrono::nanoseconds>(),
        .max = in.get<std::chrono::nanoseconds>(),
    };
}

template <class = void>
PartitionMetrics read(Reader& in, As<PartitionMetrics>) {
    return {
        .partition = in.get<std::uint32_t>(),
        .counters = in.get<Counters>(),
        .lag = in.get<std::optional<std::uint64_t>>(),
    };
}

template <class = void>
TopicMetrics read(Reader& in, As<TopicMetrics>) {
    return {
        .stream = in.get<std::string>(),
        .topic = in.get<std::string>(),
        .total = in.get<Counters>(),
        .buffered_bytes = in.get<std::uint64_t>(),
        .prefetched_bytes = in.get<std::uint64_t>(),
        .ack_latency = in.get<std::optional<Latency>>(),
        .partitions = in.get<std::vector<PartitionMetrics>>(),
    };
}

template <class = void>
Metrics read(Reader& in, As<Metrics>) {
    return {
        .connected = in.get<bool>(),
        .reconnects = in.get<std::uint64_t>(),
        .total = in.get<Counters>(),
        .topics = in.get<std::vector<TopicMetrics>>(),
    };
}

template <class = void>
void write(Writer& out, const ProcessorOptions& value) {
    write(out, value.group);
    write(out, value.order);
    write(out, value.concurrency);
    write(out, value.batch_size);
    write(out, value.key_header);
    write(out, value.start);
    write(out, value.stop_at_end);
    write(out, value.max_attempts);
    write(out, value.retry_delay);
    write(out, value.max_retry_delay);
    write(out, value.on_exhausted);
    write(out, value.dead_letter_topic);
    write(out, value.dead_letter_stream);
    write(out, value.state);
    write(out, value.progress);
    write(out, value.accept_unpersisted);
    write(out, value.save_interval);
    write(out, value.window);
    write(out, value.buffer_bytes);
    write(out, value.cache_bytes);
    write(out, value.unload_after);
    write(out, value.stall_after);
    write(out, value.drain_timeout);
    write(out, value.stop_timeout);
    write(out, value.poll_interval);
}

template <class = void>
void write(Writer& out, const ShutdownOptions& value) {
    write(out, value.drain);
}

template <class = void>
CloseReport read(Reader& in, As<CloseReport>) {
    return {
        .clean = in.get<bool>(),
        .abandoned = in.get<std::uint32_t>(),
        .unsaved = in.get<std::vector<std::uint32_t>>(),
    };
}

template <class = void>
PartitionProgress read(Reader& in, As<PartitionProgress>) {
    return {
        .partition = in.get<std::uint32_t>(),
        .frontier = in.get<std::uint64_t>(),
        .next_offset = in.get<std::uint64_t>(),
        .stored_offset = in.get<std::optional<std::uint64_t>>(),
        .unfinished = in.get<std::uint64_t>(),
        .buffered_bytes = in.get<std::uint64_t>(),
        .keys = in.get<std::uint64_t>(),
        .loaded_keys = in.get<std::uint64_t>(),
        .recovering = in.get<bool>(),
        .draining = in.get<bool>(),
        .paused = in.get<bool>(),
    };
}

template <class = void>
ProcessorStatus read(Reader& in, As<ProcessorStatus>) {
    return {
        .phase = in.get<ProcessorPhase>(),
        .running = in.get<std::uint32_t>(),
        .finished = in.get<std::uint64_t>(),
        .retries = in.get<std::uint64_t>(),
        .skipped = in.get<std::uint64_t>(),
        .dead_lettered = in.get<std::uint64_t>(),
        .discarded = in.get<std::uint64_t>(),
        .fences = in.get<std::uint64_t>(),
        .checkpoints = in.get<std::uint64_t>(),
        .partitions = in.get<std::vector<PartitionProgress>>(),
    };
}

template <class = void>
ProcessorEvent read(Reader& in, As<ProcessorEvent>) {
    return {
        .kind = in.get<ProcessorEventKind>(),
        .partition = in.get<std::optional<std::uint32_t>>(),
        .offset = in.get<std::optional<std::uint64_t>>(),
        .message = in.get<std::string>(),
    };
}

template <class = void>
KeyTimer read(Reader& in, As<KeyTimer>) {
    return {.name = in.get<std::string>(), .time = in.get<Timestamp>()};
}

template <class = void>
Receipt read(Reader& in, As<Receipt>) {
    return {
        .partition = in.get<std::optional<std::uint32_t>>(),
        .offset = in.get<std::optional<std::uint64_t>>(),
        .spooled = in.get<bool>(),
    };
}

template <class = void>
OffsetRange read(Reader& in, As<OffsetRange>) {
    return {
        .partition = in.get<std::uint32_t>(),
        .first_offset = in.get<std::optional<std::uint64_t>>(),
        .count = in.get<std::uint32_t>(),
    };
}

template <class = void>
BatchReceipt read(Reader& in, As<BatchReceipt>) {
    return {.ranges = in.get<std::vector<OffsetRange>>(), .spooled = in.get<bool>()};
}

template <class = void>
void write(Writer& out, const ProducerOptions& value) {
    write(out, value.require_durability);
    write(out, value.delivery_timeout);
    write(out, value.on_unknown);
    write(out, value.buffer_bytes);
    write(out, value.batch_bytes);
    write(out, value.spool_directory);
    write(out, value.spool_bytes);
    write(out, value.spool_durability);
}

template <class = void>
SpoolStatus read(Reader& in, As<SpoolStatus>) {
    return {
        .messages = in.get<std::uint64_t>(),
        .rejected = in.get<std::uint64_t>(),
        .bytes = in.get<std::uint64_t>(),
        .problem = in.get<std::optional<std::string>>(),
    };
}

template <class = void>
RejectedMessage read(Reader& in, As<RejectedMessage>) {
    return {
        .number = in.get<std::uint64_t>(),
        .message = in.get<Message>(),
        .reason = in.get<std::string>(),
        .code = in.get<std::optional<std::uint32_t>>(),
    };
}

} // namespace lurcher::detail
