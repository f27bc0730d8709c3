//! Ctrl-C, SIGTERM and SIGHUP. The first starts no more work, the second stops waiting, and the third exits at once.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tokio::time::sleep;

use crate::failure::{Failure, Status};
use crate::output::stderr;

/// Signals this close together count as one, since `timeout` and other wrappers deliver each one twice.
const ECHO: Duration = Duration::from_millis(500);

static COUNT: LazyLock<watch::Sender<u32>> = LazyLock::new(|| watch::Sender::new(0));

pub fn listen() -> Result<(), Failure> {
    let mut last: Option<Instant> = None;
    ctrlc::set_handler(move || {
        if last.is_some_and(|last| last.elapsed() < ECHO) {
            return;
        }
        last = Some(Instant::now());
        COUNT.send_modify(|count| *count += 1);
        if *COUNT.borrow() > 2 {
            std::process::exit(Status::Interrupted as i32);
        }
    })
    .map_err(|cause| Failure::other(format!("cannot handle signals: {cause}")))
}

async fn reached(count: u32) {
    // The sender is never dropped.
    let _ = COUNT.subscribe().wait_for(|seen| *seen >= count).await;
}

/// Waits for the first signal.
pub async fn asked() {
    reached(1).await;
}

/// For work that is safe to drop at the first signal.
pub async fn or_drop<T, E: Into<Failure>>(work: impl Future<Output = Result<T, E>>) -> Result<T, Failure> {
    tokio::select! {
        biased;
        () = asked() => Err(Failure::interrupted()),
        done = work => done.map_err(Into::into),
    }
}

/// For a write, which is dropped only at the second signal, since nobody then knows how it ended.
pub async fn or_finish<T>(work: impl Future<Output = T>) -> Result<T, Failure> {
    let hint = async {
        asked().await;
        sleep(Duration::from_secs(1)).await;
        stderr::say("waiting for the server; press Ctrl-C again to give up");
        std::future::pending().await
    };
    tokio::select! {
        biased;
        done = work => Ok(done),
        () = reached(2) => Err(Failure::new(Status::OutcomeUnknown, "gave up waiting for the server's answer")),
        never = hint => never,
    }
}
