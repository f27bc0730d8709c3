//! How names, types and comments are written in C#.

use lurcher_generate::{Code, Doc, Field, Mention, Model, ToLowerCamelCase, ToUpperCamelCase, Type};

pub const WIDTH: usize = 120;

const KEYWORDS: &str = "abstract as base bool break byte case catch char checked class const continue decimal default \
    delegate do double else enum event explicit extern false finally fixed float for foreach goto if implicit in int \
    interface internal is lock long namespace new null object operator out override params private protected public \
    readonly ref return sbyte sealed short sizeof stackalloc static string struct switch this throw true try typeof \
    uint ulong unchecked unsafe ushort using virtual void volatile while";

/// The name of a parameter or a variable.
pub fn local(name: &str) -> String {
    let name = name.to_lower_camel_case();
    if KEYWORDS.split(' ').any(|keyword| keyword == name) { format!("@{name}") } else { name }
}

/// The name of a property, which C# does not allow to be that of its type.
pub fn property(owner: &str, field: &Field) -> String {
    let name = field.name.to_upper_camel_case();
    if name == owner { name + "Value" } else { name }
}

pub fn type_name(ty: &Type) -> String {
    match ty {
        Type::Bool => "bool",
        Type::U8 => "byte",
        Type::U16 => "ushort",
        Type::U32 => "uint",
        Type::U64 => "ulong",
        Type::U128 => "UInt128",
        Type::I8 => "sbyte",
        Type::I16 => "short",
        Type::I32 => "int",
        Type::I64 => "long",
        Type::I128 => "Int128",
        Type::F32 => "float",
        Type::F64 => "double",
        Type::String => "string",
        Type::Bytes => "ReadOnlyMemory<byte>",
        Type::Duration => "TimeSpan",
        Type::Time => "DateTimeOffset",
        Type::MessageId => "MessageId",
        Type::Headers => "Headers",
        Type::Option(inner) => return format!("{}?", type_name(inner)),
        Type::List(item) => return format!("IReadOnlyList<{}>", type_name(item)),
        Type::Map(key, value) => return format!("IReadOnlyDictionary<{}, {}>", type_name(key), type_name(value)),
        Type::Record(name) | Type::Enum(name) | Type::Object(name) => name,
    }
    .into()
}

/// The type of a record's property. The bytes of a message to send may be given as text.
pub fn property_type(owner: &str, field: &Field) -> String {
    let name = type_name(&field.ty);
    if owner == "Message" { name.replace(&type_name(&Type::Bytes), "MessageData") } else { name }
}

/// Whether the type is certain to be a class, so that a caller can pass null for it.
pub fn is_class(model: &Model, ty: &Type) -> bool {
    match ty {
        Type::Enum(name) => model.enumeration(name).shape() == lurcher_generate::Shape::Data,
        _ => matches!(ty, Type::String | Type::Headers | Type::List(_) | Type::Map(..) | Type::Record(_)),
    }
}

/// Prints a comment's first paragraph as its summary and the others as remarks.
pub fn document(code: &mut Code, doc: &Doc) {
    let (summary, mut rest) = doc.split();
    element(code, "summary", "", &summary);
    if rest.split().1.is_empty() {
        return element(code, "remarks", "", &rest);
    }
    code.line("/// <remarks>");
    while !rest.is_empty() {
        let (paragraph, others) = rest.split();
        element(code, "para", "", &paragraph);
        rest = others;
    }
    code.line("/// </remarks>");
}

/// Prints one XML element of a comment, unless it would be empty.
pub fn element(code: &mut Code, tag: &str, attributes: &str, doc: &Doc) {
    if doc.is_empty() {
        return;
    }
    let doc = doc.map(|text| text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;"));
    let mention = |mention: Mention| format!("<c>{}</c>", mention.pascal("null"));
    let line = format!("/// <{tag}{attributes}>{}</{tag}>", doc.inline(mention));
    if line.chars().count() <= code.room(WIDTH) {
        code.line(line);
    } else {
        let lines = doc.lines(code.room(WIDTH) - 4, mention);
        code.line(format!("/// <{tag}{attributes}>")).lines("/// ", lines).line(format!("/// </{tag}>"));
    }
}

/// Prints a member whose body is one expression.
pub fn arrow(code: &mut Code, head: &str, body: &str) {
    let line = format!("{head} => {body};");
    if line.len() <= code.room(WIDTH) {
        code.line(line);
    } else {
        code.open(format!("{head} =>")).line(format!("{body};")).close("");
    }
}
