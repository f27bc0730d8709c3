//! Users, permissions and tokens.

use iggy_binary_protocol::codes::*;
use iggy_binary_protocol::requests::personal_access_tokens::*;
use iggy_binary_protocol::requests::users::*;
use iggy_binary_protocol::responses::personal_access_tokens::RawPersonalAccessTokenResponse;
use iggy_binary_protocol::*;
use serde_json::{Value, json};

use crate::bodies::{name, named};
use crate::exchange::request;
use crate::{Vector, vector};

/// What the recorded user "alice" may do: as the API has it, and on the wire.
fn permissions() -> (Value, WirePermissions) {
    let api = json!({"read_servers": true, "read_users": true, "streams": [
        {"stream_id": 0, "read_stream": true, "read_topics": true, "topics": [
            {"topic_id": 0, "read_topic": true, "poll_messages": true},
            {"topic_id": 1, "read_topic": true, "send_messages": true},
        ]},
        {"stream_id": 1, "read_stream": true, "poll_messages": true, "send_messages": true},
    ]});
    let topic = |topic_id, poll_messages, send_messages| WireTopicPermissions {
        topic_id,
        manage_topic: false,
        read_topic: true,
        poll_messages,
        send_messages,
    };
    let stream = |stream_id, topics: Vec<_>| WireStreamPermissions {
        stream_id,
        manage_stream: false,
        read_stream: true,
        manage_topics: false,
        read_topics: !topics.is_empty(),
        poll_messages: topics.is_empty(),
        send_messages: topics.is_empty(),
        topics,
    };
    let global = WireGlobalPermissions {
        manage_servers: false,
        read_servers: true,
        manage_users: false,
        read_users: true,
        manage_streams: false,
        read_streams: false,
        manage_topics: false,
        read_topics: false,
        poll_messages: false,
        send_messages: false,
    };
    let streams = vec![stream(0, vec![topic(0, true, false), topic(1, false, true)]), stream(1, Vec::new())];
    (api, WirePermissions { global, streams })
}

pub fn vectors() -> Vec<Vector> {
    let ((allowed, permissions), none) = (permissions(), WireOptions::empty);
    let create = |username, status, permissions| {
        let (username, password) = (name(username), "hunter2 é".into());
        request(CREATE_USER_CODE, CreateUserRequest { username, password, status, permissions, options: none() })
    };
    let get = |user_id| request(GET_USER_CODE, GetUserRequest { user_id });
    let token = |expiry| {
        request(CREATE_PERSONAL_ACCESS_TOKEN_CODE, CreatePersonalAccessTokenRequest { name: name("ci-token"), expiry })
    };
    let update =
        UpdateUserRequest { user_id: named("bob"), username: Some(name("żółw")), status: Some(1), options: none() };
    let (current_password, new_password) = ("hunter2".into(), "hunter2 é".into());
    let password = ChangePasswordRequest { user_id: named("bob"), current_password, new_password };
    vec![
        vector(
            "users",
            json!([
                {"do": ["c.create_user", "alice", "hunter2 é", {"status": "inactive"}], "error": "already_exists"},
                {"do": ["c.get_user", 2], "ok": {"id": 2, "username": "bob", "status": "inactive"}},
                {"do": ["c.list_users"], "ok": [{"username": "iggy"}, {"id": 1, "status": "active"}, {"id": 2}]},
                {"do": ["c.update_user", "bob", {"username": "żółw", "status": "active"}]},
                {"do": ["c.change_password", "bob", "hunter2", "hunter2 é"]},
                {"do": ["c.delete_user", "bob"]},
            ]),
            [
                create("alice", 2, None).result(46),
                get(WireIdentifier::numeric(2)).recorded("get_user_without_permissions"),
                request(GET_USERS_CODE, GetUsersRequest).recorded("get_users"),
                request(UPDATE_USER_CODE, update).done(),
                request(CHANGE_PASSWORD_CODE, password).done(),
                request(DELETE_USER_CODE, DeleteUserRequest { user_id: named("bob") }).done(),
            ],
        ),
        vector(
            "permissions",
            json!([
                {"do": ["c.create_user", "alice", "hunter2 é", {"permissions": allowed}],
                 "ok": {"id": 1, "username": "alice", "status": "active"}},
                {"do": ["c.get_permissions", "alice"], "ok": allowed},
                {"do": ["c.get_permissions", "bob"], "ok": {"read_servers": false, "streams": []}},
                {"do": ["c.update_permissions", "bob", allowed]},
            ]),
            [
                create("alice", 1, Some(permissions.clone())).recorded("create_user"),
                get(named("alice")).recorded("get_user_with_permissions"),
                get(named("bob")).recorded("get_user_without_permissions"),
                request(
                    UPDATE_PERMISSIONS_CODE,
                    UpdatePermissionsRequest { user_id: named("bob"), permissions: Some(permissions) },
                )
                .done(),
            ],
        ),
        vector(
            "tokens",
            json!([
                {"do": ["c.create_token", "ci-token"]},
                {"do": ["c.create_token", "ci-token", {"expiry": 3_600_000}], "ok": "made-up"},
                {"do": ["c.list_tokens"], "ok": [
                    {"name": "hourly", "expires_at": 1_798_171_884_685_u64}, {"name": "ci-token", "expires_at": null},
                ]},
                {"do": ["c.delete_token", "ci-token"]},
            ]),
            [
                token(u64::MAX).recorded("create_token"),
                token(3_600_000_000).reply(RawPersonalAccessTokenResponse { token: name("made-up") }),
                request(GET_PERSONAL_ACCESS_TOKENS_CODE, GetPersonalAccessTokensRequest).recorded("get_tokens"),
                request(DELETE_PERSONAL_ACCESS_TOKEN_CODE, DeletePersonalAccessTokenRequest { name: name("ci-token") })
                    .done(),
            ],
        ),
    ]
}
