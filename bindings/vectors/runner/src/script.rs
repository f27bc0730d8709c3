//! The steps of which scenarios and wire vectors are made.

use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};

use crate::driver::PATIENCE;
use crate::expect::{brief, matches};
use crate::session::{Answer, Session};
use crate::shorthand::now_ms;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    /// A target such as `c.get_topic`, and then its arguments in order.
    #[serde(rename = "do")]
    action: Vec<Value>,
    #[serde(rename = "as")]
    name: Option<String>,
    timeout_ms: Option<u64>,
    #[serde(default)]
    plain: bool,
    #[serde(default, deserialize_with = "even_if_null")]
    ok: Option<Value>,
    error: Option<Value>,
    /// Whether to repeat the step until it gives what is expected.
    #[serde(default)]
    eventually: bool,
}

fn even_if_null<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(deserializer).map(Some)
}

/// What the steps connect to.
pub trait Place {
    /// The text for `$url`.
    fn url(&self) -> String;
    /// The text for `$address`.
    fn address(&self) -> String;
    fn restart(&mut self) -> Result<()>;
    fn stop(&mut self) -> Result<()> {
        bail!("only a server can be stopped")
    }
}

pub fn run(session: &mut Session, place: &mut dyn Place, steps: &[Step]) -> Result<()> {
    let (mut mark, mut text) = (0, String::new());
    let scratch = tempfile::TempDir::with_prefix("lurcher scratch é ")?;
    for (index, step) in steps.iter().enumerate() {
        let variables = [
            ("$url", place.url()),
            ("$address", place.address()),
            ("$scratch", scratch.path().display().to_string()),
            ("$mark", mark.to_string()),
            ("$text", text.clone()),
        ];
        let outcome = match step.action.first().and_then(Value::as_str) {
            Some("restart") => place.restart(),
            Some("stop") => place.stop(),
            Some("crash") => {
                session.crash();
                Ok(())
            }
            Some("mark") => {
                mark = now_ms() + 1;
                while now_ms() <= mark {
                    thread::sleep(Duration::from_millis(1));
                }
                Ok(())
            }
            _ => step.perform(session, &variables).map(|result| text = result.unwrap_or_else(|| text.clone())),
        };
        outcome.with_context(|| format!("step {}: {}", index + 1, brief(&json!(step.action))))?;
    }
    Ok(())
}

impl Step {
    /// Returns the result if it is text.
    fn perform(&self, session: &mut Session, variables: &[(&str, String)]) -> Result<Option<String>> {
        let action: Vec<_> = self.action.iter().map(|part| fill(part, variables)).collect();
        let [Value::String(target), arguments @ ..] = &action[..] else { bail!("the step has no target") };
        let by_key = target.ends_with(".drain_by_key");
        let drains = by_key || target.ends_with(".drain");
        let command = self.command(session, target, arguments)?;
        let began = Instant::now();
        loop {
            let (mut answer, ty) = match drains {
                true => (drain(session, &command)?, Some("Vec<ReceivedMessage>".into())),
                false => (session.ask(&command)?, session.result_type(&command)?),
            };
            if let (true, Answer::Ok(Value::Array(messages))) = (by_key, &mut answer) {
                messages.sort_by_key(|message| message["key"].to_string());
            }
            let text = match &answer {
                Answer::Ok(Value::String(text)) => Some(text.clone()),
                _ => None,
            };
            match self.judge(session, answer, &ty.unwrap_or_default(), variables) {
                Err(_) if self.eventually && began.elapsed() < PATIENCE => thread::sleep(Duration::from_millis(20)),
                verdict => return verdict.map(|()| text),
            }
        }
    }

    fn command(&self, session: &Session, target: &str, arguments: &[Value]) -> Result<Value> {
        let (on, name) = target.split_once('.').map_or((None, target), |(on, name)| (Some(on), name));
        let mut command = match name {
            "drain" | "drain_by_key" => json!({"op": "next"}),
            "next" | "next_batch" | "commit_message" => json!({"op": name}),
            _ => {
                let method = session.schema.method(on.map(|on| session.type_of(on)).transpose()?, name)?;
                ensure!(arguments.len() <= method.parameters.len(), "there are too many arguments");
                let mut named = Map::new();
                for ((name, ty), argument) in method.parameters.iter().zip(arguments) {
                    named.insert(name.clone(), session.schema.expand(ty, argument)?);
                }
                let opens = method.returns.as_ref().is_some_and(|ty| session.schema.is_object(ty));
                let mut command = json!({"op": "call", "method": name, "args": named});
                if opens {
                    command["as"] = json!(self.name.as_deref().unwrap_or("unnamed"));
                }
                command
            }
        };
        let optional = [("on", json!(on)), ("timeout_ms", json!(self.timeout_ms)), ("plain", json!(self.plain))];
        for (key, value) in optional.into_iter().filter(|(_, value)| !value.is_null() && *value != false) {
            command[key] = value;
        }
        Ok(command)
    }

    fn judge(&self, session: &Session, answer: Answer, ty: &str, variables: &[(&str, String)]) -> Result<()> {
        let (mut expected, mut actual) = match (answer, &self.error) {
            (Answer::Ok(result), Some(error)) => bail!("expected: error {error}\nactual:   success {}", brief(&result)),
            (Answer::Error(actual), Some(Value::String(kind))) => (json!({"kind": kind}), actual),
            (Answer::Error(actual), Some(error)) => {
                let mut expected = session.schema.expand("Error", &fill(error, variables))?;
                if let Some(part) = expected.get_mut("message") {
                    *part = json!({"$contains": part});
                }
                (expected, actual)
            }
            (answer, None) => match (answer.result()?, &self.ok) {
                (actual, Some(expected)) => (session.schema.expand(ty, expected)?, actual),
                (_, None) => return Ok(()),
            },
        };
        if self.plain {
            sort_headers(&mut expected);
            sort_headers(&mut actual);
        }
        matches(&expected, &actual)
    }
}

/// Reads to the end. Only the order within a partition is promised, so the messages are sorted by partition.
pub fn drain(session: &mut Session, next: &Value) -> Result<Answer> {
    let mut messages = Vec::new();
    loop {
        match session.ask(next)? {
            Answer::Ok(Value::Null) => break,
            Answer::Ok(Value::Array(batch)) => messages.extend(batch),
            Answer::Ok(message) => messages.push(message),
            error => return Ok(error),
        }
        ensure!(messages.len() < 10_000, "the reading does not end");
    }
    messages.sort_by_key(|message| message["partition"].as_u64());
    Ok(Answer::Ok(messages.into()))
}

fn fill(value: &Value, variables: &[(&str, String)]) -> Value {
    match value {
        Value::String(text) => variables.iter().fold(text.clone(), |text, (name, by)| text.replace(name, by)).into(),
        Value::Array(items) => items.iter().map(|item| fill(item, variables)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, field)| (name.clone(), fill(field, variables))).collect(),
        _ => value.clone(),
    }
}

fn sort_headers(value: &mut Value) {
    if let Some(Value::Array(headers)) = value.get_mut("headers") {
        headers.sort_by_key(|header| header["name"].to_string());
    } else if let Value::Array(messages) = value {
        messages.iter_mut().for_each(sort_headers);
    }
}
