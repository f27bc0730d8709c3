//! Many partitions at once, under the usual limit on open files.

use std::time::Instant;

use futures_util::future::try_join_all;
use lurcher::{Durability, Message, ProducerOptions, TopicOptions};

use crate::server::{Launcher, OPEN_FILES, read_all};
use crate::{Result, STREAM, TOPIC, require};

const PARTITIONS: u32 = 1000;
const ROUNDS: u32 = 10;

pub async fn run(launcher: &Launcher<'_>) -> Result<()> {
    let server = launcher.start()?;
    let client = server.connect().await?;
    require(client.stats().await?.open_files_limit == Some(OPEN_FILES), "the limit on open files is not in force")?;
    println!("| Policy | Writing | Reading | Most open files after a round |\n|---|---|---|---|");
    for (policy, durability) in [("replicated", Durability::Replicated), ("persisted", Durability::Persisted)] {
        client.ensure_topic(STREAM, TOPIC, TopicOptions::new().partitions(PARTITIONS).durability(durability)).await?;
        let producer = client.producer(STREAM, TOPIC, ProducerOptions::new()).await?;
        let (started, mut most_open) = (Instant::now(), 0);
        for _ in 0..ROUNDS {
            try_join_all((0..PARTITIONS).map(|id| producer.send(Message::new(vec![0; 100]).partition(id)))).await?;
            most_open = most_open.max(client.stats().await?.open_files.unwrap_or(0));
        }
        let writing = started.elapsed().as_secs_f64();
        read_all(&client, (PARTITIONS * ROUNDS).into()).await?;
        let reading = started.elapsed().as_secs_f64() - writing;
        println!("| `{policy}` | {writing:.2} s | {reading:.2} s | {most_open} |");
        producer.close().await?;
        client.delete_topic(STREAM, TOPIC).await?;
    }
    client.close().await?;
    server.stop()
}
