//! Members of one group in simulated time, with seeded faults. `LURCHER_SEEDS=7..8` replays a seed.
//!
//! The machines are the real ones. The group and the checkpoint log are models of what the consumer and the store
//! promise, which their own tests hold them to.

mod handlers;
mod member;
mod oracle;
mod server;
mod world;

use std::collections::BTreeMap;
use std::panic::catch_unwind;

use world::World;

#[test]
fn the_invariants_hold_through_stalls_crashes_and_rebalances() {
    let chosen = std::env::var("LURCHER_SEEDS").ok().map(|seeds| {
        let (first, end) = seeds.split_once("..").expect("LURCHER_SEEDS is a range, such as 0..1000");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let mut total = BTreeMap::<_, u64>::new();
    for seed in chosen.clone().unwrap_or(0..60) {
        let tally = catch_unwind(|| World::new(seed).run());
        let tally = tally.unwrap_or_else(|_| panic!("replay with LURCHER_SEEDS={seed}..{}", seed + 1));
        tally.into_iter().for_each(|(what, count)| *total.entry(what).or_default() += count);
    }
    println!("{total:#?}");
    let provoked = [
        "crash",
        "stall",
        "eviction",
        "offset gap",
        "lost request",
        "lost reply",
        "late request",
        "repeated request",
        "refused store",
        "fenced checkpoint",
        "completed drain",
        "stale result",
        "reused token",
        "duplicate",
        "load",
        "timer",
        "tombstone",
        "dead letter",
        "full window",
        "full buffer",
        "clean close",
        "dirty close",
    ];
    for what in provoked.into_iter().filter(|_| chosen.is_none()) {
        assert!(total.contains_key(what), "no seed provoked a {what}");
    }
}

#[test]
fn a_seed_replays() {
    assert_eq!(World::new(3).run(), World::new(3).run());
    assert_ne!(World::new(3).run(), World::new(4).run());
}
