//! The body of every request.

#![no_main]

use lurcher_fuzz::{body, parsers};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    body(|it| it.request, input);
    parsers::limits(input);
});
