//! What lets a 0.12 session outlive its connections, and the clock that ends it.

use std::sync::Arc;
use std::time::{Duration, Instant};

use lurcher_wire::session::BindSecret;
use tokio::sync::Semaphore;

use crate::node::Node;

const MAX_WAITS_PER_SESSION: usize = 64;

pub struct Lease {
    secret: BindSecret,
    /// The time of the last request, or else of the end.
    renewed: Instant,
    /// An ended lease keeps its client id from being used again for one more term.
    ended: bool,
    /// The number of the metadata write in progress.
    pub writing: Option<u64>,
    /// A permit for each long poll or fetch in progress.
    pub waits: Arc<Semaphore>,
}

impl Lease {
    pub fn new(secret: BindSecret) -> Self {
        let waits = Arc::new(Semaphore::new(MAX_WAITS_PER_SESSION));
        Self { secret, renewed: Instant::now(), ended: false, writing: None, waits }
    }

    /// Takes as long wherever the secrets differ.
    pub fn admits(&self, secret: BindSecret) -> bool {
        let difference = self.secret.0.iter().zip(secret.0).fold(0, |difference, (a, b)| difference | (a ^ b));
        std::hint::black_box(difference) == 0 && !self.ended
    }

    pub fn renew(&mut self) {
        self.renewed = Instant::now();
    }

    pub fn end(&mut self) {
        self.ended = true;
        self.renew();
    }

    pub fn has_ended(&self) -> bool {
        self.ended
    }

    pub fn is_older_than(&self, term: Duration) -> bool {
        self.renewed.elapsed() >= term
    }
}

pub async fn expire(node: Arc<Node>) {
    let term = node.config.session_lease;
    loop {
        tokio::time::sleep(term / 8).await;
        node.roster.lock().expire(term);
    }
}
