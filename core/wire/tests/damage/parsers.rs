//! Every parser, with what must hold of it for any input. The fuzz targets use this too.

use std::fmt::Debug;

use bytes::Bytes;
use lurcher_wire::batch::{Batch, Producer};
use lurcher_wire::frame::{self, RequestHeader, ServerHeader};
use lurcher_wire::options::Options;
use lurcher_wire::*;

use crate::allocations::frugally;

/// Reads a body in the first protocol. If that is valid, returns it as the second protocol writes it.
pub type Parser = fn(Protocol, &[u8], Protocol) -> Option<Vec<u8>>;

pub struct Bodies {
    pub command: Command,
    pub request: Parser,
    pub reply: Parser,
}

/// What decodes is no larger than its input, and reads back the same.
fn decoded<T: Wire + PartialEq + Debug>(protocol: Protocol, input: &[u8]) -> Option<T> {
    let body = Bytes::copy_from_slice(input);
    let value = frugally(input.len(), || T::decode(protocol, body)).ok()?;
    let again = value.encode(protocol);
    assert!(again.len() <= input.len(), "{value:?} came from {} bytes", input.len());
    assert_eq!(T::decode(protocol, again.into()).as_ref(), Ok(&value));
    Some(value)
}

fn body<T: Wire + PartialEq + Debug>(from: Protocol, input: &[u8], to: Protocol) -> Option<Vec<u8>> {
    let value = decoded::<T>(from, input)?;
    Some(value.encode(to))
}

macro_rules! bodies {
    ($($module:ident::{$($request:ident),*})*) => {
        &[$($(Bodies {
            command: <$module::$request as Request>::COMMAND,
            request: body::<$module::$request>,
            reply: body::<<$module::$request as Request>::Reply>,
        },)*)*]
    };
}

pub const BODIES: &[Bodies] = bodies! {
    session::{Login, TokenLogin, Bind, Attach, Logout}
    streams::{CreateStream, UpdateStream, DeleteStream, PurgeStream, GetStream, ListStreams}
    topics::{CreateTopic, UpdateTopic, DeleteTopic, PurgeTopic, GetTopic, ListTopics}
    topics::{CreatePartitions, DeletePartitions, DeleteSegments}
    groups::{CreateGroup, DeleteGroup, JoinGroup, LeaveGroup, GetGroup, ListGroups, SyncGroup}
    messages::{Send, Poll, Flush}
    fetch::{LongPoll, Fetch, Cancel}
    offsets::{GetOffset, StoreOffset, DeleteOffset}
    routing::{GetRoute, GetPollRoute, GetOffsetRoute, PollOnPrimary}
    update::{UpdateResource}
    users::{CreateUser, UpdateUser, DeleteUser, ChangePassword, UpdatePermissions, GetUser, ListUsers}
    users::{CreateToken, DeleteToken, ListTokens}
    system::{Ping, DescribeOptions, GetCluster, GetMe, GetClient, ListClients, GetSnapshot, GetStats}
};

/// A whole frame from either side.
pub fn frame(protocol: Protocol, input: &[u8]) {
    frame::may_begin_reply(input);
    let Some((header, body)) = input.split_first_chunk() else { return };
    if let Ok(length) = frame::body_length(header, frame::MAX_FRAME_SIZE) {
        assert!(length < frame::MAX_FRAME_SIZE);
    }
    if let Ok(request) = RequestHeader::decode(header) {
        assert_eq!(RequestHeader::decode(&request.encode(0)), Ok(request));
        assert!(request.command().is_none_or(|command| command.address().0 == request.operation));
    }
    match ServerHeader::decode(header) {
        Ok(ServerHeader::Reply(reply)) => {
            let body = Bytes::copy_from_slice(body);
            assert_ne!(frugally(0, || reply.outcome(protocol, body)), Ok(Err(0)));
        }
        Ok(ServerHeader::Eviction(eviction)) => {
            assert_eq!(ServerHeader::decode(&eviction.encode()), Ok(ServerHeader::Eviction(eviction)));
        }
        Err(_) => {}
    }
}

/// A batch, and all that is done to one, be it verified or not.
pub fn batch(protocol: Protocol, input: &[u8]) {
    let Some(batch) = decoded::<Batch>(protocol, input) else { return };
    let is_valid = frugally(input.len(), || batch.verify()).is_ok();
    let slice = frugally(input.len(), || batch.slice(1, u32::MAX));
    let stamped = frugally(input.len(), || batch.with_producer(Some(Producer { id: 1, epoch: 2, sequence: 3 })));
    assert!(!is_valid || (slice.verify().is_ok() && stamped.verify().is_ok()));
    for message in batch.iter() {
        assert!(message.payload().len() + message.headers().len() < message.size());
        block(protocol, message.headers());
    }
}

/// A block of user headers or of options.
pub fn block(protocol: Protocol, input: &[u8]) {
    let sizes = frugally(0, || fields::pairs(input).flatten().map(|(key, value)| key.bytes.len() + value.bytes.len()));
    assert!(sizes.sum::<usize>() <= input.len());
    for (_, value) in decoded::<Options>(protocol, input).iter().flat_map(Options::iter) {
        let readings = [value.as_str().is_some(), value.as_u64().is_some(), value.as_bool().is_some()];
        assert!(readings.iter().filter(|is_read| **is_read).count() <= 1);
    }
}

/// The limits of the two reads that wait, which are checked after decoding.
pub fn limits(input: &[u8]) {
    let fetch = decoded::<fetch::Fetch>(Protocol::V0_12, input).filter(|fetch| fetch.check().is_ok());
    assert!(fetch.is_none_or(|fetch| fetch.wait < fetch.timeout));
    let poll = decoded::<fetch::LongPoll>(Protocol::V0_12, input).filter(|poll| poll.check().is_ok());
    assert!(poll.is_none_or(|poll| poll.wait < poll.timeout));
}
