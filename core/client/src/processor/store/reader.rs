//! Reading records in order, without ever passing over one unnoticed.

use std::collections::VecDeque;

use super::footprint::Footprint;
use super::partition::{Partition, Shape, Stored};
use super::record::{Header, Record, damaged};
use crate::Result;

pub(super) enum Step {
    Record(Record),
    /// A poll brought nothing new. The log may end here, or the read may have failed or been stale.
    Dry,
    /// What was read before is no longer there, so what follows it cannot be known.
    Overtaken,
}

/// What the next poll has to begin with.
#[derive(Clone, Copy)]
enum Anchor {
    /// Whatever is oldest.
    Oldest,
    /// A message with this offset.
    At(u64),
    /// The last message that was read, by its offset and id.
    After(u64, u128),
}

/// Dropping one of its futures loses nothing.
pub(super) struct Reader {
    shape: Shape,
    anchor: Anchor,
    queue: VecDeque<Stored>,
    /// The offset after the last record that was handed out.
    pub position: u64,
    /// The newest offset, according to the last poll.
    pub newest: u64,
    pub footprint: Footprint,
}

impl Reader {
    pub fn new(shape: Shape) -> Self {
        let footprint = Footprint::new(shape.segment);
        Self { shape, anchor: Anchor::Oldest, queue: VecDeque::new(), position: 0, newest: 0, footprint }
    }

    pub fn rewind(&mut self, offset: u64) {
        self.queue.clear();
        (self.anchor, self.position) = (Anchor::At(offset), offset);
    }

    /// Moves past a record that is known to come next, without reading it.
    pub fn skip(&mut self, record: &Record) {
        self.queue.clear();
        self.anchor = Anchor::After(record.end() - 1, record.header.message_id(record.header.count));
        self.pass(record);
    }

    fn pass(&mut self, record: &Record) {
        self.position = record.end();
        self.footprint.add(record.offset..record.end(), self.shape.empty_record() + self.shape.size_of(&record.body));
    }

    pub async fn next(&mut self, partition: &impl Partition) -> Result<Step> {
        loop {
            let header = self.queue.front().map(Header::decode).transpose()?;
            let missing = header.map_or(0, |header| (header.count as usize + 1).saturating_sub(self.queue.len()));
            if let Some(header) = header.filter(|_| missing == 0) {
                let record = self.take(header)?;
                if !record.is_stray() {
                    return Ok(Step::Record(record));
                }
            } else if let Some(step) = self.fetch(partition, missing as u32).await? {
                return Ok(step);
            }
        }
    }

    fn take(&mut self, header: Header) -> Result<Record> {
        let (offset, count) = (self.queue[0].offset, header.count as usize);
        if self.queue[count].offset != offset + count as u64 || self.queue[count].id != header.message_id(header.count)
        {
            return Err(damaged(offset, "some of its messages are missing"));
        }
        let body = self.queue.drain(..=count).skip(1).map(|message| message.payload).collect();
        let record = Record { offset, header, body };
        self.pass(&record);
        Ok(record)
    }

    /// Adds to the queue, or says why not.
    async fn fetch(&mut self, partition: &impl Partition, missing: u32) -> Result<Option<Step>> {
        let from = match self.anchor {
            Anchor::Oldest => 0,
            Anchor::At(offset) | Anchor::After(offset, _) => offset,
        };
        let page = partition.poll(from, missing.saturating_add(self.shape.lookahead)).await?;
        self.newest = page.newest;
        let Some(first) = page.messages.first() else { return Ok(Some(Step::Dry)) };
        let (is_anchored, known) = match self.anchor {
            Anchor::Oldest => (true, 0),
            Anchor::At(offset) => (first.offset == offset, 0),
            Anchor::After(offset, id) => {
                (first.offset == offset && first.id == id, usize::from(first.offset == offset))
            }
        };
        if !is_anchored {
            return Ok(Some(Step::Overtaken));
        }
        // A jump is offsets that the server skipped, or segments deleted under the read. The oldest go first, so it is
        // the former if the message before the first jump outlives the read.
        if let Some([before, _]) = page.messages.array_windows().find(|[one, next]| next.offset != one.offset + 1) {
            match partition.poll(before.offset, 1).await?.messages.first() {
                None => return Ok(Some(Step::Dry)),
                Some(found) if found.offset != before.offset => return Ok(Some(Step::Overtaken)),
                Some(_) => {}
            }
        }
        let Some(last) = page.messages[known..].last() else { return Ok(Some(Step::Dry)) };
        self.anchor = Anchor::After(last.offset, last.id);
        self.queue.extend(page.messages.into_iter().skip(known));
        Ok(None)
    }
}
