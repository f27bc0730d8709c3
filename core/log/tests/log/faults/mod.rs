//! Every fault at every operation of a script, and random scripts, checked against what was acknowledged and read.

mod driver;
mod record;

use driver::Step::*;
use driver::{Driver, Step};
use lurcher_simdisk::{Context, faults_in, seeds};

use crate::*;

const SMALL: Step = Append { count: 2, size: 90 };
/// It spans three sectors or four, and two fill a segment.
const LARGE: Step = Append { count: 3, size: 1100 };
/// It uses up a reservation.
const MANY: Step = Append { count: 70_000, size: 500 };

#[rustfmt::skip]
const SCRIPT: &[Step] = &[
    Open, SMALL, Read, Sync, LARGE, SMALL, Read, LARGE, Sync, Release, MANY, Read, SMALL, LARGE,
    Open, Read, SMALL, Sync, LARGE, Delete(70_006), Read, Seal, Advance(2), SMALL, Close,
    Open, Read, Delete(0), SMALL, Read, Checkpoint, LARGE, Sync, SMALL, Read,
];

/// Recovers, appends more, cuts the power, and recovers twice more.
fn outlive(mut driver: Driver, seed: u64) {
    driver.recover();
    driver.run_well(&[SMALL, Read, Sync, LARGE, Read]);
    for loss in [Loss::Random(seed), Loss::All] {
        driver.crash(Some(loss));
        driver.recover();
    }
}

/// Each way to end a process, on a copy of the disk.
fn crashes(driver: &Driver, seed: u64) -> impl Iterator<Item = Driver> {
    [None, Some(Loss::All), Some(Loss::Random(seed)), Some(Loss::Random(!seed))].into_iter().map(|loss| {
        let mut fork = driver.fork();
        fork.crash(loss);
        fork
    })
}

fn faults_of_the_script(policy: Policy) -> Vec<(usize, Fault)> {
    let mut driver = Driver::new(policy);
    driver.run(SCRIPT);
    faults_in(&driver.disk.take_history())
}

/// The crash comes after the step that met the fault, after the next few, and after the last.
fn every_fault_at_every_operation(policy: Policy) {
    let (faults, mut runs) = (faults_of_the_script(policy), 0);
    for &(at, fault) in &faults {
        let mut driver = Driver::new(policy);
        driver.disk.inject(at, fault);
        let (mut operations, mut steps_since) = (0, 0);
        for (number, step) in SCRIPT.iter().enumerate() {
            let _context = Context(format!("{fault:?} at operation {at}, and a crash after step {number}"));
            driver.run(&[*step]);
            operations += driver.disk.take_history().len();
            steps_since += usize::from(operations > at);
            if matches!(steps_since, 1 | 3) || number + 1 == SCRIPT.len() {
                crashes(&driver, runs).for_each(|crashed| outlive(crashed, runs));
                runs += 4;
            }
            if steps_since == 2 {
                driver.disk.set_room(None);
            }
        }
    }
    println!("{policy:?}: {} operations, {} faults, {runs} runs", faults.last().unwrap().0 + 1, faults.len());
}

#[test]
fn a_persisted_log_keeps_its_promises_with_every_fault_at_every_operation() {
    every_fault_at_every_operation(Policy::Persisted);
}

#[test]
fn a_replicated_log_keeps_its_promises_with_every_fault_at_every_operation() {
    every_fault_at_every_operation(Policy::Replicated);
}

#[test]
fn recovery_survives_every_fault_at_every_operation_after_a_crash_at_every_step() {
    let mut runs = 0;
    for policy in [Policy::Persisted, Policy::Replicated] {
        let mut driver = Driver::new(policy);
        for (number, step) in SCRIPT.iter().enumerate() {
            driver.run(&[*step]);
            if matches!(step, Read | Release) {
                continue;
            }
            for crashed in crashes(&driver, number as u64).step_by(2) {
                let mut counted = crashed.fork();
                counted.open().unwrap();
                for (at, fault) in faults_in(&counted.disk.take_history()) {
                    let _context =
                        Context(format!("{policy:?}, step {number}, {fault:?} at operation {at} of recovery"));
                    let mut recovering = crashed.fork();
                    recovering.disk.inject(at, fault);
                    recovering.run(&[Open]);
                    crashes(&recovering, runs).step_by(2).for_each(|crashed| outlive(crashed, runs));
                    runs += 2;
                }
            }
        }
    }
    println!("{runs} runs");
}

fn random_step(random: &mut fastrand::Rng) -> Step {
    let (size, kept) = (random.usize(4..1500), random.u64(..8));
    let append = Append { count: random.u32(1..4), size };
    let others = [MANY, Checkpoint, Sync, Sync, Read, Read, Release, Seal, Delete(kept), Advance(kept), Close, Open];
    if random.bool() { append } else { others[random.usize(..others.len())] }
}

#[test]
fn random_scripts_with_many_faults_keep_their_promises() {
    for (seed, _context) in seeds(1000) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut driver = Driver::new(if random.bool() { Policy::Persisted } else { Policy::Replicated });
        for _ in 0..5 {
            driver.recover();
            for _ in 0..random.usize(..20) {
                match random.usize(..16) {
                    0 | 1 => driver.disk.inject(random.usize(..12), Fault::ALL[random.usize(..Fault::ALL.len())]),
                    2 => driver.disk.set_room(random.bool().then(|| random.usize(..2000))),
                    3 if random.usize(..4) == 0 => driver.disk.fail_write_back(),
                    _ => driver.run(&[random_step(&mut random)]),
                }
            }
            driver.crash(random.bool().then(|| Loss::Random(random.u64(..))));
        }
        outlive(driver, seed);
    }
}
