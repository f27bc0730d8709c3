//! A session's links to other nodes than its home.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use lurcher_wire::Protocol;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep, timeout, timeout_at};

use super::frames::lost;
use super::link::Link;
use super::login::{LOGIN_TIMEOUT, Refusal};
use super::session::{Core, Phase, Status};
use super::vigil::{Duty, Running};
use super::{Backoff, NodeId, dialling, watch};
use crate::lock::Lock;
use crate::{Error, ErrorKind, Result, deadline};

/// How long a request waits for a node's first answer before it tries the others.
const FIRST_WAIT: Duration = Duration::from_secs(1);

/// Who a side link is in protocol 0.11. In 0.12, every link is bound to the one session.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Guise {
    /// A second client id, which leaves the home link's session alone. All the side links share it.
    Own,
    /// The home link's client id, and so its memberships. The home link must log in again for its next metadata write.
    Twin,
}

#[derive(Clone)]
enum Reach {
    Unknown,
    Up(Arc<Link>),
    Down,
}

#[derive(Clone)]
struct Side {
    reach: watch::Receiver<Reach>,
    wanted: Arc<Notify>,
}

#[derive(Default)]
pub(super) struct Sides(Lock<BTreeMap<(NodeId, Guise), Side>>);

impl Sides {
    /// A server confirms the logout of a session that a twin has superseded, and does nothing.
    pub fn may_have_superseded(&self) -> bool {
        self.0.lock().keys().any(|(_, guise)| *guise == Guise::Twin)
    }
}

impl Core {
    /// The link to a node, if that is usable now or comes up at the first try. Otherwise it is dialled for next time.
    pub async fn side(self: &Arc<Self>, node: &NodeId, guise: Guise, home: &Link, until: Instant) -> Option<Arc<Link>> {
        let mut side = self.want_side(node, guise)?;
        let settled = side.reach.wait_for(|reach| !matches!(reach, Reach::Unknown));
        let reach = timeout_at(until.min(deadline::after(FIRST_WAIT)), settled).await.ok()?.ok()?.clone();
        let Reach::Up(link) = reach else {
            side.wanted.notify_one();
            return None;
        };
        if link.protocol != home.protocol || link.protocol >= Protocol::V0_12 && link.era != home.era {
            link.fail(lost("its session has ended"));
        }
        link.is_responsive().then_some(link)
    }

    /// Keeps a link to each node. They see an election that the home link cannot, and take writes right after it.
    pub async fn keep_standing_by(self: &Arc<Self>) -> std::convert::Infallible {
        let mut roster = self.server.cluster.roster.subscribe();
        loop {
            let nodes = roster.borrow_and_update().nodes.clone();
            nodes.iter().for_each(|node| drop(self.want_side(node, Guise::Own)));
            let _ = roster.changed().await;
        }
    }

    fn want_side(self: &Arc<Self>, node: &NodeId, guise: Guise) -> Option<Side> {
        let mut sides = self.sides.0.lock();
        sides.retain(|_, side| side.reach.has_changed().is_ok());
        if let Some(side) = sides.get(&(node.clone(), guise)) {
            return Some(side.clone());
        }
        let working = self.working.upgrade()?;
        let (publish, reach) = watch::channel(Reach::Unknown);
        let side = Side { reach, wanted: Arc::default() };
        let (core, wanted) = (self.clone(), side.wanted.clone());
        let keeper = Keeper { core, node: node.clone(), guise, publish, wanted };
        tokio::spawn(async move {
            keeper.run().await;
            drop(working);
        });
        sides.insert((node.clone(), guise), side.clone());
        Some(side)
    }
}

struct Keeper {
    core: Arc<Core>,
    node: NodeId,
    guise: Guise,
    publish: watch::Sender<Reach>,
    wanted: Arc<Notify>,
}

impl Keeper {
    async fn run(mut self) {
        let (core, node, mut running) = (self.core.clone(), self.node.clone(), None);
        let (mut identity, mut roster) = (core.server.identity.subscribe(), core.server.cluster.roster.subscribe());
        tokio::select! {
            biased;
            _ = core.closing.wait() => {}
            _ = identity.changed() => {}
            _ = roster.wait_for(|roster| !roster.nodes.contains(&node)) => {}
            () = self.stay_connected(&mut running) => {}
        }
        drop(self);
        if let Some(running) = running.filter(|running| running.link.protocol < Protocol::V0_12) {
            running.log_out().await;
        }
    }

    async fn stay_connected(&mut self, running: &mut Option<Running>) {
        let longest = self.core.server.tuning.reconnection_interval;
        let fresh = || Backoff::new(Duration::from_millis(50), longest);
        // A node that is behind may not know the user yet. Whether a login is wrong for good is the home link's to say.
        let (mut backoff, mut refused) = (fresh(), Backoff::new(Duration::from_secs(1), Duration::from_secs(60)));
        loop {
            let (since, mut status) = (Instant::now(), self.core.status.clone());
            let is_up = |status: &Status| matches!(&status.phase, Phase::Up(link) if link.is_alive());
            let Ok(Phase::Up(home)) = status.wait_for(is_up).await.map(|status| status.phase.clone()) else { return };
            let cause = match self.connect(&home).await {
                Ok(connected) => {
                    let link = running.insert(connected).link.clone();
                    self.publish.send_replace(Reach::Up(link.clone()));
                    let cause = link.ended().await;
                    if since.elapsed() > Duration::from_secs(1) {
                        backoff = fresh();
                    }
                    self.core.server.cluster.doubt();
                    cause
                }
                Err(cause) => cause,
            };
            tracing::debug!("no connection to {}: {cause}", self.node);
            self.publish.send_replace(Reach::Down);
            sleep(if cause.kind == ErrorKind::Unauthenticated { refused.pause() } else { backoff.pause() }).await;
            if !self.core.is_main || self.guise == Guise::Twin {
                self.wanted.notified().await;
            }
        }
    }

    async fn connect(&mut self, home: &Link) -> Result<Running> {
        let is_own = self.guise == Guise::Own && home.protocol < Protocol::V0_12;
        let mut registration = if is_own { home.registration.second() } else { home.registration.clone() };
        let mut socket = dialling::reach(&self.core.server, &self.node).await?;
        // A second login on the home link's own node would unbind that link.
        if self.guise == Guise::Twin && (home.node == self.node || !self.core.is_home(home)) {
            return Err(lost("the home link has moved"));
        }
        let credentials = self.core.server.credentials()?;
        let login = registration.log_in(&mut socket, home.protocol, credentials, home.watermark());
        let login = match timeout(LOGIN_TIMEOUT, login).await {
            Ok(Ok(login)) => login,
            Ok(Err(Refusal::Other(cause))) => return Err(cause),
            _ => return Err(Error::new(ErrorKind::Unavailable, "the node did not take the session")),
        };
        Ok(Running::start(&self.core, home.beside(self.node.clone(), registration, login), socket, Duty::Side))
    }
}
