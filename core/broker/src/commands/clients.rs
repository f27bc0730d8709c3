//! Describing the open connections, which Iggy calls clients.

use lurcher_wire::system::{Client, ClientDetails, ClientList, Membership, NO_USER};

use crate::catalog::Catalog;
use crate::connection::Origin;
use crate::connection::census::Peer;
use crate::node::Node;
use crate::roster::GroupKey;

const TCP: u8 = 1;

pub fn details(node: &Node, catalog: &Catalog, id: u32) -> Option<ClientDetails> {
    describe(node, catalog, node.census.peers().into_iter().filter(|peer| peer.id == id).collect()).pop()
}

pub fn list(node: &Node, catalog: &Catalog) -> ClientList {
    ClientList { clients: describe(node, catalog, node.census.peers()).into_iter().map(|it| it.client).collect() }
}

fn describe(node: &Node, catalog: &Catalog, peers: Vec<Peer>) -> Vec<ClientDetails> {
    let roster = node.roster.lock();
    let groups = catalog.topics().flat_map(|topic| topic.topic.groups.iter().map(move |(id, _)| (topic, id)));
    let joined: Vec<_> = groups
        .filter_map(|(topic, id)| {
            let membership = Membership { stream: topic.stream, topic: topic.id, group: id };
            Some((roster.joined(GroupKey::new(topic, id))?, membership))
        })
        .collect();

    let describe = |Peer { id, origin, session }| {
        let session = session.filter(|session| roster.is_live(*session));
        let own = joined.iter().filter(|(group, _)| session.is_some_and(|session| group.has_member(session.client)));
        let groups: Vec<_> = own.map(|(_, membership)| membership.clone()).collect();
        let (transport, address) = match origin {
            // The protocol has no number for a connection within the process.
            Origin::InProcess => (TCP, "embedded".to_owned()),
            Origin::Network { transport, peer, .. } => (transport as u8, peer.to_string()),
        };
        let user = session.map_or(NO_USER, |session| session.actor.id);
        ClientDetails { client: Client { id, user, transport, address, groups: groups.len() as u32 }, groups }
    };
    peers.into_iter().map(describe).collect()
}
