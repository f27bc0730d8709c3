//! Handover and fencing.

use std::time::Duration;

use lurcher_simdisk::Op;
use lurcher_wire::frame::Eviction;
use lurcher_wire::groups::{CreateGroup, GetGroup, JoinGroup, LeaveGroup, SyncGroup};
use lurcher_wire::messages::{FENCED_PARTITION, Poll, Strategy};
use lurcher_wire::status;
use lurcher_wire::topics::{CreatePartitions, PurgeTopic};

use crate::client::*;
use crate::rig::{Rig, eventually};

/// The first member of a group on two partitions, the second of which holds two messages.
fn founder(rig: &Rig) -> Client {
    let mut client = rig.client(1);
    client.create(2, &[]);
    client.send(1, &["a", "b"]).unwrap();
    client.call(&CreateGroup { topic: topic(), name: name("g") }).unwrap();
    client.call(&JoinGroup { group: group() }).unwrap();
    client
}

fn newcomer(rig: &Rig) -> Client {
    let mut client = rig.client(2);
    client.call(&JoinGroup { group: group() }).unwrap();
    client
}

fn patient() -> Rig {
    Rig::with(|config| config.handover_timeout = Duration::from_secs(3600))
}

fn assigned(client: &mut Client) -> Vec<u32> {
    client.call(&SyncGroup { group: group() }).unwrap().expect("a member").partitions
}

fn is_fenced(client: &mut Client, partition: u32) -> bool {
    client.poll(member(partition), Strategy::Next, 10).unwrap().partition == FENCED_PARTITION
}

#[test]
fn a_partition_with_nothing_uncommitted_moves_at_once() {
    let rig = patient();
    let (mut old, mut new) = (founder(&rig), newcomer(&rig));
    assert_eq!((assigned(&mut old), assigned(&mut new)), (vec![0], vec![1]));
    assert!(is_fenced(&mut old, 1));
    assert_eq!(old.call(&store(member(1), 0)), Err(status::PARTITION_NOT_OWNED));
}

#[test]
fn a_polled_partition_moves_once_its_owner_has_committed() {
    let rig = patient();
    let mut old = founder(&rig);
    assert_eq!(old.poll(member(1), Strategy::Next, 10).unwrap().count, 2);
    let mut new = newcomer(&rig);

    for offset in [0, 1] {
        assert_eq!((assigned(&mut old), assigned(&mut new)), (vec![0], vec![]));
        assert!(is_fenced(&mut old, 1) && is_fenced(&mut new, 1));
        assert_eq!(new.call(&store(member(1), 1)), Err(status::PARTITION_NOT_OWNED));
        old.call(&store(member(1), offset)).unwrap();
    }
    assert_eq!(assigned(&mut new), [1]);
    assert_eq!(old.call(&store(member(1), 0)), Err(status::PARTITION_NOT_OWNED));
}

#[test]
fn a_partition_moves_without_a_commit_when_time_is_up() {
    let rig = Rig::with(|config| config.handover_timeout = Duration::from_millis(50));
    let mut old = founder(&rig);
    old.poll(member(1), Strategy::Next, 10).unwrap();
    let mut new = newcomer(&rig);
    eventually("the partition has moved", || assigned(&mut new) == [1]);
    assert_eq!(payloads(&new.poll(member(1), Strategy::Next, 10).unwrap()), ["a", "b"]);
}

#[test]
fn a_poll_that_loses_its_partition_during_the_read_delivers_and_commits_nothing() {
    let rig = patient();
    let mut old = founder(&rig);
    rig.disk.hold((Op::Read, "partition-1"));
    old.write(&Poll { cursor: member(1), strategy: Strategy::Next, count: 10, auto_commit: true });
    rig.disk.wait_for((Op::Read, "partition-1"), 1);
    let mut new = newcomer(&rig);
    rig.disk.heal();
    assert!(old.reply().1.unwrap().starts_with(&FENCED_PARTITION.to_le_bytes()));
    assert_eq!(payloads(&new.poll(member(1), Strategy::Next, 10).unwrap()), ["a", "b"]);
}

#[test]
fn a_purge_ends_a_handover_and_new_partitions_are_shared_out() {
    let rig = patient();
    let mut old = founder(&rig);
    old.poll(member(1), Strategy::Next, 10).unwrap();
    let mut new = newcomer(&rig);
    old.call(&PurgeTopic { topic: topic() }).unwrap();
    assert_eq!(assigned(&mut new), [1]);
    old.call(&CreatePartitions { topic: topic(), count: 2 }).unwrap();
    assert_eq!((assigned(&mut old), assigned(&mut new)), (vec![0, 2], vec![1, 3]));
}

#[test]
fn a_member_that_leaves_or_disconnects_gives_up_everything() {
    let rig = patient();
    let (mut old, mut new) = (founder(&rig), newcomer(&rig));
    new.call(&LeaveGroup { group: group() }).unwrap();
    assert_eq!(new.call(&LeaveGroup { group: group() }), Err(status::NOT_A_MEMBER));
    assert_eq!(new.call(&SyncGroup { group: group() }), Ok(None));
    assert!(is_fenced(&mut new, 1));
    assert_eq!(assigned(&mut old), [0, 1]);

    new.call(&JoinGroup { group: group() }).unwrap();
    drop(old);
    eventually("the other member has everything", || assigned(&mut new) == [0, 1]);
}

#[test]
fn a_login_with_the_same_client_id_takes_the_membership_over() {
    let rig = patient();
    let mut old = founder(&rig);
    let mut again = rig.client(old.id);
    old.eviction();
    old.expect_close();
    assert_eq!(assigned(&mut again), [0, 1]);
}

#[test]
fn only_a_member_is_evicted_for_silence() {
    let rig = Rig::with(|config| config.heartbeat_timeout = Duration::from_millis(100));
    let mut bystander = rig.client(9);
    let mut silent = founder(&rig);
    assert_eq!(silent.eviction().reason, Eviction::STALE_CLIENT);
    assert_eq!(bystander.call(&GetGroup { group: group() }).unwrap().unwrap().members, []);
}
