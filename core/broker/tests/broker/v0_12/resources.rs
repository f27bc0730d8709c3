//! Updates, options, and the commands that only one protocol has.

use lurcher_wire::frame::{HEADER_SIZE, MAX_FRAME_SIZE, RequestHeader, body_length};
use lurcher_wire::messages::Flush;
use lurcher_wire::status;
use lurcher_wire::streams::{CreateStream, GetStream, PurgeStream, UpdateStream};
use lurcher_wire::system::{DescribeOptions, flag, scope};
use lurcher_wire::topics::{CreatePartitions, DeletePartitions, GetTopic, PurgeTopic, TopicPath};
use lurcher_wire::update::{Resource, UpdateResource};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};

use super::*;

fn update(target: Resource, set: &[(&str, &str)], reset: &[&str]) -> UpdateResource {
    UpdateResource { target, reset: reset.iter().map(|key| name(key)).collect(), options: options(set) }
}

#[test]
fn an_update_sets_resets_and_renames() {
    let rig = Rig::new();
    let mut client = rig.creator(1, &[("max_topic_size", "2 GiB")]);
    client
        .call(&update(Resource::Topic(topic()), &[("name", "u"), ("message_expiry", "1s")], &["max_topic_size"]))
        .unwrap();
    client.call(&update(Resource::Stream(named("s")), &[("name", "r")], &[])).unwrap();

    let path = TopicPath { stream: named("r"), topic: named("u") };
    let topic = client.call(&GetTopic { topic: path }).unwrap().unwrap().topic;
    assert_eq!(topic.explicit_options.iter().collect::<Vec<_>>(), [("message_expiry", &1_000_000_u64.into())]);
    assert_eq!(topic.derived_options.get("max_topic_size"), Some(&u64::MAX.into()));
    let stream = client.call(&GetStream { stream: named("r") }).unwrap().unwrap().stream;
    assert_eq!(stream.derived_options, options(&[("encryption_key_source", "none")]));
}

#[test]
fn a_refused_option_has_the_code_of_its_fault() {
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    let of_topic = |set, reset| update(Resource::Topic(topic()), set, reset);
    for (request, code) in [
        (of_topic(&[], &[]), status::INVALID_COMMAND),
        (of_topic(&[("message_expiry", "server_default")], &[]), status::INVALID_COMMAND),
        (of_topic(&[("message_expiry", "1s")], &["message_expiry"]), status::INVALID_COMMAND),
        (of_topic(&[("username", "me")], &[]), status::UNSUPPORTED_OPTION),
        (of_topic(&[("compression_algorithm", "gzip")], &[]), status::OPTION_NOT_UPDATABLE),
        (of_topic(&[], &["durability"]), status::OPTION_NOT_UPDATABLE),
        (of_topic(&[], &["name"]), status::OPTION_NOT_RESETTABLE),
        (of_topic(&[("message_expiry", "soon")], &[]), status::INVALID_OPTION_VALUE),
        (update(Resource::Stream(named("s")), &[("encryption_key_source", "none")], &[]), status::OPTION_READ_ONLY),
        (update(Resource::Stream(named("missing")), &[("name", "r")], &[]), status::STREAM_NOT_FOUND),
    ] {
        assert_eq!(client.call(&request), Err(code), "{request:?}");
    }
    let mut create = |key, value| client.call(&create_topic(1, options(&[(key, value)]))).unwrap_err();
    assert_eq!(create("name", "u"), status::INVALID_OPTION_VALUE);
    assert_eq!(create("replication_factor", "2"), status::INVALID_REPLICATION_FACTOR);
    let encrypted = CreateStream { options: options(&[("encryption_key", "key")]), ..create_stream("e") };
    assert_eq!(client.call(&encrypted), Err(status::ENCRYPTION_UNAVAILABLE));
}

#[test]
fn a_fixed_topic_keeps_its_partitions_under_both_protocols() {
    let rig = Rig::new();
    let new = rig.creator(2, &[("partition_resize_policy", "fixed"), ("replication_factor", "1")]);
    for mut client in [new, rig.client(2)] {
        assert_eq!(client.call(&CreatePartitions { topic: topic(), count: 1 }), Err(status::RESIZE_DISABLED));
        assert_eq!(client.call(&DeletePartitions { topic: topic(), count: 1 }), Err(status::RESIZE_DISABLED));
        let topic = client.call(&GetTopic { topic: topic() }).unwrap().unwrap().topic;
        assert_eq!(topic.option("partition_resize_policy").is_some(), client.protocol == V0_12);
    }
}

#[test]
fn the_catalogue_says_what_an_update_may_do() {
    let rig = Rig::new();
    let keys = rig.registered(1).call(&DescribeOptions { scope: scope::TOPIC }).unwrap();
    let flagged: Vec<_> = keys.iter().filter(|key| key.flags != 0).map(|key| (key.key.as_str(), key.flags)).collect();
    let both = flag::UPDATABLE | flag::RESETTABLE;
    assert_eq!(flagged, [("name", flag::UPDATABLE), ("message_expiry", both), ("max_topic_size", both)]);
    assert_eq!(keys.len(), 12);
}

#[test]
fn a_command_of_the_other_protocol_is_unknown() {
    let rig = Rig::new();
    let (mut new, mut old) = (rig.creator(1, &[]), rig.client(2));
    let unknown = Err(status::INVALID_COMMAND);
    assert_eq!(new.call(&PurgeTopic { topic: topic() }), unknown);
    assert_eq!(new.call(&PurgeStream { stream: named("s") }), unknown);
    assert_eq!(new.call(&Flush { topic: topic(), partition: 0, sync: true }), unknown);
    assert_eq!(new.call(&UpdateStream { stream: named("s"), name: name("r"), options: options(&[]) }), unknown);
    assert_eq!(old.call(&update(Resource::Stream(named("s")), &[("name", "r")], &[])), unknown);
    assert_eq!(old.call(&GetRoute { topic: topic(), partition: 0 }).map(drop), unknown);
    assert_eq!(old.call(&waits::long_poll(consumer(0), 0)).map(drop), unknown);
    assert_eq!(old.call(&bind(1, new.session)).map(drop), unknown);
}

#[test]
fn the_host_program_can_still_purge() {
    async fn call<R: Request>(pipe: &mut DuplexStream, session: u64, number: u64, request: &R) -> R::Reply {
        let body = request.encode(V0_12);
        pipe.write_all(&RequestHeader::new(R::COMMAND, 2, session, number).encode(body.len())).await.unwrap();
        pipe.write_all(&body).await.unwrap();
        let mut header = [0; HEADER_SIZE];
        pipe.read_exact(&mut header).await.unwrap();
        let mut body = vec![0; body_length(&header, MAX_FRAME_SIZE).unwrap()];
        pipe.read_exact(&mut body).await.unwrap();
        let Ok(ServerHeader::Reply(header)) = ServerHeader::decode(&header) else { panic!("expected a reply") };
        R::Reply::decode(V0_12, header.outcome(V0_12, body.into()).unwrap().unwrap()).unwrap()
    }
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    tokio::runtime::Builder::new_current_thread().build().unwrap().block_on(async {
        let mut pipe = rig.broker.connect();
        let login = Login { username: name("embedded"), ..register(SECRET) };
        let session = call(&mut pipe, 0, 0, &login).await.session;
        client.send(0, &["a"]).unwrap();
        call(&mut pipe, session, 1, &PurgeTopic { topic: topic() }).await;
        assert_eq!(client.aim(0).send(0, &["b"]), Ok(0));
        call(&mut pipe, session, 2, &PurgeStream { stream: named("s") }).await;
        assert!(client.aim(0).read(0).is_empty());
    });
}
