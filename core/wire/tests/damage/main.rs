//! Bad input causes no panic, and no allocation from a length that nobody has checked.

mod allocations;
mod batches;
mod parsers;
mod samples;

use lurcher_wire::{Command, Protocol, Wire};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestRunner};

use crate::parsers::{BODIES, Bodies, Parser};

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() }
}

/// Gives `parse` noise, and the `valid` inputs cut short, repeated and changed.
fn damage(valid: Vec<Vec<u8>>, parse: impl Fn(&[u8])) {
    let longest = valid.iter().max_by_key(|input| input.len()).expect("there is a valid input");
    for at in 0..longest.len().min(600) {
        parse(&longest[..at]);
        // Wherever a length or a count is, it claims the most that it can.
        let mut boasting = longest.clone();
        boasting[at..].iter_mut().take(4).for_each(|byte| *byte = 0xff);
        parse(&boasting);
    }
    parse(&longest.repeat(20));

    let byte = || prop_oneof![0..5_u8, any::<u8>()];
    let changed = (select(valid), vec((any::<Index>(), byte()), 1..4)).prop_map(|(mut input, changes)| {
        let length = input.len();
        changes.into_iter().filter(|_| length > 0).for_each(|(at, byte)| input[at.index(length)] = byte);
        input
    });
    let outcome = TestRunner::new(seeded(100)).run(&prop_oneof![1 => vec(byte(), 0..80), 3 => changed], |input| {
        parse(&input);
        Ok(())
    });
    outcome.unwrap();
}

fn damage_bodies(side: fn(&Bodies) -> Parser) {
    let bodies = samples::bodies();
    for &protocol in Protocol::ALL {
        for of_command in BODIES.iter().filter(|it| it.command.exists_in(protocol)) {
            println!("{:?} in {protocol:?}", of_command.command);
            let parser = side(of_command);
            damage(samples::accepted(&bodies, parser, protocol), |input| {
                parser(protocol, input, protocol);
                parsers::limits(input);
            });
        }
    }
}

#[test]
fn every_command_has_its_parsers_listed() {
    // The change feed has no types: it passes through as a raw request.
    for command in Command::ALL.iter().filter(|command| **command != Command::GetMetadataChanges) {
        assert!(BODIES.iter().any(|it| it.command == *command), "{command:?}");
    }
}

#[test]
fn requests() {
    damage_bodies(|it| it.request);
}

#[test]
fn replies() {
    damage_bodies(|it| it.reply);
}

#[test]
fn frames() {
    for frame in samples::frames().into_iter().filter(|frame| frame.len() <= 268) {
        damage(vec![frame], |input| Protocol::ALL.iter().for_each(|protocol| parsers::frame(*protocol, input)));
    }
}

#[test]
fn batches() {
    let plain = batches::batch(&[vec![1], vec![2; 9], vec![3]]);
    for &protocol in Protocol::ALL {
        let valid = [plain.clone(), plain.with_producer(Some(batches::PRODUCER))];
        valid.iter().for_each(|batch| damage(vec![batch.encode(protocol)], |input| parsers::batch(protocol, input)));
    }
}

#[test]
fn blocks() {
    let mut dense = lurcher_wire::options::Options::default();
    (1..=65_u8).for_each(|key| dense.set(&char::from(key).to_string(), true));
    for options in [samples::options(), dense] {
        damage(vec![options.encode(Protocol::V0_12)], |input| parsers::block(Protocol::V0_12, input));
    }
}

#[test]
#[should_panic(expected = "bytes were allocated")]
fn a_length_taken_on_trust_is_noticed() {
    allocations::frugally(4, || std::hint::black_box(Vec::<u8>::with_capacity(1 << 20)));
}
