//! Awaiting without a future, for calls that usually have nothing to wait for.

use std::sync::atomic::{AtomicU32, Ordering};

use pyo3::exceptions::PyStopIteration;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyTuple, PyType};

use crate::consumer::AsyncConsumer;

/// Counts calls that did not wait, so that a busy loop of them lets other tasks, and cancellation, have a turn.
#[derive(Default)]
pub struct Turns(AtomicU32);

impl Turns {
    #[inline]
    pub fn is_over(&self) -> bool {
        // The GIL orders the two steps, and a miscount would do no harm.
        let count = self.0.load(Ordering::Relaxed).wrapping_add(1);
        self.0.store(count, Ordering::Relaxed);
        count.is_multiple_of(2048)
    }
}

/// Has the methods of a coroutine, so that asyncio can make a task of it.
#[pyclass(frozen, module = "lurcher._native")]
pub struct Awaitable {
    /// The consumer to read once this is awaited, and not before: a task that is cancelled unstarted reads nothing.
    consumer: Option<Py<AsyncConsumer>>,
    /// The coroutine that took over because no message was ready.
    waiting: PyOnceLock<Py<PyAny>>,
}

impl Awaitable {
    /// Gives `None` at once.
    #[inline]
    pub fn nothing(py: Python<'_>) -> PyResult<Bound<'_, PyAny>> {
        static SHARED: PyOnceLock<Py<Awaitable>> = PyOnceLock::new();
        let shared = SHARED.get_or_try_init(py, || Py::new(py, Self { consumer: None, waiting: PyOnceLock::new() }))?;
        Ok(shared.bind(py).clone().into_any())
    }

    #[inline]
    pub fn next_message(consumer: Py<AsyncConsumer>) -> Self {
        Self { consumer: Some(consumer), waiting: PyOnceLock::new() }
    }
}

#[pymethods]
impl Awaitable {
    fn __await__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let Some(consumer) = &self.consumer else { return Ok(None) };
        let waiting = match self.waiting.get(py) {
            Some(waiting) => waiting,
            None => match AsyncConsumer::ready_message(consumer.bind(py))? {
                Some(message) => return Err(PyStopIteration::new_err(message)),
                None => self.waiting.get_or_try_init(py, || consumer.call_method0(py, "_wait_for_next"))?,
            },
        };
        waiting.bind(py).call_method1("send", (py.None(),)).map(Some)
    }

    fn send<'py>(&self, value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
        self.__next__(value.py())?.ok_or_else(|| PyStopIteration::new_err(()))
    }

    #[pyo3(signature = (*exception))]
    fn throw<'py>(&self, exception: &Bound<'py, PyTuple>) -> PyResult<Bound<'py, PyAny>> {
        if let Some(waiting) = self.waiting.get(exception.py()) {
            return waiting.bind(exception.py()).call_method1("throw", exception);
        }
        // The older form gives a type and then the value.
        let value = exception.iter().take(2).find(|it| !it.is_none() && !it.is_instance_of::<PyType>());
        Err(PyErr::from_value(value.map_or_else(|| exception.get_item(0), Ok)?))
    }

    fn close(&self, py: Python) -> PyResult<()> {
        self.waiting.get(py).map_or(Ok(()), |waiting| waiting.call_method0(py, "close").map(drop))
    }
}
