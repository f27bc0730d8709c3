//! Appending: rollover, the write and its rollback.

use std::io::{self, IoSlice};
use std::sync::Arc;

use super::{Active, Log, Segment, Writer};
use crate::descriptors::{WriteHandle, Writing};
use crate::error::{Context, Error, IoFailure, Result};
use crate::files;
use crate::format::frame::{self, FrameHeader};
use crate::format::segment::SegmentHeader;
use crate::index::Index;

/// The place of a frame in the log.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Appended {
    /// The offset of its first message.
    pub base: u64,
    /// One past its last offset. The frame is durable once a sync returns this or more.
    pub end: u64,
    /// The timestamp asked for, or the previous frame's if that is later.
    pub timestamp: u64,
}

impl Log {
    /// Writes one frame that takes `count` offsets. On return it has reached the system, but is not synced.
    ///
    /// `timestamp` is in microseconds. After any error but [`Error::OutcomeUnknown`], the frame is never readable, now
    /// or after a restart, and the next append takes the same offsets.
    pub fn append(&self, count: u32, timestamp: u64, payload: &[u8]) -> Result<Appended> {
        self.append_with(count, timestamp, payload, |_| [])
    }

    /// Like [`Log::append`] for a payload that names its own offset: what `head` returns, followed by `body`.
    ///
    /// `head` runs under the append lock and must not call this log. Neither part is copied.
    pub fn append_with<H: AsRef<[u8]>>(
        &self,
        count: u32,
        timestamp: u64,
        body: &[u8],
        head: impl FnOnce(Appended) -> H,
    ) -> Result<Appended> {
        let mut writer = self.begin_write()?;
        let place = self.next_place(count, timestamp)?;
        self.write_frame(&mut writer, place, head(place).as_ref(), body, false)?;
        Ok(place)
    }

    /// Syncs and seals the active segment, so that it can be deleted, and says whether it did. An empty one stays.
    pub fn seal(&self) -> Result<bool> {
        let mut writer = self.begin_write()?;
        let state = self.state();
        if state.active.as_ref().is_none_or(|active| state.written.end == active.header.base) {
            return Ok(false);
        }
        let next = state.next_offset();
        drop(state);
        self.clear_clean_mark()?;
        self.roll(&mut writer, next)?;
        Ok(true)
    }

    pub(super) fn next_place(&self, count: u32, timestamp: u64) -> Result<Appended> {
        let state = self.state();
        let (base, latest) = (state.next_offset(), state.written.timestamp);
        match base.checked_add(count.into()) {
            Some(end) if count > 0 => Ok(Appended { base, end, timestamp: timestamp.max(latest) }),
            Some(_) => Err(self.invalid("a frame holds at least one message")),
            None => Err(self.invalid("it has run out of offsets")),
        }
    }

    pub(super) fn write_frame(
        &self,
        writer: &mut Writer,
        place: Appended,
        head: &[u8],
        body: &[u8],
        checkpoint: bool,
    ) -> Result<()> {
        let payload_length =
            u32::try_from(head.len() + body.len()).map_err(|_| self.invalid("a frame holds less than 4 GiB"))?;
        self.reserve(place.end)?;
        if writer.must_roll || self.needs_segment(payload_length, checkpoint) {
            self.roll(writer, place.base)?;
        }

        let (segment, handle) = self.active_handle();
        let writing = handle.write(self.data.fs(), self.data.descriptors())?;
        let (position, synced_to) = {
            let state = self.state();
            (state.written.length, state.durable.length)
        };
        let header = FrameHeader {
            payload_length,
            count: (place.end - place.base) as u32,
            base: place.base,
            timestamp: place.timestamp,
            synced_to,
            payload_checksum: frame::payload_checksum(head, body),
            checkpoint,
        };
        let encoded = header.encode(segment.seed(), position);
        if let Err(cause) =
            files::write_all(&*writing.file, &mut [&encoded[..], head, body].map(IoSlice::new), position)
        {
            return self.roll_back(&writing, segment.base, position, cause);
        }
        drop(writing);

        let mut state = self.state();
        state.written = state.written.after(&header);
        state.active.as_mut().expect("a frame was just written to it").index.note(&header, position);
        Ok(())
    }

    fn needs_segment(&self, payload_length: u32, checkpoint: bool) -> bool {
        let state = self.state();
        let length = state.written.length + frame::HEADER_LENGTH as u64 + u64::from(payload_length);
        state.active.as_ref().is_none_or(|active| {
            let is_full = checkpoint || length > self.options.segment_bytes;
            state.resume_at > state.written.end || is_full && state.written.end > active.header.base
        })
    }

    /// Syncs and seals the active segment, then starts one at `base`. So only the last segment can be torn.
    pub(super) fn roll(&self, writer: &mut Writer, base: u64) -> Result<()> {
        let turn = self.sync_turn();
        let previous_base = self.state().active.as_ref().map(|active| active.header.base);
        if previous_base.is_some() {
            self.flush(&turn).map_err(|cause| self.refusal(cause))?;
        }
        let path = self.segment_path(base);
        let (salt, previous) = {
            let state = self.state();
            (state.meta.salt, state.written)
        };
        let header = SegmentHeader { salt, base, previous_base: previous_base.unwrap_or(0), previous };
        writer.must_roll = true;
        self.state().in_debt = true;
        // The header is synced before any frame follows it, so a torn one never hides a frame.
        files::install(self.data.fs(), &path, &header.encode())?;
        writer.must_roll = false;

        let mut state = self.state();
        state.written = header.first_tip();
        state.durable = state.written;
        let index = Index::new(state.written);
        if let Some(sealed) = state.active.replace(Active { header, index, unindexed: None, handle: None }) {
            state.push_sealed(Segment { header: sealed.header, tip: previous });
            if sealed.unindexed.is_none() {
                state.remember_index(sealed.header.base, Arc::new(sealed.index));
            }
            drop(state);
        }
        Ok(())
    }

    fn active_handle(&self) -> (SegmentHeader, Arc<WriteHandle>) {
        let mut state = self.state();
        let Active { header, handle, .. } = state.active.as_mut().expect("a segment is started before the first write");
        (*header, handle.get_or_insert_with(|| WriteHandle::new(self.segment_path(header.base))).clone())
    }

    /// Removes what a failed write left at `position`, and returns the error that the append reports.
    fn roll_back(&self, writing: &Writing<'_>, base: u64, position: u64, cause: io::Error) -> Result<()> {
        let path = self.segment_path(base);
        let _turn = self.sync_turn();
        if let Err(second) = writing.file.truncate(position).context("cut", &path).and_then(|()| writing.sync()) {
            let both =
                io::Error::new(second.cause.kind(), format!("{} (the append had failed with: {cause})", second.cause));
            let failure = IoFailure { action: "roll back an append to", file: path, cause: both.into() };
            self.poison(failure.clone());
            return Err(Error::OutcomeUnknown(failure));
        }
        Ok(Err(cause).context("append to", &path)?)
    }

    fn invalid(&self, reason: &str) -> Error {
        Error::InvalidArgument(format!("cannot append to {}: {reason}", self.directory.display()))
    }
}
