//! `lurcher topic list`.

use indicatif::HumanBytes;
use lurcher::{Client, ErrorKind, Identifier, StreamInfo, TopicInfo};

use super::show;
use crate::connection::Connection;
use crate::failure::Failure;
use crate::output::table::Column::{Left, Right};
use crate::output::table::Table;
use crate::output::{self, json};
use crate::{interrupt, target};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  lurcher topic list\n  lurcher topic list shop --json | jq -r '.[].name'")]
pub struct Arguments {
    /// The stream's name [default: every stream]
    stream: Option<String>,

    /// STREAM is an id. Without this, even 42 is a name
    #[arg(long, requires = "stream")]
    id: bool,
}

pub async fn run(arguments: Arguments, connection: &Connection, as_json: bool) -> Result<(), Failure> {
    let only = arguments.stream.map(|stream| target::identifier(&stream, arguments.id)).transpose()?;
    let mut topics = connection.with(async |client| interrupt::or_drop(list(client, only)).await).await?;
    topics.sort_by_cached_key(|(stream, topic)| (stream.name.clone(), topic.name.clone()));
    if as_json {
        return json::print(&topics.iter().map(|(stream, topic)| show::to_json(stream, topic)).collect());
    }
    let mut table = Table::new([
        Left("STREAM"),
        Left("TOPIC"),
        Left("IDS"),
        Right("PARTITIONS"),
        Right("MESSAGES"),
        Right("SIZE"),
        Left("DURABILITY"),
        Left("OFFSETS"),
    ]);
    for (stream, topic) in &topics {
        table.push([
            &stream.name,
            &topic.name,
            &format!("{} {}", stream.id, topic.id),
            &topic.partitions,
            &topic.messages,
            &HumanBytes(topic.size_bytes),
            &topic.durability,
            &topic.consumer_offset_durability,
        ]);
    }
    output::print(table.take())
}

async fn list(client: &Client, only: Option<Identifier>) -> lurcher::Result<Vec<(StreamInfo, TopicInfo)>> {
    let streams = match &only {
        Some(stream) => vec![client.get_stream(stream.clone()).await?],
        None => client.list_streams().await?,
    };
    let mut all = Vec::new();
    for stream in streams {
        match client.list_topics(&stream.name).await {
            // Somebody has just deleted the stream.
            Err(error) if error.kind == ErrorKind::NotFound && only.is_none() => {}
            topics => all.extend(topics?.into_iter().map(|topic| (stream.clone(), topic))),
        }
    }
    Ok(all)
}
