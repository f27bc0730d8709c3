//! What can go wrong, and whether a write may have happened all the same.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// The result of a storage call.
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A storage error. Every variant but [`Error::OutcomeUnknown`] promises that the call appended nothing.
#[derive(Debug, Clone, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Another opener, in this process or another, holds the directory's lock.
    #[error("the data directory {} is already in use", directory.display())]
    DirectoryInUse {
        /// The data directory.
        directory: PathBuf,
    },
    /// A file operation failed. The call may be tried again, for instance once the disk has room.
    #[error(transparent)]
    Io(#[from] IoFailure),
    /// The frames in question may or may not be there after a restart.
    #[error("the outcome of the write is unknown: {0}")]
    OutcomeUnknown(IoFailure),
    /// An earlier sync or rollback failed, so nothing more is written.
    #[error("the log refuses writes until it is reopened: {0}")]
    Poisoned(IoFailure),
    /// Data that was known to be synced is damaged or missing.
    #[error("{} is damaged at byte {position}: {reason}; run `lurcher check` on its data directory", file.display())]
    Corrupt {
        /// The damaged file.
        file: PathBuf,
        /// Where the damaged header or frame begins.
        position: u64,
        /// What is wrong there.
        reason: &'static str,
    },
    /// A repair began and did not finish.
    #[error("a repair of {0} did not finish; run `lurcher check --repair {0}` again", directory.display())]
    RepairUnfinished {
        /// The data directory.
        directory: PathBuf,
    },
    /// A file is in a format that this release does not know. Nothing was changed.
    #[error(
        "{} has format version {version}, and this release reads version {}; use the release that wrote it",
        file.display(),
        crate::format::VERSION
    )]
    UnknownVersion {
        /// The file.
        file: PathBuf,
        /// The version that it declares.
        version: u32,
    },
    /// The caller passed something that cannot be stored.
    #[error("{0}")]
    InvalidArgument(String),
    /// The log or its data directory was closed or removed.
    #[error("{} is closed", directory.display())]
    Closed {
        /// The directory of whatever was closed.
        directory: PathBuf,
    },
}

impl Error {
    /// Whether the write may have taken effect despite the error.
    pub fn is_outcome_unknown(&self) -> bool {
        matches!(self, Self::OutcomeUnknown(_))
    }

    /// The kind of the underlying system error, such as [`io::ErrorKind::StorageFull`].
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        match self {
            Self::Io(failure) | Self::OutcomeUnknown(failure) | Self::Poisoned(failure) => Some(failure.cause.kind()),
            _ => None,
        }
    }

    /// Turns damage into its reason, and leaves any other error one.
    pub(crate) fn allow_corrupt<T>(result: Result<T>) -> Result<Result<T, &'static str>> {
        match result {
            Err(Self::Corrupt { reason, .. }) => Ok(Err(reason)),
            result => result.map(Ok),
        }
    }

    pub(crate) fn corrupt(file: &Path, position: u64, reason: &'static str) -> Self {
        Self::Corrupt { file: file.to_owned(), position, reason }
    }
}

/// A failed file operation.
#[derive(Debug, Clone, thiserror::Error)]
#[error("cannot {action} {}: {cause}", file.display())]
pub struct IoFailure {
    /// What was tried, as a verb.
    pub action: &'static str,
    /// The file or directory.
    pub file: PathBuf,
    /// What the system said.
    pub cause: Arc<io::Error>,
}

pub(crate) trait Context<T> {
    fn context(self, action: &'static str, file: &Path) -> Result<T, IoFailure>;
}

impl<T> Context<T> for io::Result<T> {
    fn context(self, action: &'static str, file: &Path) -> Result<T, IoFailure> {
        self.map_err(|cause| IoFailure { action, file: file.to_owned(), cause: Arc::new(cause) })
    }
}
