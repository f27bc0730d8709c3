//! JSON that is as safe on a terminal as in a pipe.

use serde::Serialize;

use super::escape;
use crate::failure::Failure;

pub fn print(value: &serde_json::Value) -> Result<(), Failure> {
    super::print(harmless(format!("{value:#}\n")))
}

pub fn line(value: &impl Serialize) -> Result<String, Failure> {
    Ok(harmless(serde_json::to_string(value).map_err(Failure::other)? + "\n"))
}

/// serde_json escapes only what is below a space. The rest can only be in strings, where `\uXXXX` means the same.
fn harmless(json: String) -> String {
    let is_left = |character| character > ' ' && escape::is_unsafe(character);
    if !json.contains(is_left) {
        return json;
    }
    let mut escaped = String::with_capacity(json.len());
    for character in json.chars() {
        if is_left(character) {
            escaped += &format!("\\u{:04x}", u32::from(character));
        } else {
            escaped.push(character);
        }
    }
    escaped
}
