//! Reads, which a node answers from what it has seen, and the fetches of 0.12, which wait.

use lurcher_wire::fetch::{Fetch, Fetched, Section, SectionHeader, Target};
use lurcher_wire::groups::{Assignment, GetGroup, SyncGroup};
use lurcher_wire::messages::{FENCED_PARTITION, Poll, Polled};
use lurcher_wire::offsets::{Cursor, GetOffset, Owner, StoredOffset};
use lurcher_wire::routing::{Context, GetRoute, Route, SideRoute};
use lurcher_wire::session::SessionIdentity;
use lurcher_wire::system::{self, OptionDescriptor};
use lurcher_wire::topics::GetTopic;
use lurcher_wire::{Command, Identifier, Name, status};

use super::catalog::Topic;
use super::metadata::describe_group;
use super::requests::Asked;
use super::{Cluster, Dialect, Event, Outcome};
use crate::simulation::faults::Fault;
use crate::simulation::{Millis, SECOND, network};

pub(super) struct Wait {
    asked: Asked,
    fetch: Fetch,
    until: Millis,
}

impl Cluster {
    pub(super) fn read(&mut self, asked: Asked) {
        match asked.command {
            Command::Fetch => {
                let fetch: Fetch = self.body(&asked);
                fetch.check().expect("the client's fetch keeps the limits");
                let until = self.now + (fetch.wait / 1000).min(30 * SECOND);
                self.waits.push(Wait { asked, fetch, until });
                self.schedule(until, Event::EndWaits);
                self.end_waits();
            }
            Command::Cancel => {
                let named = |it: &Wait| {
                    (it.asked.connection, it.asked.header.request) == (asked.connection, asked.header.request)
                };
                if let Some(at) = self.waits.iter().position(named) {
                    let wait = self.waits.remove(at);
                    self.answer(&wait.asked, Err(status::NOT_ACCEPTED));
                }
            }
            _ => {
                let outcome = self.look_up(&asked);
                self.answer(&asked, outcome);
            }
        }
    }

    fn look_up(&mut self, asked: &Asked) -> Outcome {
        use Command::{Attach, GetOffsetRoute, GetPollRoute, PollOnPrimary};
        let (node, member) = (asked.node, self.member(asked));
        let (operation, catalog) = self.view(node, asked.header.context.metadata_op)?;
        Ok(match asked.command {
            Attach | GetPollRoute | PollOnPrimary | GetOffsetRoute if self.dialect == Dialect::Edge => {
                return Err(status::INVALID_COMMAND);
            }
            Attach => self.attach(asked)?,
            _ if member.is_err() => return member.map(|_| Vec::new()),
            Command::GetCluster => {
                let nodes = (0..self.nodes.len()).map(|listed| self.listing(node, listed)).collect();
                self.payload(system::Cluster { name: "model".into(), nodes })
            }
            Command::DescribeOptions => {
                let key =
                    Name::new(if self.dialect == Dialect::Edge { "enforce_fsync" } else { "durability" }).unwrap();
                let (default, description) = Default::default();
                self.payload(vec![OptionDescriptor { key, kind: 2, flags: 0, default, description }])
            }
            Command::GetTopic => {
                let GetTopic { topic } = self.body(asked);
                self.payload(catalog.topic(&topic.topic).ok().map(|topic| self.describe(node, topic)))
            }
            Command::GetGroup => {
                let GetGroup { group: path } = self.body(asked);
                self.payload(
                    catalog.topic(&path.topic.topic).and_then(|it| it.group(&path.group)).ok().map(describe_group),
                )
            }
            Command::SyncGroup => {
                let (SyncGroup { group: path }, member) = (self.body(asked), member?);
                let group = catalog.topic(&path.topic.topic).and_then(|topic| topic.group(&path.group)).ok();
                let group = group.filter(|group| group.members.contains(&member));
                self.payload(
                    group.map(|it| Assignment { generation: it.generation, partitions: it.assignment(member) }),
                )
            }
            Command::GetRoute => {
                let GetRoute { topic, partition } = self.body(asked);
                let topic = catalog.topic(&topic.topic)?;
                let partition = &self.partitions[topic.partition(partition)?];
                let (primary, view) = self.belief(node, &partition.seat);
                let (incarnation, partitions) = (partition.incarnation, topic.partitions.len() as u32);
                self.payload(Route { incarnation, metadata_op: operation, view, partitions, primary: primary as u8 })
            }
            GetPollRoute | GetOffsetRoute => {
                let cursor: Cursor = self.body(asked);
                let index = catalog.topic(&cursor.topic)?.partition(cursor.partition.unwrap_or(0))?;
                let login = self.connections[asked.connection].login.expect("the connection is logged in");
                let identity = SessionIdentity { client: login.client, session: login.session, watermark: operation };
                let primary = self.listing(node, self.belief(node, &self.partitions[index].seat).0);
                self.payload(SideRoute { identity, primary })
            }
            Command::GetOffset => {
                let GetOffset { cursor } = self.body(asked);
                let id = cursor.partition.unwrap_or(0);
                let (_, index) = self.locate(asked, &cursor.topic, id, asked.header.context.incarnation)?;
                let partition = &self.partitions[index];
                let stores = partition.stores(&cursor.owner);
                let stored = stores[..self.seen(node, &partition.seat, stores)].last().and_then(|(_, offset)| *offset);
                let current_offset = self.newest(node, index);
                self.payload(stored.map(|stored_offset| StoredOffset { partition: id, current_offset, stored_offset }))
            }
            Command::Poll | PollOnPrimary => {
                let Poll { cursor, strategy, count, auto_commit } = self.body(asked);
                assert!(!auto_commit, "the model lacks polls that commit");
                let Context { incarnation, owner_generation, .. } = asked.header.context;
                let partition = cursor.partition.unwrap_or(0);
                let target = Target { partition, strategy, max_bytes: u32::MAX, incarnation, owner_generation };
                let polled = match self.poll(asked, &cursor.owner, &cursor.topic, &target, count) {
                    Err(status::PARTITION_NOT_OWNED) => {
                        self.provoke(Fault::Fence, 0);
                        let (context, batches) = Default::default();
                        Polled { partition: FENCED_PARTITION, current_offset: 0, count: 0, context, batches }
                    }
                    polled => polled?.0,
                };
                self.payload(polled)
            }
            other => panic!("the model lacks {other:?}"),
        })
    }

    /// Who a node takes for a log's primary, and in which view. A dead one is named until it is replaced.
    fn belief(&self, node: usize, seat: &super::Seat) -> (usize, u32) {
        let outdated = self.is_catching_up(node) && seat.holder != node && seat.view > 0;
        if outdated { (seat.before, seat.view - 1) } else { (seat.holder, seat.view) }
    }

    /// Every node is listed as healthy, whatever its state.
    fn listing(&self, node: usize, listed: usize) -> system::Node {
        system::Node {
            replica: listed as u8,
            name: format!("node-{listed}"),
            host: network::HOST.into(),
            tcp_port: network::port(listed),
            quic_port: 0,
            http_port: 0,
            websocket_port: 0,
            role: (self.belief(node, &self.leader).0 != listed).into(),
            status: 0,
        }
    }

    /// Finds the partition that a request names. In 0.12 only its primary serves it, and knows its owners exactly.
    pub(super) fn locate(
        &self,
        asked: &Asked,
        topic: &Identifier,
        id: u32,
        incarnation: u64,
    ) -> Outcome<(Topic, usize)> {
        let (_, catalog) = self.view(asked.node, asked.header.context.metadata_op)?;
        let topic = if self.dialect == Dialect::Next { self.catalog() } else { &catalog }.topic(topic)?;
        let index = topic.partition(id)?;
        let partition = &self.partitions[index];
        match self.dialect {
            Dialect::Next if incarnation != partition.incarnation => Err(status::HISTORY_UNAVAILABLE),
            Dialect::Next if partition.seat.holder != asked.node => Err(status::NOT_PRIMARY),
            Dialect::Next if partition.seat.vacant => Err(status::NOT_ACCEPTED),
            _ if asked.command == Command::PollOnPrimary && !partition.seat.is_held_by(asked.node) => {
                Err(status::NOT_ACCEPTED)
            }
            _ => Ok((topic.clone(), index)),
        }
    }

    fn newest(&self, node: usize, index: usize) -> u64 {
        let partition = &self.partitions[index];
        partition.log[..self.seen(node, &partition.seat, &partition.log)].last().map_or(0, |(_, last)| last.end() - 1)
    }

    /// Gives the messages, and the offset of the last.
    fn poll(
        &mut self,
        asked: &Asked,
        owner: &Owner,
        topic: &Identifier,
        target: &Target,
        count: u32,
    ) -> Outcome<(Polled, Option<u64>)> {
        let (member, node) = (self.member(asked)?, asked.node);
        let (topic, index) = self.locate(asked, topic, target.partition, target.incarnation)?;
        let mut context =
            Context { incarnation: target.incarnation, owner_generation: 0, metadata_op: self.view(node, 0)?.0 };
        if let Owner::Group(group) = owner {
            let hold = topic.group(group).ok().map(|group| group.holds[target.partition as usize]);
            let hold = hold.filter(|it| it.is_polled_by(member) && [0, it.since].contains(&target.owner_generation));
            context.owner_generation = hold.ok_or(status::PARTITION_NOT_OWNED)?.since;
        }
        let partition = &self.partitions[index];
        let seen = self.seen(node, &partition.seat, &partition.log);
        let (batches, last) = partition.read(seen, target.strategy, count);
        if seen < partition.log.len() {
            self.provoked.count(Fault::StaleRead, 0);
        }
        last.into_iter().for_each(|last| self.partitions[index].note_poll(node, owner, last));
        let (current_offset, count) = (self.newest(node, index), batches.iter().map(|batch| batch.header.count).sum());
        Ok((Polled { partition: target.partition, current_offset, count, context, batches }, last))
    }

    /// Answers the fetches that have messages, no partition left to wait for, or no time.
    pub(super) fn end_waits(&mut self) {
        for wait in std::mem::take(&mut self.waits) {
            if self.connections[wait.asked.connection].ended {
                continue;
            }
            match self.is_up(wait.asked.node).then(|| self.fetch(&wait)).flatten() {
                Some(outcome) => self.answer(&wait.asked, outcome),
                None => self.waits.push(wait),
            }
        }
    }

    fn fetch(&mut self, Wait { asked, fetch, until }: &Wait) -> Option<Outcome> {
        let (mut sections, mut left) = (Vec::new(), fetch.count);
        for (place, target) in fetch.targets.iter().enumerate() {
            let (partition, context) = (target.partition, Context::default());
            let blank = SectionHeader { partition, status: 0, current_offset: 0, count: 0, context, next_offset: 0 };
            match self.poll(asked, &fetch.owner, &fetch.topic.topic, target, left) {
                Ok((Polled { current_offset, count, context, batches, .. }, Some(last))) => {
                    left -= count;
                    let header = SectionHeader { current_offset, count, context, next_offset: last + 1, ..blank };
                    sections.push(Section { header, batches });
                }
                Ok(_) => {}
                // The node may refuse the whole request, without saying which partition it means.
                Err(code @ status::NOT_PRIMARY) if place == 0 => return Some(Err(code)),
                Err(code @ (status::STALE_CLIENT | status::TOPIC_NOT_FOUND)) => return Some(Err(code)),
                Err(status) => {
                    sections.push(Section { header: SectionHeader { status, ..blank }, batches: Vec::new() })
                }
            }
        }
        let is_over = left < fetch.count || sections.len() == fetch.targets.len() || *until <= self.now;
        is_over.then(|| Ok(self.payload(Fetched { sections })))
    }
}
