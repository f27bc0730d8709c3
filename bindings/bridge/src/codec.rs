//! Postcard, with failures as the client's errors.

use lurcher::{Error, ErrorKind, Result};
use serde::{Deserialize, Serialize};

/// The bytes of an error or of log records, which always have an encoding.
pub fn encode(value: &impl Serialize) -> Vec<u8> {
    try_encode(value).unwrap_or_default()
}

pub(crate) fn try_encode(value: &impl Serialize) -> Result<Vec<u8>> {
    // Measuring first is cheaper than growing a buffer that holds payloads.
    let size = postcard::experimental::serialized_size(value).map_err(unencodable)?;
    append(Vec::with_capacity(size), value)
}

pub(crate) fn append(bytes: Vec<u8>, value: &impl Serialize) -> Result<Vec<u8>> {
    postcard::to_extend(value, bytes).map_err(unencodable)
}

fn unencodable(cause: postcard::Error) -> Error {
    Error::new(ErrorKind::Internal, format!("cannot encode a result: {cause}"))
}

pub(crate) fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Result<T> {
    let cause = match postcard::take_from_bytes(bytes) {
        Ok((value, [])) => return Ok(value),
        Ok((_, rest)) => format!("{} bytes are left over", rest.len()),
        Err(postcard::Error::DeserializeBadUtf8) => "a text is not valid UTF-8".into(),
        Err(postcard::Error::DeserializeBadVarint | postcard::Error::SerdeDeCustom) => "a value is out of range".into(),
        Err(other) => other.to_string(),
    };
    Err(Error::new(ErrorKind::InvalidArgument, format!("cannot read the arguments: {cause}")))
}
