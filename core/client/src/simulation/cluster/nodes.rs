//! Nodes that stop and come back, the elections that follow, and how far each node lags.

use super::{Cluster, Dialect, Event};
use crate::simulation::faults::Fault;
use crate::simulation::{Millis, SECOND};

/// From the loss of a primary until the next one serves. Partitions take a little longer than the metadata.
pub(super) const ELECTION: Millis = 4800;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Health {
    Up,
    /// It accepts connections, and answers nothing.
    Paused,
    Dead,
}

pub(super) struct Node {
    pub health: Health,
    /// How late a follower learns that a log's last entry is committed. Any other it learns from the entry after it.
    lag: Millis,
    /// It has seen nothing since the first time, until the second.
    behind: (Millis, Millis),
}

impl Node {
    pub fn new(lag: Millis) -> Self {
        Self { health: Health::Up, lag, behind: (0, 0) }
    }
}

/// When, and by which primary, an entry was committed.
#[derive(Clone, Copy)]
pub(in crate::simulation) struct Stamp {
    pub at: Millis,
    pub node: usize,
}

/// The place of primary in one log: the metadata's, or a partition's.
#[derive(Clone, Copy)]
pub(super) struct Seat {
    pub holder: usize,
    pub view: u32,
    /// Who held it before, which is what a node that is catching up believes.
    pub before: usize,
    /// Whether the holder has lost it, though nobody has replaced it yet.
    pub vacant: bool,
    election: Option<Millis>,
}

impl Seat {
    pub fn on(holder: usize) -> Self {
        Self { holder, view: 0, before: holder, vacant: false, election: None }
    }

    pub fn is_held_by(&self, node: usize) -> bool {
        self.holder == node && !self.vacant
    }
}

impl Cluster {
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn leader(&self) -> usize {
        self.leader.holder
    }

    pub(super) fn is_up(&self, node: usize) -> bool {
        self.nodes[node].health == Health::Up
    }

    pub(super) fn has_quorum(&self) -> bool {
        (0..self.nodes.len()).filter(|node| self.is_up(*node)).count() > self.nodes.len() / 2
    }

    pub(super) fn can_commit(&self, seat: &Seat) -> bool {
        !seat.vacant && self.is_up(seat.holder) && self.has_quorum()
    }

    pub(super) fn is_catching_up(&self, node: usize) -> bool {
        self.now < self.nodes[node].behind.1
    }

    /// How many entries of a log a node knows to be committed.
    pub(super) fn seen<T>(&self, node: usize, seat: &Seat, log: &[(Stamp, T)]) -> usize {
        match log.last() {
            _ if seat.is_held_by(node) => log.len(),
            _ if self.is_catching_up(node) => log.partition_point(|(stamp, _)| stamp.at <= self.nodes[node].behind.0),
            Some((last, _)) if last.node != node && last.at > 0 && self.now < last.at + self.nodes[node].lag => {
                log.len() - 1
            }
            _ => log.len(),
        }
    }

    /// The seat of a new partition.
    pub(super) fn new_seat(&mut self) -> Seat {
        let holder = match self.dialect {
            Dialect::Edge => 0,
            Dialect::Stable => self.leader.holder,
            Dialect::Next => self.partitions.len() % self.nodes.len(),
        };
        if holder != self.leader.holder && self.dialect != Dialect::Next {
            self.provoke(Fault::SplitPrimaries, 0);
        }
        let mut seat = Seat::on(holder);
        if !self.is_up(holder) {
            (seat.vacant, seat.election) = (self.nodes[holder].health == Health::Dead, Some(self.now + ELECTION));
            self.schedule(self.now + ELECTION, Event::Elect);
            self.provoked.allow(Fault::Election, self.now + ELECTION);
        }
        seat
    }

    /// Kills or pauses a node, for good if there is no `length`. Nothing happens to one that is down already.
    pub fn stop(&mut self, node: usize, fault: Fault, length: Option<Millis>) {
        if !self.is_up(node) {
            return;
        }
        let (now, killed, alone) = (self.now, fault == Fault::Kill, self.nodes.len() == 1);
        self.note(format_args!("node {node} stops"));
        self.provoke(fault, length.unwrap_or(ELECTION));
        let since = if self.is_catching_up(node) { self.nodes[node].behind.0 } else { now };
        self.nodes[node].behind = (since, Millis::MAX);
        self.nodes[node].health = if killed { Health::Dead } else { Health::Paused };
        match length {
            Some(length) => self.schedule(now + length, Event::Recover(node)),
            None if killed => {}
            None => self.provoked.allow(Fault::Silence, now),
        }
        if killed {
            self.drop_connections_of(node);
            self.partitions.iter_mut().for_each(|partition| partition.forget_polls(node));
        }
        for index in (0..=self.partitions.len()).filter(|_| !alone) {
            let (seat, at) = (self.seat(index), now + ELECTION + if index == 0 { 0 } else { 100 });
            if seat.holder == node {
                seat.vacant |= killed;
                seat.election.get_or_insert(at);
                self.schedule(at, Event::Elect);
            }
        }
    }

    /// Makes a partition, or else any log, change its primary with no node going down.
    pub fn move_primary(&mut self, partition: Option<usize>) {
        let index = partition.map_or_else(|| self.rng.usize(0..=self.partitions.len()), |partition| partition + 1);
        let length = if self.dialect == Dialect::Next && index > 0 { self.rng.u64(20..300) } else { ELECTION };
        if self.nodes.len() > 1 && self.seat(index).election.is_none() {
            let at = self.now + length;
            *self.seat(index) = Seat { vacant: true, election: Some(at), ..*self.seat(index) };
            self.schedule(at, Event::Elect);
            self.provoke(Fault::MovedPrimary, length);
        }
    }

    /// The metadata's seat, and then those of the partitions.
    fn seat(&mut self, index: usize) -> &mut Seat {
        if index == 0 { &mut self.leader } else { &mut self.partitions[index - 1].seat }
    }

    pub(super) fn elect(&mut self) {
        let (now, count) = (self.now, self.nodes.len());
        for index in 0..=self.partitions.len() {
            let old = *self.seat(index);
            if old.election.is_none_or(|at| at > now) {
                continue;
            }
            if !self.has_quorum() {
                self.seat(index).election = Some(now + SECOND);
                self.schedule(now + SECOND, Event::Elect);
                continue;
            }
            let mut others = (1..count).map(|step| (old.holder + step) % count);
            let holder = others.find(|node| self.is_up(*node)).expect("a quorum has another node");
            *self.seat(index) = Seat { view: old.view + 1, before: old.holder, ..Seat::on(holder) };
            self.note(format_args!("log {index} moves from node {} to node {holder}", old.holder));
            self.provoke(Fault::Election, 0);
            if index > 0 {
                self.take_over(index - 1);
            }
        }
        self.end_waits();
    }

    pub(super) fn recover(&mut self, node: usize) {
        let was = std::mem::replace(&mut self.nodes[node].health, Health::Up);
        self.note(format_args!("node {node} is back"));
        let catching_up = if self.rng.u8(0..4) == 0 { self.rng.u64(100..3000) } else { self.rng.u64(1..100) };
        self.nodes[node].behind.1 = self.now + catching_up;
        for index in 0..=self.partitions.len() {
            let seat = self.seat(index);
            if seat.is_held_by(node) {
                seat.election = None;
            }
        }
        if was == Health::Dead && self.nodes.len() == 1 {
            self.restart_alone();
        }
        (0..self.partitions.len()).for_each(|partition| self.commit_writes(partition));
        self.serve_backlog(node);
        self.end_waits();
    }

    pub fn resume_all(&mut self) {
        for node in 0..self.nodes.len() {
            if self.nodes[node].health == Health::Paused {
                self.recover(node);
            }
        }
    }

    /// With no replica to learn from, a server has only what was on its disk.
    fn restart_alone(&mut self) {
        for index in 0..self.partitions.len() {
            self.take_over(index);
            self.partitions[index].forget_requests();
            if self.rng.bool() {
                self.partitions[index].next_offset += self.rng.u64(1..1000);
                self.provoke(Fault::OffsetGap, 0);
            }
        }
        // Iggy's sessions outlive a restart, and those of our own broker do not.
        if self.dialect == Dialect::Next && self.rng.bool() {
            self.sessions.keys().copied().collect::<Vec<_>>().into_iter().for_each(|client| self.end_session(client));
        }
    }
}
