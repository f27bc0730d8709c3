//! `lurcher bench`.

mod case;
mod results;
mod trial;

use std::time::Duration;

use lurcher::{Client, Durability, ErrorKind};
use uuid::Uuid;

use self::case::{Case, Kind};
use self::results::Row;
use crate::connection::Connection;
use crate::failure::Failure;
use crate::output::progress::Progress;
use crate::output::stderr;
use crate::{interrupt, values};

const EXAMPLES: &str = "\
Examples:
  lurcher bench --url embedded+temp:      # on a temporary broker, even if LURCHER_URL is set
  lurcher bench batches read --size 1KiB --tasks 1,4 --durability persisted
  lurcher bench sends --messages 10000 --json";

const TEMPORARY: &str = "embedded+temp:";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// The workloads to run [default: all]
    #[arg(value_name = "WORKLOAD")]
    workloads: Vec<Kind>,

    /// The topics' durability. Can be a list [default: both, if the server has the option]
    #[arg(long, value_delimiter = ',', value_parser = values::durability())]
    durability: Vec<Durability>,

    /// The durability of the offsets that `iterate` stores [default: the server's]
    #[arg(long, value_name = "DURABILITY", value_parser = values::durability())]
    consumer_offset_durability: Option<Durability>,

    /// The size of a payload
    #[arg(long, default_value = "100", value_parser = values::size)]
    size: u64,

    /// The concurrent tasks of batches, sends and read. Can be a list [default: 1, and also 256 for sends]
    #[arg(long, value_name = "COUNT", value_delimiter = ',', value_parser = clap::value_parser!(u32).range(1..=1000))]
    tasks: Vec<u32>,

    /// Roughly how long each measured run should take. It stops short at 256 MiB
    #[arg(long, default_value = "1s", value_parser = values::duration)]
    duration: Duration,

    /// The messages in each run, in place of a duration. It is rounded up to whole batches for each task
    #[arg(long, value_name = "COUNT", conflicts_with = "duration")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=u64::from(u32::MAX)))]
    messages: Option<u64>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    connection: Connection,
}

pub async fn run(arguments: Arguments) -> Result<(), Failure> {
    let url = arguments.connection.url().unwrap_or(TEMPORARY);
    let benched = arguments.connection.with_url(url, async |client| {
        let server = interrupt::or_drop(client.server_info()).await?;
        let cases = Case::all(&arguments, server.durability)?;
        let (stream, mut rows) = (format!("lurcher-bench-{}", Uuid::new_v4()), Vec::new());
        let measured = in_own_stream(client, &stream, async {
            for (index, case) in cases.iter().enumerate() {
                let _progress = Progress::waiting(format!("{} of {}: {}", index + 1, cases.len(), case.kind));
                let run = trial::measure(client, &stream, case, arguments.messages, arguments.duration).await?;
                rows.push(Row::new(case, run));
            }
            Ok(())
        });
        let measured = measured.await;
        if rows.is_empty() {
            return measured;
        }
        measured.and(results::print(&server, url == TEMPORARY, &rows, arguments.json))
    });
    benched.await
}

/// Creates the stream, and removes it however the work ends.
async fn in_own_stream(
    client: &Client,
    stream: &str,
    work: impl Future<Output = Result<(), Failure>>,
) -> Result<(), Failure> {
    let mut work = Box::pin(work);
    let outcome = match interrupt::or_finish(client.create_stream(stream)).await {
        Ok(Ok(_)) => interrupt::or_drop(&mut work).await,
        Ok(Err(error)) if error.kind != ErrorKind::OutcomeUnknown => return Err(error.into()),
        Ok(Err(error)) => Err(error.into()),
        Err(failure) => Err(failure),
    };
    if outcome.is_err() {
        // What was under way is about to lose its topic, which is no news.
        stderr::hide_warnings();
    }
    drop(work);
    let removed = match interrupt::or_finish(client.delete_stream(stream)).await {
        Ok(Err(error)) if error.kind == ErrorKind::NotFound => Ok(()),
        removed => removed.and_then(|removed| Ok(removed?)),
    };
    if removed.is_err() {
        stderr::say(format!("stream {stream:?} may be left on the server"));
    }
    if outcome.is_err() {
        let _ = interrupt::or_finish(lurcher::within(Duration::from_secs(1), client.close())).await;
    }
    outcome.and(removed)
}
