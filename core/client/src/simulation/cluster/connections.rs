//! The bytes between a client and a node, and the ways in which they stop flowing.

use std::collections::VecDeque;
use std::task::{Poll, Waker};

use bytes::{Bytes, BytesMut};
use lurcher_wire::frame::{self, HEADER_SIZE, MAX_FRAME_SIZE, RequestHeader};

use super::nodes::Health;
use super::sessions::Login;
use super::{Cluster, Event};
use crate::simulation::Millis;
use crate::simulation::faults::Fault;

#[derive(Default)]
pub(super) struct Connection {
    pub node: usize,
    pub login: Option<Login>,
    /// The session whose memberships this connection acts for, in 0.9.0.
    pub parent: Option<Login>,
    /// Who logged in on it last.
    pub user: String,
    pub last_heard: Millis,
    /// Whether the node has let go of it.
    pub ended: bool,
    /// Whether the client has been told that it is closed.
    reset: bool,
    /// Whether the network swallows everything, a close included.
    silent: bool,
    unframed: BytesMut,
    /// `None` is the client's close.
    inbox: VecDeque<Option<(RequestHeader, Bytes)>>,
    held_until: Millis,
    outbox: VecDeque<Bytes>,
    reader: Option<Waker>,
    last_delivery: Millis,
    delivered: u64,
}

impl Connection {
    fn reset(&mut self) {
        self.reset = true;
        self.reader.take().into_iter().for_each(Waker::wake);
    }
}

impl Cluster {
    /// `None` is a refused connection.
    pub fn accept(&mut self, node: usize) -> Option<usize> {
        let accepted = (self.nodes[node].health != Health::Dead).then_some(self.connections.len());
        self.note(format_args!("node {node} is dialled: {accepted:?}"));
        self.connections.extend(accepted.map(|_| Connection { node, last_heard: self.now, ..Connection::default() }));
        accepted
    }

    /// Takes bytes from a client. `false` is a broken pipe.
    pub fn receive(&mut self, id: usize, bytes: &mut dyn Iterator<Item = &[u8]>) -> bool {
        let connection = &mut self.connections[id];
        if connection.reset || connection.silent {
            return !connection.reset;
        }
        bytes.for_each(|bytes| connection.unframed.extend_from_slice(bytes));
        while let Some(raw) = connection.unframed.first_chunk() {
            let size = HEADER_SIZE + frame::body_length(raw, MAX_FRAME_SIZE).expect("the frame has a valid size");
            if connection.unframed.len() < size {
                break;
            }
            let header = RequestHeader::decode(raw).expect("the frame is a request");
            connection
                .inbox
                .push_back(Some((header, connection.unframed.split_to(size).freeze().slice(HEADER_SIZE..))));
        }
        self.serve(id);
        true
    }

    /// Gives a client up to `most` bytes. None at all is the end.
    pub fn transmit(&mut self, id: usize, most: usize, reader: &Waker) -> Poll<Bytes> {
        let connection = &mut self.connections[id];
        match connection.outbox.front_mut() {
            Some(frame) if frame.len() > most => Poll::Ready(frame.split_to(most)),
            None if !connection.reset => {
                connection.reader = Some(reader.clone());
                Poll::Pending
            }
            _ => Poll::Ready(connection.outbox.pop_front().unwrap_or_default()),
        }
    }

    /// The client has closed its end.
    pub fn hang_up(&mut self, id: usize) {
        let connection = &mut self.connections[id];
        if !connection.silent && !connection.reset {
            connection.inbox.push_back(None);
            connection.reset();
            self.serve(id);
        }
    }

    /// Starts a connection's requests, in the order of their arrival.
    pub(super) fn serve(&mut self, id: usize) {
        while self.is_up(self.connections[id].node) && self.connections[id].held_until <= self.now {
            match self.connections[id].inbox.pop_front() {
                _ if self.connections[id].ended => return,
                Some(Some((header, body))) => self.request(id, header, body),
                Some(None) => self.disconnect(id),
                None => return,
            }
        }
    }

    /// A node that was paused finds what was written to it meanwhile, on its connections in any order.
    pub(super) fn serve_backlog(&mut self, node: usize) {
        let mut ids: Vec<_> = (0..self.connections.len()).filter(|id| self.connections[*id].node == node).collect();
        self.rng.shuffle(&mut ids);
        ids.into_iter().for_each(|id| self.serve(id));
    }

    /// Puts a request back, to arrive with all that follows it after `delay`.
    pub(super) fn hold(&mut self, id: usize, header: RequestHeader, body: Bytes, delay: Millis) {
        self.connections[id].inbox.push_front(Some((header, body)));
        self.connections[id].held_until = self.now + delay;
        self.schedule(self.now + delay, Event::Arrive(id));
    }

    /// The client hears of it at once, and the node once it has read what was under way.
    pub(super) fn cut(&mut self, id: usize) {
        let connection = &mut self.connections[id];
        if connection.held_until <= self.now {
            connection.inbox.clear();
        }
        connection.inbox.push_back(None);
        connection.reset();
        self.schedule(self.now, Event::Arrive(id));
    }

    pub(super) fn silence(&mut self, id: usize) {
        self.connections[id].inbox.clear();
        self.connections[id].silent = true;
    }

    pub(super) fn drop_connections_of(&mut self, node: usize) {
        for connection in self.connections.iter_mut().filter(|connection| connection.node == node) {
            (connection.ended, connection.login) = (true, None);
            if !connection.silent {
                connection.reset();
            }
        }
    }

    /// Ends a user's program. If its machine went with it, the servers hear nothing.
    pub fn kill_program(&mut self, user: &str, with_its_machine: bool) {
        self.excuse(user);
        for id in 0..self.connections.len() {
            if self.connections[id].user == user && !self.connections[id].silent {
                if with_its_machine { self.silence(id) } else { self.cut(id) }
            }
        }
    }

    /// Frames arrive in the order in which they are sent, unless one is `late` in leaving its node.
    pub(super) fn send(&mut self, id: usize, frame: Bytes, late: Option<Millis>) {
        let (arrival, connection) = (self.now + self.rng.u64(1..=3), &mut self.connections[id]);
        connection.last_delivery = connection.last_delivery.max(arrival);
        let (at, overtaken_by) = (connection.last_delivery + late.unwrap_or(0), late.map(|_| connection.delivered + 1));
        self.schedule(at, Event::Deliver { connection: id, frame, overtaken_by });
    }

    /// Holds up everything that a connection sends from now on.
    pub(super) fn congest(&mut self, id: usize, delay: Millis) {
        self.connections[id].last_delivery = self.connections[id].last_delivery.max(self.now + delay);
    }

    pub(super) fn deliver(&mut self, id: usize, frame: Bytes, overtaken_by: Option<u64>) {
        let connection = &mut self.connections[id];
        if connection.reset || connection.silent {
            return;
        }
        let overtaken = overtaken_by.is_some_and(|count| connection.delivered >= count);
        connection.delivered += 1;
        connection.outbox.push_back(frame);
        connection.reader.take().into_iter().for_each(Waker::wake);
        if overtaken {
            self.provoke(Fault::ReorderedReply, 0);
        }
    }
}
