//! Where a client connects and as whom, which all its sessions share.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use lurcher_transport::{Dialer, Stream, Transport};
use lurcher_wire::system::Node;
use lurcher_wire::{Protocol, Version};
use tokio::time::Instant;

use super::cluster::{self, Cluster};
use super::frames::{Input, Socket, lost};
use super::{Credentials, NodeId, watch};
use crate::lock::Lock;
use crate::monitor::Monitor;
use crate::tls::TlsSettings;
use crate::url::{Address, Place, Tuning, Url};
use crate::{ClientEvent, ClientEventKind, Error, ErrorKind, Result};

/// The login in force. Each `login` or `logout` starts a new generation, even with the same credentials.
#[derive(Clone)]
pub(super) struct Identity {
    pub generation: u64,
    pub credentials: Option<Credentials>,
}

enum Endpoint {
    Network(Dialer, Transport),
    #[cfg(feature = "embedded")]
    Embedded(crate::embedded::Lease),
}

pub(crate) struct Server {
    name: String,
    endpoint: Endpoint,
    /// The hosts of the URL. An embedded broker has one that means nothing.
    seeds: Vec<NodeId>,
    has_main: AtomicBool,
    pub(super) cluster: Cluster,
    pub monitor: Monitor,
    /// The protocol that the server last asked for.
    protocol: Lock<Protocol>,
    pub(super) tuning: Tuning,
    pub(super) identity: watch::Sender<Identity>,
}

impl Server {
    pub async fn open(
        url: Url,
        tls: TlsSettings,
        credentials: Option<Credentials>,
        deadline: Instant,
    ) -> Result<Arc<Self>> {
        let name = url.to_string();
        let mut seeds = vec![Arc::new(Address { host: String::new(), port: 0 })];
        let endpoint = match url.place {
            Place::Network(transport, hosts) => {
                seeds = hosts.into_iter().map(Arc::new).collect();
                Endpoint::Network(dialer(transport, tls, url.tuning.nodelay, deadline).await?, transport)
            }
            Place::Directory(directory) => embed(Some(directory), deadline).await?,
            Place::Temporary => embed(None, deadline).await?,
        };
        let identity = watch::Sender::new(Identity { generation: 0, credentials });
        let protocol = Lock::new(url.tuning.protocol.unwrap_or(Protocol::ALL[0]));
        let (has_main, cluster, monitor) = Default::default();
        Ok(Arc::new(Self { name, endpoint, seeds, has_main, cluster, monitor, protocol, tuning: url.tuning, identity }))
    }

    /// True for the first caller only.
    pub(super) fn claim_main(&self) -> bool {
        !self.has_main.swap(true, Ordering::Relaxed)
    }

    /// Read for each login, since the client follows a change of its own password without a new generation.
    pub(super) fn credentials(&self) -> Result<Credentials> {
        self.identity.borrow().credentials.clone().ok_or_else(|| lost("the client logged out"))
    }

    pub fn set_credentials(&self, credentials: Option<Credentials>) {
        self.identity.send_modify(|identity| *identity = Identity { generation: identity.generation + 1, credentials });
    }

    /// Changes the login for later connections, and leaves the present ones alone.
    pub fn amend_credentials(&self, amend: impl FnOnce(&mut Credentials)) {
        self.identity.send_if_modified(|identity| {
            identity.credentials.as_mut().map(amend);
            false
        });
    }

    pub(super) fn protocol(&self) -> Protocol {
        *self.protocol.lock()
    }

    /// Picks a protocol from the range that a server named, unless it named one before and then `refused` that too.
    pub(super) fn negotiate(&self, lowest: Version, highest: Version, refused: Option<Protocol>) -> Result<Protocol> {
        let usable = Protocol::within(lowest, highest).filter(|_| refused.is_none() && self.tuning.protocol.is_none());
        if let Some(protocol) = usable {
            *self.protocol.lock() = protocol;
            return Ok(protocol);
        }
        let ours =
            Protocol::ALL.iter().rev().filter(|protocol| self.tuning.protocol.is_none_or(|only| only == **protocol));
        let ours = ours.map(|protocol| protocol.version().to_string()).collect::<Vec<_>>().join(" or ");
        let theirs = if lowest == highest { lowest.to_string() } else { format!("{lowest} to {highest}") };
        Err(Error::new(ErrorKind::Unsupported, format!("the server speaks protocol {theirs}, and this client {ours}")))
    }

    pub fn is_embedded(&self) -> bool {
        #[cfg(feature = "embedded")]
        if let Endpoint::Embedded(_) = self.endpoint {
            return true;
        }
        false
    }

    /// Lets go of an embedded broker.
    pub async fn close(&self) -> Result<()> {
        match &self.endpoint {
            Endpoint::Network(..) => Ok(()),
            #[cfg(feature = "embedded")]
            Endpoint::Embedded(lease) => lease.release().await,
        }
    }

    pub(super) fn seed(&self) -> NodeId {
        self.seeds[0].clone()
    }

    pub(super) fn has_choice(&self) -> bool {
        self.seeds.len() > 1 || self.cluster.exists()
    }

    /// Every node that is known, the likeliest first.
    pub(super) fn nodes(&self, last_used: Option<&NodeId>) -> Vec<NodeId> {
        let (roster, mut nodes) = (self.cluster.roster.borrow(), Vec::new());
        for node in roster.leader.iter().chain(last_used).chain(&roster.nodes).chain(&self.seeds) {
            if !nodes.contains(node) {
                nodes.push(node.clone());
            }
        }
        nodes
    }

    fn transport(&self) -> Option<Transport> {
        match self.endpoint {
            Endpoint::Network(_, transport) => Some(transport),
            #[cfg(feature = "embedded")]
            Endpoint::Embedded(_) => None,
        }
    }

    pub(super) fn node(&self, listed: &Node) -> Option<NodeId> {
        cluster::address(listed, self.transport()?)
    }

    pub(super) fn learn(&self, from: &NodeId, account: &[Node]) {
        if let Some(leader) = self.transport().and_then(|transport| self.cluster.learn(from, account, transport)) {
            let event =
                ClientEvent::new(ClientEventKind::LeaderChanged, format!("the leader of {self} is now {leader}"));
            self.monitor.tell(ClientEvent { node: Some(leader.to_string()), ..event });
        }
    }

    /// Why a host hung up on a login, if the reason is that its port speaks something else.
    pub(super) async fn mismatch(&self, node: &NodeId) -> Option<Error> {
        match &self.endpoint {
            #[cfg(test)]
            _ if super::simulated::entropy().is_some() => None,
            Endpoint::Network(dialer, _) => dialer.mismatch(&node.host, node.port).await.map(refusal),
            #[cfg(feature = "embedded")]
            Endpoint::Embedded(_) => None,
        }
    }

    pub(super) async fn dial(&self, node: &NodeId) -> Result<Socket> {
        let unreachable = |cause| Error::new(ErrorKind::Unavailable, format!("{node} is unreachable: {cause}"));
        #[cfg(test)]
        if let Some(dialled) = super::simulated::dial(&node.host, node.port) {
            let Stream { reader, writer } = dialled.map_err(unreachable)?;
            return Ok((Input::new(reader), writer));
        }
        let Stream { reader, writer } = match &self.endpoint {
            Endpoint::Network(dialer, _) => dialer.dial(&node.host, node.port).await.map_err(|cause| match cause {
                lurcher_transport::Error::Io(cause) => unreachable(cause),
                cause => refusal(cause),
            })?,
            #[cfg(feature = "embedded")]
            Endpoint::Embedded(lease) => Stream::split(lease.connect()?),
        };
        Ok((Input::new(reader), writer))
    }
}

async fn dialer(transport: Transport, tls: TlsSettings, nodelay: bool, deadline: Instant) -> Result<Dialer> {
    if tls.enabled != Some(true) {
        return Dialer::new(transport, None, nodelay).map_err(refusal);
    }
    let load = tokio::task::spawn_blocking(move || Dialer::new(transport, tls.load()?, nodelay).map_err(refusal));
    match tokio::time::timeout_at(deadline, load).await {
        Ok(Ok(dialer)) => dialer,
        Ok(Err(cause)) => Err(Error::new(ErrorKind::Internal, format!("cannot read the CA certificates: {cause}"))),
        Err(_) => Err(Error::new(ErrorKind::Timeout, "time ran out while reading the CA certificates")),
    }
}

fn refusal(cause: lurcher_transport::Error) -> Error {
    use lurcher_transport::Error::*;
    let kind = match cause {
        Io(_) => ErrorKind::Unavailable,
        Settings(_) => ErrorKind::InvalidArgument,
        Untrusted(_) | Mismatch(_) => ErrorKind::Protocol,
        Unsupported(_) => ErrorKind::Unsupported,
    };
    Error::new(kind, cause.to_string())
}

#[cfg(feature = "embedded")]
async fn embed(directory: Option<std::path::PathBuf>, deadline: Instant) -> Result<Endpoint> {
    let opened = tokio::time::timeout_at(deadline, crate::embedded::Lease::open(directory)).await;
    opened
        .map_err(|_| Error::new(ErrorKind::Timeout, "time ran out while opening the directory"))?
        .map(Endpoint::Embedded)
}

#[cfg(not(feature = "embedded"))]
async fn embed(_: Option<std::path::PathBuf>, _: Instant) -> Result<Endpoint> {
    Err(Error::new(ErrorKind::Unsupported, "this build of Lurcher lacks the cargo feature \"embedded\""))
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}
