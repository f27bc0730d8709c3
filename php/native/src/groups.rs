//! Lays out a run of messages for PHP, which is slow to parse bytes itself but has a quick `unserialize`.
//!
//! The result is a series of groups, each after its size as 8 bytes, little-endian. `Internal\Deferred` reads them.

use std::time::{SystemTime, UNIX_EPOCH};

use lurcher::{Error, ErrorKind, ReceivedMessage, Result};

/// A message that the application keeps also keeps the ids, times and headers of its group.
const GROUP: usize = 128;

/// An id and two times.
const STAMP: usize = 32;

pub fn encode(messages: &[ReceivedMessage]) -> Result<Vec<u8>> {
    if let Some(ReceivedMessage { offset, .. }) = messages.last().filter(|last| i64::try_from(last.offset).is_err()) {
        let reason = format!("the reply holds the number {offset}, too large for an int");
        return Err(Error::new(ErrorKind::Unsupported, reason));
    }
    let size = messages.iter().map(|message| message.payload.len() + STAMP + 24).sum::<usize>();
    let mut out = Serialized(Vec::with_capacity(size + 128));
    let stretches = messages.chunk_by(|one, next| one.offset + 1 == next.offset);
    for group in stretches.flat_map(|stretch| stretch.chunks(GROUP)) {
        let start = out.0.len();
        out.0.extend([0; 8]);
        write_group(&mut out, group);
        let size = (out.0.len() - start - 8) as u64;
        out.0[start..start + 8].copy_from_slice(&size.to_le_bytes());
    }
    Ok(out.0)
}

/// `[partition, first offset, stamps, payloads, keys, headers]`. The last two hold only the messages that have any.
fn write_group(out: &mut Serialized, group: &[ReceivedMessage]) {
    out.open_array(6);
    out.int(0).int(group[0].partition.into());
    out.int(1).int(group[0].offset);

    let mut stamps = [[0; STAMP]; GROUP];
    let (mut stored, mut made) = (Micros::EPOCH, Micros::EPOCH);
    for (stamp, message) in stamps.iter_mut().zip(group) {
        stamp[..16].copy_from_slice(&message.id.0.to_be_bytes());
        stamp[16..24].copy_from_slice(&stored.of(message.timestamp));
        stamp[24..].copy_from_slice(&made.of(message.origin_timestamp));
    }
    out.int(2).string(stamps[..group.len()].as_flattened());

    out.int(3).column(group, |_| true, |message| &message.payload);
    out.int(4).column(group, |message| message.key.is_some(), |message| message.key.as_deref().unwrap_or_default());
    out.int(5).column(
        group,
        |message| !message.headers.is_empty() || message.unparsed_headers.is_some(),
        |message| lurcher_bridge::encode(&(&message.headers, &message.unparsed_headers)),
    );
    out.close_array();
}

/// The last time and its microseconds since 1970, because the messages of a batch mostly have the same one.
struct Micros(SystemTime, u64);

impl Micros {
    const EPOCH: Self = Self(UNIX_EPOCH, 0);

    #[inline]
    fn of(&mut self, time: SystemTime) -> [u8; 8] {
        if time != self.0 {
            *self = Self(time, time.duration_since(UNIX_EPOCH).unwrap_or_default().as_micros() as u64);
        }
        self.1.to_le_bytes()
    }
}

/// Text in the format of PHP's `serialize`.
struct Serialized(Vec<u8>);

impl Serialized {
    #[inline]
    fn tagged<const N: usize>(&mut self, before: &[u8; 2], number: u64, after: &[u8; N]) {
        self.0.extend_from_slice(before);
        self.0.extend_from_slice(itoa::Buffer::new().format(number).as_bytes());
        self.0.extend_from_slice(after);
    }

    #[inline]
    fn int(&mut self, number: u64) -> &mut Self {
        self.tagged(b"i:", number, b";");
        self
    }

    #[inline]
    fn string(&mut self, bytes: &[u8]) {
        self.tagged(b"s:", bytes.len() as u64, b":\"");
        self.0.extend_from_slice(bytes);
        self.0.extend_from_slice(b"\";");
    }

    fn open_array(&mut self, count: usize) {
        self.tagged(b"a:", count as u64, b":{");
    }

    fn close_array(&mut self) {
        self.0.push(b'}');
    }

    /// An array of one string for each chosen message, under its place in the group.
    fn column<'a, T: AsRef<[u8]>>(
        &mut self,
        group: &'a [ReceivedMessage],
        chosen: impl Fn(&ReceivedMessage) -> bool,
        value: impl Fn(&'a ReceivedMessage) -> T,
    ) {
        self.open_array(group.iter().filter(|message| chosen(message)).count());
        for (place, message) in (0..).zip(group).filter(|(_, message)| chosen(message)) {
            self.int(place).string(value(message).as_ref());
        }
        self.close_array();
    }
}
