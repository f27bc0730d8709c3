//! What the broker refuses.

use std::io::Write;
use std::time::Duration;

use lurcher_wire::frame::{DEFAULT_MAX_FRAME_SIZE, Eviction, RequestHeader};
use lurcher_wire::session::TokenLogin;
use lurcher_wire::streams::ListStreams;
use lurcher_wire::system::{GetCluster, Ping};
use lurcher_wire::{Command, Version, Wire, status};

use crate::client::*;
use crate::rig::Rig;

#[test]
fn nothing_but_ping_works_before_login() {
    let rig = Rig::new();
    let mut client = rig.stranger(1);
    assert_eq!(client.call(&Ping {}), Ok(()));
    assert_eq!(client.call(&GetCluster {}), Err(status::UNAUTHENTICATED));
    assert_eq!(client.call(&create_stream("s")), Err(status::UNAUTHENTICATED));
    client.session = 1;
    client.write(&create_stream("s"));
    assert_eq!(client.eviction().reason, Eviction::NO_SESSION);
    client.write(&send(0, &["a"]));
    assert_eq!(client.eviction().reason, Eviction::NO_SESSION);
    client.log_in();
    assert_eq!(client.call(&ListStreams {}).unwrap().streams, []);
}

#[test]
fn a_refused_login_is_an_eviction_that_says_why() {
    let rig = Rig::new();
    let mut client = rig.stranger(1);
    let mut refusal = |body: Vec<u8>| {
        client.write_raw(RequestHeader::new(Command::Login, 1, 0, 0), &body);
        let eviction = client.eviction();
        assert_eq!(client.call(&ListStreams {}), Err(status::UNAUTHENTICATED));
        eviction
    };
    assert_eq!(refusal(login("iggy", "wrong").encode(PROTOCOL)).reason, Eviction::INVALID_CREDENTIALS);
    assert_eq!(refusal(login("other", "secret").encode(PROTOCOL)).reason, Eviction::INVALID_CREDENTIALS);
    assert_eq!(refusal(vec![1, 2]).reason, Eviction::MALFORMED_LOGIN);

    let mut right = login("iggy", "secret");
    let token = TokenLogin {
        greeting: right.greeting.clone(),
        bind_secret: Default::default(),
        token: right.password.clone(),
        context: String::new(),
    };
    assert_eq!(refusal(token.encode(PROTOCOL)).reason, Eviction::INVALID_TOKEN);

    right.greeting.protocol = Version::new(0, 12, 1);
    let Eviction { reason, lowest, highest, .. } = refusal(right.encode(PROTOCOL));
    assert_eq!(
        (reason, lowest, highest),
        (Eviction::INCOMPATIBLE_PROTOCOL, PROTOCOL.version(), Version::new(0, 12, 2))
    );
}

#[test]
fn a_connection_that_does_not_log_in_is_closed() {
    let rig = Rig::with(|config| config.login_timeout = Duration::from_millis(50));
    rig.stranger(1).expect_close();
}

#[test]
fn a_frame_over_the_limit_costs_the_connection() {
    let rig = Rig::new();
    for (mut client, length) in [(rig.stranger(1), 8 << 10), (rig.client(2), DEFAULT_MAX_FRAME_SIZE)] {
        client.socket.write_all(&RequestHeader::new(Command::Ping, 1, 0, 1).encode(length)).unwrap();
        client.expect_close();
    }
}

#[test]
fn a_bad_header_gets_an_error_and_the_connection_goes_on() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    let write = RequestHeader::new(Command::CreateStream, client.id, client.session, 1);
    let read = RequestHeader::new(Command::ListStreams, client.id, client.session, 1);
    for (header, code) in [
        (RequestHeader { client: 0, ..write }, status::INVALID_FORMAT),
        (RequestHeader { session: 0, ..write }, status::INVALID_FORMAT),
        (RequestHeader { request: 0, ..write }, status::INVALID_FORMAT),
        (RequestHeader { checksum: 1, ..write }, status::INVALID_FORMAT),
        (RequestHeader { operation: 200, ..write }, status::INVALID_COMMAND),
        (RequestHeader { code: 9999, ..read }, status::INVALID_COMMAND),
        (RequestHeader { code: 102, ..read }, status::FEATURE_UNAVAILABLE),
    ] {
        client.write_raw(header, &create_stream("s").encode(PROTOCOL));
        assert_eq!(client.reply(), (header.request, Err(code)), "{header:?}");
    }
    assert_eq!(client.call(&ListStreams {}).unwrap().streams, []);
}

#[test]
fn a_damaged_batch_is_refused_and_nothing_is_stored() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[]);
    let whole = send(0, &["one", "two"]).encode(PROTOCOL);
    let mut refusal = |body: &[u8]| {
        client.write_raw(RequestHeader::new(Command::Send, client.id, client.session, 10), body);
        client.reply().1.expect_err("a damaged send")
    };
    for at in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[at] ^= 0x40;
        let code = refusal(&flipped);
        assert!(at < whole.len() - 3 || code == status::INVALID_BATCH_CHECKSUM);
        assert_eq!(refusal(&whole[..at]), status::INVALID_COMMAND);
    }
    assert_eq!(refusal(&[&whole[..], b"more"].concat()), status::INVALID_COMMAND);
    assert_eq!(refusal(&send(0, &[]).encode(PROTOCOL)), status::INVALID_COMMAND);

    let mut headless = send(0, &["one", "two"]);
    (headless.batch, headless.target.count) = (headless.batch.slice(1, 1), 1);
    assert_eq!(refusal(&headless.encode(PROTOCOL)), status::INVALID_COMMAND);
    assert!(client.read(0).is_empty());
}
