//! Holds an SDK to the shared vectors through its driver. bindings/vectors/README.md describes both.

#![forbid(unsafe_code)]

mod codec;
pub mod cross;
mod driver;
mod expect;
mod frames;
mod mock;
mod report;
mod scenarios;
mod schema;
mod script;
mod server;
mod session;
mod shorthand;
mod values;
mod wire;

use std::path::Path;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;

pub use codec::{OutOfRange, echo};
pub use driver::{Driver, Process};
pub use report::Report;
pub use schema::Schema;
pub use server::Server;

/// Runs those of the value vectors, wire vectors and scenarios that `report` asks for.
pub fn run(driver: &mut dyn Driver, report: &mut Report) -> Result<()> {
    let schema = Schema::load()?;
    values::run(&schema, driver, report);
    wire::run(&schema, driver, report)?;
    scenarios::run(&schema, driver, report)
}

fn load<T: DeserializeOwned>(name: &str) -> Result<T> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(name);
    let read = || Ok::<_, anyhow::Error>(serde_json::from_slice(&std::fs::read(&path)?)?);
    read().with_context(|| format!("cannot read {}", path.display()))
}
