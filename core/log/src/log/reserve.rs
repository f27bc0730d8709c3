//! Reserving offsets ahead of their use, so that one that a reader saw is never given out again.

use super::{Log, Policy};
use crate::error::Result;
use crate::format::meta::Meta;

const LEAST: u64 = 65_536;
const MOST: u64 = 1 << 30;

/// How far ahead to reserve. It follows the rate of appends, so that a regular sync renews in time.
#[derive(Default)]
pub(super) struct Pace {
    ahead: u64,
    /// Where the log ended at the last sync, or else at the first append.
    last_end: Option<u64>,
}

impl Log {
    /// Durably clears the clean mark and, if readers see unsynced frames, reserves the offsets below `end`.
    pub(super) fn reserve(&self, end: u64) -> Result<()> {
        let exhausted = |meta: &Meta| self.options.policy == Policy::Replicated && end > meta.reserved;
        let mut state = self.state();
        if !exhausted(&state.meta) {
            drop(state);
            return self.clear_clean_mark();
        }
        let ahead = (2 * state.pace.ahead).clamp(LEAST, MOST);
        drop(state);
        self.update_meta(|meta| {
            exhausted(&meta).then_some(Meta { reserved: end.saturating_add(ahead), clean: None, ..meta })
        })?;
        state = self.state();
        state.pace = Pace { ahead, last_end: state.pace.last_end.or(Some(end)) };
        Ok(())
    }

    pub(super) fn clear_clean_mark(&self) -> Result<()> {
        if self.state().meta.clean.is_none() {
            return Ok(());
        }
        self.update_meta(|meta| Some(Meta { clean: None, ..meta }))
    }

    /// Extends a reservation that is half used, while appends go on. If it fails, the append that runs out tries again.
    pub(super) fn renew_reservation(&self) {
        let mut state = self.state();
        let end = state.written.end;
        let Some(last_end) = state.pace.last_end else { return };
        let ahead = (end - last_end.min(end)).saturating_mul(4).clamp(LEAST, MOST);
        state.pace = Pace { ahead, last_end: Some(end) };
        let is_due = |meta: &Meta| meta.clean.is_none() && meta.reserved.saturating_sub(end) < ahead / 2;
        if state.closed || !is_due(&state.meta) {
            return;
        }
        drop(state);
        let reserved = end.saturating_add(ahead);
        if let Err(error) = self.update_meta(|meta| is_due(&meta).then_some(Meta { reserved, ..meta })) {
            tracing::warn!(%error, "cannot reserve offsets ahead");
        }
    }
}
