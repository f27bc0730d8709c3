//! A proxy that reads the requests, keeps a log of them, and answers some in the server's place.

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use lurcher::{Bytes, Client, ConnectOptions};
use lurcher_wire::frame::{self, HEADER_SIZE, MAX_FRAME_SIZE, ReplyHeader, RequestHeader};
use lurcher_wire::messages::Poll;
use lurcher_wire::{Command, Protocol, Wire};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::OwnedReadHalf;
use tokio::net::{TcpListener, TcpStream};

use crate::server::{Server, url};

#[derive(Clone)]
pub struct Request {
    pub command: Command,
    body: Bytes,
}

impl Request {
    /// Both protocols lay a poll out alike.
    pub fn poll(&self) -> Option<Poll> {
        (self.command == Command::Poll).then(|| Poll::decode(Protocol::V0_11, self.body.clone()).unwrap())
    }

    /// The partition, if this is a poll.
    pub fn polled(&self) -> Option<u32> {
        self.poll()?.cursor.partition
    }
}

/// Gives a payload or a status to answer with, or else lets the request pass.
type Rule = Box<dyn FnMut(&Request) -> Option<Result<Vec<u8>, u32>> + Send>;

#[derive(Clone, Default)]
pub struct Meddler {
    rule: Arc<Mutex<Option<Rule>>>,
    log: Arc<Mutex<Vec<Request>>>,
}

impl Meddler {
    /// The client never gives up on a call, so that no time limit can free what is stuck.
    pub async fn connect(server: &Server) -> (Client, Self) {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (url, target, meddler) = (url(listener.local_addr().unwrap()), server.address, Self::default());
        let shared = meddler.clone();
        tokio::spawn(async move {
            loop {
                tokio::spawn(shared.clone().relay(listener.accept().await.unwrap().0, target));
            }
        });
        let options = ConnectOptions::new().timeout(Duration::from_secs(3600));
        (lurcher::connect(&(url + "?heartbeat_interval=500ms"), options).await.unwrap(), meddler)
    }

    pub fn answer(&self, rule: impl FnMut(&Request) -> Option<Result<Vec<u8>, u32>> + Send + 'static) {
        *self.rule.lock().unwrap() = Some(Box::new(rule));
    }

    pub fn take_log(&self) -> Vec<Request> {
        std::mem::take(&mut self.log.lock().unwrap())
    }

    /// How many such requests there were since the log was last taken.
    pub fn count(&self, command: Command) -> usize {
        self.log.lock().unwrap().iter().filter(|request| request.command == command).count()
    }

    async fn relay(self, client: TcpStream, target: SocketAddr) -> std::io::Result<()> {
        let server = TcpStream::connect(target).await?;
        client.set_nodelay(true).and(server.set_nodelay(true))?;
        let ((mut from_client, to_client), (mut from_server, mut to_server)) =
            (client.into_split(), server.into_split());
        let to_client = tokio::sync::Mutex::new(to_client);
        let requests = async {
            loop {
                let frame = read_frame(&mut from_client).await?;
                match self.reply_to(&frame) {
                    Some(reply) => to_client.lock().await.write_all(&reply).await?,
                    None => to_server.write_all(&frame).await?,
                }
            }
        };
        let replies = async {
            loop {
                let frame = read_frame(&mut from_server).await?;
                to_client.lock().await.write_all(&frame).await?;
            }
        };
        tokio::select! {
            ended = requests => ended,
            ended = replies => ended,
        }
    }

    fn reply_to(&self, frame: &Bytes) -> Option<Vec<u8>> {
        let header = RequestHeader::decode(frame.first_chunk().unwrap()).unwrap();
        let request = Request { command: header.command()?, body: frame.slice(HEADER_SIZE..) };
        self.log.lock().unwrap().push(request.clone());
        let (status, payload) = match self.rule.lock().unwrap().as_mut()?(&request)? {
            Ok(payload) => (0, payload),
            Err(status) => (status, Vec::new()),
        };
        Some([&ReplyHeader { status, ..ReplyHeader::to(&header) }.encode(payload.len())[..], &payload].concat())
    }
}

async fn read_frame(from: &mut OwnedReadHalf) -> std::io::Result<Bytes> {
    let mut frame = vec![0; HEADER_SIZE];
    from.read_exact(&mut frame).await?;
    frame.resize(HEADER_SIZE + frame::body_length(frame.first_chunk().unwrap(), MAX_FRAME_SIZE).unwrap(), 0);
    from.read_exact(&mut frame[HEADER_SIZE..]).await?;
    Ok(frame.into())
}
