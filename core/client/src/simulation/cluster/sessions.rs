//! Sessions: how they begin, pass from one connection to another, and end.

use std::collections::VecDeque;

use lurcher_wire::frame::Eviction;
use lurcher_wire::session::{self, Attach, Bind, BindSecret, Greeting, LoggedIn};
use lurcher_wire::{Name, Protocol, status};

use super::nodes::Health;
use super::requests::Asked;
use super::{Cluster, Dialect, Outcome};
use crate::simulation::faults::Fault;
use crate::simulation::{Millis, SECOND};

/// How long a 0.12 session, or the connection of a 0.11 group member, may be silent.
const LEASE: Millis = 36 * SECOND;

/// How often 0.11 looks for silent members.
const HEARTBEAT_INTERVAL: Millis = 30 * SECOND;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Login {
    pub client: u128,
    pub session: u64,
}

#[derive(Default)]
pub(super) struct Session {
    pub number: u64,
    /// The latest metadata writes by request number, oldest first.
    pub replies: VecDeque<(u64, Outcome)>,
    user: String,
    secret: BindSecret,
    last_heard: Millis,
}

impl Cluster {
    pub(super) fn is_live(&self, login: Login) -> bool {
        self.sessions.get(&login.client).is_some_and(|session| session.number == login.session)
    }

    pub(super) fn hear(&mut self, connection: usize) {
        self.connections[connection].last_heard = self.now;
        if let Some(session) = self.connections[connection].login.and_then(|it| self.sessions.get_mut(&it.client)) {
            session.last_heard = self.now;
        }
    }

    /// Any node takes a login or logout, and passes it to the leader. This answers if the leader cannot commit it.
    fn reaches_leader(&mut self, asked: &Asked) -> bool {
        match self.nodes[self.leader.holder].health {
            _ if self.can_commit(&self.leader) => return true,
            _ if self.leader.vacant => self.answer(asked, Err(status::NOT_ACCEPTED)),
            Health::Dead => self.answer(asked, Err(status::NOT_ACCEPTED)),
            Health::Paused | Health::Up => self.time_out(asked),
        }
        false
    }

    fn speaks(&mut self, asked: &Asked) -> bool {
        let speaks = Protocol::of(self.body::<Greeting>(asked).protocol) == Some(self.dialect.protocol());
        if !speaks {
            self.evict(asked.connection, Eviction::INCOMPATIBLE_PROTOCOL);
        }
        speaks
    }

    pub(super) fn log_in(&mut self, asked: &Asked) {
        if !self.speaks(asked) {
            return;
        }
        let session::Login { username, bind_secret, .. } = self.body(asked);
        let (client, user) = (asked.header.client, String::from(username));
        if self.gone.contains(&user) {
            return self.evict(asked.connection, Eviction::INVALID_CREDENTIALS);
        }
        if let Some(login) = self.connections[asked.connection].login {
            return self.welcome(asked, login, user);
        }
        if !self.reaches_leader(asked) {
            return;
        }
        let known = self.sessions.get(&client).map(|session| (session.number, session.secret));
        let session = match known {
            Some((number, secret)) if self.dialect == Dialect::Next && secret == bind_secret => number,
            _ if self.dialect == Dialect::Next && (known.is_some() || self.spent.contains(&client)) => {
                return self.evict(asked.connection, Eviction::SESSION_ERROR);
            }
            // In 0.11 the new session supersedes the old one, and inherits its memberships and its replies.
            _ => {
                if self.is_member(client) {
                    self.provoke(Fault::SupersededSession, 0);
                }
                self.commit(|_| {});
                self.last_operation()
            }
        };
        let entry = self.sessions.entry(client).or_default();
        (entry.number, entry.user, entry.secret) = (session, user.clone(), bind_secret);
        self.welcome(asked, Login { client, session }, user);
    }

    pub(super) fn bind(&mut self, asked: &Asked) {
        if !self.speaks(asked) {
            return;
        }
        let Bind { identity, bind_secret, .. } = self.body(asked);
        let refusal = match self.sessions.get(&identity.client) {
            _ if self.view(asked.node, identity.watermark.max(identity.session)).is_err() => status::NOT_COMMITTED,
            None if identity.session == 0 => status::NOT_ACCEPTED,
            Some(it) if it.secret == bind_secret && !self.gone.contains(&it.user) => {
                if [0, it.number].contains(&identity.session) {
                    return self.welcome(asked, Login { client: identity.client, session: it.number }, it.user.clone());
                }
                status::INVALID_SESSION
            }
            _ => status::UNAUTHENTICATED,
        };
        self.answer(asked, Err(refusal));
    }

    fn welcome(&mut self, asked: &Asked, login: Login, user: String) {
        let Login { client, session } = login;
        self.note(format_args!(
            "connection {} is {user}, client {:x}, session {session}",
            asked.connection, client as u16
        ));
        (self.connections[asked.connection].login, self.connections[asked.connection].user) = (Some(login), user);
        self.hear(asked.connection);
        let version = match self.dialect {
            Dialect::Edge => "0.9.0-edge.5",
            Dialect::Stable => "0.9.0",
            Dialect::Next => "0.10.0",
        };
        let (protocol, server_version) = (self.dialect.protocol().version(), Name::new(version).unwrap());
        self.answer(asked, Ok(self.payload(LoggedIn { user: 0, session, protocol, server_version })));
    }

    pub(super) fn attach(&mut self, asked: &Asked) -> Outcome {
        let Attach { identity } = self.body(asked);
        let parent = Login { client: identity.client, session: identity.session };
        self.view(asked.node, identity.watermark)?;
        if !self.is_live(parent) {
            return Err(status::STALE_CLIENT);
        }
        self.connections[asked.connection].parent = Some(parent);
        Ok(Vec::new())
    }

    /// The client id that a request's group membership is looked up by.
    pub(super) fn member(&self, asked: &Asked) -> Outcome<u128> {
        let connection = &self.connections[asked.connection];
        match (connection.parent, connection.login) {
            (Some(parent), _) if self.is_live(parent) => Ok(parent.client),
            // 0.11 looks at the session only for metadata writes.
            (None, Some(login)) if self.dialect != Dialect::Next || self.is_live(login) => Ok(login.client),
            _ => Err(status::STALE_CLIENT),
        }
    }

    pub(super) fn log_out(&mut self, asked: &Asked) {
        if let Some(login) = self.connections[asked.connection].login {
            if !self.reaches_leader(asked) {
                return;
            }
            self.connections[asked.connection].login = None;
            if self.is_live(login) {
                self.end_session(login.client);
            }
        }
        self.answer(asked, Ok(Vec::new()));
    }

    pub(super) fn disconnect(&mut self, connection: usize) {
        self.note(format_args!("connection {connection} is closed"));
        self.connections[connection].ended = true;
        self.release(connection);
    }

    /// A 0.11 node tries once to log a connection out. If that fails, the session stays for ever, with its partitions.
    fn release(&mut self, connection: usize) {
        if let Some(login) = self.connections[connection].login.take()
            && self.dialect != Dialect::Next
            && self.is_live(login)
            && self.can_commit(&self.leader)
        {
            self.end_session(login.client);
        }
    }

    pub(super) fn end_session(&mut self, client: u128) {
        self.note(format_args!("the session of client {:x} ends", client as u16));
        self.sessions.remove(&client);
        self.spent.insert(client);
        self.commit(|catalog| {
            catalog.topics.iter_mut().flat_map(|topic| &mut topic.groups).for_each(|group| group.leave(client));
        });
    }

    fn is_member(&self, client: u128) -> bool {
        self.catalog().groups().any(|group| group.members.contains(&client))
    }

    pub(super) fn end_silent_sessions(&mut self) {
        let now = self.now;
        if self.dialect == Dialect::Next && self.can_commit(&self.leader) {
            while let Some((client, _)) = self.sessions.iter().find(|(_, session)| session.last_heard + LEASE < now) {
                self.end_session(*client);
                self.provoke(Fault::MissedHeartbeats, 0);
            }
        } else if self.dialect != Dialect::Next && now.is_multiple_of(HEARTBEAT_INTERVAL) {
            for id in 0..self.connections.len() {
                let connection = &self.connections[id];
                let is_silent = connection.last_heard + LEASE < now && self.is_up(connection.node);
                if is_silent && connection.login.is_some_and(|login| self.is_member(login.client)) {
                    self.release(id);
                    self.evict(id, Eviction::STALE_CLIENT);
                    self.provoke(Fault::MissedHeartbeats, 0);
                }
            }
        }
    }

    /// Notes that a user's program has ended with no chance to log out.
    pub fn excuse(&mut self, user: &str) {
        self.gone.insert(user.into());
    }

    /// Does what an operator must do on 0.11, where a member that died while nobody could log it out stays for ever.
    /// A session that a living program, or one that closed in good order, left behind is not touched.
    pub fn remove_dead_members(&mut self) {
        let is_watched = |login| self.connections.iter().any(|it| it.login == Some(login) && self.is_up(it.node));
        let is_dead = |(client, it): &(&u128, &Session)| {
            self.gone.contains(&it.user)
                && self.is_member(**client)
                && !is_watched(Login { client: **client, session: it.number })
        };
        if self.dialect != Dialect::Next
            && self.can_commit(&self.leader)
            && let Some((client, _)) = self.sessions.iter().find(is_dead)
        {
            self.end_session(*client);
            self.provoked.allow(Fault::Die, self.now);
        }
    }
}
