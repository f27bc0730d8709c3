//! A file system of a few megabytes that fills up.

use std::fs;
use std::io::{BufRead, BufReader, ErrorKind as IoKind};
use std::path::PathBuf;
use std::process::{Child, Stdio};

use super::*;

/// A tmpfs in a mount namespace of its own, which ends with the process that holds it.
struct SmallDisk {
    holder: Child,
    root: PathBuf,
    _mount_point: tempfile::TempDir,
}

impl SmallDisk {
    fn mount() -> Option<Self> {
        let mount_point = tempfile::tempdir().unwrap();
        let script = r#"mount -t tmpfs -o size=8m tmpfs "$0" && echo mounted && exec cat"#;
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", script]).arg(mount_point.path());
        let mut holder = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().ok()?;
        let mut line = String::new();
        BufReader::new(holder.stdout.take().unwrap()).read_line(&mut line).unwrap();
        let root = format!("/proc/{}/root{}", holder.id(), mount_point.path().display()).into();
        Some(Self { holder, root, _mount_point: mount_point }).filter(|disk| line == "mounted\n" && disk.root.is_dir())
    }

    /// Takes every free byte, as another program might.
    fn fill(&self) {
        let mut file = fs::File::options().create(true).append(true).open(self.root.join("ballast")).unwrap();
        let error = std::iter::repeat_with(|| file.write_all(&[1; 4096])).find_map(|written| written.err());
        assert_eq!(error.unwrap().kind(), IoKind::StorageFull);
    }

    fn free(&self) {
        fs::remove_file(self.root.join("ballast")).unwrap();
    }
}

impl Drop for SmallDisk {
    fn drop(&mut self) {
        drop(self.holder.stdin.take());
        let _ = self.holder.wait();
    }
}

fn payload(number: usize) -> Vec<u8> {
    vec![number as u8; 100_000]
}

/// Sends until one is refused, and checks what its sender is told.
async fn send_until_full(client: &Client, sent: &mut usize) {
    let producer = producer(client, "shop", "orders").await;
    let error = loop {
        match producer.send(Message::new(payload(*sent))).await {
            Ok(_) => *sent += 1,
            Err(error) => break error,
        }
    };
    assert_eq!((error.kind, error.code), (ErrorKind::Storage, Some(4010)), "{error}");
    assert!(error.message.contains("stored nothing; the disk may be full"), "{error}");
}

/// Checks that the topic holds exactly the acknowledged messages from some point on, and gives that point.
async fn first_kept(client: &Client, sent: usize) -> usize {
    let messages = read_all(client, "shop", "orders", 0).await;
    let first = sent - messages.len();
    assert!(messages.iter().map(|message| &message.payload[..]).eq((first..sent).map(payload)));
    first
}

#[tokio::test]
async fn a_full_disk_refuses_sends_loses_nothing_and_can_be_cleared() {
    for durability in [Durability::Persisted, Durability::Replicated] {
        let Some(disk) = SmallDisk::mount() else { return skip("cannot mount a tmpfs in a private namespace") };
        let (dir, mut sent) = (disk.root.join("data"), 0);
        let server = Server::on(&dir);
        let client = server.client().await;
        let options = TopicOptions::new().durability(durability);
        client.ensure_topic("shop", "orders", options.clone().segment_size(MIB)).await.unwrap();
        // Too many for the spare room to give each a block when they are recovered.
        client.ensure_topic("shop", "wide", options.partitions(80)).await.unwrap();
        let wide = producer(&client, "shop", "wide").await;
        for id in 0..80 {
            wide.send(Message::new("one").partition(id)).await.unwrap();
        }
        send_until_full(&client, &mut sent).await;
        assert!(sent > 50);
        assert_eq!(first_kept(&client, sent).await, 0);
        assert!(server.kill().contains("No space left on device"));

        disk.fill();
        let server = Server::on(&dir);
        let client = server.client().await;
        send_until_full(&client, &mut sent).await;
        assert_eq!(first_kept(&client, sent).await, 0);
        disk.fill();
        client.store_offset("shop", "orders", 0, 30, OffsetOptions::new().name("reader")).await.unwrap();
        disk.fill();
        client.delete_segments("shop", "orders", 0, 2).await.unwrap();
        let (first, before) = (first_kept(&client, sent).await, sent);
        assert_eq!(first, 22);
        send_until_full(&client, &mut sent).await;
        assert!(sent > before + 10);

        disk.fill();
        server.stop();
        disk.fill();
        let server = Server::on(&dir);
        let client = server.client().await;
        disk.fill();
        client.delete_topic("shop", "wide").await.unwrap();
        disk.fill();
        let before = sent;
        send_until_full(&client, &mut sent).await;
        assert_eq!(sent, before);
        disk.free();
        producer(&client, "shop", "orders").await.send(Message::new(payload(sent))).await.unwrap();
        assert_eq!(first_kept(&client, sent + 1).await, first);
    }
}
