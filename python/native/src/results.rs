//! Results that come once for every message, and are therefore not left to the codecs in Python.

use pyo3::exceptions::PyValueError;
use pyo3::ffi;
use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};

use crate::generated::receipt;

pub fn undecodable(cause: postcard::Error) -> PyErr {
    PyValueError::new_err(format!("not an encoded result: {cause}"))
}

#[pyfunction]
pub fn decode_receipt<'py>(py: Python<'py>, data: &[u8]) -> PyResult<Bound<'py, PyAny>> {
    receipt(py, postcard::from_bytes(data).map_err(undecodable)?)
}

/// Makes an instance of a frozen dataclass as its `__init__` would, but runs no Python code.
pub fn record<'py>(
    class: &Bound<'py, PyType>,
    fields: &[(&Bound<'py, PyString>, Bound<'py, PyAny>)],
) -> PyResult<Bound<'py, PyAny>> {
    let py = class.py();
    // SAFETY: the class is a live type, and the call gives a new reference or null with an exception.
    let record = unsafe { Bound::from_owned_ptr_or_err(py, ffi::PyType_GenericAlloc(class.as_type_ptr(), 0)) }?;
    for (name, value) in fields {
        // SAFETY: all three objects are live, and the call takes over no reference.
        if unsafe { ffi::PyObject_GenericSetAttr(record.as_ptr(), name.as_ptr(), value.as_ptr()) } != 0 {
            return Err(PyErr::fetch(py));
        }
    }
    Ok(record)
}
