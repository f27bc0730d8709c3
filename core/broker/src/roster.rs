//! Who is logged in, and which groups they have joined. None of it outlives the process.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;
use std::time::{Duration, Instant};

use lurcher_wire::session::BindSecret;
use lurcher_wire::{Protocol, status};
use tokio::sync::Notify;

use crate::Outcome;
use crate::catalog::users::Actor;
use crate::catalog::{Catalog, Found};
use crate::group::Group;
use crate::lease::Lease;
use crate::offsets::{Offsets, Reader};
use crate::watchers::Watchers;

const REMEMBERED_REPLIES: usize = 5;

/// Beyond this many clients, live or just ended, a 0.12 login must try again later.
const MAX_CLIENTS: usize = 1 << 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Session {
    pub client: u128,
    pub number: u64,
    pub actor: Actor,
    /// Chosen by the login, and spoken by every connection of the session.
    pub protocol: Protocol,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GroupKey {
    topic_number: u64,
    pub id: u32,
}

impl GroupKey {
    pub fn new(topic: Found, id: u32) -> Self {
        Self { topic_number: topic.topic.stored.number, id }
    }
}

pub struct Roster {
    offsets: Arc<Offsets>,
    clients: HashMap<u128, Client>,
    /// The groups that somebody has joined.
    groups: HashMap<GroupKey, Joined>,
    /// Woken when a session ends, and after every metadata write.
    pub watchers: Watchers,
}

struct Client {
    session: Session,
    tenure: Tenure,
    /// To the latest metadata writes, oldest first.
    replies: VecDeque<Reply>,
}

enum Tenure {
    /// A 0.11 session ends with its connection, which this tells of a newer login.
    Connection(Arc<Notify>),
    Lease(Lease),
}

impl Client {
    fn lease(&self) -> Option<&Lease> {
        match &self.tenure {
            Tenure::Lease(lease) => Some(lease),
            Tenure::Connection(_) => None,
        }
    }
}

pub struct Reply {
    pub request: u64,
    pub checksum: u128,
    pub operation: u8,
    pub outcome: Outcome<Vec<u8>>,
}

struct Joined {
    group: Group,
    partition_numbers: Vec<u64>,
}

fn partition_numbers(topic: Found) -> Vec<u64> {
    topic.topic.stored.partitions.iter().map(|partition| partition.number).collect()
}

impl Roster {
    pub fn new(offsets: Arc<Offsets>) -> Self {
        Self { offsets, clients: HashMap::new(), groups: HashMap::new(), watchers: Watchers::default() }
    }

    /// A 0.11 session takes over the memberships and the retry history of a live one with the same client id and user.
    pub fn begin(&mut self, session: Session, superseded: Arc<Notify>) -> Outcome<Session> {
        let replies = match self.clients.get_mut(&session.client) {
            Some(Client { tenure: Tenure::Lease(_), .. }) => return Err(status::UNAUTHENTICATED),
            Some(old) if old.session.actor != session.actor => return Err(status::UNAUTHENTICATED),
            Some(Client { tenure: Tenure::Connection(old), replies, .. }) => {
                old.notify_one();
                std::mem::take(replies)
            }
            None => VecDeque::new(),
        };
        self.clients.insert(session.client, Client { session, tenure: Tenure::Connection(superseded), replies });
        Ok(session)
    }

    /// Starts a 0.12 session, or finds the one that the same login has started.
    pub fn register(&mut self, session: Session, secret: BindSecret) -> Outcome<Session> {
        if let Some(known) = self.clients.get(&session.client).map(|client| client.session) {
            let is_same_login = known == Session { number: known.number, ..session };
            return if is_same_login { self.bind(known.client, 0, secret) } else { Err(status::UNAUTHENTICATED) };
        }
        if self.clients.len() >= MAX_CLIENTS {
            return Err(status::NOT_ACCEPTED);
        }
        let tenure = Tenure::Lease(Lease::new(secret));
        self.clients.insert(session.client, Client { session, tenure, replies: VecDeque::new() });
        Ok(session)
    }

    /// The live session that `secret` opens. A `number` of 0 stands for whichever it has.
    pub fn bind(&mut self, client: u128, number: u64, secret: BindSecret) -> Outcome<Session> {
        let unknown = if number == 0 { status::NOT_ACCEPTED } else { status::UNAUTHENTICATED };
        let session = self.clients.get(&client).ok_or(unknown)?.session;
        let lease = self.lease(session).filter(|lease| lease.admits(secret)).ok_or(status::UNAUTHENTICATED)?;
        if ![0, session.number].contains(&number) {
            return Err(status::INVALID_SESSION);
        }
        lease.renew();
        Ok(session)
    }

    /// That of a live 0.12 session.
    pub fn lease(&mut self, session: Session) -> Option<&mut Lease> {
        let client = self.clients.get_mut(&session.client).filter(|client| client.session.number == session.number)?;
        match &mut client.tenure {
            Tenure::Lease(lease) if !lease.has_ended() => Some(lease),
            _ => None,
        }
    }

    pub fn end(&mut self, session: Session) {
        if self.is_live(session) {
            match self.lease(session) {
                Some(lease) => lease.end(),
                None => _ = self.clients.remove(&session.client),
            }
            for joined in self.groups.values_mut() {
                joined.group.leave(session.client);
            }
            self.watchers.wake();
        }
    }

    /// Ends the sessions that have been silent for `term`, and forgets those that ended as long ago.
    pub fn expire(&mut self, term: Duration) {
        let mut silent = Vec::new();
        self.clients.retain(|_, client| match client.lease().filter(|lease| lease.is_older_than(term)) {
            Some(lease) if lease.has_ended() => false,
            overdue => {
                silent.extend(overdue.map(|_| client.session));
                true
            }
        });
        silent.into_iter().for_each(|session| self.end(session));
    }

    pub fn is_live(&self, session: Session) -> bool {
        self.clients.get(&session.client).is_some_and(|client| {
            client.session.number == session.number && !client.lease().is_some_and(Lease::has_ended)
        })
    }

    pub fn is_in_a_group(&self, client: u128) -> bool {
        self.groups.values().any(|joined| joined.group.has_member(client))
    }

    /// The answer to a metadata write that must not run, because its number is not new.
    pub fn replay(&self, session: Session, request: u64, operation: u8, checksum: u128) -> Option<Outcome<Vec<u8>>> {
        let replies = &self.clients.get(&session.client)?.replies;
        let first = replies.iter().find(|reply| reply.request == request);
        (request <= replies.back()?.request).then(|| match (session.protocol, first) {
            (Protocol::V0_11, Some(reply)) if (reply.operation, reply.checksum) == (operation, checksum) => {
                reply.outcome.clone()
            }
            (Protocol::V0_11, Some(_)) => Err(status::INVALID_FORMAT),
            (Protocol::V0_11, None) => Err(status::ALREADY_APPLIED),
            (Protocol::V0_12, Some(reply)) if reply.operation == operation => reply.outcome.clone(),
            (Protocol::V0_12, Some(_)) => Err(status::INVALID_COMMAND),
            (Protocol::V0_12, None) => Err(status::REQUEST_TOO_OLD),
        })
    }

    /// A 0.12 session has one metadata write in progress at most, until [`Self::finish_write`].
    pub fn start_write(&mut self, session: Session, request: u64) -> Outcome<()> {
        let Some(lease) = self.lease(session) else { return Ok(()) };
        match lease.writing {
            Some(running) if running == request => Err(status::NOT_COMMITTED),
            Some(_) => Err(status::NOT_ACCEPTED),
            None => {
                lease.writing = Some(request);
                Ok(())
            }
        }
    }

    pub fn finish_write(&mut self, session: Session) {
        if let Some(lease) = self.lease(session) {
            lease.writing = None;
        }
        self.watchers.wake();
    }

    pub fn remember(&mut self, client: u128, reply: Reply) {
        if let Some(client) = self.clients.get_mut(&client) {
            if client.replies.len() == REMEMBERED_REPLIES {
                client.replies.pop_front();
            }
            client.replies.push_back(reply);
        }
    }

    pub fn join(&mut self, session: Session, topic: Found, id: u32, deadline: Instant) -> Outcome<()> {
        if !self.is_live(session) {
            return Err(status::STALE_CLIENT);
        }
        let key = GroupKey::new(topic, id);
        self.groups.entry(key).or_insert_with(|| {
            let partition_numbers = partition_numbers(topic);
            Joined { group: Group::new(partition_numbers.len(), session.number), partition_numbers }
        });
        self.group(key).expect("the group was just added").join(session.client, deadline);
        Ok(())
    }

    /// Only its members are sure to be up to date.
    pub fn joined(&self, key: GroupKey) -> Option<&Group> {
        self.groups.get(&key).map(|joined| &joined.group)
    }

    /// The group as it is now. Handovers finish here, when somebody looks, so they need no timer.
    pub fn group(&mut self, key: GroupKey) -> Option<&mut Group> {
        let Joined { group, partition_numbers } = self.groups.get_mut(&key)?;
        group.settle(Instant::now(), |partition| self.offsets.get(partition_numbers[partition], Reader::Group(key.id)));
        Some(group)
    }

    /// Follows deletions, purges, changes in the number of partitions, and users who are deleted or made inactive.
    pub fn reconcile(&mut self, catalog: &Catalog) {
        let sessions = self.clients.values().map(|client| client.session);
        let orphans: Vec<_> = sessions.filter(|session| catalog.users.acting(session.actor).is_none()).collect();
        orphans.into_iter().for_each(|session| self.end(session));

        let mut before = std::mem::take(&mut self.groups);
        for topic in catalog.topics() {
            for key in topic.topic.groups.iter().map(|(id, _)| GroupKey::new(topic, id)) {
                let Some(Joined { mut group, partition_numbers: old }) = before.remove(&key) else { continue };
                let partition_numbers = partition_numbers(topic);
                if partition_numbers.first() != old.first() {
                    group.forget_polls();
                }
                group.resize(partition_numbers.len());
                self.groups.insert(key, Joined { group, partition_numbers });
            }
        }
    }
}
