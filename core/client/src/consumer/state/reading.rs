//! Handing messages to the application.

use super::State;
use crate::Commit;
use crate::message::received::{Frame, Slice};

impl State {
    /// The application asked for more, so under `auto` it is done with what it had.
    #[inline]
    pub fn ask(&mut self) {
        if let Some((id, offset)) = self.outstanding.take()
            && let Some(partition) = self.partitions.get_mut(&id)
        {
            partition.delivered = Some(offset);
            if self.settings.commit == Commit::Auto {
                partition.handle(offset);
            }
        }
    }

    #[inline]
    pub fn has_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    #[inline]
    pub fn next(&mut self) -> Option<Frame> {
        self.ask();
        self.ticket += 1;
        self.hand_out(1, |slice, _| slice.split_first())
    }

    /// The next batch without consuming it: a ticket for `take`, slices that cover it, and its length.
    pub fn peek(&mut self) -> (u64, Vec<Slice>, usize) {
        self.ticket += 1;
        let (mut slices, mut count, most) = (Vec::new(), 0, self.settings.batch_size as usize);
        for slice in self.ready.next_slices() {
            if count >= most {
                break;
            }
            count += slice.count as usize;
            slices.push(slice.clone());
        }
        (self.ticket, slices, count.min(most))
    }

    #[inline]
    pub fn take(&mut self, ticket: u64, count: u32) -> bool {
        self.ask();
        if count > 1 {
            self.pace.note_batch(self.settings.batch_size);
        }
        let mut left = count;
        while ticket == self.ticket && left > 0 && self.has_ready() {
            self.hand_out(left, |slice, count| {
                slice.pass_many(count);
                left -= count;
            });
        }
        ticket == self.ticket && left == 0
    }

    /// Has `consume` take up to `most` messages from the next slice, and tells it how many.
    #[inline]
    fn hand_out<T>(&mut self, most: u32, consume: impl FnOnce(&mut Slice, u32) -> T) -> Option<T> {
        self.ready.consume(|slice| {
            let count = most.min(slice.count);
            self.outstanding = Some((slice.partition, slice.next_offset() + u64::from(count - 1)));
            self.pace.note_messages(count);
            consume(slice, count)
        })
    }
}
