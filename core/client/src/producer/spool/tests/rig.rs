//! A broker behind a front that refuses sends, loses replies and goes down, and a disk for the spool.

use std::collections::{BTreeMap, HashSet};
use std::io;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

use lurcher_broker::{Broker, Config};
use lurcher_simdisk::SimDisk;
use lurcher_wire::frame::{self, ReplyHeader, RequestHeader};
use lurcher_wire::messages::{Partitioning, Send};
use lurcher_wire::{Command, Protocol, Wire, status};
use tokio::io::{AsyncRead, AsyncReadExt, AsyncWriteExt};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{Mutex, watch};

use crate::identifier::TopicRef;
use crate::producer::spool::Layout;
use crate::*;

/// For calls that are expected to run out of time.
pub const BRIEFLY: Duration = Duration::from_millis(300);

/// Gives the code with which a send to a partition is refused.
type Rule = fn(u32, &Send) -> Option<u32>;

#[derive(Clone, Copy)]
pub enum Front {
    Open,
    Down,
    /// Sends reach the broker, and no reply comes back once one has.
    Deaf,
    Refusing(Rule),
}

/// Stops the sending without the cost of a new connection.
pub const FORBIDDEN: Front = Front::Refusing(|_, _| Some(status::UNAUTHORIZED));

pub struct Rig {
    pub disk: SimDisk,
    pub client: Client,
    pub url: String,
    pub topic: String,
    front: watch::Sender<Front>,
}

impl Rig {
    pub async fn new(partitions: u32) -> Self {
        Self::speaking(Protocol::V0_12, partitions).await
    }

    pub async fn speaking(protocol: Protocol, partitions: u32) -> Self {
        let mut config = Config::default();
        (config.fs, config.protocols) = (SimDisk::default().mount(), vec![protocol]);
        let broker = Broker::open(Path::new("/broker"), config).unwrap();
        let (listener, front) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), watch::Sender::new(Front::Open));
        let url = format!("iggy://embedded:any@{}?reconnection_interval=50ms", listener.local_addr().unwrap());
        let mode = front.subscribe();
        tokio::spawn(async move {
            loop {
                tokio::spawn(relay(listener.accept().await.unwrap().0, broker.connect(), protocol, mode.clone()));
            }
        });
        let client = connect(&url, ConnectOptions::new()).await.unwrap();
        let mut rig = Self { disk: SimDisk::default(), client, url, topic: String::new(), front };
        rig.start_afresh(partitions).await;
        rig
    }

    /// Takes a new disk and a new topic.
    pub async fn start_afresh(&mut self, partitions: u32) {
        if !self.topic.is_empty() {
            self.client.delete_topic("shop", &self.topic).await.unwrap();
        }
        self.topic = (self.topic.parse().unwrap_or(0) + 1).to_string();
        self.disk = SimDisk::default();
        self.client.ensure_topic("shop", &self.topic, TopicOptions::new().partitions(partitions)).await.unwrap();
    }

    pub fn set(&self, front: Front) {
        self.front.send_replace(front);
    }

    pub async fn open(&self) -> Producer {
        self.open_with(&self.client, ProducerOptions::new(), |_| {}).await.unwrap()
    }

    pub async fn open_with(
        &self,
        client: &Client,
        options: ProducerOptions,
        change: impl FnOnce(&mut Layout),
    ) -> Result<Producer> {
        let mut settings = options.spool_directory("/spool").settings()?;
        let layout = settings.spool.as_mut().unwrap();
        layout.fs = self.disk.mount();
        change(layout);
        Producer::open(client, TopicRef::new("shop", &self.topic), settings).await
    }

    /// Ends a producer whose disk has been taken from it.
    pub async fn bury(&self, producer: Producer) {
        let _ = within(Duration::ZERO, producer.close()).await;
    }

    pub async fn stored_count(&self) -> u64 {
        self.client.get_topic("shop", &self.topic).await.unwrap().messages
    }

    /// The numbers in each partition of the topic.
    pub async fn stored(&self) -> BTreeMap<u32, Vec<u64>> {
        let mut stored = BTreeMap::<_, Vec<_>>::new();
        let options = ConsumerOptions::new().stop_at_end(true);
        let consumer = self.client.consumer("shop", &self.topic, options).await.unwrap();
        while let Some(message) = consumer.next().await.unwrap() {
            stored.entry(message.partition).or_default().push(number(&message.payload));
        }
        consumer.close().await.unwrap();
        stored
    }

    pub fn size_of(&self, directory: &str) -> usize {
        let files = self.disk.files().into_iter();
        files.filter(|(path, _)| path.starts_with(Path::new("/spool").join(directory))).map(|it| it.1.len()).sum()
    }
}

async fn read_frame(from: &mut (impl AsyncRead + Unpin)) -> io::Result<(frame::RawHeader, Bytes)> {
    let mut header = [0; frame::HEADER_SIZE];
    from.read_exact(&mut header).await?;
    let mut body = vec![0; frame::body_length(&header, frame::MAX_FRAME_SIZE).unwrap()];
    from.read_exact(&mut body).await?;
    Ok((header, body.into()))
}

async fn relay(client: TcpStream, broker: tokio::io::DuplexStream, protocol: Protocol, front: watch::Receiver<Front>) {
    client.set_nodelay(true).unwrap();
    let ((mut from_client, to_client), (mut from_broker, mut to_broker)) =
        (client.into_split(), tokio::io::split(broker));
    let (to_client, is_deaf, mut watcher) = (Mutex::new(to_client), tokio::sync::SetOnce::new(), front.clone());
    let requests = async {
        loop {
            let (raw, body) = read_frame(&mut from_client).await?;
            let (request, mode) = (RequestHeader::decode(&raw).unwrap(), *front.borrow());
            let refusal = match mode {
                _ if request.command() != Some(Command::Send) => None,
                Front::Refusing(rule) => {
                    let send = Send::decode(protocol, body.clone()).unwrap();
                    let Partitioning::Partition(partition) = send.target.partitioning else { unreachable!() };
                    rule(partition, &send)
                }
                Front::Deaf => is_deaf.set(()).ok().and(None),
                Front::Open | Front::Down => None,
            };
            match refusal {
                Some(status) => {
                    to_client
                        .lock()
                        .await
                        .write_all(&ReplyHeader { status, ..ReplyHeader::to(&request) }.encode(0))
                        .await?
                }
                None => to_broker.write_all(&[&raw[..], &body].concat()).await?,
            }
        }
    };
    let replies = async {
        loop {
            let (raw, body) = read_frame(&mut from_broker).await?;
            if !is_deaf.initialized() {
                to_client.lock().await.write_all(&[&raw[..], &body].concat()).await?;
            }
        }
    };
    let _: io::Result<()> = tokio::select! {
        biased;
        _ = watcher.wait_for(|front| matches!(front, Front::Down)) => Ok(()),
        ended = requests => ended,
        ended = replies => ended,
    };
}

/// A message that says its number, padded to `size` bytes. The number also picks one of five keys.
pub fn sized(number: u64, size: usize) -> Message {
    let mut payload = number.to_string().into_bytes();
    payload.resize(size.max(payload.len()), b' ');
    Message::new(payload).key(format!("key-{}", number % 5))
}

pub fn numbered(numbers: Range<u64>) -> Vec<Message> {
    numbers.map(|number| sized(number, 0)).collect()
}

pub fn number(payload: &[u8]) -> u64 {
    std::str::from_utf8(&payload[..payload.len().min(20)]).unwrap().trim().parse().unwrap()
}

pub fn first_copies(numbers: &[u64]) -> Vec<u64> {
    let mut seen = HashSet::new();
    numbers.iter().copied().filter(|number| seen.insert(*number)).collect()
}

/// Checks that the topic holds these numbers, and that their first copies are in order in each partition.
#[track_caller]
pub fn assert_arrived(stored: &BTreeMap<u32, Vec<u64>>, expected: impl IntoIterator<Item = u64>) {
    let firsts: Vec<_> = stored.values().map(|numbers| first_copies(numbers)).collect();
    assert!(firsts.iter().all(|numbers| numbers.is_sorted()), "out of order: {stored:?}");
    let mut all = firsts.concat();
    all.sort();
    assert_eq!(all, Vec::from_iter(expected));
}

pub fn repeats(stored: &BTreeMap<u32, Vec<u64>>) -> usize {
    stored.values().map(|numbers| numbers.len() - first_copies(numbers).len()).sum()
}

pub async fn eventually(mut condition: impl AsyncFnMut() -> bool) {
    let wait = async {
        while !condition().await {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(120), wait).await.expect("the condition never held");
}

pub async fn problem(producer: &Producer, text: &str) {
    eventually(async || producer.spool_status().await.unwrap().problem.is_some_and(|it| it.contains(text))).await;
}

#[track_caller]
pub fn refused<T: std::fmt::Debug>(result: Result<T>, kind: ErrorKind, cause: &str) -> Error {
    let error = result.unwrap_err();
    assert!(error.kind == kind && error.message.contains(cause), "expected {kind:?} with {cause:?}, got {error:?}");
    error
}
