//! Which node gets the next attempt at a partition's request.
//!
//! Only a partition's primary takes its writes, and no server forwards them. A request goes to the node that is thought
//! to be that, and then to each of the others in turn.

use std::sync::Arc;
use std::time::Duration;

use lurcher_wire::offsets::Cursor;
use lurcher_wire::routing::{GetOffsetRoute, SideRoute};
use lurcher_wire::session::{Attach, SessionIdentity};
use lurcher_wire::{Protocol, status};
use tokio::time::Instant;

use super::link::{Attempt, Link};
use super::routes::Place;
use super::sides::Guise;
use super::{NodeId, Session};
use crate::position::NOBODY;
use crate::{Error, ErrorKind};

/// Any node answers a read of protocol 0.11, so a read cannot find out that its node is no longer the primary.
const TRUSTED_FOR_READS: Duration = Duration::from_secs(10);

/// What a request needs of the node that it goes to.
#[derive(Clone, Copy)]
pub(super) enum Need<'a> {
    Read,
    /// A poll as a member of a group, which in protocol 0.11 only the link that joined can make.
    MemberRead,
    Write,
    Send,
    /// Storing or deleting a group's offset, which needs both the primary and the membership.
    MemberWrite(&'a Cursor),
}

pub(super) struct Hunt<'a> {
    session: &'a Session,
    place: &'a Place,
    need: Need<'a>,
    tried: Vec<NodeId>,
}

impl<'a> Hunt<'a> {
    pub fn new(session: &'a Session, place: &'a Place, need: Need<'a>) -> Self {
        Self { session, place, need, tried: Vec::new() }
    }

    /// A failure is one of a request that was never written.
    pub async fn next(&mut self, home: &Arc<Link>, deadline: Instant) -> Result<Arc<Link>, Attempt> {
        let (core, is_old) = (&self.session.core, home.protocol < Protocol::V0_12);
        let (guise, parent) = match self.need {
            Need::MemberRead if is_old => return Ok(home.clone()),
            Need::Read if is_old => return Ok(self.freshest(home, deadline).await),
            Need::MemberWrite(cursor) if is_old => match self.parent(home, cursor, deadline).await? {
                None => (Guise::Twin, None),
                parent => (Guise::Own, parent),
            },
            _ => (Guise::Own, None),
        };
        // Iggy 0.9.0 knows a repeat by its client id, so every attempt at a batch goes by the side links, which share one.
        // A home link on no listed address is there because those are out of reach.
        let is_listed = core.server.cluster.roster.borrow().nodes.contains(&home.node);
        let avoids_home =
            is_old && is_listed && matches!(self.need, Need::Send) && self.has_routes(home, deadline).await?;
        let cluster = &core.server.cluster;
        loop {
            let likely = cluster.primary(self.place, Duration::MAX).into_iter().chain([home.node.clone()]);
            let Some(node) = likely.chain(cluster.roster.borrow().nodes.clone()).find(|it| !self.tried.contains(it))
            else {
                self.tried.clear();
                continue;
            };
            self.tried.push(node.clone());
            if node == home.node && !avoids_home {
                if home.is_responsive() {
                    return Ok(home.clone());
                }
            } else if let Some(link) = core.side(&node, guise, home, deadline).await
                && self.attach(&link, parent, home.watermark(), deadline).await
            {
                return Ok(link);
            }
            // The next round begins here if there is no other node to go to, and the leader may be about to change.
            if node == home.node {
                return Err(Attempt::Unwritten(silent(&node)));
            }
        }
    }

    /// Learns from an attempt, and gives it back as the retry rules should see it.
    pub fn after(&mut self, link: &Link, home: &Link, attempt: Attempt) -> Attempt {
        let (cluster, is_old) = (&self.session.core.server.cluster, link.protocol < Protocol::V0_12);
        let is_write = matches!(self.need, Need::Write | Need::Send | Need::MemberWrite(_));
        match attempt {
            Attempt::Answered(Ok(_)) if is_write || !is_old => cluster.set_primary(self.place, link.node.clone()),
            // Only the node that has the request knows what became of it.
            Attempt::Answered(Err(status::NOT_COMMITTED)) => drop(self.tried.pop()),
            // A follower may not have heard of a new topic, member or permission yet, so the leader has the last word.
            Attempt::Answered(Err(code)) if is_old && link.node != home.node && rests_on_metadata(code) => {
                self.session.routes.slot(self.place).forget();
                return Attempt::Unrouted(status::NOT_ACCEPTED);
            }
            Attempt::Answered(Err(status::NOT_ACCEPTED)) if is_old => self.session.routes.slot(self.place).forget(),
            _ => {}
        }
        attempt
    }

    /// The primary if that is known and this is the first attempt, and otherwise the leader.
    async fn freshest(&mut self, home: &Arc<Link>, deadline: Instant) -> Arc<Link> {
        let core = &self.session.core;
        if !std::mem::replace(&mut self.tried, vec![home.node.clone()]).is_empty() {
            return home.clone();
        }
        let primary = || core.server.cluster.primary(self.place, TRUSTED_FOR_READS);
        if primary().is_none() {
            let _ = self.route(home, self.nobody(), deadline).await;
        }
        match primary().filter(|node| *node != home.node) {
            Some(node) => core.side(&node, Guise::Own, home, deadline).await.unwrap_or_else(|| home.clone()),
            None => home.clone(),
        }
    }

    /// What a side link attaches to, to act for the home link's memberships. `None` if the server cannot do that.
    async fn parent(&self, home: &Link, cursor: &Cursor, until: Instant) -> Result<Option<SessionIdentity>, Attempt> {
        let slot = self.session.routes.slot(self.place);
        if let Some(parent) = slot.parent(home.era) {
            return Ok(Some(parent));
        }
        let parent = self.route(home, cursor.clone(), until).await?;
        parent.into_iter().for_each(|parent| slot.learn_parent(home.era, parent));
        Ok(parent)
    }

    /// Routes came to Iggy together with the recognition of repeats.
    async fn has_routes(&self, home: &Link, until: Instant) -> Result<bool, Attempt> {
        if let Some(known) = home.has_routes.get() {
            return Ok(*known);
        }
        let routed = self.route(home, self.nobody(), until).await;
        home.has_routes.get().map_or(routed.map(|parent| parent.is_some()), |known| Ok(*known))
    }

    fn nobody(&self) -> Cursor {
        let Place { stream, topic, partition } = self.place.clone();
        Cursor { owner: NOBODY, stream, topic, partition: Some(partition) }
    }

    async fn route(&self, home: &Link, cursor: Cursor, until: Instant) -> Result<Option<SessionIdentity>, Attempt> {
        let core = &self.session.core;
        if home.has_routes.get() == Some(&false) {
            return Ok(None);
        }
        let routed = home.ask(&GetOffsetRoute { cursor }, &core.numbers, until).await;
        if let Ok(_) | Err(Attempt::Unrouted(_)) = routed {
            let _ = home.has_routes.set(!matches!(routed, Err(Attempt::Unrouted(status::INVALID_COMMAND))));
        }
        match routed {
            Ok(SideRoute { identity, primary }) => {
                core.server
                    .node(&primary)
                    .into_iter()
                    .for_each(|node| core.server.cluster.set_primary(self.place, node));
                Ok(Some(identity))
            }
            Err(Attempt::Unrouted(status::INVALID_COMMAND)) => Ok(None),
            Err(failed) => Err(failed),
        }
    }

    async fn attach(&self, link: &Link, parent: Option<SessionIdentity>, watermark: u64, until: Instant) -> bool {
        let Some(parent) = parent else { return true };
        let identity = SessionIdentity { watermark: parent.watermark.max(watermark), ..parent };
        let covers = |held: &SessionIdentity| held.session == identity.session && held.watermark >= identity.watermark;
        if link.attached.lock().as_ref().is_some_and(covers) {
            return true;
        }
        let attached = link.ask(&Attach { identity }, &self.session.core.numbers, until).await.is_ok();
        *link.attached.lock() = attached.then_some(identity);
        attached
    }
}

fn rests_on_metadata(code: u32) -> bool {
    matches!(Error::from_status(code).kind, ErrorKind::NotFound | ErrorKind::Fenced | ErrorKind::PermissionDenied)
}

fn silent(node: &NodeId) -> Error {
    Error::new(ErrorKind::Timeout, format!("{node} does not answer"))
}
