//! The metadata: the topics of the one stream, with their partitions and groups.

use lurcher_wire::{Identifier, Name, status};

use super::Outcome;
use super::group::Group;

#[derive(Clone, Default)]
pub(super) struct Catalog {
    pub topics: Vec<Topic>,
}

#[derive(Clone)]
pub(super) struct Topic {
    pub id: u32,
    pub name: Name,
    pub created_at: u64,
    /// Places in the cluster's list of partitions.
    pub partitions: Vec<usize>,
    pub groups: Vec<Group>,
}

fn is_called(identifier: &Identifier, id: u32, name: &Name) -> bool {
    match identifier {
        Identifier::Id(wanted) => *wanted == id,
        Identifier::Name(wanted) => wanted == name,
    }
}

impl Catalog {
    pub fn topic(&self, topic: &Identifier) -> Outcome<&Topic> {
        self.topics.iter().find(|it| is_called(topic, it.id, &it.name)).ok_or(status::TOPIC_NOT_FOUND)
    }

    pub fn topic_mut(&mut self, topic: &Identifier) -> Outcome<&mut Topic> {
        let id = self.topic(topic)?.id;
        Ok(&mut self.topics[id as usize])
    }

    pub fn groups(&self) -> impl Iterator<Item = &Group> {
        self.topics.iter().flat_map(|topic| &topic.groups)
    }
}

impl Topic {
    pub fn partition(&self, id: u32) -> Outcome<usize> {
        self.partitions.get(id as usize).copied().ok_or(status::PARTITION_NOT_FOUND)
    }

    pub fn group(&self, group: &Identifier) -> Outcome<&Group> {
        self.groups.iter().find(|it| is_called(group, it.id, &it.name)).ok_or(status::GROUP_NOT_FOUND)
    }

    pub fn group_mut(&mut self, group: &Identifier) -> Outcome<&mut Group> {
        let id = self.group(group)?.id;
        Ok(&mut self.groups[id as usize])
    }
}
