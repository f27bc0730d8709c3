//! The option catalogue of protocol 0.12: which keys a resource has, and what a request may do with each.

use bytes::Bytes;
use lurcher_wire::fields::kind;
use lurcher_wire::options::{Options, key};
use lurcher_wire::system::flag::{CRITICAL, READ_ONLY, RESETTABLE, SECRET, UPDATABLE};
use lurcher_wire::system::{OptionDescriptor, scope};
use lurcher_wire::{Name, Protocol, status};

use super::settings;
use crate::Outcome;

pub const ENCRYPTION_KEY: &str = "encryption_key";
pub const ENCRYPTION_KEY_SOURCE: &str = "encryption_key_source";
pub const USERNAME: &str = "username";
pub const STATUS: &str = "status";

/// Scope, key, kind, flags and description of the keys that are not stored as settings.
const OTHER_KEYS: [(u8, &str, u8, u8, &str); 8] = [
    (scope::TOPIC, key::NAME, kind::STRING, UPDATABLE, "Renames the topic in an update"),
    (scope::STREAM, key::NAME, kind::STRING, UPDATABLE, "Renames the stream in an update"),
    (scope::STREAM, ENCRYPTION_KEY, kind::RAW, SECRET | CRITICAL, "Refused: this broker does not encrypt its files"),
    (scope::STREAM, ENCRYPTION_KEY_SOURCE, kind::STRING, READ_ONLY, "Always none"),
    (scope::STREAM, "encryption_key_fingerprint", kind::STRING, READ_ONLY, "Never present"),
    (scope::STREAM, "encryption_kek_fingerprint", kind::STRING, READ_ONLY, "Never present"),
    (scope::USER, USERNAME, kind::STRING, UPDATABLE, "Renames the user in an update"),
    (scope::USER, STATUS, kind::STRING, UPDATABLE, "active or inactive, in an update"),
];

pub fn describe(scope: u8) -> Vec<OptionDescriptor> {
    let others = OTHER_KEYS.iter().filter(|entry| entry.0 == scope).map(|&(_, key, kind, flags, description)| {
        let key = Name::new(key).expect("a key is a valid name");
        OptionDescriptor { key, kind, flags, default: Bytes::new(), description: description.to_owned() }
    });
    let settings = (scope == scope::TOPIC).then(|| settings::describe(Protocol::V0_12));
    others.chain(settings.into_iter().flatten()).collect()
}

/// Checks the keys of a create. A name or a status has a field of its own there.
pub fn check_create(scope: u8, options: &Options) -> Outcome<()> {
    let flags = writable(scope, options.iter().map(|(key, _)| key))?;
    refuse(flags.contains(&UPDATABLE), status::INVALID_OPTION_VALUE)
}

/// Checks the keys of an update, in the order in which Iggy reports their faults.
pub fn check_update(scope: u8, options: &Options, reset: &[Name]) -> Outcome<()> {
    let mut keys: Vec<_> = reset.iter().map(Name::as_str).chain(options.iter().map(|(key, _)| key)).collect();
    let flags = writable(scope, keys.iter().copied());
    keys.sort_unstable();
    refuse(keys.is_empty() || keys.windows(2).any(|pair| pair[0] == pair[1]), status::INVALID_COMMAND)?;
    let flags = flags?;
    refuse(flags.iter().any(|flags| flags & UPDATABLE == 0), status::OPTION_NOT_UPDATABLE)?;
    refuse(flags[..reset.len()].iter().any(|flags| flags & RESETTABLE == 0), status::OPTION_NOT_RESETTABLE)
}

/// The flags of each key, if a client may send them all.
fn writable<'a>(scope: u8, keys: impl Iterator<Item = &'a str>) -> Outcome<Vec<u8>> {
    let catalogue = describe(scope);
    let flags = keys.map(|key| match catalogue.iter().find(|entry| entry.key.as_str() == key) {
        Some(entry) => Ok(entry.flags),
        // Iggy keeps these for itself, and does not list them.
        None if key == "critical_keys" || (scope, key) == (scope::STREAM, "encryption_key_wrapped") => Ok(READ_ONLY),
        None => Err(status::UNSUPPORTED_OPTION),
    });
    let flags = flags.collect::<Outcome<Vec<_>>>()?;
    refuse(flags.iter().any(|flags| flags & READ_ONLY != 0), status::OPTION_READ_ONLY)?;
    Ok(flags)
}

fn refuse(condition: bool, code: u32) -> Outcome<()> {
    if condition { Err(code) } else { Ok(()) }
}
