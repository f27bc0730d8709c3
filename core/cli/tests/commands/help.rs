//! Help, completions, and what is common to all commands.

use std::fs;

use crate::rig::{PASSWORD, Rig, Running, freeze, lurcher};

fn help(command: &str) -> String {
    let url = format!("iggy://iggy:{PASSWORD}@127.0.0.1:1");
    Running::start(lurcher(&format!("{command} --help")).env("LURCHER_URL", url)).finish().ok()
}

/// The help of a command and of all below it, by their names.
fn all_help(command: &str) -> Vec<(String, String)> {
    let text = help(command);
    let listed = text.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next()).filter(|name| *name != "help");
    let below: Vec<_> = names.flat_map(|name| all_help(&format!("{command} {name}"))).collect();
    [vec![(format!("lurcher{command}"), text)], below].concat()
}

#[test]
fn every_command_has_an_example_and_shows_no_password() {
    for (command, text) in all_help("") {
        assert!(text.contains("\nExample") && !text.contains(PASSWORD), "{command}: {text}");
    }
}

/// A flag that was released is kept for ever, so a change to this file may only add to it.
#[test]
fn the_flags_are_those_on_record() {
    let mut flags = String::new();
    for (command, text) in all_help("") {
        flags += &format!("{command}\n");
        let is_flag = |line: &&str| line.starts_with("  -") || line.starts_with("      --");
        flags.extend(
            text.lines().filter(is_flag).map(|line| format!("  {}\n", line.trim().split("  ").next().unwrap())),
        );
    }
    let record = concat!(env!("CARGO_MANIFEST_DIR"), "/flags.txt");
    if std::env::var_os("LURCHER_RECORD_FLAGS").is_some() {
        fs::write(record, &flags).unwrap();
    }
    assert_eq!(flags, fs::read_to_string(record).unwrap(), "set LURCHER_RECORD_FLAGS=1 to record a new flag");
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "elvish", "powershell"] {
        let script = Running::start(&mut lurcher(&format!("completions {shell}"))).finish().ok();
        assert!(script.contains("consumer-offset-durability"), "{shell}");
    }
}

#[test]
fn a_url_in_the_wrong_place_is_not_repeated_with_its_password() {
    let (rig, url) = (Rig::empty(), format!("iggy://iggy:{PASSWORD}\"@127.0.0.1:1"));
    for (arguments, status) in
        [("", 2), ("topic list", 3), ("tail a b", 2), ("tail a b --from", 2), ("send a b --file", 9)]
    {
        rig.run(&format!("{arguments} {url}")).fails(status, "iggy://***@127.0.0.1:1");
    }
}

#[test]
fn the_status_says_why_there_is_no_connection() {
    let rig = Rig::empty();
    Running::start(&mut lurcher("topic list")).finish().fails(2, "give --url or set LURCHER_URL");
    rig.run("topic list --url nonsense").fails(2, "does not start with a scheme");
    rig.run(&format!("topic list --url iggy://iggy:{PASSWORD}3@{}", rig.server.address)).fails(5, "cannot connect");
    rig.run("topic list --url embedded:data").fails(4, "in use by another process");
    freeze(&rig.server.child);
    rig.run("topic list --timeout 200ms").fails(6, "cannot connect");
}

#[test]
fn an_embedded_directory_needs_no_server() {
    let dir = tempfile::tempdir().unwrap();
    let run = |arguments| Running::start(lurcher(arguments).env("LURCHER_URL", "embedded:data").current_dir(&dir));
    run("topic create shop orders --durability persisted").finish().ok();
    run("send shop orders paid").finish().ok();
    assert_eq!(run("tail shop orders").finish().ok(), "paid\n");
}
