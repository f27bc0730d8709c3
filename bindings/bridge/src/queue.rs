//! Calls that Lurcher's thread drives, and whose results wait until the language collects them.

use std::collections::HashMap;
use std::future::poll_fn;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex, PoisonError};
use std::task::{Context, Poll, Wake, ready};
use std::time::Duration;

use bytes::Bytes;
use lurcher::Result;

use crate::call::{Call, Outcome, Reply, Running, Start};
use crate::encode;
use crate::process::{Process, lock};

/// A completion queue. A language needs one for each event loop or draining thread.
#[derive(Clone, Copy, Debug)]
pub struct Queue(pub u64);

pub struct Completion {
    /// What was given to [`Queue::submit`].
    pub id: u64,
    pub outcome: Outcome,
}

pub(crate) struct Shared {
    state: Mutex<State>,
    changed: Condvar,
    wake: Box<dyn Fn() + Send + Sync>,
}

#[derive(Default)]
struct State {
    running: HashMap<u64, Arc<Running>>,
    finished: Vec<(u64, Result<Reply>)>,
    closed: bool,
}

impl Queue {
    /// Opens a queue. Any thread may call `wake`, when the queue stops being empty, so once for a burst.
    ///
    /// `wake` must neither block nor run foreign code: it writes to a descriptor or posts to an event loop. It has
    /// nothing to do if a thread waits in [`drain`](Self::drain).
    pub fn open(wake: impl Fn() + Send + Sync + 'static) -> Self {
        let shared = Shared { state: Mutex::default(), changed: Condvar::new(), wake: Box::new(wake) };
        Self(Process::current().queues.insert(Arc::new(shared)))
    }

    /// Starts a call without blocking, and returns its outcome if it is done at once.
    ///
    /// Otherwise exactly one completion follows, perhaps before this returns, unless the call is cancelled. Its `id`
    /// must differ from that of every other call in this queue.
    pub fn submit(self, id: u64, call: Call) -> Option<Outcome> {
        let process = Process::current();
        let closed = || Some(Err(process.queues.missing(self.0, "completion queue")));
        let Some(shared) = process.queues.get(self.0) else { return closed() };
        let running = match Running::start(call) {
            Start::Done(outcome) => return Some(outcome),
            Start::Running(running) => running,
        };
        let mut state = lock(&shared.state);
        if state.closed {
            drop(state);
            running.cancel();
            return closed();
        }
        state.running.insert(id, running.clone());
        drop(state);
        let dormant = Arc::new(Dormant { process, shared, id, running, woken: AtomicBool::new(false) });
        let _ = dormant.poll(&mut Context::from_waker(&dormant.clone().into()));
        None
    }

    /// Cancels a call. True means that it was stopped and has no completion; false that it had already finished.
    pub fn cancel(self, id: u64) -> bool {
        let running = Process::current().queues.get(self.0).and_then(|shared| lock(&shared.state).running.remove(&id));
        running.is_some_and(|running| running.cancel())
    }

    /// Takes every completion, after waiting for one at most `patience`, or without that for ever.
    ///
    /// Returns `None` once the queue is closed.
    pub fn drain(self, patience: Option<Duration>) -> Option<Vec<Completion>> {
        let shared = Process::current().queues.get(self.0)?;
        let (patience, idle) =
            (patience.unwrap_or(Duration::MAX), |it: &mut State| it.finished.is_empty() && !it.closed);
        let mut state = lock(&shared.state);
        if !patience.is_zero() {
            state = shared.changed.wait_timeout_while(state, patience, idle).unwrap_or_else(PoisonError::into_inner).0;
        }
        let finished = (!state.closed).then(|| std::mem::take(&mut state.finished))?;
        drop(state);
        Some(finished.into_iter().map(|(id, reply)| Completion { id, outcome: reply.map(Reply::deliver) }).collect())
    }

    /// Cancels every call, discards every completion and wakes a thread that waits in [`drain`](Self::drain).
    pub fn close(self) {
        let Some(shared) = Process::current().queues.remove(self.0) else { return };
        let state = std::mem::replace(&mut *lock(&shared.state), State { closed: true, ..State::default() });
        shared.changed.notify_all();
        for running in state.running.into_values() {
            running.cancel();
        }
    }
}

/// A submitted call. It gets a task only once it is woken, so submitting does not rouse Lurcher's thread just to wait.
struct Dormant {
    process: &'static Process,
    shared: Arc<Shared>,
    id: u64,
    running: Arc<Running>,
    woken: AtomicBool,
}

impl Dormant {
    fn poll(&self, context: &mut Context) -> Poll<()> {
        if let Some(reply) = ready!(self.running.poll(context)) {
            self.shared.finish(self.id, reply);
        }
        Poll::Ready(())
    }
}

impl Wake for Dormant {
    fn wake(self: Arc<Self>) {
        if !self.woken.swap(true, Ordering::AcqRel) {
            self.process.spawn(poll_fn(move |context| self.poll(context)));
        }
    }
}

impl Shared {
    fn finish(&self, id: u64, reply: Result<Reply>) {
        let mut state = lock(&self.state);
        if state.closed {
            return;
        }
        state.running.remove(&id);
        state.finished.push((id, reply));
        let first = state.finished.len() == 1;
        drop(state);
        if first {
            self.changed.notify_one();
            (self.wake)();
        }
    }
}

/// Completions as one buffer: a list of `(id: u64, failed: bool, bytes)`, the bytes being a result or an `Error`.
pub fn encode_completions(completions: Vec<Completion>) -> Vec<u8> {
    let flatten = |Completion { id, outcome }| {
        (id, outcome.is_err(), Bytes::from(outcome.unwrap_or_else(|error| encode(&error))))
    };
    encode(&completions.into_iter().map(flatten).collect::<Vec<_>>())
}
