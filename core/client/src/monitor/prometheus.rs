//! A snapshot in the text format of Prometheus.

use std::fmt::{Display, Write};
use std::time::Duration;

use super::metrics::{Counters, Metrics, TopicMetrics};

const fn ms(millis: u64) -> Duration {
    Duration::from_millis(millis)
}

pub(super) const BUCKETS: [Duration; 13] = [
    Duration::from_micros(250),
    ms(1),
    ms(2),
    ms(5),
    ms(10),
    ms(25),
    ms(50),
    ms(100),
    ms(250),
    ms(1000),
    ms(5000),
    ms(30_000),
    ms(120_000),
];

type Counter = (&'static str, &'static str, fn(&Counters) -> u64);

const COUNTERS: [Counter; 8] = [
    ("sent_messages_total", "Messages that the server acknowledged.", |it| it.messages_sent),
    ("sent_bytes_total", "Bytes of messages that the server acknowledged.", |it| it.bytes_sent),
    ("failed_messages_total", "Messages that were given up on, and not stored.", |it| it.messages_failed),
    ("unknown_messages_total", "Messages that were given up on, and may be stored.", |it| it.messages_unknown),
    ("received_messages_total", "Messages that were fetched.", |it| it.messages_received),
    ("received_bytes_total", "Bytes of messages that were fetched.", |it| it.bytes_received),
    ("partition_retries_total", "Attempts after the first at a request to a partition.", |it| it.retries),
    ("fences_total", "Requests refused because the partition had gone to another member.", |it| it.fences),
];

/// `buckets` has the counts within each of [`BUCKETS`], for each topic.
pub(super) fn render(metrics: &Metrics, buckets: &[Vec<u64>]) -> String {
    let mut text = Text::default();
    text.family("connected", "gauge", "Whether the client is logged in.").sample("", "", u8::from(metrics.connected));
    text.family("reconnects_total", "counter", "Lost connections that came back.").sample("", "", metrics.reconnects);
    text.family("retries_total", "counter", "Attempts after the first at any request.");
    text.sample("", "", metrics.total.retries);

    let topics: Vec<_> = metrics.topics.iter().map(|topic| (labels(topic), topic)).collect();
    let partitions: Vec<_> = topics
        .iter()
        .flat_map(|(labels, topic)| {
            topic.partitions.iter().map(move |it| (format!("{labels},partition=\"{}\"", it.partition), it))
        })
        .collect();
    for (name, help, count) in COUNTERS {
        text.family(name, "counter", help);
        partitions.iter().for_each(|(labels, partition)| text.sample("", labels, count(&partition.counters)));
    }
    text.family("lag_messages", "gauge", "Offsets that the slowest reader is behind.");
    partitions
        .iter()
        .filter_map(|(labels, it)| Some((labels, it.lag?)))
        .for_each(|(labels, lag)| text.sample("", labels, lag));
    text.family("buffered_bytes", "gauge", "Bytes that producers hold.");
    topics.iter().for_each(|(labels, topic)| text.sample("", labels, topic.buffered_bytes));
    text.family("prefetched_bytes", "gauge", "Bytes that consumers have fetched ahead.");
    topics.iter().for_each(|(labels, topic)| text.sample("", labels, topic.prefetched_bytes));

    text.family("ack_latency_seconds", "histogram", "Time from a batch's first message to its acknowledgement.");
    for ((labels, topic), counts) in topics.iter().zip(buckets) {
        let Some(latency) = &topic.ack_latency else { continue };
        for (limit, count) in BUCKETS.iter().zip(counts) {
            text.sample("_bucket", &format!("{labels},le=\"{}\"", limit.as_secs_f64()), count);
        }
        text.sample("_bucket", &format!("{labels},le=\"+Inf\""), latency.count);
        text.sample("_sum", labels, latency.sum.as_secs_f64());
        text.sample("_count", labels, latency.count);
    }
    text.lines
}

fn labels(topic: &TopicMetrics) -> String {
    let escape = |name: &str| name.replace('\\', r"\\").replace('"', "\\\"").replace('\n', r"\n");
    format!("stream=\"{}\",topic=\"{}\"", escape(&topic.stream), escape(&topic.topic))
}

#[derive(Default)]
struct Text {
    lines: String,
    family: &'static str,
}

impl Text {
    fn family(&mut self, name: &'static str, kind: &str, help: &str) -> &mut Self {
        self.family = name;
        let _ = writeln!(self.lines, "# HELP lurcher_{name} {help}\n# TYPE lurcher_{name} {kind}");
        self
    }

    fn sample(&mut self, suffix: &str, labels: &str, value: impl Display) {
        let labels = if labels.is_empty() { String::new() } else { format!("{{{labels}}}") };
        let _ = writeln!(self.lines, "lurcher_{}{suffix}{labels} {value}", self.family);
    }
}
