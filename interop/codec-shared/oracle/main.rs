//! Holds lurcher-wire to the official codec. Each of the two codec workspaces builds this against its own version.

#[macro_use]
mod twin;
mod batches;
mod blocks;
mod commands;
#[cfg(feature = "v12")]
mod fetch;
mod frames;
mod parts;
mod replies;
mod requests;
mod tables;

use lurcher_wire::Protocol;

const PROTOCOL: Protocol = if cfg!(feature = "v12") { Protocol::V0_12 } else { Protocol::V0_11 };
