//! The catalog's records as they are stored, in postcard's encoding.
//!
//! This format is kept for ever, and postcard names nothing: never reorder, remove or change a variant or a field.
//! To store something new, append a variant.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A record creates or replaces the one thing that it names, and leaves what that thing contains alone.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Record {
    /// No user, topic or partition has had this number or a higher one.
    NextNumber(u64),
    User {
        id: u32,
        user: User,
    },
    Stream {
        id: u32,
        stream: Stream,
    },
    StreamDeleted {
        id: u32,
    },
    Topic {
        stream: u32,
        id: u32,
        topic: Topic,
    },
    TopicDeleted {
        stream: u32,
        id: u32,
    },
    Group {
        stream: u32,
        topic: u32,
        id: u32,
        name: String,
    },
    GroupDeleted {
        stream: u32,
        topic: u32,
        id: u32,
    },
    /// No session has had this number or a higher one.
    NextOperation(u64),
    /// The user's tokens go too.
    UserDeleted {
        id: u32,
    },
    Token {
        user: u32,
        name: String,
        token: Token,
    },
    TokenDeleted {
        user: u32,
        name: String,
    },
    /// The segments of the partition with this number that end at or below an offset are to be deleted.
    Trim {
        partition: u64,
        below: u64,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct User {
    /// Never reused with the same id.
    pub number: u64,
    pub name: String,
    pub created_at: u64,
    /// In PHC string format, which names the algorithm and its parameters. Only root can be without one.
    pub password_hash: Option<String>,
    pub active: bool,
    pub permissions: Option<Permissions>,
}

/// Each `u16` is a set of the bits in [`super::permissions`], and each key is an id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Permissions {
    pub global: u16,
    pub streams: BTreeMap<u32, StreamGrants>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StreamGrants {
    pub grants: u16,
    pub topics: BTreeMap<u32, u16>,
}

/// The BLAKE2s hash of a token.
pub type Digest = [u8; 32];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Token {
    pub digest: Digest,
    pub expires_at: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stream {
    pub name: String,
    pub created_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Topic {
    /// Never reused, unlike the topic's id.
    pub number: u64,
    pub name: String,
    pub created_at: u64,
    /// Defaults are stored too, so that a release with other defaults does not change an existing topic.
    pub settings: BTreeMap<String, Setting>,
    /// In the order of their ids.
    pub partitions: Vec<Partition>,
    pub next_group: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Partition {
    /// Names the partition's directory and tags its stored offsets. Never reused.
    pub number: u64,
    pub created_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setting {
    pub value: Value,
    /// Whether a client chose the value.
    pub explicit: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Text(String),
    U64(u64),
    U32(u32),
    Flag(bool),
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_does_not_change() {
        let values = [Value::Text("v".into()), Value::U64(300), Value::U32(5), Value::Flag(true)];
        let settings = values.into_iter().map(|value| Setting { value, explicit: true });
        let topic = Topic {
            number: 7,
            name: "t".into(),
            created_at: 8,
            settings: ["a", "b", "c", "d"].into_iter().map(String::from).zip(settings).collect(),
            partitions: vec![Partition { number: 9, created_at: 10 }],
            next_group: 11,
        };
        let streams = [(5, StreamGrants { grants: 16, topics: [(6, 256)].into() })].into();
        let user = User {
            number: 3,
            name: "u".into(),
            created_at: 2,
            password_hash: Some("h".into()),
            active: true,
            permissions: Some(Permissions { global: 4, streams }),
        };
        let token = Token { digest: [b'd'; 32], expires_at: Some(2) };
        let cases: [(Record, &[u8]); 13] = [
            (Record::NextNumber(9), b"\0\x09"),
            (Record::User { id: 1, user }, b"\x01\x01\x03\x01u\x02\x01\x01h\x01\x01\x04\x01\x05\x10\x01\x06\x80\x02"),
            (Record::Stream { id: 1, stream: Stream { name: "s".into(), created_at: 2 } }, b"\x02\x01\x01s\x02"),
            (Record::StreamDeleted { id: 1 }, b"\x03\x01"),
            (
                Record::Topic { stream: 1, id: 2, topic },
                b"\x04\x01\x02\x07\x01t\x08\x04\x01a\0\x01v\x01\x01b\x01\xac\x02\x01\x01c\x02\x05\x01\x01d\x03\x01\x01\
                  \x01\x09\x0a\x0b",
            ),
            (Record::TopicDeleted { stream: 1, id: 2 }, b"\x05\x01\x02"),
            (Record::Group { stream: 1, topic: 2, id: 3, name: "g".into() }, b"\x06\x01\x02\x03\x01g"),
            (Record::GroupDeleted { stream: 1, topic: 2, id: 3 }, b"\x07\x01\x02\x03"),
            (Record::NextOperation(9), b"\x08\x09"),
            (Record::UserDeleted { id: 1 }, b"\x09\x01"),
            (
                Record::Token { user: 1, name: "t".into(), token },
                b"\x0a\x01\x01tdddddddddddddddddddddddddddddddd\x01\x02",
            ),
            (Record::TokenDeleted { user: 1, name: "t".into() }, b"\x0b\x01\x01t"),
            (Record::Trim { partition: 9, below: 300 }, b"\x0c\x09\xac\x02"),
        ];
        for (record, stored) in cases {
            assert_eq!(postcard::to_stdvec(&record).unwrap(), stored, "{record:?}");
        }
    }
}
