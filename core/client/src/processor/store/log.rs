//! One ownership of one partition's log: writing checkpoints, keeping the log short, and loading values.

use bytes::Bytes;
use tokio::sync::Mutex;

use super::checkpoint::{Checkpoint, Failure, Recovered};
use super::entry::{Assembly, Entry};
use super::ledger::Ledger;
use super::lookup::Lookup;
use super::partition::{Partition, Shape};
use super::plan::Plan;
use super::reader::Reader;
use super::record::{Draft, Kind, Sealed};
use super::remote::Remote;
use super::{recovery, writer};
use crate::Error;
use crate::error::Context;
use crate::lock::Lock;

pub(crate) struct Log<P = Remote> {
    partition: P,
    /// For errors.
    name: String,
    shape: Shape,
    ledger: Lock<Ledger>,
    tail: Mutex<Tail>,
}

/// What only the one call that is writing may touch.
struct Tail {
    reader: Reader,
    /// The record that was sent last, until it is known to be valid.
    outstanding: Option<Sealed>,
    is_fenced: bool,
    /// The base that the last confirmed record names.
    announced: Option<u64>,
    /// The last pin after which all was deleted that could be.
    trimmed: Option<u64>,
    has_warned: bool,
}

impl<P: Partition> Log<P> {
    pub(super) async fn recover(partition: P, shape: Shape, name: String) -> Result<(Self, Recovered), Error> {
        let (reader, ledger) = recovery::recover(&partition, shape).await.doing(|| format!("recover {name}"))?;
        // The claim announces a base whose writer did not get that far.
        let (announced, recovered) = {
            let ledger = ledger.lock();
            (ledger.base, ledger.recovered())
        };
        let tail = Tail { reader, outstanding: None, is_fenced: false, announced, trimmed: None, has_warned: false };
        let log = Self { partition, name, shape, ledger, tail: Mutex::new(tail) };
        log.tidy(&mut *log.tail.lock().await).await;
        Ok((log, recovered))
    }

    /// Returns once the checkpoint is confirmed. One that fails, or whose future is dropped, may yet take effect, so the
    /// next one has to repeat its keys.
    pub async fn write(&self, checkpoint: &Checkpoint) -> Result<(), Failure> {
        self.carry_out(|ledger, reader| Plan::new(checkpoint, ledger, &reader.footprint, self.shape)).await
    }

    /// Forgets every key, and the progress.
    pub(super) async fn clear(&self) -> Result<(), Failure> {
        self.carry_out(|_, _| Plan::empty_base(self.shape)).await
    }

    /// The confirmed value of a key. Any number of loads may run at once, and beside a write.
    pub async fn load(&self, key: &[u8]) -> Result<Option<Bytes>, Failure> {
        let locate = || self.ledger.lock().keys.get(key).filter(|slot| slot.has_value).map(|slot| slot.place.clone());
        while let Some(place) = locate() {
            match self.read_value(key, Lookup::new(self.shape, place.clone())).await {
                // A new base of this owner's has moved it meanwhile.
                Err(Failure::Fenced) if locate() != Some(place) => {}
                loaded => return self.explain(loaded.map(Some), "load a key from"),
            }
        }
        Ok(None)
    }

    async fn read_value(&self, key: &[u8], mut lookup: Lookup) -> Result<Bytes, Failure> {
        let mut payloads = Vec::new();
        while let Some(more) = lookup.next(&self.partition).await? {
            payloads.extend(more);
        }
        let mut value = Vec::with_capacity(payloads.iter().map(Bytes::len).sum());
        let mut first = payloads.first().map_or(&[][..], |first| first);
        let entry = Assembly::start(&mut first).and_then(|mut assembly| {
            for payload in [first].into_iter().chain(payloads[1..].iter().map(|payload| &payload[..])) {
                value.extend_from_slice(assembly.feed(payload)?);
            }
            assembly.finish()
        });
        match entry {
            Some(Entry::Key { key: found, has_value: true, .. }) if found == key => Ok(value.into()),
            // These offsets held the key when they were applied, so they have been used again.
            _ => Err(Failure::Fenced),
        }
    }

    async fn carry_out(&self, plan: impl FnOnce(&Ledger, &Reader) -> Plan) -> Result<(), Failure> {
        let tail = &mut *self.tail.lock().await;
        let written = async {
            self.confirm(tail).await?;
            let plan = plan(&self.ledger.lock(), &tail.reader);
            self.send_all(tail, plan).await
        };
        let written = written.await;
        tail.is_fenced |= written == Err(Failure::Fenced);
        if written.is_ok() {
            self.tidy(tail).await;
        }
        self.explain(written, "write to")
    }

    /// Makes each record while the one before is on its way, with the parent that it has if nothing comes between.
    async fn send_all(&self, tail: &mut Tail, mut plan: Plan) -> Result<(), Failure> {
        let mut next = plan.next(&self.partition).await?.map(|draft| self.seal(draft));
        while let Some(record) = next {
            let is_child = self.ledger.lock().accepts(&record.header);
            let record = if is_child { record } else { self.seal(record.into_draft()) };
            let (parent, base) = (Some(tail.reader.position), record.header.base);
            tail.outstanding = Some(record);
            let (confirmed, prepared) = tokio::join!(biased; self.confirm(tail), async {
                let Some(draft) = plan.next(&self.partition).await? else { return Ok(None) };
                // The task that owns the socket may be waiting for this thread.
                tokio::task::yield_now().await;
                Ok(Some(draft.seal(parent, base, &self.partition)))
            });
            next = confirmed.and(prepared)?;
        }
        Ok(())
    }

    fn seal(&self, draft: Draft) -> Sealed {
        let (head, base) = {
            let ledger = self.ledger.lock();
            (ledger.head, ledger.base)
        };
        draft.seal(head, base, &self.partition)
    }

    /// Sees the outstanding record through, if there is one.
    async fn confirm(&self, tail: &mut Tail) -> Result<(), Failure> {
        if tail.is_fenced {
            return Err(Failure::Fenced);
        }
        let Some(record) = &tail.outstanding else { return Ok(()) };
        let winner = match writer::contend(record, &mut tail.reader, &self.ledger, &self.partition).await {
            Ok(winner) if winner.header.id == record.header.id => winner,
            Ok(_) | Err(Failure::Fenced) => {
                tail.is_fenced = true;
                return Err(Failure::Fenced);
            }
            Err(failure) => return Err(failure),
        };
        (tail.outstanding, tail.announced) = (None, winner.header.base);
        self.ledger.lock().apply(&winner).inspect_err(|_| tail.is_fenced = true).map_err(Failure::Failed)
    }

    /// No checkpoint depends on this, so what fails is left for after the next one.
    async fn tidy(&self, tail: &mut Tail) {
        match self.trim(tail).await {
            Err(Failure::Failed(error)) if !tail.has_warned => {
                tracing::warn!("cannot delete the old records of {}, which grows until that works: {error}", self.name);
                tail.has_warned = true;
            }
            trimmed => tail.has_warned &= trimmed.is_err(),
        }
    }

    /// Announces the base, pins it, and deletes segments below it, each only once the step before is confirmed.
    async fn trim(&self, tail: &mut Tail) -> Result<(), Failure> {
        let base = self.ledger.lock().base;
        if tail.announced != base {
            tail.outstanding = Some(self.seal(Draft::empty(Kind::Changes)));
            self.confirm(tail).await?;
        }
        let pin = base.map_or(0, |base| base.saturating_sub(1));
        if tail.trimmed == Some(pin) {
            return Ok(());
        }
        self.partition.pin(pin).await?;
        if let Some(base) = base {
            let Some(oldest) = self.partition.poll(0, 1).await?.messages.pop() else { return Ok(()) };
            tail.reader.footprint.forget_below(oldest.offset);
            // A segment is sealed by the record that fills it.
            let count = tail.reader.footprint.within(oldest.offset..base) / (self.shape.segment + self.shape.record);
            if count > 0 {
                self.partition.delete_segments(count.try_into().unwrap_or(u32::MAX)).await?;
            }
        }
        tail.trimmed = Some(pin);
        Ok(())
    }

    fn explain<T>(&self, result: Result<T, Failure>, verb: &str) -> Result<T, Failure> {
        match result {
            Err(Failure::Failed(error)) => Ok(Err(error).doing(|| format!("{verb} {}", self.name))?),
            other => other,
        }
    }
}
