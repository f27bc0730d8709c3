//! The locked directory that holds logs, and the syncs that are owed on it and above it.

use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::descriptors::Descriptors;
use crate::error::{Context, Error, Result};
use crate::files::{self, SyncFailure};
use crate::format::marker;
use crate::fs::{Fs, RealFs};
use crate::log::{Log, LogOptions};
use crate::{listing, lock};

pub(crate) const LOCK: &str = "lock";

/// A directory of logs, locked against every other opener. Clones share the lock, and so does each open [`Log`].
#[derive(Clone)]
pub struct DataDir(Arc<Shared>);

struct Shared {
    fs: Arc<dyn Fs>,
    path: PathBuf,
    guard: Mutex<Option<Box<dyn Send + Sync>>>,
    /// Directories with names that may not be durable. Held while it is paid, so that no new debt is cleared unpaid.
    debt: Mutex<BTreeSet<PathBuf>>,
    descriptors: Descriptors,
}

impl DataDir {
    /// Creates the directory and its parents if needed, and locks it. They are durable after the first sync.
    ///
    /// Fails with [`Error::DirectoryInUse`] if this process or another has it open, and with
    /// [`Error::UnknownVersion`] if a file of any log in it has one.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_on(Arc::new(RealFs), path)
    }

    /// [`DataDir::open`] on another file system.
    pub fn open_on(fs: Arc<dyn Fs>, path: impl AsRef<Path>) -> Result<Self> {
        let path = std::path::absolute(&path).context("resolve", path.as_ref())?;
        let data = Self::unlocked(fs, path);
        create_with_parents(data.fs(), data.path())?;
        data.lock()?;
        if data.has_unfinished_repair()? {
            return Err(Error::RepairUnfinished { directory: data.path().to_owned() });
        }
        // Before any log is recovered, since recovery changes files.
        for name in data.log_names()? {
            listing::check_versions(data.fs(), &data.path().join(name))?;
        }
        Ok(data)
    }

    /// The absolute path.
    pub fn path(&self) -> &Path {
        &self.0.path
    }

    /// The names of the subdirectories, sorted. They include any that another program put there.
    pub fn log_names(&self) -> Result<Vec<String>> {
        let entries = self.fs().list(self.path()).context("list", self.path())?;
        let mut names: Vec<_> = entries.into_iter().filter(|entry| entry.is_dir).map(|entry| entry.name).collect();
        names.sort();
        Ok(names)
    }

    /// Creates an empty log, which is an empty directory, and fails if the name is taken.
    ///
    /// It syncs nothing: one [`DataDir::sync`] afterwards makes any number of new logs durable.
    pub fn create_log(&self, name: &str, options: LogOptions) -> Result<Log> {
        let directory = self.directory_of(name)?;
        let created = self.fs().create_dir(&directory);
        self.owe_sync();
        created.context("create the directory", &directory)?;
        Ok(Log::empty(self.clone(), directory, options))
    }

    /// Opens and recovers a log that exists. The caller keeps at most one [`Log`] open for a name.
    ///
    /// After [`Error::Corrupt`] or [`Error::UnknownVersion`], no file has changed.
    pub fn open_log(&self, name: &str, options: LogOptions) -> Result<Log> {
        Log::recover(self.clone(), self.directory_of(name)?, options)
    }

    /// Opens a log for reading only, and changes nothing. It shows the frames that [`DataDir::open_log`] would keep.
    pub fn peek_log(&self, name: &str) -> Result<Log> {
        Log::peek(self.clone(), self.directory_of(name)?)
    }

    /// Removes a log that is not open, if it exists. For an open one, use [`Log::remove`].
    ///
    /// A crash can leave part of it behind, so first record elsewhere that it is gone.
    pub fn remove_log(&self, name: &str) -> Result<()> {
        self.remove_directory(&self.directory_of(name)?)
    }

    /// Makes this directory durable, with every creation and removal of a log so far. Free when nothing is owed.
    pub fn sync(&self) -> Result<()> {
        Ok(self.pay_debt().map_err(SyncFailure::into_cause)?)
    }

    /// Releases the lock now instead of at the last drop. Close the logs first: they refuse writes from here on.
    pub fn close(&self) {
        lock(&self.0.guard).take();
    }

    pub(crate) fn unlocked(fs: Arc<dyn Fs>, path: PathBuf) -> Self {
        // The last process may have died before it paid.
        let debt = Mutex::new(path.ancestors().take(2).map(Path::to_owned).collect());
        let descriptors = Descriptors::new(fs.open_file_limit());
        Self(Arc::new(Shared { fs, path, guard: Mutex::new(Some(Box::new(()))), debt, descriptors }))
    }

    pub(crate) fn lock(&self) -> Result<()> {
        let lock_file = self.path().join(LOCK);
        let guard = match self.fs().lock(&lock_file) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => {
                return Err(Error::DirectoryInUse { directory: self.path().to_owned() });
            }
            result => result.context("lock", &lock_file)?,
        };
        *lock(&self.0.guard) = Some(guard);
        Ok(())
    }

    pub(crate) fn has_unfinished_repair(&self) -> Result<bool> {
        let path = self.path().join(marker::NAME);
        match files::read_start(self.fs(), &path, marker::LENGTH) {
            Err(failure) if failure.cause.kind() == ErrorKind::NotFound => Ok(false),
            read => marker::check_version(&read?.0, &path).map(|()| true),
        }
    }

    pub(crate) fn fs(&self) -> &dyn Fs {
        &*self.0.fs
    }

    pub(crate) fn descriptors(&self) -> &Descriptors {
        &self.0.descriptors
    }

    pub(crate) fn check_open(&self) -> Result<()> {
        match *lock(&self.0.guard) {
            Some(_) => Ok(()),
            None => Err(Error::Closed { directory: self.path().to_owned() }),
        }
    }

    pub(crate) fn pay_debt(&self) -> Result<(), SyncFailure> {
        let mut debt = lock(&self.0.debt);
        while let Some(directory) = debt.last() {
            files::sync_dir(self.fs(), directory)?;
            debt.pop_last();
        }
        Ok(())
    }

    pub(crate) fn remove_directory(&self, directory: &Path) -> Result<()> {
        self.check_open()?;
        let removed = self.fs().remove_dir_all(directory);
        self.owe_sync();
        match removed {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => Ok(result.context("remove the directory", directory)?),
        }
    }

    pub(crate) fn owe_sync(&self) {
        lock(&self.0.debt).insert(self.path().to_owned());
    }

    pub(crate) fn directory_of(&self, name: &str) -> Result<PathBuf> {
        self.check_open()?;
        match Path::new(name).components().next() {
            Some(Component::Normal(first)) if first == name => Ok(self.path().join(name)),
            _ => Err(Error::InvalidArgument(format!("cannot name a log {name:?}: it must be a plain file name"))),
        }
    }
}

impl std::fmt::Debug for DataDir {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("DataDir").field(&self.0.path).finish()
    }
}

/// A directory's name is made durable before anything is made in it. So wherever an earlier process died, only the
/// data directory's own name can still be owed.
fn create_with_parents(fs: &dyn Fs, path: &Path) -> Result<()> {
    let Some(parent) = path.parent() else { return Ok(()) };
    match fs.list(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => create_with_parents(fs, parent)?,
        Err(error) if error.kind() == ErrorKind::PermissionDenied => return Ok(()),
        listed => return Ok(listed.map(drop).context("list", path)?),
    }
    if let Some(Err(failure)) = parent.parent().map(|above| files::sync_dir(fs, above).map_err(SyncFailure::into_cause))
    {
        use ErrorKind::{InvalidInput, PermissionDenied, ReadOnlyFilesystem, Unsupported};
        // We cannot have made a name in a directory like that.
        if !matches!(failure.cause.kind(), InvalidInput | PermissionDenied | ReadOnlyFilesystem | Unsupported) {
            return Err(failure.into());
        }
    }
    match fs.create_dir(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(()),
        result => Ok(result.context("create the directory", path)?),
    }
}
