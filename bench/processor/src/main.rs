//! Rust's side of bench/processing.py, whose Python functions of the same names say what each task does.
//!
//! Its arguments are a URL, a task and a number. It prints the task's times in seconds, one to a line.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use lurcher::{
    Bytes, Client, ConnectOptions, ConsumerOptions, Message, ProcessorOptions, ProducerOptions, ReceivedMessage,
    ShutdownOptions, WorkItem,
};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const STREAM: &str = "bench";
const TOPIC: &str = "run";
const STATE: Bytes = Bytes::from_static(&[b'x'; 10 << 10]);

/// Each message's offset, and when its handler started and ended.
#[derive(Clone, Default)]
struct Spans(Arc<Mutex<Vec<(u64, Instant, Instant)>>>);

impl Spans {
    async fn handle(&self, message: &ReceivedMessage) {
        let start = Instant::now();
        let micros = String::from_utf8_lossy(&message.payload).parse().expect("a payload is a number");
        if micros > 0 {
            tokio::time::sleep(Duration::from_micros(micros)).await;
        }
        self.0.lock().unwrap().push((message.offset, start, Instant::now()));
    }

    fn ends(&self) -> Vec<Duration> {
        let mut spans = self.0.lock().unwrap();
        spans.sort();
        let first = spans.iter().map(|span| span.1).min().expect("there are messages");
        spans.iter().map(|span| span.2 - first).collect()
    }
}

async fn serial(client: &Client) -> Result<Vec<Duration>> {
    let consumer = client.consumer(STREAM, TOPIC, ConsumerOptions::new().group("bench").stop_at_end(true)).await?;
    let spans = Spans::default();
    while let Some(message) = consumer.next().await? {
        spans.handle(&message).await;
    }
    consumer.close().await?;
    Ok(spans.ends())
}

async fn parallel(client: &Client, concurrency: u32) -> Result<Vec<Duration>> {
    let spans = Spans::default();
    let shared = spans.clone();
    let handler = move |item: WorkItem| {
        let spans = shared.clone();
        async move {
            spans.handle(item.message().expect("there are no timers")).await;
            Ok(())
        }
    };
    let options = ProcessorOptions::new().group("bench").concurrency(concurrency).stop_at_end(true);
    client.process(STREAM, TOPIC, handler, options).await?;
    Ok(spans.ends())
}

async fn send(client: &Client, keys: u32) -> Result<Vec<Duration>> {
    let producer = client.producer(STREAM, TOPIC, ProducerOptions::new()).await?;
    producer.send(Message::new("0")).await?;
    let messages: Vec<_> = (0..keys).map(|key| Message::new(STATE).key(key.to_string())).collect();
    let start = Instant::now();
    producer.send_batch(messages).await?;
    Ok(vec![start.elapsed()])
}

async fn checkpoint(client: &Client, keys: u32) -> Result<Vec<Duration>> {
    let put = async |item: WorkItem| {
        item.put(STATE);
        Ok(())
    };
    let options = ProcessorOptions::new().group("bench").state(true).save_interval(Duration::from_secs(3600));
    let processor = client.processor(STREAM, TOPIC, put, options).await?;
    let reach = async |finished: u32| {
        while (processor.status().finished, processor.status().checkpoints) != (finished.into(), 1) {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    let producer = client.producer(STREAM, TOPIC, ProducerOptions::new()).await?;
    producer.send(Message::new("0").key("first")).await?;
    reach(1).await;
    producer.send_batch((0..keys).map(|key| Message::new("0").key(key.to_string())).collect()).await?;
    reach(keys + 1).await;
    let start = Instant::now();
    let report = processor.shutdown(ShutdownOptions::new()).await?;
    let time = start.elapsed();
    assert!(report.clean && processor.status().checkpoints == 2);
    Ok(vec![time])
}

#[tokio::main]
async fn main() -> Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [url, task, number] = arguments.as_slice() else { return Err("give a URL, a task and a number".into()) };
    let (client, number) = (lurcher::connect(url, ConnectOptions::new()).await?, number.parse()?);
    let times = match task.as_str() {
        "serial" => serial(&client).await?,
        "parallel" => parallel(&client, number).await?,
        "send" => send(&client, number).await?,
        "checkpoint" => checkpoint(&client, number).await?,
        _ => return Err(format!("there is no task {task:?}").into()),
    };
    times.iter().for_each(|time| println!("{}", time.as_secs_f64()));
    Ok(client.close().await?)
}
