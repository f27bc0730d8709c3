//! The rule that WebSocket and QUIC share: a message holds exactly one frame.

use std::io;

use lurcher_wire::frame::{self, HEADER_SIZE, RawHeader};

pub fn invalid(cause: impl ToString) -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, cause.to_string())
}

/// The size of the whole frame, if it is within `limit`.
pub fn frame_size(header: &RawHeader, limit: usize) -> io::Result<usize> {
    Ok(HEADER_SIZE + frame::body_length(header, limit).map_err(invalid)?)
}

/// The header of the one frame that fills `message`.
pub fn only_frame(message: &[u8], limit: usize) -> io::Result<&RawHeader> {
    match message.first_chunk() {
        Some(header) if frame_size(header, limit)? == message.len() => Ok(header),
        _ => Err(invalid(format!("a message of {} bytes does not hold exactly one frame", message.len()))),
    }
}
