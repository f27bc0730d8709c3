//! Checks each request's header and hands it to its command.

mod accounts;
mod administer;
mod authorize;
mod clients;
mod describe;
mod fence;
mod fetch;
mod login;
mod poll;
mod source;
mod stats;
mod wait;
mod write;

use bytes::Bytes;
use lurcher_wire::frame::{Eviction, RequestHeader, body_checksum};
use lurcher_wire::{Command, Plane, Protocol, Request, Wire, status};

use self::fence::Fence;
use crate::Outcome;
use crate::connection::outbox::{Outbox, Responder};
use crate::connection::{Connection, Origin};
use crate::node::Node;
use crate::roster::Session;

/// The codes of two logins that came before sessions.
const OLD_LOGINS: [u32; 2] = [38, 44];

/// Returns when the next request may start: a partition write or a wait once it is queued, and anything else once
/// it is answered.
pub async fn dispatch(connection: &Connection, header: RequestHeader, body: Bytes, mut responder: Responder) {
    let node = &connection.node;
    let has_ended = connection.session().is_some_and(|session| !connection.renew(session));
    let session = connection.session();
    // Until its login, a connection meets the newest protocol that the broker offers.
    let protocol = session.map(|session| session.protocol).or_else(|| node.config.protocols.iter().copied().max());
    let protocol = protocol.unwrap_or(Protocol::V0_11);
    if header.client == 0 || protocol == Protocol::V0_11 && has_wrong_checksum(&header, &body) {
        return responder.answer(Err(status::INVALID_FORMAT));
    }
    let command = header.command().filter(|command| is_offered(*command, protocol, connection));
    match command {
        Some(Command::Ping) => return responder.answer(Ok(Vec::new())),
        Some(Command::Login) => return login::log_in(connection, header, body, responder).await,
        Some(Command::Bind) => return login::bind(connection, body, responder),
        None if header.is_read() && OLD_LOGINS.contains(&header.code) => {
            return responder.evict(eviction(Eviction::MALFORMED_LOGIN));
        }
        _ => {}
    }
    let Some(session) = session else {
        return if header.is_read() || header.session == 0 {
            responder.answer(Err(status::UNAUTHENTICATED))
        } else {
            responder.evict(eviction(Eviction::NO_SESSION))
        };
    };
    let Some(command) = command else { return responder.answer(Err(status::INVALID_COMMAND)) };
    if !header.is_read() && (header.session == 0 || header.request == 0) {
        return responder.answer(Err(status::INVALID_FORMAT));
    }

    responder.header.commit = node.last_operation();
    match (command.plane(), command) {
        (Plane::Session, _) => login::log_out(connection, session, responder),
        (_, Command::Cancel) => connection.waits.cancel(header.request),
        (Plane::Metadata, _) if has_ended => responder.evict(eviction(Eviction::NO_SESSION)),
        _ if has_ended => responder.answer(Err(status::STALE_CLIENT)),
        (Plane::Metadata, _) => administer::run(node, session, command, body, responder).await,
        (Plane::Partition | Plane::Read, _) => {
            let verdict = authorize::check(&node.state.read().catalog, session, command, &body);
            match verdict {
                Ok(()) => run(connection, session, command, header, body, responder).await,
                Err(code) => responder.answer(Err(code)),
            }
        }
    }
}

/// Runs a partition write or a read that is permitted.
async fn run(
    connection: &Connection,
    session: Session,
    command: Command,
    header: RequestHeader,
    body: Bytes,
    responder: Responder,
) {
    let node = &connection.node;
    let fence = Fence::new(session, header.context);
    match (command.plane(), command) {
        (Plane::Partition, _) => write::queue(node, session, fence, command, body, responder).await,
        (_, Command::Flush | Command::GetSnapshot) => responder.answer(Err(status::FEATURE_UNAVAILABLE)),
        (_, Command::GetStats) => responder.answer(stats::run(node, session.protocol).await),
        (_, Command::LongPoll | Command::Fetch) => {
            if let Err(code) = wait::start(connection, session, command, header, body) {
                responder.answer(Err(code));
            }
        }
        _ => {
            let outcome = match command {
                Command::Poll => poll::run(node, session, fence, body).await,
                _ => describe::run(connection, session, fence, command, body).map(|payload| vec![payload.into()]),
            };
            drop(responder);
            answer_read(node, &connection.outbox, &header, outcome).await;
        }
    }
}

/// 0.12 has no purge, but the host program keeps it.
fn is_offered(command: Command, protocol: Protocol, connection: &Connection) -> bool {
    command.exists_in(protocol)
        || matches!(command, Command::PurgeStream | Command::PurgeTopic)
            && matches!(connection.origin, Origin::InProcess)
}

/// In 0.11 alone. In 0.12 the field is an id that the client chooses.
fn has_wrong_checksum(header: &RequestHeader, body: &[u8]) -> bool {
    header.checksum != 0 && header.checksum != body_checksum(body)
}

/// A read's share of the budget is the size of its reply, which is known only now.
async fn answer_read(node: &Node, outbox: &Outbox, request: &RequestHeader, outcome: Outcome<Vec<Bytes>>) {
    let size = outcome.iter().flatten().map(Bytes::len).sum();
    let mut responder = outbox.reserve(request, size).await;
    responder.header.commit = node.last_operation();
    responder.answer_in_parts(outcome);
}

fn eviction(reason: u8) -> Eviction {
    Eviction { reason, ..Eviction::default() }
}

fn require(condition: bool, code: u32) -> Outcome<()> {
    if condition { Ok(()) } else { Err(code) }
}

fn decode<R: Request>(protocol: Protocol, body: Bytes) -> Outcome<R> {
    R::decode(protocol, body).map_err(|_| status::INVALID_COMMAND)
}

/// Runs `handler` on the request in `body`, and encodes the reply that belongs to that request.
fn handle<R: Request>(
    protocol: Protocol,
    body: Bytes,
    handler: impl FnOnce(R) -> Outcome<R::Reply>,
) -> Outcome<Vec<u8>> {
    Ok(handler(decode(protocol, body)?)?.encode(protocol))
}
