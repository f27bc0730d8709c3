//! What a spool's frames hold, as `docs/storage.md` lists it. Any change here needs a new [`VERSION`].

use bytes::{Buf, BufMut, Bytes};
use lurcher_wire::batch::{Batch, BatchBuilder, BatchHeader};

use crate::cipher::Cipher;
use crate::identifier::TopicRef;
use crate::message::received::Slice;
use crate::message::to_micros;
use crate::producer::pending::Pins;
use crate::{Error, ErrorKind, Identifier, Message, RejectedMessage, Result};

const MAGIC: &[u8] = b"LURCHSPL";
const VERSION: u32 = 1;

/// A spooled message, whose id is set.
pub(super) struct Parcel {
    pub message: Message,
    pub timestamp: u64,
}

/// A frame to append: `head` and then `body`, which holds `count` messages.
pub(super) struct Encoded {
    pub head: Vec<u8>,
    pub body: Bytes,
    pub count: u32,
}

pub(super) fn encode_identity(topic: &TopicRef) -> Vec<u8> {
    let mut out = MAGIC.to_vec();
    out.put_u32_le(VERSION);
    for identifier in [&topic.stream, &topic.topic] {
        match identifier {
            Identifier::Name(name) => {
                out.put_u8(0);
                put_text(&mut out, name);
            }
            Identifier::Id(id) => {
                out.put_u8(1);
                out.put_u32_le(*id);
            }
        }
    }
    out
}

pub(super) fn decode_identity(frame: &[u8]) -> Result<TopicRef> {
    let mut rest = frame.strip_prefix(MAGIC).ok_or_else(damaged)?;
    let version = rest.try_get_u32_le().map_err(|_| damaged())?;
    if version != VERSION {
        let reason = format!(
            "it has format version {version}, and this release reads version {VERSION}; use the release that wrote it"
        );
        return Err(Error::new(ErrorKind::Storage, reason));
    }
    let mut identifier = || match rest.try_get_u8().ok()? {
        0 => get_text(&mut rest).map(Identifier::Name),
        1 => rest.try_get_u32_le().ok().map(Identifier::Id),
        _ => None,
    };
    identifier().zip(identifier()).map(|(stream, topic)| TopicRef { stream, topic }).ok_or_else(damaged)
}

pub(super) fn encode_messages(batch: Batch, pins: &Pins, cipher: Option<&Cipher>) -> Encoded {
    let batch = cipher.map(|cipher| cipher.seal(&batch)).unwrap_or(batch);
    let mut head = vec![cipher.is_some().into()];
    head.put_u64_le(batch.header.origin_timestamp);
    head.put_u32_le(pins.0.len() as u32);
    for (run, partition) in &pins.0 {
        [run.start, run.end, *partition].into_iter().for_each(|number| head.put_u32_le(number));
    }
    Encoded { head, body: batch.messages, count: batch.header.count }
}

/// Fails with `Conflict` unless `cipher` is what the messages were written with.
pub(super) fn decode_messages(frame: Bytes, count: u32, cipher: Option<&Cipher>) -> Result<Vec<Parcel>> {
    let (encrypted, pins, batch) = split(frame, count).ok_or_else(damaged)?;
    let mismatch = |how| {
        let reason = format!("it holds messages that were written {how}; open it as it was until it is empty");
        Err(Error::new(ErrorKind::Conflict, reason))
    };
    let batch = match (encrypted, cipher) {
        (false, None) => batch,
        (false, Some(_)) => return mismatch("without an encryption_key"),
        (true, None) => return mismatch("with an encryption_key"),
        (true, Some(cipher)) => match cipher.open(0, &batch) {
            (opened, None) => opened,
            (_, Some(_)) => return mismatch("with another encryption_key"),
        },
    };
    let parcels = (0..).zip(Slice::new(0, batch)).map(|(place, message)| Parcel {
        timestamp: to_micros(message.origin_timestamp),
        message: Message { partition: pins.get(place), ..message.into() },
    });
    Ok(parcels.collect())
}

fn split(mut frame: Bytes, count: u32) -> Option<(bool, Pins, Batch)> {
    let encrypted = frame.try_get_u8().ok().filter(|flag| *flag <= 1)? == 1;
    let header = BatchHeader { origin_timestamp: frame.try_get_u64_le().ok()?, count, ..BatchHeader::default() };
    let mut number = || frame.try_get_u32_le().ok();
    let pins = (0..number()?).map(|_| Some((number()?..number()?, number()?))).collect::<Option<_>>()?;
    let batch = Batch { header, messages: frame };
    (batch.iter().count() == count as usize).then_some((encrypted, Pins(pins), batch))
}

pub(super) fn encode_rejected(parcel: &Parcel, cause: &Error, cipher: Option<&Cipher>) -> Encoded {
    let Parcel { message, timestamp } = parcel;
    let mut batch = BatchBuilder::new(*timestamp, Vec::new());
    message.borrowed().write(&mut batch, message.id.map_or(0, |id| id.0), *timestamp);
    let pins = Pins(message.partition.map(|partition| (0..1, partition)).into_iter().collect());
    let encoded = encode_messages(batch.finish(), &pins, cipher);
    let mut head = cause.code.unwrap_or(0).to_le_bytes().to_vec();
    put_text(&mut head, &cause.message);
    Encoded { head: [head, encoded.head].concat(), ..encoded }
}

pub(super) fn decode_rejected(number: u64, mut frame: Bytes, cipher: Option<&Cipher>) -> Result<RejectedMessage> {
    let (code, reason) = frame.try_get_u32_le().ok().zip(get_text(&mut frame)).ok_or_else(damaged)?;
    let Parcel { message, .. } = decode_messages(frame, 1, cipher)?.pop().ok_or_else(damaged)?;
    Ok(RejectedMessage { number, message, reason, code: (code != 0).then_some(code) })
}

fn put_text(out: &mut Vec<u8>, text: &str) {
    out.put_u32_le(text.len() as u32);
    out.put_slice(text.as_bytes());
}

fn get_text(input: &mut impl Buf) -> Option<String> {
    let length = input.try_get_u32_le().ok().filter(|length| *length as usize <= input.remaining())?;
    String::from_utf8(input.copy_to_bytes(length as usize).to_vec()).ok()
}

fn damaged() -> Error {
    Error::new(ErrorKind::Storage, "it holds a frame that no spool has written")
}
