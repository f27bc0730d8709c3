//! Topic options.

use lurcher_wire::status::{INVALID_OPTION_VALUE, INVALID_TOPIC_SIZE, UNSUPPORTED_OPTION};
use lurcher_wire::system::{DescribeOptions, scope};
use lurcher_wire::topics::{GetTopic, UpdateTopic};

use crate::client::*;
use crate::rig::Rig;

#[test]
fn options_given_as_text_are_reported_in_their_own_kinds_beside_the_defaults() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    let chosen = [
        ("message_expiry", "7 days"),
        ("segment_size", "128 MiB"),
        ("messages_required_to_save", "5"),
        ("preallocate_segments", "true"),
        ("durability", "Persisted"),
        ("max_topic_size", "server_default"),
    ];
    client.create(1, &chosen);
    let topic = client.call(&GetTopic { topic: topic() }).unwrap().unwrap().topic;

    let mut explicit = options(PERSISTED);
    explicit.set("message_expiry", 7 * 86_400_000_000_u64);
    explicit.set("segment_size", 128_u64 << 20);
    explicit.set("messages_required_to_save", 5_u32);
    explicit.set("preallocate_segments", true);
    assert_eq!(topic.explicit_options, explicit);

    let described = client.call(&DescribeOptions { scope: scope::TOPIC }).unwrap();
    assert_eq!(described.len(), 9);
    for option in described.iter().filter(|option| explicit.get(option.key.as_str()).is_none()) {
        let derived = topic.derived_options.get(option.key.as_str()).unwrap();
        assert_eq!((derived.kind, &derived.bytes[..]), (option.kind, &option.default[..]));
    }
    assert_eq!(topic.derived_options.iter().count(), 4);
}

#[test]
fn a_bad_option_creates_nothing() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.call(&create_stream("s")).unwrap();
    for (key, value, code) in [
        ("enforce_fsync", "true", UNSUPPORTED_OPTION),
        ("durability", "persistent", INVALID_OPTION_VALUE),
        ("compression_algorithm", "zip", INVALID_OPTION_VALUE),
        ("message_expiry", "soon", INVALID_OPTION_VALUE),
        ("segment_size", "2 MB", INVALID_OPTION_VALUE),
        ("segment_size", "2 GiB", INVALID_OPTION_VALUE),
        ("messages_required_to_save", "0", INVALID_OPTION_VALUE),
        ("size_of_messages_required_to_save", "2 GiB", INVALID_OPTION_VALUE),
        ("preallocate_segments", "true", INVALID_OPTION_VALUE),
        ("max_topic_size", "1 MiB", INVALID_TOPIC_SIZE),
    ] {
        assert_eq!(client.call(&create_topic(65, options(&[(key, value)]))), Err(code), "{key} = {value}");
    }
    assert_eq!(client.call(&GetTopic { topic: topic() }), Ok(None));
}

#[test]
fn an_update_changes_only_the_keys_that_it_names_and_may() {
    let rig = Rig::new();
    let mut client = rig.client(1);
    client.create(1, &[("message_expiry", "1s")]);
    let mut update =
        |settings| client.call(&UpdateTopic { topic: topic(), name: name("t"), options: options(settings) });
    assert_eq!(update(PERSISTED), Err(UNSUPPORTED_OPTION));
    assert_eq!(update(&[("max_topic_size", "1 MiB")]), Err(INVALID_TOPIC_SIZE));
    assert_eq!(update(&[("max_topic_size", "2 GiB"), ("compression_algorithm", "gzip")]), Ok(()));
    let topic = client.call(&GetTopic { topic: topic() }).unwrap().unwrap().topic;
    assert_eq!((topic.message_expiry, topic.max_size, topic.compression), (1_000_000, 2 << 30, 2));
    assert_eq!(topic.explicit_options.iter().count(), 3);
}
