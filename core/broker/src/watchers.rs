//! Waking the reads that wait for something to change.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;
use tokio::sync::Notify;

#[derive(Default)]
pub struct Watchers(Mutex<Vec<Weak<Notify>>>);

impl Watchers {
    /// `alarm` rings at every change until it is dropped. It keeps a ring that finds nobody waiting.
    pub fn add(&self, alarm: &Arc<Notify>) {
        let mut alarms = self.0.lock();
        alarms.retain(|alarm| alarm.strong_count() > 0);
        alarms.push(Arc::downgrade(alarm));
    }

    pub fn wake(&self) {
        self.0.lock().retain(|alarm| alarm.upgrade().map(|alarm| alarm.notify_one()).is_some());
    }
}
