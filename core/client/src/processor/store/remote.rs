//! A partition on a server.

use std::sync::Arc;
use std::time::Duration;

use lurcher_wire::batch::Batch;
use lurcher_wire::messages::{Partitioning, Send, SendTarget, Strategy};
use lurcher_wire::offsets::StoreOffset;
use lurcher_wire::topics::{DeleteSegments, TopicPath};
use tokio::time::Instant;

use super::partition::{Ambient, Page, Partition, Stored};
use crate::admin::offsets;
use crate::cipher::Cipher;
use crate::connection::{Session, entropy};
use crate::message::received::Slice;
use crate::position::{self, Probe};
use crate::{OnUnknown, Result, deadline};

/// The consumer whose stored offset is the pin.
const PIN: &str = "lurcher-pin";

#[derive(Clone)]
pub(crate) struct Remote {
    pub(super) writes: Arc<Session>,
    /// A server answers nothing else on a connection while it reads.
    pub(super) reads: Arc<Session>,
    pub(super) cipher: Option<Arc<Cipher>>,
    pub(super) topic: TopicPath,
    pub(super) partition: u32,
    /// For each request.
    pub(super) timeout: Duration,
}

impl Partition for Remote {
    async fn append(&self, batch: &Batch) -> Result<Option<u64>> {
        let TopicPath { stream, topic } = self.topic.clone();
        let partitioning = Partitioning::Partition(self.partition);
        let target = SendTarget { stream, topic, partitioning, count: batch.header.count };
        let batch = self.cipher.as_ref().map_or_else(|| batch.clone(), |cipher| cipher.seal(batch));
        self.writes.send(&Send { target, batch }, OnUnknown::Resend, deadline::or(self.timeout)).await
    }

    async fn poll(&self, offset: u64, count: u32) -> Result<Page> {
        let (partition, deadline) = (self.partition, deadline::or(self.timeout));
        let probe = Probe { session: &self.reads, topic: &self.topic, partition, deadline };
        let polled = probe.poll(Strategy::Offset(offset), count).await?;
        let (slices, failure) = Slice::read_all(partition, polled.batches, self.cipher.as_deref());
        failure.map_or(Ok(()), Err)?;
        let messages = slices.into_iter().flatten();
        let messages = messages.map(|it| Stored { offset: it.offset, id: it.id.0, payload: it.payload }).collect();
        Ok(Page { newest: polled.current_offset, messages })
    }

    async fn pin(&self, offset: u64) -> Result<()> {
        let owner = offsets::owner(None, Some(PIN))?.expect("a name is an owner");
        let request = StoreOffset { cursor: position::cursor(&owner, &self.topic, self.partition), offset, ack: true };
        self.writes.call_at(&request, None, deadline::or(self.timeout)).await
    }

    async fn delete_segments(&self, count: u32) -> Result<()> {
        let request = DeleteSegments { topic: self.topic.clone(), partition: self.partition, count };
        self.writes.call(&request, deadline::or(self.timeout)).await
    }
}

impl Ambient for Remote {
    fn now(&self) -> Instant {
        Instant::now()
    }

    async fn sleep(&self, time: Duration) {
        tokio::time::sleep(time).await;
    }

    fn random(&self) -> u64 {
        entropy()
    }
}
