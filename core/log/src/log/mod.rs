//! The [`Log`] type, its state and what it reports. Each sibling file adds one group of methods.

mod append;
mod checkpoint;
mod delete;
mod read;
mod recover;
mod reserve;
mod sync;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Condvar, Mutex, MutexGuard};

pub use append::Appended;
pub use checkpoint::Replay;
pub use read::ReadLimits;
pub use recover::Recovery;

use self::reserve::Pace;
use crate::data_dir::DataDir;
use crate::descriptors::WriteHandle;
use crate::error::{Error, IoFailure, Result};
use crate::format::meta::{Clean, Meta};
use crate::format::segment::{self, SegmentHeader, Tip};
use crate::index::Index;
use crate::lock;

/// When an appended frame becomes readable.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    /// At once. Offsets are reserved ahead, so an unclean stop leaves a gap and never reuses one.
    Replicated,
    /// Once a sync has covered it. Offsets have no gaps.
    Persisted,
}

/// How a log behaves. Nothing here is stored, so it may differ from one open to the next.
#[derive(Debug, Clone, Copy)]
pub struct LogOptions {
    /// When frames become readable.
    pub policy: Policy,
    /// A frame that would take a segment past this size starts a new one. Only recovery from an unclean stop reads one.
    pub segment_bytes: u64,
}

impl LogOptions {
    /// Options with segments of 64 MiB.
    pub const fn new(policy: Policy) -> Self {
        Self { policy, segment_bytes: 64 * 1024 * 1024 }
    }
}

/// A snapshot of a log's counters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Everything below this offset is deleted. It may lie inside the first segment.
    pub start: u64,
    /// The offset that the next append takes.
    pub end: u64,
    /// Everything below this offset survives power loss.
    pub durable_end: u64,
    /// The offset of the newest readable message, if there is one. It never lies in a gap.
    pub last_offset: Option<u64>,
    /// Like `last_offset`, but it stays when that message is deleted.
    pub high_offset: Option<u64>,
    /// How many messages are readable.
    pub messages: u64,
    /// The size of the segment files, including any that wait to be unlinked.
    pub bytes: u64,
    /// How many segments there are: none before the first append.
    pub segments: usize,
}

/// One segment, as [`Log::segments`] lists it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct SegmentInfo {
    /// Its first offset.
    pub base: u64,
    /// One past its last offset.
    pub end: u64,
    /// The size of its file.
    pub bytes: u64,
    /// The timestamp of the newest frame in it or before it.
    pub last_timestamp: u64,
}

/// An append-only sequence of frames in a directory, made by [`DataDir::create_log`] or [`DataDir::open_log`].
///
/// Share it between threads. Appends take turns, and neither they nor reads wait for a sync in progress, except an
/// append that starts a segment or rolls back. It holds at most one descriptor between calls ([`Log::release`]).
/// When the logs of a data directory hold a quarter of the process's limit, the oldest is synced and closed.
/// Dropping it without [`Log::close`] does no I/O and counts as an unclean stop.
pub struct Log {
    data: DataDir,
    directory: PathBuf,
    options: LogOptions,
    recovery: Recovery,
    /// Held across whatever changes a segment. Locks are taken in the order of these fields, with the sync turn second.
    writer: Mutex<Writer>,
    /// Held while the `meta` file is replaced.
    meta_turn: Mutex<()>,
    /// Held while the directory is synced, as the system reports an error to only one of two syncs.
    directory_turn: Mutex<()>,
    /// Never held across I/O.
    state: Mutex<State>,
    sync_ended: Condvar,
}

struct Writer {
    /// A failed rollover may have left the next segment on disk, so the active one must not grow.
    must_roll: bool,
}

#[derive(Default)]
struct State {
    /// What the `meta` file durably holds.
    meta: Meta,
    pace: Pace,
    /// It follows the start in `meta`, together with the segments.
    start: u64,
    sealed: VecDeque<Segment>,
    sealed_bytes: u64,
    sealed_messages: u64,
    /// Absent until the first append.
    active: Option<Active>,
    written: Tip,
    /// The reservation that an unclean stop left. The first append starts a segment there, so opening needs no room.
    resume_at: u64,
    /// Always within the active segment.
    durable: Tip,
    /// Indexes of sealed segments by base offset, the most recently used last.
    indexes: VecDeque<(u64, Arc<Index>)>,
    /// The base and size of each segment below the start that is still on disk.
    doomed: VecDeque<(u64, u64)>,
    /// Whether the log's directory may hold names that are not durable.
    in_debt: bool,
    syncing: bool,
    poison: Option<IoFailure>,
    closed: bool,
    read_only: bool,
}

#[derive(Debug, Clone, Copy)]
struct Segment {
    header: SegmentHeader,
    tip: Tip,
}

struct Active {
    header: SegmentHeader,
    index: Index,
    /// The tip at a clean open, until a read needs the frames before it. They are not in `index`.
    unindexed: Option<Tip>,
    /// Kept while anything is unsynced.
    handle: Option<Arc<WriteHandle>>,
}

impl State {
    fn readable(&self, policy: Policy) -> Tip {
        match policy {
            Policy::Replicated => self.written,
            Policy::Persisted => self.durable,
        }
    }

    fn next_offset(&self) -> u64 {
        self.written.end.max(self.resume_at)
    }

    fn push_sealed(&mut self, segment: Segment) {
        self.sealed_bytes += segment.tip.length;
        self.sealed_messages += segment.tip.end - segment.header.base;
        self.sealed.push_back(segment);
    }

    fn is_dirty(&self) -> bool {
        self.written != self.durable
    }

    fn segments(&self) -> impl DoubleEndedIterator<Item = Segment> {
        let active = self.active.as_ref().map(|active| Segment { header: active.header, tip: self.written });
        self.sealed.iter().copied().chain(active)
    }
}

impl Log {
    pub(crate) fn empty(data: DataDir, directory: PathBuf, options: LogOptions) -> Self {
        Self {
            data,
            directory,
            options,
            recovery: Recovery::default(),
            writer: Mutex::new(Writer { must_roll: false }),
            meta_turn: Mutex::default(),
            directory_turn: Mutex::default(),
            state: Mutex::new(State { in_debt: true, ..State::default() }),
            sync_ended: Condvar::new(),
        }
    }

    /// The log's directory.
    pub fn path(&self) -> &Path {
        &self.directory
    }

    /// What opening the log found.
    pub fn recovery(&self) -> Recovery {
        self.recovery
    }

    /// The counters. It never waits for I/O.
    pub fn stats(&self) -> Stats {
        let state = self.state();
        let readable = state.readable(self.options.policy);
        let active = state.active.as_ref().map(|active| Segment { header: active.header, tip: readable });
        let deleted =
            state.segments().next().map_or(0, |first| state.start.min(first.tip.end).saturating_sub(first.header.base));
        let newest = active.iter().chain(state.sealed.iter().rev()).find(|it| it.tip.end > it.header.base);
        let deleted_end = state.segments().next().map_or(0, |first| first.header.previous.end);
        Stats {
            start: state.start,
            end: state.next_offset(),
            durable_end: state.durable.end.max(state.resume_at),
            last_offset: newest.filter(|it| it.tip.end > state.start).map(|it| it.tip.end - 1),
            high_offset: newest.map_or(deleted_end, |it| it.tip.end).checked_sub(1),
            messages: state.sealed_messages + active.map_or(0, |it| it.tip.end - it.header.base) - deleted,
            bytes: state.sealed_bytes + state.written.length + state.doomed.iter().map(|(_, size)| size).sum::<u64>(),
            segments: state.sealed.len() + usize::from(state.active.is_some()),
        }
    }

    /// The segments, oldest first; the last is the active one. It never waits for I/O.
    pub fn segments(&self) -> Vec<SegmentInfo> {
        let describe = |Segment { header, tip }| SegmentInfo {
            base: header.base,
            end: tip.end,
            bytes: tip.length,
            last_timestamp: tip.timestamp,
        };
        self.state().segments().map(describe).collect()
    }

    /// Whether some append is not yet synced. It never waits for I/O.
    pub fn is_dirty(&self) -> bool {
        self.state().is_dirty()
    }

    /// Whether a failed sync or rollback has stopped writes until the log is reopened. It never waits for I/O.
    pub fn is_poisoned(&self) -> bool {
        self.state().poison.is_some()
    }

    /// Whether the log may hold a descriptor, which it does from an append until [`Log::release`]. It never waits for I/O.
    pub fn holds_descriptor(&self) -> bool {
        self.state().active.as_ref().is_some_and(|active| active.handle.is_some())
    }

    /// Gives up the log's descriptor until the next append, and says whether it now holds none.
    ///
    /// A dirty log keeps it, so sync first.
    pub fn release(&self) -> bool {
        let _writer = lock(&self.writer);
        if self.is_dirty() {
            return false;
        }
        self.drop_descriptor();
        true
    }

    /// Syncs and records the exact end, so that the next open leaves no gap. A log that has not changed does no I/O.
    ///
    /// The log is closed even if this fails. Closing again does nothing.
    pub fn close(&self) -> Result<()> {
        let mut writer = lock(&self.writer);
        if self.state().closed {
            return Ok(());
        }
        let unchanged = self.state().meta.clean.is_some() || self.is_read_only();
        let result = if unchanged { Ok(()) } else { self.mark_clean(&mut writer) };
        self.shut();
        result
    }

    fn mark_clean(&self, writer: &mut Writer) -> Result<()> {
        self.data.check_open()?;
        self.sync_all()?;
        let next = self.state().next_offset();
        if writer.must_roll {
            self.roll(writer, next)?;
            self.sync_all()?;
        }
        let state = self.state();
        let base = state.active.as_ref().map_or(0, |active| active.header.base);
        let clean = Some(Clean { base, length: state.written.length, timestamp: state.written.timestamp });
        let synced_end = state.written.end;
        drop(state);
        self.update_meta(|meta| Some(Meta { reserved: next, synced_end, clean, ..meta }))
    }

    fn shut(&self) {
        let _turns = (self.sync_turn(), lock(&self.meta_turn));
        self.state().closed = true;
        self.drop_descriptor();
    }

    fn drop_descriptor(&self) {
        // Bound first, so that the file closes after the state is unlocked.
        let _file = self.state().active.as_mut().and_then(|active| active.handle.take());
    }

    fn state(&self) -> MutexGuard<'_, State> {
        lock(&self.state)
    }

    fn is_read_only(&self) -> bool {
        self.state().read_only
    }

    fn segment_path(&self, base: u64) -> PathBuf {
        segment::path(&self.directory, base)
    }

    fn check_open(&self, state: &State) -> Result<()> {
        if state.closed { Err(Error::Closed { directory: self.directory.clone() }) } else { Ok(()) }
    }

    /// Takes the right to change files.
    fn begin_write(&self) -> Result<MutexGuard<'_, Writer>> {
        let writer = lock(&self.writer);
        self.data.check_open()?;
        if self.is_read_only() {
            return Err(Error::InvalidArgument(format!("{} is open for reading only", self.directory.display())));
        }
        let state = self.state();
        self.check_open(&state)?;
        state.poison.clone().map_or(Ok(writer), |cause| Err(Error::Poisoned(cause)))
    }
}

impl std::fmt::Debug for Log {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_struct("Log").field("directory", &self.directory).field("stats", &self.stats()).finish()
    }
}
