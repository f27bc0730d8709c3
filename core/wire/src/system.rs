//! Questions about the server itself.

use bytes::Bytes;

use crate::{Name, Reader, Result, Wire, Writer};

/// The resources whose options can be described.
pub mod scope {
    pub const TOPIC: u8 = 1;
    pub const STREAM: u8 = 2;
    pub const USER: u8 = 3;
}

/// The bits of an option's `flags`.
pub mod flag {
    pub const UPDATABLE: u8 = 1;
    pub const RESETTABLE: u8 = 2;
    pub const SECRET: u8 = 4;
    pub const READ_ONLY: u8 = 8;
    pub const CRITICAL: u8 = 16;
}

/// The `user` of a connection that is not logged in.
pub const NO_USER: u32 = u32::MAX;

/// An `f32`, compared by its bits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Float(pub f32);

impl PartialEq for Float {
    fn eq(&self, other: &Self) -> bool {
        self.0.to_bits() == other.0.to_bits()
    }
}

impl Eq for Float {}

impl Wire for Float {
    fn write(&self, out: &mut Writer) {
        out.write(&self.0.to_bits());
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.read().map(|bits| Self(f32::from_bits(bits)))
    }
}

records! {
    /// The only request that needs no login.
    Ping {} => Ping -> ();

    DescribeOptions { scope: u8 } => DescribeOptions -> Vec<OptionDescriptor>;
    OptionDescriptor { key: Name, kind: u8, flags: u8 as Since12, default: Bytes, description: String };

    GetCluster {} => GetCluster -> Cluster;
    Cluster { name: String, nodes: Vec<Node> };
    /// A port of 0 is off. Role 0 is the leader, and status 0 is healthy.
    Node {
        /// What a route names it by.
        replica: u8 as Since12,
        name: String,
        host: String,
        tcp_port: u16,
        quic_port: u16,
        http_port: u16,
        websocket_port: u16,
        role: u8,
        status: u8,
    };

    GetMe {} => GetMe -> Option<ClientDetails>;
    GetClient { id: u32 } => GetClient -> Option<ClientDetails>;
    ListClients {} => ListClients -> ClientList;
    /// A connection. Transport 1 is TCP, 2 QUIC, 3 HTTP and 4 WebSocket.
    Client { id: u32, user: u32, transport: u8, address: String, groups: u32 };
    Membership { stream: u32, topic: u32, group: u32 };
    ClientDetails { client: Client, groups: Vec<Membership> as ToEnd };
    ClientList { clients: Vec<Client> as ToEnd };

    GetSnapshot { compression: u8, kinds: Vec<u8> as Few } => GetSnapshot -> Snapshot;
    Snapshot { zip: Bytes as Rest };

    GetStats {} => GetStats -> Stats;
    #[derive(Default)]
    Stats {
        process_id: u32,
        cpu_usage: Float,
        total_cpu_usage: Float,
        memory_usage: u64,
        total_memory: u64,
        available_memory: u64,
        run_time: u64,
        start_time: u64,
        read_bytes: u64,
        written_bytes: u64,
        messages_size: u64,
        streams: u32,
        topics: u32,
        partitions: u32,
        segments: u32,
        messages: u64,
        clients: u32,
        groups: u32,
        hostname: String,
        os_name: String,
        os_version: String,
        kernel_version: String,
        server_version: String,
        /// 0 if unknown.
        server_semver: u32,
        caches: Vec<CacheStats>,
        threads: u32,
        free_disk_space: u64,
        total_disk_space: u64,
        open_files: Option<OpenFiles> as Since12,
    };
    CacheStats { stream: u32, topic: u32, partition: u32, hits: u64, misses: u64, hit_ratio: Float };
    OpenFiles { count: u64, limit: u64 };
}
