//! Measures the broker's storage, and prints the tables of docs/performance.md.

mod partitions;
mod server;
mod sizes;
mod syncs;
mod throughput;

use std::path::PathBuf;

use clap::Parser;

type Result<T, E = Box<dyn std::error::Error + Send + Sync>> = std::result::Result<T, E>;

/// Every part uses this stream and topic, in a directory of its own.
const STREAM: &str = "bench";
const TOPIC: &str = "data";

#[derive(Parser)]
struct Arguments {
    /// The `lurcher` binary
    #[arg(long)]
    lurcher: PathBuf,

    /// Where the data goes. It must be on a real disk, with room for the largest size
    #[arg(long, default_value = "target")]
    dir: PathBuf,

    /// The sizes at which to reopen, in rising order
    #[arg(long, value_delimiter = ',', default_value = "1GB,10GB", value_parser = |text: &str| parse_size::parse_size(text))]
    sizes: Vec<u64>,

    /// How long each timed load lasts
    #[arg(long, default_value_t = 5)]
    seconds: u64,

    /// The parts to run [default: all]
    #[arg(long, value_delimiter = ',')]
    only: Vec<Part>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Syncs,
    Throughput,
    Sizes,
    Partitions,
}

#[tokio::main]
async fn main() -> Result<()> {
    let Arguments { lurcher, dir, sizes, seconds, only } = Arguments::parse();
    let duration = std::time::Duration::from_secs(seconds);
    for part in <Part as clap::ValueEnum>::value_variants().iter().filter(|it| only.is_empty() || only.contains(it)) {
        let data = tempfile::tempdir_in(&dir)?;
        let launcher = server::Launcher { binary: &lurcher, dir: data.path() };
        match part {
            Part::Syncs => syncs::run(data.path(), duration).await?,
            Part::Throughput => throughput::run(&launcher, duration).await?,
            Part::Sizes => sizes::run(&launcher, &sizes).await?,
            Part::Partitions => partitions::run(&launcher).await?,
        }
        println!();
    }
    Ok(())
}

fn require(condition: bool, fault: &str) -> Result<()> {
    if condition { Ok(()) } else { Err(fault.into()) }
}
