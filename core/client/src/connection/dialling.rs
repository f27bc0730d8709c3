//! Finding a node that is alive, before any login is written.
//!
//! A paused node accepts connections and says nothing. A login that it read later would take the session away from the
//! connection that the client has made meanwhile, so where there is a choice, a node must answer a ping first.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use lurcher_wire::Command;
use lurcher_wire::frame::RequestHeader;
use tokio::time::{sleep, timeout};

use super::frames::{self, Socket};
use super::{NodeId, Server, entropy};
use crate::{Error, ErrorKind, Result};

/// How long a node has to itself before the next is dialled as well.
const HEAD_START: Duration = Duration::from_millis(250);

const PING_TIMEOUT: Duration = Duration::from_secs(10);

pub(super) async fn reach(server: &Server, node: &NodeId) -> Result<Socket> {
    let mut socket = server.dial(node).await?;
    if server.has_choice() {
        let ping = RequestHeader::new(Command::Ping, u128::from(entropy() | 1), 0, 0);
        let silent = |_| Error::new(ErrorKind::Unavailable, format!("{node} does not answer"));
        timeout(PING_TIMEOUT, frames::ask(&mut socket, ping, &[])).await.map_err(silent)??;
    }
    Ok(socket)
}

/// Takes the first of `nodes` to answer out of them, and those that failed. Earlier ones are preferred.
pub(super) async fn reach_any(server: &Server, nodes: &mut Vec<NodeId>) -> (NodeId, Result<Socket>) {
    let (mut waiting, mut dials) = (nodes.clone().into_iter(), FuturesUnordered::new());
    loop {
        dials.extend(waiting.next().map(async |node| {
            let reached = reach(server, &node).await;
            (node, reached)
        }));
        tokio::select! {
            biased;
            Some((node, reached)) = dials.next() => {
                nodes.retain(|other| *other != node);
                if reached.is_ok() || nodes.is_empty() {
                    return (node, reached);
                }
            }
            () = sleep(HEAD_START), if waiting.len() > 0 => {}
        }
    }
}
