//! The stored consumer offsets of every partition, in memory and in one journal.

use std::collections::HashMap;
use std::sync::Arc;

use lurcher_log::Log;
use lurcher_wire::status;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use crate::journal::Journal;
use crate::spare::{Purpose, Spare};
use crate::{Error, Outcome};

const MAX_READERS_PER_PARTITION: usize = 4096;

/// Stored for ever, like [`Record`]: append variants, and change none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reader {
    Consumer(u32),
    Group(u32),
    /// A group whose members are managed elsewhere.
    External(u32),
}

/// `partition` is the number that is never reused, so the offsets of a purged partition apply to nothing.
#[derive(Serialize, Deserialize)]
pub enum Record {
    Stored { partition: u64, reader: Reader, offset: u64 },
    Deleted { partition: u64, reader: Reader },
}

#[derive(Default)]
struct Table(HashMap<u64, HashMap<Reader, u64>>);

impl Table {
    fn apply(&mut self, record: &Record) {
        match *record {
            Record::Stored { partition, reader, offset } => self.0.entry(partition).or_default().insert(reader, offset),
            Record::Deleted { partition, reader } => self.0.get_mut(&partition).and_then(|it| it.remove(&reader)),
        };
    }

    fn checkpoint(&self) -> Vec<Record> {
        let records = self.0.iter().flat_map(|(&partition, readers)| {
            readers.iter().map(move |(&reader, &offset)| Record::Stored { partition, reader, offset })
        });
        records.collect()
    }
}

pub struct Offsets {
    /// Held from a write's checks until it is in the table. Only storage threads take it.
    journal: Mutex<Journal<Record>>,
    /// Never held across I/O.
    table: Mutex<Table>,
    /// The journal's, to be synced without holding up writers.
    pub log: Arc<Log>,
}

impl Offsets {
    pub fn open(log: Log, spare: Arc<Spare>) -> Result<Self, Error> {
        let mut table = Table::default();
        let journal = Journal::open(log, spare, |record| {
            table.apply(&record);
            Some(())
        })?;
        Ok(Self { log: journal.log.clone(), journal: Mutex::new(journal), table: Mutex::new(table) })
    }

    pub fn get(&self, partition: u64, reader: Reader) -> Option<u64> {
        self.table.lock().0.get(&partition)?.get(&reader).copied()
    }

    /// The offset that holds back deletion. As in Iggy, an external group's does not.
    pub fn lowest(&self, partition: u64) -> Option<u64> {
        let table = self.table.lock();
        let holders = table.0.get(&partition)?.iter().filter(|(reader, _)| !matches!(reader, Reader::External(_)));
        holders.map(|(_, offset)| *offset).min()
    }

    /// Stores an offset, or deletes it. Writes without a sync.
    pub fn set(&self, partition: u64, reader: Reader, offset: Option<u64>) -> Outcome<()> {
        let mut journal = self.journal.lock();
        let record = match offset {
            Some(offset) => self.storing(partition, reader, offset)?,
            None if self.get(partition, reader).is_some() => Record::Deleted { partition, reader },
            None => return Err(status::OFFSET_NOT_FOUND),
        };
        let purpose = if offset.is_some() { Purpose::Bookkeeping } else { Purpose::MakingRoom };
        journal.append(std::slice::from_ref(&record), purpose).map_err(Error::write_status)?;
        self.table.lock().apply(&record);
        Ok(())
    }

    /// An auto-commit, which never moves back. It promises no durability, so a full disk does not stop the reader.
    pub fn advance(&self, partition: u64, reader: Reader, offset: u64) -> Outcome<()> {
        let mut journal = self.journal.lock();
        if self.get(partition, reader) < Some(offset) {
            let record = self.storing(partition, reader, offset)?;
            self.table.lock().apply(&record);
            if let Err(error) = journal.append(&[record], Purpose::Bookkeeping) {
                tracing::warn!(%error, "an auto-commit is held in memory only");
            }
        }
        Ok(())
    }

    /// Forgets the offsets of partitions and groups that are gone. The next checkpoint drops them from the disk.
    pub fn retain(&self, exists: impl Fn(u64, Reader) -> bool) {
        self.table.lock().0.retain(|partition, readers| {
            readers.retain(|reader, _| exists(*partition, *reader));
            !readers.is_empty()
        });
    }

    pub fn checkpoint_if_due(&self) {
        self.journal.lock().checkpoint_if_due(|| self.table.lock().checkpoint());
    }

    fn storing(&self, partition: u64, reader: Reader, offset: u64) -> Outcome<Record> {
        let table = self.table.lock();
        match table.0.get(&partition) {
            Some(readers) if readers.len() >= MAX_READERS_PER_PARTITION && !readers.contains_key(&reader) => {
                Err(status::TOO_MANY_OFFSETS)
            }
            _ => Ok(Record::Stored { partition, reader, offset }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stored_form_does_not_change() {
        let records = [
            Record::Stored { partition: 7, reader: Reader::Group(2), offset: 300 },
            Record::Deleted { partition: 8, reader: Reader::Consumer(3) },
            Record::Deleted { partition: 9, reader: Reader::External(4) },
        ];
        assert_eq!(postcard::to_stdvec(&records[..]).unwrap(), [3, 0, 7, 1, 2, 0xac, 2, 1, 8, 0, 3, 1, 9, 2, 4]);
    }
}
