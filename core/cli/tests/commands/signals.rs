//! Ctrl-C, and a server that stops answering.

use std::io::{BufRead, BufReader};

use nix::sys::signal::{SIGCONT, SIGINT, SIGTERM};
use serde_json::json;

use crate::rig::{Rig, assert_has, freeze, numbers, signal, until};

#[test]
fn an_interrupted_send_keeps_whole_lines_and_drops_half_a_one() {
    let rig = Rig::new();
    let mut sending = rig.spawn("send shop orders --json");
    sending.feed("a\nb\nhal");
    rig.wait_for_messages(2);
    signal(&sending.0, SIGINT);
    assert_has(&sending.wait().fails(130, "interrupted").json(), &json!({ "delivered": 2, "next_line": 3 }));
    assert_eq!(rig.payloads(), "a\nb\n");
}

#[test]
fn a_send_that_is_interrupted_under_load_reports_exactly_what_is_stored() {
    let (rig, line) = (Rig::new(), format!("{}\n", "x".repeat(999)));
    let mut sending = rig.spawn("send shop orders --json");
    sending.feed(line.repeat(5000));
    signal(&sending.0, SIGTERM);
    let report = sending.wait().fails(130, "interrupted").json();
    let stored = rig.json("topic show shop orders")["messages"].as_u64().unwrap();
    assert_has(&report, &json!({ "delivered": stored, "failed": 0, "unknown": 0, "next_line": stored + 1 }));
    assert!(stored > 3000, "no more than the pipe holds was left unread, yet {stored} are stored");
}

#[test]
fn a_second_signal_gives_up_on_a_silent_server_and_calls_the_outcome_unknown() {
    let rig = Rig::new();
    let mut sending = rig.spawn("send shop orders --timeout 10m");
    sending.feed("a\n");
    rig.wait_for_messages(1);
    freeze(&rig.server.child);
    // This is more than a pipe holds, so some of it has been read.
    sending.feed(format!("{}\n", "x".repeat(999)).repeat(80));
    signal(&sending.0, SIGINT);
    let mut said = BufReader::with_capacity(1, sending.0.stderr.as_mut().unwrap()).lines();
    assert!(said.any(|line| line.unwrap().contains("press Ctrl-C again")));
    signal(&sending.0, SIGINT);
    sending.wait().fails(7, "perhaps delivered: line");
}

#[test]
fn following_ends_well_at_a_signal_that_comes_twice_and_stores_its_offset() {
    let rig = Rig::new();
    rig.ok("send shop orders a");
    let mut following = rig.spawn("tail shop orders --follow --group audit");
    assert_eq!(following.line(), "a");
    // Both arrive at the same moment, however slowly they are sent.
    freeze(&following.0);
    [SIGINT, SIGTERM, SIGCONT].into_iter().for_each(|it| signal(&following.0, it));
    following.wait().ok();
    assert_eq!(rig.json("lag shop orders")[0]["lag"], 0);
    assert_eq!(rig.json("topic show shop orders")["groups"][0]["members"], 0);
}

#[test]
fn a_stalled_reader_does_not_hold_up_a_signal_and_loses_no_message() {
    let rig = Rig::new();
    let lines = numbers(5000).replace('\n', &format!("{}\n", " ".repeat(200)));
    rig.pipe(&lines, "send shop orders").ok();
    let mut reading = rig.spawn("tail shop orders --group audit");
    let first = reading.line() + "\n";
    signal(&reading.0, SIGTERM);
    until(|| reading.0.try_wait().unwrap().is_some());
    let before = first + str::from_utf8(&reading.wait().fails(130, "interrupted").stdout).unwrap();
    let after = rig.ok("tail shop orders --group audit");
    assert!(lines.starts_with(&before) && lines.ends_with(&after) && before.len() + after.len() >= lines.len());
}
