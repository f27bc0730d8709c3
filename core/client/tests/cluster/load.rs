//! Steady producers and a consumer group for each topic, all with default options.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use lurcher::*;
use tokio::task::JoinSet;
use tokio::time::sleep;

const PARTITIONS: u32 = 2;

#[derive(Default)]
struct Lane {
    /// When each message was sent and when it was acknowledged, by its number.
    acknowledged: Vec<(Instant, Instant)>,
    read: BTreeSet<usize>,
    repeats: usize,
}

pub struct Load {
    client: Client,
    lanes: Vec<(String, u32, Arc<Mutex<Lane>>)>,
    is_over: Arc<Mutex<bool>>,
    producers: JoinSet<()>,
    consumers: JoinSet<()>,
}

fn number(message: &ReceivedMessage) -> usize {
    std::str::from_utf8(&message.payload).unwrap().parse().unwrap()
}

impl Load {
    pub async fn start(url: &str, topics: usize) -> Self {
        let client = connect(url, ConnectOptions::new()).await.unwrap();
        let (lanes, is_over, producers, consumers) = Default::default();
        let mut load = Self { client, lanes, is_over, producers, consumers };
        for topic in 0..topics {
            load.add(&format!("topic-{topic}")).await;
        }
        load.progress().await;
        load
    }

    pub async fn add(&mut self, topic: &str) {
        self.client.ensure_topic("load", topic, TopicOptions::new().partitions(PARTITIONS)).await.unwrap();
        let producer = self.client.producer("load", topic, ProducerOptions::new()).await.unwrap();
        let lanes: Vec<Arc<Mutex<Lane>>> = (0..PARTITIONS).map(|_| Arc::default()).collect();
        for (partition, lane) in (0..).zip(lanes.clone()) {
            self.lanes.push((topic.into(), partition, lane.clone()));
            let (producer, is_over) = (producer.clone(), self.is_over.clone());
            self.producers.spawn(async move {
                while !*is_over.lock().unwrap() {
                    let (number, sent) = (lane.lock().unwrap().acknowledged.len(), Instant::now());
                    producer.send(Message::new(number.to_string()).partition(partition)).await.unwrap();
                    lane.lock().unwrap().acknowledged.push((sent, Instant::now()));
                    sleep(Duration::from_millis(50)).await;
                }
            });
        }
        for _ in 0..2 {
            let consumer = self.client.consumer("load", topic, ConsumerOptions::new().group("readers")).await.unwrap();
            let lanes = lanes.clone();
            self.consumers.spawn(async move {
                while let Some(message) = consumer.next().await.unwrap() {
                    let mut lane = lanes[message.partition as usize].lock().unwrap();
                    assert!(number(&message) <= lane.read.len(), "the group skipped a message");
                    lane.repeats += usize::from(!lane.read.insert(number(&message)));
                }
            });
        }
    }

    /// Waits until `done` holds for every lane, and fails as soon as a producer or consumer does.
    async fn until(&mut self, what: &str, done: impl Fn(&Lane) -> bool) {
        let started = Instant::now();
        while let Some((topic, partition, _)) = self.lanes.iter().find(|(.., lane)| !done(&lane.lock().unwrap())) {
            self.producers.try_join_next().or(self.consumers.try_join_next()).transpose().unwrap();
            assert!(started.elapsed() < Duration::from_secs(120), "{topic}/{partition} is stuck before {what}");
            sleep(Duration::from_millis(20)).await;
        }
    }

    /// Waits until every lane has had more messages acknowledged and read.
    pub async fn progress(&mut self) {
        let now = Instant::now();
        self.until("more is read", |lane| {
            lane.acknowledged.iter().take(lane.read.len()).filter(|(sent, _)| *sent > now).count() >= 20
        })
        .await;
    }

    /// How long after `moment` the last lane had a message acknowledged.
    pub fn resumed_after(&self, moment: Instant) -> Duration {
        let first = |lane: &Lane| lane.acknowledged.iter().map(|(_, at)| *at).find(|at| *at > moment).unwrap() - moment;
        self.lanes.iter().map(|(.., lane)| first(&lane.lock().unwrap())).max().unwrap()
    }

    /// Checks that the group has read and committed everything, and that the log holds it in order.
    pub async fn finish(mut self) -> String {
        *self.is_over.lock().unwrap() = true;
        std::mem::take(&mut self.producers).join_all().await;
        self.until("all is read", |lane| lane.read.len() == lane.acknowledged.len()).await;
        let (mut sent, mut twice, mut repeats, mut slowest) = (0, 0, 0, Duration::ZERO);
        for (topic, partition, lane) in &self.lanes {
            let (started, group) = (Instant::now(), OffsetOptions::new().group("readers"));
            while self.client.lag("load", &**topic, group.clone()).await.unwrap()[*partition as usize].lag > 0 {
                assert!(started.elapsed() < Duration::from_secs(60), "the offset of {topic}/{partition} is stuck");
                sleep(Duration::from_millis(50)).await;
            }
            let polled = self.client.poll("load", &**topic, *partition, PollOptions::new().count(100_000)).await;
            let mut stored: Vec<_> = polled.unwrap().iter().map(number).collect();
            twice += stored.len();
            stored.dedup();
            let lane = lane.lock().unwrap();
            assert_eq!(stored, (0..lane.acknowledged.len()).collect::<Vec<_>>(), "in {topic}/{partition}");
            (sent, twice, repeats) = (sent + stored.len(), twice - stored.len(), repeats + lane.repeats);
            slowest = lane.acknowledged.iter().map(|(sent, at)| *at - *sent).fold(slowest, Duration::max);
        }
        self.consumers.shutdown().await;
        self.client.close().await.unwrap();
        format!(
            "{sent} sent with no error and none lost; {twice} stored twice; {repeats} read again; slowest send {slowest:.2?}"
        )
    }
}
