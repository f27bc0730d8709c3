//! The statements that encode a value and the expressions that decode one.

use lurcher_generate::{ToLowerCamelCase, Type};

use crate::spelling::class;

/// The name of the `Encoder` and `Decoder` methods for a type without parts.
pub fn primitive(ty: &Type, wide: bool) -> String {
    match ty {
        Type::U64 if wide => "bigU64".into(),
        _ => ty.primitive().expect("the type has no parts").to_lower_camel_case(),
    }
}

/// A statement that writes `value`, which errors call `name`.
pub fn write(ty: &Type, wide: bool, value: &str, name: &str) -> String {
    write_nested(ty, wide, value, name, 0)
}

fn write_nested(ty: &Type, wide: bool, value: &str, name: &str, depth: usize) -> String {
    use Type::*;
    let inner = |ty, value: &str| write_nested(ty, wide, value, name, depth + 1);
    let local = |word: &str| format!("{word}{}", if depth == 0 { "".into() } else { depth.to_string() });
    match ty {
        Option(ty) => format!("if (encoder.present({value})) {{\n{}\n}}", inner(ty, value)),
        List(ty) => {
            let item = local("item");
            format!("encoder.list({value}, {item} -> {});", lambda_body(&[inner(ty, &item)]))
        }
        Map(key_type, value_type) => {
            let (key, item) = (local("entryKey"), local("entryValue"));
            let body = lambda_body(&[inner(key_type, &key), inner(value_type, &item)]);
            format!("encoder.map({value}, ({key}, {item}) -> {body});")
        }
        Record(_) | Enum(_) => format!("{value}.write(encoder);"),
        Object(_) => unreachable!("an object is never an argument"),
        U8 | U16 | U32 | U64 | U128 | I128 | String | Duration | Time => {
            format!("encoder.{}({value}, {name:?});", primitive(ty, wide))
        }
        Bool | I8 | I16 | I32 | I64 | F32 | F64 | Bytes | MessageId | Headers => {
            format!("encoder.{}({value});", primitive(ty, wide))
        }
    }
}

/// Statements as the body of a lambda: an expression if there is just one.
pub fn lambda_body(statements: &[String]) -> String {
    match statements {
        [only] if only.ends_with(';') => only[..only.len() - 1].into(),
        _ => format!("{{{}}}", statements.join("\n")),
    }
}

/// An expression that reads a value.
pub fn read(ty: &Type, wide: bool) -> String {
    match ty {
        Type::Option(inner) => format!("decoder.bool() ? {} : null", read(inner, wide)),
        Type::List(inner) => format!("decoder.list(() -> {})", read(inner, wide)),
        Type::Map(key, value) => format!("decoder.map(() -> {}, () -> {})", read(key, wide), read(value, wide)),
        Type::Record(name) | Type::Enum(name) => format!("{}.read(decoder)", class(name)),
        Type::Object(name) => format!("new {name}(decoder.u64())"),
        _ => format!("decoder.{}()", primitive(ty, wide)),
    }
}
