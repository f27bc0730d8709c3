//! The store over real sessions, in both protocols.

use std::time::Duration;

use bytes::Bytes;
use lurcher_broker::{Broker, Config, Credentials, Socket, Transport};
use lurcher_wire::Protocol;

use super::super::{Change, Checkpoint, Failure, Needs, Progress, Store, Timer};
use crate::identifier::TopicRef;
use crate::{Client, ConnectOptions, Durability, ErrorKind, OffsetOptions, PollOptions, Result, TopicOptions};

const TOPIC: &str = "lurcher-state.orders.billing";
const KEYED: Needs = Needs { keyed: true, accept_unpersisted: false };

/// Gives the test the URL of a broker that has the input topic.
async fn in_both_protocols(test: impl AsyncFn(&str)) {
    for protocol in Protocol::ALL {
        let (directory, mut config) = (tempfile::tempdir().unwrap(), Config::default());
        config.protocols = vec![*protocol];
        let broker = Broker::open(directory.path(), config).unwrap();
        broker.set_root(&Credentials::new("iggy".into(), "secret".into()).unwrap()).unwrap();
        let socket = Socket::bind(Transport::Tcp, "127.0.0.1:0").unwrap();
        let url = format!("iggy://iggy:secret@{}", socket.address().unwrap());
        broker.listen_on(socket, None).unwrap();
        connect(&url, None).await.ensure_topic("shop", "orders", TopicOptions::new().partitions(2)).await.unwrap();
        tokio::time::timeout(Duration::from_secs(200), test(&url)).await.unwrap();
        broker.close().unwrap();
    }
}

async fn connect(url: &str, key: Option<u8>) -> Client {
    let options = ConnectOptions { encryption_key: key.map(|key| vec![key; 32].into()), ..ConnectOptions::new() };
    crate::connect(url, options).await.unwrap()
}

async fn open(client: &Client, needs: Needs) -> Result<Store> {
    Store::open(client, &TopicRef::new("shop", "orders"), "billing", needs).await
}

fn persisted() -> TopicOptions {
    TopicOptions::new()
        .partitions(2)
        .durability(Durability::Persisted)
        .consumer_offset_durability(Durability::Persisted)
}

fn put(key: &'static str, value: impl Into<Bytes>) -> Change {
    Change { key: key.into(), value: Some(value.into()), timers: Vec::new() }
}

fn at(next: u64, changes: Vec<Change>) -> Checkpoint {
    Checkpoint { progress: Progress { next, ..Progress::default() }, changes }
}

#[track_caller]
fn refused<T>(result: Result<T>, kind: ErrorKind, cause: &str) {
    let error = result.err().expect("it should have been refused");
    assert!(error.kind == kind && error.message.contains(cause), "expected {kind:?} with {cause:?}, got {error:?}");
}

#[tokio::test]
async fn values_of_any_size_outlive_truncation_and_their_owner() {
    in_both_protocols(async |url| {
        for key in [None, Some(1)] {
            let client = connect(url, key).await;
            client.create_topic("shop", TOPIC, persisted().segment_size(1 << 20)).await.unwrap();
            let store = open(&client, KEYED).await.unwrap();
            let (old, _) = store.recover(1).await.unwrap();
            let pin = async || client.get_offset("shop", TOPIC, 1, OffsetOptions::new().name("lurcher-pin")).await;
            assert_eq!(pin().await, Ok(0));

            let large: Vec<_> = (0..400_000u32).map(|n| (n % 251) as u8).collect();
            let timers = (0..5000).map(|at| Timer { name: format!("timer {at}"), at }).collect();
            let kept = vec![put("large", large), put("empty", ""), Change { value: None, timers, ..put("timers", "") }];
            old.write(&at(1, kept.clone())).await.unwrap();
            let mut next = 1;
            while client.poll("shop", TOPIC, 1, PollOptions::new().count(1)).await.unwrap()[0].offset == 0 {
                next += 1;
                old.write(&at(next, vec![put("busy", vec![next as u8; 200_000])])).await.unwrap();
            }
            assert!(pin().await.unwrap() > 0);

            let (new, recovered) = store.recover(1).await.unwrap();
            assert_eq!(old.write(&at(next + 1, vec![put("empty", "late")])).await, Err(Failure::Fenced));
            assert_eq!((recovered.progress.unwrap().next, recovered.keys.len()), (next, 4));
            for change in kept {
                assert!(new.load(&change.key).await == Ok(change.value));
                assert!(recovered.keys.contains(&(change.key, change.timers)));
            }
            assert_eq!(store.recover(0).await.unwrap().1.progress, None);
            client.delete_topic("shop", TOPIC).await.unwrap();
        }
    })
    .await;
}

#[tokio::test]
async fn a_client_with_the_wrong_key_is_refused_and_does_no_harm() {
    in_both_protocols(async |url| {
        let recover = async |key| open(&connect(url, key).await, KEYED).await?.recover(0).await;
        recover(Some(1)).await.unwrap().0.write(&at(1, vec![put("key", "secret")])).await.unwrap();
        refused(recover(None).await, ErrorKind::Conflict, "no encryption_key");
        refused(recover(Some(2)).await, ErrorKind::Conflict, "another encryption_key");
        assert_eq!(recover(Some(1)).await.unwrap().0.load(b"key").await, Ok(Some("secret".into())));
    })
    .await;
}

#[tokio::test]
async fn a_topic_that_could_lose_checkpoints_is_refused() {
    in_both_protocols(async |url| {
        let client = connect(url, None).await;
        let lenient = Needs { accept_unpersisted: true, ..KEYED };
        for (options, cause, is_acceptable) in [
            (persisted().durability(Durability::Replicated), ": durability is replicated", true),
            (persisted().consumer_offset_durability(Durability::Replicated), "offset_durability is replicated", true),
            (persisted().message_expiry(Duration::from_secs(3600)), "message_expiry is set", false),
            (persisted().max_topic_size(1 << 40), "max_topic_size is set", false),
        ] {
            client.create_topic("shop", TOPIC, options).await.unwrap();
            refused(open(&client, KEYED).await, ErrorKind::Conflict, cause);
            assert_eq!(open(&client, lenient).await.is_ok(), is_acceptable);
            client.delete_topic("shop", TOPIC).await.unwrap();
        }
        open(&client, lenient).await.unwrap();
        let made = client.get_topic("shop", TOPIC).await.unwrap();
        assert_eq!((made.durability, made.segment_size, made.partitions), (Durability::Persisted, Some(8 << 20), 2));
    })
    .await;
}

#[tokio::test]
async fn another_partition_count_needs_a_reset_which_fences_and_forgets() {
    in_both_protocols(async |url| {
        let (client, input) = (connect(url, None).await, TopicRef::new("shop", "orders"));
        Store::reset(&client, &input, "billing").await.unwrap();
        for grows in [true, false] {
            let (old, recovered) = open(&client, KEYED).await.unwrap().recover(0).await.unwrap();
            assert_eq!((recovered.progress, recovered.keys), (None, Vec::new()));
            old.write(&at(1, vec![put("key", "value")])).await.unwrap();
            match grows {
                true => client.create_partitions("shop", "orders", 1).await.unwrap(),
                false => client.delete_partitions("shop", "orders", 2).await.unwrap(),
            }
            refused(open(&client, KEYED).await, ErrorKind::Conflict, "keys have moved");
            Store::reset(&client, &input, "billing").await.unwrap();
            assert_eq!(old.write(&at(2, vec![put("key", "late")])).await, Err(Failure::Fenced));
        }
        open(&client, KEYED).await.unwrap();
        client.create_partitions("shop", "orders", 1).await.unwrap();
        let without_keys = open(&client, Needs { keyed: false, ..KEYED }).await.unwrap();
        client.create_partitions("shop", "orders", 1).await.unwrap();
        for partition in [1, 2] {
            without_keys.recover(partition).await.unwrap();
        }
    })
    .await;
}

#[tokio::test]
async fn an_owner_of_a_deleted_topic_leaves_no_mark_on_its_successor() {
    in_both_protocols(async |url| {
        let (first, second) = (connect(url, None).await, connect(url, None).await);
        let (old, _) = open(&first, KEYED).await.unwrap().recover(0).await.unwrap();
        old.write(&at(1, vec![put("key", "old")])).await.unwrap();
        second.delete_topic("shop", TOPIC).await.unwrap();
        let store = open(&second, KEYED).await.unwrap();
        assert_eq!(old.write(&at(2, vec![put("key", "late")])).await, Err(Failure::Fenced));
        assert_eq!(store.recover(0).await.unwrap().1.keys, []);
    })
    .await;
}
