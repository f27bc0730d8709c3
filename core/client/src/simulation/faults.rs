//! What goes wrong in a run, when, and how long the clients may take to get over it.

use std::collections::BTreeMap;

use fastrand::Rng;
use lurcher_wire::Plane;

use super::cluster::{Cluster, Trap};
use super::{Millis, SECOND};

macro_rules! faults {
    ($($(#[$meta:meta])* $name:ident),* $(,)?) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub(super) enum Fault { $($(#[$meta])* $name),* }

        impl Fault {
            pub const ALL: &[Self] = &[$(Self::$name),*];
        }
    };
}

faults! {
    Kill, Pause, MovedPrimary,
    // These touch one request or connection.
    DroppedRequest, DelayedRequest, DroppedReply, DelayedReply, Refused57, Refused58, Cut,
    /// A connection on which nothing arrives any more, in either direction.
    Silence,
    AddedPartitions, Join, Leave, Die,
    /// A member whose machine goes with it, so that its connections stay open.
    Vanish,
    // The rest follow from those above.
    Election, SplitPrimaries, TopicAfterFailover, OffsetGap, ReorderedReply, StaleRead, Handover, Fence,
    SupersededSession, MissedHeartbeats, RecognisedRepeat,
}

impl Fault {
    /// How long after the fault's end sending must work again.
    fn allowance(self) -> Millis {
        SECOND
            * match self {
                // A request is sent again after 30 seconds without an answer.
                Self::DroppedRequest | Self::DroppedReply => 30 + 5,
                // A heartbeat is due within 5 seconds, and may go unanswered for 15. A login may for 10.
                Self::Silence => 5 + 15 + 10 + 5,
                // The server needs up to 66 seconds to give up on a member.
                Self::Vanish => 66 + 5,
                // A restart may end in an election.
                Self::Kill | Self::Pause => 5 + 5,
                Self::StaleRead | Self::Fence | Self::Handover | Self::SupersededSession | Self::RecognisedRepeat => {
                    return 0;
                }
                _ => 5,
            }
    }

    /// Whether the fault is done to the clients, as opposed to being something that they run into.
    fn is_inflicted(self) -> bool {
        self <= Self::Vanish
    }
}

/// The faults that have happened, as opposed to those that were planned.
#[derive(Default)]
pub(super) struct Provoked {
    pub counts: BTreeMap<Fault, u64>,
    /// When the last one ends.
    pub over_at: Millis,
    /// When the clients must have got over them all.
    pub recovered_at: Millis,
}

impl Provoked {
    pub fn count(&mut self, fault: Fault, ends: Millis) {
        *self.counts.entry(fault).or_default() += 1;
        if fault.is_inflicted() {
            self.over_at = self.over_at.max(ends);
        }
        self.allow(fault, ends);
    }

    /// Gives the clients the time for a fault without counting it. What they can cause themselves earns none.
    pub fn allow(&mut self, fault: Fault, ends: Millis) {
        if fault.allowance() > 0 {
            self.recovered_at = self.recovered_at.max(ends + fault.allowance());
        }
    }

    pub fn any_touched_a_request(&self) -> bool {
        self.counts.keys().any(|fault| *fault <= Fault::Silence)
    }
}

/// Does one thing to the servers or the network. At most one node of a run goes for good, so that a quorum returns.
pub(super) fn strike(cluster: &mut Cluster, rng: &mut Rng, one_is_gone: &mut bool) {
    use Fault::*;
    use Plane::{Metadata, Partition, Read, Session};
    let choices: [(usize, Fault, &[Plane]); 11] = [
        (5, Kill, &[Partition, Partition, Metadata]),
        (4, Pause, &[Partition, Partition, Metadata]),
        (3, MovedPrimary, &[Partition]),
        (1, DroppedRequest, &[Partition]),
        (2, DelayedRequest, &[Partition, Partition, Metadata, Read]),
        (1, DroppedReply, &[Partition, Partition, Metadata, Read]),
        (3, DelayedReply, &[Partition, Partition, Metadata, Read, Session]),
        (3, Refused57, &[Partition, Partition, Metadata]),
        (3, Refused58, &[Partition, Partition, Metadata, Session]),
        (5, Cut, &[Partition, Partition, Metadata, Read, Session]),
        (1, Silence, &[Partition, Metadata, Read]),
    ];
    let weighted: Vec<_> = choices.iter().flat_map(|choice| std::iter::repeat_n(choice, choice.0)).collect();
    let &(_, fault, planes) = weighted[rng.usize(..weighted.len())];
    let length = if rng.bool() { rng.u64(50..2 * SECOND) } else { rng.u64(2 * SECOND..12 * SECOND) };
    match fault {
        // The other half of these strike with a write in flight.
        MovedPrimary if rng.bool() => cluster.move_primary(None),
        Kill | Pause if rng.bool() => {
            let node = if rng.bool() { cluster.leader() } else { rng.usize(..cluster.node_count()) };
            let for_good = cluster.node_count() > 1 && !*one_is_gone && rng.u8(0..3) == 0;
            *one_is_gone |= for_good;
            cluster.stop(node, fault, (!for_good).then_some(length));
        }
        _ => {
            let trap = Trap { fault, plane: planes[rng.usize(..planes.len())], length };
            let times = if matches!(fault, Refused57 | Refused58 | Cut) { rng.usize(1..=4) } else { 1 };
            cluster.traps.extend(std::iter::repeat_n(trap, times));
        }
    }
}
