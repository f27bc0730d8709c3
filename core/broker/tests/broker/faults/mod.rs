//! Every fault at every operation of a script, and random scripts, checked against what was acknowledged and read.
//!
//! The broker also syncs by the clock, so the operation that a number names can differ between runs. The invariants
//! hold whichever it is.

mod driver;
pub mod pipe;
mod record;

use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use driver::Step::*;
use driver::{Driver, Step};
use lurcher_simdisk::{Context, Fault, Loss, faults_in, seeds};

/// The stored offset lets the first segment go, and holds back the second until it moves.
#[rustfmt::skip]
const SCRIPT: &[Step] = &[
    Open, NewStream, NewTopic, Send, Fill, Send, Store, Fill, Send, DeleteSegments, Read, Store, Send,
    Purge, Send, Store, Send, Read, DropTopic, NewTopic, Send, Store, Close,
];

/// Recovers, sends more, cuts the power, and recovers again.
fn outlive(mut driver: Driver, seed: u64) {
    driver.assert_undamaged();
    driver.recover();
    [NewStream, NewTopic].into_iter().for_each(|step| _ = driver.step(step));
    assert!([Send, Store, Send, Read].into_iter().all(|step| driver.step(step)), "a step failed on a healthy disk");
    driver.crashed(Some(Loss::Random(seed))).recover();
}

/// The kinds of crash take turns, since a run costs more than one of the log's.
fn crash_for(run: u64) -> Option<Loss> {
    [Some(Loss::Random(run)), None, Some(Loss::All)][run as usize % 3]
}

/// Has `run` try each fault in the driver's history, or only every seventh unless `LURCHER_DISK_ALL` is set.
fn sweep(counted: &Driver, run: impl Fn(usize, Fault, &AtomicU64) + Sync) {
    const THREADS: usize = 8;
    let history = counted.disk.take_history();
    let stride = if std::env::var_os("LURCHER_DISK_ALL").is_some() { 1 } else { 7 };
    let (faults, runs): (Vec<_>, _) = (faults_in(&history).into_iter().step_by(stride).collect(), AtomicU64::new(0));
    thread::scope(|scope| {
        for first in 0..THREADS {
            let mine = faults.iter().skip(first).step_by(THREADS);
            scope.spawn(|| mine.for_each(|(at, fault)| run(*at, *fault, &runs)));
        }
    });
    println!("{} operations, {} faults (one in {stride}), {runs:?} runs", history.len(), faults.len());
}

/// The crash comes after the step that met the fault, and after three more.
fn every_fault_at_every_operation(persisted_messages: bool, persisted_offsets: bool) {
    let mut counted = Driver::new(persisted_messages, persisted_offsets);
    assert!(SCRIPT.iter().all(|step| counted.step(*step)));
    sweep(&counted, |at, fault, runs| {
        let mut driver = Driver::new(persisted_messages, persisted_offsets);
        driver.disk.inject(at, fault);
        let (mut operations, mut steps_since) = (0, 0);
        for (number, step) in SCRIPT.iter().enumerate() {
            let seed = (at + number + fault as usize) as u64;
            let _context = Context(format!("{fault:?} at operation {at}, step {number}, {:?}", crash_for(seed)));
            driver.step(*step);
            operations += driver.disk.take_history().len();
            steps_since += usize::from(operations > at);
            if matches!(steps_since, 1 | 4) {
                outlive(driver.crashed(crash_for(seed)), seed);
                runs.fetch_add(1, Ordering::Relaxed);
            }
            if steps_since == 4 || steps_since == 1 && fault == Fault::Kill {
                break;
            }
        }
    });
}

#[test]
fn a_persisted_topic_keeps_its_promises_with_every_fault_at_every_operation() {
    every_fault_at_every_operation(true, true);
}

#[test]
fn persisted_offsets_over_replicated_messages_keep_their_promises_with_every_fault_at_every_operation() {
    every_fault_at_every_operation(false, true);
}

#[test]
fn recovery_survives_every_fault_at_every_operation() {
    let mut driver = Driver::new(false, false);
    assert!(
        [Open, NewStream, NewTopic, Send, Purge, Send, Store, Send, Read].into_iter().all(|step| driver.step(step))
    );
    let crashed = driver.crashed(Some(Loss::Random(3)));
    let mut counted = crashed.crashed(None);
    assert!(counted.step(Open));
    sweep(&counted, |at, fault, runs| {
        let _context = Context(format!("{fault:?} at operation {at} of recovery"));
        let (mut recovering, seed) = (crashed.crashed(None), (at + fault as usize) as u64);
        recovering.disk.inject(at, fault);
        recovering.step(Open);
        outlive(recovering.crashed(crash_for(seed)), seed);
        runs.fetch_add(1, Ordering::Relaxed);
    });
}

#[test]
fn random_scripts_with_many_faults_keep_their_promises() {
    const STEPS: [Step; 16] = [
        NewTopic,
        NewTopic,
        Send,
        Send,
        Send,
        Send,
        Send,
        Fill,
        Read,
        Read,
        Store,
        Store,
        DeleteSegments,
        Purge,
        DropTopic,
        Close,
    ];
    for (seed, _context) in seeds(60) {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut driver = Driver::new(random.bool(), random.bool());
        for _ in 0..4 {
            driver.recover();
            [NewStream, NewTopic].into_iter().for_each(|step| _ = driver.step(step));
            for _ in 0..random.usize(..16) {
                match random.usize(..12) {
                    0 => driver.disk.inject(random.usize(..16), Fault::ALL[random.usize(..Fault::ALL.len())]),
                    1 => driver.disk.set_room(random.bool().then(|| random.usize(..2000))),
                    _ => _ = driver.step(STEPS[random.usize(..STEPS.len())]),
                }
            }
            driver = driver.crashed(crash_for(random.u64(..)));
        }
        outlive(driver, seed);
    }
}
