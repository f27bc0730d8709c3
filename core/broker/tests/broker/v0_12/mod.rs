//! Protocol 0.12.

mod fences;
mod producers;
mod resources;
mod sessions;
mod waits;
mod writes;

use lurcher_wire::frame::{ReplyHeader, ServerHeader};
use lurcher_wire::groups::{CreateGroup, JoinGroup};
use lurcher_wire::routing::GetRoute;
use lurcher_wire::session::{Bind, BindSecret, LoggedIn, Login, SessionIdentity};
use lurcher_wire::{Protocol, Request, Wire};

use crate::client::*;
use crate::rig::Rig;

const V0_12: Protocol = Protocol::V0_12;
const SECRET: BindSecret = BindSecret([7; 32]);

fn register(bind_secret: BindSecret) -> Login {
    let mut login = Login { bind_secret, ..login("iggy", "secret") };
    login.greeting.protocol = V0_12.version();
    login
}

fn bind(client: u128, session: u64) -> Bind {
    let identity = SessionIdentity { client, session, watermark: 0 };
    Bind { greeting: register(SECRET).greeting, identity, bind_secret: SECRET }
}

impl Rig {
    fn unbound(&self, id: u128) -> Client {
        Client { protocol: V0_12, ..self.stranger(id) }
    }

    pub fn registered(&self, id: u128) -> Client {
        let mut client = self.unbound(id);
        client.session = client.call_as(0, &register(SECRET)).unwrap().session;
        client
    }

    /// Another connection of the same session, whose request numbers are a little ahead.
    fn bound(&self, to: &Client) -> Client {
        let mut client =
            Client { session: to.session, number: to.number + 50, context: to.context, ..self.unbound(to.id) };
        assert_eq!(client.call(&bind(to.id, to.session)).unwrap().session, to.session);
        client
    }

    /// A client that has made the topic, and is aimed at its first partition.
    fn creator(&self, partitions: u32, settings: &[(&str, &str)]) -> Client {
        let mut client = self.registered(1);
        client.create(partitions, settings);
        client.aim(0);
        client
    }
}

impl Client {
    /// Makes later requests name the partition's incarnation as it is now.
    pub fn aim(&mut self, partition: u32) -> &mut Self {
        self.context.incarnation = self.call(&GetRoute { topic: topic(), partition }).unwrap().incarnation;
        self
    }

    fn join(&mut self) {
        let _ = self.call(&CreateGroup { topic: topic(), name: name("g") });
        self.call(&JoinGroup { group: group() }).unwrap();
    }

    fn reply_header(&mut self) -> ReplyHeader {
        match self.frame() {
            (ServerHeader::Reply(header), _) => header,
            other => panic!("expected a reply: {other:?}"),
        }
    }

    /// The next reply, which must be the one to request `number`.
    fn reply_to<R: Request>(&mut self, number: u64) -> Result<R::Reply, u32> {
        let (answered, outcome) = self.reply();
        assert_eq!(answered, number);
        outcome.map(|payload| R::Reply::decode(V0_12, payload).unwrap())
    }

    fn log_in_again(&mut self, secret: BindSecret) -> Result<LoggedIn, u8> {
        self.session = 0;
        self.write_as(0, &register(secret));
        match self.frame() {
            (ServerHeader::Eviction(eviction), _) => Err(eviction.reason),
            (ServerHeader::Reply(header), body) => {
                Ok(LoggedIn::decode(V0_12, header.outcome(V0_12, body).unwrap().unwrap()).unwrap())
            }
        }
    }
}
