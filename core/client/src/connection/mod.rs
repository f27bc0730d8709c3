//! From a socket up to a request that is retried where that is safe.
//!
//! A [`Server`] is where to connect and as whom. A [`Session`] is one client id on it, whose supervisor keeps a
//! [`Link`](link::Link) logged in. A link pipelines requests over one socket, for as long as that lasts.
//!
//! In a cluster that *home* link follows the leader, and *side* links reach the primaries of partitions elsewhere.

mod backoff;
mod cluster;
mod dialling;
mod exchange;
mod frames;
mod hunt;
mod link;
mod login;
mod numbers;
mod requests;
mod retry;
mod routes;
mod server;
mod session;
mod sides;
#[cfg(test)]
pub(crate) mod simulated;
mod supervisor;
mod vigil;

pub(crate) use backoff::Backoff;
pub(crate) use cluster::NodeId;
pub(crate) use login::{Credentials, secret};
pub(crate) use routes::AtCursor;
pub(crate) use server::Server;
pub(crate) use session::{Connected, Session};
#[cfg(not(test))]
use tokio::sync::watch;

#[cfg(test)]
use crate::simulation::watch;

/// From the operating system, so that a forked child draws other numbers than its parent.
pub(crate) fn entropy() -> u64 {
    #[cfg(test)]
    if let Some(seeded) = simulated::entropy() {
        return seeded;
    }
    getrandom::u64().expect("the operating system gives random numbers")
}
