//! Keeps the core's `tracing` events until a language collects them, so that no logger can stall traffic.

use std::collections::{BTreeMap, VecDeque};
use std::fmt::{self, Write};
use std::pin::pin;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::Serialize;
use tokio::sync::Notify;
use tracing::field::{Field, Visit};
use tracing::level_filters::LevelFilter;
use tracing::{Event, Metadata, Subscriber, span};

use crate::process::{Process, lock};

/// Beyond this many records, the statement that has logged the most loses its oldest, which is counted. So a burst from
/// one cannot push out another's report of lost messages.
const CAPACITY: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Level {
    Error,
    Warning,
    Info,
}

#[derive(Debug, Serialize)]
pub struct LogRecord {
    pub level: Level,
    pub message: String,
}

#[derive(Default)]
pub(crate) struct Logs {
    backlog: Mutex<Backlog>,
    arrived: Notify,
}

/// Names a place in the source.
type Statement = &'static str;

#[derive(Default)]
struct Backlog {
    records: VecDeque<(Statement, LogRecord)>,
    counts: BTreeMap<Statement, usize>,
    dropped: u64,
}

impl Backlog {
    fn make_room(&mut self) {
        let Some((loudest, count)) = self.counts.iter_mut().max_by_key(|(_, count)| **count) else { return };
        if let Some(oldest) = self.records.iter().position(|(statement, _)| statement == loudest) {
            self.records.remove(oldest);
            *count -= 1;
            self.dropped += 1;
        }
    }
}

impl Logs {
    fn push(&self, statement: Statement, record: LogRecord) {
        let mut backlog = lock(&self.backlog);
        if backlog.records.len() == CAPACITY {
            backlog.make_room();
        }
        *backlog.counts.entry(statement).or_default() += 1;
        backlog.records.push_back((statement, record));
        drop(backlog);
        self.arrived.notify_waiters();
    }

    fn drain(&self) -> Vec<LogRecord> {
        let Backlog { records, dropped, .. } = std::mem::take(&mut *lock(&self.backlog));
        let message = || format!("{dropped} log records were dropped because they were not collected in time");
        let notice = (dropped > 0).then(|| LogRecord { level: Level::Warning, message: message() });
        notice.into_iter().chain(records.into_iter().map(|(_, record)| record)).collect()
    }

    /// Waits for at least one record. Safe to cancel.
    pub async fn next(&self) -> Vec<LogRecord> {
        loop {
            let arrived = pin!(self.arrived.notified());
            let records = self.drain();
            if !records.is_empty() {
                return records;
            }
            arrived.await;
        }
    }
}

/// Takes the records logged so far, without waiting.
pub fn drain_logs() -> Vec<LogRecord> {
    Process::current().logs.drain()
}

/// Starts collecting, unless a Rust host has its own subscriber, which then gets the events.
pub(crate) fn install() {
    static INSTALLED: AtomicBool = AtomicBool::new(false);
    if !INSTALLED.swap(true, Ordering::AcqRel) {
        let _ = tracing::subscriber::set_global_default(Collector);
    }
}

struct Collector;

impl Subscriber for Collector {
    fn enabled(&self, metadata: &Metadata) -> bool {
        metadata.is_event() && *metadata.level() <= tracing::Level::INFO && metadata.target().starts_with("lurcher")
    }

    fn max_level_hint(&self) -> Option<LevelFilter> {
        Some(LevelFilter::INFO)
    }

    fn event(&self, event: &Event) {
        let level = match *event.metadata().level() {
            tracing::Level::ERROR => Level::Error,
            tracing::Level::WARN => Level::Warning,
            _ => Level::Info,
        };
        let mut record = LogRecord { level, message: String::new() };
        event.record(&mut record);
        Process::current().logs.push(event.metadata().name(), record);
    }

    // Spans are never enabled.
    fn new_span(&self, _: &span::Attributes) -> span::Id {
        span::Id::from_u64(1)
    }
    fn record(&self, _: &span::Id, _: &span::Record) {}
    fn record_follows_from(&self, _: &span::Id, _: &span::Id) {}
    fn enter(&self, _: &span::Id) {}
    fn exit(&self, _: &span::Id) {}
}

impl Visit for LogRecord {
    fn record_debug(&mut self, field: &Field, value: &dyn fmt::Debug) {
        if field.name() == "message" {
            self.message.insert_str(0, &format!("{value:?}"));
        } else {
            let _ = write!(self.message, " {field}={value:?}");
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_uncollected_backlog_keeps_the_newest_records_and_counts_the_rest() {
        let logs = Logs::default();
        (0..CAPACITY + 7).for_each(|n| logs.push("one", LogRecord { level: Level::Info, message: n.to_string() }));
        let records = logs.drain();
        assert_eq!(records.len(), CAPACITY + 1);
        assert!(records[0].message.starts_with("7 log records were dropped"));
        assert_eq!(records[1].message, "7");
        assert!(logs.drain().is_empty());
    }

    #[test]
    fn a_burst_does_not_push_out_the_record_of_another_statement() {
        let logs = Logs::default();
        let log = |text: Statement| logs.push(text, LogRecord { level: Level::Warning, message: text.into() });
        log("messages were lost");
        (0..3 * CAPACITY).for_each(|_| log("reconnecting"));
        assert_eq!(logs.drain()[1].message, "messages were lost");
    }
}
