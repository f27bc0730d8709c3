//! Streams.

use std::time::SystemTime;

use lurcher_wire::options::Options;
use lurcher_wire::streams::{self, CreateStream, DeleteStream, GetStream, ListStreams, PurgeStream, UpdateStream};
use lurcher_wire::update::Resource;
use serde::{Deserialize, Serialize};

use super::found;
use crate::error::Context;
use crate::message::from_micros;
use crate::{Client, Identifier, Result, identifier};

/// A stream: a named set of topics.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct StreamInfo {
    /// The id that the server gave it.
    pub id: u32,
    /// Its name.
    pub name: String,
    /// When it was created.
    pub created_at: SystemTime,
    /// How many topics it has.
    pub topics: u32,
    /// How many messages its topics hold.
    pub messages: u64,
    /// The size of those messages as stored.
    pub size_bytes: u64,
}

fn info(stream: streams::Stream) -> StreamInfo {
    StreamInfo {
        id: stream.id,
        name: stream.name.into(),
        created_at: from_micros(stream.created_at),
        topics: stream.topics,
        messages: stream.messages,
        size_bytes: stream.size,
    }
}

#[uniffi::export]
impl Client {
    /// Creates a stream. It is an error if the name is taken.
    pub async fn create_stream(&self, name: &str) -> Result<StreamInfo> {
        let request = identifier::name(name, "stream").map(|name| CreateStream { name, options: Options::default() });
        self.call(request).await.map(|created| info(created.stream)).doing(|| format!("create stream {name:?}"))
    }

    /// Describes a stream. It is an error if there is none.
    pub async fn get_stream(&self, stream: impl Into<Identifier>) -> Result<StreamInfo> {
        let stream = stream.into();
        let reply = self.call(stream.to_wire("stream").map(|stream| GetStream { stream })).await;
        found(reply).map(|details| info(details.stream)).doing(|| format!("get stream {stream}"))
    }

    /// Describes every stream.
    pub async fn list_streams(&self) -> Result<Vec<StreamInfo>> {
        let list = self.call(Ok(ListStreams {})).await.doing(|| "list the streams".into())?;
        Ok(list.streams.into_iter().map(info).collect())
    }

    /// Renames a stream.
    pub async fn update_stream(&self, stream: impl Into<Identifier>, name: &str) -> Result<()> {
        let stream = stream.into();
        self.as_one_call(async {
            let (stream, mut patch) = (stream.to_wire("stream")?, Options::default());
            patch.set("name", name);
            let older = UpdateStream {
                stream: stream.clone(),
                name: identifier::name(name, "stream")?,
                options: Options::default(),
            };
            self.update(Resource::Stream(stream), patch, async { Ok(older) }).await
        })
        .await
        .doing(|| format!("rename stream {stream} to {name:?}"))
    }

    /// Deletes a stream with all its topics and messages.
    pub async fn delete_stream(&self, stream: impl Into<Identifier>) -> Result<()> {
        let stream = stream.into();
        let request = stream.to_wire("stream").map(|stream| DeleteStream { stream });
        self.call(request).await.doing(|| format!("delete stream {stream}"))
    }

    /// Deletes the messages and stored offsets of all a stream's topics. Offsets start at 0 again.
    ///
    /// Iggy 0.10 cannot do this.
    pub async fn purge_stream(&self, stream: impl Into<Identifier>) -> Result<()> {
        let stream = stream.into();
        let request = stream.to_wire("stream").map(|stream| PurgeStream { stream });
        self.call(request).await.doing(|| format!("purge stream {stream}"))
    }
}
