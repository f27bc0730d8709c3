//! Making things durable: group commit, directory debt, the `meta` file and poisoning.

use std::io;
use std::sync::{MutexGuard, PoisonError};

use super::{Log, State};
use crate::error::{Context, Error, IoFailure, Result};
use crate::files::{self, SyncFailure};
use crate::format::meta::{self, Meta};
use crate::lock;

/// The right to sync the active segment. Syncs never overlap, as the system reports an error to only one of them.
pub(super) struct SyncTurn<'a>(&'a Log);

impl Drop for SyncTurn<'_> {
    fn drop(&mut self) {
        self.0.state().syncing = false;
        self.0.sync_ended.notify_all();
    }
}

impl Log {
    /// Makes durable every append that finished before this call, and returns the durable end offset.
    ///
    /// Concurrent callers share syncs. After [`Error::OutcomeUnknown`], frames above the durable end may or may not
    /// survive, and if the system failed the sync itself, the log is poisoned.
    ///
    /// It also renews the offset reservation, so appends to a log that is synced regularly do not wait for one.
    pub fn sync(&self) -> Result<u64> {
        self.sync_all().inspect(|_| self.renew_reservation())
    }

    pub(super) fn sync_all(&self) -> Result<u64> {
        let end = self.state().written.end;
        self.sync_until(|state| state.durable.end >= end && !state.in_debt && state.poison.is_none())
    }

    /// Like [`Log::sync`], but returns as soon as everything below `end` is durable, with no I/O if it already is.
    pub fn sync_to(&self, end: u64) -> Result<u64> {
        self.sync_until(|state| state.durable.end >= end)
    }

    fn sync_until(&self, covered: impl Fn(&State) -> bool) -> Result<u64> {
        let mut state = self.wait_while(|state| state.syncing && !covered(state));
        if covered(&state) {
            return Ok(state.durable.end);
        }
        if state.closed {
            // A close that failed to sync must not look like a definite failure to those who wait for their frames.
            return match &state.poison {
                Some(cause) => Err(Error::OutcomeUnknown(cause.clone())),
                None if state.is_dirty() => Err(Error::OutcomeUnknown(self.closed_before_sync())),
                None => Ok(state.durable.end),
            };
        }
        state.syncing = true;
        drop(state);
        self.flush(&SyncTurn(self)).map_err(Error::OutcomeUnknown)
    }

    fn closed_before_sync(&self) -> IoFailure {
        let cause = io::Error::other("the log was closed or removed first").into();
        IoFailure { action: "sync", file: self.directory.clone(), cause }
    }

    pub(super) fn sync_turn(&self) -> SyncTurn<'_> {
        self.wait_while(|state| state.syncing).syncing = true;
        SyncTurn(self)
    }

    fn wait_while(&self, waiting: impl Fn(&State) -> bool) -> MutexGuard<'_, State> {
        self.sync_ended.wait_while(self.state(), |state| waiting(state)).unwrap_or_else(PoisonError::into_inner)
    }

    /// Syncs the data, then the directories, and only then moves the durable end.
    pub(super) fn flush(&self, _turn: &SyncTurn<'_>) -> Result<u64, IoFailure> {
        let state = self.state();
        if let Some(cause) = &state.poison {
            return Err(cause.clone());
        }
        let (covered, in_debt) = (state.written, state.in_debt);
        let dirty = state.active.as_ref().filter(|_| state.is_dirty());
        let dirty = dirty.map(|active| active.handle.clone().expect("a dirty log keeps its handle"));
        drop(state);

        if let Some(handle) = dirty {
            handle.sync().map_err(|cause| self.poison(cause))?;
        }
        if in_debt {
            self.sync_directories()?;
        }
        let mut state = self.state();
        // New debt is only recorded during a sync turn, so none can have arrived meanwhile.
        state.in_debt = false;
        state.durable = covered;
        Ok(covered.end)
    }

    fn sync_directories(&self) -> Result<(), IoFailure> {
        let _turn = lock(&self.directory_turn);
        self.state().poison.clone().map_or(Ok(()), Err)?;
        match files::sync_dir(self.data.fs(), &self.directory).and_then(|()| self.data.pay_debt()) {
            Ok(()) => Ok(()),
            Err(SyncFailure::NotStarted(cause)) => Err(cause),
            Err(SyncFailure::Failed(cause)) => Err(self.poison(cause)),
        }
    }

    /// Durably replaces the `meta` file with what `change` makes of it, if anything, and of the durable end.
    pub(super) fn update_meta(&self, change: impl FnOnce(Meta) -> Option<Meta>) -> Result<()> {
        let _turn = lock(&self.meta_turn);
        self.data.check_open()?;
        let state = self.state();
        self.check_open(&state)?;
        // A new segment's base counts as durable before its name is, and may lie beyond a gap.
        let synced_end = if state.in_debt { state.meta.synced_end } else { state.durable.end };
        let Some(mut meta) = change(Meta { synced_end, ..state.meta }) else { return Ok(()) };
        drop(state);
        let path = self.directory.join(meta::NAME);
        if meta.salt == Meta::EMPTY.salt {
            meta.salt = meta::draw_salt().context("draw a salt for", &path)?;
        }
        files::install(self.data.fs(), &path, &meta.encode())?;
        self.sync_directories().map_err(|cause| self.refusal(cause))?;
        self.state().meta = meta;
        Ok(())
    }

    pub(super) fn poison(&self, cause: IoFailure) -> IoFailure {
        tracing::error!(%cause, "the log refuses writes until it is reopened");
        self.state().poison.get_or_insert(cause).clone()
    }

    /// The error for a call that failed before it wrote a frame.
    pub(super) fn refusal(&self, cause: IoFailure) -> Error {
        if self.is_poisoned() { Error::Poisoned(cause) } else { Error::Io(cause) }
    }
}
