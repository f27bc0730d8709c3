//! Room that is set aside, since a full disk is only freed by first writing the cursor.

use std::io::{self, ErrorKind, IoSlice};
use std::path::PathBuf;
use std::sync::Arc;

use lurcher_log::fs::{File, Fs, Mode};

use crate::connection::entropy;

pub(super) struct Reserve {
    fs: Arc<dyn Fs>,
    path: PathBuf,
    size: u64,
    /// No message is written without it.
    held: bool,
}

impl Reserve {
    /// Touches no file.
    pub fn new(fs: Arc<dyn Fs>, path: PathBuf, size: u64) -> Self {
        Self { fs, path, size, held: false }
    }

    pub fn is_held(&self) -> bool {
        self.held
    }

    /// Sets the room aside, provided that the disk has `more` bytes besides.
    pub fn take(&mut self, more: u64) -> io::Result<()> {
        let file = match self.fs.open(&self.path, Mode::Write) {
            Err(error) if error.kind() == ErrorKind::NotFound => self.fs.open(&self.path, Mode::Create)?,
            opened => opened?,
        };
        let before = file.size()?;
        let grown = grow(&*file, before, self.size + more);
        file.truncate(if grown.is_ok() { self.size } else { before })?;
        self.held = grown.is_ok();
        grown
    }

    /// Runs `write`, and again with the room given up if it finds the disk full.
    pub fn lend<T>(&mut self, mut write: impl FnMut() -> lurcher_log::Result<T>) -> lurcher_log::Result<T> {
        match write() {
            Err(error) if is_full(error.io_kind()) => {
                self.held = false;
                // If this fails, so does the write, with the error that matters.
                let _ = self.fs.remove_file(&self.path);
                write()
            }
            written => written,
        }
    }
}

pub(super) fn is_full(kind: Option<ErrorKind>) -> bool {
    matches!(kind, Some(ErrorKind::StorageFull | ErrorKind::QuotaExceeded))
}

/// The bytes are random, since a file system may store zeros in no room at all.
fn grow(file: &dyn File, mut length: u64, wanted: u64) -> io::Result<()> {
    let (mut random, mut block) = (fastrand::Rng::with_seed(entropy()), Vec::new());
    while length < wanted {
        block.resize((wanted - length).min(64 << 10) as usize, 0);
        random.fill(&mut block);
        match file.write_at(&[IoSlice::new(&block)], length) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(written) => length += written as u64,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}
