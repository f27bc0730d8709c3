//! Parsers for the values of flags.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use lurcher::{Durability, Position};

pub fn durability() -> impl TypedValueParser<Value = Durability> {
    PossibleValuesParser::new(["replicated", "persisted"]).map(|name| Durability::from(name.as_str()))
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    humantime::parse_duration(text).map_err(|_| "give a number and a unit, such as 500ms, 30s, 12h or 7d")
}

pub fn size(text: &str) -> Result<u64, &'static str> {
    parse_size::parse_size(text).map_err(|_| "give a number of bytes, or one with a unit, such as 64KiB or 10GB")
}

pub fn pair(text: &str) -> Result<(String, String), &'static str> {
    text.split_once('=').map(|(name, value)| (name.to_owned(), value.to_owned())).ok_or("it has no \"=\"")
}

pub fn position(text: &str) -> Result<Position, &'static str> {
    let ago = |age| SystemTime::now().checked_sub(age).unwrap_or(UNIX_EPOCH);
    match text {
        "first" => Ok(Position::First),
        "end" => Ok(Position::End),
        _ => (text.parse().ok().map(Position::Offset))
            .or_else(|| humantime::parse_rfc3339(text).ok().or(duration(text).ok().map(ago)).map(Position::Time))
            .ok_or("give first, end, an offset, an age such as 10m, or a time in UTC such as 2030-01-31T09:00:00Z"),
    }
}
