//! Routes, incarnations and owners.

use lurcher_wire::groups::{DeleteGroup, LeaveGroup};
use lurcher_wire::messages::{FENCED_PARTITION, Strategy};
use lurcher_wire::offsets::{Cursor, DeleteOffset, GetOffset, Owner};
use lurcher_wire::routing::Context;
use lurcher_wire::status;
use lurcher_wire::topics::{DeleteTopic, GetTopic, PurgeTopic};

use super::*;

fn assert_all_refused(client: &mut Client, code: u32) {
    assert_eq!(client.send(0, &["a"]), Err(code));
    assert_eq!(client.poll(consumer(0), Strategy::First, 1), Err(code));
    assert_eq!(client.call(&waits::long_poll(consumer(0), 0)), Err(code));
    assert_eq!(client.call(&store(consumer(0), 0)), Err(code));
    assert_eq!(client.call(&DeleteOffset { cursor: consumer(0), ack: true }), Err(code));
    assert_eq!(client.call(&GetOffset { cursor: consumer(0) }), Err(code));
}

#[test]
fn a_route_and_the_topic_name_the_same_incarnation() {
    let rig = Rig::new();
    let mut client = rig.creator(2, &[]);
    let route = client.call(&GetRoute { topic: topic(), partition: 1 }).unwrap();
    let details = client.call(&GetTopic { topic: topic() }).unwrap().unwrap();
    assert_eq!((route.incarnation, route.partitions), (details.partitions[1].context.incarnation, 2));
    assert_eq!(client.call(&GetRoute { topic: topic(), partition: 2 }), Err(status::PARTITION_NOT_FOUND));

    client.context = Context { incarnation: route.incarnation, owner_generation: 0, metadata_op: route.metadata_op };
    assert_eq!(client.send(1, &["a"]), Ok(0));
    client.context.metadata_op += 1;
    assert_all_refused(&mut client, status::NOT_ACCEPTED);
}

#[test]
fn a_request_for_another_incarnation_is_refused() {
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    assert_all_refused(&mut rig.registered(2), status::HISTORY_UNAVAILABLE);

    rig.client(3).call(&PurgeTopic { topic: topic() }).unwrap();
    assert_all_refused(&mut client, status::HISTORY_UNAVAILABLE);

    client.aim(0).call(&DeleteTopic { topic: topic() }).unwrap();
    assert_all_refused(&mut client, status::TOPIC_NOT_FOUND);
    client.call(&create_topic(1, options(&[]))).unwrap();
    assert_all_refused(&mut client, status::HISTORY_UNAVAILABLE);
    assert_eq!(client.aim(0).send(0, &["a"]), Ok(0));
}

#[test]
fn an_owner_generation_lasts_until_its_own_partition_changes_hands() {
    let rig = Rig::new();
    let mut client = rig.creator(2, &[]);
    client.send(0, &["a"]).unwrap();
    client.join();
    client.context = client.poll(member(0), Strategy::First, 1).unwrap().context;
    assert_ne!(client.context.owner_generation, 0);
    assert_eq!(client.call(&store(consumer(0), 0)), Err(status::PARTITION_NOT_OWNED));

    let mut other = rig.registered(2);
    other.join();
    assert_eq!(other.aim(0).poll(member(0), Strategy::First, 1).unwrap().partition, FENCED_PARTITION);
    assert_eq!(client.call(&store(member(0), 0)), Ok(()));

    client.call(&LeaveGroup { group: group() }).unwrap();
    client.join();
    other.call(&LeaveGroup { group: group() }).unwrap();
    assert_eq!(client.call(&store(member(0), 0)), Err(status::PARTITION_NOT_OWNED));
    assert_eq!(client.poll(member(0), Strategy::First, 1), Err(status::PARTITION_NOT_OWNED));
    client.context.owner_generation = 0;
    assert_eq!(client.call(&store(member(0), 0)), Ok(()));
}

#[test]
fn an_external_group_stores_any_offset_apart_from_the_members_and_never_polls() {
    let rig = Rig::new();
    let external = || Cursor { owner: Owner::ExternalGroup(named("g")), ..consumer(0) };
    let mut client = rig.creator(1, PERSISTED);
    assert_eq!(client.call(&store(external(), 1)), Err(status::GROUP_NAME_NOT_FOUND));
    client.call(&CreateGroup { topic: topic(), name: name("g") }).unwrap();
    client.call(&store(external(), u64::MAX)).unwrap();
    assert_eq!(client.stored(member(0)), None);
    assert_eq!(client.poll(external(), Strategy::First, 1), Err(status::FEATURE_UNAVAILABLE));

    let rig = Rig::open(rig.close());
    let mut client = rig.registered(1);
    assert_eq!(client.aim(0).stored(external()), Some(u64::MAX));
    client.call(&DeleteGroup { group: group() }).unwrap();
    client.join();
    assert_eq!(client.stored(external()), None);
}
