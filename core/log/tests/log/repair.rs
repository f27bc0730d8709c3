//! Finding damage, and repairing it without losing an intact frame or reusing an offset.

use std::path::PathBuf;

use lurcher_log::Error;
use lurcher_log::check::{Checker, Examination, Lost};
use lurcher_simdisk::{Context, seeds};

use crate::*;

const FRAMES: u64 = 12;
const FRAME: usize = FRAME_HEADER + "frame 00".len();

const fn at(frame: usize) -> usize {
    SEGMENT_HEADER + frame * FRAME
}

/// Segments at 0, 8 and 16, each of four frames that take two offsets.
fn filled(policy: Policy, close: bool) -> Sim {
    let (sim, log) = create(LogOptions { policy, segment_bytes: at(4) as u64 });
    for n in 0..FRAMES {
        log.append(2, n, format!("frame {n:02}").as_bytes()).unwrap();
        log.sync().unwrap();
    }
    if close {
        log.close().unwrap();
    }
    sim.kill();
    sim
}

fn frames_but(lost: &[u64]) -> Vec<String> {
    (0..FRAMES).filter(|n| !lost.contains(n)).map(|n| format!("{}:frame {n:02}", 2 * n)).collect()
}

fn examine(sim: &Sim) -> Result<Examination> {
    let before = sim.files();
    let examination = Checker::open(sim.mount(), "/data".as_ref(), false)?.examine("log");
    assert_eq!(sim.files(), before, "a check changes nothing");
    examination
}

fn repair(sim: &Sim) -> Result<()> {
    let checker = Checker::open(sim.mount(), "/data".as_ref(), true)?;
    let examination = checker.examine("log")?;
    checker.begin_repair()?;
    checker.repair(&examination)?;
    checker.finish_repair()
}

fn set_aside(sim: &Sim) -> Vec<Vec<u8>> {
    let is_kept = |path: &PathBuf| path.starts_with("/data/lurcher-damaged") && path.extension().unwrap() == "bad";
    sim.files().into_iter().filter(|(path, _)| is_kept(path)).map(|(_, bytes)| bytes).collect()
}

/// Gives the offset that the next append took.
fn assert_whole(sim: &Sim, expected: &[String]) -> u64 {
    sim.lose_power(Loss::All);
    assert_eq!(examine(sim).unwrap().damage, []);
    let log = open(sim, persisted()).unwrap();
    assert_eq!((contents(&log), log.stats().messages), (expected.to_vec(), 2 * expected.len() as u64));
    let next = put(&log, "next");
    assert!(next >= 2 * FRAMES, "offset {next} was used before");
    log.close().unwrap();
    assert_eq!(contents(&open(sim, persisted()).unwrap()).len(), expected.len() + 1);
    next
}

fn flip(sim: &Sim, path: &str, position: usize) {
    sim.damage(path, |bytes| bytes[position] ^= 0x40);
}

fn remove(sim: &Sim, path: &str) {
    sim.mount().remove_file(path.as_ref()).unwrap();
    sim.mount().open_dir("/data/log".as_ref()).unwrap().sync().unwrap();
}

#[test]
fn a_flipped_bit_anywhere_is_found_and_costs_at_most_its_frame() {
    let sound = filled(Policy::Persisted, true);
    assert_eq!(examine(&sound).map(|it| (it.damage, it.messages)).unwrap(), (vec![], 2 * FRAMES));
    for (path, original) in sound.files() {
        for position in 0..original.len() {
            let (sim, path) = (sound.fork(), path.to_str().unwrap());
            let _context = Context(format!("byte {position} of {path}"));
            flip(&sim, path, position);
            let damaged = sim.files();
            if (8..12).contains(&position) {
                assert!(matches!(repair(&sim), Err(Error::UnknownVersion { .. })));
                assert_eq!(sim.files(), damaged);
                continue;
            }
            let first = [0, 8, 16].into_iter().find(|base| segment(*base) == path).map(|base| base / 2);
            let frame = first.zip(position.checked_sub(SEGMENT_HEADER)).map(|(first, at)| first + (at / FRAME) as u64);
            let [damage] = &examine(&sim).unwrap().damage[..] else { panic!("not one finding") };
            let lost = first.map_or(Lost::Bounds, |_| frame.map_or(Lost::Nothing, |n| Lost::Offsets(2 * n..2 * n + 2)));
            assert_eq!((damage.file.to_str().unwrap(), &damage.lost), (path, &lost));
            assert!(damage.bytes.contains(&(position as u64)));

            repair(&sim).unwrap();
            let range = damage.bytes.start as usize..damage.bytes.end as usize;
            assert_eq!(set_aside(&sim), [&damaged[&damage.file][range]]);
            let next = assert_whole(&sim, &frames_but(frame.as_slice()));
            assert_eq!(next == 2 * FRAMES, path != META, "a gap only where the end is unknown");
        }
    }
}

type Case = (fn(&Sim), &'static [u64]);

/// Some damage, and the frames that it takes.
const CASES: [Case; 11] = [
    (|sim| remove(sim, &segment(0)), &[0, 1, 2, 3]),
    (|sim| remove(sim, &segment(8)), &[4, 5, 6, 7]),
    (|sim| remove(sim, META), &[]),
    (|sim| sim.damage(segment(8), |bytes| bytes.truncate(at(1))), &[5, 6, 7]),
    (|sim| sim.damage(segment(8), Vec::clear), &[4, 5, 6, 7]),
    (|sim| sim.damage(segment(0), |bytes| bytes.extend(b"more")), &[]),
    (|sim| sim.damage(segment(16), |bytes| bytes[..at(1) + 3].fill(0)), &[8, 9]),
    (|sim| sim.damage(segment(16), |bytes| bytes.fill(0)), &[8, 9, 10, 11]),
    (|sim| [0, 2].into_iter().for_each(|frame| flip(sim, &segment(16), at(frame))), &[8, 10]),
    (|sim| [META, &segment(0), &segment(8), &segment(16)].iter().for_each(|path| flip(sim, path, 30)), &[]),
    (
        |sim| {
            let foreign = filled(Policy::Persisted, true).files().remove(&PathBuf::from(segment(8))).unwrap();
            sim.damage(segment(8), |bytes| *bytes = foreign);
        },
        &[4, 5, 6, 7],
    ),
];

/// Only a clean close shows these.
const AT_THE_END: [Case; 3] = [
    (|sim| remove(sim, &segment(16)), &[8, 9, 10, 11]),
    (|sim| sim.damage(segment(16), |bytes| bytes.truncate(at(3) + 5)), &[11]),
    (
        |sim| [0, 8, 16].into_iter().for_each(|base| remove(sim, &segment(base))),
        &[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
    ),
];

fn damaged_logs() -> impl Iterator<Item = (Sim, &'static [u64], Context)> {
    let closed = CASES.into_iter().chain(AT_THE_END).map(|case| (case, true));
    closed.chain(CASES.map(|case| (case, false))).enumerate().map(|(number, ((damage, lost), close))| {
        let sim = filled(Policy::Persisted, close);
        damage(&sim);
        (sim, lost, Context(format!("case {number}")))
    })
}

fn covers(examination: &Examination, offset: u64) -> bool {
    examination.damage.iter().any(|damage| match &damage.lost {
        Lost::Offsets(range) => range.contains(&offset),
        Lost::From(from) => offset >= *from,
        Lost::Nothing | Lost::Bounds => false,
    })
}

#[test]
fn the_report_names_exactly_the_offsets_that_the_repair_loses() {
    for (sim, lost, _context) in damaged_logs() {
        let examination = examine(&sim).unwrap();
        assert_ne!(examination.damage, []);
        assert!((0..2 * FRAMES).all(|it| covers(&examination, it) == lost.contains(&(it / 2))), "{examination:#?}");
        repair(&sim).unwrap();
        assert_eq!(assert_whole(&sim, &frames_but(lost)), examination.next_offset);
    }
}

#[test]
fn a_repair_that_meets_any_fault_at_any_operation_can_be_run_again() {
    let mut runs = 0;
    for (damaged, lost, _context) in damaged_logs() {
        let counted = damaged.fork();
        repair(&counted).unwrap();
        let kept = set_aside(&counted);
        let history = counted.take_history().into_iter().enumerate();
        for (number, (op, _)) in history.filter(|(_, (op, _))| !matches!(op, Op::Open | Op::Read | Op::Size)) {
            for fault in Fault::ALL.into_iter().filter(|fault| fault.affects(op)) {
                let _context = Context(format!("{fault:?} at operation {number}"));
                let stopped = damaged.fork();
                stopped.inject(number, fault);
                _ = repair(&stopped);
                for loss in [None, Some(Loss::Random(runs))] {
                    let sim = stopped.fork();
                    loss.into_iter().for_each(|loss| sim.lose_power(loss));
                    if sim.exists("/data/lurcher-repair") {
                        assert!(matches!(open(&sim, persisted()), Err(Error::RepairUnfinished { .. })));
                    }
                    repair(&sim).unwrap();
                    assert_whole(&sim, &frames_but(lost));
                    let found = set_aside(&sim);
                    assert!(kept.iter().all(|bytes| found.contains(bytes)), "damaged bytes were destroyed");
                    runs += 1;
                }
            }
        }
    }
    println!("{runs} runs");
}

#[test]
fn random_damage_leaves_every_untouched_frame() {
    for (seed, _context) in seeds(500) {
        let mut random = fastrand::Rng::with_seed(seed);
        let sim = filled(if random.bool() { Policy::Persisted } else { Policy::Replicated }, true);
        let mut lost = Vec::new();
        // One of the four headers is spared, since it takes the salt to verify a frame.
        for base in [0, 8, 16].into_iter().filter(|_| random.usize(..4) > 0).collect::<Vec<_>>() {
            let (from, length) = (random.usize(12..at(4)), random.usize(1..150));
            let to = if random.bool() { at(4) } else { at(4).min(from + length) };
            let cut = to == at(4) && random.bool();
            sim.damage(segment(base), |bytes| match cut {
                true => bytes.truncate(from),
                false => bytes[from..to].iter_mut().for_each(|byte| *byte = !*byte),
            });
            lost.extend((0..4).filter(|n| at(*n) < to && at(n + 1) > from).map(|n| base / 2 + n as u64));
        }
        let examination = examine(&sim).unwrap();
        assert!((0..FRAMES).all(|n| covers(&examination, 2 * n) == lost.contains(&n)), "{examination:#?}");
        repair(&sim).unwrap();
        assert_whole(&sim, &frames_but(&lost));
    }
}

#[test]
fn a_torn_tail_is_not_damage_and_a_repair_elsewhere_keeps_the_start_and_the_reservation() {
    let sim = filled(Policy::Replicated, true);
    let log = open(&sim, replicated()).unwrap();
    log.advance_start(4).unwrap();
    let seen = put(&log, "torn");
    sim.kill();
    sim.damage(segment(16), |bytes| _ = bytes.pop());
    let examination = examine(&sim).unwrap();
    assert_eq!((examination.damage, examination.torn_bytes as usize), (vec![], FRAME_HEADER + 3));

    (1..3).for_each(|frame| flip(&sim, &segment(0), at(frame)));
    assert_eq!(examine(&sim).unwrap().damage[0].lost, Lost::Offsets(4..6));
    repair(&sim).unwrap();
    assert!(assert_whole(&sim, &frames_but(&[0, 1, 2])) > seen);
}

#[test]
fn a_renamed_segment_is_left_to_its_owner() {
    let sim = filled(Policy::Persisted, true);
    sim.mount().rename(segment(8).as_ref(), segment(9).as_ref()).unwrap();
    assert!(examine(&sim).unwrap_err().to_string().contains("was written as 00000000000000000008.log"));
}
