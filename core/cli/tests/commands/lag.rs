//! `lurcher lag`.

use serde_json::json;

use crate::rig::Rig;

#[test]
fn lag_is_what_each_reader_has_left() {
    let rig = Rig::empty();
    rig.ok("topic create shop orders --partitions 2");
    rig.run("lag shop orders").fails(0, "has no consumer groups");
    rig.ok("send shop orders a b c --partition 1");
    rig.ok("tail shop orders --group billing --limit 1");
    rig.ok("tail shop orders --group audit");
    rig.ok("tail shop orders --name me --limit 2");

    let table = "\
READER   PARTITION  STORED  NEWEST  LAG
audit            0       -       -    0
audit            1       2       2    0
audit          all       -       -    0
billing          0       -       -    0
billing          1       0       2    2
billing        all       -       -    2
";
    assert_eq!(rig.ok("lag shop orders"), table);
    let partitions = json!([
        { "partition": 0, "stored_offset": null, "newest_offset": null, "lag": 0 },
        { "partition": 1, "stored_offset": 1, "newest_offset": 2, "lag": 1 },
    ]);
    assert_eq!(rig.json("lag shop orders --name me"), json!([{ "name": "me", "lag": 1, "partitions": partitions }]));
    assert_eq!(rig.json("lag shop orders --group billing")[0]["lag"], 2);
    rig.run("lag shop orders --group nobody").fails(3, "group \"nobody\"");
    rig.run("lag shop nothing").fails(3, "topic \"nothing\"");
}
