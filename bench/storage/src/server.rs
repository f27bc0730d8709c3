//! `lurcher serve` as a process of its own, so that its memory and descriptors are not mixed with the client's.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use lurcher::{Client, ConnectOptions, ConsumerOptions};

use crate::{Result, STREAM, TOPIC, require};

pub const PASSWORD: &str = "benchmark";
pub const OPEN_FILES: u64 = 1024;

pub struct Launcher<'a> {
    pub binary: &'a Path,
    pub dir: &'a Path,
}

/// Killed when it is dropped.
pub struct Server {
    child: Child,
    address: String,
    /// From the start of the process until it listened.
    pub opening: Duration,
}

impl Launcher<'_> {
    pub fn start(&self) -> Result<Server> {
        let mut command = Command::new("sh");
        command.arg("-c").arg(format!(r#"ulimit -n {OPEN_FILES} && exec "$0" serve --listen 127.0.0.1:0 --dir "$1""#));
        command.arg(self.binary).arg(self.dir).stdout(Stdio::piped());
        command.env_remove("IGGY_ROOT_USERNAME").env_remove("IGGY_ROOT_PASSWORD");
        // Only the first start, since hashing the password would outweigh the opening.
        if self.dir.read_dir()?.next().is_none() {
            command.env("IGGY_ROOT_USERNAME", "iggy").env("IGGY_ROOT_PASSWORD", PASSWORD);
        }
        let started = Instant::now();
        let mut server = Server { child: command.spawn()?, address: String::new(), opening: Duration::ZERO };
        let mut line = String::new();
        BufReader::new(server.child.stdout.take().expect("it is piped")).read_line(&mut line)?;
        server.opening = started.elapsed();
        server.address = line.trim_end().strip_prefix("listening on ").ok_or("the server did not start")?.to_owned();
        Ok(server)
    }
}

impl Server {
    pub async fn connect(&self) -> Result<Client> {
        self.connect_as(&format!("iggy:{PASSWORD}")).await
    }

    pub async fn connect_as(&self, login: &str) -> Result<Client> {
        Ok(lurcher::connect(&format!("iggy://{login}@{}", self.address), ConnectOptions::new()).await?)
    }

    pub fn stop(mut self) -> Result<()> {
        Command::new("sh").arg("-c").arg(format!("kill {}", self.child.id())).status()?;
        require(self.child.wait()?.success(), "the server did not close cleanly")
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Reads the whole topic, and fails unless it has exactly this many messages.
pub async fn read_all(client: &Client, expected: u64) -> Result<()> {
    let consumer = client.consumer(STREAM, TOPIC, ConsumerOptions::new().stop_at_end(true)).await?;
    let mut read = 0;
    while consumer.next().await?.is_some() {
        read += 1;
    }
    consumer.close().await?;
    require(read == expected, &format!("{read} messages were read, and {expected} were acknowledged"))
}
