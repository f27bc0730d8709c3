//! Comparing an answer with what was expected.

use anyhow::{Result, bail};
use serde_json::Value;

/// Checks the fields that `expected` has, at any depth. Lists must have the same length, and null also means absent.
///
/// `{"$contains": text}` stands for a string with that text in it, and `{"$between": [low, high]}` for a number.
pub fn matches(expected: &Value, actual: &Value) -> Result<()> {
    let Some((path, wanted, found)) = difference(expected, actual) else { return Ok(()) };
    let whole = if path.is_empty() { String::new() } else { format!("\nin:       {}", brief(actual)) };
    let lengths = wanted.as_array().zip(found.as_array());
    let lengths = lengths.map_or(String::new(), |(one, other)| format!(": {} items, not {}", other.len(), one.len()));
    bail!("answer{path} differs{lengths}\nexpected: {}\nactual:   {}{whole}", brief(wanted), brief(found))
}

fn difference<'a>(expected: &'a Value, actual: &'a Value) -> Option<(String, &'a Value, &'a Value)> {
    let same = match (expected, actual) {
        _ if expected.get("$contains").is_some() => {
            actual.as_str().zip(expected["$contains"].as_str()).is_some_and(|(text, part)| text.contains(part))
        }
        _ if expected.get("$between").is_some() => {
            let bounds = expected["$between"][0].as_u64()..=expected["$between"][1].as_u64();
            bounds.contains(&actual.as_str().and_then(|digits| digits.parse().ok()))
        }
        (Value::Object(fields), Value::Object(_)) => {
            return fields.iter().find_map(|(name, field)| {
                difference(field, &actual[name]).map(|(path, wanted, found)| (format!(".{name}{path}"), wanted, found))
            });
        }
        (Value::Array(items), Value::Array(others)) if items.len() == others.len() => {
            return items.iter().zip(others).enumerate().find_map(|(index, (item, other))| {
                difference(item, other).map(|(path, wanted, found)| (format!("[{index}]{path}"), wanted, found))
            });
        }
        _ => expected == actual,
    };
    (!same).then(|| (String::new(), expected, actual))
}

/// The JSON, cut short if it would fill a screen.
pub fn brief(value: &Value) -> String {
    let text = value.to_string();
    text.char_indices().nth(1200).map_or_else(|| text.clone(), |(end, _)| format!("{}...", &text[..end]))
}
