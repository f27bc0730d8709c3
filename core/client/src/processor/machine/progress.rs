//! Which messages of a partition are finished.

use std::collections::{BTreeSet, VecDeque};

use crate::processor::store::{self, LastRead};

pub(super) struct Progress {
    /// The first offset that was never read.
    next: u64,
    /// The offsets below `next` that are not finished.
    open: BTreeSet<u64>,
    /// Those of them that an earlier owner read, and this one has yet to.
    unread: VecDeque<u64>,
    last_read: Option<LastRead>,
}

impl Progress {
    pub fn new(next: u64) -> Self {
        Self { next, open: BTreeSet::new(), unread: VecDeque::new(), last_read: None }
    }

    pub fn resume(saved: store::Progress) -> Self {
        let store::Progress { next, open, last_read, .. } = saved;
        Self { next, open: open.iter().copied().collect(), unread: open.into(), last_read }
    }

    pub fn next(&self) -> u64 {
        self.next
    }

    pub fn last_read(&self) -> Option<LastRead> {
        self.last_read
    }

    /// Everything below this is finished.
    pub fn frontier(&self) -> u64 {
        self.open.first().copied().unwrap_or(self.next)
    }

    /// How many unfinished messages are in memory.
    pub fn held(&self) -> usize {
        self.open.len() - self.unread.len()
    }

    /// Takes in the next message of the partition, and says whether it still has to be handled.
    pub fn read(&mut self, offset: u64, timestamp: u64) -> bool {
        if offset < self.next {
            return self.unread.pop_front_if(|unread| *unread == offset).is_some();
        }
        self.open.insert(offset);
        (self.next, self.last_read) = (offset + 1, Some(LastRead { offset, timestamp }));
        true
    }

    /// Gives up the unread messages below the one that came next, which the server has deleted. Returns their number.
    pub fn pass_deleted(&mut self, offset: u64) -> usize {
        let count = self.unread.partition_point(|unread| *unread < offset);
        for deleted in self.unread.drain(..count) {
            self.open.remove(&deleted);
        }
        count
    }

    pub fn finish(&mut self, offset: u64) {
        self.open.remove(&offset);
    }

    /// The driver fills in the input's identity.
    pub fn cut(&self) -> store::Progress {
        let open = self.open.iter().copied().collect();
        store::Progress { next: self.next, open, input: 0, last_read: self.last_read() }
    }
}
