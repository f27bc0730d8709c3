//! Letting in the clients of one listener.

use std::sync::Arc;
use std::time::Duration;

use lurcher_transport::{Arrival, FrameLimit, Listener, Stream};
use tokio::sync::{Semaphore, watch};

use crate::connection::{self, MAX_FRAME_SIZE_BEFORE_LOGIN, Origin};
use crate::node::Node;

/// After a failed accept, such as when the process is out of file descriptors.
const PAUSE: Duration = Duration::from_millis(100);

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);

pub async fn run(node: Arc<Node>, listener: Listener, mut stopping: watch::Receiver<bool>) {
    let handshakes = Arc::new(Semaphore::new(node.config.max_connections.min(Semaphore::MAX_PERMITS)));
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            _ = stopping.wait_for(|stopping| *stopping) => break,
        };
        match accepted {
            Ok(arrival) => drop(tokio::spawn(admit(node.clone(), arrival, handshakes.clone(), stopping.clone()))),
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                tokio::time::sleep(PAUSE).await;
            }
        }
    }
    listener.close().await;
}

async fn admit(node: Arc<Node>, arrival: Arrival, handshakes: Arc<Semaphore>, mut stopping: watch::Receiver<bool>) {
    let Arrival { transport, local, peer, .. } = arrival;
    // A peer counts as a connection only after its handshake, so until then it has a cap of its own.
    let Ok(turn) = handshakes.try_acquire() else {
        return tracing::warn!(%transport, %peer, "closing a connection whose handshake is one too many");
    };
    let limit = FrameLimit::new(MAX_FRAME_SIZE_BEFORE_LOGIN);
    let handshake = tokio::select! {
        handshake = arrival.handshake(limit.clone(), HANDSHAKE_TIMEOUT.min(node.config.login_timeout)) => handshake,
        _ = stopping.wait_for(|stopping| *stopping) => return,
    };
    drop(turn);
    match handshake {
        Ok(Stream { reader, writer }) => {
            connection::serve(node, Origin::Network { transport, local, peer }, reader, writer, limit, stopping).await;
        }
        Err(error) => tracing::info!(%transport, %peer, %error, "a handshake failed"),
    }
}
