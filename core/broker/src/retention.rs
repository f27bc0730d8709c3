//! Which of a partition's segments are no longer wanted. Stored offsets may still hold them back.

use lurcher_log::SegmentInfo;
use lurcher_wire::options::key;

use crate::catalog::settings::UNLIMITED;
use crate::catalog::{Catalog, records};

/// What a partition's topic and its clients have asked for.
#[derive(Clone, Copy)]
pub struct Retention {
    /// In microseconds.
    expiry: u64,
    /// The partition's share of the topic's size.
    bytes: u64,
    /// From requests to delete segments.
    below: u64,
}

impl Retention {
    pub fn of(catalog: &Catalog, topic: &records::Topic, number: u64) -> Self {
        let bytes = match topic.number_option(key::MAX_TOPIC_SIZE) {
            UNLIMITED => UNLIMITED,
            size => size / topic.partitions.len() as u64,
        };
        let below = catalog.trims.get(&number).copied().unwrap_or(0);
        Self { expiry: topic.number_option(key::MESSAGE_EXPIRY), bytes, below }
    }

    /// Whether nothing can be unwanted in a log that begins at `start`.
    pub fn keeps_all(&self, start: u64) -> bool {
        self.expiry == UNLIMITED && self.bytes == UNLIMITED && self.below <= start
    }

    /// The oldest segments that may go. The last of `segments` is the active one, which neither goes nor counts.
    pub fn unwanted<'a>(&self, segments: &'a [SegmentInfo], now: u64) -> &'a [SegmentInfo] {
        let sealed = sealed(segments);
        // The size limit spares the newest messages, or a share below one segment would delete them unread.
        let newest = sealed.iter().rposition(|segment| segment.end > segment.base).unwrap_or(0);
        let mut held: u64 = sealed.iter().map(|segment| segment.bytes).sum();
        let unwanted = sealed.iter().enumerate().take_while(|(rank, segment)| {
            let is_surplus = held > self.bytes && *rank < newest;
            held -= segment.bytes;
            is_surplus || segment.end <= self.below || segment.last_timestamp.saturating_add(self.expiry) <= now
        });
        &sealed[..unwanted.count()]
    }
}

/// Where the oldest `count` sealed segments end, or all of them if there are fewer.
pub fn end_of_oldest(segments: &[SegmentInfo], count: u32) -> u64 {
    sealed(segments).iter().take(count as usize).next_back().map_or(0, |segment| segment.end)
}

fn sealed(segments: &[SegmentInfo]) -> &[SegmentInfo] {
    segments.split_last().map_or(&[], |(_, sealed)| sealed)
}
