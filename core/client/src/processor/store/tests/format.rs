//! Logs that this release did not write.

use bytes::Bytes;

use super::super::partition::Stored;
use super::super::{Change, LastRead, Progress, Timer};
use super::world::World;
use crate::{ErrorKind, Result};

/// Never to be rewritten: every later release has to recover it.
const FORMAT_1: &str = include_str!("format_1.txt");

fn fixture() -> Vec<Stored> {
    let lines = FORMAT_1.lines().filter(|line| !line.starts_with('#'));
    let message = |line: &str| {
        let [offset, id, payload] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let payload = (0..payload.len()).step_by(2).map(|at| u8::from_str_radix(&payload[at..at + 2], 16).unwrap());
        Stored {
            offset: offset.parse().unwrap(),
            id: u128::from_str_radix(id, 16).unwrap(),
            payload: payload.collect(),
        }
    };
    lines.map(message).collect()
}

/// The progress, and every key in the order of their names.
fn recover(messages: Vec<Stored>) -> Result<(Option<Progress>, Vec<Change>)> {
    let world = World::new(0);
    world.with(|state| {
        state.segments.push(messages, 0);
        state.oracle.is_blind = true;
    });
    world.run(async {
        let (log, recovered) = world.recover().await?;
        let mut keys = Vec::new();
        for (key, timers) in recovered.keys {
            keys.push(Change { value: log.load(&key).await.unwrap(), key, timers });
        }
        keys.sort_by_key(|change| change.key.clone());
        Ok((recovered.progress, keys))
    })
}

fn contents() -> (Option<Progress>, Vec<Change>) {
    let last_read = Some(LastRead { offset: 69_999, timestamp: 1_790_000_000_000_000 });
    let progress = Progress { next: 70_000, open: vec![3, 4, 300, 69_999], input: u64::MAX, last_read };
    let key = |key: &'static [u8], value: Option<Bytes>, timers: &[(&str, u64)]| {
        let timers = timers.iter().map(|&(name, at)| Timer { name: name.into(), at }).collect();
        Change { key: key.into(), value, timers }
    };
    let keys = vec![
        key(b"\0\xff", Some("a key of any bytes".into()), &[]),
        key(b"changed", Some("after the base".into()), &[("due", 1_800_000_000_000_000), ("é", 0)]),
        key(b"empty", Some("".into()), &[]),
        key(b"large", Some((0..1100).map(|n| n as u8).collect()), &[]),
        key(b"timer only", None, &[("", u64::MAX)]),
    ];
    (Some(progress), keys)
}

#[test]
fn a_log_of_format_1_is_recovered_whole() {
    assert_eq!(recover(fixture()), Ok(contents()));
}

fn headers(messages: &[Stored]) -> Vec<usize> {
    (0..messages.len()).filter(|at| messages[*at].payload.starts_with(b"LRCP")).collect()
}

fn with_byte(index: usize, at: usize, change: impl Fn(u8) -> u8) -> Vec<Stored> {
    let mut messages = fixture();
    let mut payload = messages[index].payload.to_vec();
    payload[at] = change(payload[at]);
    messages[index].payload = payload.into();
    messages
}

#[test]
fn a_later_format_is_refused_wherever_it_stands() {
    for header in headers(&fixture()) {
        let error = recover(with_byte(header, 4, |_| 2)).unwrap_err();
        assert!(error.kind == ErrorKind::Unsupported && error.message.contains("has format 2"), "{error:?}");
    }
}

#[test]
fn a_log_that_has_lost_its_base_is_refused() {
    let messages = fixture();
    let last = *headers(&messages).last().unwrap();
    let error = recover(messages[last..].to_vec()).unwrap_err();
    assert!(error.kind == ErrorKind::Storage && error.message.contains("no progress for 3m"), "{error:?}");
}

#[test]
fn damaged_entries_are_refused_without_a_panic() {
    let (messages, mut refusals) = (fixture(), 0);
    for index in (0..messages.len()).filter(|index| !messages[*index].payload.starts_with(b"LRCP")) {
        for at in 0..messages[index].payload.len().min(12) {
            if let Err(error) = recover(with_byte(index, at, |byte| !byte)) {
                assert!(error.kind == ErrorKind::Storage && error.message.contains("is damaged"), "{error:?}");
                refusals += 1;
            }
        }
    }
    assert!(refusals > 0);
}
