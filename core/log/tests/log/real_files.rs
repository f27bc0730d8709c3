//! The real file system: the lock, concurrent use and the stored format.

use std::process::Command;
use std::{env, fs, thread};

use lurcher_log::Error;

use crate::*;

#[test]
fn a_second_opener_is_refused_until_the_first_closes() {
    const HELD: &str = "LURCHER_TEST_HELD_DIRECTORY";
    let assert_in_use = |path| assert!(matches!(DataDir::open(path), Err(Error::DirectoryInUse { .. })));
    if let Some(path) = env::var_os(HELD) {
        return assert_in_use(path);
    }
    let directory = tempfile::tempdir().unwrap();
    let data = DataDir::open(directory.path()).unwrap();
    let log = data.create_log("log", persisted()).unwrap();
    assert_in_use(directory.path().into());
    let mut child = Command::new(env::current_exe().unwrap());
    let output = child.arg("a_second_opener_is_refused").env(HELD, directory.path()).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stdout).contains("1 passed"));

    data.close();
    DataDir::open(directory.path()).unwrap();
    assert!(matches!(log.append(1, 0, b"late"), Err(Error::Closed { .. })));
}

#[test]
fn bad_input_is_refused() {
    let directory = tempfile::tempdir().unwrap();
    let data = DataDir::open(directory.path().join("a/b")).unwrap();
    for name in ["", ".", "..", "a/b", "a/"] {
        assert!(matches!(data.create_log(name, persisted()), Err(Error::InvalidArgument(_))), "{name}");
    }
    let log = data.create_log("log", persisted()).unwrap();
    assert!(matches!(log.append(0, 0, b"nothing"), Err(Error::InvalidArgument(_))));
    assert_eq!(data.create_log("log", persisted()).unwrap_err().io_kind(), Some(std::io::ErrorKind::AlreadyExists));
}

#[test]
fn a_reader_follows_concurrent_writers_across_rollovers() {
    let directory = tempfile::tempdir().unwrap();
    let data = DataDir::open(directory.path()).unwrap();
    let options = LogOptions { segment_bytes: 2000, ..persisted() };
    let log = data.create_log("log", options).unwrap();
    thread::scope(|scope| {
        let write = || {
            for _ in 0..25 {
                let appended = log.append_with(1, 0, b"!", |place| place.base.to_string()).unwrap();
                assert!(log.sync_to(appended.end).unwrap() >= appended.end);
            }
        };
        let writers = [(); 4].map(|()| scope.spawn(write));
        while !writers.iter().all(|writer| writer.is_finished()) {
            assert!(contents(&log).iter().enumerate().all(|(n, frame)| *frame == format!("{n}:{n}!")));
            thread::yield_now();
        }
    });
    log.close().unwrap();
    let expected: Vec<_> = (0..100).map(|n| format!("{n}:{n}!")).collect();
    assert_eq!(contents(&data.open_log("log", options).unwrap()), expected);
}

/// Each line of the fixture is a file name and its bytes in hex. Never change it: every release must open it.
#[test]
fn a_log_of_format_1_opens_whole() {
    let directory = tempfile::tempdir().unwrap();
    fs::create_dir(directory.path().join("log")).unwrap();
    for line in include_str!("format_1.txt").lines() {
        let (name, bytes) = line.split_once(' ').unwrap();
        fs::write(directory.path().join("log").join(name), hex::decode(bytes).unwrap()).unwrap();
    }
    let log = DataDir::open(directory.path()).unwrap().open_log("log", replicated()).unwrap();
    assert_eq!(contents(&log), ["1:checkpoint", "2:three messages", "65537:after a gap"]);
    assert!(log.replay().unwrap().next().unwrap().unwrap().checkpoint);
    let stats = log.stats();
    assert_eq!((stats.start, stats.end, stats.messages, log.recovery().unclean), (1, 65538, 5, false));
    assert_eq!(log.offset_at_time(25).unwrap(), Some(2));
}
