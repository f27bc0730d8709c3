//! The side that accepts.

use std::io;
use std::net::SocketAddr;
use std::time::Duration;

use tokio::net::{TcpListener, TcpStream};
use tokio::time::timeout;
use tokio_rustls::TlsAcceptor;

use crate::{Certificate, Error, FrameLimit, Stream, Transport, timed_out};

/// A bound socket, and what to speak on it.
#[derive(Debug)]
pub enum Socket {
    Tcp(std::net::TcpListener),
    WebSocket(std::net::TcpListener),
    Quic(std::net::UdpSocket),
}

impl Socket {
    pub fn bind(transport: Transport, address: &str) -> io::Result<Self> {
        match transport {
            Transport::Tcp => std::net::TcpListener::bind(address).map(Self::Tcp),
            Transport::WebSocket => std::net::TcpListener::bind(address).map(Self::WebSocket),
            Transport::Quic => std::net::UdpSocket::bind(address).map(Self::Quic),
        }
    }

    pub fn transport(&self) -> Transport {
        match self {
            Self::Tcp(_) => Transport::Tcp,
            Self::WebSocket(_) => Transport::WebSocket,
            Self::Quic(_) => Transport::Quic,
        }
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        match self {
            Self::Tcp(socket) | Self::WebSocket(socket) => socket.local_addr(),
            Self::Quic(socket) => socket.local_addr(),
        }
    }
}

pub struct Listener(Door);

enum Door {
    Tcp(TcpListener, Layers),
    #[cfg(feature = "quic")]
    Quic(quinn::Endpoint),
}

/// What lies on top of a TCP connection.
#[derive(Clone)]
struct Layers {
    transport: Transport,
    certificate: Option<Certificate>,
}

/// A peer whose handshake is still to come. Dropping it turns the peer away.
pub struct Arrival {
    pub transport: Transport,
    pub local: SocketAddr,
    pub peer: SocketAddr,
    caller: Caller,
}

enum Caller {
    Tcp(TcpStream, Layers),
    #[cfg(feature = "quic")]
    Quic(Box<quinn::Incoming>),
}

impl Listener {
    /// Uses TLS if there is a certificate, and QUIC needs one. Call this within a run time.
    pub fn new(socket: Socket, certificate: Option<&Certificate>) -> Result<Self, Error> {
        let transport = socket.transport();
        match socket {
            Socket::WebSocket(_) if cfg!(not(feature = "websocket")) => Err(Error::Unsupported(transport)),
            Socket::Tcp(socket) | Socket::WebSocket(socket) => {
                socket.set_nonblocking(true)?;
                let layers = Layers { transport, certificate: certificate.cloned() };
                Ok(Self(Door::Tcp(TcpListener::from_std(socket)?, layers)))
            }
            #[cfg(feature = "quic")]
            Socket::Quic(socket) => {
                let certificate = certificate.ok_or_else(|| Error::Settings("QUIC needs a certificate".into()))?;
                Ok(Self(Door::Quic(crate::quic::listen(socket, certificate)?)))
            }
            #[cfg(not(feature = "quic"))]
            Socket::Quic(_) => Err(Error::Unsupported(transport)),
        }
    }

    /// Safe to cancel.
    pub async fn accept(&self) -> io::Result<Arrival> {
        match &self.0 {
            Door::Tcp(listener, layers) => {
                let (socket, peer) = listener.accept().await?;
                socket.set_nodelay(true)?;
                let (transport, local) = (layers.transport, socket.local_addr()?);
                Ok(Arrival { transport, local, peer, caller: Caller::Tcp(socket, layers.clone()) })
            }
            #[cfg(feature = "quic")]
            Door::Quic(endpoint) => {
                let incoming = endpoint.accept().await.ok_or(io::ErrorKind::NotConnected)?;
                let (bound, peer) = (endpoint.local_addr()?, incoming.remote_address());
                let local = SocketAddr::new(incoming.local_ip().unwrap_or(bound.ip()), bound.port());
                Ok(Arrival { transport: Transport::Quic, local, peer, caller: Caller::Quic(Box::new(incoming)) })
            }
        }
    }

    /// Stops accepting. QUIC has no kernel to finish for it, so this waits a little for its connections to end.
    pub async fn close(self) {
        #[cfg(feature = "quic")]
        if let Door::Quic(endpoint) = self.0 {
            crate::quic::close(endpoint).await;
        }
    }
}

impl Arrival {
    pub async fn handshake(self, limit: FrameLimit, time: Duration) -> Result<Stream, Error> {
        let handshake = async {
            match self.caller {
                Caller::Tcp(socket, layers) => layers.accept(socket, limit).await,
                #[cfg(feature = "quic")]
                Caller::Quic(incoming) => crate::quic::accept(*incoming, limit).await,
            }
        };
        timeout(time, Box::pin(handshake)).await.map_err(|_| timed_out(time))?
    }
}

impl Layers {
    #[cfg_attr(not(feature = "websocket"), expect(unused_variables))]
    async fn accept(self, socket: TcpStream, limit: FrameLimit) -> Result<Stream, Error> {
        let Some(Certificate(config)) = self.certificate else {
            return match self.transport {
                #[cfg(feature = "websocket")]
                Transport::WebSocket => crate::websocket::accept(socket, limit).await,
                _ => Ok(Stream::tcp(socket)),
            };
        };
        let socket = TlsAcceptor::from(config).accept(socket).await?;
        match self.transport {
            #[cfg(feature = "websocket")]
            Transport::WebSocket => crate::websocket::accept(socket, limit).await,
            _ => Ok(Stream::split(socket)),
        }
    }
}
