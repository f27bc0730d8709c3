//! `lurcher tail`.

use std::fs::File;

use crate::rig::{Rig, Running, numbers};

#[test]
fn it_starts_and_stops_where_it_is_told() {
    let rig = Rig::new();
    assert_eq!(rig.ok("tail shop orders"), "");
    rig.pipe(numbers(11), "send shop orders").ok();
    rig.ok("send shop orders 12");
    let since_the_last = format!("--from {}", rig.records("orders")[11]["timestamp"].as_str().unwrap());
    for (flags, expected) in [
        ("", 3..13),
        ("-n 2", 11..13),
        ("-n 0", 0..0),
        ("-n 99", 1..13),
        ("--from 4 --limit 2", 5..7),
        ("--from first --follow --limit 3", 1..4),
        ("--from 1h", 1..13),
        ("--from end", 0..0),
        (&since_the_last, 12..13),
    ] {
        let expected: String = expected.map(|number| format!("{number}\n")).collect();
        assert_eq!(rig.ok(&format!("tail shop orders {flags}")), expected, "{flags}");
    }
    rig.run("tail shop orders --from yesterday").fails(2, "give first, end, an offset");
    rig.run("tail shop orders --partition 1").fails(3, "there is no partition 1");
}

#[test]
fn only_the_chosen_partitions_are_read() {
    let rig = Rig::empty();
    rig.ok("topic create shop orders --partitions 3");
    (0..3).for_each(|partition| drop(rig.ok(&format!("send shop orders old {partition} -p {partition}"))));
    let printed = rig.ok("tail shop orders -n 1 -p 0,2");
    assert!(["0\n2\n", "2\n0\n"].contains(&&*printed), "{printed}");
}

#[test]
fn a_group_goes_on_after_the_last_message_that_was_printed() {
    let rig = Rig::new();
    rig.pipe(numbers(2500), "send shop orders").ok();
    let parts = ["--limit 1", "--limit 1500", ""].map(|limit| rig.ok(&format!("tail shop orders -g audit {limit}")));
    assert!(parts.concat() == numbers(2500));
    assert_eq!(rig.ok("tail shop orders -g audit"), "");
}

#[test]
fn what_could_not_be_written_is_not_committed() {
    let rig = Rig::new();
    rig.ok("send shop orders a b");
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    // Another test may be starting a process, which holds the pipe's other end for a moment.
    crate::rig::until(|| std::io::Write::write(&mut &writer, b" ").is_err());
    Running::start(rig.command("tail shop orders -g audit").stdout(writer)).finish().ok();
    if let Ok(full) = File::options().write(true).open("/dev/full") {
        Running::start(rig.command("tail shop orders -g audit").stdout(full))
            .finish()
            .fails(1, "cannot write the output");
    }
    assert_eq!(rig.ok("tail shop orders -g audit"), "a\nb\n");
}

#[test]
fn following_ends_quietly_when_the_reader_goes_even_if_no_message_comes() {
    let rig = Rig::new();
    let mut following = rig.spawn("tail shop orders --follow");
    for payload in ["a", "b"] {
        rig.ok(&format!("send shop orders {payload}"));
        assert_eq!(following.line(), payload);
    }
    drop(following.0.stdout.take());
    following.finish().ok();
}
