//! Starting and killing `lurcher serve`.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};

pub const ANY_PORT: &str = "127.0.0.1:0";

pub fn serve(dir: &Path, listen: &str, password: Option<&str>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lurcher"));
    command.args(["serve", "--listen", listen, "--dir"]).arg(dir).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env_remove("IGGY_ROOT_USERNAME").env_remove("IGGY_ROOT_PASSWORD");
    if let Some(password) = password {
        command.env("IGGY_ROOT_USERNAME", "iggy").env("IGGY_ROOT_PASSWORD", password);
    }
    command
}

/// Killed when it is dropped.
pub struct Server {
    pub child: Child,
    pub address: String,
}

impl Server {
    pub fn start(dir: &Path, listen: &str, password: Option<&str>) -> Self {
        Self::spawn(&mut serve(dir, listen, password))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut server = Self { child: command.spawn().unwrap(), address: String::new() };
        let mut line = String::new();
        BufReader::new(server.child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.address = line.trim_end().strip_prefix("listening on ").expect("the first line").to_owned();
        server
    }

    /// Checks that the signal makes it close cleanly.
    #[cfg(unix)]
    pub fn stop_with(mut self, signal: &str) {
        let kill = format!("kill -{signal} {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(self.child.wait().unwrap().code(), Some(0));
    }

    /// Gives what it wrote to stderr.
    pub fn kill(mut self) -> String {
        self.child.kill().unwrap();
        std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
