//! WebSocket, with one frame in each binary message.

use std::io::{self, IoSlice, Read, Write};
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use bytes::Bytes;
use lurcher_wire::frame::{HEADER_SIZE, MAX_FRAME_SIZE};
use tokio::io::{AsyncRead, AsyncWrite, AsyncWriteExt, ReadBuf};
use tokio_tungstenite::tungstenite::error::ProtocolError;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig, WebSocketContext};
use tokio_tungstenite::tungstenite::{self, Message};

use crate::message::{frame_size, invalid, only_frame};
use crate::{Error, FrameLimit, Stream};

/// Longer messages leave in fragments. Iggy and its SDKs refuse a fragment of more than 16 MiB.
const FRAGMENT_SIZE: usize = 256 << 10;

const READ_BUFFER_SIZE: usize = 32 << 10;

const BAD_REQUEST: &[u8] = b"HTTP/1.1 400 Bad Request\r\nConnection: close\r\nContent-Length: 0\r\n\r\n";

pub trait Socket: AsyncRead + AsyncWrite + Send + Unpin + 'static {}

impl<S: AsyncRead + AsyncWrite + Send + Unpin + 'static> Socket for S {}

pub async fn dial(mut socket: impl Socket, host: &str, port: u16) -> Result<Stream, Error> {
    let url = if host.contains(':') { format!("ws://[{host}]:{port}/") } else { format!("ws://{host}:{port}/") };
    match tokio_tungstenite::client_async(url, &mut socket).await.map(drop) {
        Ok(()) => Ok(open(socket, Role::Client, FrameLimit::new(MAX_FRAME_SIZE))),
        Err(tungstenite::Error::Io(error)) => Err(error.into()),
        Err(tungstenite::Error::Protocol(ProtocolError::HandshakeIncomplete)) => {
            Err(io::Error::other("it hung up during the WebSocket handshake").into())
        }
        Err(tungstenite::Error::Http(response)) => {
            let status = response.status();
            let reason = format!("the server answered the WebSocket handshake with HTTP {status}");
            // A proxy answers so while the server behind it is away.
            let may_pass = status.is_server_error() || status == 429;
            Err(if may_pass { io::Error::other(reason).into() } else { Error::Mismatch(reason) })
        }
        Err(cause) => Err(Error::Mismatch(format!(
            "the server did not answer as a WebSocket server ({cause}); if it uses TLS, add tls=true"
        ))),
    }
}

pub async fn accept(mut socket: impl Socket, limit: FrameLimit) -> Result<Stream, Error> {
    if let Err(cause) = tokio_tungstenite::accept_async(&mut socket).await.map(drop) {
        // From this, a client of another protocol can tell that it has the wrong port.
        socket.write_all(BAD_REQUEST).await?;
        socket.shutdown().await?;
        return Err(Error::Mismatch(format!("the WebSocket handshake failed: {cause}")));
    }
    Ok(open(socket, Role::Server, limit))
}

fn open(socket: impl Socket, role: Role, limit: FrameLimit) -> Stream {
    let config = WebSocketConfig::default().read_buffer_size(READ_BUFFER_SIZE);
    Stream::split(WebSocket {
        socket,
        protocol: WebSocketContext::new(role, Some(config)),
        limit,
        unread: Bytes::new(),
        fragment: Vec::new(),
        missing: None,
        opcode: Data::Binary,
        is_backed_up: false,
    })
}

/// Drives the protocol itself, because the ready-made stream cannot change its size limit after a login.
struct WebSocket<S> {
    socket: S,
    protocol: WebSocketContext,
    limit: FrameLimit,
    unread: Bytes,
    /// The part of the outgoing frame that is not yet with the protocol.
    fragment: Vec<u8>,
    /// How much of that frame is still to be written, once its header has told.
    missing: Option<usize>,
    opcode: Data,
    /// Whether the writer waits for the socket.
    is_backed_up: bool,
}

impl<S: Socket> WebSocket<S> {
    /// Takes some of `bytes`, and passes on the fragment if that completes it.
    fn take(&mut self, cx: &mut Context<'_>, bytes: &[u8]) -> io::Result<usize> {
        let room = match self.missing {
            None => HEADER_SIZE - self.fragment.len(),
            Some(missing) => missing.min(FRAGMENT_SIZE - self.fragment.len()),
        };
        let taken = bytes.len().min(room);
        self.fragment.extend_from_slice(&bytes[..taken]);
        let missing = match (self.missing, self.fragment.first_chunk()) {
            (Some(missing), _) => missing - taken,
            (None, Some(header)) => frame_size(header, MAX_FRAME_SIZE)? - HEADER_SIZE,
            (None, None) => return Ok(taken),
        };
        let is_last = missing == 0;
        self.missing = (!is_last).then_some(missing);
        if is_last || self.fragment.len() == FRAGMENT_SIZE {
            let opcode = std::mem::replace(&mut self.opcode, if is_last { Data::Binary } else { Data::Continue });
            let fragment = Frame::message(std::mem::take(&mut self.fragment), OpCode::Data(opcode), is_last);
            // The protocol keeps what the socket does not take.
            let written = self.protocol.write(&mut Polled::new(&mut self.socket, cx), Message::Frame(fragment));
            self.is_backed_up = polled(written)?.is_pending();
        }
        Ok(taken)
    }
}

impl<S: Socket> AsyncRead for WebSocket<S> {
    fn poll_read(self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        while this.unread.is_empty() {
            let limit = this.limit.get();
            this.protocol
                .set_config(|config| (config.max_frame_size, config.max_message_size) = (Some(limit), Some(limit)));
            // Reading also answers pings, which must not take the place of a waiting writer's waker.
            let mut socket = Polled { may_write: !this.is_backed_up, ..Polled::new(&mut this.socket, cx) };
            let message = match this.protocol.read(&mut socket) {
                Err(
                    tungstenite::Error::ConnectionClosed
                    | tungstenite::Error::AlreadyClosed
                    | tungstenite::Error::Protocol(ProtocolError::ResetWithoutClosingHandshake),
                ) => return Poll::Ready(Ok(())),
                read => ready!(polled(read))?,
            };
            match message {
                Message::Binary(frame) => {
                    only_frame(&frame, limit)?;
                    this.unread = frame;
                }
                Message::Text(_) => return Poll::Ready(Err(invalid("a WebSocket message is text, and not a frame"))),
                Message::Close(_) => {
                    // The peer waits for the echo of its close, but is owed nothing more.
                    let _ = this.protocol.flush(&mut socket);
                    return Poll::Ready(Ok(()));
                }
                _ => {}
            }
        }
        buffer.put_slice(&this.unread.split_to(buffer.remaining().min(this.unread.len())));
        Poll::Ready(Ok(()))
    }
}

impl<S: Socket> AsyncWrite for WebSocket<S> {
    fn poll_write(self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(cx, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        cx: &mut Context<'_>,
        slices: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        if self.is_backed_up {
            ready!(self.as_mut().poll_flush(cx))?;
        }
        let mut written = 0;
        for mut rest in slices.iter().map(|slice| &slice[..]) {
            while !rest.is_empty() && !self.is_backed_up {
                let taken = self.take(cx, rest)?;
                rest = &rest[taken..];
                written += taken;
            }
        }
        Poll::Ready(Ok(written))
    }

    fn is_write_vectored(&self) -> bool {
        true
    }

    fn poll_flush(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        let flushed = polled(this.protocol.flush(&mut Polled::new(&mut this.socket, cx)));
        this.is_backed_up = flushed.is_pending();
        flushed
    }

    fn poll_shutdown(self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        let this = self.get_mut();
        polled(this.protocol.close(&mut Polled::new(&mut this.socket, cx), None))
    }
}

fn polled<T>(outcome: tungstenite::Result<T>) -> Poll<io::Result<T>> {
    Poll::Ready(match outcome {
        Ok(value) => Ok(value),
        Err(tungstenite::Error::Io(error)) if error.kind() == io::ErrorKind::WouldBlock => return Poll::Pending,
        Err(tungstenite::Error::Io(error)) => Err(error),
        Err(
            tungstenite::Error::ConnectionClosed
            | tungstenite::Error::AlreadyClosed
            | tungstenite::Error::Protocol(ProtocolError::SendAfterClosing),
        ) => Err(io::ErrorKind::BrokenPipe.into()),
        Err(cause) => Err(invalid(cause)),
    })
}

/// A socket as the non-blocking `Read` and `Write` that the protocol asks for.
struct Polled<'a, 'b, S> {
    socket: Pin<&'a mut S>,
    cx: &'a mut Context<'b>,
    may_write: bool,
}

impl<'a, 'b, S: Socket> Polled<'a, 'b, S> {
    fn new(socket: &'a mut S, cx: &'a mut Context<'b>) -> Self {
        Self { socket: Pin::new(socket), cx, may_write: true }
    }
}

fn unblocked<T>(poll: Poll<io::Result<T>>) -> io::Result<T> {
    match poll {
        Poll::Ready(outcome) => outcome,
        Poll::Pending => Err(io::ErrorKind::WouldBlock.into()),
    }
}

impl<S: Socket> Read for Polled<'_, '_, S> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut buffer = ReadBuf::new(buffer);
        unblocked(self.socket.as_mut().poll_read(self.cx, &mut buffer))?;
        Ok(buffer.filled().len())
    }
}

impl<S: Socket> Write for Polled<'_, '_, S> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        unblocked(if self.may_write { self.socket.as_mut().poll_write(self.cx, bytes) } else { Poll::Pending })
    }

    fn flush(&mut self) -> io::Result<()> {
        unblocked(if self.may_write { self.socket.as_mut().poll_flush(self.cx) } else { Poll::Pending })
    }
}
