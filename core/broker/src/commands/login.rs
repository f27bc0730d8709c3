//! Opening, joining and ending a session.

use bytes::Bytes;
use lurcher_wire::frame::{Eviction, RequestHeader};
use lurcher_wire::session::{Bind, BindSecret, Greeting, LoggedIn, Login, TokenLogin};
use lurcher_wire::{Identifier, Name, Protocol, Reader, Wire, status};

use super::{decode, eviction, has_wrong_checksum};
use crate::catalog::records::Digest;
use crate::catalog::users::{Actor, Users};
use crate::connection::outbox::Responder;
use crate::connection::{Connection, Origin};
use crate::credentials;
use crate::roster::Session;

/// The user name with which the host program logs in as root.
const EMBEDDED: &str = "embedded";

pub const SERVER_VERSION: &str = concat!("lurcher-", env!("CARGO_PKG_VERSION"));

pub async fn log_in(connection: &Connection, header: RequestHeader, body: Bytes, mut responder: Responder) {
    if header.session != 0 || header.request != 0 {
        return responder.answer(Err(status::INVALID_FORMAT));
    }
    let protocol = match negotiate(connection, &body) {
        Ok(protocol) => protocol,
        Err(refusal) => return responder.evict(refusal),
    };
    if protocol == Protocol::V0_11 && has_wrong_checksum(&header, &body) {
        return responder.answer(Err(status::INVALID_FORMAT));
    }
    let secret = bind_secret(protocol, body.clone()).unwrap_or_default();
    let begun = authenticate(connection, protocol, body).await.and_then(|proof| {
        // Held until the session is on the roster, where a deletion of its user finds it.
        let state = connection.node.state.read();
        Ok(connection.log_in(header.client, proof.actor(&state.catalog.users)?, protocol, secret))
    });
    let begun = match begun {
        Ok(begun) => begun,
        Err(reason) => return responder.evict(eviction(reason)),
    };
    let session = match begun {
        Ok(session) => session,
        Err(status::NOT_ACCEPTED) => return responder.reject(status::NOT_ACCEPTED),
        Err(_) => return responder.evict(eviction(Eviction::SESSION_ERROR)),
    };
    if protocol >= Protocol::V0_12 {
        // A full disk must not lock out the client that would make room. An idempotent send tries this again.
        let _ = connection.node.reserve(session.number).await;
    }
    responder.header.op = session.number;
    responder.header.commit = connection.node.last_operation();
    responder.answer(Ok(logged_in(session)));
}

pub fn bind(connection: &Connection, body: Bytes, mut responder: Responder) {
    let protocol = match negotiate(connection, &body) {
        Err(refusal) if refusal.reason == Eviction::INCOMPATIBLE_PROTOCOL => return responder.evict(refusal),
        negotiated => negotiated.ok().filter(|protocol| *protocol >= Protocol::V0_12).ok_or(status::INVALID_COMMAND),
    };
    let node = &connection.node;
    let session = protocol.and_then(|protocol| {
        let Bind { identity, bind_secret, .. } = decode(protocol, body)?;
        if identity.watermark.max(identity.session) > node.last_operation() {
            return Err(status::NOT_COMMITTED);
        }
        let session = node.roster.lock().bind(identity.client, identity.session, bind_secret)?;
        connection.bind(session)
    });
    responder.header.commit = session.map_or(0, |_| node.last_operation());
    responder.answer(session.map(logged_in));
}

pub fn log_out(connection: &Connection, session: Session, mut responder: Responder) {
    if session.protocol >= Protocol::V0_12 {
        // It takes its turn and its number like a metadata write.
        let (request, operation) = (responder.header.request, responder.header.operation);
        let mut roster = connection.node.roster.lock();
        let refusal = roster.replay(session, request, operation, 0).and_then(Result::err);
        if let Some(code) = refusal.or_else(|| roster.start_write(session, request).err()) {
            return responder.answer(Err(code));
        }
        responder.commit(session.protocol, connection.node.last_operation());
    }
    connection.log_out();
    responder.answer(Ok(Vec::new()));
}

fn logged_in(session: Session) -> Vec<u8> {
    let server_version = Name::new(SERVER_VERSION).expect("the version is short");
    let protocol = session.protocol;
    LoggedIn { user: session.actor.id, session: session.number, protocol: protocol.version(), server_version }
        .encode(protocol)
}

/// It follows the greeting in both forms of a 0.12 login.
fn bind_secret(protocol: Protocol, body: Bytes) -> Option<BindSecret> {
    let mut input = Reader::new(protocol, body);
    input.read::<Greeting>().ok().filter(|_| protocol >= Protocol::V0_12)?;
    input.read().ok()
}

/// The protocol that the greeting at the start of `body` asks for.
fn negotiate(connection: &Connection, body: &Bytes) -> Result<Protocol, Eviction> {
    let greeting = Greeting::decode(Protocol::V0_11, body.clone()).map_err(|_| eviction(Eviction::MALFORMED_LOGIN))?;
    let offered = &connection.node.config.protocols;
    Protocol::of(greeting.protocol).filter(|protocol| offered.contains(protocol)).ok_or_else(|| {
        let versions = || offered.iter().map(|protocol| protocol.version());
        let (lowest, highest) = (versions().min().unwrap_or_default(), versions().max().unwrap_or_default());
        Eviction { lowest, highest, ..eviction(Eviction::INCOMPATIBLE_PROTOCOL) }
    })
}

/// What a login has shown. The user may have changed while its password was checked.
enum Proof {
    Host,
    Password { user: Identifier, hash: Option<String> },
    Token(Digest),
}

impl Proof {
    /// Fails with the reason for an eviction.
    fn actor(self, users: &Users) -> Result<Actor, u8> {
        match self {
            Self::Host => Ok(Actor::ROOT),
            Self::Password { user, hash } => match users.find(&user) {
                Ok((id, user)) if user.active && user.password_hash == hash => Ok(Actor::new(id, user)),
                _ => Err(Eviction::INVALID_CREDENTIALS),
            },
            Self::Token(digest) => match users.bearer(&digest) {
                Some((id, user)) if user.active => Ok(Actor::new(id, user)),
                Some(_) => Err(Eviction::USER_INACTIVE),
                None => Err(Eviction::INVALID_TOKEN),
            },
        }
    }
}

async fn authenticate(connection: &Connection, protocol: Protocol, body: Bytes) -> Result<Proof, u8> {
    let Ok(Login { username, password, .. }) = Login::decode(protocol, body.clone()) else {
        let TokenLogin { token, .. } = TokenLogin::decode(protocol, body).map_err(|_| Eviction::MALFORMED_LOGIN)?;
        return Ok(Proof::Token(credentials::digest(token.0.as_str())));
    };
    if matches!(connection.origin, Origin::InProcess) && username.as_str() == EMBEDDED {
        return Ok(Proof::Host);
    }

    let (node, user) = (&connection.node, Identifier::Name(username));
    let hash = node.state.read().catalog.users.find(&user).ok().and_then(|(_, user)| user.password_hash.clone());
    let proof = node.hash(move || {
        credentials::verify(hash.as_deref(), password.0.as_str()).then_some(Proof::Password { user, hash })
    });
    proof.await.flatten().ok_or(Eviction::INVALID_CREDENTIALS)
}
