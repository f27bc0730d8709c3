//! What an application can see of its spool.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Spool;
use crate::error::Context;
use crate::{Error, Message, Producer, Result};

/// The state of a producer's spool.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct SpoolStatus {
    /// How many spooled messages are still to be sent.
    pub messages: u64,
    /// How many rejected messages it holds.
    pub rejected: u64,
    /// The size of its files, which counts against its limit.
    pub bytes: u64,
    /// Why messages are not moving, if something is known to be wrong. The spool keeps trying.
    pub problem: Option<String>,
}

/// A spooled message that the server can never accept.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct RejectedMessage {
    /// Its place among the spool's rejected messages. Numbers rise from 0 and are never reused.
    pub number: u64,
    /// The whole message, with the id that it was given.
    pub message: Message,
    /// Why it was rejected.
    pub reason: String,
    /// The server's error code, if it gave one.
    pub code: Option<u32>,
}

#[uniffi::export]
impl Producer {
    /// Says what the spool holds, and what keeps it from sending. It does not ask the server.
    pub async fn spool_status(&self) -> Result<SpoolStatus> {
        async { self.open_spool()?.status().await }.await.doing(|| format!("inspect the spool for {}", self.0.topic))
    }

    /// Gives about 1 MiB of the rejected messages whose number is `start` or more, oldest first. They stay in the spool.
    pub async fn read_rejected(&self, start: u64) -> Result<Vec<RejectedMessage>> {
        async { self.open_spool()?.on_disk(move |store| store.read_rejected(start, 1 << 20)).await }
            .await
            .doing(|| format!("read the rejected messages for {}", self.0.topic))
    }

    /// Removes the rejected messages whose number is `through` or less, for good.
    pub async fn clear_rejected(&self, through: u64) -> Result<()> {
        async {
            let spool = self.open_spool()?;
            let cleared = spool.on_disk(move |store| store.clear_rejected(through)).await;
            spool.update_room();
            cleared
        }
        .await
        .doing(|| format!("clear the rejected messages for {}", self.0.topic))
    }

    /// Ends the sending and frees the spool's directory as closing does, and says what is left in it.
    ///
    /// The producer accepts nothing afterwards. Close it as usual, which then has nothing left to do.
    pub async fn close_spool(&self) -> Result<SpoolStatus> {
        let spool = self.any_spool().doing(|| format!("close the spool for {}", self.0.topic))?;
        self.0.finish().await;
        let status = spool.status().await;
        self.0.report().and(status)
    }
}

impl Producer {
    fn any_spool(&self) -> Result<&Arc<Spool>> {
        self.0.spool().ok_or_else(|| Error::invalid("the producer was opened without a spool_directory"))
    }

    fn open_spool(&self) -> Result<&Arc<Spool>> {
        self.0.check_open().and_then(|()| self.any_spool())
    }
}

impl Spool {
    pub(super) async fn status(self: &Arc<Self>) -> Result<SpoolStatus> {
        let (cursor, problem) = (*self.cursor.borrow(), self.problem().map(|cause| cause.message));
        self.on_disk(move |store| {
            let messages = store.count_above(cursor);
            Ok(SpoolStatus { messages, rejected: store.rejected(), bytes: store.bytes(), problem })
        })
        .await
    }
}
