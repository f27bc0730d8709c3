//! The calls that the two official SDKs spell differently.

use iggy::prelude::*;
use lurcher_wire::Protocol;

pub const VERSION: &str = "0.11";
pub const PROTOCOL: Protocol = Protocol::V0_11;

type Reply<T = ()> = Result<T, IggyError>;

pub async fn create_stream(client: &IggyClient, name: &str) -> Reply<StreamDetails> {
    client.create_stream(name).await
}

pub async fn rename_stream(client: &IggyClient, stream: &Identifier, name: &str) -> Reply {
    client.update_stream(stream, name, &Default::default()).await
}

pub async fn rename_topic(client: &IggyClient, stream: &Identifier, topic: &Identifier, name: &str) -> Reply {
    client.update_topic(stream, topic, name, &Default::default()).await
}

pub async fn create_user(client: &IggyClient, username: &str, password: &str) -> Reply<UserInfoDetails> {
    client.create_user(username, password, UserStatus::Active, None).await
}

pub async fn rename_user(client: &IggyClient, user: &Identifier, username: &str) -> Reply {
    client.update_user(user, Some(username), None, &Default::default()).await
}

/// Polls up to ten messages, and commits nothing.
pub async fn poll(
    client: &IggyClient,
    stream: &Identifier,
    topic: &Identifier,
    partition: u32,
    offset: u64,
) -> Reply<PolledMessages> {
    client
        .poll_messages(
            stream,
            topic,
            Some(partition),
            &Consumer::default(),
            &PollingStrategy::offset(offset),
            10,
            false,
        )
        .await
}

pub fn committing_by_hand(builder: IggyConsumerBuilder) -> IggyConsumerBuilder {
    builder.auto_commit(AutoCommit::Disabled).poll_interval(IggyDuration::from(10_000))
}
