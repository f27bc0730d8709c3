//! A connection's long polls and fetches, which run beside its other requests.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{Semaphore, oneshot};

/// Bounds the replies that have been read but have no room in the outbox yet.
const CONCURRENT_READS: usize = 4;

/// Dropping this cancels them all.
pub struct Waits {
    cancels: Mutex<Vec<(u64, oneshot::Sender<()>)>>,
    pub reading: Arc<Semaphore>,
}

impl Default for Waits {
    fn default() -> Self {
        Self { cancels: Mutex::default(), reading: Arc::new(Semaphore::new(CONCURRENT_READS)) }
    }
}

impl Waits {
    /// The receiver completes when `request` is cancelled.
    pub fn enter(&self, request: u64) -> oneshot::Receiver<()> {
        let (cancel, cancelled) = oneshot::channel();
        let mut cancels = self.cancels.lock();
        cancels.retain(|(_, cancel)| !cancel.is_closed());
        cancels.push((request, cancel));
        cancelled
    }

    pub fn cancel(&self, request: u64) {
        self.cancels.lock().retain(|(number, _)| *number != request);
    }
}
