//! One client id on a server, across any number of connections.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::sync::{Arc, OnceLock, Weak};
use std::time::Duration;

use lurcher_wire::Protocol;
use lurcher_wire::session::LoggedIn;
use tokio::sync::{Mutex, SetOnce};
use tokio::time::{Instant, timeout_at};

use super::Server;
use super::link::Link;
use super::numbers::Numbers;
use super::routes::Routes;
use super::sides::Sides;
use super::supervisor::Supervisor;
use super::watch;
use crate::monitor::Meter;
use crate::{Error, ErrorKind, Result, deadline};

/// How long a login waits for a majority of the nodes to name the leader, which they cannot while most are out of reach.
const CONFIRMING: Duration = Duration::from_secs(2);

#[derive(Clone)]
pub(super) enum Phase {
    /// With the reason why the last connection or attempt failed.
    Connecting(Option<Error>),
    Up(Arc<Link>),
    /// Nothing is tried until the next login.
    Refused(Error),
}

/// How the home link is doing.
#[derive(Clone)]
pub(super) struct Status {
    /// The generation of the identity that the phase is about.
    pub generation: u64,
    pub phase: Phase,
}

/// What a session and its tasks share.
pub(super) struct Core {
    pub server: Arc<Server>,
    /// Whether this is the client's first session, which watches the cluster for the others too.
    pub is_main: bool,
    /// The topic that the session reads, if it is a consumer's.
    pub reads: OnceLock<Arc<Meter>>,
    pub numbers: Numbers,
    pub closing: SetOnce<()>,
    /// Whether the phase is `Refused`, for callers that cannot afford to look at the status.
    pub refused: AtomicBool,
    /// Whether the session has joined a group in protocol 0.11. If its node dies, or has no leader to tell of a closed
    /// connection, Iggy keeps its partitions for it for ever.
    pub may_outlast: AtomicBool,
    pub status: watch::Receiver<Status>,
    pub sides: Sides,
    /// Held by each task that a close waits for.
    pub working: Weak<watch::Sender<()>>,
}

impl Core {
    pub fn is_home(&self, link: &Link) -> bool {
        matches!(&self.status.borrow().phase, Phase::Up(home) if std::ptr::eq(&**home, link))
    }
}

/// What is known of a session while it has a connection.
pub(crate) struct Connected {
    /// Changes whenever the server has forgotten the client, as it does when it is replaced.
    pub era: u64,
    pub protocol: Protocol,
    pub login: LoggedIn,
}

pub(crate) struct Session {
    pub(super) core: Arc<Core>,
    /// A server remembers only the latest metadata writes of a client, so just one is unresolved at a time.
    pub(super) metadata_turn: Arc<Mutex<()>>,
    pub(super) metadata_writes: AtomicU64,
    pub(super) routes: Routes,
    producers: AtomicU64,
    working: watch::Receiver<()>,
}

impl Session {
    /// Starts connecting in the background.
    pub fn start(server: Arc<Server>) -> Arc<Self> {
        let (publish, status) = watch::channel(Status { generation: 0, phase: Phase::Connecting(None) });
        let work = Arc::new(watch::Sender::new(()));
        let (reads, numbers, closing, refused, may_outlast, sides) = Default::default();
        let (is_main, working) = (server.claim_main(), Arc::downgrade(&work));
        let core =
            Arc::new(Core { server, is_main, reads, numbers, closing, refused, may_outlast, status, sides, working });
        let (supervisor, working) = (Supervisor::new(core.clone(), publish), work.subscribe());
        tokio::spawn(async move {
            supervisor.run().await;
            drop(work);
        });
        let (metadata_turn, metadata_writes, routes, producers) = Default::default();
        Arc::new(Self { core, metadata_turn, metadata_writes, routes, producers, working })
    }

    /// Has the events of this session's connection name a topic.
    pub fn dedicate(&self, topic: Arc<Meter>) {
        let _ = self.core.reads.set(topic);
    }

    pub fn is_up(&self) -> bool {
        let status = self.core.status.borrow();
        !self.core.closing.initialized() && matches!(self.phase(&status), Some(Phase::Up(link)) if link.is_alive())
    }

    /// Waits for the current login to succeed, and gives up at once on a peer that waiting would not cure.
    pub async fn first_login(&self, deadline: Instant) -> Result<()> {
        self.wait(deadline, |phase| match phase {
            Phase::Up(_) => Some(Ok(())),
            Phase::Refused(cause) => Some(Err(cause.clone())),
            Phase::Connecting(cause) => cause.clone().filter(|cause| cause.kind != ErrorKind::Unavailable).map(Err),
        })
        .await?;
        let _ = timeout_at(deadline.min(deadline::after(CONFIRMING)), self.reach_leader(deadline)).await;
        Ok(())
    }

    /// A node that has just restarted may name itself as the leader, and deny topics that were made while it was down.
    async fn reach_leader(&self, deadline: Instant) {
        let cluster = &self.core.server.cluster;
        if cluster.exists() {
            let _ = cluster.roster.subscribe().wait_for(|roster| roster.is_confirmed).await;
            let leads = |link: &Link| cluster.leader().is_none_or(|leader| leader == link.node);
            let _ =
                self.wait(deadline, |phase| matches!(phase, Phase::Up(link) if leads(link)).then_some(Ok(()))).await;
        }
    }

    /// Whether the server has several nodes, so that a read may come from one that is behind.
    pub fn is_in_cluster(&self) -> bool {
        self.core.server.cluster.exists()
    }

    pub async fn logged_out(&self, deadline: Instant) -> Result<()> {
        // Any phase will do, since only those of the latest identity are looked at.
        self.wait(deadline, |_| Some(Ok(()))).await
    }

    /// Waits for a connection. Unless the caller is `patient`, a refused login ends the wait.
    pub async fn connected(&self, patient: bool, deadline: Instant) -> Result<Connected> {
        let link = self.link(patient, deadline).await?;
        Ok(Connected { era: link.era, protocol: link.protocol, login: link.login.clone() })
    }

    /// An id for an idempotent producer that no other client of the server has, if the protocol has such producers.
    pub fn new_producer_id(&self, connected: &Connected) -> Option<u64> {
        let (session, index) = (connected.login.session, self.producers.fetch_add(1, Ordering::Relaxed));
        (connected.protocol >= Protocol::V0_12 && session < 1 << 43 && index < 1 << 20).then_some(session << 20 | index)
    }

    /// Fails if the login was refused or given up.
    #[inline]
    pub fn check_login(&self) -> Result<()> {
        if self.core.refused.load(Ordering::Relaxed)
            && let Some(Phase::Refused(cause)) = self.phase(&self.core.status.borrow())
        {
            return Err(cause.clone());
        }
        Ok(())
    }

    /// The error of a call that ran out of time now, if that is for lack of a connection.
    pub fn why_down(&self) -> Option<Error> {
        let status = self.core.status.borrow();
        let phase = self.phase(&status);
        (!matches!(phase, Some(Phase::Up(_)))).then(|| out_of_time(phase))
    }

    /// Rises whenever this session changed the server's metadata.
    #[inline]
    pub fn metadata_writes(&self) -> u64 {
        self.metadata_writes.load(Ordering::Relaxed)
    }

    /// Logs out, which leaves any group, and ends the connection. Past the deadline, that goes on unwatched.
    pub async fn close(&self, deadline: Instant) {
        let _ = self.core.closing.set(());
        let _ = timeout_at(deadline, self.working.clone().changed()).await;
    }

    pub(super) async fn link(&self, patient: bool, deadline: Instant) -> Result<Arc<Link>> {
        self.wait(deadline, |phase| match phase {
            Phase::Up(link) if link.is_alive() => Some(Ok(link.clone())),
            Phase::Refused(cause) if !patient => Some(Err(cause.clone())),
            _ => None,
        })
        .await
    }

    /// The phase, unless it is about an identity that has since been replaced.
    fn phase<'a>(&self, status: &'a Status) -> Option<&'a Phase> {
        (status.generation == self.core.server.identity.borrow().generation).then_some(&status.phase)
    }

    async fn wait<T>(&self, deadline: Instant, decide: impl Fn(&Phase) -> Option<Result<T>>) -> Result<T> {
        let mut status = self.core.status.clone();
        loop {
            if self.core.closing.initialized() {
                return Err(Error::closed("client"));
            }
            if let Some(decision) = self.phase(&status.borrow_and_update()).and_then(&decide) {
                return decision;
            }
            match timeout_at(deadline, status.changed()).await {
                Ok(Ok(())) => {}
                Ok(Err(_)) if self.core.closing.initialized() => {}
                Ok(Err(_)) => return Err(Error::new(ErrorKind::Closed, "the run time of the client has stopped")),
                Err(_) => return Err(out_of_time(self.phase(&status.borrow()))),
            }
        }
    }
}

fn out_of_time(phase: Option<&Phase>) -> Error {
    match phase {
        Some(Phase::Refused(cause)) => cause.clone(),
        Some(Phase::Connecting(Some(cause))) => {
            Error { code: cause.code, ..Error::new(ErrorKind::Unavailable, format!("time ran out: {cause}")) }
        }
        _ => Error::new(ErrorKind::Timeout, "time ran out while waiting for the server to answer the login"),
    }
}

/// A session of protocol 0.12 that is not logged out would hold its partitions until its lease ends.
impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.core.closing.set(());
    }
}
