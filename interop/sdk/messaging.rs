//! The high-level producer and consumer.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

use futures_util::StreamExt;
use iggy::prelude::*;

use super::broker::{Broker, ROOT};
use super::{Outcome, named, until};
use crate::dialect;

crate::on_every_transport!(
    a_group_resumes_from_its_offsets,
    two_members_share_the_partitions,
    carries_on_after_a_restart,
    shares_encrypted_messages_with_our_client,
);

/// Creates the persisted topic `orders` in the stream `shop`.
pub async fn create_orders(client: &IggyClient, partitions: u32) -> Outcome<(Identifier, Identifier)> {
    dialect::create_stream(client, "shop").await?;
    client.create_topic(&named("shop"), "orders", &persisted(partitions)).await?;
    Ok((named("shop"), named("orders")))
}

pub fn persisted(partitions: u32) -> TopicCreateOptions {
    TopicCreateOptions {
        partitions_count: Some(partitions),
        durability: Durability::Persisted,
        consumer_offset_durability: Durability::Persisted,
        ..Default::default()
    }
}

pub fn numbered(range: Range<u32>) -> Vec<IggyMessage> {
    range.map(|number| number.to_string().parse().expect("the payload is valid")).collect()
}

pub fn numbers(messages: &[IggyMessage]) -> Vec<u32> {
    messages.iter().map(|message| String::from_utf8_lossy(&message.payload).parse().expect("a number")).collect()
}

/// A member of the group `billing` that commits only when told to.
pub async fn member(client: &IggyClient) -> Outcome<IggyConsumer> {
    let builder = client.consumer_group("billing", "shop", "orders")?.create_consumer_group_if_not_exists();
    let mut consumer = dialect::committing_by_hand(builder.polling_strategy(PollingStrategy::next())).build();
    consumer.init().await?;
    Ok(consumer)
}

/// Reads and commits `count` messages, and returns their partitions and their sorted numbers.
pub async fn consume(consumer: &mut IggyConsumer, count: usize) -> Outcome<(BTreeSet<u32>, Vec<u32>)> {
    let (mut partitions, mut messages) = (BTreeSet::new(), Vec::new());
    while messages.len() < count {
        let received = consumer.next().await.ok_or("the consumer ended")??;
        consumer.store_offset(received.message.header.offset, Some(received.partition_id)).await?;
        partitions.insert(received.partition_id);
        messages.push(received.message);
    }
    let mut numbers = numbers(&messages);
    numbers.sort();
    Ok((partitions, numbers))
}

async fn a_group_resumes_from_its_offsets(broker: &mut Broker) -> Outcome {
    let client = broker.official(ROOT).await?;
    let builder = || -> Outcome<_> {
        let builder = client.producer("shop", "orders")?.create_stream_if_not_exists();
        Ok(builder.create_topic_if_not_exists(3, IggyExpiry::NeverExpire, MaxTopicSize::ServerDefault))
    };
    let direct = builder()?.direct(DirectConfig::builder().batch_length(4).build()).build();
    direct.init().await?;
    direct.send(numbered(0..12)).await?;
    direct.send_with_partitioning(numbered(12..16), Some(Arc::new(Partitioning::messages_key_str("ann")?))).await?;
    let mut first = member(&client).await?;
    assert_eq!(consume(&mut first, 16).await?.1, Vec::from_iter(0..16));
    first.shutdown().await?;

    let background = builder()?.background(BackgroundConfig::builder().build()).build();
    background.init().await?;
    background.send(numbered(16..24)).await?;
    background.shutdown().await;
    let other = broker.official(ROOT).await?;
    assert_eq!(consume(&mut member(&other).await?, 8).await?.1, Vec::from_iter(16..24));
    Ok(())
}

async fn two_members_share_the_partitions(broker: &mut Broker) -> Outcome {
    let (one, two) = (broker.official(ROOT).await?, broker.official(ROOT).await?);
    let (shop, orders) = create_orders(&one, 4).await?;
    let fill = async |first: u32| -> Outcome {
        for partition in 0..4 {
            let mut messages = numbered(first + partition * 2..first + partition * 2 + 2);
            one.send_messages(&shop, &orders, &Partitioning::partition_id(partition), &mut messages).await?;
        }
        Ok(())
    };
    let (mut first, mut second) = (member(&one).await?, member(&two).await?);
    until(async || {
        let group = one.get_consumer_group(&shop, &orders, &named("billing")).await?.ok_or("no group")?;
        Ok(group.members.iter().map(|member| member.partitions.len()).eq([2, 2]))
    })
    .await?;

    fill(0).await?;
    let (left, right) = tokio::try_join!(consume(&mut first, 4), consume(&mut second, 4))?;
    assert!(left.0.is_disjoint(&right.0), "{left:?} {right:?}");
    assert_eq!(BTreeSet::from_iter([left.1, right.1].concat()), BTreeSet::from_iter(0..8));

    second.shutdown().await?;
    fill(8).await?;
    assert_eq!(consume(&mut first, 8).await?, (BTreeSet::from_iter(0..4), Vec::from_iter(8..16)));
    Ok(())
}

async fn carries_on_after_a_restart(broker: &mut Broker) -> Outcome {
    let (sender, reader) = (broker.official(ROOT).await?, broker.official(ROOT).await?);
    let (shop, orders) = create_orders(&sender, 1).await?;
    let producer = sender.producer("shop", "orders")?.build();
    producer.init().await?;
    producer.send(numbered(0..3)).await?;
    let mut consumer = member(&reader).await?;
    assert_eq!(consume(&mut consumer, 3).await?.1, [0, 1, 2]);

    broker.restart()?;
    // The SDK does not repeat a write whose connection broke, so a read finds the break.
    until(async || Ok(dialect::poll(&sender, &shop, &orders, 0, 0).await.is_ok())).await?;
    // It can still refuse a send as disconnected just after that, without writing it.
    until(async || Ok(producer.send(numbered(3..6)).await.is_ok())).await?;
    let mut messages = Vec::new();
    while messages.len() < 3 {
        // The consumer reports the break, and goes on.
        messages.extend(consumer.next().await.ok_or("the consumer ended")?.ok().map(|received| received.message));
    }
    assert_eq!(numbers(&messages), [3, 4, 5]);
    Ok(())
}

async fn shares_encrypted_messages_with_our_client(broker: &mut Broker) -> Outcome {
    const KEY: &[u8] = &[7; 32];
    let encryptor = Arc::new(EncryptorKind::Aes256Gcm(Aes256GcmEncryptor::new(KEY)?));
    let official = IggyClient::builder_from_connection_string(&broker.url(ROOT))?.with_encryptor(encryptor).build()?;
    official.connect().await?;
    let (shop, orders) = create_orders(&official, 1).await?;
    let ours = broker.ours(lurcher::ConnectOptions::new().encryption_key(lurcher::Bytes::from_static(KEY))).await?;

    let source = HeaderKey::try_from("source")?;
    let headers = [(source.clone(), HeaderValue::try_from("official")?)].into();
    let message = IggyMessage::builder().payload("from official".into()).user_headers(headers).build()?;
    official.send_messages(&shop, &orders, &Partitioning::partition_id(0), &mut [message]).await?;
    let producer = ours.producer("shop", "orders", lurcher::ProducerOptions::new()).await?;
    producer.send(lurcher::Message::new("from ours").header("source", "ours")).await?;

    let by_official = dialect::poll(&official, &shop, &orders, 0, 0).await?.messages;
    let by_ours = ours.poll("shop", "orders", 0, lurcher::PollOptions::new()).await?;
    let stored = dialect::poll(&broker.official(ROOT).await?, &shop, &orders, 0, 0).await?.messages;
    for (index, sender) in ["official", "ours"].into_iter().enumerate() {
        let payload = format!("from {sender}");
        assert_eq!(by_official[index].payload, payload);
        assert_eq!(by_official[index].get_user_header(&source)?, Some(HeaderValue::try_from(sender)?));
        assert_eq!(by_ours[index].payload, payload);
        assert_eq!(by_ours[index].headers.get("source"), Some(sender.into()));
        let stored = [&stored[index].payload[..], stored[index].user_headers.as_deref().unwrap_or_default()].concat();
        assert!(!String::from_utf8_lossy(&stored).contains(sender), "the broker holds plain text");
    }
    Ok(ours.close().await?)
}
