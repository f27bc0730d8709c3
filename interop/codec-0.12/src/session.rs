//! Logging in and out.

use iggy_binary_protocol::codes::*;
use iggy_binary_protocol::requests::users::login_register::BindSecret;
use iggy_binary_protocol::requests::users::{LoginRegisterRequest, LoginRegisterWithPatRequest};
use iggy_binary_protocol::responses::users::LoginRegisterResponse;
use iggy_binary_protocol::{ClientVersionInfo, EvictionHeader, EvictionReason, IGGY_PROTOCOL_VERSION, WireEncode};
use serde_json::json;

use crate::bodies::name;
use crate::exchange::{Exchange, SESSION, raw_request, request};
use crate::file::our_version;
use crate::{Vector, vector};

fn greeting() -> ClientVersionInfo {
    let (sdk_name, sdk_version) = (name("lurcher"), name(&our_version()));
    ClientVersionInfo { protocol_version: IGGY_PROTOCOL_VERSION, sdk_name, sdk_version }
}

fn accepted(login: impl WireEncode) -> Exchange {
    let (server_protocol_version, server_version) = (IGGY_PROTOCOL_VERSION, name("0.10.0"));
    let reply = LoginRegisterResponse { user_id: 0, session: SESSION, server_protocol_version, server_version };
    // The codec does not count a login among the replies with a result section, though it has one.
    let body = [&[0; 4], &reply.to_bytes()[..]].concat();
    request(LOGIN_REGISTER_CODE, login).with_bind_secret(&greeting()).raw_reply(&body)
}

fn login() -> Exchange {
    accepted(LoginRegisterRequest {
        version_info: greeting(),
        bind_secret: BindSecret::new(Box::default()),
        username: name("iggy"),
        password: "hunter2".into(),
        client_context: None,
    })
}

fn logout() -> Exchange {
    raw_request(LOGOUT_USER_CODE, &[]).done()
}

/// What any connection of any vector may send.
pub fn background() -> [Exchange; 3] {
    // A client looks for a cluster after its login, and does without one that it cannot see.
    [login(), raw_request(GET_CLUSTER_METADATA_CODE, &[]).status(5), logout()].map(Exchange::any_number_of_times)
}

pub fn vectors() -> Vec<Vector> {
    let token_login = accepted(LoginRegisterWithPatRequest {
        version_info: greeting(),
        bind_secret: BindSecret::new(Box::default()),
        token: "hunter2-token".into(),
        client_context: None,
    });
    let vectors = [
        vector(
            "login, ping, logout and login with a token",
            json!([
                {"do": ["connect", "$url"], "as": "c"},
                {"do": ["c.ping"]},
                {"do": ["c.logout"]},
                {"do": ["c.login_with_token", "hunter2-token"]},
                {"do": ["c.close"]},
            ]),
            [login(), raw_request(PING_CODE, &[]).done(), logout(), token_login, logout()],
        ),
        vector(
            "login with a wrong password",
            json!([{"do": ["connect", "$url"], "error": {"kind": "unauthenticated", "retryable": false}}]),
            [login().evicted(EvictionHeader::new(0, 0, 0, 1, EvictionReason::InvalidCredentials))],
        ),
        vector(
            "login to a 0.11 server, with the protocol fixed",
            json!([{"do": ["connect", "$url&protocol=0.12"], "error": {"kind": "unsupported", "message": "0.11.0"}}]),
            [login().recorded("eviction_protocol_version")],
        ),
    ];
    vectors.map(|vector| Vector { connected: false, ..vector }).into()
}
