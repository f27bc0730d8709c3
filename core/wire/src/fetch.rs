//! The reads of protocol 0.12 that wait for messages. Times are in microseconds.

use crate::batch::{BATCH_HEADER_SIZE, Batch, MESSAGE_HEADER_SIZE};
use crate::layout::{Layout, ToEnd};
use crate::messages::{Poll, Polled, Strategy};
use crate::offsets::Owner;
use crate::routing::Context;
use crate::topics::{MAX_PARTITIONS_PER_REQUEST, TopicPath};
use crate::{Reader, Result, Wire, WireError, Writer};

pub const MAX_WAIT: u64 = 600_000_000;
pub const MAX_TIMEOUT: u64 = MAX_WAIT + 30_000_000;

/// What a request's timeout must leave after its wait.
pub const REPLY_MARGIN: u64 = 1_000_000;

/// The smallest byte limit: the head of a poll reply, and the headers of one batch and one message.
pub const MIN_BYTES: u32 = (40 + BATCH_HEADER_SIZE + MESSAGE_HEADER_SIZE) as u32;

records! {
    LongPoll { poll: Poll, wait: u64, min_count: u32, max_bytes: u32, timeout: u64 as Last } => LongPoll -> Polled;

    /// Reads many partitions of one topic on one primary. `count` and `max_bytes` are for the whole reply.
    Fetch {
        owner: Owner,
        topic: TopicPath,
        wait: u64,
        timeout: u64,
        min_count: u32,
        count: u32,
        max_bytes: u32,
        auto_commit: bool,
        targets: Vec<Target> as Last,
    } => Fetch -> Fetched;
    /// It starts at an offset, or at the next one.
    Target { partition: u32, strategy: Strategy, max_bytes: u32, incarnation: u64, owner_generation: u64 };
    /// With a `status` other than 0, the partition could not be read.
    SectionHeader { partition: u32, status: u32, current_offset: u64, count: u32, context: Context, next_offset: u64 };

    /// Ends the wait of the earlier request on this connection whose number it bears. It gets no reply of its own.
    Cancel {} => Cancel -> ();
}

fn check(holds: bool, what: &'static str) -> Result<()> {
    holds.then_some(()).ok_or(WireError::Invalid(what))
}

fn check_limits(wait: u64, margin: u64, timeout: u64, min_count: u32, count: u32, max_bytes: u32) -> Result<()> {
    check(wait <= MAX_WAIT && ((wait + margin).max(1)..=MAX_TIMEOUT).contains(&timeout), "the wait or its timeout")?;
    check((1..=count).contains(&min_count), "the least count")?;
    check(max_bytes >= MIN_BYTES, "the byte limit")
}

impl LongPoll {
    /// Checks what a server checks beyond the layout.
    pub fn check(&self) -> Result<()> {
        let margin = if self.wait == 0 { 0 } else { REPLY_MARGIN };
        check_limits(self.wait, margin, self.timeout, self.min_count, self.poll.count, self.max_bytes)
    }
}

impl Fetch {
    /// Checks what a server checks beyond the layout.
    pub fn check(&self) -> Result<()> {
        check_limits(self.wait, REPLY_MARGIN, self.timeout, self.min_count, self.count, self.max_bytes)?;
        check((1..=MAX_PARTITIONS_PER_REQUEST as usize).contains(&self.targets.len()), "the number of partitions")?;
        let mut seen = std::collections::HashSet::new();
        self.targets.iter().try_for_each(|target| {
            check(seen.insert(target.partition), "a partition that is named twice")?;
            check(matches!(target.strategy, Strategy::Offset(_) | Strategy::Next), "the start of a fetch")?;
            check((MIN_BYTES..=self.max_bytes).contains(&target.max_bytes), "a partition's byte limit")
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Section {
    pub header: SectionHeader,
    pub batches: Vec<Batch>,
}

/// A table of the sections with their lengths, and then the batches of each in turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fetched {
    pub sections: Vec<Section>,
}

impl Fetched {
    /// Writes the table alone, so that the batches can follow without a copy.
    pub fn write_table(&self, out: &mut Writer) {
        out.write(&(self.sections.len() as u32));
        for Section { header, batches } in &self.sections {
            out.write(header);
            out.write(&(batches.iter().map(|batch| BATCH_HEADER_SIZE + batch.messages.len()).sum::<usize>() as u32));
        }
    }
}

impl Wire for Fetched {
    fn write(&self, out: &mut Writer) {
        self.write_table(out);
        self.sections.iter().for_each(|section| ToEnd::write(&section.batches, out));
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let count: u32 = input.read()?;
        let table = (0..count).map(|_| Ok((input.read()?, input.read()?))).collect::<Result<Vec<(_, u32)>>>()?;
        let sections = table.into_iter().map(|(header, length)| {
            let batches = ToEnd::read(&mut Reader::new(input.protocol, input.take(length as usize)?))?;
            Ok(Section { header, batches })
        });
        Ok(Self { sections: sections.collect::<Result<_>>()? })
    }
}
