//! A driver as a child process.

use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

/// Longer than the client's own time limits, so that it only ever ends a hang.
pub(crate) const PATIENCE: Duration = Duration::from_secs(90);

/// Something that answers the commands of the driver protocol.
pub trait Driver {
    fn ask(&mut self, command: &Value) -> Result<Value>;
    /// Ends it without warning. The next command goes to a new one.
    fn kill(&mut self);
}

/// A child process, which is killed if it outlives this, and the lines that it prints.
pub(crate) struct Running {
    child: Child,
    lines: Receiver<io::Result<String>>,
}

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = started.with_context(|| format!("cannot start {}", command.get_program().display()))?;
        let output = BufReader::new(child.stdout.take().expect("it is piped"));
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || output.lines().try_for_each(|line| sender.send(line)));
        Ok(Self { child, lines })
    }

    pub fn line(&mut self) -> Result<String> {
        match self.lines.recv_timeout(PATIENCE) {
            Ok(line) => Ok(line?),
            Err(RecvTimeoutError::Timeout) => bail!("it printed nothing for {PATIENCE:?}"),
            Err(RecvTimeoutError::Disconnected) => bail!("it ended with {}", self.exit()?),
        }
    }

    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    fn exit(&mut self) -> Result<std::process::ExitStatus> {
        drop(self.child.stdin.take());
        let began = Instant::now();
        loop {
            if let Some(status) = self.child.try_wait()? {
                return Ok(status);
            }
            ensure!(began.elapsed() < PATIENCE, "it does not exit at the end of its input");
            thread::sleep(Duration::from_millis(10));
        }
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.kill();
    }
}

/// An executable driver. After a crash or a hang it is started again, so that one fault fails one vector.
pub struct Process {
    path: PathBuf,
    running: Option<Running>,
}

impl Process {
    pub fn start(path: impl AsRef<Path>) -> Result<Self> {
        let path = std::path::absolute(path)?;
        Ok(Self { running: Some(Running::start(&mut Command::new(&path))?), path })
    }

    /// Ends the driver's input, and checks that it exits cleanly.
    pub fn finish(self) -> Result<()> {
        let Some(mut running) = self.running else { return Ok(()) };
        let status = running.exit()?;
        ensure!(status.success(), "the driver ended with {status}");
        Ok(())
    }
}

impl Driver for Process {
    fn ask(&mut self, command: &Value) -> Result<Value> {
        let mut running = self.running.take().map_or_else(|| Running::start(&mut Command::new(&self.path)), Ok)?;
        // If this fails the driver has ended, and reading says how.
        let _ = running.child.stdin.as_mut().expect("it is piped").write_all(format!("{command}\n").as_bytes());
        let line = running.line().context("the driver gave no answer")?;
        let answer = serde_json::from_str(&line).with_context(|| format!("the answer is not JSON: {line}"))?;
        self.running = Some(running);
        Ok(answer)
    }

    fn kill(&mut self) {
        self.running = None;
    }
}
