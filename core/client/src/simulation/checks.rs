//! Compares what the programs were told with what the cluster holds.

use std::collections::BTreeMap;

use lurcher_wire::offsets::Owner;
use lurcher_wire::{Identifier, Name};

use super::cluster::{Cluster, Dialect, Partition};
use super::ledger::{Fate, Ledger, Reader, Sent, message_of};
use super::reading::NAME;
use crate::OnUnknown;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Check {
    Loss,
    Order,
    Duplicates,
    Outcomes,
    Commits,
    Reading,
    Progress,
    Errors,
}

/// One copy of a message in a partition.
#[derive(Clone, Copy, Debug)]
struct Copy {
    message: usize,
    partition: u32,
    offset: u64,
    memory: u32,
}

fn copies(partition: &Partition) -> impl Iterator<Item = Copy> {
    partition.log.iter().flat_map(|(_, stored)| {
        stored.batch.iter().map(|message| Copy {
            message: message_of(message.payload()),
            partition: partition.id,
            offset: stored.batch.header.base_offset + u64::from(message.offset_delta()),
            memory: stored.memory,
        })
    })
}

fn owner(reader: Reader) -> Owner {
    let name = Identifier::Name(Name::new(NAME).unwrap());
    if reader == Reader::Group { Owner::Group(name) } else { Owner::Consumer(name) }
}

/// The first thing that a reader has yet to handle or store.
pub(super) fn unread(cluster: &Cluster, ledger: &Ledger) -> Option<String> {
    for &(reader, topic) in &ledger.readers {
        for partition in cluster.partitions.iter().filter(|partition| partition.topic == topic) {
            let Some(newest) = partition.log.last().map(|(_, stored)| stored.end() - 1) else { continue };
            let handled = ledger.handled.get(&(reader, topic, partition.id)).and_then(|it| it.keys().next_back());
            // A store that the network held up may move the offset back, so the highest counts.
            let stored = partition.stores(&owner(reader)).iter().filter_map(|(_, offset)| *offset).max();
            if handled != Some(&newest) || stored != Some(newest) {
                let id = partition.id;
                return Some(format!(
                    "{reader:?} handled {handled:?} and stored {stored:?} of {newest} in {topic}/{id}"
                ));
            }
        }
    }
    None
}

pub(super) fn verify(cluster: &Cluster, ledger: &mut Ledger) {
    let mut stored: Vec<Vec<Copy>> = vec![Vec::new(); ledger.sent.len()];
    for partition in &cluster.partitions {
        let copies: Vec<_> = copies(partition).collect();
        let mut latest = BTreeMap::new();
        for copy in &copies {
            let Sent { producer, topic, fate, .. } = ledger.sent[copy.message];
            assert_eq!(topic, partition.topic);
            // A message that was given up as unknown may still be on its way while later ones are stored.
            if stored[copy.message].is_empty()
                && fate != Fate::Unknown
                && let Some(before) = latest.insert(producer, copy.message).filter(|before| *before > copy.message)
            {
                ledger.violate(Check::Order, format!("{copy:?} of {topic} came after message {before}"));
            }
            stored[copy.message].push(*copy);
        }
        for (reader, topic) in ledger.readers.clone().into_iter().filter(|(_, topic)| *topic == partition.topic) {
            verify_reading(partition, &copies, (reader, topic), ledger);
        }
    }
    for (message, copies) in stored.iter().enumerate() {
        if let Some((check, what)) = fault_of(cluster, &ledger.sent[message], copies) {
            let Sent { topic, fate, .. } = ledger.sent[message];
            ledger.violate(check, format!("message {message} of {topic} {what}: {fate:?}, stored as {copies:?}"));
        }
    }
}

fn fault_of(cluster: &Cluster, sent: &Sent, copies: &[Copy]) -> Option<(Check, &'static str)> {
    let may_repeat = |pair: &[Copy]| match cluster.dialect {
        _ if sent.on_unknown == OnUnknown::Fail || pair[0].partition != pair[1].partition => false,
        Dialect::Edge => cluster.provoked.any_touched_a_request(),
        Dialect::Stable => pair[0].memory != pair[1].memory,
        Dialect::Next => false,
    };
    let is_at = |partition: Option<u32>, offset: Option<u64>| {
        copies.iter().any(|it| partition.is_none_or(|id| id == it.partition) && offset.is_none_or(|n| n == it.offset))
    };
    match sent.fate {
        Fate::Acknowledged(..) if copies.is_empty() => Some((Check::Loss, "is lost")),
        Fate::Acknowledged(partition, offset) if !is_at(partition, offset) => {
            Some((Check::Loss, "has a wrong receipt"))
        }
        Fate::Failed if !copies.is_empty() => Some((Check::Outcomes, "failed and is stored")),
        Fate::Pending => Some((Check::Outcomes, "has no outcome")),
        _ if !copies.windows(2).all(may_repeat) => Some((Check::Duplicates, "is stored twice")),
        _ => None,
    }
}

fn verify_reading(
    partition: &Partition,
    copies: &[Copy],
    (reader, topic): (Reader, &'static str),
    ledger: &mut Ledger,
) {
    let id = partition.id;
    let handled = ledger.handled.remove(&(reader, topic, id)).unwrap_or_default();
    let mut violate = |check, what| ledger.violate(check, format!("{reader:?} in {topic}/{id}: {what}"));
    // When every message up to each one had been handled.
    let mut done_at = Vec::new();
    for Copy { message, offset, .. } in copies {
        let Some(handled) = handled.get(offset) else { break };
        if handled.message != *message {
            violate(Check::Reading, format!("offset {offset} gave message {}, not {message}", handled.message));
        }
        if done_at.last().is_some_and(|earlier| *earlier > handled.at) {
            violate(Check::Order, format!("offset {offset} was handled before an earlier one"));
        }
        done_at.push(handled.at.max(done_at.last().copied().unwrap_or(0)));
    }
    if done_at.len() < handled.len() {
        violate(Check::Reading, format!("it skipped {:?}", copies.get(done_at.len())));
    }
    for (stamp, offset) in partition.stores(&owner(reader)) {
        let passed = copies.partition_point(|copy| Some(copy.offset) <= *offset);
        if passed > 0 && done_at.get(passed - 1).is_none_or(|done| *done > stamp.at) {
            return violate(Check::Commits, format!("{offset:?} was stored at {}, before it was handled", stamp.at));
        }
    }
}
