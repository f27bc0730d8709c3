//! Reading the catalog and the stored offsets without changing their logs.

use lurcher_log::check::{Checker, Examination};
use serde::de::DeserializeOwned;

use crate::catalog::Catalog;
use crate::catalog::records::{self, Record};
use crate::directory::{CATALOG, Directory, OFFSETS};
use crate::{Error, journal, now, offsets};

/// Refuses a record of a later release. It comes before any log is recovered, since recovery changes files.
pub fn require_known_records(directory: &Directory) -> Result<(), Error> {
    require_known::<Record>(directory, CATALOG)?;
    require_known::<offsets::Record>(directory, OFFSETS)
}

fn require_known<R: DeserializeOwned>(directory: &Directory, name: &str) -> Result<(), Error> {
    if !directory.had(name) {
        return Ok(());
    }
    directory.data.peek_log(name)?.replay()?.try_for_each(|frame| {
        let records = journal::decode::<R>(&frame?.payload);
        records.map(drop).ok_or_else(|| Error::UnknownRecord { path: directory.path_of(name) })
    })
}

/// What the intact frames of the two logs come to.
#[derive(Default)]
pub struct Replayed {
    pub catalog: Catalog,
    /// Whether a record named something that does not exist, as one may if an earlier one is lost.
    has_orphans: bool,
    unknown_catalog: bool,
    unknown_offsets: bool,
}

impl Replayed {
    pub fn read(checker: &Checker, catalog: Option<&Examination>, stored: Option<&Examination>) -> Result<Self, Error> {
        let mut replayed = Self::default();
        if let Some(log) = catalog {
            checker.read(log, |frame| {
                if frame.checkpoint {
                    replayed = Self::default();
                }
                let records = journal::decode(&frame.payload);
                replayed.unknown_catalog |= records.is_none();
                records.into_iter().flatten().for_each(|record| replayed.apply(record));
            })?;
        }
        if let Some(log) = stored {
            let is_unknown = |payload: &[u8]| journal::decode::<offsets::Record>(payload).is_none();
            checker.read(log, |frame| replayed.unknown_offsets |= is_unknown(&frame.payload))?;
        }
        Ok(replayed)
    }

    /// The logs that this release cannot make sense of, even allowing for what the catalog may have lost.
    pub fn unreadable(&self, catalog_is_suspect: bool) -> Vec<&'static str> {
        let catalog = self.unknown_catalog || self.has_orphans && !catalog_is_suspect;
        catalog.then_some(CATALOG).into_iter().chain(self.unknown_offsets.then_some(OFFSETS)).collect()
    }

    fn apply(&mut self, record: Record) {
        // A topic outlives the loss of its stream's record.
        if let Record::Topic { stream: id, .. } = record
            && self.catalog.streams.get(id).is_none()
        {
            let stream = records::Stream { name: format!("recovered-{id}"), created_at: now() };
            self.catalog.apply(Record::Stream { id, stream });
            self.has_orphans = true;
        }
        self.has_orphans |= self.catalog.apply(record).is_none();
    }
}
