//! `STREAM TOPIC`, by name or by id.

use std::fmt;

use lurcher::Identifier;

use crate::failure::{Failure, Status};

#[derive(clap::Args)]
pub struct TargetArguments {
    /// The stream's name
    stream: String,

    /// The topic's name
    topic: String,

    /// STREAM and TOPIC are ids. Without this, even 42 is a name
    #[arg(long)]
    id: bool,
}

pub struct Target {
    stream: Identifier,
    topic: Identifier,
}

impl TargetArguments {
    pub fn parse(&self) -> Result<Target, Failure> {
        Ok(Target { stream: identifier(&self.stream, self.id)?, topic: identifier(&self.topic, self.id)? })
    }
}

impl Target {
    pub fn stream(&self) -> Identifier {
        self.stream.clone()
    }

    pub fn topic(&self) -> Identifier {
        self.topic.clone()
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "topic {} of stream {}", self.topic, self.stream)
    }
}

pub fn identifier(text: &str, is_id: bool) -> Result<Identifier, Failure> {
    if !is_id {
        return Ok(text.into());
    }
    let wrong = |_| Failure::new(Status::Usage, format!("{text:?} is not an id; leave out --id to give names"));
    text.parse().map(Identifier::Id).map_err(wrong)
}
