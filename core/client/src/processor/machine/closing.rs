//! Stopping, and how that ends.

use std::collections::BTreeSet;
use std::time::Duration;

use tokio::time::Instant;

use super::{Command, Machine, Now};
use crate::{CloseReport, Error};

/// The most of a stop's time that is kept for the last save.
const SAVING_TIME: Duration = Duration::from_secs(5);

pub(super) struct Stop {
    /// Whether the buffer is still handed out.
    drain: bool,
    /// When running items are no longer waited for, and when saves are not either.
    abandon_at: Instant,
    end_at: Instant,
    abandoned: u32,
    unsaved: BTreeSet<u32>,
}

impl Machine {
    /// Begins to stop. A later call can only make that sooner.
    pub fn stop(&mut self, drain: bool, deadline: Option<Instant>, now: Now) {
        let end_at = deadline.unwrap_or(now.instant + self.settings.stop_timeout);
        let abandon_at = end_at - (end_at.saturating_duration_since(now.instant) / 5).min(SAVING_TIME);
        if self
            .stop
            .as_ref()
            .is_some_and(|stop| stop.abandon_at <= abandon_at && stop.end_at <= end_at && stop.drain <= drain)
        {
            return;
        }
        let stop = self.stop.get_or_insert(Stop { drain, abandon_at, end_at, abandoned: 0, unsaved: BTreeSet::new() });
        stop.drain &= drain;
        (stop.abandon_at, stop.end_at) = (stop.abandon_at.min(abandon_at), stop.end_at.min(end_at));
        self.tick_by(now.instant);
    }

    /// Stops with an error. The first one is kept.
    pub fn fail(&mut self, error: Error, drain: bool, now: Now) {
        if self.report.is_none() {
            self.failure.get_or_insert(error);
            self.stop(drain, None, now);
        }
    }

    /// Ends at once, and saves nothing more. Says whether it had not ended already.
    pub fn abort(&mut self, now: Now) -> bool {
        let was_running = self.report.is_none();
        if was_running {
            self.stop(false, Some(now.instant), now);
            self.commands.retain(|command| matches!(command, Command::Report(_)));
            self.end_if_due(now);
        }
        was_running
    }

    /// Once this is false, no item is ever handed out again.
    pub fn is_dispatching(&self) -> bool {
        self.stop.as_ref().is_none_or(|stop| stop.drain)
    }

    /// How it ended, why if that was a failure, and by when everything has to be freed.
    pub fn ending(&self) -> Option<(CloseReport, Option<Error>, Instant)> {
        Some((self.report.clone()?, self.failure.clone(), self.stop.as_ref()?.end_at))
    }

    /// Work that was lost before the stop began is no part of its report.
    pub(super) fn note_unsaved(&mut self, id: u32) {
        if let Some(stop) = &mut self.stop {
            stop.unsaved.insert(id);
        }
    }

    pub(super) fn end_if_due(&mut self, now: Now) {
        if self.stop.is_none() && self.at_end && self.partitions.values().all(|partition| partition.is_idle()) {
            self.stop(false, None, now);
        }
        let Some(stop) = self.stop.as_mut().filter(|_| self.report.is_none()) else { return };
        if now.instant >= stop.abandon_at {
            stop.abandoned += std::mem::take(&mut self.out).len() as u32;
            (stop.drain, self.running) = (false, 0);
        }
        let mut held = self.partitions.values();
        let has_more = stop.drain && held.any(|it| !it.paused && (!it.ready.is_empty() || it.loading > 0));
        let unsaved = self.partitions.iter().filter(|(_, partition)| !partition.is_saved(self.settings.progress));
        let unsaved: Vec<u32> = unsaved.map(|(id, _)| *id).chain(self.parting.keys().map(|it| it.partition)).collect();
        if now.instant < stop.end_at && (has_more || !self.out.is_empty() || !unsaved.is_empty()) {
            let next = if now.instant < stop.abandon_at { stop.abandon_at } else { stop.end_at };
            return self.tick_by(next);
        }
        stop.drain = false;
        stop.unsaved.extend(unsaved);
        let (abandoned, unsaved) = (stop.abandoned, Vec::from_iter(stop.unsaved.iter().copied()));
        self.report = Some(CloseReport { clean: abandoned == 0 && unsaved.is_empty(), abandoned, unsaved });
        self.stale_lanes = Default::default();
        self.parting.clear();
        self.epochs.clear();
        for partition in std::mem::take(&mut self.partitions).into_values() {
            self.command(Command::End(partition.tenure));
        }
    }
}
