//! A partition count that changes while a producer holds messages.

use lurcher::ErrorKind::*;
use lurcher::*;

use crate::proxy::Mode;
use crate::server::Server;
use crate::support::*;

tests![messages_for_a_deleted_partition_come_back_whole, queued_messages_keep_their_order_when_partitions_are_added];

fn keyed(number: u64) -> Message {
    Message::new(number.to_string()).key(format!("key-{}", number % 20)).header("n", number).id(u128::from(number) + 1)
}

/// Queues 400 messages, in many batches, for a topic of 3 partitions that then gets `change`.
async fn queue_through(server: &Server, change: impl AsyncFnOnce(&Client) -> Result<()>) -> (Client, Producer) {
    let direct = with_topic(server, 3).await;
    let (client, proxy) = behind_proxy(server).await;
    let producer = client.producer("shop", "orders", ProducerOptions::new().batch_bytes(2000)).await.unwrap();
    proxy.set(Mode::Frozen);
    for number in 0..400 {
        producer.enqueue(keyed(number)).await.unwrap();
    }
    change(&direct).await.unwrap();
    proxy.set(Mode::Open);
    (direct, producer)
}

fn assert_each_key_is_in_order(messages: &[ReceivedMessage], count: u64) {
    for key in 0..20 {
        assert!(numbers(messages).into_iter().filter(|number| number % 20 == key).eq((key..count).step_by(20)));
    }
}

async fn messages_for_a_deleted_partition_come_back_whole(server: &mut Server) {
    let (direct, producer) = queue_through(server, async |it| it.delete_partitions("shop", "orders", 1).await).await;
    let lost = refused(producer.flush().await, DeliveryFailed, "0 unknown").undelivered;
    assert_eq!(lost.len() + everything(&direct).await.len(), 400);
    for Undelivered { message, partition, cause, .. } in &lost {
        assert_eq!((message, *partition, *cause), (&keyed(number(&message.payload)), Some(2), NotFound));
    }
    producer.send_batch(lost.into_iter().map(|it| it.message).collect()).await.unwrap();
    assert_each_key_is_in_order(&everything(&direct).await, 400);
}

async fn queued_messages_keep_their_order_when_partitions_are_added(server: &mut Server) {
    let (direct, producer) = queue_through(server, async |it| it.create_partitions("shop", "orders", 2).await).await;
    producer.flush().await.unwrap();
    assert_each_key_is_in_order(&everything(&direct).await, 400);
    eventually(async || producer.send("0").await.unwrap().partition == Some(4)).await;
}
