//! A frame: one batch and its header.

use std::hash::Hasher;

use bytes::{Buf, BufMut, Bytes};
use twox_hash::XxHash3_64;

pub(crate) const HEADER_LENGTH: usize = 48;
const CHECKED_LENGTH: usize = HEADER_LENGTH - 4;
const CHECKPOINT: u32 = 1;

/// One batch, as it was appended.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Frame {
    /// The offset of its first message.
    pub base: u64,
    /// How many offsets it takes; at least one.
    pub count: u32,
    /// Microseconds, never less than the previous frame's.
    pub timestamp: u64,
    /// Whether [`Log::append_checkpoint`](crate::Log::append_checkpoint) wrote it.
    pub checkpoint: bool,
    /// A view of the read buffer, which it keeps alive.
    pub payload: Bytes,
}

impl Frame {
    /// One past the offset of its last message.
    pub fn end(&self) -> u64 {
        self.base + u64::from(self.count)
    }
}

/// It has a checksum of its own, so a frame can be skipped or searched for without reading its payload.
#[derive(Debug, Clone, Copy)]
pub(crate) struct FrameHeader {
    pub payload_length: u32,
    pub count: u32,
    pub base: u64,
    pub timestamp: u64,
    /// How many bytes of the segment were known to be synced when this frame was written.
    pub synced_to: u64,
    pub payload_checksum: u64,
    pub checkpoint: bool,
}

impl FrameHeader {
    pub(crate) fn end(&self) -> u64 {
        self.base + u64::from(self.count)
    }

    pub(crate) fn stored_length(&self) -> u64 {
        HEADER_LENGTH as u64 + u64::from(self.payload_length)
    }

    pub(crate) fn encode(&self, seed: u64, position: u64) -> [u8; HEADER_LENGTH] {
        let mut bytes = [0; HEADER_LENGTH];
        let mut rest = &mut bytes[..];
        rest.put_u32_le(self.payload_length);
        rest.put_u32_le(self.count);
        rest.put_u64_le(self.base);
        rest.put_u64_le(self.timestamp);
        rest.put_u64_le(self.synced_to);
        rest.put_u64_le(self.payload_checksum);
        rest.put_u32_le(if self.checkpoint { CHECKPOINT } else { 0 });
        let checksum = header_checksum(&bytes, seed, position);
        bytes[CHECKED_LENGTH..].copy_from_slice(&checksum.to_le_bytes());
        bytes
    }

    /// `None` unless `bytes` begins with a header that was written at this position of this segment.
    pub(crate) fn decode(bytes: &[u8], seed: u64, position: u64) -> Option<Self> {
        let mut rest = bytes.get(..HEADER_LENGTH)?;
        let (payload_length, count) = (rest.get_u32_le(), rest.get_u32_le());
        let (base, timestamp, synced_to) = (rest.get_u64_le(), rest.get_u64_le(), rest.get_u64_le());
        let (payload_checksum, flags, checksum) = (rest.get_u64_le(), rest.get_u32_le(), rest.get_u32_le());
        let valid = count > 0
            && synced_to <= position
            && flags <= CHECKPOINT
            && base.checked_add(count.into()).is_some()
            && checksum == header_checksum(bytes, seed, position);
        let checkpoint = flags == CHECKPOINT;
        valid.then_some(Self { payload_length, count, base, timestamp, synced_to, payload_checksum, checkpoint })
    }

    pub(crate) fn with_payload(&self, payload: Bytes) -> Frame {
        Frame { base: self.base, count: self.count, timestamp: self.timestamp, checkpoint: self.checkpoint, payload }
    }
}

/// The seed and the position keep stale blocks, and payloads that hold a copy of a frame, from passing as frames.
fn header_checksum(header: &[u8], seed: u64, position: u64) -> u32 {
    XxHash3_64::oneshot_with_seed(seed ^ position, &header[..CHECKED_LENGTH]) as u32
}

/// The checksum of `head` followed by `body`.
pub(crate) fn payload_checksum(head: &[u8], body: &[u8]) -> u64 {
    if head.is_empty() {
        return XxHash3_64::oneshot(body);
    }
    let mut hasher = XxHash3_64::new();
    hasher.write(head);
    hasher.write(body);
    hasher.finish()
}
