//! Our replies beside the official ones.

use bytes::BytesMut;
use iggy_binary_protocol::responses::clients::*;
use iggy_binary_protocol::responses::consumer_groups::*;
use iggy_binary_protocol::responses::consumer_offsets::*;
use iggy_binary_protocol::responses::messages::*;
use iggy_binary_protocol::responses::personal_access_tokens::*;
use iggy_binary_protocol::responses::streams::*;
use iggy_binary_protocol::responses::system::get_stats::CacheMetricEntry;
use iggy_binary_protocol::responses::system::{OptionDescriptor as TheirDescriptor, *};
use iggy_binary_protocol::responses::topics::*;
use iggy_binary_protocol::responses::users::*;
use iggy_binary_protocol::{WireDecode, WireEncode, WireError};
use lurcher_wire::groups::*;
use lurcher_wire::messages::SendReceipt;
use lurcher_wire::offsets::StoredOffset;
use lurcher_wire::routing::*;
use lurcher_wire::session::{LoggedIn, Secret};
use lurcher_wire::streams::*;
use lurcher_wire::system::{OptionDescriptor, *};
use lurcher_wire::topics::*;
use lurcher_wire::users::*;

use crate::twin::Twin;

twins! {
    LoggedIn = LoginRegisterResponse {
        user: user_id, session: session, protocol: server_protocol_version, server_version: server_version,
    };

    Stream = StreamResponse {
        id: id, created_at: created_at, topics: topics_count, size: size_bytes, messages: messages_count, name: name,
        options: options,
    } in V0_12 { derived_options: derived_options };
    StreamDetails = GetStreamResponse { stream: stream, topics: topics } then |ours, theirs| {
        [ours.stream.topics, theirs.stream.topics_count] = [ours.topics.len() as u32; 2];
    };
    StreamList = GetStreamsResponse { streams: streams };

    Topic = TopicHeader {
        id: id, created_at: created_at, partitions: partitions_count, size: size_bytes, messages: messages_count,
        name: name, explicit_options: options, derived_options: derived_options,
    } in V0_11 { message_expiry: message_expiry, compression: compression_algorithm, max_size: max_topic_size };
    Partition = PartitionResponse {
        id: id, created_at: created_at, segments: segments_count, current_offset: current_offset, size: size_bytes,
        messages: messages_count,
    } in V0_12 { context: context, members: members, in_sync: in_sync_members };
    TopicDetails = GetTopicResponse { topic: topic, partitions: partitions } then |ours, theirs| {
        [ours.topic.partitions, theirs.topic.partitions_count] = [ours.partitions.len() as u32; 2];
    };

    Group = ConsumerGroupResponse { id: id, partitions: partitions_count, members: members_count, name: name };
    GroupDetails = ConsumerGroupDetailsResponse { group: group, members: members } then |ours, theirs| {
        [ours.group.members, theirs.group.members_count] = [ours.members.len() as u32; 2];
    };
    GroupList = GetConsumerGroupsResponse { groups: groups };
    Assignment = SyncConsumerGroupResponse { generation: generation, partitions: partitions };

    SendReceipt = SendMessagesConfirmationResponse {
        stream: stream_id, topic: topic_id, partition: partition_id, base_offset: base_offset,
    };
    StoredOffset = ConsumerOffsetResponse {
        partition: partition_id, current_offset: current_offset, stored_offset: stored_offset,
    };

    User = UserResponse { id: id, created_at: created_at, status: status, username: username, options: options }
        in V0_12 { derived_options: derived_options };
    UserDetails = UserDetailsResponse { user: user, permissions: permissions };
    UserList = GetUsersResponse { users: users };
    Token = PersonalAccessTokenResponse { name: name, expires_at: expiry_at };
    TokenList = GetPersonalAccessTokensResponse { tokens: tokens };

    OptionDescriptor = TheirDescriptor { key: key, kind: kind, default: default_value, description: description }
        in V0_12 { flags: flags };
    Cluster = ClusterMetadataResponse { name: name, nodes: nodes };
    Node = ClusterNodeResponse {
        name: name, host: ip, tcp_port: tcp_port, quic_port: quic_port, http_port: http_port,
        websocket_port: websocket_port, role: role, status: status,
    } in V0_12 { replica: replica_id };
    Client = ClientResponse {
        id: client_id, user: user_id, transport: transport, address: address, groups: consumer_groups_count,
    };
    Membership = ConsumerGroupInfoResponse { stream: stream_id, topic: topic_id, group: group_id };
    ClientDetails = ClientDetailsResponse { client: client, groups: consumer_groups } then |ours, theirs| {
        [ours.client.groups, theirs.client.consumer_groups_count] = [ours.groups.len() as u32; 2];
    };
    ClientList = GetClientsResponse { clients: clients };
    Snapshot = GetSnapshotResponse { zip: data };
    Stats = StatsResponse {
        process_id: process_id, cpu_usage: cpu_usage, total_cpu_usage: total_cpu_usage, memory_usage: memory_usage,
        total_memory: total_memory, available_memory: available_memory, run_time: run_time, start_time: start_time,
        read_bytes: read_bytes, written_bytes: written_bytes, messages_size: messages_size_bytes,
        streams: streams_count, topics: topics_count, partitions: partitions_count, segments: segments_count,
        messages: messages_count, clients: clients_count, groups: consumer_groups_count, hostname: hostname,
        os_name: os_name, os_version: os_version, kernel_version: kernel_version, server_version: iggy_server_version,
        server_semver: iggy_server_semver, caches: cache_metrics, threads: threads_count,
        free_disk_space: free_disk_space, total_disk_space: total_disk_space,
    } in V0_12 { open_files: open_files_count | open_files_limit };
    CacheStats = CacheMetricEntry {
        stream: stream_id, topic: topic_id, partition: partition_id, hits: hits, misses: misses, hit_ratio: hit_ratio,
    };
}

#[cfg(not(feature = "v12"))]
twins! {
    SideRoute = PollRoutingResponse { identity: consumer_session, primary: primary };
}

#[cfg(feature = "v12")]
twins! {
    Route = PartitionRouteResponse {
        incarnation: incarnation, metadata_op: metadata_op, view: view, partitions: partitions_count,
        primary: primary_replica,
    };
}

/// Pairs one of our types with their struct that has it as its only field.
macro_rules! wrapped {
    ($($ours:ty = $theirs:ident.$field:ident;)*) => {$(
        impl Twin<$theirs> for $ours {
            fn twins() -> (Self, $theirs) {
                let (ours, $field) = Twin::twins();
                (ours, $theirs { $field })
            }
        }
    )*};
}

wrapped! {
    Vec<Topic> = GetTopicsResponse.topics;
    Vec<OptionDescriptor> = DescribeOptionsResponse.entries;
    Vec<SendReceipt> = SendMessagesResponse.confirmations;
    Secret = RawPersonalAccessTokenResponse.token;
}

impl Twin<ConsumerGroupMemberResponse> for Member {
    fn twins() -> (Self, ConsumerGroupMemberResponse) {
        let (id, partitions): (_, Vec<u32>) = (crate::twin::any_of(), crate::twin::any_of());
        let partitions_count = partitions.len() as u32;
        (Self { id, partitions: partitions.clone() }, ConsumerGroupMemberResponse { id, partitions_count, partitions })
    }
}

/// A reply that may be empty, which the official SDK looks for before it calls the codec.
#[derive(Debug)]
pub struct OrEmpty<T>(Option<T>);

impl<O: Twin<T>, T> Twin<OrEmpty<T>> for Option<O> {
    fn twins() -> (Self, OrEmpty<T>) {
        let (ours, theirs) = Twin::twins();
        (ours, OrEmpty(theirs))
    }
}

impl<T: WireEncode> WireEncode for OrEmpty<T> {
    fn encode(&self, out: &mut BytesMut) {
        self.0.iter().for_each(|reply| reply.encode(out));
    }

    fn encoded_size(&self) -> usize {
        self.0.as_ref().map_or(0, T::encoded_size)
    }
}

impl<T: WireDecode> WireDecode for OrEmpty<T> {
    fn decode(bytes: &[u8]) -> Result<(Self, usize), WireError> {
        if bytes.is_empty() {
            return Ok((Self(None), 0));
        }
        T::decode(bytes).map(|(reply, length)| (Self(Some(reply)), length))
    }
}
