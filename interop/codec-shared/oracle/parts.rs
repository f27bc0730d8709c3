//! The twins of which requests and replies are made.

use bytes::Bytes;
use iggy_binary_protocol::responses::EmptyResponse;
use iggy_binary_protocol::*;
use lurcher_wire::groups::GroupPath;
use lurcher_wire::messages::{Partitioning, Strategy};
use lurcher_wire::offsets::{Cursor, Owner};
use lurcher_wire::session::{Greeting, Secret};
use lurcher_wire::system::Float;
use lurcher_wire::topics::TopicPath;
use lurcher_wire::users::{GlobalPermissions, Permissions, StreamPermissions, TopicPermissions};
use lurcher_wire::{Identifier, Name, Version};
use proptest::collection::vec;
use proptest::prelude::any;

use crate::twin::{Twin, any_of, draw};

macro_rules! alike {
    ($($type:ty = $value:expr;)*) => {$(
        impl Twin<$type> for $type {
            fn twins() -> (Self, Self) {
                let value: Self = $value;
                (Clone::clone(&value), value)
            }
        }
    )*};
}

macro_rules! integers {
    ($($int:ty),*) => {
        alike! { $($int = match draw(0..8) { 0 => 0, 1 => <$int>::MAX, _ => draw(any::<$int>()) };)* }
    };
}

integers!(u8, u16, u32, u64, u128);
alike! {
    bool = draw(any::<bool>());
    String = draw(vec(any::<char>(), 0..12)).into_iter().collect();
    Bytes = draw(vec(any::<u8>(), 0..40)).into();
}

/// Pairs two types by one value, from which each is made.
macro_rules! made_from {
    ($($ours:ty = $theirs:ty: $value:pat = $draw:expr => $both:expr;)*) => {$(
        impl Twin<$theirs> for $ours {
            fn twins() -> (Self, $theirs) {
                let $value = $draw;
                $both
            }
        }
    )*};
}

/// Text of 1 to 255 bytes, which is seldom drawn twice unless it has one letter.
pub fn name() -> String {
    let tail = || draw(vec(any::<char>(), 6..12)).into_iter().collect::<String>();
    match draw(0..12) {
        0 => draw(proptest::char::range('a', 'z')).into(),
        1 => format!("{}{}", tail(), "x".repeat(255)).get(..255).expect("the end is ASCII").into(),
        _ => tail(),
    }
}

made_from! {
    () = EmptyResponse: () = () => ((), EmptyResponse);
    Name = WireName: text = name() => (Name::new(&text).unwrap(), WireName::new(text).unwrap());
    Secret = WireName: (ours, theirs) = Name::twins() => (Secret(ours), theirs);
    Secret = String: text = name() => (Secret(Name::new(&text).unwrap()), text);
    Version = u32: number = any_of() => (Version(number), number);
    Float = f32: number = draw(any::<f32>()) => (Float(number), number);
    Bytes = Vec<u8>: bytes = any_of::<Bytes>() => (bytes.clone(), bytes.into());
    bool = AckLevel: ack = any_of() => (ack, if ack { AckLevel::Quorum } else { AckLevel::NoAck });
    // What they call absent, we hold as empty or zero.
    String = Option<String>: text = any_of::<String>() => (text.clone(), Some(text).filter(|text| !text.is_empty()));
    u32 = Option<u32>: number = any_of() => (number, Some(number).filter(|number| *number != 0));

    TopicPath = (WireIdentifier, WireIdentifier): (stream, topic) = (Twin::twins(), Twin::twins())
        => (TopicPath { stream: stream.0, topic: topic.0 }, (stream.1, topic.1));
    GroupPath = (WireIdentifier, WireIdentifier, WireIdentifier):
        ((topic, (stream_id, topic_id)), group) = (Twin::twins(), Twin::twins())
        => (GroupPath { topic, group: group.0 }, (stream_id, topic_id, group.1));
    Cursor = (WireConsumer, WireIdentifier, WireIdentifier, Option<u32>):
        (owner, stream, topic, partition) = (Twin::twins(), Twin::twins(), Twin::twins(), any_of())
        => (
            Cursor { owner: owner.0, stream: stream.0, topic: topic.0, partition },
            (owner.1, stream.1, topic.1, partition),
        );
}

impl<O: Twin<T>, T> Twin<Vec<T>> for Vec<O> {
    fn twins() -> (Self, Vec<T>) {
        (0..draw(0..4)).map(|_| O::twins()).unzip()
    }
}

impl<O: Twin<T>, T> Twin<Option<T>> for Option<O> {
    fn twins() -> (Self, Option<T>) {
        (draw(0..4) > 0).then(O::twins).unzip()
    }
}

impl Twin<WireIdentifier> for Identifier {
    fn twins() -> (Self, WireIdentifier) {
        let (id, name) = (any_of(), Name::twins());
        if any_of() {
            (Self::Id(id), WireIdentifier::Numeric(id))
        } else {
            (Self::Name(name.0), WireIdentifier::String(name.1))
        }
    }
}

impl Twin<WireConsumer> for Owner {
    fn twins() -> (Self, WireConsumer) {
        let (ours, theirs) = Identifier::twins();
        match draw(0..3) {
            0 => (Self::Consumer(ours), WireConsumer::consumer(theirs)),
            #[cfg(feature = "v12")]
            1 => (Self::ExternalGroup(ours), WireConsumer::external_group(theirs)),
            _ => (Self::Group(ours), WireConsumer::consumer_group(theirs)),
        }
    }
}

impl Twin<WirePollingStrategy> for Strategy {
    fn twins() -> (Self, WirePollingStrategy) {
        let value = any_of();
        match draw(0..5) {
            0 => (Self::Offset(value), WirePollingStrategy::offset(value)),
            1 => (Self::Timestamp(value), WirePollingStrategy::timestamp(value)),
            2 => (Self::First, WirePollingStrategy::first()),
            3 => (Self::Last, WirePollingStrategy::last()),
            _ => (Self::Next, WirePollingStrategy::next()),
        }
    }
}

impl Twin<WirePartitioning> for Partitioning {
    fn twins() -> (Self, WirePartitioning) {
        let (id, key) = (any_of(), name().into_bytes());
        match draw(0..3) {
            0 => (Self::Balanced, WirePartitioning::Balanced),
            1 => (Self::Partition(id), WirePartitioning::PartitionId(id)),
            _ => (Self::Key(key.clone().into()), WirePartitioning::MessagesKey(key)),
        }
    }
}

twins! {
    Greeting = ClientVersionInfo { protocol: protocol_version, sdk_name: sdk_name, sdk_version: sdk_version };

    Permissions = WirePermissions { global: global, streams: streams };
    GlobalPermissions = WireGlobalPermissions {
        manage_servers: manage_servers, read_servers: read_servers, manage_users: manage_users, read_users: read_users,
        manage_streams: manage_streams, read_streams: read_streams, manage_topics: manage_topics,
        read_topics: read_topics, poll_messages: poll_messages, send_messages: send_messages,
    };
    StreamPermissions = WireStreamPermissions {
        stream: stream_id, manage_stream: manage_stream, read_stream: read_stream, manage_topics: manage_topics,
        read_topics: read_topics, poll_messages: poll_messages, send_messages: send_messages, topics: topics,
    };
    TopicPermissions = WireTopicPermissions {
        topic: topic_id, manage_topic: manage_topic, read_topic: read_topic, poll_messages: poll_messages,
        send_messages: send_messages,
    };
}

#[cfg(feature = "v12")]
mod v12 {
    use iggy_binary_protocol::PartitionContext;
    use iggy_binary_protocol::requests::users::login_register::BindSecret as TheirSecret;
    use lurcher_wire::routing::Context;
    use lurcher_wire::session::BindSecret;
    use lurcher_wire::system::OpenFiles;

    use super::*;

    made_from! {
        BindSecret = TheirSecret: bytes = draw(any::<[u8; 32]>()) => (BindSecret(bytes), TheirSecret::new(bytes.into()));
        Option<OpenFiles> = (u64, u64): (count, limit) = (any_of(), any_of())
            => (Some(OpenFiles { count, limit }), (count, limit));
    }

    twins! {
        Context = PartitionContext {
            incarnation: incarnation, owner_generation: owner_generation, metadata_op: metadata_op,
        };
    }
}

impl Twin<secrecy::SecretString> for Secret {
    fn twins() -> (Self, secrecy::SecretString) {
        let (ours, text): (Self, String) = Twin::twins();
        (ours, text.into())
    }
}
