//! What a reply waits for, and what it says when the disk fails.

use lurcher_simdisk::Op;
use lurcher_wire::messages::Strategy;
use lurcher_wire::status;
use lurcher_wire::streams::ListStreams;

use crate::client::*;
use crate::rig::Rig;

const FIRST: &str = "partition-0";

#[test]
fn a_persisted_send_is_neither_answered_nor_readable_before_its_sync() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(2, PERSISTED);
    client.send(0, &["a"]).unwrap();

    rig.disk.hold((Op::Sync, FIRST));
    let waiting = client.write(&send(0, &["b"]));
    rig.disk.wait_for((Op::Sync, FIRST), 1);
    let polled = client.poll(consumer(0), Strategy::First, 10).unwrap();
    assert_eq!((payloads(&polled), polled.current_offset), (vec!["a".to_owned()], 0));
    assert_eq!(client.send(1, &["another partition goes on"]), Ok(0));

    rig.disk.heal();
    assert!(matches!(client.reply(), (number, Ok(_)) if number == waiting));
    assert_eq!(client.read(0), ["a", "b"]);
}

#[test]
fn a_persisted_send_into_a_new_segment_waits_for_the_directory() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[("durability", "persisted"), ("segment_size", "1 MiB")]);
    client.send(0, &["a"]).unwrap();

    rig.disk.hold((Op::SyncDir, FIRST));
    client.fill_segments(1);
    client.write(&send(0, &["b"]));
    rig.disk.wait_for((Op::SyncDir, FIRST), 1);
    assert_eq!(client.read(0).len(), 2);
    rig.disk.heal();
    assert!(client.reply().1.is_ok());
}

#[test]
fn sends_from_many_connections_share_a_sync() {
    let rig = Rig::new();
    let mut clients: Vec<_> = (1..=8).map(|id| rig.client(id)).collect();
    clients[0].create(1, PERSISTED);
    clients[0].send(0, &["first"]).unwrap();

    rig.disk.hold((Op::Sync, FIRST));
    for client in &mut clients {
        (0..8).for_each(|_| _ = client.write(&send(0, &["more"])));
    }
    rig.disk.wait_for((Op::Write, FIRST), 64);
    rig.disk.heal();
    for client in &mut clients {
        (0..8).for_each(|_| assert!(client.reply().1.is_ok()));
    }
    // The held sync, one for the rest, and one if the last write had begun but not ended.
    assert!(rig.disk.count((Op::Sync, FIRST)) <= 3);
    assert_eq!(clients[0].read(0).len(), 65);
}

#[test]
fn a_replicated_send_is_synced_in_the_background_without_holding_up_the_next() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    client.send(0, &["a"]).unwrap();

    rig.disk.hold((Op::Sync, FIRST));
    client.send(0, &["b"]).unwrap();
    rig.disk.wait_for((Op::Sync, FIRST), 1);
    client.send(0, &["c"]).unwrap();
    assert_eq!(client.read(0), ["a", "b", "c"]);
    rig.disk.heal();
}

#[test]
fn a_persisted_offset_waits_for_its_messages_and_then_for_itself() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[("consumer_offset_durability", "persisted")]);
    client.send(0, &["a"]).unwrap();
    client.call(&store(consumer(0), 0)).unwrap();

    for (offset, log) in [(1, FIRST), (2, "offsets")] {
        rig.disk.hold((Op::Sync, log));
        client.send(0, &["b"]).unwrap();
        client.write(&store(consumer(0), offset));
        rig.disk.wait_for((Op::Sync, log), 1);
        client.send(0, &["sends go on"]).unwrap();
        if log == FIRST {
            assert_eq!(client.stored(consumer(0)), Some(0));
        }
        client.expect_no_reply();
        rig.disk.heal();
        assert!(client.reply().1.is_ok());
        assert_eq!(client.stored(consumer(0)), Some(offset));
    }
}

#[test]
fn a_metadata_write_is_not_visible_before_its_sync() {
    let rig = Rig::new();
    let (mut writer, mut reader) = (rig.client(1), rig.client(2));
    rig.disk.hold((Op::Sync, "catalog"));
    writer.write(&create_stream("s"));
    rig.disk.wait_for((Op::Sync, "catalog"), 1);
    assert_eq!(reader.call(&ListStreams {}).unwrap().streams, []);
    rig.disk.heal();
    assert!(writer.reply().1.is_ok());
    assert_eq!(reader.call(&ListStreams {}).unwrap().streams.len(), 1);
}

#[test]
fn a_failed_append_stores_nothing_and_can_be_sent_again() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, PERSISTED);
    client.send(0, &["a"]).unwrap();

    rig.disk.fail((Op::Write, FIRST));
    assert_eq!(client.send(0, &["b"]), Err(status::CANNOT_APPEND));
    rig.disk.heal();
    assert_eq!(client.call_as(client.number, &send(0, &["b"])).unwrap().unwrap()[0].base_offset, 1);
    assert_eq!(client.read(0), ["a", "b"]);
}

#[test]
fn a_failed_create_leaves_no_topic_and_no_directory() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.call(&create_stream("s")).unwrap();
    rig.disk.fail((Op::Write, "catalog"));
    assert_eq!(client.call(&create_topic(1, options(&[]))), Err(status::CANNOT_APPEND));
    assert!(!rig.has(FIRST));
    rig.disk.heal();
    client.call(&create_topic(1, options(&[]))).unwrap();
    assert_eq!(client.send(0, &["a"]), Ok(0));
}

#[test]
fn a_failed_sync_is_an_unknown_outcome_and_stops_that_partition_alone() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(2, PERSISTED);
    client.send(0, &["a"]).unwrap();

    rig.disk.fail((Op::Sync, FIRST));
    assert_eq!(client.send(0, &["b"]), Err(status::CANNOT_SYNC_FILE));
    rig.disk.heal();
    assert_eq!(client.call_as(client.number, &send(0, &["b"])), Err(status::CANNOT_APPEND));
    assert_eq!(client.read(0), ["a"]);
    assert_eq!(client.send(1, &["c"]), Ok(0));
}

#[test]
fn a_failed_read_is_an_error_and_not_an_empty_poll() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    client.send(0, &["a"]).unwrap();
    rig.disk.fail((Op::Read, FIRST));
    for strategy in [Strategy::First, Strategy::Last, Strategy::Timestamp(0)] {
        assert_eq!(client.poll(consumer(0), strategy, 1), Err(status::CANNOT_READ_FILE));
    }
}
