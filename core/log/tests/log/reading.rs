//! Reads, lookups by time, and what they cost.

use lurcher_log::Error;

use crate::*;

const FRAMES: u64 = 120;
/// The descriptor that holds the data directory.
const LOCK: usize = 1;
const PAYLOAD: usize = 4000;

/// Frame `n` holds offsets `10n..10n + 10` at time `100n`. Segments have several index marks each.
fn filled() -> (Sim, Log) {
    let options = LogOptions { segment_bytes: 150_000, ..replicated() };
    let (sim, log) = create(options);
    for n in 0..FRAMES {
        log.append_with(10, n * 100, &[7; PAYLOAD - 8], |place| place.base.to_le_bytes()).unwrap();
    }
    log.close().unwrap();
    let stats = log.stats();
    take(&sim, "");
    let log = open(&sim, options).unwrap();
    assert_eq!(log.stats(), stats);
    (sim, log)
}

fn bases(log: &Log, from: u64, limits: ReadLimits) -> Vec<u64> {
    log.read(from, limits).unwrap().iter().map(|frame| frame.base).collect()
}

fn messages(messages: u64) -> ReadLimits {
    ReadLimits { messages, ..ReadLimits::default() }
}

#[test]
fn a_read_starts_at_any_offset_and_crosses_segments() {
    let (_, log) = filled();
    for from in (0..FRAMES * 10 + 20).step_by(7) {
        let expected: Vec<_> =
            (0..FRAMES * 10).step_by(10).filter(|base| base + 10 > from && *base < from + 25).collect();
        assert_eq!(bases(&log, from, messages(25)), expected);
    }
    let frames = log.read(0, ReadLimits::default()).unwrap();
    assert_eq!(frames.len() as u64, FRAMES);
    assert!(
        frames.iter().all(|frame| frame.payload.len() == PAYLOAD && frame.payload[..8] == frame.base.to_le_bytes())
    );
}

#[test]
fn limits_stop_a_read_but_the_first_frame_comes_whatever_its_size() {
    let (_, log) = filled();
    let all = ReadLimits::default();
    assert_eq!(bases(&log, 0, ReadLimits { bytes: 1, ..all }), [0]);
    assert_eq!(bases(&log, 0, ReadLimits { bytes: 3 * PAYLOAD as u64 - 1, ..all }), [0, 10]);
    assert_eq!(bases(&log, 5, ReadLimits { below: 20, ..all }), [0, 10]);
    assert!(bases(&log, 20, ReadLimits { below: 20, ..all }).is_empty());
    assert!(bases(&log, 0, messages(0)).is_empty());
}

#[test]
fn lookup_by_time_finds_the_first_frame_at_or_after_it() {
    let (_, log) = filled();
    for time in (0..FRAMES * 100 + 100).step_by(50) {
        let expected = Some(time.div_ceil(100) * 10).filter(|offset| *offset < FRAMES * 10);
        assert_eq!(log.offset_at_time(time).unwrap(), expected);
    }
    let latest = (FRAMES - 1) * 100;
    assert_eq!(log.append(1, 5, b"the clock went back").unwrap().timestamp, latest);
    assert_eq!(log.offset_at_time(latest).unwrap(), Some((FRAMES - 1) * 10));
}

#[test]
fn opening_reads_only_the_header_of_a_sealed_segment_and_a_warm_read_is_one_call() {
    let (sim, log) = filled();
    assert_eq!(take(&sim, &format!("Read {}", segment(0))).len(), 2);
    let stats = log.stats();
    assert_eq!((stats.last_offset, stats.messages, stats.segments), (Some(FRAMES * 10 - 1), FRAMES * 10, 4));
    bases(&log, 0, messages(1));
    take(&sim, "");
    assert_eq!(bases(&log, 150, messages(100)).len(), 10);
    assert_eq!(take(&sim, "Read").len(), 1);
}

#[test]
fn only_a_written_log_holds_a_descriptor_and_a_clean_one_gives_it_up() {
    let (sim, log) = filled();
    contents(&log);
    assert_eq!(sim.open_files(), LOCK);
    put(&log, "a");
    assert_eq!((log.release(), log.holds_descriptor(), sim.open_files()), (false, true, LOCK + 1));
    log.sync().unwrap();
    assert_eq!((log.release(), log.holds_descriptor(), sim.open_files()), (true, false, LOCK));
    put(&log, "b");
    assert_eq!(bases(&log, FRAMES * 10, messages(5)), [FRAMES * 10, FRAMES * 10 + 1]);
}

#[test]
fn damage_in_a_sealed_segment_fails_the_reads_of_that_frame_only() {
    let third = SEGMENT_HEADER + 2 * (FRAME_HEADER + PAYLOAD);
    for at in [third, third + FRAME_HEADER] {
        let (sim, log) = filled();
        sim.damage(segment(0), |bytes| bytes[at] ^= 1);
        assert_eq!(bases(&log, 0, messages(100)), [0, 10]);
        assert!(matches!(log.read(20, messages(1)), Err(Error::Corrupt { position, .. }) if position == third as u64));
        assert_eq!(bases(&log, 30, messages(1)), [30]);
    }
}

#[test]
fn a_shortened_sealed_segment_is_an_error_and_never_a_skip() {
    let (sim, log) = filled();
    sim.damage(segment(0), |bytes| bytes.truncate(SEGMENT_HEADER + FRAME_HEADER + PAYLOAD));
    assert!(matches!(log.read(10, messages(1)), Err(Error::Corrupt { .. })));
}
