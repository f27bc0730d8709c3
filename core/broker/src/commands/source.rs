//! The partitions that a poll or fetch may read, and what it means to be given their messages.

use std::sync::Arc;

use bytes::Bytes;
use lurcher_wire::batch::{BATCH_HEADER_SIZE, Batch};
use lurcher_wire::messages::Strategy;
use lurcher_wire::offsets::Owner;
use lurcher_wire::routing::Context;
use lurcher_wire::topics::TopicPath;
use lurcher_wire::{Protocol, status};

use super::fence::Fence;
use crate::Outcome;
use crate::catalog::permissions::Right;
use crate::node::Node;
use crate::offsets::Reader;
use crate::partition::{Partition, Start};
use crate::roster::{GroupKey, Session};

/// Who reads what.
pub struct Query {
    pub session: Session,
    pub owner: Owner,
    pub topic: TopicPath,
    /// Never empty.
    pub wants: Vec<Want>,
    pub auto_commit: bool,
}

pub struct Want {
    pub partition: u32,
    pub strategy: Strategy,
    pub fence: Fence,
}

pub struct Source {
    pub partition: Arc<Partition>,
    pub start: Start,
    pub context: Context,
    id: u32,
    reader: Reader,
    group: Option<GroupKey>,
}

#[derive(Clone, Copy)]
pub enum Refusal {
    /// The reader's group gives the partition to somebody else, or to nobody.
    Unassigned,
    Status(u32),
}

impl Refusal {
    pub fn status(self) -> u32 {
        match self {
            Self::Unassigned => status::PARTITION_NOT_OWNED,
            Self::Status(code) => code,
        }
    }
}

/// One for each [`Want`], in the same order.
pub type Sources = Vec<Result<Source, Refusal>>;

impl Query {
    /// What may be read at this moment. It fails for whatever concerns every partition.
    pub fn sources(&self, node: &Node) -> Outcome<Sources> {
        let Self { session, owner, topic, wants, .. } = self;
        let state = node.state.read();
        let mut roster = node.roster.lock();
        if session.protocol >= Protocol::V0_12 && !roster.is_live(*session) {
            return Err(status::STALE_CLIENT);
        }
        if matches!(owner, Owner::ExternalGroup(_)) {
            return Err(status::FEATURE_UNAVAILABLE);
        }
        let topic = wants[0].fence.topic(node, &state, &topic.stream, &topic.topic, Right::POLL)?;
        let reader = topic.reader(owner).map_err(|_| Refusal::Unassigned);
        let key = if let Ok(Reader::Group(id)) = reader { Some(GroupKey::new(topic, id)) } else { None };
        let group = key.and_then(|key| roster.group(key)).map(|group| &*group);

        let source = |&Want { partition: id, strategy, fence }: &Want| {
            let reader = reader?;
            let owner_generation = match group {
                Some(group) if group.may_poll(session.client, id) => group.owner_generation(id),
                _ if key.is_some() => return Err(Refusal::Unassigned),
                _ => 0,
            };
            let partition = fence.partition(&state, topic, id).map_err(Refusal::Status)?.clone();
            fence.owner(owner_generation).map_err(Refusal::Status)?;
            let start = match strategy {
                Strategy::Offset(offset) => Start::Offset(offset),
                Strategy::Timestamp(timestamp) => Start::Timestamp(timestamp),
                Strategy::First => Start::Offset(0),
                Strategy::Last => Start::Newest,
                Strategy::Next => Start::Offset(partition.stored_offset(reader).map_or(0, |stored| stored + 1)),
            };
            let context =
                Context { incarnation: partition.incarnation(), owner_generation, metadata_op: node.last_operation() };
            Ok(Source { partition, start, context, id, reader, group: key })
        };
        Ok(wants.iter().map(source).collect())
    }

    /// Notes that the reader is about to get `batches`, and commits them if it asked for that. Blocks.
    pub fn deliver(&self, node: &Node, source: &Source, batches: &[Batch]) -> Result<(), Refusal> {
        let Some(last_offset) = last_offset(batches) else { return Ok(()) };
        // The partition may have changed hands during the read.
        let still_owned = |key| {
            node.roster.lock().group(key).is_some_and(|group| {
                group.owner_generation(source.id) == source.context.owner_generation
                    && group.deliver(self.session.client, source.id, last_offset)
            })
        };
        if !source.group.is_none_or(still_owned) {
            return Err(Refusal::Unassigned);
        }
        if self.auto_commit {
            source.partition.advance(source.reader, last_offset).map_err(Refusal::Status)?;
        }
        Ok(())
    }
}

pub fn last_offset(batches: &[Batch]) -> Option<u64> {
    let batch = batches.last()?;
    let first = batch.header.base_offset + u64::from(batch.iter().next()?.offset_delta());
    Some(first + u64::from(batch.header.count) - 1)
}

pub fn count(batches: &[Batch]) -> u32 {
    batches.iter().map(|batch| batch.header.count).sum()
}

/// A reply of `head` and then `batches`, whose parts share the buffers that were read.
pub fn reply_parts(head: Vec<u8>, batches: Vec<Batch>) -> Vec<Bytes> {
    let headers: Vec<_> = batches.iter().map(|batch| batch.header.encode()).collect();
    let mut headers = Bytes::from(headers.into_flattened());
    let mut parts = Vec::with_capacity(1 + 2 * batches.len());
    parts.push(head.into());
    for batch in batches {
        parts.extend([headers.split_to(BATCH_HEADER_SIZE), batch.messages]);
    }
    parts
}
