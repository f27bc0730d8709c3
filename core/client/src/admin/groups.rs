//! Consumer groups.

use std::time::Duration;

use lurcher_wire::groups::{self, CreateGroup, DeleteGroup, GetGroup, GroupDetails, GroupPath, JoinGroup, ListGroups};
use lurcher_wire::topics::TopicPath;
use lurcher_wire::{self as wire, Name};
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use super::{found, may_exist};
use crate::connection::{Backoff, Session};
use crate::error::Context;
use crate::identifier::{self, TopicRef};
use crate::{Client, ErrorKind, Identifier, Result};

/// How long a server may take to give a free partition to a member that has just joined.
pub(crate) const HANDOVER_TIME: Duration = Duration::from_secs(5);

/// A consumer group: readers that share a topic's partitions and its stored offsets.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct GroupInfo {
    /// The id that the server gave it within its topic.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// How many partitions it shares out.
    pub partitions: u32,
    /// How many members it has now.
    pub members: u32,
}

/// A member of a consumer group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct MemberInfo {
    /// The id that the server gave it within its group.
    pub id: u32,
    /// The partitions that it reads.
    pub partitions: Vec<u32>,
}

fn info(group: groups::Group) -> GroupInfo {
    GroupInfo { id: group.id, name: group.name.into(), partitions: group.partitions, members: group.members }
}

#[uniffi::export]
impl Client {
    /// Creates a consumer group. It is an error if the name is taken. A consumer creates its own group if need be.
    pub async fn create_group(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        name: &str,
    ) -> Result<GroupInfo> {
        let topic = TopicRef::new(stream, topic);
        let request = topic.path().and_then(|topic| Ok(CreateGroup { topic, name: identifier::name(name, "group")? }));
        self.call(request)
            .await
            .map(|created| info(created.group))
            .doing(|| format!("create group {name:?} on {topic}"))
    }

    /// Describes a consumer group. It is an error if there is none.
    pub async fn get_group(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        group: impl Into<Identifier>,
    ) -> Result<GroupInfo> {
        self.group_details(&TopicRef::new(stream, topic), &group.into()).await.map(|details| info(details.group))
    }

    /// Describes every consumer group of a topic.
    pub async fn list_groups(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
    ) -> Result<Vec<GroupInfo>> {
        let topic = TopicRef::new(stream, topic);
        let request = topic.path().map(|topic| ListGroups { topic });
        let list = self.call(request).await.doing(|| format!("list the groups of {topic}"))?;
        Ok(list.groups.into_iter().map(info).collect())
    }

    /// Describes the present members of a consumer group.
    pub async fn list_members(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        group: impl Into<Identifier>,
    ) -> Result<Vec<MemberInfo>> {
        let members = self.group_details(&TopicRef::new(stream, topic), &group.into()).await?.members;
        Ok(members.into_iter().map(|member| MemberInfo { id: member.id, partitions: member.partitions }).collect())
    }

    /// Deletes a consumer group with its stored offsets.
    pub async fn delete_group(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        group: impl Into<Identifier>,
    ) -> Result<()> {
        let (topic, group) = (TopicRef::new(stream, topic), group.into());
        let request = path(&topic, &group).map(|group| DeleteGroup { group });
        self.call(request).await.doing(|| format!("delete group {group} on {topic}"))
    }
}

impl Client {
    pub(super) async fn group_details(&self, topic: &TopicRef, group: &Identifier) -> Result<GroupDetails> {
        let reply = self.call(path(topic, group).map(|group| GetGroup { group })).await;
        found(reply).doing(|| format!("get group {group} on {topic}"))
    }
}

pub(super) fn path(topic: &TopicRef, group: &Identifier) -> Result<GroupPath> {
    Ok(GroupPath { topic: topic.path()?, group: group.to_wire("group")? })
}

/// Makes `session` a member of a group, which is created if it is missing.
pub(crate) async fn join(session: &Session, topic: &TopicPath, name: &Name, deadline: Instant) -> Result<()> {
    let group = GroupPath { topic: topic.clone(), group: wire::Identifier::Name(name.clone()) };
    let mut backoff = Backoff::between_attempts();
    loop {
        let joined = match session.call(&JoinGroup { group: group.clone() }, deadline).await {
            Err(error) if error.kind == ErrorKind::NotFound => {
                match session.call(&CreateGroup { topic: topic.clone(), name: name.clone() }, deadline).await {
                    Ok(_) => continue,
                    Err(error) => Err(error),
                }
            }
            joined => joined,
        };
        match joined {
            Err(error) if may_exist(&error) && backoff.wait(deadline).await => {}
            joined => return joined,
        }
    }
}
