//! Deleting old segments, and the whole log.

use super::{Log, Stats, Writer};
use crate::error::{Error, Result};
use crate::format::meta::Meta;
use crate::{files, lock};

impl Log {
    /// Deletes the sealed segments that end at or below `offset`, oldest first, and returns the new start.
    ///
    /// The active segment always stays. If an unlink fails, the start has moved all the same; the file counts in
    /// [`Stats::bytes`] until a later call or the next open removes it.
    pub fn delete_below(&self, offset: u64) -> Result<u64> {
        self.delete_segments(&mut *self.begin_write()?, offset)
    }

    /// Durably moves the start up to `offset`, which may lie inside a segment, and returns the new start.
    ///
    /// Reads begin there from now on, and the sealed segments wholly below it go as in [`Log::delete_below`]. It syncs
    /// the log first, and needs room for a new `meta` file. An offset at or below the start only retries unlinks.
    pub fn advance_start(&self, offset: u64) -> Result<u64> {
        let mut writer = self.begin_write()?;
        let Stats { end, .. } = self.stats();
        if offset > end {
            let directory = self.directory.display();
            return Err(Error::InvalidArgument(format!("cannot start {directory} at {offset}: it ends at {end}")));
        }
        let at_least = offset.min(self.state().written.end);
        self.move_start(&mut writer, offset, at_least)
    }

    /// Closes the log without a sync and removes its directory, as [`DataDir::remove_log`](crate::DataDir::remove_log).
    pub fn remove(&self) -> Result<()> {
        let _writer = lock(&self.writer);
        self.shut();
        self.data.remove_directory(&self.directory)
    }

    pub(super) fn delete_segments(&self, writer: &mut Writer, offset: u64) -> Result<u64> {
        self.move_start(writer, offset, 0)
    }

    /// Deletes the sealed segments that end at or below `offset`, and starts at the next one or at `at_least`.
    fn move_start(&self, _writer: &mut Writer, offset: u64, at_least: u64) -> Result<u64> {
        let state = self.state();
        let count = state.sealed.partition_point(|segment| segment.tip.end <= offset.max(state.start));
        let first_kept = state.segments().nth(count).filter(|_| count > 0).map_or(0, |segment| segment.header.base);
        let start = first_kept.max(at_least).max(state.start);
        let changes = count > 0 || start > state.start;
        drop(state);
        if changes {
            self.flush(&self.sync_turn()).map_err(|cause| self.refusal(cause))?;
            // Without the clean mark, the next open makes this `meta` durable before anyone sees its start.
            self.update_meta(|meta| Some(Meta { start, clean: None, ..meta }))?;

            let state = &mut *self.state();
            state.start = start;
            state.indexes.retain(|(base, _)| *base >= first_kept);
            for segment in state.sealed.drain(..count) {
                state.sealed_bytes -= segment.tip.length;
                state.sealed_messages -= segment.tip.end - segment.header.base;
                state.doomed.push_back((segment.header.base, segment.tip.length));
            }
        }
        self.unlink_doomed()?;
        Ok(start)
    }

    pub(super) fn unlink_doomed(&self) -> Result<()> {
        let doomed = self.state().doomed.clone();
        if doomed.is_empty() {
            return Ok(());
        }
        let unlinked = doomed.into_iter().try_for_each(|(base, _)| {
            files::remove_if_present(self.data.fs(), &self.segment_path(base))?;
            self.state().doomed.pop_front();
            Ok(())
        });
        let _turn = self.sync_turn();
        self.state().in_debt = true;
        unlinked
    }
}
