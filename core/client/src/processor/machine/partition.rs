//! What is held of one partition during one tenure.

use std::cmp::Reverse;
use std::collections::{BTreeSet, BinaryHeap, HashMap, VecDeque};

use bytes::Bytes;
use lurcher_wire::batch::MESSAGE_HEADER_SIZE;
use tokio::time::Instant;

use super::Tenure;
use super::intake::Pace;
use super::keys::Keys;
use super::progress::Progress;
use super::saving::Saving;
use crate::processor::store::Timer;
use crate::{PartitionProgress, ReceivedMessage};

/// Names a sequence of jobs that run one after another.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(super) enum LaneId {
    Key(Bytes),
    Common,
    Offset(u64),
}

#[derive(Clone, Debug)]
pub(in crate::processor) enum Job {
    Message(ReceivedMessage),
    Timer(Bytes, Timer),
}

/// Jobs, each with its place in the line of ready lanes. The first is always in exactly one of these: ready, out,
/// parked, loading its key, behind a stale item, or given up because the processor is stopping.
#[derive(Default)]
pub(super) struct Lane {
    pub jobs: VecDeque<(u64, Job)>,
    /// The attempts at the first job so far.
    pub attempts: u32,
}

pub(super) struct Partition {
    pub tenure: Tenure,
    /// Where to start if there is no checkpoint.
    pub origin: u64,
    pub recovering: bool,
    pub draining_until: Option<Instant>,
    pub paused: bool,
    /// Fences since the last confirmed checkpoint.
    pub fences: u32,
    pub progress: Progress,
    pub saving: Saving,
    pub keys: Keys,
    pub lanes: HashMap<LaneId, Lane>,
    pub ready: BinaryHeap<Reverse<(u64, LaneId)>>,
    pub parked: BTreeSet<(Instant, LaneId)>,
    pub loading: usize,
    pub has_turn: bool,
    /// Messages that were fetched while the window was full.
    pub backlog: VecDeque<ReceivedMessage>,
    /// The size of the messages in the lanes and the backlog.
    pub bytes: usize,
    /// How many more messages may arrive.
    pub wanted: u32,
    pub pace: Pace,
    /// The frontier, and since when it has been waiting, unless that has been reported.
    pub standstill: (u64, Option<Instant>),
}

impl Partition {
    pub fn new(tenure: Tenure, origin: u64, stored: Option<u64>, now: Instant) -> Self {
        Self {
            tenure,
            origin,
            recovering: false,
            draining_until: None,
            paused: false,
            fences: 0,
            progress: Progress::new(origin),
            saving: Saving::new(origin, stored, now),
            keys: Keys::default(),
            lanes: HashMap::new(),
            ready: BinaryHeap::new(),
            parked: BTreeSet::new(),
            loading: 0,
            has_turn: false,
            backlog: VecDeque::new(),
            bytes: 0,
            wanted: 0,
            pace: Pace::new(now),
            standstill: (origin, Some(now)),
        }
    }

    /// The messages that are fetched and not finished.
    pub fn unfinished(&self) -> usize {
        self.progress.held() + self.backlog.len()
    }

    pub fn is_idle(&self) -> bool {
        !self.recovering && self.lanes.is_empty() && self.backlog.is_empty()
    }

    pub fn lane(&mut self, id: &LaneId) -> &mut Lane {
        self.lanes.get_mut(id).expect("a lane lasts as long as its first job")
    }

    pub fn status(&self) -> PartitionProgress {
        PartitionProgress {
            partition: self.tenure.partition,
            frontier: self.progress.frontier(),
            next_offset: self.progress.next(),
            stored_offset: self.saving.stored,
            unfinished: self.unfinished() as u64,
            buffered_bytes: self.bytes as u64,
            keys: self.keys.len() as u64,
            loaded_keys: self.keys.loaded() as u64,
            recovering: self.recovering,
            draining: self.draining_until.is_some(),
            paused: self.paused,
        }
    }
}

impl LaneId {
    pub fn key(&self) -> Option<&Bytes> {
        if let Self::Key(key) = self { Some(key) } else { None }
    }
}

impl Lane {
    pub fn first(&self) -> &Job {
        &self.jobs[0].1
    }
}

impl Job {
    pub fn offset(&self) -> Option<u64> {
        if let Self::Message(message) = self { Some(message.offset) } else { None }
    }

    pub fn describe(&self, partition: u32) -> String {
        match self {
            Self::Message(message) => format!("offset {} of partition {partition}", message.offset),
            Self::Timer(_, timer) => format!("timer {:?} of a key in partition {partition}", timer.name),
        }
    }
}

/// What a message counts for in `buffer_bytes`.
pub(super) fn size_of(message: &ReceivedMessage) -> usize {
    let others = [&message.key, &message.unparsed_headers].into_iter().flatten().map(Bytes::len).sum::<usize>();
    MESSAGE_HEADER_SIZE + message.payload.len() + message.headers.size() + others
}
