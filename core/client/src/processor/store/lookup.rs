//! Reading messages back from known offsets, a bounded page at a time.

use std::collections::VecDeque;
use std::ops::Range;
use std::time::Duration;

use bytes::Bytes;

use super::checkpoint::Failure;
use super::partition::{Partition, Patience, Shape};

/// How long confirmed messages may stay out of sight before the log is taken to have lost them.
pub(super) const VISIBLE_WITHIN: Duration = Duration::from_secs(15);

pub(super) struct Lookup {
    lookahead: u64,
    wanted: VecDeque<Range<u64>>,
}

impl Lookup {
    pub fn new(shape: Shape, mut wanted: Vec<Range<u64>>) -> Self {
        wanted.sort_unstable_by_key(|run| run.start);
        Self { lookahead: shape.lookahead.into(), wanted: wanted.into() }
    }

    /// The next few payloads, or `None` after the last. It is a fence if one is gone.
    pub async fn next(&mut self, partition: &impl Partition) -> Result<Option<Vec<Bytes>>, Failure> {
        let Some(start) = self.wanted.front().map(|run| run.start) else { return Ok(None) };
        let limit = start + self.lookahead;
        let near = self.wanted.iter().take_while(|run| run.start < limit);
        let count = near.last().map_or(limit, |run| run.end.min(limit)) - start;
        let mut patience = Patience::new(partition, VISIBLE_WITHIN);
        loop {
            let mut payloads = Vec::new();
            for message in partition.poll(start, count as u32).await?.messages {
                let Some(run) = self.wanted.front_mut() else { break };
                if message.offset > run.start {
                    return Err(Failure::Fenced);
                }
                if message.offset == run.start {
                    // A view would keep the whole reply in memory.
                    payloads.push(Bytes::copy_from_slice(&message.payload));
                    run.start += 1;
                    self.wanted.pop_front_if(|run| run.is_empty());
                }
            }
            if !payloads.is_empty() {
                return Ok(Some(payloads));
            }
            if !patience.wait(partition).await {
                return Err(Failure::Fenced);
            }
        }
    }
}
