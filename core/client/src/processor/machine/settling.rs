//! What a handler's result does.

use std::time::Duration;

use super::intake::key_of;
use super::keys::Edit;
use super::partition::{Job, LaneId, size_of};
use super::verdict::Verdict;
use super::{Command, Machine, Now, Parcel, Tenure};
use crate::processor::work::Effect;
use crate::{Error, ErrorKind, OnExhausted, ProcessorEventKind, Result};

/// An item that has left its lane's line and is not finished.
pub(super) struct Out {
    pub tenure: Tenure,
    pub lane: LaneId,
    /// Set once the handler is done. The item then holds its lane, and no slot.
    pub publishing: Option<Publishing>,
}

pub(super) struct Publishing {
    pub bytes: usize,
    /// The handler's changes, or else why the item is a dead letter.
    ending: std::result::Result<Vec<Edit>, String>,
}

impl Machine {
    /// A token that is unknown, or was settled before, changes nothing.
    pub fn settle(&mut self, token: u64, effects: Vec<Effect>, now: Now) {
        if self.out.get(&token).is_none_or(|out| out.publishing.is_some()) {
            return;
        }
        let Some(Out { tenure, lane, .. }) = self.out.remove(&token) else { return };
        let id = tenure.partition;
        self.running -= 1;
        if self.current(tenure).is_none() {
            self.counts.discarded += 1;
            self.stale_lanes.remove(&(id, lane.clone()));
            self.advance(id, lane);
            return self.after_result(id, now);
        }
        match Verdict::of(effects, self.settings.state) {
            Verdict::Done(edits, outputs) if outputs.is_empty() => self.finish(id, lane, edits, now),
            Verdict::Done(edits, outputs) => {
                let bytes = outputs.iter().map(|(_, message)| message.borrowed().size()).sum();
                self.publish(token, tenure, lane, Publishing { bytes, ending: Ok(edits) }, Parcel::Outputs(outputs));
            }
            Verdict::Retry(delay, fault) => self.retry(token, tenure, lane, delay, fault, now),
            Verdict::Reject(reason) => self.exhaust(token, tenure, lane, reason, now),
            Verdict::Fail(reason) => self.give_up(id, &lane, &reason, now),
            Verdict::Unstarted => {
                self.partition(id).lane(&lane).attempts -= 1;
                self.advance(id, lane);
            }
        }
        self.after_result(id, now);
    }

    /// An item's outputs or dead letter are acknowledged, or can never be.
    pub fn published(&mut self, token: u64, result: Result<()>, now: Now) {
        let Some(Out { tenure, lane, publishing: Some(publishing) }) = self.out.remove(&token) else { return };
        let id = tenure.partition;
        self.publishing_bytes -= publishing.bytes;
        match (publishing.ending, result) {
            (Ok(edits), Ok(())) => self.finish(id, lane, edits, now),
            (Ok(_), Err(error)) => self.retry(token, tenure, lane, None, Some(error.message), now),
            (Err(reason), Ok(())) => {
                self.counts.dead_lettered += 1;
                self.report_job(ProcessorEventKind::DeadLettered, id, &lane, &format!("is a dead letter: {reason}"));
                self.finish(id, lane, Vec::new(), now);
            }
            (Err(reason), Err(error)) => self.give_up(id, &lane, &format!("{reason}\nand then: {error}"), now),
        }
        self.after_result(id, now);
    }

    /// Changes the key and marks the job finished, in one step, so that no checkpoint has one without the other.
    fn finish(&mut self, id: u32, lane_id: LaneId, edits: Vec<Edit>, now: Now) {
        self.counts.finished += 1;
        let partition = self.partition(id);
        let lane = partition.lane(&lane_id);
        lane.attempts = 0;
        match lane.jobs.pop_front() {
            Some((_, Job::Message(message))) => {
                partition.progress.finish(message.offset);
                partition.bytes -= size_of(&message);
                partition.pace.count();
            }
            Some((_, Job::Timer(key, timer))) => partition.keys.edit(&key, Edit::CancelTimer(timer.name)),
            None => {}
        }
        partition.saving.finished += 1;
        if let Some(key) = lane_id.key() {
            edits.into_iter().for_each(|edit| partition.keys.edit(key, edit));
            partition.keys.release(key, now.instant);
        }
        self.advance(id, lane_id);
        self.fire_timers(id, now);
    }

    fn retry(
        &mut self,
        token: u64,
        tenure: Tenure,
        lane: LaneId,
        delay: Option<Duration>,
        fault: Option<String>,
        now: Now,
    ) {
        let id = tenure.partition;
        let attempts = self.partition(id).lane(&lane).attempts;
        if attempts >= self.settings.max_attempts {
            let reason = fault.unwrap_or_else(|| "the handler asked for another attempt".into());
            return self.exhaust(token, tenure, lane, reason, now);
        }
        let (first, longest) = (self.settings.retry_delay, self.settings.max_retry_delay);
        let delay = delay.unwrap_or_else(|| self.backoff(first, longest, attempts));
        self.counts.retries += 1;
        if let Some(fault) = fault {
            let what = format!("failed at attempt {attempts}, and comes again in {delay:.1?}: {fault}");
            self.report_job(ProcessorEventKind::Retrying, id, &lane, &what);
        }
        lane.key().into_iter().for_each(|key| self.partition(id).keys.release(key, now.instant));
        self.park(id, lane, now.instant + delay);
    }

    pub(super) fn exhaust(&mut self, token: u64, tenure: Tenure, lane: LaneId, reason: String, now: Now) {
        let id = tenure.partition;
        match self.settings.on_exhausted {
            OnExhausted::Stop => self.give_up(id, &lane, &reason, now),
            OnExhausted::Skip => {
                self.counts.skipped += 1;
                self.report_job(ProcessorEventKind::Skipped, id, &lane, &format!("is skipped: {reason}"));
                self.finish(id, lane, Vec::new(), now);
            }
            OnExhausted::DeadLetter => {
                let held = &self.partitions[&id].lanes[&lane];
                let key = match held.first() {
                    Job::Message(message) => key_of(message, &self.settings),
                    Job::Timer(key, _) => Some(key.clone()),
                };
                let parcel = Parcel::DeadLetter { key, attempts: held.attempts, reason: reason.clone() };
                self.publish(token, tenure, lane, Publishing { bytes: reason.len(), ending: Err(reason) }, parcel);
            }
        }
    }

    fn publish(&mut self, token: u64, tenure: Tenure, lane: LaneId, publishing: Publishing, parcel: Parcel) {
        let job = self.partition(tenure.partition).lane(&lane).first().clone();
        self.publishing_bytes += publishing.bytes;
        self.out.insert(token, Out { tenure, lane, publishing: Some(publishing) });
        self.command(Command::Publish(tenure, token, job, parcel));
    }

    /// Stops the processor. The job stays unfinished, and nothing behind it in its lane runs.
    fn give_up(&mut self, id: u32, lane: &LaneId, reason: &str, now: Now) {
        let job = self.partition(id).lane(lane).first().describe(id);
        self.fail(Error::new(ErrorKind::HandlerFailed, format!("{job} was not handled: {reason}")), false, now);
    }

    fn report_job(&mut self, kind: ProcessorEventKind, id: u32, lane: &LaneId, what: &str) {
        let job = self.partition(id).lane(lane).first();
        let (offset, message) = (job.offset(), format!("{} {what}", job.describe(id)));
        self.report(kind, id, offset, message);
    }

    fn after_result(&mut self, id: u32, now: Now) {
        self.review(id, now);
        if self.stop.is_some() || self.at_end && self.partitions.get(&id).is_some_and(|it| it.is_idle()) {
            self.tick_by(now.instant);
        }
    }
}
