//! What a thread that runs no more JavaScript was still to be told: log records, and failures to send messages.

use std::io::Write;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use lurcher_bridge::{Completion, Level, Queue, operation};

/// The id under which each thread waits for log records.
pub const LOGS_ID: u64 = 0;
/// Added to the id of a call whose failure may be the only report of lost messages.
pub const SENDING: u64 = 1 << 63;

/// A level's number, and a message.
pub type Record = (u32, String);

pub fn is_sending(number: u32) -> bool {
    use operation::*;
    matches!(
        number,
        PRODUCER_SEND | PRODUCER_SEND_BATCH | PRODUCER_ENQUEUE | PRODUCER_FLUSH | PRODUCER_CLOSE | CLIENT_CLOSE
    )
}

/// Empties a queue once the clients have closed. The calls that were `sending` end a moment later, and are waited for.
pub fn collect_last(queue: Queue, sending: &AtomicUsize) -> Vec<Record> {
    let deadline = Instant::now() + Duration::from_secs(1);
    let mut completions = queue.drain(Some(Duration::ZERO)).unwrap_or_default();
    while completions.iter().filter(|it| it.id & SENDING != 0).count() < sending.load(Ordering::Relaxed) {
        let patience = deadline.checked_duration_since(Instant::now());
        let Some(more) = patience.and_then(|patience| queue.drain(Some(patience))) else {
            let warning = "the process ended during calls to send; their messages may not be delivered";
            return to_records(&completions).into_iter().chain([(Level::Warning as u32, warning.into())]).collect();
        };
        completions.extend(more);
    }
    to_records(&completions)
}

/// What must not be lost with these completions.
pub fn to_records(completions: &[Completion]) -> Vec<Record> {
    let logs = completions.iter().filter(|it| it.id == LOGS_ID).flat_map(|it| &it.outcome);
    let records = logs.flat_map(|bytes| postcard::from_bytes::<Vec<Record>>(bytes).unwrap_or_default());
    records.chain(failures(completions).map(|warning| (Level::Warning as u32, warning))).collect()
}

/// One warning for all the calls that failed to send.
pub fn failures(completions: &[Completion]) -> Option<String> {
    let mut errors = completions.iter().filter(|it| it.id & SENDING != 0).filter_map(|it| it.outcome.as_ref().err());
    let first = errors.next()?;
    let others = match errors.count() {
        0 => String::new(),
        count => format!(" (and {count} more)"),
    };
    Some(format!("sending messages failed after the caller had ended: {first}{others}"))
}

/// Logs again what an ended worker had taken, for the threads that go on.
pub fn pass_on(records: Vec<Record>, sending: usize) {
    for (level, message) in records {
        match level {
            _ if level == Level::Error as u32 => tracing::error!("{message}"),
            _ if level == Level::Warning as u32 => tracing::warn!("{message}"),
            _ => tracing::info!("{message}"),
        }
    }
    if sending > 0 {
        tracing::warn!("a worker ended during {sending} of its calls to send; their messages may not be delivered");
    }
}

/// For when no logger can run.
pub fn print(records: &[Record]) {
    for (_, message) in records.iter().filter(|(level, _)| *level != Level::Info as u32) {
        let _ = writeln!(std::io::stderr(), "lurcher: {message}");
    }
}
