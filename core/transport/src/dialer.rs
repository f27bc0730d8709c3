//! The side that connects.

use std::io;
use std::pin::pin;
use std::time::Duration;

use lurcher_wire::Command;
use lurcher_wire::frame::{HEADER_SIZE, RequestHeader, ServerHeader};
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;
use tokio::time::{sleep, timeout};
use tokio_rustls::TlsConnector;
use tokio_rustls::client::TlsStream;

use crate::trust::{Verifier, refusal};
use crate::unshared::Unshared;
use crate::{Error, Stream, Tls, Transport, Trust, timed_out};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(8);

/// How long a handshake may take before the dialer asks what else the port might speak, and how long it then asks.
const PATIENCE: Duration = Duration::from_secs(1);

const NO_TLS: &str = "the server does not use TLS on this port; remove tls=true, or dial its TLS port";
const TCP: &str = "the server speaks plain TCP on this port; use iggy://, or dial its WebSocket port";
const WEBSOCKET: &str = "the server speaks WebSocket on this port; use iggy+ws://, or dial its TCP port";

/// What to say when a plain client has reached a TLS port.
pub const EXPECTS_TLS: &str = "the server uses TLS on this port; add tls=true to the URL";

/// Whether these first bytes from a server are TLS: its complaint about a plain request, as a rule.
pub fn is_tls_record(start: &[u8]) -> bool {
    matches!(start, [21 | 22, 3, 0..=4, ..])
}

#[derive(Clone)]
pub struct Dialer {
    way: Way,
    nodelay: bool,
}

#[derive(Clone)]
enum Way {
    Tcp(Option<Verifier>),
    #[cfg(feature = "websocket")]
    WebSocket(Option<Verifier>),
    #[cfg(feature = "quic")]
    Quic(Verifier),
}

impl Dialer {
    /// QUIC always uses TLS, by default with the system's roots. Blocks while those are read.
    pub fn new(transport: Transport, tls: Option<Tls>, nodelay: bool) -> Result<Self, Error> {
        let way = match transport {
            Transport::Tcp => Way::Tcp(tls.map(Verifier::new).transpose()?),
            #[cfg(feature = "websocket")]
            Transport::WebSocket => Way::WebSocket(tls.map(Verifier::new).transpose()?),
            #[cfg(feature = "quic")]
            Transport::Quic => Way::Quic(Verifier::new(tls.unwrap_or_default())?),
            #[cfg(not(all(feature = "quic", feature = "websocket")))]
            _ => return Err(Error::Unsupported(transport)),
        };
        Ok(Self { way, nodelay })
    }

    pub async fn dial(&self, host: &str, port: u16) -> Result<Stream, Error> {
        let dial = async {
            match &self.way {
                Way::Tcp(None) => Ok(self.connect(host, port).await?.into_stream()),
                Way::Tcp(Some(verifier)) => {
                    let handshake = secure(self.connect(host, port).await?, verifier, host);
                    self.diagnosed(host, port, handshake).await.map(Stream::split)
                }
                #[cfg(feature = "websocket")]
                Way::WebSocket(verifier) => {
                    let socket = self.connect(host, port).await?;
                    let handshake = async {
                        let Some(verifier) = verifier else { return crate::websocket::dial(socket, host, port).await };
                        let name = verifier.name(host)?;
                        crate::websocket::dial(secure(socket, verifier, host).await?, &name.to_str(), port).await
                    };
                    self.diagnosed(host, port, handshake).await
                }
                #[cfg(feature = "quic")]
                Way::Quic(verifier) => crate::quic::dial(verifier, host, port).await,
            }
        };
        // The handshakes' state is large, and would otherwise swell every caller's future.
        timeout(HANDSHAKE_TIMEOUT, Box::pin(dial)).await.map_err(|_| timed_out(HANDSHAKE_TIMEOUT))?
    }

    async fn connect(&self, host: &str, port: u16) -> io::Result<Unshared> {
        let socket = TcpStream::connect((host, port)).await?;
        // Dialling a closed local port often enough connects a socket to itself, which would hold that port.
        if socket.local_addr().ok() == socket.peer_addr().ok() {
            return Err(io::ErrorKind::ConnectionRefused.into());
        }
        socket.set_nodelay(self.nodelay)?;
        Ok(Unshared::new(socket))
    }

    /// A server that expects something else stays silent or hangs up, and so does one that is busy or stopping.
    /// Only an answer in another protocol tells them apart.
    async fn diagnosed<T>(
        &self,
        host: &str,
        port: u16,
        handshake: impl Future<Output = Result<T, Error>>,
    ) -> Result<T, Error> {
        let mut handshake = pin!(handshake);
        let slow = async {
            sleep(PATIENCE).await;
            self.mismatch(host, port).await
        };
        let outcome = tokio::select! {
            outcome = &mut handshake => outcome,
            Some(mismatch) = slow => return Err(mismatch),
        };
        match outcome {
            Err(lost @ Error::Io(_)) => Err(self.mismatch(host, port).await.unwrap_or(lost)),
            outcome => outcome,
        }
    }

    /// Why a port hangs up or stays silent, if it answers to another protocol than the dialer's.
    ///
    /// Each is tried on a connection of its own, which carries no secret and is never used.
    pub async fn mismatch(&self, host: &str, port: u16) -> Option<Error> {
        let (is_tcp, is_plain) = match &self.way {
            Way::Tcp(verifier) => (true, verifier.is_none()),
            #[cfg(feature = "websocket")]
            Way::WebSocket(verifier) => (false, verifier.is_none()),
            #[cfg(feature = "quic")]
            Way::Quic(_) => return None,
        };
        let identify = async {
            Some(tokio::select! {
                Ok(true) = self.answers_ping(host, port), if !(is_tcp && is_plain) => if is_tcp { NO_TLS } else { TCP },
                Ok(()) = self.answers_websocket(host, port), if is_tcp || !is_plain => if is_plain { WEBSOCKET } else { NO_TLS },
                Ok(()) = self.answers_tls(host, port), if is_plain => EXPECTS_TLS,
                else => return None,
            })
        };
        timeout(PATIENCE, Box::pin(identify)).await.ok()?.map(|reason| Error::Mismatch(reason.into()))
    }

    async fn answers_tls(&self, host: &str, port: u16) -> Result<(), Error> {
        let verifier = Verifier::new(Tls { trust: Trust::Anyone, domain: None })?;
        secure(self.connect(host, port).await?, &verifier, host).await.map(drop)
    }

    #[cfg(feature = "websocket")]
    async fn answers_websocket(&self, host: &str, port: u16) -> Result<(), Error> {
        crate::websocket::dial(self.connect(host, port).await?, host, port).await.map(drop)
    }

    #[cfg(not(feature = "websocket"))]
    async fn answers_websocket(&self, _: &str, _: u16) -> Result<(), Error> {
        Err(Error::Unsupported(Transport::WebSocket))
    }

    async fn answers_ping(&self, host: &str, port: u16) -> io::Result<bool> {
        let mut socket = self.connect(host, port).await?;
        socket.write_all(&RequestHeader::new(Command::Ping, 1, 0, 0).encode(0)).await?;
        let mut reply = [0; HEADER_SIZE];
        socket.read_exact(&mut reply).await?;
        Ok(ServerHeader::decode(&reply).is_ok())
    }
}

async fn secure(socket: Unshared, verifier: &Verifier, host: &str) -> Result<TlsStream<Unshared>, Error> {
    let handshake = TlsConnector::from(verifier.config.clone()).connect(verifier.name(host)?, socket);
    handshake.await.map_err(|error| match error.get_ref().and_then(|inner| inner.downcast_ref()) {
        Some(rustls::Error::InvalidMessage(_)) => Error::Mismatch(NO_TLS.into()),
        Some(cause) => refusal(&cause.to_string()),
        None => error.into(),
    })
}
