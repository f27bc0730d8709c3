//! The requests that a session makes, each with its rules for retries and routing.

use std::time::Duration;

use bytes::Bytes;
use lurcher_wire::fetch::{Fetch, Fetched};
use lurcher_wire::messages::{Partitioning, Poll, Polled, Send, SendReceipt, SendTarget};
use lurcher_wire::offsets::Cursor;
use lurcher_wire::routing::{Context, GetRoute, Route};
use lurcher_wire::topics::{GetTopic, TopicDetails, TopicPath};
use lurcher_wire::{Command, Plane, Protocol, Request, Wire};
use tokio::sync::SetOnce;
use tokio::time::Instant;

use super::exchange::{Call, Encoder};
use super::link::Body;
use super::retry::Replay;
use super::routes::{AtCursor, Place};
use super::{NodeId, Session};
use crate::{Error, OnUnknown, Result};

impl Session {
    /// For a request that names no partition.
    pub async fn call<R: Request>(&self, request: &R, deadline: Instant) -> Result<R::Reply> {
        self.typed(Call::new(Ok(R::COMMAND), deadline), &|protocol| request.encode(protocol).into()).await
    }

    pub async fn call_at<R: AtCursor>(
        &self,
        request: &R,
        context: Option<Context>,
        deadline: Instant,
    ) -> Result<R::Reply> {
        let call = Call { context, ..Call::new(Ok(R::COMMAND), deadline).at(request.cursor()) };
        self.typed(call, &|protocol| request.encode(protocol).into()).await
    }

    /// A reply of more than `most_bytes` is passed over as it arrives, and gives `BufferFull`.
    pub async fn poll(&self, request: &Poll, most_bytes: usize, deadline: Instant) -> Result<Polled> {
        let call = Call::new(Ok(Command::Poll), deadline).at(&request.cursor);
        self.typed(call, &|protocol| Body { most_reply: Some(most_bytes), ..request.encode(protocol).into() }).await
    }

    /// The node that last served a partition as its primary. It is the same for all on a single node.
    pub fn node_of(&self, topic: &TopicPath, partition: u32) -> NodeId {
        let cluster = &self.core.server.cluster;
        let primary = cluster.exists().then(|| cluster.primary(&Place::new(topic, partition), Duration::MAX));
        primary.flatten().or_else(|| cluster.leader()).unwrap_or_else(|| self.core.server.seed())
    }

    /// Sends a batch, and returns its base offset if the server gave one. It waits for a new login if need be.
    pub async fn send(&self, request: &Send, on_unknown: OnUnknown, deadline: Instant) -> Result<Option<u64>> {
        let replay = if on_unknown == OnUnknown::Resend { Replay::Anywhere } else { Replay::Never };
        let call = Call { replay, place: place_of(&request.target), ..Call::new(Ok(Command::Send), deadline) };
        let body = |protocol| {
            // The server may have been replaced by an older one since the batch was made.
            let producer = request.batch.header.producer.filter(|_| protocol >= Protocol::V0_12);
            let request = Send { target: request.target.clone(), batch: request.batch.with_producer(producer) };
            Body { head: request.encode_head(protocol), tail: request.batch.messages, most_reply: None }
        };
        let receipts: Option<Vec<SendReceipt>> = self.typed(call, &body).await?;
        Ok(receipts.and_then(|receipts| Some(receipts.first()?.base_offset)))
    }

    /// Waits for messages on the node of the first target. Setting `cancel` makes the server answer at once, perhaps with an error.
    pub async fn fetch(&self, request: &Fetch, cancel: &SetOnce<()>, deadline: Instant) -> Result<Fetched> {
        let place = request.targets.first().map(|target| Place::new(&request.topic, target.partition));
        let call = Call { place, cancel: Some(cancel), ..Call::new(Ok(Command::Fetch), deadline) };
        self.typed(call, &|protocol| request.encode(protocol).into()).await
    }

    /// The incarnation of a partition, as last learnt.
    pub async fn incarnation(&self, topic: &TopicPath, partition: u32, deadline: Instant) -> Result<u64> {
        let link = self.link(false, deadline).await?;
        let slot = self.routes.slot(&Place::new(topic, partition));
        match slot.context(&link, &self.core, deadline).await {
            Ok(context) => Ok(context.incarnation),
            // An ordinary call knows which failures are worth waiting out.
            Err(_) => self
                .call(&GetRoute { topic: topic.clone(), partition }, deadline)
                .await
                .map(|route: Route| route.incarnation),
        }
    }

    /// Describes a topic. The description holds its partitions' routes, which saves asking for each.
    pub async fn get_topic(&self, topic: &TopicPath, deadline: Instant) -> Result<Option<TopicDetails>> {
        let era = self.link(false, deadline).await?.era;
        let details = self.call(&GetTopic { topic: topic.clone() }, deadline).await?;
        for partition in details.iter().flat_map(|details| &details.partitions).filter(|it| it.context.incarnation > 0)
        {
            self.routes.slot(&Place::new(topic, partition.id)).learn(era, partition.context);
        }
        Ok(details)
    }

    pub fn forget_routes(&self) {
        self.routes.forget_all();
    }

    /// Makes a request that the caller encoded, and returns the payload of its reply.
    pub async fn raw(&self, code: u32, body: Bytes, deadline: Instant) -> Result<Bytes> {
        use Command::*;
        let mut call = Call::new(Command::with_code(code).ok_or(code), deadline);
        let protocol = self.link(false, deadline).await?.protocol;
        let cursor = Cursor::decode(protocol, body.clone());
        match call.command {
            Ok(Login | Logout | Bind | Attach | Cancel) => {
                return Err(Error::invalid("the client manages its session and its waiting reads itself"));
            }
            Ok(Poll | LongPoll | GetOffset | StoreOffset | DeleteOffset) => {
                if let Ok(cursor) = &cursor {
                    call = call.at(cursor);
                }
            }
            Ok(Send) => {
                let target = Bytes::decode(protocol, body.clone()).and_then(|head| SendTarget::decode(protocol, head));
                call.place = target.ok().as_ref().and_then(place_of);
            }
            _ => {}
        }
        // A poll may commit, and nothing is known of a command that is not known.
        if matches!(call.command, Ok(Send | Poll | PollOnPrimary | LongPoll | Fetch) | Err(_)) {
            call.replay = Replay::Never;
        }
        self.exchange(call, &|_| body.to_vec().into()).await.map(|(_, payload)| payload)
    }

    async fn typed<T: Wire>(&self, call: Call<'_>, body: Encoder<'_>) -> Result<T> {
        let is_write = call.plane() != Plane::Read;
        let (protocol, payload) = self.exchange(call, body).await?;
        T::decode(protocol, payload)
            .map_err(Error::garbled)
            .map_err(|error| if is_write { error.into_unknown() } else { error })
    }
}

fn place_of(target: &SendTarget) -> Option<Place> {
    let Partitioning::Partition(partition) = target.partitioning else { return None };
    Some(Place { stream: target.stream.clone(), topic: target.topic.clone(), partition })
}
