//! The `meta` file of a log.

use std::path::Path;

use super::segment::Tip;
use super::{decode_record, encode_record, record_length};
use crate::error::Result;

pub(crate) const NAME: &str = "meta";
pub(crate) const LENGTH: usize = record_length(8);
const MAGIC: &[u8; 8] = b"LURCHMET";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Meta {
    /// The same in every file of a log, so that frames can be verified while any one header survives.
    pub salt: u64,
    pub start: u64,
    /// No reader has seen an unsynced offset at or above this one.
    pub reserved: u64,
    /// The log was durable up to here when the file was written. With `clean`, it is the exact end.
    pub synced_end: u64,
    /// Present from a close until the next change.
    pub clean: Option<Clean>,
}

/// How the last segment ended at a close, which spares the next open a scan. A length of 0 means that there is none.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Clean {
    pub base: u64,
    pub length: u64,
    pub timestamp: u64,
}

pub(crate) fn is_ours(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(crate) fn draw_salt() -> std::io::Result<u64> {
    Ok(getrandom::u64()?.max(1))
}

impl Default for Meta {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl Meta {
    /// What an empty directory stands for. No stored salt is 0.
    pub(crate) const EMPTY: Self =
        Self { salt: 0, start: 0, reserved: 0, synced_end: 0, clean: Some(Clean { base: 0, length: 0, timestamp: 0 }) };

    /// The base and the tip of the last segment, if the log was closed with one.
    pub(crate) fn last_segment(&self) -> Option<(u64, Tip)> {
        let Clean { base, length, timestamp } = self.clean.filter(|clean| clean.length > 0)?;
        Some((base, Tip { end: self.synced_end, length, timestamp }))
    }

    pub(crate) fn encode(&self) -> Vec<u8> {
        let [clean, base, length, timestamp] = self.clean.map_or([0; 4], |it| [1, it.base, it.length, it.timestamp]);
        encode_record(MAGIC, &[self.salt, self.start, self.reserved, self.synced_end, clean, base, length, timestamp])
    }

    pub(crate) fn decode(bytes: &[u8], file: &Path) -> Result<Self> {
        let [salt, start, reserved, synced_end, clean, base, length, timestamp] = decode_record(MAGIC, bytes, file)?;
        Ok(Self { salt, start, reserved, synced_end, clean: (clean == 1).then_some(Clean { base, length, timestamp }) })
    }
}
