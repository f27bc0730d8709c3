//! One partition: its log, and the two lanes that its writes pass through.
//!
//! The first lane appends, and answers `replicated` sends. The second waits for syncs and stores offsets. So appends
//! go on during a sync, and the next sync covers all of them.

mod fetch;
mod history;
mod lane;
mod producers;
mod sealer;
mod trim;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lurcher_log::{Log, LogOptions, Policy};
use lurcher_wire::batch::{Batch, BatchHeader, Checksums};
use lurcher_wire::options::{PERSISTED, key};
use lurcher_wire::status;
use parking_lot::Mutex;
use tokio::runtime::Handle;

pub use self::fetch::{MAX_READ_SIZE, Start};
use self::history::History;
pub use self::history::WriteId;
use self::lane::Lane;
use self::producers::Producers;
use self::sealer::Sealer;
use crate::catalog::records;
use crate::offsets::{Offsets, Reader};
use crate::spare::Spare;
use crate::watchers::Watchers;
use crate::{Error, Outcome, now};

pub enum Change {
    Append {
        batch: Batch,
        checksums: Checksums,
        /// Whether its producer may have written before the broker started.
        inherited: bool,
    },
    /// `None` deletes the stored offset.
    Offset { reader: Reader, offset: Option<u64> },
}

/// Takes the outcome of a write: for an append, its base offset, unless it is a 0.11 replay.
pub type Done = Box<dyn FnOnce(Outcome<Option<u64>>) + Send>;

struct Job<T> {
    id: WriteId,
    work: T,
    done: Done,
}

enum Commit {
    Messages { base: u64, end: u64 },
    Offset { reader: Reader, offset: Option<u64> },
}

pub struct Partition {
    pub log: Log,
    /// Woken after every write.
    pub watchers: Watchers,
    pub number: u64,
    sealer: Sealer,
    persisted_messages: bool,
    persisted_offsets: bool,
    offsets: Arc<Offsets>,
    spare: Arc<Spare>,
    runtime: Handle,
    history: Mutex<History>,
    /// Only the first lane takes it.
    producers: Mutex<Producers>,
    appends: Lane<Job<Change>>,
    commits: Lane<Job<Commit>>,
    /// Held while an offset is stored and while segments are deleted, so that no deletion passes a new offset.
    barrier: Mutex<()>,
    trim_failed: AtomicBool,
    retired: AtomicBool,
}

impl Partition {
    pub fn log_options(topic: &records::Topic) -> LogOptions {
        let policy = if topic.option_is(key::DURABILITY, PERSISTED) { Policy::Persisted } else { Policy::Replicated };
        // The partition decides when a segment is full.
        LogOptions { segment_bytes: u64::MAX, ..LogOptions::new(policy) }
    }

    pub fn new(
        log: Log,
        number: u64,
        topic: &records::Topic,
        offsets: Arc<Offsets>,
        spare: Arc<Spare>,
        runtime: Handle,
    ) -> Arc<Self> {
        Arc::new(Self {
            producers: Mutex::new(Producers::new(&log)),
            trim_failed: AtomicBool::new(trim::has_leftovers(&log)),
            log,
            watchers: Watchers::default(),
            number,
            sealer: Sealer::new(topic.number_option(key::SEGMENT_SIZE)),
            persisted_messages: topic.option_is(key::DURABILITY, PERSISTED),
            persisted_offsets: topic.option_is(key::CONSUMER_OFFSET_DURABILITY, PERSISTED),
            offsets,
            spare,
            runtime,
            history: Mutex::default(),
            appends: Lane::default(),
            commits: Lane::default(),
            barrier: Mutex::default(),
            retired: AtomicBool::new(false),
        })
    }

    /// Never 0, and never that of another partition, or of this one before a purge.
    pub fn incarnation(&self) -> u64 {
        self.number + 1
    }

    /// The offset of the newest message that a reader can see, or could before it was deleted.
    pub fn newest(&self) -> Option<u64> {
        self.log.stats().high_offset
    }

    pub fn stored_offset(&self, reader: Reader) -> Option<u64> {
        self.offsets.get(self.number, reader)
    }

    /// Auto-commits. Blocks.
    pub fn advance(&self, reader: Reader, offset: u64) -> Outcome<()> {
        let _barrier = self.barrier.lock();
        self.offsets.advance(self.number, reader, offset)
    }

    /// Marks a partition that was purged or deleted. Requests that it then fails are told to try again.
    pub fn retire(&self) {
        self.retired.store(true, Ordering::Release);
    }

    /// Queues a write behind those submitted before it. It runs even if its connection ends.
    pub fn submit(self: &Arc<Self>, id: WriteId, change: Change, done: Done) {
        let answer = self.history.lock().admit(id);
        match (answer, change) {
            (Some(answer), _) => done(answer),
            (None, Change::Offset { reader, offset }) if self.appends.is_idle() => {
                self.queue_commits(self.check_offset(id, reader, offset, done));
            }
            (None, work) => {
                if self.appends.push([Job { id, work, done }]) {
                    let this = self.clone();
                    self.runtime.spawn_blocking(move || this.appends.drain(|jobs| this.append_all(jobs)));
                }
            }
        }
    }

    /// Writes that waited together go on together, so that the first does not take a sync for itself.
    fn append_all(self: &Arc<Self>, jobs: Vec<Job<Change>>) {
        let commits: Vec<_> = jobs.into_iter().filter_map(|job| self.append(job)).collect();
        self.queue_commits(commits);
    }

    /// Gives what is left for the second lane.
    fn append(&self, Job { id, work, done }: Job<Change>) -> Option<Job<Commit>> {
        let (batch, checksums, inherited) = match work {
            Change::Append { batch, checksums, inherited } => (batch, checksums, inherited),
            Change::Offset { reader, offset } => return self.check_offset(id, reader, offset, done),
        };
        match self.append_once(&batch, checksums, inherited) {
            // A repeated batch waits too, since its first copy may not be synced yet.
            Ok(base) if self.persisted_messages => {
                let end = base + u64::from(batch.header.count);
                Some(Job { id, work: Commit::Messages { base, end }, done })
            }
            outcome => {
                self.finish(id, done, outcome.map(Some));
                None
            }
        }
    }

    /// The base offset of the batch, or of the copy that its producer sent before.
    fn append_once(&self, batch: &Batch, mut checksums: Checksums, inherited: bool) -> Outcome<u64> {
        let mut producers = self.producers.lock();
        if let Some(producer) = batch.header.producer {
            if inherited {
                producers.recover(&self.log).map_err(|error| self.read_status(&error))?;
            }
            if let Some(base) = producers.check(producer, batch.header.count)? {
                return Ok(base);
            }
        }
        self.spare.refill().map_err(Error::write_status)?;
        let mut header = batch.header;
        let appended = self.log.append_with(header.count, now(), &batch.messages, |place| {
            header = BatchHeader { base_offset: place.base, base_timestamp: place.timestamp, ..header };
            header.checksum = checksums.of_batch(&header);
            header.encode()
        });
        let base = appended.map_err(|error| self.write_status(error))?.base;
        producers.record(&header);
        self.sealer.after_append(&self.log, &header);
        Ok(base)
    }

    fn check_offset(&self, id: WriteId, reader: Reader, offset: Option<u64>, done: Done) -> Option<Job<Commit>> {
        // An offset in a gap is valid: its message was lost after a reader saw it, and no other will take its place.
        if offset.is_some_and(|offset| offset >= self.log.stats().end) && !matches!(reader, Reader::External(_)) {
            self.finish(id, done, Err(status::INVALID_OFFSET));
            return None;
        }
        Some(Job { id, work: Commit::Offset { reader, offset }, done })
    }

    fn queue_commits(self: &Arc<Self>, jobs: impl IntoIterator<Item = Job<Commit>>) {
        if self.commits.push(jobs) {
            let this = self.clone();
            self.runtime.spawn_blocking(move || this.commits.drain(|jobs| this.commit(jobs)));
        }
    }

    /// The first sync covers every job, and the others find nothing left to do.
    fn commit(&self, jobs: Vec<Job<Commit>>) {
        let mut unsynced = Vec::new();
        for Job { id, work, done } in jobs {
            match work {
                Commit::Messages { base, end } => {
                    let synced = self.log.sync_to(end).map_err(|error| self.write_status(error));
                    self.finish(id, done, synced.map(|_| Some(base)));
                }
                Commit::Offset { reader, offset } => match self.write_offset(reader, offset) {
                    Ok(()) if self.persisted_offsets => unsynced.push((id, done)),
                    outcome => self.finish(id, done, outcome.map(|()| None)),
                },
            }
        }
        if !unsynced.is_empty() {
            let synced = self.offsets.log.sync().map(|_| None).map_err(|error| Error::from(error).write_status());
            unsynced.into_iter().for_each(|(id, done)| self.finish(id, done, synced));
        }
    }

    fn write_offset(&self, reader: Reader, offset: Option<u64>) -> Outcome<()> {
        // A `persisted` log gives the offsets of lost messages out again, so no stored offset may run ahead of it.
        let ordered = (self.persisted_offsets || self.persisted_messages) && !matches!(reader, Reader::External(_));
        if let Some(offset) = offset.filter(|_| ordered) {
            self.log.sync_to(offset + 1).map_err(|error| match self.write_status(error) {
                status::CANNOT_SYNC_FILE => status::CANNOT_APPEND,
                code => code,
            })?;
        }
        let _barrier = self.barrier.lock();
        self.offsets.set(self.number, reader, offset)
    }

    fn finish(&self, id: WriteId, done: Done, outcome: Outcome<Option<u64>>) {
        self.history.lock().settle(id, outcome);
        done(outcome);
        self.watchers.wake();
    }

    fn is_retired(&self) -> bool {
        self.retired.load(Ordering::Acquire)
    }

    fn write_status(&self, error: lurcher_log::Error) -> u32 {
        if self.is_retired() { status::NOT_ACCEPTED } else { Error::from(error).write_status() }
    }
}
