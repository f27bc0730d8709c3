//! The Apache Iggy binary protocol, in both directions, with no I/O and no clock.
//!
//! Internal to Lurcher: nothing here is a stable API. Integers are little-endian and times are microseconds since the
//! Unix epoch. Every body is encoded for a [`Protocol`], so that differences between versions stay in this crate.

#![forbid(unsafe_code)]

#[macro_use]
mod layout;
mod codec;
mod command;
mod identifier;
mod protocol;

pub mod batch;
pub mod fetch;
pub mod fields;
pub mod frame;
pub mod groups;
pub mod messages;
pub mod offsets;
pub mod options;
pub mod routing;
pub mod session;
pub mod status;
pub mod streams;
pub mod system;
pub mod topics;
pub mod update;
pub mod users;

pub use codec::{Reader, Result, Wire, WireError, Writer};
pub use command::{Command, Plane, Request};
pub use identifier::{Identifier, Name};
pub use protocol::{Protocol, Version};
