//! What reopening and memory cost as one partition grows.

use std::time::{Duration, Instant};

use lurcher::{Bytes, Message, PollOptions, Position, ProducerOptions, TokenOptions, TopicOptions};

use crate::server::{Launcher, read_all};
use crate::{Result, STREAM, TOPIC, require};

const PAYLOAD: usize = 1000;

/// Small batches, since the index has the most marks when no frame is larger than their spacing.
const BATCH_BYTES: u64 = 32 << 10;

const REOPENINGS: usize = 9;

pub async fn run(launcher: &Launcher<'_>, sizes: &[u64]) -> Result<()> {
    require(sizes.is_sorted() && sizes.first() >= Some(&(PAYLOAD as u64)), "the sizes must rise, from 1 kB or more")?;
    let server = launcher.start()?;
    let client = server.connect().await?;
    client.ensure_topic(STREAM, TOPIC, TopicOptions::new()).await?;
    // Checking a password takes 19 MiB, which would be counted.
    let token = client.create_token("bench", TokenOptions::new()).await?;
    client.close().await?;
    server.stop()?;

    println!(
        "| Payloads | Reopening | First poll of the newest | Memory when open | After writing | After reading it all |"
    );
    println!("|---|---|---|---|---|---|");
    let (payload, mut sent) = (Bytes::from(vec![0; PAYLOAD]), 0);
    for size in sizes {
        let server = launcher.start()?;
        let client = server.connect_as(&token).await?;
        let producer = client.producer(STREAM, TOPIC, ProducerOptions::new().batch_bytes(BATCH_BYTES)).await?;
        while sent < size / PAYLOAD as u64 {
            producer.enqueue(Message::new(payload.clone())).await?;
            sent += 1;
        }
        producer.close().await?;
        let after_writing = client.stats().await?.memory_bytes;
        client.close().await?;
        server.stop()?;

        let mut openings = Vec::new();
        for _ in 0..REOPENINGS {
            let server = launcher.start()?;
            openings.push(server.opening);
            // Its signal handler is in place once it listens.
            server.stop()?;
        }
        openings.sort();

        let server = launcher.start()?;
        let client = server.connect_as(&token).await?;
        let when_open = client.stats().await?.memory_bytes;
        let started = Instant::now();
        let newest = client.poll(STREAM, TOPIC, 0, PollOptions::new().start(Position::Offset(sent - 1))).await?;
        let first_poll = started.elapsed();
        require(newest.len() == 1, "the newest message is missing")?;
        read_all(&client, sent).await?;
        let after_reading = client.stats().await?.memory_bytes;
        client.close().await?;
        server.stop()?;

        let times = [openings[REOPENINGS / 2], first_poll].map(milliseconds).join(" | ");
        let memory = [when_open, after_writing, after_reading].map(|bytes| format!("{:.1} MB", bytes as f64 / 1e6));
        println!("| {} GB | {times} | {} |", *size as f64 / 1e9, memory.join(" | "));
    }
    Ok(())
}

fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}
