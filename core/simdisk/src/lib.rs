//! A disk in memory that tells cached from stable state, loses power and fails on request. For tests only.
//!
//! A file sync makes bytes stable but not the name, and a directory sync makes names stable but not the bytes.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod content;
mod faults;
mod mount;
mod replay;
mod tree;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

pub use faults::{Fault, Loss, Op, Operation, Target, faults_in};
use lurcher_log::fs::Fs;
use parking_lot::{Condvar, Mutex};
pub use replay::{Context, seeds};

use crate::faults::{Chance, Plan};
use crate::tree::Tree;

/// How long [`SimDisk::wait_for`] waits.
const PATIENCE: Duration = Duration::from_secs(60);

/// The test's side of a disk. Clones share it. Paths are absolute, and only `/` exists at first.
#[derive(Clone, Default)]
pub struct SimDisk(Arc<Shared>);

#[derive(Default)]
struct Shared {
    state: Mutex<State>,
    changed: Condvar,
}

#[derive(Default)]
struct State {
    tree: Tree,
    plan: Plan,
    history: Vec<Operation>,
    /// Counts the kills. A mount or a handle works only for the process that made it.
    process: u64,
    locks: BTreeSet<PathBuf>,
    open_files: usize,
    open_file_limit: Option<usize>,
    bytes_read: u64,
}

impl State {
    fn kill(&mut self) {
        self.process += 1;
        self.locks.clear();
        self.open_files = 0;
    }
}

impl SimDisk {
    /// The file system as the running process sees it. After a kill or a power loss it fails, so mount again.
    pub fn mount(&self) -> Arc<dyn Fs> {
        Arc::new(mount::Mount { disk: self.clone(), process: self.0.state.lock().process })
    }

    /// Another disk with the same cached and stable state, and no process, fault or history.
    pub fn fork(&self) -> Self {
        let fork = Self::default();
        fork.change(|state| state.tree = self.0.state.lock().tree.clone());
        fork.heal();
        fork
    }

    /// Ends the process: its handles and locks are gone, and the cache stays.
    pub fn kill(&self) {
        self.change(State::kill);
    }

    /// Ends the process and drops the cache. `loss` chooses among the unsynced sectors, lengths and name changes.
    pub fn lose_power(&self, loss: Loss) {
        self.change(|state| {
            state.kill();
            state.tree.lose_power(&mut Chance::new(loss));
        });
    }

    /// Applies `fault` to the operation that comes after `skip` more, whatever it is.
    pub fn inject(&self, skip: usize, fault: Fault) {
        self.change(|state| state.plan.countdown = Some((skip, fault)));
    }

    /// Applies `fault` to the next operation that matches.
    pub fn fail_once(&self, target: Target<'_>, fault: Fault) {
        self.change(|state| state.plan.once.push((target.into(), fault)));
    }

    /// Fails every operation that matches, before its effect, until [`Self::heal`].
    pub fn fail(&self, target: Target<'_>) {
        self.change(|state| state.plan.failing.push(target.into()));
    }

    /// Makes every operation that matches wait until [`Self::heal`], and empties the history.
    ///
    /// A held sync has made nothing stable yet, and will cover only what was written before it began.
    pub fn hold(&self, target: Target<'_>) {
        self.change(|state| {
            state.plan.held.push(target.into());
            state.history.clear();
        });
    }

    /// Releases what is held, forgets every planned fault, and makes the room unlimited.
    pub fn heal(&self) {
        self.change(|state| (state.plan, state.tree.room) = Default::default());
    }

    /// Lets files grow by only this many more bytes. Cutting or removing a file gives its bytes back.
    pub fn set_room(&self, bytes: Option<usize>) {
        self.change(|state| state.tree.room = bytes);
    }

    /// Fails the system's own write-back of every dirty file. Only handles that are open now learn of it, once each.
    pub fn fail_write_back(&self) {
        self.change(|state| state.tree.fail_write_back());
    }

    /// Refuses to have more files, directories and locks open at once. Set it before the mount is used.
    pub fn limit_open_files(&self, limit: usize) {
        self.change(|state| state.open_file_limit = Some(limit));
    }

    /// How many files, directories and locks are open.
    pub fn open_files(&self) -> usize {
        self.0.state.lock().open_files
    }

    /// How many bytes have ever been read.
    pub fn bytes_read(&self) -> u64 {
        self.0.state.lock().bytes_read
    }

    /// Empties the history: the operations that have begun, in order.
    pub fn take_history(&self) -> Vec<Operation> {
        std::mem::take(&mut self.0.state.lock().history)
    }

    /// How many operations in the history match.
    pub fn count(&self, target: Target<'_>) -> usize {
        faults::count(&self.0.state.lock().history, target)
    }

    /// Waits until the history holds `times` operations that match, and panics if that takes a minute.
    pub fn wait_for(&self, target: Target<'_>, times: usize) {
        let too_few = |state: &mut State| faults::count(&state.history, target) < times;
        let timed_out = self.0.changed.wait_while_for(&mut self.0.state.lock(), too_few, PATIENCE).timed_out();
        assert!(!timed_out, "{target:?} did not begin {times} times");
    }

    /// Whether the cache has a file or directory of this name.
    pub fn exists(&self, path: impl AsRef<Path>) -> bool {
        self.0.state.lock().tree.find(path.as_ref()).is_ok()
    }

    /// The cached bytes of every file.
    pub fn files(&self) -> BTreeMap<PathBuf, Vec<u8>> {
        self.0.state.lock().tree.files()
    }

    /// Changes the bytes of a file that exists, both cached and stable.
    pub fn damage(&self, path: impl AsRef<Path>, change: impl FnOnce(&mut Vec<u8>)) {
        self.change(|state| {
            let node = state.tree.find(path.as_ref()).expect("the file exists");
            state.tree.content(node).expect("it is a file").damage(change);
        });
    }

    fn change(&self, change: impl FnOnce(&mut State)) {
        change(&mut self.0.state.lock());
        self.0.changed.notify_all();
    }
}
