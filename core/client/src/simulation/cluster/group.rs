//! Who owns which partition of a consumer group, by Iggy's rules.

use lurcher_wire::Name;

use crate::simulation::{Millis, SECOND};

/// How long a partition waits for its owner to store what it polled.
const HANDOVER_TIME: Millis = 30 * SECOND;

#[derive(Clone)]
pub(super) struct Group {
    pub id: u32,
    pub name: Name,
    pub generation: u64,
    pub members: Vec<u128>,
    pub holds: Vec<Hold>,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Hold {
    pub owner: Option<u128>,
    /// The generation in which the owner got it.
    pub since: u64,
    /// Who gets it, and when at the latest. Meanwhile the owner may store offsets, and nobody may poll.
    pub handover: Option<(u128, Millis)>,
}

impl Hold {
    pub fn is_polled_by(&self, client: u128) -> bool {
        self.owner == Some(client) && self.handover.is_none()
    }
}

impl Group {
    pub fn new(id: u32, name: Name, partitions: usize) -> Self {
        Self { id, name, generation: 0, members: Vec::new(), holds: vec![Hold::default(); partitions] }
    }

    pub fn assignment(&self, client: u128) -> Vec<u32> {
        (0..).zip(&self.holds).filter(|(_, hold)| hold.is_polled_by(client)).map(|(id, _)| id).collect()
    }

    /// Members with nothing get the others' surplus: at once, unless the partition is `busy` with unstored messages.
    pub fn join(&mut self, client: u128, now: Millis, busy: impl Fn(usize) -> bool) {
        if self.members.contains(&client) {
            return;
        }
        self.members.push(client);
        if self.members.len() == 1 {
            return self.deal();
        }
        self.generation += 1;
        let has_a_share =
            |member, hold: &Hold| hold.owner == Some(member) || hold.handover.is_some_and(|(heir, _)| heir == member);
        let mut idle = self.members.clone();
        idle.retain(|member| !self.holds.iter().any(|hold| has_a_share(*member, hold)));
        let (fair, mut spare) = (self.holds.len() / self.members.len(), self.holds.len() % self.members.len());
        let mut surplus = Vec::new();
        for member in &self.members {
            let held = self.assignment(*member);
            let keeps_spare = spare > 0 && held.len() > fair;
            spare -= usize::from(keeps_spare);
            surplus.extend(held.into_iter().skip(fair + usize::from(keeps_spare)).rev().map(|id| id as usize));
        }
        for (partition, heir) in surplus.into_iter().zip(idle.into_iter().cycle()) {
            if busy(partition) {
                self.holds[partition].handover = Some((heir, now + HANDOVER_TIME));
            } else {
                self.give(partition, Some(heir));
            }
        }
    }

    pub fn leave(&mut self, client: u128) {
        if self.members.contains(&client) {
            self.members.retain(|member| *member != client);
            self.deal();
        }
    }

    /// Shares everything out again at once, with no time to store offsets.
    pub fn deal(&mut self) {
        self.generation += 1;
        for partition in 0..self.holds.len() {
            let owner = self.members.get(partition % self.members.len().max(1)).copied();
            self.give(partition, owner);
        }
    }

    pub fn finish_handover(&mut self, partition: usize) {
        self.generation += 1;
        self.give(partition, self.holds[partition].handover.map(|(heir, _)| heir));
    }

    fn give(&mut self, partition: usize, owner: Option<u128>) {
        let hold = &mut self.holds[partition];
        *hold = Hold { owner, since: if hold.owner == owner { hold.since } else { self.generation }, handover: None };
    }
}
