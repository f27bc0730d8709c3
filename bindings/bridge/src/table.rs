//! Numbers that stand for shared values in foreign code.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use lurcher::{Error, ErrorKind};

use crate::process::lock;

/// A number is a count in these low bits under a fork generation. It is never zero, never reused, and below 2^53.
const COUNT_BITS: u32 = 44;
const GENERATIONS: u64 = 1 << (53 - COUNT_BITS);

pub(crate) struct Table<T> {
    generation: u64,
    entries: Mutex<Entries<T>>,
}

struct Entries<T> {
    last: u64,
    values: BTreeMap<u64, Arc<T>>,
}

impl<T> Table<T> {
    pub fn new(generation: u64) -> Self {
        let generation = generation % GENERATIONS;
        Self { generation, entries: Mutex::new(Entries { last: generation << COUNT_BITS, values: BTreeMap::new() }) }
    }

    pub fn insert(&self, value: Arc<T>) -> u64 {
        let mut entries = lock(&self.entries);
        entries.last += 1;
        let number = entries.last;
        entries.values.insert(number, value);
        number
    }

    pub fn get(&self, number: u64) -> Option<Arc<T>> {
        lock(&self.entries).values.get(&number).cloned()
    }

    pub fn remove(&self, number: u64) -> Option<Arc<T>> {
        lock(&self.entries).values.remove(&number)
    }

    pub fn entries(&self) -> BTreeMap<u64, Arc<T>> {
        lock(&self.entries).values.clone()
    }

    pub fn len(&self) -> usize {
        lock(&self.entries).values.len()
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
}
