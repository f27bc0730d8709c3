//! A broker on a simulated disk with one client in its process, which spares the password hash. Either may fail.

use std::path::Path;

use bytes::Bytes;
use lurcher_broker::{Broker, Config, Error};
use lurcher_simdisk::SimDisk;
use lurcher_wire::frame::{self, HEADER_SIZE, MAX_FRAME_SIZE, RequestHeader, ServerHeader};
use lurcher_wire::messages::{Poll, Strategy};
use lurcher_wire::offsets::Cursor;
use lurcher_wire::session::LoggedIn;
use lurcher_wire::{Request, Wire};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::runtime::{Builder, Runtime};

use crate::client::{PROTOCOL, login};
use crate::rig::{DATA, PATIENCE};

/// Stands for a status when the connection has ended.
pub const GONE: u32 = u32::MAX;

pub struct Pipe {
    pub broker: Broker,
    stream: DuplexStream,
    runtime: Runtime,
    session: u64,
    number: u64,
}

impl Pipe {
    /// If the login fails, so does every request.
    pub fn open(disk: &SimDisk) -> Result<Self, Error> {
        let mut config = Config::default();
        config.fs = disk.mount();
        let broker = Broker::open(Path::new(DATA), config)?;
        let runtime = Builder::new_current_thread().enable_time().build().unwrap();
        let mut pipe = Self { stream: broker.connect(), broker, runtime, session: 0, number: 0 };
        if let Ok(reply) = pipe.exchange(&login("embedded", "any")) {
            pipe.session = LoggedIn::decode(PROTOCOL, reply).unwrap().session;
        }
        Ok(pipe)
    }

    pub fn call<R: Request>(&mut self, request: &R) -> Result<R::Reply, u32> {
        self.number += 1;
        self.exchange(request).map(|reply| R::Reply::decode(PROTOCOL, reply).unwrap())
    }

    /// Every message, as its offset and its payload up to the first space.
    pub fn read(&mut self, cursor: &Cursor) -> Result<Vec<(u64, String)>, u32> {
        let mut messages: Vec<(u64, String)> = Vec::new();
        loop {
            let strategy = messages.last().map_or(Strategy::First, |(offset, _)| Strategy::Offset(offset + 1));
            let polled = self.call(&Poll { cursor: cursor.clone(), strategy, count: 1000, auto_commit: false })?;
            if polled.count == 0 {
                return Ok(messages);
            }
            for batch in &polled.batches {
                batch.verify().unwrap();
                messages.extend(batch.iter().map(|message| {
                    let label = message.payload().split(|byte| *byte == b' ').next().unwrap();
                    (
                        batch.header.base_offset + u64::from(message.offset_delta()),
                        String::from_utf8_lossy(label).into(),
                    )
                }));
            }
        }
    }

    fn exchange<R: Request>(&mut self, request: &R) -> Result<Bytes, u32> {
        let body = request.encode(PROTOCOL);
        let header = RequestHeader::new(R::COMMAND, 1, self.session, self.number).encode(body.len());
        let exchange = async {
            self.stream.write_all(&header).await?;
            self.stream.write_all(&body).await?;
            let mut header = [0; HEADER_SIZE];
            self.stream.read_exact(&mut header).await?;
            let mut body = vec![0; frame::body_length(&header, MAX_FRAME_SIZE).unwrap()];
            self.stream.read_exact(&mut body).await?;
            std::io::Result::Ok((ServerHeader::decode(&header).unwrap(), body))
        };
        match self.runtime.block_on(async { tokio::time::timeout(PATIENCE, exchange).await }).expect("an answer") {
            Ok((ServerHeader::Reply(header), body)) => header.outcome(PROTOCOL, body.into()).unwrap(),
            _ => Err(GONE),
        }
    }
}
