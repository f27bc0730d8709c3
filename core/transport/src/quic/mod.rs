//! QUIC, with one bidirectional stream for each request and its reply.
//!
//! A writer is a pipe, from which a task of the connection moves frames onto streams.

mod client;
mod server;

use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use bytes::Bytes;
pub use client::dial;
use futures_util::stream::BoxStream;
use futures_util::{Stream, StreamExt};
use lurcher_wire::frame::{HEADER_SIZE, MAX_FRAME_SIZE, RawHeader};
use quinn::{ReadExactError, RecvStream, SendStream, TransportConfig, VarInt};
pub use server::{accept, close, listen};
use tokio::io::{AsyncRead, AsyncReadExt, DuplexStream, ReadBuf};

use crate::FrameLimit;
use crate::message::{frame_size, only_frame};

const PIPE_SIZE: usize = 256 << 10;

const KEEP_ALIVE: Duration = Duration::from_secs(5);
const IDLE_TIMEOUT_MS: u32 = 30_000;

/// The code with which either side closes a connection.
const DONE: VarInt = VarInt::from_u32(0);

fn transport_config() -> TransportConfig {
    let mut config = TransportConfig::default();
    config
        .max_concurrent_bidi_streams(0u8.into())
        .max_concurrent_uni_streams(0u8.into())
        .datagram_receive_buffer_size(None)
        // Frames then arrive in the order in which they were written.
        .send_fairness(false)
        .keep_alive_interval(Some(KEEP_ALIVE))
        .max_idle_timeout(Some(VarInt::from_u32(IDLE_TIMEOUT_MS).into()));
    config
}

/// The one frame on a stream, or nothing if the peer gave the stream up before the frame's end.
async fn receive(mut stream: RecvStream, limit: &FrameLimit) -> io::Result<Option<(RawHeader, Bytes)>> {
    let unfinished = |cause| match cause {
        quinn::ReadError::Reset(_) => Ok(None),
        quinn::ReadError::ConnectionLost(cause) => Err(lost(cause)),
        cause => Err(cause.into()),
    };
    let mut header = [0; HEADER_SIZE];
    match stream.read_exact(&mut header).await {
        Ok(()) => {}
        Err(ReadExactError::FinishedEarly(_)) => return Ok(None),
        Err(ReadExactError::ReadError(cause)) => return unfinished(cause),
    }
    let size = frame_size(&header, limit.get())?;
    let mut frame = header.to_vec();
    // One byte too many is enough to show that the stream holds more than a frame.
    while frame.len() <= size {
        match stream.read_chunk(size + 1 - frame.len(), true).await {
            Ok(Some(chunk)) => frame.extend_from_slice(&chunk.bytes),
            Ok(None) if frame.len() < size => return Ok(None),
            Ok(None) => break,
            Err(cause) => return unfinished(cause),
        }
    }
    only_frame(&frame, size)?;
    Ok(Some((header, frame.into())))
}

fn lost(cause: quinn::ConnectionError) -> io::Error {
    io::Error::new(io::ErrorKind::ConnectionAborted, cause)
}

async fn next_header(pipe: &mut DuplexStream) -> io::Result<RawHeader> {
    let mut header = [0; HEADER_SIZE];
    pipe.read_exact(&mut header).await?;
    Ok(header)
}

/// Moves the frame that starts with `header` out of the pipe, and onto the stream for as long as the peer reads that.
async fn forward(header: &RawHeader, pipe: &mut DuplexStream, mut stream: Option<&mut SendStream>) -> io::Result<()> {
    let mut missing = frame_size(header, MAX_FRAME_SIZE)? - HEADER_SIZE;
    let mut chunk = header.to_vec();
    loop {
        let (start, length) = (chunk.len(), missing.min(PIPE_SIZE));
        chunk.resize(start + length, 0);
        pipe.read_exact(&mut chunk[start..]).await?;
        missing -= length;
        let chunk = std::mem::take(&mut chunk);
        if let Some(open) = &mut stream
            && (open.write_chunk(chunk.into()).await.is_err() || missing == 0 && open.finish().is_err())
        {
            stream = None;
        }
        if missing == 0 {
            return Ok(());
        }
    }
}

/// Frames as bytes. The next frame is not asked for until this one has been read.
struct Frames {
    frames: BoxStream<'static, io::Result<Bytes>>,
    unread: Bytes,
}

impl Frames {
    fn reader(frames: impl Stream<Item = io::Result<Bytes>> + Send + 'static) -> crate::Reader {
        Box::new(Self { frames: frames.fuse().boxed(), unread: Bytes::new() })
    }
}

impl AsyncRead for Frames {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        if self.unread.is_empty() {
            self.unread = ready!(self.frames.poll_next_unpin(cx)).transpose()?.unwrap_or_default();
        }
        let length = buffer.remaining().min(self.unread.len());
        buffer.put_slice(&self.unread.split_to(length));
        Poll::Ready(Ok(()))
    }
}
