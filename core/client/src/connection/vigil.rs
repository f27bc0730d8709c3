//! The task behind a link: it moves the frames, sends heartbeats, and notices a node that has fallen silent.

use std::sync::Arc;
use std::time::Duration;

use lurcher_wire::system::Cluster;
use lurcher_wire::{Command, Protocol, Wire, frame, status};
use tokio::task::JoinHandle;
use tokio::time::{Instant, sleep, timeout};

use super::entropy;
use super::frames::{Socket, lost};
use super::link::{Attempt, Body, Link};
use super::session::Core;
use crate::{Error, ErrorKind, deadline};

/// How long a server may leave a heartbeat unanswered, while nothing else moves, before it counts as gone.
const SILENCE: Duration = Duration::from_secs(15);

/// In a cluster, silence is counted in ticks and not by the clock, so that a pause of this process does not count.
const TICK: Duration = Duration::from_millis(250);
/// A request may wait for messages or for a disk, so silence shows nothing until a ping has met it too.
const PING_AT: u32 = 2;
const SUSPECT_AT: u32 = 4;
/// A side link ends just before the other nodes would have elected new primaries.
const GIVE_UP_AT: u32 = 16;

/// How often a node is asked for the leader while that is in doubt, and for how long after the last sign.
const SURVEY_PAUSE: Duration = Duration::from_millis(100);
const DOUBT_LASTS: Duration = Duration::from_secs(2);

/// A server ends the session of a client that is gone anyway, so a close does not wait long for the reply.
const LOGOUT_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Duty {
    /// Ending it may end group memberships, so it is kept until the leader changes or the heartbeat fails.
    Home,
    Side,
}

/// A link that runs until it fails or this is dropped.
pub(super) struct Running {
    pub link: Arc<Link>,
    core: Arc<Core>,
    task: JoinHandle<()>,
}

impl Running {
    pub fn start(core: &Arc<Core>, link: Link, socket: Socket, duty: Duty) -> Self {
        let link = Arc::new(link);
        let vigil = Vigil { core: core.clone(), link: link.clone(), duty };
        Self { link, core: core.clone(), task: tokio::spawn(vigil.run(socket)) }
    }

    /// Lets the requests under way finish, as long as the node answers, so that none is left in doubt needlessly.
    pub fn retire(self) {
        tokio::spawn(async move {
            let until = deadline::after(SILENCE);
            while self.link.is_awaited() && self.link.is_responsive() && Instant::now() < until {
                sleep(Duration::from_millis(20)).await;
            }
            self.link.fail(lost("the cluster has another leader"));
            drop(self);
        });
    }

    /// Says whether the server confirmed it.
    pub async fn log_out(mut self) -> bool {
        let (link, mut confirmed) = (&self.link, false);
        if let Some(number) = self.core.numbers.try_write().filter(|_| link.is_responsive()) {
            let mut header = link.header(Command::Logout, number.value);
            header.checksum =
                if link.protocol >= Protocol::V0_12 { entropy().into() } else { frame::body_checksum(&[]) };
            let attempt = link.attempt(header, &Body::default(), deadline::after(LOGOUT_TIMEOUT)).await;
            confirmed = matches!(attempt, Attempt::Answered(Ok(_)));
        }
        link.fail(closed());
        let _ = (&mut self.task).await;
        confirmed
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.link.fail(closed());
    }
}

fn closed() -> Error {
    Error::new(ErrorKind::Unavailable, "the client closed the connection")
}

/// Asks a node for its account of the cluster. Says whether it gave that, or never will.
pub(super) async fn survey(core: &Core, link: &Link, deadline: Instant) -> bool {
    let header = link.header(Command::GetCluster, core.numbers.read());
    match link.attempt(header, &Body::default(), deadline).await {
        Attempt::Answered(Err(status::NOT_ACCEPTED | status::NOT_COMMITTED)) => false,
        Attempt::Answered(answer) => {
            if let Some(account) = answer.ok().and_then(|payload| Cluster::decode(link.protocol, payload).ok()) {
                core.server.learn(&link.node, &account.nodes);
            }
            true
        }
        _ => false,
    }
}

struct Vigil {
    core: Arc<Core>,
    link: Arc<Link>,
    duty: Duty,
}

impl Vigil {
    async fn run(self, socket: Socket) {
        let cause = tokio::select! {
            biased;
            cause = self.link.run(socket) => cause,
            cause = self.link.ended() => cause,
            cause = self.beat() => cause,
            cause = self.watch_cluster() => cause,
        };
        self.link.fail(cause);
    }

    /// Sends heartbeats until the server falls silent.
    async fn beat(&self) -> Error {
        let link = &self.link;
        loop {
            sleep(self.core.server.tuning.heartbeat_interval).await;
            let (mark, activity) = (link.mark(), link.activity());
            let (header, body) = (link.header(Command::Ping, self.core.numbers.read()), Body::default());
            match link.attempt(header, &body, deadline::after(SILENCE)).await {
                Attempt::Answered(_) => link.forget_abandoned(mark),
                _ if link.activity() == activity => return lost("the server stopped answering"),
                _ => {}
            }
        }
    }

    async fn watch_cluster(&self) -> Error {
        let _ = self.core.server.cluster.roster.subscribe().wait_for(|roster| !roster.nodes.is_empty()).await;
        tokio::select! {
            biased;
            cause = self.count_silence() => cause,
            never = self.keep_surveying(), if self.core.is_main => never,
        }
    }

    async fn count_silence(&self) -> Error {
        let (link, mut silent) = (&self.link, 0);
        loop {
            let activity = link.activity();
            sleep(TICK).await;
            silent = if link.activity() == activity && link.has_unanswered() { silent + 1 } else { 0 };
            if silent == PING_AT {
                link.nudge(self.core.numbers.read());
            }
            if silent >= SUSPECT_AT {
                link.suspect();
                self.core.server.cluster.doubt();
            }
            if silent >= GIVE_UP_AT && self.duty == Duty::Side {
                return lost(format_args!("{} stopped answering", link.node));
            }
        }
    }

    async fn keep_surveying(&self) -> Error {
        let (mut doubts, mut until) = (self.core.server.cluster.doubts.subscribe(), Instant::now());
        loop {
            survey(&self.core, &self.link, deadline::after(SILENCE)).await;
            sleep(SURVEY_PAUSE).await;
            let rest = if Instant::now() < until { Duration::ZERO } else { self.core.server.tuning.heartbeat_interval };
            if timeout(rest, doubts.changed()).await.is_ok() {
                until = deadline::after(DOUBT_LASTS);
            }
        }
    }
}
