//! Handles, blocking calls and the end of the process.

use std::sync::OnceLock;
use std::thread::{self, ThreadId};
use std::time::Duration;

use lurcher_bridge::{self as bridge, Blocking, Call, Handle, Progress, Started, operation};
use pyo3::exceptions::PySystemExit;
use pyo3::prelude::*;
use pyo3::types::{PyBool, PyBytes, PyDelta};

use crate::arguments;
use crate::errors::{exception, invalid, wrong_type};

/// How long a wait goes without looking for signals.
const SLICE: Duration = Duration::from_millis(50);

/// The thread that ran the exit hook.
static EXITING: OnceLock<ThreadId> = OnceLock::new();

/// Owns a handle, and releases it when collected.
#[pyclass(subclass, frozen, module = "lurcher._native")]
pub struct Object {
    #[pyo3(get, name = "_handle")]
    pub handle: Handle,
}

#[pymethods]
impl Object {
    #[new]
    pub fn new(handle: Handle) -> Self {
        Self { handle }
    }
}

impl Drop for Object {
    fn drop(&mut self) {
        bridge::release(self.handle);
    }
}

/// Reads seconds or a `timedelta`.
pub fn duration(timeout: Option<&Bound<PyAny>>) -> PyResult<Option<Duration>> {
    let Some(timeout) = timeout else { return Ok(None) };
    let seconds = if timeout.is_instance_of::<PyDelta>() { &timeout.call_method0("total_seconds")? } else { timeout };
    match seconds.extract::<f64>() {
        Ok(_) if timeout.is_instance_of::<PyBool>() => Err(wrong_type("timeout", "seconds or a timedelta", timeout)),
        Ok(seconds) if seconds >= 0.0 => Ok(Some(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))),
        Ok(seconds) => Err(invalid(timeout.py(), format!("timeout must be zero or more seconds, not {seconds}"))),
        Err(_) => Err(wrong_type("timeout", "seconds or a timedelta", timeout)),
    }
}

/// Runs a call to its end without the GIL, unless a signal's handler raises first, which cancels it.
pub fn block_on(py: Python, call: Call) -> PyResult<Vec<u8>> {
    let first_slice = |started| match started {
        Started::Done(outcome) => (None, Progress::Done(outcome)),
        Started::Pending(pending) => (Some(pending), pending.wait(Some(SLICE))),
    };
    let (pending, mut progress) = if call.operation == operation::CONNECT {
        may_connect()?;
        let started = Blocking::start(call);
        py.detach(|| first_slice(started))
    } else {
        py.detach(|| first_slice(Blocking::start(call)))
    };
    loop {
        match (progress, pending) {
            (Progress::Done(outcome), _) => return outcome.map_err(|error| exception(py, error)),
            (Progress::Pending, Some(pending)) => {
                py.check_signals().inspect_err(|_| _ = pending.cancel())?;
                progress = py.detach(|| pending.wait(Some(SLICE)));
            }
            _ => unreachable!("only this thread can cancel its call"),
        }
    }
}

#[pyfunction]
pub fn call<'py>(
    py: Python<'py>,
    handle: Handle,
    operation: u32,
    arguments: &Bound<PyAny>,
    timeout: Option<&Bound<PyAny>>,
) -> PyResult<Bound<'py, PyBytes>> {
    let (arguments, timeout) = (arguments::take(arguments)?, duration(timeout)?);
    let result = block_on(py, Call { handle, operation, arguments, timeout })?;
    Ok(PyBytes::new(py, &result))
}

/// Checks a timeout, and gives it as seconds.
#[pyfunction]
pub fn seconds(timeout: Option<&Bound<PyAny>>) -> PyResult<Option<f64>> {
    Ok(duration(timeout)?.map(|timeout| timeout.as_secs_f64()))
}

#[pyfunction]
pub fn open_handles() -> usize {
    bridge::open_handles()
}

/// The exit hook: closes every open client within a few seconds.
#[pyfunction]
pub fn shutdown(py: Python) {
    let _ = EXITING.set(thread::current().id());
    py.detach(|| bridge::shutdown(bridge::EXIT_TIMEOUT));
}

/// Whether this thread is still running while another ends the process.
pub fn is_left_behind() -> bool {
    EXITING.get().is_some_and(|exiting| *exiting != thread::current().id())
}

/// Nothing would close a client that a daemon thread opened after the exit hook. Keep the GIL until the call has started.
pub fn may_connect() -> PyResult<()> {
    if is_left_behind() { Err(PySystemExit::new_err(())) } else { Ok(()) }
}
