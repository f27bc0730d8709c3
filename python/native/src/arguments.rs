//! A call's encoded arguments.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::PyBytes;

/// Arguments that were encoded here. The call that is given them takes their memory, and so copies nothing.
#[pyclass(module = "lurcher._native")]
pub struct Encoded(pub Vec<u8>);

/// Reads `bytes`, or empties an [`Encoded`].
pub fn take<'a>(arguments: &'a Bound<PyAny>) -> PyResult<Cow<'a, [u8]>> {
    match arguments.cast::<PyBytes>() {
        Ok(bytes) => Ok(bytes.as_bytes().into()),
        Err(_) => Ok(std::mem::take(&mut arguments.cast::<Encoded>()?.borrow_mut().0).into()),
    }
}
