//! Changing the catalog, and the partitions' directories with it.

use std::sync::Arc;

use lurcher_wire::status;
use parking_lot::MutexGuard;

use super::Node;
use crate::catalog::records::{self, Record};
use crate::directory::partition_name;
use crate::journal::Journal;
use crate::partition::Partition;
use crate::retention::Retention;
use crate::spare::Purpose;
use crate::{Error, Outcome};

/// How many operation numbers one write to the catalog sets aside.
const RESERVED_OPERATIONS: u64 = 1 << 16;

/// Gives out the numbers of new users, topics and partitions.
pub struct Numbers(u64);

impl Numbers {
    pub fn take(&mut self) -> u64 {
        self.0 += 1;
        self.0 - 1
    }
}

pub struct Editor<'a> {
    pub(super) node: &'a Node,
    pub(super) journal: MutexGuard<'a, Journal<Record>>,
}

impl Editor<'_> {
    pub fn numbers(&self) -> Numbers {
        Numbers(self.node.state.read().catalog.next_number)
    }

    /// Makes sure that no later run gives out the operation numbers so far again.
    pub fn reserve_operations(&mut self) -> Outcome<()> {
        let last = self.node.last_operation();
        if last < self.node.state.read().catalog.next_operation {
            return Ok(());
        }
        self.commit(vec![Record::NextOperation(last + RESERVED_OPERATIONS)], self.numbers()).map_err(|error| {
            tracing::warn!(%error, "cannot reserve session numbers");
            status::CANNOT_APPEND
        })
    }

    /// Makes `records` durable and then visible, all or none. Directories are made before, and removed after.
    pub fn commit(&mut self, mut records: Vec<Record>, Numbers(next_number): Numbers) -> Result<(), Error> {
        let node = self.node;
        // The numbers are spent even if this fails, since their directories may stay behind.
        let first_new = std::mem::replace(&mut node.state.write().catalog.next_number, next_number);
        records.push(Record::NextNumber(next_number));

        let makes_room = records.iter().any(|record| node.state.read().catalog.makes_room(record));
        let purpose = if makes_room { Purpose::MakingRoom } else { Purpose::Bookkeeping };
        let mut created = Vec::new();
        let written = self.create_partitions(&records, first_new, purpose, &mut created);
        if let Err(error) = written.and_then(|()| self.journal.append(&records, purpose)) {
            if !matches!(&error, Error::Storage(error) if error.is_outcome_unknown()) {
                self.discard(created);
            }
            return Err(error);
        }
        if let Err(error) = self.journal.log.sync() {
            // The records may yet become durable, and later ones would be made without knowing of them.
            let _ = self.journal.log.close();
            return Err(error.into());
        }

        let retired = {
            let mut state = node.state.write();
            for record in records {
                state.catalog.apply(record).expect("the record was made from this catalog");
            }
            state.partitions.extend(created);
            node.roster.lock().reconcile(&state.catalog);
            state.prune(&node.offsets)
        };
        self.discard(retired);
        self.journal.checkpoint_if_due(|| node.state.read().catalog.checkpoint());
        Ok(())
    }

    /// Applies a partition's retention. An editor does it, so that a limit is never applied after it was lifted.
    pub fn trim(&self, number: u64) {
        let state = self.node.state.read();
        let holds = |topic: &&records::Topic| topic.partitions.iter().any(|it| it.number == number);
        let Some(topic) = state.catalog.topics().map(|found| &found.topic.stored).find(holds) else { return };
        let (partition, retention) = (state.partitions[&number].clone(), Retention::of(&state.catalog, topic, number));
        drop(state);
        partition.trim(retention);
    }

    fn create_partitions(
        &self,
        records: &[Record],
        first_new: u64,
        purpose: Purpose,
        created: &mut Vec<(u64, Arc<Partition>)>,
    ) -> Result<(), Error> {
        let Node { directory, offsets, runtime, .. } = self.node;
        for record in records {
            let Record::Topic { topic, .. } = record else { continue };
            for number in topic.partitions.iter().map(|it| it.number).filter(|number| *number >= first_new) {
                let (name, options, spare) = (partition_name(number), Partition::log_options(topic), &directory.spare);
                let log = spare.lend(purpose, || directory.data.create_log(&name, options))?;
                created.push((
                    number,
                    Partition::new(log, number, topic, offsets.clone(), spare.clone(), runtime.clone()),
                ));
            }
        }
        if !created.is_empty() {
            directory.data.sync()?;
        }
        Ok(())
    }

    fn discard(&self, partitions: Vec<(u64, Arc<Partition>)>) {
        for (number, partition) in partitions {
            partition.retire();
            self.node.directory.discard(number, Some(&partition.log));
        }
    }
}
