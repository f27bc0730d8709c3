//! Writing replies, and the budget that keeps a connection from running ahead of them.

use std::io::{self, IoSlice};
use std::sync::Arc;

use bytes::Bytes;
use lurcher_wire::Protocol;
use lurcher_wire::frame::{Eviction, RawHeader, ReplyHeader, RequestHeader, result_section};
use tokio::io::{AsyncWrite, AsyncWriteExt};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};

use crate::Outcome;

/// The bytes of unanswered requests and unwritten replies at which a connection stops being read.
const BUDGET: usize = 32 << 20;
const MAX_IN_FLIGHT: usize = 256;

struct Frame {
    header: RawHeader,
    body: Vec<Bytes>,
    _share: OwnedSemaphorePermit,
}

/// The budget bounds the channel: every frame in it holds a share.
#[derive(Clone)]
pub struct Outbox {
    frames: mpsc::UnboundedSender<Frame>,
    budget: Arc<Semaphore>,
}

pub struct Unwritten(mpsc::UnboundedReceiver<Frame>);

pub fn channel() -> (Outbox, Unwritten) {
    let (frames, unwritten) = mpsc::unbounded_channel();
    (Outbox { frames, budget: Arc::new(Semaphore::new(BUDGET)) }, Unwritten(unwritten))
}

impl Outbox {
    /// Waits until there is room for `size` more bytes.
    pub async fn reserve(&self, request: &RequestHeader, size: usize) -> Responder {
        let size = size.clamp(BUDGET / MAX_IN_FLIGHT, BUDGET) as u32;
        let share = self.budget.clone().acquire_many_owned(size).await.expect("the budget is never closed");
        Responder { header: ReplyHeader::to(request), frames: self.frames.clone(), share }
    }
}

/// The right to answer one request, from any thread.
pub struct Responder {
    pub header: ReplyHeader,
    frames: mpsc::UnboundedSender<Frame>,
    share: OwnedSemaphorePermit,
}

impl Responder {
    /// Marks the reply as the final result of the write at `position` of its log, unless it has a status.
    pub fn commit(&mut self, protocol: Protocol, position: u64) {
        (self.header.op, self.header.commit) = (position, position);
        self.header.committed = protocol >= Protocol::V0_12;
    }

    pub fn answer(self, outcome: Outcome<Vec<u8>>) {
        self.answer_in_parts(outcome.map(|payload| vec![payload.into()]));
    }

    /// An error travels in the header's status.
    pub fn answer_in_parts(mut self, outcome: Outcome<Vec<Bytes>>) {
        match outcome {
            Ok(mut parts) => {
                if self.header.has_result_section() {
                    parts.insert(0, result_section(None).into());
                }
                self.reply(parts);
            }
            Err(status) => {
                (self.header.status, self.header.committed) = (status, false);
                self.reply(Vec::new());
            }
        }
    }

    /// Reports an error in the body's result section.
    pub fn reject(self, code: u32) {
        self.reply(vec![result_section(Some(code)).into()]);
    }

    /// Answers with an eviction instead of a reply.
    pub fn evict(self, eviction: Eviction) {
        let client = self.header.client;
        self.send(Eviction { client, ..eviction }.encode(), Vec::new());
    }

    fn reply(self, body: Vec<Bytes>) {
        let header = self.header.encode(body.iter().map(Bytes::len).sum());
        self.send(header, body);
    }

    fn send(self, header: RawHeader, body: Vec<Bytes>) {
        // If the connection has ended, nobody is left to tell.
        let _ = self.frames.send(Frame { header, body, _share: self.share });
    }
}

impl Unwritten {
    /// Writes frames as they come, until the outbox and all its responders are gone.
    pub async fn write_to(mut self, writer: &mut (impl AsyncWrite + Unpin)) -> io::Result<()> {
        let mut frames = Vec::new();
        while self.0.recv_many(&mut frames, MAX_IN_FLIGHT).await > 0 {
            let mut slices = Vec::with_capacity(frames.iter().map(|frame| 1 + frame.body.len()).sum());
            for frame in &frames {
                slices.push(IoSlice::new(&frame.header));
                slices.extend(frame.body.iter().filter(|part| !part.is_empty()).map(|part| IoSlice::new(part)));
            }
            let mut rest = &mut slices[..];
            while !rest.is_empty() {
                match writer.write_vectored(rest).await? {
                    0 => return Err(io::ErrorKind::WriteZero.into()),
                    written => IoSlice::advance_slices(&mut rest, written),
                }
            }
            writer.flush().await?;
            frames.clear();
        }
        Ok(())
    }
}
