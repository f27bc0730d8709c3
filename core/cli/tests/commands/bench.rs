//! `lurcher bench`.

use std::fs;

use nix::sys::signal::SIGINT;
use serde_json::json;

use crate::rig::{Rig, Running, assert_has, lurcher, signal, until};

/// A run of this is over only when it is interrupted.
const ENDLESS: &str = "bench sends --tasks 2 --messages 1000000000";

#[test]
fn by_default_every_workload_runs_with_both_durabilities_on_a_temporary_broker() {
    let temporary = tempfile::tempdir().unwrap();
    let table = Running::start(lurcher("bench --duration 1ms").env("TMPDIR", temporary.path())).finish().ok();
    let mut lines = table.lines();
    assert!(lines.next().unwrap().starts_with("On a temporary embedded broker"), "{table}");
    let rows: Vec<_> =
        lines.skip(2).map(|line| line.split_whitespace().take(4).collect::<Vec<_>>().join(" ")).collect();
    let cases = ["batches 1", "enqueue 1", "sends 1", "sends 256", "read 1", "iterate 1"];
    assert_eq!(rows, cases.map(|case| ["replicated", "persisted"].map(|it| format!("{case} 100 {it}"))).concat());
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}

#[test]
fn the_flags_shape_the_runs_and_other_topics_are_left_alone() {
    let rig = Rig::new();
    rig.ok("send shop orders mine");
    let before = rig.json("topic list");
    let report = rig.json(
        "bench batches read --tasks 2 --size 1KiB --messages 2500 --durability replicated \
         --consumer-offset-durability persisted",
    );
    let rows = report["results"].as_array().unwrap();
    assert_eq!((rows.len(), &report["server"]["temporary"]), (2, &json!(false)));
    for (row, workload) in rows.iter().zip(["batches", "read"]) {
        assert_has(row, &json!({ "workload": workload, "tasks": 2, "size_bytes": 1024, "messages": 4000 }));
        assert_has(row, &json!({ "durability": "replicated", "consumer_offset_durability": "persisted" }));
        let figure = |name: &str| row[name].as_f64().unwrap();
        assert_eq!((figure("messages_per_second") * figure("seconds")).round(), 4000.0);
        assert_eq!((figure("megabytes_per_second") * figure("seconds") * 1e6).round(), 4000.0 * 1024.0);
        assert!(figure("p50_micros") <= figure("p99_micros"));
    }
    assert_eq!(rig.json("topic list"), before);
    rig.run("bench batches --size 2MiB").fails(2, "lower --size or --tasks");
}

#[test]
fn an_interrupted_run_removes_its_stream() {
    let rig = Rig::empty();
    let running = rig.spawn(ENDLESS);
    until(|| rig.json("topic list")[0]["messages"].as_u64() > Some(0));
    let stream = rig.json("topic list")[0]["stream"].as_str().unwrap().to_owned();
    signal(&running.0, SIGINT);
    assert_eq!(running.wait().fails(130, "interrupted").stderr, "lurcher: interrupted\n");
    rig.run(&format!("topic list {stream}")).fails(3, &stream);
}

#[test]
fn an_interrupted_run_removes_its_temporary_broker() {
    let temporary = tempfile::tempdir().unwrap();
    let running = Running::start(lurcher(ENDLESS).env("TMPDIR", temporary.path()));
    until(|| fs::read_dir(&temporary).unwrap().count() > 0);
    signal(&running.0, SIGINT);
    running.wait().fails(130, "interrupted");
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 0);
}
