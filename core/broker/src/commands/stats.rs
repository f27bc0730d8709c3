//! The broker's statistics. What it does not keep, or the system does not tell, is 0 or empty.

use std::fs;
use std::sync::Arc;

use lurcher_wire::system::{OpenFiles, Stats};
use lurcher_wire::{Protocol, Wire, status};

use super::login::SERVER_VERSION;
use crate::node::Node;
use crate::{Outcome, now};

pub async fn run(node: &Arc<Node>, protocol: Protocol) -> Outcome<Vec<u8>> {
    let node = node.clone();
    tokio::task::spawn_blocking(move || gather(&node).encode(protocol)).await.map_err(|_| status::ERROR)
}

fn gather(node: &Node) -> Stats {
    let mut stats = Stats {
        process_id: std::process::id(),
        start_time: node.started_at,
        run_time: now().saturating_sub(node.started_at),
        clients: node.census.peers().len() as u32,
        os_name: std::env::consts::OS.to_owned(),
        server_version: SERVER_VERSION.to_owned(),
        open_files: Some(OpenFiles { count: 0, limit: 0 }),
        ..Stats::default()
    };
    if cfg!(target_os = "linux") {
        add_process_figures(&mut stats);
    }

    let state = node.state.read();
    stats.streams = state.catalog.streams.iter().count() as u32;
    for found in state.catalog.topics() {
        stats.topics += 1;
        stats.groups += found.topic.groups.iter().count() as u32;
    }
    for log in state.partitions.values().map(|partition| partition.log.stats()) {
        stats.partitions += 1;
        stats.segments += log.segments.max(1) as u32;
        stats.messages += log.messages;
        stats.messages_size += log.bytes;
    }
    stats
}

fn add_process_figures(stats: &mut Stats) {
    let read = |name| fs::read_to_string(format!("/proc/{name}")).unwrap_or_default();
    let (process, memory, io) = (read("self/status"), read("meminfo"), read("self/io"));
    stats.memory_usage = figure(&process, "VmRSS:") << 10;
    stats.threads = figure(&process, "Threads:") as u32;
    stats.total_memory = figure(&memory, "MemTotal:") << 10;
    stats.available_memory = figure(&memory, "MemAvailable:") << 10;
    stats.read_bytes = figure(&io, "read_bytes:");
    stats.written_bytes = figure(&io, "write_bytes:");
    stats.hostname = read("sys/kernel/hostname").trim().to_owned();
    stats.kernel_version = read("sys/kernel/osrelease").trim().to_owned();
    let count = fs::read_dir("/proc/self/fd").map_or(0, |files| files.count() as u64);
    stats.open_files = Some(OpenFiles { count, limit: figure(&read("self/limits"), "Max open files") });
}

/// The first number on the line that starts with `label`.
fn figure(text: &str, label: &str) -> u64 {
    text.lines().find_map(|line| line.strip_prefix(label)?.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}
