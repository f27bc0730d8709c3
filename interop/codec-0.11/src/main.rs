//! Prints bindings/vectors/wire.json, from the official codec for protocol 0.11 and from a real server's replies.

mod admin;
mod errors;
mod headers;
mod reading;
mod sending;
mod server;
mod session;
mod users;

#[path = "../../codec-shared/vectors/bodies.rs"]
mod bodies;
#[path = "../../codec-shared/vectors/durability.rs"]
mod durability;
#[path = "../../codec-shared/vectors/exchange.rs"]
mod exchange;
#[path = "../../codec-shared/vectors/file.rs"]
mod file;

use crate::file::{Vector, call, in_repository, vector};

fn main() -> std::process::ExitCode {
    let sets = [
        session::vectors(),
        admin::vectors(),
        users::vectors(),
        server::vectors(),
        sending::vectors(),
        reading::vectors(),
        errors::vectors(),
    ];
    file::write("wire.json", "0.11", &session::background(), &sets.into_iter().flatten().collect::<Vec<_>>())
}
