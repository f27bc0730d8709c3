//! Writes to the metadata, and what each node has seen of them.

use std::sync::Arc;

use lurcher_wire::frame::Eviction;
use lurcher_wire::groups::{self, CreateGroup, GroupDetails, JoinGroup, LeaveGroup, Member};
use lurcher_wire::offsets::Owner;
use lurcher_wire::options::Options;
use lurcher_wire::routing::Context;
use lurcher_wire::topics::{self, CreatePartitions, CreateTopic, TopicDetails};
use lurcher_wire::{Command, Identifier, Name, status};

use super::catalog::{Catalog, Topic};
use super::group::{Group, Hold};
use super::nodes::Stamp;
use super::requests::Asked;
use super::{Cluster, Dialect, Outcome, Partition};
use crate::simulation::faults::Fault;

/// How many replies are kept for a client.
const REPLIES: usize = 5;

impl Cluster {
    pub(super) fn last_operation(&self) -> u64 {
        self.versions.len() as u64 - 1
    }

    pub(super) fn catalog(&self) -> &Arc<Catalog> {
        &self.versions[self.versions.len() - 1].1
    }

    /// The metadata as a node has it, up to operation `least` or further. A healthy follower waits for that.
    pub(super) fn view(&self, node: usize, least: u64) -> Outcome<(u64, Arc<Catalog>)> {
        let seen = self.seen(node, &self.leader, &self.versions) as u64 - 1;
        if least > self.last_operation() || least > seen && self.is_catching_up(node) {
            return Err(status::NOT_ACCEPTED);
        }
        Ok((seen.max(least), self.versions[seen.max(least) as usize].1.clone()))
    }

    pub(super) fn commit<T>(&mut self, change: impl FnOnce(&mut Catalog) -> T) -> T {
        let mut catalog = Catalog::clone(self.catalog());
        let result = change(&mut catalog);
        self.versions.push((Stamp { at: self.now, node: self.leader.holder }, Arc::new(catalog)));
        self.end_waits();
        result
    }

    pub(super) fn write_metadata(&mut self, asked: &Asked) {
        let login = self.connections[asked.connection].login.expect("the connection is logged in");
        let request = asked.header.request;
        if !self.leader.is_held_by(asked.node) {
            return self.answer(asked, Err(status::NOT_ACCEPTED));
        }
        if !self.has_quorum() {
            return self.provoke(Fault::DroppedRequest, 0);
        }
        let replies = match self.sessions.get(&login.client) {
            None => return self.evict(asked.connection, Eviction::NO_SESSION),
            Some(it) if it.number > login.session => return self.evict(asked.connection, Eviction::SESSION_TOO_LOW),
            Some(session) => &session.replies,
        };
        if replies.back().is_some_and(|(highest, _)| request <= *highest) {
            let lost = if self.dialect == Dialect::Next { status::REQUEST_TOO_OLD } else { status::ALREADY_APPLIED };
            let first = replies.iter().find(|(number, _)| *number == request);
            return self.answer(asked, first.map_or(Err(lost), |(_, outcome)| outcome.clone()));
        }
        let outcome = self.apply(asked, login.client);
        let replies = &mut self.sessions.get_mut(&login.client).expect("the session is live").replies;
        replies.push_back((request, outcome.clone()));
        replies.drain(..replies.len().saturating_sub(REPLIES));
        self.answer(asked, outcome);
    }

    fn apply(&mut self, asked: &Asked, client: u128) -> Outcome {
        match asked.command {
            Command::CreateTopic => {
                let CreateTopic { name, partitions, .. } = self.body(asked);
                self.create_topic(name.as_str(), partitions)?;
                let topic = self.catalog().topic(&Identifier::Name(name))?;
                return Ok(self.payload(self.describe(asked.node, topic)));
            }
            Command::CreatePartitions => {
                let CreatePartitions { topic, count } = self.body(asked);
                let topic = self.catalog().topic(&topic.topic)?.clone();
                let added = self.new_partitions(&topic.name, topic.partitions.len() as u32, count);
                self.commit(|catalog| {
                    let Topic { partitions, groups, .. } = &mut catalog.topics[topic.id as usize];
                    partitions.extend(added);
                    for group in groups {
                        group.holds.resize(partitions.len(), Hold::default());
                        group.deal();
                    }
                });
                self.provoke(Fault::AddedPartitions, 0);
            }
            Command::CreateGroup => {
                let CreateGroup { topic, name } = self.body(asked);
                let created = self.commit(|catalog| {
                    let topic = catalog.topic_mut(&topic.topic)?;
                    if topic.groups.iter().any(|group| group.name == name) {
                        return Err(status::GROUP_EXISTS);
                    }
                    topic.groups.push(Group::new(topic.groups.len() as u32, name, topic.partitions.len()));
                    Ok(describe_group(&topic.groups[topic.groups.len() - 1]))
                });
                return Ok(self.payload(created?));
            }
            Command::JoinGroup => {
                let (JoinGroup { group: path }, now) = (self.body(asked), self.now);
                let topic = self.catalog().topic(&path.topic.topic)?;
                let group = topic.group(&path.group)?;
                let busy: Vec<_> = topic.partitions.iter().map(|partition| self.is_busy(*partition, group)).collect();
                self.commit(|catalog| {
                    let group = catalog.topic_mut(&path.topic.topic)?.group_mut(&path.group);
                    group.map(|group| group.join(client, now, |partition| busy[partition]))
                })?;
            }
            Command::LeaveGroup => {
                let LeaveGroup { group: path } = self.body(asked);
                self.commit(|catalog| {
                    let group = catalog.topic_mut(&path.topic.topic)?.group_mut(&path.group)?;
                    group.members.contains(&client).then(|| group.leave(client)).ok_or(status::NOT_A_MEMBER)
                })?;
            }
            other => panic!("the model lacks {other:?}"),
        }
        Ok(Vec::new())
    }

    pub fn create_topic(&mut self, name: &str, partitions: u32) -> Outcome<()> {
        let name = Name::new(name).unwrap();
        if self.catalog().topics.iter().any(|topic| topic.name == name) {
            return Err(status::TOPIC_EXISTS);
        }
        if self.leader.view > 0 {
            self.provoke(Fault::TopicAfterFailover, 0);
        }
        let (partitions, created_at) = (self.new_partitions(&name, 0, partitions), self.timestamp());
        let id = self.catalog().topics.len() as u32;
        self.commit(|catalog| catalog.topics.push(Topic { id, name, created_at, partitions, groups: Vec::new() }));
        Ok(())
    }

    fn new_partitions(&mut self, topic: &Name, first: u32, count: u32) -> Vec<usize> {
        let create = |id| {
            let (seat, incarnation) = (self.new_seat(), self.last_operation() + 1);
            self.partitions.push(Partition::new(topic.as_str(), id, seat, incarnation, self.timestamp()));
            self.partitions.len() - 1
        };
        (first..first + count).map(create).collect()
    }

    /// Whether a group has polled more than it has stored. In 0.11 only polls on the leader's own node count.
    fn is_busy(&self, partition: usize, group: &Group) -> bool {
        let (partition, owner) = (&self.partitions[partition], Owner::Group(Identifier::Name(group.name.clone())));
        let node = if self.dialect == Dialect::Next { partition.seat.holder } else { self.leader.holder };
        partition.last_polled(node, &owner) > partition.stores(&owner).last().and_then(|(_, offset)| *offset)
    }

    pub(super) fn finish_handovers(&mut self) {
        for topic in &self.catalog().clone().topics {
            for group in &topic.groups {
                for (id, hold) in group.holds.iter().enumerate() {
                    if let Some((_, deadline)) = hold.handover
                        && self.can_commit(&self.leader)
                        && (deadline <= self.now || !self.is_busy(topic.partitions[id], group))
                    {
                        self.commit(|it| it.topics[topic.id as usize].groups[group.id as usize].finish_handover(id));
                        self.provoke(Fault::Handover, 0);
                    }
                }
            }
        }
    }

    pub(super) fn describe(&self, node: usize, topic: &Topic) -> TopicDetails {
        let describe = |index: &usize| {
            let partition = &self.partitions[*index];
            let log = &partition.log[..self.seen(node, &partition.seat, &partition.log)];
            let replicas: Vec<_> = (0..self.nodes.len() as u8).collect();
            let incarnation = partition.incarnation;
            topics::Partition {
                id: partition.id,
                created_at: partition.created_at,
                segments: 1,
                current_offset: log.last().map_or(0, |(_, stored)| stored.end() - 1),
                size: log.iter().map(|(_, stored)| stored.batch.header.length).sum(),
                messages: log.iter().map(|(_, stored)| u64::from(stored.batch.header.count)).sum(),
                context: Context { incarnation, owner_generation: 0, metadata_op: incarnation },
                members: replicas.clone(),
                in_sync: replicas,
            }
        };
        let partitions: Vec<_> = topic.partitions.iter().map(describe).collect();
        let topic = topics::Topic {
            id: topic.id,
            created_at: topic.created_at,
            partitions: partitions.len() as u32,
            message_expiry: u64::MAX,
            compression: 1,
            max_size: u64::MAX,
            size: partitions.iter().map(|partition| partition.size).sum(),
            messages: partitions.iter().map(|partition| partition.messages).sum(),
            name: topic.name.clone(),
            explicit_options: Options::default(),
            derived_options: Options::default(),
        };
        TopicDetails { topic, partitions }
    }
}

pub(super) fn describe_group(group: &Group) -> GroupDetails {
    let members = (0..).zip(&group.members).map(|(id, client)| Member { id, partitions: group.assignment(*client) });
    let (id, name, partitions) = (group.id, group.name.clone(), group.holds.len() as u32);
    let summary = groups::Group { id, partitions, members: group.members.len() as u32, name };
    GroupDetails { group: summary, members: members.collect() }
}
