//! Keeping a log of changes small: a checkpoint replaces everything before it.

use super::{Appended, Log, ReadLimits};
use crate::error::{Error, Result};
use crate::format::frame::Frame;

impl Log {
    /// Writes `payload` as the first frame of a new segment, syncs it, and deletes the older segments.
    ///
    /// It takes one offset. The caller keeps other appends out between taking its snapshot and this call.
    /// Failing to delete is logged and is no error: replay skips those segments, and the next checkpoint tries again.
    pub fn append_checkpoint(&self, timestamp: u64, payload: &[u8]) -> Result<Appended> {
        let mut writer = self.begin_write()?;
        let place = self.next_place(1, timestamp)?;
        self.write_frame(&mut writer, place, &[], payload, true)?;
        self.flush(&self.sync_turn()).map_err(Error::OutcomeUnknown)?;
        if let Err(error) = self.delete_segments(&mut writer, place.base) {
            tracing::warn!(%error, "cannot delete the segments before a checkpoint");
        }
        Ok(place)
    }

    /// Every readable frame from the last checkpoint on, or from the start if there is none.
    pub fn replay(&self) -> Result<Replay<'_>> {
        let mut next = 0;
        for segment in self.segments().iter().rev() {
            let first = self.read(segment.base, ReadLimits { messages: 1, ..ReadLimits::default() })?;
            if let Some(frame) = first.first().filter(|frame| frame.checkpoint) {
                next = frame.base;
                break;
            }
        }
        Ok(Replay { log: self, next: Some(next), buffered: Vec::new().into_iter() })
    }
}

/// The frames of [`Log::replay`]. It ends after its first error.
#[derive(Debug)]
pub struct Replay<'a> {
    log: &'a Log,
    next: Option<u64>,
    buffered: std::vec::IntoIter<Frame>,
}

impl Iterator for Replay<'_> {
    type Item = Result<Frame>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.buffered.len() == 0 {
            match self.log.read(self.next.take()?, ReadLimits::default()) {
                Ok(frames) => {
                    self.next = frames.last().map(Frame::end);
                    self.buffered = frames.into_iter();
                }
                Err(error) => return Some(Err(error)),
            }
        }
        self.buffered.next().map(Ok)
    }
}
