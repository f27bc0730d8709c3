//! Personal access tokens.

use lurcher_wire::frame::Eviction;
use lurcher_wire::status;
use lurcher_wire::users::{DeleteToken, ListTokens, ListUsers};

use super::*;
use crate::rig::eventually;

#[test]
fn a_token_logs_in_as_its_user_until_that_user_deletes_it() {
    on_both(|rig, mut root| {
        let mut ann = rig.user(&mut root, "ann", None);
        let token = ann.call(&create_token("mine")).unwrap();
        let mut bearer = rig.enter_with(root.protocol, &token).unwrap();
        assert_eq!(bearer.call(&ListUsers {}), Err(status::UNAUTHORIZED));
        assert_eq!(bearer.call(&ListTokens {}).unwrap().tokens[0].name, name("mine"));

        let delete = DeleteToken { name: name("mine") };
        assert_eq!(root.call(&ListTokens {}).unwrap().tokens, []);
        assert_eq!(root.call(&delete), Err(status::RESOURCE_NOT_FOUND));
        ann.call(&delete).unwrap();
        assert_eq!(rig.enter_with(root.protocol, &token).err(), Some(Eviction::INVALID_TOKEN));
    });
}

#[test]
fn a_token_is_shown_once_even_to_a_replay() {
    on_both(|rig, mut root| {
        let token = root.call_as(5, &create_token("mine")).unwrap();
        for number in [5, 6] {
            assert_eq!(root.call_as(number, &create_token("mine")), Err(status::TOKEN_EXISTS));
        }
        assert!(rig.enter_with(root.protocol, &token).is_ok());
    });
}

#[test]
fn an_expired_token_is_refused_and_frees_its_name() {
    on_both(|rig, mut root| {
        let token = root.call(&CreateToken { expiry: 1000, ..create_token("brief") }).unwrap();
        eventually("the token expires", || root.call(&ListTokens {}).unwrap().tokens.is_empty());
        assert_eq!(rig.enter_with(root.protocol, &token).err(), Some(Eviction::INVALID_TOKEN));
        let lasting = root.call(&CreateToken { expiry: 3_600_000_000, ..create_token("brief") }).unwrap();
        assert!(rig.enter_with(root.protocol, &lasting).is_ok());
        assert!(rig.enter_with(root.protocol, &token).is_err());
    });
}

#[test]
fn a_user_has_at_most_a_hundred_tokens_of_valid_names_and_expiries() {
    let rig = Rig::new();
    let mut root = rig.client(1);
    assert_eq!(root.call(&create_token("no")), Err(status::INVALID_TOKEN_NAME));
    assert_eq!(
        root.call(&CreateToken { expiry: u64::MAX - 1, ..create_token("far") }),
        Err(status::INVALID_TOKEN_EXPIRY)
    );
    for index in 0..100 {
        root.call(&create_token(&format!("token {index}"))).unwrap();
    }
    assert_eq!(root.call(&create_token("more")), Err(status::TOO_MANY_TOKENS));
    assert!(rig.user(&mut root, "ann", None).call(&create_token("more")).is_ok());
}
