//! What a processor saves, and what it gets back.

use bytes::Bytes;

use crate::Error;

/// One consistent cut of a partition.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Checkpoint {
    pub progress: Progress,
    /// Each key at most once.
    pub changes: Vec<Change>,
}

/// Which of a partition's messages are finished: those below `next` that are not `open`.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub next: u64,
    /// In ascending order.
    pub open: Vec<u64>,
    /// Tells the input from a later one of the same name.
    pub input: u64,
    pub last_read: Option<LastRead>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LastRead {
    pub offset: u64,
    /// The server's, in microseconds.
    pub timestamp: u64,
}

/// A key's whole new content. With no value and no timers, the key is deleted.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Change {
    pub key: Bytes,
    pub value: Option<Bytes>,
    pub timers: Vec<Timer>,
}

impl Change {
    pub(super) fn is_tombstone(&self) -> bool {
        self.value.is_none() && self.timers.is_empty()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Timer {
    pub name: String,
    /// In microseconds since 1970.
    pub at: u64,
}

/// The last checkpoint of a partition, but for the values.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Recovered {
    pub progress: Option<Progress>,
    /// Every live key with its timers, in the order of the log.
    pub keys: Vec<(Bytes, Vec<Timer>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Failure {
    /// The log has moved on without this owner, which has to recover before it writes again.
    Fenced,
    /// Trying again may succeed. A checkpoint that failed may yet take effect.
    Failed(Error),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Failed(error)
    }
}
