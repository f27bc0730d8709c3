//! The bytes of a file or of standard input, read a little ahead on a thread of their own.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::time::Duration;

use tokio::runtime::Handle;
use tokio::sync::mpsc;
use tokio::task::spawn_blocking;
use tokio::time::timeout;

use crate::failure::{Failure, Status};
use crate::interrupt;
use crate::output::progress::Progress;
use crate::output::stderr;

const SIZE: usize = 64 << 10;
const AHEAD: usize = 16;

/// How long a signal, or a read that is about to return, may take to show.
const MOMENT: Duration = Duration::from_millis(100);

/// An empty one is the end.
type Chunk = io::Result<Vec<u8>>;

pub struct Chunks {
    name: String,
    /// The size, if this is a regular file.
    total: Option<u64>,
    is_terminal: bool,
    /// Nothing is taken from a pipe before there is a topic to send it to.
    unstarted: Option<(Box<dyn Read + Send>, mpsc::Sender<Chunk>)>,
    queue: mpsc::Receiver<Chunk>,
    pub bytes_read: u64,
}

impl Chunks {
    pub async fn open(path: Option<&Path>) -> Result<Self, Failure> {
        let Some(path) = path.filter(|path| *path != Path::new("-")) else {
            return Ok(Self::new("standard input".to_owned(), None, io::stdin()));
        };
        let name = path.display().to_string();
        // Opening a named pipe waits for a writer.
        let path = path.to_owned();
        let opened = interrupt::or_drop(async { spawn_blocking(|| File::open(path)).await.map_err(Failure::other) });
        let file = opened.await?.map_err(|cause| unreadable(&name, &cause))?;
        let total = file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
        Ok(Self::new(name, total, file))
    }

    fn new(name: String, total: Option<u64>, input: impl Read + IsTerminal + Send + 'static) -> Self {
        let (sender, queue) = mpsc::channel(AHEAD);
        let is_terminal = input.is_terminal();
        Self { name, total, is_terminal, unstarted: Some((Box::new(input), sender)), queue, bytes_read: 0 }
    }

    pub fn progress(&self) -> Progress {
        if self.is_terminal { Progress::hidden() } else { Progress::of_bytes(self.total) }
    }

    pub fn is_ready(&self) -> bool {
        !self.queue.is_empty()
    }

    /// `None` is the end. After a signal, this gives what was read before, and then fails.
    pub async fn next(&mut self) -> Result<Option<Vec<u8>>, Failure> {
        if let Some((input, sender)) = self.unstarted.take() {
            if self.is_terminal {
                stderr::say("type the input, and end it with Ctrl-D");
            }
            spawn_blocking(move || read_all(input, &sender));
        }
        let chunk = tokio::select! {
            biased;
            () = interrupt::asked() => {
                self.queue.close();
                timeout(MOMENT, self.queue.recv()).await.ok().flatten()
            }
            chunk = self.queue.recv() => chunk,
        };
        let chunk = chunk.ok_or_else(Failure::interrupted)?.map_err(|cause| unreadable(&self.name, &cause))?;
        self.bytes_read += chunk.len() as u64;
        Ok(Some(chunk).filter(|chunk| !chunk.is_empty()))
    }

    /// Ctrl-C also ends the program that writes to the pipe, perhaps in the middle of a message.
    pub async fn was_cut_short(&self) -> bool {
        self.total.is_none() && timeout(MOMENT, interrupt::asked()).await.is_ok()
    }
}

fn read_all(mut input: Box<dyn Read + Send>, sender: &mpsc::Sender<Chunk>) {
    let mut buffer = vec![0; SIZE];
    // The room comes first, so that whatever is read has a place.
    while let Ok(room) = Handle::current().block_on(sender.reserve()) {
        match input.read(&mut buffer) {
            Ok(count @ 1..) => room.send(Ok(buffer[..count].to_vec())),
            Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
            last => return room.send(last.map(|_| Vec::new())),
        }
    }
}

fn unreadable(name: &str, cause: &io::Error) -> Failure {
    Failure::new(Status::BadInput, format!("cannot read {name}: {cause}"))
}
