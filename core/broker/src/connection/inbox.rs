//! Reading request frames.

use std::io;

use bytes::Bytes;
use lurcher_transport::FrameLimit;
use lurcher_wire::frame::{self, HEADER_SIZE, RequestHeader};
use tokio::io::{AsyncRead, AsyncReadExt, BufReader};

/// Enough for a burst of small requests in one read. Most of a large body goes straight to its own buffer.
const BUFFER_SIZE: usize = 16 << 10;

pub struct Inbox<R> {
    reader: BufReader<R>,
    /// Tells a transport that gathers whole frames how large the next may be.
    limit: FrameLimit,
}

impl<R: AsyncRead + Unpin> Inbox<R> {
    pub fn new(reader: R, limit: FrameLimit) -> Self {
        Self { reader: BufReader::with_capacity(BUFFER_SIZE, reader), limit }
    }

    /// The next header and the length of its body. After an error, no later frame can be found.
    pub async fn header(&mut self, max_frame_size: usize) -> io::Result<(RequestHeader, usize)> {
        self.limit.set(max_frame_size);
        let mut raw = [0; HEADER_SIZE];
        self.reader.read_exact(&mut raw).await?;
        let decode = || Ok((RequestHeader::decode(&raw)?, frame::body_length(&raw, max_frame_size)?));
        decode().map_err(|error: lurcher_wire::WireError| io::Error::new(io::ErrorKind::InvalidData, error))
    }

    pub async fn body(&mut self, length: usize) -> io::Result<Bytes> {
        let mut body = Vec::with_capacity(length);
        let mut rest = (&mut self.reader).take(length as u64);
        while body.len() < length {
            if rest.read_buf(&mut body).await? == 0 {
                return Err(io::ErrorKind::UnexpectedEof.into());
            }
        }
        Ok(body.into())
    }

    /// Reads until the peer closes. Closing a socket with unread input would reset it and lose our last frames.
    pub async fn discard(&mut self) -> io::Result<()> {
        tokio::io::copy_buf(&mut self.reader, &mut tokio::io::sink()).await.map(drop)
    }
}
