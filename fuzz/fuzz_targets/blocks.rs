//! Blocks of user headers and of options.

#![no_main]

use lurcher_fuzz::{in_each_protocol, parsers};

libfuzzer_sys::fuzz_target!(|input: &[u8]| in_each_protocol(parsers::block, input));
