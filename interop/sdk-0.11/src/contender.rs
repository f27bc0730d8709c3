//! The official Rust SDK as a contender in `make bench`, with the settings that its documentation offers for speed.

#[path = "../../../bench/rust/src/orders.rs"]
mod orders;

use std::sync::Arc;

use bytes::Bytes;
use futures_util::StreamExt;
use iggy::prelude::*;
use lurcher_workloads::{BATCH, Measurement, Order, POLL, Tally, Workload, share};

type Reply<T> = Result<T, IggyError>;

/// One task's part of an order.
struct Task {
    client: Arc<IggyClient>,
    stream: Identifier,
    topic: Identifier,
    partition: u32,
    payload: Bytes,
    quota: u64,
}

fn message(payload: &Bytes) -> Reply<IggyMessage> {
    IggyMessage::builder().payload(payload.clone()).build()
}

impl Task {
    async fn send(self, count: u64) -> Reply<Tally> {
        let (partitioning, mut tally) = (Partitioning::partition_id(self.partition), Tally::start());
        while tally.messages < self.quota {
            let mut messages = Vec::with_capacity(count as usize);
            for _ in 0..count {
                messages.push(message(&self.payload)?);
            }
            self.client.send_messages(&self.stream, &self.topic, &partitioning, &mut messages).await?;
            tally.step(count);
        }
        Ok(tally)
    }

    async fn enqueue(self, producer: IggyProducer) -> Reply<Tally> {
        let mut tally = Tally::start();
        while tally.messages < self.quota {
            for _ in 0..BATCH {
                producer.send_one(message(&self.payload)?).await?;
            }
            tally.step(BATCH);
        }
        producer.shutdown().await;
        Ok(tally)
    }

    async fn read(self) -> Reply<Tally> {
        let (Self { client, stream, topic, partition, .. }, reader) = (&self, Consumer::default());
        let mut tally = Tally::start();
        while tally.messages < self.quota {
            let from = PollingStrategy::offset(tally.messages);
            let polled = client.poll_messages(stream, topic, Some(*partition), &reader, &from, POLL, false).await?;
            polled.messages.iter().for_each(|message| tally.touch(&message.payload));
            tally.step(polled.messages.len() as u64);
        }
        Ok(tally)
    }

    async fn iterate(self, mut consumer: IggyConsumer) -> Reply<Tally> {
        let mut tally = Tally::start();
        while tally.messages < self.quota {
            for _ in 0..BATCH {
                tally.touch(&consumer.next().await.ok_or(IggyError::Disconnected)??.message.payload);
            }
            tally.step(BATCH);
        }
        // Leaving the group is no part of the timing.
        tokio::spawn(async move { consumer.shutdown().await });
        Ok(tally)
    }
}

async fn run(client: &Arc<IggyClient>, order: &Order) -> Reply<Measurement> {
    let (stream, topic) = (Identifier::named(&order.stream)?, Identifier::named(&order.topic)?);
    let task = |partition| Task {
        client: client.clone(),
        stream: stream.clone(),
        topic: topic.clone(),
        partition,
        payload: order.payload().into(),
        quota: order.quota(),
    };
    match order.workload {
        Workload::Batches => share((0..order.tasks).map(|partition| task(partition).send(BATCH))).await,
        Workload::Sends => share((0..order.tasks).map(|_| task(0).send(1))).await,
        Workload::Read => share((0..order.tasks).map(|partition| task(partition).read())).await,
        Workload::Enqueue => {
            let producer = client.producer(&order.stream, &order.topic)?.partitioning(Partitioning::partition_id(0));
            let producer = producer.background(BackgroundConfig::builder().batch_length(0).build()).build();
            producer.init().await?;
            share([task(0).enqueue(producer)]).await
        }
        Workload::Iterate => {
            let consumer = client.consumer_group(&order.group, &order.stream, &order.topic)?;
            let mut consumer = consumer.batch_length(POLL).build();
            consumer.init().await?;
            share([task(0).iterate(consumer)]).await
        }
    }
}

fn main() -> orders::Outcome {
    let runtime = tokio::runtime::Runtime::new()?;
    let _inside = runtime.enter();
    let client = Arc::new(IggyClient::from_connection_string(&(std::env::var("LURCHER_URL")? + "?nodelay=true"))?);
    runtime.block_on(client.connect())?;
    orders::obey(|order| Ok(Some(runtime.block_on(run(&client, order))?)))
}
