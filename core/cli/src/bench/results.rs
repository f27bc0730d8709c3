//! The figures, as a table or as JSON.

use std::time::Duration;

use indicatif::HumanCount;
use lurcher::ServerInfo;
use serde::Serialize;
use serde_json::json;

use super::case::Case;
use super::trial::Run;
use crate::failure::Failure;
use crate::output::table::Column::{Left, Right};
use crate::output::table::Table;
use crate::output::{self, escape, json};

#[derive(Serialize)]
pub struct Row {
    workload: String,
    tasks: u32,
    size_bytes: u64,
    durability: String,
    consumer_offset_durability: String,
    messages: u64,
    seconds: f64,
    messages_per_second: f64,
    megabytes_per_second: f64,
    p50_micros: f64,
    p99_micros: f64,
    latency_of: &'static str,
}

impl Row {
    pub fn new(case: &Case, Run { topic, mut measurement }: Run) -> Self {
        measurement.steps.sort_unstable();
        let seconds = measurement.elapsed.as_secs_f64();
        let messages_per_second = measurement.messages as f64 / seconds;
        Self {
            workload: case.kind.to_string(),
            tasks: case.tasks,
            size_bytes: case.size,
            durability: topic.durability.to_string(),
            consumer_offset_durability: topic.consumer_offset_durability.to_string(),
            messages: measurement.messages,
            seconds,
            messages_per_second,
            megabytes_per_second: messages_per_second * case.size as f64 / 1e6,
            p50_micros: percentile(&measurement.steps, 50),
            p99_micros: percentile(&measurement.steps, 99),
            latency_of: case.kind.step(),
        }
    }
}

/// By nearest rank, in microseconds. Every run has a step.
fn percentile(sorted: &[Duration], percent: usize) -> f64 {
    sorted[(sorted.len() * percent).div_ceil(100) - 1].as_nanos() as f64 / 1e3
}

pub fn print(server: &ServerInfo, is_temporary: bool, rows: &[Row], as_json: bool) -> Result<(), Failure> {
    let ServerInfo { version, protocol, .. } = server;
    if as_json {
        let server = json!({ "version": version, "protocol": protocol, "temporary": is_temporary });
        return json::print(&json!({ "server": server, "results": rows }));
    }
    let mut table = Table::new([
        Left("WORKLOAD"),
        Right("TASKS"),
        Right("BYTES"),
        Left("DURABILITY"),
        Right("MESSAGES"),
        Right("MESSAGES/S"),
        Right("MB/S"),
        Right("P50 MS"),
        Right("P99 MS"),
        Left("LATENCY OF"),
    ]);
    for row in rows {
        table.push([
            &row.workload,
            &row.tasks,
            &row.size_bytes,
            &row.durability,
            &HumanCount(row.messages),
            &HumanCount(row.messages_per_second.round() as u64),
            &format!("{:.1}", row.megabytes_per_second),
            &format!("{:.3}", row.p50_micros / 1e3),
            &format!("{:.3}", row.p99_micros / 1e3),
            &row.latency_of,
        ]);
    }
    let place = if is_temporary { "a temporary embedded broker".to_owned() } else { format!("server {version}") };
    let heading = escape::text(&format!("On {place}, with protocol {protocol}. Every message arrived."));
    output::print(format!("{heading}\n\n{}", table.take()))
}

#[test]
fn a_percentile_is_the_least_time_that_so_many_steps_stayed_within() {
    let steps = |count| (1..=count).map(Duration::from_micros).collect::<Vec<_>>();
    let both = |count| [50, 99].map(|percent| percentile(&steps(count), percent));
    assert_eq!([both(1), both(3), both(200)], [[1.0, 1.0], [2.0, 3.0], [100.0, 198.0]]);
}
