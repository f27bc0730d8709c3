//! Tokio's `watch`, except that waiters wake in the order in which they began to wait. Tokio's own order is random,
//! and cannot be seeded.

use std::ops::{Deref, DerefMut};
use std::sync::Arc;

use tokio::sync::{Notify, watch};

/// The fields drop in this order, so that a woken receiver finds the channel closed.
#[derive(Default)]
pub(crate) struct Sender<T>(watch::Sender<T>, WakeOnDrop);

#[derive(Clone)]
pub(crate) struct Receiver<T>(watch::Receiver<T>, Arc<Notify>);

#[derive(Default)]
struct WakeOnDrop(Arc<Notify>);

#[derive(Debug)]
pub(crate) struct Closed;

impl Drop for WakeOnDrop {
    fn drop(&mut self) {
        self.0.notify_waiters();
    }
}

pub(crate) fn channel<T>(value: T) -> (Sender<T>, Receiver<T>) {
    let sender = Sender::new(value);
    let receiver = sender.subscribe();
    (sender, receiver)
}

impl<T> Sender<T> {
    pub fn new(value: T) -> Self {
        Self(watch::Sender::new(value), WakeOnDrop::default())
    }

    pub fn subscribe(&self) -> Receiver<T> {
        Receiver(self.0.subscribe(), self.1.0.clone())
    }

    pub fn borrow(&self) -> watch::Ref<'_, T> {
        self.0.borrow()
    }

    pub fn send_replace(&self, value: T) {
        self.send_modify(|old| *old = value);
    }

    pub fn send_modify(&self, modify: impl FnOnce(&mut T)) {
        self.0.send_modify(modify);
        self.1.0.notify_waiters();
    }

    pub fn send_if_modified(&self, modify: impl FnOnce(&mut T) -> bool) {
        if self.0.send_if_modified(modify) {
            self.1.0.notify_waiters();
        }
    }
}

impl<T> Receiver<T> {
    pub async fn changed(&mut self) -> Result<(), Closed> {
        loop {
            let woken = self.1.notified();
            if self.0.borrow_and_update().has_changed() {
                return Ok(());
            }
            self.0.has_changed().map_err(|_| Closed)?;
            woken.await;
        }
    }

    pub async fn wait_for(&mut self, mut is_wanted: impl FnMut(&T) -> bool) -> Result<watch::Ref<'_, T>, Closed> {
        while !is_wanted(&self.0.borrow_and_update()) {
            self.changed().await?;
        }
        Ok(self.0.borrow())
    }
}

impl<T> Deref for Receiver<T> {
    type Target = watch::Receiver<T>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<T> DerefMut for Receiver<T> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}
