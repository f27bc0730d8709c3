//! What a consumer tells the client's events and metrics.

use super::Shared;
use crate::monitor::metrics::Holding;
use crate::{ClientEvent, ClientEventKind};

impl Shared {
    pub fn holding(&self) -> Holding {
        let (prefetched_bytes, lags) = self.state.lock().backlog();
        Holding { meter: self.meter.clone(), buffered_bytes: 0, prefetched_bytes, lags }
    }

    pub(super) fn count_fence(&self, partition: u32) {
        self.meter.count(partition, |counters| counters.fences += 1);
    }

    /// Tells how the assignment has changed since the last call.
    pub(super) fn announce(&self) {
        let mut announced = self.announced.lock();
        let now = self.state.lock().assignment();
        let changes = [
            (ClientEventKind::PartitionsRevoked, "lost", &*announced, &now),
            (ClientEventKind::PartitionsAssigned, "gained", &now, &*announced),
        ];
        for (kind, verb, these, without) in changes {
            let partitions: Vec<_> = these.iter().copied().filter(|id| without.binary_search(id).is_err()).collect();
            if !partitions.is_empty() {
                let event =
                    self.meter.event(kind, format!("a reader {verb} partitions {partitions:?} of {}", self.topic));
                let group = self.settings.group().map(|group| group.as_str().into());
                self.meter.tell(ClientEvent { group, partitions, ..event });
            }
        }
        *announced = now;
    }
}
