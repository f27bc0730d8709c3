//! What the processor's fencing relies on a server for, asked with plain requests. `retention` has the segments' share.

use std::time::Duration;

use futures_util::future::join_all;
use lurcher::*;
use lurcher_wire::batch::BatchBuilder;
use lurcher_wire::groups::{GroupPath, JoinGroup, LeaveGroup, SyncGroup};
use lurcher_wire::messages::{FENCED_PARTITION, Partitioning, Poll, Send, SendTarget, Strategy, partition_for_key};
use lurcher_wire::offsets::{Cursor, Owner, StoreOffset};
use lurcher_wire::topics::TopicPath;
use lurcher_wire::{Command, Identifier, Name, Protocol, Request, Wire, status};

use crate::proxy::{Mode, Proxy};
use crate::server::{Server, url};
use crate::support::*;

tests![
    a_partitioning_key_is_not_stored,
    a_batch_lands_whole_with_its_ids_and_again_if_it_is_sent_again,
    a_sync_names_a_generation_and_nothing_to_a_stranger,
    a_member_that_is_cut_off_or_silent_is_dropped,
    an_owner_polls_and_stores_anywhere_and_nobody_else_does,
    a_join_waits_for_the_old_owner_to_catch_up,
    a_join_waits_only_so_long,
    a_leave_or_a_new_partition_deals_again_at_once,
];

fn named(name: &str) -> Identifier {
    Identifier::Name(Name::new(name).unwrap())
}

fn orders() -> TopicPath {
    TopicPath { stream: named("shop"), topic: named("orders") }
}

fn billing() -> GroupPath {
    GroupPath { topic: orders(), group: named("billing") }
}

fn cursor(partition: u32) -> Cursor {
    let TopicPath { stream, topic } = orders();
    Cursor { owner: Owner::Group(named("billing")), stream, topic, partition: Some(partition) }
}

/// A client that does nothing in the group "billing" but what it is told.
pub struct Peer(Client, Protocol);

impl Peer {
    pub async fn new(client: Client) -> Self {
        let is_newer = client.server_info().await.unwrap().resumable_sessions;
        Self(client, if is_newer { Protocol::V0_12 } else { Protocol::V0_11 })
    }

    async fn member(server: &Server) -> Self {
        let peer = Self::new(server.connect().await).await;
        peer.join().await;
        peer
    }

    async fn call<R: Request>(&self, request: R) -> Result<R::Reply> {
        let code = (1..).find(|code| Command::with_code(*code) == Some(R::COMMAND)).unwrap();
        let reply = self.0.raw_request(code, request.encode(self.1)).await?;
        Ok(R::Reply::decode(self.1, reply).unwrap())
    }

    async fn join(&self) {
        self.call(JoinGroup { group: billing() }).await.unwrap();
    }

    /// Makes the server deal all partitions out again, with no handover.
    pub async fn join_and_leave(&self) {
        self.join().await;
        self.call(LeaveGroup { group: billing() }).await.unwrap();
    }

    async fn partitions(&self) -> Vec<u32> {
        let mut partitions = self.call(SyncGroup { group: billing() }).await.unwrap().unwrap().partitions;
        partitions.sort_unstable();
        partitions
    }

    /// How many messages it got, unless it was fenced.
    async fn poll(&self, partition: u32, offset: u64) -> Option<u32> {
        let strategy = Strategy::Offset(offset);
        match self.call(Poll { cursor: cursor(partition), strategy, count: 100, auto_commit: false }).await {
            Err(error) if error.code == Some(status::PARTITION_NOT_OWNED) => None,
            polled => polled.map(|polled| (polled.partition != FENCED_PARTITION).then_some(polled.count)).unwrap(),
        }
    }

    /// Gives the code of a refusal.
    async fn store(&self, partition: u32, offset: u64) -> Option<u32> {
        let stored = self.call(StoreOffset { cursor: cursor(partition), offset, ack: true }).await;
        stored.err().map(|error| error.code.unwrap())
    }

    async fn is_fenced(&self, partition: u32) -> bool {
        let fences = [Some(status::RESOURCE_NOT_FOUND), Some(status::PARTITION_NOT_OWNED)];
        self.poll(partition, 0).await.is_none() && fences.contains(&self.store(partition, 0).await)
    }

    /// Sends a message for each id, and gives the first offset.
    async fn send(&self, partitioning: Partitioning, ids: std::ops::Range<u128>) -> u64 {
        let mut builder = BatchBuilder::new(1, Vec::new());
        ids.for_each(|id| builder.push(id, 1, &[b'x'; 2000], |_| {}));
        let TopicPath { stream, topic } = orders();
        let target = SendTarget { stream, topic, partitioning, count: builder.count() };
        self.call(Send { target, batch: builder.finish() }).await.unwrap().unwrap()[0].base_offset
    }
}

/// Each partition has ten messages.
async fn with_group(server: &Server, partitions: u32) -> Client {
    let client = with_topic(server, partitions).await;
    for partition in 0..partitions {
        fill(&client, partition, 0..10).await;
    }
    client.create_group("shop", "orders", "billing").await.unwrap();
    client
}

/// The first member has polled both partitions, and the second waits for the one that is given last.
async fn in_a_handover(server: &Server) -> (Client, Peer, Peer, u32) {
    let (client, old) = (with_group(server, 2).await, Peer::member(server).await);
    assert_eq!((old.poll(0, 0).await, old.poll(1, 0).await), (Some(10), Some(10)));
    let new = Peer::member(server).await;
    let [kept] = old.partitions().await[..] else { panic!("one partition leaves the old owner's sync") };
    assert_eq!(new.partitions().await, []);
    (client, old, new, 1 - kept)
}

async fn a_partitioning_key_is_not_stored(server: &mut Server) {
    let client = with_topic(server, 3).await;
    let partition = partition_for_key(b"customer-7", 3);
    let sender = Peer::new(client.clone()).await;
    // In protocol 0.12 a send carries its partition's incarnation, so the client has to do the hashing.
    let by_key = Partitioning::Key("customer-7".into());
    sender.send(if sender.1 == Protocol::V0_11 { by_key } else { Partitioning::Partition(partition) }, 1..2).await;
    let [message] = &everything(&client).await[..] else { panic!("one message was sent") };
    assert!(message.partition == partition && message.key.is_none() && message.headers.is_empty());
}

async fn a_batch_lands_whole_with_its_ids_and_again_if_it_is_sent_again(server: &mut Server) {
    let client = with_topic(server, 1).await;
    let senders = (1..4).map(async |sender| {
        let (peer, ids) = (Peer::new(server.connect().await).await, sender * 1000..sender * 1000 + 50);
        let mut sent = Vec::new();
        for _ in 0..4 {
            sent.push((peer.send(Partitioning::Partition(0), ids.clone()).await, ids.clone()));
        }
        sent
    });
    let sent = join_all(senders).await.concat();
    assert_eq!(everything(&client).await.len(), 600);
    for (first, ids) in sent {
        let options = PollOptions::new().start(Position::Offset(first)).count(50);
        let stored = client.poll("shop", "orders", 0, options).await.unwrap();
        assert!(stored.iter().map(|message| (message.offset, message.id.0)).eq((first..).zip(ids)));
    }
}

async fn a_sync_names_a_generation_and_nothing_to_a_stranger(server: &mut Server) {
    let (stranger, member) = (Peer::new(with_group(server, 2).await).await, Peer::member(server).await);
    let sync = async |peer: &Peer| peer.call(SyncGroup { group: billing() }).await.unwrap();
    let before = sync(&member).await.unwrap();
    assert_eq!((sync(&stranger).await, sync(&member).await), (None, Some(before.clone())));
    stranger.join_and_leave().await;
    assert_eq!((sync(&stranger).await, member.partitions().await), (None, vec![0, 1]));
    assert!(sync(&member).await.unwrap().generation > before.generation);
}

async fn a_member_that_is_cut_off_or_silent_is_dropped(server: &mut Server) {
    with_group(server, 1).await.close().await.unwrap();
    server.eviction = Some(Duration::from_secs(2));
    server.restart();
    for mode in [Mode::Cut, Mode::Frozen] {
        let proxy = Proxy::start(server.address).await;
        let url = url(proxy.address) + "?heartbeat_interval=1h";
        let member = Peer::new(connect(&url, ConnectOptions::new()).await.unwrap()).await;
        member.join().await;
        proxy.set(mode);
        let client = server.connect().await;
        eventually(async || client.get_group("shop", "orders", "billing").await.unwrap().members == 0).await;
    }
}

async fn an_owner_polls_and_stores_anywhere_and_nobody_else_does(server: &mut Server) {
    let (client, owner) = (with_group(server, 1).await, Peer::member(server).await);
    assert_eq!((owner.store(0, 2).await, owner.poll(0, 7).await), (None, Some(3)));
    assert_eq!(owner.store(0, 10).await, Some(status::INVALID_OFFSET));
    assert_eq!((owner.store(0, 9).await, owner.store(0, 4).await), (None, None));
    for other in [Peer::member(server).await, Peer::new(client.clone()).await] {
        assert!(other.poll(0, 0).await.is_none());
        let fences = [status::RESOURCE_NOT_FOUND, status::NOT_A_MEMBER, status::PARTITION_NOT_OWNED];
        assert!(fences.contains(&other.store(0, 8).await.unwrap()));
    }
    assert_eq!(stored_for_group(&client, 0).await, Some(4));

    client.delete_group("shop", "orders", "billing").await.unwrap();
    let gone = owner.call(StoreOffset { cursor: cursor(0), offset: 5, ack: true }).await.unwrap_err();
    assert_eq!(gone.kind, ErrorKind::NotFound);
}

async fn a_join_waits_for_the_old_owner_to_catch_up(server: &mut Server) {
    let (_client, old, new, moving) = in_a_handover(server).await;
    assert!(old.poll(moving, 0).await.is_none() && new.is_fenced(moving).await);
    assert_eq!((old.store(moving, 8).await, new.partitions().await), (None, vec![]));
    assert_eq!(old.store(moving, 9).await, None);
    eventually(async || new.partitions().await == [moving]).await;
    assert!(old.is_fenced(moving).await);
}

async fn a_join_waits_only_so_long(server: &mut Server) {
    server.handover = Some(Duration::from_secs(1));
    server.restart();
    let (client, old) = (with_group(server, 2).await, Peer::member(server).await);
    assert_eq!((old.poll(0, 0).await, old.poll(1, 0).await), (Some(10), Some(10)));
    let new = Peer::member(server).await;
    eventually(async || new.partitions().await.len() == 1).await;
    let moved = new.partitions().await[0];
    assert!(old.is_fenced(moved).await && stored_for_group(&client, moved).await.is_none());
}

async fn a_leave_or_a_new_partition_deals_again_at_once(server: &mut Server) {
    for by_leaving in [true, false] {
        let (client, old, new, _) = in_a_handover(server).await;
        match by_leaving {
            true => Peer::new(client.clone()).await.join_and_leave().await,
            false => client.create_partitions("shop", "orders", 1).await.unwrap(),
        }
        // Nothing was stored, and the handover's 30 seconds are not up.
        let dealt = eventually(async || new.partitions().await == [1]);
        tokio::time::timeout(Duration::from_secs(20), dealt).await.unwrap();
        assert!(old.is_fenced(1).await && new.poll(1, 0).await == Some(10));
        client.delete_topic("shop", "orders").await.unwrap();
    }
}
