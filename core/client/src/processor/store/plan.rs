//! Turning a checkpoint into records: its changes alone, or a new base once the log has outgrown the state.

use std::collections::{HashSet, VecDeque};

use bytes::Bytes;

use super::checkpoint::{Checkpoint, Failure};
use super::entry::{cut_change, cut_progress};
use super::footprint::Footprint;
use super::ledger::Ledger;
use super::lookup::Lookup;
use super::partition::{Partition, Shape};
use super::record::{Draft, Kind};

pub(super) struct Plan {
    shape: Shape,
    /// Of the next record, unless the last has been made.
    kind: Option<Kind>,
    payloads: VecDeque<Bytes>,
    /// The keys that a base takes over from the log, message for message.
    unchanged: Lookup,
}

impl Plan {
    pub fn new(checkpoint: &Checkpoint, ledger: &Ledger, footprint: &Footprint, shape: Shape) -> Self {
        let (mut payloads, mut tombstones, mut replaced) = (Vec::new(), Vec::new(), 0);
        cut_progress(&checkpoint.progress, shape.piece, &mut payloads);
        for change in &checkpoint.changes {
            let slot = ledger.keys.get(&change.key);
            replaced += slot.map_or(0, |slot| slot.size);
            if !change.is_tombstone() {
                cut_change(change, shape.piece, &mut payloads);
            } else if slot.is_some() {
                cut_change(change, shape.piece, &mut tombstones);
            }
        }
        let written = shape.size_of(&payloads);
        let live = ledger.live.saturating_sub(replaced) + written;
        let after_base = footprint.within(ledger.base_end..u64::MAX) + written + shape.size_of(&tombstones);
        if after_base <= 2 * live.max(shape.segment) {
            payloads.append(&mut tombstones);
            return Self { kind: Some(Kind::Changes), payloads: payloads.into(), ..Self::empty_base(shape) };
        }
        let changed: HashSet<_> = checkpoint.changes.iter().map(|change| &change.key).collect();
        let unchanged = ledger.keys.iter().filter(|(key, _)| !changed.contains(key));
        let unchanged = Lookup::new(shape, unchanged.flat_map(|(_, slot)| slot.place.clone()).collect());
        Self { payloads: payloads.into(), unchanged, ..Self::empty_base(shape) }
    }

    /// Forgets every key, and the progress.
    pub fn empty_base(shape: Shape) -> Self {
        Self { shape, kind: Some(Kind::Base), payloads: VecDeque::new(), unchanged: Lookup::new(shape, Vec::new()) }
    }

    pub async fn next(&mut self, partition: &impl Partition) -> Result<Option<Draft>, Failure> {
        let Some(kind) = self.kind else { return Ok(None) };
        let (mut body, mut size) = (Vec::new(), self.shape.empty_record());
        let last = loop {
            if self.payloads.is_empty() {
                self.payloads.extend(self.unchanged.next(partition).await?.unwrap_or_default());
            }
            let Some(payload) = self.payloads.front() else { break true };
            size += self.shape.size_of([payload]);
            if size > self.shape.record && !body.is_empty() {
                break false;
            }
            body.extend(self.payloads.pop_front());
        };
        self.kind = (!last).then_some(Kind::More);
        Ok(Some(Draft { kind, last, body }))
    }
}
