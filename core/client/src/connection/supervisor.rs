//! The task that keeps a session's home link logged in, on the leader if there is one.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use lurcher_wire::{Protocol, status};
use tokio::sync::OwnedMutexGuard;
use tokio::time::{Instant, sleep, timeout};

use super::frames::{Socket, lost};
use super::link::Link;
use super::login::{LOGIN_TIMEOUT, Refusal, Registration};
use super::server::Identity;
use super::session::{Core, Phase, Status};
use super::vigil::{self, Duty, Running};
use super::{Backoff, NodeId, dialling, watch};
use crate::{ClientEvent, ClientEventKind, Error, ErrorKind, Result, deadline};

/// How long a new link is held back to find the leader. After that, the search goes on beside the requests.
const SETTLING: Duration = Duration::from_secs(1);

/// How long a closing member of a group tries to log out. That is enough for an election.
const LEAVING: Duration = Duration::from_secs(10);

pub(super) struct Supervisor {
    core: Arc<Core>,
    status: watch::Sender<Status>,
    identity: watch::Receiver<Identity>,
    generation: u64,
    registration: Registration,
    watermark: Arc<AtomicU64>,
    /// The node of the last link.
    node: Option<NodeId>,
    era: u64,
}

impl Supervisor {
    pub fn new(core: Arc<Core>, status: watch::Sender<Status>) -> Self {
        let identity = core.server.identity.subscribe();
        let (registration, watermark) = (Registration::new(), Arc::default());
        Self { core, status, identity, generation: 0, registration, watermark, node: None, era: 0 }
    }

    pub async fn run(mut self) {
        while !self.core.closing.initialized() {
            let Identity { generation, credentials } = self.identity.borrow_and_update().clone();
            (self.generation, self.registration) = (generation, Registration::new());
            let (interrupted, mut running) = (self.interrupted(), None);
            let refusal = tokio::select! {
                biased;
                () = interrupted => None,
                refusal = self.stay_connected(&mut running), if credentials.is_some() => Some(refusal),
                () = async {}, if credentials.is_none() => {
                    Some(Error::new(ErrorKind::Unauthenticated, "the client is not logged in"))
                }
            };
            let logged_out = match running {
                Some(running) => running.log_out().await && !self.core.sides.may_have_superseded(),
                None => false,
            };
            if self.core.may_outlast.swap(false, Ordering::Relaxed) && !logged_out && self.core.closing.initialized() {
                let _ = timeout(LEAVING, self.leave()).await;
            }
            if let Some(refusal) = refusal {
                if credentials.is_some() {
                    self.tell(ClientEventKind::GaveUp, format!("cannot log in to {}: {refusal}", self.core.server));
                }
                self.publish(Phase::Refused(refusal));
                self.interrupted().await;
            }
        }
    }

    /// Takes the session over once more, to end it.
    async fn leave(&mut self) {
        let mut backoff = Backoff::new(Duration::from_millis(100), self.core.server.tuning.reconnection_interval);
        for skip in 0.. {
            match self.connect(skip).await {
                Ok(running) => {
                    if running.log_out().await {
                        return;
                    }
                }
                Err(cause) if cause.kind != ErrorKind::Unavailable => return,
                Err(_) => {}
            }
            sleep(backoff.pause()).await;
        }
    }

    fn publish(&self, phase: Phase) {
        self.core.refused.store(matches!(phase, Phase::Refused(_)), Ordering::Relaxed);
        self.status.send_replace(Status { generation: self.generation, phase });
    }

    fn tell(&self, kind: ClientEventKind, message: String) {
        let server = &self.core.server;
        let event = match self.core.reads.get() {
            Some(topic) => topic.event(kind, message),
            None if self.core.is_main => ClientEvent::new(kind, message),
            // The application does not know of this connection.
            None => return tracing::debug!("{message}"),
        };
        let node = self.node.as_ref().filter(|_| !server.is_embedded()).map(ToString::to_string);
        server.monitor.tell(ClientEvent { node, ..event });
    }

    /// Waits for a close, a login or a logout.
    fn interrupted(&self) -> impl Future<Output = ()> + use<> {
        let (core, mut identity) = (self.core.clone(), self.identity.clone());
        async move {
            tokio::select! {
                biased;
                _ = core.closing.wait() => {}
                _ = identity.changed() => {}
            }
        }
    }

    /// Connects again and again, and returns why it gave up.
    async fn stay_connected(&mut self, running: &mut Option<Running>) -> Error {
        let server = self.core.server.clone();
        let longest = server.tuning.reconnection_interval;
        let fresh = || Backoff::new(Duration::from_millis(20), longest);
        let (mut backoff, mut failures, mut reconnecting, mut put_off) = (fresh(), 0, false, 0);
        self.publish(Phase::Connecting(None));
        loop {
            let mut turn = self.turn_to_log_in().await;
            let leader = server.cluster.leader();
            let cause = match self.connect(put_off).await {
                Ok(connected) => {
                    turn.take();
                    if reconnecting {
                        self.tell(ClientEventKind::LoggedInAgain, format!("logged in to {server} again"));
                    } else if self.core.is_main {
                        self.tell(ClientEventKind::Connected, format!("logged in to {server}"));
                    }
                    let since = Instant::now();
                    let cause = self.serve(running.insert(connected)).await;
                    self.tell(ClientEventKind::ConnectionLost, format!("{server}: {cause}; reconnecting"));
                    (*running, failures, reconnecting, put_off) = (None, 0, true, 0);
                    // A server that drops each connection at once is not dialled in a tight loop.
                    if since.elapsed() > Duration::from_secs(1) {
                        backoff = fresh();
                    }
                    cause
                }
                Err(cause) if cause.kind == ErrorKind::Unauthenticated => return cause,
                Err(cause) if server.tuning.reconnection_retries.is_some_and(|most| failures >= most) => {
                    let message = format!("{cause}; reconnection_retries is used up, so log in to try again");
                    return Error { message, retryable: false, ..cause };
                }
                Err(cause) => {
                    tracing::debug!("cannot connect to {server}: {cause}");
                    if self.is_election(&cause) {
                        (backoff, put_off) = (Backoff::new(longest, longest), put_off + 1);
                    }
                    failures += 1;
                    cause
                }
            };
            server.cluster.doubt();
            self.publish(Phase::Connecting(Some(cause)));
            if timeout(backoff.pause(), server.cluster.leader_other_than(&[leader.as_ref()])).await.is_ok() {
                put_off = 0;
            }
        }
    }

    /// In a cluster, the sessions of consumers log in one at a time, and the one that sends does not wait for them.
    async fn turn_to_log_in(&self) -> Option<OwnedMutexGuard<()>> {
        let cluster = &self.core.server.cluster;
        if self.core.is_main || !cluster.exists() {
            return None;
        }
        Some(cluster.logins.clone().lock_owned().await)
    }

    fn is_election(&self, refusal: &Error) -> bool {
        self.core.server.cluster.exists() && matches!(refusal.code, Some(status::NOT_ACCEPTED | status::NOT_COMMITTED))
    }

    /// Tries each node once, the likeliest first. `skip` passes over some, since a node that is cut off puts every
    /// login off for ever.
    async fn connect(&mut self, skip: usize) -> Result<Running> {
        let server = self.core.server.clone();
        let (leader, mut untried) = (server.cluster.leader(), server.nodes(self.node.as_ref()));
        let skip = skip % untried.len();
        untried.rotate_left(skip);
        loop {
            let (node, reached) = dialling::reach_any(&server, &mut untried).await;
            let known = [leader.as_ref(), Some(&node)];
            let cause = tokio::select! {
                biased;
                connected = self.log_in(&node, reached) => match connected {
                    Err(cause) => cause,
                    connected => return connected,
                },
                // A follower passes a login on to the leader that it knows, and waits for seconds if that is gone.
                _ = server.cluster.leader_other_than(&known) => return Err(lost("the cluster has another leader")),
            };
            if untried.is_empty() || cause.kind == ErrorKind::Unauthenticated || self.is_election(&cause) {
                return Err(cause);
            }
        }
    }

    async fn log_in(&mut self, node: &NodeId, reached: Result<Socket>) -> Result<Running> {
        let silent = |_| Err(Error::new(ErrorKind::Unavailable, "the server did not answer the login"));
        timeout(LOGIN_TIMEOUT, self.negotiate(node, reached)).await.unwrap_or_else(silent)
    }

    /// Dials again, once for each, if the server speaks another protocol or has ended the session.
    async fn negotiate(&mut self, node: &NodeId, reached: Result<Socket>) -> Result<Running> {
        let server = self.core.server.clone();
        let (mut protocol, mut negotiated, mut renewed) = (server.protocol(), false, false);
        if protocol < Protocol::V0_12 && self.registration.has_session() {
            self.registration = Registration::new();
        }
        let mut socket = reached?;
        loop {
            let (resuming, watermark) = (self.registration.has_session(), self.watermark.load(Ordering::Relaxed));
            match self.registration.log_in(&mut socket, protocol, server.credentials()?, watermark).await {
                Ok(login) => {
                    if !resuming {
                        (self.era, self.watermark) = (self.era + 1, Arc::new(login.session.into()));
                    }
                    let (registration, watermark) = (self.registration.clone(), self.watermark.clone());
                    let link = Link::new(
                        self.node.insert(node.clone()).clone(),
                        self.era,
                        protocol,
                        registration,
                        login,
                        watermark,
                    );
                    return Ok(Running::start(&self.core, link, socket, Duty::Home));
                }
                Err(Refusal::Version(lowest, highest)) => {
                    protocol = server.negotiate(lowest, highest, negotiated.then_some(protocol))?;
                    negotiated = true;
                }
                Err(Refusal::Spent) if renewed => return Err(lost("the server refused a new session")),
                Err(Refusal::Spent) => renewed = true,
                Err(Refusal::Other(cause @ Error { kind: ErrorKind::Unavailable, code: None, .. }))
                    if self.era == 0 =>
                {
                    return Err(server.mismatch(node).await.unwrap_or(cause));
                }
                Err(Refusal::Other(cause)) => return Err(cause),
            }
            (self.registration, socket) = (Registration::new(), server.dial(node).await?);
        }
    }

    /// Keeps the session on the leader until its link fails, and returns why.
    async fn serve(&mut self, running: &mut Running) -> Error {
        let core = self.core.clone();
        let surveys = core.is_main && !core.server.is_embedded();
        let surveyed = !surveys || vigil::survey(&core, &running.link, deadline::after(SETTLING)).await;
        // The seed may be the leader under another name, where the second login would cut off requests on the first.
        if let Some(leader) = core.server.cluster.leader().filter(|leader| *leader != running.link.node)
            && let Ok(Ok(socket)) = timeout(SETTLING, dialling::reach(&core.server, &leader)).await
        {
            self.move_to(&leader, socket, running).await;
        }
        let first = running.link.clone();
        let stand_by = async {
            // A node that is catching up may refuse, and nothing else would tell the client that there is a cluster.
            let mut backoff = Backoff::between_attempts();
            while !surveyed && !vigil::survey(&core, &first, deadline::after(LOGIN_TIMEOUT)).await {
                sleep(backoff.pause()).await;
            }
            core.keep_standing_by().await
        };
        tokio::select! {
            biased;
            cause = self.follow_leader(running) => cause,
            never = stand_by, if surveys => match never {},
        }
    }

    async fn follow_leader(&mut self, running: &mut Running) -> Error {
        let server = self.core.server.clone();
        loop {
            let link = running.link.clone();
            self.publish(Phase::Up(link.clone()));
            let mut backoff = Backoff::new(Duration::from_millis(50), server.tuning.reconnection_interval);
            loop {
                let approach = async {
                    let leader = server.cluster.leader_other_than(&[Some(&link.node)]).await;
                    let known = [Some(&leader)];
                    let reached = tokio::select! {
                        biased;
                        reached = dialling::reach(&server, &leader) => reached.ok(),
                        _ = server.cluster.leader_other_than(&known) => None,
                    };
                    reached.map(|socket| (leader, socket))
                };
                let approached = tokio::select! {
                    biased;
                    cause = link.ended() => return cause,
                    approached = approach => approached,
                };
                if let Some((leader, socket)) = approached
                    && self.move_to(&leader, socket, running).await
                {
                    break;
                }
                let _ = timeout(backoff.pause(), link.ended()).await;
            }
        }
    }

    /// Logs in on the leader before it leaves the old node, so that no membership ends in between.
    async fn move_to(&mut self, leader: &NodeId, socket: Socket, running: &mut Running) -> bool {
        let _turn = self.turn_to_log_in().await;
        match self.log_in(leader, Ok(socket)).await {
            Ok(moved) => {
                std::mem::replace(running, moved).retire();
                true
            }
            Err(cause) => {
                tracing::debug!("cannot log in on the leader, {leader}: {cause}");
                // A link to a node that does not lead is of little use, and a refused login must not be tried for ever.
                if cause.kind == ErrorKind::Unauthenticated {
                    running.link.fail(lost(cause));
                }
                false
            }
        }
    }
}
