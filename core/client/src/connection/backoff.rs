//! Pauses that grow, with jitter so that many clients do not retry in step.

use std::time::Duration;

use tokio::time::{Instant, sleep_until};

pub(crate) struct Backoff {
    next: Duration,
    longest: Duration,
}

impl Backoff {
    pub fn new(first: Duration, longest: Duration) -> Self {
        Self { next: first.min(longest), longest }
    }

    /// For a request that a live server put off.
    pub fn between_attempts() -> Self {
        Self::new(Duration::from_millis(5), Duration::from_millis(200))
    }

    /// Between half and all of a step that doubles.
    pub fn pause(&mut self) -> Duration {
        let step = self.next;
        self.next = (step * 2).min(self.longest);
        step.mul_f64(0.5 + (super::entropy() % 1024) as f64 / 2048.0)
    }

    /// Pauses, and says whether there is time left for another attempt.
    pub async fn wait(&mut self, deadline: Instant) -> bool {
        let until = Instant::now() + self.pause();
        sleep_until(until.min(deadline)).await;
        until < deadline
    }
}

#[test]
fn pauses_double_up_to_the_longest() {
    let mut backoff = Backoff::new(Duration::from_millis(100), Duration::from_millis(500));
    for step in [100, 200, 400, 500, 500] {
        assert!((step / 2..=step).contains(&backoff.pause().as_millis()));
    }
}
