//! One partition on the server: its input, its owner in the group, the group's offset and the checkpoint log.

use std::collections::{BTreeMap, BTreeSet};

use bytes::Bytes;

use super::oracle::{Input, check_key};
use crate::processor::store::{Change, Checkpoint, Progress, Recovered};

#[derive(Default)]
pub struct Shelf {
    pub input: Vec<Input>,
    /// The offsets whose handling has succeeded at least once, outputs and all.
    pub handled: BTreeSet<u64>,
    pub owner: Option<u64>,
    /// Who is waiting for it, and until when.
    pub moving: Option<(u64, u64)>,
    pub polled: Option<u64>,
    pub stored: Option<u64>,
    /// A late store can lower `stored`, and the limit on duplicates does not reckon with that.
    pub highest_stored: Option<u64>,
    /// The newest claim, and the number of its last checkpoint.
    pub claim: (u64, u64),
    pub progress: Option<Progress>,
    pub keys: BTreeMap<Bytes, Change>,
}

impl Shelf {
    pub fn is_visible_to(&self, member: u64) -> bool {
        self.owner == Some(member) && self.moving.is_none()
    }

    /// Completes a cooperative move, once the owner has caught up or its time is over.
    pub fn move_if_due(&mut self, now: u64) {
        if let Some((to, _)) = self.moving.take_if(|(_, until)| *until <= now || self.stored >= self.polled) {
            self.owner = Some(to);
        }
    }

    /// Says whether the store was accepted.
    pub fn store(&mut self, member: u64, offset: u64, has_log: bool) -> bool {
        for covered in self.input.iter().map(|it| it.offset).take_while(|covered| *covered <= offset) {
            assert!(self.handled.contains(&covered), "P2: storing {offset} covers the unfinished {covered}");
            assert!(!has_log || self.is_saved(covered, true), "{offset} is stored before a checkpoint has {covered}");
        }
        if self.owner == Some(member) {
            (self.stored, self.highest_stored) = (Some(offset), self.highest_stored.max(Some(offset)));
        }
        self.owner == Some(member)
    }

    /// Whether a new owner would leave a message out.
    pub fn is_saved(&self, offset: u64, has_log: bool) -> bool {
        match &self.progress {
            _ if !has_log => self.highest_stored >= Some(offset),
            Some(Progress { next, open, .. }) => offset < *next && open.binary_search(&offset).is_err(),
            None => false,
        }
    }

    pub fn claim(&mut self) -> Recovered {
        self.claim = (self.claim.0 + 1, 0);
        let keys = self.keys.values().map(|change| (change.key.clone(), change.timers.clone())).collect();
        Recovered { progress: self.progress.clone(), keys }
    }

    /// Says whether the writer still has the log. A copy that comes after a newer checkpoint changes nothing.
    pub fn write(&mut self, (claim, number): (u64, u64), checkpoint: &Checkpoint, has_state: bool) -> bool {
        if claim == self.claim.0 && number > self.claim.1 {
            let offsets = || self.input.iter().map(|it| it.offset);
            let before: Vec<_> = offsets().filter(|offset| self.is_saved(*offset, true)).collect();
            (self.claim.1, self.progress) = (number, Some(checkpoint.progress.clone()));
            assert!(before.iter().all(|offset| self.is_saved(*offset, true)), "a checkpoint took progress back");
            apply(&mut self.keys, checkpoint);
            self.check(has_state);
        }
        claim == self.claim.0
    }

    /// S1 and S4, for what a fresh recovery would find.
    pub fn check(&self, has_state: bool) {
        for offset in self.input.iter().map(|it| it.offset).filter(|offset| self.is_saved(*offset, true)) {
            assert!(self.handled.contains(&offset), "a checkpoint has the unfinished {offset} as finished");
        }
        let keys = self.input.iter().filter_map(|it| it.key.as_ref()).filter(|_| has_state);
        for key in keys.collect::<BTreeSet<_>>() {
            let saved = self.keys.get(key);
            let timers: Vec<_> = saved.iter().flat_map(|it| &it.timers).map(|timer| timer.name.as_str()).collect();
            let state = saved.and_then(|it| it.value.as_ref());
            check_key(&self.input, key, |offset| self.is_saved(offset, true), state, &timers);
        }
    }
}

pub fn apply(keys: &mut BTreeMap<Bytes, Change>, checkpoint: &Checkpoint) {
    keys.extend(checkpoint.changes.iter().map(|change| (change.key.clone(), change.clone())));
    keys.retain(|_, change| change.value.is_some() || !change.timers.is_empty());
}
