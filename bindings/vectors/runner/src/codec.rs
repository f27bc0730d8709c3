//! Between the JSON form of a value and its postcard bytes.

use std::fmt;
use std::num::{IntErrorKind, ParseIntError};
use std::str::FromStr;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use lurcher_bridge::{Blocking, Call, Started, operation};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};

use crate::schema::{Fields, Layout, Schema};

/// A whole number that does not fit its type.
#[derive(Debug)]
pub struct OutOfRange(String);

impl fmt::Display for OutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is out of range", self.0)
    }
}

impl std::error::Error for OutOfRange {}

/// The bytes after a trip through the client's own Rust type.
pub fn echo(ty: &str, bytes: &[u8]) -> Result<Vec<u8>> {
    let arguments = [&postcard::to_stdvec(ty)?, bytes].concat().into();
    match Blocking::start(Call { handle: 0, operation: operation::ECHO, arguments, timeout: None }) {
        Started::Done(outcome) => Ok(outcome?),
        Started::Pending(_) => bail!("echo did not answer at once"),
    }
}

impl Schema {
    pub fn encode(&self, ty: &str, value: &Value) -> Result<Vec<u8>> {
        let misfit = || format!("{value} is not the JSON form of {ty}");
        let counted = |items: Vec<Vec<u8>>| Ok([bytes(items.len())?, items.concat()].concat());
        match self.layout(ty) {
            Layout::Option(_) | Layout::List(_) | Layout::Map(..) if value.is_null() => Ok(vec![0]),
            Layout::Option(inner) => Ok([vec![1], self.encode(inner, value)?].concat()),
            Layout::List(inner) => {
                let items = value.as_array().with_context(misfit)?;
                counted(items.iter().map(|item| self.encode(inner, item)).collect::<Result<_>>()?)
            }
            Layout::Map(key, item) => {
                let entry = |pair: &Value| Ok([self.encode(key, &pair[0])?, self.encode(item, &pair[1])?].concat());
                counted(value.as_array().with_context(misfit)?.iter().map(entry).collect::<Result<_>>()?)
            }
            Layout::Record(fields) => self.encode_fields(fields, value),
            Layout::Names { variants, open } => match variants.iter().position(|(name, _)| value == name) {
                Some(index) => bytes(index),
                None => bytes((variants.len(), value.as_str().filter(|_| open).with_context(misfit)?)),
            },
            Layout::Union(variants) => {
                let mut fields = value.as_object().with_context(misfit)?.clone();
                let tag = fields.remove("variant").unwrap_or_default();
                let index = variants.iter().position(|(name, _)| tag == *name).with_context(misfit)?;
                Ok([bytes(index)?, self.encode_fields(&variants[index].1, &fields.into())?].concat())
            }
            Layout::Primitive => encode_primitive(ty, value).with_context(misfit),
        }
    }

    /// A record's fields or a call's arguments. Null stands for an object in which nothing is given.
    pub fn encode_fields(&self, fields: &Fields, value: &Value) -> Result<Vec<u8>> {
        ensure!(value.is_object() || value.is_null(), "{value} is not an object");
        for key in value.as_object().into_iter().flat_map(Map::keys) {
            ensure!(fields.iter().any(|(name, _)| name == key), "there is no field {key}");
        }
        let field = |(name, ty): &(String, String)| self.encode(ty, &value[name]).with_context(|| format!("in {name}"));
        Ok(fields.iter().map(field).collect::<Result<Vec<_>>>()?.concat())
    }

    /// Reads one value from the front of `input`.
    pub fn decode(&self, ty: &str, input: &mut &[u8]) -> Result<Value> {
        match self.layout(ty) {
            Layout::Option(inner) if take(input)? => self.decode(inner, input),
            Layout::Option(_) => Ok(Value::Null),
            Layout::List(inner) => (0..take::<usize>(input)?).map(|_| self.decode(inner, input)).collect(),
            Layout::Map(key, item) => (0..take::<usize>(input)?)
                .map(|_| Ok(Value::Array(vec![self.decode(key, input)?, self.decode(item, input)?])))
                .collect(),
            Layout::Record(fields) => self.decode_fields(fields, input),
            Layout::Names { variants, .. } => match variants.get(take::<usize>(input)?) {
                Some((name, _)) => Ok(json!(name)),
                None => Ok(take::<String>(input)?.into()),
            },
            Layout::Union(variants) => {
                let (name, fields) = variants.get(take::<usize>(input)?).context("there is no such variant")?;
                let mut value = self.decode_fields(fields, input)?;
                value["variant"] = json!(name);
                Ok(value)
            }
            Layout::Primitive => decode_primitive(ty, input),
        }
    }

    fn decode_fields(&self, fields: &Fields, input: &mut &[u8]) -> Result<Value> {
        let fields = fields.iter().map(|(name, ty)| Ok((name.clone(), self.decode(ty, input)?)));
        fields.collect::<Result<_>>().map(Value::Object)
    }
}

fn encode_primitive(ty: &str, value: &Value) -> Result<Vec<u8>> {
    let text = || value.as_str().context("it is not a string");
    let little_endian = |length| {
        let mut bytes = hex::decode(text()?)?;
        ensure!(bytes.len() == length, "it does not have {} digits", 2 * length);
        bytes.reverse();
        Ok(bytes)
    };
    match ty {
        "bool" if value.is_null() => bytes(false),
        "bool" => bytes(value.as_bool().context("it is not true or false")?),
        "u8" => bytes(whole::<u8>(&value.to_string())?),
        "u16" => bytes(whole::<u16>(&value.to_string())?),
        "u32" => bytes(whole::<u32>(&value.to_string())?),
        "i8" => bytes(whole::<i8>(&value.to_string())?),
        "i16" => bytes(whole::<i16>(&value.to_string())?),
        "i32" => bytes(whole::<i32>(&value.to_string())?),
        "u64" => bytes(whole::<u64>(text()?)?),
        "u128" => bytes(whole::<u128>(text()?)?),
        "i64" => bytes(whole::<i64>(text()?)?),
        "i128" => bytes(whole::<i128>(text()?)?),
        "f32" => little_endian(4),
        "f64" => little_endian(8),
        "MessageId" => little_endian(16),
        "String" => bytes(text()?),
        "Bytes" => bytes(hex::decode(text()?)?),
        "Duration" | "SystemTime" => bytes(Duration::from_millis(whole(text()?)?)),
        _ => bail!("there is no type {ty}"),
    }
}

fn decode_primitive(ty: &str, input: &mut &[u8]) -> Result<Value> {
    Ok(match ty {
        "bool" => take::<bool>(input)?.into(),
        "u8" => take::<u8>(input)?.into(),
        "u16" | "u32" => take::<u32>(input)?.into(),
        "i8" => take::<i8>(input)?.into(),
        "i16" | "i32" => take::<i32>(input)?.into(),
        "u64" | "u128" => take::<u128>(input)?.to_string().into(),
        "i64" | "i128" => take::<i128>(input)?.to_string().into(),
        "f32" => format!("{:08x}", u32::from_le_bytes(take(input)?)).into(),
        "f64" => format!("{:016x}", u64::from_le_bytes(take(input)?)).into(),
        "MessageId" => format!("{:032x}", u128::from_le_bytes(take(input)?)).into(),
        "String" => take::<String>(input)?.into(),
        "Bytes" => hex::encode(take::<Vec<u8>>(input)?).into(),
        "Duration" | "SystemTime" => take::<Duration>(input)?.as_millis().to_string().into(),
        _ => bail!("there is no type {ty}"),
    })
}

fn whole<T: FromStr<Err = ParseIntError>>(digits: &str) -> Result<T> {
    digits.parse().map_err(|error: ParseIntError| {
        let overflows = matches!(error.kind(), IntErrorKind::PosOverflow | IntErrorKind::NegOverflow);
        // An unsigned type takes a minus sign for a bad digit.
        if overflows || digits.parse::<i128>().is_ok() { OutOfRange(digits.into()).into() } else { error.into() }
    })
}

fn bytes(value: impl Serialize) -> Result<Vec<u8>> {
    Ok(postcard::to_stdvec(&value)?)
}

fn take<T: DeserializeOwned>(input: &mut &[u8]) -> Result<T> {
    let (value, rest) = postcard::take_from_bytes(input)?;
    *input = rest;
    Ok(value)
}
