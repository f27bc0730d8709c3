//! The operations, what can go wrong with one, and what is planned to.

use std::path::{Path, PathBuf};

/// A kind of operation: one method of the file system's traits, with creation told from opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Op {
    Open,
    Create,
    OpenDir,
    CreateDir,
    List,
    Rename,
    Remove,
    RemoveDir,
    Lock,
    Read,
    Write,
    Size,
    Truncate,
    Sync,
    SyncDir,
}

/// An operation and its path. A rename has the new one.
pub type Operation = (Op, PathBuf);

/// Operations on a path that ends with these components, or on anything directly in it. `""` matches every path.
pub type Target<'a> = (Op, &'a str);

/// What happens to one operation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// It fails without effect. A file sync also forgets which bytes were dirty, and leaves them readable.
    Before,
    /// It takes effect, and then reports a failure.
    After,
    /// A read or write moves half of its bytes, and the removal of a directory fails half way. Others succeed.
    Short,
    /// A read or write is interrupted by a signal. Others succeed.
    Interrupted,
    /// The disk fills up, half way through a write, and stays full. An operation that needs room fails.
    Full,
    /// The process is killed first.
    Kill,
}

impl Fault {
    /// Every fault.
    pub const ALL: [Self; 6] = [Self::Before, Self::After, Self::Short, Self::Interrupted, Self::Full, Self::Kill];

    /// Whether it changes anything about this kind of operation.
    pub fn affects(self, op: Op) -> bool {
        match self {
            Self::Before | Self::After | Self::Kill => true,
            Self::Short => matches!(op, Op::Read | Op::Write | Op::RemoveDir),
            Self::Interrupted => matches!(op, Op::Read | Op::Write),
            Self::Full => matches!(op, Op::Create | Op::CreateDir | Op::Rename | Op::Write | Op::Sync),
        }
    }
}

/// Each fault that can hit each operation of a history, with the operation's number.
pub fn faults_in(history: &[Operation]) -> Vec<(usize, Fault)> {
    let all = (0..history.len()).flat_map(|at| Fault::ALL.map(|fault| (at, fault)));
    all.filter(|(at, fault)| fault.affects(history[*at].0)).collect()
}

/// How much of the unsynced state a power loss takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Only what was synced survives.
    All,
    /// The subset that this seed picks. A lost sector reads as its old bytes, and past those as zeros or as garbage.
    Random(u64),
}

pub(crate) struct Chance(Option<fastrand::Rng>);

impl Chance {
    pub(crate) fn new(loss: Loss) -> Self {
        Self(match loss {
            Loss::All => None,
            Loss::Random(seed) => Some(fastrand::Rng::with_seed(seed)),
        })
    }

    /// A number below `bound`; 0 if everything is lost.
    pub(crate) fn pick(&mut self, bound: usize) -> usize {
        self.0.as_mut().map_or(0, |random| random.usize(..bound))
    }

    pub(crate) fn survives(&mut self) -> bool {
        self.pick(2) == 1
    }
}

pub(crate) struct Pattern(Op, String);

impl From<Target<'_>> for Pattern {
    fn from((op, suffix): Target<'_>) -> Self {
        Self(op, suffix.to_owned())
    }
}

impl Pattern {
    fn matches(&self, op: Op, path: &Path) -> bool {
        self.0 == op && path.ancestors().take(2).any(|path| path.ends_with(&self.1))
    }
}

pub(crate) fn count(history: &[Operation], target: Target<'_>) -> usize {
    let pattern = Pattern::from(target);
    history.iter().filter(|(op, path)| pattern.matches(*op, path)).count()
}

#[derive(Default)]
pub(crate) struct Plan {
    pub countdown: Option<(usize, Fault)>,
    pub once: Vec<(Pattern, Fault)>,
    pub failing: Vec<Pattern>,
    pub held: Vec<Pattern>,
}

impl Plan {
    pub(crate) fn holds(&self, op: Op, path: &Path) -> bool {
        self.held.iter().any(|pattern| pattern.matches(op, path))
    }

    pub(crate) fn next_fault(&mut self, op: Op, path: &Path) -> Option<Fault> {
        match self.countdown.take() {
            Some((0, fault)) => return Some(fault),
            waiting => self.countdown = waiting.map(|(skip, fault)| (skip - 1, fault)),
        }
        match self.once.iter().position(|(pattern, _)| pattern.matches(op, path)) {
            Some(index) => Some(self.once.remove(index).1),
            None => self.failing.iter().any(|pattern| pattern.matches(op, path)).then_some(Fault::Before),
        }
    }
}
