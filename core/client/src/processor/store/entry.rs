//! The entries of a checkpoint, and the messages that they are cut into. docs/checkpoints.md gives the layout.

use bytes::{Buf, BufMut, Bytes};

use super::checkpoint::{Change, LastRead, Progress, Timer};

const PROGRESS: u8 = 0;
const VALUE: u8 = 1;
const NO_VALUE: u8 = 2;

/// A value up to this size shares a message with its key. A larger one is sent straight from where it is.
const INLINE: usize = 1024;

/// An entry without its value.
pub(super) enum Entry {
    Progress(Progress),
    Key { key: Bytes, has_value: bool, timers: Vec<Timer> },
}

/// Appends the payloads for a key, none of them empty or longer than `piece`.
pub(super) fn cut_change(change: &Change, piece: usize, out: &mut Vec<Bytes>) {
    let mut head = Vec::with_capacity(change.key.len() + 4);
    put_bytes(&mut head, &change.key);
    put_number(&mut head, change.timers.len() as u64);
    for timer in &change.timers {
        put_bytes(&mut head, timer.name.as_bytes());
        put_number(&mut head, timer.at);
    }
    let kind = if change.value.is_some() { VALUE } else { NO_VALUE };
    cut(kind, &head, change.value.clone().unwrap_or_default(), piece, out);
}

pub(super) fn cut_progress(progress: &Progress, piece: usize, out: &mut Vec<Bytes>) {
    let mut head = Vec::new();
    put_number(&mut head, progress.next);
    put_number(&mut head, progress.input);
    put_number(&mut head, progress.last_read.is_some().into());
    if let Some(LastRead { offset, timestamp }) = progress.last_read {
        put_number(&mut head, offset);
        put_number(&mut head, timestamp);
    }
    put_number(&mut head, progress.open.len() as u64);
    let mut previous = 0;
    for &offset in &progress.open {
        put_number(&mut head, offset.wrapping_sub(previous));
        previous = offset;
    }
    cut(PROGRESS, &head, Bytes::new(), piece, out);
}

fn cut(kind: u8, head: &[u8], mut value: Bytes, piece: usize, out: &mut Vec<Bytes>) {
    let inline = if value.len() <= INLINE { value.len() } else { 0 };
    let mut front = Vec::with_capacity(21 + head.len() + inline);
    front.put_u8(kind);
    put_number(&mut front, head.len() as u64);
    put_number(&mut front, value.len() as u64);
    front.put_slice(head);
    front.put(value.split_to(inline));
    for mut rest in [front.into(), value] {
        while !rest.is_empty() {
            out.push(rest.split_to(piece.min(rest.len())));
        }
    }
}

/// An entry whose messages are being read. Wherever a method gives `None`, they are damaged.
pub(super) struct Assembly {
    kind: u8,
    head: Vec<u8>,
    head_left: usize,
    value_left: usize,
}

impl Assembly {
    /// Takes the lengths off the front of an entry's first payload. The rest of that is for [`Self::feed`].
    pub fn start(payload: &mut &[u8]) -> Option<Self> {
        let kind = payload.try_get_u8().ok()?;
        let (head_left, value_left) = (length(payload)?, length(payload)?);
        (kind == VALUE || value_left == 0).then_some(Self { kind, head: Vec::new(), head_left, value_left })
    }

    /// Gives the part of `payload` that belongs to the value.
    pub fn feed<'a>(&mut self, payload: &'a [u8]) -> Option<&'a [u8]> {
        let (head, value) = payload.split_at(self.head_left.min(payload.len()));
        self.head.extend_from_slice(head);
        self.head_left -= head.len();
        self.value_left = self.value_left.checked_sub(value.len())?;
        Some(value)
    }

    pub fn is_whole(&self) -> bool {
        self.head_left == 0 && self.value_left == 0
    }

    pub fn finish(self) -> Option<Entry> {
        let input = &mut &self.head[..];
        let entry = match self.kind {
            PROGRESS => Entry::Progress(progress(input)?),
            VALUE | NO_VALUE => {
                let key = Bytes::copy_from_slice(bytes(input)?);
                let timers = list(input, |input| {
                    Some(Timer { name: str::from_utf8(bytes(input)?).ok()?.to_owned(), at: number(input)? })
                })?;
                Entry::Key { key, has_value: self.kind == VALUE, timers }
            }
            _ => return None,
        };
        (self.is_whole() && input.is_empty()).then_some(entry)
    }
}

fn progress(input: &mut &[u8]) -> Option<Progress> {
    let (next, identity) = (number(input)?, number(input)?);
    let last_read = match number(input)? {
        0 => None,
        1 => Some(LastRead { offset: number(input)?, timestamp: number(input)? }),
        _ => return None,
    };
    let mut offset = 0u64;
    let open = list(input, |input| {
        offset = offset.wrapping_add(number(input)?);
        Some(offset)
    })?;
    Some(Progress { next, open, input: identity, last_read })
}

fn put_number(out: &mut Vec<u8>, mut number: u64) {
    while number >= 0x80 {
        out.put_u8(number as u8 | 0x80);
        number >>= 7;
    }
    out.put_u8(number as u8);
}

fn put_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
    put_number(out, bytes.len() as u64);
    out.put_slice(bytes);
}

fn number(input: &mut &[u8]) -> Option<u64> {
    let mut number = 0u128;
    for shift in (0..64).step_by(7) {
        let byte = input.try_get_u8().ok()?;
        number |= u128::from(byte & 0x7f) << shift;
        if byte < 0x80 {
            return number.try_into().ok();
        }
    }
    None
}

fn length(input: &mut &[u8]) -> Option<usize> {
    number(input)?.try_into().ok()
}

fn bytes<'a>(input: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = length(input)?;
    input.split_off(..length)
}

fn list<T>(input: &mut &[u8], mut item: impl FnMut(&mut &[u8]) -> Option<T>) -> Option<Vec<T>> {
    (0..number(input)?).map(|_| item(input)).collect()
}
