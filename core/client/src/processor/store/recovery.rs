//! Taking over a log: finding its base, replaying from there, and claiming it.

use std::time::Duration;

use super::checkpoint::Failure;
use super::ledger::Ledger;
use super::partition::{Partition, Patience, Shape};
use super::reader::{Reader, Step};
use super::record::{Draft, Kind, Record, damaged};
use super::writer::{contend, next_valid};
use crate::lock::Lock;
use crate::{Error, ErrorKind};

pub(super) const GIVE_UP_AFTER: Duration = Duration::from_secs(180);

/// How often a poll that brings nothing is repeated while the log is said to go on.
const DRY_POLLS: u32 = 4;

/// Replays a log and claims it. Both results stand just after the claim.
pub(super) async fn recover(partition: &impl Partition, shape: Shape) -> Result<(Reader, Lock<Ledger>), Error> {
    let patience = Patience::new(partition, GIVE_UP_AFTER);
    let mut recovery = Recovery { partition, shape, patience, reached: [0; 2], blank_scans: 0 };
    loop {
        let mut reader = Reader::new(shape);
        match recovery.attempt(&mut reader).await {
            Ok(ledger) => return Ok((reader, ledger)),
            Err(Setback::StartOver(why)) => recovery.wait(Error::new(ErrorKind::Storage, why)).await?,
            Err(Setback::Fatal(error)) => return Err(error),
        }
    }
}

enum Setback {
    /// With what to report if it never gets further.
    StartOver(String),
    Fatal(Error),
}

impl From<Error> for Setback {
    fn from(error: Error) -> Self {
        Self::Fatal(error)
    }
}

fn overtaken(offset: u64) -> Setback {
    Setback::StartOver(format!("the records from offset {offset} on are needed, and cannot all be read"))
}

/// The two passes over the log.
#[derive(Clone, Copy)]
enum Pass<'a> {
    /// Over every record.
    Scan,
    /// Over those that are valid.
    Replay(&'a Lock<Ledger>),
}

struct Recovery<'a, P> {
    partition: &'a P,
    shape: Shape,
    patience: Patience,
    /// How far each pass has ever come.
    reached: [u64; 2],
    blank_scans: u32,
}

impl<P: Partition> Recovery<'_, P> {
    async fn attempt(&mut self, reader: &mut Reader) -> Result<Lock<Ledger>, Setback> {
        let Some(oldest) = self.read(reader, Pass::Scan).await? else { return Err(self.begin_log(reader).await) };
        // A scan that stops short is safe: any base that a header names will do, if it is still there.
        let (end, mut base) = (reader.newest, oldest.header.base);
        while reader.position <= end
            && let Some(record) = self.read(reader, Pass::Scan).await?
        {
            base = base.max(record.header.base);
        }

        let start = base.unwrap_or(oldest.offset);
        reader.rewind(start);
        let first = self.read(reader, Pass::Scan).await?.ok_or_else(|| overtaken(start))?;
        match base {
            None if first.header.parent.is_some() => return Err(overtaken(0)),
            Some(_) if first.header.kind != Kind::Base => return Err(damaged(start, "it should be a base").into()),
            _ => {}
        }
        let ledger = Lock::new(Ledger::new(self.shape, first.header.parent, base));
        ledger.lock().apply(&first)?;
        loop {
            while reader.position <= reader.newest
                && let Some(record) = self.read(reader, Pass::Replay(&ledger)).await?
            {
                ledger.lock().apply(&record)?;
            }
            if self.claim(reader, &ledger).await? {
                return Ok(ledger);
            }
        }
    }

    /// Says whether the claim is valid. If not, the record that beat it has been applied.
    async fn claim(&mut self, reader: &mut Reader, ledger: &Lock<Ledger>) -> Result<bool, Setback> {
        let (head, base) = {
            let ledger = ledger.lock();
            (ledger.head, ledger.base)
        };
        let claim = Draft::empty(Kind::Claim).seal(head, base, self.partition);
        let winner = loop {
            match contend(&claim, reader, ledger, self.partition).await {
                Ok(winner) => break winner,
                Err(Failure::Fenced) => return Err(overtaken(reader.position)),
                Err(Failure::Failed(error)) => self.wait_out(error).await?,
            }
        };
        ledger.lock().apply(&winner)?;
        Ok(winner.header.id == claim.header.id)
    }

    /// A failed read looks like an empty log too. So this claim is not relied on: it only gives a scan something to find.
    async fn begin_log(&mut self, reader: &Reader) -> Setback {
        self.blank_scans += 1;
        if reader.newest == 0 || self.blank_scans.is_multiple_of(8) {
            let claim = Draft::empty(Kind::Claim).seal(None, None, self.partition);
            match self.partition.append(&claim.batch).await {
                Err(error) if is_passing(&error) => return Setback::StartOver(error.message),
                Err(error) => return error.into(),
                Ok(_) => {}
            }
        }
        Setback::StartOver("every poll comes back empty".into())
    }

    /// The next record of a pass, unless there seems to be none.
    async fn read(&mut self, reader: &mut Reader, pass: Pass<'_>) -> Result<Option<Record>, Setback> {
        let mut dry_polls = 0;
        loop {
            let (step, reached) = match pass {
                Pass::Scan => (reader.next(self.partition).await, &mut self.reached[0]),
                Pass::Replay(ledger) => (next_valid(reader, ledger, self.partition).await, &mut self.reached[1]),
            };
            if reader.position > *reached {
                *reached = reader.position;
                self.patience.renew(self.partition);
            }
            match step {
                Ok(Step::Record(record)) => return Ok(Some(record)),
                Ok(Step::Overtaken) => return Err(overtaken(reader.position)),
                Ok(Step::Dry) if reader.position > reader.newest || dry_polls == DRY_POLLS => return Ok(None),
                Ok(Step::Dry) => dry_polls += 1,
                Err(error) => self.wait_out(error).await?,
            }
        }
    }

    async fn wait_out(&mut self, error: Error) -> Result<(), Error> {
        if is_passing(&error) { self.wait(error).await } else { Err(error) }
    }

    async fn wait(&mut self, cause: Error) -> Result<(), Error> {
        if self.patience.wait(self.partition).await {
            return Ok(());
        }
        let message = format!("there was no progress for {}: {cause}", humantime::format_duration(GIVE_UP_AFTER));
        Err(Error { message, ..cause })
    }
}

/// Whether a request that failed like this may succeed later. Damage that the client found has no code.
pub(super) fn is_passing(error: &Error) -> bool {
    use ErrorKind::*;
    match error.kind {
        Timeout | Unavailable | OutcomeUnknown => true,
        Storage | Conflict => error.code.is_some(),
        _ => false,
    }
}
