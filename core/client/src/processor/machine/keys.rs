//! The state and timers of a partition's keys, and which of them are saved.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::time::Duration;

use bytes::Bytes;
use tokio::time::Instant;

use crate::processor::store::{Change, Timer};

/// One change that a handler made to its key.
#[derive(Debug)]
pub(super) enum Edit {
    Put(Bytes),
    Delete,
    SetTimer(Timer),
    CancelTimer(String),
}

#[derive(Default)]
struct Entry {
    value: Option<Bytes>,
    /// Whether the value is only in the log.
    unloaded: bool,
    /// In the order of their names.
    timers: Vec<Timer>,
    /// Whether an item is using the value, or is about to.
    in_use: bool,
    /// Its place in `Keys::resting`.
    resting: Option<u64>,
}

/// A key with no entry has no state.
#[derive(Default)]
pub(super) struct Keys {
    entries: HashMap<Bytes, Entry>,
    /// Changed since the last cut.
    dirty: BTreeSet<Bytes>,
    /// In a cut that is not confirmed.
    unconfirmed: BTreeSet<Bytes>,
    /// The keys that may be unloaded, longest unused first.
    resting: BTreeMap<u64, (Bytes, Instant)>,
    rests: u64,
    /// The timers that have not been handed to a lane.
    alarms: BTreeSet<(u64, Bytes, String)>,
    unloaded: usize,
    loaded_bytes: usize,
    dirty_bytes: usize,
}

impl Keys {
    pub fn recovered(found: Vec<(Bytes, Vec<Timer>)>) -> Self {
        let mut keys = Self { unloaded: found.len(), ..Self::default() };
        for (key, mut timers) in found {
            timers.sort_by(|one, other| one.name.cmp(&other.name));
            keys.alarms.extend(timers.iter().map(|timer| (timer.at, key.clone(), timer.name.clone())));
            keys.entries.insert(key, Entry { unloaded: true, timers, ..Entry::default() });
        }
        keys
    }

    /// A deleted key counts until its tombstone is confirmed.
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn loaded(&self) -> usize {
        self.entries.len() - self.unloaded
    }

    /// Roughly the size of what has changed since the last cut.
    pub fn dirty_bytes(&self) -> usize {
        self.dirty_bytes
    }

    /// A key's value and timers, which stay in memory until it is released. `None` means that it has to be loaded.
    pub fn acquire(&mut self, key: &Bytes) -> Option<(Option<Bytes>, &[Timer])> {
        let Some(entry) = self.entries.get_mut(key) else { return Some((None, &[])) };
        entry.in_use = true;
        entry.resting.take().map(|place| self.resting.remove(&place));
        (!entry.unloaded).then(|| (entry.value.clone(), entry.timers.as_slice()))
    }

    pub fn release(&mut self, key: &Bytes, now: Instant) {
        if let Some(entry) = self.entries.get_mut(key) {
            entry.in_use = false;
            self.rest(key, now);
        }
    }

    pub fn load(&mut self, key: &Bytes, value: Option<Bytes>) {
        if let Some(entry) = self.entries.get_mut(key).filter(|entry| entry.unloaded) {
            self.loaded_bytes += size(&value);
            (entry.value, entry.unloaded) = (value, false);
            self.unloaded -= 1;
        }
    }

    pub fn is_set(&self, key: &Bytes, timer: &Timer) -> bool {
        self.entries.get(key).is_some_and(|entry| entry.timers.contains(timer))
    }

    /// Changes a key that is acquired.
    pub fn edit(&mut self, key: &Bytes, edit: Edit) {
        if matches!(edit, Edit::Delete | Edit::CancelTimer(_)) && !self.entries.contains_key(key) {
            return;
        }
        let entry = self.entries.entry(key.clone()).or_insert_with(|| Entry { in_use: true, ..Entry::default() });
        self.loaded_bytes -= size(&entry.value);
        let place = |timers: &[Timer], name: &String| timers.binary_search_by(|timer| timer.name.cmp(name));
        let mut cancel = |timer: Timer| _ = self.alarms.remove(&(timer.at, key.clone(), timer.name));
        match edit {
            Edit::Put(value) => entry.value = Some(value),
            Edit::Delete => {
                entry.value = None;
                entry.timers.drain(..).for_each(cancel);
            }
            Edit::CancelTimer(name) => {
                if let Ok(place) = place(&entry.timers, &name) {
                    cancel(entry.timers.remove(place));
                }
            }
            Edit::SetTimer(timer) => {
                match place(&entry.timers, &timer.name) {
                    Ok(place) => cancel(std::mem::replace(&mut entry.timers[place], timer.clone())),
                    Err(place) => entry.timers.insert(place, timer.clone()),
                }
                self.alarms.insert((timer.at, key.clone(), timer.name));
            }
        }
        self.loaded_bytes += size(&entry.value);
        if self.dirty.insert(key.clone()) {
            self.dirty_bytes += size(&entry.value);
        }
    }

    pub fn next_alarm(&self) -> Option<u64> {
        self.alarms.first().map(|(at, ..)| *at)
    }

    /// The timer stays set until its item is finished.
    pub fn pop_alarm(&mut self) -> Option<(Bytes, Timer)> {
        self.alarms.pop_first().map(|(at, key, name)| (key, Timer { name, at }))
    }

    /// Every key whose present content is not known to be in the log.
    pub fn cut(&mut self) -> Vec<Change> {
        self.unconfirmed.append(&mut self.dirty);
        self.dirty_bytes = 0;
        let change = |key: &Bytes| {
            let entry = &self.entries[key];
            Change { key: key.clone(), value: entry.value.clone(), timers: entry.timers.clone() }
        };
        self.unconfirmed.iter().map(change).collect()
    }

    pub fn confirm(&mut self, now: Instant) {
        for key in std::mem::take(&mut self.unconfirmed) {
            self.rest(&key, now);
        }
    }

    /// Unloads what has been unused for `idle`, and more until the rest fits `budget`.
    pub fn unload(&mut self, budget: usize, idle: Duration, now: Instant) {
        while let Some(oldest) = self.resting.first_entry()
            && (self.loaded_bytes > budget || oldest.get().1 + idle <= now)
        {
            let entry = self.entries.get_mut(&oldest.remove().0).expect("a resting key has an entry");
            self.loaded_bytes -= size(&entry.value.take());
            (entry.unloaded, entry.resting) = (true, None);
            self.unloaded += 1;
        }
    }

    /// Lets a key go once nothing needs it in memory: no item has it, and the log is known to hold its content.
    fn rest(&mut self, key: &Bytes, now: Instant) {
        let is_saved = !self.dirty.contains(key) && !self.unconfirmed.contains(key);
        let Some(entry) = self.entries.get_mut(key) else { return };
        if !is_saved || entry.in_use || entry.unloaded || entry.resting.is_some() {
            return;
        }
        if entry.value.is_none() && entry.timers.is_empty() {
            self.entries.remove(key);
        } else {
            self.rests += 1;
            entry.resting = Some(self.rests);
            self.resting.insert(self.rests, (key.clone(), now));
        }
    }
}

fn size(value: &Option<Bytes>) -> usize {
    value.as_ref().map_or(0, Bytes::len)
}
