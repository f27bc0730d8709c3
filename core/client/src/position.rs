//! Places in a partition, and finding the offsets that they stand for.

use std::collections::HashMap;
use std::time::SystemTime;

use lurcher_wire::Identifier;
use lurcher_wire::messages::{Poll, Polled, Strategy};
use lurcher_wire::offsets::{Cursor, Owner};
use lurcher_wire::topics::TopicPath;
use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::Result;
use crate::connection::Session;
use crate::message::{self, received::Slice};

/// Where to start reading.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, uniffi::Enum)]
#[non_exhaustive]
pub enum Position {
    /// At the oldest message.
    First,
    /// After the newest message, so that only new ones are read.
    End,
    /// At the first message that the server stored at this time or later.
    Time(SystemTime),
    /// At this offset.
    Offset(u64),
    /// At an offset for each partition.
    Offsets(HashMap<u32, u64>),
}

/// Asks about one partition, as a consumer that is never fenced and stores nothing.
pub(crate) struct Probe<'a> {
    pub session: &'a Session,
    pub topic: &'a TopicPath,
    pub partition: u32,
    pub deadline: Instant,
}

/// The owner of polls that store no offset.
pub(crate) const NOBODY: Owner = Owner::Consumer(Identifier::Id(0));

pub(crate) fn cursor(owner: &Owner, topic: &TopicPath, partition: u32) -> Cursor {
    Cursor {
        owner: owner.clone(),
        stream: topic.stream.clone(),
        topic: topic.topic.clone(),
        partition: Some(partition),
    }
}

impl Probe<'_> {
    pub async fn poll(&self, strategy: Strategy, count: u32) -> Result<Polled> {
        let cursor = cursor(&NOBODY, self.topic, self.partition);
        self.session.call_at(&Poll { cursor, strategy, count, auto_commit: false }, None, self.deadline).await
    }

    /// The offset after the newest message.
    pub async fn end(&self) -> Result<u64> {
        let newest = self.poll(Strategy::Offset(u64::MAX / 2), 1).await?.current_offset;
        // A newest offset of 0 is also how an empty partition looks.
        let empty = newest == 0 && self.poll(Strategy::Offset(0), 1).await?.count == 0;
        Ok(if empty { 0 } else { newest.saturating_add(1) })
    }

    /// The offset to read first. `None` where the position names other partitions only.
    pub async fn resolve(&self, position: &Position) -> Result<Option<u64>> {
        Ok(match position {
            Position::First => Some(0),
            Position::End => Some(self.end().await?),
            Position::Offset(offset) => Some(*offset),
            Position::Offsets(offsets) => offsets.get(&self.partition).copied(),
            Position::Time(time) => {
                // The end comes first, so that a message sent between the two questions is not skipped.
                let end = self.end().await?;
                let polled = self.poll(Strategy::Timestamp(message::to_micros(*time)), 1).await?;
                Some(Slice::verify_all(self.partition, polled.batches)?.first().map_or(end, Slice::next_offset))
            }
        })
    }
}
