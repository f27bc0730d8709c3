//! A start inside a segment, and sealing on request.

use lurcher_log::Error;

use crate::*;

#[test]
fn a_start_inside_a_segment_hides_what_lies_below_and_survives_power_loss() {
    let options = LogOptions { segment_bytes: (SEGMENT_HEADER + 3 * (FRAME_HEADER + 1)) as u64, ..persisted() };
    let (sim, log) = create(options);
    ["a", "b", "c", "d", "e", "f", "g"].iter().for_each(|text| _ = put(&log, text));
    assert!(matches!(log.advance_start(8), Err(Error::InvalidArgument(_))));
    assert_eq!((log.advance_start(4).unwrap(), log.advance_start(2).unwrap(), log.delete_below(5).unwrap()), (4, 4, 4));
    assert!(!sim.exists(segment(0)));
    let before = (contents(&log), log.stats());
    sim.lose_power(Loss::All);

    let log = open(&sim, options).unwrap();
    assert_eq!((contents(&log), log.stats()), before);
    assert_eq!(contents(&log), ["4:e", "5:f", "6:g"]);
    assert_eq!((log.stats().messages, log.offset_at_time(0).unwrap()), (3, Some(4)));
    log.advance_start(7).unwrap();
    assert_eq!((contents(&log).len(), log.stats().messages, log.stats().last_offset), (0, 0, None));
    assert_eq!(put(&log, "h"), 7);
}

#[test]
fn a_sealed_segment_can_be_deleted_and_its_offsets_stay_spent() {
    let (sim, log) = create(replicated());
    assert!(!log.seal().unwrap());
    log.append(3, 70, b"a").unwrap();
    log.close().unwrap();
    let log = open(&sim, replicated()).unwrap();
    assert_eq!((log.seal().unwrap(), log.seal().unwrap()), (true, false));
    let facts: Vec<_> =
        log.segments().iter().map(|it| (it.base, it.end, it.bytes as usize, it.last_timestamp)).collect();
    assert_eq!(facts, [(0, 3, SEGMENT_HEADER + FRAME_HEADER + 1, 70), (3, 3, SEGMENT_HEADER, 70)]);
    assert_eq!((log.stats().last_offset, log.delete_below(3).unwrap()), (Some(2), 3));
    sim.lose_power(Loss::All);
    let log = open(&sim, replicated()).unwrap();
    assert_eq!((log.stats().messages, log.stats().high_offset, put(&log, "b")), (0, Some(2), 3));
}
