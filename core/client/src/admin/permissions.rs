//! What a user may do.

use derive_setters::Setters;
use lurcher_wire::users as wire;
use serde::{Deserialize, Serialize};

/// What a user may do everywhere, and in single streams. By default that is nothing.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters, uniffi::Record)]
#[non_exhaustive]
pub struct Permissions {
    /// Managing the server, which includes reading about it.
    pub manage_servers: bool,
    /// Reading the server's statistics and clients.
    pub read_servers: bool,
    /// Creating, changing and deleting users, which includes reading them.
    pub manage_users: bool,
    /// Reading users.
    pub read_users: bool,
    /// Everything in every stream.
    pub manage_streams: bool,
    /// Reading every stream, with its topics and messages.
    pub read_streams: bool,
    /// Everything in every topic.
    pub manage_topics: bool,
    /// Reading every topic, with its messages and groups.
    pub read_topics: bool,
    /// Reading the messages of every topic, and storing offsets.
    pub poll_messages: bool,
    /// Sending to every topic.
    pub send_messages: bool,
    /// What is allowed in single streams besides.
    #[setters(into)]
    pub streams: Vec<StreamPermissions>,
}

/// What a user may do in one stream.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters, uniffi::Record)]
#[non_exhaustive]
pub struct StreamPermissions {
    /// The id of the stream.
    pub stream_id: u32,
    /// Everything in the stream.
    pub manage_stream: bool,
    /// Reading the stream, with its topics and messages.
    pub read_stream: bool,
    /// Everything in its topics.
    pub manage_topics: bool,
    /// Reading its topics, with their messages and groups.
    pub read_topics: bool,
    /// Reading the messages of its topics, and storing offsets.
    pub poll_messages: bool,
    /// Sending to its topics.
    pub send_messages: bool,
    /// What is allowed in single topics besides.
    #[setters(into)]
    pub topics: Vec<TopicPermissions>,
}

/// What a user may do in one topic.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters, uniffi::Record)]
#[non_exhaustive]
pub struct TopicPermissions {
    /// The id of the topic.
    pub topic_id: u32,
    /// Everything in the topic.
    pub manage_topic: bool,
    /// Reading the topic, with its messages and groups. Producers and consumers need this to open.
    pub read_topic: bool,
    /// Reading its messages, and storing offsets.
    pub poll_messages: bool,
    /// Sending to it.
    pub send_messages: bool,
}

impl Permissions {
    /// Nothing.
    pub fn new() -> Self {
        Self::default()
    }
}

impl StreamPermissions {
    /// Nothing in this stream.
    pub fn new(stream_id: u32) -> Self {
        Self { stream_id, ..Self::default() }
    }
}

impl TopicPermissions {
    /// Nothing in this topic.
    pub fn new(topic_id: u32) -> Self {
        Self { topic_id, ..Self::default() }
    }
}

/// Builds a `$to` from the fields of `$from` that have the same names, and from the others that are given.
macro_rules! convert {
    (global $from:expr => $($to:ident)::+ { $($rest:tt)* }) => {
        convert!($from => $($to)::+ { $($rest)* } manage_servers read_servers manage_users read_users manage_streams read_streams
            manage_topics read_topics poll_messages send_messages)
    };
    (stream $from:expr => $($to:ident)::+ { $($rest:tt)* }) => {
        convert!($from => $($to)::+ { $($rest)* } manage_stream read_stream manage_topics read_topics poll_messages send_messages)
    };
    (topic $from:expr => $($to:ident)::+ { $($rest:tt)* }) => {
        convert!($from => $($to)::+ { $($rest)* } manage_topic read_topic poll_messages send_messages)
    };
    ($from:expr => $($to:ident)::+ { $($rest:tt)* } $($field:ident)*) => {
        $($to)::+ { $($field: $from.$field,)* $($rest)* }
    };
}

impl Permissions {
    pub(super) fn to_wire(&self) -> wire::Permissions {
        let topic = |it: &TopicPermissions| convert!(topic it => wire::TopicPermissions { topic: it.topic_id });
        let stream = |it: &StreamPermissions| convert!(stream it => wire::StreamPermissions { stream: it.stream_id, topics: it.topics.iter().map(topic).collect() });
        wire::Permissions {
            global: convert!(global self => wire::GlobalPermissions {}),
            streams: self.streams.iter().map(stream).collect(),
        }
    }

    pub(super) fn from_wire(permissions: &wire::Permissions) -> Self {
        let topic = |it: &wire::TopicPermissions| convert!(topic it => TopicPermissions { topic_id: it.topic });
        let stream = |it: &wire::StreamPermissions| convert!(stream it => StreamPermissions { stream_id: it.stream, topics: it.topics.iter().map(topic).collect() });
        convert!(global permissions.global => Self { streams: permissions.streams.iter().map(stream).collect() })
    }
}
