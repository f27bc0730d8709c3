// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

use lurcher::{HeaderValue, Receipt};
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::PyType;
use pyo3::{IntoPyObjectExt, intern};

use crate::results::record;

/// A header's content without its kind.
pub fn plain(py: Python<'_>, value: HeaderValue) -> PyResult<Bound<'_, PyAny>> {
    match value {
        HeaderValue::Raw(value) => value[..].into_bound_py_any(py),
        HeaderValue::String(value) => value.into_bound_py_any(py),
        HeaderValue::Bool(value) => value.into_bound_py_any(py),
        HeaderValue::I8(value) => value.into_bound_py_any(py),
        HeaderValue::I16(value) => value.into_bound_py_any(py),
        HeaderValue::I32(value) => value.into_bound_py_any(py),
        HeaderValue::I64(value) => value.into_bound_py_any(py),
        HeaderValue::I128(value) => value.into_bound_py_any(py),
        HeaderValue::U8(value) => value.into_bound_py_any(py),
        HeaderValue::U16(value) => value.into_bound_py_any(py),
        HeaderValue::U32(value) => value.into_bound_py_any(py),
        HeaderValue::U64(value) => value.into_bound_py_any(py),
        HeaderValue::U128(value) => value.into_bound_py_any(py),
        HeaderValue::F32(value) => value.into_bound_py_any(py),
        HeaderValue::F64(value) => value.into_bound_py_any(py),
        HeaderValue::Other { bytes, .. } => bytes[..].into_bound_py_any(py),
        _ => Ok(py.None().into_bound(py)),
    }
}

pub fn receipt(py: Python<'_>, receipt: Receipt) -> PyResult<Bound<'_, PyAny>> {
    static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let fields = [
        (intern!(py, "partition"), receipt.partition.into_bound_py_any(py)?),
        (intern!(py, "offset"), receipt.offset.into_bound_py_any(py)?),
        (intern!(py, "spooled"), receipt.spooled.into_bound_py_any(py)?),
    ];
    record(CLASS.import(py, "lurcher", "Receipt")?, &fields)
}
