//! Counting and timing a run.

use std::time::{Duration, Instant};

use tokio::task::JoinSet;

/// What one task has done.
pub struct Tally {
    pub messages: u64,
    sum: u64,
    steps: Vec<Duration>,
    step_began: Instant,
}

impl Tally {
    pub fn start() -> Self {
        Self { messages: 0, sum: 0, steps: Vec::new(), step_began: Instant::now() }
    }

    /// Ends a step in which `messages` were sent or read, and begins the next.
    #[inline]
    pub fn step(&mut self, messages: u64) {
        let now = Instant::now();
        self.steps.push(now - std::mem::replace(&mut self.step_began, now));
        self.messages += messages;
    }

    #[inline]
    pub fn touch(&mut self, payload: &[u8]) {
        self.sum += payload.len() as u64 + u64::from(payload.last().copied().unwrap_or(0));
    }
}

#[derive(Clone, Debug, Default)]
pub struct Measurement {
    /// With the last flush, and without opening and closing.
    pub elapsed: Duration,
    /// How many were acknowledged or read.
    pub messages: u64,
    /// Of the length and the last byte of each payload that was read.
    pub sum: u64,
    /// How long each step took, in no order.
    pub steps: Vec<Duration>,
}

/// Runs tasks side by side, and adds up what they did. Dropping the future, or one task's failure, ends them all.
pub async fn share<E: Send + 'static>(
    tasks: impl IntoIterator<Item = impl Future<Output = Result<Tally, E>> + Send + 'static>,
) -> Result<Measurement, E> {
    let start = Instant::now();
    let (mut running, mut tallies) = (JoinSet::from_iter(tasks), Vec::new());
    while let Some(ended) = running.join_next().await {
        tallies.push(ended.unwrap_or_else(|failure| std::panic::resume_unwind(failure.into_panic()))?);
    }
    let mut total = Measurement { elapsed: start.elapsed(), ..Measurement::default() };
    for tally in tallies {
        total.messages += tally.messages;
        total.sum += tally.sum;
        total.steps.extend(tally.steps);
    }
    Ok(total)
}
