//! A message that was read, with attributes that are converted when asked for.

use std::mem::take;
use std::time::SystemTime;

use bytes::Bytes;
use lurcher::Header;
use lurcher_bridge::encode;
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict};

use crate::generated::plain;

/// A message that was read. It stays valid after its consumer or client is closed.
#[pyclass(frozen, module = "lurcher")]
pub struct ReceivedMessage {
    /// The content.
    #[pyo3(get)]
    payload: Py<PyBytes>,
    /// The key, if a Lurcher producer sent it with one.
    #[pyo3(get)]
    key: Option<Py<PyBytes>>,
    rest: lurcher::ReceivedMessage,
}

impl ReceivedMessage {
    /// Copies the message out of its reply, which a kept message would otherwise hold unseen by Python.
    #[inline]
    pub fn new(py: Python, mut rest: lurcher::ReceivedMessage) -> Self {
        let payload = PyBytes::new(py, &take(&mut rest.payload)).unbind();
        let key = rest.key.take().map(|key| PyBytes::new(py, &key).unbind());
        rest.headers = if rest.headers.is_empty() { Default::default() } else { rest.headers.iter().collect() };
        rest.unparsed_headers = rest.unparsed_headers.as_deref().map(Bytes::copy_from_slice);
        Self { payload, key, rest }
    }
}

#[pymethods]
impl ReceivedMessage {
    #[getter]
    fn partition(&self) -> u32 {
        self.rest.partition
    }

    #[getter]
    fn offset(&self) -> u64 {
        self.rest.offset
    }

    #[getter]
    fn id(&self) -> u128 {
        self.rest.id.0
    }

    #[getter]
    fn timestamp(&self) -> SystemTime {
        self.rest.timestamp
    }

    #[getter]
    fn origin_timestamp(&self) -> SystemTime {
        self.rest.origin_timestamp
    }

    #[getter]
    fn unparsed_headers(&self) -> Option<&[u8]> {
        self.rest.unparsed_headers.as_deref()
    }

    /// The headers that have a string as their name, as plain values.
    #[getter]
    fn headers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let headers = PyDict::new(py);
        for Header { name, value } in self.rest.headers.iter() {
            if let Some(name) = name.as_str() {
                headers.set_item(name, plain(py, value)?)?;
            }
        }
        Ok(headers)
    }

    /// Every header in order, with the kinds of its name and value.
    #[getter]
    fn typed_headers<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        py.import("lurcher._codecs")?.getattr("TYPED_HEADERS")?.call_method1("decode", (encode(&self.rest.headers),))
    }

    fn _encode(&self, py: Python) -> Vec<u8> {
        let copy = |bytes: &Py<PyBytes>| Bytes::copy_from_slice(bytes.as_bytes(py));
        let mut message = self.rest.clone();
        (message.payload, message.key) = (copy(&self.payload), self.key.as_ref().map(copy));
        encode(&message)
    }

    /// Decodes the message that starts at `position`, and says where it ends.
    #[staticmethod]
    fn _read(py: Python, data: &[u8], position: usize) -> PyResult<(Self, usize)> {
        let (message, rest) = postcard::take_from_bytes(data.get(position..).unwrap_or_default())
            .map_err(|cause| PyValueError::new_err(format!("not an encoded message: {cause}")))?;
        Ok((Self::new(py, message), data.len() - rest.len()))
    }

    #[staticmethod]
    fn _decode(py: Python, data: &[u8]) -> PyResult<Self> {
        Ok(Self::_read(py, data, 0)?.0)
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (Vec<u8>,))> {
        Ok((py.get_type::<Self>().getattr("_decode")?, (self._encode(py),)))
    }

    fn __eq__(&self, py: Python, other: &Self) -> bool {
        self._encode(py) == other._encode(py)
    }

    fn __hash__(&self) -> u64 {
        self.rest.id.0 as u64 ^ self.rest.offset
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        let (partition, offset, key) =
            (self.rest.partition, self.rest.offset, self.key.as_ref().into_bound_py_any(py)?);
        let payload = self.payload.as_bytes(py);
        let (shown, more) = if payload.len() > 64 { (&payload[..64], "...") } else { (payload, "") };
        let shown = PyBytes::new(py, shown);
        let headers = self.headers(py)?;
        let headers = if headers.is_empty() { String::new() } else { format!(", headers={headers:?}") };
        let place = format!("partition={partition}, offset={offset}");
        Ok(format!("ReceivedMessage({place}, key={key:?}, payload={shown:?}{more}{headers})"))
    }
}
