//! TCP, TLS, WebSocket and QUIC, each as a plain byte stream of whole Iggy frames. Internal to Lurcher.
//!
//! The cargo features `websocket` and `quic` add no items. Without one, its transport fails with [`Error::Unsupported`].

#![forbid(unsafe_code)]

mod certificate;
mod dialer;
mod listener;
#[cfg(any(feature = "quic", feature = "websocket"))]
mod message;
#[cfg(feature = "quic")]
mod quic;
mod trust;
mod unshared;
#[cfg(feature = "websocket")]
mod websocket;

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::{fmt, io};

pub use certificate::Certificate;
pub use dialer::{Dialer, EXPECTS_TLS, is_tls_record};
pub use listener::{Arrival, Listener, Socket};
use tokio::io::{AsyncRead, AsyncWrite};
pub use trust::{Tls, Trust};

/// Each has the number that Iggy gives it in a list of clients.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Transport {
    Tcp = 1,
    Quic = 2,
    WebSocket = 4,
}

impl Transport {
    pub fn default_port(self) -> u16 {
        match self {
            Self::Tcp => 8090,
            Self::Quic => 8080,
            Self::WebSocket => 8092,
        }
    }
}

impl fmt::Display for Transport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Tcp => "tcp",
            Self::Quic => "quic",
            Self::WebSocket => "websocket",
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The network failed, or the peer is not there. Another try may succeed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A certificate, key or name cannot be used.
    #[error("{0}")]
    Settings(String),
    /// The server's certificate was not accepted.
    #[error("{0}")]
    Untrusted(String),
    /// The peer speaks something else.
    #[error("{0}")]
    Mismatch(String),
    #[error("this build of Lurcher lacks the cargo feature \"{0}\"")]
    Unsupported(Transport),
}

pub type Reader = Box<dyn AsyncRead + Send + Unpin>;
pub type Writer = Box<dyn AsyncWrite + Send + Unpin>;

/// A connection, which ends when both halves are dropped.
pub struct Stream {
    /// Fails with [`io::ErrorKind::InvalidData`] if the peer breaks the transport's rules.
    pub reader: Reader,
    /// Takes whole frames, in writes of any size. They may not leave until a flush.
    pub writer: Writer,
}

impl Stream {
    pub fn split(stream: impl AsyncRead + AsyncWrite + Send + 'static) -> Self {
        let (reader, writer) = tokio::io::split(stream);
        Self { reader: Box::new(reader), writer: Box::new(writer) }
    }

    /// Needs no lock between the halves.
    fn tcp(socket: tokio::net::TcpStream) -> Self {
        let (reader, writer) = socket.into_split();
        Self { reader: Box::new(reader), writer: Box::new(writer) }
    }
}

/// The largest frame that a reader will gather. Its clones share one value.
///
/// WebSocket and QUIC hand over a frame only once it is whole, so they must know the limit before their reader does.
#[derive(Clone, Debug)]
pub struct FrameLimit(Arc<AtomicUsize>);

impl FrameLimit {
    pub fn new(bytes: usize) -> Self {
        Self(Arc::new(AtomicUsize::new(bytes)))
    }

    pub fn get(&self) -> usize {
        self.0.load(Ordering::Relaxed)
    }

    /// Holds from the next frame on.
    pub fn set(&self, bytes: usize) {
        self.0.store(bytes, Ordering::Relaxed);
    }
}

#[expect(deprecated, reason = "ring has no post-quantum key exchange, but the provider that has is far larger")]
fn provider() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

fn timed_out(limit: std::time::Duration) -> Error {
    io::Error::new(io::ErrorKind::TimedOut, format!("the handshake took more than {limit:?}")).into()
}
