//! What each JavaScript thread owns. A terminated worker runs no more JavaScript, so its end is handled here.

use std::cell::RefCell;
use std::collections::HashSet;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use lurcher_bridge::{self as bridge, Call, Completion, Handle, Outcome, Queue, operation};

use crate::unheard::{self, LOGS_ID, Record, SENDING};

/// How long a processor may take to stop once its thread has ended. Its running handlers will never return.
const ORPHAN_TIMEOUT: Duration = Duration::from_secs(2);

/// From then on, logs and completions are left for whoever closes the clients. A worker has no time to report them.
static EXITED: AtomicBool = AtomicBool::new(false);

/// Each thread's queue, and how many of its calls are sending messages.
type Queues = Vec<(Queue, Arc<AtomicUsize>)>;

fn queues() -> MutexGuard<'static, Queues> {
    static QUEUES: Mutex<Queues> = Mutex::new(Vec::new());
    QUEUES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Closes every client as the process ends, and gives what is left to report.
pub fn exit(timeout: Duration) -> Vec<Record> {
    EXITED.store(true, Ordering::SeqCst);
    let queues = queues().clone();
    close_clients(&queues, timeout)
}

fn close_clients(queues: &[(Queue, Arc<AtomicUsize>)], timeout: Duration) -> Vec<Record> {
    for (queue, _) in queues {
        queue.cancel(LOGS_ID);
    }
    bridge::shutdown(timeout);
    let unheard = Vec::from_iter(queues.iter().flat_map(|(queue, sending)| unheard::collect_last(*queue, sending)));
    let logged = bridge::drain_logs().into_iter().map(|record| (record.level as u32, record.message));
    unheard.into_iter().chain(logged).collect()
}

pub struct Thread {
    queue: Queue,
    /// The calls in flight that end in a handle.
    opening: RefCell<HashSet<u64>>,
    handles: RefCell<HashSet<Handle>>,
    /// How many calls in flight are sending messages.
    sending: Arc<AtomicUsize>,
}

impl Thread {
    pub fn start(queue: Queue) -> Self {
        let sending = Arc::<AtomicUsize>::default();
        queues().push((queue, sending.clone()));
        Self { queue, opening: RefCell::default(), handles: RefCell::default(), sending }
    }

    pub fn submit(&self, id: u64, call: Call, opens: bool) -> Option<Outcome> {
        if id == LOGS_ID {
            let _not_closing = queues();
            return if EXITED.load(Ordering::SeqCst) { None } else { self.queue.submit(id, call) };
        }
        if opens {
            self.opening.borrow_mut().insert(id);
        }
        let is_sending = unheard::is_sending(call.operation);
        let outcome = self.queue.submit(if is_sending { id | SENDING } else { id }, call);
        self.sending.fetch_add(usize::from(is_sending && outcome.is_none()), Ordering::Relaxed);
        outcome.inspect(|outcome| self.adopt(id, outcome))
    }

    pub fn cancel(&self, id: u64) -> bool {
        if self.queue.cancel(id | SENDING) {
            self.sending.fetch_sub(1, Ordering::Relaxed);
            return true;
        }
        let stopped = self.queue.cancel(id);
        if stopped {
            self.opening.borrow_mut().remove(&id);
        }
        stopped
    }

    pub fn drain(&self, is_exiting: bool) -> Vec<Completion> {
        if EXITED.load(Ordering::SeqCst) {
            return Vec::new();
        }
        let mut completions = self.queue.drain(Some(Duration::ZERO)).unwrap_or_default();
        if is_exiting && let Some(warning) = unheard::failures(&completions) {
            tracing::warn!("{warning}");
        }
        for completion in &mut completions {
            self.account_for(completion);
            completion.id &= !SENDING;
        }
        completions
    }

    fn account_for(&self, completion: &Completion) {
        self.sending.fetch_sub(usize::from(completion.id & SENDING != 0), Ordering::Relaxed);
        self.adopt(completion.id, &completion.outcome);
    }

    fn adopt(&self, id: u64, outcome: &Outcome) {
        if self.opening.borrow_mut().remove(&id)
            && let Ok(bytes) = outcome
        {
            self.handles.borrow_mut().extend(postcard::from_bytes::<Handle>(bytes));
        }
    }

    pub fn release(&self, handle: Handle) {
        self.handles.borrow_mut().remove(&handle);
        bridge::release(handle);
    }

    /// Closes what the thread left open. The last thread waits for that, since no exit hook may follow it.
    pub fn end(&self) {
        self.queue.cancel(LOGS_ID);
        self.opening.borrow().iter().for_each(|id| _ = self.queue.cancel(*id));
        // Draining gives new objects their handles, which are this thread's to release.
        let completions = self.queue.drain(Some(Duration::ZERO)).unwrap_or_default();
        completions.iter().for_each(|completion| self.account_for(completion));
        let mut records = unheard::to_records(&completions);
        let handles = self.handles.take();
        handles.iter().for_each(|handle| self.hurry(*handle));
        // Held throughout, so that a thread that starts now does not have its first client closed.
        let mut queues = queues();
        queues.retain(|(queue, _)| queue.0 != self.queue.0);
        match (EXITED.load(Ordering::SeqCst), queues.is_empty()) {
            (true, _) => unheard::print(&records),
            (false, true) => {
                records.extend(close_clients(&[(self.queue, self.sending.clone())], bridge::EXIT_TIMEOUT));
                unheard::print(&records);
            }
            (false, false) => unheard::pass_on(records, self.sending.load(Ordering::Relaxed)),
        }
        self.queue.close();
        handles.into_iter().for_each(bridge::release);
    }

    /// Gives a processor its deadline, which outlasts the call. Any other object refuses the operation.
    fn hurry(&self, handle: Handle) {
        const ID: u64 = SENDING - 1;
        let (operation, arguments) = (operation::PROCESSOR_SHUTDOWN, bridge::encode(&false).into());
        self.queue.submit(ID, Call { handle, operation, arguments, timeout: Some(ORPHAN_TIMEOUT) });
        self.queue.cancel(ID);
    }
}
