//! Idempotent producers.

use lurcher_simdisk::Op;
use lurcher_wire::batch::Producer;
use lurcher_wire::messages::{Partitioning, Send, Strategy};
use lurcher_wire::status;

use super::*;

pub fn batch(id: u64, epoch: u16, sequence: u32, payloads: &[&str]) -> Send {
    let plain = send(0, payloads);
    Send { batch: plain.batch.with_producer(Some(Producer { id, epoch, sequence })), ..plain }
}

fn offset(client: &mut Client, send: Send) -> Result<u64, u32> {
    Ok(client.call(&send)?.expect("a receipt")[0].base_offset)
}

#[test]
fn each_batch_of_a_producer_is_stored_once_and_in_order() {
    let rig = Rig::new();
    assert_eq!(offset(&mut rig.creator(1, &[]), batch(9, 0, 0, &["a", "b"])), Ok(0));
    let mut client = rig.registered(2);
    client.aim(0);
    for (send, outcome) in [
        (batch(9, 0, 0, &["a", "b"]), Ok(0)),
        (batch(9, 0, 0, &["another count"]), Err(status::PRODUCER_OUT_OF_ORDER)),
        (batch(9, 0, 3, &["gap"]), Err(status::PRODUCER_OUT_OF_ORDER)),
        (batch(9, 0, 2, &["c"]), Ok(2)),
        (batch(9, 1, 3, &["a new epoch starts at 0"]), Err(status::PRODUCER_OUT_OF_ORDER)),
        (batch(9, 1, 0, &["d"]), Ok(3)),
        (batch(9, 0, 2, &["c"]), Err(status::PRODUCER_FENCED)),
        (batch(10, 0, 1, &["late"]), Err(status::PRODUCER_UNKNOWN)),
    ] {
        let producer = send.batch.header.producer;
        assert_eq!(offset(&mut client, send), outcome, "{producer:?}");
    }
    let mut balanced = batch(9, 1, 1, &["anywhere"]);
    balanced.target.partitioning = Partitioning::Balanced;
    assert_eq!(offset(&mut client, balanced), Err(status::PRODUCER_PARTITION_REQUIRED));
    assert_eq!(client.read(0), ["a", "b", "c", "d"]);
}

#[test]
fn the_last_five_batches_are_recognised_after_a_kill() {
    for settings in [&[], PERSISTED] {
        let rig = Rig::new();
        let mut client = rig.creator(1, settings);
        let old = client.session << 20;
        for sequence in 0..6 {
            offset(&mut client, batch(old, 0, sequence, &["old"])).unwrap();
        }

        let rig = Rig::open(rig.kill());
        let mut client = rig.registered(2);
        let new = client.session << 20;
        let reads = rig.disk.count((Op::Read, "partition-0"));
        let first = offset(client.aim(0), batch(new, 0, 0, &["new"])).unwrap();
        assert_eq!(rig.disk.count((Op::Read, "partition-0")), reads, "a new producer needs no search of the log");

        assert_eq!(offset(&mut client, batch(old, 0, 5, &["old"])), Ok(5));
        assert_eq!(offset(&mut client, batch(old, 0, 1, &["old"])), Ok(1));
        assert_eq!(offset(&mut client, batch(old, 0, 0, &["old"])), Err(status::PRODUCER_OUT_OF_ORDER));
        assert_eq!(offset(&mut client, batch(new, 0, 0, &["new"])), Ok(first));
        assert_eq!(offset(&mut client, batch(old, 0, 6, &["next"])), Ok(first + 1));
        assert_eq!(client.read(0).len(), 8);
    }
}

#[test]
fn a_repeated_batch_is_not_acknowledged_before_the_first_is_synced() {
    let rig = Rig::new();
    let mut first = rig.creator(1, PERSISTED);
    let mut second = rig.registered(2);
    offset(&mut first, batch(9, 0, 0, &["a"])).unwrap();
    rig.disk.hold((Op::Sync, "partition-0"));
    first.write(&batch(9, 0, 1, &["b"]));
    rig.disk.wait_for((Op::Sync, "partition-0"), 1);
    let number = second.aim(0).write(&batch(9, 0, 1, &["b"]));
    assert_eq!(second.read(0), ["a"]);
    second.expect_no_reply();
    rig.disk.heal();
    assert_eq!(second.reply_to::<Send>(number).unwrap().unwrap()[0].base_offset, 1);
    assert_eq!(second.read(0), ["a", "b"]);
}

#[test]
fn a_batch_that_the_disk_refused_may_come_again() {
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    offset(&mut client, batch(9, 0, 0, &["a"])).unwrap();
    rig.disk.fail((Op::Write, "partition-0"));
    assert_eq!(offset(&mut client, batch(9, 0, 1, &["b"])), Err(status::CANNOT_APPEND));
    rig.disk.heal();
    assert_eq!(offset(&mut client, batch(9, 0, 1, &["b"])), Ok(1));
    assert_eq!(client.read(0), ["a", "b"]);
}

#[test]
fn a_0_11_client_neither_sees_nor_sends_a_producer() {
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    offset(&mut client, batch(9, 0, 0, &["a", "b"])).unwrap();
    assert!(client.poll(consumer(0), Strategy::First, 2).unwrap().batches[0].header.producer.is_some());

    let mut old = rig.client(2);
    assert_eq!(old.read(0), ["a", "b"]);
    assert_eq!(payloads(&old.poll(consumer(0), Strategy::Offset(1), 1).unwrap()), ["b"]);
    assert_eq!(offset(&mut old, batch(9, 0, 2, &["c"])), Err(status::INVALID_COMMAND));
}
