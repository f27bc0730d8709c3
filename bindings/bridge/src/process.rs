//! The bridge's state, of which a forked child gets a fresh copy.
//!
//! Only the forking thread lives on in a child, so an inherited lock may be held for ever and an inherited run time
//! has no threads. The old state is therefore abandoned: never locked and never dropped.

#![allow(unsafe_code)]

use std::ptr;
use std::sync::atomic::{AtomicPtr, AtomicU64, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};

use lurcher::{Error, ErrorKind, Result};
use tokio::runtime::{Builder, Runtime};

use crate::call::Running;
use crate::logs::{self, Logs};
use crate::objects::Objects;
use crate::panics::{self, Panics};
use crate::queue::Shared;
use crate::table::Table;

static CURRENT: AtomicPtr<Process> = AtomicPtr::new(ptr::null_mut());
static FORKS: AtomicU64 = AtomicU64::new(0);

pub(crate) struct Process {
    generation: u64,
    runtime: OnceLock<Runtime>,
    pub objects: Objects,
    pub calls: Table<Running>,
    pub queues: Table<Shared>,
    pub logs: Logs,
    pub panics: Panics,
}

impl Process {
    pub fn current() -> &'static Self {
        loop {
            // SAFETY: the pointer is null or comes from `Box::into_raw` below, and a published box is never freed.
            if let Some(process) = unsafe { CURRENT.load(Ordering::Acquire).as_ref() } {
                return process;
            }
            watch_forks();
            let fresh = Box::into_raw(Box::new(Self::new(FORKS.load(Ordering::Relaxed))));
            if CURRENT.compare_exchange(ptr::null_mut(), fresh, Ordering::AcqRel, Ordering::Acquire).is_err() {
                // SAFETY: another thread won, so this box was never shared.
                drop(unsafe { Box::from_raw(fresh) });
            }
        }
    }

    fn new(generation: u64) -> Self {
        Self {
            generation,
            runtime: OnceLock::new(),
            objects: Objects::new(generation),
            calls: Table::new(generation),
            queues: Table::new(generation),
            logs: Logs::default(),
            panics: Panics::default(),
        }
    }

    /// True for the state of a parent, as its forked child sees it.
    pub fn is_inherited(&self) -> bool {
        self.generation != FORKS.load(Ordering::Relaxed)
    }

    /// Runs `work` inside the run time, which starts on first use, and turns a panic into an error.
    pub fn enter<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        panics::caught(|| {
            let _inside = self.runtime()?.enter();
            work()
        })
    }

    /// Starts a task, from any thread. The run time must have started.
    pub fn spawn(&self, task: impl Future<Output = ()> + Send + 'static) {
        self.runtime.get().expect("the run time has started").spawn(task);
    }

    /// Drops a value whose destructor may need the run time. If that panics, the panic hook has said so.
    pub fn discard<T>(&self, value: T) {
        let _ = self.enter(|| {
            drop(value);
            Ok(())
        });
    }

    fn runtime(&self) -> Result<&Runtime> {
        if let Some(runtime) = self.runtime.get() {
            return Ok(runtime);
        }
        logs::install();
        panics::install();
        let prepare = || {
            block_sigpipe();
            panics::watch_thread();
        };
        let mut builder = Builder::new_multi_thread();
        let built = builder.worker_threads(1).thread_name("lurcher").on_thread_start(prepare).enable_all().build();
        let built =
            built.map_err(|e| Error::new(ErrorKind::Internal, format!("cannot start Lurcher's thread: {e}")))?;
        Ok(self.runtime.get_or_init(|| built))
    }
}

/// A vectored write to a socket that the peer has closed raises SIGPIPE, which would end a Go or C++ host. With the
/// signal blocked on this thread the write just fails, and the host's own handling stays as it is.
fn block_sigpipe() {
    // SAFETY: the set is initialised before it is read, and only this thread's mask changes.
    #[cfg(unix)]
    unsafe {
        let mut signals = std::mem::MaybeUninit::uninit();
        libc::sigemptyset(signals.as_mut_ptr());
        libc::sigaddset(signals.as_mut_ptr(), libc::SIGPIPE);
        libc::pthread_sigmask(libc::SIG_BLOCK, signals.as_ptr(), ptr::null_mut());
    }
}

#[cfg(unix)]
fn watch_forks() {
    use std::sync::atomic::AtomicBool;

    extern "C" fn in_child() {
        FORKS.fetch_add(1, Ordering::Relaxed);
        CURRENT.store(ptr::null_mut(), Ordering::Release);
        let_go_of_descriptors();
    }
    // Racing threads may each register, which is harmless; waiting on a `Once` in a child would not be.
    static WATCHING: AtomicBool = AtomicBool::new(false);
    if !WATCHING.load(Ordering::Acquire) {
        // SAFETY: the handler uses only atomics and async-signal-safe calls, as it must between `fork` and `exec`.
        let failure = unsafe { libc::pthread_atfork(None, None, Some(in_child)) };
        WATCHING.store(failure == 0, Ordering::Release);
    }
}

/// Points the parent's sockets and directory locks at /dev/null. Their numbers stay taken, as their owners expect.
#[cfg(unix)]
fn let_go_of_descriptors() {
    // SAFETY: the path is a C string, and each descriptor that changes belongs to abandoned state.
    unsafe {
        let null = libc::open(c"/dev/null".as_ptr(), libc::O_RDWR | libc::O_CLOEXEC);
        if null >= 0 {
            for descriptor in lurcher_unshared::drain() {
                libc::dup2(null, descriptor);
                libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC);
            }
            libc::close(null);
        }
    }
}

#[cfg(not(unix))]
fn watch_forks() {}

/// Locks whether or not a panic has poisoned the mutex: one failed call must not fail all later ones.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
