//! Gaining partitions, recovering them, and giving them up.

use super::keys::Keys;
use super::partition::Partition;
use super::progress::Progress;
use super::{Command, Machine, Now, Tenure};
use crate::processor::store::Recovered;
use crate::{ProcessorEventKind, ProgressMode, Result};

impl Machine {
    /// The group gave us a partition, whose reading would resume at `next`.
    pub fn gained(&mut self, id: u32, next: u64, stored: Option<u64>, now: Now) {
        if self.stop.is_none() {
            self.report(ProcessorEventKind::Assigned, id, None, format!("partition {id} is assigned"));
            self.begin(id, next, stored, 0, now);
        }
    }

    fn begin(&mut self, id: u32, origin: u64, stored: Option<u64>, fences: u32, now: Now) {
        let tenure = Tenure { partition: id, epoch: self.next_serial() };
        let (recovering, paused) = (self.settings.progress == ProgressMode::Log, self.is_paused(id));
        let partition = Partition { recovering, paused, fences, ..Partition::new(tenure, origin, stored, now.instant) };
        self.partitions.insert(id, partition);
        self.epochs.insert(tenure.epoch);
        if recovering {
            let pause = (fences > 0).then(|| self.patience(fences));
            self.command(Command::Want(tenure, 0));
            self.command(Command::Recover(tenure, pause));
        }
        self.review(id, now);
    }

    pub fn recovered(&mut self, tenure: Tenure, result: Result<Recovered>, now: Now) {
        let Some(partition) = self.current(tenure) else { return };
        let Recovered { progress, keys } = match result {
            Ok(recovered) => recovered,
            Err(error) => return self.fail(error, false, now),
        };
        let (id, count) = (tenure.partition, keys.len());
        if let Some(saved) = progress {
            partition.progress = Progress::resume(saved);
        }
        (partition.keys, partition.recovering) = (Keys::recovered(keys), false);
        let (frontier, last_read) = (partition.progress.frontier(), partition.progress.last_read());
        // What was at the end was so before the seek.
        self.at_end = false;
        self.command(Command::Seek(tenure, frontier, last_read));
        // The last owner may have ended between its checkpoint and its store.
        self.store(id, frontier);
        let message = format!("partition {id} resumes at offset {frontier} with {count} keys");
        self.report(ProcessorEventKind::Recovered, id, Some(frontier), message);
        self.fire_timers(id, now);
        self.review(id, now);
    }

    /// Another member has begun, or ceased, to wait for a partition.
    pub fn set_draining(&mut self, id: u32, draining: bool, now: Now) {
        let Some(partition) = self.partitions.get_mut(&id) else { return };
        // A claim from now on could only depose the next owner.
        let time = if partition.recovering { Default::default() } else { self.settings.drain_timeout };
        partition.draining_until = draining.then(|| now.instant + time);
        if draining {
            self.report(ProcessorEventKind::Draining, id, None, format!("another member waits for partition {id}"));
            self.end_drain_if_due(id, now);
        }
        self.review(id, now);
    }

    pub(super) fn end_drain_if_due(&mut self, id: u32, now: Now) {
        let Some(&Partition { tenure, draining_until: Some(until), .. }) = self.partitions.get(&id) else { return };
        if until > now.instant {
            return self.tick_by(until);
        }
        let unfinished = self.end_tenure(id, true).unfinished();
        self.command(Command::Release(tenure));
        let message = format!("partition {id} is given up with {unfinished} fetched messages unfinished");
        self.report(ProcessorEventKind::Released, id, None, message);
    }

    /// A partition is no longer ours. If it was `drained`, the group's offset covers all that was fetched.
    pub fn lost(&mut self, id: u32, drained: bool) {
        let Some(partition) = self.partitions.get_mut(&id) else { return };
        if drained {
            partition.saving.stored = partition.progress.frontier().checked_sub(1);
            self.report(ProcessorEventKind::Released, id, None, format!("partition {id} is handed over"));
        } else {
            self.counts.fences += 1;
            self.report(ProcessorEventKind::Fenced, id, None, format!("partition {id} was taken away"));
        }
        self.end_tenure(id, true);
    }

    /// Someone else has written to the partition's checkpoints, so what we hold of it is out of date.
    pub(super) fn fence(&mut self, id: u32, now: Now) {
        self.counts.fences += 1;
        let message = format!("another member has claimed the checkpoints of partition {id}");
        self.report(ProcessorEventKind::Fenced, id, None, message);
        let old = self.end_tenure(id, false);
        if old.draining_until.is_some() {
            self.command(Command::Release(old.tenure));
        } else if self.stop.is_none() {
            self.begin(id, old.origin, old.saving.stored, old.fences + 1, now);
        }
    }

    /// Drops a partition. Its running items keep their slots and lanes until they are settled.
    fn end_tenure(&mut self, id: u32, may_save: bool) -> Partition {
        let mut partition = self.partitions.remove(&id).expect("the partition is held");
        let (tenure, mode) = (partition.tenure, self.settings.progress);
        self.epochs.remove(&tenure.epoch);
        // What was fetched of it may be unfinished, so the end now depends on its next owner.
        self.at_end = false;
        self.turns.retain(|other| *other != id);
        // These speak of the partition, and would be taken for the next tenure's.
        self.commands.retain(|command| {
            !matches!(command, Command::Want(of, _) | Command::Seek(of, ..) | Command::Store(of, _) if *of == tenure)
        });
        if self.out.values().any(|out| out.tenure == tenure) {
            self.note_unsaved(id);
        }
        self.out.retain(|_, out| {
            match &out.publishing {
                _ if out.tenure != tenure => return true,
                Some(publishing) => self.publishing_bytes -= publishing.bytes,
                None => drop(self.stale_lanes.insert((id, out.lane.clone()))),
            }
            out.publishing.is_none()
        });
        if mode == ProgressMode::Log && may_save && partition.has_news(mode) {
            self.parting.insert(tenure, 1 + u32::from(partition.saving.under_way.is_some()));
            self.command(Command::Save(tenure, partition.cut()));
        } else if partition.has_news(mode) || mode == ProgressMode::Offset && !partition.is_saved(mode) {
            self.note_unsaved(id);
        }
        self.command(Command::End(tenure));
        partition
    }

    /// A save of a tenure that is over has ended. They end in order, and the last one covers the others.
    pub(super) fn parted(&mut self, tenure: Tenure, is_confirmed: bool) {
        let Some(unanswered) = self.parting.get_mut(&tenure) else { return };
        *unanswered -= 1;
        if *unanswered == 0 {
            self.parting.remove(&tenure);
            if is_confirmed {
                self.counts.checkpoints += 1;
            } else {
                self.note_unsaved(tenure.partition);
            }
        }
    }

    /// Whether items of this epoch still count.
    pub fn is_live(&self, epoch: u64) -> bool {
        self.epochs.contains(&epoch)
    }
}
