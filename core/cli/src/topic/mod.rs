//! `lurcher topic`.

mod create;
mod delete;
mod list;
mod show;

use crate::connection::Connection;
use crate::failure::Failure;
use crate::target::TargetArguments;

const EXAMPLES: &str = "\
Examples:
  lurcher topic create shop orders --partitions 3 --durability persisted
  lurcher topic list
  lurcher topic show shop orders --json
  lurcher topic delete shop orders";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    verb: Verb,

    /// Print JSON
    #[arg(long, global = true)]
    json: bool,

    #[command(flatten)]
    connection: Connection,
}

#[derive(clap::Subcommand)]
enum Verb {
    /// Create a topic, and its stream if that is missing
    ///
    /// The server chooses whatever is not set. If it lacks an option that is set, nothing is created.
    Create(Box<create::Arguments>),
    /// List the topics of one stream, or of all
    List(list::Arguments),
    /// Show a topic's options, partitions and consumer groups
    #[command(after_help = "Examples:\n  lurcher topic show shop orders\n  lurcher topic show --id 0 2 --json")]
    Show(TargetArguments),
    /// Delete a topic with its messages, groups and stored offsets
    ///
    /// On a terminal it asks first. The stream stays.
    Delete(delete::Arguments),
}

pub async fn run(Arguments { verb, json, connection }: Arguments) -> Result<(), Failure> {
    match verb {
        Verb::Create(arguments) => create::run(*arguments, &connection, json).await,
        Verb::List(arguments) => list::run(arguments, &connection, json).await,
        Verb::Show(target) => show::run(&target.parse()?, &connection, json).await,
        Verb::Delete(arguments) => delete::run(arguments, &connection, json).await,
    }
}
