//! The reads that are answered from memory.

use bytes::Bytes;
use lurcher_transport::Transport;
use lurcher_wire::groups::{
    Assignment, GetGroup, Group, GroupDetails, GroupList, GroupPath, ListGroups, Member, SyncGroup,
};
use lurcher_wire::offsets::{Cursor, GetOffset, StoredOffset};
use lurcher_wire::options::{Options, key};
use lurcher_wire::routing::{Context, GetRoute, Route};
use lurcher_wire::streams::{GetStream, ListStreams, Stream, StreamDetails, StreamList};
use lurcher_wire::system::{
    Cluster, DescribeOptions, GetClient, GetCluster, GetMe, ListClients, Node as ClusterNode, scope,
};
use lurcher_wire::topics::{GetTopic, ListTopics, Partition, Topic, TopicDetails, TopicPath};
use lurcher_wire::users::{GetUser, ListTokens, ListUsers};
use lurcher_wire::{Command, Identifier, Name, Protocol, status};

use super::fence::Fence;
use super::{accounts, authorize, clients, handle};
use crate::Outcome;
use crate::catalog::permissions::Right;
use crate::catalog::{self, Found, admission, settings};
use crate::connection::{Connection, Origin};
use crate::node::{Node, State};
use crate::roster::{GroupKey, Session};

pub fn run(connection: &Connection, session: Session, fence: Fence, command: Command, body: Bytes) -> Outcome<Vec<u8>> {
    let node = &*connection.node;
    let protocol = session.protocol;
    let state = &*node.state.read();
    let (catalog, users) = (&state.catalog, &state.catalog.users);
    // The catalog may have changed since the request was let in.
    authorize::check(catalog, session, command, &body)?;
    match command {
        Command::GetUser => handle(protocol, body, |GetUser { user }| Ok(accounts::user_details(users, &user).ok())),
        Command::ListUsers => handle(protocol, body, |ListUsers {}| Ok(accounts::list_users(users))),
        Command::ListTokens => {
            handle(protocol, body, |ListTokens {}| Ok(accounts::list_tokens(users, session.actor.id)))
        }
        Command::GetMe => handle(protocol, body, |GetMe {}| Ok(clients::details(node, catalog, connection.id))),
        Command::GetClient => handle(protocol, body, |GetClient { id }| Ok(clients::details(node, catalog, id))),
        Command::ListClients => handle(protocol, body, |ListClients {}| Ok(clients::list(node, catalog))),
        Command::GetCluster => handle(protocol, body, |GetCluster {}| Ok(cluster(node, connection.origin))),
        Command::DescribeOptions => handle(protocol, body, |DescribeOptions { scope }| match scope {
            scope::TOPIC | scope::STREAM | scope::USER if protocol >= Protocol::V0_12 => Ok(admission::describe(scope)),
            scope::TOPIC => Ok(settings::describe(protocol)),
            scope::STREAM | scope::USER => Ok(Vec::new()),
            _ => Err(status::INVALID_COMMAND),
        }),
        Command::GetStream => {
            handle(protocol, body, |GetStream { stream }| Ok(stream_details(node, state, protocol, &stream).ok()))
        }
        Command::ListStreams => handle(protocol, body, |ListStreams {}| Ok(list_streams(node, state, protocol))),
        Command::GetTopic => {
            handle(protocol, body, |GetTopic { topic }| Ok(topic_details(node, state, protocol, &topic).ok()))
        }
        Command::ListTopics => handle(protocol, body, |ListTopics { stream }| {
            Ok(stream_details(node, state, protocol, &stream).map(|details| details.topics).unwrap_or_default())
        }),
        Command::GetGroup => handle(protocol, body, |GetGroup { group }| Ok(group_details(node, state, &group).ok())),
        Command::ListGroups => handle(protocol, body, |ListGroups { topic }| list_groups(node, state, &topic)),
        Command::SyncGroup => {
            handle(protocol, body, |SyncGroup { group }| Ok(assignment(node, state, session, &group)))
        }
        Command::GetOffset => {
            handle(protocol, body, |GetOffset { cursor }| stored_offset(node, state, protocol, fence, &cursor))
        }
        Command::GetRoute => handle(protocol, body, |request| route(node, state, request)),
        _ => Err(status::INVALID_COMMAND),
    }
}

pub fn name(stored: &str) -> Name {
    Name::new(stored).expect("a stored name came from a request")
}

/// One healthy leader, at the address that the client reached.
fn cluster(node: &Node, origin: Origin) -> Cluster {
    let mut ports = node.ports.lock().clone();
    let host = match origin {
        Origin::InProcess => "localhost".to_owned(),
        Origin::Network { transport, local, .. } => {
            ports.insert(transport, local.port());
            local.ip().to_canonical().to_string()
        }
    };
    let port = |transport| ports.get(&transport).copied().unwrap_or(0);
    let name = "lurcher".to_owned();
    let node = ClusterNode {
        replica: 0,
        name: name.clone(),
        host,
        tcp_port: port(Transport::Tcp),
        quic_port: port(Transport::Quic),
        http_port: 0,
        websocket_port: port(Transport::WebSocket),
        role: 0,
        status: 0,
    };
    Cluster { name, nodes: vec![node] }
}

/// The only node is the primary of every partition.
fn route(node: &Node, state: &State, GetRoute { topic, partition }: GetRoute) -> Outcome<Route> {
    let topic = state.catalog.topic(&topic.stream, &topic.topic)?;
    let incarnation = state.partition(topic, partition)?.incarnation();
    let partitions = topic.topic.stored.partitions.len() as u32;
    Ok(Route { incarnation, metadata_op: node.last_operation(), view: 0, partitions, primary: 0 })
}

pub fn stream_details(node: &Node, state: &State, protocol: Protocol, stream: &Identifier) -> Outcome<StreamDetails> {
    let (id, entry) = state.catalog.stream(stream)?;
    Ok(describe_stream(node, state, protocol, id, entry))
}

fn describe_stream(
    node: &Node,
    state: &State,
    protocol: Protocol,
    stream: u32,
    entry: &catalog::Stream,
) -> StreamDetails {
    let mut derived_options = Options::default();
    derived_options.set(admission::ENCRYPTION_KEY_SOURCE, "none");
    let topics: Vec<_> = entry
        .topics
        .iter()
        .map(|(id, topic)| describe_topic(node, state, protocol, Found { stream, id, topic }).topic)
        .collect();
    let stream = Stream {
        derived_options,
        id: stream,
        created_at: entry.stored.created_at,
        topics: topics.len() as u32,
        size: topics.iter().map(|topic| topic.size).sum(),
        messages: topics.iter().map(|topic| topic.messages).sum(),
        name: name(&entry.stored.name),
        options: Options::default(),
    };
    StreamDetails { stream, topics }
}

fn list_streams(node: &Node, state: &State, protocol: Protocol) -> StreamList {
    let streams = state.catalog.streams.iter().map(|(id, it)| describe_stream(node, state, protocol, id, it).stream);
    StreamList { streams: streams.collect() }
}

pub fn topic_details(node: &Node, state: &State, protocol: Protocol, path: &TopicPath) -> Outcome<TopicDetails> {
    Ok(describe_topic(node, state, protocol, state.catalog.topic(&path.stream, &path.topic)?))
}

fn describe_topic(node: &Node, state: &State, protocol: Protocol, found: Found) -> TopicDetails {
    let stored = &found.topic.stored;
    let partitions = (0..).zip(&stored.partitions).map(|(id, partition)| {
        let open = &state.partitions[&partition.number];
        let stats = open.log.stats();
        Partition {
            context: Context {
                incarnation: open.incarnation(),
                owner_generation: 0,
                metadata_op: node.last_operation(),
            },
            members: vec![0],
            in_sync: vec![0],
            id,
            created_at: partition.created_at,
            segments: stats.segments.max(1) as u32,
            current_offset: open.newest().unwrap_or(0),
            size: stats.bytes,
            messages: stats.messages,
        }
    });
    let partitions: Vec<_> = partitions.collect();
    let topic = Topic {
        id: found.id,
        created_at: stored.created_at,
        partitions: partitions.len() as u32,
        message_expiry: stored.number_option(key::MESSAGE_EXPIRY),
        compression: if stored.option_is(key::COMPRESSION_ALGORITHM, "gzip") { 2 } else { 1 },
        max_size: stored.number_option(key::MAX_TOPIC_SIZE),
        size: partitions.iter().map(|partition| partition.size).sum(),
        messages: partitions.iter().map(|partition| partition.messages).sum(),
        name: name(&stored.name),
        explicit_options: stored.options(protocol, true),
        derived_options: stored.options(protocol, false),
    };
    TopicDetails { topic, partitions }
}

pub fn group_details(node: &Node, state: &State, path: &GroupPath) -> Outcome<GroupDetails> {
    let (topic, id) = state.catalog.group(path)?;
    Ok(describe_group(node, topic, id, topic.topic.groups.get(id).ok_or(status::GROUP_NOT_FOUND)?))
}

fn list_groups(node: &Node, state: &State, path: &TopicPath) -> Outcome<GroupList> {
    let topic = state.catalog.topic(&path.stream, &path.topic)?;
    let groups = topic.topic.groups.iter().map(|(id, name)| describe_group(node, topic, id, name).group);
    Ok(GroupList { groups: groups.collect() })
}

fn describe_group(node: &Node, topic: Found, id: u32, group_name: &str) -> GroupDetails {
    let members = node
        .roster
        .lock()
        .group(GroupKey::new(topic, id))
        .map_or_else(Vec::new, |group| group.members().map(|(id, partitions)| Member { id, partitions }).collect());
    let partitions = topic.topic.stored.partitions.len() as u32;
    GroupDetails { group: Group { id, partitions, members: members.len() as u32, name: name(group_name) }, members }
}

fn assignment(node: &Node, state: &State, session: Session, path: &GroupPath) -> Option<Assignment> {
    let (topic, id) = state.catalog.group(path).ok()?;
    let mut roster = node.roster.lock();
    let group = roster.group(GroupKey::new(topic, id)).filter(|group| group.has_member(session.client))?;
    Some(Assignment { generation: group.generation(), partitions: group.assignment(session.client) })
}

fn stored_offset(
    node: &Node,
    state: &State,
    protocol: Protocol,
    fence: Fence,
    cursor: &Cursor,
) -> Outcome<Option<StoredOffset>> {
    let topic = match fence.topic(node, state, &cursor.stream, &cursor.topic, Right::POLL) {
        Err(_) if protocol == Protocol::V0_11 => return Ok(None),
        topic => topic?,
    };
    let id = cursor.partition.unwrap_or(0);
    let partition = fence.partition(state, topic, id)?;
    let stored = topic.reader(&cursor.owner).ok().and_then(|reader| partition.stored_offset(reader));
    let current_offset = partition.newest().unwrap_or(0);
    Ok(stored.map(|stored_offset| StoredOffset { partition: id, current_offset, stored_offset }))
}
