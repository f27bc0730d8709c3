//! A run of received messages as postcard bytes, in one pass. Through serde that would be most of the cost of reading.
//!
//! The layout is that of `lurcher::Run`'s `Serialize`, which `bindings/c/tests/boundary.rs` holds it to.

use std::ops::Range;
use std::time::{SystemTime, UNIX_EPOCH};

use bytes::Bytes;
use lurcher::{LazyRun, Result};

use crate::codec::append;

/// The bytes of an `Option<Run>`.
pub(crate) fn encode_run(run: Option<LazyRun>) -> Result<Vec<u8>> {
    let Some(run) = run else { return Ok(vec![0]) };
    // A message is about as long here as on the wire. The margin spares a long run a copy when it is a little longer.
    let mut out = Vec::with_capacity(run.size() + 4 * run.count + 16);
    out.push(1);
    varint(&mut out, run.ticket);
    varint(&mut out, run.count as u64);
    let (mut stored, mut made) = (Times::default(), Times::default());
    for message in run.messages() {
        varint(&mut out, message.partition.into());
        varint(&mut out, message.offset);
        out.extend_from_slice(&message.id.0.to_le_bytes());
        stored.write(&mut out, message.timestamp);
        made.write(&mut out, message.origin_timestamp);
        optional(&mut out, message.key.as_ref());
        bytes(&mut out, &message.payload);
        if message.headers.is_empty() {
            out.push(0);
        } else {
            out = append(out, &message.headers)?;
        }
        optional(&mut out, message.unparsed_headers.as_ref());
    }
    Ok(out)
}

/// The messages of a batch mostly have the same time, whose bytes are then copied from the one before.
#[derive(Default)]
struct Times(Option<(SystemTime, Range<usize>)>);

impl Times {
    #[inline]
    fn write(&mut self, out: &mut Vec<u8>, time: SystemTime) {
        match &self.0 {
            Some((last, written)) if *last == time => out.extend_from_within(written.clone()),
            _ => {
                // On the wire a time is unsigned, so none is earlier.
                let (start, since) = (out.len(), time.duration_since(UNIX_EPOCH).unwrap_or_default());
                varint(out, since.as_secs());
                varint(out, since.subsec_nanos().into());
                self.0 = Some((time, start..out.len()));
            }
        }
    }
}

#[inline]
fn varint(out: &mut Vec<u8>, mut number: u64) {
    while number > 0x7f {
        out.push(number as u8 | 0x80);
        number >>= 7;
    }
    out.push(number as u8);
}

#[inline]
fn bytes(out: &mut Vec<u8>, value: &[u8]) {
    varint(out, value.len() as u64);
    out.extend_from_slice(value);
}

#[inline]
fn optional(out: &mut Vec<u8>, value: Option<&Bytes>) {
    out.push(value.is_some().into());
    if let Some(value) = value {
        bytes(out, value);
    }
}
