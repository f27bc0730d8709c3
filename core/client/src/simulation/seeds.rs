//! Running seeds, each on a run time of its own, and adding up what they found.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;
use std::sync::atomic::{AtomicU64, Ordering};

use super::checks::Check;
use super::faults::Fault;
use super::trace::Trace;
use super::{Millis, run};
use crate::lock::Lock;

#[derive(Default)]
pub(super) struct Findings {
    /// The first violation of each check by each seed.
    pub violations: BTreeMap<(Check, u64), String>,
    pub faults: BTreeMap<Fault, u64>,
    pub hashes: BTreeMap<u64, u64>,
    pub messages: usize,
    pub frames: u64,
    pub time: Millis,
}

thread_local! {
    /// Tokio keeps the panic of a task to itself.
    static PANIC: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub(super) fn run_all(seeds: Range<u64>, printed: bool) -> Findings {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let before = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            PANIC.with_borrow_mut(|first| _ = first.get_or_insert_with(|| panic.to_string()));
            before(panic);
        }));
    });
    let (next, findings) = (AtomicU64::new(seeds.start), Lock::default());
    let work = || {
        let taken = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        taken.take_while(|seed| *seed < seeds.end).for_each(|seed| run_one(seed, printed, &findings));
    };
    std::thread::scope(|scope| {
        (0..std::thread::available_parallelism().map_or(1, usize::from)).for_each(|_| drop(scope.spawn(work)));
    });
    std::mem::take(&mut findings.lock())
}

fn run_one(seed: u64, printed: bool, findings: &Lock<Findings>) {
    let ended = panic::catch_unwind(AssertUnwindSafe(|| {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_time().start_paused(true).build();
        runtime.expect("a run time starts").block_on(run::run(seed, Trace::new(printed)))
    }));
    let mut findings = findings.lock();
    findings.violations.extend(PANIC.take().map(|panic| ((Check::Errors, seed), panic)));
    let Ok((cluster, ledger)) = ended else { return };
    for (check, what) in ledger.violations {
        findings.violations.entry((check, seed)).or_insert(what);
    }
    for (fault, count) in &cluster.provoked.counts {
        *findings.faults.entry(*fault).or_default() += count;
    }
    findings.hashes.insert(seed, cluster.trace.hash());
    findings.messages += ledger.sent.len();
    findings.frames += cluster.trace.frames;
    findings.time += cluster.now;
}
