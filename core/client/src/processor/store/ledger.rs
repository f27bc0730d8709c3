//! What the valid records add up to. A writer applies its own records here exactly as a reader does.

use std::collections::HashMap;
use std::ops::Range;

use bytes::Bytes;

use super::checkpoint::{Progress, Recovered, Timer};
use super::entry::{Assembly, Entry};
use super::partition::Shape;
use super::record::{Header, Kind, Record, damaged};
use crate::Result;

/// Where a live key is.
pub(super) struct Slot {
    /// The offsets of its messages, with a range for each record that it is in.
    pub place: Vec<Range<u64>>,
    /// What those take in a segment.
    pub size: u64,
    pub has_value: bool,
    timers: Vec<Timer>,
}

pub(super) struct Ledger {
    shape: Shape,
    /// The last valid record.
    pub head: Option<u64>,
    /// The first record of the newest whole base.
    pub base: Option<u64>,
    /// The offset after that base.
    pub base_end: u64,
    pub keys: HashMap<Bytes, Slot>,
    /// The sum of the keys' sizes.
    pub live: u64,
    progress: Option<Progress>,
    unfinished: Option<Unfinished>,
}

/// A checkpoint whose last record has not come.
#[derive(Default)]
struct Unfinished {
    /// Its first record, if it is a base.
    base: Option<u64>,
    progress: Option<Progress>,
    /// A tombstone has no slot.
    keys: Vec<(Bytes, Option<Slot>)>,
    entry: Option<(Assembly, Slot)>,
}

impl Ledger {
    /// For a replay that starts with a child of `head`.
    pub fn new(shape: Shape, head: Option<u64>, base: Option<u64>) -> Self {
        Self { shape, head, base, base_end: 0, keys: HashMap::new(), live: 0, progress: None, unfinished: None }
    }

    /// The one rule of fencing: a record is valid only as the child of the last valid one.
    pub fn accepts(&self, header: &Header) -> bool {
        header.parent == self.head
    }

    /// Takes in a record that it accepts.
    pub fn apply(&mut self, record: &Record) -> Result<()> {
        let Record { offset, header, .. } = *record;
        // Whatever does not continue a checkpoint discards it.
        let mut checkpoint = match (header.kind, self.unfinished.take()) {
            (Kind::More, earlier) => earlier.ok_or_else(|| damaged(offset, "it continues no checkpoint"))?,
            (Kind::Base, _) => Unfinished { base: Some(offset), ..Unfinished::default() },
            (Kind::Claim | Kind::Changes, _) => Unfinished::default(),
        };
        for (at, payload) in (offset + 1..).zip(&record.body) {
            checkpoint.read(at, payload, self.shape).ok_or_else(|| damaged(offset, "an entry cannot be read"))?;
        }
        if !header.last {
            self.unfinished = Some(checkpoint);
        } else if checkpoint.entry.is_some() {
            return Err(damaged(offset, "it ends inside an entry"));
        } else {
            self.take_effect(checkpoint, record.end());
        }
        self.head = Some(offset);
        Ok(())
    }

    fn take_effect(&mut self, checkpoint: Unfinished, end: u64) {
        if checkpoint.base.is_some() {
            self.keys.clear();
            (self.base, self.base_end, self.live, self.progress) = (checkpoint.base, end, 0, None);
        }
        self.progress = checkpoint.progress.or(self.progress.take());
        for (key, slot) in checkpoint.keys {
            self.live += slot.as_ref().map_or(0, |slot| slot.size);
            let replaced = match slot {
                Some(slot) => self.keys.insert(key, slot),
                None => self.keys.remove(&key),
            };
            self.live -= replaced.map_or(0, |slot| slot.size);
        }
    }

    pub fn recovered(&self) -> Recovered {
        let mut slots: Vec<_> = self.keys.iter().collect();
        slots.sort_unstable_by_key(|(_, slot)| slot.place[0].start);
        let keys = slots.into_iter().map(|(key, slot)| (key.clone(), slot.timers.clone())).collect();
        Recovered { progress: self.progress.clone(), keys }
    }
}

impl Unfinished {
    /// Gives `None` if the message is damaged.
    fn read(&mut self, offset: u64, payload: &Bytes, shape: Shape) -> Option<()> {
        let mut rest = &payload[..];
        let (mut assembly, mut slot) = match self.entry.take() {
            Some(begun) => begun,
            None => {
                let slot = Slot { place: Vec::with_capacity(1), size: 0, has_value: false, timers: Vec::new() };
                (Assembly::start(&mut rest)?, slot)
            }
        };
        assembly.feed(rest)?;
        slot.size += shape.size_of([payload]);
        match slot.place.last_mut() {
            Some(run) if run.end == offset => run.end += 1,
            _ => slot.place.push(offset..offset + 1),
        }
        if !assembly.is_whole() {
            self.entry = Some((assembly, slot));
            return Some(());
        }
        match assembly.finish()? {
            Entry::Progress(progress) => self.progress = Some(progress),
            Entry::Key { key, has_value, timers } => {
                self.keys.push((key, (has_value || !timers.is_empty()).then_some(Slot { has_value, timers, ..slot })));
            }
        }
        Some(())
    }
}
