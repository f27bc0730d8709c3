//! Partition writes: checks each one and queues it on its partition.

use std::sync::Arc;
use std::sync::atomic::Ordering;

use bytes::Bytes;
use lurcher_wire::messages::{Partitioning, Send, SendReceipt, partition_for_key};
use lurcher_wire::offsets::{Cursor, DeleteOffset, StoreOffset};
use lurcher_wire::{Command, Protocol, Wire, WireError, status};

use super::decode;
use super::fence::Fence;
use crate::catalog::permissions::Right;
use crate::connection::outbox::Responder;
use crate::node::Node;
use crate::offsets::Reader;
use crate::partition::{Change, Partition, WriteId};
use crate::roster::{GroupKey, Session};
use crate::{Outcome, now};

/// Clients make a producer id of their session number, and an index of this width below it.
const PRODUCER_INDEX_BITS: u32 = 20;

pub async fn queue(
    node: &Arc<Node>,
    session: Session,
    fence: Fence,
    command: Command,
    body: Bytes,
    mut responder: Responder,
) {
    let id = WriteId::new(session, responder.header.request, responder.header.operation);
    let protocol = session.protocol;
    let write = match command {
        Command::Send => send(node, protocol, fence, body),
        Command::StoreOffset => decode(protocol, body)
            .and_then(|StoreOffset { cursor, offset, .. }| move_cursor(node, session, fence, &cursor, Some(offset))),
        Command::DeleteOffset => decode(protocol, body)
            .and_then(|DeleteOffset { cursor, .. }| move_cursor(node, session, fence, &cursor, None)),
        _ => Err(status::INVALID_COMMAND),
    };
    let (partition, change, receipt) = match write {
        Ok(write) => write,
        Err(code) => return responder.answer(Err(code)),
    };
    // A later session with this one's number would have its first batches taken for repeats.
    if matches!(&change, Change::Append { batch, .. } if batch.header.producer.is_some())
        && let Err(code) = node.reserve(session.number).await
    {
        return responder.answer(Err(code));
    }
    responder.header.timestamp = now();
    let done = move |outcome: Outcome<Option<u64>>| {
        if let (Protocol::V0_12, Ok(base_offset)) = (protocol, outcome) {
            responder.commit(protocol, base_offset.unwrap_or(0) + 1);
        }
        let receipts = |base_offset: Option<u64>| Some(vec![SendReceipt { base_offset: base_offset?, ..receipt? }]);
        responder.answer(outcome.map(|base_offset| receipts(base_offset).encode(protocol)));
    };
    partition.submit(id, change, Box::new(done));
}

/// A send has a receipt, which still lacks its offset.
type Checked = (Arc<Partition>, Change, Option<SendReceipt>);

fn send(node: &Node, protocol: Protocol, fence: Fence, body: Bytes) -> Outcome<Checked> {
    let length = body.len();
    let Send { target, mut batch } = decode(protocol, body.clone())?;
    let target_length = u32::decode(protocol, body).map_err(|_| status::INVALID_COMMAND)?;
    if 4 + u64::from(target_length) + batch.header.length != length as u64 {
        return Err(status::INVALID_COMMAND);
    }
    let checksums = batch.verify().map_err(|error| match error {
        WireError::Checksum(_) => status::INVALID_BATCH_CHECKSUM,
        _ => status::INVALID_COMMAND,
    })?;
    if target.count != batch.header.count || batch.iter().next().is_none_or(|first| first.offset_delta() != 0) {
        return Err(status::INVALID_COMMAND);
    }

    let state = node.state.read();
    let topic = fence.topic(node, &state, &target.stream, &target.topic, Right::SEND)?;
    let count = topic.topic.stored.partitions.len() as u32;
    let id = match target.partitioning {
        Partitioning::Partition(id) => id,
        _ if batch.header.producer.is_some() => return Err(status::PRODUCER_PARTITION_REQUIRED),
        _ if count == 0 => return Err(status::NO_PARTITIONS),
        Partitioning::Key(key) => partition_for_key(&key, count),
        Partitioning::Balanced => topic.topic.balanced_sends.fetch_add(1, Ordering::Relaxed) % count,
    };
    batch.header.partition = id.into();
    let receipt = SendReceipt { stream: topic.stream, topic: topic.id, partition: id, base_offset: 0 };
    let inherited = batch.header.producer.is_some_and(|it| !node.is_of_this_run(it.id >> PRODUCER_INDEX_BITS));
    Ok((fence.partition(&state, topic, id)?.clone(), Change::Append { batch, checksums, inherited }, Some(receipt)))
}

fn move_cursor(node: &Node, session: Session, fence: Fence, cursor: &Cursor, offset: Option<u64>) -> Outcome<Checked> {
    let state = node.state.read();
    let topic = fence.topic(node, &state, &cursor.stream, &cursor.topic, Right::POLL)?;
    let reader = topic.reader(&cursor.owner)?;
    let id = cursor.partition.ok_or(status::INVALID_IDENTIFIER)?;
    let partition = fence.partition(&state, topic, id)?;
    let mut generation = 0;
    if let Reader::Group(group) = reader {
        let mut roster = node.roster.lock();
        let group = roster.group(GroupKey::new(topic, group)).filter(|group| group.may_store(session.client, id));
        generation = group.ok_or(status::PARTITION_NOT_OWNED)?.owner_generation(id);
    }
    fence.owner(generation)?;
    Ok((partition.clone(), Change::Offset { reader, offset }, None))
}
