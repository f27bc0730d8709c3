//! What a client knows of a cluster: its nodes, its leader, and which node takes each partition's writes.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use lurcher_transport::Transport;
use lurcher_wire::system::Node;
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::routes::Place;
use super::watch;
use crate::lock::Lock;
use crate::url::Address;

/// The most partitions to remember the primary of. Forgetting one costs a refused request or two.
const MAX_PRIMARIES: usize = 1 << 16;

/// A node, by the address that the client dials.
pub(crate) type NodeId = Arc<Address>;

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Roster {
    /// Empty unless there are several, since a single node may advertise an address that only it can reach.
    pub nodes: Vec<NodeId>,
    /// For each node, what a route of protocol 0.12 calls it.
    replicas: Vec<u8>,
    pub leader: Option<NodeId>,
    /// Whether a majority has named a leader yet. Until then, it is the word of the first node that was asked.
    pub is_confirmed: bool,
}

#[derive(Default)]
pub(super) struct Cluster {
    pub roster: watch::Sender<Roster>,
    /// Changes whenever there is a sign that the leader may have, or soon will.
    pub doubts: watch::Sender<()>,
    /// Each login costs a node a password hash, and many at once hold up its election and then its writes.
    pub logins: Arc<Mutex<()>>,
    has_nodes: AtomicBool,
    /// The leader that each node named last.
    opinions: Lock<HashMap<NodeId, Option<NodeId>>>,
    /// With the time at which that was last seen.
    primaries: Lock<HashMap<Place, (NodeId, Instant)>>,
}

impl Cluster {
    /// Whether there are several nodes.
    #[inline]
    pub fn exists(&self) -> bool {
        self.has_nodes.load(Ordering::Relaxed)
    }

    pub fn leader(&self) -> Option<NodeId> {
        self.roster.borrow().leader.clone()
    }

    pub fn doubt(&self) {
        if self.exists() {
            self.doubts.send_replace(());
        }
    }

    /// Waits until the leader is another node than these, and gives it.
    pub async fn leader_other_than(&self, nodes: &[Option<&NodeId>]) -> NodeId {
        let is_other = |roster: &Roster| roster.leader.is_some() && !nodes.contains(&roster.leader.as_ref());
        let mut roster = self.roster.subscribe();
        let found = roster.wait_for(is_other).await.ok().and_then(|roster| roster.leader.clone());
        found.expect("the roster outlives the wait")
    }

    /// Takes in one node's account. A node that is cut off, or has just woken, names a leader that is none any more, so
    /// only a majority changes the leader. Returns the leader if it replaces another.
    pub fn learn(&self, from: &NodeId, account: &[Node], transport: Transport) -> Option<NodeId> {
        let mut listed: Vec<_> = account.iter().filter_map(|node| Some((address(node, transport)?, node))).collect();
        if account.len() < 2 {
            listed.clear();
        }
        let named = listed.iter().find(|(_, node)| node.role == 0).map(|(address, _)| address.clone());
        let (nodes, replicas): (Vec<_>, _) = listed.into_iter().map(|(address, node)| (address, node.replica)).unzip();

        let mut opinions = self.opinions.lock();
        opinions.insert(from.clone(), named.clone());
        opinions.retain(|node, _| nodes.contains(node));
        let before = self.leader().filter(|leader| nodes.contains(leader));
        let votes = opinions.values().filter(|opinion| **opinion == named).count();
        let is_elected = named.is_some() && votes * 2 > nodes.len();
        let is_confirmed = is_elected || before.is_some() && self.roster.borrow().is_confirmed;
        let leader = if is_elected { &named } else { &before };
        let leader = leader.clone().or(named.clone());

        self.has_nodes.store(!nodes.is_empty(), Ordering::Relaxed);
        let now = Roster { nodes, replicas, leader: leader.clone(), is_confirmed };
        self.roster.send_if_modified(|roster| std::mem::replace(roster, now) != *roster);
        if named != leader {
            self.doubt();
        }
        leader.filter(|leader| before.is_some_and(|before| before != *leader))
    }

    /// The node that was last seen to be a partition's primary, unless that is longer ago than `within`.
    pub fn primary(&self, place: &Place, within: Duration) -> Option<NodeId> {
        self.primaries.lock().get(place).filter(|(_, seen)| seen.elapsed() <= within).map(|(node, _)| node.clone())
    }

    pub fn set_primary(&self, place: &Place, node: NodeId) {
        let (mut primaries, seen) = (self.primaries.lock(), (node, Instant::now()));
        if let Some(known) = primaries.get_mut(place) {
            *known = seen;
            return;
        }
        if primaries.len() >= MAX_PRIMARIES {
            primaries.clear();
        }
        primaries.insert(place.clone(), seen);
    }

    pub fn replica(&self, replica: u8) -> Option<NodeId> {
        let roster = self.roster.borrow();
        roster.replicas.iter().position(|it| *it == replica).map(|at| roster.nodes[at].clone())
    }
}

/// Where a node takes this transport, if it does.
pub(super) fn address(node: &Node, transport: Transport) -> Option<NodeId> {
    let port = match transport {
        Transport::Tcp => node.tcp_port,
        Transport::WebSocket => node.websocket_port,
        Transport::Quic => node.quic_port,
    };
    let host = node.host.trim_start_matches('[').trim_end_matches(']');
    let is_nowhere = host.is_empty() || host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_unspecified());
    (port != 0 && !is_nowhere).then(|| Arc::new(Address { host: host.into(), port }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn node(number: u8, leader: u8) -> Node {
        let (name, host, tcp_port) = (String::new(), "127.0.0.1".into(), 8000 + u16::from(number));
        let (role, status) = ((number != leader).into(), 0);
        Node { replica: number, name, host, tcp_port, quic_port: 0, http_port: 0, websocket_port: 0, role, status }
    }

    fn hears(cluster: &Cluster, from: u8, leader: u8) -> Option<u16> {
        let from = address(&node(from, leader), Transport::Tcp).unwrap();
        cluster.learn(&from, &[0, 1, 2].map(|number| node(number, leader)), Transport::Tcp);
        cluster.leader().map(|leader| leader.port - 8000)
    }

    #[test]
    fn the_first_account_names_the_leader_and_only_a_majority_changes_it() {
        let cluster = Cluster::default();
        assert_eq!(hears(&cluster, 2, 0), Some(0));
        assert_eq!(hears(&cluster, 1, 1), Some(0));
        assert_eq!(hears(&cluster, 9, 1), Some(0), "a seed may be one of the nodes under another name");
        assert_eq!(hears(&cluster, 2, 1), Some(1));
        assert_eq!(hears(&cluster, 0, 0), Some(1), "a deposed leader wakes up");
        assert_eq!([hears(&cluster, 0, 7), hears(&cluster, 2, 7)], [Some(1); 2], "an election is under way");
    }

    #[test]
    fn the_address_of_a_single_node_is_never_used() {
        let (cluster, from) = (Cluster::default(), address(&node(5, 0), Transport::Tcp).unwrap());
        cluster.learn(&from, &[node(0, 0)], Transport::Tcp);
        assert_eq!((cluster.exists(), cluster.leader()), (false, None));
    }

    #[test]
    fn a_node_needs_a_host_and_a_port_for_the_transport() {
        let at = |host: &str, transport| address(&Node { host: host.into(), ..node(1, 0) }, transport);
        assert_eq!(at("[::1]", Transport::Tcp).unwrap().to_string(), "[::1]:8001");
        assert_eq!(
            [at("0.0.0.0", Transport::Tcp), at("", Transport::Tcp), at("a", Transport::Quic)],
            [None, None, None]
        );
    }
}
