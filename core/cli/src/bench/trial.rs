//! Running one case on topics of its own, and checking that every message arrived.

use std::time::Duration;

use lurcher::{Client, ConsumerOptions, TopicInfo};
use lurcher_wire::batch::MESSAGE_HEADER_SIZE;
use lurcher_workloads::{Measurement, Order, Workload};
use uuid::Uuid;

use super::case::Case;
use crate::failure::Failure;

/// The most that a run which is sized by time puts on the broker's disk.
const MOST_BYTES: u64 = 256 << 20;

/// A short run says too little about the rate to grow by more.
const MOST_GROWTH: f64 = 30.0;

pub struct Run {
    pub topic: TopicInfo,
    pub measurement: Measurement,
}

/// Without a number of messages, runs grow until one takes about the duration. The others were its warm-up.
pub async fn measure(
    client: &Client,
    stream: &str,
    case: &Case,
    messages: Option<u64>,
    duration: Duration,
) -> Result<Run, Failure> {
    if let Some(messages) = messages {
        return run(client, stream, case, messages.next_multiple_of(case.unit())).await;
    }
    let (mut units, most) = (1, MOST_BYTES / (case.unit() * (case.size + MESSAGE_HEADER_SIZE as u64)));
    loop {
        let run = run(client, stream, case, units * case.unit()).await?;
        let elapsed = run.measurement.elapsed;
        if elapsed >= duration / 2 || units >= most {
            return Ok(run);
        }
        let growth = duration.div_duration_f64(elapsed).clamp(2.0, MOST_GROWTH);
        units = most.min((units as f64 * growth) as u64);
    }
}

async fn run(client: &Client, stream: &str, case: &Case, messages: u64) -> Result<Run, Failure> {
    let topic = client.create_topic(stream, &format!("{}-{}", case.kind, Uuid::new_v4()), case.topic.clone()).await?;
    let order = Order {
        workload: case.kind.workload(),
        stream: stream.to_owned(),
        topic: topic.name.clone(),
        group: "bench".to_owned(),
        messages,
        size: case.size as usize,
        tasks: case.tasks,
    };
    let reads = matches!(order.workload, Workload::Read | Workload::Iterate);
    let sending = Order { workload: if reads { Workload::Batches } else { order.workload }, ..order.clone() };
    let mut measurement = lurcher_workloads::run(client, &sending).await?;
    expect(&order, measurement.messages, "acknowledged")?;
    // This comes before a read, which would wait for ever for a message that is missing.
    expect(&order, count_intact(client, &order).await?, "found intact in the topic")?;
    if reads {
        measurement = lurcher_workloads::run(client, &order).await?;
        expect(&order, measurement.messages, "read")?;
    }
    client.delete_topic(stream, &topic.name).await?;
    Ok(Run { topic, measurement })
}

async fn count_intact(client: &Client, order: &Order) -> lurcher::Result<u64> {
    let consumer = client.consumer(&order.stream, &order.topic, ConsumerOptions::new().stop_at_end(true)).await?;
    let (payload, mut count) = (order.payload(), 0);
    while let Some(batch) = consumer.next_batch().await? {
        count += batch.iter().filter(|message| message.payload == payload).count() as u64;
    }
    consumer.close().await.map(|()| count)
}

fn expect(order: &Order, count: u64, fate: &str) -> Result<(), Failure> {
    if count == order.messages {
        return Ok(());
    }
    Err(Failure::other(format!("{} messages were sent, but {count} were {fate}", order.messages)))
}
