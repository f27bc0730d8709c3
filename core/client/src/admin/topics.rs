//! Topics and their partitions.

use std::time::SystemTime;

use lurcher_wire::options::{Options, key};
use lurcher_wire::streams::GetStream;
use lurcher_wire::system::{DescribeOptions, scope};
use lurcher_wire::topics::{
    CreatePartitions, CreateTopic, DeletePartitions, DeleteSegments, DeleteTopic, GetTopic, ListTopics,
    MAX_PARTITIONS_PER_REQUEST, PurgeTopic, Topic, TopicDetails, TopicPath, UpdateTopic,
};
use lurcher_wire::update::Resource;
use lurcher_wire::{WireError, status};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{found, may_exist};
use crate::connection::{Backoff, Session};
use crate::error::Context;
use crate::identifier::{self, TopicRef};
use crate::message::from_micros;
use crate::{Client, Error, ErrorKind, Identifier, Result, TopicInfo, TopicOptions, UpdateTopicOptions};

/// One partition of a topic.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct PartitionInfo {
    /// Its number within the topic.
    pub id: u32,
    /// When it was created.
    pub created_at: SystemTime,
    /// The offset of its newest message, if it ever had one.
    pub newest_offset: Option<u64>,
    /// How many messages it holds.
    pub messages: u64,
    /// The size of those messages as stored.
    pub size_bytes: u64,
    /// How many segments hold them.
    pub segments: u32,
}

#[uniffi::export]
impl Client {
    /// Creates a topic in an existing stream. It is an error if the name is taken.
    ///
    /// An option that the server lacks is an error too: a request for durability is never weakened.
    pub async fn create_topic(
        &self,
        stream: impl Into<Identifier>,
        name: &str,
        options: TopicOptions,
    ) -> Result<TopicInfo> {
        let topic = TopicRef::new(stream, name);
        let created = async { self.submit_topic(&creation(&topic.stream, name, &options)?).await };
        self.as_one_call(created).await.map(TopicInfo::from_wire).doing(|| format!("create {topic}"))
    }

    /// Creates the stream and the topic if they are missing. It is safe for many clients to do this at once.
    ///
    /// An existing topic is never altered. It may have more partitions or stronger durability than was asked for, but
    /// if it falls short of an option that is set, the error is a conflict.
    pub async fn ensure_topic(&self, stream: &str, name: &str, options: TopicOptions) -> Result<TopicInfo> {
        let (topic, mut may_be_created) = (TopicRef::new(stream, name), false);
        self.as_one_call(async {
            let request = creation(&topic.stream, name, &options)?;
            self.check_supported(&request.options).await?;
            let mut backoff = Backoff::between_attempts();
            loop {
                if let Some(existing) = self.call(topic.path().map(|topic| GetTopic { topic })).await? {
                    let shortfalls = options.shortfalls(&existing.topic)?;
                    if shortfalls.is_empty() {
                        return Ok(existing.topic);
                    }
                    let reason = format!("it exists with other options: {}", shortfalls.join("; "));
                    return Err(Error::new(ErrorKind::Conflict, reason));
                }
                let error = match self.submit_topic(&request).await {
                    Err(error) if error.kind == ErrorKind::NotFound => match self.create_stream(stream).await {
                        Ok(_) => continue,
                        Err(error) => error,
                    },
                    Err(error) => error,
                    created => return created,
                };
                may_be_created |= error.kind == ErrorKind::OutcomeUnknown;
                if !may_exist(&error) || !backoff.wait(self.deadline()).await {
                    return Err(error);
                }
            }
        })
        .await
        .map(TopicInfo::from_wire)
        .map_err(|error| if may_be_created && error.retryable { error.into_unknown() } else { error })
        .doing(|| format!("ensure {topic}"))
    }

    /// Describes a topic. It is an error if there is none.
    pub async fn get_topic(&self, stream: impl Into<Identifier>, topic: impl Into<Identifier>) -> Result<TopicInfo> {
        let topic = TopicRef::new(stream, topic);
        self.details(&topic).await.map(|details| TopicInfo::from_wire(details.topic)).doing(|| format!("get {topic}"))
    }

    /// Describes every topic of a stream.
    pub async fn list_topics(&self, stream: impl Into<Identifier>) -> Result<Vec<TopicInfo>> {
        let stream = stream.into();
        self.as_one_call(async {
            let topics = self.call(stream.to_wire("stream").map(|stream| ListTopics { stream })).await?;
            if topics.is_empty() {
                // The server gives the same answer for a stream that does not exist.
                found(self.call(stream.to_wire("stream").map(|stream| GetStream { stream })).await)?;
            }
            Ok(topics.into_iter().map(TopicInfo::from_wire).collect())
        })
        .await
        .doing(|| format!("list the topics of stream {stream}"))
    }

    /// Changes a topic.
    pub async fn update_topic(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        options: UpdateTopicOptions,
    ) -> Result<()> {
        let topic = TopicRef::new(stream, topic);
        self.as_one_call(async {
            let (name, changes) =
                (options.name.as_deref().map(|name| identifier::name(name, "topic")).transpose()?, options.to_wire()?);
            let mut patch = changes.clone();
            name.iter().for_each(|name| patch.set("name", name.as_str()));
            if patch.is_empty() {
                return self.details(&topic).await.map(drop);
            }
            let older = async {
                let name = match name {
                    Some(name) => name,
                    None => self.details(&topic).await?.topic.name,
                };
                Ok(UpdateTopic { topic: topic.path()?, name, options: changes.clone() })
            };
            let updated = self.update(Resource::Topic(topic.path()?), patch, older).await;
            self.name_the_option(updated, &changes).await
        })
        .await
        .doing(|| format!("update {topic}"))
    }

    /// Deletes a topic with its messages, groups and stored offsets.
    pub async fn delete_topic(&self, stream: impl Into<Identifier>, topic: impl Into<Identifier>) -> Result<()> {
        let topic = TopicRef::new(stream, topic);
        self.call(topic.path().map(|topic| DeleteTopic { topic })).await.doing(|| format!("delete {topic}"))
    }

    /// Deletes a topic's messages and stored offsets. Offsets start at 0 again. Iggy 0.10 cannot do this.
    pub async fn purge_topic(&self, stream: impl Into<Identifier>, topic: impl Into<Identifier>) -> Result<()> {
        let topic = TopicRef::new(stream, topic);
        self.call(topic.path().map(|topic| PurgeTopic { topic })).await.doing(|| format!("purge {topic}"))
    }

    /// Adds 1 to 1,000 partitions to a topic. Most keys then pick another partition than before.
    pub async fn create_partitions(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        count: u32,
    ) -> Result<()> {
        let topic = TopicRef::new(stream, topic);
        let request = check_count(count).and(topic.path()).map(|topic| CreatePartitions { topic, count });
        self.call(request).await.doing(|| format!("add partitions to {topic}"))
    }

    /// Describes every partition of a topic.
    pub async fn list_partitions(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
    ) -> Result<Vec<PartitionInfo>> {
        let topic = TopicRef::new(stream, topic);
        let details = self.details(&topic).await.doing(|| format!("list the partitions of {topic}"))?;
        let partitions = details.partitions.into_iter().map(|partition| PartitionInfo {
            id: partition.id,
            created_at: from_micros(partition.created_at),
            newest_offset: (partition.current_offset > 0 || partition.messages > 0).then_some(partition.current_offset),
            messages: partition.messages,
            size_bytes: partition.size,
            segments: partition.segments,
        });
        Ok(partitions.collect())
    }

    /// Deletes a topic's highest-numbered partitions, 1 to 1,000 of them, with their messages.
    pub async fn delete_partitions(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        count: u32,
    ) -> Result<()> {
        let topic = TopicRef::new(stream, topic);
        let request = check_count(count).and(topic.path()).map(|topic| DeletePartitions { topic, count });
        self.call(request).await.doing(|| format!("delete partitions of {topic}"))
    }

    /// Deletes up to `count` of a partition's oldest segments, soon after this returns.
    ///
    /// The newest segment stays, and so does any that holds a message above the lowest stored offset.
    pub async fn delete_segments(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        partition: u32,
        count: u32,
    ) -> Result<()> {
        let topic = TopicRef::new(stream, topic);
        let request = topic.path().map(|topic| DeleteSegments { topic, partition, count });
        self.call(request).await.doing(|| format!("delete segments of partition {partition} of {topic}"))
    }
}

impl Client {
    async fn details(&self, topic: &TopicRef) -> Result<TopicDetails> {
        load(self.session(), &topic.path()?, self.deadline()).await
    }

    async fn submit_topic(&self, request: &CreateTopic) -> Result<Topic> {
        let created = self.session().call(request, self.deadline()).await;
        self.name_the_option(created, &request.options).await.map(|details| details.topic)
    }

    /// The code for an unsupported option does not say which one it means.
    async fn name_the_option<T>(&self, result: Result<T>, options: &Options) -> Result<T> {
        match result {
            Err(error) if error.code == Some(status::UNSUPPORTED_OPTION) => {
                let named = self.check_supported(options).await.err();
                Err(named.filter(|named| named.kind == ErrorKind::Unsupported).unwrap_or(error))
            }
            result => result,
        }
    }

    async fn check_supported(&self, options: &Options) -> Result<()> {
        if options.is_empty() {
            return Ok(());
        }
        let known = self.call(Ok(DescribeOptions { scope: scope::TOPIC })).await?;
        let Some((missing, _)) = options.iter().find(|(name, _)| known.iter().all(|known| known.key.as_str() != *name))
        else {
            return Ok(());
        };
        let version = String::from(self.session().connected(false, self.deadline()).await?.login.server_version);
        let mut reason = format!("Iggy {version} has no {missing:?} option");
        if [key::DURABILITY, key::CONSUMER_OFFSET_DURABILITY].contains(&missing) {
            reason.push_str("; use Iggy 0.9.0 or later");
        } else if [key::REPLICATION_FACTOR, key::PARTITION_RESIZE_POLICY].contains(&missing) {
            reason.push_str("; use Iggy 0.10.0 or later");
        }
        Err(Error { code: Some(status::UNSUPPORTED_OPTION), ..Error::new(ErrorKind::Unsupported, reason) })
    }
}

/// Describes a topic that must exist.
pub(crate) async fn load(session: &Session, topic: &TopicPath, deadline: Instant) -> Result<TopicDetails> {
    let details = found(session.get_topic(topic, deadline).await)?;
    // Callers size their tables by the count.
    if details.partitions.len() != details.topic.partitions as usize {
        return Err(Error::garbled(WireError::Invalid("the number of partitions")));
    }
    Ok(details)
}

/// The error for a partition number that a topic with `count` partitions does not have.
pub(crate) fn no_such_partition(partition: u32, count: u32) -> Error {
    Error::new(
        ErrorKind::NotFound,
        format!("there is no partition {partition}; the topic has {count}, numbered from 0"),
    )
}

fn creation(stream: &Identifier, name: &str, options: &TopicOptions) -> Result<CreateTopic> {
    let partitions = options.partitions.unwrap_or(1);
    check_count(partitions)?;
    Ok(CreateTopic {
        stream: stream.to_wire("stream")?,
        partitions,
        name: identifier::name(name, "topic")?,
        options: options.to_wire()?,
    })
}

fn check_count(count: u32) -> Result<()> {
    if (1..=MAX_PARTITIONS_PER_REQUEST).contains(&count) {
        return Ok(());
    }
    Err(Error::invalid(format!("the number of partitions is {count}, and must be 1 to 1,000")))
}
