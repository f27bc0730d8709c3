//! Request numbers. They carry on across reconnects, because the client id does.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering};

use tokio::sync::Notify;

use crate::lock::Lock;

/// Iggy 0.9 acknowledges a write, and discards it, if its number is this far below one that it has committed.
const WINDOW: u64 = 128;

/// Reads count from here, so that they use up none of the window.
const FIRST_READ: u64 = 1 << 62;

#[derive(Default)]
struct Writes {
    last: u64,
    /// Writes that may still be sent again.
    open: BTreeSet<u64>,
}

#[derive(Default)]
pub(super) struct Numbers {
    reads: AtomicU64,
    writes: Lock<Writes>,
    freed: Notify,
}

/// A write's number, which holds the window back for as long as it exists.
pub(super) struct WriteNumber<'a> {
    numbers: &'a Numbers,
    pub value: u64,
}

impl Numbers {
    pub fn read(&self) -> u64 {
        FIRST_READ + self.reads.fetch_add(1, Ordering::Relaxed)
    }

    pub fn try_write(&self) -> Option<WriteNumber<'_>> {
        let mut writes = self.writes.lock();
        let value = writes.last + 1;
        if writes.open.first().is_some_and(|oldest| value - oldest >= WINDOW) {
            return None;
        }
        writes.last = value;
        writes.open.insert(value);
        Some(WriteNumber { numbers: self, value })
    }

    pub async fn write(&self) -> WriteNumber<'_> {
        loop {
            let freed = self.freed.notified();
            if let Some(number) = self.try_write() {
                return number;
            }
            freed.await;
        }
    }
}

impl Drop for WriteNumber<'_> {
    fn drop(&mut self) {
        let open = &mut self.numbers.writes.lock().open;
        if open.first() == Some(&self.value) {
            self.numbers.freed.notify_waiters();
        }
        open.remove(&self.value);
    }
}

#[test]
fn no_number_runs_a_window_ahead_of_an_open_write() {
    let numbers = Numbers::default();
    let oldest = numbers.try_write().unwrap();
    for expected in 2..=128 {
        numbers.read();
        assert_eq!(numbers.try_write().unwrap().value, expected);
    }
    assert!(numbers.try_write().is_none());
    drop(oldest);
    assert_eq!(numbers.try_write().unwrap().value, 129);
}
