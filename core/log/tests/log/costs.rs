//! What opening reads, how many descriptors logs take, and what an append waits for.

use std::thread;

use lurcher_log::Error;

use crate::*;

#[test]
fn opening_after_a_clean_close_reads_no_frame_and_nor_does_following_the_end() {
    let read_to_reopen = |frames: u64| {
        let (sim, log) = create(replicated());
        (0..frames).for_each(|n| _ = log.append(1, n, &[7; 4000]).unwrap());
        log.close().unwrap();
        let log = open(&sim, replicated()).unwrap();
        log.append(1, frames, b"new").unwrap();
        assert_eq!(log.read(frames, ReadLimits::default()).unwrap().len(), 1);
        assert_eq!(log.offset_at_time(frames).unwrap(), Some(frames));
        let read = sim.bytes_read();

        assert_eq!(log.offset_at_time(frames - 1).unwrap(), Some(frames - 1));
        let all = log.read(3, ReadLimits { bytes: u64::MAX, ..ReadLimits::default() }).unwrap();
        assert!(all.iter().map(|frame| frame.base).eq(3..=frames));
        read
    };
    assert_eq!(read_to_reopen(500), read_to_reopen(5));
}

fn many_logs(count: usize, open_files: usize) -> (Sim, Vec<Log>) {
    let sim = Sim::default();
    sim.limit_open_files(open_files);
    let data = data_dir(&sim);
    let logs = (0..count).map(|n| data.create_log(&n.to_string(), replicated()).unwrap()).collect();
    (sim, logs)
}

#[test]
fn a_thousand_logs_that_are_all_written_share_a_quarter_of_the_descriptors() {
    let (sim, logs) = many_logs(1000, 1024);
    thread::scope(|scope| {
        for first in 0..8 {
            let logs = logs.iter().cycle().skip(first * 100).take(1000);
            scope.spawn(|| logs.for_each(|log| _ = put(log, "a")));
        }
    });
    assert!(sim.open_files() <= 256 + 1, "{}", sim.open_files());
    logs.iter().for_each(|log| _ = log.sync().unwrap());
    sim.lose_power(Loss::All);
    let data = data_dir(&sim);
    assert!((0..1000).all(|n| data.open_log(&n.to_string(), replicated()).unwrap().stats().messages == 8));
}

#[test]
fn a_log_whose_descriptor_was_taken_still_learns_of_a_failed_write_back() {
    let (sim, logs) = many_logs(2, 4);
    put(&logs[0], "a");
    sim.fail_write_back();
    put_synced(&logs[1], "b");
    assert_eq!(sim.open_files(), 2);
    assert!(logs[0].sync().unwrap_err().is_outcome_unknown());
    assert!(matches!(logs[0].append(1, 0, b"refused"), Err(Error::Poisoned(_))));
}

#[test]
fn appends_to_a_log_that_is_synced_regularly_stop_waiting_for_reservations() {
    let (sim, log) = create(replicated());
    let waits_in_a_round = || {
        log.sync().unwrap();
        sim.take_history();
        (0..2000).for_each(|_| _ = log.append(1000, 0, b"x").unwrap());
        sim.count((Op::Rename, "meta"))
    };
    assert_eq!([(); 4].map(|()| waits_in_a_round()), [5, 0, 0, 0]);
    let seen = log.stats().end;
    sim.lose_power(Loss::All);
    assert!(put(&open(&sim, replicated()).unwrap(), "next") >= seen);
}

#[test]
fn appends_go_on_while_a_reservation_is_renewed() {
    let (sim, log) = create(replicated());
    put(&log, "a");
    log.append(40_000, 0, b"most of the reservation").unwrap();
    thread::scope(|scope| {
        sim.hold((Op::Sync, "meta.tmp"));
        scope.spawn(|| log.sync().unwrap());
        sim.wait_for((Op::Sync, "meta.tmp"), 1);
        assert_eq!(put(&log, "b"), 40_001);
        sim.heal();
    });
}

#[test]
fn opening_after_a_kill_needs_no_room() {
    let (sim, log) = create(replicated());
    put(&log, "a");
    sim.set_room(Some(0));
    let log = open(&sim, replicated()).unwrap();
    assert_eq!(contents(&log), ["0:a"]);
    assert_eq!(log.append(1, 0, b"b").unwrap_err().io_kind(), Some(std::io::ErrorKind::StorageFull));
    assert_eq!(sim.files().len(), 3, "no temporary file is left");
    sim.set_room(None);
    assert!(put(&log, "b") > 1);
}
