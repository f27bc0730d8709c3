// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

use lurcher::*;

use crate::{Failure, Reply, read, value};

pub enum Object {
    Client(Client),
    Consumer(Consumer),
    Processor(Processor),
    Producer(Producer),
}

impl Object {
    pub fn type_name(&self) -> &'static str {
        match self {
            Self::Client(_) => "Client",
            Self::Consumer(_) => "Consumer",
            Self::Processor(_) => "Processor",
            Self::Producer(_) => "Producer",
        }
    }
}

pub async fn call(on: Option<&Object>, method: &str, arguments: &[u8]) -> std::result::Result<Reply, Failure> {
    match (on, method) {
        (None, "connect") => {
            let (url, options): (String, ConnectOptions) = read(arguments)?;
            Ok(Reply::Object(Object::Client(connect(&url, options).await?)))
        }
        (Some(Object::Client(on)), "get_me") => value(on.get_me().await?),
        (Some(Object::Client(on)), "get_client") => {
            let (id,): (u32,) = read(arguments)?;
            value(on.get_client(id).await?)
        }
        (Some(Object::Client(on)), "list_clients") => value(on.list_clients().await?),
        (Some(Object::Client(on)), "list_memberships") => {
            let (client_id,): (u32,) = read(arguments)?;
            value(on.list_memberships(client_id).await?)
        }
        (Some(Object::Client(on)), "create_group") => {
            let (stream, topic, name): (Identifier, Identifier, String) = read(arguments)?;
            value(on.create_group(stream, topic, &name).await?)
        }
        (Some(Object::Client(on)), "get_group") => {
            let (stream, topic, group): (Identifier, Identifier, Identifier) = read(arguments)?;
            value(on.get_group(stream, topic, group).await?)
        }
        (Some(Object::Client(on)), "list_groups") => {
            let (stream, topic): (Identifier, Identifier) = read(arguments)?;
            value(on.list_groups(stream, topic).await?)
        }
        (Some(Object::Client(on)), "list_members") => {
            let (stream, topic, group): (Identifier, Identifier, Identifier) = read(arguments)?;
            value(on.list_members(stream, topic, group).await?)
        }
        (Some(Object::Client(on)), "delete_group") => {
            let (stream, topic, group): (Identifier, Identifier, Identifier) = read(arguments)?;
            on.delete_group(stream, topic, group).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "get_offset") => {
            let (stream, topic, partition, options): (Identifier, Identifier, u32, OffsetOptions) = read(arguments)?;
            value(on.get_offset(stream, topic, partition, options).await?)
        }
        (Some(Object::Client(on)), "store_offset") => {
            let (stream, topic, partition, offset, options): (Identifier, Identifier, u32, u64, OffsetOptions) =
                read(arguments)?;
            on.store_offset(stream, topic, partition, offset, options).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "delete_offset") => {
            let (stream, topic, partition, options): (Identifier, Identifier, u32, OffsetOptions) = read(arguments)?;
            on.delete_offset(stream, topic, partition, options).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "lag") => {
            let (stream, topic, options): (Identifier, Identifier, OffsetOptions) = read(arguments)?;
            value(on.lag(stream, topic, options).await?)
        }
        (Some(Object::Client(on)), "poll") => {
            let (stream, topic, partition, options): (Identifier, Identifier, u32, PollOptions) = read(arguments)?;
            value(on.poll(stream, topic, partition, options).await?)
        }
        (Some(Object::Client(on)), "server_info") => value(on.server_info().await?),
        (Some(Object::Client(on)), "cluster") => value(on.cluster().await?),
        (Some(Object::Client(on)), "describe_options") => {
            let (scope,): (OptionScope,) = read(arguments)?;
            value(on.describe_options(scope).await?)
        }
        (Some(Object::Client(on)), "raw_request") => {
            let (code, body): (u32, Bytes) = read(arguments)?;
            value(on.raw_request(code, body).await?)
        }
        (Some(Object::Client(on)), "stats") => value(on.stats().await?),
        (Some(Object::Client(on)), "snapshot") => {
            let (options,): (SnapshotOptions,) = read(arguments)?;
            value(on.snapshot(options).await?)
        }
        (Some(Object::Client(on)), "create_stream") => {
            let (name,): (String,) = read(arguments)?;
            value(on.create_stream(&name).await?)
        }
        (Some(Object::Client(on)), "get_stream") => {
            let (stream,): (Identifier,) = read(arguments)?;
            value(on.get_stream(stream).await?)
        }
        (Some(Object::Client(on)), "list_streams") => value(on.list_streams().await?),
        (Some(Object::Client(on)), "update_stream") => {
            let (stream, name): (Identifier, String) = read(arguments)?;
            on.update_stream(stream, &name).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "delete_stream") => {
            let (stream,): (Identifier,) = read(arguments)?;
            on.delete_stream(stream).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "purge_stream") => {
            let (stream,): (Identifier,) = read(arguments)?;
            on.purge_stream(stream).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "create_token") => {
            let (name, options): (String, TokenOptions) = read(arguments)?;
            value(on.create_token(&name, options).await?)
        }
        (Some(Object::Client(on)), "list_tokens") => value(on.list_tokens().await?),
        (Some(Object::Client(on)), "delete_token") => {
            let (name,): (String,) = read(arguments)?;
            on.delete_token(&name).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "create_topic") => {
            let (stream, name, options): (Identifier, String, TopicOptions) = read(arguments)?;
            value(on.create_topic(stream, &name, options).await?)
        }
        (Some(Object::Client(on)), "ensure_topic") => {
            let (stream, name, options): (String, String, TopicOptions) = read(arguments)?;
            value(on.ensure_topic(&stream, &name, options).await?)
        }
        (Some(Object::Client(on)), "get_topic") => {
            let (stream, topic): (Identifier, Identifier) = read(arguments)?;
            value(on.get_topic(stream, topic).await?)
        }
        (Some(Object::Client(on)), "list_topics") => {
            let (stream,): (Identifier,) = read(arguments)?;
            value(on.list_topics(stream).await?)
        }
        (Some(Object::Client(on)), "update_topic") => {
            let (stream, topic, options): (Identifier, Identifier, UpdateTopicOptions) = read(arguments)?;
            on.update_topic(stream, topic, options).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "delete_topic") => {
            let (stream, topic): (Identifier, Identifier) = read(arguments)?;
            on.delete_topic(stream, topic).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "purge_topic") => {
            let (stream, topic): (Identifier, Identifier) = read(arguments)?;
            on.purge_topic(stream, topic).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "create_partitions") => {
            let (stream, topic, count): (Identifier, Identifier, u32) = read(arguments)?;
            on.create_partitions(stream, topic, count).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "list_partitions") => {
            let (stream, topic): (Identifier, Identifier) = read(arguments)?;
            value(on.list_partitions(stream, topic).await?)
        }
        (Some(Object::Client(on)), "delete_partitions") => {
            let (stream, topic, count): (Identifier, Identifier, u32) = read(arguments)?;
            on.delete_partitions(stream, topic, count).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "delete_segments") => {
            let (stream, topic, partition, count): (Identifier, Identifier, u32, u32) = read(arguments)?;
            on.delete_segments(stream, topic, partition, count).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "create_user") => {
            let (username, password, options): (String, String, UserOptions) = read(arguments)?;
            value(on.create_user(&username, &password, options).await?)
        }
        (Some(Object::Client(on)), "get_user") => {
            let (user,): (Identifier,) = read(arguments)?;
            value(on.get_user(user).await?)
        }
        (Some(Object::Client(on)), "list_users") => value(on.list_users().await?),
        (Some(Object::Client(on)), "update_user") => {
            let (user, options): (Identifier, UpdateUserOptions) = read(arguments)?;
            on.update_user(user, options).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "delete_user") => {
            let (user,): (Identifier,) = read(arguments)?;
            on.delete_user(user).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "change_password") => {
            let (user, current_password, new_password): (Identifier, String, String) = read(arguments)?;
            on.change_password(user, &current_password, &new_password).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "get_permissions") => {
            let (user,): (Identifier,) = read(arguments)?;
            value(on.get_permissions(user).await?)
        }
        (Some(Object::Client(on)), "update_permissions") => {
            let (user, permissions): (Identifier, Permissions) = read(arguments)?;
            on.update_permissions(user, permissions).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "ping") => {
            on.ping().await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "login") => {
            let (username, password): (String, String) = read(arguments)?;
            on.login(&username, &password).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "login_with_token") => {
            let (token,): (String,) = read(arguments)?;
            on.login_with_token(&token).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "logout") => {
            on.logout().await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "close") => {
            on.close().await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "consumer") => {
            let (stream, topic, options): (Identifier, Identifier, ConsumerOptions) = read(arguments)?;
            Ok(Reply::Object(Object::Consumer(on.consumer(stream, topic, options).await?)))
        }
        (Some(Object::Client(on)), "next_event") => value(on.next_event().await?),
        (Some(Object::Client(on)), "metrics") => value(on.metrics()),
        (Some(Object::Client(on)), "prometheus_metrics") => value(on.prometheus_metrics()),
        (Some(Object::Client(on)), "processor") => {
            let (stream, topic, options): (Identifier, Identifier, ProcessorOptions) = read(arguments)?;
            Ok(Reply::Object(Object::Processor(on.processor(stream, topic, crate::handler::obey, options).await?)))
        }
        (Some(Object::Client(on)), "reset_processor") => {
            let (stream, topic, group): (Identifier, Identifier, String) = read(arguments)?;
            on.reset_processor(stream, topic, &group).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Client(on)), "producer") => {
            let (stream, topic, options): (Identifier, Identifier, ProducerOptions) = read(arguments)?;
            Ok(Reply::Object(Object::Producer(on.producer(stream, topic, options).await?)))
        }
        (Some(Object::Consumer(on)), "commit") => {
            on.commit().await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Consumer(on)), "commit_through") => {
            let (partition, offset): (u32, u64) = read(arguments)?;
            on.commit_through(partition, offset).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Consumer(on)), "seek") => {
            let (position, options): (Position, PartitionOptions) = read(arguments)?;
            on.seek(position, options).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Consumer(on)), "pause") => {
            let (options,): (PartitionOptions,) = read(arguments)?;
            on.pause(options)?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Consumer(on)), "resume") => {
            let (options,): (PartitionOptions,) = read(arguments)?;
            on.resume(options)?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Consumer(on)), "assignment") => value(on.assignment()),
        (Some(Object::Consumer(on)), "close") => {
            on.close().await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Processor(on)), "stop") => {
            on.stop();
            Ok(Reply::Nothing)
        }
        (Some(Object::Processor(on)), "wait_until_stopped") => value(on.wait_until_stopped().await?),
        (Some(Object::Processor(on)), "shutdown") => {
            let (options,): (ShutdownOptions,) = read(arguments)?;
            value(on.shutdown(options).await?)
        }
        (Some(Object::Processor(on)), "pause") => {
            let (options,): (PartitionOptions,) = read(arguments)?;
            on.pause(options)?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Processor(on)), "resume") => {
            let (options,): (PartitionOptions,) = read(arguments)?;
            on.resume(options)?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Processor(on)), "status") => value(on.status()),
        (Some(Object::Processor(on)), "next_event") => value(on.next_event().await?),
        (Some(Object::Processor(on)), "close") => {
            on.close().await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Producer(on)), "send") => {
            let (message,): (Message,) = read(arguments)?;
            value(on.send(message).await?)
        }
        (Some(Object::Producer(on)), "enqueue") => {
            let (message,): (Message,) = read(arguments)?;
            on.enqueue(message).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Producer(on)), "send_batch") => {
            let (messages,): (Vec<Message>,) = read(arguments)?;
            value(on.send_batch(messages).await?)
        }
        (Some(Object::Producer(on)), "flush") => {
            on.flush().await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Producer(on)), "close") => {
            on.close().await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Producer(on)), "spool_status") => value(on.spool_status().await?),
        (Some(Object::Producer(on)), "read_rejected") => {
            let (start,): (u64,) = read(arguments)?;
            value(on.read_rejected(start).await?)
        }
        (Some(Object::Producer(on)), "clear_rejected") => {
            let (through,): (u64,) = read(arguments)?;
            on.clear_rejected(through).await?;
            Ok(Reply::Nothing)
        }
        (Some(Object::Producer(on)), "close_spool") => value(on.close_spool().await?),
        _ => Err(Failure::Unknown(format!("there is no method {method}"))),
    }
}
