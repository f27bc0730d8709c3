//! Blocks of typed keys and values, which carry both user headers and options.

use crate::codec::{check_length, field};
use crate::{Result, WireError};

/// The largest block.
pub const MAX_BLOCK_SIZE: usize = 100_000;

/// The kind and the length in front of a field's bytes.
pub const FIELD_OVERHEAD: usize = 5;

/// The kinds of field. Any other but 0 is valid too, and is kept as it is.
pub mod kind {
    pub const RAW: u8 = 1;
    pub const STRING: u8 = 2;
    pub const BOOL: u8 = 3;
    pub const I8: u8 = 4;
    pub const I16: u8 = 5;
    pub const I32: u8 = 6;
    pub const I64: u8 = 7;
    pub const I128: u8 = 8;
    pub const U8: u8 = 9;
    pub const U16: u8 = 10;
    pub const U32: u8 = 11;
    pub const U64: u8 = 12;
    pub const U128: u8 = 13;
    pub const F32: u8 = 14;
    pub const F64: u8 = 15;
}

/// A key or a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field<'a> {
    pub kind: u8,
    pub bytes: &'a [u8],
}

impl<'a> Field<'a> {
    pub const fn string(text: &'a str) -> Self {
        Self { kind: kind::STRING, bytes: text.as_bytes() }
    }

    #[inline]
    pub fn write(&self, block: &mut Vec<u8>) {
        let [a, b, c, d] = (self.bytes.len() as u32).to_le_bytes();
        block.extend_from_slice(&[self.kind, a, b, c, d]);
        block.extend_from_slice(self.bytes);
    }

    /// Checks what the layout can express but the protocol forbids. `what` names the field in the error.
    pub fn check(&self, what: &'static str) -> Result<()> {
        if self.kind == 0 {
            return Err(WireError::Invalid("kind 0"));
        }
        check_length(what, self.bytes.len(), 1, 255)
    }

    #[inline]
    fn split(block: &'a [u8]) -> Result<(Self, &'a [u8])> {
        let truncated = |needed| WireError::Truncated { needed, left: block.len() };
        let (head, rest) = block.split_at_checked(FIELD_OVERHEAD).ok_or_else(|| truncated(FIELD_OVERHEAD))?;
        let length = u32::from_le_bytes(field(head, 1)) as usize;
        let (bytes, rest) = rest.split_at_checked(length).ok_or_else(|| truncated(length))?;
        Ok((Self { kind: head[0], bytes }, rest))
    }
}

/// The keys and values of a block. An error ends the iteration.
#[derive(Clone)]
pub struct Pairs<'a> {
    pub rest: &'a [u8],
}

pub fn pairs(block: &[u8]) -> Pairs<'_> {
    Pairs { rest: block }
}

impl<'a> Iterator for Pairs<'a> {
    type Item = Result<(Field<'a>, Field<'a>)>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.rest.is_empty() {
            return None;
        }
        Some(Field::split(std::mem::take(&mut self.rest)).and_then(|(key, rest)| {
            let (value, rest) = Field::split(rest)?;
            self.rest = rest;
            Ok((key, value))
        }))
    }
}
