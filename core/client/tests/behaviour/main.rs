//! The client's behaviour, tested in the same way against our broker and against a real `iggy-server`.
//!
//! Without `iggy-server` on `PATH`, its share is reported as ignored. So are most tests on transports other than
//! plain TCP, unless `LURCHER_ALL_TRANSPORTS` is 1.

/// Lists a module's tests. One that is left out is dead code, which the linter refuses.
macro_rules! tests {
    ($($name:ident),* $(,)?) => {
        pub const TESTS: &[crate::Test] = &[$((stringify!($name), |server| Box::pin($name(server)))),*];
    };
}

mod admin;
mod certificates;
mod child;
mod consuming;
mod encrypting;
mod faults;
mod fencing;
mod groups;
mod guarantees;
mod handovers;
mod heap;
mod histories;
mod inspecting;
mod keyed_state;
mod meddler;
mod members;
mod observing;
mod outages;
mod processing;
mod producing;
mod proxy;
mod resizing;
mod resources;
mod retention;
mod server;
mod sessions;
mod spooling;
mod support;
mod transports;
mod users;

use std::time::Duration;

use futures_util::future::LocalBoxFuture;
use libtest_mimic::{Arguments, Trial};
use lurcher_wire::Protocol;
use server::{Kind, Server, Way};

type Test = (&'static str, for<'a> fn(&'a mut Server) -> LocalBoxFuture<'a, ()>);

/// The modules and tests that put a TCP proxy or a TCP server of their own in the way.
const PLAIN_TCP_ONLY: &[&str] = &[
    "faults",
    "resizing",
    "spooling",
    "observing",
    "guarantees",
    "fencing",
    "handovers",
    "resources",
    "a_fence_costs_neither_an_error_nor_the_membership",
    "a_stalled_partition_holds_up_no_other",
    "a_slow_handler_is_never_evicted",
    "a_stale_replica_causes_neither_a_repeat_nor_a_skip",
    "concurrent_sends_share_batches_and_get_their_own_offsets",
    "a_token_logs_in_and_survives_a_restart_until_it_is_deleted",
    "nothing_logs_back_in_after_a_logout_or_a_refusal",
    "connecting_can_wait_or_go_on_in_the_background",
    "a_host_that_is_not_iggy_is_named_or_passed_over",
    "the_retries_can_be_limited",
];

/// The modules and tests that by default run on every transport.
const ON_EVERY_TRANSPORT: &[&str] = &[
    "transports",
    "a_restart_restores_a_password_login_with_its_group_and_positions",
    "a_restart_restores_a_token_login_with_its_group_and_positions",
    "a_wrong_password_is_refused_and_never_shown",
    "pipelined_and_cancelled_calls_get_their_own_replies",
    "each_key_keeps_its_partition_and_its_order",
    "the_largest_payload_arrives",
    "members_share_the_partitions_and_take_over_on_leaving",
];

/// The tests that answer polls in the server's place. In protocol 0.12 a consumer waits instead.
const POLLING_ONLY: &[&str] = &["a_stale_replica_causes_neither_a_repeat_nor_a_skip"];

fn runtime() -> tokio::runtime::Runtime {
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap()
}

fn main() -> std::process::ExitCode {
    if runtime().block_on(child::play()) {
        return std::process::ExitCode::SUCCESS;
    }
    if let Ok(order) = std::env::var(spooling::PRODUCE_TO) {
        runtime().block_on(spooling::produce(&order));
    }
    let has_iggy = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|directory| directory.join("iggy-server").is_file());
    if !has_iggy {
        eprintln!("skipping the tests against a real server: iggy-server is not on PATH");
    }
    let modules = [
        ("admin", admin::TESTS),
        ("consuming", consuming::TESTS),
        ("encrypting", encrypting::TESTS),
        ("inspecting", inspecting::TESTS),
        ("observing", observing::TESTS),
        ("users", users::TESTS),
        ("faults", faults::TESTS),
        ("groups", groups::TESTS),
        ("guarantees", guarantees::TESTS),
        ("fencing", fencing::TESTS),
        ("handovers", handovers::TESTS),
        ("histories", histories::TESTS),
        ("outages", outages::TESTS),
        ("resources", resources::TESTS),
        ("keyed_state", keyed_state::TESTS),
        ("processing", processing::TESTS),
        ("producing", producing::TESTS),
        ("resizing", resizing::TESTS),
        ("retention", retention::TESTS),
        ("sessions", sessions::TESTS),
        ("spooling", spooling::TESTS),
        ("transports", transports::TESTS),
    ];
    let servers = [
        ("lurcher-0.11", Kind::Lurcher, Some(Protocol::V0_11)),
        ("lurcher-0.12", Kind::Lurcher, Some(Protocol::V0_12)),
        ("iggy", Kind::Iggy, None),
    ];
    let runs_all = std::env::var_os("LURCHER_ALL_TRANSPORTS").is_some_and(|value| value == "1");
    let mut trials = Vec::new();
    for (label, kind, protocol) in servers {
        for way in [Way::TCP, Way::TLS, Way::WS, Way::WSS, Way::QUIC] {
            for (module, tests) in modules {
                for &(name, test) in tests {
                    let is_in = |list: &[&str]| list.contains(&module) || list.contains(&name);
                    if way != Way::TCP && is_in(PLAIN_TCP_ONLY)
                        || protocol == Some(Protocol::V0_12) && is_in(POLLING_ONLY)
                    {
                        continue;
                    }
                    let trial = Trial::test(format!("{label}::{}::{module}::{name}", way.label), move || {
                        let mut server = Server::start(kind, protocol, way);
                        let limit = Duration::from_secs(240);
                        Ok(runtime().block_on(async { tokio::time::timeout(limit, test(&mut server)).await })?)
                    });
                    // Iggy takes many seconds of CPU time to send 64 MB over WebSocket with TLS.
                    let is_slow = kind == Kind::Iggy && way == Way::WSS && name == "the_largest_payload_arrives";
                    let is_usual = protocol != Some(Protocol::V0_11) && is_in(ON_EVERY_TRANSPORT) && !is_slow;
                    let is_chosen = way == Way::TCP || is_usual || runs_all;
                    trials.push(trial.with_ignored_flag(!is_chosen || kind == Kind::Iggy && !has_iggy));
                }
            }
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}
