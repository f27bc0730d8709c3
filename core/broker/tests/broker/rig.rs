//! A broker on a simulated disk, or a temporary directory, and a loopback port.

use std::net::{SocketAddr, TcpListener};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use lurcher_broker::{Broker, Config, Credentials};
use lurcher_simdisk::SimDisk;
use tempfile::TempDir;

use crate::client::Client;

/// How long a test waits for something that must happen.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn eventually(what: &str, mut condition: impl FnMut() -> bool) {
    let start = Instant::now();
    while !condition() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The data directory on a simulated disk.
pub const DATA: &str = "/data";

pub trait Disk {
    /// Gives the data directory.
    fn mount_for(&self, config: &mut Config) -> &Path;
}

impl Disk for SimDisk {
    fn mount_for(&self, config: &mut Config) -> &Path {
        config.fs = self.mount();
        Path::new(DATA)
    }
}

impl Disk for TempDir {
    fn mount_for(&self, _: &mut Config) -> &Path {
        self.path()
    }
}

pub struct Rig<D = SimDisk> {
    address: SocketAddr,
    pub broker: Broker,
    pub disk: D,
}

impl Rig {
    pub fn new() -> Self {
        Self::with(|_| {})
    }

    pub fn with(configure: impl FnOnce(&mut Config)) -> Self {
        let mut config = Config::default();
        configure(&mut config);
        Self::start(SimDisk::default(), config)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        Path::new(DATA).join(name)
    }

    pub fn has(&self, name: impl AsRef<Path>) -> bool {
        self.disk.exists(Path::new(DATA).join(name))
    }

    /// The cache stays, until the caller cuts the power too.
    pub fn kill(self) -> SimDisk {
        self.disk.kill();
        // Its threads end, and nothing that they try reaches the disk.
        let _ = self.broker.close();
        self.disk.heal();
        self.disk
    }
}

impl<D: Disk> Rig<D> {
    pub fn open(disk: D) -> Self {
        Self::start(disk, Config::default())
    }

    fn start(disk: D, mut config: Config) -> Self {
        let broker = Broker::open(disk.mount_for(&mut config), config).unwrap();
        if !broker.has_root() {
            broker.set_root(&Credentials::new("iggy".into(), "secret".into()).unwrap()).unwrap();
        }
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let address = listener.local_addr().unwrap();
        broker.listen(listener).unwrap();
        Self { address, broker, disk }
    }

    pub fn stranger(&self, id: u128) -> Client {
        Client::connect(self.address, id)
    }

    pub fn client(&self, id: u128) -> Client {
        let mut client = self.stranger(id);
        client.log_in();
        client
    }

    pub fn close(self) -> D {
        self.broker.close().unwrap();
        self.disk
    }
}
