//! Creating, changing and deleting users.

use lurcher_broker::Credentials;
use lurcher_wire::frame::{Eviction, HEADER_SIZE};
use lurcher_wire::users::{ChangePassword, DeleteUser, GetUser, ListUsers};
use lurcher_wire::{Identifier, status};
use tokio::io::{AsyncReadExt, AsyncWriteExt};

use super::*;

fn change_password(user: &str, current: &str, new: &str) -> ChangePassword {
    ChangePassword { user: named(user), current: secret(current), new: secret(new) }
}

#[test]
fn users_and_tokens_survive_a_checkpoint_and_a_kill_and_no_secret_is_stored() {
    on_both(|rig, mut root| {
        let protocol = root.protocol;
        root.create(0, &[]);
        let permissions = on_topic(|it| it.send_messages = true);
        let token = rig.user(&mut root, "ann", permissions.clone()).call(&create_token("mine")).unwrap();
        root.call(&create_user("bob")).unwrap();
        // A record of this size makes a checkpoint due.
        let many = (1 << 28..).take(200_000).map(|topic| TopicPermissions { topic, ..Default::default() });
        root.permit("bob", on_stream(|it| it.topics = many.collect()));
        root.call(&DeleteUser { user: named("bob") }).unwrap();
        root.update_user("ann", "username", "anna").unwrap();
        let users = root.call(&ListUsers {}).unwrap();
        let names: Vec<_> = users.users.iter().map(|user| (user.id, user.username.as_str())).collect();
        assert_eq!(names, [(0, "iggy"), (1, "anna")]);

        let rig = Rig::open(rig.kill());
        assert_eq!(rig.enter(protocol, "iggy", "secret").unwrap().call(&ListUsers {}), Ok(users));
        for mut anna in [rig.enter(protocol, "anna", PASSWORD).unwrap(), rig.enter_with(protocol, &token).unwrap()] {
            assert_eq!(anna.call(&GetUser { user: Identifier::Id(1) }).unwrap().unwrap().permissions, permissions);
        }
        for stored in rig.disk.files().into_values() {
            let stored = String::from_utf8_lossy(&stored);
            assert!(!stored.contains(PASSWORD) && !stored.contains(token.0.as_str()));
        }
    });
}

#[test]
fn a_bad_change_gets_iggys_code() {
    on_both(|_rig, mut root| {
        root.call(&create_user("ann")).unwrap();
        for (request, code) in [
            (create_user("ann"), status::USER_EXISTS),
            (create_user("an"), status::INVALID_USERNAME),
            (CreateUser { password: secret("x"), ..create_user("bob") }, status::INVALID_PASSWORD),
            (CreateUser { status: 9, ..create_user("bob") }, status::INVALID_USER_STATUS),
            (CreateUser { options: options(&[("a", "b")]), ..create_user("bob") }, status::UNSUPPORTED_OPTION),
        ] {
            assert_eq!(root.call(&request), Err(code));
        }
        assert_eq!(root.update_user("ann", "username", "iggy"), Err(status::USER_EXISTS));
        assert_eq!(root.update_user("ann", "username", "a"), Err(status::INVALID_USERNAME));
        assert_eq!(root.update_user("ann", "status", "asleep"), Err(status::INVALID_USER_STATUS));
        assert_eq!(root.update_user("bob", "status", "active"), Err(status::RESOURCE_NOT_FOUND));
        assert_eq!(root.call(&DeleteUser { user: named("bob") }), Err(status::RESOURCE_NOT_FOUND));
        assert_eq!(root.call(&GetUser { user: named("bob") }), Ok(None));
    });
}

#[test]
fn root_cannot_be_locked_out() {
    on_both(|rig, mut root| {
        let mut admin = rig.user(&mut root, "admin", globally(|it| it.manage_users = true));
        assert_eq!(admin.update_user("iggy", "username", "gone"), Err(status::CANNOT_MODIFY_ROOT));
        for client in [&mut admin, &mut root] {
            let user = named("iggy");
            assert_eq!(client.update_user("iggy", "status", "inactive"), Err(status::CANNOT_MODIFY_ROOT));
            assert_eq!(client.call(&DeleteUser { user: user.clone() }), Err(status::CANNOT_DELETE_USER));
            assert_eq!(
                client.call(&UpdatePermissions { user, permissions: None }),
                Err(status::CANNOT_CHANGE_PERMISSIONS)
            );
            assert_eq!(client.call(&change_password("iggy", "wrong", "other")), Err(status::INVALID_CREDENTIALS));
        }
        root.update_user("iggy", "username", "boss").unwrap();
        assert!(rig.enter(root.protocol, "boss", "secret").is_ok());
        let taken = rig.broker.set_root(&Credentials::new("admin".into(), "other".into()).unwrap());
        assert!(taken.unwrap_err().to_string().contains("another user"));
    });
}

#[test]
fn a_new_password_replaces_the_old_one_and_its_replay_succeeds() {
    on_both(|rig, mut root| {
        let mut ann = rig.user(&mut root, "ann", None);
        for _ in 0..2 {
            assert_eq!(ann.call_as(5, &change_password("ann", PASSWORD, "another")), Ok(()));
        }
        assert_eq!(rig.enter(root.protocol, "ann", PASSWORD).err(), Some(Eviction::INVALID_CREDENTIALS));
        assert!(rig.enter(root.protocol, "ann", "another").is_ok());
    });
}

#[test]
fn a_client_id_does_not_pass_to_another_user() {
    on_both(|rig, mut root| {
        root.call(&create_user("ann")).unwrap();
        let twin = Client { id: root.id, ..rig.newcomer(root.protocol) };
        assert_eq!(twin.present(&login_in(root.protocol, "ann", PASSWORD)).err(), Some(Eviction::SESSION_ERROR));
        assert!(root.call(&ListUsers {}).is_ok());
    });
}

#[test]
fn only_the_name_embedded_needs_no_password_and_only_in_the_process() {
    on_both(|rig, mut root| {
        let protocol = root.protocol;
        let token = rig.user(&mut root, "ann", None).call(&create_token("mine")).unwrap();
        let runtime = tokio::runtime::Builder::new_current_thread().build().unwrap();
        let user_of = |body: Vec<u8>| {
            runtime.block_on(async {
                let mut pipe = rig.broker.connect();
                let header = RequestHeader::new(Command::Login, getrandom::u64().unwrap().into(), 0, 0);
                pipe.write_all(&[&header.encode(body.len())[..], &body].concat()).await.unwrap();
                let mut header = [0; HEADER_SIZE];
                pipe.read_exact(&mut header).await.unwrap();
                let ServerHeader::Reply(_) = ServerHeader::decode(&header).unwrap() else { return None };
                assert_eq!(pipe.read_u32_le().await.unwrap(), 0, "the result section");
                Some(pipe.read_u32_le().await.unwrap())
            })
        };
        for (username, password, user) in
            [("embedded", "any", Some(0)), ("iggy", "any", None), ("nobody", "any", None), ("ann", PASSWORD, Some(1))]
        {
            assert_eq!(user_of(login_in(protocol, username, password).encode(protocol)), user, "{username}");
        }
        for (token, user) in [(token, Some(1)), (secret("embedded"), None)] {
            let Login { greeting, bind_secret, context, .. } = login_in(protocol, "unused", "unused");
            assert_eq!(user_of(TokenLogin { greeting, bind_secret, token, context }.encode(protocol)), user);
        }
        assert_eq!(rig.enter(protocol, "embedded", "embedded").err(), Some(Eviction::INVALID_CREDENTIALS));
    });
}
