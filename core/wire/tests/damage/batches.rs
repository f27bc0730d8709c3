//! A batch's checksums cover all of it.

use lurcher_wire::batch::{Batch, BatchBuilder, Producer};
use lurcher_wire::*;
use proptest::collection::vec;
use proptest::prelude::*;

const P: Protocol = Protocol::V0_12;
pub const PRODUCER: Producer = Producer { id: 7, epoch: 1, sequence: 9 };

pub fn batch(payloads: &[Vec<u8>]) -> Batch {
    let mut builder = BatchBuilder::new(1_000, Vec::new());
    for (index, payload) in payloads.iter().enumerate() {
        builder.push(index as u128, 1_000 + index as u64, payload, |_| {});
    }
    builder.finish()
}

proptest! {
    #![proptest_config(crate::seeded(256))]

    #[test]
    fn any_flipped_bit_of_a_batch_is_noticed(payloads in vec(vec(any::<u8>(), 1..40), 1..6), bit: usize, idempotent: bool) {
        let mut bytes = batch(&payloads).with_producer(idempotent.then_some(PRODUCER)).encode(P);
        let bit = bit % (bytes.len() * 8);
        bytes[bit / 8] ^= 1 << (bit % 8);
        prop_assert!(Batch::decode(P, bytes.into()).and_then(|batch| batch.verify()).is_err());
    }

    #[test]
    fn every_slice_is_a_valid_batch(payloads in vec(vec(any::<u8>(), 1..40), 1..9), skip in 0..9_u32, count in 0..9_u32) {
        let slice = batch(&payloads).slice(skip, count);
        prop_assert!(slice.verify().is_ok());
        let expected = payloads.iter().skip(skip as usize).take(count as usize).map(Vec::as_slice);
        prop_assert!(slice.iter().map(|message| message.payload()).eq(expected));
    }
}
