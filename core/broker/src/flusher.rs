//! The work of every second: the sync that bounds what a power loss can take from a `replicated` log, and retention.

use std::collections::HashSet;
use std::sync::Arc;
use std::time::Duration;

use lurcher_log::{Error, Log};
use parking_lot::Mutex;
use tokio::sync::Semaphore;

use crate::node::Node;
use crate::retention::Retention;

const INTERVAL: Duration = Duration::from_secs(1);

/// Leaves storage threads for requests, however many partitions are dirty.
const CONCURRENT_SYNCS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    Offsets,
    Partition(u64),
    Trims,
}

struct Flusher {
    turns: Semaphore,
    /// A log whose last sync is still running sits out a round.
    busy: Mutex<HashSet<Target>>,
}

pub async fn run(node: Arc<Node>) {
    let flusher = Arc::new(Flusher { turns: Semaphore::new(CONCURRENT_SYNCS), busy: Mutex::default() });
    let needs_flush = |log: &Log| log.holds_descriptor() && !log.is_poisoned();
    loop {
        // Before the first wait too, or a host program that is always brief would never have its retention applied.
        flusher.start_trims(&node);
        tokio::time::sleep(INTERVAL).await;
        for (number, partition) in &node.state.read().partitions {
            if needs_flush(&partition.log) {
                let partition = partition.clone();
                flusher.start(Target::Partition(*number), move || flush(&partition.log));
            }
        }
        if needs_flush(&node.offsets.log) {
            let offsets = node.offsets.clone();
            flusher.start(Target::Offsets, move || {
                flush(&offsets.log);
                offsets.checkpoint_if_due();
            });
        }
    }
}

impl Flusher {
    fn start_trims(self: &Arc<Self>, node: &Arc<Node>) {
        let state = node.state.read();
        let mut due = Vec::new();
        for topic in state.catalog.topics().map(|found| &found.topic.stored) {
            for number in topic.partitions.iter().map(|partition| partition.number) {
                if state.partitions[&number].needs_trim(Retention::of(&state.catalog, topic, number)) {
                    due.push(number);
                }
            }
        }
        if !due.is_empty() {
            let node = node.clone();
            self.start(Target::Trims, move || due.into_iter().for_each(|number| node.editor().trim(number)));
        }
    }

    fn start(self: &Arc<Self>, target: Target, work: impl FnOnce() + Send + 'static) {
        if self.busy.lock().insert(target) {
            let this = self.clone();
            tokio::spawn(async move {
                let _turn = this.turns.acquire().await;
                if tokio::task::spawn_blocking(work).await.is_ok() {
                    this.busy.lock().remove(&target);
                }
            });
        }
    }
}

/// Also gives up the log's descriptor, so that idle partitions hold none.
fn flush(log: &Log) {
    match log.sync() {
        Ok(_) => _ = log.release(),
        Err(Error::Closed { .. }) => {}
        Err(error) => tracing::warn!(%error, "a background sync failed"),
    }
}
