//! Messages that were read, as views into the reply that carried them.

use std::ops::Range;
use std::time::SystemTime;

use bytes::{Buf, Bytes};
use lurcher_wire::batch::{Batch, MESSAGE_HEADER_SIZE, MessageView};
use lurcher_wire::fields::{self, Field};
use serde::{Deserialize, Serialize};

use super::{KEY_HEADER, from_micros};
use crate::cipher::Cipher;
use crate::{Error, Headers, MessageId, Result};

/// A message that was read. It stays valid after its consumer or client is closed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct ReceivedMessage {
    /// The partition that holds it.
    pub partition: u32,
    /// Its place in the partition. Offsets rise, but may have gaps.
    pub offset: u64,
    /// The id that its sender gave it.
    pub id: MessageId,
    /// When the server stored it.
    pub timestamp: SystemTime,
    /// When its sender made it, by the sender's clock.
    pub origin_timestamp: SystemTime,
    /// The key, if a Lurcher producer sent it with one.
    pub key: Option<Bytes>,
    /// The content.
    pub payload: Bytes,
    /// The sender's headers.
    pub headers: Headers,
    /// The headers as stored, if they cannot be read as headers, as when the sender encrypted them.
    pub unparsed_headers: Option<Bytes>,
}

impl ReceivedMessage {
    /// A copy that does not keep the reply in memory.
    pub(crate) fn detached(&self) -> Self {
        let copy = |bytes: &Bytes| Bytes::copy_from_slice(bytes);
        Self {
            key: self.key.as_ref().map(copy),
            payload: copy(&self.payload),
            headers: Headers::from_block(copy(&self.headers.0)),
            unparsed_headers: self.unparsed_headers.as_ref().map(copy),
            ..*self
        }
    }

    /// Takes the key out of a header block.
    fn read_headers(&mut self, mut block: Bytes) {
        let mut pairs = fields::pairs(&block);
        let (mut start, mut key) = (0, None);
        while let Some(pair) = pairs.next() {
            let end = block.len() - pairs.rest.len();
            match pair {
                Ok((name, value)) if name == Field::string(KEY_HEADER) && key.is_none() => {
                    key = Some((start..end, block.slice_ref(value.bytes)));
                }
                Ok(_) => {}
                Err(_) => return self.unparsed_headers = Some(block),
            }
            start = end;
        }
        let (span, key) = key.unzip();
        match span {
            None => {}
            Some(span) if span.start == 0 => block.advance(span.end),
            Some(span) => block = [&block[..span.start], &block[span.end..]].concat().into(),
        }
        (self.key, self.headers) = (key, Headers::from_block(block));
    }
}

/// What is left to read of one batch.
#[derive(Clone)]
pub(crate) struct Slice {
    pub partition: u32,
    /// The number of messages left.
    pub count: u32,
    /// When the server stored the batch.
    pub timestamp: SystemTime,
    base_offset: u64,
    origin_timestamp: u64,
    rest: Bytes,
}

impl Slice {
    /// A batch that is known to be whole.
    pub fn new(partition: u32, Batch { header, messages }: Batch) -> Self {
        Self {
            partition,
            count: header.count,
            base_offset: header.base_offset,
            timestamp: from_micros(header.base_timestamp),
            origin_timestamp: header.origin_timestamp,
            rest: messages,
        }
    }

    /// The batches of a reply, once their checksums are seen to hold. None of them is empty.
    pub fn verify_all(partition: u32, batches: Vec<Batch>) -> Result<Vec<Self>> {
        let (slices, failure) = Self::read_all(partition, batches, None);
        failure.map_or(Ok(slices), Err)
    }

    /// The same, and decrypted, as far as the first damage or message that cannot be decrypted.
    pub fn read_all(partition: u32, batches: Vec<Batch>, cipher: Option<&Cipher>) -> (Vec<Self>, Option<Error>) {
        let mut slices = Vec::with_capacity(batches.len());
        for batch in batches {
            if let Err(damage) = batch.verify() {
                return (slices, Some(Error::garbled(damage)));
            }
            let (batch, failure) = match cipher {
                Some(cipher) => cipher.open(partition, &batch),
                None => (batch, None),
            };
            slices.extend((batch.header.count > 0).then(|| Self::new(partition, batch)));
            if failure.is_some() {
                return (slices, failure);
            }
        }
        (slices, None)
    }

    #[inline]
    pub fn size(&self) -> usize {
        self.rest.len()
    }

    /// The offset of the next message, of which there must be one.
    #[inline]
    pub fn next_offset(&self) -> u64 {
        self.base_offset + u64::from(self.front().offset_delta())
    }

    /// Passes over the next message, of which there must be one.
    #[inline]
    pub fn pass(&mut self) {
        self.rest.advance(self.front().size());
        self.count -= 1;
    }

    /// Passes over `count` messages, of which there must be as many.
    #[inline]
    pub fn pass_many(&mut self, count: u32) {
        if count == self.count {
            self.rest.clear();
            self.count = 0;
        } else {
            (0..count).for_each(|_| self.pass());
        }
    }

    /// Drops the messages outside `offsets`.
    pub fn keep(&mut self, offsets: Range<u64>) {
        while self.count > 0 && self.next_offset() < offsets.start {
            self.pass();
        }
        if self.count > 0 && self.next_offset() + u64::from(self.count) > offsets.end {
            let mut beyond = self.clone();
            beyond.keep(offsets.end..u64::MAX);
            self.count -= beyond.count;
            self.rest.truncate(self.size() - beyond.size());
        }
    }

    #[inline]
    fn front(&self) -> MessageView<'_> {
        MessageView::at(&self.rest).expect("the batch was verified")
    }

    /// Takes the next message, of which there must be one.
    #[inline]
    pub fn split_first(&mut self) -> Frame {
        self.count -= 1;
        let Self { partition, timestamp, base_offset, origin_timestamp, .. } = *self;
        Frame { partition, timestamp, base_offset, origin_timestamp, bytes: self.rest.split_to(self.front().size()) }
    }
}

/// One message as it came. It is a third of a [`ReceivedMessage`]'s size, which counts wherever it is handed on.
pub(crate) struct Frame {
    partition: u32,
    timestamp: SystemTime,
    base_offset: u64,
    origin_timestamp: u64,
    bytes: Bytes,
}

impl Frame {
    #[inline(always)]
    pub fn open(mut self) -> ReceivedMessage {
        let view = MessageView::at(&self.bytes).expect("the batch was verified");
        let (offset, id) = (self.base_offset + u64::from(view.offset_delta()), MessageId(view.id()));
        let origin_timestamp = from_micros(self.origin_timestamp.saturating_add(view.timestamp_delta().into()));
        let (length, has_headers) = (view.payload().len(), !view.headers().is_empty());
        self.bytes.advance(MESSAGE_HEADER_SIZE);
        let mut message = ReceivedMessage {
            partition: self.partition,
            offset,
            id,
            timestamp: self.timestamp,
            origin_timestamp,
            key: None,
            payload: self.bytes,
            headers: Headers::new(),
            unparsed_headers: None,
        };
        if has_headers {
            let block = message.payload.split_off(length);
            message.read_headers(block);
        }
        message
    }
}

impl Iterator for Slice {
    type Item = ReceivedMessage;

    #[inline]
    fn next(&mut self) -> Option<ReceivedMessage> {
        if self.count == 0 { None } else { Some(self.split_first().open()) }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.count as usize, Some(self.count as usize))
    }
}

#[cfg(test)]
mod tests {
    use lurcher_wire::batch::BatchBuilder;

    use super::*;
    use crate::HeaderValue;

    fn received(block: &[u8]) -> ReceivedMessage {
        let mut builder = BatchBuilder::new(u64::MAX, Vec::new());
        builder.push(1, u64::MAX, b"x", |out| out.extend_from_slice(block));
        Slice::new(0, builder.finish()).next().unwrap()
    }

    #[test]
    fn the_key_is_found_wherever_another_client_put_it() {
        let block: Headers = [("a", "1"), (KEY_HEADER, "k"), ("z", "2")].into_iter().collect();
        let message = received(&block.0);
        assert_eq!(message.key.unwrap(), "k");
        assert_eq!(message.headers, [("a", "1"), ("z", "2")].into_iter().collect());
    }

    #[test]
    fn unreadable_headers_are_kept_as_they_came() {
        let message = received(b"not headers");
        assert!(message.headers.is_empty());
        assert_eq!(message.unparsed_headers.unwrap(), "not headers");
    }

    #[test]
    fn a_value_that_does_not_fit_its_kind_is_kept() {
        let odd = HeaderValue::Other { kind: fields::kind::U32, bytes: Bytes::from_static(b"abc") };
        let block: Headers = [("n", odd.clone())].into_iter().collect();
        assert_eq!(received(&block.0).headers.get("n"), Some(odd));
    }

    #[test]
    fn an_absurd_origin_time_reads_as_the_end_of_the_year_9999() {
        let time = received(b"").origin_timestamp;
        assert_eq!(humantime::format_rfc3339_seconds(time).to_string(), "9999-12-31T23:59:59Z");
    }
}
