//! The options of a stream or topic.

use crate::codec::check_length;
use crate::fields::{self, Field, kind};
use crate::{Reader, Result, Wire, WireError, Writer};

const MAX_ENTRIES: usize = 1024;

/// The keys of topic options.
pub mod key {
    /// In a 0.12 update, the new name of a topic or stream.
    pub const NAME: &str = "name";
    pub const COMPRESSION_ALGORITHM: &str = "compression_algorithm";
    pub const MESSAGE_EXPIRY: &str = "message_expiry";
    pub const MAX_TOPIC_SIZE: &str = "max_topic_size";
    pub const SEGMENT_SIZE: &str = "segment_size";
    pub const MESSAGES_REQUIRED_TO_SAVE: &str = "messages_required_to_save";
    pub const SIZE_OF_MESSAGES_REQUIRED_TO_SAVE: &str = "size_of_messages_required_to_save";
    pub const PREALLOCATE_SEGMENTS: &str = "preallocate_segments";
    pub const DURABILITY: &str = "durability";
    pub const CONSUMER_OFFSET_DURABILITY: &str = "consumer_offset_durability";
    pub const REPLICATION_FACTOR: &str = "replication_factor";
    pub const PARTITION_RESIZE_POLICY: &str = "partition_resize_policy";
}

/// The values of the two durability keys.
pub const REPLICATED: &str = "replicated";
pub const PERSISTED: &str = "persisted";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OptionValue {
    pub kind: u8,
    pub bytes: Vec<u8>,
}

impl OptionValue {
    pub fn as_str(&self) -> Option<&str> {
        (self.kind == kind::STRING).then(|| std::str::from_utf8(&self.bytes).ok())?
    }

    /// The value of an unsigned integer of up to 64 bits.
    pub fn as_u64(&self) -> Option<u64> {
        let width = match self.kind {
            kind::U8 => 1,
            kind::U16 => 2,
            kind::U32 => 4,
            kind::U64 => 8,
            _ => return None,
        };
        (self.bytes.len() == width).then(|| self.bytes.iter().rev().fold(0, |n, byte| n << 8 | u64::from(*byte)))
    }

    pub fn as_bool(&self) -> Option<bool> {
        match (self.kind, self.bytes.as_slice()) {
            (kind::BOOL, [byte @ (0 | 1)]) => Some(*byte == 1),
            _ => None,
        }
    }
}

impl From<&str> for OptionValue {
    fn from(text: &str) -> Self {
        Self { kind: kind::STRING, bytes: text.into() }
    }
}

impl From<u64> for OptionValue {
    fn from(number: u64) -> Self {
        Self { kind: kind::U64, bytes: number.to_le_bytes().into() }
    }
}

impl From<u32> for OptionValue {
    fn from(number: u32) -> Self {
        Self { kind: kind::U32, bytes: number.to_le_bytes().into() }
    }
}

impl From<bool> for OptionValue {
    fn from(flag: bool) -> Self {
        Self { kind: kind::BOOL, bytes: vec![flag.into()] }
    }
}

/// Values under unique string keys. The block runs to the end of what is being read.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Options(Vec<(String, OptionValue)>);

impl Options {
    pub fn get(&self, key: &str) -> Option<&OptionValue> {
        self.iter().find_map(|(k, value)| (k == key).then_some(value))
    }

    /// Adds or replaces a value. Keys stay in the sorted order in which the official clients send them.
    pub fn set(&mut self, key: &str, value: impl Into<OptionValue>) {
        self.0.retain(|(k, _)| k != key);
        let at = self.0.iter().position(|(k, _)| k.as_str() > key).unwrap_or(self.0.len());
        self.0.insert(at, (key.to_owned(), value.into()));
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &OptionValue)> {
        self.0.iter().map(|(key, value)| (key.as_str(), value))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl Wire for Options {
    fn write(&self, out: &mut Writer) {
        for (key, value) in self.iter() {
            Field::string(key).write(&mut out.bytes);
            Field { kind: value.kind, bytes: &value.bytes }.write(&mut out.bytes);
        }
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let block = input.take_rest();
        check_length("the options block", block.len(), 0, fields::MAX_BLOCK_SIZE)?;
        let mut options = Self::default();
        for pair in fields::pairs(&block) {
            let (key, value) = pair?;
            key.check("an option key")?;
            value.check("an option value")?;
            let name = std::str::from_utf8(key.bytes)
                .ok()
                .filter(|name| key.kind == kind::STRING && options.get(name).is_none())
                .ok_or(WireError::Invalid("an option key that is repeated or not text"))?;
            if options.0.len() == MAX_ENTRIES {
                return Err(WireError::Invalid("a block of over 1,024 options"));
            }
            options.0.push((name.to_owned(), OptionValue { kind: value.kind, bytes: value.bytes.into() }));
        }
        Ok(options)
    }
}
