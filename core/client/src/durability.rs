//! What an acknowledgement promises.

use std::fmt;

use lurcher_wire::options::{OptionValue, PERSISTED, REPLICATED};
use serde::{Deserialize, Serialize};

use crate::{Error, Result};

/// When the server acknowledges a write.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, uniffi::Enum)]
#[non_exhaustive]
pub enum Durability {
    /// Once a quorum of nodes has it, perhaps only in memory.
    Replicated,
    /// Once a quorum of nodes has it on stable storage, so that it survives a loss of power.
    Persisted,
    /// A value that this client does not know. A server may report one, but it cannot be asked for.
    Other {
        /// The value as the server spells it.
        name: String,
    },
}

impl Durability {
    /// The name on the wire, such as `persisted`.
    pub fn as_str(&self) -> &str {
        match self {
            Self::Replicated => REPLICATED,
            Self::Persisted => PERSISTED,
            Self::Other { name } => name,
        }
    }

    /// What a topic has. A server without the option behaves as `replicated`.
    pub(crate) fn reported(value: Option<&OptionValue>) -> Self {
        value.map_or(Self::Replicated, |value| Self::from(&*String::from_utf8_lossy(&value.bytes)))
    }

    /// Checks the value of the option called `option`.
    pub(crate) fn checked(&self, option: &str) -> Result<Self> {
        match Self::from(self.as_str()) {
            Self::Other { name } => {
                Err(Error::invalid(format!("{name:?} is not a valid {option}; use {REPLICATED:?} or {PERSISTED:?}")))
            }
            known => Ok(known),
        }
    }

    /// Whether this is known to be at least as strong as `wanted`.
    pub(crate) fn satisfies(&self, wanted: &Self) -> bool {
        *self == Self::Persisted || self.as_str() == wanted.as_str()
    }
}

impl From<&str> for Durability {
    fn from(name: &str) -> Self {
        match name {
            REPLICATED => Self::Replicated,
            PERSISTED => Self::Persisted,
            _ => Self::Other { name: name.to_owned() },
        }
    }
}

impl fmt::Display for Durability {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}
