//! Starting the embedded broker, and sharing it between the clients of one process.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Weak};

use arc_swap::ArcSwapOption;
use lurcher_broker::{Broker, Config};
use tempfile::TempDir;
use tokio::io::DuplexStream;

use crate::lock::Lock;
use crate::{Error, ErrorKind, Result};

/// A directory's broker. It is locked while the broker opens or closes, so that a reopening waits for the close.
type Slot = Arc<Lock<Weak<Broker>>>;

struct Registry {
    process: u32,
    slots: Lock<HashMap<PathBuf, Slot>>,
    temporary: Lock<Vec<PathBuf>>,
}

/// Replaced without locking in a forked child, where the parent's brokers have no threads and its locks may be held.
static REGISTRY: ArcSwapOption<Registry> = ArcSwapOption::const_empty();

fn registry() -> Arc<Registry> {
    let process = std::process::id();
    let fresh = || Arc::new(Registry { process, slots: Lock::default(), temporary: Lock::default() });
    loop {
        let current = REGISTRY.load_full();
        match current {
            Some(registry) if registry.process == process => break registry,
            _ => REGISTRY.compare_and_swap(&current, Some(fresh())),
        };
        std::mem::forget(current);
    }
}

fn slot(directory: &Path) -> Slot {
    let registry = registry();
    let mut slots = registry.slots.lock();
    slots.retain(|_, slot| Arc::strong_count(slot) > 1);
    slots.entry(canonical(directory)).or_default().clone()
}

/// One name for a directory, however it is reached and whether or not it exists yet.
fn canonical(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| match (path.parent(), path.file_name()) {
        (Some(parent), Some(name)) => canonical(parent).join(name),
        _ => path.to_owned(),
    })
}

/// The directory of `embedded+temp:`. It is listed from before its broker opens until it is gone.
struct Temporary(PathBuf);

impl Temporary {
    fn new() -> Result<Self> {
        let made = TempDir::with_prefix("lurcher-").map_err(|cause| {
            storage(format!("no temporary directory can be made: {cause}; set TMPDIR to a writable directory"))
        });
        let path = made?.keep();
        registry().temporary.lock().push(path.clone());
        Ok(Self(path))
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let registry = registry();
        // An inherited directory is not listed, and stays the parent's.
        if registry.temporary.lock().contains(&self.0) {
            let _ = std::fs::remove_dir_all(&self.0);
            registry.temporary.lock().retain(|path| *path != self.0);
        }
    }
}

/// For an exit hook: removes the temporary directories of clients that are still opening, open or closing. Blocks.
#[doc(hidden)]
pub fn remove_temporary_directories() {
    let paths = registry().temporary.lock().clone();
    for path in paths {
        let slot = slot(&path);
        let _neither_opening_nor_closing = slot.lock();
        // A broker that still runs may add a file meanwhile.
        let _ = (0..3).find(|_| std::fs::remove_dir_all(&path).is_ok());
    }
}

struct Share {
    broker: Arc<Broker>,
    slot: Slot,
    temporary: Option<Temporary>,
}

impl Share {
    fn take(directory: PathBuf, temporary: Option<Temporary>) -> Result<Self> {
        let slot = slot(&directory);
        let mut running = slot.lock();
        if temporary.is_some() && !directory.exists() {
            return Err(Error::closed("client"));
        }
        let broker = match running.upgrade() {
            Some(broker) => broker,
            None => Arc::new(Broker::open(&directory, Config::default()).map_err(refusal)?),
        };
        *running = Arc::downgrade(&broker);
        drop(running);
        Ok(Self { broker, slot, temporary })
    }

    fn give_back(self) -> Result<()> {
        let _closing = self.slot.lock();
        let closed = Arc::into_inner(self.broker).map_or(Ok(()), Broker::close);
        drop(self.temporary);
        closed.map_err(|cause| storage(cause.to_string()))
    }
}

fn storage(reason: String) -> Error {
    Error::new(ErrorKind::Storage, reason)
}

fn refusal(cause: lurcher_broker::Error) -> Error {
    if !cause.is_directory_in_use() {
        return storage(cause.to_string());
    }
    let reason = "the directory is in use by another process; to share it, run `lurcher serve` and connect by iggy://";
    Error::new(ErrorKind::Conflict, reason)
}

/// One client's hold on a broker. The last one to let go closes it.
pub(crate) struct Lease(Lock<Option<Share>>);

impl Lease {
    /// Opens `directory`, or else a temporary one.
    pub async fn open(directory: Option<PathBuf>) -> Result<Self> {
        let (directory, temporary) = match directory {
            Some(directory) => (directory, None),
            None => Temporary::new().map(|temporary| (temporary.0.clone(), Some(temporary)))?,
        };
        off_thread(move || Share::take(directory, temporary).map(|share| Self(Lock::new(Some(share))))).await
    }

    pub fn connect(&self) -> Result<DuplexStream> {
        self.0.lock().as_ref().map(|share| share.broker.connect()).ok_or_else(|| Error::closed("client"))
    }

    pub async fn release(&self) -> Result<()> {
        let share = self.0.lock().take();
        match share {
            Some(share) => off_thread(move || share.give_back()).await,
            None => Ok(()),
        }
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        if let Some(share) = self.0.lock().take() {
            // If no thread can start, the broker stops as if killed, which loses nothing that it acknowledged.
            let _ = std::thread::Builder::new().name("lurcher-close".into()).spawn(move || {
                if let Err(error) = share.give_back() {
                    tracing::warn!("cannot close the embedded broker: {error}");
                }
            });
        }
    }
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let joined = tokio::task::spawn_blocking(work).await;
    joined.map_err(|cause| Error::new(ErrorKind::Internal, format!("the embedded broker failed: {cause}")))?
}
