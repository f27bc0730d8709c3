//! Updates, and what a server says of itself.

use iggy_binary_protocol::codes::*;
use iggy_binary_protocol::requests::system::*;
use iggy_binary_protocol::responses::system::{DescribeOptionsResponse, OptionDescriptor};
use serde_json::json;

use crate::bodies::*;
use crate::exchange::{Exchange, request};
use crate::{Vector, vector};

fn update(target: ResourceTarget, entries: &[(&str, u8, &[u8])]) -> Exchange {
    let body = UpdateResourceRequest { target, reset: WireResetKeys::default(), options: options(entries) };
    request(UPDATE_RESOURCE_CODE, body).done()
}

pub fn vectors() -> Vec<Vector> {
    let descriptor = |key, flags, default: &'static str| OptionDescriptor {
        key: name(key),
        kind: STRING,
        flags,
        default_value: default.into(),
        description: "é".into(),
    };
    let entries = vec![descriptor("durability", 0, "replicated"), descriptor("name", 1, "")];
    vec![
        vector(
            "update_stream, update_topic and update_user",
            json!([
                {"do": ["c.update_stream", STREAM, "注文 🐕"]},
                {"do": ["c.update_topic", STREAM, TOPIC, {"name": "renamed", "message_expiry": 1500}]},
                {"do": ["c.update_user", "bob", {"username": "żółw", "status": "inactive"}]},
            ]),
            [
                update(ResourceTarget::Stream { stream_id: named(STREAM) }, &[("name", STRING, "注文 🐕".as_bytes())]),
                update(
                    ResourceTarget::Topic { stream_id: named(STREAM), topic_id: named(TOPIC) },
                    &[("message_expiry", U64, &1_500_000_u64.to_le_bytes()), ("name", STRING, b"renamed")],
                ),
                update(
                    ResourceTarget::User { user_id: named("bob") },
                    &[("status", STRING, b"inactive"), ("username", STRING, "żółw".as_bytes())],
                ),
            ],
        ),
        vector(
            "server_info, describe_options, and no purge",
            json!([
                {"do": ["c.server_info"], "ok": {"version": "0.10.0", "protocol": "0.12.2", "durability": true,
                    "idempotent_producers": true, "long_polls": true, "resumable_sessions": true, "purge": false}},
                {"do": ["c.describe_options", "topic"], "ok": [
                    {"key": "durability", "default_value": "replicated", "updatable": false, "description": "é"},
                    {"key": "name", "default_value": null, "updatable": true},
                ]},
                {"do": ["c.purge_topic", STREAM, TOPIC], "error": {"kind": "unsupported", "message": "0.10.0"}},
            ]),
            [request(DESCRIBE_OPTIONS_CODE, DescribeOptionsRequest { scope: OPTIONS_SCOPE_TOPIC })
                .reply(DescribeOptionsResponse { entries })
                .at_least_once()],
        ),
    ]
}
