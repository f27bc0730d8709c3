//! The official SDK for protocol 0.11 against `lurcher serve`.

mod dialect;
mod differences;
mod purge;
#[path = "../../sdk/mod.rs"]
mod sdk;
