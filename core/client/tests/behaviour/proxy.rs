//! A proxy that stalls, cuts and loses replies on command.

use std::collections::hash_map::{Entry, HashMap};
use std::net::SocketAddr;
use std::sync::Arc;

use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::tcp::{OwnedReadHalf, OwnedWriteHalf};
use tokio::net::{TcpListener, TcpStream, UdpSocket};
use tokio::sync::watch;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Open,
    /// Connections stay up, and nothing moves.
    Frozen,
    /// Connections are closed, new ones too.
    Cut,
    /// Requests pass. The first reply is dropped, and the mode becomes `Cut`.
    LoseReply,
}

pub struct Proxy {
    pub address: SocketAddr,
    mode: watch::Sender<Mode>,
    target: watch::Sender<SocketAddr>,
}

impl Proxy {
    pub async fn start(target: SocketAddr) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let (mode, target) = (watch::Sender::new(Mode::Open), watch::Sender::new(target));
        let proxy = Self { address: listener.local_addr().unwrap(), mode: mode.clone(), target: target.clone() };
        tokio::spawn(async move {
            loop {
                let (client, _) = listener.accept().await.unwrap();
                let address = *target.borrow();
                tokio::spawn(relay(client, address, mode.clone()));
            }
        });
        proxy
    }

    /// For QUIC. In any mode but `Open`, datagrams are dropped.
    pub async fn start_udp(target: SocketAddr) -> Self {
        let bind = async || Arc::new(UdpSocket::bind("127.0.0.1:0").await.unwrap());
        let (front, mode, target) = (bind().await, watch::Sender::new(Mode::Open), watch::Sender::new(target));
        let proxy = Self { address: front.local_addr().unwrap(), mode: mode.clone(), target: target.clone() };
        tokio::spawn(async move {
            let (mut backs, mut buffer) = (HashMap::new(), vec![0; 64 << 10]);
            loop {
                let Ok((length, client)) = front.recv_from(&mut buffer).await else { continue };
                if let Entry::Vacant(entry) = backs.entry(client) {
                    let back = bind().await;
                    tokio::spawn(return_datagrams(back.clone(), front.clone(), client, mode.clone()));
                    entry.insert(back);
                }
                let (address, is_open) = (*target.borrow(), *mode.borrow() == Mode::Open);
                if is_open {
                    let _ = backs[&client].send_to(&buffer[..length], address).await;
                }
            }
        });
        proxy
    }

    pub fn set(&self, mode: Mode) {
        self.mode.send_replace(mode);
    }

    pub fn aim_at(&self, target: SocketAddr) {
        self.target.send_replace(target);
    }

    pub async fn reply_lost(&self) {
        self.mode.subscribe().wait_for(|mode| *mode == Mode::Cut).await.unwrap();
    }
}

async fn return_datagrams(back: Arc<UdpSocket>, front: Arc<UdpSocket>, client: SocketAddr, mode: watch::Sender<Mode>) {
    let mut buffer = vec![0; 64 << 10];
    loop {
        if let Ok((length, _)) = back.recv_from(&mut buffer).await
            && *mode.borrow() == Mode::Open
        {
            let _ = front.send_to(&buffer[..length], client).await;
        }
    }
}

async fn relay(client: TcpStream, target: SocketAddr, mode: watch::Sender<Mode>) {
    let Ok(server) = TcpStream::connect(target).await else { return };
    client.set_nodelay(true).and(server.set_nodelay(true)).unwrap();
    let ((from_client, to_client), (from_server, to_server)) = (client.into_split(), server.into_split());
    let mut watcher = mode.subscribe();
    tokio::select! {
        biased;
        _ = watcher.wait_for(|mode| *mode == Mode::Cut) => {}
        _ = pump(from_client, to_server, &mode, false) => {}
        _ = pump(from_server, to_client, &mode, true) => {}
    }
}

async fn pump(
    mut from: OwnedReadHalf,
    mut to: OwnedWriteHalf,
    mode: &watch::Sender<Mode>,
    replies: bool,
) -> Option<()> {
    let mut buffer = vec![0; 64 << 10];
    loop {
        let length = from.read(&mut buffer).await.ok().filter(|length| *length > 0)?;
        let now = *mode.subscribe().wait_for(|mode| *mode != Mode::Frozen).await.ok()?;
        if now == Mode::Cut || now == Mode::LoseReply && replies {
            mode.send_replace(Mode::Cut);
            return None;
        }
        to.write_all(&buffer[..length]).await.ok()?;
    }
}
