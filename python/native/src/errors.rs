//! The core's errors as Python exceptions.

use lurcher_bridge::{Error, ErrorKind, encode};
use pyo3::exceptions::{PySystemExit, PyTypeError};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyBytes, PyList};

use crate::calls::is_left_behind;

static TYPES: PyOnceLock<Py<PyList>> = PyOnceLock::new();

/// Registers the exception type of each error kind, in the order of the kinds.
#[pyfunction]
pub fn set_error_types(py: Python, types: Py<PyList>) {
    let _ = TYPES.set(py, types);
}

/// The exception for an error. It keeps the encoded error, from which Python reads the details when asked.
pub fn exception(py: Python, error: Error) -> PyErr {
    if is_left_behind() {
        // Ends a daemon thread quietly. Printing a traceback while the interpreter ends can abort it.
        return PySystemExit::new_err(());
    }
    let build = || {
        let types = TYPES.get(py).ok_or_else(|| PyTypeError::new_err("import lurcher before its native module"))?;
        let exception = types.bind(py).get_item(error.kind as usize)?.call1((&error.message,))?;
        exception.setattr("_encoded", PyBytes::new(py, &encode(&error)))?;
        Ok(PyErr::from_value(exception))
    };
    build().unwrap_or_else(|failure| failure)
}

pub fn invalid(py: Python, message: String) -> PyErr {
    exception(py, Error::new(ErrorKind::InvalidArgument, message))
}

pub fn wrong_type(name: &str, expected: &str, value: &Bound<PyAny>) -> PyErr {
    match value.get_type().name() {
        Ok(found) => PyTypeError::new_err(format!("{name} must be {expected}, not {found}")),
        Err(failure) => failure,
    }
}
