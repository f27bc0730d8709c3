//! Reading once, without a consumer.

use derive_setters::Setters;
use lurcher_wire::messages::Strategy;
use serde::{Deserialize, Serialize};

use crate::error::Context;
use crate::identifier::TopicRef;
use crate::message::received::Slice;
use crate::position::Probe;
use crate::{Client, Error, Identifier, Position, ReceivedMessage, Result};

/// What to read in one poll.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters, uniffi::Record)]
#[setters(strip_option)]
#[non_exhaustive]
pub struct PollOptions {
    /// Where to start. The default is the oldest message.
    pub start: Option<Position>,
    /// The most messages to return. The default is 100.
    pub count: Option<u32>,
}

impl PollOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }
}

#[uniffi::export]
impl Client {
    /// Reads messages from one partition, without waiting for new ones and without storing an offset.
    ///
    /// The server may return fewer than were asked for, so only a consumer can tell where a partition ends.
    pub async fn poll(
        &self,
        stream: impl Into<Identifier>,
        topic: impl Into<Identifier>,
        partition: u32,
        options: PollOptions,
    ) -> Result<Vec<ReceivedMessage>> {
        let topic = TopicRef::new(stream, topic);
        async {
            let count = options.count.unwrap_or(100);
            if count == 0 {
                return Err(Error::invalid("count must be at least 1"));
            }
            let path = topic.path()?;
            let session = self.adopt(|opened| opened.polling.get_or_insert_with(|| self.new_session()).clone())?;
            let probe = Probe { session: &session, topic: &path, partition, deadline: self.deadline() };
            let offset = probe.resolve(options.start.as_ref().unwrap_or(&Position::First)).await?.unwrap_or(0);
            let polled = probe.poll(Strategy::Offset(offset), count).await?;
            match Slice::read_all(partition, polled.batches, self.cipher().as_deref()) {
                (slices, Some(failure)) if slices.is_empty() => Err(failure),
                (slices, _) => Ok(slices.into_iter().flatten().collect()),
            }
        }
        .await
        .doing(|| format!("poll partition {partition} of {topic}"))
    }
}
