//! `lurcher topic delete`.

use std::io::{self, IsTerminal};

use lurcher::Client;
use serde_json::json;

use crate::connection::Connection;
use crate::failure::{Failure, Status};
use crate::interrupt;
use crate::output::{self, json, stderr};
use crate::target::{Target, TargetArguments};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  lurcher topic delete shop orders --if-exists --yes")]
pub struct Arguments {
    #[command(flatten)]
    target: TargetArguments,

    /// Succeed if there is no such topic
    #[arg(long)]
    if_exists: bool,

    /// Do not ask
    #[arg(short, long)]
    yes: bool,
}

pub async fn run(arguments: Arguments, connection: &Connection, as_json: bool) -> Result<(), Failure> {
    let target = arguments.target.parse()?;
    let deleted = connection.with(async |client| {
        if !arguments.yes && io::stdin().is_terminal() && io::stderr().is_terminal() {
            interrupt::or_drop(ask(client, &target)).await?;
        }
        Ok(interrupt::or_finish(client.delete_topic(target.stream(), target.topic())).await??)
    });
    let deleted = match deleted.await {
        Err(failure) if failure.status == Status::NotFound && arguments.if_exists => false,
        deleted => deleted.map(|()| true)?,
    };
    match (as_json, deleted) {
        (true, _) => json::print(&json!({ "deleted": deleted })),
        (false, true) => output::print_line(&format!("Deleted {target}.")),
        (false, false) => output::print_line(&format!("There is no {target}.")),
    }
}

async fn ask(client: &Client, target: &Target) -> Result<(), Failure> {
    let topic = client.get_topic(target.stream(), target.topic()).await?;
    let stream = client.get_stream(target.stream()).await?;
    let messages = output::counted(topic.messages, "message");
    let question = format!("Delete topic {:?} of stream {:?}, with {messages}?", topic.name, stream.name);
    match tokio::task::spawn_blocking(move || stderr::confirm(&question)).await {
        Ok(Ok(true)) => Ok(()),
        _ => Err(Failure::other("nothing was deleted")),
    }
}
