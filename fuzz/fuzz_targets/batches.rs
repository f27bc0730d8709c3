//! Batches of messages.

#![no_main]

use lurcher_fuzz::{in_each_protocol, parsers};
use lurcher_wire::batch::{BATCH_HEADER_SIZE, BatchHeader};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    in_each_protocol(parsers::batch, input);

    // Chance seldom makes a valid header, so the input also goes behind one.
    let Some((count, messages)) = input.split_first_chunk() else { return };
    let length = (BATCH_HEADER_SIZE + messages.len()) as u64;
    let header = BatchHeader { length, count: u32::from_le_bytes(*count), ..BatchHeader::default() };
    in_each_protocol(parsers::batch, &[&header.encode(), messages].concat());
});
