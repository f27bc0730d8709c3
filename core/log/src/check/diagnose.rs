//! Says what is wrong with a scanned log, and what that has cost.

use std::ops::Range;
use std::path::PathBuf;

use super::scan::{ScannedFile, ScannedLog};
use crate::format::meta::{self, Meta};
use crate::format::segment::{self, Tip};

/// How many offsets are skipped when nothing says how many were given out. It exceeds any reservation.
const UNKNOWN_GAP: u64 = 1 << 32;

/// What reading a whole log found.
#[derive(Debug)]
#[non_exhaustive]
pub struct Examination {
    /// In the order of the files. Empty if the log opens and every frame can be read.
    pub damage: Vec<Damage>,
    /// How many messages are intact.
    pub messages: u64,
    /// The size of the files that were read.
    pub bytes: u64,
    /// What an unclean stop left unfinished. It was never synced, and opening cuts it.
    pub torn_bytes: u64,
    /// After a repair, no new message takes an offset below this one.
    pub next_offset: u64,
    pub(super) log: ScannedLog,
    /// Where the log ends after a repair.
    pub(super) end: u64,
}

/// One damaged or missing piece of a log.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Damage {
    /// The file, which may be missing.
    pub file: PathBuf,
    /// The damaged bytes. Empty where bytes are missing.
    pub bytes: Range<u64>,
    /// What is wrong.
    pub reason: &'static str,
    /// What no repair brings back.
    pub lost: Lost,
}

/// What some damage has cost.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Lost {
    /// It can be rebuilt.
    Nothing,
    /// Whatever messages had these offsets.
    Offsets(Range<u64>),
    /// An unknown number of messages, from this offset to the end.
    From(u64),
    /// The start and the reservation, so messages that were deleted may come back.
    Bounds,
}

impl Examination {
    pub(super) fn of(mut log: ScannedLog) -> Self {
        let bytes = log.meta_size + log.files.iter().map(|file| file.size).sum::<u64>();
        let torn_bytes = forget_torn_tail(&mut log);
        let mut findings = Findings { log: &log, damage: Vec::new() };
        if let Err(reason) = log.meta {
            findings.add(log.directory.join(meta::NAME), 0..log.meta_size, reason, Lost::Bounds);
        }
        let mut reached = log.start();
        for index in 0..log.files.len() {
            findings.check_link(index, reached);
            reached = findings.check_file(index, torn_bytes > 0);
        }
        findings.check_end(reached);
        let damage = findings.damage;

        let meta = log.meta.unwrap_or(Meta::EMPTY);
        let mut end = reached.max(meta.synced_end);
        if damage.iter().any(|it| matches!(it.lost, Lost::From(_) | Lost::Bounds)) {
            end = end.max(meta.reserved).saturating_add(UNKNOWN_GAP);
        }
        let runs = log.files.iter().flat_map(|file| &file.runs);
        let messages = runs.map(|run| run.tip.end.saturating_sub(run.base.max(meta.start))).sum();
        Self { damage, messages, bytes, torn_bytes, next_offset: end.max(meta.reserved), log, end }
    }
}

/// Judges the last segment as recovery does, and gives how many bytes that would cut.
fn forget_torn_tail(log: &mut ScannedLog) -> u64 {
    let Some(meta) = log.meta.ok().filter(|meta| meta.clean.is_none()) else { return 0 };
    let is_unfinished = |file: &mut ScannedFile| file.header.is_err() && file.size <= segment::HEADER_LENGTH;
    log.unfinished = log.files.pop_if(is_unfinished).map(|file| file.path);
    let Some(last) = log.files.last_mut().filter(|last| last.header.is_ok()) else { return 0 };
    let tip = last.runs[0].tip;
    if last.synced_to > tip.length || tip.end < meta.synced_end {
        return 0;
    }
    last.runs.truncate(1);
    last.size - tip.length
}

struct Findings<'a> {
    log: &'a ScannedLog,
    damage: Vec<Damage>,
}

impl Findings<'_> {
    fn add(&mut self, file: PathBuf, bytes: Range<u64>, reason: &'static str, lost: Lost) {
        self.damage.push(Damage { file, bytes, reason, lost });
    }

    fn offsets(&self, from: u64, to: u64) -> Lost {
        let from = from.max(self.log.start());
        if from < to { Lost::Offsets(from..to) } else { Lost::Nothing }
    }

    /// Whether the segment that a header names as its predecessor is there. The offsets below `reached` are explained.
    fn check_link(&mut self, index: usize, reached: u64) {
        let file = &self.log.files[index];
        let Ok(header) = file.header else { return };
        let is_missing = match index.checked_sub(1).map(|before| self.log.files[before].base) {
            None => self.log.meta.is_ok() && header.previous.end > reached,
            Some(before) if header.previous_base < before => {
                return self.add(file.path.clone(), 0..0, "its header names another predecessor", Lost::Nothing);
            }
            Some(before) => header.previous_base > before,
        };
        if is_missing {
            let missing = segment::path(&self.log.directory, header.previous_base);
            self.add(missing, 0..0, "the file is missing", self.offsets(reached, header.previous.end));
        }
    }

    /// Gives the offset up to which the file accounts for the log.
    fn check_file(&mut self, index: usize, has_torn_tail: bool) -> u64 {
        let (file, next) = (&self.log.files[index], self.log.files.get(index + 1));
        let recorded: Option<Tip> = match next {
            Some(next) => next.header.ok().filter(|next| next.previous_base == file.base).map(|next| next.previous),
            None => {
                self.log.meta.ok().and_then(|meta| meta.last_segment()).filter(|it| it.0 == file.base).map(|it| it.1)
            }
        };
        let tip = file.tip();
        // Without a record of where the file ended, only the next file or a clean close bounds what it held.
        let closed_later = self.log.meta.ok().and_then(|meta| meta.last_segment()).filter(|it| it.0 > file.base);
        let bound = recorded.map(|it| it.end).or(next.map(|next| next.base)).or(closed_later.map(|it| it.0));
        let rest = bound.map_or(Lost::From(tip.end.max(self.log.start())), |bound| self.offsets(tip.end, bound));
        let lossy_end = bound.unwrap_or(0).max(tip.end);

        match file.header {
            Err(reason) if file.is_void() => {
                self.add(file.path.clone(), 0..file.size, reason, rest);
                return lossy_end;
            }
            Err(reason) => self.add(file.path.clone(), 0..segment::HEADER_LENGTH, reason, Lost::Nothing),
            Ok(_) => {}
        }
        for pair in file.runs.windows(2) {
            let lost = self.offsets(pair[0].tip.end, pair[1].base);
            self.add(file.path.clone(), pair[0].tip.length..pair[1].position, "frames are damaged", lost);
        }
        let reason = if tip.length < file.size && !(has_torn_tail && next.is_none()) {
            if rest == Lost::Nothing {
                "it ends with bytes that hold no message"
            } else {
                "its last frames are damaged"
            }
        } else if recorded.is_some_and(|it| (it.end, it.length) != (tip.end, tip.length)) {
            "the file is cut short"
        } else {
            return tip.end;
        };
        self.add(file.path.clone(), tip.length..file.size, reason, rest);
        lossy_end
    }

    /// Whether the log reaches as far as `meta` says.
    fn check_end(&mut self, reached: u64) {
        let Ok(meta) = self.log.meta else { return };
        let last = self.log.files.last();
        let meta_path = self.log.directory.join(meta::NAME);
        let closed_with = meta.last_segment().map(|(base, _)| base);
        if meta.clean.is_none() {
            let is_reported = self.damage.iter().any(|it| matches!(it.lost, Lost::From(_)));
            if meta.synced_end > last.map_or(0, |_| reached) && !is_reported {
                let (file, size) = last.map_or((meta_path, 0), |last| (last.path.clone(), last.size));
                self.add(file, size..size, "synced frames that followed are missing", Lost::From(reached));
            }
        } else if let Some(base) = closed_with.filter(|_| closed_with > last.map(|last| last.base)) {
            let missing = segment::path(&self.log.directory, base);
            self.add(missing, 0..0, "the file is missing", self.offsets(reached, meta.synced_end));
        } else if closed_with < last.map(|last| last.base) {
            self.add(meta_path, 0..0, "it names an earlier segment as the last", Lost::Nothing);
        }
    }
}
