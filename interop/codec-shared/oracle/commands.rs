//! Every command: its number, its request and its reply.

use std::fmt::Debug;

use iggy_binary_protocol::codes::*;
use iggy_binary_protocol::requests::{
    consumer_groups::*, consumer_offsets::*, messages::*, partitions::*, personal_access_tokens::*, segments::*,
    streams::*, system::*, topics::*, users::*,
};
use iggy_binary_protocol::responses::messages::*;
use iggy_binary_protocol::responses::{
    clients::*, consumer_groups::*, consumer_offsets::*, personal_access_tokens::*, streams::*, system::*, topics::*,
    users::*,
};
use iggy_binary_protocol::{COMMAND_TABLE, Operation, WireDecode, WireEncode, lookup_command};
use lurcher_wire::{Command, Plane, Request};
use lurcher_wire::{groups, messages, offsets, routing, session, streams, system, topics, users};

use crate::PROTOCOL;
use crate::batches::{PollReply, SendBody};
use crate::replies::OrEmpty;
use crate::twin::{Twin, round_trip, truncations};

/// Above every code of either protocol.
const CODES: std::ops::Range<u32> = 0..2000;

/// The logins that every server answers with an eviction.
const RETIRED: [u32; 2] = [LOGIN_USER_CODE, LOGIN_WITH_PERSONAL_ACCESS_TOKEN_CODE];

fn check<R, TheirRequest, TheirReply>(code: u32)
where
    R: Request + Twin<TheirRequest> + PartialEq + Debug,
    R::Reply: Twin<TheirReply> + PartialEq + Debug,
    TheirRequest: WireEncode + WireDecode + Debug,
    TheirReply: WireEncode + WireDecode + Debug,
{
    assert_eq!(Command::with_code(code), Some(R::COMMAND));
    round_trip::<R, TheirRequest>();
    round_trip::<R::Reply, TheirReply>();
    truncations::<R, TheirRequest>();
}

macro_rules! cases {
    ($list:ident: $($module:ident::$ours:ident = $code:ident, $request:ty => $reply:ty;)*) => {
        const $list: &[Command] = &[$(<$module::$ours as Request>::COMMAND),*];
        $(
            #[test]
            #[allow(non_snake_case)]
            fn $ours() {
                check::<$module::$ours, $request, $reply>($code);
            }
        )*
    };
}

cases! { IN_BOTH:
    session::Login = LOGIN_REGISTER_CODE, LoginRegisterRequest => LoginRegisterResponse;
    session::TokenLogin = LOGIN_REGISTER_WITH_PAT_CODE, LoginRegisterWithPatRequest => LoginRegisterResponse;
    session::Logout = LOGOUT_USER_CODE, LogoutUserRequest => LogoutUserResponse;

    // Their SDK reads the replies to the three creates as it reads those to the gets, whatever the codec calls them.
    streams::CreateStream = CREATE_STREAM_CODE, CreateStreamRequest => GetStreamResponse;
    groups::CreateGroup = CREATE_CONSUMER_GROUP_CODE, CreateConsumerGroupRequest => ConsumerGroupDetailsResponse;
    users::CreateUser = CREATE_USER_CODE, CreateUserRequest => UserDetailsResponse;

    streams::DeleteStream = DELETE_STREAM_CODE, DeleteStreamRequest => DeleteStreamResponse;
    streams::GetStream = GET_STREAM_CODE, GetStreamRequest => OrEmpty<GetStreamResponse>;
    streams::ListStreams = GET_STREAMS_CODE, GetStreamsRequest => GetStreamsResponse;

    topics::CreateTopic = CREATE_TOPIC_CODE, CreateTopicRequest => CreateTopicResponse;
    topics::DeleteTopic = DELETE_TOPIC_CODE, DeleteTopicRequest => DeleteTopicResponse;
    topics::GetTopic = GET_TOPIC_CODE, GetTopicRequest => OrEmpty<GetTopicResponse>;
    topics::ListTopics = GET_TOPICS_CODE, GetTopicsRequest => GetTopicsResponse;
    topics::CreatePartitions = CREATE_PARTITIONS_CODE, CreatePartitionsRequest => EmptyResponse;
    topics::DeletePartitions = DELETE_PARTITIONS_CODE, DeletePartitionsRequest => EmptyResponse;
    topics::DeleteSegments = DELETE_SEGMENTS_CODE, DeleteSegmentsRequest => EmptyResponse;

    groups::DeleteGroup = DELETE_CONSUMER_GROUP_CODE, DeleteConsumerGroupRequest => DeleteConsumerGroupResponse;
    groups::JoinGroup = JOIN_CONSUMER_GROUP_CODE, JoinConsumerGroupRequest => JoinConsumerGroupResponse;
    groups::LeaveGroup = LEAVE_CONSUMER_GROUP_CODE, LeaveConsumerGroupRequest => LeaveConsumerGroupResponse;
    groups::GetGroup = GET_CONSUMER_GROUP_CODE, GetConsumerGroupRequest => OrEmpty<ConsumerGroupDetailsResponse>;
    groups::ListGroups = GET_CONSUMER_GROUPS_CODE, GetConsumerGroupsRequest => GetConsumerGroupsResponse;
    groups::SyncGroup = SYNC_CONSUMER_GROUP_CODE, SyncConsumerGroupRequest => OrEmpty<SyncConsumerGroupResponse>;

    messages::Send = SEND_MESSAGES_CODE, SendBody => OrEmpty<SendMessagesResponse>;
    messages::Poll = POLL_MESSAGES_CODE, PollMessagesRequest => PollReply;
    offsets::GetOffset = GET_CONSUMER_OFFSET_CODE, GetConsumerOffsetRequest => OrEmpty<ConsumerOffsetResponse>;
    offsets::StoreOffset = STORE_CONSUMER_OFFSET_CODE, StoreConsumerOffsetRequest => StoreConsumerOffsetResponse;
    offsets::DeleteOffset = DELETE_CONSUMER_OFFSET_CODE, DeleteConsumerOffsetRequest => DeleteConsumerOffsetResponse;

    users::DeleteUser = DELETE_USER_CODE, DeleteUserRequest => DeleteUserResponse;
    users::ChangePassword = CHANGE_PASSWORD_CODE, ChangePasswordRequest => ChangePasswordResponse;
    users::UpdatePermissions = UPDATE_PERMISSIONS_CODE, UpdatePermissionsRequest => UpdatePermissionsResponse;
    users::GetUser = GET_USER_CODE, GetUserRequest => OrEmpty<UserDetailsResponse>;
    users::ListUsers = GET_USERS_CODE, GetUsersRequest => GetUsersResponse;
    users::CreateToken = CREATE_PERSONAL_ACCESS_TOKEN_CODE, CreatePersonalAccessTokenRequest
        => RawPersonalAccessTokenResponse;
    users::DeleteToken = DELETE_PERSONAL_ACCESS_TOKEN_CODE, DeletePersonalAccessTokenRequest
        => DeletePersonalAccessTokenResponse;
    users::ListTokens = GET_PERSONAL_ACCESS_TOKENS_CODE, GetPersonalAccessTokensRequest
        => GetPersonalAccessTokensResponse;

    system::Ping = PING_CODE, PingRequest => PingResponse;
    system::DescribeOptions = DESCRIBE_OPTIONS_CODE, DescribeOptionsRequest => DescribeOptionsResponse;
    system::GetCluster = GET_CLUSTER_METADATA_CODE, GetClusterMetadataRequest => ClusterMetadataResponse;
    system::GetMe = GET_ME_CODE, GetMeRequest => OrEmpty<GetMeResponse>;
    system::GetClient = GET_CLIENT_CODE, GetClientRequest => OrEmpty<ClientDetailsResponse>;
    system::ListClients = GET_CLIENTS_CODE, GetClientsRequest => GetClientsResponse;
    system::GetSnapshot = GET_SNAPSHOT_FILE_CODE, GetSnapshotRequest => GetSnapshotResponse;
    system::GetStats = GET_STATS_CODE, GetStatsRequest => StatsResponse;
}

#[cfg(not(feature = "v12"))]
cases! { IN_THIS_ONE:
    streams::UpdateStream = UPDATE_STREAM_CODE, UpdateStreamRequest => UpdateStreamResponse;
    streams::PurgeStream = PURGE_STREAM_CODE, PurgeStreamRequest => PurgeStreamResponse;
    topics::UpdateTopic = UPDATE_TOPIC_CODE, UpdateTopicRequest => UpdateTopicResponse;
    topics::PurgeTopic = PURGE_TOPIC_CODE, PurgeTopicRequest => PurgeTopicResponse;
    users::UpdateUser = UPDATE_USER_CODE, UpdateUserRequest => UpdateUserResponse;
    messages::Flush = FLUSH_UNSAVED_BUFFER_CODE, FlushUnsavedBufferRequest => EmptyResponse;
    session::Attach = ATTACH_CONSUMER_SESSION_CODE, AttachConsumerSessionRequest => EmptyResponse;
    routing::GetPollRoute = GET_POLL_ROUTING_CODE, PollMessagesRequest => PollRoutingResponse;
    routing::GetOffsetRoute = GET_CONSUMER_OFFSET_ROUTING_CODE, GetConsumerOffsetRequest => PollRoutingResponse;
    routing::PollOnPrimary = POLL_MESSAGES_ON_PRIMARY_CODE, PollMessagesRequest => PollReply;
}

#[cfg(feature = "v12")]
use lurcher_wire::{fetch, update};

#[cfg(feature = "v12")]
cases! { IN_THIS_ONE:
    update::UpdateResource = UPDATE_RESOURCE_CODE, UpdateResourceRequest => UpdateResourceResponse;
    session::Bind = BIND_SESSION_CODE, BindSessionRequest => LoginRegisterResponse;
    routing::GetRoute = GET_PARTITION_ROUTE_CODE, GetPartitionRouteRequest => PartitionRouteResponse;
    fetch::LongPoll = POLL_MESSAGES_DEFERRED_CODE, DeferredPollMessagesRequest => PollReply;
    fetch::Fetch = FETCH_MESSAGES_CODE, FetchMessagesRequest => crate::fetch::FetchReply;
    fetch::Cancel = CANCEL_DEFERRED_REQUEST_CODE, EmptyResponse => EmptyResponse;
}

#[test]
fn every_command_has_a_case() {
    let writes = (0..=u8::MAX).filter_map(|operation| Command::at(operation, 0));
    let reads = CODES.filter_map(|code| Command::at(Operation::NonReplicated as u8, code));
    for command in writes.chain(reads) {
        // The change feed has no types of ours: it passes through as a raw request.
        let is_raw = command == Command::GetMetadataChanges && cfg!(feature = "v12");
        let has_case = IN_BOTH.contains(&command) || IN_THIS_ONE.contains(&command);
        assert_eq!(has_case || is_raw, command.exists_in(PROTOCOL), "{command:?}");
    }
}

#[test]
fn we_know_the_codes_that_they_know() {
    assert!(COMMAND_TABLE.iter().all(|command| CODES.contains(&command.code)));
    for code in CODES.filter(|code| !RETIRED.contains(code)) {
        let ours = Command::with_code(code).filter(|command| command.exists_in(PROTOCOL));
        assert_eq!(ours.is_some(), lookup_command(code).is_some(), "code {code}");
    }
}

#[test]
fn a_header_names_each_command_as_they_do() {
    for theirs in COMMAND_TABLE.iter().filter(|command| !RETIRED.contains(&command.code)) {
        let (operation, code, plane) = match (theirs.code, theirs.operation) {
            (LOGIN_REGISTER_CODE | LOGIN_REGISTER_WITH_PAT_CODE, _) => (Operation::Register, 0, Plane::Session),
            (LOGOUT_USER_CODE, _) => (Operation::Logout, 0, Plane::Session),
            (_, Some(operation)) if operation.is_partition() => (operation, 0, Plane::Partition),
            (_, Some(operation)) => (operation, 0, Plane::Metadata),
            (code, None) => (Operation::NonReplicated, code, Plane::Read),
        };
        let ours = Command::with_code(theirs.code).unwrap();
        assert_eq!((ours.address(), ours.plane()), ((operation as u8, code), plane), "{}", theirs.name);
        assert_eq!(Command::at(operation as u8, code), Some(ours));
    }
}
