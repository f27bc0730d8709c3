//! Takes a frame apart into named fields that can be compared between two clients.

use std::collections::BTreeMap;
use std::fmt::Debug;

use lurcher_wire::{Command, Wire, fetch, frame, messages, offsets, session, streams, topics, update, users};

use super::recorder::Frame;
use crate::dialect::PROTOCOL;

pub type Fields = BTreeMap<String, String>;

/// A header value that a client or a server picks at will is reduced to the way in which it was picked.
pub fn of(frame: &Frame, tape: &[Frame]) -> Fields {
    let header = &frame.header;
    let set = |value: u64| if value == 0 { "0" } else { "set" };
    let checksum = match header.checksum {
        0 => "0",
        checksum if checksum == frame::body_checksum(&frame.body) => "hash of the body",
        _ => "random",
    };
    let mut others = tape.iter().map(|other| other.header).filter(|other| other.command() != Some(Command::Cancel));
    let number_is_shared =
        others.any(|it| (it.client, it.request) == (header.client, header.request) && it.command() != header.command());
    let request = match header.request {
        0 => "0",
        _ if header.is_read() && number_is_shared => "shared",
        _ => "its own",
    };
    let mut rest = frame.raw;
    for described in [48..52, 128..177, 184..192, 196..224] {
        rest[described].fill(0);
    }
    let client = if header.client == tape[0].header.client { "that of the first login" } else { "another" };
    let mut fields: Fields = [
        ("header.command", &*format!("{} {}", header.operation, header.code)),
        ("header.client", client),
        ("header.checksum", checksum),
        ("header.timestamp", set(header.timestamp)),
        ("header.request", request),
        ("header.session", set(header.session)),
        ("header.incarnation", set(header.context.incarnation)),
        ("header.owner_generation", set(header.context.owner_generation)),
        ("header.metadata_op", set(header.context.metadata_op)),
        ("header.rest", &format!("{:?}", Vec::from_iter(rest.iter().enumerate().filter(|(_, byte)| **byte != 0)))),
    ]
    .map(|(name, value)| (name.to_owned(), value.to_owned()))
    .into();
    fields.extend(body(frame));
    fields
}

fn body(frame: &Frame) -> Fields {
    let body = &frame.body;
    match frame.header.command().expect("the command is known") {
        Command::Login if frame.step == "token login" => decoded::<session::TokenLogin>(body),
        Command::Login => decoded::<session::Login>(body),
        Command::CreateStream => decoded::<streams::CreateStream>(body),
        Command::CreateTopic => decoded::<topics::CreateTopic>(body),
        Command::UpdateResource => decoded::<update::UpdateResource>(body),
        Command::Send => decoded::<messages::Send>(body),
        Command::Poll => decoded::<messages::Poll>(body),
        // Its first part is a poll, and is compared with one.
        Command::LongPoll => decoded::<fetch::LongPoll>(body)
            .into_iter()
            .map(|(name, value)| (name.trim_start_matches("poll.").to_owned(), value))
            .filter(|(name, _)| name != "poll")
            .collect(),
        Command::Fetch => decoded::<fetch::Fetch>(body),
        Command::StoreOffset => decoded::<offsets::StoreOffset>(body),
        Command::GetOffset => decoded::<offsets::GetOffset>(body),
        Command::CreateToken => decoded::<users::CreateToken>(body),
        _ => [("body".to_owned(), body.escape_ascii().to_string())].into(),
    }
}

/// Names each field by its path in the type's `Debug` form.
fn decoded<T: Wire + Debug>(body: &[u8]) -> Fields {
    let value = T::decode(PROTOCOL, body.to_vec().into()).expect("the body is valid");
    assert_eq!(value.encode(PROTOCOL), body, "the fields account for every byte");
    let (mut fields, mut path) = (Fields::new(), Vec::<(usize, String)>::new());
    for line in format!("{value:#?}").lines().skip(1).filter(|line| !line.trim().starts_with([')', ']', '}'])) {
        let (text, depth) = (line.trim(), line.len() - line.trim_start().len());
        let is_name = |name: &str| name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_');
        let field = text.split_once(": ").filter(|(name, _)| is_name(name));
        path.retain(|(outer, _)| *outer < depth);
        path.extend(field.map(|(name, _)| (depth, name.to_owned())));
        let name = path.iter().map(|(_, name)| &**name).collect::<Vec<_>>().join(".");
        fields.entry(name).or_default().push_str(field.map_or(text, |(_, value)| value));
    }
    fields
}
