//! The file that says that a repair has begun and not finished.

use std::path::Path;

use super::{decode_record, encode_record, record_length};
use crate::error::{Error, Result};

pub(crate) const NAME: &str = "lurcher-repair";
pub(crate) const LENGTH: usize = record_length(0);
const MAGIC: &[u8; 8] = b"LURCHREP";

pub(crate) fn encode() -> Vec<u8> {
    encode_record(MAGIC, &[])
}

/// Its name says all, so damage to it does not matter.
pub(crate) fn check_version(bytes: &[u8], file: &Path) -> Result<()> {
    Error::allow_corrupt(decode_record::<0>(MAGIC, bytes, file)).map(drop)
}
