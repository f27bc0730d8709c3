//! Users, tokens and permissions, on both protocols.

mod observers;
mod revocation;
mod rules;
mod tokens;
mod users;

use lurcher_wire::fetch::{Fetch, LongPoll, Target};
use lurcher_wire::frame::{RequestHeader, ServerHeader};
use lurcher_wire::messages::{Poll, Strategy};
use lurcher_wire::options::Options;
use lurcher_wire::session::{Bind, BindSecret, LoggedIn, Login, Secret, SessionIdentity, TokenLogin};
use lurcher_wire::update::{Resource, UpdateResource};
use lurcher_wire::users::{
    ACTIVE, CreateToken, CreateUser, GlobalPermissions, INACTIVE, Permissions, StreamPermissions, TopicPermissions,
    UpdatePermissions, UpdateUser,
};
use lurcher_wire::{Command, Protocol, Wire};

use crate::client::*;
use crate::rig::Rig;

const BIND_SECRET: BindSecret = BindSecret([9; 32]);
const PASSWORD: &str = "a password";

/// Runs `test` once for each protocol, with a new broker and a client of root's.
fn on_both(test: impl Fn(Rig, Client)) {
    for protocol in Protocol::ALL {
        let rig = Rig::new();
        let root = rig.enter(*protocol, "iggy", "secret").unwrap();
        test(rig, root);
    }
}

fn login_in(protocol: Protocol, username: &str, password: &str) -> Login {
    let mut login = Login { bind_secret: BIND_SECRET, ..login(username, password) };
    login.greeting.protocol = protocol.version();
    login
}

impl Rig {
    fn newcomer(&self, protocol: Protocol) -> Client {
        Client { protocol, ..self.stranger(getrandom::u64().unwrap().into()) }
    }

    /// A new client that is logged in, or the reason for its eviction.
    fn enter(&self, protocol: Protocol, username: &str, password: &str) -> Result<Client, u8> {
        self.newcomer(protocol).present(&login_in(protocol, username, password))
    }

    fn enter_with(&self, protocol: Protocol, token: &Secret) -> Result<Client, u8> {
        let Login { greeting, bind_secret, context, .. } = login_in(protocol, "unused", "unused");
        self.newcomer(protocol).present(&TokenLogin { greeting, bind_secret, token: token.clone(), context })
    }

    /// Creates a user, and logs in as it.
    fn user(&self, root: &mut Client, username: &str, permissions: Option<Permissions>) -> Client {
        root.call(&CreateUser { permissions, ..create_user(username) }).unwrap();
        self.enter(root.protocol, username, PASSWORD).unwrap()
    }
}

impl Client {
    fn present(mut self, login: &impl Wire) -> Result<Self, u8> {
        self.write_raw(RequestHeader::new(Command::Login, self.id, 0, 0), &login.encode(self.protocol));
        match self.frame() {
            (ServerHeader::Eviction(eviction), _) => Err(eviction.reason),
            (ServerHeader::Reply(header), body) => {
                let payload = header.outcome(self.protocol, body).unwrap().unwrap();
                Ok(Self { session: LoggedIn::decode(self.protocol, payload).unwrap().session, ..self })
            }
        }
    }

    fn permit(&mut self, user: &str, permissions: Option<Permissions>) {
        self.call(&UpdatePermissions { user: named(user), permissions }).unwrap();
    }

    /// Sets the `username` or the `status`, with the command of this client's protocol.
    fn update_user(&mut self, user: &str, key: &str, value: &str) -> Result<(), u32> {
        let user = named(user);
        if self.protocol >= Protocol::V0_12 {
            let options = options(&[(key, value)]);
            return self.call(&UpdateResource { target: Resource::User(user), reset: Vec::new(), options });
        }
        let status = match value {
            "active" => ACTIVE,
            "inactive" => INACTIVE,
            _ => 9,
        };
        let (username, status) = ((key == "username").then(|| name(value)), (key == "status").then_some(status));
        self.call(&UpdateUser { user, username, status, options: Options::default() })
    }
}

fn secret(text: &str) -> Secret {
    Secret(name(text))
}

fn create_user(username: &str) -> CreateUser {
    let (username, password) = (name(username), secret(PASSWORD));
    CreateUser { username, password, status: ACTIVE, permissions: None, options: Options::default() }
}

fn create_token(text: &str) -> CreateToken {
    CreateToken { name: name(text), expiry: 0 }
}

fn globally(set: impl FnOnce(&mut GlobalPermissions)) -> Option<Permissions> {
    let mut permissions = Permissions::default();
    set(&mut permissions.global);
    Some(permissions)
}

/// On stream 0, unless `set` names another.
fn on_stream(set: impl FnOnce(&mut StreamPermissions)) -> Option<Permissions> {
    let mut stream = StreamPermissions::default();
    set(&mut stream);
    Some(Permissions { streams: vec![stream], ..Permissions::default() })
}

/// On topic 0 of stream 0, unless `set` names another.
fn on_topic(set: impl FnOnce(&mut TopicPermissions)) -> Option<Permissions> {
    let mut topic = TopicPermissions::default();
    set(&mut topic);
    on_stream(|stream| stream.topics.push(topic))
}

fn long_poll() -> LongPoll {
    LongPoll { poll: poll(), wait: 30_000_000, min_count: 1, max_bytes: 1 << 20, timeout: 60_000_000 }
}

fn poll() -> Poll {
    let strategy = Strategy::Next;
    Poll { cursor: consumer(0), strategy, count: 1, auto_commit: false }
}

fn fetch(incarnation: u64) -> Fetch {
    let LongPoll { poll, wait, min_count, max_bytes, timeout } = long_poll();
    let targets = vec![Target { partition: 0, strategy: poll.strategy, max_bytes, incarnation, owner_generation: 0 }];
    let owner = poll.cursor.owner;
    Fetch { owner, topic: topic(), wait, timeout, min_count, count: 1, max_bytes, auto_commit: false, targets }
}

fn bind(client: u128, session: u64) -> Bind {
    let greeting = login_in(Protocol::V0_12, "unused", "unused").greeting;
    Bind { greeting, identity: SessionIdentity { client, session, watermark: 0 }, bind_secret: BIND_SECRET }
}
