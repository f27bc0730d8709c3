// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;

/** Prints the SDK's types as the JSON of the vectors. */
final class DriverOutputs extends JsonOutputs {
    DriverOutputs(boolean plain) {
        super(plain);
    }

    JsonElement decode(String type, Decoder decoder) {
        return switch (type) {
            case "ClientInfo" -> fromClientInfo(ClientInfo.read(decoder));
            case "MembershipInfo" -> fromMembershipInfo(MembershipInfo.read(decoder));
            case "GroupInfo" -> fromGroupInfo(GroupInfo.read(decoder));
            case "MemberInfo" -> fromMemberInfo(MemberInfo.read(decoder));
            case "PartitionLag" -> fromPartitionLag(PartitionLag.read(decoder));
            case "Permissions" -> fromPermissions(Permissions.read(decoder));
            case "StreamPermissions" -> fromStreamPermissions(StreamPermissions.read(decoder));
            case "TopicPermissions" -> fromTopicPermissions(TopicPermissions.read(decoder));
            case "ServerInfo" -> fromServerInfo(ServerInfo.read(decoder));
            case "NodeInfo" -> fromNodeInfo(NodeInfo.read(decoder));
            case "ClusterInfo" -> fromClusterInfo(ClusterInfo.read(decoder));
            case "OptionInfo" -> fromOptionInfo(OptionInfo.read(decoder));
            case "Stats" -> fromStats(Stats.read(decoder));
            case "StreamInfo" -> fromStreamInfo(StreamInfo.read(decoder));
            case "TokenInfo" -> fromTokenInfo(TokenInfo.read(decoder));
            case "TopicInfo" -> fromTopicInfo(TopicInfo.read(decoder));
            case "PartitionInfo" -> fromPartitionInfo(PartitionInfo.read(decoder));
            case "UserInfo" -> fromUserInfo(UserInfo.read(decoder));
            case "Undelivered" -> fromUndelivered(Undelivered.read(decoder));
            case "Error" -> fromError(LurcherException.read(decoder));
            case "Header" -> fromHeader(Header.read(decoder));
            case "Message" -> fromMessage(Message.read(decoder));
            case "ReceivedMessage" -> fromReceivedMessage(ReceivedMessage.read(decoder));
            case "ClientEvent" -> fromClientEvent(ClientEvent.read(decoder));
            case "Metrics" -> fromMetrics(Metrics.read(decoder));
            case "TopicMetrics" -> fromTopicMetrics(TopicMetrics.read(decoder));
            case "PartitionMetrics" -> fromPartitionMetrics(PartitionMetrics.read(decoder));
            case "Counters" -> fromCounters(Counters.read(decoder));
            case "Latency" -> fromLatency(Latency.read(decoder));
            case "CloseReport" -> fromCloseReport(CloseReport.read(decoder));
            case "ProcessorStatus" -> fromProcessorStatus(ProcessorStatus.read(decoder));
            case "PartitionProgress" -> fromPartitionProgress(PartitionProgress.read(decoder));
            case "ProcessorEvent" -> fromProcessorEvent(ProcessorEvent.read(decoder));
            case "KeyTimer" -> fromKeyTimer(KeyTimer.read(decoder));
            case "Receipt" -> fromReceipt(Receipt.read(decoder));
            case "OffsetRange" -> fromOffsetRange(OffsetRange.read(decoder));
            case "BatchReceipt" -> fromBatchReceipt(BatchReceipt.read(decoder));
            case "SpoolStatus" -> fromSpoolStatus(SpoolStatus.read(decoder));
            case "RejectedMessage" -> fromRejectedMessage(RejectedMessage.read(decoder));
            case "Transport" -> fromTransport(Transport.read(decoder));
            case "NodeRole" -> fromNodeRole(NodeRole.read(decoder));
            case "NodeStatus" -> fromNodeStatus(NodeStatus.read(decoder));
            case "Compression" -> fromCompression(Compression.read(decoder));
            case "ResizePolicy" -> fromResizePolicy(ResizePolicy.read(decoder));
            case "UserStatus" -> fromUserStatus(UserStatus.read(decoder));
            case "Durability" -> fromDurability(Durability.read(decoder));
            case "ErrorKind" -> fromErrorKind(ErrorKind.read(decoder));
            case "Outcome" -> fromOutcome(Outcome.read(decoder));
            case "HeaderValue" -> fromHeaderValue(HeaderValue.read(decoder));
            case "ClientEventKind" -> fromClientEventKind(ClientEventKind.read(decoder));
            case "ProcessorPhase" -> fromProcessorPhase(ProcessorPhase.read(decoder));
            case "ProcessorEventKind" -> fromProcessorEventKind(ProcessorEventKind.read(decoder));
            default -> throw new IllegalArgumentException("no type " + type);
        };
    }

    JsonElement fromClientInfo(ClientInfo value) {
        JsonObject json = new JsonObject();
        json.add("id", u32(value.id()));
        json.add("user_id", optional(value.userId(), item0 -> u32(item0)));
        json.add("transport", fromTransport(value.transport()));
        json.add("address", string(value.address()));
        json.add("groups", u32(value.groups()));
        return json;
    }

    JsonElement fromMembershipInfo(MembershipInfo value) {
        JsonObject json = new JsonObject();
        json.add("stream_id", u32(value.streamId()));
        json.add("topic_id", u32(value.topicId()));
        json.add("group_id", u32(value.groupId()));
        return json;
    }

    JsonElement fromGroupInfo(GroupInfo value) {
        JsonObject json = new JsonObject();
        json.add("id", u32(value.id()));
        json.add("name", string(value.name()));
        json.add("partitions", u32(value.partitions()));
        json.add("members", u32(value.members()));
        return json;
    }

    JsonElement fromMemberInfo(MemberInfo value) {
        JsonObject json = new JsonObject();
        json.add("id", u32(value.id()));
        json.add("partitions", list(value.partitions(), item0 -> u32(item0)));
        return json;
    }

    JsonElement fromPartitionLag(PartitionLag value) {
        JsonObject json = new JsonObject();
        json.add("partition", u32(value.partition()));
        json.add("newest_offset", optional(value.newestOffset(), item0 -> u64(item0)));
        json.add("stored_offset", optional(value.storedOffset(), item0 -> u64(item0)));
        json.add("lag", u64(value.lag()));
        return json;
    }

    JsonElement fromPermissions(Permissions value) {
        JsonObject json = new JsonObject();
        json.add("manage_servers", bool(value.manageServers()));
        json.add("read_servers", bool(value.readServers()));
        json.add("manage_users", bool(value.manageUsers()));
        json.add("read_users", bool(value.readUsers()));
        json.add("manage_streams", bool(value.manageStreams()));
        json.add("read_streams", bool(value.readStreams()));
        json.add("manage_topics", bool(value.manageTopics()));
        json.add("read_topics", bool(value.readTopics()));
        json.add("poll_messages", bool(value.pollMessages()));
        json.add("send_messages", bool(value.sendMessages()));
        json.add("streams", list(value.streams(), item0 -> fromStreamPermissions(item0)));
        return json;
    }

    JsonElement fromStreamPermissions(StreamPermissions value) {
        JsonObject json = new JsonObject();
        json.add("stream_id", u32(value.streamId()));
        json.add("manage_stream", bool(value.manageStream()));
        json.add("read_stream", bool(value.readStream()));
        json.add("manage_topics", bool(value.manageTopics()));
        json.add("read_topics", bool(value.readTopics()));
        json.add("poll_messages", bool(value.pollMessages()));
        json.add("send_messages", bool(value.sendMessages()));
        json.add("topics", list(value.topics(), item0 -> fromTopicPermissions(item0)));
        return json;
    }

    JsonElement fromTopicPermissions(TopicPermissions value) {
        JsonObject json = new JsonObject();
        json.add("topic_id", u32(value.topicId()));
        json.add("manage_topic", bool(value.manageTopic()));
        json.add("read_topic", bool(value.readTopic()));
        json.add("poll_messages", bool(value.pollMessages()));
        json.add("send_messages", bool(value.sendMessages()));
        return json;
    }

    JsonElement fromServerInfo(ServerInfo value) {
        JsonObject json = new JsonObject();
        json.add("version", string(value.version()));
        json.add("protocol", string(value.protocol()));
        json.add("durability", bool(value.durability()));
        json.add("idempotent_producers", bool(value.idempotentProducers()));
        json.add("long_polls", bool(value.longPolls()));
        json.add("resumable_sessions", bool(value.resumableSessions()));
        json.add("purge", bool(value.purge()));
        return json;
    }

    JsonElement fromNodeInfo(NodeInfo value) {
        JsonObject json = new JsonObject();
        json.add("name", string(value.name()));
        json.add("host", string(value.host()));
        json.add("tcp_port", optional(value.tcpPort(), item0 -> u16(item0)));
        json.add("quic_port", optional(value.quicPort(), item0 -> u16(item0)));
        json.add("http_port", optional(value.httpPort(), item0 -> u16(item0)));
        json.add("websocket_port", optional(value.websocketPort(), item0 -> u16(item0)));
        json.add("role", fromNodeRole(value.role()));
        json.add("status", fromNodeStatus(value.status()));
        return json;
    }

    JsonElement fromClusterInfo(ClusterInfo value) {
        JsonObject json = new JsonObject();
        json.add("name", string(value.name()));
        json.add("nodes", list(value.nodes(), item0 -> fromNodeInfo(item0)));
        return json;
    }

    JsonElement fromOptionInfo(OptionInfo value) {
        JsonObject json = new JsonObject();
        json.add("key", string(value.key()));
        json.add("default_value", optional(value.defaultValue(), item0 -> string(item0)));
        json.add("updatable", optional(value.updatable(), item0 -> bool(item0)));
        json.add("description", string(value.description()));
        return json;
    }

    JsonElement fromStats(Stats value) {
        JsonObject json = new JsonObject();
        json.add("streams", u32(value.streams()));
        json.add("topics", u32(value.topics()));
        json.add("partitions", u32(value.partitions()));
        json.add("segments", u32(value.segments()));
        json.add("groups", u32(value.groups()));
        json.add("clients", u32(value.clients()));
        json.add("messages", u64(value.messages()));
        json.add("size_bytes", u64(value.sizeBytes()));
        json.add("server_version", string(value.serverVersion()));
        json.add("process_id", u32(value.processId()));
        json.add("started_at", time(value.startedAt()));
        json.add("uptime", duration(value.uptime()));
        json.add("cpu_usage", f32(value.cpuUsage()));
        json.add("total_cpu_usage", f32(value.totalCpuUsage()));
        json.add("threads", u32(value.threads()));
        json.add("memory_bytes", u64(value.memoryBytes()));
        json.add("total_memory_bytes", u64(value.totalMemoryBytes()));
        json.add("available_memory_bytes", u64(value.availableMemoryBytes()));
        json.add("read_bytes", u64(value.readBytes()));
        json.add("written_bytes", u64(value.writtenBytes()));
        json.add("free_disk_bytes", u64(value.freeDiskBytes()));
        json.add("total_disk_bytes", u64(value.totalDiskBytes()));
        json.add("open_files", optional(value.openFiles(), item0 -> u64(item0)));
        json.add("open_files_limit", optional(value.openFilesLimit(), item0 -> u64(item0)));
        json.add("hostname", string(value.hostname()));
        json.add("os_name", string(value.osName()));
        json.add("os_version", string(value.osVersion()));
        json.add("kernel_version", string(value.kernelVersion()));
        return json;
    }

    JsonElement fromStreamInfo(StreamInfo value) {
        JsonObject json = new JsonObject();
        json.add("id", u32(value.id()));
        json.add("name", string(value.name()));
        json.add("created_at", time(value.createdAt()));
        json.add("topics", u32(value.topics()));
        json.add("messages", u64(value.messages()));
        json.add("size_bytes", u64(value.sizeBytes()));
        return json;
    }

    JsonElement fromTokenInfo(TokenInfo value) {
        JsonObject json = new JsonObject();
        json.add("name", string(value.name()));
        json.add("expires_at", optional(value.expiresAt(), item0 -> time(item0)));
        return json;
    }

    JsonElement fromTopicInfo(TopicInfo value) {
        JsonObject json = new JsonObject();
        json.add("id", u32(value.id()));
        json.add("name", string(value.name()));
        json.add("created_at", time(value.createdAt()));
        json.add("partitions", u32(value.partitions()));
        json.add("messages", u64(value.messages()));
        json.add("size_bytes", u64(value.sizeBytes()));
        json.add("durability", fromDurability(value.durability()));
        json.add("consumer_offset_durability", fromDurability(value.consumerOffsetDurability()));
        json.add("segment_size", optional(value.segmentSize(), item0 -> u64(item0)));
        json.add("messages_required_to_save", optional(value.messagesRequiredToSave(), item0 -> u32(item0)));
        json.add(
                "size_of_messages_required_to_save",
                optional(value.sizeOfMessagesRequiredToSave(), item0 -> u64(item0)));
        json.add("preallocate_segments", optional(value.preallocateSegments(), item0 -> bool(item0)));
        json.add("message_expiry", optional(value.messageExpiry(), item0 -> duration(item0)));
        json.add("max_topic_size", optional(value.maxTopicSize(), item0 -> u64(item0)));
        json.add("compression_algorithm", fromCompression(value.compressionAlgorithm()));
        json.add("replication_factor", optional(value.replicationFactor(), item0 -> u32(item0)));
        json.add("partition_resize_policy", fromResizePolicy(value.partitionResizePolicy()));
        json.add("other", map(value.other(), item0 -> string(item0), item0 -> string(item0)));
        return json;
    }

    JsonElement fromPartitionInfo(PartitionInfo value) {
        JsonObject json = new JsonObject();
        json.add("id", u32(value.id()));
        json.add("created_at", time(value.createdAt()));
        json.add("newest_offset", optional(value.newestOffset(), item0 -> u64(item0)));
        json.add("messages", u64(value.messages()));
        json.add("size_bytes", u64(value.sizeBytes()));
        json.add("segments", u32(value.segments()));
        return json;
    }

    JsonElement fromUserInfo(UserInfo value) {
        JsonObject json = new JsonObject();
        json.add("id", u32(value.id()));
        json.add("username", string(value.username()));
        json.add("created_at", time(value.createdAt()));
        json.add("status", fromUserStatus(value.status()));
        return json;
    }

    JsonElement fromUndelivered(Undelivered value) {
        JsonObject json = new JsonObject();
        json.add("message", fromMessage(value.message()));
        json.add("partition", optional(value.partition(), item0 -> u32(item0)));
        json.add("outcome", fromOutcome(value.outcome()));
        json.add("cause", fromErrorKind(value.cause()));
        return json;
    }

    @Override
    JsonElement fromHeader(Header value) {
        JsonObject json = new JsonObject();
        json.add("name", fromHeaderValue(value.name()));
        json.add("value", fromHeaderValue(value.value()));
        return json;
    }

    JsonElement fromMessage(Message value) {
        JsonObject json = new JsonObject();
        json.add("payload", bytes(value.payload()));
        json.add("key", optional(value.key(), item0 -> bytes(item0)));
        json.add("headers", headers(value.headers()));
        json.add("id", optional(value.id(), item0 -> messageId(item0)));
        json.add("partition", optional(value.partition(), item0 -> u32(item0)));
        return json;
    }

    JsonElement fromReceivedMessage(ReceivedMessage value) {
        JsonObject json = new JsonObject();
        json.add("partition", u32(value.partition()));
        json.add("offset", u64(value.offset()));
        json.add("id", messageId(value.id()));
        json.add("timestamp", time(value.timestamp()));
        json.add("origin_timestamp", time(value.originTimestamp()));
        json.add("key", optional(value.key(), item0 -> bytes(item0)));
        json.add("payload", bytes(value.payload()));
        json.add("headers", headers(value.headers()));
        json.add("unparsed_headers", optional(value.unparsedHeaders(), item0 -> bytes(item0)));
        return json;
    }

    JsonElement fromClientEvent(ClientEvent value) {
        JsonObject json = new JsonObject();
        json.add("kind", fromClientEventKind(value.kind()));
        json.add("time", time(value.time()));
        json.add("message", string(value.message()));
        json.add("node", optional(value.node(), item0 -> string(item0)));
        json.add("stream", optional(value.stream(), item0 -> string(item0)));
        json.add("topic", optional(value.topic(), item0 -> string(item0)));
        json.add("group", optional(value.group(), item0 -> string(item0)));
        json.add("partitions", list(value.partitions(), item0 -> u32(item0)));
        return json;
    }

    JsonElement fromMetrics(Metrics value) {
        JsonObject json = new JsonObject();
        json.add("connected", bool(value.connected()));
        json.add("reconnects", u64(value.reconnects()));
        json.add("total", fromCounters(value.total()));
        json.add("topics", list(value.topics(), item0 -> fromTopicMetrics(item0)));
        return json;
    }

    JsonElement fromTopicMetrics(TopicMetrics value) {
        JsonObject json = new JsonObject();
        json.add("stream", string(value.stream()));
        json.add("topic", string(value.topic()));
        json.add("total", fromCounters(value.total()));
        json.add("buffered_bytes", u64(value.bufferedBytes()));
        json.add("prefetched_bytes", u64(value.prefetchedBytes()));
        json.add("ack_latency", optional(value.ackLatency(), item0 -> fromLatency(item0)));
        json.add("partitions", list(value.partitions(), item0 -> fromPartitionMetrics(item0)));
        return json;
    }

    JsonElement fromPartitionMetrics(PartitionMetrics value) {
        JsonObject json = new JsonObject();
        json.add("partition", u32(value.partition()));
        json.add("counters", fromCounters(value.counters()));
        json.add("lag", optional(value.lag(), item0 -> u64(item0)));
        return json;
    }

    JsonElement fromCounters(Counters value) {
        JsonObject json = new JsonObject();
        json.add("messages_sent", u64(value.messagesSent()));
        json.add("bytes_sent", u64(value.bytesSent()));
        json.add("messages_failed", u64(value.messagesFailed()));
        json.add("messages_unknown", u64(value.messagesUnknown()));
        json.add("messages_received", u64(value.messagesReceived()));
        json.add("bytes_received", u64(value.bytesReceived()));
        json.add("retries", u64(value.retries()));
        json.add("fences", u64(value.fences()));
        return json;
    }

    JsonElement fromLatency(Latency value) {
        JsonObject json = new JsonObject();
        json.add("count", u64(value.count()));
        json.add("sum", duration(value.sum()));
        json.add("p50", duration(value.p50()));
        json.add("p99", duration(value.p99()));
        json.add("max", duration(value.max()));
        return json;
    }

    JsonElement fromCloseReport(CloseReport value) {
        JsonObject json = new JsonObject();
        json.add("clean", bool(value.clean()));
        json.add("abandoned", u32(value.abandoned()));
        json.add("unsaved", list(value.unsaved(), item0 -> u32(item0)));
        return json;
    }

    JsonElement fromProcessorStatus(ProcessorStatus value) {
        JsonObject json = new JsonObject();
        json.add("phase", fromProcessorPhase(value.phase()));
        json.add("running", u32(value.running()));
        json.add("finished", u64(value.finished()));
        json.add("retries", u64(value.retries()));
        json.add("skipped", u64(value.skipped()));
        json.add("dead_lettered", u64(value.deadLettered()));
        json.add("discarded", u64(value.discarded()));
        json.add("fences", u64(value.fences()));
        json.add("checkpoints", u64(value.checkpoints()));
        json.add("partitions", list(value.partitions(), item0 -> fromPartitionProgress(item0)));
        return json;
    }

    JsonElement fromPartitionProgress(PartitionProgress value) {
        JsonObject json = new JsonObject();
        json.add("partition", u32(value.partition()));
        json.add("frontier", u64(value.frontier()));
        json.add("next_offset", u64(value.nextOffset()));
        json.add("stored_offset", optional(value.storedOffset(), item0 -> u64(item0)));
        json.add("unfinished", u64(value.unfinished()));
        json.add("buffered_bytes", u64(value.bufferedBytes()));
        json.add("keys", u64(value.keys()));
        json.add("loaded_keys", u64(value.loadedKeys()));
        json.add("recovering", bool(value.recovering()));
        json.add("draining", bool(value.draining()));
        json.add("paused", bool(value.paused()));
        return json;
    }

    JsonElement fromProcessorEvent(ProcessorEvent value) {
        JsonObject json = new JsonObject();
        json.add("kind", fromProcessorEventKind(value.kind()));
        json.add("partition", optional(value.partition(), item0 -> u32(item0)));
        json.add("offset", optional(value.offset(), item0 -> u64(item0)));
        json.add("message", string(value.message()));
        return json;
    }

    JsonElement fromKeyTimer(KeyTimer value) {
        JsonObject json = new JsonObject();
        json.add("name", string(value.name()));
        json.add("time", time(value.time()));
        return json;
    }

    JsonElement fromReceipt(Receipt value) {
        JsonObject json = new JsonObject();
        json.add("partition", optional(value.partition(), item0 -> u32(item0)));
        json.add("offset", optional(value.offset(), item0 -> u64(item0)));
        json.add("spooled", bool(value.spooled()));
        return json;
    }

    JsonElement fromOffsetRange(OffsetRange value) {
        JsonObject json = new JsonObject();
        json.add("partition", u32(value.partition()));
        json.add("first_offset", optional(value.firstOffset(), item0 -> u64(item0)));
        json.add("count", u32(value.count()));
        return json;
    }

    JsonElement fromBatchReceipt(BatchReceipt value) {
        JsonObject json = new JsonObject();
        json.add("ranges", list(value.ranges(), item0 -> fromOffsetRange(item0)));
        json.add("spooled", bool(value.spooled()));
        return json;
    }

    JsonElement fromSpoolStatus(SpoolStatus value) {
        JsonObject json = new JsonObject();
        json.add("messages", u64(value.messages()));
        json.add("rejected", u64(value.rejected()));
        json.add("bytes", u64(value.bytes()));
        json.add("problem", optional(value.problem(), item0 -> string(item0)));
        return json;
    }

    JsonElement fromRejectedMessage(RejectedMessage value) {
        JsonObject json = new JsonObject();
        json.add("number", u64(value.number()));
        json.add("message", fromMessage(value.message()));
        json.add("reason", string(value.reason()));
        json.add("code", optional(value.code(), item0 -> u32(item0)));
        return json;
    }

    JsonElement fromTransport(Transport value) {
        return string(value.name());
    }

    JsonElement fromNodeRole(NodeRole value) {
        return string(value.name());
    }

    JsonElement fromNodeStatus(NodeStatus value) {
        return string(value.name());
    }

    JsonElement fromCompression(Compression value) {
        return string(value.name());
    }

    JsonElement fromResizePolicy(ResizePolicy value) {
        return string(value.name());
    }

    JsonElement fromUserStatus(UserStatus value) {
        return string(value.name());
    }

    JsonElement fromDurability(Durability value) {
        return string(value.name());
    }

    JsonElement fromErrorKind(ErrorKind value) {
        return constant(value);
    }

    JsonElement fromOutcome(Outcome value) {
        return constant(value);
    }

    JsonElement fromHeaderValue(HeaderValue value) {
        JsonObject json = new JsonObject();
        if (value instanceof HeaderValue.Raw it) {
            json.addProperty("variant", "raw");
            json.add("value", bytes(it.value()));
        }
        if (value instanceof HeaderValue.StringValue it) {
            json.addProperty("variant", "string");
            json.add("value", string(it.value()));
        }
        if (value instanceof HeaderValue.Bool it) {
            json.addProperty("variant", "bool");
            json.add("value", bool(it.value()));
        }
        if (value instanceof HeaderValue.I8 it) {
            json.addProperty("variant", "i8");
            json.add("value", i8(it.value()));
        }
        if (value instanceof HeaderValue.I16 it) {
            json.addProperty("variant", "i16");
            json.add("value", i16(it.value()));
        }
        if (value instanceof HeaderValue.I32 it) {
            json.addProperty("variant", "i32");
            json.add("value", i32(it.value()));
        }
        if (value instanceof HeaderValue.I64 it) {
            json.addProperty("variant", "i64");
            json.add("value", i64(it.value()));
        }
        if (value instanceof HeaderValue.I128 it) {
            json.addProperty("variant", "i128");
            json.add("value", i128(it.value()));
        }
        if (value instanceof HeaderValue.U8 it) {
            json.addProperty("variant", "u8");
            json.add("value", u8(it.value()));
        }
        if (value instanceof HeaderValue.U16 it) {
            json.addProperty("variant", "u16");
            json.add("value", u16(it.value()));
        }
        if (value instanceof HeaderValue.U32 it) {
            json.addProperty("variant", "u32");
            json.add("value", u32(it.value()));
        }
        if (value instanceof HeaderValue.U64 it) {
            json.addProperty("variant", "u64");
            json.add("value", bigU64(it.value()));
        }
        if (value instanceof HeaderValue.U128 it) {
            json.addProperty("variant", "u128");
            json.add("value", u128(it.value()));
        }
        if (value instanceof HeaderValue.F32 it) {
            json.addProperty("variant", "f32");
            json.add("value", f32(it.value()));
        }
        if (value instanceof HeaderValue.F64 it) {
            json.addProperty("variant", "f64");
            json.add("value", f64(it.value()));
        }
        if (value instanceof HeaderValue.Other it) {
            json.addProperty("variant", "other");
            json.add("kind", u8(it.kind()));
            json.add("bytes", bytes(it.bytes()));
        }
        return json;
    }

    JsonElement fromClientEventKind(ClientEventKind value) {
        return string(value.name());
    }

    JsonElement fromProcessorPhase(ProcessorPhase value) {
        return constant(value);
    }

    JsonElement fromProcessorEventKind(ProcessorEventKind value) {
        return constant(value);
    }

    JsonElement fromError(LurcherException value) {
        String type = value.getClass().getSimpleName();
        JsonObject json = new JsonObject();
        json.addProperty(
                "kind",
                switch (type) {
                    case "NotFoundException" -> "not_found";
                    case "AlreadyExistsException" -> "already_exists";
                    case "ConflictException" -> "conflict";
                    case "InvalidArgumentException" -> "invalid_argument";
                    case "UnauthenticatedException" -> "unauthenticated";
                    case "PermissionDeniedException" -> "permission_denied";
                    case "UnsupportedException" -> "unsupported";
                    case "LurcherTimeoutException" -> "timeout";
                    case "UnavailableException" -> "unavailable";
                    case "OutcomeUnknownException" -> "outcome_unknown";
                    case "DeliveryFailedException" -> "delivery_failed";
                    case "BufferFullException" -> "buffer_full";
                    case "FencedException" -> "fenced";
                    case "ClosedException" -> "closed";
                    case "LurcherProtocolException" -> "protocol";
                    case "StorageException" -> "storage";
                    case "InternalException" -> "internal";
                    case "HandlerFailedException" -> "handler_failed";
                    default -> throw new IllegalArgumentException("no exception " + type);
                });
        json.addProperty("message", value.getMessage());
        json.add("code", optional(value.code(), item0 -> u32(item0)));
        json.add("retryable", bool(value.retryable()));
        json.add("undelivered", list(value.undelivered(), item0 -> fromUndelivered(item0)));
        return json;
    }
}
