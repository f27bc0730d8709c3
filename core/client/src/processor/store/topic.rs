//! The topic that holds a group's checkpoints: its name, and the options that it must have.

use std::time::Duration;

use lurcher_wire::topics::MAX_PARTITIONS_PER_REQUEST as MOST_AT_ONCE;
use ring::digest::{SHA256, digest};

use super::Needs;
use crate::identifier::TopicRef;
use crate::{Client, Durability, Error, ErrorKind, Identifier, OptionScope, Result, TopicInfo, TopicOptions};

pub(super) const SEGMENT_SIZE: u64 = 8 << 20;

/// The most of each name that fits beside the other and a hash.
const LONGEST_PART: usize = 100;

/// Different inputs or groups never share a name: one that cannot stand as it is brings a hash of both.
pub(super) fn name(input: &str, group: &str) -> String {
    let plain = |name: &str| -> String {
        let letters = name.chars().map(|c| if c.is_ascii_alphanumeric() || c == '-' { c } else { '_' });
        letters.take(LONGEST_PART).collect()
    };
    let name = format!("lurcher-state.{}.{}", plain(input), plain(group));
    if plain(input) == input && plain(group) == group {
        return name;
    }
    let hash = digest(&SHA256, format!("{}:{input}{group}", input.len()).as_bytes());
    hash.as_ref()[..16].iter().fold(name + ".", |name, byte| format!("{name}{byte:02x}"))
}

/// Where the checkpoints belong, and how many partitions the input has.
pub(super) async fn locate(client: &Client, input: &TopicRef, group: &str) -> Result<(String, String, u32)> {
    let found = client.get_topic(input.stream.clone(), input.topic.clone()).await?;
    let stream = match &input.stream {
        Identifier::Name(name) => name.clone(),
        Identifier::Id(_) => client.get_stream(input.stream.clone()).await?.name,
    };
    Ok((stream, name(&found.name, group), found.partitions))
}

pub(super) async fn ensure(
    client: &Client,
    stream: &str,
    name: &str,
    partitions: u32,
    needs: Needs,
) -> Result<TopicInfo> {
    let server = client.server_info().await?;
    if !server.durability && !needs.accept_unpersisted {
        let reason = format!(
            "Iggy {} has no \"persisted\" durability, so a crash of the server could lose checkpoints; use Iggy 0.9.0 \
             or later, or set accept_unpersisted",
            server.version
        );
        return Err(Error::new(ErrorKind::Unsupported, reason));
    }
    let topic = match client.get_topic(stream, name).await {
        Err(error) if error.kind == ErrorKind::NotFound => {
            let options = options(client, server.durability).await?.partitions(partitions.min(MOST_AT_ONCE));
            let created = client.ensure_topic(stream, name, options).await?;
            if partitions > MOST_AT_ONCE { grow(client, stream, name, partitions).await? } else { created }
        }
        found => found?,
    };
    let faults = faults(&topic, needs);
    if !faults.is_empty() {
        return Err(Error::new(ErrorKind::Conflict, format!("it could lose checkpoints: {}", faults.join("; "))));
    }
    if needs.keyed && topic.partitions != partitions {
        let reason = format!(
            "it holds the state of {} partitions and the input now has {partitions}, so keys have moved; restore the \
             count, or reset the processor",
            topic.partitions
        );
        return Err(Error::new(ErrorKind::Conflict, reason));
    }
    if topic.partitions < partitions { grow(client, stream, name, partitions).await } else { Ok(topic) }
}

async fn options(client: &Client, has_durability: bool) -> Result<TopicOptions> {
    // Zero lifts a limit that the server would otherwise take from its configuration.
    let options = TopicOptions::new().segment_size(SEGMENT_SIZE).message_expiry(Duration::ZERO).max_topic_size(0);
    if has_durability {
        return Ok(options.durability(Durability::Persisted).consumer_offset_durability(Durability::Persisted));
    }
    // The nearest that an older server comes: write every batch at once, and sync it.
    let known = client.describe_options(OptionScope::Topic).await?;
    let sync = known.into_iter().filter(|option| option.key == "enforce_fsync").map(|it| (it.key, "true".into()));
    Ok(options.messages_required_to_save(1).other(sync.collect()))
}

fn faults(topic: &TopicInfo, needs: Needs) -> Vec<String> {
    let durabilities =
        [("durability", &topic.durability), ("consumer_offset_durability", &topic.consumer_offset_durability)];
    let weak = durabilities.into_iter().filter(|(_, it)| **it != Durability::Persisted && !needs.accept_unpersisted);
    let weak = weak.map(|(option, durability)| format!("{option} is {durability}, not persisted"));
    let limits =
        [("message_expiry", topic.message_expiry.is_some()), ("max_topic_size", topic.max_topic_size.is_some())];
    weak.chain(limits.into_iter().filter(|(_, is_set)| *is_set).map(|(option, _)| format!("{option} is set"))).collect()
}

/// Adds partitions until there are at least this many.
pub(super) async fn grow(client: &Client, stream: &str, name: &str, partitions: u32) -> Result<TopicInfo> {
    loop {
        let topic = client.get_topic(stream, name).await?;
        if topic.partitions >= partitions {
            return Ok(topic);
        }
        client.create_partitions(stream, name, (partitions - topic.partitions).min(MOST_AT_ONCE)).await?;
    }
}

#[test]
fn names_fit_and_never_collide() {
    assert_eq!(name("orders", "bill_ing-2"), "lurcher-state.orders.bill_ing-2");
    let long = "é".repeat(127);
    let parts = ["a", "b", "a.b", "b.a", "a_b", "a b", "../a", "1:a", &long, &format!("{long}x"), &"x".repeat(255)];
    let names: std::collections::HashSet<_> = parts.iter().flat_map(|a| parts.iter().map(|b| name(a, b))).collect();
    assert_eq!(names.len(), parts.len() * parts.len());
    assert!(names.iter().all(|name| name.len() <= 255 && name.is_ascii() && !name.contains(['/', ' '])));
    assert_eq!(name("a.b", "c"), "lurcher-state.a_b.c.997d915d595a52bccf9a0af3b65dd3c4");
}
