//! What a client sees of the process.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lurcher::*;
use tokio::sync::watch;

use crate::process::{ANY_PORT, Server};

const SENDERS: u32 = 8;

/// Sends numbered messages, one at a time, and gives their receipts.
async fn send_steadily(
    producer: Producer,
    sender: u32,
    count: watch::Sender<u64>,
    stop: Arc<AtomicBool>,
) -> Vec<Receipt> {
    let mut receipts = Vec::new();
    while !stop.load(Ordering::Relaxed) {
        let message = Message::new(receipts.len().to_string()).key(sender.to_string());
        receipts.push(producer.send(message).await.unwrap());
        count.send_modify(|count| *count += 1);
    }
    receipts
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn a_steady_producer_carries_on_through_kills_and_loses_nothing_acknowledged() {
    for durability in [Durability::Persisted, Durability::Replicated] {
        let dir = tempfile::tempdir().unwrap();
        let mut server = Server::start(dir.path(), ANY_PORT, Some("secret"));
        let address = server.address.clone();
        let client = connect(&format!("iggy://iggy:secret@{address}"), ConnectOptions::new()).await.unwrap();
        client.ensure_topic("shop", "orders", TopicOptions::new().partitions(3).durability(durability)).await.unwrap();
        let producer = client.producer("shop", "orders", ProducerOptions::new()).await.unwrap();

        let ((count, mut acknowledged), stop) = (watch::channel(0), Arc::new(AtomicBool::new(false)));
        let senders: Vec<_> = (0..SENDERS)
            .map(|sender| tokio::spawn(send_steadily(producer.clone(), sender, count.clone(), stop.clone())))
            .collect();
        drop(count);
        for kill in [true, true, true, true, true, false] {
            let goal = *acknowledged.borrow() + 300;
            acknowledged.wait_for(|count| *count >= goal).await.unwrap();
            if kill {
                server.kill();
                server = Server::start(dir.path(), &address, Some("secret"));
            }
        }
        stop.store(true, Ordering::Relaxed);
        let mut receipts = Vec::new();
        for sender in senders {
            receipts.push(sender.await.unwrap());
        }

        let consumer = client.consumer("shop", "orders", ConsumerOptions::new().stop_at_end(true)).await.unwrap();
        let mut stored = BTreeMap::new();
        while let Some(message) = consumer.next().await.unwrap() {
            stored.insert((message.partition, message.offset), message);
        }
        for (sender, receipts) in receipts.iter().enumerate() {
            let key = Some(Bytes::from(sender.to_string()));
            for (n, receipt) in receipts.iter().enumerate() {
                let message = &stored[&(receipt.partition.unwrap(), receipt.offset.unwrap())];
                assert_eq!((&message.key, &message.payload), (&key, &n.to_string().into()));
            }
            // A batch whose reply died with the server is there twice.
            let mut in_order: Vec<_> = stored.values().filter(|message| message.key == key).collect();
            in_order.dedup_by_key(|message| message.id);
            assert!(
                in_order.iter().map(|message| message.payload.clone()).eq((0..receipts.len()).map(|n| n.to_string()))
            );
        }
        client.close().await.unwrap();
    }
}

#[tokio::test]
async fn a_directory_that_another_process_serves_is_a_conflict_and_loses_nothing() {
    let dir = tempfile::tempdir().unwrap();
    let server = Server::start(dir.path(), ANY_PORT, Some("secret"));
    let remote = connect(&format!("iggy://iggy:secret@{}", server.address), ConnectOptions::new()).await.unwrap();
    remote.create_stream("shop").await.unwrap();

    let url = format!("embedded:{}", dir.path().display());
    let error = connect(&url, ConnectOptions::new()).await.unwrap_err();
    assert_eq!(error.kind, ErrorKind::Conflict);
    assert!(error.message.contains(&url) && error.message.contains("lurcher serve"), "{error}");

    server.kill();
    let embedded = connect(&url, ConnectOptions::new()).await.unwrap();
    assert_eq!(embedded.get_stream("shop").await.unwrap().name, "shop");
    embedded.close().await.unwrap();
}
