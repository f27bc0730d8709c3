//! A program that produces in every way there is, and writes down what it is told.

use std::sync::Arc;
use std::time::Duration;

use fastrand::Rng;

use super::checks::Check;
use super::ledger::{Fate, Sent, message_of, payload};
use super::run::{World, is_transient, pause};
use super::{Millis, SECOND};
use crate::{Client, Error, ErrorKind, Message, OnUnknown, Outcome, Producer, ProducerOptions, within};

pub(super) struct Sender {
    world: Arc<World>,
    rng: Rng,
    id: usize,
    topic: &'static str,
    partitions: u32,
    on_unknown: OnUnknown,
    /// Whether it keeps the default delivery timeout, which outlasts any run's faults.
    patient: bool,
    has_small_buffer: bool,
    producer: Producer,
    /// Enqueued since the last flush.
    buffered: Vec<usize>,
}

impl Sender {
    /// Sends with pauses of up to `gap` while there are faults, then once to each partition, and closes.
    pub async fn run(world: Arc<World>, mut rng: Rng, client: Client, id: usize, topic: &'static str, gap: Millis) {
        let on_unknown = if rng.u8(0..4) == 0 { OnUnknown::Fail } else { OnUnknown::Resend };
        let patient = rng.u8(0..3) > 0;
        let mut options = ProducerOptions::new().on_unknown(on_unknown);
        options.delivery_timeout = (!patient).then(|| Duration::from_millis(rng.u64(500..6 * SECOND)));
        options.batch_bytes = rng.bool().then(|| rng.u64(1..300));
        options.buffer_bytes = (rng.u8(0..4) == 0).then(|| rng.u64(200..2000));
        let has_small_buffer = options.buffer_bytes.is_some();
        let Some(producer) = world.persist(|| client.producer("s", topic, options.clone())).await else { return };
        let partitions = world.partitions(topic).min(world.first_partitions);
        let mut sender = Self {
            world,
            rng,
            id,
            topic,
            partitions,
            on_unknown,
            patient,
            has_small_buffer,
            producer,
            buffered: vec![],
        };
        while !sender.world.striking_is_over.initialized() {
            sender.step().await;
            pause(sender.rng.u64(0..=gap)).await;
        }
        sender.world.calm.wait().await;
        sender.flush().await;
        for partition in 0..sender.world.partitions(topic) {
            while !sender.send(Some(partition), None).await {
                pause(100).await;
            }
        }
        if let Err(error) = sender.producer.close().await {
            sender.world.violate(Check::Errors, format!("a producer with nothing to send did not close: {error}"));
        }
    }

    async fn step(&mut self) {
        let choice = self.rng.u8(0..10);
        // Failures keep their room until they are reported, which a send does not do.
        if choice < 5 && self.has_small_buffer {
            self.flush().await;
        }
        match choice {
            0..3 => _ = self.send(None, None).await,
            3 => {
                let limit = self.rng.u64(1..2 * SECOND);
                self.send(None, Some(limit)).await;
            }
            4 => self.send_batch().await,
            5 => self.flush().await,
            _ => {
                for _ in 0..self.rng.u8(1..=4) {
                    self.enqueue().await;
                }
            }
        }
    }

    fn message(&mut self, partition: Option<u32>) -> (usize, Message) {
        let mut ledger = self.world.ledger.lock();
        let index = ledger.sent.len();
        ledger.sent.push(Sent {
            producer: self.id,
            topic: self.topic,
            on_unknown: self.on_unknown,
            fate: Fate::Pending,
        });
        let message = Message::new(payload(index));
        let message = match (partition, self.rng.u8(0..3)) {
            (Some(partition), _) => message.partition(partition),
            (None, 0) => message.partition(self.rng.u32(..self.partitions)),
            (None, 1) => message.key(vec![self.rng.u8(..8)]),
            (None, _) => message,
        };
        (index, message)
    }

    /// With a `limit`, the call is given that or is cancelled then. Says whether the message was acknowledged.
    async fn send(&mut self, partition: Option<u32>, limit: Option<Millis>) -> bool {
        let (index, message) = self.message(partition);
        let sent = match limit.map(Duration::from_millis) {
            None => Some(self.producer.send(message).await),
            Some(limit) if self.rng.bool() => Some(within(limit, self.producer.send(message)).await),
            Some(limit) => tokio::time::timeout(limit, self.producer.send(message)).await.ok(),
        };
        let fate = match sent {
            Some(Ok(receipt)) => Fate::Acknowledged(receipt.partition, receipt.offset),
            Some(Err(error)) if self.excuse(&error) != ErrorKind::OutcomeUnknown => Fate::Failed,
            _ => Fate::Unknown,
        };
        self.settle(index, fate);
        matches!(fate, Fate::Acknowledged(..))
    }

    async fn send_batch(&mut self) {
        let partition = self.rng.bool().then(|| self.rng.u32(..self.partitions));
        let (indexes, messages): (Vec<_>, _) = (0..self.rng.u8(2..6)).map(|_| self.message(partition)).unzip();
        match self.producer.send_batch(messages).await {
            Ok(receipt) if partition.is_some() => {
                let ranges = receipt.ranges.iter();
                let mut offsets = ranges.flat_map(|it| (0..it.count.into()).map(|n: u64| Some(it.first_offset? + n)));
                for index in indexes {
                    self.settle(index, offsets.next().map_or(Fate::Pending, |at| Fate::Acknowledged(partition, at)));
                }
            }
            Ok(_) => self.settle_rest(&indexes, Fate::Acknowledged(None, None)),
            Err(error) if self.excuse(&error) == ErrorKind::DeliveryFailed => {
                self.take_back(&error);
                self.settle_rest(&indexes, Fate::Acknowledged(None, None));
            }
            Err(_) => self.settle_rest(&indexes, Fate::Failed),
        }
    }

    async fn enqueue(&mut self) {
        let (index, message) = self.message(None);
        match self.producer.enqueue(message).await {
            Ok(()) => self.buffered.push(index),
            Err(error) => {
                self.settle(index, Fate::Failed);
                self.lose_buffered(&error);
            }
        }
    }

    async fn flush(&mut self) {
        while let Err(error) = self.producer.flush().await {
            self.lose_buffered(&error);
            pause(1).await;
        }
        let buffered = std::mem::take(&mut self.buffered);
        self.settle_rest(&buffered, Fate::Acknowledged(None, None));
    }

    fn lose_buffered(&self, error: &Error) {
        if self.excuse(error) == ErrorKind::DeliveryFailed && self.patient && self.on_unknown == OnUnknown::Resend {
            self.world.violate(Check::Errors, format!("a producer with time to spare gave up: {error}"));
        }
        self.take_back(error);
    }

    fn take_back(&self, error: &Error) {
        for undelivered in &error.undelivered {
            let fate = if undelivered.outcome == Outcome::Failed { Fate::Failed } else { Fate::Unknown };
            self.settle(message_of(&undelivered.message.payload), fate);
        }
    }

    /// A fault may cost time and certainty. Nothing else is the program's business.
    fn excuse(&self, error: &Error) -> ErrorKind {
        let listed = error.kind == ErrorKind::DeliveryFailed && !error.undelivered.is_empty();
        let mut kinds = error.undelivered.iter().map(|it| it.cause).chain((!listed).then_some(error.kind));
        if !kinds.all(|kind| is_transient(kind) || kind == ErrorKind::BufferFull) {
            self.world.violate(Check::Errors, format!("a producer got {error:?}"));
        }
        self.world.note(format_args!("producer {}: {error}", self.id));
        error.kind
    }

    fn settle(&self, index: usize, fate: Fate) {
        self.world.note(format_args!("producer {}: message {index} is {fate:?}", self.id));
        self.world.ledger.lock().settle(index, fate);
    }

    fn settle_rest(&self, indexes: &[usize], fate: Fate) {
        for index in indexes {
            if self.world.ledger.lock().sent[*index].fate == Fate::Pending {
                self.settle(*index, fate);
            }
        }
    }
}
