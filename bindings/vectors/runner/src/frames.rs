//! What the runner knows of Iggy's frames. It shares no code with the client's codec, so as not to share a mistake.

use anyhow::{Context, Result, ensure};
use twox_hash::XxHash3_64;

use crate::shorthand::now_ms;

pub const HEADER: usize = 256;
const BATCH_HEADER: usize = 256;
const MESSAGE_HEADER: usize = 48;
const REPLY: u8 = 8;
const REGISTER: u8 = 1;
const READ: u8 = 2;
const SEND: u8 = 160;
const INVALID_FORMAT: u32 = 4;
const HOUR_MICROS: u128 = 3_600_000_000;

#[derive(Clone, Copy, PartialEq)]
pub enum Protocol {
    V0_11,
    V0_12,
}

/// Reads hex in which `(n)` stands for n zero bytes.
pub fn from_text(text: &str) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    for (index, part) in text.split(['(', ')']).enumerate() {
        bytes.extend(if index % 2 == 0 { hex::decode(part)? } else { vec![0; part.parse()?] });
    }
    Ok(bytes)
}

pub fn to_text(bytes: &[u8]) -> String {
    let runs = bytes.chunk_by(|one, next| (*one == 0) == (*next == 0));
    runs.map(|run| if run[0] == 0 && run.len() > 3 { format!("({})", run.len()) } else { hex::encode(run) }).collect()
}

fn number(bytes: &[u8], at: usize, length: usize) -> Result<u128> {
    let field = bytes.get(at..at + length).context("the frame is cut short")?;
    Ok(field.iter().rev().fold(0, |number, byte| number << 8 | u128::from(*byte)))
}

pub fn size(header: &[u8]) -> Result<usize> {
    let size = number(header, 48, 4)? as usize;
    ensure!((HEADER..1 << 20).contains(&size), "a frame claims to have {size} bytes");
    Ok(size)
}

/// `reply`, with the number of the request that it answers. An eviction names no request.
pub fn answer(request: &[u8], mut reply: Vec<u8>) -> Vec<u8> {
    if reply[60] == REPLY {
        reply[200..208].copy_from_slice(&request[168..176]);
    }
    reply
}

/// An error that no client tries again after.
pub fn refusal(request: &[u8]) -> Vec<u8> {
    let mut reply = vec![0; HEADER];
    reply[48..52].copy_from_slice(&(HEADER as u32).to_le_bytes());
    (reply[60], reply[208]) = (REPLY, request[176]);
    reply[216..220].copy_from_slice(&INVALID_FORMAT.to_le_bytes());
    answer(request, reply)
}

/// Checks the fields that a vector cannot fix: numbers, ids, times and the checksums over them.
pub fn verify(protocol: Protocol, request: &[u8]) -> Result<()> {
    let (operation, body) = (request[176], &request[HEADER..]);
    ensure!(number(request, 128, 16)? != 0, "the client id is 0");
    ensure!((number(request, 168, 8)? == 0) == (operation == REGISTER), "only a login has the request number 0");
    let checksum = number(request, 144, 16)?;
    if operation == REGISTER || (protocol == Protocol::V0_11 && checksum != 0) {
        // Whatever the login's protocol, a 0.11 server checks this before it looks at the version.
        ensure!(checksum == XxHash3_64::oneshot(body).into(), "the request checksum is wrong");
    } else if protocol == Protocol::V0_12 && operation != READ && operation < SEND {
        ensure!(checksum != 0, "a write to the metadata has no request id");
    }
    if operation == SEND {
        verify_batch(body.get(4 + number(body, 0, 4)? as usize..).context("the send has no batch")?)?;
    }
    Ok(())
}

fn verify_batch(batch: &[u8]) -> Result<()> {
    let mut messages = batch.get(BATCH_HEADER..).context("the batch has no header")?;
    let mut covered = [&batch[..40], &batch[48..52]].concat();
    if batch[52] != 0 {
        // The producer's flag, id, epoch and sequence number.
        covered.extend([&batch[52..53], &batch[56..66], &batch[68..72]].concat());
    }
    while !messages.is_empty() {
        let size = MESSAGE_HEADER + (number(messages, 32, 4)? + number(messages, 36, 4)?) as usize;
        let (message, rest) = messages.split_at_checked(size).context("a message is cut short")?;
        ensure!(number(message, 0, 8)? == XxHash3_64::oneshot(&message[8..]).into(), "a message checksum is wrong");
        ensure!(number(message, 8, 16)? != 0, "a message id is 0");
        let made = number(batch, 24, 8)? + number(message, 28, 4)?;
        ensure!(made.abs_diff(u128::from(now_ms()) * 1000) < HOUR_MICROS, "a message claims to be made at {made} µs");
        covered.extend(&message[..8]);
        messages = rest;
    }
    ensure!(number(batch, 40, 8)? == XxHash3_64::oneshot(&covered).into(), "the batch checksum is wrong");
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A real server accepted this send, so its checksums are right. Its time is long past.
    fn recorded_batch() -> Vec<u8> {
        let captures: Vec<serde_json::Value> = crate::load("captures/iggy-0.9.0-edge.5.json").unwrap();
        let send = captures.iter().find(|it| it["name"] == "send_batch").unwrap();
        let body = from_text(send["request_hex"].as_str().unwrap()).unwrap().split_off(HEADER);
        body[4 + usize::from(body[0])..].to_vec()
    }

    #[test]
    fn a_changed_byte_fails_the_checksum_that_covers_it() {
        let fault = |change: fn(&mut [u8])| {
            let mut batch = recorded_batch();
            change(&mut batch);
            verify_batch(&batch).unwrap_err().to_string()
        };
        assert!(fault(|_| {}).contains("claims to be made at"));
        assert_eq!(fault(|batch| batch[BATCH_HEADER + MESSAGE_HEADER] ^= 1), "a message checksum is wrong");
        let present = |batch: &mut [u8]| batch[24..32].copy_from_slice(&(now_ms() * 1000).to_le_bytes());
        assert_eq!(fault(present), "the batch checksum is wrong");
    }
}
