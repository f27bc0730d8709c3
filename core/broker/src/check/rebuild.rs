//! The catalog that a repair writes: what is left of the old one, made to agree with the directories.

use std::collections::BTreeMap;

use lurcher_log::DataDir;
use lurcher_wire::Protocol;
use lurcher_wire::options::{Options, PERSISTED, key};

use super::Owner;
use crate::catalog::records::{self, Record};
use crate::catalog::{Catalog, settings};
use crate::directory::{CATALOG, partition_name};
use crate::{Error, journal, now};

/// Takes the partitions that no record lists.
const STREAM: &str = "recovered";

/// How many numbers the lost records are taken to have spent, at most. Stored offsets may still carry them.
const LOST_NUMBERS: u64 = 1_000_000;

pub struct Rebuild {
    catalog: Catalog,
    is_needed: bool,
}

impl Rebuild {
    pub fn new(mut catalog: Catalog, found: &[u64], is_suspect: bool) -> Self {
        let unused = found.iter().max().map_or(0, |highest| highest + 1).max(catalog.next_number);
        catalog.next_number = unused + if is_suspect { LOST_NUMBERS } else { 0 };
        let outrun = catalog.topics().filter_map(|found| {
            let next_group = found.topic.groups.iter().last()?.0 + 1;
            Some(found.changed(|topic| topic.next_group = topic.next_group.max(next_group)))
        });
        for record in outrun.collect::<Vec<_>>() {
            catalog.apply(record);
        }
        Self { catalog, is_needed: is_suspect }
    }

    pub fn is_needed(&self) -> bool {
        self.is_needed
    }

    /// By partition number.
    pub fn owners(&self) -> BTreeMap<u64, Owner> {
        let mut owners = BTreeMap::new();
        for (stream_id, stream) in self.catalog.streams.iter() {
            for (topic_id, topic) in stream.topics.iter() {
                for (partition, stored) in (0..).zip(&topic.stored.partitions) {
                    let (stream, topic) = (stream.stored.name.clone(), topic.stored.name.clone());
                    owners.insert(stored.number, Owner { stream, stream_id, topic, topic_id, partition });
                }
            }
        }
        owners
    }

    /// Gives a partition whose directory is missing a new number, so that no offset of the old one is used again.
    pub fn replace(&mut self, number: u64, owner: &Owner) -> u64 {
        let new = self.take_number();
        let topic = self.catalog.streams.get_mut(owner.stream_id).and_then(|it| it.topics.get_mut(owner.topic_id));
        let partitions = &mut topic.expect("the owner came from this catalog").stored.partitions;
        partitions[owner.partition as usize] = records::Partition { number: new, created_at: now() };
        self.catalog.trims.remove(&number);
        new
    }

    /// Lists a partition as a topic of its own, which keeps everything. Gives the names of the stream and the topic.
    pub fn adopt(&mut self, number: u64) -> (&'static str, String) {
        let streams = &self.catalog.streams;
        let (stream, name, created_at) =
            (streams.id_of(STREAM).unwrap_or(streams.free_id()), partition_name(number), now());
        if streams.get(stream).is_none() {
            let record = Record::Stream { id: stream, stream: records::Stream { name: STREAM.to_owned(), created_at } };
            self.catalog.apply(record);
        }
        let mut options = Options::default();
        options.set(key::DURABILITY, PERSISTED);
        let topic = records::Topic {
            number: self.take_number(),
            name: name.clone(),
            created_at,
            settings: settings::for_new_topic(Protocol::V0_11, &options, 1).expect("these options are valid"),
            partitions: vec![records::Partition { number, created_at }],
            next_group: 0,
        };
        let id = self.catalog.streams.get(stream).map_or(0, |entry| entry.topics.free_id());
        self.catalog.apply(Record::Topic { stream, id, topic });
        (STREAM, name)
    }

    /// The catalog's log must be whole by now.
    pub fn store(self, data: &DataDir) -> Result<(), Error> {
        let log = data.open_log(CATALOG, journal::OPTIONS)?;
        log.append_checkpoint(now(), &journal::encode(&self.catalog.checkpoint()))?;
        Ok(log.close()?)
    }

    fn take_number(&mut self) -> u64 {
        self.is_needed = true;
        self.catalog.next_number += 1;
        self.catalog.next_number - 1
    }
}
