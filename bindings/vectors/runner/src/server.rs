//! `lurcher serve`, on loopback and in a temporary directory.

use std::net::TcpListener;
use std::process::Command;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::driver::Running;

/// Every password in the vectors holds this, and no error may show it.
pub(crate) const SECRET: &str = "hunter2";
const PASSWORD: &str = "hunter2@:/é";
const ESCAPED_PASSWORD: &str = "hunter2%40%3A%2F%C3%A9";

pub struct Server {
    running: Running,
    pub(crate) address: String,
    directory: TempDir,
}

impl Server {
    /// Starts the binary that `LURCHER_BIN` names.
    pub fn start() -> Result<Self> {
        let directory = TempDir::with_prefix("lurcher-vectors-")?;
        let (running, address) = serve(&directory)?;
        Ok(Self { running, address, directory })
    }

    pub fn url(&self) -> String {
        format!("iggy://root:{ESCAPED_PASSWORD}@{}", self.address)
    }

    /// Kills the server. Its port then hangs up on everybody, so that no other program gets it and is dialled.
    pub(crate) fn stop(&mut self) -> Result<()> {
        self.running.kill();
        let listener = TcpListener::bind(&self.address)?;
        std::thread::spawn(move || listener.incoming().for_each(drop));
        Ok(())
    }

    /// Kills the server, and starts another on the same directory and a new port.
    pub(crate) fn restart(&mut self) -> Result<()> {
        self.running.kill();
        (self.running, self.address) = serve(&self.directory)?;
        Ok(())
    }
}

fn serve(directory: &TempDir) -> Result<(Running, String)> {
    let binary = std::env::var_os("LURCHER_BIN").context("set LURCHER_BIN to the lurcher binary, as make does")?;
    let mut command = Command::new(binary);
    command.args(["serve", "--listen", "127.0.0.1:0", "--dir"]).arg(directory.path());
    command.env("IGGY_ROOT_USERNAME", "root").env("IGGY_ROOT_PASSWORD", PASSWORD);
    let mut running = Running::start(&mut command)?;
    let line = running.line().context("lurcher serve did not start")?;
    let address = line.strip_prefix("listening on ").with_context(|| format!("lurcher serve printed {line:?}"))?;
    Ok((running, address.into()))
}
