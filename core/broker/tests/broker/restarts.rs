//! What is there after a close or a kill.

use lurcher_simdisk::{Op, SimDisk};
use lurcher_wire::groups::{CreateGroup, DeleteGroup, JoinGroup};
use lurcher_wire::messages::Strategy;
use lurcher_wire::offsets::DeleteOffset;
use lurcher_wire::streams::{DeleteStream, ListStreams, PurgeStream};
use lurcher_wire::topics::{CreatePartitions, DeletePartitions, DeleteTopic, GetTopic, PurgeTopic, UpdateTopic};
use lurcher_wire::{Request, status};

use crate::client::*;
use crate::rig::{Rig, eventually};

const STOPS: [fn(Rig) -> SimDisk; 2] = [Rig::close, Rig::kill];
const SEGMENT: &str = "00000000000000000000.log";

#[test]
fn everything_acknowledged_is_there_after_a_close_or_a_kill() {
    for (stop, settings) in STOPS.into_iter().flat_map(|stop| [(stop, PERSISTED), (stop, &[])]) {
        let rig = Rig::new();
        let mut client = rig.client(1);
        client.create(2, settings);
        client.call(&CreateGroup { topic: topic(), name: name("g") }).unwrap();
        client.call(&JoinGroup { group: group() }).unwrap();
        client.send(1, &["a", "b"]).unwrap();
        client.call(&store(member(1), 1)).unwrap();
        client.call(&store(consumer(1), 0)).unwrap();
        client.call(&DeleteOffset { cursor: consumer(1), ack: true }).unwrap();
        let before = client.call(&GetTopic { topic: topic() }).unwrap().unwrap().topic;

        let rig = Rig::open(stop(rig));
        let mut client = rig.client(1);
        let after = client.call(&GetTopic { topic: topic() }).unwrap().unwrap().topic;
        assert_eq!(lurcher_wire::topics::Topic { size: before.size, ..after }, before);
        assert_eq!(client.read(1), ["a", "b"]);
        assert_eq!((client.stored(member(1)), client.stored(consumer(1))), (Some(1), None));
    }
}

#[test]
fn offsets_carry_on_without_a_gap_after_a_close() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    client.send(0, &["a", "b"]).unwrap();
    let rig = Rig::open(rig.close());
    client.expect_close();
    assert_eq!(rig.client(1).send(0, &["c"]), Ok(2));
}

#[test]
fn a_stored_offset_stays_valid_when_its_message_is_lost() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    client.send(0, &["a", "b"]).unwrap();
    let segment = rig.path("partition-0").join(SEGMENT);
    let kept = rig.disk.files()[&segment].len();
    client.send(0, &["lost"]).unwrap();
    client.call(&store(consumer(0), 2)).unwrap();

    let disk = rig.kill();
    disk.damage(segment, |bytes| bytes.truncate(kept));
    let rig = Rig::open(disk);
    let mut client = rig.client(1);
    let polled = client.poll(consumer(0), Strategy::Next, 10).unwrap();
    assert_eq!((polled.count, polled.current_offset), (0, 1));
    assert_eq!(client.call(&store(consumer(0), 2)), Ok(()));

    let offset = client.send(0, &["c"]).unwrap();
    assert!(offset > 2);
    let polled = client.poll(consumer(0), Strategy::Next, 10).unwrap();
    assert_eq!((payloads(&polled), polled.current_offset), (vec!["c".to_owned()], offset));
    assert_eq!(payloads(&client.poll(consumer(0), Strategy::Last, 2).unwrap()), ["b", "c"]);
    assert_eq!(client.call(&store(consumer(0), offset + 1)), Err(status::INVALID_OFFSET));
}

/// The broker is killed while the old directory is still whole. `recreate` makes the partition exist again.
fn never_comes_back(removal: impl Request, recreate: impl Fn(&mut Client)) {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, PERSISTED);
    client.send(0, &["old", "old"]).unwrap();
    client.call(&store(consumer(0), 1)).unwrap();
    rig.disk.fail((Op::RemoveDir, "partition-0"));
    client.call(&removal).unwrap();
    assert!(rig.has(rig.path("partition-0").join(SEGMENT)));

    let rig = Rig::open(rig.kill());
    assert!(!rig.has("partition-0"));
    let mut client = rig.client(1);
    recreate(&mut client);
    assert_eq!(client.send(0, &["new"]), Ok(0));
    assert_eq!(client.read(0), ["new"]);
    assert_eq!(client.stored(consumer(0)), None);
}

#[test]
fn purged_messages_and_offsets_never_come_back() {
    never_comes_back(PurgeTopic { topic: topic() }, |_| {});
    never_comes_back(PurgeStream { stream: named("s") }, |_| {});
}

#[test]
fn deleted_messages_and_offsets_never_come_back() {
    never_comes_back(DeleteStream { stream: named("s") }, |client| client.create(1, &[]));
    never_comes_back(DeleteTopic { topic: topic() }, |client| _ = client.call(&create_topic(1, options(&[]))).unwrap());
    never_comes_back(DeletePartitions { topic: topic(), count: 1 }, |client| {
        client.call(&CreatePartitions { topic: topic(), count: 1 }).unwrap();
    });
}

#[test]
fn a_recreated_group_starts_afresh() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    client.send(0, &["a"]).unwrap();
    let create = CreateGroup { topic: topic(), name: name("g") };
    client.call(&create).unwrap();
    client.call(&JoinGroup { group: group() }).unwrap();
    client.call(&store(member(0), 0)).unwrap();
    client.call(&DeleteGroup { group: group() }).unwrap();

    let rig = Rig::open(rig.kill());
    let mut client = rig.client(1);
    assert_eq!(client.call(&create).unwrap().group.id, 1);
    assert_eq!(client.stored(member(0)), None);
}

#[test]
fn checkpoints_replace_old_records_and_lose_nothing() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(200, &[]);
    client.call(&CreateGroup { topic: topic(), name: name("g") }).unwrap();
    client.call(&JoinGroup { group: group() }).unwrap();
    client.send(0, &["a", "b"]).unwrap();
    client.call(&store(member(0), 1)).unwrap();

    eventually("the catalog has a checkpoint", || {
        let update = UpdateTopic { topic: topic(), name: name("t"), options: options(&[("message_expiry", "1s")]) };
        (0..100).for_each(|_| client.call(&update).unwrap());
        !rig.has(rig.path("catalog").join(SEGMENT))
    });
    eventually("the offsets have a checkpoint", || {
        (0..100).for_each(|_| _ = client.write(&store(consumer(0), 0)));
        (0..100).for_each(|_| assert!(client.reply().1.is_ok()));
        !rig.has(rig.path("offsets").join(SEGMENT))
    });
    client.call(&create_stream("later")).unwrap();

    let rig = Rig::open(rig.close());
    let mut client = rig.client(1);
    assert_eq!(client.call(&ListStreams {}).unwrap().streams.len(), 2);
    assert_eq!(client.call(&GetTopic { topic: topic() }).unwrap().unwrap().topic.message_expiry, 1_000_000);
    assert_eq!((client.stored(member(0)), client.stored(consumer(0))), (Some(1), Some(0)));
    assert_eq!(client.read(0), ["a", "b"]);
}
