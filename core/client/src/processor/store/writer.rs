//! Appending one record at a time, and finding out whether it is valid.

use lurcher_wire::status::HISTORY_UNAVAILABLE;

use super::checkpoint::Failure;
use super::ledger::Ledger;
use super::lookup::VISIBLE_WITHIN;
use super::partition::{Partition, Patience};
use super::reader::{Reader, Step};
use super::record::{Record, Sealed};
use crate::lock::Lock;
use crate::{Error, ErrorKind};

/// Reads on to the next valid record, which is left for the caller to apply.
pub(super) async fn next_valid(
    reader: &mut Reader,
    ledger: &Lock<Ledger>,
    partition: &impl Partition,
) -> Result<Step, Error> {
    loop {
        let step = reader.next(partition).await?;
        let Step::Record(Record { header, .. }) = &step else { return Ok(step) };
        let ledger = ledger.lock();
        // A base that this replay did not come by shows that it started from a record that was never valid.
        if header.base > ledger.base {
            return Ok(Step::Overtaken);
        }
        if ledger.accepts(header) {
            return Ok(step);
        }
    }
}

/// Sends a child of the ledger's head until some child of that head is in the log, and gives that one. The record is
/// valid if it is the one given. After a failure or a dropped future, only another call with it can tell.
pub(super) async fn contend(
    record: &Sealed,
    reader: &mut Reader,
    ledger: &Lock<Ledger>,
    partition: &impl Partition,
) -> Result<Record, Failure> {
    let (mut patience, mut has_landed) = (Patience::new(partition, VISIBLE_WITHIN), false);
    loop {
        if !has_landed {
            match partition.append(&record.batch).await {
                Ok(Some(offset)) if offset == reader.position => {
                    let record = record.stored_at(offset);
                    reader.skip(&record);
                    return Ok(record);
                }
                // The log has lost its end, or is another one under the same name.
                Ok(Some(offset)) if offset < reader.position => return Err(Failure::Fenced),
                Err(error) if error.code == Some(HISTORY_UNAVAILABLE) => return Err(Failure::Fenced),
                Ok(Some(_)) => {
                    has_landed = true;
                    patience.renew(partition);
                }
                Ok(None) => {}
                Err(error) if error.kind == ErrorKind::OutcomeUnknown => {}
                Err(error) => return Err(error.into()),
            }
        }
        match next_valid(reader, ledger, partition).await? {
            Step::Record(winner) => return Ok(winner),
            Step::Overtaken => return Err(Failure::Fenced),
            Step::Dry if patience.wait(partition).await => {}
            Step::Dry if has_landed => return Err(Failure::Fenced),
            Step::Dry => {
                let reason = "the record was neither acknowledged with an offset nor found in the log";
                return Err(Error::new(ErrorKind::OutcomeUnknown, reason).into());
            }
        }
    }
}
