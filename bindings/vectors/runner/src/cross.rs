//! Every language writes to one topic, and every language reads all of it.

use anyhow::{Context, Result};
use serde_json::{Value, json};
use twox_hash::XxHash32;

use crate::expect::matches;
use crate::script::drain;
use crate::session::Session;
use crate::{Driver, Report, Schema};

const STREAM: &str = "注文 🐕";
const TOPIC: &str = "événements";
const PARTITIONS: u32 = 7;

/// The first two look alike, and are different keys.
const KEYS: [&str; 6] = ["caf\u{e9}", "cafe\u{301}", "注文-7", "🐕‍🦺", "42", "\0"];
const IDS: [u128; 6] =
    [(1 << 53) + 1, 1 << 63, 1 << 64, 1 << 127, u128::MAX, 0x0011_2233_4455_4677_8899_aabb_ccdd_eeff];

/// `url` names a broker that is empty, and that all the drivers can reach.
pub fn run(mut drivers: Vec<(String, &mut dyn Driver)>, url: &str, report: &mut Report) -> Result<()> {
    let schema = Schema::load()?;
    let headers = schema.values.iter().filter(|it| it.ty == "Message").map(|it| &it.value["headers"]);
    let headers = headers.max_by_key(|it| it.as_array().map(Vec::len)).context("values.json has no message")?;
    let mut expected: Vec<Value> = Vec::new();
    for (language, driver) in &mut drivers {
        let messages = messages(language, headers);
        report.check(&format!("cross/{language} writes"), || {
            Session::with(&schema, *driver, |session| write(session, url, &messages))
        });
        for mut message in messages {
            let key = hex::decode(message["key"].as_str().unwrap_or_default())?;
            let partition = XxHash32::oneshot(0, &key) % PARTITIONS;
            let offset = expected.iter().filter(|earlier| earlier["partition"] == partition).count();
            (message["partition"], message["offset"]) = (json!(partition), json!(offset.to_string()));
            expected.push(message);
        }
    }
    // Every reader would be blamed for what a writer left out.
    if !report.failures.is_empty() {
        return Ok(());
    }
    expected.sort_by_key(|message| message["partition"].as_u64());
    let mut expected = Value::Array(expected);
    for (language, driver) in &mut drivers {
        for op in ["next", "next_batch"] {
            report.check(&format!("cross/{language} reads by {op}"), || {
                let actual = Session::with(&schema, *driver, |session| read(session, url, language, op))?;
                matches(&expected, &actual)?;
                // Later readers must also agree on the times, which only a reader can know.
                expected = actual;
                Ok(())
            });
        }
    }
    Ok(())
}

/// Every other message has every kind of header at its extremes.
fn messages(language: &str, headers: &Value) -> Vec<Value> {
    let message = |(index, (key, id)): (usize, (&str, u128))| {
        let payload = hex::encode([format!("{language} {index} ").as_bytes(), &[0, 0xff]].concat());
        let headers = if index % 2 == 0 { headers } else { &json!([]) };
        json!({"payload": payload, "key": hex::encode(key), "id": format!("{id:032x}"), "headers": headers})
    };
    KEYS.into_iter().zip(IDS).enumerate().map(message).collect()
}

fn call(on: &str, method: &str, arguments: Value) -> Value {
    json!({"op": "call", "on": on, "method": method, "args": arguments})
}

/// Connects, and opens a producer or consumer under the name of its method.
fn open(session: &mut Session, url: &str, method: &str, options: Value) -> Result<()> {
    session.ok(json!({"op": "call", "method": "connect", "args": {"url": url}, "as": "c"}))?;
    let wanted = json!({"partitions": PARTITIONS, "durability": "persisted"});
    let topic = session.ok(call("c", "ensure_topic", json!({"stream": STREAM, "name": TOPIC, "options": wanted})))?;
    matches(&wanted, &topic)?;
    let [stream, topic] = [STREAM, TOPIC].map(|name| json!({"variant": "name", "value": name}));
    let mut command = call("c", method, json!({"stream": stream, "topic": topic, "options": options}));
    command["as"] = json!(method);
    session.ok(command).map(drop)
}

/// Each way of sending has its own path through an SDK, and gets two of the messages.
fn write(session: &mut Session, url: &str, messages: &[Value]) -> Result<()> {
    open(session, url, "producer", json!({"require_durability": "persisted"}))?;
    for (method, message) in ["send", "send", "enqueue", "enqueue"].into_iter().zip(messages) {
        session.ok(call("producer", method, json!({"message": message})))?;
    }
    session.ok(call("producer", "flush", json!({})))?;
    session.ok(call("producer", "send_batch", json!({"messages": messages[4..]}))).map(drop)
}

fn read(session: &mut Session, url: &str, language: &str, op: &str) -> Result<Value> {
    open(session, url, "consumer", json!({"group": format!("{language} {op}"), "stop_at_end": true}))?;
    drain(session, &json!({"op": op, "on": "consumer"}))?.result()
}
