//! Noticing that a partition's offsets have started again: after a purge, a recreated topic, or a server that lost its
//! newest messages in a crash. Offsets alone cannot show it, since new messages may already have passed the old ones.
//! Protocol 0.12 names each incarnation of a partition; in 0.11 a landmark stands in for that.
//!
//! In a cluster any read may come from a replica that is behind. Such a replica lacks messages, but never has a newer
//! one in the place of an older. So a newer message is believed at once, and an absence only once it has lasted.

use std::time::{Duration, SystemTime};

use lurcher_wire::batch::Batch;
use lurcher_wire::messages::Strategy;
use lurcher_wire::offsets::DeleteOffset;
use lurcher_wire::status;
use lurcher_wire::system::GetCluster;
use lurcher_wire::topics::Partition as Account;
use tokio::time::Instant;

use super::Shared;
use super::state::Fetch;
use crate::admin::topics;
use crate::message::{self, received::Slice};
use crate::{Error, Result, position};

/// How long messages must stay missing in a cluster before they count as gone.
pub(super) const DOUBT_TIME: Duration = Duration::from_secs(10);

/// Stores read landmarks of more bytes than this only if they must, and one at a time.
const LARGE: usize = 16 << 10;

/// In a smaller poll, the landmark would take too much of the room.
const LEAST_TO_OVERLAP: u32 = 8;

/// A message that reading has passed. While it is in its place, what follows it follows what was read.
#[derive(Clone, Copy, Debug)]
pub(super) struct Landmark {
    pub offset: u64,
    /// When the server stored it, once that has been seen.
    pub time: Option<SystemTime>,
}

/// The accounts of all partitions, and when they were asked for. One look serves all that a purge has emptied.
pub(super) type Accounts = Option<(Instant, Vec<Account>)>;

enum Finding {
    /// The landmark is in its place, with this size, or was deleted in a way that leaves the offsets alone.
    Sound(Landmark, usize),
    /// Newer messages have taken the offsets from this one on.
    Replaced(u64),
    /// An older message has its offset.
    Older,
    Missing,
}

/// How long an idle partition goes unchecked. Each check reads the landmark again, so a large one waits longer.
fn recheck_after(size: usize) -> Duration {
    Duration::from_secs(1 + (size >> 16) as u64)
}

/// The landmark at which a poll for `count` messages should start, so that its reply proves itself. That spares a second
/// request, for which Iggy 0.9 reads a whole mebibyte. An idle partition would only send the landmark again and again.
pub(super) fn overlap(fetch: Fetch, count: u32) -> Option<Landmark> {
    let is_flowing = fetch.has_backlog && count >= LEAST_TO_OVERLAP && fetch.doubted.is_none() && !fetch.is_revoked;
    fetch.landmark.filter(|it| is_flowing && it.time.is_some() && fetch.offset.checked_sub(1) == Some(it.offset))
}

impl Shared {
    /// Whether a reply starts with the landmark, and goes on beyond it.
    pub(super) fn proves_itself(&self, fetch: Fetch, landmark: Landmark, batches: &[Batch]) -> bool {
        let Some((header, Some(first))) = batches.first().map(|it| (it.header, it.iter().next())) else { return false };
        let is_proof = header.base_offset.checked_add(first.offset_delta().into()) == Some(landmark.offset)
            && Some(message::from_micros(header.base_timestamp)) == landmark.time
            && (header.count > 1 || batches.len() > 1);
        if is_proof {
            self.state.lock().checked(fetch, Some(landmark), None, Instant::now() + recheck_after(first.size()));
        }
        is_proof
    }

    /// Says whether a reply continues what was read before. If not, the partition is started or polled again.
    pub(super) async fn continues(&self, fetch: Fetch, newest: u64, is_empty: bool, deadline: Instant) -> Result<bool> {
        // What `stop_at_end` waits for may have been deleted.
        let falls_short = is_empty && self.settings.stop_at_end;
        if is_empty && !falls_short && !fetch.recheck && fetch.landmark.is_none_or(|it| it.offset <= newest) {
            return Ok(true);
        }
        // The account comes first, so that any new message that it counts is found below.
        let account = self.account_after_doubt(fetch, deadline).await?;
        if let Some(account) = account.as_ref().filter(|_| falls_short) {
            let end = if account.messages == 0 { 0 } else { end_of(account) };
            self.update(|state| state.lower_end(fetch.partition, end));
        }
        let (mut landmark, mut size, mut is_sound) = (fetch.landmark, 0, true);
        if let Some(sought) = fetch.landmark {
            let first_new = match self.examine(fetch.partition, sought, deadline).await? {
                Finding::Sound(found, found_size) => {
                    if sought.time.is_none()
                        && found.time.is_some()
                        && self.lost_offset(fetch, sought, deadline).await?
                    {
                        return self.restart(fetch, None, deadline).await.map(|()| false);
                    }
                    (landmark, size) = (Some(found), found_size);
                    None
                }
                Finding::Replaced(first_new) => Some(first_new),
                finding => {
                    is_sound = false;
                    let end = |account| if matches!(finding, Finding::Older) { 0 } else { end_of(account) };
                    account.as_ref().map(end).filter(|end| *end <= sought.offset)
                }
            };
            if first_new.is_some() {
                return self.restart(fetch, first_new, deadline).await.map(|()| false);
            }
        }
        // A doubt that the account did not bear out starts afresh.
        let since = fetch.doubted.filter(|_| account.is_none()).unwrap_or_else(Instant::now);
        let doubted = (falls_short || !is_sound).then_some(since);
        self.state.lock().checked(fetch, landmark, doubted, Instant::now() + recheck_after(size));
        if !is_sound && !is_empty {
            self.state.lock().fetch_failed(fetch, Instant::now() + Duration::from_millis(50));
        }
        Ok(is_sound || is_empty)
    }

    /// Whether the stored offset that a landmark came from is gone. Until its time is known, any message with its
    /// offset passes for it, so only this shows a purge before the first poll.
    async fn lost_offset(&self, fetch: Fetch, landmark: Landmark, deadline: Instant) -> Result<bool> {
        let partition = fetch.partition;
        let (stored, is_named) = {
            let state = self.state.lock();
            (state.stored_offset(partition).flatten(), state.context(partition).is_some())
        };
        Ok(!is_named
            && stored == Some(landmark.offset)
            && self.load_stored(partition, deadline).await?.is_none()
            && self.load_stored_again(partition, deadline).await?.is_none())
    }

    async fn examine(&self, partition: u32, landmark: Landmark, deadline: Instant) -> Result<Finding> {
        let probe = self.probe(partition, deadline);
        let first_at = async |strategy| -> Result<_> {
            let polled = probe.poll(strategy, 1).await?;
            let slices = Slice::verify_all(partition, polled.batches)?;
            Ok((polled.current_offset, slices.first().map(|it| (it.next_offset(), it.timestamp, it.size()))))
        };
        match first_at(Strategy::Offset(landmark.offset)).await? {
            // Retention took the landmark, or offsets were skipped.
            (_, Some((offset, _, size))) if offset != landmark.offset => return Ok(Finding::Sound(landmark, size)),
            (newest, None) if newest >= landmark.offset.max(1) => return Ok(Finding::Sound(landmark, 0)),
            (_, Some((offset, time, size))) if landmark.time.is_none_or(|known| known == time) => {
                return Ok(Finding::Sound(Landmark { offset, time: Some(time) }, size));
            }
            (_, Some((_, time, _))) if landmark.time > Some(time) => return Ok(Finding::Older),
            _ => {}
        }
        let Some(time) = landmark.time else { return Ok(Finding::Missing) };
        Ok(match first_at(Strategy::Timestamp(message::to_micros(time) + 1)).await? {
            (_, Some((offset, ..))) if offset <= landmark.offset => Finding::Replaced(offset),
            _ => Finding::Missing,
        })
    }

    /// The topic's own account of a partition, once a doubt has lasted too long for a stale replica to explain it.
    async fn account_after_doubt(&self, fetch: Fetch, deadline: Instant) -> Result<Option<Account>> {
        let Some(since) = fetch.doubted else { return Ok(None) };
        let is_alone = self.session.call(&GetCluster {}, deadline).await.is_ok_and(|it| it.nodes.len() <= 1);
        let earliest = if is_alone { since } else { since + DOUBT_TIME };
        if Instant::now() < earliest {
            return Ok(None);
        }
        let mut accounts = self.accounts.lock().await;
        if accounts.as_ref().is_none_or(|(asked, _)| *asked <= earliest) {
            *accounts = Some((Instant::now(), topics::load(&self.session, &self.path, deadline).await?.partitions));
        }
        Ok(accounts.as_ref().and_then(|(_, accounts)| accounts.get(fetch.partition as usize).cloned()))
    }

    /// Refuses an offset of old messages that would now stand for new ones, which the server cannot tell.
    pub(super) async fn check_history(&self, partition: u32, offset: u64, deadline: Instant) -> Result<()> {
        let era = self.session.connected(false, deadline).await?.era;
        let Some(basis) = self.state.lock().basis(partition, era) else { return Ok(()) };
        // A purge drops the stored offset, which is cheaper to read than a large message.
        let is_large = basis.bytes > LARGE;
        if basis.proven
            && (basis.named || is_large && basis.stored && self.load_stored(partition, deadline).await?.is_some())
        {
            return Ok(());
        }
        let _turn = if is_large { Some(self.examining.lock().await) } else { None };
        match self.examine(partition, basis.landmark, deadline).await? {
            Finding::Replaced(first_new) if first_new <= offset => {
                self.update(|state| state.stir(partition, Instant::now()));
                let message = "the messages that were read are gone, and new ones have taken their offsets".into();
                Err(Error { message, ..Error::from_status(status::HISTORY_UNAVAILABLE) })
            }
            _ => Ok(()),
        }
    }

    /// Resumes at the first message that is either unhandled or new. Without `first_new`, all are new.
    pub(super) async fn restart(&self, fetch: Fetch, first_new: Option<u64>, deadline: Instant) -> Result<()> {
        let (partition, mut membership) = (fetch.partition, self.membership.lock().await);
        let mut stored = self.load_stored(partition, deadline).await?;
        let Some(unread) = self.state.lock().first_unread(fetch) else { return Ok(()) };
        let unhandled = self.settings.owner.as_ref().map(|_| stored.map_or(0, |offset| offset.saturating_add(1)));
        let next = match first_new {
            Some(first_new) => first_new.min(unread).min(unhandled.unwrap_or(u64::MAX)),
            None => unhandled.unwrap_or(0),
        };
        tracing::warn!("the offsets of partition {partition} of {} have started again; resuming at {next}", self.topic);

        // An offset of the old messages must not stand for new ones. A server that names incarnations sees to that.
        if let Some(owner) = self.settings.owner.as_ref().filter(|_| stored >= Some(next)) {
            stored = next.checked_sub(1);
            let cursor = position::cursor(owner, &self.path, partition);
            match stored {
                Some(offset) => self.store(partition, offset, deadline).await?,
                None => self.session.call_at(&DeleteOffset { cursor, ack: true }, None, deadline).await?,
            }
        }
        membership.forget_start(partition);
        self.update(|state| state.assign(partition, next, stored, Instant::now()));
        Ok(())
    }
}

/// The offset after the newest message.
pub(super) fn end_of(account: &Account) -> u64 {
    if account.messages == 0 && account.current_offset == 0 { 0 } else { account.current_offset.saturating_add(1) }
}
