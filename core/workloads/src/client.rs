//! The workloads, written against the client's public API.

use futures_util::future::try_join_all;
use lurcher::{Bytes, Client, Consumer, ConsumerOptions, Message, Producer, ProducerOptions, Result};

use crate::{BATCH, Measurement, Order, POLL, Tally, Workload, share};

/// Opens what the order needs, runs it, and closes that again. A read waits until the messages are there.
pub async fn run(client: &Client, order: &Order) -> Result<Measurement> {
    match order.workload {
        Workload::Batches => produce(client, order, batches).await,
        Workload::Enqueue => produce(client, order, enqueue).await,
        Workload::Sends => produce(client, order, sends).await,
        Workload::Read => consume(client, order, ConsumerOptions::new().batch_size(POLL), read).await,
        Workload::Iterate => consume(client, order, ConsumerOptions::new().group(&order.group), iterate).await,
    }
}

async fn produce<F>(client: &Client, order: &Order, work: fn(Producer, Message, u64) -> F) -> Result<Measurement>
where
    F: Future<Output = Result<Tally>> + Send + 'static,
{
    let producer = client.producer(&*order.stream, &*order.topic, ProducerOptions::new()).await?;
    let measured = share((0..order.tasks).map(|task| {
        let mut message = Message::new(Bytes::from(order.payload()));
        message.partition = order.partition(task).filter(|_| order.workload == Workload::Batches);
        work(producer.clone(), message, order.quota())
    }));
    let measured = measured.await?;
    producer.close().await?;
    Ok(measured)
}

async fn consume<F>(
    client: &Client,
    order: &Order,
    options: ConsumerOptions,
    work: fn(Consumer, u64) -> F,
) -> Result<Measurement>
where
    F: Future<Output = Result<Tally>> + Send + 'static,
{
    let consumers = try_join_all((0..order.tasks).map(|task| {
        let options = options.clone().partitions(Vec::from_iter(order.partition(task)));
        client.consumer(&*order.stream, &*order.topic, options)
    }));
    let consumers = consumers.await?;
    let measured = share(consumers.iter().map(|consumer| work(consumer.clone(), order.quota()))).await?;
    try_join_all(consumers.iter().map(Consumer::close)).await?;
    Ok(measured)
}

async fn batches(producer: Producer, message: Message, quota: u64) -> Result<Tally> {
    let mut tally = Tally::start();
    while tally.messages < quota {
        let receipt = producer.send_batch(vec![message.clone(); BATCH as usize]).await?;
        tally.step(receipt.ranges.iter().map(|range| u64::from(range.count)).sum());
    }
    Ok(tally)
}

async fn enqueue(producer: Producer, message: Message, quota: u64) -> Result<Tally> {
    let mut tally = Tally::start();
    while tally.messages < quota {
        for _ in 0..BATCH {
            producer.enqueue(message.payload.clone()).await?;
        }
        tally.step(BATCH);
    }
    producer.flush().await?;
    Ok(tally)
}

async fn sends(producer: Producer, message: Message, quota: u64) -> Result<Tally> {
    let mut tally = Tally::start();
    while tally.messages < quota {
        producer.send(message.payload.clone()).await?;
        tally.step(1);
    }
    Ok(tally)
}

async fn read(consumer: Consumer, quota: u64) -> Result<Tally> {
    let mut tally = Tally::start();
    while tally.messages < quota
        && let Some(batch) = consumer.next_batch().await?
    {
        batch.iter().for_each(|message| tally.touch(&message.payload));
        tally.step(batch.len() as u64);
    }
    Ok(tally)
}

async fn iterate(consumer: Consumer, quota: u64) -> Result<Tally> {
    let (mut tally, mut in_step) = (Tally::start(), 0);
    while tally.messages < quota
        && let Some(message) = consumer.next().await?
    {
        tally.touch(&message.payload);
        in_step += 1;
        if in_step == BATCH {
            tally.step(std::mem::take(&mut in_step));
        }
    }
    Ok(tally)
}
