//! Deleting segments while offsets move, unlinks fail and the power goes.

use lurcher_simdisk::{Loss, Op};
use lurcher_wire::groups::{CreateGroup, DeleteGroup, JoinGroup};
use lurcher_wire::messages::{Poll, Strategy};
use lurcher_wire::offsets::{Cursor, Owner};
use lurcher_wire::topics::{DeleteSegments, GetTopic, Partition, PurgeTopic};

use crate::client::*;
use crate::rig::{Rig, eventually};

const FIRST: &str = "partition-0";
pub const SMALL_SEGMENTS: (&str, &str) = ("segment_size", "1 MiB");

pub fn delete_segments(count: u32) -> DeleteSegments {
    DeleteSegments { topic: topic(), partition: 0, count }
}

impl Client {
    /// Adds sealed segments of one message each.
    pub fn fill_segments(&mut self, count: usize) {
        (0..count).for_each(|_| _ = self.send(0, &[&"x".repeat(1 << 20)]).unwrap());
    }

    pub fn first_partition(&mut self) -> Partition {
        self.call(&GetTopic { topic: topic() }).unwrap().unwrap().partitions.remove(0)
    }
}

fn with_segments(count: usize, settings: &[(&str, &str)]) -> (Rig, Client) {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[settings, &[SMALL_SEGMENTS]].concat());
    client.fill_segments(count);
    (rig, client)
}

/// How many segment files the first partition has, and their size.
fn on_disk(rig: &Rig) -> (u32, u64) {
    let mut files = rig.disk.files();
    files.retain(|path, _| path.starts_with(rig.path(FIRST)) && path.extension().is_some_and(|it| it == "log"));
    (files.len() as u32, files.values().map(|bytes| bytes.len() as u64).sum())
}

#[test]
fn a_segment_that_cannot_be_unlinked_counts_until_a_retry_removes_it() {
    for restart in [false, true] {
        let (mut rig, mut client) = with_segments(3, &[]);
        let before = client.first_partition();
        assert_eq!((before.segments, before.size), on_disk(&rig));

        rig.disk.fail((Op::Remove, FIRST));
        client.call(&delete_segments(2)).unwrap();
        if restart {
            rig = Rig::open(rig.close());
            client = rig.client(1);
        }
        let stuck = client.first_partition();
        assert_eq!((stuck.messages, stuck.size, on_disk(&rig).1), (1, before.size, before.size));

        rig.disk.heal();
        eventually("the files are gone", || client.first_partition().size < 2 << 20);
        assert_eq!((2, client.first_partition().size), on_disk(&rig));
    }
}

#[test]
fn an_offset_that_is_being_stored_holds_back_a_deletion_that_comes_meanwhile() {
    for auto_commit in [false, true] {
        let (rig, mut reader) = with_segments(3, &[]);
        let mut admin = rig.client(2);
        rig.disk.hold((Op::Write, "offsets"));
        if auto_commit {
            reader.write(&Poll { cursor: consumer(0), strategy: Strategy::First, count: 1, auto_commit });
        } else {
            reader.write(&store(consumer(0), 0));
        }
        rig.disk.wait_for((Op::Write, "offsets"), 1);
        admin.write(&delete_segments(3));
        rig.disk.wait_for((Op::Sync, "catalog"), 1);
        rig.client(3).send(0, &["gives the deletion time"]).unwrap();

        rig.disk.heal();
        assert!(reader.reply().1.is_ok() && admin.reply().1.is_ok());
        assert_eq!(admin.first_partition().messages, 3);
    }
}

#[test]
fn an_offset_is_not_acknowledged_while_a_deletion_that_would_pass_it_is_under_way() {
    let (rig, mut admin) = with_segments(3, &[]);
    let mut reader = rig.client(2);
    rig.disk.hold((Op::Rename, FIRST));
    admin.write(&delete_segments(3));
    rig.disk.wait_for((Op::Rename, FIRST), 1);
    reader.write(&store(consumer(0), 0));
    assert_eq!(rig.client(3).stored(consumer(0)), None);
    reader.expect_no_reply();

    rig.disk.heal();
    assert!(reader.reply().1.is_ok());
    let left = reader.first_partition();
    assert_eq!((left.messages, left.current_offset), (0, 2));
}

#[test]
fn a_power_loss_does_not_put_an_offset_back_before_the_segments_that_it_released() {
    let (rig, mut client) = with_segments(3, &[]);
    client.call(&store(consumer(0), 0)).unwrap();
    let rig = Rig::open(rig.close());
    let mut client = rig.client(1);
    client.call(&store(consumer(0), 1)).unwrap();
    client.call(&delete_segments(3)).unwrap();

    let disk = rig.kill();
    disk.lose_power(Loss::All);
    let rig = Rig::open(disk);
    let mut client = rig.client(1);
    assert_eq!((client.stored(consumer(0)), client.first_partition().messages), (Some(1), 1));
    client.call(&store(consumer(0), 2)).unwrap();
    eventually("the rest of the request is carried out", || client.first_partition().messages == 0);
}

#[test]
fn a_held_back_request_ends_with_a_purge() {
    let (rig, mut client) = with_segments(2, &[]);
    client.call(&store(consumer(0), 0)).unwrap();
    client.call(&delete_segments(2)).unwrap();
    client.call(&PurgeTopic { topic: topic() }).unwrap();
    let rig = Rig::open(rig.close());
    let mut client = rig.client(1);
    client.fill_segments(2);
    client.call(&delete_segments(0)).unwrap();
    assert_eq!(client.first_partition().messages, 2);
}

#[test]
fn a_size_limit_below_a_full_segment_spares_the_newest() {
    let (_rig, mut client) = with_segments(3, &[("max_topic_size", "1 MiB")]);
    // Any request applies all of the partition's retention before its reply.
    client.call(&delete_segments(0)).unwrap();
    assert_eq!(client.first_partition().messages, 1);
}

#[test]
fn a_group_holds_segments_back_until_it_is_deleted_and_an_external_one_does_not() {
    let (rig, mut client) = with_segments(3, &[]);
    for group in ["g", "outside"] {
        client.call(&CreateGroup { topic: topic(), name: name(group) }).unwrap();
    }
    client.call(&JoinGroup { group: group() }).unwrap();
    client.call(&store(member(0), 1)).unwrap();
    let mut newer = rig.registered(2);
    newer.aim(0);
    newer.call(&store(Cursor { owner: Owner::ExternalGroup(named("outside")), ..consumer(0) }, 0)).unwrap();

    client.call(&delete_segments(3)).unwrap();
    assert_eq!(client.first_partition().messages, 1);
    client.call(&DeleteGroup { group: group() }).unwrap();
    eventually("the last segment is gone", || client.first_partition().messages == 0);
}
