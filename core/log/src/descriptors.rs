//! Write handles that take turns with a share of the process's descriptors, so that any number of logs can be written.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, Weak};

use crate::error::{Context, IoFailure};
use crate::fs::{File, Fs, Mode};
use crate::lock;

/// The handles of one data directory that are open, oldest first.
pub(crate) struct Descriptors {
    open: Mutex<VecDeque<Weak<WriteHandle>>>,
    budget: usize,
}

impl Descriptors {
    /// Leaves three quarters of the limit to sockets, reads and the host program.
    pub(crate) fn new(open_file_limit: Option<usize>) -> Self {
        Self { open: Mutex::default(), budget: open_file_limit.map_or(usize::MAX, |limit| (limit / 4).max(1)) }
    }

    /// A handle only ever waits for an older one, so this cannot deadlock.
    fn admit(&self, handle: &Arc<WriteHandle>) {
        let mut open = lock(&self.open);
        open.retain(|other| other.strong_count() > 0 && other.as_ptr() != Arc::as_ptr(handle));
        open.push_back(Arc::downgrade(handle));
        let oldest = if open.len() > self.budget { open.pop_front() } else { None };
        drop(open);
        if let Some(oldest) = oldest.and_then(|oldest| oldest.upgrade()) {
            oldest.close();
        }
    }
}

/// The way to write one file. Its descriptor is never closed before a sync, as a fresh one may not see an error.
pub(crate) struct WriteHandle {
    path: PathBuf,
    /// Held while the file is written or closed.
    writing: Mutex<()>,
    /// Held across a sync. Once one has failed, all do.
    failure: Mutex<Option<IoFailure>>,
    slot: Mutex<Slot>,
}

#[derive(Default)]
struct Slot {
    file: Option<Arc<dyn File>>,
    dirty: bool,
}

/// An open file that keeps its descriptor until this is dropped.
pub(crate) struct Writing<'a> {
    pub file: Arc<dyn File>,
    handle: &'a WriteHandle,
    _turn: MutexGuard<'a, ()>,
}

impl Drop for Writing<'_> {
    fn drop(&mut self) {
        lock(&self.handle.slot).dirty = true;
    }
}

impl WriteHandle {
    pub(crate) fn new(path: PathBuf) -> Arc<Self> {
        Arc::new(Self { path, writing: Mutex::default(), failure: Mutex::default(), slot: Mutex::default() })
    }

    pub(crate) fn write(self: &Arc<Self>, fs: &dyn Fs, descriptors: &Descriptors) -> Result<Writing<'_>, IoFailure> {
        let turn = lock(&self.writing);
        let file = match self.open_file() {
            Some(file) => file,
            None => {
                descriptors.admit(self);
                let file: Arc<dyn File> = fs.open(&self.path, Mode::Write).context("open", &self.path)?.into();
                lock(&self.slot).file.insert(file).clone()
            }
        };
        Ok(Writing { file, handle: self, _turn: turn })
    }

    pub(crate) fn open_file(&self) -> Option<Arc<dyn File>> {
        lock(&self.slot).file.clone()
    }

    /// Covers every [`Writing`] that has been dropped.
    pub(crate) fn sync(&self) -> Result<(), IoFailure> {
        self.sync_if(|slot| std::mem::take(&mut slot.dirty))
    }

    fn sync_if(&self, needed: impl FnOnce(&mut Slot) -> bool) -> Result<(), IoFailure> {
        let mut failure = lock(&self.failure);
        let mut slot = lock(&self.slot);
        let file = slot.file.clone().filter(|_| needed(&mut slot) && failure.is_none());
        drop(slot);
        if let Some(file) = file {
            *failure = file.sync().context("sync", &self.path).err();
        }
        failure.clone().map_or(Ok(()), Err)
    }

    fn close(&self) {
        let _turn = lock(&self.writing);
        // The owner's next sync reports a failure.
        let _ = self.sync();
        let _file = lock(&self.slot).file.take();
    }
}

impl Writing<'_> {
    /// Covers what was written through this too.
    pub(crate) fn sync(&self) -> Result<(), IoFailure> {
        self.handle.sync_if(|_| true)
    }
}
