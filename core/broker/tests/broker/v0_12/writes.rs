//! Request numbers, replays and the proof of a commit.

use lurcher_simdisk::Op;
use lurcher_wire::messages::Send;
use lurcher_wire::session::Logout;
use lurcher_wire::status;
use lurcher_wire::streams::{DeleteStream, ListStreams};

use super::*;

#[test]
fn only_the_latest_write_to_a_partition_keeps_its_receipt() {
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    client.send(0, &["a"]).unwrap();
    let receipt = client.call_as(200, &send(0, &["b"]));
    assert_eq!(receipt.clone().unwrap().unwrap()[0].base_offset, 1);
    assert_eq!(rig.bound(&client).call_as(200, &send(0, &["another body"])), receipt);
    assert_eq!(client.call_as(200, &store(consumer(0), 0)), Err(status::INVALID_COMMAND));

    assert_eq!(client.call_as(72, &send(0, &["out of the window"])), Err(status::REQUEST_TOO_OLD));
    assert!(client.call_as(73, &send(0, &["c"])).is_ok());
    assert_eq!(client.call_as(200, &send(0, &["b"])), Err(status::REQUEST_TOO_OLD));
    assert_eq!(client.read(0), ["a", "b", "c"]);
}

#[test]
fn a_session_has_one_write_in_flight_on_each_partition() {
    let rig = Rig::new();
    let mut client = rig.creator(2, PERSISTED);
    let mut sibling = rig.bound(&client);
    rig.disk.hold((Op::Sync, "partition-0"));
    let number = client.write(&send(0, &["a"]));
    assert_eq!(client.call_as(number, &send(0, &["a"])), Err(status::NOT_COMMITTED));
    assert_eq!(client.send(0, &["b"]), Err(status::NOT_ACCEPTED));
    assert_eq!(sibling.call(&store(consumer(0), 0)), Err(status::NOT_ACCEPTED));
    assert_eq!(sibling.aim(1).send(1, &["elsewhere"]), Ok(0));

    rig.disk.heal();
    assert!(client.reply_to::<Send>(number).is_ok());
    assert!(client.call_as(number + 1, &send(0, &["b"])).is_ok(), "a refusal does not use the number");
    assert_eq!(client.read(0), ["a", "b"]);
}

#[test]
fn a_metadata_replay_gets_the_first_reply_whatever_its_body() {
    let rig = Rig::new();
    let mut client = rig.registered(1);
    let first = client.call_as(10, &create_stream("s"));
    assert!(first.is_ok());
    assert_eq!(client.call_as(10, &create_stream("other")), first);
    assert_eq!(client.call_as(10, &DeleteStream { stream: named("s") }), Err(status::INVALID_COMMAND));
    assert_eq!(client.call_as(9, &create_stream("other")), Err(status::REQUEST_TOO_OLD));
    assert_eq!(client.call_as(9, &Logout {}), Err(status::REQUEST_TOO_OLD));
    assert_eq!(client.call(&ListStreams {}).unwrap().streams.len(), 1);
}

#[test]
fn a_session_has_one_metadata_write_in_flight() {
    let rig = Rig::new();
    let mut client = rig.registered(1);
    let mut sibling = rig.bound(&client);
    rig.disk.hold((Op::Sync, "catalog"));
    let number = client.write(&create_stream("s"));
    rig.disk.wait_for((Op::Sync, "catalog"), 1);
    assert_eq!(sibling.call_as(number, &create_stream("s")), Err(status::NOT_COMMITTED));
    assert_eq!(sibling.call(&create_stream("other")), Err(status::NOT_ACCEPTED));
    rig.disk.heal();
    assert!(client.reply().1.is_ok());
    assert!(sibling.call(&create_stream("other")).is_ok());
}

#[test]
fn a_final_result_is_marked_as_committed_and_a_refusal_is_not() {
    fn is_committed(client: &mut Client, request: &impl Request) -> bool {
        client.write(request);
        let header = client.reply_header();
        assert_eq!(header.incarnation, client.context.incarnation);
        assert!(!header.committed || header.op != 0 && header.op == header.commit && header.status == 0);
        header.committed
    }
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    assert!(is_committed(&mut client, &send(0, &["a"])));
    assert!(is_committed(&mut client, &store(consumer(0), 0)));
    assert!(is_committed(&mut client, &create_stream("s")), "that the stream exists is a result");
    assert!(!is_committed(&mut client, &store(consumer(0), 5)));
    assert!(!is_committed(&mut client, &create_topic(1, options(&[("unknown", "key")]))));
    assert!(!is_committed(&mut client, &ListStreams {}));
    assert!(!is_committed(&mut rig.client(2), &send(0, &["of 0.11"])));
}
