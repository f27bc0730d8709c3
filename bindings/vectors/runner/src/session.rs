//! The objects that one vector opens in a driver, and the checks that hold for every answer.

use anyhow::{Context, Result, bail, ensure};
use serde_json::{Value, json};

use crate::expect::brief;
use crate::server::SECRET;
use crate::{Driver, Schema};

pub struct Session<'a> {
    pub schema: &'a Schema,
    driver: &'a mut dyn Driver,
    /// Each object's name and type, oldest first.
    objects: Vec<(String, String)>,
}

pub enum Answer {
    Ok(Value),
    Error(Value),
}

impl<'a> Session<'a> {
    /// Runs `work`, and then closes whatever it opened.
    pub fn with<T>(
        schema: &'a Schema,
        driver: &'a mut dyn Driver,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let mut session = Self { schema, driver, objects: Vec::new() };
        let (outcome, mut closed) = (work(&mut session), Ok(()));
        for (name, _) in session.objects.clone().into_iter().rev() {
            let mut close = json!({"op": "call", "on": name, "method": "close", "args": {}});
            if outcome.is_err() {
                close["timeout_ms"] = json!(1000);
            }
            closed = closed.and(session.ok(close).map(drop));
        }
        outcome.and_then(|value| closed.map(|()| value))
    }

    /// Kills the driver, and with it every object.
    pub fn crash(&mut self) {
        self.driver.kill();
        self.objects.clear();
    }

    pub fn type_of(&self, name: &str) -> Result<&str> {
        let object = self.objects.iter().find(|it| it.0 == name);
        object.map(|it| it.1.as_str()).with_context(|| format!("no object is called {name}"))
    }

    /// The type of a command's result, if it has one.
    pub fn result_type(&self, command: &Value) -> Result<Option<String>> {
        Ok(match command["op"].as_str() {
            Some("call") => {
                let owner = command["on"].as_str().map(|name| self.type_of(name)).transpose()?;
                self.schema.method(owner, command["method"].as_str().unwrap_or_default())?.returns.clone()
            }
            Some("next") => Some("Option<ReceivedMessage>".into()),
            Some("next_batch") => Some("Option<Vec<ReceivedMessage>>".into()),
            Some("encode") => Some("Bytes".into()),
            Some("decode") => command["type"].as_str().map(Into::into),
            _ => None,
        })
    }

    pub fn ask(&mut self, command: &Value) -> Result<Answer> {
        let ty = self.result_type(command)?;
        let answer = self.driver.ask(command)?;
        let malformed = || format!("the answer is malformed: {}", brief(&answer));
        if let Some(reason) = answer.get("unknown") {
            bail!("the driver cannot do this: {reason}");
        }
        if let Some(error) = answer.get("error") {
            self.schema.encode("Error", error).with_context(malformed)?;
            let message = error["message"].as_str().unwrap_or_default();
            ensure!(!message.is_empty(), "the error has no message: {}", brief(error));
            ensure!(!message.contains(SECRET), "the error shows a password: {message}");
            return Ok(Answer::Error(error.clone()));
        }
        let result = answer.get("ok").with_context(malformed)?;
        match (ty, command["as"].as_str()) {
            (Some(ty), Some(name)) => {
                self.objects.retain(|it| it.0 != name);
                self.objects.push((name.into(), ty));
            }
            (Some(ty), None) => drop(self.schema.encode(&ty, result).with_context(malformed)?),
            (None, _) => ensure!(result.is_null(), malformed()),
        }
        Ok(Answer::Ok(result.clone()))
    }

    /// The result of a command that must succeed.
    pub fn ok(&mut self, command: Value) -> Result<Value> {
        let result = self.ask(&command).and_then(Answer::result);
        result.with_context(|| format!("command: {}", brief(&command)))
    }
}

impl Answer {
    pub fn result(self) -> Result<Value> {
        match self {
            Self::Ok(result) => Ok(result),
            Self::Error(error) => bail!("expected: success\nactual:   {}", brief(&error)),
        }
    }
}
