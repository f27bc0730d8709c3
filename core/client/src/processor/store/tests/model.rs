//! An endless input, and a fold of it that shows any message that is lost, repeated or out of order.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use bytes::Bytes;
use fastrand::Rng;

use super::super::{Change, Progress, Timer};

/// A value repeats this many bytes, which is a number that no piece is a multiple of.
const PATTERN: usize = 13;

pub struct Input {
    seed: u64,
    keys: u64,
    /// Multiplies the lengths of values.
    scale: usize,
    /// The key of each message, as it is after that message.
    folded: Vec<Change>,
}

pub fn absent(key: Bytes) -> Change {
    Change { key, value: None, timers: Vec::new() }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

impl Input {
    pub fn new(seed: u64, scale: usize) -> Self {
        Self { seed, keys: 2 + hash(seed) % 20, scale, folded: Vec::new() }
    }

    /// Low keys are busy, so that a base finds the high ones unchanged.
    pub fn key(&self, offset: u64) -> Bytes {
        let mut rng = Rng::with_seed(hash((self.seed, offset)));
        format!("key {}", rng.u64(..self.keys).min(rng.u64(..self.keys))).into()
    }

    pub fn fold(&self, mut state: Change, offset: u64) -> Change {
        let timers: Vec<_> = state.timers.iter().map(|timer| (&timer.name, timer.at)).collect();
        let pattern = state.value.as_ref().map(|value| &value[..value.len().min(PATTERN)]);
        let mut rng = Rng::with_seed(hash((self.seed, offset, pattern, timers)));
        // Odd keys are never deleted or emptied, so nothing hides an old mistake.
        let may_forget = state.key.last().is_some_and(|digit| digit % 2 == 0);
        let length = match rng.u32(..20) {
            0..3 if may_forget => return absent(state.key),
            3 if may_forget => 0,
            4..7 => {
                state.timers.push(Timer { name: "é".repeat(rng.usize(..80)), at: rng.u64(..) });
                return state;
            }
            7 => rng.usize(900..2000),
            _ => rng.usize(8..300),
        };
        state.timers.truncate(state.timers.len().saturating_sub(rng.usize(..2)));
        let mut pattern = [0; PATTERN];
        rng.fill(&mut pattern);
        let mut value = pattern.repeat(length * self.scale / PATTERN + 1);
        value.truncate(length * self.scale);
        Change { value: Some(value.into()), ..state }
    }

    /// Every live key, once exactly the finished messages are folded in.
    pub fn state_at(&mut self, progress: &Progress) -> BTreeMap<Bytes, Change> {
        for offset in self.folded.len() as u64..progress.next {
            let key = self.key(offset);
            let before = self.folded.iter().rfind(|state| state.key == key).cloned();
            self.folded.push(self.fold(before.unwrap_or(absent(key)), offset));
        }
        let mut state = BTreeMap::new();
        for offset in (0..progress.next).rev().filter(|offset| !progress.open.contains(offset)) {
            let after = &self.folded[offset as usize];
            if !state.contains_key(&after.key) {
                state.insert(after.key.clone(), after.clone());
            }
            if state.len() as u64 == self.keys {
                break;
            }
        }
        state.retain(|_, state| !state.is_tombstone());
        state
    }
}
