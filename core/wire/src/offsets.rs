//! Stored consumer offsets. A stored offset is the last one consumed.

use crate::{Identifier, Protocol, Reader, Result, Wire, WireError, Writer};

/// Whose offsets are meant.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Owner {
    /// A plain consumer, which is never fenced.
    Consumer(Identifier),
    Group(Identifier),
    /// In 0.12, a group that is managed elsewhere. It stores offsets unchecked, and never polls.
    ExternalGroup(Identifier),
}

impl Wire for Owner {
    fn write(&self, out: &mut Writer) {
        let (kind, identifier): (u8, _) = match self {
            Self::Consumer(identifier) => (1, identifier),
            Self::Group(identifier) => (2, identifier),
            Self::ExternalGroup(identifier) => (3, identifier),
        };
        out.write(&kind);
        out.write(identifier);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        match input.read::<u8>()? {
            1 => input.read().map(Self::Consumer),
            2 => input.read().map(Self::Group),
            3 if input.protocol >= Protocol::V0_12 => input.read().map(Self::ExternalGroup),
            _ => Err(WireError::Invalid("the kind of consumer")),
        }
    }
}

records! {
    /// One owner's place in one partition.
    Cursor { owner: Owner, stream: Identifier, topic: Identifier, partition: Option<u32> as Flagged };

    GetOffset { cursor: Cursor } => GetOffset -> Option<StoredOffset>;
    StoredOffset { partition: u32, current_offset: u64, stored_offset: u64 };

    /// With `ack`, the reply waits for the quorum.
    StoreOffset { cursor: Cursor, offset: u64, ack: bool } => StoreOffset -> ();
    DeleteOffset { cursor: Cursor, ack: bool } => DeleteOffset -> ();
}
