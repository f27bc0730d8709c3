//! Prints bindings/vectors/wire-0.12.json: what protocol 0.12 does differently, from its official codec.

mod admin;
mod partitions;
mod session;

#[expect(dead_code, reason = "the larger set of 0.11 uses the rest")]
#[path = "../../codec-shared/vectors/bodies.rs"]
mod bodies;
#[path = "../../codec-shared/vectors/durability.rs"]
mod durability;
#[expect(dead_code, reason = "the larger set of 0.11 uses the rest")]
#[path = "../../codec-shared/vectors/exchange.rs"]
mod exchange;
#[path = "../../codec-shared/vectors/file.rs"]
mod file;

use crate::file::{Vector, call, in_repository, vector};

fn main() -> std::process::ExitCode {
    let sets = [session::vectors(), durability::pairings().collect(), admin::vectors(), partitions::vectors()];
    file::write("wire-0.12.json", "0.12", &session::background(), &sets.into_iter().flatten().collect::<Vec<_>>())
}
