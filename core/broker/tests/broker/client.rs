//! A raw client, and requests about the topic `t` of the stream `s`.

use std::io::{Read, Write};
use std::net::{SocketAddr, TcpStream};

use bytes::Bytes;
use lurcher_wire::batch::BatchBuilder;
use lurcher_wire::frame::{self, HEADER_SIZE, MAX_FRAME_SIZE, RequestHeader, ServerHeader};
use lurcher_wire::groups::GroupPath;
use lurcher_wire::messages::{Partitioning, Poll, Polled, Send, SendTarget, Strategy};
use lurcher_wire::offsets::{Cursor, GetOffset, Owner, StoreOffset};
use lurcher_wire::options::Options;
use lurcher_wire::routing::Context;
use lurcher_wire::session::{Greeting, LoggedIn, Login, Secret};
use lurcher_wire::streams::CreateStream;
use lurcher_wire::system::Ping;
use lurcher_wire::topics::{CreateTopic, TopicPath};
use lurcher_wire::{Identifier, Name, Protocol, Request, Wire};

use crate::rig::PATIENCE;

pub const PROTOCOL: Protocol = Protocol::V0_11;
pub const PERSISTED: &[(&str, &str)] = &[("durability", "persisted")];

pub struct Client {
    pub socket: TcpStream,
    pub id: u128,
    pub session: u64,
    /// Of the latest request.
    pub number: u64,
    pub protocol: Protocol,
    /// Goes into the header of every request.
    pub context: Context,
}

impl Client {
    pub fn connect(address: SocketAddr, id: u128) -> Self {
        let socket = TcpStream::connect(address).unwrap();
        socket.set_nodelay(true).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        Self { socket, id, session: 0, number: 0, protocol: PROTOCOL, context: Context::default() }
    }

    pub fn log_in(&mut self) {
        self.session = 0;
        self.write_as(0, &login("iggy", "secret"));
        self.session = LoggedIn::decode(PROTOCOL, self.reply().1.unwrap()).unwrap().session;
    }

    pub fn write_raw(&mut self, header: RequestHeader, body: &[u8]) {
        self.socket.write_all(&[&header.encode(body.len()), body].concat()).unwrap();
    }

    pub fn write_as<R: Request>(&mut self, number: u64, request: &R) {
        let header = RequestHeader::new(R::COMMAND, self.id, self.session, number);
        self.write_raw(RequestHeader { context: self.context, ..header }, &request.encode(self.protocol));
    }

    /// Gives the request's number.
    pub fn write<R: Request>(&mut self, request: &R) -> u64 {
        self.number += 1;
        self.write_as(self.number, request);
        self.number
    }

    pub fn frame(&mut self) -> (ServerHeader, Bytes) {
        let mut header = [0; HEADER_SIZE];
        self.socket.read_exact(&mut header).unwrap();
        let mut body = vec![0; frame::body_length(&header, MAX_FRAME_SIZE).unwrap()];
        self.socket.read_exact(&mut body).unwrap();
        (ServerHeader::decode(&header).unwrap(), body.into())
    }

    /// The next reply, and the number that it answers.
    pub fn reply(&mut self) -> (u64, Result<Bytes, u32>) {
        match self.frame() {
            (ServerHeader::Reply(header), body) => (header.request, header.outcome(self.protocol, body).unwrap()),
            other => panic!("expected a reply: {other:?}"),
        }
    }

    pub fn eviction(&mut self) -> frame::Eviction {
        match self.frame() {
            (ServerHeader::Eviction(eviction), _) => eviction,
            other => panic!("expected an eviction: {other:?}"),
        }
    }

    pub fn expect_close(&mut self) {
        match self.socket.read(&mut [0]) {
            Ok(read) => assert_eq!(read, 0, "the broker sent more"),
            Err(error) => assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset),
        }
    }

    pub fn call_as<R: Request>(&mut self, number: u64, request: &R) -> Result<R::Reply, u32> {
        self.write_as(number, request);
        let (answered, outcome) = self.reply();
        assert_eq!(answered, number, "another request was answered first");
        outcome.map(|payload| R::Reply::decode(self.protocol, payload).unwrap())
    }

    pub fn call<R: Request>(&mut self, request: &R) -> Result<R::Reply, u32> {
        self.number += 1;
        self.call_as(self.number, request)
    }

    /// Fails if the broker has answered an earlier request whose reply was not taken.
    pub fn expect_no_reply(&mut self) {
        self.call(&Ping {}).unwrap();
    }

    pub fn create(&mut self, partitions: u32, settings: &[(&str, &str)]) {
        self.call(&create_stream("s")).unwrap();
        self.call(&create_topic(partitions, options(settings))).unwrap();
    }

    /// Gives the base offset.
    pub fn send(&mut self, partition: u32, payloads: &[&str]) -> Result<u64, u32> {
        Ok(self.call(&send(partition, payloads))?.expect("a receipt")[0].base_offset)
    }

    pub fn poll(&mut self, cursor: Cursor, strategy: Strategy, count: u32) -> Result<Polled, u32> {
        let polled = self.call(&Poll { cursor, strategy, count, auto_commit: false })?;
        polled.batches.iter().for_each(|batch| drop(batch.verify().unwrap()));
        Ok(polled)
    }

    pub fn read(&mut self, partition: u32) -> Vec<String> {
        payloads(&self.poll(consumer(partition), Strategy::First, u32::MAX).unwrap())
    }

    pub fn stored(&mut self, cursor: Cursor) -> Option<u64> {
        self.call(&GetOffset { cursor }).unwrap().map(|stored| stored.stored_offset)
    }
}

pub fn payloads(polled: &Polled) -> Vec<String> {
    let messages = polled.batches.iter().flat_map(|batch| batch.iter());
    messages.map(|message| String::from_utf8(message.payload().into()).unwrap()).collect()
}

pub fn name(name: &str) -> Name {
    Name::new(name).unwrap()
}

pub fn named(text: &str) -> Identifier {
    Identifier::Name(name(text))
}

pub fn options(settings: &[(&str, &str)]) -> Options {
    let mut options = Options::default();
    settings.iter().for_each(|(key, value)| options.set(key, *value));
    options
}

pub fn topic() -> TopicPath {
    TopicPath { stream: named("s"), topic: named("t") }
}

pub fn group() -> GroupPath {
    GroupPath { topic: topic(), group: named("g") }
}

pub fn consumer(partition: u32) -> Cursor {
    Cursor { owner: Owner::Consumer(named("c")), stream: named("s"), topic: named("t"), partition: Some(partition) }
}

pub fn member(partition: u32) -> Cursor {
    Cursor { owner: Owner::Group(named("g")), ..consumer(partition) }
}

pub fn login(username: &str, password: &str) -> Login {
    let greeting = Greeting { protocol: PROTOCOL.version(), sdk_name: name("test"), sdk_version: name("1") };
    Login {
        greeting,
        bind_secret: Default::default(),
        username: name(username),
        password: Secret(name(password)),
        context: String::new(),
    }
}

pub fn create_stream(stream: &str) -> CreateStream {
    CreateStream { name: name(stream), options: Options::default() }
}

pub fn create_topic(partitions: u32, options: Options) -> CreateTopic {
    CreateTopic { stream: named("s"), partitions, name: name("t"), options }
}

pub fn send(partition: u32, payloads: &[&str]) -> Send {
    let mut batch = BatchBuilder::new(1, Vec::new());
    payloads.iter().for_each(|payload| batch.push(1, 1, payload.as_bytes(), |_| {}));
    let partitioning = Partitioning::Partition(partition);
    let target = SendTarget { stream: named("s"), topic: named("t"), partitioning, count: batch.count() };
    Send { target, batch: batch.finish() }
}

pub fn store(cursor: Cursor, offset: u64) -> StoreOffset {
    StoreOffset { cursor, offset, ack: true }
}
