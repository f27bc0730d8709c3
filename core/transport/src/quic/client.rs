//! Opening a stream for each request, and gathering the replies.

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::StreamExt;
use futures_util::stream::{self, FuturesUnordered};
use lurcher_wire::Command;
use lurcher_wire::frame::{MAX_FRAME_SIZE, RequestHeader, ServerHeader};
use quinn::crypto::rustls::QuicClientConfig;
use quinn::{ClientConfig, Connection, ConnectionError, Endpoint, RecvStream};
use tokio::io::DuplexStream;
use tokio::sync::mpsc;

use super::{DONE, Frames, PIPE_SIZE, forward, lost, next_header, receive, transport_config};
use crate::message::invalid;
use crate::trust::{Verifier, refusal};
use crate::{Error, FrameLimit, Stream};

/// Nothing says that a UDP port is closed, so each address of a host gets this long before the next is tried too.
const HEAD_START: Duration = Duration::from_millis(100);

/// The transport error codes that stand for TLS alerts.
const TLS_ALERTS: std::ops::Range<u64> = 0x100..0x200;

pub async fn dial(verifier: &Verifier, host: &str, port: u16) -> Result<Stream, Error> {
    let crypto = QuicClientConfig::try_from(verifier.config.clone()).expect("ring has the cipher suite of QUIC");
    let mut config = ClientConfig::new(Arc::new(crypto));
    config.transport_config(Arc::new(transport_config()));
    let name = verifier.name(host)?;
    let name = name.to_str();

    let addresses = tokio::net::lookup_host((host, port)).await?.zip(0..);
    let attempts = addresses.map(|(address, turn)| connect(&config, address, &name, HEAD_START * turn));
    let mut attempts: FuturesUnordered<_> = attempts.collect();
    let mut failure = io::Error::from(io::ErrorKind::AddrNotAvailable);
    while let Some(attempt) = attempts.next().await {
        match attempt {
            Err(Error::Io(error)) => failure = error,
            attempt => return attempt.map(open),
        }
    }
    Err(failure.into())
}

async fn connect(config: &ClientConfig, address: SocketAddr, name: &str, delay: Duration) -> Result<Connection, Error> {
    tokio::time::sleep(delay).await;
    let local = match address.ip() {
        ip if ip.is_loopback() => ip,
        IpAddr::V4(_) => Ipv4Addr::UNSPECIFIED.into(),
        IpAddr::V6(_) => Ipv6Addr::UNSPECIFIED.into(),
    };
    // The endpoint lasts as long as its connection.
    let connecting = Endpoint::client((local, 0).into())?.connect_with(config.clone(), address, name);
    connecting.map_err(io::Error::other)?.await.map_err(|cause| match cause {
        ConnectionError::TransportError(fault) if TLS_ALERTS.contains(&fault.code.into()) => refusal(&fault.reason),
        ConnectionError::ConnectionClosed(close) if TLS_ALERTS.contains(&close.error_code.into()) => {
            refusal(&close.to_string())
        }
        ConnectionError::VersionMismatch => Error::Mismatch("the server speaks another version of QUIC".into()),
        cause => lost(cause).into(),
    })
}

fn open(connection: Connection) -> Stream {
    let (writer, pipe) = tokio::io::duplex(PIPE_SIZE);
    let (opened, streams) = mpsc::unbounded_channel();
    tokio::spawn(send_requests(connection.clone(), pipe, opened));
    let replies = Replies { connection, streams };
    Stream { reader: Frames::reader(replies.into_stream()), writer: Box::new(writer) }
}

/// Sends requests in order, each as soon as the server allows another stream.
async fn send_requests(
    connection: Connection,
    mut pipe: DuplexStream,
    opened: mpsc::UnboundedSender<(u64, RecvStream)>,
) -> io::Result<()> {
    loop {
        let header = next_header(&mut pipe).await?;
        let request = RequestHeader::decode(&header).map_err(invalid)?;
        let (mut stream, reply) = connection.open_bi().await?;
        if request.command() != Some(Command::Cancel) {
            // The server's limit on streams bounds the channel.
            let _ = opened.send((request.request, reply));
        }
        forward(&header, &mut pipe, Some(&mut stream)).await?;
    }
}

struct Replies {
    connection: Connection,
    streams: mpsc::UnboundedReceiver<(u64, RecvStream)>,
}

impl Replies {
    fn into_stream(self) -> impl futures_util::Stream<Item = io::Result<Bytes>> {
        stream::unfold((self, FuturesUnordered::new()), |(mut this, mut awaited)| async move {
            let next = loop {
                // Replies that came before the end of the connection are still handed over.
                tokio::select! {
                    biased;
                    Some((number, stream)) = this.streams.recv() => awaited.push(reply(number, stream)),
                    Some(reply) = awaited.next() => match reply {
                        Ok(Some(frame)) => break Ok(frame),
                        Err(error) if error.kind() == io::ErrorKind::InvalidData => break Err(error),
                        _ => {}
                    },
                    cause = this.connection.closed(), if awaited.is_empty() => break Err(lost(cause)),
                }
            };
            Some((next, (this, awaited)))
        })
    }
}

impl Drop for Replies {
    fn drop(&mut self) {
        self.connection.close(DONE, b"");
    }
}

async fn reply(number: u64, stream: RecvStream) -> io::Result<Option<Bytes>> {
    let Some((header, frame)) = receive(stream, &FrameLimit::new(MAX_FRAME_SIZE)).await? else { return Ok(None) };
    match ServerHeader::decode(&header).map_err(invalid)? {
        ServerHeader::Reply(reply) if reply.request != number => {
            Err(invalid(format!("the stream of request {number} holds the reply to request {}", reply.request)))
        }
        _ => Ok(Some(frame)),
    }
}
