//! Making a request: its number, its route, and its attempts up to the deadline.

use std::sync::atomic::Ordering;
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::BoxFuture;
use lurcher_wire::frame::{self, RequestHeader};
use lurcher_wire::offsets::{Cursor, Owner};
use lurcher_wire::routing::Context;
use lurcher_wire::{Command, Plane, Protocol, status};
use tokio::sync::SetOnce;
use tokio::time::{Instant, timeout_at};

use super::frames::lost;
use super::hunt::{Hunt, Need};
use super::link::{Attempt, Body, Link};
use super::numbers::WriteNumber;
use super::retry::{Next, Progress, Replay};
use super::routes::Place;
use super::{Backoff, Session, entropy};
use crate::{Error, ErrorKind, Result, deadline};

/// A server gives some requests no answer at all, so one that has waited this long is sent again.
const ATTEMPT_TIMEOUT: Duration = Duration::from_secs(30);

/// The same for a write's first attempt in a cluster, where a primary that is deposed drops the writes that it holds.
const FIRST_TIMEOUT: Duration = Duration::from_secs(6);

/// Makes a request's body for the protocol that an attempt speaks.
pub(super) type Encoder<'a> = &'a (dyn Fn(Protocol) -> Body + Sync);

/// Everything about a request but its body.
pub(super) struct Call<'a> {
    /// `Err` holds the code of a read that this client does not know.
    pub command: std::result::Result<Command, u32>,
    pub replay: Replay,
    pub place: Option<Place>,
    pub cursor: Option<&'a Cursor>,
    /// In place of the route's, for a request that belongs to what an earlier one read.
    pub context: Option<Context>,
    /// Ends a read that waits for messages.
    pub cancel: Option<&'a SetOnce<()>>,
    pub deadline: Instant,
}

impl<'a> Call<'a> {
    pub fn new(command: std::result::Result<Command, u32>, deadline: Instant) -> Self {
        let (place, cursor, context, cancel) = Default::default();
        let mut call = Self { command, replay: Replay::Freely, place, cursor, context, cancel, deadline };
        call.replay = match call.plane() {
            Plane::Read => Replay::Freely,
            Plane::Partition => Replay::Anywhere,
            Plane::Session | Plane::Metadata => Replay::SameEra,
        };
        call
    }

    pub fn at(self, cursor: &'a Cursor) -> Self {
        Self { place: Some(cursor.into()), cursor: Some(cursor), ..self }
    }

    pub fn plane(&self) -> Plane {
        self.command.map_or(Plane::Read, Command::plane)
    }

    fn need(&self) -> Need<'a> {
        match (self.plane(), self.cursor.filter(|cursor| matches!(cursor.owner, Owner::Group(_)))) {
            (Plane::Partition, Some(cursor)) => Need::MemberWrite(cursor),
            _ if self.command == Ok(Command::Send) => Need::Send,
            (Plane::Partition, None) => Need::Write,
            (_, Some(_)) if self.command != Ok(Command::GetOffset) => Need::MemberRead,
            _ => Need::Read,
        }
    }
}

impl Session {
    /// Boxed, since every caller would otherwise copy kilobytes of future about, and compile its own version.
    pub(super) fn exchange<'a>(
        &'a self,
        call: Call<'a>,
        body: Encoder<'a>,
    ) -> BoxFuture<'a, Result<(Protocol, Bytes)>> {
        Box::pin(self.attempt_until_settled(call, body))
    }

    async fn attempt_until_settled(&self, call: Call<'_>, body: Encoder<'_>) -> Result<(Protocol, Bytes)> {
        let (command, plane, deadline) = (call.command.ok(), call.plane(), call.deadline);
        let (is_send, is_fetch) = (command == Some(Command::Send), command == Some(Command::Fetch));
        // A producer looks at a recreated topic before it writes to it.
        let follows = call.place.is_some() && call.context.is_none() && !is_send && !is_fetch;
        let mut progress = Progress { command, replay: call.replay, follows, in_doubt: false };
        let mut backoff = Backoff::between_attempts();
        let request_id =
            if plane == Plane::Metadata { u128::from(entropy() | 1) << 64 | u128::from(entropy()) } else { 0 };
        let (mut turn, mut held, mut era, mut context) = (None, None, 0, call.context);
        let cluster = &self.core.server.cluster;
        let mut hunt = call.place.as_ref().map(|place| Hunt::new(self, place, call.need()));
        let mut patience =
            if cluster.exists() && call.replay == Replay::Anywhere { FIRST_TIMEOUT } else { ATTEMPT_TIMEOUT };
        loop {
            let home = self.link(is_send, deadline).await.map_err(|cause| progress.report(cause))?;
            if progress.in_doubt && call.replay == Replay::SameEra && home.era != era {
                return Err(progress.report(lost("no reply came before the session ended")));
            }
            // A wait was worked out for the server as it was.
            if call.cancel.is_some() && ![0, home.era].contains(&era) {
                return Err(lost("the session ended"));
            }
            era = home.era;
            self.check_offered(command, &home).map_err(|cause| progress.report(cause))?;
            if command == Some(Command::JoinGroup) && home.protocol < Protocol::V0_12 {
                self.core.may_outlast.store(true, Ordering::Relaxed);
            }
            let has_route = home.protocol >= Protocol::V0_12 && !is_fetch;
            let slot = call.place.as_ref().filter(|_| has_route).map(|place| self.routes.slot(place));
            let line = match plane {
                Plane::Metadata => Some(&self.metadata_turn),
                Plane::Partition => slot.as_ref().map(|slot| &slot.turn),
                Plane::Read | Plane::Session => None,
            };
            if let Some(line) = line.filter(|_| turn.is_none()) {
                let waited = timeout_at(deadline, line.clone().lock_owned()).await;
                turn = Some((waited.map_err(|_| progress.report(behind_others()))?, slot.clone()));
            }

            let (limit, mut side) = (deadline.min(deadline::after(patience)), None);
            let mut hunt = hunt.as_mut().filter(|_| cluster.exists());
            let attempt = async {
                if let Some(slot) = slot.as_ref().filter(|_| context.is_none()) {
                    context = Some(slot.context(&home, &self.core, limit).await?);
                }
                if let Some(hunt) = &mut hunt {
                    side = Some(hunt.next(&home, limit).await?);
                    // The primary must know what the leader has told this client.
                    if let Some(context) = context.as_mut().filter(|_| !progress.in_doubt) {
                        context.metadata_op = context.metadata_op.max(home.watermark());
                    }
                }
                let link = side.as_ref().unwrap_or(&home);
                let number = match &held {
                    _ if plane == Plane::Read => self.core.numbers.read(),
                    Some(WriteNumber { value, .. }) => *value,
                    None => {
                        let number = timeout_at(limit, self.core.numbers.write()).await;
                        held.insert(number.map_err(|_| Attempt::Unwritten(behind_others()))?).value
                    }
                };
                let body = body(link.protocol);
                let header = call.header(link, number, context, request_id, &body);
                Ok(call.attempt(link, header, &body, limit).await)
            };
            let mut attempt = attempt.await.unwrap_or_else(|failed| failed);
            let link = side.as_ref().unwrap_or(&home);
            if let Some(hunt) = hunt {
                attempt = hunt.after(link, &home, attempt);
            }
            match attempt {
                Attempt::Answered(Err(code)) | Attempt::Unrouted(code) => {
                    let has_moved = [status::NOT_ACCEPTED, status::NOT_PRIMARY].contains(&code);
                    slot.iter().filter(|_| code != status::NOT_ACCEPTED || side.is_some()).for_each(|it| it.forget());
                    if [status::UNAUTHENTICATED, status::STALE_CLIENT].contains(&code) {
                        link.fail(lost(Error::from_status(code)));
                    } else if has_moved {
                        cluster.doubt();
                    }
                }
                Attempt::Unanswered(_) if link.is_alive() => patience = ATTEMPT_TIMEOUT.min(patience * 2),
                _ => {}
            }
            let cause = match progress.after(attempt, link.is_alive() || link.protocol >= Protocol::V0_12) {
                Next::Done(payload) => {
                    if payload.is_ok() && plane == Plane::Metadata {
                        self.metadata_writes.fetch_add(1, Ordering::Relaxed);
                        self.routes.forget_all();
                    }
                    return Ok((link.protocol, payload?));
                }
                Next::Anew(cause) => {
                    held = None;
                    cause
                }
                Next::Again(cause) => cause,
            };
            // A request that was never applied starts afresh, so that its number does not hold up other writes.
            if !progress.in_doubt {
                (held, context) = (None, call.context);
            }
            if call.cancel.is_some_and(SetOnce::initialized) || !backoff.wait(deadline).await {
                return Err(progress.report(self.with_leader(cause, &home)));
            }
            let monitor = &self.core.server.monitor;
            match &call.place {
                Some(at) => monitor.meter(&at.topic()).count(at.partition, |counters| counters.retries += 1),
                None => monitor.count_retry(),
            }
        }
    }

    /// A refusal by a follower says nothing of the real trouble.
    fn with_leader(&self, cause: Error, home: &Link) -> Error {
        match self.core.server.cluster.leader().filter(|leader| *leader != home.node) {
            Some(leader) => {
                Error { message: format!("{cause}; the cluster's leader, {leader}, is out of reach"), ..cause }
            }
            None => cause,
        }
    }

    fn check_offered(&self, command: Option<Command>, link: &Link) -> Result<()> {
        match command {
            Some(Command::PurgeStream | Command::PurgeTopic) if self.core.server.is_embedded() => Ok(()),
            Some(command) if !command.exists_in(link.protocol) => {
                let (server, version) = (link.login.server_version.as_str(), link.protocol.version());
                Err(Error::new(
                    ErrorKind::Unsupported,
                    format!("the server ({server}) has no such command in protocol {version}"),
                ))
            }
            _ => Ok(()),
        }
    }
}

impl Call<'_> {
    fn header(
        &self,
        link: &Link,
        number: u64,
        context: Option<Context>,
        request_id: u128,
        body: &Body,
    ) -> RequestHeader {
        let mut header = link.header(self.command.unwrap_or(Command::Ping), number);
        if let Err(code) = self.command {
            header.code = code;
        }
        if link.protocol >= Protocol::V0_12 {
            (header.checksum, header.context) = (request_id, context.unwrap_or(header.context));
        } else if self.plane() == Plane::Metadata {
            // Without a checksum, a server would answer a reused number with the reply to another request.
            header.checksum = frame::body_checksum(&body.head);
        }
        header
    }

    async fn attempt(&self, link: &Link, header: RequestHeader, body: &Body, deadline: Instant) -> Attempt {
        let Some(cancel) = self.cancel else { return link.attempt(header, body, deadline).await };
        let mut attempt = std::pin::pin!(link.attempt(header, body, deadline));
        tokio::select! {
            biased;
            attempt = &mut attempt => return attempt,
            _ = cancel.wait() => link.cancel(header.request),
        }
        // The reply may still bring messages, which the server now counts as polled.
        attempt.await
    }
}

fn behind_others() -> Error {
    Error::new(ErrorKind::Timeout, "time ran out behind earlier writes that the server has not answered")
}
