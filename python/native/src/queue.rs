//! A completion queue with a descriptor for an event loop to watch.

use std::io::{Read, Write};
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Weak};
use std::time::Duration;

use lurcher_bridge::{self as bridge, Call, Handle, Outcome};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::arguments;
use crate::calls::{duration, may_connect};
use crate::errors::exception;

/// Both ends stay open together, so that ringing can never raise SIGPIPE.
struct Bell {
    heard: UnixStream,
    rung: UnixStream,
}

#[pyclass(frozen, module = "lurcher._native")]
pub struct Queue {
    queue: bridge::Queue,
    /// The bridge's queue owns the bell, so closing that frees the descriptors.
    bell: Weak<Bell>,
    #[pyo3(get)]
    descriptor: RawFd,
}

#[pymethods]
impl Queue {
    #[new]
    fn new() -> PyResult<Self> {
        let (heard, rung) = UnixStream::pair()?;
        heard.set_nonblocking(true)?;
        rung.set_nonblocking(true)?;
        let (descriptor, ringer) = (heard.as_raw_fd(), Arc::new(Bell { heard, rung }));
        let bell = Arc::downgrade(&ringer);
        // A write fails only if the socket is full, and then the loop is already due to wake.
        Ok(Self { queue: bridge::Queue::open(move || _ = (&ringer.rung).write(&[0])), bell, descriptor })
    }

    fn close(&self) {
        self.queue.close();
    }

    /// Returns the outcome of a call that is done at once, or else `None`.
    fn submit<'py>(
        &self,
        py: Python<'py>,
        id: u64,
        handle: Handle,
        operation: u32,
        arguments: &Bound<PyAny>,
        timeout: Option<&Bound<PyAny>>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        if operation == bridge::operation::CONNECT {
            may_connect()?;
        }
        let call = Call { handle, operation, arguments: arguments::take(arguments)?, timeout: duration(timeout)? };
        Ok(self.queue.submit(id, call).map(|outcome| bytes_or_exception(py, outcome)))
    }

    fn cancel(&self, id: u64) -> bool {
        self.queue.cancel(id)
    }

    fn drain<'py>(&self, py: Python<'py>) -> Vec<(u64, Bound<'py, PyAny>)> {
        // Silence the bell first, so that a completion that arrives during the drain rings it again.
        let _ = self.bell.upgrade().map(|bell| (&bell.heard).read(&mut [0; 64]));
        let completions = self.queue.drain(Some(Duration::ZERO)).unwrap_or_default();
        completions.into_iter().map(|done| (done.id, bytes_or_exception(py, done.outcome))).collect()
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        self.queue.close();
    }
}

fn bytes_or_exception(py: Python<'_>, outcome: Outcome) -> Bound<'_, PyAny> {
    match outcome {
        Ok(result) => PyBytes::new(py, &result).into_any(),
        Err(error) => exception(py, error).into_value(py).into_bound(py).into_any(),
    }
}
