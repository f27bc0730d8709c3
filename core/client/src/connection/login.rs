//! The first exchange on a new connection: a login, or in protocol 0.12 a bind to the session that is still there.

use std::time::Duration;

use bytes::Bytes;
use lurcher_wire::frame::{self, Eviction, RequestHeader, ServerHeader};
use lurcher_wire::session::{Bind, BindSecret, Greeting, LoggedIn, Login, Secret, SessionIdentity, TokenLogin};
use lurcher_wire::{Command, Name, Protocol, Version, Wire, status};

use super::entropy;
use super::frames::{self, Socket, lost};
use crate::{Error, ErrorKind, Result, identifier};

pub(super) const LOGIN_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Credentials {
    Password { username: Name, password: Secret },
    Token(Secret),
}

impl Credentials {
    pub fn new(username: &str, password: &str) -> Result<Self> {
        Ok(Self::Password { username: identifier::name(username, "user")?, password: secret(password, "password")? })
    }

    pub fn token(token: &str) -> Result<Self> {
        secret(token, "token").map(Self::Token)
    }
}

pub(crate) fn secret(text: &str, what: &str) -> Result<Secret> {
    Name::new(text).map(Secret).map_err(|_| Error::invalid(format!("the {what} must be 1 to 255 bytes long")))
}

/// Who a client is to the server. It outlives connections, so that a new one takes over what a dead one held.
#[derive(Clone)]
pub(super) struct Registration {
    pub client: u128,
    bind_secret: BindSecret,
    /// The session to bind to, in a protocol whose sessions outlive their connections.
    session: Option<u64>,
}

pub(super) enum Refusal {
    /// The server speaks only the versions from the first to the second.
    Version(Version, Version),
    /// The session is gone, and its client id cannot be used again.
    Spent,
    Other(Error),
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Other(error)
    }
}

impl Registration {
    pub fn new() -> Self {
        let mut bind_secret = BindSecret::default();
        bind_secret.0.chunks_mut(8).for_each(|chunk| chunk.copy_from_slice(&entropy().to_le_bytes()));
        Self { client: u128::from(entropy() | 1) << 64 | u128::from(entropy()), bind_secret, session: None }
    }

    /// Another client id, which lasts as long as this one.
    pub fn second(&self) -> Self {
        Self { client: self.client ^ 1, ..self.clone() }
    }

    pub fn has_session(&self) -> bool {
        self.session.is_some()
    }

    pub async fn log_in(
        &mut self,
        socket: &mut Socket,
        protocol: Protocol,
        credentials: Credentials,
        watermark: u64,
    ) -> std::result::Result<LoggedIn, Refusal> {
        let (header, body) = self.request(protocol, credentials, watermark);
        let (header, body) = frames::ask(socket, header, &body).await?;
        let login = LoggedIn::decode(protocol, self.payload(protocol, header, body)?).map_err(Error::garbled)?;
        self.session = (protocol >= Protocol::V0_12).then_some(login.session);
        Ok(login)
    }

    fn request(&self, protocol: Protocol, credentials: Credentials, watermark: u64) -> (RequestHeader, Vec<u8>) {
        let label = |text| Name::new(text).expect("the label is short");
        let greeting = Greeting {
            protocol: protocol.version(),
            sdk_name: label("lurcher"),
            sdk_version: label(env!("CARGO_PKG_VERSION")),
        };
        let (client, bind_secret, context) = (self.client, self.bind_secret, String::new());
        if let Some(session) = self.session {
            let bind = Bind { greeting, identity: SessionIdentity { client, session, watermark }, bind_secret };
            return (RequestHeader::new(Command::Bind, client, session, 0), bind.encode(protocol));
        }
        let body = match credentials {
            Credentials::Password { username, password } => {
                Login { greeting, bind_secret, username, password, context }.encode(protocol)
            }
            Credentials::Token(token) => TokenLogin { greeting, bind_secret, token, context }.encode(protocol),
        };
        // Protocol 0.12 takes any id here, but a 0.11 server checks the checksum before it looks at the version.
        let checksum = frame::body_checksum(&body);
        (RequestHeader { checksum, ..RequestHeader::new(Command::Login, client, 0, 0) }, body)
    }

    fn payload(&self, protocol: Protocol, header: ServerHeader, body: Bytes) -> std::result::Result<Bytes, Refusal> {
        let header = match header {
            ServerHeader::Reply(header) => header,
            ServerHeader::Eviction(eviction) => {
                return Err(match eviction.reason {
                    Eviction::INCOMPATIBLE_PROTOCOL => Refusal::Version(eviction.lowest, eviction.highest),
                    _ if self.has_session() => Refusal::Spent,
                    Eviction::SESSION_ERROR if protocol >= Protocol::V0_12 => Refusal::Spent,
                    _ => evicted(&eviction).into(),
                });
            }
        };
        if header.status == 0 && body.is_empty() {
            return Err(Error::new(ErrorKind::Unauthenticated, "the server refused the login").into());
        }
        header.outcome(protocol, body).map_err(Error::garbled)?.map_err(|code| match code {
            status::NOT_ACCEPTED | status::NOT_COMMITTED => Error::from_status(code).into(),
            _ if self.has_session() => Refusal::Spent,
            _ => Error::from_status(code).into(),
        })
    }
}

/// Why the server ended a session. It is `Unavailable` if logging in again is the cure.
pub(super) fn evicted(eviction: &Eviction) -> Error {
    match eviction.reason {
        Eviction::INVALID_CREDENTIALS => Error::from_status(status::INVALID_CREDENTIALS),
        Eviction::INVALID_TOKEN => Error::from_status(status::INVALID_TOKEN),
        Eviction::USER_INACTIVE => Error::from_status(status::USER_INACTIVE),
        Eviction::STALE_CLIENT => lost("the server missed the heartbeats"),
        reason @ (Eviction::NO_SESSION
        | Eviction::SESSION_TOO_LOW
        | Eviction::SESSION_RELEASE_MISMATCH
        | Eviction::SESSION_ERROR) => lost(format_args!("the server ended the session (reason {reason})")),
        reason => {
            Error::new(ErrorKind::Protocol, format!("the server rejected this client (eviction reason {reason})"))
        }
    }
}
