//! One run: a cluster, programs that use it, some seconds of faults, and the wait until all is sent and read.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use lurcher_wire::Plane;
use tokio::sync::SetOnce;
use tokio::task::JoinHandle;

use super::checks::{self, Check};
use super::cluster::{Cluster, Dialect, Trap};
use super::faults::{self, Fault};
use super::ledger::{Ledger, Reader};
use super::network::{self, Network};
use super::reading::Program;
use super::sending::Sender;
use super::trace::Trace;
use super::{Millis, SECOND};
use crate::connection::simulated;
use crate::lock::Lock;
use crate::{Client, ConnectOptions, ErrorKind, Result, TopicOptions};

/// What reading may take beyond sending: a fetch that waits out its 10 seconds, a handover its 30, and a backlog.
const READING_TIME: Millis = (10 + 30 + 15) * SECOND;

/// What the programs share.
pub(super) struct World {
    pub network: Arc<Network>,
    pub ledger: Lock<Ledger>,
    /// How many partitions the first topic starts with. A later topic has no more.
    pub first_partitions: u32,
    pub striking_is_over: SetOnce<()>,
    /// Set once every fault has ended too.
    pub calm: SetOnce<()>,
}

pub(super) async fn pause(length: Millis) {
    tokio::time::sleep(Duration::from_millis(length)).await;
}

pub(super) fn is_transient(kind: ErrorKind) -> bool {
    matches!(kind, ErrorKind::Timeout | ErrorKind::Unavailable | ErrorKind::OutcomeUnknown)
}

impl World {
    pub fn note(&self, line: fmt::Arguments<'_>) {
        self.network.with(|cluster| cluster.note(line));
    }

    pub fn violate(&self, check: Check, what: String) {
        self.note(format_args!("VIOLATION {what}"));
        self.ledger.lock().violate(check, what);
    }

    pub fn partitions(&self, topic: &str) -> u32 {
        self.network.with(|cluster| cluster.partitions.iter().filter(|it| it.topic == topic).count() as u32)
    }

    /// Repeats a call for as long as it runs out of time.
    pub async fn persist<T, F: Future<Output = Result<T>>>(&self, call: impl Fn() -> F) -> Option<T> {
        loop {
            match call().await {
                Ok(done) => return Some(done),
                Err(error) if is_transient(error.kind) => self.note(format_args!("{error}")),
                Err(error) => {
                    self.violate(Check::Errors, format!("a call got {error:?}"));
                    return None;
                }
            }
            pause(100).await;
        }
    }

    /// A program that starts before the faults may know just one node, and learns the others from it.
    pub async fn connect(&self, user: &str, rng: &mut Rng) -> Option<Client> {
        let mut nodes: Vec<_> = (0..self.network.with(|cluster| cluster.node_count())).collect();
        rng.shuffle(&mut nodes);
        if rng.bool() && self.network.now() == 0 {
            nodes.truncate(1);
        }
        let hosts: Vec<_> = nodes.iter().map(|node| format!("{}:{}", network::HOST, network::port(*node))).collect();
        let url = format!("iggy://{user}:secret@{}", hosts.join(","));
        self.persist(|| crate::connect(&url, ConnectOptions::new())).await
    }
}

struct Member {
    user: String,
    reader: Reader,
    topic: &'static str,
    stop: Arc<SetOnce<()>>,
    task: JoinHandle<()>,
}

struct Run {
    world: Arc<World>,
    rng: Rng,
    programs: usize,
    senders: Vec<JoinHandle<()>>,
    members: Vec<Member>,
    /// Calls to change the metadata, and members that are closing.
    chores: Vec<JoinHandle<()>>,
}

/// The seed picks the dialect and the size in turn, so that any six in a row have them all.
pub(super) fn shape(seed: u64) -> (Dialect, usize) {
    ([Dialect::Edge, Dialect::Stable, Dialect::Next][(seed % 3) as usize], [1, 3][(seed % 2) as usize])
}

pub(super) async fn run(seed: u64, trace: Trace) -> (Cluster, Ledger) {
    let (mut rng, (dialect, nodes)) = (Rng::with_seed(seed), shape(seed));
    let (mut cluster, first_partitions) = (Cluster::new(dialect, nodes, rng.fork(), trace), rng.u32(1..=4));
    cluster.create_topic("first", first_partitions).expect("the name is free");
    let network = Network::start(cluster);
    let dialled = network.clone();
    simulated::install(rng.u64(..), move |host, port| dialled.dial(host, port));
    let (ledger, striking_is_over, calm) = Default::default();
    let world = Arc::new(World { network, ledger, first_partitions, striking_is_over, calm });

    let (senders, members, chores) = Default::default();
    let mut run = Run { world: world.clone(), rng, programs: 0, senders, members, chores };
    run.start_member(Reader::Group, "first");
    for reader in [Reader::Group, Reader::Named] {
        if run.rng.u8(0..3) == 0 {
            run.start_member(reader, "first");
        }
    }
    if let Some(client) = world.connect("sender", &mut run.rng).await {
        run.start_senders(&client).await;
        run.strike(&client).await;
        run.finish(client).await;
    }
    let (cluster, mut ledger) = (world.network.stop(), std::mem::take(&mut *world.ledger.lock()));
    checks::verify(&cluster, &mut ledger);
    (cluster, ledger)
}

impl Run {
    async fn start_senders(&mut self, client: &Client) {
        // In some runs one producer uses up the client's request numbers while the other waits for an answer.
        let is_rush = self.rng.u8(0..12) == 0;
        for _ in 0..if is_rush { 2 } else { self.rng.u8(1..=2) } {
            self.start_sender(client, "first", if is_rush { 30 } else { 600 });
        }
        pause(100).await;
        if is_rush {
            let trap = Trap { fault: Fault::DroppedRequest, plane: Plane::Partition, length: 0 };
            self.world.network.with(|cluster| cluster.traps.push(trap));
            pause(2 * SECOND).await;
        }
    }

    fn start_sender(&mut self, client: &Client, topic: &'static str, gap: Millis) {
        let sender = Sender::run(self.world.clone(), self.rng.fork(), client.clone(), self.senders.len(), topic, gap);
        self.senders.push(tokio::spawn(sender));
    }

    fn start_member(&mut self, reader: Reader, topic: &'static str) {
        let readers = &mut self.world.ledger.lock().readers;
        if !readers.contains(&(reader, topic)) {
            readers.push((reader, topic));
        }
        self.programs += 1;
        let (user, stop) = (format!("reader-{}", self.programs), Arc::new(SetOnce::new()));
        let program = Program { world: self.world.clone(), user: user.clone(), reader, topic, stop: stop.clone() };
        self.members.push(Member { user, reader, topic, stop, task: tokio::spawn(program.run(self.rng.fork())) });
    }

    async fn strike(&mut self, client: &Client) {
        let (mut one_is_gone, mut has_late_topic) = (false, false);
        for _ in 0..self.rng.u8(1..=8) {
            let longest = if self.rng.u8(0..4) == 0 { 5 * SECOND } else { SECOND };
            pause(self.rng.u64(0..longest)).await;
            match self.rng.u8(0..20) {
                0..13 => self.world.network.with(|cluster| faults::strike(cluster, &mut self.rng, &mut one_is_gone)),
                13..15 => {
                    self.world.network.with(|cluster| cluster.provoke(Fault::Join, 0));
                    self.start_member(Reader::Group, "first");
                }
                15..18 => self.end_member(),
                18 => self.add_partitions(client),
                _ if std::mem::replace(&mut has_late_topic, true) => {}
                _ => self.add_topic(client).await,
            }
        }
        if !has_late_topic && self.world.network.with(|cluster| cluster.leader() != 0) && self.rng.bool() {
            self.add_topic(client).await;
        }
        pause(self.rng.u64(SECOND / 2..2 * SECOND)).await;
        self.world.network.with(|cluster| cluster.traps.clear());
        let _ = self.world.striking_is_over.set(());
    }

    /// A reader that would have no program left gets a new one.
    fn end_member(&mut self) {
        let Member { user, reader, topic, stop, task } = self.members.swap_remove(self.rng.usize(..self.members.len()));
        let fault =
            [Fault::Leave, Fault::Leave, Fault::Leave, Fault::Die, Fault::Die, Fault::Vanish][self.rng.usize(..6)];
        let fault = if reader == Reader::Named && fault == Fault::Vanish { Fault::Die } else { fault };
        self.world.note(format_args!("{user} ends"));
        self.world.network.with(|cluster| cluster.provoke(fault, 0));
        if fault == Fault::Leave {
            let _ = stop.set(());
            self.chores.push(task);
        } else {
            self.world.network.with(|cluster| cluster.kill_program(&user, fault == Fault::Vanish));
            task.abort();
        }
        if !self.members.iter().any(|member| (member.reader, member.topic) == (reader, topic)) {
            self.start_member(reader, topic);
        }
    }

    /// Adding is not idempotent, so the count shows a call that was carried out twice, or that lied.
    fn add_partitions(&mut self, client: &Client) {
        if self.chores.iter().any(|chore| !chore.is_finished()) {
            return;
        }
        let (world, client) = (self.world.clone(), client.clone());
        self.chores.push(tokio::spawn(async move {
            let before = world.partitions("first");
            let result = client.create_partitions("s", "first", 1).await;
            let (added, kind) = (world.partitions("first") - before, result.as_ref().err().map(|error| error.kind));
            match (kind, added) {
                (None, 1)
                | (Some(ErrorKind::OutcomeUnknown), _)
                | (Some(ErrorKind::Timeout | ErrorKind::Unavailable), 0) => {}
                _ => world.violate(Check::Outcomes, format!("adding one partition added {added}, and gave {result:?}")),
            }
        }));
    }

    async fn add_topic(&mut self, client: &Client) {
        let options = TopicOptions::new().partitions(self.rng.u32(1..=self.world.first_partitions));
        let creation = self.world.persist(|| client.ensure_topic("s", "late", options.clone()));
        if let Ok(Some(_)) = tokio::time::timeout(Duration::from_secs(120), creation).await {
            self.start_sender(client, "late", 600);
            self.start_member(Reader::Group, "late");
        } else {
            self.world.violate(Check::Progress, "a topic could not be created".into());
        }
    }

    async fn finish(mut self, client: Client) {
        let world = self.world.clone();
        while world.network.with(|cluster| cluster.now < cluster.provoked.over_at) {
            pause(250).await;
        }
        world.network.with(|cluster| cluster.provoked.allow(Fault::Join, cluster.now));
        let _ = world.calm.set(());
        let busy = |tasks: &[JoinHandle<()>]| tasks.iter().position(|task| !task.is_finished());
        self.await_end_of(Check::Progress, 0, |_| busy(&self.senders).map(|id| format!("producer {id} is not done")))
            .await;
        self.await_end_of(Check::Reading, READING_TIME, |cluster| checks::unread(cluster, &world.ledger.lock())).await;

        self.senders.iter().for_each(JoinHandle::abort);
        for member in self.members.drain(..) {
            let _ = member.stop.set(());
            self.chores.push(member.task);
        }
        self.chores.push(tokio::spawn(async move { _ = client.close().await }));
        world.network.with(|cluster| cluster.provoked.allow(Fault::Silence, cluster.now));
        self.await_end_of(Check::Progress, 0, |_| busy(&self.chores).map(|_| "a client does not close".into())).await;
        // What a node that is still paused has in its sockets could yet be stored.
        world.network.with(Cluster::resume_all);
        pause(100).await;
    }

    async fn await_end_of(&self, check: Check, extra: Millis, unfinished: impl Fn(&Cluster) -> Option<String>) {
        loop {
            let (what, now, limit) = self.world.network.with(|cluster| {
                cluster.remove_dead_members();
                (unfinished(cluster), cluster.now, cluster.provoked.recovered_at + extra)
            });
            match what {
                Some(what) if now > limit => return self.world.violate(check, format!("at {now} ms, {what}")),
                Some(_) => pause(250).await,
                None => return,
            }
        }
    }
}
