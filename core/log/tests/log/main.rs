//! Tests of the public API, mostly on a simulated disk.

mod checkpoints;
mod costs;
mod durability;
mod faults;
mod reading;
mod real_files;
mod recovery;
mod repair;
mod start;

use lurcher_log::{DataDir, Log, LogOptions, Policy, ReadLimits, Result};
use lurcher_simdisk::{Fault, Loss, Op, SimDisk as Sim};

const SEGMENT_HEADER: usize = 68;
const FRAME_HEADER: usize = 48;
const META: &str = "/data/log/meta";

fn segment(base: u64) -> String {
    format!("/data/log/{base:020}.log")
}

fn persisted() -> LogOptions {
    LogOptions::new(Policy::Persisted)
}

fn replicated() -> LogOptions {
    LogOptions::new(Policy::Replicated)
}

/// Every frame gets a segment of its own.
fn tiny(options: LogOptions) -> LogOptions {
    LogOptions { segment_bytes: 1, ..options }
}

fn data_dir(sim: &Sim) -> DataDir {
    DataDir::open_on(sim.mount(), "/data").unwrap()
}

/// The operations since the last call that begin with `prefix`, each as its kind and its path.
fn take(sim: &Sim, prefix: &str) -> Vec<String> {
    let history = sim.take_history().into_iter().map(|(op, path)| format!("{op:?} {}", path.display()));
    history.filter(|it| it.starts_with(prefix)).collect()
}

fn create(options: LogOptions) -> (Sim, Log) {
    let sim = Sim::default();
    let log = data_dir(&sim).create_log("log", options).unwrap();
    (sim, log)
}

/// Kills whoever has it open.
fn open(sim: &Sim, options: LogOptions) -> Result<Log> {
    sim.kill();
    DataDir::open_on(sim.mount(), "/data")?.open_log("log", options)
}

fn put(log: &Log, text: &str) -> u64 {
    log.append(1, 0, text.as_bytes()).unwrap().base
}

fn put_synced(log: &Log, text: &str) {
    put(log, text);
    log.sync().unwrap();
}

/// Every readable frame, as `offset:payload`.
fn contents(log: &Log) -> Vec<String> {
    let frames = log.read(0, ReadLimits::default()).unwrap();
    frames.iter().map(|frame| format!("{}:{}", frame.base, String::from_utf8_lossy(&frame.payload))).collect()
}
