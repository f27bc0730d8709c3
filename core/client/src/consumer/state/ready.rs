//! The messages that were fetched and not handed out, and the memory that they hold.

use std::collections::{BTreeMap, HashMap, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::message::received::Slice;

/// The bytes of one reply, which count until its last slice is gone, since any slice keeps them all in memory.
pub(in crate::consumer) struct Charge {
    bytes: usize,
    total: Arc<AtomicUsize>,
}

impl Drop for Charge {
    fn drop(&mut self) {
        self.total.fetch_sub(self.bytes, Ordering::Relaxed);
    }
}

/// Slices of one partition, in order.
type Line = VecDeque<(Slice, Arc<Charge>)>;

/// Partitions take turns. Whatever is done to one of them costs nothing for the others.
#[derive(Default)]
pub(super) struct Ready {
    /// Empty only if `behind` is too.
    front: Line,
    behind: BTreeMap<i64, Line>,
    /// Each partition's key in `behind`.
    turns: HashMap<u32, i64>,
    messages: u64,
    bytes: Arc<AtomicUsize>,
}

impl Ready {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.front.is_empty()
    }

    #[inline]
    pub fn messages(&self) -> u64 {
        self.messages
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    pub fn charge(&self, bytes: usize) -> Arc<Charge> {
        self.bytes.fetch_add(bytes, Ordering::Relaxed);
        Arc::new(Charge { bytes, total: self.bytes.clone() })
    }

    pub fn push(&mut self, slice: Slice, charge: Arc<Charge>) {
        self.messages += u64::from(slice.count);
        let line = if self.is_empty() || self.behind.is_empty() && self.is_first(slice.partition) {
            &mut self.front
        } else {
            let last = self.behind.last_key_value().map_or(0, |(turn, _)| turn + 1);
            self.behind.entry(*self.turns.entry(slice.partition).or_insert(last)).or_default()
        };
        line.push_back((slice, charge));
    }

    /// The slices that are next, all of one partition.
    pub fn next_slices(&self) -> impl Iterator<Item = &Slice> {
        self.front.iter().map(|(slice, _)| slice)
    }

    /// Lets `consume` take messages from the slice that is next.
    #[inline]
    pub fn consume<T>(&mut self, consume: impl FnOnce(&mut Slice) -> T) -> Option<T> {
        let (slice, _) = self.front.front_mut()?;
        let before = slice.count;
        let consumed = consume(slice);
        self.messages -= u64::from(before - slice.count);
        if slice.count == 0 {
            self.front.pop_front();
            self.move_up();
        }
        Some(consumed)
    }

    /// The offset of a partition's next message.
    pub fn first_offset(&self, id: u32) -> Option<u64> {
        let line = if self.is_first(id) { &self.front } else { self.behind.get(self.turns.get(&id)?)? };
        line.front().map(|(slice, _)| slice.next_offset())
    }

    pub fn discard(&mut self, id: u32) {
        self.messages -= self.take_line(id).iter().map(|(slice, _)| u64::from(slice.count)).sum::<u64>();
        self.move_up();
    }

    /// Lets a partition go before all others.
    pub fn promote(&mut self, id: u32) {
        let line = self.take_line(id);
        if line.is_empty() {
            return;
        }
        if let Some(other) = self.front.front().map(|(slice, _)| slice.partition) {
            let (others, turn) = (self.take_line(other), self.behind.first_key_value().map_or(0, |(turn, _)| turn - 1));
            self.turns.insert(other, turn);
            self.behind.insert(turn, others);
        }
        self.front = line;
    }

    fn is_first(&self, id: u32) -> bool {
        self.front.front().is_some_and(|(slice, _)| slice.partition == id)
    }

    fn take_line(&mut self, id: u32) -> Line {
        let mut line = if self.is_first(id) { std::mem::take(&mut self.front) } else { Line::new() };
        line.extend(self.turns.remove(&id).and_then(|turn| self.behind.remove(&turn)).into_iter().flatten());
        line
    }

    fn move_up(&mut self) {
        if self.front.is_empty()
            && let Some((_, line)) = self.behind.pop_first()
        {
            self.turns.remove(&line[0].0.partition);
            self.front = line;
        }
    }
}
