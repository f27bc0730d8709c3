//! Joins the client's sockets and tokio's paused clock to the cluster.

use std::future::poll_fn;
use std::io::{self, IoSlice};
use std::pin::{Pin, pin};
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use lurcher_transport::Stream;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::time::{Instant, sleep_until};

use super::Millis;
use super::cluster::Cluster;
use crate::lock::Lock;

/// No real host has this name.
pub(super) const HOST: &str = "cluster.invalid";

pub(super) fn port(node: usize) -> u16 {
    8090 + node as u16
}

pub(super) struct Network {
    start: Instant,
    /// `None` once the run is over.
    cluster: Lock<Option<Cluster>>,
}

impl Network {
    pub fn start(cluster: Cluster) -> Arc<Self> {
        let network = Arc::new(Self { start: Instant::now(), cluster: Lock::new(Some(cluster)) });
        tokio::spawn(network.clone().keep_time());
        network
    }

    pub fn stop(&self) -> Cluster {
        self.cluster.lock().take().expect("the network runs")
    }

    pub fn now(&self) -> Millis {
        self.start.elapsed().as_millis() as Millis
    }

    pub fn with<T>(&self, act: impl FnOnce(&mut Cluster) -> T) -> T {
        self.if_running(act).expect("the network runs")
    }

    fn if_running<T>(&self, act: impl FnOnce(&mut Cluster) -> T) -> Option<T> {
        self.cluster.lock().as_mut().map(|cluster| {
            cluster.advance(self.now());
            act(cluster)
        })
    }

    async fn keep_time(self: Arc<Self>) {
        let mut alarm = pin!(sleep_until(self.start));
        poll_fn(|context| {
            while let Some(next) = self.if_running(|cluster| {
                cluster.alarm.get_or_insert_with(|| context.waker().clone());
                cluster.next_event()
            }) {
                alarm.as_mut().reset(self.start + Duration::from_millis(next));
                std::task::ready!(alarm.as_mut().poll(context));
            }
            Poll::Ready(())
        })
        .await;
    }

    pub fn dial(self: &Arc<Self>, host: &str, wanted: u16) -> io::Result<Stream> {
        assert_eq!(host, HOST);
        let id = self.if_running(|cluster| cluster.accept((wanted - port(0)).into())).flatten();
        let socket = Arc::new(Socket { network: self.clone(), id: id.ok_or(io::ErrorKind::ConnectionRefused)? });
        Ok(Stream { reader: Box::new(Half(socket.clone())), writer: Box::new(Half(socket)) })
    }
}

struct Socket {
    network: Arc<Network>,
    id: usize,
}

impl Drop for Socket {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.network.if_running(|cluster| cluster.hang_up(self.id));
        }
    }
}

struct Half(Arc<Socket>);

impl AsyncRead for Half {
    fn poll_read(self: Pin<&mut Self>, context: &mut Context<'_>, buffer: &mut ReadBuf<'_>) -> Poll<io::Result<()>> {
        let Socket { network, id } = &*self.0;
        let bytes = network.if_running(|cluster| cluster.transmit(*id, buffer.remaining(), context.waker()));
        buffer.put_slice(&std::task::ready!(bytes.unwrap_or(Poll::Pending)));
        Poll::Ready(Ok(()))
    }
}

impl AsyncWrite for Half {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.poll_write_vectored(context, &[IoSlice::new(bytes)])
    }

    fn poll_write_vectored(
        self: Pin<&mut Self>,
        _: &mut Context<'_>,
        parts: &[IoSlice<'_>],
    ) -> Poll<io::Result<usize>> {
        let Socket { network, id } = &*self.0;
        Poll::Ready(match network.if_running(|cluster| cluster.receive(*id, &mut parts.iter().map(|part| &**part))) {
            Some(true) => Ok(parts.iter().map(|part| part.len()).sum()),
            _ => Err(io::ErrorKind::BrokenPipe.into()),
        })
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
