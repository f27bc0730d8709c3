//! What the broker tells of itself and its connections, and how many of those it takes.

use std::io::{Read, Write};

use lurcher_wire::groups::{CreateGroup, JoinGroup};
use lurcher_wire::status;
use lurcher_wire::system::{GetClient, GetMe, GetSnapshot, GetStats, ListClients, Membership, NO_USER};

use super::*;
use crate::rig::eventually;

#[test]
fn clients_are_listed_with_their_users_and_groups_until_they_close() {
    on_both(|rig, mut root| {
        root.create(1, &[]);
        root.call(&CreateGroup { topic: topic(), name: name("g") }).unwrap();
        let mut ann = rig.user(&mut root, "ann", globally(|it| it.read_topics = true));
        ann.call(&JoinGroup { group: group() }).unwrap();
        let mut stranger = rig.stranger(1);
        stranger.expect_no_reply();

        let me = ann.call(&GetMe {}).unwrap().unwrap();
        assert_eq!(me.client.address, ann.socket.local_addr().unwrap().to_string());
        assert_eq!(me.groups, [Membership { stream: 0, topic: 0, group: 0 }]);
        let get = GetClient { id: me.client.id };
        assert_eq!(root.call(&get), Ok(Some(me)));
        let clients = root.call(&ListClients {}).unwrap().clients;
        let listed: Vec<_> = clients.iter().map(|client| (client.user, client.groups)).collect();
        assert_eq!(listed, [(0, 0), (1, 1), (NO_USER, 0)]);
        drop(ann);
        eventually("the client is gone", || root.call(&get) == Ok(None));
    });
}

#[test]
fn stats_count_what_exists() {
    on_both(|rig, mut root| {
        root.create(3, &[]);
        root.call(&CreateGroup { topic: topic(), name: name("g") }).unwrap();
        let mut sender = rig.client(1);
        sender.send(1, &["a", "b"]).unwrap();
        let stats = root.call(&GetStats {}).unwrap();
        assert_eq!([stats.streams, stats.topics, stats.partitions, stats.groups, stats.clients], [1, 1, 3, 1, 2]);
        assert_eq!((stats.messages, stats.process_id), (2, std::process::id()));
        assert!(stats.messages_size > 0 && stats.run_time > 0);
        assert_eq!(stats.memory_usage > 0 && stats.threads > 1, cfg!(target_os = "linux"));
    });
}

#[test]
fn snapshots_are_unavailable() {
    on_both(|_rig, mut root| {
        assert_eq!(root.call(&GetSnapshot { compression: 1, kinds: vec![4] }), Err(status::FEATURE_UNAVAILABLE));
    });
}

#[test]
fn a_connection_over_the_cap_is_closed_until_another_makes_room() {
    let rig = Rig::with(|config| config.max_connections = 2);
    let (mut first, second) = (rig.client(1), rig.client(2));
    rig.stranger(3).expect_close();
    first.expect_no_reply();
    drop(second);
    eventually("there is room", || {
        let mut socket = rig.stranger(3).socket;
        let ping = RequestHeader::new(Command::Ping, 3, 0, 1).encode(0);
        socket.write_all(&ping).and_then(|()| socket.read_exact(&mut [0])).is_ok()
    });
}
