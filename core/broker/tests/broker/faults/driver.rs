//! Runs steps against a broker whatever fails, and keeps the record.

use std::path::Path;

use lurcher_broker::check::Check;
use lurcher_simdisk::{Loss, SimDisk};
use lurcher_wire::offsets::GetOffset;
use lurcher_wire::status;
use lurcher_wire::streams::ListStreams;
use lurcher_wire::topics::{DeleteTopic, GetTopic, PurgeTopic};

use super::pipe::{GONE, Pipe};
use super::record::{Fate, Record};
use crate::client::*;
use crate::retention::{SMALL_SEGMENTS, delete_segments};
use crate::rig::DATA;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    /// Only as the first step after a crash.
    Open,
    NewStream,
    NewTopic,
    Send,
    /// A message that fills a segment.
    Fill,
    Read,
    /// The newest offset.
    Store,
    DeleteSegments,
    Purge,
    DropTopic,
    Close,
}

pub struct Driver {
    pub disk: SimDisk,
    pipe: Option<Pipe>,
    record: Record,
    /// Whether the power has been lost since the record was last checked.
    lost_power: bool,
}

fn fate<T>(outcome: &Result<T, u32>) -> Fate {
    match outcome {
        Ok(_) => Fate::Done,
        Err(status::CANNOT_SYNC_FILE | GONE) => Fate::Doubtful,
        Err(_) => Fate::Refused,
    }
}

impl Driver {
    pub fn new(persisted_messages: bool, persisted_offsets: bool) -> Self {
        let record = Record::new(persisted_messages, persisted_offsets);
        Self { disk: SimDisk::default(), pipe: None, record, lost_power: false }
    }

    /// A copy of the disk after a kill, and with `loss` a power loss too. This one goes on.
    pub fn crashed(&self, loss: Option<Loss>) -> Self {
        let disk = self.disk.fork();
        loss.into_iter().for_each(|loss| disk.lose_power(loss));
        Self { disk, pipe: None, record: self.record.clone(), lost_power: self.lost_power || loss.is_some() }
    }

    pub fn assert_undamaged(&self) {
        if self.disk.exists(Path::new(DATA).join("lock")) {
            let check = Check::run_on(self.disk.mount(), Path::new(DATA), false).unwrap();
            assert!(check.report().findings.is_empty(), "a crash is not damage: {:#?}", check.report());
        }
    }

    /// Opens a disk without faults, and checks it against the record.
    pub fn recover(&mut self) {
        let pipe = self.pipe.insert(Pipe::open(&self.disk).unwrap_or_else(|error| panic!("cannot recover: {error}")));
        let lost_power = std::mem::take(&mut self.lost_power);
        let has_stream = !pipe.call(&ListStreams {}).unwrap().streams.is_empty();
        let has_topic = has_stream && pipe.call(&GetTopic { topic: topic() }).unwrap().is_some();
        self.record.stream.recovered(has_stream, lost_power);
        self.record.topic.recovered(has_topic, lost_power);
        let (mut found, mut stored) = Default::default();
        if has_topic {
            found = pipe.read(&consumer(0)).unwrap();
            stored = pipe.call(&GetOffset { cursor: consumer(0) }).unwrap().map(|it| it.stored_offset);
        }
        self.record.recovered(&found, stored, lost_power);
        let partitions = (0..64).filter(|number| self.disk.exists(format!("{DATA}/partition-{number}")));
        assert_eq!(partitions.count(), usize::from(has_topic), "only what the catalog lists is left");
    }

    /// Whether it succeeded.
    pub fn step(&mut self, step: Step) -> bool {
        if step == Step::Open {
            self.pipe = Pipe::open(&self.disk).ok();
            return self.pipe.is_some();
        }
        let (Some(pipe), record) = (&mut self.pipe, &mut self.record) else { return false };
        let fate = match step {
            Step::NewStream => {
                let fate = fate(&pipe.call(&create_stream("s")));
                record.stream.write(true, fate, true);
                fate
            }
            Step::NewTopic => {
                let policy = |persisted| if persisted { "persisted" } else { "replicated" };
                let (messages, offsets) = (policy(record.persisted_messages), policy(record.persisted_offsets));
                let settings = [("durability", messages), ("consumer_offset_durability", offsets), SMALL_SEGMENTS];
                let fate = fate(&pipe.call(&create_topic(1, options(&settings))));
                record.topic.write(true, fate, true);
                fate
            }
            Step::Send | Step::Fill => {
                let payload = record.next_label() + &" ".repeat(if step == Step::Fill { 1 << 20 } else { 700 });
                let outcome = pipe.call(&send(0, &[&payload]));
                record.sent(fate(&outcome), outcome.clone().ok().map(|receipt| receipt.unwrap()[0].base_offset));
                fate(&outcome)
            }
            Step::Read => fate(&pipe.read(&consumer(0)).map(|found| record.read(&found))),
            Step::Store => {
                let Some(offset) = record.newest_offset() else { return false };
                let fate = fate(&pipe.call(&store(consumer(0), offset)));
                record.stored(offset, fate);
                fate
            }
            Step::DeleteSegments => {
                record.asked_to_delete_segments();
                fate(&pipe.call(&delete_segments(9)))
            }
            Step::Purge => {
                let fate = fate(&pipe.call(&PurgeTopic { topic: topic() }));
                record.emptied(fate);
                fate
            }
            Step::DropTopic => {
                let fate = fate(&pipe.call(&DeleteTopic { topic: topic() }));
                record.topic.write(false, fate, true);
                record.emptied(fate);
                fate
            }
            Step::Close => return self.pipe.take().unwrap().broker.close().map(|()| record.closed()).is_ok(),
            Step::Open => unreachable!("it was handled above"),
        };
        fate == Fate::Done
    }
}

impl Drop for Driver {
    fn drop(&mut self) {
        self.disk.kill();
        self.pipe.take().map(|pipe| pipe.broker.close());
    }
}
