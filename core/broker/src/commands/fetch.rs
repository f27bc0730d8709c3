//! Sharing the messages and bytes of one reply among the partitions of a fetch.

use bytes::Bytes;
use lurcher_wire::batch::{BATCH_HEADER_SIZE, Batch};
use lurcher_wire::fetch::{Fetched, Section, SectionHeader};
use lurcher_wire::messages::Strategy;
use lurcher_wire::routing::Context;
use lurcher_wire::{Writer, status};

use super::source::{self, Query, Refusal, Source, Sources};
use crate::node::Node;
use crate::partition::{MAX_READ_SIZE, Start};

pub struct Limits {
    pub count: u32,
    pub size: usize,
    /// In the order of the query's partitions.
    pub sizes: Vec<usize>,
}

/// The bytes that a reply has left.
struct Room {
    left: usize,
    is_empty: bool,
}

/// As in Iggy, a partition with nothing to give has a section only if that tells the reader where `Next` starts. Blocks.
pub fn read(node: &Node, query: &Query, sources: Sources, limits: &Limits) -> Vec<Bytes> {
    let counts = share(limits.count, sources.iter().map(available).collect());
    let mut readers = counts.iter().filter(|count| **count > 0).count();
    let mut room = Room { left: limits.size.min(MAX_READ_SIZE), is_empty: true };
    let mut sections = Vec::new();
    for (index, (want, source)) in query.wants.iter().zip(sources).enumerate() {
        let read = source.and_then(|source| {
            let mut batches = Vec::new();
            if counts[index] > 0 {
                readers -= 1;
                batches = room.fill(&source, counts[index], limits.sizes[index], readers + 1)?;
                query.deliver(node, &source, &batches)?;
            }
            Ok((source, batches))
        });
        let blank = SectionHeader {
            partition: want.partition,
            status: 0,
            current_offset: 0,
            count: 0,
            context: Context::default(),
            next_offset: 0,
        };
        match read {
            Ok((_, batches)) if batches.is_empty() && want.strategy != Strategy::Next => {}
            Ok((source, batches)) => {
                let start = if let Start::Offset(offset) = source.start { offset } else { 0 };
                let header = SectionHeader {
                    current_offset: source.partition.newest().unwrap_or(0),
                    count: source::count(&batches),
                    context: source.context,
                    next_offset: source::last_offset(&batches).map_or(start, |last| last + 1),
                    ..blank
                };
                sections.push(Section { header, batches });
            }
            Err(refusal) => {
                sections
                    .push(Section { header: SectionHeader { status: refusal.status(), ..blank }, batches: Vec::new() });
            }
        }
    }
    let fetched = Fetched { sections };
    let mut table = Writer { protocol: query.session.protocol, bytes: Vec::new() };
    fetched.write_table(&mut table);
    source::reply_parts(table.bytes, fetched.sections.into_iter().flat_map(|section| section.batches).collect())
}

fn available(source: &Result<Source, Refusal>) -> u32 {
    match source {
        Ok(Source { partition, start: Start::Offset(from), .. }) => {
            partition.count_from(*from).try_into().unwrap_or(u32::MAX)
        }
        _ => 0,
    }
}

/// Equal shares first, so that one backlog cannot take everything. The earliest partitions get what is left over.
fn share(mut left: u32, available: Vec<u32>) -> Vec<u32> {
    let ready = available.iter().filter(|count| **count > 0).count() as u32;
    let mut counts = vec![0; available.len()];
    for most in [left.div_ceil(ready.max(1)), left] {
        for (count, available) in counts.iter_mut().zip(&available) {
            let more = (available - *count).min(most).min(left);
            *count += more;
            left -= more;
        }
    }
    counts
}

impl Room {
    /// Reads this partition's share, of `readers` that are still to come, or else its first message if that fits.
    fn fill(&mut self, source: &Source, count: u32, limit: usize, readers: usize) -> Result<Vec<Batch>, Refusal> {
        if self.left == 0 {
            return Ok(Vec::new());
        }
        let share = limit.min(self.left / readers);
        let batches = source.partition.fetch(source.start, count, share).map_err(Refusal::Status)?;
        let size: usize = batches.iter().map(|batch| BATCH_HEADER_SIZE + batch.messages.len()).sum();
        if size <= limit.min(self.left) {
            self.left -= size;
        } else if self.is_empty {
            // A message over the limits has the reply to itself.
            self.left = 0;
        } else {
            return if size > limit { Err(Refusal::Status(status::INVALID_SIZE)) } else { Ok(Vec::new()) };
        }
        self.is_empty &= batches.is_empty();
        Ok(batches)
    }
}
