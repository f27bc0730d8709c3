//! Results go to standard output, and everything else to standard error.

pub mod escape;
pub mod json;
pub mod progress;
pub mod stderr;
pub mod table;

use std::io::{self, Write};
use std::time::SystemTime;

use indicatif::HumanCount;

use crate::failure::Failure;

pub fn print(bytes: impl AsRef<[u8]>) -> Result<(), Failure> {
    let mut stdout = io::stdout().lock();
    stdout.write_all(bytes.as_ref()).and_then(|()| stdout.flush()).map_err(|cause| match cause.kind() {
        io::ErrorKind::BrokenPipe => Failure::output_closed(),
        _ => Failure::other(format!("cannot write the output: {cause}")),
    })
}

pub fn print_line(line: &str) -> Result<(), Failure> {
    print(escape::text(line) + "\n")
}

/// Waits until the reader of standard output has gone, where that can be seen without writing.
pub async fn closed() {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;

        use nix::poll::{PollFd, PollFlags, PollTimeout, poll};

        // With no event asked for, only an error or a hang-up ends the wait.
        let watch = || loop {
            let stdout = io::stdout();
            let mut watched = [PollFd::new(stdout.as_fd(), PollFlags::empty())];
            if poll(&mut watched, PollTimeout::NONE) != Err(nix::Error::EINTR) {
                return watched[0].revents().is_some_and(|it| it.intersects(PollFlags::POLLERR | PollFlags::POLLHUP));
            }
        };
        if tokio::task::spawn_blocking(watch).await.unwrap_or(false) {
            return;
        }
    }
    std::future::pending().await
}

/// Whether standard output is known to go to a regular file.
pub fn is_a_file() -> bool {
    std::fs::metadata("/dev/stdout").is_ok_and(|metadata| metadata.is_file())
}

/// Such as "1 message" or "1,200 messages".
pub fn counted(count: u64, noun: &str) -> String {
    format!("{} {noun}{}", HumanCount(count), if count == 1 { "" } else { "s" })
}

/// In UTC, to the microsecond, which is all that a server keeps.
pub fn time(time: SystemTime) -> String {
    humantime::format_rfc3339_micros(time).to_string()
}
