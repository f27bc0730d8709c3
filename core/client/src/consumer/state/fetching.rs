//! Taking in what was fetched, and where the fetching ends.

use std::sync::Arc;
use std::time::Duration;

use lurcher_wire::batch::BATCH_HEADER_SIZE;
use lurcher_wire::routing::Context;
use tokio::time::Instant;

use super::{Charge, FIRST_IDLE, Fetch, Landmark, State};
use crate::message::received::Slice;

impl State {
    /// Lets a partition be fetched for `count` more messages. From the first call on, none is fetched without.
    pub fn set_credit(&mut self, id: u32, count: u32) {
        self.credits.get_or_insert_default().insert(id, count);
        self.reschedule(id);
    }

    pub fn charge(&self, bytes: usize) -> Arc<Charge> {
        self.ready.charge(bytes)
    }

    /// Notes which incarnation a partition is read from. `false` means that so far it was another.
    pub fn adopt(&mut self, id: u32, incarnation: u64) -> bool {
        self.partitions.get_mut(&id).filter(|_| incarnation > 0).is_none_or(|partition| {
            partition.context.get_or_insert(Context { incarnation, ..Context::default() }).incarnation == incarnation
        })
    }

    pub fn context(&self, id: u32) -> Option<Context> {
        // The metadata may be that of a server that has since been replaced, which would put the request off for ever.
        self.partitions.get(&id)?.context.map(|context| Context { metadata_op: 0, ..context })
    }

    /// Takes in a reply.
    pub fn fetched(
        &mut self,
        fetch: Fetch,
        newest: u64,
        context: Option<Context>,
        slices: Vec<Slice>,
        charge: &Arc<Charge>,
        now: Instant,
    ) {
        let (end, longest) = (self.end(fetch.partition), self.settings.poll_interval);
        let Some(partition) = self.partitions.get_mut(&fetch.partition).filter(|p| p.epoch == fetch.epoch) else {
            return;
        };
        (partition.context, partition.proven) = (context.filter(|_| !fetch.is_revoked).or(partition.context), true);
        if partition.landmark.is_none() && partition.next_fetch.checked_sub(1) == Some(newest) {
            // It proves little until its time is known.
            (partition.landmark, partition.recheck_at) = (Some(Landmark { offset: newest, time: None }), now);
        }
        // An empty partition calls 0 its newest offset too.
        partition.newest = Some(newest).filter(|_| newest > 0 || partition.next_fetch > 0 || !slices.is_empty());
        let (mut count, mut bytes, mut taken) = (0, 0, 0);
        for mut slice in slices {
            (count, bytes) = (count + slice.count, bytes + BATCH_HEADER_SIZE + slice.size());
            let from = partition.next_fetch;
            partition.next_fetch = from.max(slice.next_offset() + u64::from(slice.count));
            partition.landmark = Some(Landmark { offset: partition.next_fetch - 1, time: Some(slice.timestamp) });
            partition.last_bytes = slice.size();
            slice.keep(from..end);
            taken += slice.count;
            if slice.count > 0 {
                self.ready.push(slice, charge.clone());
            }
        }
        if let Some(credit) = self.credits.as_mut().and_then(|credits| credits.get_mut(&fetch.partition)) {
            *credit = credit.saturating_sub(taken);
        }
        partition.dropped_until = partition.dropped_until.min(newest.saturating_add(1));
        partition.size.observe(count, bytes, partition.next_fetch);
        partition.idle = if count == 0 { (partition.idle * 2).max(FIRST_IDLE).min(longest) } else { Duration::ZERO };
        (partition.due, partition.is_idle) = (now + partition.idle, partition.idle == longest);
    }

    pub fn fetch_failed(&mut self, fetch: Fetch, retry_at: Instant) {
        if let Some(partition) = self.partitions.get_mut(&fetch.partition) {
            (partition.due, partition.proven) = (retry_at, false);
        }
    }

    /// The reply with `count` messages did not fit.
    pub fn too_large(&mut self, fetch: Fetch, count: u32, now: Instant) {
        self.fetch_failed(fetch, now);
        if let Some(partition) = self.partitions.get_mut(&fetch.partition) {
            partition.size.shrink(fetch.offset, count);
            partition.dropped_until = partition.dropped_until.max(fetch.offset.saturating_add(count.into()));
        }
    }

    pub fn checked(&mut self, fetch: Fetch, landmark: Option<Landmark>, doubted: Option<Instant>, recheck_at: Instant) {
        if let Some(partition) = self.partitions.get_mut(&fetch.partition).filter(|p| p.epoch == fetch.epoch) {
            // A new doubt is followed up soon, however long the partition has been idle.
            if partition.doubted.is_none() && doubted.is_some() {
                partition.idle = Duration::ZERO;
            }
            (partition.landmark, partition.doubted, partition.recheck_at) = (landmark, doubted, recheck_at);
        }
    }

    /// The offset that the application would get next, unless the partition has changed since `fetch`.
    pub fn first_unread(&self, fetch: Fetch) -> Option<u64> {
        self.partitions.get(&fetch.partition).filter(|partition| partition.epoch == fetch.epoch)?;
        Some(self.ready.first_offset(fetch.partition).unwrap_or(fetch.offset))
    }

    pub fn end(&self, id: u32) -> u64 {
        self.ends.as_ref().map_or(u64::MAX, |ends| ends.get(&id).copied().unwrap_or(0))
    }

    pub fn set_end(&mut self, id: u32, end: u64) {
        self.ends.get_or_insert_default().insert(id, end);
        self.reschedule(id);
    }

    pub fn lower_end(&mut self, id: u32, end: u64) {
        self.set_end(id, end.min(self.end(id)));
    }

    /// Notes that reading of a partition that is not ours would resume at `next`.
    pub fn others_reached(&mut self, id: u32, next: u64) {
        if next >= self.end(id) {
            self.finished.insert(id);
        }
    }

    /// The partitions that are not ours and have not reached their end.
    pub fn awaited(&self) -> Vec<u32> {
        let ids = self.ends.iter().flatten().filter(|(_, end)| **end > 0).map(|(id, _)| *id);
        ids.filter(|id| !self.partitions.contains_key(id) && !self.finished.contains(id)).collect()
    }

    pub fn at_end(&self) -> bool {
        self.ends.is_some()
            && self.ready.is_empty()
            // These spare a look at every partition after each reply.
            && self.lanes.is_empty()
            && self.busy.is_empty()
            && self.partitions.iter().all(|(id, partition)| partition.next_fetch >= self.end(*id))
            && self.awaited().is_empty()
    }
}
