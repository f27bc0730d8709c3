//! Logging in and out.

use iggy_binary_protocol::codes::*;
use iggy_binary_protocol::requests::users::{LoginRegisterRequest, LoginRegisterWithPatRequest};
use iggy_binary_protocol::version::pack_protocol_version;
use iggy_binary_protocol::{ClientVersionInfo, EvictionHeader, IGGY_PROTOCOL_VERSION, WireEncode};
use serde_json::json;

use crate::bodies::name;
use crate::exchange::{Exchange, raw_request, request};
use crate::file::our_version;
use crate::{Vector, vector};

fn greeting(protocol_version: u32) -> ClientVersionInfo {
    ClientVersionInfo { protocol_version, sdk_name: name("lurcher"), sdk_version: name(&our_version()) }
}

fn password_body(username: &str, password: &str) -> LoginRegisterRequest {
    let (version_info, username, password) = (greeting(IGGY_PROTOCOL_VERSION), name(username), password.into());
    LoginRegisterRequest { version_info, username, password, client_context: None }
}

fn token_body() -> LoginRegisterWithPatRequest {
    let version_info = greeting(IGGY_PROTOCOL_VERSION);
    LoginRegisterWithPatRequest { version_info, token: "hunter2-token".into(), client_context: None }
}

fn login(username: &str, password: &str) -> Exchange {
    request(LOGIN_REGISTER_CODE, password_body(username, password))
}

/// The same login in protocol 0.12, which a client tries first, and a real server's refusal of it.
fn too_new(login: impl WireEncode) -> Exchange {
    let greeting = greeting(pack_protocol_version(0, 12, 2));
    let body = [&greeting.to_bytes()[..], &[0; 32], &login.to_bytes()[greeting.encoded_size()..]].concat();
    raw_request(LOGIN_REGISTER_CODE, &body).with_bind_secret(&greeting).recorded("eviction_protocol_version")
}

/// The login that the runner puts in `$url`.
fn usual_login() -> Exchange {
    login("iggy", "hunter2")
}

fn logout() -> Exchange {
    raw_request(LOGOUT_USER_CODE, &[]).recorded("logout")
}

/// The look for a cluster that follows a client's login.
fn survey() -> Exchange {
    raw_request(GET_CLUSTER_METADATA_CODE, &[]).recorded("cluster_metadata_single")
}

/// What any connection of any vector may send.
pub fn background() -> [Exchange; 4] {
    [too_new(password_body("iggy", "hunter2")), usual_login().recorded("login"), survey(), logout()]
        .map(Exchange::any_number_of_times)
}

pub fn vectors() -> Vec<Vector> {
    let refused = |url, error| json!([{"do": ["connect", url], "error": error}]);
    let version = pack_protocol_version(0, 13, 0);
    let future = EvictionHeader::incompatible_protocol(0, 0, 0, 1, version, version);
    let vectors = [
        vector(
            "login, ping and logout",
            json!([
                {"do": ["connect", "$url", {"username": "żółw", "password": "hunter2 🐕"}], "as": "c"},
                {"do": ["c.ping"]},
                {"do": ["c.logout"]},
                {"do": ["c.login", "iggy", "hunter2"]},
                {"do": ["c.close"]},
            ]),
            [
                too_new(password_body("żółw", "hunter2 🐕")),
                login("żółw", "hunter2 🐕").recorded("login"),
                raw_request(PING_CODE, &[]).recorded("ping"),
                logout(),
                usual_login().recorded("login"),
                logout(),
            ],
        ),
        vector(
            "login with a token",
            json!([
                {"do": ["connect", "iggy://hunter2-token@$address?heartbeat_interval=1h"], "as": "c"},
                {"do": ["c.logout"]},
                {"do": ["c.login_with_token", "hunter2-token"]},
            ]),
            [
                too_new(token_body()),
                request(LOGIN_REGISTER_WITH_PAT_CODE, token_body()).recorded("login"),
                logout(),
                request(LOGIN_REGISTER_WITH_PAT_CODE, token_body()).recorded("login"),
            ],
        ),
        vector(
            "login with a wrong password",
            refused("$url", json!({"kind": "unauthenticated", "retryable": false})),
            [usual_login().recorded("eviction_bad_password")],
        ),
        vector(
            "login to a server of another protocol",
            refused("$url", json!({"kind": "unsupported", "message": "0.13.0"})),
            [too_new(password_body("iggy", "hunter2")).evicted(future).at_least_once()],
        ),
        vector(
            "login that is not accepted",
            refused("$url&reconnection_retries=1", json!({"kind": "unavailable", "code": 58})),
            [usual_login().result(58), usual_login().status(58)],
        ),
    ];
    vectors.map(|vector| Vector { connected: false, ..vector }).into()
}
