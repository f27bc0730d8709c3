//! Three `iggy-server` processes on loopback, with their default timeouts.

use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use lurcher_wire::frame::{self, RequestHeader, ServerHeader};
use lurcher_wire::session::{Greeting, Login, Secret};
use lurcher_wire::system::GetCluster;
use lurcher_wire::{Name, Protocol, Request, Wire};
use tempfile::TempDir;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio::net::TcpStream;

const LOGIN: &str = "iggy";

pub struct Nodes {
    /// For clients, and then for replicas.
    ports: [u16; 6],
    children: [Option<Child>; 3],
    directory: TempDir,
}

impl Nodes {
    pub fn start() -> Self {
        let free = [(); 6].map(|()| TcpListener::bind("127.0.0.1:0").unwrap());
        let ports = free.map(|listener| listener.local_addr().unwrap().port());
        let mut nodes = Self { ports, children: [None, None, None], directory: TempDir::new().unwrap() };
        (0..3).for_each(|node| nodes.launch(node));
        nodes
    }

    /// The client must find the other nodes by itself, and cannot tell by its name that this is one of them.
    pub fn url(&self, node: usize) -> String {
        format!("iggy://{LOGIN}:{LOGIN}@localhost:{}", self.ports[node])
    }

    pub fn url_of_all(&self, order: [usize; 3]) -> String {
        format!("iggy://{LOGIN}:{LOGIN}@{}", order.map(|node| format!("127.0.0.1:{}", self.ports[node])).join(","))
    }

    pub fn launch(&mut self, node: usize) {
        let mut command = Command::new("iggy-server");
        command.args(["--replica-id", &node.to_string()]).current_dir(&self.directory).stdout(Stdio::null()).envs([
            ("IGGY_ROOT_USERNAME", LOGIN),
            ("IGGY_ROOT_PASSWORD", LOGIN),
            ("IGGY_SYSTEM_PATH", &format!("node-{node}")),
            ("IGGY_TCP_ADDRESS", &format!("127.0.0.1:{}", self.ports[node])),
            ("IGGY_HTTP_ENABLED", "false"),
            ("IGGY_QUIC_ENABLED", "false"),
            ("IGGY_WEBSOCKET_ENABLED", "false"),
            ("IGGY_SYSTEM_SHARDING_CPU_ALLOCATION", "1"),
            ("IGGY_SYSTEM_SHARDING_PIN_CORES", "false"),
            ("IGGY_CLUSTER_ENABLED", "true"),
            ("IGGY_MESSAGE_BUS_RECONNECT_PERIOD", "100ms"),
        ]);
        for each in 0..3 {
            let settings = [
                ("NAME", format!("node-{each}")),
                ("IP", "127.0.0.1".into()),
                ("REPLICA_ID", each.to_string()),
                ("PORTS_TCP", self.ports[each].to_string()),
                ("PORTS_TCP_REPLICA", self.ports[3 + each].to_string()),
            ];
            command.envs(settings.map(|(key, value)| (format!("IGGY_CLUSTER_NODES_{each}_{key}"), value)));
        }
        self.children[node] = Some(command.spawn().unwrap());
    }

    pub fn kill(&mut self, node: usize) {
        if let Some(mut child) = self.children[node].take() {
            child.kill().unwrap();
            child.wait().unwrap();
        }
    }

    pub fn signal(&self, node: usize, name: &str) {
        let id = self.children[node].as_ref().unwrap().id();
        assert!(Command::new("sh").arg("-c").arg(format!("kill -{name} {id}")).status().unwrap().success());
    }

    /// Waits until the node takes a login.
    pub async fn witness(&self, node: usize) -> Witness {
        let started = Instant::now();
        loop {
            if let Some(witness) = Witness::log_in(self.ports[node]).await {
                return witness;
            }
            assert!(started.elapsed() < Duration::from_secs(90), "node {node} takes no login");
            tokio::time::sleep(Duration::from_millis(200)).await;
        }
    }
}

impl Drop for Nodes {
    fn drop(&mut self) {
        (0..3).for_each(|node| self.kill(node));
    }
}

/// A bare connection to one node, to see an election without the client under test.
pub struct Witness {
    socket: TcpStream,
    client: u128,
}

impl Witness {
    async fn log_in(port: u16) -> Option<Self> {
        let socket = TcpStream::connect(("127.0.0.1", port)).await.ok()?;
        let mut witness = Self { socket, client: getrandom::u64().unwrap().into() };
        let name = Name::new(LOGIN).unwrap();
        let greeting =
            Greeting { protocol: Protocol::V0_11.version(), sdk_name: name.clone(), sdk_version: name.clone() };
        let (bind_secret, context) = Default::default();
        witness.ask(&Login { greeting, bind_secret, username: name.clone(), password: Secret(name), context }).await?;
        Some(witness)
    }

    async fn ask<R: Request>(&mut self, request: &R) -> Option<R::Reply> {
        let (body, mut raw) = (request.encode(Protocol::V0_11), [0; frame::HEADER_SIZE]);
        let header = RequestHeader::new(R::COMMAND, self.client, 0, 0).encode(body.len());
        self.socket.write_all(&[&header[..], &body].concat()).await.ok()?;
        self.socket.read_exact(&mut raw).await.ok()?;
        let mut body = vec![0; frame::body_length(&raw, 1 << 20).unwrap()];
        self.socket.read_exact(&mut body).await.ok()?;
        let ServerHeader::Reply(reply) = ServerHeader::decode(&raw).unwrap() else { return None };
        R::Reply::decode(Protocol::V0_11, reply.outcome(Protocol::V0_11, body.into()).ok()?.ok()?).ok()
    }

    /// Waits until the node names a leader, and another one than `deposed`.
    pub async fn leader(&mut self, deposed: Option<usize>) -> usize {
        loop {
            // An account that cannot be had is asked for again, like one that names no leader.
            let nodes = self.ask(&GetCluster {}).await.map_or(Vec::new(), |cluster| cluster.nodes);
            match nodes.iter().position(|node| node.role == 0) {
                Some(leader) if Some(leader) != deposed => return leader,
                _ => tokio::time::sleep(Duration::from_millis(10)).await,
            }
        }
    }
}
