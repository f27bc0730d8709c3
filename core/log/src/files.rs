//! Whole reads, whole writes and atomic replacement, on top of the partial operations of [`Fs`].

use std::io::{self, ErrorKind, IoSlice};
use std::ops::Range;
use std::path::Path;

use crate::cursor::SCAN_BYTES;
use crate::error::{Context, Error, IoFailure};
use crate::fs::{File, Fs, Mode};

pub(crate) const TEMPORARY_EXTENSION: &str = "tmp";

/// Reads `length` bytes, or fewer if the file ends first.
pub(crate) fn read_up_to(file: &dyn File, position: u64, length: usize) -> io::Result<Vec<u8>> {
    let mut buffer = vec![0; length];
    let mut filled = 0;
    while filled < length {
        match file.read_at(&mut buffer[filled..], position + filled as u64) {
            Ok(0) => break,
            Ok(read) => filled += read,
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    buffer.truncate(filled);
    Ok(buffer)
}

/// The first bytes of a file, and its size.
pub(crate) fn read_start(fs: &dyn Fs, path: &Path, length: usize) -> Result<(Vec<u8>, u64), IoFailure> {
    let file = fs.open(path, Mode::Read).context("open", path)?;
    Ok((read_up_to(&*file, 0, length).context("read", path)?, file.size().context("measure", path)?))
}

pub(crate) fn write_all(file: &dyn File, mut parts: &mut [IoSlice<'_>], mut position: u64) -> io::Result<()> {
    IoSlice::advance_slices(&mut parts, 0);
    while !parts.is_empty() {
        match file.write_at(parts, position) {
            Ok(0) => return Err(ErrorKind::WriteZero.into()),
            Ok(written) => {
                IoSlice::advance_slices(&mut parts, written);
                position += written as u64;
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

/// Puts synced `content` under `path`, whole or not at all. The caller owes a sync of the directory.
pub(crate) fn install(fs: &dyn Fs, path: &Path, content: &[u8]) -> Result<(), Error> {
    install_with(fs, path, |append| append(content))
}

/// [`install`] for content that `fill` hands over in parts.
pub(crate) fn install_with(
    fs: &dyn Fs,
    path: &Path,
    fill: impl FnOnce(&mut dyn FnMut(&[u8]) -> Result<(), Error>) -> Result<(), Error>,
) -> Result<(), Error> {
    let temporary = path.with_extension(TEMPORARY_EXTENSION);
    let write = || {
        let file = fs.open(&temporary, Mode::Create).context("create", &temporary)?;
        let mut length = 0;
        fill(&mut |bytes| {
            write_all(&*file, &mut [IoSlice::new(bytes)], length).context("write", &temporary)?;
            length += bytes.len() as u64;
            Ok(())
        })?;
        file.sync().context("sync", &temporary)?;
        Ok(fs.rename(&temporary, path).context("rename", &temporary)?)
    };
    // If this fails too, the next open removes it.
    write().inspect_err(|_| _ = fs.remove_file(&temporary))
}

/// Writes bytes over themselves and syncs: after a failed sync the page cache may hold them, marked as clean.
pub(crate) fn write_again(file: &dyn File, path: &Path, range: Range<u64>) -> Result<(), IoFailure> {
    for position in range.clone().step_by(SCAN_BYTES as usize) {
        let bytes = read_up_to(file, position, SCAN_BYTES.min(range.end - position) as usize).context("read", path)?;
        write_all(file, &mut [IoSlice::new(&bytes)], position).context("write", path)?;
    }
    file.sync().context("sync", path)
}

pub(crate) fn remove_if_present(fs: &dyn Fs, path: &Path) -> Result<(), IoFailure> {
    match fs.remove_file(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
        result => result.context("remove", path),
    }
}

/// Why something is not durable.
pub(crate) enum SyncFailure {
    /// The sync never began, for lack of a descriptor for instance, so a later one can be trusted.
    NotStarted(IoFailure),
    /// The system may have dropped what it could not write.
    Failed(IoFailure),
}

impl SyncFailure {
    pub(crate) fn into_cause(self) -> IoFailure {
        match self {
            Self::NotStarted(cause) | Self::Failed(cause) => cause,
        }
    }
}

pub(crate) fn sync_dir(fs: &dyn Fs, path: &Path) -> Result<(), SyncFailure> {
    let dir = fs.open_dir(path).context("open the directory", path).map_err(SyncFailure::NotStarted)?;
    dir.sync().context("sync the directory", path).map_err(SyncFailure::Failed)
}
