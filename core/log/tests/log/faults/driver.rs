//! Runs steps against a log as a careful owner would, whatever fails, and keeps the record.

use lurcher_log::check::Checker;
use lurcher_log::{DataDir, Error, Log, LogOptions, Policy, ReadLimits};
use lurcher_simdisk::{Loss, SimDisk};

use super::record::{Fate, Record};

#[derive(Clone, Copy, Debug)]
pub enum Step {
    Append {
        count: u32,
        size: usize,
    },
    Checkpoint,
    Sync,
    Read,
    Release,
    Seal,
    /// Deletes the segments below the end less this many offsets.
    Delete(u64),
    /// Moves the start to the end less this many offsets.
    Advance(u64),
    Close,
    /// Opens the log, after a kill unless it was closed.
    Open,
}

pub struct Driver {
    pub disk: SimDisk,
    options: LogOptions,
    log: Option<Log>,
    record: Record,
    /// Whether a sync has covered a frame, and so the log's directory.
    created: bool,
    /// Whether the power has been lost since the record was last checked.
    lost_power: bool,
}

impl Driver {
    pub fn new(policy: Policy) -> Self {
        let options = LogOptions { policy, segment_bytes: 2600 };
        Self {
            disk: SimDisk::default(),
            options,
            log: None,
            record: Record::default(),
            created: false,
            lost_power: false,
        }
    }

    /// The same disk and record, after a kill.
    pub fn fork(&self) -> Self {
        Self { disk: self.disk.fork(), log: None, record: self.record.clone(), ..*self }
    }

    /// Kills the process, and with `loss` cuts the power too.
    pub fn crash(&mut self, loss: Option<Loss>) {
        loss.map_or_else(|| self.disk.kill(), |loss| self.disk.lose_power(loss));
        self.lost_power |= loss.is_some();
        self.log = None;
    }

    /// Opens a disk without faults, and checks it against the record.
    pub fn recover(&mut self) {
        self.disk.heal();
        if let Ok(checker) = Checker::open(self.disk.mount(), "/top/data".as_ref(), false)
            && self.created
        {
            assert_eq!(checker.examine("log").unwrap().damage, [], "a crash is not damage");
        }
        let log = self.open().unwrap_or_else(|error| panic!("cannot recover: {error}"));
        self.record.recovered(&log, self.options.policy, std::mem::take(&mut self.lost_power));
        self.log = Some(log);
    }

    /// An open that may meet a fault.
    pub fn open(&mut self) -> Result<Log, Error> {
        let data = DataDir::open_on(self.disk.mount(), "/top/data")?;
        if self.created || data.log_names()? == ["log"] {
            return data.open_log("log", self.options);
        }
        data.create_log("log", self.options)
    }

    pub fn run(&mut self, steps: &[Step]) {
        for step in steps {
            match (step, self.log.take()) {
                (Step::Open, _) => {
                    self.disk.kill();
                    let opened = self.open();
                    self.log = opened.inspect_err(|it| assert!(!matches!(it, Error::Corrupt { .. }), "{it}")).ok();
                }
                (_, Some(log)) => {
                    self.step(&log, *step);
                    self.log = Some(log);
                }
                (_, None) => {}
            }
        }
    }

    /// Like [`Self::run`] on a disk without faults, so the log must take all of it.
    pub fn run_well(&mut self, steps: &[Step]) {
        for step in steps {
            let log = self.log.take().expect("it is open");
            assert!(self.step(&log, *step), "{step:?} failed on a healthy disk");
            self.log = Some(log);
        }
    }

    /// Whether it succeeded.
    fn step(&mut self, log: &Log, step: Step) -> bool {
        let (record, end) = (&mut self.record, log.stats().end);
        let mut attempt = |count, size, append: &dyn Fn(&[u8]) -> Result<_, Error>| {
            let payload = record.next_payload(size);
            let outcome: Result<lurcher_log::Appended, _> = append(&payload);
            let fate = match &outcome {
                Ok(_) => Fate::Written,
                Err(error) if error.is_outcome_unknown() => Fate::Doubtful,
                Err(_) => Fate::Refused,
            };
            record.attempted(outcome.as_ref().map_or(end, |it| it.base), count, payload, fate);
            outcome
        };
        let synced = match step {
            Step::Append { count, size } => {
                attempt(count, size, &|payload| log.append(count, 0, payload)).map(|_| None)
            }
            Step::Checkpoint => {
                let outcome = attempt(1, 600, &|payload| log.append_checkpoint(0, payload));
                record.deletable = record.deletable.max(end);
                outcome.map(|appended| Some(appended.end))
            }
            Step::Sync => log.sync().map(Some),
            Step::Read => log.read(0, ReadLimits::default()).map(|frames| {
                record.read(&frames, self.options.policy);
                None
            }),
            Step::Release => {
                log.release();
                Ok(None)
            }
            Step::Seal => log.seal().map(|sealed| sealed.then_some(end)),
            Step::Delete(kept) | Step::Advance(kept) => {
                let offset = end.saturating_sub(kept);
                record.deletable = record.deletable.max(offset);
                let moved =
                    if let Step::Delete(_) = step { log.delete_below(offset) } else { log.advance_start(offset) };
                record.start = record.start.max(log.stats().start);
                moved.map(|_| None)
            }
            Step::Close => {
                // Closing twice succeeds without a sync.
                let was_open = !matches!(log.read(u64::MAX, ReadLimits::default()), Err(Error::Closed { .. }));
                log.close().map(|()| was_open.then_some(end))
            }
            Step::Open => unreachable!("`run` opens"),
        };
        if let Ok(Some(end)) = synced {
            record.synced(end);
            self.created |= end > 0;
        }
        assert!(!matches!(synced, Err(Error::Corrupt { .. })), "{synced:?}");
        synced.is_ok()
    }
}
