//! The machine behind its lock, and everything that waits on it.

use std::collections::VecDeque;
use std::pin::pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::SystemTime;

use tokio::sync::{Notify, SetOnce};
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout_at};

use super::machine::{Machine, Now};
use super::options::Settings;
use super::work::{Settlement, Work};
use crate::connection::entropy;
use crate::error::Context;
use crate::lock::Lock;
use crate::message::to_micros;
use crate::{CloseReport, Error, ErrorKind, ProcessorEvent, ProcessorEventKind, ProcessorStatus, Result, deadline};

const MOST_EVENTS: usize = 1024;

pub(super) struct Shared {
    pub settings: Settings,
    /// What messages call the processor.
    pub name: String,
    pub wake_driver: Notify,
    /// Tells of the end of a tenure.
    pub revoked: Notify,
    /// The tasks of a Rust handler.
    pub workers: Lock<JoinSet<()>>,
    machine: Lock<Machine>,
    /// Wakes one idle worker, which wakes the next if it leaves any items.
    has_work: Notify,
    events: Lock<VecDeque<ProcessorEvent>>,
    has_events: Notify,
    /// Set once everything is freed.
    outcome: SetOnce<Result<CloseReport>>,
    reported: AtomicBool,
}

impl Shared {
    pub fn new(settings: Settings) -> Self {
        Self {
            name: format!("the processor of group {:?} on {}", settings.group, settings.input),
            machine: Lock::new(Machine::new(settings.clone(), entropy(), now())),
            settings,
            wake_driver: Notify::new(),
            revoked: Notify::new(),
            workers: Lock::default(),
            has_work: Notify::new(),
            events: Lock::default(),
            has_events: Notify::new(),
            outcome: SetOnce::new(),
            reported: AtomicBool::new(false),
        }
    }

    /// Changes the machine, and wakes whoever then has something to do.
    pub fn update<T>(&self, change: impl FnOnce(&mut Machine, Now) -> T) -> T {
        let mut machine = self.machine.lock();
        let was_dispatching = machine.is_dispatching();
        let result = change(&mut machine, now());
        let (is_dispatching, may_take, needs_driver) =
            (machine.is_dispatching(), machine.may_take(), machine.needs_driver());
        drop(machine);
        if may_take {
            self.has_work.notify_one();
        } else if was_dispatching && !is_dispatching {
            self.has_work.notify_waiters();
        }
        if needs_driver {
            self.wake_driver.notify_one();
        }
        result
    }

    pub fn attach(&self, batches: bool) -> (u32, u32) {
        self.update(|machine, _| machine.attach(batches))
    }

    /// Settles `results` at once, and then waits for up to `most` items. At the deadline there are none, and `None`
    /// means that there never will be. Items are taken only as this returns, so cancelling it loses none.
    pub async fn work(&self, results: Vec<Settlement>, most: usize, deadline: Option<Instant>) -> Option<Vec<Work>> {
        let take = |machine: &mut Machine, now| {
            let items = machine.take(most, now);
            (!items.is_empty() || machine.is_dispatching()).then_some(items)
        };
        let items = self.update(|machine, now| {
            results.into_iter().for_each(|(token, effects)| machine.settle(token, effects, now));
            take(machine, now)
        })?;
        if !items.is_empty() || most == 0 {
            return Some(items);
        }
        loop {
            let mut woken = pin!(self.has_work.notified());
            woken.as_mut().enable();
            let items = self.update(take)?;
            if !items.is_empty() || until(deadline, woken).await.is_none() {
                return Some(items);
            }
        }
    }

    pub fn is_live(&self, epoch: u64) -> bool {
        self.machine.lock().is_live(epoch)
    }

    /// Waits for the end of an epoch, and says whether that came before the deadline.
    pub async fn cancelled(&self, epoch: u64, deadline: Option<Instant>) -> bool {
        loop {
            let revoked = self.revoked.notified();
            if !self.is_live(epoch) {
                return true;
            }
            if until(deadline, revoked).await.is_none() {
                return false;
            }
        }
    }

    pub fn status(&self) -> ProcessorStatus {
        self.machine.lock().status()
    }

    pub fn set_paused(&self, partitions: &[u32], paused: bool) -> Result<()> {
        if self.outcome.initialized() {
            return Err(Error::closed("processor"));
        }
        self.update(|machine, _| machine.set_paused(partitions, paused))
    }

    pub fn report(&self, event: ProcessorEvent) {
        use ProcessorEventKind::{Assigned, Draining, Recovered, Released};
        match event.kind {
            Assigned | Recovered | Draining | Released => tracing::info!("{}: {}", self.name, event.message),
            _ => tracing::warn!("{}: {}", self.name, event.message),
        }
        let mut events = self.events.lock();
        if events.len() == MOST_EVENTS {
            events.pop_front();
        }
        events.push_back(event);
        self.has_events.notify_waiters();
    }

    pub async fn event(&self) -> Option<ProcessorEvent> {
        loop {
            let (more, has_ended) = (self.has_events.notified(), self.outcome.initialized());
            let event = self.events.lock().pop_front();
            if event.is_some() || has_ended {
                return event;
            }
            more.await;
        }
    }

    pub async fn next_event(&self) -> Result<Option<ProcessorEvent>> {
        let quiet = || Error::new(ErrorKind::Timeout, format!("{} had no event in time", self.name));
        until(deadline::given(), self.event()).await.ok_or_else(quiet)
    }

    pub fn stop(&self) {
        self.update(|machine, now| machine.stop(false, None, now));
    }

    /// For a handle that is dropped.
    pub fn abort(&self) {
        if self.update(Machine::abort) {
            tracing::warn!("{} was dropped without being closed, and saves nothing more", self.name);
        }
    }

    pub async fn wait(&self) -> Result<CloseReport> {
        let running = || Error::new(ErrorKind::Timeout, format!("{} has not stopped in time", self.name));
        let outcome = until(deadline::given(), self.outcome.wait()).await.ok_or_else(running)?;
        self.reported.store(true, Ordering::Relaxed);
        outcome.clone()
    }

    pub async fn shutdown(&self, drain: bool) -> Result<CloseReport> {
        let outcome = self.stopped(drain).await;
        self.reported.store(true, Ordering::Relaxed);
        outcome.clone()
    }

    pub async fn close(&self) -> Result<()> {
        match self.stopped(false).await {
            _ if self.reported.swap(true, Ordering::Relaxed) => Ok(()),
            Ok(report) if report.clean => Ok(()),
            Ok(report) => Err(Error::new(ErrorKind::OutcomeUnknown, self.explain(report))),
            Err(failure) => Err(failure.clone()),
        }
    }

    /// The driver keeps to the deadline, so this needs no limit of its own.
    async fn stopped(&self, drain: bool) -> &Result<CloseReport> {
        self.update(|machine, now| machine.stop(drain, deadline::given(), now));
        self.outcome.wait().await
    }

    /// The driver's last act.
    pub fn conclude(&self, outcome: Result<CloseReport>) {
        self.update(Machine::abort);
        drop(std::mem::take(&mut *self.workers.lock()));
        let outcome = outcome.doing(|| format!("process {} in group {:?}", self.settings.input, self.settings.group));
        match &outcome {
            Ok(report) if report.clean => {}
            Ok(report) => tracing::warn!("{}", self.explain(report)),
            Err(failure) => tracing::error!("{failure}"),
        }
        let _ = self.outcome.set(outcome);
        self.revoked.notify_waiters();
        self.has_events.notify_waiters();
    }

    fn explain(&self, CloseReport { abandoned, unsaved, .. }: &CloseReport) -> String {
        let faults = [
            (*abandoned > 0).then(|| format!("{abandoned} items were still running")),
            (!unsaved.is_empty()).then(|| format!("the progress of partitions {unsaved:?} may not be saved")),
        ];
        let faults = Vec::from_iter(faults.into_iter().flatten()).join(", and ");
        format!("{} did not stop cleanly: {faults}; those messages come again", self.name)
    }
}

fn now() -> Now {
    Now { instant: Instant::now(), wall: to_micros(SystemTime::now()) }
}

/// A deadline that has passed makes no timer, so that a call with no time to wait ends at its first poll.
async fn until<F: Future>(deadline: Option<Instant>, future: F) -> Option<F::Output> {
    match deadline {
        None => Some(future.await),
        Some(deadline) if deadline <= Instant::now() => futures_util::FutureExt::now_or_never(future),
        Some(deadline) => timeout_at(deadline, future).await.ok(),
    }
}
