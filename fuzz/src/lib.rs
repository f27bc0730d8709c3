//! The checks of the wire crate's property tests, for input that a fuzzer chooses.

#[path = "../../core/wire/tests/damage/allocations.rs"]
pub mod allocations;
#[path = "../../core/wire/tests/damage/parsers.rs"]
pub mod parsers;

use lurcher_wire::Protocol;

use crate::parsers::{BODIES, Bodies, Parser};

pub fn in_each_protocol(parse: fn(Protocol, &[u8]), input: &[u8]) {
    Protocol::ALL.iter().for_each(|protocol| parse(*protocol, input));
}

/// The first byte picks the command.
pub fn body(side: fn(&Bodies) -> Parser, input: &[u8]) {
    let Some((command, input)) = input.split_first() else { return };
    for &protocol in Protocol::ALL {
        side(&BODIES[usize::from(*command) % BODIES.len()])(protocol, input, protocol);
    }
}
