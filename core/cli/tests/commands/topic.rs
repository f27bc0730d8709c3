//! `lurcher topic`.

use serde_json::json;

use crate::rig::{Rig, assert_has};

#[test]
fn every_option_reaches_the_topic() {
    let rig = Rig::empty();
    let created = rig.json(
        "topic create shop orders --partitions 3 --durability persisted --message-expiry 7d --segment-size 2MiB \
         --max-topic-size 9007199254740993 --preallocate-segments --messages-required-to-save 5 \
         --size-of-messages-required-to-save 1kB --compression-algorithm gzip --replication-factor 1 \
         --partition-resize-policy fixed",
    );
    let expected = json!({
        "stream": "shop", "name": "orders", "partitions": 3, "durability": "persisted",
        "consumer_offset_durability": "replicated", "message_expiry_micros": 604_800_000_000_u64,
        "segment_size": 2 << 20, "max_topic_size": 9_007_199_254_740_993_u64, "preallocate_segments": true,
        "messages_required_to_save": 5, "size_of_messages_required_to_save": 1000, "compression_algorithm": "gzip",
        "replication_factor": 1, "partition_resize_policy": "fixed",
    });
    for topic in [&created, &rig.json("topic show shop orders"), &rig.json("topic list")[0]] {
        assert_has(topic, &expected);
    }
    let other = rig.json("topic create shop other --consumer-offset-durability persisted");
    assert_has(&other, &json!({ "durability": "replicated", "consumer_offset_durability": "persisted" }));
}

#[test]
fn a_topic_that_exists_is_accepted_only_when_asked_and_when_it_is_enough() {
    let rig = Rig::new();
    rig.run("topic create shop orders").fails(4, "cannot create topic \"orders\"");
    rig.ok("topic create shop orders --if-not-exists");
    rig.run("topic create shop orders --if-not-exists --durability persisted").fails(4, "durability is replicated");
}

#[test]
fn a_refused_option_creates_nothing() {
    let rig = Rig::empty();
    rig.run("topic create shop orders --option colour=red").fails(8, "has no \"colour\" option");
    rig.run("topic create shop orders --partitions 0").fails(2, "must be 1 to 1,000");
    rig.run("topic create shop orders --durability strong").fails(2, "replicated, persisted");
    rig.run("topic create shop orders --message-expiry 7").fails(2, "give a number and a unit");
    rig.run("topic list shop").fails(3, "stream \"shop\"");
}

#[test]
fn a_number_is_a_name_unless_it_is_called_an_id() {
    let rig = Rig::new();
    let first = rig.json("topic show shop orders");
    let ids = format!("{} {}", first["stream_id"], first["id"]);
    rig.ok(&format!("topic create {ids}"));
    rig.ok(&format!("send {ids} by-name"));
    rig.ok(&format!("send --id {ids} by-id"));
    assert_eq!(
        (rig.ok(&format!("tail {ids}")), rig.ok(&format!("tail --id {ids}"))),
        ("by-name\n".into(), "by-id\n".into())
    );
    assert_eq!(rig.json(&format!("topic create --id {} more", first["stream_id"]))["stream"], "shop");
    rig.run("topic show --id shop orders").fails(2, "\"shop\" is not an id");

    rig.ok(&format!("topic delete --id {ids}"));
    rig.run("topic show shop orders").fails(3, "topic \"orders\"");
    rig.run("topic delete shop orders").fails(3, "topic \"orders\"");
    assert_eq!(rig.json("topic delete shop orders --if-exists"), json!({ "deleted": false }));
    assert_eq!(rig.json("topic list").as_array().unwrap().len(), 2);
}

#[test]
fn tables_line_up_with_wide_characters() {
    let rig = Rig::new();
    rig.ok("topic create shop 注文の履歴 --partitions 12 --durability persisted");
    let list = "\
STREAM  TOPIC       IDS  PARTITIONS  MESSAGES  SIZE  DURABILITY  OFFSETS
shop    orders      0 0           1         0   0 B  replicated  replicated
shop    注文の履歴  0 1          12         0   0 B  persisted   replicated
";
    assert_eq!(rig.ok("topic list shop"), list);
    rig.ok("tail shop orders --group billing");
    let shown = rig.ok("topic show shop orders");
    assert!(shown.contains("\ndurability                         replicated\n"), "{shown}");
    assert!(shown.ends_with("GROUP    MEMBERS\nbilling        0\n"), "{shown}");
}
