//! The checks that keep a request from a topic that is closed to it, and from a partition or owner that it does not mean.

use std::sync::Arc;

use lurcher_wire::routing::Context;
use lurcher_wire::{Identifier, Protocol, status};

use crate::Outcome;
use crate::catalog::Found;
use crate::catalog::permissions::Right;
use crate::catalog::users::Actor;
use crate::node::{Node, State};
use crate::partition::Partition;
use crate::roster::Session;

#[derive(Clone, Copy)]
pub struct Fence {
    actor: Actor,
    /// What the request names. 0.11 has none, and passes every check of it.
    context: Option<Context>,
}

impl Fence {
    pub fn new(session: Session, context: Context) -> Self {
        Self { actor: session.actor, context: (session.protocol >= Protocol::V0_12).then_some(context) }
    }

    /// The catalog may have changed since the request was let in, so this checks its `right` again.
    pub fn topic<'a>(
        self,
        node: &Node,
        state: &'a State,
        stream: &Identifier,
        topic: &Identifier,
        right: Right,
    ) -> Outcome<Found<'a>> {
        if self.context.is_some_and(|context| context.metadata_op > node.last_operation()) {
            return Err(status::NOT_ACCEPTED);
        }
        let topic = state.catalog.topic(stream, topic)?;
        state.catalog.users.require(self.actor, right, topic.scope())?;
        Ok(topic)
    }

    pub fn partition<'a>(self, state: &'a State, topic: Found, id: u32) -> Outcome<&'a Arc<Partition>> {
        let partition = state.partition(topic, id)?;
        match self.context {
            Some(context) if context.incarnation != partition.incarnation() => Err(status::HISTORY_UNAVAILABLE),
            _ => Ok(partition),
        }
    }

    /// `generation` is that of the caller's hold on the partition, or 0 outside a group.
    pub fn owner(self, generation: u64) -> Outcome<()> {
        match self.context {
            Some(context) if ![0, generation].contains(&context.owner_generation) => Err(status::PARTITION_NOT_OWNED),
            _ => Ok(()),
        }
    }
}
