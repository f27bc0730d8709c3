//! For a reader that takes everything as it arrives, and says itself what to fetch and what to store.

use std::collections::BTreeMap;
use std::time::SystemTime;

use tokio::time::Instant;

use super::{Landmark, State};
use crate::message::received::Slice;

/// What the reader has been told of a partition.
pub(in crate::consumer) struct Told {
    epoch: u64,
    stored: Option<u64>,
    draining: bool,
}

pub(in crate::consumer) type AllTold = BTreeMap<u32, Told>;

/// A change to one partition.
#[derive(Debug)]
pub(crate) enum News<M> {
    /// Reading would resume at `next`. Nothing is fetched until it is wanted.
    Gained {
        next: u64,
        stored: Option<u64>,
    },
    Fetched(M),
    Stored(Option<u64>),
    Draining(bool),
    /// If it was `drained`, the stored offset covers everything that was fetched.
    Lost {
        drained: bool,
    },
}

impl State {
    pub fn fetch_only_on_credit(&mut self) {
        self.credits.get_or_insert_default();
    }

    /// A reader may give no credit until an offset is stored, which after a purge needs a fetch to start afresh.
    pub fn allow_a_fetch(&mut self, id: u32) {
        if self.credits.as_ref().is_some_and(|credits| credits.get(&id).is_none_or(|credit| *credit == 0)) {
            self.set_credit(id, 1);
            self.stir(id, Instant::now());
        }
    }

    /// Everything that has changed since the reader was `told`, and takes all messages out.
    pub fn news(&mut self, told: &mut AllTold) -> Vec<(u32, News<Vec<Slice>>)> {
        let mut news: Vec<(u32, News<Vec<Slice>>)> = Vec::new();
        // Only a new assignment changes an epoch behind the reader's back.
        told.retain(|id, told| {
            let now = self.partitions.get(id).map(|partition| partition.epoch);
            if now != Some(told.epoch) {
                news.push((*id, News::Lost { drained: now.is_none() && self.lost.get(id) == Some(&false) }));
                self.credits.get_or_insert_default().remove(id);
            }
            now == Some(told.epoch)
        });
        for (&id, partition) in &self.partitions {
            let (stored, draining) = (partition.stored, partition.draining_until.is_some());
            let told = told.entry(id).or_insert_with(|| {
                news.push((
                    id,
                    News::Gained { next: self.ready.first_offset(id).unwrap_or(partition.next_fetch), stored },
                ));
                Told { epoch: partition.epoch, stored, draining: false }
            });
            if std::mem::replace(&mut told.stored, stored) != stored {
                news.push((id, News::Stored(stored)));
            }
            if std::mem::replace(&mut told.draining, draining) != draining {
                news.push((id, News::Draining(draining)));
            }
        }
        while let Some(slice) = self.ready.consume(take_whole) {
            let id = slice.partition;
            if let Some(partition) = self.partitions.get_mut(&id) {
                partition.delivered = Some(slice.next_offset() + u64::from(slice.count) - 1);
            }
            match news.last_mut() {
                Some((last, News::Fetched(slices))) if *last == id => slices.push(slice),
                _ => news.push((id, News::Fetched(vec![slice]))),
            }
        }
        news
    }

    /// Whether a partition is still the assignment that the reader knows. If not, the reader's orders are out of date.
    pub fn is_as_told(&self, id: u32, told: &AllTold) -> bool {
        self.partitions.get(&id).zip(told.get(&id)).is_some_and(|(partition, told)| partition.epoch == told.epoch)
    }

    pub fn is_draining(&self, id: u32) -> bool {
        self.partitions.get(&id).is_some_and(|partition| partition.draining_until.is_some())
    }

    /// Seeks, with the offset and time of a message that must still be in its place.
    pub fn resume_at(&mut self, id: u32, next: u64, passed: Option<(u64, SystemTime)>, told: &mut AllTold) {
        self.seek(id, next, Instant::now());
        if let Some((partition, told)) = self.partitions.get_mut(&id).zip(told.get_mut(&id)) {
            // Messages before a landmark are taken as read, so one that lies ahead cannot serve.
            let passed = passed.filter(|(offset, _)| *offset < next);
            partition.landmark = passed.map(|(offset, time)| Landmark { offset, time: Some(time) });
            told.epoch = partition.epoch;
        }
    }

    pub fn set_handled(&mut self, id: u32, offset: u64) {
        self.partitions.entry(id).and_modify(|partition| partition.handle(offset));
    }
}

fn take_whole(slice: &mut Slice) -> Slice {
    let whole = slice.clone();
    slice.count = 0;
    whole
}
