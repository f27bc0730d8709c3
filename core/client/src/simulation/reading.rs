//! A program that consumes, takes its time over messages, and writes down when it is done with each.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;
use tokio::sync::SetOnce;

use super::SECOND;
use super::checks::Check;
use super::ledger::{Handled, Reader, message_of};
use super::run::{World, is_transient, pause};
use crate::{Commit, Consumer, ConsumerOptions, ErrorKind, ReceivedMessage};

/// Of the group, and of the named consumer.
pub(super) const NAME: &str = "reader";

pub(super) struct Program {
    pub world: Arc<World>,
    pub user: String,
    pub reader: Reader,
    pub topic: &'static str,
    pub stop: Arc<SetOnce<()>>,
}

impl Program {
    pub async fn run(self, mut rng: Rng) {
        let commit = if rng.u8(0..3) == 0 { Commit::Manual } else { Commit::Auto };
        // Idle polls are most of a run's cost.
        let interval = Duration::from_millis(rng.u64(SECOND / 2..3 * SECOND));
        let mut options = ConsumerOptions::new().commit(commit).poll_interval(interval).batch_size(rng.u32(1..10));
        options.prefetch_bytes = (rng.u8(0..3) == 0).then(|| rng.u64(100..2000));
        let options = if self.reader == Reader::Group { options.group(NAME) } else { options.name(NAME) };
        let Some(client) = self.world.connect(&self.user, &mut rng).await else { return };
        let opening = self.world.persist(|| client.consumer("s", self.topic, options.clone()));
        let Some(consumer) = opening.await else { return };
        tokio::select! {
            biased;
            _ = self.stop.wait() => {}
            () = self.read(&consumer, commit, &mut rng) => {}
        }
        self.world.note(format_args!("{} closes", self.user));
        let (began, closed) = (self.world.network.now(), client.close().await);
        self.world.note(format_args!("{} has closed: {closed:?}", self.user));
        // A member tries this long to log out.
        if self.world.network.now() >= began + 10 * SECOND {
            self.world.network.with(|cluster| cluster.excuse(&self.user));
        }
        if let Some(error) = closed.err().filter(|error| !is_transient(error.kind)) {
            self.world.violate(Check::Errors, format!("{} got {error:?}", self.user));
        }
    }

    async fn read(&self, consumer: &Consumer, commit: Commit, rng: &mut Rng) {
        let (in_batches, slowness) = (rng.bool(), [0, 5, 20][rng.usize(..3)]);
        let mut last_read = BTreeMap::new();
        loop {
            let read =
                if in_batches { consumer.next_batch().await } else { consumer.next().await.map(|it| Some(vec![it?])) };
            let messages = match read {
                Ok(messages) => messages.expect("reading has no end"),
                Err(error) => return self.world.violate(Check::Errors, format!("{} got {error:?}", self.user)),
            };
            // Afterwards the time is the client's to answer for.
            if rng.u8(0..100) < slowness && !self.world.calm.initialized() {
                pause(rng.u64(1..400)).await;
            }
            for message in &messages {
                let before = last_read.insert(message.partition, message.offset);
                // Only a rebalance delivers a message again.
                if self.reader == Reader::Named && before >= Some(message.offset) {
                    self.world.violate(Check::Order, format!("{} got {message:?} after {before:?}", self.user));
                }
                self.handle(message);
            }
            if commit == Commit::Manual
                && let Err(error) = consumer.commit().await
                && !(is_transient(error.kind) || error.kind == ErrorKind::Fenced && self.reader == Reader::Group)
            {
                self.world.violate(Check::Errors, format!("{} got {error:?}", self.user));
            }
        }
    }

    fn handle(&self, ReceivedMessage { partition, offset, payload, .. }: &ReceivedMessage) {
        self.world.note(format_args!("{} has handled offset {offset} of {}/{partition}", self.user, self.topic));
        let handled = Handled { message: message_of(payload), at: self.world.network.now() };
        let mut ledger = self.world.ledger.lock();
        ledger.handled.entry((self.reader, self.topic, *partition)).or_default().entry(*offset).or_insert(handled);
    }
}
