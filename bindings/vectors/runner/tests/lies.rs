//! The runner catches an SDK that is slightly wrong. Each test puts one fault between the runner and the Rust driver.

use anyhow::Result;
use lurcher_vectors::{Driver, Process, Report, cross};
use serde_json::{Value, json};

type Lie = fn(&mut Process, Value) -> Result<Value>;

struct Liar(Process, Lie);

impl Driver for Liar {
    fn ask(&mut self, command: &Value) -> Result<Value> {
        self.1(&mut self.0, command.clone())
    }

    fn kill(&mut self) {
        self.0.kill();
    }
}

fn driver(lie: Lie) -> Liar {
    Liar(Process::start(env!("CARGO_BIN_EXE_rust-driver")).unwrap(), lie)
}

fn honest(driver: &mut Process, command: Value) -> Result<Value> {
    driver.ask(&command)
}

fn vectors(only: &str, lie: Lie) -> Report {
    let mut report = Report::new(only);
    lurcher_vectors::run(&mut driver(lie), &mut report).unwrap();
    report
}

fn crossing(lie: Lie) -> Report {
    let (directory, mut report) = (tempfile::tempdir().unwrap(), Report::new(""));
    let (mut first, mut second) = (driver(honest), driver(lie));
    let drivers: Vec<(_, &mut dyn Driver)> = vec![("first".into(), &mut first), ("second".into(), &mut second)];
    cross::run(drivers, &format!("embedded:{}", directory.path().display()), &mut report).unwrap();
    report
}

#[track_caller]
fn assert_fails(report: Report, symptom: &str) {
    assert!(!report.is_success());
    assert!(report.failures.iter().any(|(_, reason)| reason.contains(symptom)), "{:#?}", report.failures);
}

/// The vectors that `only` names pass without the lie, and fail with it.
#[track_caller]
fn assert_caught(only: &str, symptom: &str, lie: Lie) {
    let truthful = vectors(only, honest);
    assert!(truthful.is_success(), "{:#?}", truthful.failures);
    assert_fails(vectors(only, lie), symptom);
}

fn replace(value: &Value, from: &str, to: &str) -> Value {
    serde_json::from_str(&value.to_string().replace(from, to)).unwrap()
}

/// 2^53 + 1 becomes 2^53, as it does in a double.
fn round_id(value: &Value) -> Value {
    replace(value, "00000000000000000020000000000001", "00000000000000000020000000000000")
}

fn drop_durability(driver: &mut Process, mut command: Value) -> Result<Value> {
    for place in ["/value/durability", "/args/options/durability"] {
        command.pointer_mut(place).map(Value::take);
    }
    driver.ask(&command)
}

#[test]
fn a_wrong_byte_in_an_encoding_is_caught() {
    assert_caught("values/Identifier/", "\"01ffffffff0e\"", |driver, command| {
        Ok(replace(&driver.ask(&command)?, "ffffffff0f", "ffffffff0e"))
    });
}

#[test]
fn a_wrong_byte_on_the_wire_is_caught() {
    assert_caught("wire/send a plain text header", "a request differs from byte", |driver, command| {
        driver.ask(&replace(&command, "🐕", "🐖"))
    });
}

#[test]
fn a_dropped_option_is_caught_by_every_set() {
    assert_caught("values/TopicOptions/", "encoding", drop_durability);
    assert_caught("wire/durability replicated, for offsets unset", "a request differs", drop_durability);
    assert_caught("scenarios/embedded/ensure_topic", "answer.durability differs", drop_durability);
}

#[test]
fn an_option_that_nobody_set_is_caught() {
    assert_caught("wire/durability unset, for offsets unset", "a request differs", |driver, mut command| {
        if command["method"] == "create_topic" {
            command["args"]["options"]["durability"] = json!("replicated");
        }
        driver.ask(&command)
    });
}

#[test]
fn a_rounded_id_is_caught_in_both_directions() {
    let sending: Lie = |driver, command| driver.ask(&round_id(&command));
    let reading: Lie = |driver, command| Ok(round_id(&driver.ask(&command)?));
    assert_caught("wire/send a batch with ids", "a request differs", sending);
    assert_caught("values/ReceivedMessage/", "answer.id differs", reading);
    assert_caught("scenarios/embedded/ids are never rounded", ".id differs", reading);
    assert!(crossing(honest).is_success());
    assert_fails(crossing(sending), ".id differs");
    assert_fails(crossing(reading), ".id differs");
}

#[test]
fn a_wrong_error_type_is_caught() {
    assert_caught("wire/error: permission_denied", "answer.kind differs", |driver, command| {
        Ok(replace(&driver.ask(&command)?, "permission_denied", "internal"))
    });
}

#[test]
fn a_swallowed_error_is_caught() {
    assert_caught("scenarios/embedded/a failed delivery", "actual:   success", |driver, command| {
        let answer = driver.ask(&command)?;
        Ok(if command["method"] == "flush" { json!({"ok": null}) } else { answer })
    });
}

#[test]
fn a_missing_method_or_option_is_caught() {
    assert_caught("values/call/Client.purge_topic", "no method Client.absent", |driver, command| {
        driver.ask(&replace(&command, "purge_topic", "absent"))
    });
    assert_caught("values/call/Client.consumer", "no field absent", |driver, command| {
        driver.ask(&replace(&command, "prefetch_bytes", "absent"))
    });
}

#[test]
fn a_call_that_does_nothing_is_caught() {
    assert_caught("wire/update_topic", "no such request", |driver, command| {
        if command["method"] == "purge_topic" { Ok(json!({"ok": null})) } else { driver.ask(&command) }
    });
}

#[test]
fn a_password_in_an_error_is_caught() {
    assert_caught("wire/login with a wrong password", "shows a password", |driver, command| {
        let mut answer = driver.ask(&command)?;
        answer["error"]["message"] = command["args"]["url"].clone();
        Ok(answer)
    });
}

#[test]
fn a_filter_that_matches_nothing_fails() {
    assert!(!vectors("no such vector", honest).is_success());
}

#[test]
#[cfg(unix)]
fn a_driver_that_exits_fails_its_vectors() {
    let mut report = Report::new("values/Commit/");
    lurcher_vectors::run(&mut Process::start("/usr/bin/false").unwrap(), &mut report).unwrap();
    assert_eq!(report.passed, 0);
    assert_fails(report, "exit status: 1");
}
