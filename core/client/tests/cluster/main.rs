//! Failures in a real cluster of three nodes. Without `iggy-server` on `PATH`, these are reported as ignored.
//!
//! They fail on an error, a loss or a stall. How long things took is printed, and never asserted.

mod load;
mod nodes;

use std::time::{Duration, Instant};

use futures_util::future::LocalBoxFuture;
use libtest_mimic::{Arguments, Trial};
use load::Load;
use nodes::Nodes;
use tokio::time::sleep;

const TOPICS: usize = 12;
const OUTAGE: Duration = Duration::from_secs(12);

#[derive(Clone, Copy)]
enum Fault {
    Kill,
    Pause,
}

impl Fault {
    fn begin(self, nodes: &mut Nodes, node: usize) {
        match self {
            Self::Kill => nodes.kill(node),
            Self::Pause => nodes.signal(node, "STOP"),
        }
    }

    async fn end(self, nodes: &mut Nodes, node: usize) {
        match self {
            Self::Kill => nodes.launch(node),
            Self::Pause => nodes.signal(node, "CONT"),
        }
        nodes.witness(node).await;
    }
}

async fn follower(fault: Fault) -> String {
    let mut nodes = Nodes::start();
    let leader = nodes.witness(2).await.leader(None).await;
    let follower = (leader + 2) % 3;
    let mut load = Load::start(&nodes.url(follower), TOPICS).await;
    fault.begin(&mut nodes, follower);
    sleep(OUTAGE).await;
    load.progress().await;

    // A new client does not wait for a seed that is down.
    let seeds = nodes.url_of_all([follower, 3 - leader - follower, leader]);
    lurcher::connect(&seeds, Default::default()).await.unwrap().create_stream("made during the outage").await.unwrap();

    fault.end(&mut nodes, follower).await;
    sleep(Duration::from_secs(5)).await;
    load.progress().await;
    load.finish().await
}

async fn leader(fault: Fault) -> String {
    let mut nodes = Nodes::start();
    let leader = nodes.witness(2).await.leader(None).await;
    let mut load = Load::start(&nodes.url(leader), TOPICS).await;
    let mut witness = nodes.witness((leader + 1) % 3).await;
    fault.begin(&mut nodes, leader);
    let failed = Instant::now();
    witness.leader(Some(leader)).await;
    let elected = Instant::now();
    load.progress().await;
    let resumed = load.resumed_after(elected);
    load.add("made while the old leader is down").await;
    load.progress().await;

    // New partitions start on the first node, which no longer leads, so the primaries are split from here on.
    fault.end(&mut nodes, leader).await;
    load.add("made when it is back").await;
    load.progress().await;
    format!("election {:.2?}, then all sends resumed in {resumed:.2?}; {}", elected - failed, load.finish().await)
}

/// The node that is paused holds a topic's primaries and is not the leader, so no list of nodes shows its trouble.
async fn split_primary(fault: Fault) -> String {
    let mut nodes = Nodes::start();
    let mut witness = nodes.witness(2).await;
    if witness.leader(None).await == 0 {
        nodes.kill(0);
        witness.leader(Some(0)).await;
        Fault::Kill.end(&mut nodes, 0).await;
    }
    let mut load = Load::start(&nodes.url(0), 2).await;
    fault.begin(&mut nodes, 0);
    load.progress().await;
    fault.end(&mut nodes, 0).await;
    load.progress().await;
    load.finish().await
}

fn main() -> std::process::ExitCode {
    let has_iggy = std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default())
        .any(|directory| directory.join("iggy-server").is_file());
    if !has_iggy {
        eprintln!("skipping the tests against a real cluster: iggy-server is not on PATH");
    }
    type Scenario = fn(Fault) -> LocalBoxFuture<'static, String>;
    let scenarios: [(&str, Scenario); 3] = [
        ("follower", |fault| Box::pin(follower(fault))),
        ("leader", |fault| Box::pin(leader(fault))),
        ("split_primary", |fault| Box::pin(split_primary(fault))),
    ];
    let mut trials = Vec::new();
    for (role, scenario) in scenarios {
        for (how, fault) in [("killed", Fault::Kill), ("paused", Fault::Pause)] {
            let trial = Trial::test(format!("a_{how}_{role}_costs_no_error_and_no_message"), move || {
                let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
                let limited = async { tokio::time::timeout(Duration::from_secs(400), scenario(fault)).await };
                println!("\n    {}", runtime.block_on(limited)?);
                Ok(())
            });
            trials.push(trial.with_ignored_flag(!has_iggy));
        }
    }
    // One cluster is load enough for a small machine.
    libtest_mimic::run(&Arguments { test_threads: Some(1), ..Arguments::from_args() }, trials).exit_code()
}
