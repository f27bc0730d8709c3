//! A model of an Iggy cluster, as its clients see it.
//!
//! It keeps one committed truth, and what each node has seen of it. It is a plain state machine: frames and the time go
//! in, and frames come out. Nothing in it comes from the client or from our broker, only from the codec.

mod catalog;
mod connections;
mod group;
mod metadata;
mod nodes;
mod partition;
mod reads;
mod requests;
mod sessions;
mod writes;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::sync::Arc;
use std::task::Waker;

use bytes::Bytes;
use fastrand::Rng;
use lurcher_wire::Protocol;

use self::catalog::Catalog;
use self::connections::Connection;
use self::nodes::{Node, Seat, Stamp};
pub(super) use self::partition::Partition;
use self::reads::Wait;
pub(super) use self::requests::Trap;
use self::sessions::Session;
use super::faults::{Fault, Provoked};
use super::trace::Trace;
use super::{Millis, SECOND};

/// Which server is modelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Dialect {
    /// Iggy 0.9.0-edge.5.
    Edge,
    /// Iggy 0.9.0.
    Stable,
    /// Iggy 0.10, with protocol 0.12.
    Next,
}

impl Dialect {
    fn protocol(self) -> Protocol {
        if self == Self::Next { Protocol::V0_12 } else { Protocol::V0_11 }
    }
}

/// The payload of a reply, or an error code.
type Outcome<T = Vec<u8>> = Result<T, u32>;

enum Event {
    /// A frame reaches a client. `overtaken_by` is the first reply that may pass it.
    Deliver {
        connection: usize,
        frame: Bytes,
        overtaken_by: Option<u64>,
    },
    /// Requests that the network held up reach their node.
    Arrive(usize),
    Commit(usize),
    Elect,
    Recover(usize),
    EndWaits,
    /// What the servers do on a timer.
    Sweep,
}

pub(super) struct Cluster {
    pub dialect: Dialect,
    pub now: Millis,
    pub partitions: Vec<Partition>,
    pub provoked: Provoked,
    pub trace: Trace,
    /// Each springs on the next request that it fits.
    pub traps: Vec<Trap>,
    /// Woken when an event comes to be the next one.
    pub alarm: Option<Waker>,
    rng: Rng,
    nodes: Vec<Node>,
    leader: Seat,
    /// The metadata after each operation of its log.
    versions: Vec<(Stamp, Arc<Catalog>)>,
    sessions: BTreeMap<u128, Session>,
    /// Client ids whose 0.12 session has ended.
    spent: BTreeSet<u128>,
    /// Users whose program has ended.
    gone: BTreeSet<String>,
    connections: Vec<Connection>,
    waits: Vec<Wait>,
    events: BTreeMap<(Millis, u64), Event>,
    scheduled: u64,
}

impl Cluster {
    pub fn new(dialect: Dialect, nodes: usize, mut rng: Rng, trace: Trace) -> Self {
        let mut cluster = Self {
            dialect,
            now: 0,
            partitions: Vec::new(),
            provoked: Provoked::default(),
            trace,
            traps: Vec::new(),
            alarm: None,
            nodes: (0..nodes).map(|_| Node::new(rng.u64(100..=500))).collect(),
            rng,
            leader: Seat::on(0),
            versions: vec![(Stamp { at: 0, node: 0 }, Arc::default())],
            sessions: BTreeMap::new(),
            spent: BTreeSet::new(),
            gone: BTreeSet::new(),
            connections: Vec::new(),
            waits: Vec::new(),
            events: BTreeMap::new(),
            scheduled: 0,
        };
        cluster.schedule(SECOND, Event::Sweep);
        cluster
    }

    pub fn next_event(&self) -> Millis {
        self.events.keys().next().expect("a sweep is always due").0
    }

    pub fn advance(&mut self, now: Millis) {
        while self.next_event() <= now {
            let ((at, _), event) = self.events.pop_first().expect("there is a next event");
            self.now = at;
            match event {
                Event::Deliver { connection, frame, overtaken_by } => self.deliver(connection, frame, overtaken_by),
                Event::Arrive(connection) => self.serve(connection),
                Event::Commit(partition) => self.commit_writes(partition),
                Event::Elect => self.elect(),
                Event::Recover(node) => self.recover(node),
                Event::EndWaits => self.end_waits(),
                Event::Sweep => {
                    self.schedule(at + SECOND, Event::Sweep);
                    self.end_silent_sessions();
                    self.finish_handovers();
                }
            }
        }
        self.now = now;
    }

    fn schedule(&mut self, at: Millis, event: Event) {
        if self.events.keys().next().is_none_or(|(next, _)| at < *next) {
            self.alarm.iter().for_each(Waker::wake_by_ref);
        }
        self.scheduled += 1;
        self.events.insert((at, self.scheduled), event);
    }

    /// Counts a fault, which is over after `lasts`.
    pub fn provoke(&mut self, fault: Fault, lasts: Millis) {
        self.note(format_args!("FAULT {fault:?} for {lasts} ms"));
        self.provoked.count(fault, self.now + lasts);
    }

    pub fn note(&mut self, line: fmt::Arguments<'_>) {
        self.trace.note(self.now, line);
    }

    /// The servers' wall clock, in microseconds.
    fn timestamp(&self) -> u64 {
        1_800_000_000_000_000 + self.now * 1000
    }
}
