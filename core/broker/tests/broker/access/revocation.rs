//! What is taken away is gone at once, and never comes back with a reused id.

use lurcher_wire::frame::Eviction;
use lurcher_wire::groups::{CreateGroup, GetGroup, JoinGroup};
use lurcher_wire::routing::GetRoute;
use lurcher_wire::status;
use lurcher_wire::streams::DeleteStream;
use lurcher_wire::topics::{DeleteTopic, GetTopic, PurgeTopic};
use lurcher_wire::users::{DeleteUser, ListUsers};

use super::*;

fn ended(protocol: Protocol) -> u32 {
    if protocol >= Protocol::V0_12 { status::STALE_CLIENT } else { status::UNAUTHENTICATED }
}

#[test]
fn a_deleted_user_leaves_nothing_to_the_next_one_with_its_id() {
    on_both(|rig, mut root| {
        let protocol = root.protocol;
        root.create(1, &[]);
        root.call(&CreateGroup { topic: topic(), name: name("g") }).unwrap();
        let mut ann = rig.user(&mut root, "ann", globally(|it| it.read_topics = true));
        let token = ann.call(&create_token("mine")).unwrap();
        ann.call(&JoinGroup { group: group() }).unwrap();

        root.call(&DeleteUser { user: named("ann") }).unwrap();
        assert_eq!(root.call(&GetGroup { group: group() }).unwrap().unwrap().members, []);
        let heir = CreateUser { permissions: globally(|it| it.read_users = true), ..create_user("ann") };
        assert_eq!(root.call(&heir).unwrap().user.id, 1);
        assert_eq!(ann.call(&ListUsers {}), Err(ended(protocol)));
        assert_eq!(rig.enter_with(protocol, &token).err(), Some(Eviction::INVALID_TOKEN));
        assert_eq!(rig.newcomer(Protocol::V0_12).call(&bind(ann.id, ann.session)), Err(status::UNAUTHENTICATED));
    });
}

#[test]
fn an_inactive_user_is_out_until_it_is_active_and_logs_in_again() {
    on_both(|rig, mut root| {
        let protocol = root.protocol;
        let mut ann = rig.user(&mut root, "ann", globally(|it| it.read_users = true));
        let token = ann.call(&create_token("mine")).unwrap();
        root.update_user("ann", "status", "inactive").unwrap();
        assert_eq!(rig.enter(protocol, "ann", PASSWORD).err(), Some(Eviction::INVALID_CREDENTIALS));
        assert_eq!(rig.enter_with(protocol, &token).err(), Some(Eviction::USER_INACTIVE));
        root.update_user("ann", "status", "active").unwrap();
        assert_eq!(ann.call(&ListUsers {}), Err(ended(protocol)));
        assert!(rig.enter_with(protocol, &token).unwrap().call(&ListUsers {}).is_ok());
    });
}

#[test]
fn a_waiting_read_ends_with_its_permission_or_its_user() {
    let rig = Rig::new();
    let mut root = rig.enter(Protocol::V0_12, "iggy", "secret").unwrap();
    root.create(1, &[]);
    let mut ann = rig.user(&mut root, "ann", None);
    let mut bound = Client { id: ann.id, session: ann.session, ..rig.newcomer(ann.protocol) };
    assert_eq!(bound.call(&bind(ann.id, ann.session)).unwrap().user, 1);
    let incarnation = root.call(&GetRoute { topic: topic(), partition: 0 }).unwrap().incarnation;
    ann.context.incarnation = incarnation;

    for code in [status::UNAUTHORIZED, status::STALE_CLIENT] {
        root.permit("ann", on_topic(|it| it.poll_messages = true));
        let waits = [ann.write(&long_poll()), bound.write(&fetch(incarnation))];
        ann.expect_no_reply();
        bound.expect_no_reply();
        match code {
            status::UNAUTHORIZED => root.permit("ann", None),
            _ => root.call(&DeleteUser { user: named("ann") }).unwrap(),
        }
        assert_eq!([ann.reply(), bound.reply()], waits.map(|number| (number, Err(code))));
    }
}

#[test]
fn a_permission_never_passes_to_a_later_stream_or_topic_with_the_same_id() {
    let rig = Rig::new();
    let mut root = rig.client(1);
    let get = GetTopic { topic: topic() };
    root.create(1, &[]);
    let mut ann = rig.user(&mut root, "ann", on_topic(|it| it.read_topic = true));
    root.call(&PurgeTopic { topic: topic() }).unwrap();
    assert!(ann.call(&get).is_ok());

    // Each is tried as a grant from before the deletion, and as one that arrives after it.
    for is_late in [false, true] {
        root.permit("ann", on_topic(|it| it.read_topic = !is_late));
        root.call(&DeleteTopic { topic: topic() }).unwrap();
        if is_late {
            root.permit("ann", on_topic(|it| it.read_topic = true));
        }
        root.call(&create_topic(0, Options::default())).unwrap();
        assert_eq!(ann.call(&get), Err(status::UNAUTHORIZED));

        root.permit("ann", on_stream(|it| it.read_stream = !is_late));
        root.call(&DeleteStream { stream: named("s") }).unwrap();
        if is_late {
            root.permit("ann", on_stream(|it| it.read_stream = true));
        }
        root.create(0, &[]);
        assert_eq!(ann.call(&get), Err(status::UNAUTHORIZED));
    }
    let rig = Rig::open(rig.kill());
    assert_eq!(rig.enter(PROTOCOL, "ann", PASSWORD).unwrap().call(&get), Err(status::UNAUTHORIZED));
}
