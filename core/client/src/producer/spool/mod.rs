//! A producer's messages on disk, between the buffer that accepts them and the one that sends them.
//!
//! The first buffer has one lane, whose batches become frames, so calls that overlap share a sync. The
//! [`Drainer`] reads the frames back into a producer of the plain kind.

mod directory;
mod drainer;
mod format;
pub(crate) mod inspect;
mod reserve;
mod store;
#[cfg(test)]
mod tests;

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use tokio::sync::{Notify, SetOnce, watch};
use tokio::time::{Instant, sleep, timeout_at};

pub(super) use self::directory::Layout;
use self::drainer::Drainer;
use self::store::{Mark, Store};
use super::Shared;
use super::options::Settings;
use crate::connection::Session;
use crate::error::Context;
use crate::identifier::TopicRef;
use crate::lock::Lock;
use crate::monitor::Meter;
use crate::{Client, ClientEventKind, Error, ErrorKind, Result, deadline};

/// How long a spool goes on sending when it is closed, and how long it waits for a silent server when it is opened.
pub(super) const GRACE: Duration = Duration::from_secs(5);

/// How often a full disk is tried again.
const PROBE_INTERVAL: Duration = Duration::from_millis(200);

pub(super) struct Spool {
    store: Store,
    session: Arc<Session>,
    meter: Arc<Meter>,
    intake: Weak<Shared>,
    /// The first frame that the server has not answered for.
    cursor: watch::Sender<Mark>,
    /// Tells the drainer of a new frame or a saved cursor.
    changed: Notify,
    /// Why the last attempt at each of these failed, until one succeeds.
    writing: Lock<Option<Error>>,
    sending: Lock<Option<Error>>,
    saving: Lock<Option<Error>>,
    /// Rejected messages of which no flush has told.
    unreported: AtomicU64,
    closing: SetOnce<Instant>,
    closed: SetOnce<Lock<Result<()>>>,
}

pub(super) async fn open(client: &Client, topic: TopicRef, settings: Settings, layout: Layout) -> Result<Arc<Shared>> {
    let unhurried = Settings { delivery_timeout: deadline::FOREVER, spool: None, ..settings.clone() };
    let (outlet, sender) = Shared::to_server(client, topic.clone(), unhurried)?;
    let session = client.session().clone();
    // A misspelt topic should not get a spool, but only a server that is there can tell.
    if session.why_down().is_none()
        && let Err(error) = sender.load(client.deadline().min(deadline::after(GRACE))).await
        && !matches!(error.kind, ErrorKind::Timeout | ErrorKind::Unavailable)
    {
        return Err(error);
    }
    let settings = Settings { batch_bytes: layout.frame, ..settings };
    let (place, name, cipher) = (layout.directory.clone(), topic.clone(), client.cipher());
    let store = off_thread(move || Store::open(layout, &name, cipher))
        .await
        .doing(|| format!("use {} as a spool", place.display()))?;
    let shared = Shared::to_spool(client, topic, settings, |intake| {
        let (changed, writing, sending, saving, unreported, closing, closed) = Default::default();
        let cursor = watch::Sender::new(store.saved());
        Arc::new(Spool {
            store,
            session,
            meter: outlet.meter.clone(),
            intake,
            cursor,
            changed,
            writing,
            sending,
            saving,
            unreported,
            closing,
            closed,
        })
    });
    let spool = shared.spool().expect("it was made with one");
    spool.update_room();
    tokio::spawn(Drainer::new(spool.clone(), outlet, sender).run());
    Ok(shared)
}

impl Spool {
    /// Stores the next batch of the buffer that accepts messages. On a full disk, the batch stays there.
    pub async fn write_next(self: &Arc<Self>, intake: &Shared) {
        // The batch stays open until it is likely to fit, so that its messages are known to be unwritten.
        if self.disk_full().is_some() {
            sleep(PROBE_INTERVAL).await;
            let Some(size) = intake.buffer.lock().next_size(0) else { return };
            if self.on_disk(move |store| store.check_room(size)).await.is_err_and(|it| it.kind == ErrorKind::BufferFull)
            {
                return;
            }
        }
        let begun = intake.buffer.lock().begin(0).map(|batch| (batch.to_send(), batch.pins_to_send()));
        let Some((batch, pins)) = begun else { return };
        let written = self
            .on_disk(move |store| store.append(&format::encode_messages(batch, &pins, store.cipher.as_deref())))
            .await;
        self.note(&self.writing, "cannot be written", written.as_ref().err());
        // First, so that the batch's bytes are counted at every moment.
        self.update_room();
        match written {
            Ok(()) => intake.buffer.lock().acknowledge(0, None),
            Err(cause) if cause.kind == ErrorKind::BufferFull => intake.buffer.lock().put_back(0),
            Err(cause) => intake.buffer.lock().fail(0, &cause),
        }
        self.changed.notify_waiters();
    }

    /// Lets the buffer accept only what the spool will take, so that the limit never stops an accepted message.
    fn update_room(&self) {
        let Some(intake) = self.intake.upgrade() else { return };
        let mut buffer = intake.buffer.lock();
        let (room, largest) = self.store.room();
        buffer.set_room(room.min(intake.settings.buffer_bytes), largest);
        intake.room.notify_waiters();
    }

    pub fn disk_full(&self) -> Option<Error> {
        self.writing.lock().clone().filter(|cause| cause.kind == ErrorKind::BufferFull)
    }

    /// The error for a call that found no room, if that is for the spool's limit. It needed `bytes`, with those buffered.
    pub fn why_full(&self, bytes: usize) -> Option<Error> {
        let Self { store, .. } = self;
        let mut reason = format!("{store} stayed at its limit of {} bytes", store.layout.limit);
        if store.rejected() > 0 {
            reason += &format!("; it holds {} rejected messages, which clear_rejected removes", store.rejected());
        }
        (bytes > store.room().0).then(|| Error::new(ErrorKind::BufferFull, self.with_problem(reason)))
    }

    /// Waits until the server has answered for every message that is spooled.
    pub async fn flush(&self, deadline: Instant) -> Result<()> {
        let (end, mut cursor) = (self.store.end(), self.cursor.subscribe());
        tokio::select! {
            biased;
            _ = cursor.wait_for(|cursor| cursor.offset >= end) => {}
            _ = self.closed.wait() => return Err(Error::closed("producer")),
            () = tokio::time::sleep_until(deadline) => {
                let reason = format!("time ran out with messages unacknowledged; they are safe in {}", self.store);
                return Err(Error::new(ErrorKind::OutcomeUnknown, self.with_problem(reason)));
            }
        }
        match self.unreported.swap(0, Ordering::Relaxed) {
            0 => Ok(()),
            count => {
                let reason = format!("{} rejected; read_rejected gives them from {}", count_of(count), self.store);
                Err(Error::new(ErrorKind::DeliveryFailed, reason))
            }
        }
    }

    /// Lets the drainer go on until `deadline` at most.
    pub fn begin_closing(&self, deadline: Instant) {
        let _ = self.closing.set(deadline);
    }

    /// The same, and waits for the directory to be free, for which the disk gets `patience` beyond the deadline.
    pub async fn close(&self, deadline: Instant, patience: Duration) {
        self.begin_closing(deadline);
        let limit = deadline.max(Instant::now()) + patience.min(deadline::FOREVER);
        if timeout_at(limit, self.closed.wait()).await.is_err() {
            tracing::warn!("{} is still closing, since its disk does not answer", self.store);
        }
    }

    pub fn take_close_failure(&self) -> Result<()> {
        self.closed.get().map_or(Ok(()), |result| std::mem::replace(&mut result.lock(), Ok(())))
    }

    /// Why messages are not moving, if that is known.
    fn problem(&self) -> Option<Error> {
        let noted = |slot: &Lock<Option<Error>>| slot.lock().clone();
        self.session.why_down().or_else(|| [&self.sending, &self.saving, &self.writing].into_iter().find_map(noted))
    }

    fn with_problem(&self, reason: String) -> String {
        reason + &self.problem().map(|cause| format!("; {cause}")).unwrap_or_default()
    }

    /// Keeps the outcome of an attempt, and logs a failure unless the last one was of the same kind.
    fn note(&self, slot: &Lock<Option<Error>>, what: &str, cause: Option<&Error>) {
        let before = std::mem::replace(&mut *slot.lock(), cause.cloned());
        if let Some(cause) = cause.filter(|cause| before.is_none_or(|before| before.kind != cause.kind)) {
            self.meter.tell(self.meter.event(ClientEventKind::SpoolBlocked, format!("{} {what}: {cause}", self.store)));
        }
    }

    /// Once begun, the work goes on even if the caller gives up.
    async fn on_disk<T: Send + 'static>(
        self: &Arc<Self>,
        work: impl FnOnce(&Store) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let spool = self.clone();
        off_thread(move || work(&spool.store)).await
    }
}

async fn off_thread<T: Send + 'static>(work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
    let joined = tokio::task::spawn_blocking(work).await;
    joined.map_err(|cause| Error::new(ErrorKind::Internal, format!("the spool failed: {cause}")).into_unknown())?
}

fn count_of(messages: u64) -> String {
    if messages == 1 { "1 message was".into() } else { format!("{messages} messages were") }
}
