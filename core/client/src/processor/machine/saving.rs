//! When progress is saved, and what a confirmed save allows.

use std::collections::VecDeque;

use tokio::time::Instant;

use super::partition::Partition;
use super::{Command, Machine, Now, Tenure};
use crate::processor::store::{Checkpoint, Failure};
use crate::{ProcessorEventKind, ProgressMode};

pub(super) struct Saving {
    /// The group's offset, as last heard.
    pub stored: Option<u64>,
    /// The frontier that the group's offset was last asked to follow.
    frontier: u64,
    /// In offset mode, the offsets that are read and that the group's offset does not cover.
    pub above_stored: VecDeque<u64>,
    /// In log mode, the jobs finished since the last cut, and those in cuts that are not confirmed.
    pub finished: usize,
    unconfirmed: usize,
    /// The frontier of the checkpoint that is on its way.
    pub under_way: Option<u64>,
    due: Instant,
    failures: u32,
}

impl Saving {
    pub fn new(frontier: u64, stored: Option<u64>, now: Instant) -> Self {
        let above_stored = VecDeque::new();
        Self { stored, frontier, above_stored, finished: 0, unconfirmed: 0, under_way: None, due: now, failures: 0 }
    }
}

impl Partition {
    /// How much of the window is used: the messages that would come again after a crash.
    pub fn uncovered(&self, mode: ProgressMode) -> usize {
        match mode {
            ProgressMode::Offset => self.saving.above_stored.len(),
            ProgressMode::Log => self.progress.held() + self.saving.finished + self.saving.unconfirmed,
        }
    }

    /// Whether a save now would say more than the last confirmed one.
    pub fn has_news(&self, mode: ProgressMode) -> bool {
        match mode {
            ProgressMode::Offset => self.progress.frontier() > self.saving.frontier,
            ProgressMode::Log => self.saving.finished + self.saving.unconfirmed > 0,
        }
    }

    /// Whether there is nothing more to save or store.
    pub fn is_saved(&self, mode: ProgressMode) -> bool {
        let Saving { stored, frontier, .. } = self.saving;
        !self.has_news(mode) && (frontier == self.origin || frontier == 0 || stored == Some(frontier - 1))
    }

    pub fn cut(&mut self) -> Checkpoint {
        self.saving.unconfirmed += std::mem::take(&mut self.saving.finished);
        self.saving.under_way = Some(self.progress.frontier());
        Checkpoint { progress: self.progress.cut(), changes: self.keys.cut() }
    }
}

impl Machine {
    pub(super) fn save_if_due(&mut self, id: u32, now: Now) {
        let cache = self.cache_share();
        let (settings, partition) = (&self.settings, self.partitions.get_mut(&id).expect("it is held"));
        let Saving { under_way, due, failures, finished, frontier, .. } = partition.saving;
        if under_way.is_some() || !partition.has_news(settings.progress) {
            return;
        }
        // How much of the window a save would free.
        let gain = match settings.progress {
            ProgressMode::Offset => (partition.progress.frontier() - frontier) as usize,
            ProgressMode::Log => finished,
        };
        let is_pressing = self.stop.is_some()
            || partition.draining_until.is_some()
            || gain >= settings.window.div_ceil(2)
            || partition.keys.dirty_bytes() > cache;
        if now.instant < due && (failures > 0 || !is_pressing) {
            return self.tick_by(due);
        }
        partition.saving.due = now.instant + settings.save_interval;
        match settings.progress {
            ProgressMode::Offset => {
                let frontier = partition.progress.frontier();
                self.store(id, frontier);
            }
            ProgressMode::Log => {
                let command = Command::Save(partition.tenure, partition.cut());
                self.command(command);
            }
        }
    }

    /// Makes the group's offset follow a frontier that is safe to resume from.
    pub(super) fn store(&mut self, id: u32, frontier: u64) {
        let partition = self.partition(id);
        if std::mem::replace(&mut partition.saving.frontier, frontier) != frontier
            && let Some(offset) = frontier.checked_sub(1)
        {
            let tenure = partition.tenure;
            self.command(Command::Store(tenure, offset));
        }
    }

    /// The server has acknowledged an offset.
    pub fn stored(&mut self, id: u32, offset: Option<u64>, now: Now) {
        let Some(Partition { saving, .. }) = self.partitions.get_mut(&id) else { return };
        saving.stored = offset;
        let covered = saving.above_stored.partition_point(|read| Some(*read) <= offset);
        saving.above_stored.drain(..covered);
        self.review(id, now);
    }

    pub fn saved(&mut self, tenure: Tenure, result: Result<(), Failure>, now: Now) {
        let id = tenure.partition;
        let Some(partition) = self.current(tenure) else { return self.parted(tenure, result.is_ok()) };
        let Some(frontier) = partition.saving.under_way.take() else { return };
        match result {
            Ok(()) => {
                (partition.saving.unconfirmed, partition.saving.failures, partition.fences) = (0, 0, 0);
                partition.keys.confirm(now.instant);
                self.counts.checkpoints += 1;
                self.store(id, frontier);
            }
            Err(Failure::Fenced) => return self.fence(id, now),
            Err(Failure::Failed(error)) => {
                partition.saving.failures += 1;
                let failures = partition.saving.failures;
                self.partition(id).saving.due = now.instant + self.patience(failures);
                let message = format!("cannot save a checkpoint of partition {id}: {error}");
                self.report(ProcessorEventKind::Delayed, id, None, message);
            }
        }
        self.review(id, now);
    }

    pub(super) fn unload(&mut self, id: u32, now: Now) {
        let (budget, idle) = (self.cache_share(), self.settings.unload_after);
        self.partition(id).keys.unload(budget, idle, now.instant);
    }

    fn cache_share(&self) -> usize {
        self.settings.cache_bytes / self.partitions.len()
    }

    /// A hung handler does not stop the heartbeats, so nothing else would tell of it.
    pub(super) fn watch_for_stall(&mut self, id: u32, now: Now) {
        let limit = self.settings.stall_after;
        let Some(partition) = self.partitions.get_mut(&id) else { return };
        let frontier = partition.progress.frontier();
        if frontier != partition.standstill.0 || partition.unfinished() == 0 || partition.paused {
            partition.standstill = (frontier, Some(now.instant));
        } else if partition.standstill.1.take_if(|since| *since + limit <= now.instant).is_some() {
            let message = format!("partition {id} has not got past offset {frontier} in {limit:?}");
            self.report(ProcessorEventKind::Stalled, id, Some(frontier), message);
        }
    }
}
