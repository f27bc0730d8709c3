//! The driver for the Rust crate. Values reach the public types through their serialised form.

mod generated;
mod handler;

use std::collections::HashMap;
use std::io;
use std::time::Duration;

use anyhow::Context;
use lurcher::{Error, ErrorKind, ReceivedMessage};
use lurcher_vectors::{OutOfRange, Schema, echo};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::generated::Object;

#[derive(Deserialize)]
#[serde(tag = "op", rename_all = "snake_case")]
enum Command {
    Call {
        on: Option<String>,
        method: String,
        args: Value,
        #[serde(rename = "as")]
        name: Option<String>,
    },
    Next {
        on: String,
    },
    NextBatch {
        on: String,
    },
    CommitMessage {
        on: String,
    },
    Encode {
        r#type: String,
        value: Value,
    },
    Decode {
        r#type: String,
        bytes: String,
    },
}

enum Reply {
    Nothing,
    Value(Vec<u8>),
    Object(Object),
}

enum Failure {
    Error(Error),
    Unknown(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Error(error)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        match error.is::<OutOfRange>() {
            true => Self::Error(Error::new(ErrorKind::InvalidArgument, format!("{error:#}"))),
            false => Self::Unknown(format!("{error:#}")),
        }
    }
}

fn read<T: DeserializeOwned>(bytes: &[u8]) -> anyhow::Result<T> {
    Ok(postcard::from_bytes(bytes)?)
}

fn value(value: impl Serialize) -> Result<Reply, Failure> {
    Ok(Reply::Value(postcard::to_stdvec(&value).context("the result has no encoding")?))
}

struct Driver {
    schema: Schema,
    objects: HashMap<String, Object>,
    /// The last message of each consumer.
    last: HashMap<String, ReceivedMessage>,
}

impl Driver {
    async fn answer(&mut self, line: &str) -> anyhow::Result<Value> {
        let fields: Value = serde_json::from_str(line)?;
        let outcome = match (Command::deserialize(&fields), fields["timeout_ms"].as_u64()) {
            (Ok(command), Some(limit)) => lurcher::within(Duration::from_millis(limit), self.perform(command)).await,
            (Ok(command), None) => self.perform(command).await,
            (Err(error), _) => Err(Failure::Unknown(error.to_string())),
        };
        Ok(match outcome {
            Ok(result) => json!({"ok": result}),
            Err(Failure::Error(error)) => json!({"error": self.json("Error", &error)?}),
            Err(Failure::Unknown(reason)) => json!({"unknown": reason}),
        })
    }

    async fn perform(&mut self, command: Command) -> Result<Value, Failure> {
        Ok(match command {
            Command::Call { on, method, args, name } => {
                let on = on.map(|name| self.objects.get(&name).context("there is no such object")).transpose()?;
                let signature = self.schema.method(on.map(Object::type_name), &method)?;
                let arguments = self.schema.encode_fields(&signature.parameters, &args)?;
                match generated::call(on, &method, &arguments).await? {
                    Reply::Nothing => Value::Null,
                    Reply::Value(bytes) => {
                        self.schema.decode(signature.returns.as_deref().unwrap_or_default(), &mut &*bytes)?
                    }
                    Reply::Object(object) => {
                        self.objects.insert(name.context("the object is given no name")?, object);
                        Value::Null
                    }
                }
            }
            Command::Next { on } => {
                let message = self.consumer(&on)?.next().await?;
                self.last.extend(message.clone().map(|message| (on, message)));
                self.json("Option<ReceivedMessage>", &message)?
            }
            Command::NextBatch { on } => {
                let batch = self.consumer(&on)?.next_batch().await?;
                self.last.extend(batch.iter().flatten().last().map(|message| (on, message.clone())));
                self.json("Option<Vec<ReceivedMessage>>", &batch)?
            }
            Command::CommitMessage { on } => {
                self.consumer(&on)?.commit_message(self.last.get(&on).context("nothing was read")?).await?;
                Value::Null
            }
            Command::Encode { r#type, value } => {
                hex::encode(echo(&r#type, &self.schema.encode(&r#type, &value)?)?).into()
            }
            Command::Decode { r#type, bytes } => {
                let bytes = echo(&r#type, &hex::decode(bytes).context("the bytes are not hex")?)?;
                self.schema.decode(&r#type, &mut &*bytes)?
            }
        })
    }

    fn consumer(&self, name: &str) -> anyhow::Result<&lurcher::Consumer> {
        match self.objects.get(name) {
            Some(Object::Consumer(consumer)) => Ok(consumer),
            _ => anyhow::bail!("no consumer is called {name}"),
        }
    }

    fn json(&self, ty: &str, value: &impl Serialize) -> anyhow::Result<Value> {
        self.schema.decode(ty, &mut &*postcard::to_stdvec(value)?)
    }
}

fn main() -> anyhow::Result<()> {
    // The client's background tasks need a thread while this one waits for a command.
    let runtime = tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
    let mut driver = Driver { schema: Schema::load()?, objects: HashMap::new(), last: HashMap::new() };
    for line in io::stdin().lines() {
        println!("{}", runtime.block_on(driver.answer(&line?))?);
    }
    Ok(())
}
