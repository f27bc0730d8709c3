//! Metadata writes: streams, topics, partitions, groups, users and tokens.

use std::sync::Arc;
use std::time::Instant;

use bytes::Bytes;
use lurcher_wire::frame::body_checksum;
use lurcher_wire::groups::{CreateGroup, DeleteGroup, GroupDetails, GroupPath, JoinGroup, LeaveGroup};
use lurcher_wire::options::{Options, key};
use lurcher_wire::session::Secret;
use lurcher_wire::streams::{CreateStream, DeleteStream, PurgeStream, StreamDetails, UpdateStream};
use lurcher_wire::system::scope;
use lurcher_wire::topics::{
    CreatePartitions, CreateTopic, DeletePartitions, DeleteSegments, DeleteTopic, MAX_PARTITIONS_PER_REQUEST,
    PurgeTopic, TopicDetails, TopicPath, UpdateTopic,
};
use lurcher_wire::update::{Resource, UpdateResource};
use lurcher_wire::users::{
    ChangePassword, CreateToken, CreateUser, DeleteToken, DeleteUser, UpdatePermissions, UpdateUser, UserDetails,
};
use lurcher_wire::{Command, Identifier, Name, Protocol, status};

use super::accounts::{self, NewPassword};
use super::{authorize, describe, handle, require};
use crate::catalog::records::{self, Record};
use crate::catalog::settings::{self, Settings};
use crate::catalog::users::Users;
use crate::catalog::{Catalog, Found, admission};
use crate::connection::outbox::Responder;
use crate::node::{Editor, Node, Numbers};
use crate::roster::{GroupKey, Reply, Session};
use crate::{Error, Outcome, credentials, now, retention};

const MAX_STREAMS: u32 = 1 << 20;
const MAX_TOPICS: u32 = 4096;
const MAX_PARTITIONS: usize = 1_000_000;

pub async fn run(node: &Arc<Node>, session: Session, command: Command, body: Bytes, mut responder: Responder) {
    // This may be cancelled, so it comes before the write has started.
    let password = accounts::hash_password(node, session, command, &body).await;
    let started = node.roster.lock().start_write(session, responder.header.request);
    if let Err(code) = started {
        return responder.answer(Err(code));
    }
    let node = node.clone();
    let answered = tokio::task::spawn_blocking(move || {
        let (request, operation) = (responder.header.request, responder.header.operation);
        let checksum = body_checksum(&body);
        // Writes take turns from here on, so a replay finds the reply of a first attempt that was still running.
        let mut admin = Admin { node: &node, editor: node.editor(), session };
        let replay = node.roster.lock().replay(session, request, operation, checksum);
        let outcome = replay.unwrap_or_else(|| {
            let outcome = admin.run(command, body, password);
            node.next_operation();
            // In 0.12, a write that is refused with a status leaves its number unused.
            if session.protocol == Protocol::V0_11
                || outcome.as_ref().err().is_none_or(|code| depends_on_the_catalog(*code))
            {
                // A token is shown once, and not kept for a replay.
                let is_secret = command == Command::CreateToken && outcome.is_ok();
                let outcome = if is_secret { Err(status::TOKEN_EXISTS) } else { outcome.clone() };
                let reply = Reply { request, checksum, operation, outcome };
                node.roster.lock().remember(session.client, reply);
            }
            outcome
        });
        responder.commit(session.protocol, node.last_operation());
        if session.protocol >= Protocol::V0_12 {
            // The write stands either way, and the next one tries this again.
            let _ = admin.editor.reserve_operations();
        }
        node.roster.lock().finish_write(session);
        responder.header.timestamp = now();
        match outcome {
            Err(code) if depends_on_the_catalog(code) && responder.header.has_result_section() => {
                responder.reject(code)
            }
            outcome => responder.answer(outcome),
        }
    });
    if let Err(error) = answered.await {
        tracing::error!(%error, ?command, "a metadata write did not finish");
    }
}

/// Iggy reports these in the result section, and a request that is wrong in itself in the status.
fn depends_on_the_catalog(code: u32) -> bool {
    use status::*;
    matches!(code, STREAM_NOT_FOUND | TOPIC_NOT_FOUND | GROUP_NOT_FOUND | NOT_A_MEMBER | INVALID_PARTITIONS_COUNT)
        || matches!(code, STREAM_EXISTS | TOPIC_EXISTS | GROUP_EXISTS | TOO_MANY_STREAMS | TOO_MANY_TOPICS)
        || matches!(code, RESIZE_DISABLED | UNAUTHORIZED | RESOURCE_NOT_FOUND | INVALID_CREDENTIALS | INVALID_USERNAME)
        || matches!(code, USER_EXISTS | TOO_MANY_USERS | CANNOT_DELETE_USER | CANNOT_CHANGE_PERMISSIONS)
        || matches!(code, TOKEN_EXISTS | INVALID_TOKEN_EXPIRY | PARTITION_NOT_FOUND)
}

fn require_no_options(options: &Options) -> Outcome<()> {
    require(options.is_empty(), status::UNSUPPORTED_OPTION)
}

fn require_partition_change(count: u32) -> Outcome<()> {
    require((1..=MAX_PARTITIONS_PER_REQUEST).contains(&count), status::TOO_MANY_PARTITIONS)
}

fn require_resizable(topic: Found) -> Outcome<()> {
    require(!topic.topic.stored.option_is(key::PARTITION_RESIZE_POLICY, settings::FIXED), status::RESIZE_DISABLED)
}

/// The name among the options of a 0.12 update, if it has one.
fn new_name(options: &Options, invalid: u32) -> Outcome<Option<Name>> {
    options.get(key::NAME).map(|value| value.as_str().and_then(|name| Name::new(name).ok()).ok_or(invalid)).transpose()
}

fn new_partitions(count: u32, numbers: &mut Numbers) -> impl Iterator<Item = records::Partition> {
    (0..count).map(|_| records::Partition { number: numbers.take(), created_at: now() })
}

/// New numbers name new, empty logs, and no stored offset is tagged with them.
fn purged(topic: Found, numbers: &mut Numbers) -> Record {
    topic.changed(|topic| topic.partitions.iter_mut().for_each(|partition| partition.number = numbers.take()))
}

struct Admin<'a> {
    node: &'a Node,
    editor: Editor<'a>,
    session: Session,
}

impl Admin<'_> {
    fn run(&mut self, command: Command, body: Bytes, password: Outcome<NewPassword>) -> Outcome<Vec<u8>> {
        require(self.node.roster.lock().is_live(self.session), status::STALE_CLIENT)?;
        authorize::check(&self.node.state.read().catalog, self.session, command, &body)?;
        let Session { protocol, actor, .. } = self.session;
        match command {
            Command::CreateStream => handle(protocol, body, |request| self.create_stream(request)),
            Command::UpdateStream => handle(protocol, body, |request| self.update_stream(request)),
            Command::DeleteStream => handle(protocol, body, |request| self.delete_stream(request)),
            Command::PurgeStream => handle(protocol, body, |request| self.purge_stream(request)),
            Command::CreateTopic => handle(protocol, body, |request| self.create_topic(request)),
            Command::UpdateTopic => handle(protocol, body, |request| self.update_topic(request)),
            Command::DeleteTopic => handle(protocol, body, |request| self.delete_topic(request)),
            Command::PurgeTopic => handle(protocol, body, |request| self.purge_topic(request)),
            Command::UpdateResource => handle(protocol, body, |request| self.update_resource(request)),
            Command::CreatePartitions => handle(protocol, body, |request| self.create_partitions(request)),
            Command::DeletePartitions => handle(protocol, body, |request| self.delete_partitions(request)),
            Command::CreateGroup => handle(protocol, body, |request| self.create_group(request)),
            Command::DeleteGroup => handle(protocol, body, |request| self.delete_group(request)),
            Command::JoinGroup => handle(protocol, body, |request| self.join_group(request)),
            Command::LeaveGroup => handle(protocol, body, |request| self.leave_group(request)),
            Command::DeleteSegments => handle(protocol, body, |request| self.delete_segments(request)),
            Command::CreateUser => handle(protocol, body, |request| self.create_user(request, password?)),
            Command::UpdateUser => handle::<UpdateUser>(protocol, body, |request| {
                self.edit_users(|users| accounts::update_user(users, actor, request))
            }),
            Command::DeleteUser => handle(protocol, body, |DeleteUser { user }| {
                self.edit_users(|users| accounts::delete_user(users, &user))
            }),
            Command::ChangePassword => handle(protocol, body, |ChangePassword { user, .. }| {
                self.edit_users(|users| accounts::change_password(users, &user, password?))
            }),
            Command::UpdatePermissions => handle::<UpdatePermissions>(protocol, body, |request| {
                self.edit_users(|users| accounts::update_permissions(users, request))
            }),
            Command::CreateToken => handle(protocol, body, |request| self.create_token(request)),
            Command::DeleteToken => handle::<DeleteToken>(protocol, body, |request| {
                self.edit_users(|users| accounts::delete_token(users, actor.id, request))
            }),
            _ => Err(status::INVALID_COMMAND),
        }
    }

    /// Commits the records that `plan` makes from the catalog as it is.
    fn edit(&mut self, plan: impl FnOnce(&Catalog, &mut Numbers) -> Outcome<Vec<Record>>) -> Outcome<()> {
        let mut numbers = self.editor.numbers();
        let records = plan(&self.node.state.read().catalog, &mut numbers)?;
        self.editor.commit(records, numbers).map_err(|error| error.write_status())
    }

    fn edit_topic(
        &mut self,
        path: &TopicPath,
        plan: impl FnOnce(Found, &mut Numbers) -> Outcome<Record>,
    ) -> Outcome<()> {
        self.edit(|catalog, numbers| Ok(vec![plan(catalog.topic(&path.stream, &path.topic)?, numbers)?]))
    }

    fn edit_users(&mut self, plan: impl FnOnce(&Users) -> Outcome<Record>) -> Outcome<()> {
        self.edit(|catalog, _| Ok(vec![plan(&catalog.users)?]))
    }

    fn create_user(&mut self, request: CreateUser, password: NewPassword) -> Outcome<UserDetails> {
        let (protocol, user) = (self.session.protocol, Identifier::Name(request.username.clone()));
        self.edit(|catalog, numbers| {
            Ok(vec![accounts::create_user(&catalog.users, numbers, protocol, request, password)?])
        })?;
        accounts::user_details(&self.node.state.read().catalog.users, &user)
    }

    fn create_token(&mut self, request: CreateToken) -> Outcome<Secret> {
        let (user, secret) = (self.session.actor.id, credentials::new_token().map_err(Error::write_status)?);
        self.edit(|catalog, _| accounts::create_token(&catalog.users, user, request, &secret))?;
        Ok(Secret(Name::new(secret).expect("a token is short")))
    }

    fn create_stream(&mut self, CreateStream { name, options }: CreateStream) -> Outcome<StreamDetails> {
        if self.session.protocol >= Protocol::V0_12 {
            admission::check_create(scope::STREAM, &options)?;
            require(options.get(admission::ENCRYPTION_KEY).is_none(), status::ENCRYPTION_UNAVAILABLE)?;
        }
        require_no_options(&options)?;
        self.edit(|catalog, _| {
            require(catalog.streams.id_of(name.as_str()).is_none(), status::STREAM_EXISTS)?;
            let id = catalog.streams.free_id();
            require(id < MAX_STREAMS, status::TOO_MANY_STREAMS)?;
            Ok(vec![Record::Stream { id, stream: records::Stream { name: name.clone().into(), created_at: now() } }])
        })?;
        describe::stream_details(self.node, &self.node.state.read(), self.session.protocol, &Identifier::Name(name))
    }

    fn update_resource(&mut self, UpdateResource { target, reset, options }: UpdateResource) -> Outcome<()> {
        match target {
            Resource::Stream(stream) => {
                admission::check_update(scope::STREAM, &options, &reset)?;
                let name = new_name(&options, status::INVALID_STREAM_NAME)?.ok_or(status::INVALID_COMMAND)?;
                self.update_stream(UpdateStream { stream, name, options: Options::default() })
            }
            Resource::Topic(path) => {
                admission::check_update(scope::TOPIC, &options, &reset)?;
                let name = new_name(&options, status::INVALID_TOPIC_NAME)?;
                let changes = settings::changes(self.session.protocol, &options, &reset)?;
                require(name.is_some() || !changes.is_empty(), status::INVALID_COMMAND)?;
                self.change_topic(&path, name, changes)
            }
            Resource::User(user) => {
                let (actor, request) = (self.session.actor, accounts::update_from_options(user, &options, &reset)?);
                self.edit_users(|users| accounts::update_user(users, actor, request))
            }
        }
    }

    fn update_stream(&mut self, UpdateStream { stream, name, options }: UpdateStream) -> Outcome<()> {
        require_no_options(&options)?;
        self.edit(|catalog, _| {
            let (id, stream) = catalog.stream(&stream)?;
            require(catalog.streams.id_of(name.as_str()).is_none_or(|holder| holder == id), status::STREAM_EXISTS)?;
            Ok(vec![Record::Stream { id, stream: records::Stream { name: name.into(), ..stream.stored.clone() } }])
        })
    }

    fn delete_stream(&mut self, DeleteStream { stream }: DeleteStream) -> Outcome<()> {
        self.edit(|catalog, _| Ok(vec![Record::StreamDeleted { id: catalog.stream(&stream)?.0 }]))
    }

    fn purge_stream(&mut self, PurgeStream { stream }: PurgeStream) -> Outcome<()> {
        self.edit(|catalog, numbers| {
            let (stream, entry) = catalog.stream(&stream)?;
            Ok(entry.topics.iter().map(|(id, topic)| purged(Found { stream, id, topic }, numbers)).collect())
        })
    }

    fn create_topic(
        &mut self,
        CreateTopic { stream, partitions, name, options }: CreateTopic,
    ) -> Outcome<TopicDetails> {
        if self.session.protocol >= Protocol::V0_12 {
            admission::check_create(scope::TOPIC, &options)?;
        }
        let settings = settings::for_new_topic(self.session.protocol, &options, partitions)?;
        require(partitions <= MAX_PARTITIONS_PER_REQUEST, status::TOO_MANY_PARTITIONS)?;
        self.edit(|catalog, numbers| {
            let (stream, entry) = catalog.stream(&stream)?;
            require(entry.topics.id_of(name.as_str()).is_none(), status::TOPIC_EXISTS)?;
            let id = entry.topics.free_id();
            require(id < MAX_TOPICS, status::TOO_MANY_TOPICS)?;
            let partitions = new_partitions(partitions, numbers).collect();
            let name = name.clone().into();
            let topic =
                records::Topic { number: numbers.take(), name, created_at: now(), settings, partitions, next_group: 0 };
            Ok(vec![Record::Topic { stream, id, topic }])
        })?;
        describe::topic_details(
            self.node,
            &self.node.state.read(),
            self.session.protocol,
            &TopicPath { stream, topic: Identifier::Name(name) },
        )
    }

    fn update_topic(&mut self, UpdateTopic { topic: path, name, options }: UpdateTopic) -> Outcome<()> {
        self.change_topic(&path, Some(name), settings::changes(self.session.protocol, &options, &[])?)
    }

    fn change_topic(&mut self, path: &TopicPath, name: Option<Name>, changes: Settings) -> Outcome<()> {
        self.edit(|catalog, _| {
            let topic = catalog.topic(&path.stream, &path.topic)?;
            let settings = settings::updated(&topic.topic.stored.settings, changes)?;
            let name = name.map_or_else(|| topic.topic.stored.name.clone(), String::from);
            let holder = catalog.stream(&path.stream)?.1.topics.id_of(&name);
            require(holder.is_none_or(|holder| holder == topic.id), status::TOPIC_EXISTS)?;
            Ok(vec![topic.changed(|topic| (topic.name, topic.settings) = (name, settings))])
        })
    }

    fn delete_topic(&mut self, DeleteTopic { topic }: DeleteTopic) -> Outcome<()> {
        self.edit_topic(&topic, |topic, _| Ok(Record::TopicDeleted { stream: topic.stream, id: topic.id }))
    }

    fn purge_topic(&mut self, PurgeTopic { topic }: PurgeTopic) -> Outcome<()> {
        self.edit_topic(&topic, |topic, numbers| Ok(purged(topic, numbers)))
    }

    fn create_partitions(&mut self, CreatePartitions { topic, count }: CreatePartitions) -> Outcome<()> {
        require_partition_change(count)?;
        self.edit_topic(&topic, |topic, numbers| {
            require_resizable(topic)?;
            require(
                topic.topic.stored.partitions.len() + count as usize <= MAX_PARTITIONS,
                status::TOO_MANY_PARTITIONS,
            )?;
            Ok(topic.changed(|topic| topic.partitions.extend(new_partitions(count, numbers))))
        })
    }

    fn delete_partitions(&mut self, DeletePartitions { topic, count }: DeletePartitions) -> Outcome<()> {
        require_partition_change(count)?;
        self.edit_topic(&topic, |topic, _| {
            require_resizable(topic)?;
            let left = topic.topic.stored.partitions.len().checked_sub(count as usize);
            let left = left.ok_or(status::INVALID_PARTITIONS_COUNT)?;
            Ok(topic.changed(|topic| topic.partitions.truncate(left)))
        })
    }

    /// The request is recorded as an offset, and stays in force for the segments that cannot go yet.
    fn delete_segments(&mut self, DeleteSegments { topic, partition, count }: DeleteSegments) -> Outcome<()> {
        let state = self.node.state.read();
        let partition = state.partition(state.catalog.topic(&topic.stream, &topic.topic)?, partition)?;
        let (number, below) = (partition.number, retention::end_of_oldest(&partition.log.segments(), count));
        let is_new = below > state.catalog.trims.get(&number).copied().unwrap_or(0);
        drop(state);
        if is_new {
            self.edit(|_, _| Ok(vec![Record::Trim { partition: number, below }]))?;
        }
        self.editor.trim(number);
        Ok(())
    }

    fn create_group(&mut self, CreateGroup { topic: path, name }: CreateGroup) -> Outcome<GroupDetails> {
        self.edit(|catalog, _| {
            let topic = catalog.topic(&path.stream, &path.topic)?;
            require(topic.topic.groups.id_of(name.as_str()).is_none(), status::GROUP_EXISTS)?;
            let id = topic.topic.stored.next_group;
            Ok(vec![
                topic.changed(|topic| topic.next_group += 1),
                Record::Group { stream: topic.stream, topic: topic.id, id, name: name.clone().into() },
            ])
        })?;
        describe::group_details(
            self.node,
            &self.node.state.read(),
            &GroupPath { topic: path, group: Identifier::Name(name) },
        )
    }

    fn delete_group(&mut self, DeleteGroup { group }: DeleteGroup) -> Outcome<()> {
        self.edit(|catalog, _| {
            let (topic, id) = catalog.group(&group)?;
            Ok(vec![Record::GroupDeleted { stream: topic.stream, topic: topic.id, id }])
        })
    }

    fn join_group(&self, JoinGroup { group }: JoinGroup) -> Outcome<()> {
        let state = self.node.state.read();
        let (topic, id) = state.catalog.group(&group)?;
        self.node.roster.lock().join(self.session, topic, id, Instant::now() + self.node.config.handover_timeout)
    }

    fn leave_group(&self, LeaveGroup { group }: LeaveGroup) -> Outcome<()> {
        let state = self.node.state.read();
        let (topic, id) = state.catalog.group(&group)?;
        let mut roster = self.node.roster.lock();
        let left = roster.group(GroupKey::new(topic, id)).is_some_and(|group| group.leave(self.session.client));
        require(left, status::NOT_A_MEMBER)
    }
}
