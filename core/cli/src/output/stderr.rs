//! Errors, warnings and questions.

use std::env;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use tracing_subscriber::filter::LevelFilter;

use super::{escape, progress};

static ARE_WARNINGS_HIDDEN: AtomicBool = AtomicBool::new(false);

pub fn say(message: impl Display) {
    line(&format!("lurcher: {message}"));
}

pub fn line(text: &str) {
    let line = escape::text(&without_logins(text)) + "\n";
    // There is nowhere left to report a failure.
    let _ = progress::suspend(|| io::stderr().write_all(line.as_bytes()));
}

/// A URL that is typed in the wrong place is taken for a name or a value, and errors quote those.
pub fn without_logins(text: &str) -> String {
    env::args_os().fold(text.to_owned(), |text, argument| {
        let argument = argument.to_string_lossy();
        let Some((login, _)) = argument.split_once("://").and_then(|(_, rest)| rest.rsplit_once('@')) else {
            return text;
        };
        let login = format!("://{login}@");
        text.replace(&login, "://***@").replace(format!("{login:?}").trim_matches('"'), "://***@")
    })
}

/// Asks a question to which the default answer is no.
pub fn confirm(question: &str) -> io::Result<bool> {
    write!(io::stderr(), "{} [y/N] ", escape::text(question))?;
    let mut answer = String::new();
    io::stdin().read_line(&mut answer)?;
    Ok(matches!(answer.trim().to_lowercase().as_str(), "y" | "yes"))
}

/// Passes on what the client warns of, such as a lost connection.
pub fn show_warnings() {
    let plain = tracing_subscriber::fmt().without_time().with_level(false).with_target(false);
    plain.with_max_level(LevelFilter::WARN).with_writer(|| Warning).init();
}

pub fn hide_warnings() {
    ARE_WARNINGS_HIDDEN.store(true, Ordering::Relaxed);
}

/// Each event comes in one write.
struct Warning;

impl Write for Warning {
    fn write(&mut self, event: &[u8]) -> io::Result<usize> {
        if !ARE_WARNINGS_HIDDEN.load(Ordering::Relaxed) {
            say(String::from_utf8_lossy(event).trim());
        }
        Ok(event.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
