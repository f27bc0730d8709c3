//! The disk as one process sees it: every operation is recorded, may be held, and may meet a fault.

use std::io::{self, ErrorKind, IoSlice};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};

use lurcher_log::fs::{Dir, Entry, File, Fs, Mode};

use crate::tree::NodeId;
use crate::{Fault, Op, SimDisk, State};

#[derive(Clone)]
pub(crate) struct Mount {
    pub disk: SimDisk,
    pub process: u64,
}

fn injected() -> io::Error {
    io::Error::other("injected fault")
}

fn killed() -> io::Error {
    io::Error::other("the process was killed")
}

/// Runs an effect, unless the fault comes first.
fn suffer<T>(op: Op, fault: Option<Fault>, effect: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
    match fault {
        Some(Fault::Before) => Err(injected()),
        Some(Fault::After) => effect().and(Err(injected())),
        Some(Fault::Interrupted) => Err(ErrorKind::Interrupted.into()),
        Some(Fault::Full) if op != Op::Write => Err(ErrorKind::StorageFull.into()),
        _ => effect(),
    }
}

impl Mount {
    /// `begin` sees the state before any hold, and `finish` after it.
    fn staged<B, T>(
        &self,
        op: Op,
        path: &Path,
        begin: impl FnOnce(&mut State) -> io::Result<B>,
        finish: impl FnOnce(&mut State, B, Option<Fault>) -> io::Result<T>,
    ) -> io::Result<T> {
        let shared = &self.disk.0;
        let mut state = shared.state.lock();
        if state.process != self.process {
            return Err(killed());
        }
        state.history.push((op, path.to_owned()));
        shared.changed.notify_all();
        let begun = begin(&mut state)?;
        shared.changed.wait_while(&mut state, |state| state.process == self.process && state.plan.holds(op, path));
        if state.process != self.process {
            return Err(killed());
        }
        let fault = state.plan.next_fault(op, path);
        match fault {
            Some(Fault::Kill) => {
                state.kill();
                shared.changed.notify_all();
                return Err(killed());
            }
            Some(Fault::Full) => state.tree.room = Some(0),
            _ => {}
        }
        finish(&mut state, begun, fault.filter(|fault| fault.affects(op)))
    }

    fn run<T>(
        &self,
        op: Op,
        path: &Path,
        effect: impl FnOnce(&mut State, Option<Fault>) -> io::Result<T>,
    ) -> io::Result<T> {
        self.staged(op, path, |_| Ok(()), |state, (), fault| suffer(op, fault, || effect(state, fault)))
    }

    fn handle(&self, op: Op, path: &Path, find: impl FnOnce(&mut State) -> io::Result<NodeId>) -> io::Result<Handle> {
        let open = |state: &mut State, (), fault| {
            if state.open_file_limit.is_some_and(|limit| state.open_files >= limit) {
                return Err(io::Error::other("too many open files"));
            }
            let node = suffer(op, fault, || find(state))?;
            if op == Op::Lock && !state.locks.insert(path.to_owned()) {
                return Err(ErrorKind::WouldBlock.into());
            }
            state.open_files += 1;
            let seen_failures = state.tree.content(node).map_or(0, |content| content.failed_write_backs).into();
            Ok(Handle {
                mount: self.clone(),
                opened_by: op,
                path: path.to_owned(),
                node,
                writable: false,
                seen_failures,
            })
        };
        self.staged(op, path, |_| Ok(()), open)
    }
}

impl Fs for Mount {
    fn open(&self, path: &Path, mode: Mode) -> io::Result<Box<dyn File>> {
        let mut handle = match mode {
            Mode::Create => self.handle(Op::Create, path, |state| {
                let node = state.tree.touch(path)?;
                state.tree.truncate(node, 0).map(|()| node)
            }),
            Mode::Read | Mode::Write => self.handle(Op::Open, path, |state| state.tree.find(path)),
        }?;
        handle.writable = mode != Mode::Read;
        Ok(Box::new(handle))
    }

    fn open_dir(&self, path: &Path) -> io::Result<Box<dyn Dir>> {
        Ok(Box::new(self.handle(Op::OpenDir, path, |state| state.tree.find(path))?))
    }

    fn create_dir(&self, path: &Path) -> io::Result<()> {
        self.run(Op::CreateDir, path, |state, _| state.tree.create_dir(path))
    }

    fn list(&self, path: &Path) -> io::Result<Vec<Entry>> {
        self.run(Op::List, path, |state, _| state.tree.list(path))
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.run(Op::Rename, to, |state, _| state.tree.rename(from, to))
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        self.run(Op::Remove, path, |state, _| state.tree.remove(path))
    }

    fn remove_dir_all(&self, path: &Path) -> io::Result<()> {
        self.run(Op::RemoveDir, path, |state, fault| {
            if fault != Some(Fault::Short) {
                return state.tree.remove(path);
            }
            let entries = state.tree.list(path)?;
            entries.iter().step_by(2).try_for_each(|entry| state.tree.remove(&path.join(&entry.name)))?;
            Err(injected())
        })
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn Send + Sync>> {
        Ok(Box::new(self.handle(Op::Lock, path, |state| state.tree.touch(path))?))
    }

    fn open_file_limit(&self) -> Option<usize> {
        self.disk.0.state.lock().open_file_limit
    }
}

struct Handle {
    mount: Mount,
    opened_by: Op,
    path: PathBuf,
    node: NodeId,
    writable: bool,
    seen_failures: AtomicU64,
}

impl Drop for Handle {
    fn drop(&mut self) {
        let mut state = self.mount.disk.0.state.lock();
        if state.process == self.mount.process {
            state.open_files -= 1;
            if self.opened_by == Op::Lock {
                state.locks.remove(&self.path);
            }
        }
    }
}

impl File for Handle {
    fn read_at(&self, buffer: &mut [u8], position: u64) -> io::Result<usize> {
        self.mount.run(Op::Read, &self.path, |state, fault| {
            let wanted = if fault == Some(Fault::Short) { buffer.len().div_ceil(2) } else { buffer.len() };
            let mut rest = state.tree.content(self.node)?.cached.get(position as usize..).unwrap_or_default();
            io::Read::read(&mut rest, &mut buffer[..wanted]).inspect(|read| state.bytes_read += *read as u64)
        })
    }

    fn write_at(&self, parts: &[IoSlice<'_>], position: u64) -> io::Result<usize> {
        assert!(self.writable, "{} was opened for reading", self.path.display());
        let mut bytes = Vec::new();
        parts.iter().for_each(|part| bytes.extend_from_slice(part));
        self.mount.run(Op::Write, &self.path, |state, fault| {
            match fault {
                Some(Fault::Short) => bytes.truncate(bytes.len().div_ceil(2)),
                Some(Fault::Full) => state.tree.room = Some(bytes.len() / 2),
                _ => {}
            }
            state.tree.write(self.node, position as usize, &bytes)
        })
    }

    fn size(&self) -> io::Result<u64> {
        self.mount.run(Op::Size, &self.path, |state, _| Ok(state.tree.content(self.node)?.cached.len() as u64))
    }

    fn truncate(&self, length: u64) -> io::Result<()> {
        assert!(self.writable, "{} was opened for reading", self.path.display());
        self.mount.run(Op::Truncate, &self.path, |state, _| state.tree.truncate(self.node, length as usize))
    }

    fn sync(&self) -> io::Result<()> {
        let begin = |state: &mut State| Ok(state.tree.content(self.node)?.begin_sync());
        self.mount.staged(Op::Sync, &self.path, begin, |state, covered, fault| {
            let content = state.tree.content(self.node)?;
            if self.seen_failures.swap(content.failed_write_backs, Ordering::Relaxed) != content.failed_write_backs {
                return Err(io::Error::other("an earlier write-back failed"));
            }
            if matches!(fault, Some(Fault::Before | Fault::Full)) {
                content.forget_dirty();
            }
            suffer(Op::Sync, fault, || {
                content.finish_sync(covered);
                Ok(())
            })
        })
    }
}

impl Dir for Handle {
    fn sync(&self) -> io::Result<()> {
        let begin = |state: &mut State| Ok(state.tree.names(self.node)?.changes);
        self.mount.staged(Op::SyncDir, &self.path, begin, |state, changes, fault| {
            suffer(Op::SyncDir, fault, || state.tree.names(self.node).map(|names| names.sync(changes)))
        })
    }
}
