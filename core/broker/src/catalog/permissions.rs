//! What a user may do. A grant holds for all that lies below it, so the grants at every level simply add up.

use lurcher_wire::users::{self as wire, GlobalPermissions, StreamPermissions, TopicPermissions};

use super::records::{Permissions, StreamGrants};

// These bits are stored.
const MANAGE_SERVERS: u16 = 1 << 0;
const READ_SERVERS: u16 = 1 << 1;
const MANAGE_USERS: u16 = 1 << 2;
const READ_USERS: u16 = 1 << 3;
const MANAGE_STREAMS: u16 = 1 << 4;
const READ_STREAMS: u16 = 1 << 5;
const MANAGE_TOPICS: u16 = 1 << 6;
const READ_TOPICS: u16 = 1 << 7;
const POLL_MESSAGES: u16 = 1 << 8;
const SEND_MESSAGES: u16 = 1 << 9;

/// The grants of which any one is enough.
#[derive(Clone, Copy)]
pub struct Right(u16);

impl Right {
    pub const READ_SERVER: Self = Self(MANAGE_SERVERS | READ_SERVERS);
    pub const MANAGE_USERS: Self = Self(MANAGE_USERS);
    pub const READ_USERS: Self = Self(MANAGE_USERS | READ_USERS);
    pub const MANAGE_STREAM: Self = Self(MANAGE_STREAMS);
    pub const READ_STREAM: Self = Self(MANAGE_STREAMS | READ_STREAMS);
    pub const MANAGE_TOPIC: Self = Self(MANAGE_STREAMS | MANAGE_TOPICS);
    pub const READ_TOPIC: Self = Self(Self::READ_STREAM.0 | MANAGE_TOPICS | READ_TOPICS);
    pub const POLL: Self = Self(Self::READ_TOPIC.0 | POLL_MESSAGES);
    pub const SEND: Self = Self(Self::MANAGE_TOPIC.0 | SEND_MESSAGES);
    pub const POLL_OR_SEND: Self = Self(Self::POLL.0 | Self::SEND.0);
}

/// Where a right is needed.
#[derive(Clone, Copy)]
pub enum Scope {
    Global,
    Stream(u32),
    Topic(u32, u32),
}

/// Converts between one level's flags on the wire and its stored bits.
macro_rules! level {
    ($pack:ident, $unpack:ident, $type:ident { $($flag:ident = $bit:ident),* } $($other:ident: $kind:ty),*) => {
        fn $pack(flags: &$type) -> u16 {
            0 $(| if flags.$flag { $bit } else { 0 })*
        }

        fn $unpack(bits: u16, $($other: $kind),*) -> $type {
            $type { $($flag: bits & $bit != 0,)* $($other),* }
        }
    };
}

level!(pack_global, unpack_global, GlobalPermissions {
    manage_servers = MANAGE_SERVERS, read_servers = READ_SERVERS, manage_users = MANAGE_USERS, read_users = READ_USERS,
    manage_streams = MANAGE_STREAMS, read_streams = READ_STREAMS, manage_topics = MANAGE_TOPICS,
    read_topics = READ_TOPICS, poll_messages = POLL_MESSAGES, send_messages = SEND_MESSAGES
});
level!(pack_stream, unpack_stream, StreamPermissions {
    manage_stream = MANAGE_STREAMS, read_stream = READ_STREAMS, manage_topics = MANAGE_TOPICS,
    read_topics = READ_TOPICS, poll_messages = POLL_MESSAGES, send_messages = SEND_MESSAGES
} stream: u32, topics: Vec<TopicPermissions>);
level!(pack_topic, unpack_topic, TopicPermissions {
    manage_topic = MANAGE_TOPICS, read_topic = READ_TOPICS, poll_messages = POLL_MESSAGES, send_messages = SEND_MESSAGES
} topic: u32);

impl Permissions {
    pub fn all() -> Self {
        Self { global: (SEND_MESSAGES << 1) - 1, streams: Default::default() }
    }

    pub fn allow(&self, Right(any): Right, scope: Scope) -> bool {
        let below = match scope {
            Scope::Global => None,
            Scope::Stream(stream) => self.streams.get(&stream).map(|stream| stream.grants),
            Scope::Topic(stream, topic) => {
                self.streams.get(&stream).map(|stream| stream.grants | stream.topics.get(&topic).unwrap_or(&0))
            }
        };
        (self.global | below.unwrap_or(0)) & any != 0
    }

    /// Drops what names a stream, or one of its topics.
    pub fn forget(&mut self, stream: u32, topic: Option<u32>) {
        match (topic, self.streams.get_mut(&stream)) {
            (Some(topic), Some(grants)) => _ = grants.topics.remove(&topic),
            _ => _ = self.streams.remove(&stream),
        }
    }
}

impl From<wire::Permissions> for Permissions {
    fn from(wire::Permissions { global, streams }: wire::Permissions) -> Self {
        let streams = streams.iter().map(|stream| {
            let topics = stream.topics.iter().map(|topic| (topic.topic, pack_topic(topic))).collect();
            (stream.stream, StreamGrants { grants: pack_stream(stream), topics })
        });
        Self { global: pack_global(&global), streams: streams.collect() }
    }
}

impl From<&Permissions> for wire::Permissions {
    fn from(Permissions { global, streams }: &Permissions) -> Self {
        let streams = streams.iter().map(|(id, StreamGrants { grants, topics })| {
            unpack_stream(*grants, *id, topics.iter().map(|(id, grants)| unpack_topic(*grants, *id)).collect())
        });
        Self { global: unpack_global(*global), streams: streams.collect() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_bits_do_not_change() {
        let setters: [fn(&mut GlobalPermissions); 10] = [
            |it| it.manage_servers = true,
            |it| it.read_servers = true,
            |it| it.manage_users = true,
            |it| it.read_users = true,
            |it| it.manage_streams = true,
            |it| it.read_streams = true,
            |it| it.manage_topics = true,
            |it| it.read_topics = true,
            |it| it.poll_messages = true,
            |it| it.send_messages = true,
        ];
        for (position, set) in setters.into_iter().enumerate() {
            let mut flags = GlobalPermissions::default();
            set(&mut flags);
            assert_eq!((pack_global(&flags), unpack_global(1 << position)), (1 << position, flags));
        }
    }
}
