//! The official SDK for protocol 0.12 against `lurcher serve`.

mod dialect;
mod differences;
mod reader;
#[path = "../../sdk/mod.rs"]
mod sdk;
