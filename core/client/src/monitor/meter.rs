//! The running counts for one topic. They change once for each batch, never for each message.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use hdrhistogram::Histogram;

use super::events::{ClientEvent, ClientEventKind, Events};
use super::metrics::{Counters, Latency};
use crate::lock::Lock;

#[derive(Default)]
pub(crate) struct Meter {
    pub(super) stream: String,
    pub(super) topic: String,
    events: Arc<Events>,
    pub(super) partitions: Lock<BTreeMap<u32, Counters>>,
    /// In microseconds, with their exact sum. Only a topic that is written to has them.
    latencies: Lock<Option<(Histogram<u64>, Duration)>>,
}

impl Meter {
    pub(super) fn new(stream: String, topic: String, events: Arc<Events>) -> Self {
        Self { stream, topic, events, ..Self::default() }
    }

    pub fn count(&self, partition: u32, change: impl FnOnce(&mut Counters)) {
        change(self.partitions.lock().entry(partition).or_default());
    }

    pub fn acknowledged(&self, partition: u32, messages: u32, bytes: usize, after: Duration) {
        self.count(partition, |counters| {
            counters.messages_sent += u64::from(messages);
            counters.bytes_sent += bytes as u64;
        });
        let mut latencies = self.latencies.lock();
        let (histogram, sum) =
            latencies.get_or_insert_with(|| (Histogram::new(2).expect("2 digits fit"), Duration::ZERO));
        // The histogram grows to fit any duration.
        let _ = histogram.record(after.as_micros() as u64);
        *sum += after;
    }

    /// An event about this topic.
    pub fn event(&self, kind: ClientEventKind, message: String) -> ClientEvent {
        let (stream, topic) = (Some(self.stream.clone()), Some(self.topic.clone()));
        ClientEvent { stream, topic, ..ClientEvent::new(kind, message) }
    }

    pub fn tell(&self, event: ClientEvent) {
        self.events.push(event);
    }

    pub(super) fn total(&self) -> Counters {
        Counters::sum(self.partitions.lock().values())
    }

    /// With the number of acknowledgements that took at most each of `limits`.
    pub(super) fn latency(&self, limits: &[Duration]) -> Option<(Latency, Vec<u64>)> {
        let latencies = self.latencies.lock();
        let (histogram, sum) = latencies.as_ref()?;
        let [p50, p99, max] = [0.5, 0.99, 1.0].map(|share| Duration::from_micros(histogram.value_at_quantile(share)));
        let counts = limits.iter().map(|limit| histogram.count_between(0, limit.as_micros() as u64)).collect();
        Some((Latency { count: histogram.len(), sum: *sum, p50, p99, max }, counts))
    }
}
