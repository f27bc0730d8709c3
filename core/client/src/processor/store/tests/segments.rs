//! A partition as a server keeps it.

use std::collections::VecDeque;

use lurcher_wire::batch::Batch;

use super::super::partition::Stored;

#[derive(Default)]
pub struct Segments {
    segment_size: u64,
    /// Each with its size.
    list: VecDeque<(Vec<Stored>, u64)>,
    pub next: u64,
    pub pin: Option<u64>,
    /// Segments that end below this are to go, as soon as the pin allows.
    doomed: u64,
    /// The offset after the last deleted message.
    pub start: u64,
}

impl Segments {
    pub fn new(segment_size: u64) -> Self {
        Self { segment_size, ..Self::default() }
    }

    pub fn append(&mut self, batch: &Batch) -> u64 {
        let first = self.next;
        let messages = (first..).zip(batch.iter());
        let stored = messages.map(|(offset, it)| Stored { offset, id: it.id(), payload: it.payload().to_vec().into() });
        self.push(stored.collect(), batch.header.length);
        first
    }

    pub fn push(&mut self, messages: Vec<Stored>, size: u64) {
        if self.list.back().is_none_or(|(_, size)| *size >= self.segment_size) {
            self.list.push_back(Default::default());
        }
        self.next = messages.last().unwrap().offset + 1;
        let open = self.list.back_mut().unwrap();
        open.0.extend(messages);
        open.1 += size;
    }

    pub fn read(&self, offset: u64, count: usize) -> Vec<Stored> {
        let messages =
            self.list.iter().flat_map(|(messages, _)| &messages[messages.partition_point(|it| it.offset < offset)..]);
        messages.take(count).cloned().collect()
    }

    pub fn size(&self) -> u64 {
        self.list.iter().map(|(_, size)| size).sum()
    }

    pub fn doom(&mut self, count: u32) {
        let sealed = self.list.iter().filter(|(_, size)| *size >= self.segment_size).take(count as usize);
        self.doomed = sealed.map(|(messages, _)| messages.last().unwrap().offset + 1).fold(self.doomed, u64::max);
    }

    /// Deletes what it may, and says whether the pin held anything back.
    pub fn sweep(&mut self) -> bool {
        while let Some(last) = self.list.front().map(|(messages, _)| messages.last().unwrap().offset) {
            if last >= self.doomed || self.pin.is_some_and(|pin| last > pin) {
                return last < self.doomed;
            }
            self.list.pop_front();
            self.start = last + 1;
        }
        false
    }
}
