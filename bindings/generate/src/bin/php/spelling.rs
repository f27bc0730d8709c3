//! How the model's names, types and comments are written in PHP.

use lurcher_generate::{Code, Doc, Enum, Field, Mention, Model, Shape, ToLowerCamelCase, ToSnakeCase, Type, Variant};

use crate::layout::{self, WIDTH};

/// Enums whose variants with a field are plain values in PHP, told apart by their types.
pub const UNIONS: [&str; 2] = ["Identifier", "Position"];

/// PHP's own exceptions that an error kind could be named after.
const BUILT_IN_EXCEPTIONS: [&str; 8] =
    ["InvalidArgument", "Domain", "Length", "Logic", "OutOfRange", "Overflow", "Range", "Runtime"];

pub fn exception(kind: &str) -> String {
    format!("{}{kind}Exception", if BUILT_IN_EXCEPTIONS.contains(&kind) { "Lurcher" } else { "" })
}

pub fn variable(name: &str) -> String {
    format!("${}", name.to_lower_camel_case())
}

/// `StringValue` for `HeaderValue::String`, since PHP reserves names such as `String`.
pub fn variant_class(owner: &Enum, variant: &Variant) -> String {
    format!("{}{}", variant.name, &owner.name[owner.name.rfind(char::is_uppercase).unwrap_or(0)..])
}

pub fn is_union(it: &Enum) -> bool {
    UNIONS.contains(&it.name.as_str())
}

/// Whether an application gives a value or gets it.
#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    In,
    Out,
}

/// A parameter, or the property that it is promoted to.
pub struct Slot {
    pub declaration: String,
    pub variable: String,
    /// The type as PHPDoc has it.
    pub detailed: String,
    pub doc: Doc,
}

#[derive(Clone, Copy)]
pub struct Php<'a> {
    pub model: &'a Model,
    /// Whether a `u64` may need all its bits, unlike a count or an offset.
    wide: bool,
}

impl<'a> Php<'a> {
    pub fn new(model: &'a Model) -> Self {
        Self { model, wide: false }
    }

    /// The spelling for the fields of an enum.
    pub fn inside(self, it: &Enum) -> Self {
        Self { wide: it.name == "HeaderValue", ..self }
    }

    pub fn is_big(self, ty: &Type) -> bool {
        matches!(ty, Type::U128 | Type::I128) || (self.wide && *ty == Type::U64)
    }

    /// The type as PHPDoc has it.
    pub fn detailed(self, ty: &Type, way: Way) -> String {
        use Type::*;
        let either = |given: &str, got: &str| if way == Way::In { given } else { got }.to_owned();
        match ty {
            U64 if self.wide => either("BigInteger|int|string", "BigInteger"),
            U128 | I128 => either("BigInteger|int|string", "BigInteger"),
            U8 | U16 | U32 | U64 | I8 | I16 | I32 | I64 => "int".into(),
            Bool => "bool".into(),
            F32 | F64 => "float".into(),
            String | Bytes => "string".into(),
            Duration => either("DateInterval|float|int", "float"),
            Time => either("DateTimeInterface", "DateTimeImmutable"),
            MessageId => either("MessageId|int|string", "MessageId"),
            Headers => either("array<array-key, Header|HeaderValue|bool|float|int|string>", "list<Header>"),
            Option(inner) => format!("{}|null", self.detailed(inner, way)),
            List(inner) if way == Way::In && inner.name() == Some("Message") => "iterable<Message|string>".into(),
            List(inner) => format!("list<{}>", self.detailed(inner, way)),
            Map(key, value) => format!("array<{}, {}>", self.detailed(key, way), self.detailed(value, way)),
            Record(name) if name == "Error" => "LurcherException".into(),
            Record(name) | Object(name) => name.clone(),
            Enum(name) => match self.model.enumeration(name) {
                it if is_union(it) => {
                    let member = |it: &Variant| it.fields.first().map_or(name.clone(), |it| self.detailed(&it.ty, way));
                    let mut members: Vec<_> = it.variants.iter().map(member).collect();
                    members.sort();
                    members.dedup();
                    members.join("|")
                }
                it if it.shape() == Shape::Open => format!("{name}|string"),
                _ => name.clone(),
            },
        }
    }

    /// The type as PHP declares it.
    pub fn native(self, ty: &Type, way: Way) -> String {
        let mut depth = 0;
        let outside_generics = |c: &char| {
            depth += i32::from(*c == '<') - i32::from(*c == '>');
            depth == 0 && *c != '>'
        };
        let bare: String = self.detailed(ty, way).chars().filter(outside_generics).collect();
        match bare.split('|').map(|it| if it == "list" { "array" } else { it }).collect::<Vec<_>>().as_slice() {
            [only, "null"] => format!("?{only}"),
            members => members.join("|"),
        }
    }

    /// Parameters for `fields`. Those at the end that can be left out have defaults, if an application gives them.
    pub fn slots(self, fields: &[Field], way: Way, modifiers: &str) -> Vec<Slot> {
        let required = fields.iter().rposition(|field| way == Way::Out || !field.ty.has_default());
        let slot = |(index, field): (usize, &Field)| {
            let default = if Some(index) <= required { String::new() } else { format!(" = {}", absent(&field.ty)) };
            // A URL may hold a password.
            let attribute = if field.is_secret() || field.name == "url" { "#[SensitiveParameter] " } else { "" };
            let variable = variable(&field.name);
            let declaration = format!("{attribute}{modifiers}{} {variable}{default}", self.native(&field.ty, way));
            Slot { declaration, variable, detailed: self.detailed(&field.ty, way), doc: field.doc.clone() }
        };
        fields.iter().enumerate().map(slot).collect()
    }

    pub fn doc_lines(self, doc: &Doc, width: usize) -> Vec<String> {
        let mention = |mention: Mention| match mention {
            Mention::Member("ErrorKind", kind) => format!("`{}`", exception(kind)),
            Mention::Member(..) => format!("`{}`", mention.camel("null").replace('.', "::")),
            other => format!("`{}`", other.camel("null")),
        };
        doc.map(|text| text.replace("*/", "*\\/")).lines(width, mention)
    }

    /// Adds a doc comment, with a tag for each parameter that its declaration does not explain, and then `tags`.
    pub fn comment(self, code: &mut Code, doc: &Doc, slots: &[Slot], tags: &[String]) {
        let width = code.room(WIDTH) - 3;
        let (mut lines, mut tail) = (self.doc_lines(doc, width), Vec::new());
        for slot in slots.iter().filter(|slot| !slot.doc.is_empty() || slot.detailed.contains('<')) {
            let head = format!("@param {} {}", slot.detailed, slot.variable);
            match self.doc_lines(&slot.doc, width - 4).as_slice() {
                [line] if head.len() + line.chars().count() < width => tail.push(format!("{head} {line}")),
                text => tail.extend([head].into_iter().chain(text.iter().map(|line| format!("    {line}")))),
            }
        }
        tail.extend_from_slice(tags);
        if !lines.is_empty() && !tail.is_empty() {
            lines.push(String::new());
        }
        layout::comment(code, &[lines, tail].concat());
    }

    /// A `@return` tag, where the declared type does not say everything.
    pub fn return_tag(self, ty: &Type) -> Vec<String> {
        let detailed = self.detailed(ty, Way::Out);
        detailed.contains('<').then(|| format!("@return {detailed}")).into_iter().collect()
    }
}

/// The value of a parameter that is left out.
pub fn absent(ty: &Type) -> &'static str {
    match ty {
        Type::Option(_) => "null",
        Type::Bool => "false",
        _ => "[]",
    }
}

pub fn declarations(slots: &[Slot]) -> Vec<String> {
    slots.iter().map(|slot| slot.declaration.clone()).collect()
}

pub fn quoted_snake(name: &str) -> String {
    format!("'{}'", name.to_snake_case())
}
