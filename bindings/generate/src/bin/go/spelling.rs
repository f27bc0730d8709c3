//! Go's names for the model's members, and Go's types for its values.

use lurcher_generate::{Enum, Field, Model, Record, Shape, ToSnakeCase, ToUpperCamelCase, Type, Variant};

const INITIALISMS: [&str; 16] =
    ["api", "ca", "cpu", "dns", "http", "id", "ip", "json", "os", "pem", "quic", "tcp", "tls", "ttl", "url", "uuid"];

/// Keywords, and the names that generated methods use themselves.
const TAKEN: &str = "break case chan const continue default defer else fallthrough for func go goto if import \
    interface map package range return select struct switch type var big call context ctx do len list time";

/// `ClientID` for `client_id` or `ClientId`.
pub fn exported(name: &str) -> String {
    let word = |word: &str| match word {
        "ids" => "IDs".into(),
        _ if INITIALISMS.contains(&word) => word.to_uppercase(),
        _ => word.to_upper_camel_case(),
    };
    name.to_snake_case().split('_').map(word).collect()
}

/// `clientID` for `client_id` or `ClientId`.
pub fn private(name: &str) -> String {
    let name = name.to_snake_case();
    let (first, rest) = name.split_once('_').unwrap_or((&name, ""));
    format!("{first}{}", exported(rest))
}

pub fn parameter(name: &str) -> String {
    let clashes = name.len() == 1 || TAKEN.split_whitespace().any(|taken| taken == name);
    if clashes { private(&format!("{name}_value")) } else { private(name) }
}

/// The constant or type for a variant: `DurabilityPersisted`, `ErrNotFound`, `HeaderUint8`.
pub fn variant(owner: &str, name: &str) -> String {
    let prefix = match owner {
        "ErrorKind" => "Err",
        "HeaderValue" => "Header",
        other => other,
    };
    let name = match name.split_at_checked(1) {
        Some(("U", bits)) if bits.parse::<u8>().is_ok() => format!("Uint{bits}"),
        Some(("I", bits)) if bits.parse::<u8>().is_ok() => format!("Int{bits}"),
        Some(("F", bits)) if bits.parse::<u8>().is_ok() => format!("Float{bits}"),
        _ => exported(name),
    };
    format!("{}{name}", exported(prefix))
}

/// A value as Go holds it.
#[derive(Clone)]
pub enum Go {
    /// A type with an encoder's and a decoder's method of the name `codec`.
    Named {
        name: String,
        codec: String,
    },
    Slice(Box<Go>),
    Map(Box<Go>, Box<Go>),
    /// Absent when it equals this zero value.
    OrZero(Box<Go>, &'static str),
    Optional(Box<Go>),
}

impl Go {
    /// A parameter, a result or an element, where a zero number is never taken for an absent one.
    pub fn of(model: &Model, ty: &Type) -> Self {
        let named = |name: &str, codec: &str| Self::Named { name: name.into(), codec: codec.into() };
        let basic = |name| named(name, name);
        let inner = |ty| Box::new(Self::of(model, ty));
        match ty {
            Type::Bool => basic("bool"),
            Type::U8 => basic("uint8"),
            Type::U16 => basic("uint16"),
            Type::U32 => basic("uint32"),
            Type::U64 => basic("uint64"),
            Type::U128 => named("*big.Int", "uint128"),
            Type::I8 => basic("int8"),
            Type::I16 => basic("int16"),
            Type::I32 => basic("int32"),
            Type::I64 => basic("int64"),
            Type::I128 => named("*big.Int", "int128"),
            Type::F32 => basic("float32"),
            Type::F64 => basic("float64"),
            Type::String => basic("string"),
            Type::Bytes => named("[]byte", "bytes"),
            Type::Duration => named("time.Duration", "duration"),
            Type::Time => named("time.Time", "time"),
            Type::MessageId => named("MessageID", "messageID"),
            Type::Headers => named("Headers", "headers"),
            Type::List(item) => Self::Slice(inner(item)),
            Type::Map(key, value) => Self::Map(inner(key), inner(value)),
            Type::Record(name) | Type::Enum(name) => named(&exported(name), &private(name)),
            Type::Object(name) => named(&format!("*{}", exported(name)), &private(name)),
            Type::Option(held) => match &**held {
                Type::String => Self::OrZero(inner(held), "\"\""),
                Type::Enum(name) if is_text(model.enumeration(name)) => Self::OrZero(inner(held), "\"\""),
                Type::Bytes | Type::Enum(_) | Type::U128 | Type::I128 => Self::OrZero(inner(held), "nil"),
                Type::MessageId => Self::OrZero(inner(held), "(MessageID{})"),
                _ => Self::Optional(inner(held)),
            },
        }
    }

    /// A field of a record, or of a variant if there is no `record`.
    pub fn of_field(model: &Model, record: Option<&Record>, field: &Field) -> Self {
        let name = if *field.ty.required() == Type::Bytes { "SecretBytes" } else { "Secret" };
        let secret = Self::Named { name: name.into(), codec: private(name) };
        match Self::of(model, &field.ty) {
            Self::Optional(held) if record.is_some_and(Record::is_options) && zero_means_unset(field) => {
                Self::OrZero(held, "0")
            }
            go if !field.is_secret() => go,
            Self::OrZero(_, zero) => Self::OrZero(Box::new(secret), zero),
            _ => secret,
        }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Named { name, .. } => name.clone(),
            Self::Slice(item) => format!("[]{}", item.name()),
            Self::Map(key, value) => format!("map[{}]{}", key.name(), value.name()),
            Self::OrZero(held, _) => held.name(),
            Self::Optional(held) => format!("Optional[{}]", held.name()),
        }
    }
}

/// Whether the enum is a string type. The others are interfaces.
pub fn is_text(it: &Enum) -> bool {
    it.shape() != Shape::Data || it.name == "Identifier"
}

/// A count, a size or a duration has no use for zero, unless its comment gives zero a meaning. A place always has.
fn zero_means_unset(field: &Field) -> bool {
    let is_amount = matches!(field.ty.required(), Type::U8 | Type::U16 | Type::U32 | Type::U64 | Type::Duration);
    let is_place = ["partition", "offset", "id", "index"].contains(&field.name.rsplit('_').next().unwrap_or_default());
    let comment = field.doc.inline(|mention| mention.snake("")).to_lowercase();
    let mut words = comment.split_whitespace().map(|word| word.trim_matches(|c: char| c.is_ascii_punctuation()));
    is_amount && !is_place && !words.any(|word| word == "0" || word == "zero")
}

/// What a variant's type is defined as, unless it has to be a struct. Pointers and interfaces cannot have methods.
pub fn underlying(model: &Model, variant: &Variant) -> Option<Go> {
    let [field] = variant.fields.as_slice() else { return None };
    let needs_struct = matches!(field.ty, Type::U128 | Type::I128 | Type::Option(_) | Type::Enum(_));
    (field.name == "value" && !needs_struct).then(|| Go::of(model, &field.ty))
}
