//! The workloads of `lurcher bench` and `make bench`. `bench/README.md` describes them.
//!
//! This crate is private to those two, and makes no promise about its API.

#![forbid(unsafe_code)]

#[cfg(feature = "client")]
mod client;
mod order;
mod tally;

#[cfg(feature = "client")]
pub use client::run;
pub use order::{BATCH, Order, POLL, Workload};
pub use tally::{Measurement, Tally, share};
