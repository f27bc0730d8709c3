//! Blocks of user headers and of options.

use bytes::{Bytes, BytesMut};
use iggy_binary_protocol::{MAX_OPTIONS, MAX_OPTIONS_BYTES, WireOptions, WireUserHeaders, encode_user_headers};
use lurcher_wire::Wire;
use lurcher_wire::fields::{self, Field, kind};
use lurcher_wire::options::{OptionValue, Options};

use crate::PROTOCOL;
use crate::parts::name;
use crate::twin::{Twin, any_of, draw, repeat};

/// The kind and the bytes of a key, and then of its value.
type Entry = (u8, Vec<u8>, u8, Vec<u8>);

fn their_block(entries: &[Entry]) -> Bytes {
    let entries: Vec<_> = entries.iter().map(|(a, key, b, value)| (*a, &key[..], *b, &value[..])).collect();
    let mut block = BytesMut::new();
    encode_user_headers(&entries, &mut block);
    block.freeze()
}

fn entry(key_kind: u8) -> Entry {
    (key_kind, name().into(), draw(1..=u8::MAX), name().into())
}

impl Twin<WireOptions> for Options {
    fn twins() -> (Self, WireOptions) {
        let mut entries: Vec<_> = (0..draw(0..4)).map(|_| entry(kind::STRING)).collect();
        let mut ours = Self::default();
        for (_, key, kind, bytes) in entries.clone() {
            ours.set(&String::from_utf8(key).unwrap(), OptionValue { kind, bytes });
        }
        entries.reverse();
        entries.sort_by(|one, other| one.1.cmp(&other.1));
        entries.dedup_by(|one, other| one.1 == other.1);
        (ours, WireOptions::from_bytes(their_block(&entries)).unwrap())
    }
}

#[test]
fn user_headers_round_trip() {
    repeat(|| {
        let entries: Vec<_> = (0..draw(0..6)).map(|_| entry(draw(1..=u8::MAX))).collect();
        let mut block = Vec::new();
        for (key_kind, key, value_kind, value) in &entries {
            Field { kind: *key_kind, bytes: key }.write(&mut block);
            Field { kind: *value_kind, bytes: value }.write(&mut block);
        }
        assert_eq!(block, their_block(&entries));

        let ours = fields::pairs(&block).map(Result::unwrap);
        let ours: Vec<Entry> = ours.map(|(k, v)| (k.kind, k.bytes.into(), v.kind, v.bytes.into())).collect();
        assert_eq!(ours, entries);
        let theirs = WireUserHeaders::from_slice(&block).unwrap();
        let theirs = theirs.iter().map(|it| (it.key_kind.0, it.key.into(), it.value_kind.0, it.value.into()));
        assert_eq!(theirs.collect::<Vec<Entry>>(), entries);
    });
}

fn assert_same_verdicts(block: Bytes) {
    let valid = |(key, value): (Field, Field)| key.check("a key").and(value.check("a value"));
    let as_headers = fields::pairs(&block).try_for_each(|pair| valid(pair?));
    assert_eq!(as_headers.is_ok(), WireUserHeaders::from_slice(&block).is_ok(), "as headers: {block:?}");
    let as_options = Options::decode(PROTOCOL, block.clone());
    assert_eq!(as_options.is_ok(), WireOptions::from_slice(&block).is_ok(), "as options: {block:?}");
}

#[test]
fn we_refuse_the_blocks_that_they_refuse() {
    repeat(|| {
        let mut entries = vec![entry(kind::STRING), entry(kind::STRING)];
        let whole = their_block(&entries);
        assert_same_verdicts(whole.slice(..draw(0..whole.len())));
        let mut changed = whole.to_vec();
        changed[draw(0..whole.len())] = any_of();
        assert_same_verdicts(changed.into());

        match draw(0..6) {
            0 => entries[0].0 = draw(0..2_u8),
            1 => entries[0].2 = 0,
            2 => entries[0].1.clear(),
            3 => entries[0].3.clear(),
            4 => entries[0].3.resize(256, 0),
            _ => entries[0].1 = entries[1].1.clone(),
        }
        assert_same_verdicts(their_block(&entries));
    });
}

#[test]
fn options_have_their_limits() {
    let block = |count: usize, value: usize| {
        let entry = |index| (kind::STRING, format!("{index:05}").into(), kind::RAW, vec![1; value]);
        their_block(&(0..count).map(entry).collect::<Vec<_>>())
    };
    let (most, fill) = (MAX_OPTIONS as usize, MAX_OPTIONS_BYTES / 200);
    for (block, is_valid) in
        [(block(most, 1), true), (block(most + 1, 1), false), (block(fill, 185), true), (block(fill + 1, 185), false)]
    {
        assert_eq!(WireOptions::from_slice(&block).is_ok(), is_valid);
        assert_eq!(Options::decode(PROTOCOL, block).is_ok(), is_valid);
    }
}
