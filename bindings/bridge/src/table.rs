//! Numbers that stand for shared values in foreign code.

use std::collections::BTreeMap;
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use lurcher::{Error, ErrorKind};

/// A number is a count in these low bits under a fork generation. It is never zero, never reused, and below 2^53.
const COUNT_BITS: u32 = 44;
const GENERATIONS: u64 = 1 << (53 - COUNT_BITS);

pub(crate) struct Table<T> {
    generation: u64,
    entries: RwLock<Entries<T>>,
}

struct Entries<T> {
    last: u64,
    values: BTreeMap<u64, Arc<T>>,
}

impl<T> Table<T> {
    pub fn new(generation: u64) -> Self {
        let generation = generation % GENERATIONS;
        Self { generation, entries: RwLock::new(Entries { last: generation << COUNT_BITS, values: BTreeMap::new() }) }
    }

    pub fn insert(&self, value: Arc<T>) -> u64 {
        let mut entries = self.write();
        entries.last += 1;
        let number = entries.last;
        entries.values.insert(number, value);
        number
    }

    pub fn get(&self, number: u64) -> Option<Arc<T>> {
        self.read().values.get(&number).cloned()
    }

    /// No number is given out or taken back until `work` returns.
    #[inline]
    pub fn lend<R>(&self, number: u64, work: impl FnOnce(&T) -> R) -> Option<R> {
        self.read().values.get(&number).map(|value| work(value))
    }

    pub fn remove(&self, number: u64) -> Option<Arc<T>> {
        self.write().values.remove(&number)
    }

    pub fn entries(&self) -> BTreeMap<u64, Arc<T>> {
        self.read().values.clone()
    }

    pub fn len(&self) -> usize {
        self.read().values.len()
    }

    /// Whether the number was given out before this process was forked.
    pub fn is_inherited(&self, number: u64) -> bool {
        number >> COUNT_BITS != self.generation
    }

    /// The error for a number that is not in the table, which stood for a `noun`.
    pub fn missing(&self, number: u64, noun: &str) -> Error {
        let message = if self.is_inherited(number) {
            format!("this {noun} belongs to the process that this one was forked from; connect again after the fork")
        } else {
            format!("the {noun} is closed")
        };
        Error::new(ErrorKind::Closed, message)
    }

    #[inline]
    fn read(&self) -> RwLockReadGuard<'_, Entries<T>> {
        self.entries.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Entries<T>> {
        self.entries.write().unwrap_or_else(PoisonError::into_inner)
    }
}
