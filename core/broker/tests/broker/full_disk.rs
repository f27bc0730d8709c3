//! A disk without a free byte.

use lurcher_wire::offsets::DeleteOffset;
use lurcher_wire::status;
use lurcher_wire::topics::{DeleteTopic, PurgeTopic};

use crate::client::*;
use crate::retention::{SMALL_SEGMENTS, delete_segments};
use crate::rig::{Rig, eventually};

fn full(durability: &str) -> (Rig, Client) {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[SMALL_SEGMENTS, ("durability", durability)]);
    client.fill_segments(2);
    client.send(0, &["kept"]).unwrap();
    rig.disk.set_room(Some(0));
    (rig, client)
}

#[test]
fn a_refused_send_is_never_stored_and_writing_resumes_when_there_is_room() {
    for durability in ["persisted", "replicated"] {
        let (rig, mut client) = full(durability);
        for room in [0, 1, 47, 48, 300] {
            rig.disk.set_room(Some(room));
            assert_eq!(client.send(0, &["refused"]), Err(status::CANNOT_APPEND));
        }
        rig.disk.set_room(Some(1000));
        assert_eq!(client.send(0, &["resumed"]), Ok(3));
        assert_eq!(Rig::open(rig.kill()).client(1).read(0)[2..], ["kept", "resumed"]);
    }
}

#[test]
fn it_restarts_reads_stores_offsets_and_makes_room() {
    let ways: [fn(&mut Client); 3] = [
        |client| client.call(&delete_segments(1)).unwrap(),
        |client| client.call(&PurgeTopic { topic: topic() }).unwrap(),
        |client| {
            client.call(&DeleteTopic { topic: topic() }).unwrap();
            client.call(&create_topic(1, options(&[]))).unwrap();
        },
    ];
    for (durability, is_killed) in [("persisted", true), ("replicated", true), ("replicated", false)] {
        for make_room in ways {
            let (rig, _) = full(durability);
            let disk = if is_killed { rig.kill() } else { rig.close() };
            disk.set_room(Some(0));
            let rig = Rig::open(disk);
            let mut client = rig.client(1);
            assert_eq!(client.read(0)[2..], ["kept"]);
            client.call(&store(consumer(0), 2)).unwrap();
            // The room that was given up for that is not for messages.
            assert_eq!(client.send(0, &["refused"]), Err(status::CANNOT_APPEND));

            rig.disk.set_room(Some(0));
            make_room(&mut client);
            client.send(0, &["resumed"]).unwrap();
        }
    }
}

#[test]
fn offset_stores_leave_enough_of_the_spare_room_for_a_deletion() {
    let (rig, mut client) = full("persisted");
    client.call(&store(consumer(0), 0)).unwrap();
    client.call(&delete_segments(2)).unwrap();
    let refusal = (0..100).find_map(|_| {
        rig.disk.set_room(Some(0));
        client.call(&store(consumer(0), 0)).err()
    });
    assert_eq!(refusal, Some(status::CANNOT_APPEND));

    client.call(&DeleteOffset { cursor: consumer(0), ack: true }).unwrap();
    rig.disk.set_room(Some(0));
    eventually("the request that was held back makes room", || client.send(0, &["resumed"]).is_ok());
    assert_eq!(client.read(0), ["kept", "resumed"]);
}
