//! Runs the same operations through both clients, and compares the frames that they send.

use std::collections::BTreeMap;

use iggy::prelude::*;
use lurcher::{ConnectOptions, ConsumerOptions, OffsetOptions, TopicOptions, UpdateTopicOptions};
use lurcher_wire::Command::{self, *};
use lurcher_wire::{Wire, fetch};

use super::broker::{Broker, ROOT, Transport};
use super::fields::{self, Fields};
use super::messaging::{consume, member, persisted};
use super::recorder::{Frame, Recorder};
use super::{Outcome, in_time, named, until};
use crate::dialect;
use crate::differences::DIFFERENCES;

/// Fields in which the two clients' frames differ.
pub struct Difference {
    pub fields: &'static str,
    /// Each is a step and a command, as in `group/Poll`. It is a bare command if only one client ever sends it.
    pub frames: &'static str,
    pub reason: &'static str,
}

/// The commands that both clients must send in each step, if the protocol has them. The first of each is compared.
const STEPS: &[(&str, &[Command])] = &[
    ("login", &[Login]),
    ("ping", &[Ping]),
    ("create", &[CreateStream, CreateTopic, GetStream, GetTopic]),
    ("update stream", &[UpdateStream, UpdateResource]),
    ("update topic", &[UpdateTopic, UpdateResource]),
    ("plain", &[Send, Poll, StoreOffset, GetOffset]),
    ("group", &[CreateGroup, JoinGroup, SyncGroup, GROUP_READ, StoreOffset, LeaveGroup]),
    ("account", &[CreateUser, CreateToken, Logout]),
    ("token login", &[Login]),
];

const GROUP_READ: Command = if Fetch.exists_in(dialect::PROTOCOL) { Fetch } else { Poll };

fn url(recorder: &Recorder, login: &str) -> String {
    format!("iggy://{login}@{}?nodelay=true", recorder.address)
}

/// With one partition, the first poll is always of the same one. The official SDK fetches only from several.
const PARTITIONS: u32 = if Fetch.exists_in(dialect::PROTOCOL) { 2 } else { 1 };

async fn read_as_group(recorder: &Recorder) -> Outcome {
    until(async || Ok(first(&recorder.frames(), "group", GROUP_READ).is_ok())).await
}

async fn official(recorder: &Recorder) -> Outcome {
    let (shop, orders, audit) = (named("shop"), named("orders"), Consumer::new(named("audit")));
    recorder.begin("login");
    let client = IggyClient::from_connection_string(&url(recorder, ROOT))?;
    client.connect().await?;
    // The first heartbeat follows the login at once, and must not be taken for the ping.
    until(async || Ok(first(&recorder.frames(), "login", Ping).is_ok())).await?;
    recorder.begin("ping");
    client.ping().await?;
    recorder.begin("create");
    dialect::create_stream(&client, "draft").await?;
    client.create_topic(&named("draft"), "draft", &persisted(PARTITIONS)).await?;
    client.get_stream(&named("draft")).await?;
    client.get_topic(&named("draft"), &named("draft")).await?;
    recorder.begin("update stream");
    dialect::rename_stream(&client, &named("draft"), "shop").await?;
    recorder.begin("update topic");
    dialect::rename_topic(&client, &shop, &named("draft"), "orders").await?;

    recorder.begin("plain");
    let headers = [(HeaderKey::try_from("source")?, HeaderValue::try_from("web")?)].into();
    let message = IggyMessage::builder().id(7).payload("1".into()).user_headers(headers).build()?;
    client.send_messages(&shop, &orders, &Partitioning::partition_id(0), &mut [message]).await?;
    dialect::poll(&client, &shop, &orders, 0, 0).await?;
    client.store_consumer_offset(&audit, &shop, &orders, Some(0), 0).await?;
    client.get_consumer_offset(&audit, &shop, &orders, Some(0)).await?;

    recorder.begin("group");
    client.create_consumer_group(&shop, &orders, "billing").await?;
    let mut consumer = member(&client).await?;
    consume(&mut consumer, 1).await?;
    read_as_group(recorder).await?;
    consumer.shutdown().await?;

    recorder.begin("account");
    dialect::create_user(&client, "ann", "first").await?;
    let token = client.create_personal_access_token("deploy", IggyExpiry::NeverExpire).await?.token;
    client.logout_user().await?;
    recorder.begin("token login");
    Ok(IggyClient::from_connection_string(&url(recorder, &token))?.connect().await?)
}

async fn ours(recorder: &Recorder) -> Outcome {
    let connect = async |login: &str| {
        lurcher::connect(&format!("{}&protocol={}", url(recorder, login), dialect::VERSION), ConnectOptions::new())
            .await
    };
    recorder.begin("login");
    let client = connect(ROOT).await?;
    recorder.begin("ping");
    client.ping().await?;
    recorder.begin("create");
    client.create_stream("draft").await?;
    let persisted = lurcher::Durability::Persisted;
    let options =
        TopicOptions::new().partitions(PARTITIONS).durability(persisted.clone()).consumer_offset_durability(persisted);
    client.create_topic("draft", "draft", options).await?;
    client.get_stream("draft").await?;
    client.get_topic("draft", "draft").await?;
    recorder.begin("update stream");
    client.update_stream("draft", "shop").await?;
    recorder.begin("update topic");
    client.update_topic("shop", "draft", UpdateTopicOptions::new().name("orders")).await?;

    recorder.begin("plain");
    let producer = client.producer("shop", "orders", Default::default()).await?;
    producer.send(lurcher::Message::new("1").id(7).header("source", "web").partition(0)).await?;
    client
        .poll("shop", "orders", 0, lurcher::PollOptions::new().start(lurcher::Position::Offset(0)).count(10u32))
        .await?;
    client.store_offset("shop", "orders", 0, 0, OffsetOptions::new().name("audit")).await?;
    client.get_offset("shop", "orders", 0, OffsetOptions::new().name("audit")).await?;

    recorder.begin("group");
    client.create_group("shop", "orders", "billing").await?;
    let options = ConsumerOptions::new().group("billing").commit(lurcher::Commit::Manual);
    let consumer = client.consumer("shop", "orders", options).await?;
    consumer.commit_message(&consumer.next().await?.ok_or("the consumer ended")?).await?;
    read_as_group(recorder).await?;
    consumer.close().await?;

    recorder.begin("account");
    client.create_user("ann", "first", Default::default()).await?;
    let token = client.create_token("deploy", Default::default()).await?;
    client.logout().await?;
    recorder.begin("token login");
    Ok(connect(&token).await?.close().await?)
}

async fn record(script: impl AsyncFn(&Recorder) -> Outcome) -> Outcome<Vec<Frame>> {
    let broker = Broker::start(Transport::Tcp)?;
    let recorder = Recorder::before(broker.tcp).await?;
    in_time(script(&recorder)).await?;
    Ok(recorder.frames())
}

/// The first frame of a step with this command, or with the one that a client sends in its place.
fn first(tape: &[Frame], step: &str, command: Command) -> Outcome<Fields> {
    let frame = tape.iter().filter(|frame| frame.step == step).find(|frame| match (command, frame.header.command()) {
        (Poll, Some(LongPoll)) | (LeaveGroup, Some(Logout)) => true,
        (Fetch, Some(Fetch)) => fetch::Fetch::decode(dialect::PROTOCOL, frame.body.clone().into())
            .is_ok_and(|fetch| fetch.targets.len() == PARTITIONS as usize),
        // Our client logs all its sessions out at once, in no order.
        (Logout, Some(Logout)) => frame.header.client == tape[0].header.client,
        (wanted, sent) => sent == Some(wanted),
    });
    Ok(fields::of(frame.ok_or(format!("no {command:?} was sent in the step {step:?}"))?, tape))
}

#[tokio::test(flavor = "multi_thread", worker_threads = 2)]
async fn the_frames_differ_only_as_listed() -> Outcome {
    let (ours, official) = (record(ours).await?, record(official).await?);
    let mut found = BTreeMap::new();
    for (side, tape, other) in [("only ours", &ours, &official), ("only official", &official, &ours)] {
        // Whether a waiting read is cancelled depends on timing.
        for command in tape.iter().filter_map(|frame| frame.header.command()).filter(|command| *command != Cancel) {
            if other.iter().all(|frame| frame.header.command() != Some(command)) {
                found.insert((side.to_owned(), format!("{command:?}")), "sent".to_owned());
            }
        }
    }
    for (step, commands) in STEPS {
        for command in commands.iter().filter(|command| command.exists_in(dialect::PROTOCOL)) {
            let (ours, official) = (first(&ours, step, *command)?, first(&official, step, *command)?);
            for field in ours.keys().chain(official.keys()).filter(|field| ours.get(*field) != official.get(*field)) {
                let values = format!("ours {:?}, official {:?}", ours.get(field), official.get(field));
                found.insert((field.clone(), format!("{step}/{command:?}")), values);
            }
        }
    }
    let mut faults = Vec::new();
    for Difference { fields, frames, reason } in DIFFERENCES {
        for (field, frame) in fields.split(", ").flat_map(|field| frames.split(", ").map(move |frame| (field, frame))) {
            if found.remove(&(field.to_string(), frame.to_owned())).is_none() {
                faults.push(format!("{field} no longer differs in {frame} ({reason})"));
            }
        }
    }
    faults.extend(found.iter().map(|((field, frame), values)| format!("{field} differs in {frame}: {values}")));
    assert!(faults.is_empty(), "{}", faults.join("\n"));
    Ok(())
}
