//! What the host program can choose.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use lurcher_log::fs::{Fs, RealFs};
use lurcher_wire::Protocol;

/// How a broker runs. Nothing here is stored.
#[derive(Clone)]
#[non_exhaustive]
pub struct Config {
    /// The threads that serve connections: 1. Storage threads come and go as they are needed.
    pub threads: NonZeroUsize,
    /// The protocols that a login may choose: all.
    pub protocols: Vec<Protocol>,
    /// How many network connections may be open. One more is closed at once: 1,024.
    pub max_connections: usize,
    /// How long a network connection may stay without a login: 30 s.
    pub login_timeout: Duration,
    /// How long a member of a group may stay silent before it is evicted: 36 s.
    pub heartbeat_timeout: Duration,
    /// How long a 0.12 session lasts after its last request, with or without a connection: 36 s.
    pub session_lease: Duration,
    /// How long a member may take to commit a partition that it is handing over: 30 s.
    pub handover_timeout: Duration,
    /// Every file operation goes through this: the operating system's file system.
    pub fs: Arc<dyn Fs>,
}

impl Default for Config {
    fn default() -> Self {
        Self {
            threads: NonZeroUsize::MIN,
            protocols: Protocol::ALL.to_vec(),
            max_connections: 1024,
            login_timeout: Duration::from_secs(30),
            heartbeat_timeout: Duration::from_secs(36),
            session_lease: Duration::from_secs(36),
            handover_timeout: Duration::from_secs(30),
            fs: Arc::new(RealFs),
        }
    }
}
