//! Which writes a partition has already taken, by client id and request number.

use std::collections::{HashMap, HashSet};

use lurcher_wire::{Protocol, status};

use crate::Outcome;
use crate::catalog::users::Actor;
use crate::roster::Session;

const MAX_WRITERS: usize = 4096;
const WINDOW: u64 = u128::BITS as u64;

/// History follows the client id and the user in 0.11, and the session in 0.12.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Writer {
    Client(u128, Actor),
    Session(u64),
}

#[derive(Clone, Copy, Debug)]
pub struct WriteId {
    writer: Writer,
    request: u64,
    operation: u8,
}

impl WriteId {
    pub fn new(session: Session, request: u64, operation: u8) -> Self {
        let writer = match session.protocol {
            Protocol::V0_11 => Writer::Client(session.client, session.actor),
            Protocol::V0_12 => Writer::Session(session.number),
        };
        Self { writer, request, operation }
    }

    /// `answer`, unless `other` uses this write's number for another command.
    fn if_repeated_by<T>(self, other: Self, answer: Outcome<T>) -> Outcome<T> {
        if self.operation == other.operation { answer } else { Err(status::INVALID_COMMAND) }
    }
}

#[derive(Default)]
pub struct History {
    windows: HashMap<Writer, Window>,
    /// Of 0.11 clients, which may have many.
    in_flight: HashSet<(Writer, u64)>,
    /// Of 0.12 sessions, which may have one.
    unresolved: HashMap<Writer, WriteId>,
    commits: u64,
}

#[derive(Default)]
struct Window {
    highest: u64,
    /// Bit `n` stands for request `highest - n`.
    committed: u128,
    /// The write that committed last, and its base offset.
    receipt: Option<(WriteId, Option<u64>)>,
    last_commit: u64,
}

impl Window {
    /// As in Iggy, a number too far below the highest to be remembered counts as used.
    fn has_used(&self, request: u64) -> bool {
        self.highest.checked_sub(request).is_some_and(|age| age >= WINDOW || self.committed >> age & 1 == 1)
    }
}

impl History {
    /// The answer to a write that must not run. Any other is in flight from now until [`Self::settle`].
    pub fn admit(&mut self, id: WriteId) -> Option<Outcome<Option<u64>>> {
        let used = self.windows.get(&id.writer).filter(|window| window.has_used(id.request));
        match id.writer {
            Writer::Client(..) if self.in_flight.contains(&(id.writer, id.request)) => Some(Err(status::NOT_COMMITTED)),
            Writer::Client(..) if used.is_some() => Some(Ok(None)),
            Writer::Client(..) => {
                self.in_flight.insert((id.writer, id.request));
                None
            }
            Writer::Session(_) => match (self.unresolved.get(&id.writer), used.map(|window| window.receipt)) {
                (Some(first), _) if first.request != id.request => Some(Err(status::NOT_ACCEPTED)),
                (Some(first), _) => Some(first.if_repeated_by(id, Err(status::NOT_COMMITTED))),
                (None, Some(Some((first, base)))) if first.request == id.request => {
                    Some(first.if_repeated_by(id, Ok(base)))
                }
                (None, Some(_)) => Some(Err(status::REQUEST_TOO_OLD)),
                (None, None) => {
                    self.unresolved.insert(id.writer, id);
                    None
                }
            },
        }
    }

    pub fn settle(&mut self, id: WriteId, outcome: Outcome<Option<u64>>) {
        match id.writer {
            Writer::Client(..) => _ = self.in_flight.remove(&(id.writer, id.request)),
            Writer::Session(_) => _ = self.unresolved.remove(&id.writer),
        }
        let Ok(base) = outcome else { return };
        self.commits += 1;
        let window = self.windows.entry(id.writer).or_default();
        let shifted = |bits: u128, by: u64| if by < WINDOW { bits << by } else { 0 };
        let highest = window.highest.max(id.request);
        window.committed = shifted(window.committed, highest - window.highest) | shifted(1, highest - id.request);
        window.highest = highest;
        window.receipt = Some((id, base));
        window.last_commit = self.commits;

        if self.windows.len() > MAX_WRITERS {
            let idlest = self.windows.iter().min_by_key(|(_, window)| window.last_commit).map(|(writer, _)| *writer);
            self.windows.remove(&idlest.expect("the table is not empty"));
        }
    }
}
