//! Parts of tests that need a process of their own. The test program plays them when it is started again.

use std::io::{BufRead, BufReader, Write};
use std::process::{ChildStdout, Command, Stdio};
use std::time::Duration;

use lurcher::*;

use crate::heap;
use crate::support::*;

const ROLE: &str = "LURCHER_TEST_ROLE";
const URL: &str = "LURCHER_TEST_URL";

/// The `prefetch_bytes` of the slow reader, and the `buffer_bytes` of the fast writer.
pub const LIMIT: usize = 4 << 20;

pub fn command(role: &str, url: &str) -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.env(ROLE, role).env(URL, url);
    command
}

pub struct Child {
    process: std::process::Child,
    output: BufReader<ChildStdout>,
}

impl Child {
    pub fn start(role: &str, url: &str) -> Self {
        let mut process = command(role, url).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        Self { output: BufReader::new(process.stdout.take().unwrap()), process }
    }

    pub fn line(&mut self) -> String {
        let mut line = String::new();
        assert!(self.output.read_line(&mut line).unwrap() > 0, "the child has ended");
        line.trim_end().to_owned()
    }

    pub fn tell(&mut self, line: impl std::fmt::Display) {
        writeln!(self.process.stdin.as_ref().unwrap(), "{line}").unwrap();
    }

    pub fn kill(self) {}
}

impl Drop for Child {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

fn wait_for_parent() -> String {
    std::io::stdin().lines().next().unwrap().unwrap()
}

/// Gives `false` if this process is no child.
pub async fn play() -> bool {
    let (Ok(role), Ok(url)) = (std::env::var(ROLE), std::env::var(URL)) else { return false };
    let part = async {
        match (role.as_str(), connect(&url, ConnectOptions::new()).await) {
            (_, Err(error)) => println!("{error}"),
            ("hang_at_50", Ok(client)) => hang_at_50(client).await,
            ("read_slowly", Ok(client)) => read_slowly(client).await,
            ("write_fast", Ok(client)) => write_fast(client).await,
            _ => println!("connected"),
        }
    };
    // The parent blocks while it waits for a line, so its own time limit cannot end the wait.
    tokio::time::timeout(Duration::from_secs(200), part).await.unwrap();
    true
}

async fn hang_at_50(client: Client) {
    let consumer = consumer(&client, in_group()).await;
    println!("{}", numbers(&read(&consumer, 50).await)[49]);
    wait_for_parent();
}

/// Reads as many messages as it is told, then prints the bytes read and how far its memory grew.
async fn read_slowly(client: Client) {
    let (total, before) = (wait_for_parent().parse().unwrap(), heap::peak());
    let consumer = consumer(&client, ConsumerOptions::new().prefetch_bytes(LIMIT as u64)).await;
    let mut bytes = 0;
    for count in 0..total {
        let size = read(&consumer, 1).await[0].payload.len();
        bytes += size;
        if size > 1000 || count % 1000 == 0 {
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
    println!("{bytes}\n{}", heap::peak() - before);
}

/// Writes until the buffer is full, then prints how many messages it took and how far its memory grew.
async fn write_fast(client: Client) {
    let producer = client.producer("shop", "orders", ProducerOptions::new().buffer_bytes(LIMIT as u64)).await.unwrap();
    println!("ready");
    wait_for_parent();
    let (before, mut accepted) = (heap::peak(), 0);
    let refusal = loop {
        let message = Message::new(vec![7; 1000]).key(accepted.to_string());
        match within(BRIEFLY, producer.enqueue(message)).await {
            Ok(()) => accepted += 1,
            refusal => break refusal,
        }
    };
    refused(refusal, ErrorKind::BufferFull, "bytes");
    println!("{accepted}\n{}", heap::peak() - before);
    producer.close().await.unwrap();
    println!("closed");
}
