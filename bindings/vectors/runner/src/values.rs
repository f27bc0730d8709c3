//! The value vectors, and a call of every method.

use anyhow::{Context, Result, ensure};
use serde_json::json;

use crate::expect::{brief, matches};
use crate::schema::{Method, Sample};
use crate::session::{Answer, Session};
use crate::{Driver, Report, Schema, echo};

pub fn run(schema: &Schema, driver: &mut dyn Driver, report: &mut Report) {
    for samples in schema.values.chunk_by(|one, next| one.ty == next.ty) {
        for (index, sample) in samples.iter().enumerate() {
            let name = format!("values/{}/{index}", sample.ty);
            report.check(&name, || Session::with(schema, driver, |session| round_trip(session, sample)));
        }
    }
    for method in &schema.methods {
        report.check(&format!("values/call/{}", method.name), || {
            Session::with(schema, driver, |session| call(session, method))
        });
    }
}

fn round_trip(session: &mut Session, Sample { ty, value, bytes }: &Sample) -> Result<()> {
    let echoed = hex::encode(echo(ty, &hex::decode(bytes)?).context("Rust refuses the vector's bytes")?);
    matches(&json!(bytes), &json!(echoed)).context("Rust changes the vector's bytes")?;
    let declaration = session.schema.declaration(ty).context("the type is not described")?;
    if declaration.input {
        let encoded = session.ok(json!({"op": "encode", "type": ty, "value": value}))?;
        matches(&json!(bytes), &encoded).with_context(|| format!("encoding {}", brief(value)))?;
    }
    if declaration.output {
        let decoded = session.ok(json!({"op": "decode", "type": ty, "bytes": bytes}))?;
        matches(value, &decoded).with_context(|| format!("decoding {}", brief(&json!(bytes))))?;
    }
    Ok(())
}

/// The arguments are made up, so the client may refuse them. What counts is that the SDK can pass them all.
fn call(session: &mut Session, method: &Method) -> Result<()> {
    let mut command = json!({"op": "call", "method": method.name, "args": method.example});
    if let Some((owner, name)) = method.name.split_once('.') {
        open(session, owner)?;
        (command["on"], command["method"]) = (json!(owner), json!(name));
    }
    if method.takes_timeout {
        command["timeout_ms"] = json!(60_000);
    }
    if method.returns.as_ref().is_some_and(|ty| session.schema.is_object(ty)) {
        command["as"] = json!("result");
    }
    if let Answer::Error(error) = session.ask(&command).with_context(|| format!("command: {command}"))? {
        ensure!(error["kind"] != "internal", "command: {command}\nactual:  {error}");
    }
    Ok(())
}

/// Opens an object under the name of its type, with the method of the client that returns one.
fn open(session: &mut Session, ty: &str) -> Result<()> {
    session.ok(json!({"op": "call", "method": "connect", "args": {"url": "embedded+temp:"}, "as": "Client"}))?;
    if ty == "Client" {
        return Ok(());
    }
    let opener = session.schema.methods.iter().find(|it| it.returns.as_deref() == Some(ty));
    let opener = opener.with_context(|| format!("no method returns a {ty}"))?;
    let mut arguments = opener.example.clone();
    arguments.as_object_mut().and_then(|arguments| arguments.remove("options"));
    if ty == "Processor" {
        // It ends by itself, so that waiting for that does too.
        arguments["options"] = json!({"group": "made-up", "stop_at_end": true});
    }
    let topic = json!({"stream": "made-up", "name": "made-up", "options": {"partitions": 2}});
    session.ok(json!({"op": "call", "on": "Client", "method": "ensure_topic", "args": topic}))?;
    let name = opener.name.trim_start_matches("Client.");
    session.ok(json!({"op": "call", "on": "Client", "method": name, "args": arguments, "as": ty})).map(drop)
}
