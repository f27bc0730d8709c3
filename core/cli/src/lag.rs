//! `lurcher lag`.

use lurcher::{Client, OffsetOptions, PartitionLag};
use serde_json::json;

use crate::connection::Connection;
use crate::failure::Failure;
use crate::interrupt;
use crate::output::table::Column::{Left, Right};
use crate::output::table::{Table, or_dash};
use crate::output::{self, json, stderr};
use crate::target::{Target, TargetArguments};

const EXAMPLES: &str = "\
Examples:
  lurcher lag shop orders                   # every group
  lurcher lag shop orders --group billing --json | jq '.[0].lag'";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    target: TargetArguments,

    /// A consumer group [default: every group]
    #[arg(short, long, group = "reader")]
    group: Option<String>,

    /// A consumer outside any group
    #[arg(long, group = "reader")]
    name: Option<String>,

    /// A group that is managed outside Iggy. This needs Iggy 0.10
    #[arg(long, group = "reader", value_name = "GROUP")]
    external_group: Option<String>,

    /// Print JSON
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    connection: Connection,
}

struct Reader {
    /// The flag that names such a reader, as JSON spells it.
    kind: &'static str,
    name: String,
    partitions: Vec<PartitionLag>,
}

impl Reader {
    fn lag(&self) -> u64 {
        self.partitions.iter().map(|partition| partition.lag).sum()
    }
}

pub async fn run(arguments: Arguments) -> Result<(), Failure> {
    let target = arguments.target.parse()?;
    let readers = arguments.connection.with(async |client| interrupt::or_drop(ask(client, &target, &arguments)).await);
    let readers = readers.await?;
    if arguments.json {
        return json::print(&readers.iter().map(to_json).collect());
    }
    if readers.is_empty() {
        stderr::say(format!("{target} has no consumer groups; for a consumer outside any group, give --name"));
        return Ok(());
    }
    let mut table = Table::new([Left("READER"), Right("PARTITION"), Right("STORED"), Right("NEWEST"), Right("LAG")]);
    for reader in &readers {
        for PartitionLag { partition, stored_offset, newest_offset, lag, .. } in &reader.partitions {
            table.push([&reader.name, partition, &or_dash(*stored_offset), &or_dash(*newest_offset), lag]);
        }
        if reader.partitions.len() > 1 {
            table.push([&reader.name, &"all", &"-", &"-", &reader.lag()]);
        }
    }
    output::print(table.take())
}

async fn ask(client: &Client, target: &Target, arguments: &Arguments) -> lurcher::Result<Vec<Reader>> {
    let group = |name: &String| ("group", name.clone(), OffsetOptions::new().group(name));
    let chosen = match arguments {
        Arguments { group: Some(name), .. } => vec![group(name)],
        Arguments { name: Some(name), .. } => vec![("name", name.clone(), OffsetOptions::new().name(name))],
        Arguments { external_group: Some(name), .. } => {
            vec![("external_group", name.clone(), OffsetOptions::new().external_group(name))]
        }
        _ => {
            // A server lists no groups for a topic that does not exist, and gives no error.
            client.get_topic(target.stream(), target.topic()).await?;
            let mut groups = client.list_groups(target.stream(), target.topic()).await?;
            groups.sort_by(|a, b| a.name.cmp(&b.name));
            groups.iter().map(|info| group(&info.name)).collect()
        }
    };
    let mut readers = Vec::new();
    for (kind, name, options) in chosen {
        readers.push(Reader { kind, name, partitions: client.lag(target.stream(), target.topic(), options).await? });
    }
    Ok(readers)
}

fn to_json(reader: &Reader) -> serde_json::Value {
    json!({ reader.kind: reader.name, "lag": reader.lag(), "partitions": reader.partitions })
}
