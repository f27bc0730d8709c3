//! The descriptors that a forked child must let go of. Internal to Lurcher.
//!
//! A child that kept its parent's socket would keep a dead parent in its consumer groups, and one that kept a directory
//! lock would keep the parent from starting again. The set takes no lock, so that a fork handler can read it.

#![forbid(unsafe_code)]

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::SeqCst};

/// A bit for each descriptor below 2^20, which is Linux's usual ceiling. A higher one stays shared.
static MARKED: [AtomicU64; 1 << 14] = [const { AtomicU64::new(0) }; 1 << 14];
static WORDS_USED: AtomicUsize = AtomicUsize::new(0);

/// Keeps a descriptor in the set. It must be dropped before the descriptor is closed, so declare it first in a struct.
#[derive(Debug)]
pub struct Mark(usize);

impl Mark {
    #[cfg(unix)]
    pub fn new(descriptor: &impl std::os::fd::AsRawFd) -> Self {
        let number = descriptor.as_raw_fd() as usize;
        if let Some(word) = MARKED.get(number / 64) {
            WORDS_USED.fetch_max(number / 64 + 1, SeqCst);
            word.fetch_or(1 << (number % 64), SeqCst);
        }
        Self(number)
    }

    #[cfg(not(unix))]
    pub fn new<T>(_: &T) -> Self {
        Self(usize::MAX)
    }
}

impl Drop for Mark {
    fn drop(&mut self) {
        if let Some(word) = MARKED.get(self.0 / 64) {
            word.fetch_and(!(1 << (self.0 % 64)), SeqCst);
        }
    }
}

/// Empties the set. It neither allocates nor locks.
pub fn drain() -> impl Iterator<Item = i32> {
    MARKED[..WORDS_USED.load(SeqCst)].iter().zip((0..).step_by(64)).flat_map(|(word, first)| {
        let bits = word.swap(0, SeqCst);
        (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| first + bit)
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn the_set_holds_what_is_marked_until_it_is_drained() {
        let _kept = [0, 63, 64, 70_000, 1 << 20].map(|number| Mark::new(&number));
        drop(Mark::new(&65));
        assert_eq!(drain().collect::<Vec<_>>(), [0, 63, 64, 70_000]);
        assert_eq!(drain().count(), 0);
    }
}
