//! The body of every reply.

#![no_main]

use lurcher_fuzz::body;

libfuzzer_sys::fuzz_target!(|input: &[u8]| body(|it| it.reply, input));
