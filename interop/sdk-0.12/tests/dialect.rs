//! The calls that the two official SDKs spell differently.

use iggy::prelude::*;
use lurcher_wire::Protocol;

pub const VERSION: &str = "0.12";
pub const PROTOCOL: Protocol = Protocol::V0_12;

type Reply<T = ()> = Result<T, IggyError>;

pub async fn create_stream(client: &IggyClient, name: &str) -> Reply<StreamDetails> {
    client.create_stream(name, &Default::default()).await
}

pub async fn rename_stream(client: &IggyClient, stream: &Identifier, name: &str) -> Reply {
    client.update_stream(stream, &StreamUpdateOptions { name: Some(name.into()), ..Default::default() }).await
}

pub async fn rename_topic(client: &IggyClient, stream: &Identifier, topic: &Identifier, name: &str) -> Reply {
    client.update_topic(stream, topic, &TopicUpdateOptions { name: Some(name.into()), ..Default::default() }).await
}

pub async fn create_user(client: &IggyClient, username: &str, password: &str) -> Reply<UserInfoDetails> {
    client.create_user(username, password, UserStatus::Active, None, &Default::default()).await
}

pub async fn rename_user(client: &IggyClient, user: &Identifier, username: &str) -> Reply {
    client.update_user(user, &UserUpdateOptions { username: Some(username.into()), ..Default::default() }).await
}

/// Polls up to ten messages, and commits nothing.
pub async fn poll(
    client: &IggyClient,
    stream: &Identifier,
    topic: &Identifier,
    partition: u32,
    offset: u64,
) -> Reply<PolledMessages> {
    let options = PollOptions { count: 10, ..Default::default() };
    client
        .poll_messages(stream, topic, partition, &Consumer::default(), &PollingStrategy::offset(offset), options)
        .await
}

pub fn committing_by_hand(builder: IggyConsumerBuilder) -> IggyConsumerBuilder {
    builder.poll_options(PollOptions::wait(IggyDuration::new_from_secs(1)))
}
