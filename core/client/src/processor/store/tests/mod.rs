//! The real store over a simulated partition, and over the embedded broker.

mod format;
mod model;
#[cfg(feature = "embedded")]
mod on_a_broker;
mod oracle;
mod segments;
mod simulation;
mod world;
