//! What a check tells its user. The field names are those of `lurcher check --json`, so they are kept for ever.

use std::path::{Path, PathBuf};

use lurcher_log::check::{Damage, Examination, Lost, SET_ASIDE};
use serde::{Serialize, Serializer};

use crate::Error;

/// The outcome of a check.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// An absolute path.
    #[serde(serialize_with = "as_text")]
    pub directory: PathBuf,
    /// How many logs were read.
    pub logs: u64,
    /// The size of their files.
    pub bytes: u64,
    /// How many messages are intact.
    pub messages: u64,
    /// Empty if the directory is sound.
    pub findings: Vec<Finding>,
    /// What is worth knowing and is no damage, such as the traces of a crash.
    pub notes: Vec<String>,
}

/// One problem.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Finding {
    /// The file or directory, which may be missing.
    #[serde(serialize_with = "as_text")]
    pub file: PathBuf,
    /// Where in the file the damage begins.
    pub position: Option<u64>,
    /// How many bytes are damaged.
    pub bytes: u64,
    /// Whose file it is, if it is a partition's and the catalog says.
    pub owner: Option<Owner>,
    /// The offsets whose messages are gone. Some may never have been used.
    pub lost: Option<Offsets>,
    /// What is wrong.
    pub problem: String,
    /// What a repair does about it; `None` if it can do nothing.
    pub repair: Option<String>,
}

/// A partition, as clients know it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Owner {
    pub stream: String,
    pub stream_id: u32,
    pub topic: String,
    pub topic_id: u32,
    pub partition: u32,
}

/// A range of offsets, with both ends.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
pub struct Offsets {
    pub first: u64,
    /// `None` if nothing says how far they went.
    pub last: Option<u64>,
}

/// A path need not be Unicode.
fn as_text<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&path.display())
}

/// What a log's frames are.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    Messages,
    Catalog,
    Offsets,
    SpoolIdentity,
}

impl Role {
    /// What follows from going on without some of them.
    pub fn consequence(self) -> &'static str {
        match self {
            Self::Messages => "goes on without these messages",
            Self::SpoolIdentity => "keeps the name of the spool's topic",
            Self::Catalog => {
                "goes on without the changes to users, permissions, tokens, streams, topics and groups that were stored \
                 here. A password, token or permission that was withdrawn may work again, so review them all"
            }
            Self::Offsets => {
                "goes on without the consumer offsets that were stored here, so consumers may read messages again, and \
                 retention may no longer wait for them"
            }
        }
    }
}

impl Finding {
    pub(super) fn new(file: PathBuf, problem: impl ToString) -> Self {
        Self { file, position: None, bytes: 0, owner: None, lost: None, problem: problem.to_string(), repair: None }
    }

    pub(super) fn repaired_by(self, repair: impl Into<String>) -> Self {
        Self { repair: Some(repair.into()), ..self }
    }

    fn of(damage: &Damage, next_offset: u64, role: Role, owner: Option<&Owner>) -> Self {
        let (lost, mut repair) = match &damage.lost {
            Lost::Nothing => (None, "mends it, and loses nothing"),
            Lost::Bounds => (None, "writes it again; what was deleted from the oldest segments may come back"),
            Lost::Offsets(range) => {
                (Some(Offsets { first: range.start, last: Some(range.end - 1) }), role.consequence())
            }
            Lost::From(first) => (Some(Offsets { first: *first, last: None }), role.consequence()),
        };
        let resuming = format!("{repair}. Since the log's end is unknown, new messages begin at offset {next_offset}");
        if role == Role::Messages && matches!(damage.lost, Lost::Bounds | Lost::From(_)) {
            repair = &resuming;
        }
        Self {
            position: Some(damage.bytes.start).filter(|_| damage.bytes.end > 0),
            bytes: damage.bytes.end - damage.bytes.start,
            owner: owner.cloned(),
            lost: lost.filter(|_| role == Role::Messages),
            ..Self::new(damage.file.clone(), damage.reason).repaired_by(repair)
        }
    }
}

impl Report {
    pub(super) fn new(directory: &Path) -> Self {
        Self {
            directory: directory.to_owned(),
            logs: 0,
            bytes: 0,
            messages: 0,
            findings: Vec::new(),
            notes: Vec::new(),
        }
    }

    /// A repair deals with every finding, or does not begin.
    pub fn is_repairable(&self) -> bool {
        self.findings.iter().all(|finding| finding.repair.is_some())
    }

    /// Where a repair keeps the bytes that it takes out.
    pub fn set_aside(&self) -> PathBuf {
        self.directory.join(SET_ASIDE)
    }

    pub(super) fn add_log(&mut self, name: &str, log: &Examination, role: Role, owner: Option<&Owner>) {
        self.logs += 1;
        self.bytes += log.bytes;
        self.messages += if role == Role::Messages { log.messages } else { 0 };
        if role == Role::SpoolIdentity && log.messages == 0 && !log.damage.is_empty() {
            let problem = "the name of the spool's topic is lost; open a new spool for that topic, and put its directory \
                           of this name in place of this one";
            return self.findings.push(Finding::new(self.directory.join(name), problem));
        }
        self.findings.extend(log.damage.iter().map(|damage| Finding::of(damage, log.next_offset, role, owner)));
        if log.torn_bytes > 0 {
            let bytes = log.torn_bytes;
            self.notes.push(format!("{name} ends with {bytes} bytes that a crash left unfinished, which will be cut"));
        }
    }

    pub(super) fn add_for(&mut self, name: &str, problem: &str, repair: impl Into<String>) {
        self.findings.push(Finding::new(self.directory.join(name), problem).repaired_by(repair));
    }

    /// Notes what no repair can deal with.
    pub(super) fn refuse(&mut self, name: &str, error: Error) {
        self.findings.push(Finding::new(self.directory.join(name), error));
    }
}
