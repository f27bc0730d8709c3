//! Checkpoints and replay.

use crate::*;

fn replayed(log: &Log) -> Vec<String> {
    log.replay().unwrap().map(|frame| String::from_utf8(frame.unwrap().payload.to_vec()).unwrap()).collect()
}

#[test]
fn a_checkpoint_is_durable_and_replaces_what_came_before() {
    let (sim, log) = create(persisted());
    assert!(replayed(&log).is_empty());
    put_synced(&log, "a");
    assert_eq!(replayed(&log), ["a"]);
    log.append_checkpoint(0, b"whole").unwrap();
    sim.lose_power(Loss::All);

    let log = open(&sim, persisted()).unwrap();
    put_synced(&log, "b");
    assert_eq!(replayed(&log), ["whole", "b"]);
    assert_eq!((log.stats().start, log.stats().segments, sim.files().len()), (1, 1, 3));
    assert!(log.replay().unwrap().map(|frame| frame.unwrap().checkpoint).eq([true, false]));
}

#[test]
fn replay_starts_at_the_last_checkpoint_even_if_older_segments_remain() {
    let (sim, log) = create(tiny(persisted()));
    log.append_checkpoint(0, b"old").unwrap();
    sim.fail_once((Op::Create, "meta.tmp"), Fault::Before);
    log.append_checkpoint(0, b"new").unwrap();
    put_synced(&log, "a");
    assert_eq!(contents(&log), ["0:old", "1:new", "2:a"]);
    assert_eq!(replayed(&open(&sim, persisted()).unwrap()), ["new", "a"]);
}

#[test]
fn a_torn_checkpoint_replaces_nothing() {
    let (sim, log) = create(persisted());
    put_synced(&log, "a");
    sim.fail_once((Op::Sync, &segment(1)), Fault::Before);
    assert!(log.append_checkpoint(0, b"whole").unwrap_err().is_outcome_unknown());
    sim.damage(segment(1), |bytes| _ = bytes.pop());
    let log = open(&sim, persisted()).unwrap();
    put_synced(&log, "b");
    assert_eq!(replayed(&log), ["a", "b"]);
}
