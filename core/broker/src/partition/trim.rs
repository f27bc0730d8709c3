//! Deleting a partition's oldest segments, behind the barrier of its stored offsets.

use std::sync::atomic::Ordering;

use super::Partition;
use crate::retention::Retention;
use crate::spare::Purpose;
use crate::{Error, now};

impl Partition {
    /// Whether [`Self::trim`] has anything to do. It never waits for I/O.
    pub fn needs_trim(&self, retention: Retention) -> bool {
        !self.log.is_poisoned() && (self.trim_failed.load(Ordering::Relaxed) || self.trim_point(retention).is_some())
    }

    /// Deletes what is unwanted and not held back. A failure is logged, and leaves [`Self::needs_trim`] true. Blocks.
    pub fn trim(&self, retention: Retention) {
        let outcome = self.delete_unwanted(retention);
        let failed_before = self.trim_failed.swap(outcome.is_err(), Ordering::Relaxed);
        let partition = self.log.path().display();
        match outcome {
            Err(error) if !failed_before && !self.is_retired() => {
                tracing::error!(%error, %partition, "cannot delete old segments; trying again every second");
            }
            Ok(()) if failed_before => tracing::info!(%partition, "the old segments are now deleted"),
            _ => {}
        }
    }

    fn delete_unwanted(&self, retention: Retention) -> Result<(), Error> {
        let _barrier = self.barrier.lock();
        let point = self.trim_point(retention);
        if point.is_some() {
            // Or a power loss could put a stored offset back to before the messages that it released.
            self.offsets.log.sync()?;
        }
        self.spare.lend(Purpose::MakingRoom, || self.log.delete_below(point.unwrap_or(0))).map(drop)
    }

    /// The end of the last segment that can go now.
    fn trim_point(&self, retention: Retention) -> Option<u64> {
        if retention.keeps_all(self.log.stats().start) {
            return None;
        }
        let first_unread = self.offsets.lowest(self.number).map_or(u64::MAX, |stored| stored + 1);
        let segments = self.log.segments();
        retention.unwanted(&segments, now()).iter().map(|segment| segment.end).rfind(|end| *end <= first_unread)
    }
}

/// Whether opening the log left a deleted segment on the disk.
pub(super) fn has_leftovers(log: &lurcher_log::Log) -> bool {
    log.stats().bytes > log.segments().iter().map(|segment| segment.bytes).sum()
}
