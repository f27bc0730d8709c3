//! The codec against frames recorded from a real server.

use bytes::Bytes;
use lurcher_wire::frame::{self, Eviction, RawHeader, RequestHeader, ServerHeader};
use lurcher_wire::*;

const P: Protocol = Protocol::V0_11;

fn frame(name: &str, side: &str) -> (RawHeader, Bytes) {
    let captures: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../../../bindings/vectors/captures/iggy-0.9.0-edge.5.json")).unwrap();
    let capture = captures.iter().find(|capture| capture["name"] == name).unwrap();
    let bytes = Bytes::from(hex::decode(capture[side].as_str().unwrap()).unwrap());
    let header = *bytes.first_chunk().unwrap();
    assert_eq!(frame::body_length(&header, frame::MAX_FRAME_SIZE), Ok(bytes.len() - 256));
    (header, bytes.slice(256..))
}

fn outcome(name: &str) -> std::result::Result<Bytes, u32> {
    let (header, body) = frame(name, "reply_hex");
    let Ok(ServerHeader::Reply(header)) = ServerHeader::decode(&header) else { panic!("{name} is not a reply") };
    header.outcome(P, body).unwrap()
}

/// Decodes both sides of an exchange, and checks that they encode to the same bytes again.
fn exchange<R: Request>(name: &str) -> (R, R::Reply) {
    let (raw, body) = frame(name, "request_hex");
    let header = RequestHeader::decode(&raw).unwrap();
    assert_eq!(header.command(), Some(R::COMMAND), "{name}");
    assert_eq!(header.encode(body.len()), raw, "{name}");
    assert!([0, frame::body_checksum(&body)].contains(&header.checksum), "{name}");
    let request = R::decode(P, body.clone()).unwrap();
    assert_eq!(request.encode(P), body, "{name}");

    let payload = outcome(name).unwrap();
    let reply = R::Reply::decode(P, payload.clone()).unwrap();
    assert_eq!(reply.encode(P), payload, "{name}");
    (request, reply)
}

#[test]
fn session_and_system_exchanges() {
    let (login, reply) = exchange::<session::Login>("login");
    assert_eq!((login.username.as_str(), login.greeting.protocol), ("iggy", P.version()));
    assert_eq!((reply.session, reply.server_version.as_str()), (1, "0.9.0-edge.5"));
    assert!(!format!("{:?}", login.password).contains("iggy"));
    exchange::<session::TokenLogin>("login_with_token");
    exchange::<session::Logout>("logout");
    exchange::<system::Ping>("ping");
    let (_, cluster) = exchange::<system::GetCluster>("cluster_metadata_three_nodes");
    assert_eq!(cluster.nodes.iter().map(|node| node.tcp_port).collect::<Vec<_>>(), [18400, 18401, 18402]);
    let (_, options) = exchange::<system::DescribeOptions>("describe_options");
    assert!(options.iter().any(|option| option.key.as_str() == "enforce_fsync"));
}

#[test]
fn stream_and_topic_exchanges() {
    assert_eq!(exchange::<streams::CreateStream>("create_stream").1.stream.name.as_str(), "orders");
    assert_eq!(exchange::<streams::ListStreams>("get_streams").1.streams[0].size, 1786);
    assert_eq!(exchange::<streams::GetStream>("get_stream").1.unwrap().topics.len(), 2);
    assert_eq!(exchange::<streams::GetStream>("get_stream_not_found").1, None);
    let (_, created) = exchange::<topics::CreateTopic>("create_topic");
    assert_eq!(created.topic.name.as_str(), "événements");
    assert_eq!(created.topic.option(options::key::SEGMENT_SIZE).unwrap().as_u64(), Some(1 << 20));
    assert_eq!(exchange::<topics::ListTopics>("get_topics").1.len(), 2);
    assert_eq!(exchange::<topics::GetTopic>("get_topic").1.unwrap().partitions[0].current_offset, 7);
    assert_eq!(exchange::<topics::CreatePartitions>("create_partitions").0.count, 1);
}

#[test]
fn group_and_offset_exchanges() {
    assert_eq!(exchange::<groups::CreateGroup>("create_group").1.group.partitions, 2);
    exchange::<groups::JoinGroup>("join_group");
    assert_eq!(exchange::<groups::SyncGroup>("sync_group_not_member").1, None);
    assert_eq!(exchange::<groups::SyncGroup>("sync_group").1.unwrap().partitions, [0]);
    assert_eq!(exchange::<groups::GetGroup>("get_group").1.unwrap().members[1].partitions, [1]);
    assert_eq!(exchange::<groups::ListGroups>("get_groups").1.groups.len(), 2);
    assert_eq!(exchange::<offsets::StoreOffset>("store_offset").0.offset, 2);
    assert_eq!(exchange::<offsets::GetOffset>("get_offset").1.unwrap().stored_offset, 2);
    assert_eq!(exchange::<messages::Poll>("poll_fenced").1.partition, messages::FENCED_PARTITION);
}

#[test]
fn user_and_client_exchanges() {
    let (request, created) = exchange::<users::CreateUser>("create_user");
    assert_eq!((created.user.username.as_str(), &created.permissions), ("alice", &request.permissions));
    assert_eq!(exchange::<users::GetUser>("get_user_with_permissions").1.unwrap().permissions, request.permissions);
    assert_eq!(exchange::<users::GetUser>("get_user_without_permissions").1.unwrap().user.status, users::INACTIVE);
    assert_eq!(exchange::<users::ListUsers>("get_users").1.users.len(), 3);
    exchange::<users::CreateToken>("create_token");
    assert_eq!(exchange::<users::ListTokens>("get_tokens").1.tokens[0].expires_at, 1_798_171_884_685_274);
    assert_eq!(exchange::<system::GetMe>("get_me").1.unwrap().groups.len(), 1);
    assert_eq!(exchange::<system::GetClient>("get_client").1.unwrap().client.address, "127.0.0.1:33770");
    assert_eq!(exchange::<system::ListClients>("get_clients").1.clients.len(), 2);
    assert_eq!(exchange::<system::GetStats>("get_stats").1.messages, 9);
    assert!(exchange::<system::GetSnapshot>("get_snapshot").1.zip.starts_with(b"PK"));
    exchange::<topics::DeleteSegments>("delete_segments");
}

#[test]
fn the_builder_makes_the_batches_that_the_server_accepted() {
    for name in ["send_with_headers", "send_batch", "send_by_key"] {
        let (send, _) = exchange::<messages::Send>(name);
        send.batch.verify().unwrap();
        let origin = send.batch.header.origin_timestamp;
        let mut builder = batch::BatchBuilder::new(origin, Vec::new());
        for message in send.batch.iter() {
            let time = origin + u64::from(message.timestamp_delta());
            builder.push(message.id(), time, message.payload(), |block| block.extend(message.headers()));
        }
        assert_eq!(builder.finish(), send.batch, "{name}");
        assert_eq!([&send.encode_head(P)[..], &send.batch.messages].concat(), send.encode(P));
    }
}

#[test]
fn a_key_picks_the_partition_that_the_server_picked() {
    let (_, receipts) = exchange::<messages::Send>("send_by_key");
    assert_eq!(messages::partition_for_key(b"key-0", 2), receipts.unwrap()[0].partition);
}

#[test]
fn a_slice_equals_the_slice_that_the_server_cut() {
    let (_, polled) = exchange::<messages::Poll>("poll_sliced_batches");
    let theirs = &polled.batches[0];
    theirs.verify().unwrap();
    let mut stored = exchange::<messages::Send>("send_batch").0.batch;
    stored.header = batch::BatchHeader { count: stored.header.count, ..theirs.header };
    assert_eq!(&stored.slice(2, 10), theirs);
    assert_eq!(theirs.iter().map(|message| message.payload()).collect::<Vec<_>>(), [b"m3", b"m4"]);
}

#[test]
fn errors_arrive_on_both_channels() {
    assert_eq!(outcome("error_unauthenticated"), Err(status::UNAUTHENTICATED));
    assert_eq!(outcome("error_in_result_section"), Err(status::STREAM_EXISTS));
    assert_eq!(outcome("error_unknown_option"), Err(status::UNSUPPORTED_OPTION));
    assert_eq!(outcome("error_follower_send"), Err(status::NOT_ACCEPTED));
    assert_eq!(outcome("error_follower_metadata_write"), Err(status::NOT_ACCEPTED));
    assert_eq!(frame("error_in_result_section", "reply_hex").1, frame::result_section(Some(status::STREAM_EXISTS)));
}

#[test]
fn a_cut_result_section_is_not_a_success() {
    let header = frame::ReplyHeader { operation: 128, ..Default::default() };
    for length in 0..12 {
        let body = Bytes::from(frame::result_section(Some(1012))).slice(..length);
        assert!(header.outcome(P, body).is_err());
    }
}

#[test]
fn an_eviction_names_its_reason_and_the_accepted_versions() {
    let Ok(ServerHeader::Eviction(eviction)) = ServerHeader::decode(&frame("eviction_protocol_version", "reply_hex").0)
    else {
        panic!("not an eviction")
    };
    assert_eq!(eviction.reason, Eviction::INCOMPATIBLE_PROTOCOL);
    assert_eq!((eviction.lowest.to_string(), eviction.highest), ("0.11.0".into(), P.version()));
    assert_eq!(ServerHeader::decode(&eviction.encode()), Ok(ServerHeader::Eviction(eviction)));
}
