//! The latest batches of a partition's idempotent producers. The log is their only store.

use std::collections::{HashMap, VecDeque};

use lurcher_log::{Log, ReadLimits};
use lurcher_wire::batch::{BatchHeader, Producer};
use lurcher_wire::status;

use crate::{Outcome, now};

const MAX_PRODUCERS: usize = 4096;
const REMEMBERED_BATCHES: usize = 5;

/// How long a silent producer is remembered, in microseconds.
const MEMORY: u64 = 24 * 3600 * 1_000_000;

pub struct Producers {
    /// By producer id, oldest first, and all of one epoch. Never empty.
    batches: HashMap<u64, VecDeque<Written>>,
    /// The log below this offset was written before the broker started, and has not been looked at.
    unread_below: u64,
}

#[derive(Clone, Copy)]
struct Written {
    producer: Producer,
    count: u32,
    base: u64,
    timestamp: u64,
}

impl Producers {
    pub fn new(log: &Log) -> Self {
        Self { batches: HashMap::new(), unread_below: log.stats().end }
    }

    /// The base offset of a batch that is stored already, or `None` for one that comes next.
    pub fn check(&self, producer: Producer, count: u32) -> Outcome<Option<u64>> {
        let batches = self.batches.get(&producer.id);
        let last = batches.and_then(VecDeque::back).filter(|last| last.timestamp >= now().saturating_sub(MEMORY));
        let next_if = |follows, code| if follows { Ok(None) } else { Err(code) };
        match last {
            None => next_if(producer.sequence == 0, status::PRODUCER_UNKNOWN),
            Some(last) if producer.epoch < last.producer.epoch => Err(status::PRODUCER_FENCED),
            Some(last) if producer.epoch > last.producer.epoch => {
                next_if(producer.sequence == 0, status::PRODUCER_OUT_OF_ORDER)
            }
            Some(last) => {
                match batches.into_iter().flatten().rfind(|it| (it.producer, it.count) == (producer, count)) {
                    Some(first) => Ok(Some(first.base)),
                    None => next_if(producer == last.producer.after(last.count), status::PRODUCER_OUT_OF_ORDER),
                }
            }
        }
    }

    pub fn record(&mut self, header: &BatchHeader) {
        let Some(producer) = header.producer else { return };
        let batches = self.batches.entry(producer.id).or_default();
        if batches.back().is_some_and(|last| producer != last.producer.after(last.count)) {
            batches.clear();
        }
        if batches.len() == REMEMBERED_BATCHES {
            batches.pop_front();
        }
        let (count, base, timestamp) = (header.count, header.base_offset, header.base_timestamp);
        batches.push_back(Written { producer, count, base, timestamp });
        self.forget_the_idlest();
    }

    /// Learns the producers of earlier runs from the last day of the log, once. Blocks.
    pub fn recover(&mut self, log: &Log) -> Result<(), lurcher_log::Error> {
        if self.unread_below == 0 {
            return Ok(());
        }
        let mut earlier = Self { batches: HashMap::new(), unread_below: 0 };
        let limits = ReadLimits { below: self.unread_below, ..ReadLimits::default() };
        let mut next = log.offset_at_time(now().saturating_sub(MEMORY))?;
        while let Some(from) = next {
            let frames = log.read(from, limits)?;
            let headers = frames.iter().filter_map(|frame| BatchHeader::decode(frame.payload.first_chunk()?).ok());
            headers.for_each(|header| earlier.record(&header));
            next = frames.last().map(|frame| frame.end());
        }
        earlier.batches.extend(self.batches.drain());
        earlier.forget_the_idlest();
        *self = earlier;
        Ok(())
    }

    fn forget_the_idlest(&mut self) {
        while self.batches.len() > MAX_PRODUCERS {
            let idlest = self.batches.iter().min_by_key(|(_, batches)| batches.back().map(|last| last.base));
            let id = *idlest.expect("the table is not empty").0;
            self.batches.remove(&id);
        }
    }
}
