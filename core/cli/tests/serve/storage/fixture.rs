//! The data directories in `tests/fixtures`, which every release must open whole.

use std::fmt::Write;
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use super::*;

/// Test values, which open nothing but a copy of the fixtures.
const LOGINS: [(&str, &str); 8] = [
    ("root", "iggy:test-password"),
    ("ann", "ann:test-password-2"),
    ("ann's former password", "ann:test-password-1"),
    ("an inactive user", "idle:test-password-1"),
    ("a deleted user", "gone:test-password-1"),
    ("a token", "1239627d97d59c21dbafeec94d81e7be4ad8a2acbd6089ac4f38bb67d5f0e6d9"),
    ("an expired token", "6985ff9762503eefc249bcaa55c0a2eab8621c0aea62cf422a5872b98a142144"),
    ("a deleted token", "e809c024049dce36989a9de73a3dc1700273aae8d01df3cbc0b09496e2c37a3f"),
];

fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/format-1").join(name)
}

/// Leaves out the files that are there only because git keeps no empty directory.
fn copy(from: &Path, to: &Path) {
    for entry in fs::read_dir(from).unwrap().map(|entry| entry.unwrap()) {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            fs::create_dir(&target).unwrap();
            copy(&entry.path(), &target);
        } else if entry.file_name() != ".gitkeep" {
            fs::write(target, fs::read(entry.path()).unwrap()).unwrap();
        }
    }
}

fn micros(time: SystemTime) -> u128 {
    time.duration_since(SystemTime::UNIX_EPOCH).unwrap().as_micros()
}

/// Everything that a client can learn, one fact to a line.
#[derive(Default)]
struct Listing(String);

impl Listing {
    fn line(&mut self, depth: usize, text: String) {
        writeln!(self.0, "{}{text}", "  ".repeat(depth)).unwrap();
    }

    async fn of(server: &Server) -> String {
        let (mut listing, client) = (Self::default(), server.client().await);
        for (who, login) in LOGINS {
            let outcome = server.client_as(login).await.map(drop).map_err(|error| error.kind);
            listing.line(0, format!("login as {who}: {outcome:?}"));
        }
        listing.users(&client).await;
        for stream in client.list_streams().await.unwrap() {
            listing.line(0, format!("stream {} {:?}, created {}", stream.id, stream.name, micros(stream.created_at)));
            for topic in client.list_topics(stream.id).await.unwrap() {
                listing.topic(&client, &stream.name, &topic).await;
            }
        }
        listing.0
    }

    async fn users(&mut self, client: &Client) {
        for UserInfo { id, username, status, created_at, .. } in client.list_users().await.unwrap() {
            self.line(0, format!("user {id} {username:?}, {status:?}, created {}", micros(created_at)));
            let permissions = format!("{:#?}", client.get_permissions(id).await.unwrap());
            let granted = permissions.lines().filter(|line| line.contains("true") || line.contains("_id"));
            self.line(1, format!("permissions [{}]", granted.map(str::trim).collect::<Vec<_>>().join(" ")));
        }
        for token in client.list_tokens().await.unwrap() {
            self.line(0, format!("token {:?}, expires {:?}", token.name, token.expires_at.map(micros)));
        }
    }

    async fn topic(&mut self, client: &Client, stream: &str, topic: &TopicInfo) {
        let TopicInfo { id, name, durability, consumer_offset_durability, segment_size, .. } = topic;
        self.line(1, format!("topic {id} {name:?}, created {}", micros(topic.created_at)));
        self.line(
            2,
            format!("messages {durability:?}, offsets {consumer_offset_durability:?}, segments of {segment_size:?}"),
        );
        let TopicInfo { message_expiry, max_topic_size, preallocate_segments, messages_required_to_save, .. } = topic;
        self.line(2, format!("expiry {message_expiry:?}, size limit {max_topic_size:?}"));
        self.line(2, format!("preallocated {preallocate_segments:?}, saved every {messages_required_to_save:?}"));

        let mut readers =
            Vec::from(["slow", "fast", "gone"].map(|it| (format!("consumer {it}"), OffsetOptions::new().name(it))));
        for GroupInfo { id, name, .. } in client.list_groups(stream, *id).await.unwrap() {
            self.line(2, format!("group {id} {name:?}"));
            readers.push((format!("group {name}"), OffsetOptions::new().group(&name)));
            readers.push((format!("external group {name}"), OffsetOptions::new().external_group(&name)));
        }
        for partition in client.list_partitions(stream, *id).await.unwrap() {
            let PartitionInfo { id, newest_offset, messages, segments, size_bytes, .. } = partition;
            let counts = format!("{messages} messages in {segments} segments of {size_bytes} bytes");
            self.line(2, format!("partition {id}: {counts}, newest {newest_offset:?}"));
            for (reader, options) in &readers {
                match client.get_offset(stream, topic.id, id, options.clone()).await {
                    Err(error) if error.kind == ErrorKind::NotFound => {}
                    stored => self.line(3, format!("{reader} is at {}", stored.unwrap())),
                }
            }
            read_all(client, stream, name, id).await.iter().for_each(|message| self.message(message));
        }
    }

    fn message(&mut self, message: &ReceivedMessage) {
        let ReceivedMessage { offset, id, key, payload, headers, timestamp, .. } = message;
        let (stored, colour) = (micros(*timestamp), headers.get("colour"));
        let colour = colour.as_ref().and_then(HeaderValue::as_str);
        self.line(3, format!("{offset}: {payload:?}, id {id}, key {key:?}, colour {colour:?}, stored {stored}"));
    }
}

/// `next_gapped` is the offset that the `replicated` topic gives out next.
async fn opens_whole_and_carries_on(name: &str, next_gapped: u64) {
    let dir = tempfile::tempdir().unwrap();
    copy(&fixture(name), dir.path());
    let expected = fs::read_to_string(fixture(&format!("{name}.txt"))).unwrap();
    // The second time shows that the first left it as it was.
    for _ in 0..2 {
        let server = Server::start(dir.path(), ANY_PORT, None);
        let found = Listing::of(&server).await;
        assert!(found == expected, "{name} holds this instead:\n{found}");
        server.stop();
    }

    let server = Server::start(dir.path(), ANY_PORT, None);
    let client = server.client().await;
    let sent = producer(&client, "shop", "gapped").await.send(Message::new("new")).await.unwrap();
    assert_eq!(sent.offset, Some(next_gapped));
    assert_eq!(client.create_group("shop", "orders", "new").await.unwrap().id, 2);

    // A request to delete a segment is still in force, and only this offset holds it back.
    client.delete_offset("shop", "gapped", 0, OffsetOptions::new().name("slow")).await.unwrap();
    let deleted = async {
        while read_all(&client, "shop", "gapped", 0).await[0].payload != "third run" {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    tokio::time::timeout(Duration::from_secs(60), deleted).await.unwrap();
}

#[tokio::test]
async fn a_directory_of_format_1_that_was_closed_opens_whole() {
    opens_whole_and_carries_on("closed", 131_075).await;
}

#[tokio::test]
async fn a_directory_of_format_1_that_was_killed_opens_whole() {
    opens_whole_and_carries_on("killed", 196_612).await;
}
