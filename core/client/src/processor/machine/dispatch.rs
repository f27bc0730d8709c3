//! Which job goes to a handler next.

use std::cmp::Reverse;
use std::time::Duration;

use bytes::Bytes;
use tokio::time::Instant;

use super::intake::key_of;
use super::partition::{Job, LaneId};
use super::settling::Out;
use super::{Command, Machine, Now, TICK, Tenure};
use crate::message::from_micros;
use crate::processor::store::{Failure, Timer};
use crate::processor::work::Work;
use crate::{Error, KeyTimer, ProcessorEventKind, Result};

/// The most keys of one partition that are being read from the log.
const MOST_LOADS: usize = 64;

impl Machine {
    /// Starts the dispatch. Returns how many workers to run, and the most items that each may take.
    pub fn attach(&mut self, batches: bool) -> (u32, u32) {
        let each = if batches { self.settings.batch_size } else { 1 };
        self.capacity = (self.settings.concurrency as usize).saturating_mul(each as usize);
        (self.settings.concurrency, each)
    }

    /// Whether `take` may have something. After a `take` that gave nothing, it is false.
    pub fn may_take(&self) -> bool {
        !self.turns.is_empty()
            && self.running < self.capacity
            && self.publishing_bytes < self.settings.buffer_bytes
            && self.is_dispatching()
    }

    pub fn take(&mut self, most: usize, now: Now) -> Vec<Work> {
        let mut taken = Vec::new();
        while taken.len() < most
            && self.may_take()
            && let Some(id) = self.turns.pop_front()
        {
            let partition = self.partition(id);
            partition.has_turn = false;
            if !partition.paused
                && partition.loading < MOST_LOADS
                && let Some(Reverse((_, lane))) = partition.ready.pop()
            {
                taken.extend(self.start(id, lane, now));
                self.offer_turn(id);
                self.plan_fetch(id, now);
            }
        }
        taken
    }

    /// Makes an item of a lane's first job, unless something has to happen first.
    fn start(&mut self, id: u32, lane_id: LaneId, now: Now) -> Option<Work> {
        let token = self.next_serial();
        let (settings, partition) = (&self.settings, self.partitions.get_mut(&id)?);
        let tenure = partition.tenure;
        let (state, mut timers) = match lane_id.key() {
            _ if !settings.state => (None, Vec::new()),
            Some(key) => match partition.keys.acquire(key) {
                Some((state, timers)) => (state, timers.iter().map(public).collect()),
                None => {
                    partition.loading += 1;
                    self.command(Command::Load(tenure, key.clone()));
                    return None;
                }
            },
            None => {
                self.exhaust(token, tenure, lane_id, "it has no key, which state needs".into(), now);
                return None;
            }
        };
        let lane = partition.lane(&lane_id);
        lane.attempts = lane.attempts.saturating_add(1);
        let (key, message, timer) = match lane.first() {
            Job::Message(message) => {
                (lane_id.key().cloned().or_else(|| key_of(message, settings)), Some(message.clone()), None)
            }
            Job::Timer(key, timer) => {
                timers.retain(|other: &KeyTimer| other.name != timer.name);
                (Some(key.clone()), None, Some(public(timer)))
            }
        };
        let attempt = lane.attempts;
        self.out.insert(token, Out { tenure, lane: lane_id, publishing: None });
        self.running += 1;
        Some(Work { token, epoch: tenure.epoch, partition: id, attempt, key, message, timer, state, timers })
    }

    pub fn loaded(
        &mut self,
        tenure: Tenure,
        key: Bytes,
        result: std::result::Result<Option<Bytes>, Failure>,
        now: Now,
    ) {
        let Some(partition) = self.current(tenure) else { return };
        let id = tenure.partition;
        partition.loading -= 1;
        match result {
            Ok(value) => {
                partition.keys.load(&key, value);
                self.advance(id, LaneId::Key(key));
            }
            Err(Failure::Fenced) => return self.fence(id, now),
            Err(Failure::Failed(error)) => {
                let message = format!("cannot read the state of a key in partition {id}: {error}");
                self.report(ProcessorEventKind::Delayed, id, None, message);
                let pause = self.patience(4);
                self.park(id, LaneId::Key(key), now.instant + pause);
            }
        }
        self.offer_turn(id);
    }

    /// Pauses or resumes some partitions, or with none named all, those gained later included.
    pub fn set_paused(&mut self, ids: &[u32], paused: bool) -> Result<()> {
        let assigned: Vec<u32> = self.partitions.keys().copied().collect();
        if let Some(other) = ids.iter().find(|id| paused && !assigned.contains(id)) {
            return Err(Error::invalid(format!("the processor has partitions {assigned:?}, and not {other}")));
        }
        let (as_a_rule, exceptions) = &mut self.paused;
        if ids.is_empty() {
            (*as_a_rule, *exceptions) = (paused, Default::default());
        } else if paused == *as_a_rule {
            exceptions.retain(|id| !ids.contains(id));
        } else {
            exceptions.extend(ids);
        }
        for id in assigned {
            self.partition(id).paused = self.is_paused(id);
            self.offer_turn(id);
        }
        Ok(())
    }

    pub(super) fn is_paused(&self, id: u32) -> bool {
        self.paused.0 != self.paused.1.contains(&id)
    }

    pub(super) fn enqueue(&mut self, id: u32, lane_id: LaneId, place: u64, job: Job) {
        let lane = self.partition(id).lanes.entry(lane_id.clone()).or_default();
        lane.jobs.push_back((place, job));
        if lane.jobs.len() == 1 && (self.stale_lanes.is_empty() || !self.stale_lanes.contains(&(id, lane_id.clone()))) {
            self.advance(id, lane_id);
        }
    }

    /// Makes the first job of a lane that nothing holds ready, or forgets the lane if it has none.
    pub(super) fn advance(&mut self, id: u32, lane_id: LaneId) {
        let Some(partition) = self.partitions.get_mut(&id) else { return };
        let Some(lane) = partition.lanes.get_mut(&lane_id) else { return };
        // A job ahead of a timer may have moved or cancelled it.
        while let Some((_, Job::Timer(key, timer))) = lane.jobs.front()
            && !partition.keys.is_set(key, timer)
        {
            lane.jobs.pop_front();
        }
        match lane.jobs.front() {
            Some((place, _)) => {
                partition.ready.push(Reverse((*place, lane_id)));
                self.offer_turn(id);
            }
            None => drop(partition.lanes.remove(&lane_id)),
        }
    }

    pub(super) fn park(&mut self, id: u32, lane: LaneId, until: Instant) {
        self.partition(id).parked.insert((until, lane));
        self.tick_by(until);
    }

    /// Readies the retries and timers that are due.
    pub(super) fn wake_lanes(&mut self, id: u32, now: Now) {
        while let Some(partition) = self.partitions.get_mut(&id)
            && let Some(&(until, _)) = partition.parked.first()
        {
            if until > now.instant {
                self.tick_by(until);
                break;
            }
            partition.parked.pop_first().into_iter().for_each(|(_, lane)| self.advance(id, lane));
        }
        self.fire_timers(id, now);
    }

    pub(super) fn fire_timers(&mut self, id: u32, now: Now) {
        while let Some(partition) = self.partitions.get_mut(&id)
            && let Some(at) = partition.keys.next_alarm()
            && partition.draining_until.is_none()
            && self.stop.is_none()
        {
            if at > now.wall {
                return self.tick_by(now.instant + Duration::from_micros(at - now.wall).min(TICK));
            }
            let Some((key, timer)) = partition.keys.pop_alarm() else { return };
            let place = partition.progress.next();
            self.enqueue(id, LaneId::Key(key.clone()), place, Job::Timer(key, timer));
        }
    }

    fn offer_turn(&mut self, id: u32) {
        let partition = self.partition(id);
        if !partition.has_turn && !partition.paused && !partition.ready.is_empty() {
            partition.has_turn = true;
            self.turns.push_back(id);
        }
    }
}

fn public(timer: &Timer) -> KeyTimer {
    KeyTimer { name: timer.name.clone(), time: from_micros(timer.at) }
}
