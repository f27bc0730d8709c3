//! What the programs of a run were told, and what they did.

use std::collections::BTreeMap;

use super::Millis;
use super::checks::Check;
use crate::OnUnknown;

/// A message's payload is its place in the ledger, which is also the order in which its producer was given it.
pub(super) struct Sent {
    pub producer: usize,
    pub topic: &'static str,
    pub on_unknown: OnUnknown,
    pub fate: Fate,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Fate {
    Pending,
    /// With the partition and the offset, as far as the producer named them.
    Acknowledged(Option<u32>, Option<u64>),
    Failed,
    Unknown,
}

/// Who offsets are stored for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reader {
    Group,
    Named,
}

/// A reader's place in a topic's partition.
pub(super) type Place = (Reader, &'static str, u32);

pub(super) struct Handled {
    pub message: usize,
    /// When a program first finished with it.
    pub at: Millis,
}

#[derive(Default)]
pub(super) struct Ledger {
    pub sent: Vec<Sent>,
    /// By offset.
    pub handled: BTreeMap<Place, BTreeMap<u64, Handled>>,
    pub readers: Vec<(Reader, &'static str)>,
    pub violations: Vec<(Check, String)>,
}

impl Ledger {
    pub fn violate(&mut self, check: Check, what: String) {
        self.violations.push((check, what));
    }

    pub fn settle(&mut self, message: usize, fate: Fate) {
        let before = std::mem::replace(&mut self.sent[message].fate, fate);
        if before != Fate::Pending {
            self.violate(
                Check::Outcomes,
                format!("message {message} was reported as {before:?}, and then as {fate:?}"),
            );
        }
    }
}

pub(super) fn payload(message: usize) -> Vec<u8> {
    (message as u32).to_le_bytes().into()
}

pub(super) fn message_of(payload: &[u8]) -> usize {
    u32::from_le_bytes(payload.try_into().expect("the payload is whole")) as usize
}
