//! What follows a panic. One in a call fails that call. One in a background task fails every pending call and every
//! object then open, because nothing says which of them would wait for that task for ever.

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::pin::pin;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};

use lurcher::{Error, ErrorKind, Result};
use tokio::sync::Notify;

use crate::process::{Process, lock};

thread_local! {
    /// True on Lurcher's threads, except while they poll a call.
    static IN_BACKGROUND: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and turns a panic into an error.
#[inline]
pub(crate) fn caught<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    let before = IN_BACKGROUND.replace(false);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IN_BACKGROUND.set(before);
    outcome.unwrap_or_else(|panic| Err(Error::new(ErrorKind::Internal, report(&*panic))))
}

fn report(panic: &(dyn Any + Send)) -> String {
    let cause = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    format!("Lurcher has a bug, please report it: {}", cause.unwrap_or("no reason given"))
}

/// Makes a panic on this thread count as one in the background.
pub(crate) fn watch_thread() {
    IN_BACKGROUND.set(true);
}

/// Adds to the panic hook, which is the only one to hear of a task that nobody joins.
pub(crate) fn install() {
    static INSTALLED: AtomicBool = AtomicBool::new(false);
    if !INSTALLED.swap(true, Ordering::AcqRel) {
        let earlier = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            earlier(info);
            if IN_BACKGROUND.get() {
                Process::current().panics.record(report(info.payload()));
            }
        }));
    }
}

/// The panics of background tasks.
#[derive(Default)]
pub(crate) struct Panics {
    count: AtomicU64,
    latest: Mutex<String>,
    happened: Notify,
}

/// How many there had been when an object opened or a call started.
#[derive(Clone, Copy)]
pub(crate) struct Since(u64);

impl Panics {
    pub fn now(&self) -> Since {
        Since(self.count.load(Ordering::Acquire))
    }

    #[inline]
    pub fn check(&self, since: Since) -> Result<()> {
        if self.now().0 == since.0 { Ok(()) } else { Err(self.error()) }
    }

    /// Waits for a panic. Safe to cancel.
    pub async fn next(&self, since: Since) -> Error {
        loop {
            let happened = pin!(self.happened.notified());
            match self.check(since) {
                Ok(()) => happened.await,
                Err(error) => return error,
            }
        }
    }

    fn record(&self, report: String) {
        *lock(&self.latest) = report;
        tracing::error!("{}", self.error());
        self.count.fetch_add(1, Ordering::AcqRel);
        self.happened.notify_waiters();
    }

    #[cold]
    fn error(&self) -> Error {
        let advice = "a background task failed, so a pending write may have been applied; close and connect again";
        Error::new(ErrorKind::Internal, format!("{}; {advice}", lock(&self.latest)))
    }
}
