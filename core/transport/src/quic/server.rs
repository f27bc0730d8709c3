//! Taking requests off their streams in order, and putting each reply on the stream of its request.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::BoxFuture;
use futures_util::stream::{self, FuturesUnordered};
use futures_util::{FutureExt, StreamExt};
use lurcher_wire::Command;
use lurcher_wire::frame::{RawHeader, RequestHeader, ServerHeader};
use quinn::crypto::rustls::QuicServerConfig;
use quinn::{Connection, Endpoint, EndpointConfig, Incoming, SendStream, ServerConfig, StreamId, TokioRuntime};
use tokio::io::DuplexStream;
use tokio::sync::watch;
use tokio::time::{sleep, timeout};

use super::{DONE, Frames, PIPE_SIZE, forward, lost, next_header, receive, transport_config};
use crate::message::invalid;
use crate::{Certificate, Error, FrameLimit, Stream};

/// Requests in flight on one connection, long polls included.
const STREAMS: u32 = 256;
const STREAM_WINDOW: u32 = 512 << 10;

/// What a connection may send ahead, for as long as its frames must be smaller than this.
const SMALL_WINDOW: u32 = 64 << 10;

/// Peers whose handshake has not begun, and what each may send meanwhile.
const BACKLOG: usize = 1024;
const BACKLOG_BYTES: u64 = 16 << 10;

/// How long a connection that has ended waits for its last replies to arrive.
const LINGER: Duration = Duration::from_secs(2);

pub fn listen(socket: std::net::UdpSocket, certificate: &Certificate) -> io::Result<Endpoint> {
    let crypto = QuicServerConfig::try_from(certificate.0.clone()).expect("ring has the cipher suite of QUIC");
    let mut transport = transport_config();
    transport
        .max_concurrent_bidi_streams(STREAMS.into())
        .stream_receive_window(STREAM_WINDOW.into())
        .receive_window(SMALL_WINDOW.into());
    let mut config = ServerConfig::with_crypto(Arc::new(crypto));
    config.transport_config(Arc::new(transport)).max_incoming(BACKLOG).incoming_buffer_size(BACKLOG_BYTES);
    Endpoint::new(EndpointConfig::default(), Some(config), socket, Arc::new(TokioRuntime))
}

pub async fn close(endpoint: Endpoint) {
    endpoint.set_server_config(None);
    // Peers that are not told in time find out when they get no answer.
    let _ = timeout(2 * LINGER, endpoint.wait_idle()).await;
}

pub async fn accept(incoming: Incoming, limit: FrameLimit) -> Result<Stream, Error> {
    let connection = incoming.await.map_err(lost)?;
    let (writer, pipe) = tokio::io::duplex(PIPE_SIZE);
    let unanswered = Unanswered::default();
    let (reader_gone, reading) = watch::channel(());
    let requests = Requests {
        connection: connection.clone(),
        limit,
        window: SMALL_WINDOW,
        unanswered: unanswered.clone(),
        waits: FuturesUnordered::new(),
        _reading: reading,
    };
    tokio::spawn(async move {
        tokio::select! {
            _ = async { tokio::join!(send_replies(pipe, &unanswered), reader_gone.closed()) } => {}
            () = reader_gone.closed().then(|()| sleep(LINGER)) => {}
        }
        connection.close(DONE, b"");
    });
    let frames = stream::unfold(requests, |mut requests| async move { Some((requests.next().await, requests)) });
    Ok(Stream { reader: Frames::reader(frames), writer: Box::new(writer) })
}

/// What ties a reply to its request. The official 0.11 SDK gives a read the number of a write.
#[derive(PartialEq)]
struct Key {
    number: u64,
    is_read: bool,
}

impl Key {
    fn new(number: u64, operation: u8) -> Self {
        Self { number, is_read: RequestHeader { operation, ..RequestHeader::default() }.is_read() }
    }
}

#[derive(Clone, Default)]
struct Unanswered(Arc<Mutex<Streams>>);

#[derive(Default)]
struct Streams {
    /// Oldest first.
    open: VecDeque<(Key, SendStream)>,
    /// An eviction that found no stream, and so answers the next request.
    eviction: Option<RawHeader>,
}

impl Unanswered {
    fn lock(&self) -> MutexGuard<'_, Streams> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn take(&self, is_wanted: impl Fn(&Key, StreamId) -> bool) -> Option<SendStream> {
        let open = &mut self.lock().open;
        let at = open.iter().position(|(key, stream)| is_wanted(key, stream.id()))?;
        open.remove(at).map(|(_, stream)| stream)
    }

    fn take_all_or_keep(&self, eviction: RawHeader) -> Vec<SendStream> {
        let mut streams = self.lock();
        streams.eviction = streams.open.is_empty().then_some(eviction);
        streams.open.drain(..).map(|(_, stream)| stream).collect()
    }
}

struct Requests {
    connection: Connection,
    limit: FrameLimit,
    window: u32,
    unanswered: Unanswered,
    /// Each gives the cancel of a long poll or fetch once the client is done with its stream.
    waits: FuturesUnordered<BoxFuture<'static, (StreamId, RequestHeader)>>,
    _reading: watch::Receiver<()>,
}

impl Requests {
    async fn next(&mut self) -> io::Result<Bytes> {
        self.follow_limit();
        loop {
            let (mut reply, request) = tokio::select! {
                biased;
                // The official SDK cancels a wait by stopping its stream.
                Some((id, cancel)) = self.waits.next() => match self.unanswered.take(|_, stream| stream == id) {
                    Some(_) => return Ok(cancel.encode(0).to_vec().into()),
                    None => continue,
                },
                streams = self.connection.accept_bi() => streams.map_err(lost)?,
            };
            let Some((header, frame)) = receive(request, &self.limit).await? else { continue };
            let request = RequestHeader::decode(&header).map_err(invalid)?;
            match request.command() {
                // It has no reply, and dropping the stream finishes that.
                Some(Command::Cancel) => return Ok(frame),
                Some(Command::LongPoll | Command::Fetch) => {
                    let cancel = RequestHeader::new(Command::Cancel, request.client, request.session, request.request);
                    let id = reply.id();
                    self.waits.push(reply.stopped().map(move |_| (id, cancel)).boxed());
                }
                _ => {}
            }
            let eviction = {
                let mut streams = self.unanswered.lock();
                let Some(eviction) = streams.eviction.take() else {
                    streams.open.push_back((Key::new(request.request, request.operation), reply));
                    return Ok(frame);
                };
                eviction
            };
            evict(&mut reply, &eviction).await;
        }
    }

    /// Streams are read one at a time, so the large window has room for all: later ones must not starve the first.
    fn follow_limit(&mut self) {
        let window = if self.limit.get() < SMALL_WINDOW as usize { SMALL_WINDOW } else { 2 * STREAMS * STREAM_WINDOW };
        if std::mem::replace(&mut self.window, window) != window {
            self.connection.set_receive_window(window.into());
        }
    }
}

/// Returns when the pipe has ended and the peer has every reply, since closing the connection drops what is unsent.
async fn send_replies(mut pipe: DuplexStream, unanswered: &Unanswered) -> io::Result<()> {
    let mut travelling = FuturesUnordered::new();
    while let Ok(header) = next_header(&mut pipe).await {
        match ServerHeader::decode(&header).map_err(invalid)? {
            ServerHeader::Reply(reply) => {
                let wanted = Key::new(reply.request, reply.operation);
                let mut stream = unanswered.take(|key, _| *key == wanted);
                forward(&header, &mut pipe, stream.as_mut()).await?;
                travelling.extend(stream.map(|stream| stream.stopped()));
            }
            ServerHeader::Eviction(_) => {
                for mut stream in unanswered.take_all_or_keep(header) {
                    evict(&mut stream, &header).await;
                    travelling.push(stream.stopped());
                }
            }
        }
        while let Some(Some(_)) = travelling.next().now_or_never() {}
    }
    travelling.count().await;
    Ok(())
}

async fn evict(stream: &mut SendStream, eviction: &RawHeader) {
    // A peer that has given up the stream learns of the end from the closed connection.
    if stream.write_all(eviction).await.is_ok() {
        let _ = stream.finish();
    }
}
