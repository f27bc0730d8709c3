//! What the flags ask to have measured.

use std::fmt;

use clap::ValueEnum;
use indicatif::HumanBytes;
use lurcher::{Durability, TopicOptions};
use lurcher_wire::batch::MAX_PAYLOAD_SIZE;
use lurcher_workloads::{BATCH, Workload};

use super::Arguments;
use crate::failure::{Failure, Status};

/// The most payload that the tasks may have under way together.
const MOST_IN_FLIGHT: u64 = 1 << 30;

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Kind {
    /// Each task sends batches of 1,000 to a partition of its own, and waits for each
    Batches,
    /// One buffered call for each message, and a flush
    Enqueue,
    /// Each task sends single messages, and waits for each
    Sends,
    /// Each task reads a partition of its own in batches of up to 10,000
    Read,
    /// The member of a group reads single messages, and commits
    Iterate,
}

impl Kind {
    pub fn workload(self) -> Workload {
        match self {
            Self::Batches => Workload::Batches,
            Self::Enqueue => Workload::Enqueue,
            Self::Sends => Workload::Sends,
            Self::Read => Workload::Read,
            Self::Iterate => Workload::Iterate,
        }
    }

    /// What a latency is the time of.
    pub fn step(self) -> &'static str {
        match self {
            Self::Batches | Self::Read => "batch",
            Self::Enqueue | Self::Iterate => "1,000 calls",
            Self::Sends => "message",
        }
    }

    fn tasks(self, asked: &[u32]) -> &[u32] {
        match (self, asked) {
            (Self::Sends, []) => &[1, 256],
            (Self::Enqueue | Self::Iterate, _) | (_, []) => &[1],
            _ => asked,
        }
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.to_possible_value().ok_or(fmt::Error)?.get_name())
    }
}

pub struct Case {
    pub kind: Kind,
    pub tasks: u32,
    pub size: u64,
    pub topic: TopicOptions,
}

impl Case {
    pub fn all(arguments: &Arguments, server_has_durability: bool) -> Result<Vec<Self>, Failure> {
        let Arguments { workloads, durability, consumer_offset_durability, size, tasks, .. } = arguments;
        if !(1..=MAX_PAYLOAD_SIZE as u64).contains(size) {
            return Err(Failure::new(Status::Usage, format!("--size must be 1 to {MAX_PAYLOAD_SIZE} bytes")));
        }
        let kinds = if workloads.is_empty() { Kind::value_variants() } else { workloads };
        let durabilities = match durability.as_slice() {
            [] if server_has_durability => vec![Some(Durability::Replicated), Some(Durability::Persisted)],
            [] => vec![None],
            asked => asked.iter().cloned().map(Some).collect(),
        };
        let mut cases = Vec::new();
        for &kind in kinds {
            for &tasks in kind.tasks(tasks) {
                for durability in &durabilities {
                    let mut topic = TopicOptions::new().partitions(if kind == Kind::Sends { 1 } else { tasks });
                    topic.durability = durability.clone();
                    topic.consumer_offset_durability = consumer_offset_durability.clone();
                    cases.push(Self { kind, tasks, size: *size, topic }.checked()?);
                }
            }
        }
        Ok(cases)
    }

    /// The messages in one step of every task. A run is a multiple of this.
    pub fn unit(&self) -> u64 {
        u64::from(self.tasks) * if self.kind == Kind::Sends { 1 } else { BATCH }
    }

    fn checked(self) -> Result<Self, Failure> {
        let bytes = self.unit() * self.size;
        if bytes <= MOST_IN_FLIGHT {
            return Ok(self);
        }
        let reason = format!("{} would send {} at once; lower --size or --tasks", self.kind, HumanBytes(bytes));
        Err(Failure::new(Status::Usage, reason))
    }
}
