//! The file operations that the log needs, as traits that a test can replace, and their real implementation.

use std::fs::{self, OpenOptions, TryLockError};
use std::io::{self, IoSlice};
use std::path::Path;

use lurcher_unshared::Mark;

/// A file system. A name is durable only once its parent directory is synced.
pub trait Fs: Send + Sync {
    /// Opens a file.
    fn open(&self, path: &Path, mode: Mode) -> io::Result<Box<dyn File>>;
    /// Opens a directory in order to sync it.
    fn open_dir(&self, path: &Path) -> io::Result<Box<dyn Dir>>;
    /// Creates one directory. Fails if it exists or its parent does not.
    fn create_dir(&self, path: &Path) -> io::Result<()>;
    /// Lists a directory in any order, without names that are not Unicode.
    fn list(&self, path: &Path) -> io::Result<Vec<Entry>>;
    /// Atomically renames a file within its directory, replacing `to`.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;
    /// Removes a file.
    fn remove_file(&self, path: &Path) -> io::Result<()>;
    /// Removes a directory and all that it holds.
    fn remove_dir_all(&self, path: &Path) -> io::Result<()>;
    /// Locks a file, creating it if needed, until the guard is dropped. Fails with `WouldBlock` if it is held.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn Send + Sync>>;
    /// How many files the process may have open, if there is a limit.
    fn open_file_limit(&self) -> Option<usize> {
        None
    }
}

/// An open file.
pub trait File: Send + Sync {
    /// Reads some bytes at a position; zero means the end of the file.
    fn read_at(&self, buffer: &mut [u8], position: u64) -> io::Result<usize>;
    /// Writes a prefix of the joined parts at a position.
    fn write_at(&self, parts: &[IoSlice<'_>], position: u64) -> io::Result<usize>;
    /// The length in bytes.
    fn size(&self) -> io::Result<u64>;
    /// Cuts the file to a length.
    fn truncate(&self, length: u64) -> io::Result<()>;
    /// Makes the bytes and the length durable, but not the name.
    fn sync(&self) -> io::Result<()>;
}

/// An open directory.
pub trait Dir {
    /// Makes the names in it durable, but not the bytes of its files.
    fn sync(&self) -> io::Result<()>;
}

/// How a file is opened.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    /// An existing file, for reading.
    Read,
    /// An existing file, for reading and writing.
    Write,
    /// A new or emptied file, for reading and writing.
    Create,
}

/// A name in a directory.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Entry {
    /// The name, without its directory.
    pub name: String,
    /// Whether it names a directory.
    pub is_dir: bool,
}

/// The operating system's file system.
#[derive(Debug, Clone, Copy, Default)]
pub struct RealFs;

impl Fs for RealFs {
    fn open(&self, path: &Path, mode: Mode) -> io::Result<Box<dyn File>> {
        let create = mode == Mode::Create;
        let file =
            OpenOptions::new().read(true).write(mode != Mode::Read).create(create).truncate(create).open(path)?;
        Ok(Box::new(RealFile(file)))
    }

    fn open_dir(&self, path: &Path) -> io::Result<Box<dyn Dir>> {
        // The standard library cannot sync a directory on Windows.
        Ok(Box::new(RealDir(if cfg!(windows) { None } else { Some(fs::File::open(path)?) })))
    }

    fn create_dir(&self, path: &Path) -> io::Result<()> {
        fs::create_dir(path)
    }

    fn list(&self, path: &Path) -> io::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            let kind = entry.file_type()?;
            if let Ok(name) = entry.file_name().into_string() {
                entries.push(Entry { name, is_dir: kind.is_dir() || (kind.is_symlink() && entry.path().is_dir()) });
            }
        }
        Ok(entries)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::rename(from, to)
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn remove_dir_all(&self, path: &Path) -> io::Result<()> {
        fs::remove_dir_all(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Send + Sync>> {
        let file = OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
        match file.try_lock() {
            Ok(()) => Ok(Box::new(RealLock { _unshared: Mark::new(&file), file, owner: std::process::id() })),
            Err(TryLockError::WouldBlock) => Err(io::ErrorKind::WouldBlock.into()),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    #[cfg(unix)]
    fn open_file_limit(&self) -> Option<usize> {
        rustix::process::getrlimit(rustix::process::Resource::Nofile).current?.try_into().ok()
    }
}

struct RealFile(fs::File);

impl File for RealFile {
    #[cfg(unix)]
    fn read_at(&self, buffer: &mut [u8], position: u64) -> io::Result<usize> {
        std::os::unix::fs::FileExt::read_at(&self.0, buffer, position)
    }

    #[cfg(windows)]
    fn read_at(&self, buffer: &mut [u8], position: u64) -> io::Result<usize> {
        std::os::windows::fs::FileExt::seek_read(&self.0, buffer, position)
    }

    #[cfg(unix)]
    fn write_at(&self, parts: &[IoSlice<'_>], position: u64) -> io::Result<usize> {
        Ok(rustix::io::pwritev(&self.0, parts, position)?)
    }

    #[cfg(windows)]
    fn write_at(&self, parts: &[IoSlice<'_>], position: u64) -> io::Result<usize> {
        let first = parts.iter().find(|part| !part.is_empty());
        first.map_or(Ok(0), |part| std::os::windows::fs::FileExt::seek_write(&self.0, part, position))
    }

    fn size(&self) -> io::Result<u64> {
        Ok(self.0.metadata()?.len())
    }

    fn truncate(&self, length: u64) -> io::Result<()> {
        self.0.set_len(length)
    }

    fn sync(&self) -> io::Result<()> {
        // `fdatasync` on Linux, `F_FULLFSYNC` on macOS and `FlushFileBuffers` on Windows.
        self.0.sync_data()
    }
}

struct RealDir(Option<fs::File>);

impl Dir for RealDir {
    fn sync(&self) -> io::Result<()> {
        self.0.as_ref().map_or(Ok(()), fs::File::sync_all)
    }
}

struct RealLock {
    _unshared: Mark,
    file: fs::File,
    owner: u32,
}

impl Drop for RealLock {
    fn drop(&mut self) {
        // A forked child shares the lock. Closing alone would leave it held, and the child must not free it for us.
        if std::process::id() == self.owner
            && let Err(error) = self.file.unlock()
        {
            tracing::warn!(%error, "cannot unlock a data directory");
        }
    }
}
