//! `enqueue`, which keeps the GIL and makes no future unless the buffer is full.

use lurcher_bridge::{self as bridge, Call, Handle, operation};
use pyo3::prelude::*;

use crate::awaitable::{Awaitable, Turns};
use crate::calls::{Object, block_on, duration};
use crate::errors::exception;
use crate::outgoing::{Fields, write};

type Argument<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

#[pyclass(extends = Object, subclass, frozen, module = "lurcher._native")]
pub struct Producer {
    /// Only under asyncio, where `enqueue` gives something to await.
    turns: Option<Turns>,
}

#[pymethods]
impl Producer {
    #[new]
    #[pyo3(signature = (handle, *, awaits = false))]
    fn new(handle: Handle, awaits: bool) -> PyClassInitializer<Self> {
        PyClassInitializer::from(Object::new(handle)).add_subclass(Self { turns: awaits.then(Turns::default) })
    }

    /// Buffers a message to be sent in the background. This waits only if the buffer is full.
    #[pyo3(signature = (payload, *, key = None, headers = None, id = None, partition = None, timeout = None))]
    fn enqueue<'py>(
        this: &Bound<'py, Self>,
        payload: &Bound<'py, PyAny>,
        key: Argument<'_, 'py>,
        headers: Argument<'_, 'py>,
        id: Argument<'_, 'py>,
        partition: Argument<'_, 'py>,
        timeout: Argument<'_, 'py>,
    ) -> PyResult<Option<Bound<'py, PyAny>>> {
        let (py, handle, limit) = (this.py(), this.as_super().get().handle, duration(timeout)?);
        let waiting = Fields { payload, key, headers, id, partition }.lend(|message| {
            let accepted = bridge::try_enqueue(handle, message).map_err(|error| exception(py, error))?;
            Ok((!accepted).then(|| {
                let mut encoded = Vec::new();
                write(message, &mut encoded);
                encoded
            }))
        })?;
        match (waiting, &this.get().turns) {
            (None, None) => Ok(None),
            (Some(message), None) => {
                let operation = operation::PRODUCER_ENQUEUE;
                block_on(py, Call { handle, operation, arguments: message.into(), timeout: limit }).map(|_| None)
            }
            (None, Some(turns)) if turns.is_over() => this.call_method0("_let_others_run").map(Some),
            (None, Some(_)) => Awaitable::nothing(py).map(Some),
            (Some(message), Some(_)) => this.call_method1("_enqueue_when_there_is_room", (message, timeout)).map(Some),
        }
    }
}
