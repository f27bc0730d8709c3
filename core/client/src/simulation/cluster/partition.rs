//! One partition: its messages and stored offsets, and what it remembers of who wrote them.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use lurcher_wire::batch::{Batch, Producer};
use lurcher_wire::messages::Strategy;
use lurcher_wire::offsets::Owner;
use lurcher_wire::status;

use super::Outcome;
use super::nodes::{Seat, Stamp};
use super::writes::Write;

/// A request number this far below a client's highest counts as used.
const WINDOW: u64 = 128;

/// How many of a producer's batches are recognised when they come again.
const REMEMBERED_BATCHES: usize = 5;

/// A write of an offset. `None` is a delete.
type Store = (Stamp, Option<u64>);

pub(in crate::simulation) struct Partition {
    pub topic: String,
    pub id: u32,
    pub log: Vec<(Stamp, Stored)>,
    offsets: Vec<(Owner, Vec<Store>)>,
    pub(super) seat: Seat,
    pub(super) incarnation: u64,
    pub(super) created_at: u64,
    pub(super) next_offset: u64,
    /// Admitted and not committed yet.
    pub(super) pending: VecDeque<Write>,
    /// By client id.
    pub(super) histories: BTreeMap<u128, History>,
    memory: u32,
    /// The last offset that each node gave a group.
    polls: Vec<(usize, Owner, u64)>,
}

pub(in crate::simulation) struct Stored {
    pub batch: Batch,
    /// How often the partition had forgotten its clients' request numbers before.
    pub memory: u32,
}

impl Stored {
    pub fn end(&self) -> u64 {
        self.batch.header.base_offset + u64::from(self.batch.header.count)
    }
}

/// The writes of one client that a partition has committed.
#[derive(Default)]
pub(super) struct History {
    pub used: BTreeSet<u64>,
    /// The latest one's number and reply.
    pub receipt: (u64, Vec<u8>),
}

impl History {
    pub fn counts_as_used(&self, request: u64) -> bool {
        self.used.contains(&request) || self.used.last().is_some_and(|highest| request + WINDOW <= *highest)
    }
}

impl Partition {
    pub(super) fn new(topic: &str, id: u32, seat: Seat, incarnation: u64, created_at: u64) -> Self {
        let (log, offsets, pending, histories, polls) = Default::default();
        let (topic, next_offset, memory) = (topic.into(), 0, 0);
        Self { topic, id, log, offsets, seat, incarnation, created_at, next_offset, pending, histories, memory, polls }
    }

    pub fn stores(&self, owner: &Owner) -> &[Store] {
        self.offsets.iter().find(|(it, _)| it == owner).map_or(&[], |(_, stores)| stores)
    }

    pub(super) fn store(&mut self, stamp: Stamp, owner: &Owner, offset: Option<u64>) {
        match self.offsets.iter_mut().find(|(it, _)| it == owner) {
            Some((_, stores)) => stores.push((stamp, offset)),
            None => self.offsets.push((owner.clone(), vec![(stamp, offset)])),
        }
    }

    pub(super) fn forget_requests(&mut self) {
        self.histories.clear();
        self.memory += 1;
    }

    pub(super) fn forget_polls(&mut self, node: usize) {
        self.polls.retain(|(on, ..)| *on != node);
    }

    pub(super) fn note_poll(&mut self, node: usize, owner: &Owner, offset: u64) {
        let highest = self.last_polled(node, owner).map_or(offset, |earlier| earlier.max(offset));
        self.polls.retain(|(on, it, _)| (*on, it) != (node, owner));
        self.polls.push((node, owner.clone(), highest));
    }

    pub(super) fn last_polled(&self, node: usize, owner: &Owner) -> Option<u64> {
        self.polls.iter().find(|(on, it, _)| (*on, it) == (node, owner)).map(|(.., offset)| *offset)
    }

    /// Gives the base offset.
    pub(super) fn append(&mut self, stamp: Stamp, timestamp: u64, mut batch: Batch) -> u64 {
        let mut checksums = batch.verify().expect("the client's batch is whole");
        let after_the_last = self.log.last().map_or(0, |(_, last)| last.batch.header.base_timestamp + 1);
        let (header, base_offset) = (&mut batch.header, self.next_offset);
        (header.partition, header.base_offset) = (self.id.into(), base_offset);
        header.base_timestamp = timestamp.max(after_the_last);
        header.checksum = checksums.of_batch(header);
        self.next_offset += u64::from(header.count);
        self.log.push((stamp, Stored { batch, memory: self.memory }));
        base_offset
    }

    /// The base offset of an idempotent batch that is stored already, or `None` for one that comes next.
    pub(super) fn recognise(&self, producer: Producer, count: u32) -> Outcome<Option<u64>> {
        let all = self.log.iter().rev().filter_map(|(_, it)| Some((it.batch.header.producer?, &it.batch.header)));
        let recent: Vec<_> = all.filter(|(it, _)| it.id == producer.id).take(REMEMBERED_BATCHES).collect();
        let (expected, refusal) = match recent.first() {
            None => (0, status::PRODUCER_UNKNOWN),
            Some((last, _)) if producer.epoch < last.epoch => return Err(status::PRODUCER_FENCED),
            Some((last, _)) if producer.epoch > last.epoch => (0, status::PRODUCER_OUT_OF_ORDER),
            Some((last, header)) => (last.after(header.count).sequence, status::PRODUCER_OUT_OF_ORDER),
        };
        match recent.iter().find(|(it, header)| (*it, header.count) == (producer, count)) {
            Some((_, first)) => Ok(Some(first.base_offset)),
            None if producer.sequence == expected => Ok(None),
            None => Err(refusal),
        }
    }

    /// Up to `count` messages from the first `seen` batches, with the offset of the last.
    pub(super) fn read(&self, seen: usize, strategy: Strategy, mut count: u32) -> (Vec<Batch>, Option<u64>) {
        let log = &self.log[..seen];
        let from = match strategy {
            Strategy::Offset(offset) => offset,
            Strategy::First => 0,
            Strategy::Timestamp(time) => {
                let first = log.iter().map(|(_, it)| &it.batch.header).find(|header| header.base_timestamp >= time);
                first.map_or(u64::MAX, |header| header.base_offset)
            }
            other => panic!("the model lacks polls from {other:?}"),
        };
        let (mut batches, mut last) = (Vec::new(), None);
        for (_, Stored { batch, .. }) in &log[log.partition_point(|(_, stored)| stored.end() <= from)..] {
            if count == 0 {
                break;
            }
            let skip = from.saturating_sub(batch.header.base_offset);
            let slice = batch.slice(skip as u32, count);
            count -= slice.header.count;
            last = Some(batch.header.base_offset + skip + u64::from(slice.header.count) - 1);
            batches.push(slice);
        }
        (batches, last)
    }
}
