//! One process: a machine, and what the driver, the consumer and the store do around it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;
use std::time::{Duration, UNIX_EPOCH};

use bytes::Bytes;

use super::handlers::Handlers;
use super::server::apply;
use super::world::World;
use crate::processor::machine::{Command, Machine, Parcel, Tenure};
use crate::processor::store::{Change, Checkpoint, Failure};
use crate::{Error, ErrorKind, Headers, MessageId, ReceivedMessage};

/// What the consumer knows of a partition.
#[derive(Default)]
struct Fed {
    next: u64,
    credit: u32,
    delivered: Option<u64>,
    handled: Option<u64>,
    stored: Option<u64>,
    is_storing: bool,
    is_draining: bool,
}

/// What the store knows of a partition.
struct Log {
    claim: u64,
    writes: u64,
    confirmed: BTreeMap<Bytes, Change>,
    /// They take turns, so only the first is under way.
    queue: Vec<Rc<Checkpoint>>,
}

pub struct Member {
    pub id: u64,
    pub machine: Machine,
    pub handlers: Handlers,
    pub stalled_until: u64,
    fed: BTreeMap<u32, Fed>,
    logs: BTreeMap<Tenure, Log>,
    /// The tenures that commands have named, and that have not ended.
    tenures: BTreeSet<Tenure>,
    next_tick: u64,
    /// When its close has to be over.
    closing: Option<u64>,
}

impl Member {
    pub fn start(id: u64, world: &mut World) -> Self {
        let mut machine = Machine::new(world.settings.clone(), world.rng.u64(..), world.now());
        let handlers = Handlers::new(machine.attach(world.batches));
        world.on_member(id, 0, Self::sync);
        world.on_member(id, 0, Self::fetch);
        let (fed, logs, tenures) = Default::default();
        Self { id, machine, handlers, stalled_until: 0, fed, logs, tenures, next_tick: 0, closing: None }
    }

    pub fn close(&mut self, drain: bool, limit: u64, world: &mut World) {
        self.closing.get_or_insert(world.time + limit);
        self.handlers.is_closing = true;
        self.machine.stop(drain, Some(world.now().instant + Duration::from_millis(limit)), world.now());
    }

    pub fn pause(&mut self, world: &mut World) {
        self.machine.set_paused(&[], true).unwrap();
        self.handlers.pauses += 1;
        world.on_member(self.id, 300, |member, _| {
            member.handlers.pauses -= 1;
            member.machine.set_paused(&[], member.handlers.pauses > 0).unwrap();
        });
    }

    /// Runs whatever would have been woken, and no more. Says whether the member lives on.
    pub fn drive(&mut self, world: &mut World) -> bool {
        loop {
            self.take_items(world);
            if !self.machine.needs_driver() && world.time < self.next_tick {
                break;
            }
            let wait = (self.machine.tick(world.now()) - world.now().instant).as_nanos().div_ceil(1_000_000) as u64;
            if std::mem::replace(&mut self.next_tick, world.time + wait) != world.time + wait {
                world.on_member(self.id, wait, |_, _| {});
            }
            self.machine.take_commands().into_iter().for_each(|command| self.obey(command, world));
        }
        let Some((report, failure, _)) = self.machine.ending() else {
            assert!(self.closing.is_none_or(|end| world.time < end), "P6: a close overran its time");
            return true;
        };
        assert_eq!(failure, None);
        assert!(self.tenures.is_empty() && self.machine.partitions.is_empty() && self.machine.out.is_empty(), "P6");
        world.count(if report.clean { "clean close" } else { "dirty close" });
        self.handlers.check_close(&report, world);
        false
    }

    fn sync(&mut self, world: &mut World) {
        if !world.group.contains(&self.id) {
            world.join(self.id);
        }
        let now = world.now();
        for (id, shelf) in (0..).zip(&world.shelves) {
            let is_visible = shelf.is_visible_to(self.id);
            if let Some(fed) = self.fed.get_mut(&id) {
                if shelf.owner != Some(self.id) || is_visible && shelf.stored > fed.stored.max(fed.handled) {
                    self.fed.remove(&id);
                    self.machine.lost(id, false);
                } else if std::mem::replace(&mut fed.is_draining, !is_visible) == is_visible {
                    self.machine.set_draining(id, !is_visible, now);
                }
            }
            if is_visible && !self.fed.contains_key(&id) {
                let (next, stored) = (shelf.stored.map_or(0, |stored| stored + 1), shelf.stored);
                self.fed.insert(id, Fed { next, stored, handled: stored, ..Fed::default() });
                self.machine.gained(id, next, stored, now);
            }
        }
        for id in 0..world.shelves.len() as u32 {
            self.store(id, world);
        }
        let pause = world.rng.u64(50..250);
        world.on_member(self.id, pause, Self::sync);
    }

    fn fetch(&mut self, world: &mut World) {
        for id in self.fed.keys().copied().collect::<Vec<_>>() {
            let (fed, shelf) = (self.fed.get_mut(&id).unwrap(), &mut world.shelves[id as usize]);
            if fed.credit == 0 || fed.is_draining || !shelf.is_visible_to(self.id) {
                continue;
            }
            let count = world.rng.usize(1..=fed.credit as usize);
            let wanted = shelf.input.iter().skip_while(|it| it.offset < fed.next).take(count);
            let message = |input: &super::oracle::Input| ReceivedMessage {
                partition: id,
                offset: input.offset,
                id: MessageId(1),
                timestamp: UNIX_EPOCH,
                origin_timestamp: UNIX_EPOCH,
                key: input.key.clone(),
                payload: vec![0; input.size].into(),
                headers: Headers::new(),
                unparsed_headers: None,
            };
            let messages: Vec<_> = wanted.map(message).collect();
            let Some(last) = messages.last().map(|last| last.offset) else { continue };
            (fed.next, fed.delivered, shelf.polled) = (last + 1, Some(last), shelf.polled.max(Some(last)));
            fed.credit -= messages.len() as u32;
            self.fetched(id, messages, world);
        }
        let pause = world.rng.u64(5..60);
        world.on_member(self.id, pause, Self::fetch);
    }

    fn fetched(&mut self, id: u32, messages: Vec<ReceivedMessage>, world: &mut World) {
        let held = |machine: &Machine| machine.partitions.get(&id).map_or((0, 0), |it| (it.unfinished(), it.bytes));
        let (window, limit) = (world.settings.window, world.settings.buffer_bytes);
        assert!(held(&self.machine).1 < limit, "P5: partition {id} is fetched with a full buffer");
        self.machine.fetched(id, messages, world.now());
        let (count, bytes) = held(&self.machine);
        assert!(count <= window, "P5: partition {id} holds {count} messages");
        for (what, _) in [("full window", count == window), ("full buffer", bytes >= limit)].iter().filter(|it| it.1) {
            world.count(what);
        }
    }

    fn store(&mut self, id: u32, world: &mut World) {
        let Some(fed) = self.fed.get_mut(&id).filter(|fed| !fed.is_storing) else { return };
        let Some(offset) = fed.handled.filter(|_| fed.handled != fed.stored) else {
            if fed.is_draining && fed.delivered <= fed.stored {
                self.fed.remove(&id);
                self.handlers.check_drained(id, &self.machine, world);
                self.machine.lost(id, true);
            }
            return;
        };
        fed.is_storing = true;
        let (member, has_log) = (self.id, world.has_log());
        let serve = move |world: &mut World| world.shelves[id as usize].store(member, offset, has_log);
        world.request(member, serve, move |member, world, is_accepted| {
            let Some(fed) = member.fed.get_mut(&id).filter(|fed| fed.is_storing) else { return };
            fed.is_storing = false;
            if is_accepted == Some(true) {
                fed.stored = Some(offset);
                member.machine.stored(id, Some(offset), world.now());
                member.store(id, world);
            } else if is_accepted.is_some() {
                world.count("refused store");
            }
        });
    }

    fn obey(&mut self, command: Command, world: &mut World) {
        match command {
            Command::Want(tenure, count) => {
                self.tenures.insert(tenure);
                self.fed.get_mut(&tenure.partition).unwrap().credit = count;
            }
            Command::Seek(tenure, offset, _) => {
                let fed = self.fed.get_mut(&tenure.partition).unwrap();
                (fed.next, fed.delivered) = (offset, None);
            }
            Command::Store(tenure, offset) => {
                self.fed.get_mut(&tenure.partition).unwrap().handled = Some(offset);
                self.store(tenure.partition, world);
            }
            Command::Release(tenure) => drop(self.fed.remove(&tenure.partition)),
            Command::Recover(tenure, pause) => self.recover(tenure, pause.map_or(0, |it| it.as_millis() as u64), world),
            Command::Save(tenure, checkpoint) => {
                let queue = &mut self.logs.get_mut(&tenure).unwrap().queue;
                queue.push(Rc::new(checkpoint));
                if queue.len() == 1 {
                    self.write(tenure, world);
                }
            }
            Command::Load(tenure, key) => {
                world.count("load");
                let Log { claim, confirmed, .. } = &self.logs[&tenure];
                let (claim, value) = (*claim, confirmed.get(&key).and_then(|it| it.value.clone()));
                // A later owner may have truncated the log.
                let is_gone = move |world: &mut World| shelf(world, tenure).claim.0 != claim && world.rng.bool();
                world.request(self.id, is_gone, move |member, world, is_gone| {
                    member.machine.loaded(tenure, key, outcome(is_gone.map(|it| !it)).map(|()| value), world.now());
                });
            }
            Command::Publish(tenure, token, job, parcel) => {
                if matches!(parcel, Parcel::DeadLetter { .. }) {
                    world.count("dead letter");
                }
                let delay = if world.strikes("slow output", 10) { 700 } else { 5 };
                world.on_member(self.id, delay, move |member, world| {
                    member.handlers.release(token);
                    if member.machine.is_live(tenure.epoch) {
                        member.handlers.succeed(tenure, job.offset(), world);
                    }
                    member.machine.published(token, Ok(()), world.now());
                });
            }
            Command::End(tenure) => {
                self.tenures.remove(&tenure);
                self.handlers.end(tenure, self.machine.report.is_some());
            }
            Command::Report(_) => {}
        }
    }

    /// The claim is made whether or not the member is still the owner when it arrives.
    fn recover(&mut self, tenure: Tenure, pause: u64, world: &mut World) {
        let id = self.id;
        world.on_member(id, pause, move |member, world| {
            if !member.machine.is_live(tenure.epoch) {
                return;
            }
            if pause > 0 && !shelf(world, tenure).is_visible_to(id) {
                return member.recover(tenure, 100, world);
            }
            let claim = move |world: &mut World| {
                let shelf = shelf(world, tenure);
                (shelf.claim(), shelf.claim.0, shelf.keys.clone())
            };
            world.request(id, claim, move |member, world, reply| {
                let Some((recovered, claim, confirmed)) = reply else { return member.recover(tenure, 0, world) };
                member.logs.insert(tenure, Log { claim, writes: 0, confirmed, queue: Vec::new() });
                member.machine.recovered(tenure, Ok(recovered), world.now());
            });
        });
    }

    fn write(&mut self, tenure: Tenure, world: &mut World) {
        let log = self.logs.get_mut(&tenure).unwrap();
        let Some(checkpoint) = log.queue.first().cloned() else { return };
        log.writes += 1;
        let (number, has_state) = ((log.claim, log.writes), world.settings.state);
        let serve = move |world: &mut World| shelf(world, tenure).write(number, &checkpoint, has_state);
        world.request(self.id, serve, move |member, world, is_valid| {
            let log = member.logs.get_mut(&tenure).unwrap();
            let checkpoint = log.queue.remove(0);
            match is_valid {
                Some(true) => apply(&mut log.confirmed, &checkpoint),
                Some(false) => world.count("fenced checkpoint"),
                None => {}
            }
            if is_valid == Some(true) && checkpoint.changes.iter().any(|change| change.value.is_none()) {
                world.count("tombstone");
            }
            member.write(tenure, world);
            member.machine.saved(tenure, outcome(is_valid), world.now());
        });
    }
}

fn shelf(world: &mut World, tenure: Tenure) -> &mut super::server::Shelf {
    &mut world.shelves[tenure.partition as usize]
}

fn outcome(is_valid: Option<bool>) -> Result<(), Failure> {
    match is_valid {
        Some(true) => Ok(()),
        Some(false) => Err(Failure::Fenced),
        None => Err(Failure::Failed(Error::new(ErrorKind::Timeout, "no answer"))),
    }
}
