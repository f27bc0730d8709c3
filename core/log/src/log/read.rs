//! Reading by offset and by time.

use std::io::ErrorKind;
use std::path::Path;
use std::sync::Arc;

use super::{Log, Segment, State};
use crate::cursor::{Cursor, SCAN_BYTES};
use crate::error::{Context, Error, Result};
use crate::format::frame::Frame;
use crate::format::segment::{self, Tip};
use crate::fs::{File, Mode};
use crate::index::{self, Index};

/// How many sealed segments keep their index, so that memory does not follow the size of the log.
const CACHED_INDEXES: usize = 16;

/// Where a read stops. Frames come whole, and the first comes whatever its size.
#[derive(Debug, Clone, Copy)]
pub struct ReadLimits {
    /// Stop once the frames hold this many messages at or after the offset asked for.
    pub messages: u64,
    /// Stop before a frame that would take the payloads past this many bytes.
    pub bytes: u64,
    /// Stop before a frame that begins at or above this offset.
    pub below: u64,
}

impl Default for ReadLimits {
    /// 1 MiB, and no other limit.
    fn default() -> Self {
        Self { messages: u64::MAX, bytes: 1024 * 1024, below: u64::MAX }
    }
}

/// A read in progress.
struct Reading {
    next: u64,
    left: ReadLimits,
    frames: Vec<Frame>,
}

impl Reading {
    fn wants_more(&self) -> bool {
        self.left.messages > 0 && self.next < self.left.below
    }
}

impl State {
    pub(super) fn remember_index(&mut self, base: u64, index: Arc<Index>) {
        self.indexes.retain(|(other, _)| *other != base);
        if self.indexes.len() == CACHED_INDEXES {
            self.indexes.pop_front();
        }
        self.indexes.push_back((base, index));
    }
}

impl Log {
    /// Reads verified frames from the one that holds `from`, or the next one if `from` is deleted or in a gap.
    ///
    /// The first frame may begin before `from`. An empty result means that nothing readable is there yet; under
    /// [`Policy::Persisted`](super::Policy::Persisted) only synced frames are readable. A read that meets damage
    /// returns the frames before it, and one that starts at the damage fails with [`Error::Corrupt`].
    pub fn read(&self, from: u64, limits: ReadLimits) -> Result<Vec<Frame>> {
        let mut reading = Reading { next: from.max(self.state().start), left: limits, frames: Vec::new() };
        while let Some(segment) = self.first_segment(|segment| segment.tip.end > reading.next)? {
            reading.next = reading.next.max(segment.header.base);
            if !reading.wants_more() {
                break;
            }
            if reading.next == segment.tip.end {
                continue;
            }
            match self.read_segment(&segment, &mut reading) {
                Ok(()) if reading.next < segment.tip.end => break,
                Ok(()) => {}
                Err(error) if self.was_deleted(&segment, &error) => {}
                Err(error) if reading.frames.is_empty() => return Err(error),
                Err(_) => break,
            }
        }
        Ok(reading.frames)
    }

    /// The base offset of the first readable frame whose timestamp is `timestamp` or later.
    pub fn offset_at_time(&self, timestamp: u64) -> Result<Option<u64>> {
        let mut next = loop {
            let Some(segment) = self.first_segment(|segment| segment.tip.timestamp >= timestamp)? else {
                return Ok(None);
            };
            match self.with_index(&segment, |tip| timestamp > tip.timestamp, |index| index.offset_before(timestamp)) {
                Err(error) if self.was_deleted(&segment, &error) => {}
                result => break result?,
            }
        };
        loop {
            let frames = self.read(next, ReadLimits { bytes: index::INTERVAL, ..ReadLimits::default() })?;
            if let Some(frame) = frames.iter().find(|frame| frame.timestamp >= timestamp) {
                return Ok(Some(frame.base.max(self.state().start)));
            }
            let Some(last) = frames.last() else { return Ok(None) };
            next = last.end();
        }
    }

    /// The readable part of the first segment that is `reached`. Every later segment must be so too.
    fn first_segment(&self, reached: impl Fn(&Segment) -> bool) -> Result<Option<Segment>> {
        let state = self.state();
        self.check_open(&state)?;
        let sealed = state.sealed.get(state.sealed.partition_point(|segment| !reached(segment))).copied();
        let tip = state.readable(self.options.policy);
        Ok(sealed.or_else(|| state.active.as_ref().map(|it| Segment { header: it.header, tip }).filter(reached)))
    }

    fn was_deleted(&self, segment: &Segment, error: &Error) -> bool {
        error.io_kind() == Some(ErrorKind::NotFound) && segment.tip.end <= self.state().start
    }

    fn read_segment(&self, segment: &Segment, reading: &mut Reading) -> Result<()> {
        let to = reading.next.saturating_add(reading.left.messages).min(reading.left.below);
        let (mark, stop) =
            self.with_index(segment, |tip| reading.next >= tip.end, |index| index.span(reading.next, to))?;
        // Sized so that one system call usually serves the whole read.
        let read_ahead = (stop.unwrap_or(segment.tip.length) - mark.position)
            .min(reading.left.bytes.saturating_add(2 * index::INTERVAL));
        let path = self.segment_path(segment.header.base);
        let file = self.open_for_reading(segment, &path)?;
        let mut cursor = Cursor::new(&*file, &path, segment.header.seed(), segment.tip.length, read_ahead);

        let (mut position, mut offset) = (mark.position, mark.offset);
        while offset < segment.tip.end && reading.wants_more() {
            let damaged = |reason| Error::corrupt(&path, position, reason);
            let header = cursor.header(position)?.filter(|header| header.base == offset);
            let header = header.ok_or_else(|| damaged("a frame header is wrong or missing"))?;
            if header.end() > reading.next {
                let length = u64::from(header.payload_length);
                if length > reading.left.bytes && !reading.frames.is_empty() {
                    break;
                }
                let payload = cursor.payload(position, &header)?;
                let payload = payload.ok_or_else(|| damaged("a payload is cut short or has a wrong checksum"))?;
                reading.frames.push(header.with_payload(payload));
                reading.left.bytes = reading.left.bytes.saturating_sub(length);
                reading.left.messages = reading.left.messages.saturating_sub(header.end() - reading.next);
                reading.next = header.end();
            }
            position += header.stored_length();
            offset = header.end();
        }
        Ok(())
    }

    /// The writer's handle if it has this segment open, or else one that lasts for this read.
    fn open_for_reading(&self, segment: &Segment, path: &Path) -> Result<Arc<dyn File>> {
        let shared =
            self.state().active.as_ref().filter(|it| it.header == segment.header).and_then(|it| it.handle.clone());
        match shared.and_then(|handle| handle.open_file()) {
            Some(file) => Ok(file),
            None => Ok(self.data.fs().open(path, Mode::Read).context("open", path)?.into()),
        }
    }

    /// `follows` says whether all that `look_up` wants lies after a tip, which spares a scan of what lies before.
    fn with_index<T>(
        &self,
        segment: &Segment,
        follows: impl Fn(Tip) -> bool,
        look_up: impl FnOnce(&Index) -> T,
    ) -> Result<T> {
        let base = segment.header.base;
        let mut state = self.state();
        while let Some(active) = state.active.as_ref().filter(|active| active.header.base == base) {
            let Some(tip) = active.unindexed.filter(|tip| !follows(*tip)) else { return Ok(look_up(&active.index)) };
            drop(state);
            let earlier = self.build_index(segment, tip.length)?;
            state = self.state();
            if let Some(active) = state.active.as_mut().filter(|active| active.header.base == base)
                && active.unindexed.take().is_some()
            {
                active.index.prepend(earlier);
            }
        }
        let cached = state.indexes.iter().find(|(other, _)| *other == base).map(|(_, index)| index.clone());
        drop(state);
        let index = match cached {
            Some(index) => index,
            None => Arc::new(self.build_index(segment, u64::MAX)?),
        };
        let found = look_up(&index);
        self.state().remember_index(base, index);
        Ok(found)
    }

    /// Marks the first frame after any damage, so that only reads of the damaged frames fail.
    fn build_index(&self, segment: &Segment, limit: u64) -> Result<Index> {
        let path = self.segment_path(segment.header.base);
        let file = self.open_for_reading(segment, &path)?;
        let size = file.size().context("measure", &path)?.min(limit);
        let mut cursor = Cursor::new(&*file, &path, segment.header.seed(), size, SCAN_BYTES);
        let mut index = Index::new(segment.header.first_tip());
        let mut position = segment::HEADER_LENGTH;
        loop {
            if let Some(header) = cursor.header(position)? {
                index.note(&header, position);
                position += header.stored_length();
            } else if let Some((found, header)) = cursor.next_intact(position)? {
                index.mark(&header, found);
                position = found + header.stored_length();
            } else {
                return Ok(index);
            }
        }
    }
}
