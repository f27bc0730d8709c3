//! Valid input to damage: what a real server exchanged, and bodies of the shapes that it never saw.

use std::collections::BTreeSet;

use lurcher_wire::fetch::{Fetch, Fetched, LongPoll, Section, SectionHeader, Target};
use lurcher_wire::frame::HEADER_SIZE;
use lurcher_wire::messages::{Poll, Strategy};
use lurcher_wire::offsets::{Cursor, Owner};
use lurcher_wire::options::Options;
use lurcher_wire::session::{Bind, Greeting, SessionIdentity};
use lurcher_wire::topics::TopicPath;
use lurcher_wire::update::{Resource, UpdateResource};
use lurcher_wire::*;

use crate::batches::{PRODUCER, batch};
use crate::parsers::Parser;

pub fn frames() -> Vec<Vec<u8>> {
    let captures = include_str!("../../../../bindings/vectors/captures/iggy-0.9.0-edge.5.json");
    let captures: Vec<serde_json::Value> = serde_json::from_str(captures).unwrap();
    let sides = captures.iter().flat_map(|it| [&it["request_hex"], &it["reply_hex"]]);
    sides.filter_map(|side| hex::decode(side.as_str()?).ok()).filter(|frame| frame.len() >= HEADER_SIZE).collect()
}

pub fn options() -> Options {
    let mut options = Options::default();
    options.set("a", true);
    options.set("b", 7_u64);
    options.set("c", "é");
    options
}

fn made_up() -> Vec<Vec<u8>> {
    const P: Protocol = Protocol::V0_12;
    let name = || Name::new("é").unwrap();
    let id = || Identifier::Name(name());
    let (owner, topic) = (Owner::Group(id()), TopicPath { stream: id(), topic: id() });
    let cursor = Cursor { owner: owner.clone(), stream: id(), topic: id(), partition: Some(1) };
    let poll = Poll { cursor, strategy: Strategy::Next, count: 9, auto_commit: false };
    let (wait, timeout, min_count, max_bytes) = (1, fetch::MAX_TIMEOUT, 1, 1000);
    let target = Target { partition: 1, strategy: Strategy::Next, max_bytes, incarnation: 2, owner_generation: 3 };
    let (context, targets) = (Default::default(), vec![target]);
    let header = SectionHeader { partition: 1, status: 0, current_offset: 2, count: 1, context, next_offset: 3 };
    let section = Section { header, batches: vec![batch(&[vec![1]]).with_producer(Some(PRODUCER))] };
    let greeting = Greeting { protocol: P.version(), sdk_name: name(), sdk_version: name() };
    let identity = SessionIdentity { client: 1, session: 2, watermark: 3 };
    let (user, username, secret) = (id(), Some(name()), session::Secret(name()));
    vec![
        Bind { greeting, identity, bind_secret: Default::default() }.encode(P),
        // With a node whose two names are empty.
        [identity.encode(P), vec![0; 19]].concat(),
        LongPoll { poll, wait, min_count, max_bytes, timeout }.encode(P),
        Fetch {
            owner,
            topic: topic.clone(),
            wait,
            timeout,
            min_count,
            count: 9,
            max_bytes,
            auto_commit: true,
            targets,
        }
        .encode(P),
        Fetched { sections: vec![section; 2] }.encode(P),
        UpdateResource { target: Resource::Topic(topic.clone()), reset: vec![name()], options: options() }.encode(P),
        streams::UpdateStream { stream: id(), name: name(), options: options() }.encode(P),
        topics::UpdateTopic { topic, name: name(), options: options() }.encode(P),
        users::UpdateUser { user, username, status: Some(1), options: options() }.encode(P),
        users::ChangePassword { user: id(), current: secret.clone(), new: secret }.encode(P),
        users::UpdatePermissions { user: id(), permissions: Some(Default::default()) }.encode(P),
    ]
}

pub fn bodies() -> Vec<Vec<u8>> {
    // A body, and what follows its result section if it has one.
    let after = |frame: &Vec<u8>| [0, 4].map(|skip| frame.get(HEADER_SIZE + skip..).unwrap_or_default().to_vec());
    frames().iter().flat_map(after).chain(made_up()).collect()
}

/// Those of `bodies` that `parser` accepts in either protocol, as `protocol` writes them.
pub fn accepted(bodies: &[Vec<u8>], parser: Parser, protocol: Protocol) -> Vec<Vec<u8>> {
    let translated =
        bodies.iter().flat_map(|body| Protocol::ALL.iter().filter_map(|from| parser(*from, body, protocol)));
    translated.filter(|body| parser(protocol, body, protocol).is_some()).collect::<BTreeSet<_>>().into_iter().collect()
}
