//! Which records are valid, judged from every record that ever landed and with none of the store's code.

use std::collections::{HashMap, HashSet};

use lurcher_wire::batch::Batch;

use super::super::Progress;

/// A header, read by the layout in the documentation.
#[derive(Clone, Copy)]
pub struct Seen {
    pub id: u128,
    kind: u8,
    last: bool,
    parent: Option<u64>,
    base: Option<u64>,
    has_body: bool,
}

impl Seen {
    pub fn of(batch: &Batch) -> Self {
        let header = batch.iter().next().unwrap().payload();
        let offset = |at: usize| Some(u64::from_le_bytes(header[at..at + 8].try_into().unwrap())).filter(|n| *n != !0);
        let id = u128::from_le_bytes(header[6..22].try_into().unwrap());
        let has_body = batch.header.count > 1;
        Self { id, kind: header[22], last: header[23] == 1, parent: offset(24), base: offset(32), has_body }
    }

    /// Whether a call that sent it succeeds or fails with it, as it does not with an announcement.
    pub fn decides(&self) -> bool {
        self.kind == 0 || self.last && self.has_body
    }
}

#[derive(Default)]
pub struct Oracle {
    /// Set for a log that it has not seen from the start, which it cannot judge.
    pub is_blind: bool,
    head: Option<u64>,
    /// What the checkpoint that a record ends was to save.
    pub meant: HashMap<u128, Option<Progress>>,
    /// Each valid record, with what was saved as of it.
    valid: HashMap<u128, Option<Progress>>,
    saved: Option<Progress>,
    unfinished_base: Option<u64>,
    bases: HashSet<u64>,
    announced: Option<u64>,
}

impl Oracle {
    /// Says whether the record is valid.
    pub fn landed(&mut self, offset: u64, record: Seen) -> bool {
        if let Some(base) = record.base.filter(|_| !self.is_blind) {
            assert!(
                self.bases.contains(&base),
                "S3: the record at {offset} names {base}, which is no whole, valid base"
            );
        }
        self.announced = self.announced.max(record.base);
        if record.parent != self.head {
            return false;
        }
        self.head = Some(offset);
        if record.kind != 3 {
            self.unfinished_base = (record.kind == 2).then_some(offset);
        }
        if record.last && record.has_body {
            self.bases.extend(self.unfinished_base.take());
            self.saved = self.meant[&record.id].clone();
        }
        self.valid.insert(record.id, self.saved.clone());
        true
    }

    /// What was saved as of a record that its writer took to be valid.
    pub fn confirmed(&self, id: u128) -> Option<Progress> {
        self.valid.get(&id).expect("S2: a writer confirmed a record that is not valid").clone()
    }

    /// Without a base, all of the log is needed.
    pub fn truncated(&self, start: u64) {
        let needed = self.announced.unwrap_or(0);
        assert!(start <= needed, "S3: the log now starts at {start}, after its announced base at {needed}");
    }
}
