//! Sessions, and the requests that they send twice.

use lurcher_simdisk::Op;
use lurcher_wire::frame::Eviction;
use lurcher_wire::session::Logout;
use lurcher_wire::status;
use lurcher_wire::streams::ListStreams;

use crate::client::*;
use crate::rig::Rig;

#[test]
fn a_replayed_metadata_write_gets_its_first_reply_while_that_is_remembered() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    let first = client.call_as(10, &create_stream("s"));
    assert!(first.is_ok());
    assert_eq!(client.call_as(10, &create_stream("s")), first);
    assert_eq!(client.call_as(10, &create_stream("other")), Err(status::INVALID_FORMAT));
    assert_eq!(client.call_as(9, &create_stream("other")), Err(status::ALREADY_APPLIED));
    for number in 11..16 {
        assert_eq!(client.call_as(number, &create_stream("s")), Err(status::STREAM_EXISTS));
    }
    assert_eq!(client.call_as(10, &create_stream("s")), Err(status::ALREADY_APPLIED));
}

#[test]
fn a_replayed_send_is_a_success_without_an_offset_even_after_a_new_login() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(2, &[]);
    assert!(client.call_as(200, &send(0, &["a"])).unwrap().is_some());
    assert_eq!(client.call_as(200, &send(0, &["a"])), Ok(None));
    assert!(client.call_as(73, &send(0, &["late"])).unwrap().is_some());
    assert_eq!(client.call_as(73, &send(0, &["late"])), Ok(None));
    assert_eq!(client.call_as(72, &send(0, &["too late to tell"])), Ok(None));
    assert!(client.call_as(200, &send(1, &["another partition"])).unwrap().is_some());

    drop(client);
    assert_eq!(rig.client(1).call_as(200, &send(0, &["a"])), Ok(None));
    let mut other = rig.client(2);
    assert!(other.call_as(200, &send(0, &["b"])).unwrap().is_some());
    assert_eq!(other.read(0), ["a", "late", "b"]);
}

#[test]
fn a_replay_of_a_send_in_flight_is_not_yet_committed() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, PERSISTED);
    rig.disk.hold((Op::Sync, "partition-0"));
    let number = client.write(&send(0, &["a"]));
    assert_eq!(client.call_as(number, &send(0, &["a"])), Err(status::NOT_COMMITTED));
    rig.disk.heal();
    assert!(client.reply().1.is_ok());
    assert_eq!(client.read(0), ["a"]);
}

#[test]
fn a_replayed_offset_store_does_not_move_the_offset_back() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    client.send(0, &["a", "b"]).unwrap();
    for (number, offset) in [(10, 0), (11, 1), (10, 0)] {
        client.call_as(number, &store(consumer(0), offset)).unwrap();
    }
    assert_eq!(client.stored(consumer(0)), Some(1));
}

#[test]
fn a_login_with_a_live_client_id_evicts_the_old_connection_and_keeps_its_history() {
    let rig = Rig::new();
    let mut old = rig.client(1);
    let created = old.call(&create_stream("s"));
    let mut new = rig.client(1);
    assert!(new.session > old.session);
    assert_eq!(old.eviction().reason, Eviction::SESSION_TOO_LOW);
    old.expect_close();
    assert_eq!(new.call_as(old.number, &create_stream("s")), created);
}

#[test]
fn a_connection_can_log_in_again_after_a_logout() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.call(&Logout {}).unwrap();
    assert_eq!(client.call(&ListStreams {}), Err(status::UNAUTHENTICATED));
    client.log_in();
    assert!(client.call(&ListStreams {}).is_ok());
}
