//! A log of records that checkpoints keep small. It stores the catalog and the consumer offsets.
//!
//! A frame is a format version and then a list of records, which take effect together or not at all.

use std::marker::PhantomData;
use std::sync::Arc;

use lurcher_log::{Log, LogOptions, Policy};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::spare::{Purpose, Spare};
use crate::{Error, now};

const VERSION: u8 = 1;

/// Only the journal's owner decides when to sync. Nothing reads the log after its replay.
pub const OPTIONS: LogOptions = LogOptions::new(Policy::Persisted);

/// A checkpoint is due when the log has doubled since the last one, and has grown by this much.
const MIN_GROWTH: u64 = 1 << 20;

pub struct Journal<R> {
    pub log: Arc<Log>,
    spare: Arc<Spare>,
    checkpoint_size: u64,
    records: PhantomData<R>,
}

impl<R: Serialize + DeserializeOwned> Journal<R> {
    /// Replays the log. `apply` gives `None` for a record that makes no sense.
    pub fn open(log: Log, spare: Arc<Spare>, mut apply: impl FnMut(R) -> Option<()>) -> Result<Self, Error> {
        let mut checkpoint_size = 0;
        for frame in log.replay()? {
            let frame = frame?;
            if frame.checkpoint {
                checkpoint_size = frame.payload.len() as u64;
            }
            let applied = decode(&frame.payload).and_then(|records| records.into_iter().try_for_each(&mut apply));
            applied.ok_or_else(|| Error::UnknownRecord { path: log.path().to_owned() })?;
        }
        Ok(Self { log: Arc::new(log), spare, checkpoint_size, records: PhantomData })
    }

    /// Writes without a sync.
    pub fn append(&mut self, records: &[R], purpose: Purpose) -> Result<(), Error> {
        let payload = encode(records);
        self.spare.lend(purpose, || self.log.append(1, now(), &payload)).map(drop)
    }

    /// `content` gives the records that replace all others. A failure loses nothing, so it is only logged.
    pub fn checkpoint_if_due(&mut self, content: impl FnOnce() -> Vec<R>) {
        if self.log.stats().bytes < 2 * self.checkpoint_size + MIN_GROWTH || self.log.is_poisoned() {
            return;
        }
        let payload = encode(&content());
        match self.log.append_checkpoint(now(), &payload) {
            Ok(_) => self.checkpoint_size = payload.len() as u64,
            Err(error) => tracing::warn!(%error, "cannot write a checkpoint"),
        }
    }
}

pub fn encode<R: Serialize>(records: &[R]) -> Vec<u8> {
    postcard::to_extend(records, vec![VERSION]).expect("records are plain data")
}

pub fn decode<R: DeserializeOwned>(payload: &[u8]) -> Option<Vec<R>> {
    let (records, rest) = postcard::take_from_bytes(payload.strip_prefix(&[VERSION])?).ok()?;
    rest.is_empty().then_some(records)
}
