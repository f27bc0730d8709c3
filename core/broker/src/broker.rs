//! Starting and stopping a broker, and letting clients in.

use std::path::Path;
use std::sync::Arc;
use std::thread::{self, JoinHandle};

use lurcher_transport::{Certificate, FrameLimit, Listener, Socket};
use tokio::io::DuplexStream;
use tokio::runtime::{self, Runtime};
use tokio::sync::{oneshot, watch};

use crate::catalog::records::{Record, User};
use crate::catalog::users::Actor;
use crate::connection::{self, Origin};
use crate::node::Node;
use crate::{Config, Credentials, Error, accept, credentials, flusher, lease};

const PIPE_SIZE: usize = 4 << 20;

/// A running broker, with threads and a run time of its own.
///
/// Dropping it never blocks: it then closes in the background, and the directory stays locked until that is done.
pub struct Broker {
    node: Arc<Node>,
    /// Every task that must finish before the logs close holds a receiver.
    stopping: watch::Sender<bool>,
    /// The broker runs until this is dropped.
    running: oneshot::Sender<()>,
    supervisor: JoinHandle<Result<(), Error>>,
}

impl Broker {
    /// Opens the data directory, creating or recovering it as needed. Blocks.
    pub fn open(dir: &Path, config: Config) -> Result<Self, Error> {
        let (running, stop) = oneshot::channel();
        let stopping = watch::Sender::new(false);
        let (report, opened) = std::sync::mpsc::channel();

        // The run time lives and dies on a plain thread, since it cannot be dropped inside another one.
        let supervise = {
            let (dir, stopping) = (dir.to_owned(), stopping.clone());
            move || {
                let runtime = start_runtime(&config)?;
                let node = Arc::new(Node::open(&dir, config, runtime.handle().clone())?);
                let _ = report.send(node.clone());
                runtime.spawn(flusher::run(node.clone()));
                runtime.spawn(lease::expire(node.clone()));
                let _ = stop.blocking_recv();
                stopping.send_replace(true);
                runtime.block_on(stopping.closed());
                // This waits for the storage threads.
                drop(runtime);
                node.close()
            }
        };
        let supervisor = thread::Builder::new().name("lurcher-broker".into()).spawn(supervise);
        let supervisor = supervisor.map_err(|error| Error::system("start a thread", error))?;
        match opened.recv() {
            Ok(node) => Ok(Self { node, stopping, running, supervisor }),
            Err(_) => Err(join(supervisor).err().unwrap_or(Error::Panicked)),
        }
    }

    /// A connection within the process, on which the user name `embedded` logs in as root with any password.
    pub fn connect(&self) -> DuplexStream {
        let (client, server) = tokio::io::duplex(PIPE_SIZE);
        let (reader, writer) = tokio::io::split(server);
        let (limit, stopping) = (FrameLimit::new(connection::MAX_FRAME_SIZE_BEFORE_LOGIN), self.stopping.subscribe());
        let serve = connection::serve(self.node.clone(), Origin::InProcess, reader, writer, limit, stopping);
        self.node.runtime.spawn(serve);
        client
    }

    /// Serves the clients of `listener` over plain TCP. They must log in.
    pub fn listen(&self, listener: std::net::TcpListener) -> Result<(), Error> {
        self.listen_on(Socket::Tcp(listener), None)
    }

    /// Serves the clients of `socket`, with TLS if there is a certificate. QUIC needs one.
    pub fn listen_on(&self, socket: Socket, certificate: Option<&Certificate>) -> Result<(), Error> {
        let _context = self.node.runtime.enter();
        let transport = socket.transport();
        let failed = |cause| Error::system(format!("listen for {transport}"), cause);
        let port = socket.address().map_err(failed)?.port();
        let listener = Listener::new(socket, certificate).map_err(|cause| failed(std::io::Error::other(cause)))?;
        self.node.ports.lock().entry(transport).or_insert(port);
        tokio::spawn(accept::run(self.node.clone(), listener, self.stopping.subscribe()));
        Ok(())
    }

    /// Whether root has a password.
    pub fn has_root(&self) -> bool {
        self.node.state.read().catalog.users.root().password_hash.is_some()
    }

    /// Stores the root login, in place of any earlier one. Blocks.
    pub fn set_root(&self, credentials: &Credentials) -> Result<(), Error> {
        let root = self.node.state.read().catalog.users.root().clone();
        // Every start may ask for this, and one on a full disk has no room to waste.
        let is_right = |hash: &str| credentials::verify(Some(hash), credentials.password());
        if root.name == credentials.username() && root.password_hash.as_deref().is_some_and(is_right) {
            return Ok(());
        }
        let (name, password_hash) = (credentials.username().to_owned(), credentials::hash(credentials.password())?);
        let mut editor = self.node.editor();
        let user = {
            let users = &self.node.state.read().catalog.users;
            if users.table.id_of(&name).is_some_and(|holder| holder != Actor::ROOT.id) {
                return Err(Error::NameTaken { name });
            }
            User { name, password_hash: Some(password_hash), ..users.root().clone() }
        };
        editor.commit(vec![Record::User { id: Actor::ROOT.id, user }], editor.numbers())
    }

    /// Ends every connection, syncs and closes the logs, and releases the directory. Blocks.
    pub fn close(self) -> Result<(), Error> {
        drop(self.running);
        join(self.supervisor)
    }
}

impl std::fmt::Debug for Broker {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Broker").finish_non_exhaustive()
    }
}

fn join(supervisor: JoinHandle<Result<(), Error>>) -> Result<(), Error> {
    supervisor.join().unwrap_or(Err(Error::Panicked))
}

fn start_runtime(config: &Config) -> Result<Runtime, Error> {
    let mut builder = runtime::Builder::new_multi_thread();
    builder.worker_threads(config.threads.get()).thread_name("lurcher-broker").enable_all();
    builder.build().map_err(|error| Error::system("start the broker's threads", error))
}
