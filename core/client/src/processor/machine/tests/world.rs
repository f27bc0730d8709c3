//! The clock, the network and the faults. Times are in milliseconds.

use std::collections::BTreeMap;
use std::time::Duration;

use fastrand::Rng;
use tokio::time::Instant;

use super::member::Member;
use super::oracle::{Deed, Input};
use super::server::Shelf;
use crate::identifier::TopicRef;
use crate::processor::machine::Now;
use crate::processor::options::Settings;
use crate::{OnExhausted, ProcessingOrder, ProcessorOptions, ProgressMode};

/// How long input arrives and faults strike, and by when everything has to be finished after that.
const STORM: u64 = 12_000;
const CALM: u64 = 120_000;

/// How long the server waits for a drain.
const HANDOVER: u64 = 1500;

pub type Tally = BTreeMap<&'static str, u64>;

type Action = Box<dyn FnOnce(&mut Member, &mut World)>;

enum Event {
    Server(Box<dyn FnOnce(&mut World)>),
    /// It waits while its member is stalled, and is lost if that has ended.
    Member(u64, Action),
}

pub struct World {
    pub rng: Rng,
    pub settings: Settings,
    pub batches: bool,
    pub time: u64,
    pub shelves: Vec<Shelf>,
    /// The members as the server knows them.
    pub group: Vec<u64>,
    members: BTreeMap<u64, Member>,
    events: BTreeMap<(u64, u64), Event>,
    serial: u64,
    start: Instant,
    tally: Tally,
}

impl World {
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let millis = Duration::from_millis;
        let options = ProcessorOptions::new()
            .group("g")
            .concurrency(rng.u32(1..8))
            .batch_size(rng.u32(1..5))
            .window(*rng.choice(&[1, 5, 20, 200]).unwrap())
            .buffer_bytes(*rng.choice(&[600, 5000, 1 << 20]).unwrap())
            .cache_bytes(*rng.choice(&[0, 100, 1 << 20]).unwrap())
            .unload_after(millis(rng.u64(0..400)))
            .save_interval(millis(rng.u64(0..600)))
            .retry_delay(millis(5))
            .drain_timeout(millis(HANDOVER * 2 / 3));
        let options =
            if rng.bool() { options.dead_letter_topic("dead") } else { options.on_exhausted(OnExhausted::Skip) };
        let order = *rng.choice(&[ProcessingOrder::Key, ProcessingOrder::Partition, ProcessingOrder::None]).unwrap();
        let options = match seed % 4 {
            0 => options.order(order),
            1 => options.order(order).progress(ProgressMode::Log),
            _ => options.state(true),
        };
        Self {
            settings: options.settings(TopicRef::new("s", "t")).unwrap(),
            batches: rng.bool(),
            shelves: (0..rng.u32(1..4)).map(|_| Shelf::default()).collect(),
            rng,
            time: 0,
            group: Vec::new(),
            members: BTreeMap::new(),
            events: BTreeMap::new(),
            serial: 0,
            start: Instant::now(),
            tally: Tally::new(),
        }
    }

    pub fn run(mut self) -> Tally {
        self.on_server(0, Self::storm);
        self.run_until("the input is not finished", |world| world.time > STORM && world.is_finished());
        self.shelves.iter().for_each(|shelf| shelf.check(self.settings.state));
        for id in self.members.keys().copied().collect::<Vec<_>>() {
            self.on_member(id, 0, |member, world| member.close(false, 60_000, world));
        }
        self.run_until("P6: a close does not end", |world| world.members.is_empty());
        self.tally
    }

    fn run_until(&mut self, complaint: &str, is_done: impl Fn(&Self) -> bool) {
        while !is_done(self) {
            let ((time, _), event) = self.events.pop_first().expect(complaint);
            assert!(time < STORM + CALM, "{complaint}");
            self.time = time;
            self.shelves.iter_mut().for_each(|shelf| shelf.move_if_due(time));
            match event {
                Event::Server(action) => action(self),
                Event::Member(id, action) => {
                    let Some(mut member) = self.members.remove(&id) else { continue };
                    if member.stalled_until > time {
                        self.schedule(member.stalled_until - time, Event::Member(id, action));
                    } else {
                        action(&mut member, self);
                        if !member.drive(self) {
                            self.leave(id);
                            continue;
                        }
                    }
                    self.members.insert(id, member);
                }
            }
        }
    }

    /// Every offset is stored and every timer has fired, as far as the server can tell.
    fn is_finished(&self) -> bool {
        self.shelves.iter().all(|shelf| {
            shelf.highest_stored >= shelf.input.last().map(|last| last.offset)
                && shelf.keys.values().all(|key| key.timers.is_empty())
        })
    }

    /// Adds input, and does something to a member, until the storm is over.
    fn storm(&mut self) {
        for _ in 0..self.rng.u32(0..12) {
            self.add_input();
        }
        while self.members.len() < 2 {
            self.start_member();
        }
        let Some(id) = self.rng.choice(self.members.keys().copied().collect::<Vec<_>>()) else { return };
        if self.time > STORM {
            // All the others may be closing.
            return self.start_member();
        }
        match self.rng.u32(0..24) {
            0 => {
                self.count("crash");
                self.members.remove(&id);
                let noticed = self.rng.u64(0..500);
                self.on_server(noticed, move |world| world.leave(id));
            }
            1 | 2 => {
                self.count("stall");
                let length = self.rng.u64(100..2500);
                self.members.entry(id).and_modify(|member| member.stalled_until = self.time + length);
                if self.rng.bool() {
                    self.count("eviction");
                    self.on_server(length / 4, move |world| world.leave(id));
                }
            }
            3 => self.leave(id),
            4 if self.members.len() < 4 => self.start_member(),
            5 => {
                let (drain, limit) = (self.rng.bool(), self.rng.u64(0..900));
                self.on_member(id, 0, move |member, world| member.close(drain, limit, world));
            }
            6 => self.on_member(id, 0, Member::pause),
            _ => {}
        }
        let pause = self.rng.u64(20..300);
        self.on_server(pause, Self::storm);
    }

    fn add_input(&mut self) {
        let gap = if self.strikes("offset gap", 20) { self.rng.u64(1..1000) } else { 0 };
        let key = (self.rng.u32(0..30) > 0).then(|| format!("k{}", self.rng.u32(0..3) * self.rng.u32(0..4)).into());
        let deeds = [Deed::Arm, Deed::Arm, Deed::Postpone, Deed::Delete, Deed::Poison];
        let deed = deeds.get(self.rng.usize(0..12)).copied().unwrap_or(Deed::Append);
        let size = if self.rng.u32(0..20) == 0 { 2000 } else { self.rng.usize(1..60) };
        let shelf = self.rng.usize(0..self.shelves.len());
        let input = &mut self.shelves[shelf].input;
        input.push(Input { offset: input.last().map_or(0, |last| last.offset + 1) + gap, key, deed, size });
    }

    fn start_member(&mut self) {
        self.serial += 1;
        let member = Member::start(self.serial, self);
        self.members.insert(member.id, member);
    }

    /// A join takes partitions from others only once they have drained them.
    pub fn join(&mut self, id: u64) {
        self.group.push(id);
        let first = self.rng.usize(0..self.group.len());
        for (shelf, &heir) in self.shelves.iter_mut().zip(self.group.iter().cycle().skip(first)) {
            let owner = *shelf.owner.get_or_insert(heir);
            shelf.moving = (owner != heir).then_some((heir, self.time + HANDOVER));
        }
    }

    /// A leave deals all the partitions out again at once.
    fn leave(&mut self, id: u64) {
        self.group.retain(|member| *member != id);
        for shelf in &mut self.shelves {
            (shelf.owner, shelf.moving) = (self.rng.choice(&self.group).copied(), None);
        }
    }

    /// Sends a request, which may be late, repeated or lost, as may its reply. No reply is `None`, after a time limit.
    pub fn request<R: 'static>(
        &mut self,
        member: u64,
        serve: impl Fn(&mut World) -> R + Clone + 'static,
        hear: impl FnOnce(&mut Member, &mut World, Option<R>) + 'static,
    ) {
        for fault in ["late request", "repeated request"] {
            if self.strikes(fault, 25) {
                let (delay, serve) = (self.rng.u64(100..3000), serve.clone());
                self.on_server(delay, move |world| drop(serve(world)));
                if fault == "late request" {
                    return self.on_member(member, 100, |member, world| hear(member, world, None));
                }
            }
        }
        let delay = self.rng.u64(0..15);
        self.on_server(delay, move |world| {
            let reply = (!world.strikes("lost request", 25)).then(|| serve(world));
            let reply = reply.filter(|_| !world.strikes("lost reply", 25));
            let delay = if reply.is_some() { world.rng.u64(0..15) } else { 100 };
            world.on_member(member, delay, |member, world| hear(member, world, reply));
        });
    }

    pub fn on_member(&mut self, id: u64, delay: u64, action: impl FnOnce(&mut Member, &mut World) + 'static) {
        self.schedule(delay, Event::Member(id, Box::new(action)));
    }

    pub fn on_server(&mut self, delay: u64, action: impl FnOnce(&mut World) + 'static) {
        self.schedule(delay, Event::Server(Box::new(action)));
    }

    fn schedule(&mut self, delay: u64, event: Event) {
        self.serial += 1;
        self.events.insert((self.time + delay, self.serial), event);
    }

    /// Whether a fault strikes, which it does once in `odds` times while the storm lasts.
    pub fn strikes(&mut self, fault: &'static str, odds: u32) -> bool {
        let strikes = self.time <= STORM && self.rng.u32(0..odds) == 0;
        if strikes {
            self.count(fault);
        }
        strikes
    }

    pub fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    pub fn has_log(&self) -> bool {
        self.settings.progress == ProgressMode::Log
    }

    pub fn now(&self) -> Now {
        Now { instant: self.start + Duration::from_millis(self.time), wall: self.time * 1000 }
    }
}
