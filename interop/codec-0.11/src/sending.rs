//! The producer.

use iggy_binary_protocol::responses::messages::send_messages::SendMessagesResponse;
use serde_json::{Value, json};
use twox_hash::XxHash32;

use crate::bodies::*;
use crate::exchange::Exchange;
use crate::headers::every_header_kind;
use crate::{Vector, vector};

const UUID: u128 = 0x0011_2233_4455_4677_8899_aabb_ccdd_eeff;

/// A vector whose steps have a producer `p`, for a topic with this many partitions.
pub fn producing(name: &str, partitions: u32, options: Value, steps: Value, sends: Vec<Exchange>) -> Vector {
    let steps = [open_producer(options)].into_iter().chain(steps.as_array().into_iter().flatten().cloned());
    vector(name, steps.collect(), sends.into_iter().chain([topic_is_watched(partitions)]))
}

/// The same message by each way of sending, since an SDK may encode it differently for each.
fn each_way(name: &str, message: Value, plain: bool, exchange: Exchange) -> Vector {
    let steps = json!([
        {"do": ["p.send", message], "plain": plain},
        {"do": ["p.enqueue", message], "plain": plain},
        {"do": ["p.flush"]},
        {"do": ["p.send_batch", [message]], "plain": plain},
    ]);
    producing(name, 2, json!({}), steps, vec![exchange.reply(receipt(1, 0)); 3])
}

fn keyed() -> Vector {
    const PARTITIONS: u32 = 7;
    let (mut steps, mut sends) = (Vec::new(), Vec::new());
    for (index, key) in ["key-0", "caf\u{e9}", "cafe\u{301}", "注文", "🐕"].into_iter().enumerate() {
        let partition = XxHash32::oneshot(0, key.as_bytes()) % PARTITIONS;
        let step = json!(["p.send", {"payload": "keyed", "key": key}]);
        steps.push(json!({"do": step, "plain": index % 2 == 0, "ok": {"partition": partition}}));
        let headers = block(&[("lurcher-key", RAW, key.as_bytes())]);
        sends.push(send(partition, &[message(0, "keyed", &headers)]).reply(receipt(partition, 0)));
    }
    producing("send with keys", PARTITIONS, json!({}), steps.into(), sends)
}

fn plain(name: &str, value: Value, kind: u8, bytes: &[u8]) -> Vector {
    let sent = json!({"payload": "żółw", "partition": 1, "headers": [["é", value]]});
    let headers = block(&[("é", kind, bytes)]);
    each_way(&format!("send a plain {name} header"), sent, true, send(1, &[message(0, "żółw", &headers)]))
}

pub fn vectors() -> Vec<Vector> {
    let (typed, typed_block) = every_header_kind();
    let keyed_block = [block(&[("lurcher-key", RAW, b"k")]), typed_block].concat();
    let one = |payload| send(0, &[message(0, payload, &[])]);
    let ids = [BEYOND_DOUBLE.into(), 1 << 63, u128::MAX, UUID];
    let with_ids = ids.map(|id| json!({"payload": "m", "id": format!("{id:032x}")}));
    vec![
        producing(
            "send gives a receipt",
            1,
            json!({}),
            json!([
                {"do": ["p.send", "a"], "ok": {"partition": 0, "offset": 0}},
                {"do": ["p.send", "b"], "ok": {"partition": 0, "offset": BEYOND_DOUBLE.to_string()}},
            ]),
            vec![one("a").recorded("send_with_headers"), one("b").reply(receipt(0, BEYOND_DOUBLE))],
        ),
        producing(
            "send with an empty reply has no offset",
            1,
            json!({}),
            json!([
                {"do": ["p.send", "a"], "ok": {"partition": 0, "offset": null}},
                {"do": ["p.send_batch", ["b"]], "ok": {"ranges": [{"partition": 0, "first_offset": null, "count": 1}]}},
            ]),
            vec![one("a").done(), one("b").reply(SendMessagesResponse { confirmations: Vec::new() })],
        ),
        producing(
            "send a batch with ids",
            1,
            json!({}),
            json!([{"do": ["p.send_batch", with_ids],
                "ok": {"ranges": [{"partition": 0, "first_offset": 1, "count": 4}]}}]),
            vec![send(0, &ids.map(|id| message(id, "m", &[]))).recorded("send_batch")],
        ),
        keyed(),
        each_way(
            "send a key, a partition, an id and every header kind",
            json!({"payload": "all", "key": "k", "partition": 1, "id": format!("{UUID:032x}"), "headers": typed}),
            false,
            send(1, &[message(UUID, "all", &keyed_block)]),
        ),
        plain("text", json!("🐕"), STRING, "🐕".as_bytes()),
        plain("bytes", json!({"raw": "text"}), RAW, b"text"),
        plain("flag", json!({"bool": true}), 3, &[1]),
        plain("integer", json!({"i64": 3}), 7, &3_i64.to_le_bytes()),
        plain("float", json!({"f64": 3.0}), 15, &3_f64.to_le_bytes()),
    ]
}
