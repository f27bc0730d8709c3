//! Sending a buffer's batches to the server, and keeping up with the topic.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use lurcher_wire::batch::Batch;
use lurcher_wire::messages::{Partitioning, Send, SendTarget};
use lurcher_wire::status;
use lurcher_wire::topics::{Topic, TopicPath};
use tokio::time::{Instant, sleep};

use super::buffer::Buffer;
use super::options::Settings;
use super::sequence::Sequences;
use crate::admin::topics;
use crate::cipher::Cipher;
use crate::connection::{Backoff, Connected, Session};
use crate::identifier::TopicRef;
use crate::lock::Lock;
use crate::monitor::Meter;
use crate::{Client, Durability, Error, ErrorKind, OnUnknown, Result, TopicInfo, deadline};

/// How often the topic is looked at for changes that other clients made.
const RELOAD_INTERVAL: Duration = Duration::from_secs(5);

/// A count of metadata writes that no session reaches, so that the topic counts as stale.
const STALE: u64 = u64::MAX;

pub(super) struct Sender {
    session: Arc<Session>,
    buffer: Arc<Lock<Buffer>>,
    path: TopicPath,
    meter: Arc<Meter>,
    delivery_timeout: Duration,
    require_durability: Option<Durability>,
    on_unknown: OnUnknown,
    cipher: Option<Arc<Cipher>>,
    sequences: Lock<Sequences>,
    /// The era and the count of the session's metadata writes when the topic was last loaded.
    loaded_on: AtomicU64,
    loaded_after: AtomicU64,
    /// Why the topic as last loaded must not be written to.
    unfit: Lock<Option<Error>>,
}

impl Sender {
    pub fn start(
        client: &Client,
        topic: &TopicRef,
        settings: &Settings,
        buffer: Arc<Lock<Buffer>>,
    ) -> Result<Arc<Self>> {
        let sender = Arc::new(Self {
            session: client.session().clone(),
            buffer,
            path: topic.path()?,
            meter: client.meter(topic),
            delivery_timeout: settings.delivery_timeout,
            require_durability: settings.require_durability.clone(),
            on_unknown: settings.on_unknown,
            cipher: client.cipher(),
            sequences: Lock::default(),
            loaded_on: 0.into(),
            loaded_after: STALE.into(),
            unfit: Lock::default(),
        });
        tokio::spawn(Self::watch_topic(Arc::downgrade(&sender)));
        Ok(sender)
    }

    /// Loads the topic for a producer that is opening, which does not wait for a new login.
    pub async fn load(&self, deadline: Instant) -> Result<()> {
        self.session.connected(false, deadline).await?;
        self.reload(deadline).await?;
        self.unfit.lock().clone().map_or(Ok(()), Err)
    }

    /// Waits for a connection, and makes sure that the topic on it may be written to.
    async fn prepare(&self, expires: Instant) -> Result<Connected> {
        match self.require_durability {
            Some(_) => Box::pin(self.check_topic(expires)).await,
            None => self.session.connected(true, expires).await,
        }
    }

    /// Waits for a connection, and loads the topic again if there is reason to think that it has changed.
    pub async fn check_topic(&self, deadline: Instant) -> Result<Connected> {
        let connected = self.session.connected(true, deadline).await?;
        if connected.era != self.loaded_on.load(Ordering::Relaxed) || self.is_stale() || self.unfit.lock().is_some() {
            self.reload(deadline).await?;
        }
        self.unfit.lock().clone().map_or(Ok(connected), Err)
    }

    /// Sends a lane's next batch, which `expires` then, and gives it its outcome.
    pub async fn send_next(&self, partition: u32, expires: Instant) {
        // A batch stays open while there is no connection, so that its messages are known to be unwritten.
        let connected = match self.prepare(expires).await {
            Ok(connected) => connected,
            Err(cause) => {
                let mut buffer = self.buffer.lock();
                // The batch that this waited for may have been withdrawn, and a younger one has time left.
                if buffer.expiry(partition) == Some(expires) {
                    buffer.fail(partition, &cause);
                }
                return;
            }
        };
        let begun = self.buffer.lock().begin(partition).map(|batch| (batch.to_send(), batch.expires));
        let Some((batch, expires)) = begun else { return };
        let batch = self.cipher.as_ref().map(|cipher| cipher.seal(&batch)).unwrap_or(batch);
        let (count, bytes) = (batch.header.count, batch.messages.len());
        let sent = self.deliver(partition, batch, connected, expires).await;
        match sent {
            Ok(base_offset) => {
                self.meter.acknowledged(partition, count, bytes, Instant::now() + self.delivery_timeout - expires);
                self.buffer.lock().acknowledge(partition, base_offset);
            }
            Err(cause) => self.buffer.lock().fail(partition, &cause),
        }
    }

    /// Sends a batch, and again under a new epoch if the partition was recreated or does not know the sequence.
    async fn deliver(
        &self,
        partition: u32,
        batch: Batch,
        mut connected: Connected,
        expires: Instant,
    ) -> Result<Option<u64>> {
        use status::{HISTORY_UNAVAILABLE, PRODUCER_FENCED, PRODUCER_OUT_OF_ORDER, PRODUCER_UNKNOWN};
        let (TopicPath { stream, topic }, count) = (self.path.clone(), batch.header.count);
        let target = SendTarget { stream, topic, partitioning: Partitioning::Partition(partition), count };
        let (mut request, mut backoff, mut in_doubt) = (Send { target, batch }, Backoff::between_attempts(), false);
        loop {
            let new_id = || self.session.new_producer_id(&connected);
            let producer = self.sequences.lock().next(partition, connected.era, new_id);
            request.batch = request.batch.with_producer(producer);
            let cause = match self.session.send(&request, self.on_unknown, expires).await {
                Ok(base_offset) => {
                    producer.into_iter().for_each(|sent| self.sequences.lock().stored(partition, sent, count));
                    return Ok(base_offset);
                }
                Err(cause) => cause,
            };
            producer.into_iter().for_each(|sent| self.sequences.lock().broken(partition, sent));
            if cause.kind == ErrorKind::NotFound || cause.code == Some(HISTORY_UNAVAILABLE) {
                self.mark_stale();
            }
            in_doubt |= cause.kind == ErrorKind::OutcomeUnknown;
            let report = |cause: Error| if in_doubt { cause.into_unknown() } else { cause };
            let curable = matches!(
                cause.code,
                Some(HISTORY_UNAVAILABLE | PRODUCER_OUT_OF_ORDER | PRODUCER_UNKNOWN | PRODUCER_FENCED)
            );
            if !curable || in_doubt && self.on_unknown == OnUnknown::Fail || !backoff.wait(expires).await {
                return Err(report(cause));
            }
            connected = self.prepare(expires).await.map_err(report)?;
        }
    }

    pub fn mark_stale(&self) {
        self.loaded_after.store(STALE, Ordering::Relaxed);
    }

    /// Whether this client may have changed the topic since it was loaded, or a send found it changed.
    #[inline]
    pub fn is_stale(&self) -> bool {
        self.loaded_after.load(Ordering::Relaxed) != self.session.metadata_writes()
    }

    pub async fn reload(&self, deadline: Instant) -> Result<()> {
        let (era, writes) = (self.session.connected(true, deadline).await?.era, self.session.metadata_writes());
        let loaded = topics::load(&self.session, &self.path, deadline).await;
        self.loaded_after.store(writes, Ordering::Relaxed);
        let fit = loaded
            .as_ref()
            .map_err(Error::clone)
            .and_then(|details| check_fit(details.topic.clone(), self.require_durability.as_ref()));
        if let Ok(partitions) = fit {
            self.buffer.lock().set_partitions(partitions);
        }
        *self.unfit.lock() = fit.err();
        self.loaded_on.store(era, Ordering::Relaxed);
        loaded.map(drop)
    }

    async fn watch_topic(sender: Weak<Self>) {
        loop {
            sleep(RELOAD_INTERVAL).await;
            let Some(sender) = sender.upgrade().filter(|sender| !sender.buffer.lock().closed) else { return };
            // A send reports whatever is wrong.
            let _ = sender.reload(deadline::after(RELOAD_INTERVAL)).await;
        }
    }
}

/// Gives the number of partitions, if the topic may be written to.
fn check_fit(topic: Topic, required: Option<&Durability>) -> Result<u32> {
    let TopicInfo { durability, partitions, .. } = TopicInfo::from_wire(topic);
    match required {
        Some(required) if !durability.satisfies(required) => {
            let reason = format!("the topic's durability is {durability}, and require_durability is {required}");
            Err(Error::new(ErrorKind::Conflict, reason))
        }
        _ if partitions == 0 => Err(Error::new(ErrorKind::Conflict, "the topic has no partitions")),
        _ => Ok(partitions),
    }
}
