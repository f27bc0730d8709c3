//! One request, from its arrival to its reply, and the traps that are set for it.

use bytes::Bytes;
use lurcher_wire::frame::{self, Eviction, ReplyHeader, RequestHeader};
use lurcher_wire::{Command, Plane, Wire, status};

use super::{Cluster, Dialect, Outcome};
use crate::simulation::faults::Fault;
use crate::simulation::{Millis, SECOND};

/// A run that makes this many requests is going round in circles.
const MOST_REQUESTS: u64 = 200_000;

/// A fault that waits for a request.
#[derive(Clone, Copy, Debug)]
pub(in crate::simulation) struct Trap {
    pub fault: Fault,
    pub plane: Plane,
    /// For a fault that takes time.
    pub length: Millis,
}

/// A request that is still to be answered.
#[derive(Clone)]
pub(super) struct Asked {
    pub connection: usize,
    pub node: usize,
    pub command: Command,
    pub header: RequestHeader,
    body: Bytes,
    /// What happens to the reply.
    pub trap: Option<Trap>,
}

impl Cluster {
    pub(super) fn request(&mut self, connection: usize, header: RequestHeader, body: Bytes) {
        let command = header.command().expect("the client sends only commands that exist");
        let node = self.connections[connection].node;
        self.trace.frame(self.now, connection, node, &header, body.len(), None);
        assert!(self.trace.frames < 2 * MOST_REQUESTS, "the clients make requests without end");
        let trap = self.traps.iter().position(|trap| trap.plane == command.plane() && command != Command::Cancel);
        let trap = trap.map(|at| self.traps.remove(at));
        let mut asked = Asked { connection, node, command, header, body, trap };
        if trap.is_some_and(|trap| self.spring(trap, &mut asked)) {
            return;
        }
        self.hear(connection);
        match command.plane() {
            _ if command == Command::Login => self.log_in(&asked),
            _ if command == Command::Ping => self.answer(&asked, Ok(Vec::new())),
            _ if !command.exists_in(self.dialect.protocol()) => self.answer(&asked, Err(status::INVALID_COMMAND)),
            _ if command == Command::Bind => self.bind(&asked),
            Plane::Session => self.log_out(&asked),
            Plane::Read if self.connections[connection].login.is_none() => {
                self.answer(&asked, Err(status::UNAUTHENTICATED));
            }
            _ if self.connections[connection].login.is_none() => self.evict(connection, Eviction::NO_SESSION),
            Plane::Metadata => self.write_metadata(&asked),
            Plane::Partition => self.write_partition(asked),
            Plane::Read => self.read(asked),
        }
        if let Some(Trap { fault: fault @ (Fault::Kill | Fault::Pause), length, .. }) = trap {
            self.stop(node, fault, Some(length));
        }
    }

    /// Does what a trap does before the request runs, and says whether that was the end of the request.
    fn spring(&mut self, Trap { fault, length, .. }: Trap, asked: &mut Asked) -> bool {
        let (connection, early) = (asked.connection, self.rng.bool());
        match fault {
            Fault::DroppedRequest => {}
            Fault::DelayedRequest => {
                self.hold(connection, asked.header, asked.body.clone(), length);
                // The client may well have sent it again on another connection by the time that it arrives.
                if early {
                    self.cut(connection);
                }
            }
            Fault::Refused58 | Fault::Refused57 if early || fault == Fault::Refused58 => {
                asked.trap = None;
                let code = if fault == Fault::Refused58 { status::NOT_ACCEPTED } else { status::NOT_COMMITTED };
                self.answer(asked, Err(code));
            }
            Fault::Cut if early => self.cut(connection),
            Fault::Silence if early => self.silence(connection),
            _ => return false,
        }
        self.provoke(fault, if fault == Fault::DelayedRequest { length } else { 0 });
        true
    }

    pub(super) fn body<T: Wire>(&self, asked: &Asked) -> T {
        T::decode(self.dialect.protocol(), asked.body.clone()).expect("the client's request is well formed")
    }

    pub(super) fn payload(&self, reply: impl Wire) -> Vec<u8> {
        reply.encode(self.dialect.protocol())
    }

    pub(super) fn answer(&mut self, asked: &Asked, mut outcome: Outcome) {
        let (connection, mut late) = (asked.connection, None);
        if let Some(Trap { fault, length, .. }) = asked.trap.filter(|it| it.fault > Fault::MovedPrimary) {
            self.provoke(fault, if fault == Fault::DelayedReply { length } else { 0 });
            match fault {
                Fault::DelayedReply if asked.command.plane() == Plane::Partition => late = Some(length),
                Fault::DelayedReply => self.congest(connection, length),
                Fault::Refused57 => outcome = Err(status::NOT_COMMITTED),
                Fault::Cut => return self.cut(connection),
                Fault::Silence => return self.silence(connection),
                _ => return,
            }
        }
        self.answer_after(asked, outcome, late);
    }

    pub(super) fn answer_after(&mut self, asked: &Asked, outcome: Outcome, late: Option<Millis>) {
        let size = outcome.as_ref().map_or(0, Vec::len);
        let code = Some(outcome.as_ref().err().copied().unwrap_or(0));
        self.trace.frame(self.now, asked.connection, asked.node, &asked.header, size, code);
        let mut header = ReplyHeader { client: asked.connection as u128 + 1, ..ReplyHeader::to(&asked.header) };
        header.committed = self.dialect == Dialect::Next && outcome.is_ok() && !asked.header.is_read();
        if header.is_of_metadata() && outcome.is_ok() {
            header.commit = self.last_operation();
        }
        let body = match outcome {
            Ok(payload) if header.has_result_section() => [frame::result_section(None), payload].concat(),
            Ok(payload) => payload,
            Err(code) if asked.command.plane() == Plane::Metadata => frame::result_section(Some(code)),
            Err(code) => {
                header.status = code;
                Vec::new()
            }
        };
        self.send(asked.connection, [&header.encode(body.len())[..], &body].concat().into(), late);
    }

    /// What a node answers when it passed a request on to a leader that says nothing.
    pub(super) fn time_out(&mut self, asked: &Asked) {
        self.provoked.allow(Fault::DelayedReply, self.now + 5 * SECOND);
        self.answer_after(asked, Err(status::NOT_COMMITTED), Some(5 * SECOND));
    }

    /// The node leaves the socket open.
    pub(super) fn evict(&mut self, connection: usize, reason: u8) {
        self.note(format_args!("connection {connection} is evicted for reason {reason}"));
        let version = self.dialect.protocol().version();
        self.connections[connection].login = None;
        let eviction = Eviction { client: connection as u128 + 1, reason, lowest: version, highest: version };
        self.send(connection, eviction.encode().to_vec().into(), None);
    }
}
