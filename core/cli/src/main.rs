//! The `lurcher` command.

#![forbid(unsafe_code)]

mod check;
mod serve;

use std::process::ExitCode;

use clap::Parser;

/// Tools for Apache Iggy, and a broker that speaks its protocol
#[derive(Parser)]
#[command(name = "lurcher", version)]
enum Command {
    /// Run a durable single-node broker
    ///
    /// The root login comes from IGGY_ROOT_USERNAME and IGGY_ROOT_PASSWORD, and is stored in the directory. If there is
    /// none, a password is generated and printed once.
    Serve(serve::Arguments),
    /// Look for damage in a broker's data directory or a producer's spool
    ///
    /// It reads everything, and changes nothing without --repair. The exit status is 0 if the directory is sound or was
    /// repaired, 1 if it has damage that --repair would repair, 3 if it has a problem that --repair cannot solve, and 4
    /// if the check or the repair could not be done.
    Check(check::Arguments),
}

/// What to tell the user, on one line.
type Failure = Box<dyn std::error::Error>;

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Serve(arguments) => serve::run(arguments),
        Command::Check(arguments) => return check::run(&arguments),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("lurcher: {failure}");
            ExitCode::FAILURE
        }
    }
}
