//! What exists: users, streams, topics, partitions and groups.

pub mod admission;
pub mod permissions;
pub mod records;
pub mod settings;
mod table;
pub mod users;

use std::collections::BTreeMap;
use std::sync::atomic::AtomicU32;

use lurcher_wire::groups::GroupPath;
use lurcher_wire::offsets::Owner;
use lurcher_wire::{Identifier, status};
use twox_hash::XxHash32;

use self::permissions::Scope;
use self::records::Record;
use self::table::Table;
use self::users::Users;
use crate::Outcome;
use crate::offsets::Reader;

#[derive(Default)]
pub struct Catalog {
    pub next_number: u64,
    pub next_operation: u64,
    pub users: Users,
    pub streams: Table<Stream>,
    /// By partition number, the offset below which clients have asked for segments to be deleted.
    pub trims: BTreeMap<u64, u64>,
}

pub struct Stream {
    pub stored: records::Stream,
    pub topics: Table<Topic>,
}

pub struct Topic {
    pub stored: records::Topic,
    /// The names of the topic's consumer groups.
    pub groups: Table<String>,
    /// Counts the sends that left the choice of partition to the broker.
    pub balanced_sends: AtomicU32,
}

/// A topic, with the ids under which it was found.
#[derive(Clone, Copy)]
pub struct Found<'a> {
    pub stream: u32,
    pub id: u32,
    pub topic: &'a Topic,
}

impl Found<'_> {
    pub fn scope(&self) -> Scope {
        Scope::Topic(self.stream, self.id)
    }

    /// Whose offsets `owner` means. Like Iggy, this reduces a plain consumer's name to a number.
    pub fn reader(&self, owner: &Owner) -> Outcome<Reader> {
        match owner {
            Owner::Consumer(Identifier::Id(id)) => Ok(Reader::Consumer(*id)),
            Owner::Consumer(Identifier::Name(name)) => {
                Ok(Reader::Consumer(XxHash32::oneshot(0, name.as_str().as_bytes())))
            }
            Owner::Group(group) | Owner::ExternalGroup(group) => match (self.topic.groups.find(group), group) {
                (Some((id, _)), _) if matches!(owner, Owner::ExternalGroup(_)) => Ok(Reader::External(id)),
                (Some((id, _)), _) => Ok(Reader::Group(id)),
                (None, Identifier::Id(_)) => Err(status::GROUP_NOT_FOUND),
                (None, Identifier::Name(_)) => Err(status::GROUP_NAME_NOT_FOUND),
            },
        }
    }

    /// The record that stores the topic after `change`.
    pub fn changed(&self, change: impl FnOnce(&mut records::Topic)) -> Record {
        let mut topic = self.topic.stored.clone();
        change(&mut topic);
        Record::Topic { stream: self.stream, id: self.id, topic }
    }
}

impl Catalog {
    pub fn stream(&self, stream: &Identifier) -> Outcome<(u32, &Stream)> {
        self.streams.find(stream).ok_or(status::STREAM_NOT_FOUND)
    }

    pub fn topic(&self, stream: &Identifier, topic: &Identifier) -> Outcome<Found<'_>> {
        let (stream, entry) = self.stream(stream)?;
        let (id, topic) = entry.topics.find(topic).ok_or(status::TOPIC_NOT_FOUND)?;
        Ok(Found { stream, id, topic })
    }

    pub fn group(&self, path: &GroupPath) -> Outcome<(Found<'_>, u32)> {
        let topic = self.topic(&path.topic.stream, &path.topic.topic)?;
        Ok((topic, topic.topic.groups.find(&path.group).ok_or(status::GROUP_NOT_FOUND)?.0))
    }

    pub fn topics(&self) -> impl Iterator<Item = Found<'_>> {
        self.streams
            .iter()
            .flat_map(|(stream, entry)| entry.topics.iter().map(move |(id, topic)| Found { stream, id, topic }))
    }

    /// Gives `None`, and changes nothing, for a record whose user, stream or topic does not exist.
    pub fn apply(&mut self, record: Record) -> Option<()> {
        self.revoke_for(&record);
        match record {
            Record::NextNumber(number) => self.next_number = number,
            Record::NextOperation(number) => self.next_operation = number,
            Record::User { id, user } => self.users.table.insert(id, user.name.clone(), user),
            Record::UserDeleted { id } => self.users.remove(id)?,
            Record::Token { user, name, token } => self.users.insert_token(user, name, token)?,
            Record::TokenDeleted { user, name } => self.users.remove_token(user, name)?,
            Record::Stream { id, stream } => {
                let topics = self.streams.remove(id).map(|old| old.topics).unwrap_or_default();
                self.streams.insert(id, stream.name.clone(), Stream { stored: stream, topics });
            }
            Record::StreamDeleted { id } => drop(self.streams.remove(id)?),
            Record::Topic { stream, id, topic } => {
                let topics = &mut self.streams.get_mut(stream)?.topics;
                let groups = topics.remove(id).map(|old| old.groups).unwrap_or_default();
                topics.insert(
                    id,
                    topic.name.clone(),
                    Topic { stored: topic, groups, balanced_sends: AtomicU32::new(0) },
                );
            }
            Record::TopicDeleted { stream, id } => drop(self.streams.get_mut(stream)?.topics.remove(id)?),
            Record::Group { stream, topic, id, name } => {
                self.streams.get_mut(stream)?.topics.get_mut(topic)?.groups.insert(id, name.clone(), name);
            }
            Record::GroupDeleted { stream, topic, id } => {
                self.streams.get_mut(stream)?.topics.get_mut(topic)?.groups.remove(id)?;
            }
            Record::Trim { partition, below } => _ = self.trims.insert(partition, below),
        }
        Some(())
    }

    /// Whether `record` deletes messages or stored offsets, or may lead to that.
    pub fn makes_room(&self, record: &Record) -> bool {
        match record {
            Record::StreamDeleted { .. }
            | Record::TopicDeleted { .. }
            | Record::GroupDeleted { .. }
            | Record::Trim { .. } => true,
            Record::Topic { stream, id, topic } => {
                let old = self.streams.get(*stream).and_then(|entry| entry.topics.get(*id)).map(|old| &old.stored);
                old.is_some_and(|old| old.settings != topic.settings || !topic.partitions.starts_with(&old.partitions))
            }
            _ => false,
        }
    }

    /// Ids are reused, so a permission goes when the id that it names is given up, and when it is given out.
    fn revoke_for(&mut self, record: &Record) {
        let is_free = |stream, id| self.streams.get(stream).is_some_and(|entry| entry.topics.get(id).is_none());
        match *record {
            Record::StreamDeleted { id } => self.users.forget(id, None),
            Record::Stream { id, .. } if self.streams.get(id).is_none() => self.users.forget(id, None),
            Record::TopicDeleted { stream, id } => self.users.forget(stream, Some(id)),
            Record::Topic { stream, id, .. } if is_free(stream, id) => self.users.forget(stream, Some(id)),
            _ => {}
        }
    }

    /// The records that rebuild this catalog from nothing.
    pub fn checkpoint(&self) -> Vec<Record> {
        let mut records = vec![Record::NextNumber(self.next_number), Record::NextOperation(self.next_operation)];
        records.extend(self.streams.iter().map(|(id, stream)| Record::Stream { id, stream: stream.stored.clone() }));
        for found in self.topics() {
            records.push(found.changed(|_| {}));
            records.extend(found.topic.groups.iter().map(|(id, name)| Record::Group {
                stream: found.stream,
                topic: found.id,
                id,
                name: name.clone(),
            }));
        }
        records.extend(self.trims.iter().map(|(&partition, &below)| Record::Trim { partition, below }));
        // Last, since a new stream or topic would revoke their permissions.
        records.extend(self.users.checkpoint());
        records
    }
}
