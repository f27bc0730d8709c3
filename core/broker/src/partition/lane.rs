//! A queue that holds a storage thread only while it has work.

use std::mem;

use parking_lot::Mutex;

pub struct Lane<T>(Mutex<State<T>>);

struct State<T> {
    waiting: Vec<T>,
    running: bool,
}

impl<T> Default for Lane<T> {
    fn default() -> Self {
        Self(Mutex::new(State { waiting: Vec::new(), running: false }))
    }
}

impl<T> Lane<T> {
    /// True if the lane was idle and now has work, in which case the caller must have [`Self::drain`] called.
    #[must_use]
    pub fn push(&self, jobs: impl IntoIterator<Item = T>) -> bool {
        let mut state = self.0.lock();
        state.waiting.extend(jobs);
        !state.waiting.is_empty() && !mem::replace(&mut state.running, true)
    }

    /// Whether every job so far is done.
    pub fn is_idle(&self) -> bool {
        !self.0.lock().running
    }

    /// Hands `work` everything that is waiting, in order, again and again until nothing is.
    pub fn drain(&self, mut work: impl FnMut(Vec<T>)) {
        loop {
            let mut state = self.0.lock();
            if state.waiting.is_empty() {
                state.running = false;
                return;
            }
            let jobs = mem::take(&mut state.waiting);
            drop(state);
            work(jobs);
        }
    }
}
