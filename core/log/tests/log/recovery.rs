//! What opening a log cuts, keeps and refuses.

use lurcher_log::Error;

use crate::*;

/// Where the `n`th frame of a segment begins, if each payload is one byte.
const fn frame(n: usize) -> usize {
    SEGMENT_HEADER + n * (FRAME_HEADER + 1)
}

fn refusal(sim: &Sim) -> Error {
    let before = sim.files();
    let error = open(sim, persisted()).unwrap_err();
    assert_eq!(sim.files(), before, "a refusal changes nothing");
    error
}

#[test]
fn a_torn_tail_is_cut_with_the_intact_frames_behind_it() {
    let (sim, log) = create(persisted());
    put_synced(&log, "a");
    put(&log, "b");
    put(&log, "c");
    sim.damage(segment(0), |bytes| bytes[frame(1)..frame(2)].fill(0));
    for dropped in [frame(3) - frame(1), 0] {
        let log = open(&sim, persisted()).unwrap();
        assert_eq!(contents(&log), ["0:a"]);
        assert_eq!((log.recovery().unclean, log.recovery().dropped_bytes), (true, dropped as u64));
    }
}

#[test]
fn damage_that_a_later_frame_shows_was_synced_is_corrupt() {
    for at in frame(1)..frame(2) {
        let (sim, log) = create(persisted());
        ["a", "b", "c"].iter().for_each(|text| put_synced(&log, text));
        sim.damage(segment(0), |bytes| bytes[at] ^= 0x10);
        let Error::Corrupt { file, position, .. } = refusal(&sim) else { panic!("byte {at}") };
        assert_eq!((file, position), (segment(0).into(), frame(1) as u64));
    }
}

#[test]
fn after_a_clean_close_any_change_fails_the_open_or_the_read() {
    let (sim, log) = create(replicated());
    put(&log, "a");
    log.close().unwrap();
    for (path, original) in sim.files() {
        let path = path.to_str().unwrap();
        for at in 0..original.len() {
            let (mut flipped, cut) = (original.clone(), original[..at].to_vec());
            flipped[at] ^= 1;
            for changed in [flipped, cut] {
                sim.damage(path, |bytes| *bytes = changed);
                let before = sim.files();
                let error = open(&sim, replicated()).and_then(|log| log.read(0, ReadLimits::default())).unwrap_err();
                assert!(matches!(error, Error::Corrupt { .. } | Error::UnknownVersion { .. }));
                assert_eq!(sim.files(), before);
            }
        }
        sim.damage(path, |bytes| *bytes = original);
    }
    assert_eq!(contents(&open(&sim, replicated()).unwrap()), ["0:a"]);
}

#[test]
fn an_unknown_version_in_any_file_refuses_and_changes_nothing() {
    for path in [META.to_owned(), segment(0), segment(1)] {
        let (sim, log) = create(tiny(replicated()));
        put(&log, "a");
        put(&log, "b");
        sim.damage(segment(1), |bytes| bytes.extend(b"torn"));
        sim.damage(&path, |bytes| bytes[8] = 2);
        let Error::UnknownVersion { file, version } = refusal(&sim) else { panic!("{path}") };
        assert_eq!((file, version), (path.into(), 2));
    }
}

#[test]
fn a_missing_file_is_corrupt() {
    for path in [META.to_owned(), segment(0), segment(1), segment(2)] {
        let (sim, log) = create(tiny(persisted()));
        (0..3).for_each(|_| _ = put(&log, "a"));
        log.close().unwrap();
        sim.mount().remove_file(path.as_ref()).unwrap();
        assert!(matches!(refusal(&sim), Error::Corrupt { .. }), "{path}");
    }
}

#[test]
fn a_torn_header_is_an_unfinished_rollover_only_without_frames() {
    let (sim, log) = create(tiny(persisted()));
    put(&log, "a");
    put(&log, "b");
    sim.damage(segment(1), |bytes| bytes[..SEGMENT_HEADER].fill(0));
    assert!(matches!(refusal(&sim), Error::Corrupt { .. }));
    sim.damage(segment(1), |bytes| bytes.truncate(20));
    let log = open(&sim, persisted()).unwrap();
    assert_eq!((log.stats().segments, put(&log, "c")), (1, 1));
}

#[test]
fn an_offset_that_a_reader_saw_is_never_reused() {
    let (sim, log) = create(replicated());
    put_synced(&log, "a");
    log.append(100_000, 0, b"seen, then lost").unwrap();
    sim.lose_power(Loss::All);

    // The second loss leaves an empty segment between two gaps.
    let lost = put(&open(&sim, replicated()).unwrap(), "lost too");
    assert!(lost > 100_000);
    sim.lose_power(Loss::All);

    let log = open(&sim, replicated()).unwrap();
    assert_eq!((log.stats().last_offset, log.stats().messages), (Some(0), 1));
    let next = put(&log, "b");
    assert!(next > lost);
    assert_eq!(contents(&log), ["0:a".to_owned(), format!("{next}:b")]);
    assert_eq!(log.read(5, ReadLimits::default()).unwrap()[0].base, next);
}

#[test]
fn a_clean_close_leaves_no_gap_and_the_next_append_clears_the_mark() {
    let (sim, log) = create(replicated());
    put(&log, "a");
    log.close().unwrap();
    sim.lose_power(Loss::All);
    let log = open(&sim, replicated()).unwrap();
    assert_eq!((log.recovery().unclean, put(&log, "lost")), (false, 1));
    sim.lose_power(Loss::All);
    assert!(put(&open(&sim, replicated()).unwrap(), "b") > 1);
}
