//! The name and the header of a segment file.

use std::path::{Path, PathBuf};

use twox_hash::XxHash3_64;

use super::frame::FrameHeader;
use super::{decode_record, encode_record, record_length};
use crate::error::Result;

pub(crate) const HEADER_LENGTH: u64 = record_length(6) as u64;
const MAGIC: &[u8; 8] = b"LURCHSEG";

pub(crate) fn path(directory: &Path, base: u64) -> PathBuf {
    directory.join(format!("{base:020}.log"))
}

pub(crate) fn base_of(name: &str) -> Option<u64> {
    let digits = name.strip_suffix(".log")?;
    (digits.len() == 20 && digits.bytes().all(|byte| byte.is_ascii_digit())).then(|| digits.parse().ok())?
}

/// What the checksums of a segment's frame headers are seeded with.
pub(crate) fn seed(salt: u64, base: u64) -> u64 {
    XxHash3_64::oneshot_with_seed(salt, &base.to_le_bytes())
}

/// The state of a log just after some frame.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Tip {
    /// The next offset.
    pub end: u64,
    /// The length of the segment file.
    pub length: u64,
    /// The newest frame's timestamp.
    pub timestamp: u64,
}

impl Tip {
    pub(crate) fn after(self, frame: &FrameHeader) -> Self {
        Self { end: frame.end(), length: self.length + frame.stored_length(), timestamp: frame.timestamp }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct SegmentHeader {
    pub salt: u64,
    pub base: u64,
    /// It tells a missing file from a gap in the offsets.
    pub previous_base: u64,
    /// How the previous segment ended, which describes a sealed segment without a scan.
    pub previous: Tip,
}

impl SegmentHeader {
    /// The state of the log before this segment's first frame.
    pub(crate) fn first_tip(&self) -> Tip {
        Tip { end: self.base, length: HEADER_LENGTH, ..self.previous }
    }

    pub(crate) fn seed(&self) -> u64 {
        seed(self.salt, self.base)
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let Tip { end, length, timestamp } = self.previous;
        encode_record(MAGIC, &[self.salt, self.base, self.previous_base, end, length, timestamp])
    }

    pub(crate) fn decode(bytes: &[u8], file: &Path) -> Result<Self> {
        let [salt, base, previous_base, end, length, timestamp] = decode_record(MAGIC, bytes, file)?;
        Ok(Self { salt, base, previous_base, previous: Tip { end, length, timestamp } })
    }
}
