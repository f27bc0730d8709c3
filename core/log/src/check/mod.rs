//! Reading a whole data directory for damage, and repairing it on request.

mod diagnose;
mod repair;
mod scan;

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub use diagnose::{Damage, Examination, Lost};

use crate::data_dir::{self, DataDir};
use crate::error::{Context, Error, Result};
use crate::files;
use crate::format::frame::Frame;
use crate::format::{marker, meta};
use crate::fs::Fs;
use crate::listing::Listing;

/// The subdirectory in which a repair keeps the bytes that it takes out of a log.
pub const SET_ASIDE: &str = "lurcher-damaged";

/// A data directory that is held for checking. Nothing changes before [`Checker::begin_repair`].
#[derive(Debug)]
pub struct Checker {
    data: DataDir,
    interrupted: bool,
}

impl Checker {
    /// Locks a directory that exists. One without a `lock` file has no user, and gets that file only `for_repair`.
    pub fn open(fs: Arc<dyn Fs>, path: &Path, for_repair: bool) -> Result<Self> {
        let path = std::path::absolute(path).context("resolve", path)?;
        let entries = fs.list(&path).context("list", &path)?;
        let has = |name| entries.iter().any(|entry| entry.name == name);
        let data = DataDir::unlocked(fs, path);
        let mut checker = Self { data, interrupted: false };
        if !has(data_dir::LOCK) && checker.log_names()?.is_empty() {
            let path = checker.data.path().display();
            return Err(Error::InvalidArgument(format!("{path} is not a data directory or a spool: it holds no log")));
        }
        if for_repair || has(data_dir::LOCK) {
            match checker.data.lock() {
                Err(error) if !for_repair && error.io_kind() == Some(ErrorKind::ReadOnlyFilesystem) => {}
                locked => locked?,
            }
        }
        checker.interrupted = checker.data.has_unfinished_repair()?;
        Ok(checker)
    }

    /// The directory, for opening logs that are sound or repaired.
    pub fn data(&self) -> &DataDir {
        &self.data
    }

    /// Whether an earlier repair did not finish. Every log then needs [`Checker::repair`], damaged or not.
    pub fn was_interrupted(&self) -> bool {
        self.interrupted
    }

    /// The subdirectories that hold a segment or a `meta` file of ours, sorted.
    pub fn log_names(&self) -> Result<Vec<String>> {
        let mut names = Vec::new();
        for name in self.data.log_names()? {
            let directory = self.data.path().join(&name);
            let Some(listing) = Listing::if_permitted(self.data.fs(), &directory)? else { continue };
            let start_of_meta = || files::read_start(self.data.fs(), &directory.join(meta::NAME), meta::LENGTH);
            if !listing.bases.is_empty() || listing.has_meta && meta::is_ours(&start_of_meta()?.0) {
                names.push(name);
            }
        }
        Ok(names)
    }

    /// Reads every byte of a log. An error means that it can be neither judged nor repaired.
    pub fn examine(&self, name: &str) -> Result<Examination> {
        Ok(Examination::of(scan::log(self.data.fs(), self.data.directory_of(name)?)?))
    }

    /// Hands `visit` the frames that the log holds once it is repaired, in order.
    pub fn read(&self, examination: &Examination, mut visit: impl FnMut(Frame)) -> Result<()> {
        let log = &examination.log;
        for (file, run) in log.files.iter().flat_map(|file| file.runs.iter().map(move |run| (file, run))) {
            log.read_run(self.data.fs(), file, run, |header, payload| {
                if header.end() > log.start() {
                    visit(header.with_payload(payload));
                }
                Ok(())
            })?;
        }
        Ok(())
    }

    /// Durably marks the directory, so that it refuses to open until [`Checker::finish_repair`].
    pub fn begin_repair(&self) -> Result<()> {
        // Whatever the caller removed must not come back beside the mark.
        self.sync()?;
        files::install(self.data.fs(), &self.marker(), &marker::encode())?;
        self.sync()
    }

    /// Makes a log whole and closed, with every intact frame at its offset and the other bytes under [`SET_ASIDE`].
    ///
    /// If it is interrupted, examine the log again and repeat it.
    pub fn repair(&self, examination: &Examination) -> Result<()> {
        if examination.damage.is_empty() && !self.interrupted {
            return Ok(());
        }
        repair::run(self.data.fs(), examination, &self.data.path().join(SET_ASIDE), self.interrupted)
    }

    /// Lets the directory open again.
    pub fn finish_repair(&self) -> Result<()> {
        self.sync()?;
        files::remove_if_present(self.data.fs(), &self.marker())?;
        self.sync()
    }

    fn marker(&self) -> PathBuf {
        self.data.path().join(marker::NAME)
    }

    fn sync(&self) -> Result<()> {
        self.data.owe_sync();
        self.data.sync()
    }
}
