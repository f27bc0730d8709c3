//! How C++ spells the model's names, types and comments.

use lurcher_generate::{Code, Doc, Mention, Model, NOTICE, Shape, Type};

/// Keywords that are plausible names, and lower-case macros of the platform.
const RESERVED: &str = "and asm auto bool case catch char class concept default delete double errno explicit export \
    extern float friend goto inline int linux long mutable namespace new not operator or private protected public \
    register requires short signed stderr stdin stdout switch template this throw typename union unix unsigned using \
    virtual void volatile xor";

/// Makes a function a template, so that a program compiles it, and all that it needs, only if it calls it.
pub const LAZY: &str = "template <class = void>\n";

/// The same, where the function has been declared already.
pub const LAZY_AGAIN: &str = "template <class>\n";

/// A field, parameter or method.
pub fn name(name: &str) -> String {
    if RESERVED.split(' ').any(|word| word == name) { format!("{name}_") } else { name.into() }
}

/// The type of a field or a result.
pub fn owned(ty: &Type) -> String {
    match ty {
        Type::Bool => "bool".into(),
        Type::U8 | Type::U16 | Type::U32 | Type::U64 => format!("std::uint{}_t", &ty.to_string()[1..]),
        Type::I8 | Type::I16 | Type::I32 | Type::I64 => format!("std::int{}_t", &ty.to_string()[1..]),
        Type::U128 => "UInt128".into(),
        Type::I128 => "Int128".into(),
        Type::F32 => "float".into(),
        Type::F64 => "double".into(),
        Type::String => "std::string".into(),
        Type::Duration => "std::chrono::nanoseconds".into(),
        Type::Time => "Timestamp".into(),
        Type::Bytes | Type::MessageId | Type::Headers => ty.to_string(),
        Type::Option(inner) => format!("std::optional<{}>", owned(inner)),
        Type::List(inner) => format!("std::vector<{}>", owned(inner)),
        Type::Map(key, value) => format!("std::map<{}, {}>", owned(key), owned(value)),
        Type::Record(name) => record(name),
        Type::Enum(name) | Type::Object(name) => name.clone(),
    }
}

/// `Error` is the exception, which keeps the record inside.
pub fn record(name: &str) -> String {
    if name == "Error" { "detail::ErrorData".into() } else { name.into() }
}

pub fn result(ty: Option<&Type>) -> String {
    ty.map_or("void".into(), owned)
}

/// The type of a parameter.
pub fn borrowed(model: &Model, ty: &Type) -> String {
    match ty {
        Type::String => "std::string_view".into(),
        _ if is_scalar(model, ty) => owned(ty),
        _ => format!("const {}&", owned(ty)),
    }
}

pub fn is_scalar(model: &Model, ty: &Type) -> bool {
    match ty {
        Type::Enum(name) => model.enumeration(name).shape() == Shape::Plain,
        Type::String | Type::Bytes | Type::Headers => false,
        _ => ty.primitive().is_some(),
    }
}

pub fn join(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().collect::<Vec<_>>().join(", ")
}

pub fn comment(code: &mut Code, doc: &Doc) {
    let lines = doc.lines(code.room(116), |mention| match mention {
        Mention::Member(owner, member) => format!("`{owner}::{member}`"),
        _ => format!("`{}`", mention.snake("std::nullopt")),
    });
    code.blank().lines("/// ", lines);
}

/// The start of a header, up to its opening of `namespace`.
pub fn header(own: &[&str], standard: &[&str], namespace: &str) -> Code {
    let mut code = Code::new("    ");
    code.line(format!("// {NOTICE}\n\n#pragma once")).blank();
    code.lines("#include ", own.iter().map(|it| format!("\"{it}\""))).blank();
    code.lines("#include ", standard.iter().map(|it| format!("<{it}>"))).blank();
    code.line(format!("namespace {namespace} {{\n"));
    code
}

/// Closes the namespace, to which the formatter adds its name.
pub fn end(mut code: Code) -> Code {
    code.blank().line("}");
    code
}
