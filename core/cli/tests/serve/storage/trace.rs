//! The order of the server's system calls, as strace records it.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use super::*;

const TRACED: &str = "trace=%network,read,write,writev,pwritev,pwritev2,fsync,fdatasync,/^(mkdir|rename)";

/// A system call, and the lines of the trace on which it began and returned.
#[derive(Debug)]
struct Call {
    began: usize,
    ended: usize,
    text: String,
}

impl Call {
    fn is(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.text.starts_with(name))
    }

    /// What its first argument, a descriptor, stands for.
    fn target(&self) -> &str {
        self.text.split(['<', '>']).nth(1).unwrap_or("")
    }

    fn succeeded(&self) -> bool {
        self.text.ends_with("= 0")
    }
}

/// Joins the halves of the calls that another thread's interrupted.
fn parse(trace: &str) -> Vec<Call> {
    let (mut calls, mut unfinished) = (Vec::<Call>::new(), HashMap::<_, usize>::new());
    for (number, line) in trace.lines().enumerate() {
        let (thread, text) = line.split_once(' ').unwrap();
        if let Some(index) = unfinished.remove(thread) {
            calls[index].text += text;
            calls[index].ended = number;
            continue;
        }
        if text.ends_with("<unfinished ...>") {
            unfinished.insert(thread, calls.len());
        }
        calls.push(Call { began: number, ended: number, text: text.trim_start().to_owned() });
    }
    calls
}

/// Checks that the message `marker`, and every name that leads to it, was synced before its reply. Gives its file.
fn synced_before_reply<'a>(calls: &'a [Call], marker: &str, dir: &Path) -> &'a Path {
    let find = |what: &str, wanted: &dyn Fn(&Call) -> bool| {
        calls.iter().find(|call| wanted(call)).unwrap_or_else(|| panic!("the trace has no {what} for {marker}"))
    };
    let request = find("request", &|call| call.is(&["recv", "read"]) && call.text.contains(marker));
    let reply = find("reply", &|call| {
        call.is(&["send", "write"]) && call.target() == request.target() && call.began > request.ended
    });
    let require_sync = |path: &Path, change: &Call| {
        find(&format!("sync of {} between {change:?} and the reply", path.display()), &|call| {
            let is_between = change.ended < call.began && call.ended < reply.began;
            call.is(&["fsync", "fdatasync"]) && path == call.target() && call.succeeded() && is_between
        })
    };

    let write = find("write", &|call| call.is(&["pwrite"]) && call.text.contains(marker));
    let segment = Path::new(write.target());
    require_sync(segment, write);
    for path in segment.ancestors().take_while(|path| path.starts_with(dir)) {
        let named = find(&format!("creation of {}", path.display()), &|call| {
            call.is(&["mkdir", "rename"]) && call.text.contains(&format!("{path:?}")) && call.succeeded()
        });
        require_sync(path.parent().unwrap(), named);
    }
    segment
}

#[tokio::test]
async fn data_and_directories_are_synced_before_a_persisted_reply() {
    let temporary = tempfile::tempdir().unwrap();
    let base = temporary.path().canonicalize().unwrap();
    let (dir, trace) = (base.join("data"), base.join("trace"));
    if !Command::new("strace").args(["-D", "true"]).output().is_ok_and(|output| output.status.success()) {
        return skip("strace is missing, or may not trace here");
    }
    let mut strace = Command::new("strace");
    let server = Server::through(strace.args(["-D", "-f", "-y", "-s", "1000", "-e", TRACED, "-o"]).arg(&trace), &dir);
    let client = server.client().await;
    let options = TopicOptions::new().durability(Durability::Persisted).segment_size(MIB);
    client.ensure_topic("shop", "orders", options).await.unwrap();
    let producer = producer(&client, "shop", "orders").await;
    for payload in ["in a new topic", &"x".repeat(MIB as usize), "after a rollover"] {
        producer.send(Message::new(payload.to_owned())).await.unwrap();
    }
    let (id, started) = (server.child.id().to_string(), Instant::now());
    server.stop();
    let trace = loop {
        let trace = std::fs::read_to_string(&trace).unwrap();
        if trace.lines().any(|line| line.split(' ').next() == Some(&id) && line.ends_with("exited with 0 +++")) {
            break trace;
        }
        assert!(started.elapsed() < Duration::from_secs(60), "strace did not finish");
        std::thread::sleep(Duration::from_millis(10));
    };

    let calls = parse(&trace);
    let segments = ["in a new topic", "after a rollover"].map(|marker| synced_before_reply(&calls, marker, &dir));
    assert_eq!(segments, [0, 2].map(|base| dir.join(format!("partition-0/{base:020}.log"))));
}
