//! The permission that each command needs.

use bytes::Bytes;
use lurcher_wire::messages::SendTarget;
use lurcher_wire::offsets::Cursor;
use lurcher_wire::topics::TopicPath;
use lurcher_wire::update::Resource;
use lurcher_wire::{Command, Identifier, Protocol, Wire, fetch, status};

use crate::Outcome;
use crate::catalog::Catalog;
use crate::catalog::permissions::{Right, Scope};
use crate::catalog::users::Actor;
use crate::roster::Session;

enum Need {
    Login,
    Global(Right),
    Stream(Right, Identifier),
    Topic(Right, TopicPath),
    /// Users need nothing for themselves.
    User(Right, Identifier),
}

/// As in Iggy, a request for something that does not exist passes, and its command reports that.
///
/// A name may come to mean something else, so the verdict holds only while `catalog` stays as it is.
pub fn check(catalog: &Catalog, session: Session, command: Command, body: &Bytes) -> Outcome<()> {
    if session.actor == Actor::ROOT {
        return Ok(());
    }
    catalog.users.acting(session.actor).ok_or(status::UNAUTHORIZED)?;
    let needed = match need(command, session.protocol, body.clone()).map_err(|_| status::INVALID_COMMAND)? {
        Need::Login => None,
        Need::Global(right) => Some((right, Scope::Global)),
        Need::Stream(right, stream) => catalog.stream(&stream).ok().map(|(id, _)| (right, Scope::Stream(id))),
        Need::Topic(right, path) => catalog.topic(&path.stream, &path.topic).ok().map(|topic| (right, topic.scope())),
        Need::User(right, user) => {
            catalog.users.find(&user).is_ok_and(|(id, _)| id != session.actor.id).then_some((right, Scope::Global))
        }
    };
    needed.map_or(Ok(()), |(right, scope)| catalog.users.require(session.actor, right, scope))
}

/// Most bodies open with what they are about, and only that much is read here.
fn need(command: Command, protocol: Protocol, body: Bytes) -> lurcher_wire::Result<Need> {
    use Command::*;
    let at = |right, stream, topic| Need::Topic(right, TopicPath { stream, topic });
    Ok(match command {
        Ping | Login | Bind | Attach | Logout | Cancel | Flush => Need::Login,
        GetCluster | DescribeOptions | GetMe | SyncGroup | CreateToken | DeleteToken | ListTokens => Need::Login,

        GetStats | GetSnapshot | GetClient | ListClients | GetMetadataChanges => Need::Global(Right::READ_SERVER),
        CreateUser | UpdateUser | DeleteUser | UpdatePermissions => Need::Global(Right::MANAGE_USERS),
        ListUsers => Need::Global(Right::READ_USERS),
        ChangePassword => Need::User(Right::MANAGE_USERS, Wire::decode(protocol, body)?),
        GetUser => Need::User(Right::READ_USERS, Wire::decode(protocol, body)?),

        CreateStream => Need::Global(Right::MANAGE_STREAM),
        ListStreams => Need::Global(Right::READ_STREAM),
        UpdateStream | DeleteStream | PurgeStream => Need::Stream(Right::MANAGE_STREAM, Wire::decode(protocol, body)?),
        GetStream => Need::Stream(Right::READ_STREAM, Wire::decode(protocol, body)?),
        CreateTopic => Need::Stream(Right::MANAGE_TOPIC, Wire::decode(protocol, body)?),
        ListTopics => Need::Stream(Right::READ_TOPIC, Wire::decode(protocol, body)?),

        UpdateTopic | DeleteTopic | PurgeTopic | CreatePartitions | DeletePartitions | DeleteSegments => {
            Need::Topic(Right::MANAGE_TOPIC, Wire::decode(protocol, body)?)
        }
        GetTopic | CreateGroup | DeleteGroup | JoinGroup | LeaveGroup | GetGroup | ListGroups => {
            Need::Topic(Right::READ_TOPIC, Wire::decode(protocol, body)?)
        }
        UpdateResource => match Wire::decode(protocol, body)? {
            Resource::Stream(stream) => Need::Stream(Right::MANAGE_STREAM, stream),
            Resource::Topic(topic) => Need::Topic(Right::MANAGE_TOPIC, topic),
            Resource::User(_) => Need::Global(Right::MANAGE_USERS),
        },

        GetRoute => Need::Topic(Right::POLL_OR_SEND, Wire::decode(protocol, body)?),
        Send => {
            let SendTarget { stream, topic, .. } = Wire::decode(protocol, Bytes::decode(protocol, body)?)?;
            at(Right::SEND, stream, topic)
        }
        Poll | LongPoll | PollOnPrimary | GetPollRoute | GetOffset | StoreOffset | DeleteOffset | GetOffsetRoute => {
            let Cursor { stream, topic, .. } = Wire::decode(protocol, body)?;
            at(Right::POLL, stream, topic)
        }
        Fetch => Need::Topic(Right::POLL, fetch::Fetch::decode(protocol, body)?.topic),
    })
}
