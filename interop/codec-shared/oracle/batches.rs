//! Batches, and the send and the poll reply that carry them.

use bytes::{Bytes, BytesMut};
use iggy_binary_protocol::batch::{self as official, BatchHeader as TheirHeader, decode_batch_slice};
use iggy_binary_protocol::codec::read_u32_le;
use iggy_binary_protocol::requests::messages::{RawMessage, SendMessagesEncoder, SendMessagesHeader};
use iggy_binary_protocol::responses::messages::{PollMessagesResponse, PollMessagesResponseHeader};
use iggy_binary_protocol::{WireDecode, WireEncode, WireError};
use lurcher_wire::Wire;
use lurcher_wire::batch::{Batch, BatchBuilder, BatchHeader};
use lurcher_wire::messages::{Polled, Send, SendTarget};

use crate::PROTOCOL;
use crate::twin::{Twin, any_of, draw, repeat};

twins! {
    SendTarget = SendMessagesHeader {
        stream: stream_id, topic: topic_id, partitioning: partitioning, count: messages_count,
    };
    BatchHeader = TheirHeader {
        partition: partition_id, base_offset: base_offset, base_timestamp: base_timestamp,
        origin_timestamp: origin_timestamp, length: batch_length, checksum: batch_checksum, count: message_count,
    } in V0_12 { producer: producer };
}

#[cfg(feature = "v12")]
mod producer {
    use iggy_binary_protocol::batch::BatchProducer;
    use lurcher_wire::batch::Producer;

    use super::*;

    impl Twin<BatchProducer> for Producer {
        fn twins() -> (Self, BatchProducer) {
            let (id, epoch, sequence) = (any_of::<u64>() >> 1, any_of::<u16>() >> 1, any_of::<u32>() >> 1);
            (Self { id, epoch, sequence }, BatchProducer::new(id, epoch, sequence).unwrap())
        }
    }

    #[test]
    fn sequence_numbers_wrap_as_theirs_do() {
        repeat(|| {
            let ((ours, theirs), count) = (Producer::twins(), any_of());
            assert_eq!(ours.after(count).sequence, theirs.next(count).base_sequence());
        });
    }
}

#[derive(Debug, PartialEq)]
struct Message {
    id: u128,
    origin_timestamp: u64,
    payload: Bytes,
    headers: Bytes,
}

/// What their encoder takes for a send. Of `batch`, only the producer counts.
pub struct SendBody {
    target: SendMessagesHeader,
    #[cfg_attr(not(feature = "v12"), expect(dead_code))]
    batch: TheirHeader,
    messages: Vec<Message>,
}

impl std::fmt::Debug for SendBody {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (&self.target, &self.messages).fmt(f)
    }
}

impl Twin<SendBody> for Send {
    fn twins() -> (Self, SendBody) {
        let earliest = any_of::<u64>() >> 1;
        let message = |_| Message {
            id: any_of(),
            origin_timestamp: earliest + u64::from(any_of::<u32>()),
            payload: any_of(),
            headers: any_of(),
        };
        let messages: Vec<_> = (0..draw(1..6)).map(message).collect();
        let mut builder = BatchBuilder::new(messages.iter().map(|it| it.origin_timestamp).min().unwrap(), Vec::new());
        for it in &messages {
            builder.push(it.id, it.origin_timestamp, &it.payload, |block| block.extend(&it.headers));
        }
        let ((mut target, mut their_target), (header, batch)) = (SendTarget::twins(), BatchHeader::twins());
        [target.count, their_target.messages_count] = [builder.count(); 2];
        let ours = Self { target, batch: builder.finish().with_producer(header.producer) };
        (ours, SendBody { target: their_target, batch, messages })
    }
}

impl WireEncode for SendBody {
    fn encode(&self, out: &mut BytesMut) {
        let SendMessagesHeader { stream_id, topic_id, partitioning, .. } = &self.target;
        let messages = self.messages.iter().map(|it| RawMessage {
            id: it.id,
            origin_timestamp: it.origin_timestamp,
            headers: Some(&it.headers),
            payload: &it.payload,
        });
        let messages: Vec<_> = messages.collect();
        #[cfg(not(feature = "v12"))]
        SendMessagesEncoder::encode(out, stream_id, topic_id, partitioning, &messages).unwrap();
        #[cfg(feature = "v12")]
        SendMessagesEncoder::encode_with_producer(
            out,
            stream_id,
            topic_id,
            partitioning,
            self.batch.producer,
            &messages,
        )
        .unwrap();
    }

    fn encoded_size(&self) -> usize {
        0
    }
}

impl WireDecode for SendBody {
    fn decode(bytes: &[u8]) -> Result<(Self, usize), WireError> {
        let start = 4 + read_u32_le(bytes, 0)? as usize;
        let target = SendMessagesHeader::decode_from(&bytes[4..])?;
        let batch = decode_batch_slice(&bytes[start..])?;
        let messages = batch.iter().map(|it| Message {
            id: it.header.id,
            origin_timestamp: batch.header.origin_timestamp + u64::from(it.header.timestamp_delta),
            payload: Bytes::copy_from_slice(it.payload),
            headers: Bytes::copy_from_slice(it.user_headers),
        });
        Ok((Self { target, batch: batch.header, messages: messages.collect() }, start + batch.header.total_size()))
    }
}

/// The bytes of a batch as a server stores it.
pub struct Stored(pub Vec<u8>);

impl Twin<Stored> for Batch {
    fn twins() -> (Self, Stored) {
        let (Send { mut batch, .. }, sent) = Send::twins();
        let (partition, base_offset, base_timestamp) = (any_of(), any_of::<u64>() >> 1, any_of());

        let mut checksums = batch.verify().unwrap();
        batch.header = BatchHeader { partition, base_offset, base_timestamp, ..batch.header };
        batch.header.checksum = checksums.of_batch(&batch.header);

        let mut bytes = sent.to_bytes()[4 + sent.target.metadata_length()..].to_vec();
        let sent = TheirHeader::decode(&bytes).unwrap();
        let mut header = TheirHeader { partition_id: partition, base_offset, base_timestamp, ..sent };
        header.batch_checksum = header.checksum_for_blob(&bytes[official::BATCH_HEADER_SIZE..]);
        header.encode_into(&mut bytes);
        (batch, Stored(bytes))
    }
}

/// Some batches, and their bytes end to end.
pub fn records() -> (Vec<Batch>, Vec<u8>) {
    let (ours, theirs): (_, Vec<Stored>) = Twin::twins();
    (ours, theirs.into_iter().flat_map(|batch| batch.0).collect())
}

#[derive(Debug)]
pub struct PollReply {
    header: PollMessagesResponseHeader,
    records: Vec<u8>,
}

impl Twin<PollReply> for Polled {
    fn twins() -> (Self, PollReply) {
        let (partition, current_offset, count, (batches, records)) = (any_of(), any_of(), any_of(), records());
        #[cfg(feature = "v12")]
        let (context, their_context) = Twin::twins();
        #[cfg(not(feature = "v12"))]
        let context = Default::default();
        let header = PollMessagesResponseHeader {
            partition_id: partition,
            current_offset,
            messages_count: count,
            #[cfg(feature = "v12")]
            context: their_context,
        };
        (Self { partition, current_offset, count, context, batches }, PollReply { header, records })
    }
}

impl WireEncode for PollReply {
    fn encode(&self, out: &mut BytesMut) {
        self.header.encode(out);
        out.extend(&self.records);
    }

    fn encoded_size(&self) -> usize {
        self.header.encoded_size() + self.records.len()
    }
}

impl WireDecode for PollReply {
    fn decode(bytes: &[u8]) -> Result<(Self, usize), WireError> {
        let PollMessagesResponse { header, mut messages } = PollMessagesResponse::decode(bytes)?;
        messages.try_for_each(|message| message.map(drop))?;
        let records = bytes[header.encoded_size()..].into();
        Ok((Self { header, records }, bytes.len()))
    }
}

#[test]
fn a_batch_header_round_trips() {
    repeat(|| {
        let (mut ours, mut theirs) = BatchHeader::twins();
        [ours.length, theirs.batch_length] = [ours.length.max(official::BATCH_HEADER_SIZE as u64); 2];
        let mut bytes = [0; official::BATCH_HEADER_SIZE];
        theirs.encode_into(&mut bytes);
        assert_eq!(ours.encode(), bytes);
        assert_eq!(BatchHeader::decode(&bytes), Ok(ours));
    });
}

#[test]
fn the_head_of_a_send_is_what_comes_before_the_messages() {
    repeat(|| {
        let (ours, theirs) = Send::twins();
        assert_eq!([&ours.encode_head(PROTOCOL)[..], &ours.batch.messages].concat(), theirs.to_bytes());
    });
}

#[test]
fn they_verify_a_slice_and_read_the_same_messages_from_it() {
    repeat(|| {
        let slice = Batch::twins().0.slice(draw(0..3_u32), draw(1..6_u32));
        let bytes = slice.encode(PROTOCOL);
        let theirs = decode_batch_slice(&bytes).unwrap();
        let theirs = theirs
            .iter()
            .map(|it| (it.header.id, it.header.offset_delta, it.header.timestamp_delta, it.payload, it.user_headers));
        let ours =
            slice.iter().map(|it| (it.id(), it.offset_delta(), it.timestamp_delta(), it.payload(), it.headers()));
        assert_eq!(ours.collect::<Vec<_>>(), theirs.collect::<Vec<_>>());
    });
}

#[test]
fn we_refuse_the_batch_headers_that_they_refuse() {
    repeat(|| {
        let bytes = Batch::twins().1.0;
        for at in 52..80 {
            let mut changed = bytes.clone();
            changed[at] ^= 1_u8 << draw(0..8);
            let theirs = TheirHeader::decode(&changed).is_ok();
            assert_eq!(Batch::decode(PROTOCOL, changed.into()).is_ok(), theirs, "byte {at}");
        }
    });
}
