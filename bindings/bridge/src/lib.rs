//! The boundary between the Lurcher client and every other language. docs/bindings.md describes it.
//!
//! Objects, blocking calls and queues are checked numbers, and values are postcard bytes. Nothing here panics into
//! its caller or runs foreign code, and everything inherited through a fork is left untouched.

#![deny(unsafe_code)]

mod blocking;
mod built_in;
mod call;
mod codec;
mod direct;
mod generated;
mod logs;
mod objects;
mod panics;
mod process;
mod queue;
mod runs;
mod table;

pub use blocking::{Blocking, Progress, Started};
pub use call::{Call, Outcome};
pub use codec::encode;
pub use direct::{take, try_enqueue, try_enqueue_encoded, try_next, try_peek, try_take_run};
pub use generated::{MODEL_HASH, operation};
pub use logs::{Level, LogRecord, drain_logs};
pub use lurcher::{Error, ErrorKind};
pub use objects::{EXIT_TIMEOUT, Handle, open_handles, release, shutdown};
pub use queue::{Completion, Queue, encode_completions};
