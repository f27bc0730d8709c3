//! Simulated time, and a server behind a network that does all that it may.

use std::collections::{BTreeMap, BTreeSet};
use std::future::poll_fn;
use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Wake, Waker};
use std::time::Duration;

use fastrand::Rng;
use lurcher_wire::batch::Batch;
use tokio::time::Instant;

use super::super::partition::{Ambient, Page, Partition, Shape};
use super::super::{Log, Progress, Recovered};
use super::oracle::{Oracle, Seen};
use super::segments::Segments;
use crate::lock::Lock;
use crate::{Error, ErrorKind, Result};

/// How often each thing happened.
pub type Tally = BTreeMap<&'static str, u64>;

#[derive(Clone)]
enum Write {
    Append(Batch),
    Pin(u64),
    Delete(u32),
    Sweep,
}

pub struct State {
    pub rng: Rng,
    /// The chance of each fault, in thousandths.
    pub faults: u32,
    pub segments: Segments,
    pub oracle: Oracle,
    pub tally: Tally,
    pub peak_size: u64,
    /// In microseconds, like every time here.
    now: u64,
    alarms: BTreeSet<u64>,
    /// By their time of arrival and their number. They outlive their sender.
    travelling: BTreeMap<(u64, u64), Write>,
    sent: u64,
    landed_at: BTreeMap<u64, u64>,
}

impl State {
    pub fn count(&mut self, what: &'static str) {
        *self.tally.entry(what).or_default() += 1;
    }

    pub fn strikes(&mut self, fault: &'static str) -> bool {
        let strikes = self.rng.u32(..1000) < self.faults;
        if strikes {
            self.count(fault);
        }
        strikes
    }

    /// A stall can be long enough for a rival to write several bases.
    fn delay(&mut self) -> u64 {
        let longest = if self.strikes("stalls") { 4000 << self.rng.u32(..9) } else { 500 };
        self.rng.u64(1..longest)
    }

    fn dispatch(&mut self, write: Write, delay: u64) -> u64 {
        self.sent += 1;
        self.travelling.insert((self.now + delay, self.sent), write);
        self.alarms.insert(self.now + delay);
        self.sent
    }

    fn dispatch_late(&mut self, write: Write) {
        let longest = 1000 << self.rng.u32(..11);
        let delay = self.rng.u64(1..longest);
        self.dispatch(write, delay);
    }

    fn arrive(&mut self, number: u64, write: Write) {
        match write {
            Write::Append(batch) => {
                if self.strikes("gaps") {
                    self.segments.next += self.rng.u64(1..20);
                }
                let offset = self.segments.append(&batch);
                self.landed_at.insert(number, offset);
                self.peak_size = self.peak_size.max(self.segments.size());
                let is_valid = self.oracle.landed(offset, Seen::of(&batch));
                return self.count(if is_valid { "valid records" } else { "invalid records" });
            }
            Write::Pin(offset) => self.segments.pin = Some(offset),
            Write::Delete(count) => self.segments.doom(count),
            Write::Sweep => {
                let start = self.segments.start;
                if self.segments.sweep() {
                    self.count("truncations held back");
                }
                if self.segments.start > start {
                    self.count("truncations");
                }
                return self.oracle.truncated(self.segments.start);
            }
        }
        let delay = self.delay();
        self.dispatch(Write::Sweep, delay);
    }
}

#[derive(Default)]
struct Woken(AtomicBool);

impl Wake for Woken {
    fn wake(self: Arc<Self>) {
        self.0.store(true, Ordering::Relaxed);
    }
}

#[derive(Clone)]
pub struct World {
    pub shape: Shape,
    pub state: Arc<Lock<State>>,
    epoch: Instant,
}

impl World {
    /// With no faults yet, and with sizes so small that a few keys fill several records and segments.
    pub fn new(seed: u64) -> Self {
        let mut rng = Rng::with_seed(seed);
        let (segment, lookahead) = (2048 << rng.u32(..3), rng.u32(2..40));
        let shape = Shape { record: (segment / 8).max(700), piece: 256, lookahead, ..Shape::new(segment, false) };
        Self::shaped(rng.u64(..), shape)
    }

    pub fn shaped(seed: u64, shape: Shape) -> Self {
        let (rng, segments) = (Rng::with_seed(seed), Segments::new(shape.segment));
        let (oracle, tally, peak_size, alarms, travelling, landed_at) = Default::default();
        let state = State {
            rng,
            faults: 0,
            segments,
            oracle,
            tally,
            peak_size,
            now: 0,
            alarms,
            travelling,
            sent: 0,
            landed_at,
        };
        Self { shape, state: Arc::new(Lock::new(state)), epoch: Instant::now() }
    }

    pub fn with<T>(&self, action: impl FnOnce(&mut State) -> T) -> T {
        action(&mut self.state.lock())
    }

    pub fn below(&self, limit: u64) -> u64 {
        self.with(|state| state.rng.u64(..limit))
    }

    /// Polls the future at every instant at which anything is due.
    pub fn run<T>(&self, future: impl Future<Output = T>) -> T {
        let (mut future, woken) = (pin!(future), Arc::new(Woken::default()));
        let waker = Waker::from(woken.clone());
        loop {
            if let Poll::Ready(output) = future.as_mut().poll(&mut Context::from_waker(&waker)) {
                return output;
            }
            if woken.0.swap(false, Ordering::Relaxed) {
                continue;
            }
            let state = &mut *self.state.lock();
            state.now = state.alarms.pop_first().expect("progress: nothing is due");
            assert!(state.now < 1_000_000_000, "progress: the run does not end");
            while let Some(due) = state.travelling.first_entry().filter(|due| due.key().0 <= state.now) {
                let ((_, number), write) = due.remove_entry();
                state.arrive(number, write);
            }
        }
    }

    pub async fn pause(&self, micros: u64) {
        let until = self.with(|state| {
            state.alarms.insert(state.now + micros);
            state.now + micros
        });
        poll_fn(|_| if self.state.lock().now >= until { Poll::Ready(()) } else { Poll::Pending }).await;
    }

    /// Drops the future if it takes longer.
    pub async fn within<T>(&self, micros: u64, future: impl Future<Output = T>) -> Option<T> {
        tokio::select! {
            biased;
            output = future => Some(output),
            () = self.pause(micros) => None,
        }
    }

    async fn travel(&self) {
        self.pause(self.with(State::delay)).await;
    }

    pub fn connect(&self) -> Connection {
        Connection { world: self.clone(), notes: Arc::default() }
    }

    pub async fn recover(&self) -> Result<(Log<Connection>, Recovered)> {
        Log::recover(self.connect(), self.shape, "the log".into()).await
    }

    async fn write(&self, write: Write) -> Result<Option<u64>> {
        let sent = self.with(|state| {
            if state.strikes("refusals") {
                return Err(ErrorKind::Unavailable);
            }
            if state.strikes("repeats") {
                state.dispatch_late(write.clone());
            }
            if state.strikes("lost requests") {
                return Err(ErrorKind::OutcomeUnknown);
            }
            if state.strikes("late requests") {
                state.dispatch_late(write);
                return Err(ErrorKind::OutcomeUnknown);
            }
            let delay = state.delay();
            Ok((state.dispatch(write, delay), delay))
        });
        self.pause(sent.map_or(1, |(_, delay)| delay)).await;
        self.travel().await;
        let reply = sent.and_then(|(number, _)| {
            self.with(|state| match state.landed_at.remove(&number) {
                _ if state.strikes("lost replies") => Err(ErrorKind::OutcomeUnknown),
                offset => Ok(offset.filter(|_| !state.strikes("empty acknowledgements"))),
            })
        });
        reply.map_err(|kind| Error::new(kind, "a simulated fault"))
    }
}

/// What one owner is doing.
#[derive(Default)]
pub struct Notes {
    pub saving: Option<Progress>,
    /// The record on which its latest recovery or write depends.
    pub decisive: u128,
}

#[derive(Clone)]
pub struct Connection {
    world: World,
    pub notes: Arc<Lock<Notes>>,
}

impl Partition for Connection {
    async fn append(&self, batch: &Batch) -> Result<Option<u64>> {
        let record = Seen::of(batch);
        assert!(batch.header.length <= self.world.shape.record, "a record is over its limit");
        if record.decides() {
            let mut notes = self.notes.lock();
            notes.decisive = record.id;
            self.world.state.lock().oracle.meant.entry(record.id).or_insert_with(|| notes.saving.clone());
        }
        self.world.write(Write::Append(batch.clone())).await
    }

    async fn poll(&self, offset: u64, count: u32) -> Result<Page> {
        let (world, count) = (&self.world, count as usize);
        world.travel().await;
        let mut page = world.with(|state| Page {
            newest: state.segments.next.saturating_sub(1),
            messages: state.segments.read(offset, count),
        });
        let (strikes, length) = (|fault| world.with(|state| state.strikes(fault)), page.messages.len());
        if length > 0 && strikes("reads that pause") {
            // Segments can go while a server is between two of them.
            page.messages.truncate(1 + world.below(length as u64) as usize);
            world.pause(world.below(300_000)).await;
            let (from, left) = (page.messages.last().unwrap().offset + 1, count - page.messages.len());
            page.messages.extend(world.with(|state| state.segments.read(from, left)));
        } else if strikes("stale reads") {
            page.newest = page.newest.saturating_sub(world.below(30));
            page.messages.retain(|message| message.offset <= page.newest);
        } else if strikes("short reads") {
            page.messages.truncate(world.below(length as u64 + 1) as usize);
        } else if strikes("empty failed reads") {
            page = Page { newest: page.newest * world.below(2), messages: Vec::new() };
        }
        world.travel().await;
        if strikes("unanswered reads") { Err(Error::new(ErrorKind::Timeout, "a simulated fault")) } else { Ok(page) }
    }

    async fn pin(&self, offset: u64) -> Result<()> {
        self.world.write(Write::Pin(offset)).await.map(drop)
    }

    async fn delete_segments(&self, count: u32) -> Result<()> {
        self.world.write(Write::Delete(count)).await.map(drop)
    }
}

impl Ambient for Connection {
    fn now(&self) -> Instant {
        self.world.epoch + Duration::from_micros(self.world.state.lock().now)
    }

    async fn sleep(&self, time: Duration) {
        self.world.pause(time.as_micros() as u64).await;
    }

    fn random(&self) -> u64 {
        self.world.with(|state| state.rng.u64(..))
    }
}
