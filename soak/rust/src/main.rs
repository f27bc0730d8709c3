//! The Rust client's soak program. soak/README.md says what it must do.

use std::time::{Duration, Instant};

use lurcher::{
    Client, ConnectOptions, Consumer, ConsumerOptions, ErrorKind, Message, Producer, ProducerOptions, Result,
    TokenOptions, TopicOptions,
};

const STREAM: &str = "rust";
const PAYLOAD: &[u8] = &[b'x'; 100];

struct Pair {
    client: Client,
    producer: Producer,
    consumer: Consumer,
}

impl Pair {
    async fn open(client: Client, topic: &str, options: ConsumerOptions) -> Result<Self> {
        let producer = client.producer(STREAM, topic, ProducerOptions::new()).await?;
        let consumer = client.consumer(STREAM, topic, options).await?;
        Ok(Self { client, producer, consumer })
    }

    /// Returns the number of calls.
    async fn exchange(&self) -> Result<u32> {
        let message = || Message::new(PAYLOAD).key("key").header("source", "soak");
        let mut calls = 1;
        for _ in 0..240 {
            self.producer.enqueue(message()).await?;
            calls += 1;
        }
        self.producer.flush().await?;
        for _ in 0..10 {
            self.producer.send(message()).await?;
            calls += 1;
        }
        for _ in 0..250 {
            assert_eq!(self.consumer.next().await?.expect("the topic has no end").payload, PAYLOAD);
            calls += 1;
        }
        for _ in 0..2 {
            assert_eq!(self.client.get_topic(STREAM, "missing").await.unwrap_err().kind, ErrorKind::NotFound);
            tokio::time::timeout(Duration::from_millis(1), self.consumer.next()).await.expect_err("the topic is empty");
            calls += 2;
        }
        Ok(calls)
    }

    async fn close(self) -> Result<()> {
        self.consumer.close().await?;
        self.producer.close().await?;
        self.client.close().await
    }
}

#[tokio::main(worker_threads = 1)]
async fn main() -> Result<()> {
    let url = std::env::var("LURCHER_URL").expect("soak/run.py sets LURCHER_URL");
    let client = lurcher::connect(&url, ConnectOptions::new()).await?;
    for topic in ["lasting", "passing"] {
        client.ensure_topic(STREAM, topic, TopicOptions::new()).await?;
    }
    let token = client.create_token(STREAM, TokenOptions::new()).await?;
    let lasting = Pair::open(client, "lasting", ConsumerOptions::new()).await?;

    // Waiting for a line blocks only this thread, and the client's tasks run on the other.
    for _ in std::io::stdin().lines() {
        let client = lurcher::connect(&url, ConnectOptions::new().token(&token)).await?;
        let passing = Pair::open(client, "passing", ConsumerOptions::new().group("soak")).await?;
        let calls = passing.exchange().await? + lasting.exchange().await?;
        passing.consumer.commit().await?;
        passing.close().await?;
        println!("calls {calls}");
    }
    lasting.close().await?;

    // A task that was told to end still needs a turn to do so.
    let (tasks, closed) = (tokio::runtime::Handle::current().metrics(), Instant::now());
    while tasks.num_alive_tasks() > 0 && closed.elapsed() < Duration::from_secs(5) {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    println!("handles {}", tasks.num_alive_tasks());
    Ok(())
}
