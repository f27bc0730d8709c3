//! Sending and polling.

use bytes::Bytes;
use twox_hash::XxHash32;

use crate::batch::Batch;
use crate::codec::check_length;
use crate::layout::{Layout, Prefixed};
use crate::offsets::Cursor;
use crate::routing::Context;
use crate::topics::TopicPath;
use crate::{Protocol, Reader, Result, Wire, WireError, Writer};

/// The partition of a poll reply that tells a group member that it does not own the one it asked for.
pub const FENCED_PARTITION: u32 = u32::MAX;

/// The index of the partition, of `count`, that every Iggy client picks for a key.
#[inline]
pub fn partition_for_key(key: &[u8], count: u32) -> u32 {
    XxHash32::oneshot(0, key) % count
}

records! {
    /// Where a send goes, and how many messages it carries.
    SendTarget { stream: crate::Identifier, topic: crate::Identifier, partitioning: Partitioning, count: u32 };
    Send { target: SendTarget as Prefixed, batch: Batch } => Send -> Option<Vec<SendReceipt>>;
    /// A reply with no receipt is a success whose offset is unknown.
    SendReceipt { stream: u32, topic: u32, partition: u32, base_offset: u64 };

    Poll { cursor: Cursor, strategy: Strategy, count: u32, auto_commit: bool } => Poll -> Polled;
    Polled {
        partition: u32,
        /// The partition's newest offset, or 0 if it is empty.
        current_offset: u64,
        count: u32,
        /// What served the poll, and what a store of its offsets must name.
        context: Context as Since12,
        batches: Vec<Batch> as ToEnd,
    };

    /// No server carries this out.
    Flush { topic: TopicPath, partition: u32, sync: bool } => Flush -> ();
}

impl Send {
    /// The body up to the messages, so that these can be sent without a copy.
    pub fn encode_head(&self, protocol: Protocol) -> Vec<u8> {
        let mut out = Writer { protocol, bytes: Vec::with_capacity(320) };
        Prefixed::write(&self.target, &mut out);
        out.raw(&self.batch.header.encode());
        out.bytes
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Partitioning {
    Balanced,
    Partition(u32),
    /// 1 to 255 bytes.
    Key(Bytes),
}

impl Wire for Partitioning {
    fn write(&self, out: &mut Writer) {
        let (kind, value): (u8, &[u8]) = match self {
            Self::Balanced => (1, &[]),
            Self::Partition(partition) => (2, &partition.to_le_bytes()),
            Self::Key(key) => (3, key),
        };
        out.raw(&[kind, value.len() as u8]);
        out.raw(value);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        match (input.read::<u8>()?, input.read::<u8>()?) {
            (1, 0) => Ok(Self::Balanced),
            (2, 4) => input.read().map(Self::Partition),
            (3, length) => {
                check_length("the key", length.into(), 1, 255)?;
                input.take(length.into()).map(Self::Key)
            }
            _ => Err(WireError::Invalid("the partitioning")),
        }
    }
}

/// Where a poll starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strategy {
    Offset(u64),
    /// The first message that the server stamped at this time or later.
    Timestamp(u64),
    First,
    /// The newest `count` messages.
    Last,
    /// After the stored offset, or at the oldest message if none is stored.
    Next,
}

impl Wire for Strategy {
    fn write(&self, out: &mut Writer) {
        let (kind, value): (u8, u64) = match *self {
            Self::Offset(offset) => (1, offset),
            Self::Timestamp(timestamp) => (2, timestamp),
            Self::First => (3, 0),
            Self::Last => (4, 0),
            Self::Next => (5, 0),
        };
        out.write(&kind);
        out.write(&value);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        match (input.read::<u8>()?, input.read()?) {
            (1, offset) => Ok(Self::Offset(offset)),
            (2, timestamp) => Ok(Self::Timestamp(timestamp)),
            (3, _) => Ok(Self::First),
            (4, _) => Ok(Self::Last),
            (5, _) => Ok(Self::Next),
            _ => Err(WireError::Invalid("the polling strategy")),
        }
    }
}
