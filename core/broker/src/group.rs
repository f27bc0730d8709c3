//! Which member of a consumer group reads which partition.

use std::collections::BTreeMap;
use std::time::Instant;

#[derive(Default)]
pub struct Group {
    generation: u64,
    /// Added to owner generations, so that they differ from those of any earlier group.
    base: u64,
    /// Client ids by member id.
    members: BTreeMap<u32, u128>,
    /// By partition id.
    claims: Vec<Claim>,
}

#[derive(Clone, Copy, Default)]
struct Claim {
    owner: Option<u128>,
    /// The group's generation when the owner last changed.
    since: u64,
    /// The last offset given to this owner.
    polled: Option<u64>,
    handover: Option<Handover>,
}

/// The owner may no longer poll, but may still store offsets.
#[derive(Clone, Copy)]
struct Handover {
    to: u128,
    deadline: Instant,
}

impl Claim {
    fn of(owner: Option<u128>, since: u64) -> Self {
        Self { owner, since, ..Self::default() }
    }

    /// Who holds the partition once any handover is done.
    fn heir(&self) -> Option<u128> {
        self.handover.map(|handover| handover.to).or(self.owner)
    }

    fn is_readable_by(&self, client: u128) -> bool {
        self.owner == Some(client) && self.handover.is_none()
    }
}

impl Group {
    pub fn new(partitions: usize, base: u64) -> Self {
        Self { base, claims: vec![Claim::default(); partitions], ..Self::default() }
    }

    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Changes whenever the partition changes hands.
    pub fn owner_generation(&self, partition: u32) -> u64 {
        self.claims.get(partition as usize).map_or(0, |claim| self.base + claim.since)
    }

    pub fn has_member(&self, client: u128) -> bool {
        self.members.values().any(|member| *member == client)
    }

    /// Member ids, each with the partitions that it owns.
    pub fn members(&self) -> impl Iterator<Item = (u32, Vec<u32>)> {
        self.members.iter().map(|(id, client)| (*id, self.partitions(|claim| claim.owner == Some(*client))))
    }

    /// The partitions that `client` may poll.
    pub fn assignment(&self, client: u128) -> Vec<u32> {
        self.partitions(|claim| claim.is_readable_by(client))
    }

    pub fn may_poll(&self, client: u128, partition: u32) -> bool {
        self.claims.get(partition as usize).is_some_and(|claim| claim.is_readable_by(client))
    }

    pub fn may_store(&self, client: u128, partition: u32) -> bool {
        self.claims.get(partition as usize).is_some_and(|claim| claim.owner == Some(client))
    }

    /// Notes what the owner is about to be given. False if `client` may not have it after all.
    pub fn deliver(&mut self, client: u128, partition: u32, last_offset: u64) -> bool {
        let claim = self.claims.get_mut(partition as usize).filter(|claim| claim.is_readable_by(client));
        claim.map(|claim| claim.polled = claim.polled.max(Some(last_offset))).is_some()
    }

    /// Starts to hand a fair share over to a new member. [`Self::settle`] finishes that, at the latest at `deadline`.
    pub fn join(&mut self, client: u128, deadline: Instant) {
        if self.has_member(client) {
            return;
        }
        let id = self.members.keys().zip(0..).take_while(|(id, rank)| *id == rank).count();
        self.members.insert(id as u32, client);
        if self.members.len() == 1 {
            return self.redistribute();
        }
        self.generation += 1;
        for _ in 0..self.claims.len() / self.members.len() {
            let holding = |member: &u128| self.claims.iter().filter(|claim| claim.heir() == Some(*member)).count();
            let richest = self.members.values().copied().filter(|member| *member != client).max_by_key(holding);
            if let Some(claim) = self.claims.iter_mut().rfind(|claim| claim.heir() == richest) {
                let deadline = claim.handover.map_or(deadline, |earlier| earlier.deadline);
                claim.handover = Some(Handover { to: client, deadline });
            }
        }
    }

    /// False if `client` was not a member.
    pub fn leave(&mut self, client: u128) -> bool {
        let was_member = self.has_member(client);
        if was_member {
            self.members.retain(|_, member| *member != client);
            self.redistribute();
        }
        was_member
    }

    pub fn resize(&mut self, partitions: usize) {
        if partitions != self.claims.len() {
            self.claims.resize(partitions, Claim::default());
            self.redistribute();
        }
    }

    /// After a purge, nothing that was polled can be committed.
    pub fn forget_polls(&mut self) {
        self.claims.iter_mut().for_each(|claim| claim.polled = None);
    }

    /// Finishes the handovers whose owner has stored all that it polled, or has run out of time.
    pub fn settle(&mut self, now: Instant, stored_offset: impl Fn(usize) -> Option<u64>) {
        for (partition, claim) in self.claims.iter_mut().enumerate() {
            if let Some(handover) = claim.handover
                && (now >= handover.deadline || stored_offset(partition) >= claim.polled)
            {
                self.generation += 1;
                *claim = Claim::of(Some(handover.to), self.generation);
            }
        }
    }

    fn redistribute(&mut self) {
        self.generation += 1;
        let mut turns = self.members.values().copied().cycle();
        for claim in &mut self.claims {
            let owner = turns.next();
            *claim = if claim.owner == owner {
                Claim { handover: None, ..*claim }
            } else {
                Claim::of(owner, self.generation)
            };
        }
    }

    fn partitions(&self, wanted: impl Fn(&Claim) -> bool) -> Vec<u32> {
        (0..).zip(&self.claims).filter(|(_, claim)| wanted(claim)).map(|(partition, _)| partition).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn members_that_join_during_a_handover_still_end_up_with_even_shares() {
        let now = Instant::now();
        for partitions in 0..20 {
            for members in 1..8 {
                let mut group = Group::new(partitions, 0);
                (1..=members).for_each(|client| group.join(client, now));
                group.settle(now, |_| None);
                let shares: Vec<_> = (1..=members).map(|client| group.assignment(client).len()).collect();
                assert_eq!(shares.iter().sum::<usize>(), partitions);
                assert!(shares.iter().max().unwrap() - shares.iter().min().unwrap() <= 1, "{shares:?}");
            }
        }
    }
}
