//! Reports unsent messages when SIGINT or SIGTERM is about to end the process, for which Node runs no exit hook.
//!
//! A JavaScript listener would keep a busy process alive and mislead code that counts listeners. This handler stands
//! only in front of the action that ends the process, and then lets that happen. A later listener replaces it.

use std::io::{Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixStream;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;
use std::{mem, ptr, thread};

use libc::{c_int, c_short, c_void, sighandler_t, siginfo_t};

use crate::{threads, unheard};

/// How long the clients have to close.
const GRACE: Duration = Duration::from_millis(150);
/// When the handler gives up. Closing cannot finish if the interrupted thread holds a lock that it needs.
const LIMIT_MILLISECONDS: c_int = 500;
const GAVE_UP: &str =
    "lurcher: a signal ended the process before its clients had closed; unsent messages may be lost\n";

/// Each signal, and the handler that ours stands in front of.
static GUARDED: [(c_int, AtomicUsize); 2] = [(libc::SIGINT, AtomicUsize::new(0)), (libc::SIGTERM, AtomicUsize::new(0))];
static MAIN_THREAD: AtomicUsize = AtomicUsize::new(0);
/// A byte written here has the clients closed, and one comes back when that is done.
static CLOSER: OnceLock<Option<UnixStream>> = OnceLock::new();

type Handler = extern "C" fn(c_int, *mut siginfo_t, *mut c_void);

/// Guards each signal that would now end the process.
pub fn guard(is_main_thread: bool) {
    // The first process of a container outlives a signal that it does not handle, so its clients must too.
    if std::process::id() == 1 || CLOSER.get_or_init(start_closer).is_none() {
        return;
    }
    if is_main_thread {
        // SAFETY: this has no preconditions.
        MAIN_THREAD.store(unsafe { libc::pthread_self() } as usize, Ordering::Relaxed);
    }
    for (signal, earlier) in &GUARDED {
        let found = exchange(*signal, None);
        if is_fatal(&found) {
            earlier.store(found.sa_sigaction, Ordering::Release);
            let replaced = exchange(*signal, Some(&action(ours(), libc::SA_RESTART)));
            if !is_fatal(&replaced) {
                // Another thread has just begun to listen.
                exchange(*signal, Some(&replaced));
            }
        }
    }
}

/// True for the default, and for Node's own one-shot handler, which restores the terminal and raises the signal again.
fn is_fatal(action: &libc::sigaction) -> bool {
    action.sa_sigaction == libc::SIG_DFL
        || action.sa_flags & (libc::SA_RESETHAND | libc::SA_RESTART) == libc::SA_RESETHAND
}

/// A signal handler may neither lock nor allocate, so a thread stands by to do the closing.
fn start_closer() -> Option<UnixStream> {
    let (near, mut far) = UnixStream::pair().ok()?;
    let close = move || {
        while far.read_exact(&mut [0]).is_ok() {
            unheard::print(&threads::exit(GRACE));
            let _ = far.write_all(&[0]);
        }
    };
    thread::Builder::new().name("lurcher-signals".into()).spawn(close).ok().map(|_| near)
}

fn ours() -> sighandler_t {
    on_signal as Handler as sighandler_t
}

extern "C" fn on_signal(signal: c_int, info: *mut siginfo_t, context: *mut c_void) {
    let earlier = GUARDED.iter().find(|it| it.0 == signal).map_or(libc::SIG_DFL, |it| it.1.load(Ordering::Acquire));
    let main = MAIN_THREAD.load(Ordering::Relaxed);
    // SAFETY: every call here is async-signal-safe, the main thread lasts as long as the process, and `earlier` is the
    // default or was this signal's handler.
    unsafe {
        if exchange(signal, None).sa_sigaction != ours() {
            // Other native code has taken the signal over, and is calling the handler that it found.
            if earlier != libc::SIG_DFL {
                mem::transmute::<sighandler_t, Handler>(earlier)(signal, info, context);
            }
        } else if main != 0 && main != libc::pthread_self() as usize {
            // The application must not run on while its clients close, so it is the main thread that waits.
            libc::pthread_kill(main as libc::pthread_t, signal);
        } else {
            wait_for_closer();
            exchange(signal, Some(&action(earlier, libc::SA_RESETHAND)));
            libc::raise(signal);
        }
    }
}

fn wait_for_closer() {
    let Some(Some(closer)) = CLOSER.get() else { return };
    // SAFETY: each pointer and length is that of a live buffer.
    let write = |descriptor, text: &str| unsafe { libc::write(descriptor, text.as_ptr().cast(), text.len()) };
    write(closer.as_raw_fd(), "!");
    if !is_ready(closer.as_raw_fd(), libc::POLLIN, LIMIT_MILLISECONDS)
        && is_ready(libc::STDERR_FILENO, libc::POLLOUT, 0)
    {
        write(libc::STDERR_FILENO, GAVE_UP);
    }
}

fn is_ready(fd: c_int, events: c_short, milliseconds: c_int) -> bool {
    // SAFETY: the pointer is to one entry, which outlives the call.
    unsafe { libc::poll(&mut libc::pollfd { fd, events, revents: 0 }, 1, milliseconds) > 0 }
}

/// An action during which other signals wait.
fn action(handler: sighandler_t, flags: c_int) -> libc::sigaction {
    // SAFETY: zeros are a valid `sigaction`, and the mask is its own.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        (action.sa_sigaction, action.sa_flags) = (handler, flags | libc::SA_SIGINFO);
        libc::sigfillset(&mut action.sa_mask);
        action
    }
}

/// Gives a signal's action, and puts `new` in its place if there is one.
fn exchange(signal: c_int, new: Option<&libc::sigaction>) -> libc::sigaction {
    let mut old = action(libc::SIG_IGN, 0);
    // SAFETY: both pointers are null or valid, and a new handler is ours or one that the signal had before.
    unsafe { libc::sigaction(signal, new.map_or(ptr::null(), ptr::from_ref), &mut old) };
    old
}
