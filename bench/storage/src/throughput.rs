//! How fast one client fills a partition under each policy.

use std::time::{Duration, Instant};

use lurcher::{Bytes, Durability, Message, ProducerOptions, TopicOptions};

use crate::server::{Launcher, read_all};
use crate::{Result, STREAM, TOPIC};

pub async fn run(launcher: &Launcher<'_>, duration: Duration) -> Result<()> {
    let server = launcher.start()?;
    let client = server.connect().await?;
    println!("| Policy | Payload | Messages a second | MB a second |\n|---|---|---|---|");
    for (policy, durability) in [("replicated", Durability::Replicated), ("persisted", Durability::Persisted)] {
        for size in [100, 1024] {
            client.ensure_topic(STREAM, TOPIC, TopicOptions::new().durability(durability.clone())).await?;
            let producer = client.producer(STREAM, TOPIC, ProducerOptions::new()).await?;
            let (payload, started, mut sent) = (Bytes::from(vec![0; size]), Instant::now(), 0);
            while started.elapsed() < duration {
                for _ in 0..1000 {
                    producer.enqueue(Message::new(payload.clone())).await?;
                }
                sent += 1000;
            }
            producer.close().await?;
            let rate = sent as f64 / started.elapsed().as_secs_f64();
            read_all(&client, sent).await?;
            client.delete_topic(STREAM, TOPIC).await?;
            println!("| `{policy}` | {size} bytes | {rate:.0} | {:.0} |", rate * size as f64 / 1e6);
        }
    }
    client.close().await?;
    server.stop()
}
