//! Client-side encryption, as the official SDKs do it: AES-256-GCM over the payload and over the whole header block.

use lurcher_wire::batch::{Batch, BatchBuilder, MessageView};
use ring::aead::{AES_256_GCM, Aad, LessSafeKey, NONCE_LEN, Nonce, UnboundKey};

use crate::{Error, ErrorKind, Result};

pub(crate) struct Cipher(LessSafeKey);

impl Cipher {
    pub fn new(key: &[u8]) -> Result<Self> {
        let refuse = |_| Error::invalid(format!("encryption_key is {} bytes long, and must be 32", key.len()));
        Ok(Self(LessSafeKey::new(UnboundKey::new(&AES_256_GCM, key).map_err(refuse)?)))
    }

    pub fn seal(&self, batch: &Batch) -> Batch {
        // One request to the operating system serves the whole batch.
        let mut random = vec![0; batch.header.count as usize * 2 * NONCE_LEN];
        getrandom::fill(&mut random).expect("the operating system gives random numbers");
        let mut nonces = random.as_chunks::<NONCE_LEN>().0.iter();
        let (sealed, _) = rewrite(batch, |plain, out| {
            let nonce = *nonces.next()?;
            out.extend_from_slice(&nonce);
            out.extend_from_slice(plain);
            let nonce = Nonce::assume_unique_for_key(nonce);
            let tag = self.0.seal_in_place_separate_tag(nonce, Aad::empty(), &mut out[NONCE_LEN..]);
            out.extend_from_slice(tag.expect("a message is far below the cipher's limit").as_ref());
            Some(())
        });
        sealed
    }

    /// The messages of a verified batch up to the first that cannot be decrypted, and the error for that one.
    pub fn open(&self, partition: u32, batch: &Batch) -> (Batch, Option<Error>) {
        let (opened, failed) = rewrite(batch, |sealed, out| {
            let (nonce, rest) = sealed.split_first_chunk::<NONCE_LEN>()?;
            out.extend_from_slice(rest);
            let length = self.0.open_in_place(Nonce::assume_unique_for_key(*nonce), Aad::empty(), out).ok()?.len();
            out.truncate(length);
            Some(())
        });
        let explain = |offset| {
            let reason = format!(
                "the message at offset {offset} of partition {partition} cannot be decrypted: it was sent with another \
                 encryption_key, or with none"
            );
            Error::new(ErrorKind::Conflict, reason)
        };
        (opened, failed.map(explain))
    }
}

/// Passes each payload and header block through `change`, up to the offset of the first that it refuses.
fn rewrite(batch: &Batch, mut change: impl FnMut(&[u8], &mut Vec<u8>) -> Option<()>) -> (Batch, Option<u64>) {
    let header = batch.header;
    let offset = |message: &MessageView<'_>| header.base_offset + u64::from(message.offset_delta());
    let mut builder = BatchBuilder::new(header.origin_timestamp, Vec::with_capacity(batch.messages.len()));
    let (mut payload, mut block) = (Vec::new(), Vec::new());
    let refused = batch.iter().find(|message| {
        payload.clear();
        block.clear();
        let changed = change(message.payload(), &mut payload).is_some()
            && (message.headers().is_empty() || change(message.headers(), &mut block).is_some());
        if changed {
            let timestamp = header.origin_timestamp.saturating_add(message.timestamp_delta().into());
            builder.push(message.id(), timestamp, &payload, |out| out.extend_from_slice(&block));
        }
        !changed
    });
    let mut rewritten = builder.finish();
    // A batch that is being sent has neither, so its checksum holds.
    rewritten.header.base_offset = batch.iter().next().as_ref().map_or(header.base_offset, offset);
    rewritten.header.base_timestamp = header.base_timestamp;
    (rewritten, refused.as_ref().map(offset))
}
