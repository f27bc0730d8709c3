//! The processor's decisions, with no I/O and no clock: it is told what happened, and leaves [`Command`]s.

mod closing;
mod dispatch;
mod intake;
mod keys;
mod ownership;
mod partition;
mod progress;
mod saving;
mod settling;
#[cfg(test)]
mod tests;
mod verdict;

use std::collections::{BTreeMap, BTreeSet, HashSet, VecDeque};
use std::time::Duration;

use bytes::Bytes;
use tokio::time::Instant;

use self::closing::Stop;
pub(super) use self::partition::Job;
use self::partition::{LaneId, Partition};
use self::settling::Out;
pub(super) use self::verdict::Output;
use super::options::Settings;
use super::store::{Checkpoint, LastRead};
use crate::{CloseReport, Error, ProcessorEvent, ProcessorEventKind, ProcessorPhase, ProcessorStatus};

/// The longest time between ticks.
const TICK: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Debug)]
pub(super) struct Now {
    pub instant: Instant,
    /// Microseconds since 1970, for timers.
    pub wall: u64,
}

/// One ownership of one partition. Whatever was started under an earlier epoch changes nothing when it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Tenure {
    pub partition: u32,
    pub epoch: u64,
}

#[derive(Debug)]
pub(super) enum Command {
    /// Lets this many more messages be fetched, in place of any earlier number.
    Want(Tenure, u32),
    /// Fetches from this offset on. The last message read shows whether the input is still the same.
    Seek(Tenure, u64, Option<LastRead>),
    /// Stores the group's offset, until that is done or another takes its place.
    Store(Tenure, u64),
    /// Gives up a draining partition.
    Release(Tenure),
    /// Replays and claims the checkpoints. After a fence it first pauses, and sees that the partition is still ours.
    Recover(Tenure, Option<Duration>),
    Save(Tenure, Checkpoint),
    Load(Tenure, Bytes),
    /// Sends an item's outputs or its dead letter, until they are acknowledged.
    Publish(Tenure, u64, Job, Parcel),
    /// The tenure is over: its items are cancelled, and its work ends, except for saves.
    End(Tenure),
    Report(ProcessorEvent),
}

#[derive(Debug)]
pub(super) enum Parcel {
    Outputs(Vec<Output>),
    DeadLetter { key: Option<Bytes>, attempts: u32, reason: String },
}

pub(super) struct Machine {
    settings: Settings,
    partitions: BTreeMap<u32, Partition>,
    epochs: BTreeSet<u64>,
    /// The partitions that may have an item ready, in the order of their turns.
    turns: VecDeque<u32>,
    /// The items that handlers have, and those whose outputs are on their way, by token.
    out: BTreeMap<u64, Out>,
    /// The lanes that an item of an earlier epoch still holds.
    stale_lanes: HashSet<(u32, LaneId)>,
    /// The most items that handlers may have. It is zero until a handler is attached.
    capacity: usize,
    running: usize,
    publishing_bytes: usize,
    /// Tenures that are over, and whose last checkpoint is on its way, with the number of saves still unanswered.
    parting: BTreeMap<Tenure, u32>,
    /// Whether partitions are paused as a rule, and those for which the opposite holds.
    paused: (bool, BTreeSet<u32>),
    at_end: bool,
    stop: Option<Stop>,
    failure: Option<Error>,
    report: Option<CloseReport>,
    counts: ProcessorStatus,
    /// The last token or epoch.
    serial: u64,
    random: fastrand::Rng,
    commands: Vec<Command>,
    next_tick: Instant,
    /// Whether the driver has to look before `next_tick`.
    urgent: bool,
}

impl Machine {
    pub fn new(settings: Settings, seed: u64, now: Now) -> Self {
        Self {
            settings,
            partitions: BTreeMap::new(),
            epochs: BTreeSet::new(),
            turns: VecDeque::new(),
            out: BTreeMap::new(),
            stale_lanes: HashSet::new(),
            capacity: 0,
            running: 0,
            publishing_bytes: 0,
            parting: BTreeMap::new(),
            paused: Default::default(),
            at_end: false,
            stop: None,
            failure: None,
            report: None,
            counts: ProcessorStatus::default(),
            serial: 0,
            random: fastrand::Rng::with_seed(seed),
            commands: Vec::new(),
            next_tick: now.instant,
            urgent: false,
        }
    }

    /// Does what time has made due, and says when to be called again.
    pub fn tick(&mut self, now: Now) -> Instant {
        self.next_tick = now.instant + TICK;
        for id in self.partitions.keys().copied().collect::<Vec<_>>() {
            self.end_drain_if_due(id, now);
            self.wake_lanes(id, now);
            self.watch_for_stall(id, now);
            self.review(id, now);
        }
        self.end_if_due(now);
        self.next_tick
    }

    pub fn take_commands(&mut self) -> Vec<Command> {
        self.urgent = false;
        std::mem::take(&mut self.commands)
    }

    /// Says, once, that there are commands, or that a tick is needed sooner than was said.
    pub fn needs_driver(&mut self) -> bool {
        std::mem::take(&mut self.urgent)
    }

    pub fn status(&self) -> ProcessorStatus {
        let phase = match (&self.report, &self.stop) {
            (Some(_), _) => ProcessorPhase::Stopped,
            (None, Some(_)) => ProcessorPhase::Stopping,
            (None, None) => ProcessorPhase::Running,
        };
        let partitions = self.partitions.values().map(Partition::status).collect();
        ProcessorStatus { phase, running: self.running as u32, partitions, ..self.counts.clone() }
    }

    /// Does whatever a change to a partition calls for. It takes constant time when that is nothing.
    fn review(&mut self, id: u32, now: Now) {
        if self.partitions.get(&id).is_some_and(|partition| !partition.recovering) {
            self.admit(id);
            self.save_if_due(id, now);
            self.plan_fetch(id, now);
            self.unload(id, now);
        }
    }

    fn command(&mut self, command: Command) {
        self.commands.push(command);
        self.urgent = true;
    }

    fn tick_by(&mut self, time: Instant) {
        if time < self.next_tick {
            (self.next_tick, self.urgent) = (time, true);
        }
    }

    fn report(&mut self, kind: ProcessorEventKind, partition: u32, offset: Option<u64>, message: String) {
        self.command(Command::Report(ProcessorEvent { kind, partition: Some(partition), offset, message }));
    }

    fn next_serial(&mut self) -> u64 {
        self.serial += 1;
        self.serial
    }

    /// Between half and all of a step that doubles with each failure.
    fn backoff(&mut self, first: Duration, longest: Duration, failures: u32) -> Duration {
        let step = first.saturating_mul(1 << failures.saturating_sub(1).min(31)).min(longest);
        step.mul_f64(0.5 + self.random.f64() / 2.0)
    }

    /// The pause before the server is asked again.
    fn patience(&mut self, failures: u32) -> Duration {
        self.backoff(Duration::from_millis(100), Duration::from_secs(5), failures)
    }

    /// The partition, if this is still its tenure.
    fn current(&mut self, tenure: Tenure) -> Option<&mut Partition> {
        self.partitions.get_mut(&tenure.partition).filter(|partition| partition.tenure.epoch == tenure.epoch)
    }

    /// A partition that is known to be ours.
    fn partition(&mut self, id: u32) -> &mut Partition {
        self.partitions.get_mut(&id).expect("the partition is held")
    }
}
