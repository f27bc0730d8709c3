//! Reading and writing the parts that bodies are made of.

use bytes::{Buf, Bytes};

use crate::Protocol;

pub type Result<T> = std::result::Result<T, WireError>;

/// Why bytes or a value do not fit the protocol.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WireError {
    #[error("{needed} bytes are needed where {left} are left")]
    Truncated { needed: usize, left: usize },
    #[error("{what} is {length} bytes long, and must be {min} to {max}")]
    Length { what: &'static str, length: usize, min: usize, max: usize },
    #[error("{0} is not valid")]
    Invalid(&'static str),
    #[error("the checksum of {0} does not match")]
    Checksum(&'static str),
}

pub(crate) fn check_length(what: &'static str, length: usize, min: usize, max: usize) -> Result<()> {
    if (min..=max).contains(&length) { Ok(()) } else { Err(WireError::Length { what, length, min, max }) }
}

/// A cursor over a body. No length is trusted before the bytes are seen to be there.
pub struct Reader {
    pub protocol: Protocol,
    rest: Bytes,
}

impl Reader {
    pub fn new(protocol: Protocol, body: Bytes) -> Self {
        Self { protocol, rest: body }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn read<T: Wire>(&mut self) -> Result<T> {
        T::read(self)
    }

    pub fn take(&mut self, length: usize) -> Result<Bytes> {
        if length > self.rest.len() {
            return Err(WireError::Truncated { needed: length, left: self.rest.len() });
        }
        Ok(self.rest.split_to(length))
    }

    pub fn take_rest(&mut self) -> Bytes {
        std::mem::take(&mut self.rest)
    }

    /// Reads `count` values, growing the list only as they turn out to exist.
    pub fn repeat<T: Wire>(&mut self, count: u32) -> Result<Vec<T>> {
        (0..count).map(|_| self.read()).collect()
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let array = *self.rest.first_chunk().ok_or(WireError::Truncated { needed: N, left: self.rest.len() })?;
        self.rest.advance(N);
        Ok(array)
    }
}

/// A body being written.
pub struct Writer {
    pub protocol: Protocol,
    pub bytes: Vec<u8>,
}

impl Writer {
    pub fn write<T: Wire>(&mut self, value: &T) {
        value.write(self);
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Writes what `content` writes, behind its length as a `u32`.
    pub fn sized(&mut self, content: impl FnOnce(&mut Self)) {
        let start = self.bytes.len() + 4;
        self.write(&0_u32);
        content(self);
        let length = (self.bytes.len() - start) as u32;
        self.bytes[start - 4..start].copy_from_slice(&length.to_le_bytes());
    }
}

/// A value with a layout on the wire.
pub trait Wire: Sized {
    fn write(&self, out: &mut Writer);
    fn read(input: &mut Reader) -> Result<Self>;

    fn encode(&self, protocol: Protocol) -> Vec<u8> {
        let mut out = Writer { protocol, bytes: Vec::new() };
        self.write(&mut out);
        out.bytes
    }

    /// Decodes the start of a body. Bytes after the value are ignored, as a newer peer may append fields.
    fn decode(protocol: Protocol, body: Bytes) -> Result<Self> {
        Self::read(&mut Reader::new(protocol, body))
    }
}

macro_rules! integers {
    ($($int:ty),*) => {$(
        impl Wire for $int {
            fn write(&self, out: &mut Writer) {
                out.raw(&self.to_le_bytes());
            }
            fn read(input: &mut Reader) -> Result<Self> {
                input.array().map(Self::from_le_bytes)
            }
        }
    )*};
}
integers!(u8, u16, u32, u64, u128);

impl<const N: usize> Wire for [u8; N] {
    fn write(&self, out: &mut Writer) {
        out.raw(self);
    }
    fn read(input: &mut Reader) -> Result<Self> {
        input.array()
    }
}

impl Wire for () {
    fn write(&self, _: &mut Writer) {}
    fn read(_: &mut Reader) -> Result<Self> {
        Ok(())
    }
}

impl Wire for bool {
    fn write(&self, out: &mut Writer) {
        out.write(&u8::from(*self));
    }
    fn read(input: &mut Reader) -> Result<Self> {
        Ok(input.read::<u8>()? != 0)
    }
}

/// Bytes behind a `u32` length.
impl Wire for Bytes {
    fn write(&self, out: &mut Writer) {
        out.sized(|out| out.raw(self));
    }
    fn read(input: &mut Reader) -> Result<Self> {
        let length: u32 = input.read()?;
        input.take(length as usize)
    }
}

/// Text behind a `u32` length.
impl Wire for String {
    fn write(&self, out: &mut Writer) {
        out.sized(|out| out.raw(self.as_bytes()));
    }
    fn read(input: &mut Reader) -> Result<Self> {
        String::from_utf8(input.read::<Bytes>()?.into()).map_err(|_| WireError::Invalid("UTF-8 text"))
    }
}

/// Values behind a `u32` count.
impl<T: Wire> Wire for Vec<T> {
    fn write(&self, out: &mut Writer) {
        out.write(&(self.len() as u32));
        self.iter().for_each(|item| out.write(item));
    }
    fn read(input: &mut Reader) -> Result<Self> {
        let count = input.read()?;
        input.repeat(count)
    }
}

/// A whole body that may be empty, which is how a read says "not found".
impl<T: Wire> Wire for Option<T> {
    fn write(&self, out: &mut Writer) {
        self.iter().for_each(|value| out.write(value));
    }
    fn read(input: &mut Reader) -> Result<Self> {
        if input.is_empty() { Ok(None) } else { input.read().map(Some) }
    }
}

/// The `N` bytes at `at` of a fixed-size header.
#[inline]
pub(crate) fn field<const N: usize>(header: &[u8], at: usize) -> [u8; N] {
    header[at..at + N].try_into().expect("the slice is N bytes long")
}

#[inline]
pub(crate) fn set_field<const N: usize>(header: &mut [u8], at: usize, value: [u8; N]) {
    header[at..at + N].copy_from_slice(&value);
}
