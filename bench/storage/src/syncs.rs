//! How many syncs it takes to acknowledge the sends of many clients to one `persisted` partition.

use std::io::{self, IoSlice};
use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::{Duration, Instant};

use futures_util::future::try_join_all;
use lurcher::{ConnectOptions, Durability, Message, Producer, ProducerOptions, TopicOptions};
use lurcher_broker::{Broker, Config, Credentials};
use lurcher_log::fs::{Dir, Entry, File, Fs, Mode, RealFs};

use crate::server::{PASSWORD, read_all};
use crate::{Result, STREAM, TOPIC, require};

const CLIENTS: usize = 64;
const LEAST_ACKNOWLEDGEMENTS_PER_SYNC: u64 = 8;

static SYNCS: AtomicU64 = AtomicU64::new(0);

pub async fn run(dir: &Path, duration: Duration) -> Result<()> {
    let mut config = Config::default();
    config.threads = std::thread::available_parallelism()?;
    config.fs = Arc::new(Counted(RealFs));
    let broker = Broker::open(dir, config)?;
    broker.set_root(&Credentials::new("iggy".into(), PASSWORD.into())?)?;
    let listener = TcpListener::bind("127.0.0.1:0")?;
    let url = format!("iggy://iggy:{PASSWORD}@{}", listener.local_addr()?);
    broker.listen(listener)?;

    let (mut clients, mut producers) = (Vec::new(), Vec::new());
    for _ in 0..CLIENTS {
        let client = lurcher::connect(&url, ConnectOptions::new()).await?;
        client.ensure_topic(STREAM, TOPIC, TopicOptions::new().durability(Durability::Persisted)).await?;
        producers.push(client.producer(STREAM, TOPIC, ProducerOptions::new()).await?);
        clients.push(client);
    }

    println!(
        "| Clients | Acknowledgements a second | Syncs a second | Acknowledgements for each sync |\n|---|---|---|---|"
    );
    let (mut total, mut is_shared) = (0, false);
    for count in [1, CLIENTS] {
        let (started, before) = (Instant::now(), SYNCS.load(Ordering::Relaxed));
        let senders = producers[..count].iter().map(|it| tokio::spawn(send_until(it.clone(), started + duration)));
        let acknowledged = try_join_all(senders).await?.into_iter().sum::<Result<u64>>()?;
        let (syncs, seconds) = (SYNCS.load(Ordering::Relaxed) - before, started.elapsed().as_secs_f64());
        let (sends_rate, syncs_rate) = (acknowledged as f64 / seconds, syncs as f64 / seconds);
        println!("| {count} | {sends_rate:.0} | {syncs_rate:.0} | {:.1} |", sends_rate / syncs_rate);
        total += acknowledged;
        is_shared = acknowledged >= LEAST_ACKNOWLEDGEMENTS_PER_SYNC * syncs;
    }
    read_all(&clients[0], total).await?;
    try_join_all(clients.iter().map(|client| client.close())).await?;
    broker.close()?;
    require(is_shared, &format!("there was more than one sync for every {LEAST_ACKNOWLEDGEMENTS_PER_SYNC} sends"))
}

/// One at a time, so that the client has nothing to put in a batch.
async fn send_until(producer: Producer, end: Instant) -> Result<u64> {
    let mut sent = 0;
    while Instant::now() < end {
        producer.send(Message::new(vec![0; 100])).await?;
        sent += 1;
    }
    Ok(sent)
}

/// The real thing, with every sync of a file or a directory counted.
struct Counted<T>(T);

impl Fs for Counted<RealFs> {
    fn open(&self, path: &Path, mode: Mode) -> io::Result<Box<dyn File>> {
        Ok(Box::new(Counted(self.0.open(path, mode)?)))
    }
    fn open_dir(&self, path: &Path) -> io::Result<Box<dyn Dir>> {
        Ok(Box::new(Counted(self.0.open_dir(path)?)))
    }
    fn create_dir(&self, path: &Path) -> io::Result<()> {
        self.0.create_dir(path)
    }
    fn list(&self, path: &Path) -> io::Result<Vec<Entry>> {
        self.0.list(path)
    }
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.0.rename(from, to)
    }
    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.0.remove_file(path)
    }
    fn remove_dir_all(&self, path: &Path) -> io::Result<()> {
        self.0.remove_dir_all(path)
    }
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Send + Sync>> {
        self.0.lock(path)
    }
}

impl File for Counted<Box<dyn File>> {
    fn read_at(&self, buffer: &mut [u8], position: u64) -> io::Result<usize> {
        self.0.read_at(buffer, position)
    }
    fn write_at(&self, parts: &[IoSlice<'_>], position: u64) -> io::Result<usize> {
        self.0.write_at(parts, position)
    }
    fn size(&self) -> io::Result<u64> {
        self.0.size()
    }
    fn truncate(&self, length: u64) -> io::Result<()> {
        self.0.truncate(length)
    }
    fn sync(&self) -> io::Result<()> {
        SYNCS.fetch_add(1, Ordering::Relaxed);
        self.0.sync()
    }
}

impl Dir for Counted<Box<dyn Dir>> {
    fn sync(&self) -> io::Result<()> {
        SYNCS.fetch_add(1, Ordering::Relaxed);
        self.0.sync()
    }
}
