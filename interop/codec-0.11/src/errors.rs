//! Refusals on both channels, silence and damage.

use iggy_binary_protocol::codes::PING_CODE;
use serde_json::{Value, json};

use crate::admin::{create_stream, get_stream, reader, store_offset};
use crate::bodies::*;
use crate::exchange::{Exchange, raw_request};
use crate::reading::{poll, polled};
use crate::sending::producing;
use crate::{Vector, vector};

/// For a call that is meant to run out of time after its request is written, even on a busy machine.
const TIME_TO_WRITE_MS: u64 = 3000;

fn failing(name: &str, action: Value, error: Value, exchange: Exchange) -> Vector {
    vector(format!("error: {name}"), json!([{"do": action, "error": error}]), [exchange])
}

fn refusal(kind: &str, code: u32) -> Value {
    json!({"kind": kind, "code": code, "retryable": false, "undelivered": []})
}

/// Each code as a status, and then as a result.
fn codes() -> impl Iterator<Item = Vector> {
    let kinds = [
        ("not_found", 2010),
        ("invalid_argument", 4042),
        ("permission_denied", 41),
        ("unsupported", 3),
        ("fenced", 5009),
        ("outcome_unknown", 59),
        ("storage", 4010),
        ("internal", u32::MAX),
    ];
    kinds.into_iter().map(|(kind, code)| {
        let step =
            json!({"do": ["c.store_offset", STREAM, TOPIC, 0, 1, {"name": "reader"}], "error": refusal(kind, code)});
        let store = store_offset(reader(), 0, 1);
        vector(
            format!("error: {kind} on both channels"),
            json!([step, step]),
            [store.clone().status(code), store.result(code)],
        )
    })
}

fn administering() -> Vec<Vector> {
    let mut damaged = polled(0, &[message(1, "payload", &[])]);
    *damaged.last_mut().expect("it is not empty") ^= 1;
    vec![
        failing(
            "a name that is taken",
            json!(["c.create_stream", STREAM]),
            refusal("already_exists", 1012),
            create_stream().recorded("error_in_result_section"),
        ),
        failing(
            "an empty reply means not found",
            json!(["c.get_stream", STREAM]),
            json!({"kind": "not_found", "retryable": false, "message": STREAM}),
            get_stream(named(STREAM)).recorded("get_stream_not_found"),
        ),
        failing(
            "an offset beyond the end",
            json!(["c.store_offset", STREAM, TOPIC, 0, 99, {"name": "reader"}]),
            refusal("invalid_argument", 4100),
            store_offset(reader(), 0, 99).recorded("error_offset_out_of_range"),
        ),
        failing(
            "a reply that is cut short",
            json!(["c.get_stream", STREAM]),
            json!("protocol"),
            get_stream(named(STREAM)).raw_reply(&[1, 2, 3]),
        ),
        failing(
            "a damaged message",
            json!(["c.poll", STREAM, TOPIC, 0]),
            json!("protocol"),
            poll(0, 100).raw_reply(&damaged),
        ),
        vector(
            "error: a write that was not accepted is made again",
            json!([{"do": ["c.create_stream", STREAM], "ok": {"name": STREAM}}]),
            [create_stream().recorded("error_follower_metadata_write"), create_stream().recorded("create_stream")],
        ),
        vector(
            "error: a read with no reply times out",
            json!([{"do": ["c.ping"], "timeout_ms": 100,
                "error": {"kind": "timeout", "retryable": true, "code": null}}]),
            [raw_request(PING_CODE, &[]).any_number_of_times()],
        ),
    ]
}

fn sending() -> Vec<Vector> {
    let one = |id| send(0, &[message(id, "m", &[])]);
    let numbered = |id: u32| json!({"payload": "m", "id": id});
    let lost = |outcome, cause| {
        let undelivered = json!({"message": numbered(1), "partition": 0, "outcome": outcome, "cause": cause});
        json!({"kind": "delivery_failed", "undelivered": [undelivered]})
    };
    vec![
        producing(
            "error: a send is denied",
            1,
            json!({}),
            json!([
                {"do": ["p.send", numbered(1)], "error": {"kind": "permission_denied", "code": 41, "retryable": false}},
                {"do": ["p.enqueue", numbered(1)]},
                {"do": ["p.flush"], "error": lost("failed", "permission_denied")},
            ]),
            vec![one(1).recorded("error_permission"); 2],
        ),
        producing(
            "error: a send in doubt goes again",
            1,
            json!({}),
            json!([{"do": ["p.send", numbered(1)], "ok": {"offset": 9}}]),
            vec![one(1).recorded("error_follower_send"), one(1).status(57), one(1).reply(receipt(0, 9))],
        ),
        producing(
            "error: a send in doubt is reported",
            1,
            json!({"on_unknown": "fail"}),
            json!([{"do": ["p.send", numbered(1)], "error": {"kind": "outcome_unknown", "retryable": false}}]),
            vec![one(1).status(57)],
        ),
        producing(
            "error: a send with no reply fills the buffer",
            1,
            json!({"buffer_bytes": 1}),
            json!([
                {"do": ["p.enqueue", numbered(1)]},
                {"do": ["p.enqueue", numbered(2)], "timeout_ms": 100,
                 "error": {"kind": "buffer_full", "retryable": true}},
                {"do": ["p.flush"], "timeout_ms": TIME_TO_WRITE_MS,
                 "error": {"kind": "outcome_unknown", "retryable": false}},
                {"do": ["p.close"], "timeout_ms": 100, "error": lost("unknown", "outcome_unknown")},
            ]),
            vec![one(1).at_least_once()],
        ),
    ]
}

pub fn vectors() -> Vec<Vector> {
    codes().chain(administering()).chain(sending()).collect()
}
