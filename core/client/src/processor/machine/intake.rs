//! Taking messages in, and asking for no more than there is room and use for.

use std::time::Duration;

use tokio::time::Instant;

use super::partition::{Job, LaneId, size_of};
use super::{Command, Machine, Now};
use crate::message::to_micros;
use crate::processor::options::Settings;
use crate::{ProcessingOrder, ProcessorEventKind, ProgressMode, ReceivedMessage};

const LEAST_STEP: usize = 64;

/// How fast a partition's messages are being finished, so that about a second's worth is fetched at a time. More
/// would only make a handover wait.
pub(super) struct Pace {
    since: Instant,
    this_second: usize,
    last_second: usize,
}

impl Pace {
    pub fn new(now: Instant) -> Self {
        Self { since: now, this_second: 0, last_second: 0 }
    }

    pub fn count(&mut self) {
        self.this_second += 1;
    }

    fn per_second(&mut self, now: Instant) -> usize {
        if now >= self.since + Duration::from_secs(1) {
            *self = Self { last_second: self.this_second, ..Self::new(now) };
        }
        self.this_second.max(self.last_second)
    }
}

impl Machine {
    /// Takes the next messages of a partition.
    pub fn fetched(&mut self, id: u32, messages: Vec<ReceivedMessage>, now: Now) {
        let Some(partition) = self.partitions.get_mut(&id).filter(|partition| !partition.recovering) else { return };
        partition.wanted = partition.wanted.saturating_sub(messages.len() as u32);
        partition.bytes += messages.iter().map(size_of).sum::<usize>();
        partition.backlog.extend(messages);
        self.review(id, now);
    }

    /// Notes whether everything up to the end that `stop_at_end` asks for is fetched, here or by other members.
    pub fn set_at_end(&mut self, at_end: bool) {
        self.at_end = at_end;
    }

    /// Moves messages from the backlog to their lanes, as far as the window allows.
    pub(super) fn admit(&mut self, id: u32) {
        loop {
            let (settings, partition) = (&self.settings, self.partitions.get_mut(&id).expect("it is held"));
            if partition.backlog.is_empty() || partition.uncovered(settings.progress) >= settings.window {
                return;
            }
            let Some(message) = partition.backlog.pop_front() else { return };
            let (offset, deleted) = (message.offset, partition.progress.pass_deleted(message.offset));
            partition.saving.finished += deleted;
            if partition.progress.read(offset, to_micros(message.timestamp)) {
                if settings.progress == ProgressMode::Offset {
                    partition.saving.above_stored.push_back(offset);
                }
                let lane = match settings.order {
                    ProcessingOrder::Key => key_of(&message, settings).map_or(LaneId::Common, LaneId::Key),
                    ProcessingOrder::Partition => LaneId::Common,
                    ProcessingOrder::None => LaneId::Offset(offset),
                };
                self.enqueue(id, lane, offset, Job::Message(message));
            } else {
                partition.bytes -= size_of(&message);
                partition.pace.count();
            }
            if deleted > 0 {
                let what = format!("{deleted} unfinished messages below offset {offset} of partition {id}");
                self.report(ProcessorEventKind::Skipped, id, None, format!("the server has deleted {what}"));
            }
        }
    }

    pub(super) fn plan_fetch(&mut self, id: u32, now: Now) {
        let share = self.settings.buffer_bytes / self.partitions.len();
        let (has_free_slots, is_stopping) = (self.running < self.capacity, self.stop.is_some());
        let (settings, partition) = (&self.settings, self.partitions.get_mut(&id).expect("it is held"));
        let held = partition.unfinished();
        let by_count = settings.window.saturating_sub(partition.uncovered(settings.progress) + partition.backlog.len());
        let by_size = match partition.bytes.checked_div(held) {
            Some(average) => share.saturating_sub(partition.bytes) / average.max(1),
            None => usize::MAX,
        };
        let room = if is_stopping { 0 } else { by_count.min(by_size) };
        let step = partition.pace.per_second(now.instant).max(self.capacity.saturating_mul(4)).max(LEAST_STEP);
        // Slots stand empty although there are messages, so only messages further on can have other keys.
        let is_starved = settings.order != ProcessingOrder::Partition
            && has_free_slots
            && partition.ready.is_empty()
            && partition.loading == 0;
        // Waiting for some room keeps polls large.
        let is_low = held < step / 2 && (held == 0 || room >= step.min(settings.window) / 4);
        let wanted = match partition.wanted as usize {
            0 if is_starved || is_low => step.min(room),
            // An earlier number stands until it is well beyond the room, which changes with every message.
            wanted if wanted > room.saturating_mul(2) => room,
            wanted => wanted,
        } as u32;
        if std::mem::replace(&mut partition.wanted, wanted) != wanted {
            let tenure = partition.tenure;
            self.command(Command::Want(tenure, wanted));
        }
    }
}

pub(super) fn key_of(message: &ReceivedMessage, settings: &Settings) -> Option<bytes::Bytes> {
    match &settings.key_header {
        Some(name) => message.headers.raw(name),
        None => message.key.clone(),
    }
}
