//! Opening a log whose files were damaged. It may refuse, but whatever it then reads is what was appended.

#![no_main]

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs;
use std::sync::LazyLock;

use lurcher_fuzz::allocations::frugally;
use lurcher_log::{DataDir, LogOptions, Policy, ReadLimits};

const FRAMES: u64 = 12;

/// The log reads through buffers of fixed sizes, so it is allowed what an input of this length would be.
const ALLOWANCE: usize = 1 << 20;

type Files = BTreeMap<OsString, Vec<u8>>;

fn options() -> LogOptions {
    LogOptions { segment_bytes: 400, ..LogOptions::new(Policy::Persisted) }
}

fn payload(base: u64) -> Vec<u8> {
    vec![base as u8; 10 + base as usize]
}

/// The files of a log of several segments, as a crash and then as a clean stop leaves them.
static INTACT: LazyLock<[Files; 2]> = LazyLock::new(|| {
    let directory = tempfile::tempdir().unwrap();
    let log = DataDir::open(directory.path()).unwrap().create_log("log", options()).unwrap();
    for base in 0..FRAMES {
        log.append(1, base, &payload(base)).unwrap();
        if base % 3 == 0 {
            log.sync().unwrap();
        }
    }
    let files = || {
        let entries = fs::read_dir(log.path()).unwrap().map(Result::unwrap);
        entries.map(|entry| (entry.file_name(), fs::read(entry.path()).unwrap())).collect()
    };
    let crashed = files();
    log.close().unwrap();
    [crashed, files()]
});

/// A file, a kind of damage, a place and some bytes.
type Change = (u8, u8, u16, Vec<u8>);

fn damage(files: &mut Files, changes: Vec<Change>) {
    for (file, kind, at, bytes) in changes {
        let Some(name) = files.keys().cycle().nth(file.into()).cloned() else { return };
        let mut content = files.remove(&name).unwrap();
        let at = usize::from(at) % (content.len() + 1);
        match kind % 8 {
            0 => continue,
            1 => content.truncate(at),
            2 => drop(content.splice(at..at, bytes)),
            3 => content.extend_from_within(at..),
            _ => content[at..].iter_mut().zip(bytes).for_each(|(old, new)| *old = new),
        }
        content.truncate(1 << 16);
        files.insert(name, content);
    }
}

libfuzzer_sys::fuzz_target!(|input: (bool, Vec<Change>)| {
    let mut files = INTACT[usize::from(input.0)].clone();
    damage(&mut files, input.1);
    let directory = tempfile::tempdir().unwrap();
    let data = DataDir::open(directory.path()).unwrap();
    fs::create_dir(data.path().join("log")).unwrap();
    files.iter().for_each(|(name, content)| fs::write(data.path().join("log").join(name), content).unwrap());

    let Ok(log) = frugally(ALLOWANCE, || data.open_log("log", options())) else { return };
    for from in 0..FRAMES {
        for frame in frugally(ALLOWANCE, || log.read(from, ReadLimits::default())).into_iter().flatten() {
            assert_eq!((frame.count, &frame.payload[..]), (1, &payload(frame.base)[..]));
        }
    }
});
