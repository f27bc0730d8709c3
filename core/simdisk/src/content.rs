//! The cached and stable bytes of one file.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::faults::Chance;

const SECTOR: usize = 512;
const GARBAGE: u8 = 0xa5;

#[derive(Clone, Default)]
pub(crate) struct Content {
    pub cached: Vec<u8>,
    stable: Vec<u8>,
    /// Each dirty sector, and the number of the change that last touched it.
    dirty: BTreeMap<usize, u64>,
    /// Each unsynced length, by the number of its change.
    lengths: BTreeMap<u64, usize>,
    changes: u64,
    pub failed_write_backs: u64,
}

/// What a sync covers: the state when it began.
pub(crate) struct Covered {
    changes: u64,
    length: usize,
    sectors: Vec<(usize, Vec<u8>)>,
}

fn span(sector: usize, length: usize) -> Range<usize> {
    (sector * SECTOR).min(length)..((sector + 1) * SECTOR).min(length)
}

/// `Vec::resize` goes byte by byte in a build for tests.
fn resize(bytes: &mut Vec<u8>, length: usize, filler: u8) {
    bytes.truncate(length);
    bytes.extend_from_slice(&vec![filler; length - bytes.len()]);
}

impl Content {
    pub(crate) fn write(&mut self, position: usize, bytes: &[u8]) {
        let end = position + bytes.len();
        if end > self.cached.len() {
            self.resize(end);
        }
        self.changes += 1;
        self.cached[position..end].copy_from_slice(bytes);
        self.dirty.extend((position / SECTOR..end.div_ceil(SECTOR)).map(|sector| (sector, self.changes)));
    }

    pub(crate) fn resize(&mut self, length: usize) {
        self.changes += 1;
        resize(&mut self.cached, length, 0);
        self.lengths.insert(self.changes, length);
    }

    pub(crate) fn begin_sync(&self) -> Covered {
        let length = self.cached.len();
        let sectors = self.dirty.keys().map(|&sector| (sector, self.cached[span(sector, length)].to_vec())).collect();
        Covered { changes: self.changes, length, sectors }
    }

    pub(crate) fn finish_sync(&mut self, Covered { changes, length, sectors }: Covered) {
        let later = self.lengths.split_off(&(changes + 1));
        self.stable.truncate(std::mem::replace(&mut self.lengths, later).into_values().min().unwrap_or(length));
        resize(&mut self.stable, length, 0);
        for (sector, bytes) in sectors {
            self.stable[span(sector, length)].copy_from_slice(&bytes);
        }
        self.dirty.retain(|_, change| *change > changes);
    }

    /// As Linux does after a failed write-back: the bytes stay readable, and no later sync writes them.
    pub(crate) fn forget_dirty(&mut self) -> bool {
        !std::mem::take(&mut self.dirty).is_empty()
    }

    pub(crate) fn lose_power(&mut self, chance: &mut Chance) {
        let lengths: Vec<_> = [self.stable.len()].into_iter().chain(self.lengths.values().copied()).collect();
        let length = if chance.survives() { self.cached.len() } else { lengths[chance.pick(lengths.len())] };
        resize(&mut self.stable, length, if chance.survives() { GARBAGE } else { 0 });
        for &sector in self.dirty.keys().filter(|_| chance.survives()) {
            let span = span(sector, length.min(self.cached.len()));
            self.stable[span.clone()].copy_from_slice(&self.cached[span]);
        }
        *self = Self::settled(std::mem::take(&mut self.stable));
    }

    pub(crate) fn damage(&mut self, change: impl FnOnce(&mut Vec<u8>)) {
        change(&mut self.cached);
        *self = Self::settled(std::mem::take(&mut self.cached));
    }

    fn settled(bytes: Vec<u8>) -> Self {
        Self { cached: bytes.clone(), stable: bytes, ..Self::default() }
    }
}
