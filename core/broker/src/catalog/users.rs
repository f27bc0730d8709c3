//! The users and their tokens.

use std::collections::{BTreeMap, HashMap};

use lurcher_wire::{Identifier, status};

use super::permissions::{Right, Scope};
use super::records::{Digest, Permissions, Record, Token, User};
use super::table::Table;
use crate::{Outcome, now};

/// Whom a session acts as. An id alone would pass to the next user who is created.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Actor {
    pub id: u32,
    number: u64,
}

impl Actor {
    pub const ROOT: Self = Self { id: 0, number: 0 };

    pub fn new(id: u32, user: &User) -> Self {
        Self { id, number: user.number }
    }
}

pub struct Users {
    pub table: Table<User>,
    /// By their user's id and their name.
    tokens: BTreeMap<(u32, String), Token>,
    by_digest: HashMap<Digest, (u32, String)>,
}

/// Root always exists, though at first without a password.
impl Default for Users {
    fn default() -> Self {
        let root = User {
            number: Actor::ROOT.number,
            name: "iggy".to_owned(),
            created_at: now(),
            password_hash: None,
            active: true,
            permissions: Some(Permissions::all()),
        };
        let mut table = Table::default();
        table.insert(Actor::ROOT.id, root.name.clone(), root);
        Self { table, tokens: BTreeMap::new(), by_digest: HashMap::new() }
    }
}

impl Token {
    pub fn has_expired(&self) -> bool {
        self.expires_at.is_some_and(|time| time <= now())
    }
}

impl Users {
    pub fn root(&self) -> &User {
        self.table.get(Actor::ROOT.id).expect("root is never deleted")
    }

    pub fn find(&self, user: &Identifier) -> Outcome<(u32, &User)> {
        self.table.find(user).ok_or(status::RESOURCE_NOT_FOUND)
    }

    /// `None` once the user is deleted or inactive.
    pub fn acting(&self, actor: Actor) -> Option<&User> {
        self.table.get(actor.id).filter(|user| user.number == actor.number && user.active)
    }

    pub fn require(&self, actor: Actor, right: Right, scope: Scope) -> Outcome<()> {
        let permissions = self.acting(actor).and_then(|user| user.permissions.as_ref());
        if permissions.is_some_and(|it| it.allow(right, scope)) { Ok(()) } else { Err(status::UNAUTHORIZED) }
    }

    /// In the order of their names, with those that have expired.
    pub fn tokens_of(&self, user: u32) -> impl Iterator<Item = (&str, &Token)> {
        let from_first = self.tokens.range((user, String::new())..);
        from_first.take_while(move |((owner, _), _)| *owner == user).map(|((_, name), token)| (name.as_str(), token))
    }

    /// The user of the token with this digest, unless it has expired.
    pub fn bearer(&self, digest: &Digest) -> Option<(u32, &User)> {
        let key = self.by_digest.get(digest).filter(|key| !self.tokens[key].has_expired())?;
        Some((key.0, self.table.get(key.0)?))
    }

    pub(super) fn remove(&mut self, id: u32) -> Option<()> {
        self.table.remove(id)?;
        let names: Vec<_> = self.tokens_of(id).map(|(name, _)| name.to_owned()).collect();
        names.into_iter().try_for_each(|name| self.remove_token(id, name))
    }

    pub(super) fn insert_token(&mut self, user: u32, name: String, token: Token) -> Option<()> {
        self.table.get(user)?;
        self.remove_token(user, name.clone());
        self.by_digest.insert(token.digest, (user, name.clone()));
        self.tokens.insert((user, name), token);
        Some(())
    }

    pub(super) fn remove_token(&mut self, user: u32, name: String) -> Option<()> {
        self.by_digest.remove(&self.tokens.remove(&(user, name))?.digest).map(drop)
    }

    /// Drops every permission that names a stream, or one of its topics.
    pub(super) fn forget(&mut self, stream: u32, topic: Option<u32>) {
        let everyones = self.table.rows_mut().filter_map(|user| user.permissions.as_mut());
        everyones.for_each(|permissions| permissions.forget(stream, topic));
    }

    pub(super) fn checkpoint(&self) -> impl Iterator<Item = Record> {
        let users = self.table.iter().map(|(id, user)| Record::User { id, user: user.clone() });
        let tokens = self.tokens.iter();
        users.chain(tokens.map(|((user, name), token)| Record::Token {
            user: *user,
            name: name.clone(),
            token: *token,
        }))
    }
}
