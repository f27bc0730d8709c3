//! Idempotent sending. A server of protocol 0.12 stores a batch once, however often and from whichever session it comes.

use std::collections::HashMap;

use lurcher_wire::batch::Producer;

/// One producer's id, and its next sequence number in each partition.
#[derive(Default)]
pub(super) struct Sequences {
    /// An id is made from a session's number, which only that server keeps unique. So each era has a new id.
    era: u64,
    id: Option<u64>,
    next: HashMap<u32, Producer>,
}

impl Sequences {
    /// What a partition's next batch carries. There is nothing where `new_id` gives no id.
    pub fn next(&mut self, partition: u32, era: u64, new_id: impl FnOnce() -> Option<u64>) -> Option<Producer> {
        if self.era != era {
            *self = Self { era, id: new_id(), next: HashMap::new() };
        }
        Some(*self.next.entry(partition).or_insert(Producer { id: self.id?, epoch: 0, sequence: 0 }))
    }

    pub fn stored(&mut self, partition: u32, sent: Producer, count: u32) {
        if self.id == Some(sent.id) {
            self.next.insert(partition, sent.after(count));
        }
    }

    /// After a batch whose fate is unknown or whose sequence was refused, only a new epoch is sure to fit.
    pub fn broken(&mut self, partition: u32, sent: Producer) {
        if sent.epoch == i16::MAX as u16 {
            *self = Self::default();
        } else if self.id == Some(sent.id) {
            self.next.insert(partition, Producer { epoch: sent.epoch + 1, sequence: 0, ..sent });
        }
    }
}

#[test]
fn each_partition_counts_for_itself_until_a_failure_or_a_new_session() {
    let (mut sequences, at) = (Sequences::default(), |id, epoch, sequence| Some(Producer { id, epoch, sequence }));
    let first = sequences.next(0, 1, || Some(7)).unwrap();
    sequences.stored(0, first, 10);
    assert_eq!([sequences.next(0, 1, || None), sequences.next(1, 1, || None)], [at(7, 0, 10), at(7, 0, 0)]);
    sequences.broken(0, first);
    assert_eq!(sequences.next(0, 1, || None), at(7, 1, 0));
    assert_eq!(sequences.next(0, 2, || Some(9)), at(9, 0, 0));
    sequences.stored(0, first, 10);
    assert_eq!([sequences.next(0, 2, || None), sequences.next(0, 3, || None)], [at(9, 0, 0), None]);
}
