//! How many bytes a stretch of the log takes, which no request tells.

use std::collections::VecDeque;
use std::ops::Range;

/// The records seen so far, valid or not, in groups that are small beside a segment.
pub(super) struct Footprint {
    grain: u64,
    groups: VecDeque<(Range<u64>, u64)>,
}

impl Footprint {
    pub fn new(segment: u64) -> Self {
        Self { grain: segment / 32, groups: VecDeque::new() }
    }

    /// Counts a record, unless it has been counted.
    pub fn add(&mut self, offsets: Range<u64>, size: u64) {
        match self.groups.back_mut() {
            Some((last, _)) if offsets.start < last.end => {}
            Some((last, total)) if *total + size <= self.grain => (last.end, *total) = (offsets.end, *total + size),
            _ => self.groups.push_back((offsets, size)),
        }
    }

    /// Never more than the truth.
    pub fn within(&self, offsets: Range<u64>) -> u64 {
        let inside = self.groups.iter().filter(|(group, _)| offsets.start <= group.start && group.end <= offsets.end);
        inside.map(|(_, size)| size).sum()
    }

    pub fn forget_below(&mut self, offset: u64) {
        self.groups.retain(|(group, _)| group.end > offset);
    }
}
