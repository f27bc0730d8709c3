//! All that a checkpoint log needs from outside, so that a simulation can stand in for a server.

use std::time::Duration;

use bytes::Bytes;
use lurcher_wire::batch::{BATCH_HEADER_SIZE, Batch, MESSAGE_HEADER_SIZE};
use tokio::time::Instant;

use crate::Result;

/// One partition of a checkpoint topic. Any request may be applied late, twice, or with no answer.
pub(crate) trait Partition: Ambient {
    /// Gives the offset of the first message, if the server names it.
    fn append(&self, batch: &Batch) -> impl Future<Output = Result<Option<u64>>> + Send;

    /// Up to `count` messages from `offset` on. Fewer, or none, do not show that the log ends there.
    fn poll(&self, offset: u64, count: u32) -> impl Future<Output = Result<Page>> + Send;

    /// Keeps every segment that ends above `offset` from being deleted.
    fn pin(&self, offset: u64) -> impl Future<Output = Result<()>> + Send;

    fn delete_segments(&self, count: u32) -> impl Future<Output = Result<()>> + Send;
}

/// Time and chance.
pub(crate) trait Ambient: Send + Sync {
    fn now(&self) -> Instant;
    fn sleep(&self, time: Duration) -> impl Future<Output = ()> + Send;
    fn random(&self) -> u64;
}

pub(crate) struct Page {
    /// The partition's newest offset, or 0 if it is empty.
    pub newest: u64,
    pub messages: Vec<Stored>,
}

#[derive(Clone, Debug)]
pub(crate) struct Stored {
    pub offset: u64,
    pub id: u128,
    pub payload: Bytes,
}

/// The sizes that a log is cut to. A reader needs none of them to make sense of it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Shape {
    pub segment: u64,
    /// The most that a record takes in a segment.
    pub record: u64,
    /// The largest payload. A poll has no limit in bytes, so this is what bounds a reply.
    pub piece: usize,
    /// How many messages of unknown size a poll asks for.
    pub lookahead: u32,
    /// What a message takes besides its payload.
    pub overhead: u64,
}

impl Shape {
    pub fn new(segment: u64, encrypted: bool) -> Self {
        const NONCE_AND_TAG: u64 = 28;
        Self {
            segment,
            record: (segment / 8).min(1 << 20),
            piece: 32 << 10,
            lookahead: 256,
            overhead: MESSAGE_HEADER_SIZE as u64 + if encrypted { NONCE_AND_TAG } else { 0 },
        }
    }

    /// What messages with these payloads take in a segment.
    pub fn size_of<'a>(&self, payloads: impl IntoIterator<Item = &'a Bytes>) -> u64 {
        payloads.into_iter().map(|payload| payload.len() as u64 + self.overhead).sum()
    }

    /// What a record with nothing but its header takes.
    pub fn empty_record(&self) -> u64 {
        (BATCH_HEADER_SIZE + super::record::HEADER_SIZE) as u64 + self.overhead
    }
}

/// Pauses that grow, for as long as a limit allows.
pub(super) struct Patience {
    limit: Duration,
    until: Instant,
    pause: Duration,
}

impl Patience {
    pub fn new(ambient: &impl Ambient, limit: Duration) -> Self {
        Self { limit, until: ambient.now() + limit, pause: Duration::from_millis(5) }
    }

    /// Starts afresh, because there was progress.
    pub fn renew(&mut self, ambient: &impl Ambient) {
        *self = Self::new(ambient, self.limit);
    }

    /// Pauses, unless the time is up.
    pub async fn wait(&mut self, ambient: &impl Ambient) -> bool {
        if ambient.now() >= self.until {
            return false;
        }
        ambient.sleep(self.pause / 2 + self.pause * (ambient.random() % 512) as u32 / 1024).await;
        self.pause = (self.pause * 2).min(Duration::from_secs(2));
        true
    }
}
