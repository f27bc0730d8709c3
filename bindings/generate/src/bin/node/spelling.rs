//! How the model's names, types and comments are written in TypeScript.

use lurcher_generate::{
    Code, Doc, Enum, Field, Mention, Model, Record, Shape, ToLowerCamelCase, ToSnakeCase, Type, Variant,
};

const WIDTH: usize = 120;

/// Enums whose variants are bare values where JavaScript's types can tell them apart.
const UNIONS: [&str; 2] = ["Identifier", "Position"];

/// JavaScript's own errors that an error kind could be named after.
const BUILT_IN_ERRORS: [&str; 7] = ["Aggregate", "Eval", "Range", "Reference", "Suppressed", "Syntax", "Type"];

/// Which way a value travels. Input is the more lenient.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    In,
    Out,
}

/// What a variant of an enum with data looks like.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// An object with the variant's name as its `type`.
    Tagged,
    /// The variant's name.
    Literal,
    // The variant's only field, which is of this type.
    String,
    Integer,
    Date,
    Map,
}

pub fn forms(it: &Enum) -> Vec<(&Variant, Form)> {
    let mut forms: Vec<(&Variant, Form)> = Vec::new();
    for variant in &it.variants {
        let wanted = match variant.fields.iter().map(|field| &field.ty).collect::<Vec<_>>().as_slice() {
            [] => Form::Literal,
            [Type::String] => Form::String,
            [Type::U32 | Type::U64] => Form::Integer,
            [Type::Time] => Form::Date,
            [Type::Map(..)] => Form::Map,
            _ => Form::Tagged,
        };
        let clashes = |(_, earlier): &(&Variant, Form)| match (*earlier, wanted) {
            (Form::Literal, Form::Literal) => false,
            (Form::Literal, Form::String) | (Form::String, Form::Literal) => true,
            _ => *earlier == wanted,
        };
        let bare = UNIONS.contains(&it.name.as_str()) && !forms.iter().any(clashes);
        forms.push((variant, if bare { wanted } else { Form::Tagged }));
    }
    forms
}

pub fn error_class(kind: &str) -> String {
    format!("{}{kind}Error", if BUILT_IN_ERRORS.contains(&kind) { "Lurcher" } else { "" })
}

pub fn camel(name: &str) -> String {
    name.to_lower_camel_case()
}

/// A variant's name as a string literal.
pub fn tag(variant: &Variant) -> String {
    format!("{:?}", variant.name.to_snake_case())
}

/// The names of fields as string literals.
pub fn quoted<'a>(fields: impl IntoIterator<Item = &'a Field>) -> Vec<String> {
    fields.into_iter().map(|field| format!("{:?}", camel(&field.name))).collect()
}

/// What stands for a field that is not given, unless that is `undefined`.
pub fn default(ty: &Type) -> Option<&'static str> {
    match ty {
        Type::Bool => Some("false"),
        Type::List(_) => Some("[]"),
        Type::Map(..) => Some("new Map<never, never>()"),
        _ => None,
    }
}

/// The property with the kinds of a record's headers. A record that can be sent again has only that view.
pub fn typed_view(model: &Model, record: &Record, field: &Field) -> Option<String> {
    (field.ty == Type::Headers && !model.is_input(&record.name)).then(|| camel(&format!("typed_{}", field.name)))
}

/// Whether a record travels both ways and has a narrower type as a result.
pub fn has_resolved_form(model: &Model, name: &str) -> bool {
    let differs = |it: &Field| it.ty.has_default() || spell(model, &it.ty, Way::In) != spell(model, &it.ty, Way::Out);
    model.is_input(name) && model.is_output(name) && model.record(name).fields.iter().any(differs)
}

pub fn spell(model: &Model, ty: &Type, way: Way) -> String {
    use Type::*;
    let either = |input: &str, output: &str| (if way == Way::In { input } else { output }).to_owned();
    let inner = |ty| spell(model, ty, way);
    match ty {
        Bool => "boolean".into(),
        U8 | U16 | U32 | I8 | I16 | I32 | F32 | F64 | Duration => "number".into(),
        U64 | U128 | I64 | I128 => either("bigint | number", "bigint"),
        MessageId => either("bigint | string | Uint8Array", "bigint"),
        String => "string".into(),
        Bytes => either("Data", "Buffer"),
        Time => "Date".into(),
        Headers => either("HeadersInit", "Header[]"),
        Option(ty) => format!("{} | undefined", inner(ty)),
        List(item) if way == Way::In => format!("Iterable<{}>", inner(item)),
        List(item) => format!("({})[]", inner(item)),
        Map(key, value) if way == Way::In && **key == String => format!("Dictionary<{}>", inner(value)),
        Map(key, value) => format!("{}<{}, {}>", either("ReadonlyMap", "Map"), inner(key), inner(value)),
        Record(name) if name == "Error" => "LurcherError".into(),
        Record(name) if name == "Message" && way == Way::In => "Message | Data".into(),
        Record(name) if way == Way::Out && has_resolved_form(model, name) => format!("Resolved{name}"),
        Record(name) | Enum(name) | Object(name) => name.clone(),
    }
}

/// A field's comment, with what JavaScript's types leave unsaid.
pub fn field_doc(field: &Field, way: Way) -> Doc {
    match field.ty.required() {
        Type::Duration => field.doc.and("In milliseconds."),
        Type::MessageId if way == Way::In => field.doc.and("A string must be a UUID, and bytes the 16 of one."),
        _ => field.doc.clone(),
    }
}

pub fn comment(code: &mut Code, model: &Model, doc: &Doc) {
    let is_string = |owner: &str| model.enums.iter().any(|it| it.name == owner && it.shape() != Shape::Data);
    let mention = |mention: Mention| match mention {
        Mention::Member("ErrorKind", kind) => format!("`{}`", error_class(kind)),
        Mention::Member(owner, variant) if is_string(owner) => format!("`{:?}`", variant.to_snake_case()),
        other => format!("`{}`", other.camel("undefined")),
    };
    let lines = doc.map(|text| text.replace("*/", "*\\/")).lines(code.room(WIDTH) - 3, mention);
    match lines.as_slice() {
        [] => code,
        [line] if line.chars().count() + 7 <= code.room(WIDTH) => code.line(format!("/** {line} */")),
        _ => code.line("/**").lines(" * ", lines).line(" */"),
    };
}
