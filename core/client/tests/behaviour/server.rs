//! A server of either kind, on loopback, for one test.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use lurcher::{Client, ConnectOptions};
use lurcher_broker::{Broker, Certificate, Config, Credentials, Socket, Transport};
use lurcher_wire::Protocol;
use tempfile::TempDir;

use crate::certificates;

pub const PASSWORD: &str = "hunter2";

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Lurcher,
    Iggy,
}

enum Running {
    Lurcher(Broker),
    Iggy(Child),
}

/// How clients reach a server.
#[derive(Clone, Copy, PartialEq)]
pub struct Way {
    pub label: &'static str,
    pub transport: Transport,
    pub tls: bool,
}

impl Way {
    pub const TCP: Self = Self { label: "tcp", transport: Transport::Tcp, tls: false };
    pub const TLS: Self = Self { label: "tls", transport: Transport::Tcp, tls: true };
    pub const WS: Self = Self { label: "ws", transport: Transport::WebSocket, tls: false };
    pub const WSS: Self = Self { label: "wss", transport: Transport::WebSocket, tls: true };
    pub const QUIC: Self = Self { label: "quic", transport: Transport::Quic, tls: true };

    pub fn scheme(self) -> &'static str {
        match self.transport {
            Transport::Tcp => "iggy",
            Transport::WebSocket => "iggy+ws",
            Transport::Quic => "iggy+quic",
        }
    }
}

pub struct Server {
    pub kind: Kind,
    /// The one protocol that our broker offers. A real server speaks its own.
    pub protocol: Option<Protocol>,
    pub way: Way,
    pub address: SocketAddr,
    /// How long a member of a group may stay silent, from the next launch on.
    pub eviction: Option<Duration>,
    /// How long a member may take to hand a partition over, from the next launch on.
    pub handover: Option<Duration>,
    running: Option<Running>,
    directory: TempDir,
}

/// For plain TCP.
pub fn url(address: SocketAddr) -> String {
    format!("iggy://iggy:{PASSWORD}@{address}")
}

impl Server {
    pub fn start(kind: Kind, protocol: Option<Protocol>, way: Way) -> Self {
        let address = SocketAddr::from(([127, 0, 0, 1], 0));
        let directory = TempDir::new().unwrap();
        let mut server =
            Self { kind, protocol, way, address, eviction: None, handover: None, running: None, directory };
        certificates::write(server.directory.path());
        server.launch();
        server
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    pub fn url(&self) -> String {
        self.url_for(&format!("iggy:{PASSWORD}@"))
    }

    /// The `login` is empty, or ends in "@".
    pub fn url_for(&self, login: &str) -> String {
        self.url_at(self.address, login)
    }

    /// The same, through a proxy.
    pub fn url_at(&self, address: SocketAddr, login: &str) -> String {
        let (scheme, ca) = (self.way.scheme(), self.file("ca.pem"));
        format!("{scheme}://{login}{address}?tls={}&tls_ca_file={}", self.way.tls, ca.display())
    }

    pub async fn connect(&self) -> Client {
        lurcher::connect(&self.url(), ConnectOptions::new()).await.unwrap()
    }

    /// Stops cleanly and starts again, on another port.
    pub fn restart(&mut self) {
        self.stop();
        self.launch();
    }

    pub fn stop(&mut self) {
        match self.running.take().unwrap() {
            Running::Lurcher(broker) => broker.close().unwrap(),
            Running::Iggy(mut child) => {
                assert!(Command::new("sh").arg("-c").arg(format!("kill {}", child.id())).status().unwrap().success());
                child.wait().unwrap();
            }
        }
    }

    /// Ends as if by a kill. Our broker lives in this process, so it goes back to the files that it had while it ran.
    pub fn kill(&mut self) {
        if let Some(Running::Iggy(child)) = &mut self.running {
            child.kill().and_then(|()| child.wait()).unwrap();
            self.running = None;
            return;
        }
        let (data, left) = (self.file("data"), self.file("left"));
        assert!(Command::new("cp").arg("-R").args([&data, &left]).status().unwrap().success());
        self.stop();
        std::fs::remove_dir_all(&data).and_then(|()| std::fs::rename(left, data)).unwrap();
    }

    pub fn launch(&mut self) {
        let data = self.directory.path().join("data");
        if self.kind == Kind::Lurcher {
            let mut config = Config::default();
            config.protocols = self.protocol.into_iter().collect();
            config.handover_timeout = self.handover.unwrap_or(config.handover_timeout);
            if let Some(eviction) = self.eviction {
                (config.heartbeat_timeout, config.session_lease) = (eviction, eviction);
            }
            let broker = Broker::open(&data, config).unwrap();
            broker.set_root(&Credentials::new("iggy".into(), PASSWORD.into()).unwrap()).unwrap();
            let socket = Socket::bind(self.way.transport, "127.0.0.1:0").unwrap();
            self.address = socket.address().unwrap();
            let read = |name| std::fs::read(self.file(name)).unwrap();
            let certificate = Certificate::from_pem(&read("cert.pem"), &read("key.pem")).unwrap();
            broker.listen_on(socket, self.way.tls.then_some(&certificate)).unwrap();
            self.running = Some(Running::Lurcher(broker));
            return;
        }
        // The server writes the port that it was given into this file.
        let config = data.join("runtime/current_config.toml");
        let _ = std::fs::remove_file(&config);
        let mut command = Command::new("iggy-server");
        command.current_dir(&self.directory).stdout(Stdio::null()).env("IGGY_SYSTEM_PATH", &data).envs([
            ("IGGY_ROOT_USERNAME", "iggy"),
            ("IGGY_ROOT_PASSWORD", PASSWORD),
            ("IGGY_TCP_ADDRESS", "127.0.0.1:0"),
            ("IGGY_DATA_MAINTENANCE_MESSAGES_INTERVAL", "1s"),
            ("IGGY_HTTP_ENABLED", "false"),
            ("IGGY_QUIC_ENABLED", "false"),
            ("IGGY_WEBSOCKET_ENABLED", "false"),
            ("IGGY_SYSTEM_SHARDING_CPU_ALLOCATION", "1"),
            ("IGGY_SYSTEM_SHARDING_PIN_CORES", "false"),
        ]);
        let times =
            [("IGGY_HEARTBEAT_INTERVAL", self.eviction), ("IGGY_CONSUMER_GROUP_REBALANCING_TIMEOUT", self.handover)];
        command.envs(times.into_iter().filter_map(|(name, time)| Some((name, format!("{}ms", time?.as_millis())))));
        let section = self.way.transport.to_string();
        let variable = |key: &str| format!("IGGY_{}_{key}", section.to_uppercase());
        command.env(variable("ENABLED"), "true").env(variable("ADDRESS"), "127.0.0.1:0");
        if self.way.tls {
            let table = if self.way == Way::QUIC { "CERTIFICATE" } else { "TLS" };
            if self.way != Way::QUIC {
                command.env(variable("TLS_ENABLED"), "true");
            }
            command.env(variable(&format!("{table}_SELF_SIGNED")), "false");
            command.env(variable(&format!("{table}_CERT_FILE")), self.file("cert.pem"));
            command.env(variable(&format!("{table}_KEY_FILE")), self.file("key.pem"));
        }
        self.running = Some(Running::Iggy(command.spawn().unwrap()));
        let bound = || {
            let text = std::fs::read_to_string(&config).ok()?;
            let address = text.split_once(&format!("[{section}]"))?.1.split_once("address = \"")?.1.split_once('"')?.0;
            address.parse().ok().filter(|address: &SocketAddr| address.port() != 0)
        };
        let started = Instant::now();
        self.address = loop {
            if let Some(address) = bound() {
                break address;
            }
            assert!(started.elapsed() < Duration::from_secs(60), "iggy-server did not start");
            std::thread::sleep(Duration::from_millis(10));
        };
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        match self.running.take() {
            Some(Running::Lurcher(broker)) => drop(broker.close()),
            Some(Running::Iggy(mut child)) => drop(child.kill().and_then(|()| child.wait())),
            None => {}
        }
    }
}
