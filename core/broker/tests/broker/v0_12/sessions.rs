//! Choosing the protocol, and sessions that outlive their connections.

use std::time::Duration;

use lurcher_simdisk::Op;
use lurcher_wire::frame::{Eviction, RequestHeader};
use lurcher_wire::groups::{GetGroup, SyncGroup};
use lurcher_wire::session::Logout;
use lurcher_wire::streams::ListStreams;
use lurcher_wire::system::Ping;
use lurcher_wire::{Command, status};

use super::*;
use crate::rig::eventually;

#[test]
fn a_broker_with_one_protocol_names_it_to_a_client_of_the_other() {
    for (offered, refused) in [(PROTOCOL, register(SECRET)), (V0_12, login("iggy", "secret"))] {
        let rig = Rig::with(|config| config.protocols = vec![offered]);
        let mut client = Client { protocol: Protocol::of(refused.greeting.protocol).unwrap(), ..rig.stranger(1) };
        client.write_as(0, &refused);
        let Eviction { reason, lowest, highest, .. } = client.eviction();
        assert_eq!((reason, lowest, highest), (Eviction::INCOMPATIBLE_PROTOCOL, offered.version(), offered.version()));
    }
}

#[test]
fn only_0_12_takes_any_id_as_the_checksum_of_a_login() {
    let outcome = |offered: &[Protocol], protocol, login: Login| {
        let rig = Rig::with(|config| config.protocols = offered.to_vec());
        let mut client = rig.stranger(1);
        let header = RequestHeader { checksum: 99, ..RequestHeader::new(Command::Login, 1, 0, 0) };
        client.write_raw(header, &login.encode(protocol));
        let reply = client.reply_header();
        (reply.status, reply.request_checksum)
    };
    assert_eq!(outcome(Protocol::ALL, V0_12, register(SECRET)), (0, 99));
    assert_eq!(outcome(Protocol::ALL, PROTOCOL, login("iggy", "secret")), (status::INVALID_FORMAT, 99));
    assert_eq!(outcome(&[PROTOCOL], V0_12, register(SECRET)), (status::INVALID_FORMAT, 99));
}

#[test]
fn a_repeated_login_finds_its_session_and_no_other_login_can_take_the_id() {
    let rig = Rig::new();
    let mut first = rig.registered(1);
    assert_eq!(rig.registered(1).session, first.session);
    assert_eq!(rig.unbound(1).log_in_again(BindSecret([8; 32])), Err(Eviction::SESSION_ERROR));
    let mut old = rig.stranger(1);
    old.write_as(0, &login("iggy", "secret"));
    assert_eq!(old.eviction().reason, Eviction::SESSION_ERROR);
    assert!(first.call(&create_stream("s")).is_ok());

    first.id = 2;
    assert_eq!(first.log_in_again(SECRET), Err(Eviction::SESSION_ERROR), "the connection has a session");
}

#[test]
fn a_refused_bind_says_why() {
    let rig = Rig::new();
    let session = rig.registered(1).session;
    let mut other = rig.registered(2);
    let mut client = rig.unbound(1);
    let mut ahead = bind(1, session);
    ahead.identity.watermark = u64::MAX;
    for (request, code) in [
        (Bind { bind_secret: BindSecret([8; 32]), ..bind(1, session) }, status::UNAUTHENTICATED),
        (bind(3, session), status::UNAUTHENTICATED),
        (bind(3, 0), status::NOT_ACCEPTED),
        (bind(1, other.session), status::INVALID_SESSION),
        (ahead, status::NOT_COMMITTED),
    ] {
        assert_eq!(client.call(&request), Err(code), "{request:?}");
        assert_eq!(client.call(&ListStreams {}), Err(status::UNAUTHENTICATED));
    }
    assert_eq!(other.call(&bind(1, session)), Err(status::ALREADY_BOUND));
    assert_eq!(client.call(&bind(1, 0)).unwrap().session, session);
    assert!(client.call(&ListStreams {}).is_ok());
}

#[test]
fn membership_and_retry_history_follow_the_session_to_a_new_connection() {
    let rig = Rig::new();
    let mut first = rig.creator(2, &[]);
    first.join();
    let (number, created) = (first.number + 1, first.call(&create_stream("other")));
    first.socket.shutdown(std::net::Shutdown::Write).unwrap();
    first.expect_close();

    let mut second = rig.bound(&first);
    assert_eq!(second.call(&SyncGroup { group: group() }).unwrap().unwrap().partitions, [0, 1]);
    assert_eq!(second.call_as(number, &create_stream("other")), created);
}

#[test]
fn a_logout_ends_the_session_on_every_connection() {
    let rig = Rig::new();
    let mut first = rig.creator(1, &[]);
    first.join();
    let mut second = rig.bound(&first);
    first.call(&Logout {}).unwrap();

    assert_eq!(second.send(0, &["a"]), Err(status::STALE_CLIENT));
    assert_eq!(second.call(&ListStreams {}), Err(status::STALE_CLIENT));
    second.write(&create_stream("other"));
    assert_eq!(second.eviction().reason, Eviction::NO_SESSION);
    assert_eq!(rig.unbound(1).call(&bind(1, second.session)), Err(status::UNAUTHENTICATED));
    assert_eq!(first.log_in_again(SECRET), Err(Eviction::SESSION_ERROR));

    first.id = 2;
    assert!(first.log_in_again(SECRET).unwrap().session > second.session);
    assert_eq!(first.call(&GetGroup { group: group() }).unwrap().unwrap().members, []);
}

#[test]
fn a_silent_session_expires_and_its_id_later_starts_afresh() {
    let rig = Rig::with(|config| config.session_lease = Duration::from_secs(2));
    let mut observer = rig.client(2);
    let mut busy = rig.registered(3);
    let mut silent = rig.creator(1, &[]);
    silent.join();
    eventually("the member is gone", || {
        busy.call(&Ping {}).unwrap();
        observer.call(&GetGroup { group: group() }).unwrap().unwrap().members.is_empty()
    });
    assert!(busy.call(&ListStreams {}).is_ok());
    assert_eq!(silent.call(&ListStreams {}), Err(status::STALE_CLIENT));

    let mut prober = rig.unbound(1);
    eventually("the id is forgotten", || prober.call(&bind(1, 0)) == Err(status::NOT_ACCEPTED));
    let mut again = rig.registered(1);
    assert!(again.session > silent.session);
    assert_eq!(again.call_as(1, &create_stream("s")), Err(status::STREAM_EXISTS));
}

#[test]
fn session_numbers_and_the_watermark_keep_rising_across_a_kill() {
    let rig = Rig::new();
    let mut client = rig.registered(1);
    // Each of these takes a number, faster than the clock does.
    let numbers: Vec<_> = (0..2000).map(|_| client.write(&JoinGroup { group: group() })).collect();
    let watermark = numbers.iter().map(|_| client.reply_header().commit).max().unwrap();
    assert!(watermark > client.session);

    let rig = Rig::open(rig.kill());
    assert_eq!(rig.unbound(1).call(&bind(1, client.session)), Err(status::UNAUTHENTICATED));
    let session = rig.registered(1).session;
    assert!(session > watermark + 30_000 && session < 1 << 43, "{session} must follow what was reserved");
}

#[test]
fn a_login_works_on_a_full_disk_but_a_producer_waits_for_its_number_to_be_stored() {
    let rig = Rig::new();
    rig.client(1).create(1, &[]);
    rig.disk.fail((Op::Write, "catalog"));
    let mut client = rig.registered(2);
    let first = producers::batch(client.session << 20, 0, 0, &["a"]);
    assert_eq!(client.aim(0).call(&first), Err(status::CANNOT_APPEND));
    rig.disk.heal();
    assert!(client.call(&first).is_ok());
}
