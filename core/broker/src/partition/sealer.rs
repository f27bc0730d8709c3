//! Ending a segment as Iggy does: right after the batch that fills it, so that it can be deleted without another send.

use std::sync::atomic::{AtomicU64, Ordering};

use lurcher_log::Log;
use lurcher_wire::batch::BatchHeader;

/// Only the lane that appends uses it.
pub struct Sealer {
    segment_size: u64,
    /// At least this many more bytes fit. It saves listing the segments after every append.
    room: AtomicU64,
}

impl Sealer {
    pub fn new(segment_size: u64) -> Self {
        Self { segment_size, room: AtomicU64::new(0) }
    }

    /// A failure does not undo the append, and the next one tries again.
    pub fn after_append(&self, log: &Log, batch: &BatchHeader) {
        // A frame adds less to a batch than the batch's own header does.
        let mut room = self.room.load(Ordering::Relaxed).saturating_sub(2 * batch.length);
        if room == 0 {
            room = self.segment_size.saturating_sub(log.segments().last().map_or(0, |active| active.bytes));
        }
        self.room.store(room, Ordering::Relaxed);
        if room == 0
            && let Err(error) = log.seal()
        {
            tracing::warn!(%error, "cannot start a new segment");
        }
    }
}
