//! A single-node broker that speaks the Apache Iggy protocol. Internal to Lurcher.
//!
//! Connections run on the broker's own run time and never touch a file. All file I/O runs on storage threads.

#![forbid(unsafe_code)]

mod accept;
mod broker;
mod catalog;
pub mod check;
mod commands;
mod config;
mod connection;
mod credentials;
mod directory;
mod error;
mod flusher;
mod group;
mod journal;
mod lease;
mod node;
mod offsets;
mod partition;
mod retention;
mod roster;
mod spare;
mod watchers;

pub use broker::Broker;
pub use config::Config;
pub use credentials::Credentials;
pub use error::Error;
pub use lurcher_transport::{Certificate, Socket, Transport};

/// What a request comes to: a value, or one of Iggy's status codes.
type Outcome<T> = Result<T, u32>;

/// Microseconds since the Unix epoch.
fn now() -> u64 {
    std::time::UNIX_EPOCH.elapsed().map_or(0, |elapsed| elapsed.as_micros() as u64)
}
