//! The checkpoint log, which keeps each partition's progress and keyed state. docs/checkpoints.md explains it.
//!
//! A server cannot refuse a deposed owner's write. So late writes land, and every reader ignores them: a record counts
//! only if it names the last valid record as its parent.

mod checkpoint;
mod entry;
mod footprint;
mod ledger;
mod log;
mod lookup;
mod partition;
mod plan;
mod reader;
mod record;
mod recovery;
mod remote;
#[cfg(test)]
mod tests;
mod topic;
mod writer;

pub(crate) use checkpoint::{Change, Checkpoint, Failure, LastRead, Progress, Recovered, Timer};
pub(crate) use log::Log;
use lurcher_wire::topics::MAX_PARTITIONS_PER_REQUEST;
use partition::{Patience, Shape};
use remote::Remote;
use tokio::time::{Instant, timeout_at};

use crate::error::Context;
use crate::identifier::TopicRef;
use crate::{Client, Error, ErrorKind, Result, TopicInfo};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Needs {
    /// Whether there is state per key, which a change of the input's partition count would scatter.
    pub keyed: bool,
    /// Whether a topic will do that a crash of the server can cut short.
    pub accept_unpersisted: bool,
}

/// The checkpoint topic of one group and input.
pub(crate) struct Store {
    client: Client,
    stream: String,
    /// As it was when it was opened.
    topic: TopicInfo,
    may_grow: bool,
    shape: Shape,
    /// For partition 0.
    remote: Remote,
}

impl Store {
    /// Creates the topic, or checks that it can be relied on.
    pub async fn open(client: &Client, input: &TopicRef, group: &str, needs: Needs) -> Result<Self> {
        let (stream, name, partitions) = topic::locate(client, input, group).await?;
        let found = topic::ensure(client, &stream, &name, partitions, needs).await;
        let topic = found.doing(|| format!("keep checkpoints in {}", TopicRef::new(&stream, &name)))?;
        Ok(Self { may_grow: !needs.keyed, ..Self::new(client, &stream, &topic)? })
    }

    fn new(client: &Client, stream: &str, topic: &TopicInfo) -> Result<Self> {
        let (path, cipher) = (TopicRef::new(stream, &topic.name).path()?, client.cipher());
        let shape = Shape::new(topic.segment_size.unwrap_or(topic::SEGMENT_SIZE).max(1 << 20), cipher.is_some());
        let (writes, timeout) = (client.session().clone(), client.timeout());
        let remote = Remote { writes, reads: client.new_session(), cipher, topic: path, partition: 0, timeout };
        Ok(Self { client: client.clone(), stream: stream.into(), topic: topic.clone(), may_grow: false, shape, remote })
    }

    fn name(&self) -> TopicRef {
        TopicRef::new(&self.stream, &self.topic.name)
    }

    /// Replays a partition's log and claims it, which fences every earlier owner. What may pass is waited out.
    pub async fn recover(&self, partition: u32) -> Result<(Log, Recovered)> {
        let name = format!("the checkpoints in partition {partition} of {}", self.name());
        if self.may_grow && partition >= self.topic.partitions {
            self.grow(partition + 1).await.doing(|| format!("make room for {name}"))?;
        }
        Log::recover(Remote { partition, ..self.remote.clone() }, self.shape, name).await
    }

    async fn grow(&self, partitions: u32) -> Result<()> {
        let mut patience = Patience::new(&self.remote, recovery::GIVE_UP_AFTER);
        loop {
            match topic::grow(&self.client, &self.stream, &self.topic.name, partitions).await {
                Err(error) if recovery::is_passing(&error) && patience.wait(&self.remote).await => {}
                grown => return grown.map(drop),
            }
        }
    }

    pub async fn close(&self, deadline: Instant) {
        self.remote.reads.close(deadline).await;
    }

    /// Forgets a group's state and progress, and gives the topic as many partitions as the input has now.
    ///
    /// It writes empty bases. Deleting the topic would fence nobody, since a writer finds its successor by name.
    pub async fn reset(client: &Client, input: &TopicRef, group: &str) -> Result<()> {
        let (stream, name, partitions) = topic::locate(client, input, group).await?;
        let topic = match client.get_topic(&stream, &name).await {
            Err(error) if error.kind == ErrorKind::NotFound => return Ok(()),
            found => found?,
        };
        let store = Self::new(client, &stream, &topic)?;
        let cleared = store.clear(topic.partitions.min(partitions)).await;
        store.close(client.deadline()).await;
        cleared?;
        for left in (1..=topic.partitions.saturating_sub(partitions)).rev().step_by(MAX_PARTITIONS_PER_REQUEST as usize)
        {
            client.delete_partitions(&stream, &name, left.min(MAX_PARTITIONS_PER_REQUEST)).await?;
        }
        topic::grow(client, &stream, &name, partitions).await.map(drop)
    }

    async fn clear(&self, partitions: u32) -> Result<()> {
        for partition in 0..partitions {
            let clear = async { self.recover(partition).await?.0.clear().await };
            match timeout_at(self.client.deadline(), clear).await {
                Ok(Ok(())) => {}
                Ok(Err(Failure::Failed(error))) => return Err(error),
                Ok(Err(Failure::Fenced)) => {
                    let reason = format!("a processor is writing to {}; close it first", self.name());
                    return Err(Error::new(ErrorKind::Conflict, reason));
                }
                Err(_) => {
                    let reason = format!("time ran out at partition {partition} of {}", self.name());
                    return Err(Error::new(ErrorKind::Timeout, reason).into_unknown());
                }
            }
        }
        Ok(())
    }
}
