//! Syncs, directory debt, rollback, poisoning and deletion.

use std::io::ErrorKind;
use std::thread;

use lurcher_log::Error;

use crate::*;

fn data_then_directory(base: u64) -> [String; 2] {
    [format!("Sync {}", segment(base)), "SyncDir /data/log".to_owned()]
}

#[test]
fn a_sync_after_create_covers_data_then_the_directory_once() {
    let (sim, log) = create(persisted());
    put(&log, "a");
    assert!(contents(&log).is_empty());
    take(&sim, "");
    assert_eq!(log.sync().unwrap(), 1);
    assert_eq!(take(&sim, "Sync"), data_then_directory(0));
    log.sync().unwrap();
    assert!(take(&sim, "").is_empty());
    put_synced(&log, "b");
    assert_eq!(take(&sim, "Sync"), [format!("Sync {}", segment(0))]);
    sim.lose_power(Loss::All);
    assert_eq!(contents(&open(&sim, persisted()).unwrap()), ["0:a", "1:b"]);
}

#[test]
fn reopening_pays_the_debt_of_a_killed_process() {
    let (sim, log) = create(persisted());
    put(&log, "a");
    take(&sim, "");
    let log = open(&sim, persisted()).unwrap();
    assert_eq!(take(&sim, "Sync")[..2], data_then_directory(0));
    log.sync().unwrap();
    assert!(take(&sim, "").is_empty());
    assert_eq!(contents(&log), ["0:a"]);
    sim.lose_power(Loss::All);
    assert_eq!(contents(&open(&sim, persisted()).unwrap()), ["0:a"]);
}

#[test]
fn an_opened_log_is_in_debt_up_to_the_parent_of_the_data_directory() {
    let (sim, _) = create(persisted());
    let log = open(&sim, persisted()).unwrap();
    log.sync().unwrap();
    assert_eq!(take(&sim, "Sync"), ["SyncDir /data/log", "SyncDir /data", "SyncDir /"]);
}

#[test]
fn rollover_syncs_the_old_segment_first_and_leaves_a_debt() {
    let (sim, log) = create(tiny(persisted()));
    put(&log, "a");
    take(&sim, "");
    put(&log, "b");
    let operations = take(&sim, "");
    let before_creation = operations.iter().take_while(|it| !it.starts_with("Create"));
    assert!(before_creation.filter(|it| it.starts_with("Sync")).eq(&data_then_directory(0)));
    log.sync().unwrap();
    assert_eq!(take(&sim, "Sync"), data_then_directory(1));
    log.sync().unwrap();
    assert!(take(&sim, "").is_empty());
    sim.lose_power(Loss::All);
    assert_eq!(contents(&open(&sim, persisted()).unwrap()), ["0:a", "1:b"]);
}

#[test]
fn many_new_logs_and_their_parents_share_one_sync_per_directory() {
    let sim = Sim::default();
    let data = DataDir::open_on(sim.mount(), "/new/data").unwrap();
    let logs: Vec<_> = (0..1000).map(|n| data.create_log(&n.to_string(), replicated()).unwrap()).collect();
    data.sync().unwrap();
    logs.iter().for_each(|log| log.close().unwrap());
    assert_eq!(take(&sim, "Sync"), ["SyncDir /", "SyncDir /new/data", "SyncDir /new"]);
    sim.lose_power(Loss::All);
    assert_eq!(DataDir::open_on(sim.mount(), "/new/data").unwrap().log_names().unwrap().len(), 1000);
}

#[test]
fn an_append_during_a_sync_proceeds_and_is_not_covered_by_it() {
    let (sim, log) = create(persisted());
    put_synced(&log, "a");
    put(&log, "b");
    thread::scope(|scope| {
        sim.hold((Op::Sync, "log"));
        let syncing = scope.spawn(|| log.sync().unwrap());
        sim.wait_for((Op::Sync, "log"), 1);
        put(&log, "c");
        assert_eq!(contents(&log), ["0:a"]);
        assert_eq!(log.sync_to(1).unwrap(), 1);
        sim.heal();
        assert_eq!(syncing.join().unwrap(), 2);
    });
    assert_eq!(contents(&log), ["0:a", "1:b"]);
    assert_eq!((log.stats().last_offset, log.stats().end, log.is_dirty()), (Some(1), 3, true));
}

#[test]
fn waiters_share_one_sync() {
    let (sim, log) = create(persisted());
    put_synced(&log, "a");
    (0..8).for_each(|_| _ = put(&log, "b"));
    take(&sim, "");
    thread::scope(|scope| (0..8).for_each(|_| _ = scope.spawn(|| assert_eq!(log.sync().unwrap(), 9))));
    assert_eq!(take(&sim, "Sync").len(), 1);
}

#[test]
fn a_full_disk_at_any_byte_fails_definitely_and_the_offset_is_taken_again() {
    for options in [persisted(), tiny(persisted())] {
        let rollover = if options.segment_bytes == 1 { SEGMENT_HEADER } else { 0 };
        for room in 0..rollover + FRAME_HEADER + "refused".len() {
            let (sim, log) = create(options);
            put_synced(&log, "a");
            sim.set_room(Some(room));
            let error = log.append(1, 0, b"refused").unwrap_err();
            assert!(matches!(error, Error::Io(_)) && error.to_string().contains("/data/log/0000"), "{error}");
            assert_eq!(error.io_kind(), Some(ErrorKind::StorageFull));
            sim.set_room(None);
            put_synced(&log, "b");
            sim.lose_power(Loss::All);
            let log = open(&sim, options).unwrap();
            assert_eq!(contents(&log), ["0:a", "1:b"]);
            assert_eq!(log.recovery().dropped_bytes, 0);
        }
    }
}

#[test]
fn a_failed_rollback_is_an_unknown_outcome_and_poisons() {
    let (sim, log) = create(persisted());
    put_synced(&log, "a");
    sim.set_room(Some(10));
    sim.fail_once((Op::Truncate, ""), Fault::Before);
    assert!(log.append(1, 0, b"torn").unwrap_err().is_outcome_unknown());
    sim.set_room(None);
    assert!(matches!(log.append(1, 0, b"refused"), Err(Error::Poisoned(_))));
    assert!(log.close().is_err());
    let log = open(&sim, persisted()).unwrap();
    assert_eq!(contents(&log), ["0:a"]);
    assert_eq!(log.recovery().dropped_bytes, 10);
    put_synced(&log, "b");
    sim.lose_power(Loss::All);
    assert_eq!(contents(&open(&sim, persisted()).unwrap()), ["0:a", "1:b"]);
}

#[test]
fn a_failed_sync_poisons_and_reopening_writes_the_survivors_again() {
    for fault in [Op::Sync, Op::SyncDir] {
        let (sim, log) = create(persisted());
        put(&log, "a");
        sim.fail_once((fault, "log"), Fault::Before);
        assert!(log.sync().unwrap_err().is_outcome_unknown());
        assert!(log.sync().unwrap_err().is_outcome_unknown(), "a second sync would succeed over nothing");
        assert!(matches!(log.append(1, 0, b"refused"), Err(Error::Poisoned(_))));
        assert_eq!((log.stats().durable_end, log.is_poisoned()), (0, true));

        put_synced(&open(&sim, persisted()).unwrap(), "b");
        sim.lose_power(Loss::All);
        assert_eq!(contents(&open(&sim, persisted()).unwrap()), ["0:a", "1:b"]);
    }
}

#[test]
fn running_out_of_descriptors_in_a_sync_does_not_poison() {
    let (sim, log) = create(persisted());
    put(&log, "a");
    sim.fail_once((Op::OpenDir, ""), Fault::Before);
    assert!(log.sync().unwrap_err().is_outcome_unknown());
    assert_eq!(log.stats().durable_end, 0);
    assert_eq!(log.sync().unwrap(), 1);
}

#[test]
fn deletion_takes_whole_sealed_segments_and_retries_a_failed_unlink() {
    let (sim, log) = create(tiny(replicated()));
    (0..4).for_each(|_| _ = log.append(10, 0, b"x").unwrap());
    let on_disk = || sim.files().iter().filter(|(path, _)| !path.ends_with("meta")).map(|it| it.1.len() as u64).sum();
    sim.fail_once((Op::Remove, ""), Fault::Before);
    assert!(log.delete_below(29).is_err());
    assert_eq!((log.stats().start, log.stats().messages, log.stats().bytes), (20, 20, on_disk()));
    assert_eq!(log.delete_below(0).unwrap(), 20);
    assert_eq!((sim.files().len(), log.stats().bytes), (4, on_disk()));
    assert_eq!(log.delete_below(u64::MAX).unwrap(), 30);

    sim.lose_power(Loss::All);
    assert_eq!(contents(&open(&sim, replicated()).unwrap()), ["30:x"]);
    assert!(sim.mount().remove_file(segment(20).as_ref()).is_err(), "opening removes what came back");
}

#[test]
fn a_removed_log_refuses_use_and_stays_gone() {
    let sim = Sim::default();
    let data = data_dir(&sim);
    let log = data.create_log("log", persisted()).unwrap();
    put(&log, "a");
    log.remove().unwrap();
    assert!(matches!(log.append(1, 0, b"b"), Err(Error::Closed { .. })));
    assert!(log.sync().unwrap_err().is_outcome_unknown());
    data.sync().unwrap();
    sim.lose_power(Loss::All);
    assert_eq!(open(&sim, persisted()).unwrap_err().io_kind(), Some(ErrorKind::NotFound));
}
