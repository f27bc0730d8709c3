//! Reads the client's annotations into a [`Model`], for one printer per language to turn into source files.
//!
//! A printer is a binary under `src/bin/`, whose `main` calls [`run`]. docs/bindings.md says how to write one.

mod code;
mod doc;
mod model;
mod output;
mod parse;
mod source;

use std::path::Path;
use std::process::ExitCode;

pub use anyhow::{Result, bail};
pub use code::Code;
pub use doc::{Doc, Mention};
pub use heck::{ToLowerCamelCase, ToShoutySnakeCase, ToSnakeCase, ToUpperCamelCase};
pub use model::*;
pub use output::{NOTICE, Output};
pub use parse::load;

/// A printer's whole `main`: loads the model, lets `print` add files, then writes them.
///
/// With `--check` on the command line it writes nothing, and fails if any file differs. `folders` are searched for
/// generated files that `print` no longer makes. All paths are relative to the root of the repository.
pub fn run(folders: &[&str], print: impl FnOnce(&Model, &mut Output) -> Result<()>) -> ExitCode {
    match try_run(folders, print) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn try_run(folders: &[&str], print: impl FnOnce(&Model, &mut Output) -> Result<()>) -> Result<()> {
    let check = match std::env::args().skip(1).collect::<Vec<_>>().as_slice() {
        [] => false,
        [flag] if flag == "--check" => true,
        other => bail!("unknown arguments {other:?}; the only option is --check"),
    };
    // `cargo run` sets the variable, which stays right when a built printer moves with its checkout.
    let manifest = std::env::var("CARGO_MANIFEST_DIR").unwrap_or_else(|_| env!("CARGO_MANIFEST_DIR").into());
    let root = Path::new(&manifest).join("../..").canonicalize()?;
    let model = load(&root.join("core/client/src"))?;
    let mut output = Output::new(&root, folders);
    print(&model, &mut output)?;
    if check { output.check() } else { output.write() }
}
