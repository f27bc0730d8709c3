//! Long polls and fetches: each waits in a task of its own until a partition or the roster wakes it.

use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use lurcher_wire::batch::{BATCH_HEADER_SIZE, MESSAGE_HEADER_SIZE};
use lurcher_wire::fetch::{Fetch, LongPoll, MIN_BYTES, REPLY_MARGIN};
use lurcher_wire::frame::RequestHeader;
use lurcher_wire::routing::Context;
use lurcher_wire::{Command, status};
use tokio::sync::Notify;
use tokio::task::spawn_blocking;
use tokio::time::{Instant, timeout_at};

use super::fence::Fence;
use super::source::{Query, Refusal, Sources, Want};
use super::{answer_read, decode, fetch, poll};
use crate::Outcome;
use crate::connection::Connection;
use crate::node::Node;
use crate::partition::{MAX_READ_SIZE, Start};
use crate::roster::Session;

const LONGEST_WAIT: Duration = Duration::from_secs(30);

/// What opens a long poll's reply counts against its byte limit.
const POLL_HEAD_SIZE: usize = MIN_BYTES as usize - BATCH_HEADER_SIZE - MESSAGE_HEADER_SIZE;

struct Wait {
    query: Query,
    min_count: u32,
    deadline: Instant,
    reply: Reply,
}

enum Reply {
    Poll { count: u32, size: usize },
    Fetch(fetch::Limits),
}

/// After an `Ok`, the request's own task answers it.
pub fn start(
    connection: &Connection,
    session: Session,
    command: Command,
    header: RequestHeader,
    body: Bytes,
) -> Outcome<()> {
    let wait = match command {
        Command::Fetch => Wait::of_fetch(session, header.context, decode(session.protocol, body)?)?,
        _ => Wait::of_poll(session, header.context, decode(session.protocol, body)?)?,
    };
    let node = connection.node.clone();
    let of_session = node.roster.lock().lease(session).ok_or(status::STALE_CLIENT)?.waits.clone();
    let places = [of_session, node.waits.clone()].map(|places| places.try_acquire_owned().ok());
    if places.iter().any(Option::is_none) {
        return Err(status::POLL_CAPACITY);
    }
    let alarm = Arc::new(Notify::new());
    node.roster.lock().watchers.add(&alarm);
    let sources = wait.query.sources(&node)?;
    sources.iter().flatten().for_each(|source| source.partition.watchers.add(&alarm));

    let cancelled = connection.waits.enter(header.request);
    let (outbox, reading) = (connection.outbox.clone(), connection.waits.reading.clone());
    tokio::spawn(async move {
        let turn = async {
            wait.until_ready(&node, &alarm, sources).await;
            reading.acquire().await
        };
        let turn = tokio::select! {
            biased;
            _ = cancelled => None,
            turn = turn => Some(turn),
        };
        let outcome = match turn {
            Some(_) => {
                let node = node.clone();
                spawn_blocking(move || wait.read(&node)).await.unwrap_or(Err(status::CANNOT_READ_FILE))
            }
            None => Err(status::NOT_ACCEPTED),
        };
        // A client that has the reply may start another wait at once.
        drop(places);
        answer_read(&node, &outbox, &header, outcome).await;
    });
    Ok(())
}

fn deadline(wait: u64) -> Instant {
    Instant::now() + Duration::from_micros(wait).min(LONGEST_WAIT)
}

impl Wait {
    fn of_poll(session: Session, context: Context, request: LongPoll) -> Outcome<Self> {
        request.check().map_err(|_| status::INVALID_COMMAND)?;
        let size = (request.max_bytes as usize).min(MAX_READ_SIZE) - POLL_HEAD_SIZE;
        Ok(Self {
            reply: Reply::Poll { count: request.poll.count, size },
            query: poll::query(session, Fence::new(session, context), request.poll)?,
            min_count: request.min_count,
            deadline: deadline(request.wait),
        })
    }

    fn of_fetch(session: Session, context: Context, request: Fetch) -> Outcome<Self> {
        request.check().map_err(|_| status::INVALID_COMMAND)?;
        let Fetch { owner, topic, wait, timeout, min_count, count, max_bytes, auto_commit, targets } = request;
        let wants = targets.iter().map(|target| {
            let context =
                Context { incarnation: target.incarnation, owner_generation: target.owner_generation, ..context };
            Want { partition: target.partition, strategy: target.strategy, fence: Fence::new(session, context) }
        });
        let sizes = targets.iter().map(|target| target.max_bytes as usize).collect();
        Ok(Self {
            query: Query { session, owner, topic, wants: wants.collect(), auto_commit },
            min_count,
            deadline: deadline(wait.min(timeout.saturating_sub(2 * REPLY_MARGIN))),
            reply: Reply::Fetch(fetch::Limits { count, size: max_bytes as usize, sizes }),
        })
    }

    /// Returns when there is enough to read, when time is up, or when a partition that could be read no longer can.
    async fn until_ready(&self, node: &Node, alarm: &Notify, mut sources: Sources) {
        let readable: Vec<_> = sources.iter().map(Result::is_ok).collect();
        while readable.contains(&true)
            && sources.iter().map(Result::is_ok).eq(readable.iter().copied())
            && available(&sources).await.is_some_and(|count| count < self.min_count.into())
            && timeout_at(self.deadline, alarm.notified()).await.is_ok()
        {
            let Ok(fresh) = self.query.sources(node) else { return };
            sources = fresh;
        }
    }

    /// Blocks.
    fn read(&self, node: &Node) -> Outcome<Vec<Bytes>> {
        let mut sources = self.query.sources(node)?;
        match &self.reply {
            Reply::Poll { count, size } => {
                let read = sources.remove(0).and_then(|source| poll::read(node, &self.query, &source, *count, *size));
                read.map_err(Refusal::status)
            }
            Reply::Fetch(limits) => Ok(fetch::read(node, &self.query, sources, limits)),
        }
    }
}

/// `None` if a log cannot tell, which the read then reports.
async fn available(sources: &Sources) -> Option<u64> {
    let mut count = 0;
    for source in sources.iter().flatten() {
        let from = match source.start {
            Start::Offset(offset) => offset,
            Start::Newest => 0,
            Start::Timestamp(time) => {
                let partition = source.partition.clone();
                spawn_blocking(move || partition.log.offset_at_time(time)).await.ok()?.ok()?.unwrap_or(u64::MAX)
            }
        };
        count += source.partition.count_from(from);
    }
    Some(count)
}
