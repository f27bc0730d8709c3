//! Headers as JSON. Text and booleans are themselves, and any other kind is like `{"u64": "7"}`.
//!
//! Numbers are spelt in strings, because many readers of JSON round those beyond 53 bits and none takes a NaN.

use data_encoding::BASE64;
use lurcher::{Header, HeaderValue, Headers};
use serde_json::{Value, json};

use super::base64;
use crate::output::escape;

macro_rules! numbers {
    ($($variant:ident = $kind:literal),*) => {
        /// The name of the kind, and the digits.
        fn spell_number(value: &HeaderValue) -> Option<(&'static str, String)> {
            match value {
                $(HeaderValue::$variant(number) => Some(($kind, format!("{number:?}"))),)*
                _ => None,
            }
        }

        fn parse_number(kind: &str, text: &str) -> Result<HeaderValue, String> {
            match kind {
                $($kind => text.parse().map(HeaderValue::$variant).map_err(|_| format!("{text:?} is no {kind}")),)*
                _ => Err(format!("there is no kind {kind:?}; there are {}", concat!("raw", $(", ", $kind),*))),
            }
        }
    };
}

numbers! {
    I8 = "i8", I16 = "i16", I32 = "i32", I64 = "i64", I128 = "i128",
    U8 = "u8", U16 = "u16", U32 = "u32", U64 = "u64", U128 = "u128",
    F32 = "f32", F64 = "f64"
}

/// Such as `source=web`, for a table.
pub fn to_text(header: &Header) -> String {
    let show = |value: &HeaderValue| match value {
        HeaderValue::String(text) => text.clone(),
        HeaderValue::Bool(flag) => flag.to_string(),
        HeaderValue::Raw(bytes) | HeaderValue::Other { bytes, .. } => escape::bytes(bytes),
        number => spell_number(number).map_or_else(|| format!("{number:?}"), |(_, digits)| digits),
    };
    format!("{}={}", show(&header.name), show(&header.value))
}

pub fn to_json(header: &Header) -> Value {
    let spell = |value: &HeaderValue| match value {
        HeaderValue::String(text) => json!(text),
        HeaderValue::Bool(flag) => json!(flag),
        HeaderValue::Raw(bytes) => json!({ "raw": BASE64.encode(bytes) }),
        HeaderValue::Other { kind, bytes } => json!({ kind.to_string(): BASE64.encode(bytes) }),
        number => spell_number(number).map_or(Value::Null, |(kind, digits)| json!({ kind: digits })),
    };
    json!({ "name": spell(&header.name), "value": spell(&header.value) })
}

/// From a list of what [`to_json`] gives, or from an object of names and values.
pub fn all_from_json(json: &Value) -> Result<Headers, String> {
    let header = |name: &Value, value: &Value| {
        let explain = |cause| format!("header {name}: {cause}");
        Ok(Header { name: from_json(name).map_err(explain)?, value: from_json(value).map_err(explain)? })
    };
    match json {
        Value::Null => Ok(Headers::new()),
        Value::Array(list) => list.iter().map(|entry| header(&entry["name"], &entry["value"])).collect(),
        Value::Object(map) => map.iter().map(|(name, value)| header(&json!(name), value)).collect(),
        _ => Err("\"headers\" must be an object, or a list of objects with a \"name\" and a \"value\"".to_owned()),
    }
}

fn from_json(json: &Value) -> Result<HeaderValue, String> {
    let tagged = json.as_object().filter(|object| object.len() == 1).and_then(|object| object.iter().next());
    match (json, json.as_i64(), tagged) {
        (Value::String(text), ..) => Ok(text.as_str().into()),
        (Value::Bool(flag), ..) => Ok((*flag).into()),
        (_, Some(integer), _) => Ok(integer.into()),
        (.., Some((kind, Value::String(text)))) => match kind.parse() {
            Ok(kind) => base64(text).map(|bytes| HeaderValue::Other { kind, bytes }),
            Err(_) if kind == "raw" => base64(text).map(HeaderValue::Raw),
            Err(_) => parse_number(kind, text),
        },
        _ => {
            Err(r#"give text, a boolean, an i64, or a kind and its value in quotes, such as {"f64": "1.5"}"#.to_owned())
        }
    }
}
