//! What the process keeps on real files, and how it copes with their limits.

mod descriptors;
mod fixture;
mod full_disk;
mod kills;
mod trace;

use std::io::Write;
use std::path::Path;
use std::process::Command;

use lurcher::*;

use crate::process::{ANY_PORT, Server, serve};

const PASSWORD: &str = "test-password";
const MIB: u64 = 1 << 20;

impl Server {
    fn on(dir: &Path) -> Self {
        Self::start(dir, ANY_PORT, Some(PASSWORD))
    }

    /// Starts it through a program that then becomes the server, so that the child's id is still the server's.
    fn through(wrapper: &mut Command, dir: &Path) -> Self {
        let server = serve(dir, ANY_PORT, Some(PASSWORD));
        wrapper.arg(server.get_program()).args(server.get_args());
        wrapper.envs(server.get_envs().filter_map(|(name, value)| Some((name, value?))));
        Self::spawn(wrapper.stdout(std::process::Stdio::piped()))
    }

    fn stop(self) {
        self.stop_with("TERM");
    }

    async fn client(&self) -> Client {
        self.client_as(&format!("iggy:{PASSWORD}")).await.unwrap()
    }

    /// It sends no heartbeats, and does not go looking for a server that is gone.
    async fn client_as(&self, login: &str) -> Result<Client> {
        let url = format!("iggy://{login}@{}?heartbeat_interval=1h&reconnection_retries=0", self.address);
        connect(&url, ConnectOptions::new()).await
    }
}

/// Writes past the harness's capture, so that a test which could not run is not taken for one that passed.
fn skip(reason: &str) {
    let line = format!("SKIPPED {}: {reason}\n", std::thread::current().name().unwrap_or("a test"));
    std::io::stderr().write_all(line.as_bytes()).unwrap();
}

async fn producer(client: &Client, stream: &str, topic: &str) -> Producer {
    client.producer(stream, topic, ProducerOptions::new()).await.unwrap()
}

async fn read_all(client: &Client, stream: &str, topic: &str, partition: u32) -> Vec<ReceivedMessage> {
    let mut messages: Vec<ReceivedMessage> = Vec::new();
    loop {
        let start = Position::Offset(messages.last().map_or(0, |last| last.offset + 1));
        let polled = client.poll(stream, topic, partition, PollOptions::new().start(start).count(1000)).await.unwrap();
        if polled.is_empty() {
            return messages;
        }
        messages.extend(polled);
    }
}
