//! Our requests beside the official ones.

use iggy_binary_protocol::requests::consumer_groups::*;
use iggy_binary_protocol::requests::consumer_offsets::*;
use iggy_binary_protocol::requests::messages::*;
use iggy_binary_protocol::requests::partitions::*;
use iggy_binary_protocol::requests::personal_access_tokens::*;
use iggy_binary_protocol::requests::segments::*;
use iggy_binary_protocol::requests::streams::*;
use iggy_binary_protocol::requests::system::*;
use iggy_binary_protocol::requests::topics::*;
use iggy_binary_protocol::requests::users::*;
use lurcher_wire::groups::*;
use lurcher_wire::messages::*;
use lurcher_wire::offsets::*;
use lurcher_wire::routing::*;
use lurcher_wire::session::*;
use lurcher_wire::streams::*;
use lurcher_wire::system::*;
use lurcher_wire::topics::*;
use lurcher_wire::users::*;

twins! {
    Login = LoginRegisterRequest {
        greeting: version_info, username: username, password: password, context: client_context,
    } in V0_12 { bind_secret: bind_secret };
    TokenLogin = LoginRegisterWithPatRequest { greeting: version_info, token: token, context: client_context }
        in V0_12 { bind_secret: bind_secret };
    Logout = LogoutUserRequest {};

    CreateStream = CreateStreamRequest { name: name, options: options };
    DeleteStream = DeleteStreamRequest { stream: stream_id };
    GetStream = GetStreamRequest { stream: stream_id };
    ListStreams = GetStreamsRequest {};

    CreateTopic = CreateTopicRequest { stream: stream_id, partitions: partitions_count, name: name, options: options };
    DeleteTopic = DeleteTopicRequest { topic: stream_id | topic_id };
    GetTopic = GetTopicRequest { topic: stream_id | topic_id };
    ListTopics = GetTopicsRequest { stream: stream_id };
    CreatePartitions = CreatePartitionsRequest { topic: stream_id | topic_id, count: partitions_count };
    DeletePartitions = DeletePartitionsRequest { topic: stream_id | topic_id, count: partitions_count };
    DeleteSegments = DeleteSegmentsRequest { topic: stream_id | topic_id, partition: partition_id, count: segments_count };

    CreateGroup = CreateConsumerGroupRequest { topic: stream_id | topic_id, name: name };
    DeleteGroup = DeleteConsumerGroupRequest { group: stream_id | topic_id | group_id };
    JoinGroup = JoinConsumerGroupRequest { group: stream_id | topic_id | group_id };
    LeaveGroup = LeaveConsumerGroupRequest { group: stream_id | topic_id | group_id };
    GetGroup = GetConsumerGroupRequest { group: stream_id | topic_id | group_id };
    SyncGroup = SyncConsumerGroupRequest { group: stream_id | topic_id | group_id };
    ListGroups = GetConsumerGroupsRequest { topic: stream_id | topic_id };

    Poll = PollMessagesRequest {
        cursor: consumer | stream_id | topic_id | partition_id, strategy: strategy, count: count,
        auto_commit: auto_commit,
    };
    GetOffset = GetConsumerOffsetRequest { cursor: consumer | stream_id | topic_id | partition_id };
    StoreOffset = StoreConsumerOffsetRequest {
        cursor: consumer | stream_id | topic_id | partition_id, offset: offset, ack: ack,
    };
    DeleteOffset = DeleteConsumerOffsetRequest { cursor: consumer | stream_id | topic_id | partition_id, ack: ack };

    CreateUser = CreateUserRequest {
        username: username, password: password, status: status, permissions: permissions, options: options,
    };
    DeleteUser = DeleteUserRequest { user: user_id };
    ChangePassword = ChangePasswordRequest { user: user_id, current: current_password, new: new_password };
    UpdatePermissions = UpdatePermissionsRequest { user: user_id, permissions: permissions };
    GetUser = GetUserRequest { user: user_id };
    ListUsers = GetUsersRequest {};
    CreateToken = CreatePersonalAccessTokenRequest { name: name, expiry: expiry };
    DeleteToken = DeletePersonalAccessTokenRequest { name: name };
    ListTokens = GetPersonalAccessTokensRequest {};

    Ping = PingRequest {};
    DescribeOptions = DescribeOptionsRequest { scope: scope } then |ours, theirs| {
        let all = [
            (scope::TOPIC, OPTIONS_SCOPE_TOPIC), (scope::STREAM, OPTIONS_SCOPE_STREAM), (scope::USER, OPTIONS_SCOPE_USER),
        ];
        (ours.scope, theirs.scope) = all[usize::from(ours.scope) % all.len()];
    };
    GetCluster = GetClusterMetadataRequest {};
    GetMe = GetMeRequest {};
    GetClient = GetClientRequest { id: client_id };
    ListClients = GetClientsRequest {};
    GetSnapshot = GetSnapshotRequest { compression: compression, kinds: snapshot_types };
    GetStats = GetStatsRequest {};
}

#[cfg(not(feature = "v12"))]
mod v11 {
    use super::*;

    twins! {
        UpdateStream = UpdateStreamRequest { stream: stream_id, name: name, options: options };
        PurgeStream = PurgeStreamRequest { stream: stream_id };
        UpdateTopic = UpdateTopicRequest { topic: stream_id | topic_id, name: name, options: options };
        PurgeTopic = PurgeTopicRequest { topic: stream_id | topic_id };
        UpdateUser = UpdateUserRequest { user: user_id, username: username, status: status, options: options };
        Flush = FlushUnsavedBufferRequest { topic: stream_id | topic_id, partition: partition_id, sync: fsync };
        SessionIdentity = AttachConsumerSessionRequest {
            client: client_id, session: session, watermark: metadata_watermark,
        };
        GetOffsetRoute = GetConsumerOffsetRequest { cursor: consumer | stream_id | topic_id | partition_id };
    }

    wrappers! {
        Attach.identity = AttachConsumerSessionRequest;
        GetPollRoute.poll = PollMessagesRequest;
        PollOnPrimary.poll = PollMessagesRequest;
    }
}

#[cfg(feature = "v12")]
mod v12 {
    use iggy_binary_protocol::WireName;
    use iggy_binary_protocol::requests::system::SessionIdentity as TheirIdentity;
    use iggy_binary_protocol::responses::EmptyResponse;
    use lurcher_wire::fetch::Cancel;
    use lurcher_wire::session::SessionIdentity;
    use lurcher_wire::update::{Resource, UpdateResource};
    use lurcher_wire::{Identifier, Name};

    use super::*;
    use crate::twin::{Twin, draw};

    twins! {
        SessionIdentity = TheirIdentity { client: client_id, session: session, watermark: metadata_watermark };
        Bind = BindSessionRequest { greeting: version_info, identity: identity, bind_secret: bind_secret };
        GetRoute = GetPartitionRouteRequest { topic: stream_id | topic_id, partition: partition_id };
        UpdateResource = UpdateResourceRequest { target: target, reset: reset, options: options }
            then |ours, theirs| {
                // They refuse an update that changes nothing.
                while ours.reset.is_empty() && ours.options.is_empty() {
                    (ours.options, theirs.options) = Twin::twins();
                }
            };
        // They have no type for a cancel, which has no body.
        Cancel = EmptyResponse {};
    }

    impl Twin<ResourceTarget> for Resource {
        fn twins() -> (Self, ResourceTarget) {
            let ((topic, (stream_id, topic_id)), (id, their_id)) = (TopicPath::twins(), Identifier::twins());
            match draw(0..3) {
                0 => (Self::Topic(topic), ResourceTarget::Topic { stream_id, topic_id }),
                1 => (Self::Stream(id), ResourceTarget::Stream { stream_id: their_id }),
                _ => (Self::User(id), ResourceTarget::User { user_id: their_id }),
            }
        }
    }

    impl Twin<WireResetKeys> for Vec<Name> {
        fn twins() -> (Self, WireResetKeys) {
            let keys = (0..draw(0..4)).map(|index| format!("reset {index}"));
            let (ours, theirs): (_, Vec<_>) =
                keys.map(|key| (Name::new(&key).unwrap(), WireName::new(key).unwrap())).unzip();
            (ours, WireResetKeys::try_from(theirs).unwrap())
        }
    }
}
