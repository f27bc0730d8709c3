//! What a session has learnt from routes. In protocol 0.12 that is a partition's incarnation, with a turn to write.

use std::collections::HashMap;
use std::sync::Arc;

use lurcher_wire::messages::Poll;
use lurcher_wire::offsets::{Cursor, DeleteOffset, GetOffset, StoreOffset};
use lurcher_wire::routing::{Context, GetRoute, Route};
use lurcher_wire::session::SessionIdentity;
use lurcher_wire::topics::TopicPath;
use lurcher_wire::{Identifier, Request};
use tokio::sync::Mutex;
use tokio::time::Instant;

use super::link::{Attempt, Link};
use super::session::Core;
use crate::identifier::TopicRef;
use crate::lock::Lock;

/// A request for one owner's place in one partition.
pub(crate) trait AtCursor: Request {
    fn cursor(&self) -> &Cursor;
}

macro_rules! at_cursor {
    ($($request:ty),*) => {$(
        impl AtCursor for $request {
            fn cursor(&self) -> &Cursor {
                &self.cursor
            }
        }
    )*};
}
at_cursor!(Poll, GetOffset, StoreOffset, DeleteOffset);

/// A partition, as a caller spelt it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Place {
    pub stream: Identifier,
    pub topic: Identifier,
    pub partition: u32,
}

impl Place {
    pub fn new(topic: &TopicPath, partition: u32) -> Self {
        Self { stream: topic.stream.clone(), topic: topic.topic.clone(), partition }
    }

    pub fn topic(&self) -> TopicRef {
        let public = |identifier: &Identifier| match identifier {
            Identifier::Name(name) => crate::Identifier::from(name.as_str()),
            Identifier::Id(id) => crate::Identifier::Id(*id),
        };
        TopicRef::new(public(&self.stream), public(&self.topic))
    }
}

impl From<&Cursor> for Place {
    fn from(cursor: &Cursor) -> Self {
        Self { stream: cursor.stream.clone(), topic: cursor.topic.clone(), partition: cursor.partition.unwrap_or(0) }
    }
}

pub(super) struct Slot {
    place: Place,
    /// A server takes one write at a time from a session for each partition, and remembers only the last.
    pub turn: Arc<Mutex<()>>,
    /// With the era that it was learnt in.
    route: Lock<Option<(u64, Context)>>,
    /// In protocol 0.11, what a side link attaches to for an offset write. Also with its era.
    parent: Lock<Option<(u64, SessionIdentity)>>,
}

#[derive(Default)]
pub(super) struct Routes(Lock<HashMap<Place, Arc<Slot>>>);

impl Routes {
    pub fn slot(&self, place: &Place) -> Arc<Slot> {
        let mut slots = self.0.lock();
        if let Some(slot) = slots.get(place) {
            return slot.clone();
        }
        let (turn, route, parent) = Default::default();
        let slot = Arc::new(Slot { place: place.clone(), turn, route, parent });
        slots.insert(place.clone(), slot.clone());
        slot
    }

    pub fn forget_all(&self) {
        self.0.lock().retain(|_, slot| {
            slot.forget();
            Arc::strong_count(slot) > 1
        });
    }
}

impl Slot {
    pub fn learn(&self, era: u64, context: Context) {
        *self.route.lock() = Some((era, Context { owner_generation: 0, ..context }));
    }

    pub fn forget(&self) {
        (*self.route.lock(), *self.parent.lock()) = (None, None);
    }

    pub fn parent(&self, era: u64) -> Option<SessionIdentity> {
        self.parent.lock().filter(|(learnt_in, _)| *learnt_in == era).map(|(_, parent)| parent)
    }

    pub fn learn_parent(&self, era: u64, parent: SessionIdentity) {
        *self.parent.lock() = Some((era, parent));
    }

    /// Asks the server once, unless the route is known. A failure is one of a request that was never written.
    pub async fn context(&self, link: &Link, core: &Core, deadline: Instant) -> Result<Context, Attempt> {
        if let Some((_, context)) = self.route.lock().filter(|(era, _)| *era == link.era) {
            return Ok(context);
        }
        let Place { stream, topic, partition } = self.place.clone();
        let request = GetRoute { topic: TopicPath { stream, topic }, partition };
        let route: Route = link.ask(&request, &core.numbers, deadline).await?;
        if let Some(primary) = core.server.cluster.replica(route.primary) {
            core.server.cluster.set_primary(&self.place, primary);
        }
        let context = Context { incarnation: route.incarnation, owner_generation: 0, metadata_op: route.metadata_op };
        self.learn(link.era, context);
        Ok(context)
    }
}
