//! Users and tokens: the records that each change comes to, and how they are described.

use std::ops::RangeInclusive;

use bytes::Bytes;
use lurcher_wire::options::Options;
use lurcher_wire::session::Secret;
use lurcher_wire::system::scope;
use lurcher_wire::users::{
    self as wire, ACTIVE, ChangePassword, CreateToken, CreateUser, DeleteToken, INACTIVE, TokenList, UpdatePermissions,
    UpdateUser, UserDetails, UserList,
};
use lurcher_wire::{Command, Identifier, Name, Protocol, status};

use super::describe::name;
use super::{authorize, decode, require};
use crate::catalog::admission::{self, STATUS, USERNAME};
use crate::catalog::records::{Record, Token, User};
use crate::catalog::users::{Actor, Users};
use crate::credentials::{self, PASSWORD_LENGTH, USERNAME_LENGTH};
use crate::node::{Node, Numbers};
use crate::roster::Session;
use crate::{Error, Outcome, now};

const MAX_USERS: u32 = 1 << 16;
const MAX_TOKENS: usize = 100;
const TOKEN_NAME_LENGTH: RangeInclusive<usize> = 3..=30;

pub struct NewPassword {
    hash: String,
    /// The hash against which the current password was checked.
    replaces: Option<String>,
}

/// The slow part of a command that sets a password, which must not hold up other writes. Any other command has none.
pub async fn hash_password(node: &Node, session: Session, command: Command, body: &Bytes) -> Outcome<NewPassword> {
    let (Secret(new), change) = match command {
        Command::CreateUser => (decode::<CreateUser>(session.protocol, body.clone())?.password, None),
        Command::ChangePassword => {
            let ChangePassword { user, current, new } = decode(session.protocol, body.clone())?;
            (new, Some((user, current)))
        }
        _ => return Err(status::INVALID_COMMAND),
    };
    let (replaces, current) = {
        let catalog = &node.state.read().catalog;
        authorize::check(catalog, session, command, body)?;
        match change {
            Some((user, current)) => {
                let stored = catalog.users.find(&user)?.1.password_hash.clone();
                // Root chooses its first password freely.
                let is_checked = stored.is_some() || session.actor != Actor::ROOT;
                (stored, is_checked.then_some(current))
            }
            None => (None, None),
        }
    };
    require(PASSWORD_LENGTH.contains(&new.as_str().len()), status::INVALID_PASSWORD)?;
    let hashed = node.hash(move || {
        let is_known = current.is_none_or(|current| credentials::verify(replaces.as_deref(), current.0.as_str()));
        require(is_known, status::INVALID_CREDENTIALS)?;
        Ok(NewPassword { hash: credentials::hash(new.as_str()).map_err(Error::write_status)?, replaces })
    });
    hashed.await.unwrap_or(Err(status::ERROR))
}

fn is_active(code: u8) -> Outcome<bool> {
    require([ACTIVE, INACTIVE].contains(&code), status::INVALID_USER_STATUS).map(|()| code == ACTIVE)
}

fn require_name(users: &Users, id: u32, name: &Name) -> Outcome<()> {
    require(USERNAME_LENGTH.contains(&name.as_str().len()), status::INVALID_USERNAME)?;
    require(users.table.id_of(name.as_str()).is_none_or(|holder| holder == id), status::USER_EXISTS)
}

pub fn create_user(
    users: &Users,
    numbers: &mut Numbers,
    protocol: Protocol,
    CreateUser { username, status, permissions, options, .. }: CreateUser,
    password: NewPassword,
) -> Outcome<Record> {
    if protocol >= Protocol::V0_12 {
        admission::check_create(scope::USER, &options)?;
    }
    require(options.is_empty(), status::UNSUPPORTED_OPTION)?;
    let (id, active) = (users.table.free_id(), is_active(status)?);
    require_name(users, id, &username)?;
    require(id < MAX_USERS, status::TOO_MANY_USERS)?;
    let user = User {
        number: numbers.take(),
        name: username.into(),
        created_at: now(),
        password_hash: Some(password.hash),
        active,
        permissions: permissions.map(Into::into),
    };
    Ok(Record::User { id, user })
}

/// What a 0.12 update of a user would be in 0.11.
pub fn update_from_options(user: Identifier, options: &Options, reset: &[Name]) -> Outcome<UpdateUser> {
    admission::check_update(scope::USER, options, reset)?;
    let username = options.get(USERNAME).map(|value| value.as_str().and_then(|name| Name::new(name).ok()));
    let status = options.get(STATUS).map(|value| match value.as_str() {
        Some("active") => Ok(ACTIVE),
        Some("inactive") => Ok(INACTIVE),
        _ => Err(status::INVALID_USER_STATUS),
    });
    let username = username.map(|name| name.ok_or(status::INVALID_USERNAME)).transpose()?;
    Ok(UpdateUser { user, username, status: status.transpose()?, options: Options::default() })
}

pub fn update_user(users: &Users, actor: Actor, request: UpdateUser) -> Outcome<Record> {
    require(request.options.is_empty(), status::UNSUPPORTED_OPTION)?;
    let active = request.status.map(is_active).transpose()?;
    let (id, user) = users.find(&request.user)?;
    require(id != Actor::ROOT.id || actor == Actor::ROOT && active != Some(false), status::CANNOT_MODIFY_ROOT)?;
    let mut user = User { active: active.unwrap_or(user.active), ..user.clone() };
    if let Some(name) = request.username {
        require_name(users, id, &name)?;
        user.name = name.into();
    }
    Ok(Record::User { id, user })
}

pub fn delete_user(users: &Users, user: &Identifier) -> Outcome<Record> {
    let (id, _) = users.find(user)?;
    require(id != Actor::ROOT.id, status::CANNOT_DELETE_USER)?;
    Ok(Record::UserDeleted { id })
}

pub fn change_password(users: &Users, user: &Identifier, password: NewPassword) -> Outcome<Record> {
    let (id, user) = users.find(user)?;
    require(user.password_hash == password.replaces, status::INVALID_CREDENTIALS)?;
    Ok(Record::User { id, user: User { password_hash: Some(password.hash), ..user.clone() } })
}

pub fn update_permissions(users: &Users, request: UpdatePermissions) -> Outcome<Record> {
    let (id, user) = users.find(&request.user)?;
    require(id != Actor::ROOT.id, status::CANNOT_CHANGE_PERMISSIONS)?;
    Ok(Record::User { id, user: User { permissions: request.permissions.map(Into::into), ..user.clone() } })
}

/// This is also when the user's expired tokens are deleted.
pub fn create_token(users: &Users, user: u32, request: CreateToken, secret: &str) -> Outcome<Vec<Record>> {
    let name = String::from(request.name);
    require(TOKEN_NAME_LENGTH.contains(&name.len()), status::INVALID_TOKEN_NAME)?;
    let (expired, live): (Vec<_>, Vec<_>) = users.tokens_of(user).partition(|(_, token)| token.has_expired());
    require(live.len() < MAX_TOKENS, status::TOO_MANY_TOKENS)?;
    require(live.iter().all(|(taken, _)| *taken != name), status::TOKEN_EXISTS)?;
    let expires_at = match request.expiry {
        0 | u64::MAX => None,
        expiry => Some(now().checked_add(expiry).ok_or(status::INVALID_TOKEN_EXPIRY)?),
    };
    let token = Token { digest: credentials::digest(secret), expires_at };
    let deletions = expired.into_iter().map(|(name, _)| Record::TokenDeleted { user, name: name.to_owned() });
    Ok(deletions.chain([Record::Token { user, name, token }]).collect())
}

pub fn delete_token(users: &Users, user: u32, DeleteToken { name }: DeleteToken) -> Outcome<Record> {
    require(users.tokens_of(user).any(|(stored, _)| stored == name.as_str()), status::RESOURCE_NOT_FOUND)?;
    Ok(Record::TokenDeleted { user, name: name.into() })
}

fn describe_user(id: u32, user: &User) -> wire::User {
    wire::User {
        id,
        created_at: user.created_at,
        status: if user.active { ACTIVE } else { INACTIVE },
        username: name(&user.name),
        options: Options::default(),
        derived_options: Options::default(),
    }
}

pub fn user_details(users: &Users, user: &Identifier) -> Outcome<UserDetails> {
    let (id, user) = users.find(user)?;
    Ok(UserDetails { user: describe_user(id, user), permissions: user.permissions.as_ref().map(Into::into) })
}

pub fn list_users(users: &Users) -> UserList {
    UserList { users: users.table.iter().map(|(id, user)| describe_user(id, user)).collect() }
}

pub fn list_tokens(users: &Users, user: u32) -> TokenList {
    let live = users.tokens_of(user).filter(|(_, token)| !token.has_expired());
    let tokens =
        live.map(|(stored, token)| wire::Token { name: name(stored), expires_at: token.expires_at.unwrap_or(0) });
    TokenList { tokens: tokens.collect() }
}
