//! What a person sees, on a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::process::Command;

use nix::fcntl::OFlag;
use nix::pty::{PtyMaster, grantpt, posix_openpt, ptsname_r, unlockpt};
use serde_json::{Value, json};

use crate::rig::{Rig, Running};

/// Sets the window's title, returns the carriage, clears the screen by a C1 control, and reverses what follows.
const HOSTILE: &str = "\x1b]0;x\x07\r\u{9b}2J\x7f\u{202e}\u{2066}é";
const ESCAPED: &str = r"\x1b]0;x\x07\r\u{9b}2J\x7f\u{202e}\u{2066}é";

struct Terminal {
    running: Running,
    master: PtyMaster,
    screen: Vec<u8>,
}

impl Terminal {
    fn start(mut command: Command, kind: &str, has_keyboard: bool) -> Self {
        // `openpty` would leave both ends to be inherited by the processes that other tests start meanwhile.
        let master = posix_openpt(OFlag::O_RDWR | OFlag::O_NOCTTY | OFlag::O_CLOEXEC).unwrap();
        grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
        let name = ptsname_r(&master).unwrap();
        let end = || File::options().read(true).write(true).custom_flags(OFlag::O_NOCTTY.bits()).open(&name).unwrap();
        if has_keyboard {
            command.stdin(end());
        }
        command.stdout(end()).stderr(end()).env("TERM", kind).env_remove("NO_COLOR");
        Self { running: Running::start(&mut command), master, screen: Vec::new() }
    }

    /// `false` once the terminal is closed.
    fn read(&mut self) -> bool {
        let mut buffer = [0; 4096];
        let count = self.master.read(&mut buffer).unwrap_or(0);
        self.screen.extend(&buffer[..count]);
        count > 0
    }

    fn wait_for(&mut self, text: &str) {
        while !String::from_utf8_lossy(&self.screen).contains(text) {
            assert!(self.read(), "{text:?} is not in {}", self.screen.escape_ascii());
        }
    }

    fn finish(mut self) -> (i32, String) {
        drop(self.running.0.stdin.take());
        while self.read() {}
        (self.running.finish().status, String::from_utf8(self.screen).unwrap().replace("\r\n", "\n"))
    }
}

/// The screen of a command that shows no progress, since `TERM` says that the terminal cannot.
fn screen(command: Command) -> String {
    let (_, screen) = Terminal::start(command, "dumb", true).finish();
    assert!(screen.chars().all(|it| it == '\n' || it == 'é' || it == ' ' || it.is_ascii_graphic()), "{screen:?}");
    screen
}

#[test]
fn a_message_cannot_command_the_terminal_and_is_exact_in_a_pipe() {
    let rig = Rig::new();
    let record = json!({ "payload": HOSTILE, "key": HOSTILE, "headers": [{ "name": HOSTILE, "value": HOSTILE }] });
    rig.pipe(format!("{record}\n{}\n", json!({ "payload_base64": "mzJK" })), "send shop orders --input json").ok();

    let table = screen(rig.command("tail shop orders"));
    assert!(table.starts_with("PARTITION  OFFSET  TIME") && table.matches(ESCAPED).count() == 4, "{table}");
    for format in ["lines", "raw"] {
        assert_eq!(screen(rig.command(&format!("tail shop orders -o {format}"))), format!("{ESCAPED}\n\\x9b2J\n"));
    }
    let printed: Value = serde_json::from_str(&screen(rig.command("tail shop orders --json --limit 1"))).unwrap();
    crate::rig::assert_has(&printed, &record);
    assert_eq!(rig.run("tail shop orders").stdout, [HOSTILE.as_bytes(), b"\n\x9b2J\n"].concat());
}

#[test]
fn neither_can_a_name() {
    let rig = Rig::empty();
    for (arguments, names) in [
        ("topic create", 2),
        ("topic create", 2),
        ("tail --group", 3),
        ("topic list", 1),
        ("topic list --json", 1),
        ("topic show", 2),
        ("topic show --json", 2),
        ("lag", 2),
        ("lag --json", 2),
        ("send", 3),
        ("topic show", 3),
        ("topic delete --yes", 2),
    ] {
        let mut command = rig.command(arguments);
        command.args(vec![HOSTILE; names]);
        let screen = screen(command);
        assert!(screen.contains('é') || arguments.starts_with("tail"), "{arguments}: {screen}");
    }
}

#[test]
fn deleting_asks_first() {
    let rig = Rig::new();
    rig.ok("send shop orders a b");
    for (answer, status, topics) in [("\n", 1, 1), ("y\n", 0, 0)] {
        let mut terminal = Terminal::start(rig.command("topic delete shop orders"), "dumb", true);
        terminal.wait_for("Delete topic \"orders\" of stream \"shop\", with 2 messages? [y/N]");
        terminal.master.write_all(answer.as_bytes()).unwrap();
        assert_eq!((terminal.finish().0, rig.json("topic list").as_array().unwrap().len()), (status, topics));
    }
}

#[test]
fn long_work_shows_progress_and_clears_it() {
    let rig = Rig::new();
    let mut terminal = Terminal::start(rig.command("send shop orders"), "xterm", false);
    terminal.running.feed("a\nb\nc\n");
    terminal.wait_for("3 messages, ");
    let (status, screen) = terminal.finish();
    let last = screen.rsplit("\x1b[2K").next().unwrap();
    assert_eq!((status, last), (0, "Delivered 3 messages to topic \"orders\" of stream \"shop\".\n"));
}

#[test]
fn typed_lines_are_sent_as_they_are_entered() {
    let rig = Rig::new();
    let mut terminal = Terminal::start(rig.command("send shop orders"), "dumb", true);
    terminal.wait_for("Ctrl-D");
    terminal.master.write_all(b"typed\n").unwrap();
    rig.wait_for_messages(1);
    terminal.master.write_all(b"\x04").unwrap();
    assert_eq!((terminal.finish().0, rig.payloads()), (0, "typed\n".to_owned()));
}
