//! How many messages a member of a group may fetch ahead. A server hands a partition over only when all that was polled
//! of it is committed, so a member holds no more than it gets through in about a second.

use std::time::Duration;

use tokio::time::Instant;

const PERIOD: Duration = Duration::from_secs(1);

/// What even the slowest reader may have.
const LEAST: u64 = 16;

pub(super) struct Pace {
    least: u64,
    since: Option<Instant>,
    /// The messages read since then, and in the period before.
    read: u64,
    read_before: u64,
}

impl Pace {
    pub const fn new() -> Self {
        Self { least: LEAST, since: None, read: 0, read_before: 0 }
    }

    /// It doubles with each reply for as long as the reader keeps up.
    #[inline]
    pub fn allowance(&self) -> u64 {
        self.least + self.read.max(self.read_before)
    }

    #[inline]
    pub fn note_messages(&mut self, count: u32) {
        self.read += u64::from(count);
    }

    /// A batch may take as long when it is small, so a reader of batches gets full ones.
    pub fn note_batch(&mut self, batch_size: u32) {
        self.least = LEAST.max(batch_size.into());
    }

    pub fn advance(&mut self, now: Instant) {
        let elapsed = now.saturating_duration_since(*self.since.get_or_insert(now));
        if elapsed >= PERIOD {
            self.read_before = (self.read as f64 / elapsed.div_duration_f64(PERIOD)) as u64;
            (self.since, self.read) = (Some(now), 0);
        }
    }
}
