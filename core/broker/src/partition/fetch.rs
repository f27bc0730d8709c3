//! Reading a partition's messages.

use lurcher_log::{Frame, ReadLimits};
use lurcher_wire::batch::{BATCH_HEADER_SIZE, Batch, BatchHeader};
use lurcher_wire::status;

use super::Partition;
use crate::Outcome;

/// The most that one reply reads, unless its first message is larger.
pub const MAX_READ_SIZE: usize = 16 << 20;

#[derive(Clone, Copy)]
pub enum Start {
    Offset(u64),
    Timestamp(u64),
    /// As many messages before the end as are asked for.
    Newest,
}

impl Partition {
    /// Up to `count` messages in batches of up to `size` bytes in all, or else one message. Blocks.
    pub fn fetch(&self, start: Start, count: u32, size: usize) -> Outcome<Vec<Batch>> {
        let from = match start {
            Start::Offset(offset) => offset,
            Start::Newest => self.start_of_newest(count.into()),
            Start::Timestamp(timestamp) => match self.log.offset_at_time(timestamp) {
                Ok(Some(offset)) => offset,
                Ok(None) => return Ok(Vec::new()),
                Err(error) => return Err(self.read_status(&error)),
            },
        };
        let limits = ReadLimits { messages: count.into(), bytes: size as u64, ..ReadLimits::default() };
        let frames = self.log.read(from, limits).map_err(|error| self.read_status(&error))?;

        let mut batches = Vec::with_capacity(frames.len());
        let mut left = count;
        for frame in frames {
            let skip = from.saturating_sub(frame.base) as u32;
            let batch = stored_batch(frame).ok_or_else(|| self.read_status(&"a frame does not hold a batch"))?;
            let mut batch = batch.slice(skip, left);
            // Only a frame that is read alone can be this large.
            if BATCH_HEADER_SIZE + batch.messages.len() > size {
                batch = batch.slice(0, messages_that_fit(&batch, size).max(1));
            }
            left -= batch.header.count;
            batches.push(batch);
        }
        Ok(batches)
    }

    /// How many messages a reader can see at `from` and after it.
    pub fn count_from(&self, from: u64) -> u64 {
        let Some(newest) = self.newest().filter(|newest| *newest >= from) else { return 0 };
        let segments = self.log.segments();
        segments.iter().map(|segment| segment.end.min(newest + 1).saturating_sub(segment.base.max(from))).sum()
    }

    /// Counts back over the gaps that lie between segments.
    fn start_of_newest(&self, mut count: u64) -> u64 {
        let end = self.newest().map_or(0, |newest| newest + 1);
        for segment in self.log.segments().iter().rev() {
            let held = segment.end.min(end).saturating_sub(segment.base);
            if held >= count {
                return segment.base + held - count;
            }
            count -= held;
        }
        0
    }

    pub(super) fn read_status(&self, error: &dyn std::fmt::Display) -> u32 {
        if self.is_retired() {
            return status::NOT_ACCEPTED;
        }
        tracing::error!(%error, partition = %self.log.path().display(), "a read failed");
        status::CANNOT_READ_FILE
    }
}

fn stored_batch(frame: Frame) -> Option<Batch> {
    let header = BatchHeader::decode(frame.payload.first_chunk()?).ok()?;
    let matches =
        (header.base_offset, header.count, header.length) == (frame.base, frame.count, frame.payload.len() as u64);
    matches.then(|| Batch { header, messages: frame.payload.slice(BATCH_HEADER_SIZE..) })
}

fn messages_that_fit(batch: &Batch, limit: usize) -> u32 {
    let mut size = BATCH_HEADER_SIZE;
    let fitting = batch.iter().take_while(|message| {
        size += message.size();
        size <= limit
    });
    fitting.count() as u32
}
