//! The order of writes, and the shape of polls.

use lurcher_wire::messages::{Partitioning, Poll, Strategy, partition_for_key};
use lurcher_wire::status;

use crate::client::*;
use crate::rig::Rig;

#[test]
fn pipelined_writes_to_a_partition_apply_in_the_order_of_arrival() {
    for settings in [PERSISTED, &[]] {
        let rig = Rig::new();
        let mut client = rig.client(1);
        client.create(1, settings);
        let sent: Vec<_> = (0..150).map(|number| number.to_string()).collect();
        for (offset, payload) in (0..).zip(&sent) {
            client.write(&send(0, &[payload]));
            client.write(&store(consumer(0), offset));
        }
        (0..300).for_each(|_| assert!(client.reply().1.is_ok()));
        assert_eq!(client.read(0), sent);
        assert_eq!(client.stored(consumer(0)), Some(149));
    }
}

#[test]
fn the_broker_picks_the_partition_when_asked() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(3, &[]);
    let mut pick = |partitioning| {
        let mut request = send(0, &["a"]);
        request.target.partitioning = partitioning;
        client.call(&request).map(|receipts| receipts.unwrap()[0].partition)
    };
    assert_eq!([(); 4].map(|()| pick(Partitioning::Balanced).unwrap()), [0, 1, 2, 0]);
    assert_eq!(pick(Partitioning::Key("key".into())), Ok(partition_for_key(b"key", 3)));
    assert_eq!(pick(Partitioning::Partition(3)), Err(status::PARTITION_NOT_FOUND));
}

#[test]
fn every_strategy_cuts_stored_batches_at_the_right_message() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    client.send(0, &["a", "b", "c"]).unwrap();
    client.send(0, &["d", "e", "f"]).unwrap();
    let second = client.poll(consumer(0), Strategy::Last, 1).unwrap().batches[0].header.base_timestamp;
    for (strategy, count) in [(Strategy::Next, 2), (Strategy::First, 1)] {
        client.call(&Poll { cursor: consumer(0), strategy, count, auto_commit: true }).unwrap();
    }
    for (strategy, count, expected) in [
        (Strategy::First, 2, "ab"),
        (Strategy::First, 0, ""),
        (Strategy::Offset(1), 4, "bcde"),
        (Strategy::Offset(u64::MAX), 1, ""),
        (Strategy::Last, 4, "cdef"),
        (Strategy::Last, 99, "abcdef"),
        (Strategy::Next, 2, "cd"),
        (Strategy::Timestamp(second), 1, "d"),
        (Strategy::Timestamp(second + 1), 1, ""),
    ] {
        let polled = client.poll(consumer(0), strategy, count).unwrap();
        assert_eq!(payloads(&polled).concat(), expected, "{strategy:?}");
        assert_eq!((polled.count as usize, polled.current_offset), (expected.len(), 5));
    }
}

#[test]
fn a_poll_reply_is_capped_in_bytes_but_holds_at_least_one_message() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    let (large, huge) = ("x".repeat(6 << 20), "x".repeat(17 << 20));
    client.send(0, &[&large, &large, &large]).unwrap();
    client.send(0, &[&huge]).unwrap();
    let counts = [0, 2, 3].map(|offset| client.poll(consumer(0), Strategy::Offset(offset), 10).unwrap().count);
    assert_eq!(counts, [2, 1, 1]);
}
