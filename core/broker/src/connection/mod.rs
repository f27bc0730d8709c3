//! One client's connection, from its first frame to its end.

pub mod census;
mod inbox;
pub mod outbox;
mod waits;

use std::io;
use std::net::SocketAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::{Duration, Instant};

use lurcher_transport::{FrameLimit, Transport};
use lurcher_wire::frame::{DEFAULT_MAX_FRAME_SIZE, Eviction};
use lurcher_wire::session::BindSecret;
use lurcher_wire::{Protocol, status};
use parking_lot::Mutex;
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt};
use tokio::sync::{Notify, watch};
use tokio::time::{sleep, timeout};

use self::inbox::Inbox;
use self::outbox::Outbox;
use self::waits::Waits;
use crate::catalog::users::Actor;
use crate::lease::Lease;
use crate::node::Node;
use crate::roster::Session;
use crate::{Outcome, commands};

pub const MAX_FRAME_SIZE_BEFORE_LOGIN: usize = 8 << 10;

/// How long an ending connection waits for its last replies to be made and taken.
const FAREWELL: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Origin {
    /// The host program, which can read the data directory anyway and so needs no password.
    InProcess,
    Network {
        transport: Transport,
        local: SocketAddr,
        peer: SocketAddr,
    },
}

pub struct Connection {
    pub id: u32,
    pub node: Arc<Node>,
    pub origin: Origin,
    pub outbox: Outbox,
    pub waits: Waits,
    superseded: Arc<Notify>,
    presence: Arc<Mutex<Presence>>,
}

#[derive(Clone, Copy)]
enum Presence {
    Anonymous { since: Instant },
    LoggedIn { session: Session, last_heard: Instant },
}

impl Presence {
    fn session(self) -> Option<Session> {
        match self {
            Self::Anonymous { .. } => None,
            Self::LoggedIn { session, .. } => Some(session),
        }
    }
}

enum Ending {
    /// The peer has closed, or has sent something that is not a frame.
    Input,
    Evicted(u8),
    NoLogin,
    Shutdown,
}

pub async fn serve(
    node: Arc<Node>,
    origin: Origin,
    reader: impl AsyncRead + Unpin,
    mut writer: impl AsyncWrite + Unpin,
    limit: FrameLimit,
    mut stopping: watch::Receiver<bool>,
) {
    let (outbox, unwritten) = outbox::channel();
    let presence = Arc::new(Mutex::new(Presence::Anonymous { since: Instant::now() }));
    let Some(seat) = node.census.admit(origin, presence.clone(), node.config.max_connections) else {
        return tracing::warn!(limit = node.config.max_connections, "closing a connection that is one too many");
    };
    let connection =
        Connection { id: seat.id, node, origin, outbox, waits: Waits::default(), superseded: Arc::default(), presence };
    let mut inbox = Inbox::new(reader, limit);

    let (ending, client) = {
        let mut writing = pin!(unwritten.write_to(&mut writer));
        // The writer is polled last, so that a reply made by the reader leaves in the same turn.
        let ending = tokio::select! {
            biased;
            () = connection.superseded.notified() => Ending::Evicted(Eviction::SESSION_TOO_LOW),
            _ = stopping.wait_for(|stopping| *stopping) => Ending::Shutdown,
            ending = connection.watch_the_clock() => ending,
            Err(error) = connection.take_requests(&mut inbox) => {
                if error.kind() == io::ErrorKind::InvalidData {
                    tracing::warn!(%error, "closing a connection that sent a bad frame");
                }
                Ending::Input
            }
            _ = &mut writing => return,
        };
        let client = connection.session().map_or(0, |session| session.client);
        drop(connection);
        if !matches!(timeout(FAREWELL, writing).await, Ok(Ok(()))) {
            return;
        }
        (ending, client)
    };

    let farewell = async {
        if let Ending::Evicted(reason) = ending {
            writer.write_all(&Eviction { client, reason, ..Eviction::default() }.encode()).await?;
            writer.shutdown().await?;
            inbox.discard().await?;
        }
        io::Result::Ok(())
    };
    // A peer that does not take its eviction learns of the end from the closed connection.
    let _ = timeout(FAREWELL, farewell).await;
}

impl Connection {
    pub fn session(&self) -> Option<Session> {
        self.presence.lock().session()
    }

    /// Renews the session, and tells whether it is live. A 0.11 connection whose session has ended is logged out.
    pub fn renew(&self, session: Session) -> bool {
        if session.protocol >= Protocol::V0_12 {
            return self.node.roster.lock().lease(session).map(Lease::renew).is_some();
        }
        let is_live = self.node.roster.lock().is_live(session);
        if !is_live {
            self.log_out();
        }
        is_live
    }

    /// A connection that is logged in keeps its session and user. In 0.12 it can only repeat the same login.
    pub fn log_in(&self, client: u128, actor: Actor, protocol: Protocol, secret: BindSecret) -> Outcome<Session> {
        let new = Session { client, number: self.node.next_operation(), actor, protocol };
        let mut roster = self.node.roster.lock();
        let session = match (protocol, self.session()) {
            (_, Some(held)) if held.protocol != protocol => Err(status::ALREADY_BOUND),
            (Protocol::V0_11, Some(held)) => Ok(held),
            (Protocol::V0_11, None) => roster.begin(new, self.superseded.clone()),
            (Protocol::V0_12, Some(held)) if held.client != client || !roster.is_live(held) => {
                Err(status::ALREADY_BOUND)
            }
            (Protocol::V0_12, _) => roster.register(new, secret),
        };
        drop(roster);
        self.bind(session?)
    }

    pub fn bind(&self, session: Session) -> Outcome<Session> {
        if self.session().is_some_and(|held| held != session) {
            return Err(status::ALREADY_BOUND);
        }
        *self.presence.lock() = Presence::LoggedIn { session, last_heard: Instant::now() };
        Ok(session)
    }

    pub fn log_out(&self) {
        if let Some(session) = self.session() {
            self.node.roster.lock().end(session);
            *self.presence.lock() = Presence::Anonymous { since: Instant::now() };
        }
    }

    async fn take_requests(&self, inbox: &mut Inbox<impl AsyncRead + Unpin>) -> io::Result<()> {
        loop {
            let limit = if self.session().is_some() { DEFAULT_MAX_FRAME_SIZE } else { MAX_FRAME_SIZE_BEFORE_LOGIN };
            let (header, length) = inbox.header(limit).await?;
            if let Presence::LoggedIn { last_heard, .. } = &mut *self.presence.lock() {
                *last_heard = Instant::now();
            }
            let responder = self.outbox.reserve(&header, length).await;
            let body = inbox.body(length).await?;
            commands::dispatch(self, header, body, responder).await;
        }
    }

    /// Ends a connection that does not log in, or whose silence holds up a group.
    async fn watch_the_clock(&self) -> Ending {
        let config = &self.node.config;
        let period = config.login_timeout.min(config.heartbeat_timeout) / 8;
        loop {
            sleep(period).await;
            let presence = *self.presence.lock();
            match (presence, self.origin) {
                (Presence::Anonymous { since }, Origin::Network { .. }) if since.elapsed() >= config.login_timeout => {
                    return Ending::NoLogin;
                }
                (Presence::LoggedIn { session, last_heard }, Origin::Network { .. })
                    if last_heard.elapsed() >= config.login_timeout && !self.node.roster.lock().is_live(session) =>
                {
                    return Ending::NoLogin;
                }
                (Presence::LoggedIn { session, last_heard }, _)
                    if last_heard.elapsed() >= config.heartbeat_timeout
                        && self.node.roster.lock().is_in_a_group(session.client) =>
                {
                    return Ending::Evicted(Eviction::STALE_CLIENT);
                }
                _ => {}
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        if self.session().is_some_and(|session| session.protocol == Protocol::V0_11) {
            self.log_out();
        }
    }
}
