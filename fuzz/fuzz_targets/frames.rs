//! The headers of requests, replies and evictions, and result sections.

#![no_main]

use lurcher_fuzz::{in_each_protocol, parsers};

libfuzzer_sys::fuzz_target!(|input: &[u8]| in_each_protocol(parsers::frame, input));
