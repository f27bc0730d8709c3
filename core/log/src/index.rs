//! The sparse index of one segment, by offset and by time.

use crate::format::frame::FrameHeader;
use crate::format::segment::Tip;

/// Every frame begins less than this many bytes after a mark.
pub(crate) const INTERVAL: u64 = 32 * 1024;

/// A place where a frame begins.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Mark {
    pub offset: u64,
    pub position: u64,
    /// No earlier frame has a later timestamp.
    timestamp: u64,
}

#[derive(Debug)]
pub(crate) struct Index(Vec<Mark>);

impl Index {
    /// An index of the frames that follow `tip`.
    pub(crate) fn new(tip: Tip) -> Self {
        Self(vec![Mark { offset: tip.end, position: tip.length, timestamp: tip.timestamp }])
    }

    /// Puts the index of the earlier frames in front.
    pub(crate) fn prepend(&mut self, earlier: Self) {
        self.0.splice(..0, earlier.0);
    }

    /// Notes the next frame, and marks it if the last mark is far enough behind.
    pub(crate) fn note(&mut self, frame: &FrameHeader, position: u64) {
        if self.0.last().is_none_or(|last| position - last.position >= INTERVAL) {
            self.mark(frame, position);
        }
    }

    pub(crate) fn mark(&mut self, frame: &FrameHeader, position: u64) {
        self.0.push(Mark { offset: frame.base, position, timestamp: frame.timestamp });
    }

    /// The mark to start from to read offsets `from..to`, and a position at which they have ended if one is known.
    pub(crate) fn span(&self, from: u64, to: u64) -> (Mark, Option<u64>) {
        let after = self.0.get(self.0.partition_point(|mark| mark.offset < to));
        (self.last_where(|mark| mark.offset <= from), after.map(|mark| mark.position))
    }

    /// An offset below which every frame of the segment is older than `timestamp`.
    pub(crate) fn offset_before(&self, timestamp: u64) -> u64 {
        self.last_where(|mark| mark.timestamp < timestamp).offset
    }

    fn last_where(&self, holds: impl Fn(&Mark) -> bool) -> Mark {
        self.0[self.0.partition_point(holds).saturating_sub(1)]
    }
}
