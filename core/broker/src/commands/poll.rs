//! Polls of one partition.

use std::sync::Arc;

use bytes::Bytes;
use lurcher_wire::batch::Batch;
use lurcher_wire::messages::{FENCED_PARTITION, Poll, Polled};
use lurcher_wire::offsets::{Cursor, Owner};
use lurcher_wire::routing::Context;
use lurcher_wire::topics::TopicPath;
use lurcher_wire::{Protocol, Wire, status};

use super::decode;
use super::fence::Fence;
use super::source::{self, Query, Refusal, Source, Want};
use crate::Outcome;
use crate::node::Node;
use crate::partition::{MAX_READ_SIZE, Start};
use crate::roster::Session;

pub async fn run(node: &Arc<Node>, session: Session, fence: Fence, body: Bytes) -> Outcome<Vec<Bytes>> {
    let poll: Poll = decode(session.protocol, body)?;
    let count = poll.count;
    let query = query(session, fence, poll)?;
    let source = match query.sources(node)?.remove(0) {
        Ok(source) => source,
        Err(refusal) => return refuse(session.protocol, refusal),
    };
    let newest = source.partition.newest();
    if count == 0 || newest.is_none_or(|newest| matches!(source.start, Start::Offset(offset) if offset > newest)) {
        return Ok(reply(&query, &source, newest, Vec::new()));
    }
    let node = node.clone();
    let read = tokio::task::spawn_blocking(move || {
        read(&node, &query, &source, count, MAX_READ_SIZE).or_else(|refusal| refuse(session.protocol, refusal))
    });
    read.await.unwrap_or(Err(status::CANNOT_READ_FILE))
}

pub fn query(session: Session, fence: Fence, poll: Poll) -> Outcome<Query> {
    let Poll { cursor: Cursor { owner, stream, topic, partition }, strategy, auto_commit, .. } = poll;
    let partition = match owner {
        Owner::Group(_) => partition.ok_or(status::INVALID_IDENTIFIER)?,
        _ => partition.unwrap_or(0),
    };
    let wants = vec![Want { partition, strategy, fence }];
    Ok(Query { session, owner, topic: TopicPath { stream, topic }, wants, auto_commit })
}

/// Blocks.
pub fn read(node: &Node, query: &Query, source: &Source, count: u32, size: usize) -> Result<Vec<Bytes>, Refusal> {
    let mut batches = source.partition.fetch(source.start, count, size).map_err(Refusal::Status)?;
    query.deliver(node, source, &batches)?;
    if query.session.protocol < Protocol::V0_12 {
        for batch in batches.iter_mut().filter(|batch| batch.header.producer.is_some()) {
            *batch = batch.with_producer(None);
        }
    }
    Ok(reply(query, source, source.partition.newest(), batches))
}

fn refuse(protocol: Protocol, refusal: Refusal) -> Outcome<Vec<Bytes>> {
    let Refusal::Unassigned = refusal else { return Err(refusal.status()) };
    let context = Context::default();
    let fenced = Polled { partition: FENCED_PARTITION, current_offset: 0, count: 0, context, batches: Vec::new() };
    Ok(vec![fenced.encode(protocol).into()])
}

fn reply(query: &Query, source: &Source, newest: Option<u64>, batches: Vec<Batch>) -> Vec<Bytes> {
    let head = Polled {
        partition: query.wants[0].partition,
        current_offset: newest.unwrap_or(0),
        count: source::count(&batches),
        context: source.context,
        batches: Vec::new(),
    };
    source::reply_parts(head.encode(query.session.protocol), batches)
}
