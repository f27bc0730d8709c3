//! The limit for any client: frames that were encoded beforehand, replayed on a blocking socket in protocol 0.11.
//!
//! Like a client that keeps each partition's order, it has one write in flight for each partition.

mod orders;

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Instant;

use bytes::Bytes;
use lurcher_wire::batch::BatchBuilder;
use lurcher_wire::frame::{self, HEADER_SIZE, MAX_FRAME_SIZE, RequestHeader, ServerHeader};
use lurcher_wire::messages::{Partitioning, Send, SendTarget};
use lurcher_wire::session::{Greeting, LoggedIn, Login, Secret};
use lurcher_wire::{Command, Identifier, Name, Protocol, Wire};
use lurcher_workloads::{BATCH, Measurement, Order, Workload};
use orders::Outcome;

const PROTOCOL: Protocol = Protocol::V0_11;

struct Socket {
    stream: TcpStream,
    client: u128,
    session: u64,
    requests: u64,
}

impl Socket {
    /// The URL is `iggy://USER:PASSWORD@ADDRESS`.
    fn log_in(url: &str) -> Outcome<Self> {
        let (login, address) = url.trim_start_matches("iggy://").split_once('@').ok_or("the URL has no login")?;
        let (username, password) = login.split_once(':').ok_or("the URL has no password")?;
        let stream = TcpStream::connect(address)?;
        stream.set_nodelay(true)?;
        let client = u128::from(getrandom::u64().map_err(|error| error.to_string())? | 1);
        let mut socket = Self { stream, client, session: 0, requests: 0 };

        let label = Name::new("socket")?;
        let body = Login {
            greeting: Greeting { protocol: PROTOCOL.version(), sdk_name: label.clone(), sdk_version: label },
            bind_secret: Default::default(),
            username: Name::new(username)?,
            password: Secret(Name::new(password)?),
            context: String::new(),
        }
        .encode(PROTOCOL);
        let checksum = frame::body_checksum(&body);
        let header = RequestHeader { checksum, ..RequestHeader::new(Command::Login, client, 0, 0) };
        socket.stream.write_all(&[&header.encode(body.len())[..], &body].concat())?;
        socket.session = LoggedIn::decode(PROTOCOL, socket.reply()?.1)?.session;
        Ok(socket)
    }

    /// Gives the frame the next request number, writes it, and returns that number.
    fn replay(&mut self, frame: &mut [u8]) -> Outcome<u64> {
        self.requests += 1;
        let header = RequestHeader::new(Command::Send, self.client, self.session, self.requests);
        let header = header.encode(frame.len() - HEADER_SIZE);
        frame[..HEADER_SIZE].copy_from_slice(&header);
        self.stream.write_all(frame)?;
        Ok(self.requests)
    }

    /// The number of the request that was answered, and the payload.
    fn reply(&mut self) -> Outcome<(u64, Bytes)> {
        let mut raw = [0; HEADER_SIZE];
        self.stream.read_exact(&mut raw)?;
        let mut body = vec![0; frame::body_length(&raw, MAX_FRAME_SIZE)?];
        self.stream.read_exact(&mut body)?;
        let ServerHeader::Reply(header) = ServerHeader::decode(&raw)? else { return Err("the session ended".into()) };
        let payload = header.outcome(PROTOCOL, body.into())?.map_err(|code| format!("the server gave error {code}"))?;
        Ok((header.request, payload))
    }

    fn run(&mut self, order: &Order, count: u64) -> Outcome<Measurement> {
        let mut frames = (0..order.tasks).map(|task| encode(order, task, count)).collect::<Outcome<Vec<_>>>()?;
        let (start, mut measured) = (Instant::now(), Measurement::default());
        // Each partition's write in flight, when that began, and how many messages are to follow.
        let mut lanes = Vec::new();
        for frame in &mut frames {
            lanes.push((self.replay(frame)?, start, order.quota() - count));
        }
        while measured.messages < order.messages {
            let (answered, _) = self.reply()?;
            let lane = lanes.iter().position(|(request, ..)| *request == answered).ok_or("a reply is to no request")?;
            let ((_, began, left), now) = (lanes[lane], Instant::now());
            measured.steps.push(now - began);
            measured.messages += count;
            if left > 0 {
                lanes[lane] = (self.replay(&mut frames[lane])?, now, left - count);
            }
        }
        Ok(Measurement { elapsed: start.elapsed(), ..measured })
    }
}

/// A frame of `count` messages, with room for its header.
fn encode(order: &Order, partition: u32, count: u64) -> Outcome<Vec<u8>> {
    let mut batch = BatchBuilder::new(1, Vec::new());
    (1..=count).for_each(|id| batch.push(id.into(), 1, &order.payload(), |_| {}));
    let target = SendTarget {
        stream: Identifier::Name(Name::new(&order.stream)?),
        topic: Identifier::Name(Name::new(&order.topic)?),
        partitioning: Partitioning::Partition(partition),
        count: batch.count(),
    };
    Ok([vec![0; HEADER_SIZE], Send { target, batch: batch.finish() }.encode(PROTOCOL)].concat())
}

fn main() -> Outcome {
    let url = std::env::var("LURCHER_URL")?;
    orders::obey(|order| {
        let count = match order.workload {
            Workload::Batches => BATCH,
            Workload::Sends if order.tasks == 1 => 1,
            _ => return Ok(None),
        };
        // It sends no heartbeats, so it keeps no connection between orders.
        Socket::log_in(&url)?.run(order, count).map(Some)
    })
}
