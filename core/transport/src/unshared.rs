//! A socket that a forked child lets go of.

use std::io::{self, IoSlice};
use std::pin::Pin;
use std::task::{Context, Poll};

use lurcher_unshared::Mark;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::TcpStream;

use crate::Stream;

pub(crate) struct Unshared<S = TcpStream> {
    mark: Mark,
    socket: S,
}

impl Unshared {
    pub fn new(socket: TcpStream) -> Self {
        Self { mark: Mark::new(&socket), socket }
    }

    /// Needs no lock between the halves.
    pub fn into_stream(self) -> Stream {
        let (socket, writer) = self.socket.into_split();
        Stream { reader: Box::new(Unshared { mark: self.mark, socket }), writer: Box::new(writer) }
    }
}

impl<S: AsyncRead + Unpin> AsyncRead for Unshared<S> {
    fn poll_read(mut self: Pin<&mut Self>, context: &mut Context, buffer: &mut ReadBuf) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_read(context, buffer)
    }
}

impl AsyncWrite for Unshared {
    fn poll_write(mut self: Pin<&mut Self>, context: &mut Context, bytes: &[u8]) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write(context, bytes)
    }

    fn poll_write_vectored(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        parts: &[IoSlice],
    ) -> Poll<io::Result<usize>> {
        Pin::new(&mut self.socket).poll_write_vectored(context, parts)
    }

    fn is_write_vectored(&self) -> bool {
        self.socket.is_write_vectored()
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.socket).poll_shutdown(context)
    }
}
