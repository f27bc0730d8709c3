//! Creates a persisted topic in a new directory, sends, reopens the directory and reads everything back.

use lurcher::{ConnectOptions, ConsumerOptions, Durability, Message, ProducerOptions, TopicOptions};

const EVENTS: usize = 100_000;

#[tokio::main]
async fn main() -> Result<(), Box<dyn std::error::Error>> {
    let directory = tempfile::tempdir()?;
    let url = format!("embedded:{}", directory.path().display());

    let client = lurcher::connect(&url, ConnectOptions::new()).await?;
    let options = TopicOptions::new().partitions(3).durability(Durability::Persisted);
    let topic = client.ensure_topic("shop", "orders", options).await?;
    println!(
        "created {:?} at {url} with {} partitions and {} durability",
        topic.name, topic.partitions, topic.durability
    );

    let producer = client.producer("shop", "orders", ProducerOptions::new()).await?;
    let receipt = producer.send(Message::new("paid").key("customer-7").header("source", "web")).await?;
    if let Some(partition) = receipt.partition {
        println!("sent one message, which is on disk in partition {partition}");
    }
    for n in 0..EVENTS {
        producer.enqueue(Message::new(format!("event {n}")).key(format!("customer-{}", n % 50))).await?;
    }
    producer.flush().await?;
    println!("enqueued and flushed {EVENTS} more");
    client.close().await?;

    let client = lurcher::connect(&url, ConnectOptions::new()).await?;
    println!("reopened the directory; the topic is still {}", client.get_topic("shop", "orders").await?.durability);
    let consumer = client.consumer("shop", "orders", ConsumerOptions::new().group("billing").stop_at_end(true)).await?;
    let mut read = 0;
    while let Some(message) = consumer.next().await? {
        if !message.headers.is_empty() {
            println!("read {:?} with key {:?} and headers {:?}", message.payload, message.key, message.headers);
        }
        read += 1;
    }
    client.close().await?;
    assert_eq!(read, EVENTS + 1);
    println!("read all {read} messages back as the group \"billing\"");
    Ok(())
}
