//! The one command with which protocol 0.12 changes a stream, topic or user.

use crate::options::Options;
use crate::system::scope;
use crate::topics::TopicPath;
use crate::{Identifier, Name, Reader, Result, Wire, WireError, Writer};

records! {
    /// Sets the keys in `options`, and returns those in `reset` to their defaults. A new name is an option too.
    UpdateResource { target: Resource, reset: Vec<Name> as Few, options: Options } => UpdateResource -> ();
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Resource {
    Topic(TopicPath),
    Stream(Identifier),
    User(Identifier),
}

impl Wire for Resource {
    fn write(&self, out: &mut Writer) {
        match self {
            Self::Topic(topic) => {
                out.write(&scope::TOPIC);
                out.write(topic);
            }
            Self::Stream(identifier) | Self::User(identifier) => {
                out.write(&if matches!(self, Self::Stream(_)) { scope::STREAM } else { scope::USER });
                out.write(identifier);
            }
        }
    }

    fn read(input: &mut Reader) -> Result<Self> {
        match input.read()? {
            scope::TOPIC => input.read().map(Self::Topic),
            scope::STREAM => input.read().map(Self::Stream),
            scope::USER => input.read().map(Self::User),
            _ => Err(WireError::Invalid("the kind of resource")),
        }
    }
}
