//! Questions about the server and its connections.

use iggy_binary_protocol::codes::*;
use iggy_binary_protocol::requests::system::*;
use iggy_binary_protocol::responses::system::GetSnapshotResponse;
use serde_json::json;

use crate::admin::{create_stream, describe_options};
use crate::bodies::STREAM;
use crate::exchange::{raw_request, request};
use crate::{Vector, call, vector};

pub fn vectors() -> Vec<Vector> {
    let me = json!({"id": 1, "user_id": 0, "transport": "tcp", "address": "127.0.0.1:33770", "groups": 1});
    let node = |role, port| json!({"host": "127.0.0.1", "tcp_port": port, "role": role, "status": "healthy"});
    let snapshot = |compression, snapshot_types| {
        request(GET_SNAPSHOT_FILE_CODE, GetSnapshotRequest { compression, snapshot_types })
    };
    vec![
        vector(
            "clients",
            json!([
                {"do": ["c.get_me"], "ok": me},
                {"do": ["c.get_client", 1], "ok": me},
                {"do": ["c.list_memberships", 1], "ok": [{"stream_id": 0, "topic_id": 0, "group_id": 0}]},
                {"do": ["c.list_clients"], "ok": [me, {"id": 2, "address": "127.0.0.1:33786"}]},
            ]),
            [
                request(GET_ME_CODE, GetMeRequest).recorded("get_me"),
                request(GET_CLIENT_CODE, GetClientRequest { client_id: 1 }).recorded("get_client").at_least_once(),
                request(GET_CLIENTS_CODE, GetClientsRequest).recorded("get_clients"),
            ],
        ),
        call(
            "stats",
            json!(["c.stats"]),
            json!({"streams": 2, "topics": 2, "partitions": 4, "segments": 4, "messages": 9, "clients": 3, "groups": 2,
                "server_version": "0.9.0-edge.5", "hostname": "xx", "open_files": null}),
            request(GET_STATS_CODE, GetStatsRequest).recorded("get_stats"),
        ),
        vector(
            "snapshot",
            json!([
                {"do": ["c.snapshot", {"parts": ["test"], "compression": "stored"}]},
                {"do": ["c.snapshot"], "ok": {"hex": "504b00ff"}},
            ]),
            [
                snapshot(1, vec![4]).recorded("get_snapshot"),
                snapshot(2, vec![100]).reply(GetSnapshotResponse { data: b"PK\0\xff".into() }),
            ],
        ),
        vector(
            "cluster",
            json!([
                {"do": ["c.cluster"], "ok": {"nodes": [{"name": "iggy-node", "tcp_port": 18001, "quic_port": null}]}},
                {"do": ["c.cluster"], "ok": {"name": "iggy-cluster",
                    "nodes": [node("leader", 18400), node("follower", 18401), node("follower", 18402)]}},
            ]),
            // The first answers the look that follows the login.
            ["cluster_metadata_single", "cluster_metadata_single", "cluster_metadata_three_nodes"]
                .map(|name| request(GET_CLUSTER_METADATA_CODE, GetClusterMetadataRequest).recorded(name)),
        ),
        vector(
            "server_info and describe_options",
            json!([
                {"do": ["c.server_info"], "ok": {"version": "0.9.0-edge.5", "protocol": "0.11.0", "durability": false,
                    "idempotent_producers": false, "long_polls": false, "resumable_sessions": false, "purge": true}},
                {"do": ["c.describe_options", "topic"], "ok": [
                    {"key": "compression_algorithm", "default_value": "none", "updatable": null}, {}, {},
                    {"key": "segment_size", "default_value": "1073741824"},
                    {"key": "enforce_fsync", "default_value": "false"}, {}, {}, {},
                ]},
            ]),
            [describe_options().recorded("describe_options").at_least_once()],
        ),
        vector(
            "raw_request",
            json!([
                {"do": ["c.raw_request", 9999, {"hex": "00ff"}], "ok": {"hex": "ff00"}},
                {"do": ["c.raw_request", 9999, ""], "error": {"kind": "unsupported", "code": 3}},
                {"do": ["c.raw_request", CREATE_STREAM_CODE, format!("\u{6}{STREAM}")], "ok": "created"},
            ]),
            [
                raw_request(9999, &[0, 0xff]).raw_reply(&[0xff, 0]),
                raw_request(9999, &[]).recorded("error_unknown_command"),
                create_stream().raw_reply(b"created"),
            ],
        ),
    ]
}
