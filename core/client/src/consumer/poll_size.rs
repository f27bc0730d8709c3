//! How many messages to ask for. A poll has no limit in bytes, so the count follows the sizes seen so far.

const FIRST: u32 = 16;
const MOST: u32 = 10_000;

/// The count grows by at most this factor at a time, so that a few small messages do not invite many large ones.
const GROWTH: u32 = 8;

#[derive(Clone, Copy)]
pub(super) struct PollSize {
    limit: u32,
    /// The size of a message in the last reply that had any.
    average: usize,
    /// The offset before which large messages lie in wait, and the most to ask for until it is passed.
    caution: Option<(u64, u32)>,
}

impl PollSize {
    pub const fn new() -> Self {
        Self { limit: FIRST, average: 0, caution: None }
    }

    /// The count for a reply of up to `bytes`, with a margin for sizes that vary. At 1, even that one may not fit.
    pub fn count(self, bytes: usize) -> u32 {
        let fitting = (bytes / 4 * 3).checked_div(self.average).unwrap_or(usize::MAX);
        fitting.clamp(1, self.limit as usize) as u32
    }

    /// For a reply after which reading goes on at `next`.
    pub fn observe(&mut self, messages: u32, bytes: usize, next: u64) {
        if let Some(average) = bytes.checked_div(messages as usize) {
            self.caution.take_if(|(until, _)| next >= *until);
            let most = self.caution.map_or(MOST, |(_, most)| most);
            (self.limit, self.average) = (self.limit.max(messages.saturating_mul(GROWTH)).min(most), average);
        }
    }

    /// For after a reply to `count` messages from `offset` that was too large. Each such reply narrows the search.
    pub fn shrink(&mut self, offset: u64, count: u32) {
        (self.limit, self.caution) = (1, Some((offset.saturating_add(count.into()), (count / GROWTH).max(1))));
    }
}

#[test]
fn the_count_grows_in_steps_and_shrinks_at_once() {
    let mut size = PollSize::new();
    let mut after = |messages, each: usize| {
        size.observe(messages, messages as usize * each, 0);
        size.count(4 << 20)
    };
    assert_eq!([after(0, 0), after(1, 100), after(16, 100), after(128, 100)], [16, 16, 128, 1024]);
    assert_eq!([after(1024, 100), after(8192, 100), after(3, 100)], [8192, 10_000, 10_000]);
    assert_eq!([after(10, 1 << 19), after(1, 1 << 25)], [6, 1]);
}

#[test]
fn one_huge_message_among_small_ones_is_found_with_few_wasted_replies() {
    for huge in (0..30_000).step_by(997) {
        let (mut size, mut next, mut polls, mut wasted) = (PollSize::new(), 0, 0, 0);
        while next < 60_000 {
            let count = size.count(4 << 20);
            let holds_it = (next..next + u64::from(count)).contains(&huge);
            polls += 1;
            if holds_it && count > 1 {
                wasted += 1;
                size.shrink(next, count);
            } else {
                next += u64::from(count);
                size.observe(count, if holds_it { 50 << 20 } else { count as usize * 100 }, next);
            }
        }
        assert!(wasted <= 5 && polls <= 70, "{wasted} of {polls} replies were wasted on offset {huge}");
    }
}
