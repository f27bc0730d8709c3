//! A fault at every file operation of one run. Whatever was spooled must still arrive, in order, or be rejected.
//!
//! The kinds of fault take turns. With `LURCHER_ALL_FAULTS=1`, each operation gets each kind that can affect it.

use std::collections::BTreeSet;
use std::time::Duration;

use lurcher_simdisk::{Fault, Loss, Op};
use tokio::time::sleep;

use super::rig::*;
use crate::*;

const WORKERS: usize = 12;

/// These name a partition that the topic lacks.
const MISFITS: [u64; 2] = [4, 11];

/// What the application was told, and the producer that it has open.
#[derive(Default)]
struct Record {
    spooled: BTreeSet<u64>,
    failed: BTreeSet<u64>,
    read_as_rejected: BTreeSet<u64>,
    cleared: BTreeSet<u64>,
    producer: Option<Producer>,
}

/// Every frame starts a segment, and the window holds about two.
async fn open(rig: &Rig, durability: &Durability) -> Result<Producer> {
    let options = ProducerOptions::new().spool_durability(durability.clone());
    rig.open_with(&rig.client, options, |it| (it.segment, it.window, it.reserve) = (400, 400, 2000)).await
}

impl Record {
    async fn send(&mut self, numbers: std::ops::Range<u64>) {
        let pin = |n| if MISFITS.contains(&n) { sized(n, 0).partition(9) } else { sized(n, 0) };
        match self.producer.as_ref().unwrap().send_batch(numbers.clone().map(pin).collect()).await {
            Ok(_) => self.spooled.extend(numbers),
            Err(error) => {
                let failed = error.undelivered.iter().filter(|lost| lost.outcome == Outcome::Failed);
                self.failed.extend(failed.map(|lost| number(&lost.message.payload)));
            }
        }
    }

    /// It goes on after an error, as an application would.
    async fn play(&mut self, rig: &Rig, durability: &Durability) {
        for first in [0, 10] {
            rig.set(FORBIDDEN);
            let Ok(producer) = open(rig, durability).await else { continue };
            self.producer = Some(producer.clone());
            self.send(first..first + 3).await;
            self.send(first + 3..first + 6).await;
            rig.set(Front::Open);
            let _ = producer.flush().await;
            if first == 0
                && let Ok(rejected) = producer.read_rejected(0).await
                && let Some(last) = rejected.last()
            {
                self.read_as_rejected.extend(rejected.iter().map(|it| number(&it.message.payload)));
                if producer.clear_rejected(last.number).await.is_ok() {
                    self.cleared.extend(rejected.iter().map(|it| it.number));
                }
            }
            rig.set(FORBIDDEN);
            self.send(first + 6..first + 10).await;
            if first == 0 {
                let _ = within(Duration::ZERO, producer.close()).await;
            }
        }
    }
}

/// Plays the script with a fault, crashes, and checks. It gives the operations of the script.
async fn run(rig: &mut Rig, durability: &Durability, fault: Option<(usize, Fault)>, seed: u64) -> Vec<Op> {
    rig.start_afresh(2).await;
    let (mut record, mut history) = (Record::default(), Vec::new());
    fault.into_iter().for_each(|(at, fault)| rig.disk.inject(at, fault));
    // A disk that stays dead or full would keep the script waiting, so the crash comes soon after.
    let stuck = async {
        let Some((at, fault @ (Fault::Kill | Fault::Full))) = fault else { return std::future::pending().await };
        while history.len() <= at {
            sleep(Duration::from_millis(2)).await;
            history.extend(rig.disk.take_history());
        }
        sleep(Duration::from_millis(if fault == Fault::Full { 100 } else { 0 })).await;
    };
    tokio::select! {
        biased;
        () = stuck => {}
        () = record.play(rig, durability) => {}
    }
    history.extend(rig.disk.take_history());
    rig.set(FORBIDDEN);
    match seed % 3 {
        0 if *durability == Durability::Persisted => rig.disk.lose_power(Loss::All),
        1 if *durability == Durability::Persisted => rig.disk.lose_power(Loss::Random(seed)),
        _ => rig.disk.kill(),
    }
    if let Some(producer) = record.producer.take() {
        rig.bury(producer).await;
    }
    rig.disk.heal();

    let context = format!("{durability} with {fault:?}, which is {:?}", fault.and_then(|(at, _)| history.get(at)));
    let reopen = async || open(rig, &Durability::Persisted).await.unwrap_or_else(|error| panic!("{context}: {error}"));
    record.producer = Some(reopen().await);
    record.send(20..22).await;
    assert!(record.spooled.contains(&21), "{context}");
    rig.disk.lose_power(Loss::Random(seed));
    rig.bury(record.producer.take().unwrap()).await;

    rig.set(Front::Open);
    let producer = reopen().await;
    assert!(producer.flush().await.err().is_none_or(|error| error.kind == ErrorKind::DeliveryFailed), "{context}");
    let rejected = producer.read_rejected(0).await.unwrap();
    assert_eq!(producer.close_spool().await.unwrap().messages, 0, "{context}");
    assert!(rejected.iter().all(|it| !record.cleared.contains(&it.number)), "{context}: a cleared message is back");

    let stored = rig.stored().await;
    assert!(stored.values().all(|numbers| first_copies(numbers).is_sorted()), "{context}: out of order in {stored:?}");
    let mut found = record.read_as_rejected;
    found.extend(rejected.iter().map(|it| number(&it.message.payload)));
    assert!(found.iter().all(|number| MISFITS.contains(number)), "{context}: rejected {found:?}");
    found.extend(stored.values().flatten());
    assert!(record.spooled.is_subset(&found), "{context}: spooled {:?}, found {found:?}", record.spooled);
    assert!(record.failed.is_disjoint(&found), "{context}: failed {:?}, found {found:?}", record.failed);
    assert!(fault.is_some() || found.len() == 22);
    history.into_iter().map(|(op, _)| op).collect()
}

/// The drainer runs beside the script, so the operation that has a number varies a little from run to run.
async fn sweep(durability: Durability) {
    let operations = run(&mut Rig::new(1).await, &durability, None, 0).await;
    let tries_all = std::env::var_os("LURCHER_ALL_FAULTS").is_some_and(|value| value == "1");
    let faults = operations.iter().enumerate().flat_map(|(at, op)| {
        let kinds: Vec<_> = Fault::ALL.into_iter().filter(|fault| fault.affects(*op)).map(|it| (at, it)).collect();
        if tries_all { kinds } else { vec![kinds[at % kinds.len()]] }
    });
    let faults: Vec<_> = (0..).zip(faults).collect();
    println!("{durability}: {} operations, {} faults", operations.len(), faults.len());
    let work = async |worker| {
        let mut rig = Rig::new(1).await;
        for (seed, fault) in faults.iter().skip(worker).step_by(WORKERS) {
            run(&mut rig, &durability, Some(*fault), seed / 3 + seed).await;
        }
    };
    futures_util::future::join_all((0..WORKERS).map(work)).await;
}

#[tokio::test]
async fn a_persisted_spool_survives_a_fault_at_every_operation_and_a_loss_of_power() {
    sweep(Durability::Persisted).await;
}

#[tokio::test]
async fn a_replicated_spool_survives_a_fault_at_every_operation_and_a_kill() {
    sweep(Durability::Replicated).await;
}
