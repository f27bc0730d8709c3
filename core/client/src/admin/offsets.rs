//! Reading and changing stored offsets from outside a consumer.

use derive_setters::Setters;
use futures_util::future::try_join_all;
use lurcher_wire::Protocol;
use lurcher_wire::groups::JoinGroup;
use lurcher_wire::offsets::{Cursor, DeleteOffset, GetOffset, Owner, StoreOffset};
use serde::{Deserialize, Serialize};

use super::groups;
use crate::connection::{AtCursor, Backoff};
use crate::error::Context;
use crate::identifier::{self, TopicRef};
use crate::{Client, Error, ErrorKind, Identifier, Result, deadline, position};

/// Whose stored offset is meant. Set exactly one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters, uniffi::Record)]
#[setters(strip_option, into)]
#[non_exhaustive]
pub struct OffsetOptions {
    /// The name of a consumer group.
    pub group: Option<String>,
    /// The name of a consumer outside any group.
    pub name: Option<String>,
    /// The name of a group whose members are managed outside Iggy, such as a Kafka group. This needs Iggy 0.10.
    pub external_group: Option<String>,
}

/// How far behind a reader is in one partition.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct PartitionLag {
    /// The partition.
    pub partition: u32,
    /// The offset of its newest message, if it ever had one.
    pub newest_offset: Option<u64>,
    /// The reader's stored offset, if there is one.
    pub stored_offset: Option<u64>,
    /// How many messages are left to read, at most. Offsets that a server skipped count too.
    pub lag: u64,
}

impl OffsetOptions {
    /// Nobody yet.
    pub fn new() -> Self {
        Self::default()
    }

    fn cursor(&self, topic: &TopicRef, partition: u32) -> Result<Cursor> {
        let owner = match (owner(self.group.as_deref(), self.name.as_deref())?, &self.external_group) {
            (Some(owner), None) => owner,
            (None, Some(group)) => Owner::ExternalGroup(Identifier::from(group).to_wire("group")?),
            _ => return Err(Error::invalid("say whose offset is meant, with one of external_group, group or name")),
        };
        Ok(position::cursor(&owner, &topic.path()?, partition))
    }
}

/// Who stores offsets under these names, if anybody.
pub(crate) fn owner(group: Option<&str>, name: Option<&str>) -> Result<Option<Owner>> {
    let named = |name, what| identifier::name(name, what).map(lurcher_wire::Identifier::Name);
    match (group, name) {
        (Some(_), Some(_)) => Err(Error::invalid("group and name cannot both be set")),
        (Some(group), None) => Ok(Some(Owner::Group(named(group, "group")?))),
        (None, Some(name)) => Ok(Some(Owner::Consumer(named(name, "consumer")?))),
        (None, None) => Ok(None),
    }
}

#[uniffi::export]
impl Client {
    /// Gives the offset of the last message that a group or named consumer handled. It is an error if none is stored.
    pub async fn get_offset(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        partition: u32,
        options: OffsetOptions,
    ) -> Result<u64> {
        let topic = TopicRef::new(stream, topic);
        self.as_one_call(self.read_offset(&topic, partition, &options))
            .await
            .and_then(|stored| stored.ok_or_else(|| Error::new(ErrorKind::NotFound, "no offset is stored")))
            .doing(|| format!("get the offset for partition {partition} of {topic}"))
    }

    /// Stores the offset of the last handled message, so that reading resumes after it. A group must have no members.
    pub async fn store_offset(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        partition: u32,
        offset: u64,
        options: OffsetOptions,
    ) -> Result<()> {
        let topic = TopicRef::new(stream, topic);
        let request = options.cursor(&topic, partition).map(|cursor| StoreOffset { cursor, offset, ack: true });
        let stored = self.as_one_call(self.write_offset(&topic, &options, request)).await;
        stored.doing(|| format!("store offset {offset} for partition {partition} of {topic}"))
    }

    /// Deletes a stored offset, so that reading starts afresh. A group must have no members.
    pub async fn delete_offset(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        partition: u32,
        options: OffsetOptions,
    ) -> Result<()> {
        let topic = TopicRef::new(stream, topic);
        let request = options.cursor(&topic, partition).map(|cursor| DeleteOffset { cursor, ack: true });
        let deleted = self.as_one_call(self.write_offset(&topic, &options, request)).await;
        deleted.doing(|| format!("delete the offset for partition {partition} of {topic}"))
    }

    /// Says how far behind a group or named consumer is in each partition.
    pub async fn lag(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        options: OffsetOptions,
    ) -> Result<Vec<PartitionLag>> {
        let topic = TopicRef::new(stream, topic);
        self.as_one_call(async {
            options.cursor(&topic, 0)?;
            if let Some(group) = options.group.as_ref().map(Identifier::from) {
                self.group_details(&topic, &group).await?;
            }
            let partitions = self.list_partitions(topic.stream.clone(), topic.topic.clone()).await?;
            let offsets = partitions.iter().map(|partition| self.read_offset(&topic, partition.id, &options));
            let offsets = try_join_all(offsets.collect::<Vec<_>>()).await?;
            let lags = partitions.into_iter().zip(offsets).map(|(partition, stored_offset)| {
                let ahead =
                    partition.newest_offset.zip(stored_offset).map(|(newest, stored)| newest.saturating_sub(stored));
                let lag = ahead.map_or(partition.messages, |ahead| ahead.min(partition.messages));
                PartitionLag { partition: partition.id, newest_offset: partition.newest_offset, stored_offset, lag }
            });
            Ok(lags.collect())
        })
        .await
        .doing(|| format!("find the lag on {topic}"))
    }
}

impl Client {
    async fn check_owner(&self, options: &OffsetOptions) -> Result<()> {
        if options.external_group.is_some()
            && self.session().connected(false, self.deadline()).await?.protocol < Protocol::V0_12
        {
            return Err(Error::new(ErrorKind::Unsupported, "external_group needs Iggy 0.10.0 or later"));
        }
        Ok(())
    }

    async fn read_offset(&self, topic: &TopicRef, partition: u32, options: &OffsetOptions) -> Result<Option<u64>> {
        let request = GetOffset { cursor: options.cursor(topic, partition)? };
        self.check_owner(options).await?;
        Ok(self.session().call_at(&request, None, self.deadline()).await?.map(|stored| stored.stored_offset))
    }

    /// Only the member that owns a partition may write a group's offset, so this joins the group for a moment.
    async fn write_offset<R>(&self, topic: &TopicRef, options: &OffsetOptions, request: Result<R>) -> Result<()>
    where
        R: AtCursor<Reply = ()>,
    {
        let request = request?;
        self.check_owner(options).await?;
        let Some(group) = options.group.as_ref().map(Identifier::from) else {
            return self.session().call_at(&request, None, self.deadline()).await;
        };
        if self.group_details(topic, &group).await?.group.members > 0 {
            return Err(Error::new(
                ErrorKind::Conflict,
                format!("group {group} has members; close its consumers first"),
            ));
        }
        let (member, deadline) = (self.new_session(), self.deadline());
        let written = async {
            member.call(&JoinGroup { group: groups::path(topic, &group)? }, deadline).await?;
            let (mut backoff, patience) =
                (Backoff::between_attempts(), deadline.min(deadline::after(groups::HANDOVER_TIME)));
            loop {
                match member.call_at(&request, None, deadline).await {
                    Err(error) if error.kind == ErrorKind::Fenced && backoff.wait(patience).await => {}
                    written => return written,
                }
            }
        }
        .await;
        member.close(deadline).await;
        written
    }
}
