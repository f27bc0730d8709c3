//! A record: one batch, made of a header message and a body. docs/checkpoints.md gives the layout.

use std::time::SystemTime;

use bytes::{Buf, BufMut, Bytes};
use lurcher_wire::batch::{Batch, BatchBuilder, MESSAGE_HEADER_SIZE};

use super::partition::{Ambient, Stored};
use crate::message::to_micros;
use crate::{Error, ErrorKind, Result};

const MAGIC: &[u8] = b"LRCP";
const VERSION: u16 = 1;
pub(super) const HEADER_SIZE: usize = 44;

/// Stands for no offset.
const NONE: u64 = u64::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    /// A new owner's first record, which has no body.
    Claim = 0,
    /// Starts a checkpoint that holds what changed.
    Changes = 1,
    /// Starts a checkpoint that holds everything.
    Base = 2,
    /// Continues a checkpoint.
    More = 3,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Header {
    pub id: u128,
    pub kind: Kind,
    /// Whether its checkpoint ends with it.
    pub last: bool,
    /// The last valid record that its writer knew of.
    pub parent: Option<u64>,
    /// The newest base that its writer knew to be whole and valid.
    pub base: Option<u64>,
    /// The number of messages in the body.
    pub count: u32,
}

impl Header {
    fn encode(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(HEADER_SIZE);
        out.put_slice(MAGIC);
        out.put_u16_le(VERSION);
        out.put_u128_le(self.id);
        out.put_u8(self.kind as u8);
        out.put_u8(self.last.into());
        out.put_u64_le(self.parent.unwrap_or(NONE));
        out.put_u64_le(self.base.unwrap_or(NONE));
        out.put_u32_le(self.count);
        out
    }

    pub fn decode(message: &Stored) -> Result<Self> {
        let offset = message.offset;
        let Some(mut input) = message.payload.strip_prefix(MAGIC).filter(|rest| rest.len() >= 2) else {
            let reason = format!(
                "the message at offset {offset} is not a checkpoint: it was encrypted and this client has no \
                 encryption_key, or another program writes to the topic"
            );
            return Err(Error::new(ErrorKind::Conflict, reason));
        };
        let version = input.get_u16_le();
        if version != VERSION {
            let reason = format!(
                "the record at offset {offset} has format {version}, and this release reads only format {VERSION}; \
                 upgrade Lurcher"
            );
            return Err(Error::new(ErrorKind::Unsupported, reason));
        }
        if message.payload.len() != HEADER_SIZE {
            return Err(damaged(offset, "its header has the wrong length"));
        }
        let (id, kind, last) = (input.get_u128_le(), input.get_u8(), input.get_u8());
        let kind = [Kind::Claim, Kind::Changes, Kind::Base, Kind::More].into_iter().find(|known| *known as u8 == kind);
        let kind = kind.filter(|_| last <= 1).ok_or_else(|| damaged(offset, "it is of no known kind"))?;
        let [parent, base] = [input.get_u64_le(), input.get_u64_le()].map(|offset| (offset != NONE).then_some(offset));
        Ok(Self { id, kind, last: last == 1, parent, base, count: input.get_u32_le() })
    }

    /// The id of the record's message with this index, where the header has 0.
    pub fn message_id(&self, index: u32) -> u128 {
        self.id.wrapping_add(index.into())
    }
}

pub(super) fn damaged(offset: u64, why: &str) -> Error {
    Error::new(ErrorKind::Storage, format!("the record at offset {offset} is damaged: {why}"))
}

/// A record in the log. Its body has the offsets that follow its own.
pub(super) struct Record {
    pub offset: u64,
    pub header: Header,
    pub body: Vec<Bytes>,
}

impl Record {
    /// The offset after its last message.
    pub fn end(&self) -> u64 {
        self.offset + 1 + self.body.len() as u64
    }

    /// Whether it names an offset that is not before it, as one does that was meant for a topic since deleted.
    pub fn is_stray(&self) -> bool {
        self.header.parent.max(self.header.base) >= Some(self.offset)
    }
}

/// A record that has no place in the chain yet.
pub(super) struct Draft {
    pub kind: Kind,
    pub last: bool,
    pub body: Vec<Bytes>,
}

impl Draft {
    pub fn empty(kind: Kind) -> Self {
        Self { kind, last: true, body: Vec::new() }
    }

    /// Makes the one copy of the values that writing takes.
    pub fn seal(self, parent: Option<u64>, base: Option<u64>, ambient: &impl Ambient) -> Sealed {
        let Self { kind, last, body } = self;
        // A server replaces a message id of 0. With this high half, counting up never reaches it.
        let id = u128::from(ambient.random() >> 1 | 1) << 64 | u128::from(ambient.random());
        let header = Header { id, kind, last, parent, base, count: body.len() as u32 };
        let (first, now) = (header.encode(), to_micros(SystemTime::now()));
        let payloads = || [&first[..]].into_iter().chain(body.iter().map(|payload| &payload[..]));
        let size = payloads().map(|payload| MESSAGE_HEADER_SIZE + payload.len()).sum();
        let mut builder = BatchBuilder::new(now, Vec::with_capacity(size));
        for payload in payloads() {
            builder.push(header.message_id(builder.count()), now, payload, |_| {});
        }
        Sealed { header, batch: builder.finish(), body }
    }
}

/// A record that is ready to be sent.
pub(super) struct Sealed {
    pub header: Header,
    pub batch: Batch,
    body: Vec<Bytes>,
}

impl Sealed {
    pub fn stored_at(&self, offset: u64) -> Record {
        Record { offset, header: self.header, body: self.body.clone() }
    }

    pub fn into_draft(self) -> Draft {
        Draft { kind: self.header.kind, last: self.header.last, body: self.body }
    }
}
