//! What to measure.

/// The messages in a sent batch, and in a step of the workloads that make a call for each.
pub const BATCH: u64 = 1000;

/// The most messages in a batch that is read.
pub const POLL: u32 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// Batches of [`BATCH`], each acknowledged before its task sends the next.
    Batches,
    /// One buffered call for each message, and a flush.
    Enqueue,
    /// Single messages, each acknowledged before its task sends the next.
    Sends,
    /// Batches of up to [`POLL`], read with no group.
    Read,
    /// Single messages, read as the member of a group.
    Iterate,
}

/// One run of a workload, on a topic that exists. To be read, it must hold the messages.
#[derive(Clone, Debug)]
pub struct Order {
    pub workload: Workload,
    pub stream: String,
    pub topic: String,
    /// For [`Workload::Iterate`].
    pub group: String,
    /// A multiple of `tasks`. Except in [`Workload::Sends`], each task's share is a multiple of [`BATCH`].
    pub messages: u64,
    /// The bytes in a payload.
    pub size: usize,
    /// In [`Workload::Batches`] and [`Workload::Read`], each of several tasks needs a partition of its own.
    pub tasks: u32,
}

impl Order {
    pub fn payload(&self) -> Vec<u8> {
        vec![b'x'; self.size]
    }

    /// The messages for each task.
    pub fn quota(&self) -> u64 {
        self.messages / u64::from(self.tasks)
    }

    /// The partition that a task keeps to, unless it is alone.
    pub fn partition(&self, task: u32) -> Option<u32> {
        (self.tasks > 1).then_some(task)
    }
}
