//! Personal access tokens, which belong to the user who is logged in.

use std::time::{Duration, SystemTime};

use derive_setters::Setters;
use lurcher_wire::Name;
use lurcher_wire::users::{CreateToken, DeleteToken, ListTokens};
use serde::{Deserialize, Serialize};

use crate::error::Context;
use crate::message::from_micros;
use crate::{Client, Error, Result, deadline, identifier};

/// A personal access token, without its secret.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, uniffi::Record)]
#[non_exhaustive]
pub struct TokenInfo {
    /// Its name.
    pub name: String,
    /// When it stops working, if ever.
    pub expires_at: Option<SystemTime>,
}

/// How to create a token.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Setters, uniffi::Record)]
#[setters(strip_option)]
#[non_exhaustive]
pub struct TokenOptions {
    /// How long it works, up to 20 years. The default is for ever.
    pub expiry: Option<Duration>,
}

impl TokenOptions {
    /// The defaults.
    pub fn new() -> Self {
        Self::default()
    }
}

#[uniffi::export]
impl Client {
    /// Creates a token for the user who is logged in, under a name of 3 to 30 bytes, and gives its secret.
    ///
    /// The secret is given only once. If the outcome is unknown, delete the token and create it again.
    pub async fn create_token(&self, name: &str, options: TokenOptions) -> Result<String> {
        let request = checked(name).and_then(|name| match options.expiry {
            None => Ok(CreateToken { name, expiry: u64::MAX }),
            Some(expiry) if expiry.as_micros() > 0 && expiry <= deadline::FOREVER => {
                Ok(CreateToken { name, expiry: expiry.as_micros() as u64 })
            }
            Some(_) => Err(Error::invalid("expiry must be more than zero and at most 20 years")),
        });
        self.call(request).await.map(|secret| secret.0.into()).doing(|| format!("create token {name:?}"))
    }

    /// Describes the tokens of the user who is logged in.
    pub async fn list_tokens(&self) -> Result<Vec<TokenInfo>> {
        let tokens = self.call(Ok(ListTokens {})).await.doing(|| "list the tokens".into())?.tokens.into_iter();
        let expiry = |micros| (![0, u64::MAX].contains(&micros)).then(|| from_micros(micros));
        Ok(tokens.map(|token| TokenInfo { name: token.name.into(), expires_at: expiry(token.expires_at) }).collect())
    }

    /// Deletes a token of the user who is logged in.
    pub async fn delete_token(&self, name: &str) -> Result<()> {
        self.call(checked(name).map(|name| DeleteToken { name })).await.doing(|| format!("delete token {name:?}"))
    }
}

fn checked(name: &str) -> Result<Name> {
    if !(3..=30).contains(&name.len()) {
        return Err(Error::invalid(format!(
            "the token name is {} bytes long in UTF-8, and must be 3 to 30",
            name.len()
        )));
    }
    identifier::name(name, "token")
}
