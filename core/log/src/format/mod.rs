//! The bytes on disk, as `docs/storage.md` lists them. Any change here needs a new [`VERSION`].

pub(crate) mod frame;
pub(crate) mod marker;
pub(crate) mod meta;
pub(crate) mod segment;

use std::path::Path;

use bytes::{Buf, BufMut};
use twox_hash::XxHash3_64;

use crate::error::{Error, Result};

pub(crate) const VERSION: u32 = 1;

/// The length of a record of `fields` numbers: magic, version, fields and checksum.
const fn record_length(fields: usize) -> usize {
    8 + 4 + 8 * fields + 8
}

fn encode_record(magic: &[u8; 8], fields: &[u64]) -> Vec<u8> {
    let mut record = magic.to_vec();
    record.put_u32_le(VERSION);
    fields.iter().for_each(|&field| record.put_u64_le(field));
    record.put_u64_le(XxHash3_64::oneshot(&record));
    record
}

/// The first field of a `meta` file or a segment header that may be damaged.
pub(crate) fn unverified_salt(record: &[u8]) -> Option<u64> {
    record.get(8 + 4..)?.try_get_u64_le().ok()
}

/// The version is checked before the length and the checksum, which another version is free to change.
fn decode_record<const FIELDS: usize>(magic: &[u8; 8], record: &[u8], file: &Path) -> Result<[u64; FIELDS]> {
    let corrupt = |reason| Error::corrupt(file, 0, reason);
    let mut rest = record.strip_prefix(magic).ok_or_else(|| corrupt("it does not begin as a log file does"))?;
    let version = rest.try_get_u32_le().map_err(|_| corrupt("its header is cut short"))?;
    if version != VERSION {
        return Err(Error::UnknownVersion { file: file.to_owned(), version });
    }
    if record.len() != record_length(FIELDS) {
        return Err(corrupt("its header is cut short"));
    }
    let fields = std::array::from_fn(|_| rest.get_u64_le());
    if rest.get_u64_le() != XxHash3_64::oneshot(&record[..record.len() - 8]) {
        return Err(corrupt("its header has a wrong checksum"));
    }
    Ok(fields)
}
