//! Topics and their partitions.

use crate::options::{OptionValue, Options};
use crate::routing::Context;
use crate::{Identifier, Name};

/// The most partitions that one request may create or delete.
pub const MAX_PARTITIONS_PER_REQUEST: u32 = 1000;

records! {
    TopicPath { stream: Identifier, topic: Identifier };

    CreateTopic { stream: Identifier, partitions: u32, name: Name, options: Options } => CreateTopic -> TopicDetails;
    UpdateTopic { topic: TopicPath, name: Name, options: Options } => UpdateTopic -> ();
    DeleteTopic { topic: TopicPath } => DeleteTopic -> ();
    PurgeTopic { topic: TopicPath } => PurgeTopic -> ();
    GetTopic { topic: TopicPath } => GetTopic -> Option<TopicDetails>;
    /// A missing stream has no topics.
    ListTopics { stream: Identifier } => ListTopics -> Vec<Topic>;
    CreatePartitions { topic: TopicPath, count: u32 } => CreatePartitions -> ();
    DeletePartitions { topic: TopicPath, count: u32 } => DeletePartitions -> ();
    /// The oldest sealed ones.
    DeleteSegments { topic: TopicPath, partition: u32, count: u32 } => DeleteSegments -> ();

    Topic {
        id: u32,
        created_at: u64,
        partitions: u32,
        /// This and the next two repeat what the options say.
        message_expiry: u64 as Before12,
        /// 1 is none and 2 is gzip.
        compression: u8 as Before12,
        max_size: u64 as Before12,
        size: u64,
        messages: u64,
        name: Name,
        /// What a client set.
        explicit_options: Options as Prefixed,
        /// The defaults that the server filled in.
        derived_options: Options as Prefixed,
    };
    Partition {
        id: u32,
        created_at: u64,
        segments: u32,
        current_offset: u64,
        size: u64,
        messages: u64,
        context: Context as Since12,
        /// The nodes that store it, and those of them that are in sync.
        members: Vec<u8> as Since12<Few>,
        in_sync: Vec<u8> as Since12<Few>,
    };
    TopicDetails { topic: Topic, partitions: Vec<Partition> as ToEnd };
}

impl Topic {
    /// The value in effect, whoever set it.
    pub fn option(&self, key: &str) -> Option<&OptionValue> {
        self.explicit_options.get(key).or_else(|| self.derived_options.get(key))
    }
}
