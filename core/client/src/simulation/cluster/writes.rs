//! Writes to a partition: who may make them and where, which are taken for repeats, and their commit.

use lurcher_wire::batch::Batch;
use lurcher_wire::messages::{Partitioning, Send, SendReceipt};
use lurcher_wire::offsets::{DeleteOffset, Owner, StoreOffset};
use lurcher_wire::{Command, status};

use super::nodes::Stamp;
use super::requests::Asked;
use super::{Cluster, Dialect, Event, Outcome};
use crate::simulation::faults::Fault;

pub(super) struct Write {
    asked: Asked,
    client: u128,
    topic: u32,
    change: Change,
}

enum Change {
    Append(Batch),
    Offset(Owner, Option<u64>),
}

impl Cluster {
    pub(super) fn write_partition(&mut self, asked: Asked) {
        let (index, write) = match self.admit(&asked) {
            Ok(admitted) => admitted,
            Err(code) => return self.answer(&asked, Err(code)),
        };
        if let Some(outcome) = self.as_repeat(index, &write) {
            self.provoke(Fault::RecognisedRepeat, 0);
            return self.answer(&asked, outcome);
        }
        self.partitions[index].pending.push_back(write);
        if asked.trap.is_some_and(|trap| trap.fault == Fault::MovedPrimary) {
            self.move_primary(Some(index));
        }
        let at = self.now + self.rng.u64(1..=3);
        self.schedule(at, Event::Commit(index));
    }

    fn admit(&mut self, asked: &Asked) -> Outcome<(usize, Write)> {
        let (topic, id, change) = match asked.command {
            Command::Send => {
                let Send { target, batch } = self.body(asked);
                let Partitioning::Partition(id) = target.partitioning else { panic!("a send names no partition") };
                (target.topic, Some(id), Change::Append(batch))
            }
            Command::StoreOffset => {
                let StoreOffset { cursor, offset, .. } = self.body(asked);
                (cursor.topic, cursor.partition, Change::Offset(cursor.owner, Some(offset)))
            }
            _ => {
                let DeleteOffset { cursor, .. } = self.body(asked);
                (cursor.topic, cursor.partition, Change::Offset(cursor.owner, None))
            }
        };
        let (id, member) = (id.expect("the write names its partition"), self.member(asked)?);
        let is_edge = self.dialect == Dialect::Edge;
        let vague = |code| if is_edge { status::RESOURCE_NOT_FOUND } else { code };
        let (topic, index) = self.locate(asked, &topic, id, asked.header.context.incarnation).map_err(vague)?;
        if let Change::Offset(Owner::Group(group), _) = &change {
            let hold = topic.group(group).map_err(vague)?.holds[id as usize];
            if hold.owner != Some(member) || ![0, hold.since].contains(&asked.header.context.owner_generation) {
                self.provoke(Fault::Fence, 0);
                return Err(vague(status::PARTITION_NOT_OWNED));
            }
        }
        let partition = &self.partitions[index];
        if !partition.seat.is_held_by(asked.node) {
            return Err(status::NOT_ACCEPTED);
        }
        if let Change::Offset(_, Some(offset)) = change
            && partition.log.last().is_none_or(|(_, newest)| offset >= newest.end())
        {
            return Err(status::INVALID_OFFSET);
        }
        let client = self.connections[asked.connection].login.expect("the connection is logged in").client;
        Ok((index, Write { asked: asked.clone(), client, topic: topic.id, change }))
    }

    /// The answer to a write that does not run because of its number. Bodies are never compared.
    fn as_repeat(&self, index: usize, write: &Write) -> Option<Outcome> {
        let (partition, request) = (&self.partitions[index], write.asked.header.request);
        let own = partition.pending.iter().filter(|other| other.client == write.client);
        let in_flight: Vec<_> = own.map(|other| other.asked.header.request).collect();
        let used = partition.histories.get(&write.client).filter(|history| history.counts_as_used(request));
        match self.dialect {
            Dialect::Edge => None,
            _ if in_flight.contains(&request) => Some(Err(status::NOT_COMMITTED)),
            Dialect::Stable => used.map(|_| Ok(Vec::new())),
            Dialect::Next if !in_flight.is_empty() => Some(Err(status::NOT_ACCEPTED)),
            Dialect::Next => used.map(|history| match &history.receipt {
                (latest, reply) if *latest == request => Ok(reply.clone()),
                _ => Err(status::REQUEST_TOO_OLD),
            }),
        }
    }

    pub(super) fn commit_writes(&mut self, index: usize) {
        while self.can_commit(&self.partitions[index].seat)
            && let Some(write) = self.partitions[index].pending.pop_front()
        {
            let outcome = self.commit_write(index, &write);
            self.answer(&write.asked, outcome);
        }
        self.end_waits();
    }

    /// A new primary commits the writes that had reached it, and loses the rest. Nobody is told either way.
    pub(super) fn take_over(&mut self, index: usize) {
        let pending = std::mem::take(&mut self.partitions[index].pending);
        for write in pending.iter().take(self.rng.usize(0..=pending.len())) {
            let _ = self.commit_write(index, write);
        }
        if pending.iter().any(|write| !self.connections[write.asked.connection].ended) {
            self.provoke(Fault::DroppedReply, 0);
        }
    }

    fn commit_write(&mut self, index: usize, write: &Write) -> Outcome {
        let (timestamp, partition) = (self.timestamp(), &mut self.partitions[index]);
        let stamp = Stamp { at: self.now, node: partition.seat.holder };
        let (topic, id) = (write.topic, partition.id);
        let reply = match &write.change {
            Change::Append(batch) => {
                let count = batch.header.count;
                let known = batch.header.producer.map(|producer| partition.recognise(producer, count)).transpose()?;
                let base_offset = known.flatten().unwrap_or_else(|| partition.append(stamp, timestamp, batch.clone()));
                self.note(format_args!("partition {topic}/{id} has {count} messages at {base_offset}"));
                self.payload(vec![SendReceipt { stream: 0, topic, partition: id, base_offset }])
            }
            Change::Offset(owner, None) if partition.stores(owner).last().is_none_or(|(_, last)| last.is_none()) => {
                return Err(status::OFFSET_NOT_FOUND);
            }
            Change::Offset(owner, offset) => {
                partition.store(stamp, owner, *offset);
                let kind = if matches!(owner, Owner::Group(_)) { "group" } else { "consumer" };
                self.note(format_args!("partition {topic}/{id} stores {offset:?} for the {kind}"));
                Vec::new()
            }
        };
        let (history, request) =
            (self.partitions[index].histories.entry(write.client).or_default(), write.asked.header.request);
        history.used.insert(request);
        history.receipt = (request, reply.clone());
        Ok(reply)
    }
}
