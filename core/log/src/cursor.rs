//! Finds and verifies the frames of one segment file, through a read-ahead buffer.

use std::path::Path;

use bytes::Bytes;

use crate::error::{Context, Result};
use crate::files;
use crate::format::frame::{self, FrameHeader};
use crate::fs::File;

/// The read-ahead for a pass over a whole segment.
pub(crate) const SCAN_BYTES: u64 = 1024 * 1024;

pub(crate) struct Cursor<'a> {
    file: &'a dyn File,
    path: &'a Path,
    seed: u64,
    /// Nothing at or past this position is read, which also bounds what a bad length can allocate.
    limit: u64,
    read_ahead: u64,
    buffer: Bytes,
    buffer_position: u64,
}

impl<'a> Cursor<'a> {
    pub(crate) fn new(file: &'a dyn File, path: &'a Path, seed: u64, limit: u64, read_ahead: u64) -> Self {
        Self { file, path, seed, limit, read_ahead, buffer: Bytes::new(), buffer_position: 0 }
    }

    /// The header at `position`, unless it is damaged or its frame passes the limit.
    pub(crate) fn header(&mut self, position: u64) -> Result<Option<FrameHeader>> {
        let Some(at) = self.fill(position, frame::HEADER_LENGTH)? else { return Ok(None) };
        let header = FrameHeader::decode(&self.buffer[at..], self.seed, position);
        Ok(header.filter(|header| position + header.stored_length() <= self.limit))
    }

    /// The payload of the frame at `position`, unless it is damaged.
    pub(crate) fn payload(&mut self, position: u64, header: &FrameHeader) -> Result<Option<Bytes>> {
        let length = header.payload_length as usize;
        let Some(at) = self.fill(position + frame::HEADER_LENGTH as u64, length)? else { return Ok(None) };
        let payload = self.buffer.slice(at..at + length);
        Ok((frame::payload_checksum(&[], &payload) == header.payload_checksum).then_some(payload))
    }

    /// The header at `position`, if its whole frame is intact.
    pub(crate) fn intact(&mut self, position: u64) -> Result<Option<FrameHeader>> {
        let Some(header) = self.header(position)? else { return Ok(None) };
        Ok(self.payload(position, &header)?.map(|_| header))
    }

    /// The first intact frame at or after `from`, and its position.
    pub(crate) fn next_intact(&mut self, from: u64) -> Result<Option<(u64, FrameHeader)>> {
        for position in from..self.limit {
            if let Some(header) = self.intact(position)? {
                return Ok(Some((position, header)));
            }
        }
        Ok(None)
    }

    /// Brings a range into the buffer and says where it begins there; `None` if the file or the limit ends first.
    fn fill(&mut self, position: u64, length: usize) -> Result<Option<usize>> {
        let end = position + length as u64;
        if end > self.limit {
            return Ok(None);
        }
        if position < self.buffer_position || end > self.buffer_position + self.buffer.len() as u64 {
            let wanted = self.read_ahead.max(length as u64).min(self.limit - position);
            self.buffer = files::read_up_to(self.file, position, wanted as usize).context("read", self.path)?.into();
            self.buffer_position = position;
            if self.buffer.len() < length {
                return Ok(None);
            }
        }
        Ok(Some((position - self.buffer_position) as usize))
    }
}
