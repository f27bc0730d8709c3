//! From the short forms that scenarios and wire vectors use to the forms of the driver protocol.

use std::time::{SystemTime, UNIX_EPOCH};

use anyhow::{Context, Result, bail};
use serde_json::{Value, json};

use crate::schema::{Fields, Layout, Schema, Variant};

const HOUR_MS: u64 = 3_600_000;

pub fn now_ms() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_millis() as u64)
}

impl Schema {
    pub(crate) fn expand(&self, ty: &str, short: &Value) -> Result<Value> {
        let items = || short.as_array().with_context(|| format!("{short} is not a list"));
        match self.layout(ty) {
            _ if short.is_null() => Ok(Value::Null),
            Layout::Option(inner) => self.expand(inner, short),
            Layout::List(inner) => items()?.iter().map(|item| self.expand(inner, item)).collect(),
            Layout::Map(key, value) => {
                let pair = |it: &Value| Ok(json!([self.expand(key, &it[0])?, self.expand(value, &it[1])?]));
                items()?.iter().map(pair).collect()
            }
            Layout::Record(_) if ty.ends_with("Message") && short.is_string() => {
                self.expand(ty, &json!({"payload": short}))
            }
            Layout::Record(_) if ty == "Header" && short.is_array() => {
                self.expand(ty, &json!({"name": short[0], "value": short[1]}))
            }
            Layout::Record(fields) => self.expand_fields(fields, short),
            Layout::Names { .. } => Ok(short.clone()),
            Layout::Union(variants) => self.expand_variant(variants, short),
            Layout::Primitive => Ok(primitive(ty, short)),
        }
    }

    fn expand_fields(&self, fields: &Fields, short: &Value) -> Result<Value> {
        let field = |(name, value): (&String, &Value)| {
            let (_, ty) =
                fields.iter().find(|it| it.0 == *name).with_context(|| format!("there is no field {name}"))?;
            Ok((name.clone(), self.expand(ty, value)?))
        };
        let given = short.as_object().with_context(|| format!("{short} is not an object"))?;
        given.iter().map(field).collect::<Result<_>>().map(Value::Object)
    }

    fn expand_variant(&self, variants: &[Variant], short: &Value) -> Result<Value> {
        let named = |name: &str| variants.iter().find(|it| it.0 == name);
        let holding = |ty| variants.iter().find(|(_, fields)| matches!(&fields[..], [(_, only)] if only == ty));
        let (variant, content) = match short {
            Value::String(name) if named(name).is_some_and(|it| it.1.is_empty()) => (named(name), &json!({})),
            Value::String(_) => (holding("String"), short),
            Value::Number(_) => (holding("u32"), short),
            Value::Object(tagged) if tagged.len() == 1 => {
                tagged.iter().map(|(name, content)| (named(name), content)).next().expect("there is one")
            }
            _ => (None, short),
        };
        let Some((name, fields)) = variant else { bail!("{short} is no variant") };
        let content = if fields.len() == 1 { &json!({&fields[0].0: content}) } else { content };
        let mut value = self.expand_fields(fields, content)?;
        value["variant"] = json!(name);
        Ok(value)
    }
}

fn primitive(ty: &str, short: &Value) -> Value {
    if let (Some(text), Some(times)) = (short["repeat"].as_str(), short["times"].as_u64()) {
        return primitive(ty, &json!(text.repeat(times as usize)));
    }
    match (ty, short) {
        ("Bytes", Value::String(text)) => hex::encode(text).into(),
        ("Bytes", _) => short["hex"].clone(),
        ("SystemTime", _) if short == "recent" => json!({"$between": [now_ms() - HOUR_MS, now_ms() + HOUR_MS]}),
        ("u64" | "i64" | "u128" | "i128" | "Duration" | "SystemTime", Value::Number(n)) => n.to_string().into(),
        ("MessageId", Value::Number(n)) => n.as_u64().map(|n| format!("{n:032x}")).into(),
        ("f32", Value::Number(n)) => n.as_f64().map(|n| format!("{:08x}", (n as f32).to_bits())).into(),
        ("f64", Value::Number(n)) => n.as_f64().map(|n| format!("{:016x}", n.to_bits())).into(),
        _ => short.clone(),
    }
}
