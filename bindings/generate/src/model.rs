//! The client's API as printers see it. Names are Rust's: `snake_case` members and `UpperCamelCase` types.

use std::collections::BTreeSet;
use std::fmt;

use crate::Doc;

/// Operations that the bridge has beside the model's methods, by name and number. docs/bindings.md describes them.
pub const BUILT_IN_OPERATIONS: [(&str, u32); 7] =
    [("echo", 1), ("peek", 2), ("ready", 3), ("logs", 4), ("attach", 5), ("work", 6), ("cancelled", 7)];

/// The number of the first method. The others follow in the order of [`Model::methods`].
pub(crate) const FIRST_OPERATION: u32 = 16;

/// Everything that the client exports, in source order.
#[derive(Clone, Debug, Default)]
pub struct Model {
    /// Free functions, such as `connect`.
    pub functions: Vec<Method>,
    pub objects: Vec<Object>,
    /// Includes `Error`, which every failed call returns.
    pub records: Vec<Record>,
    /// Includes `ErrorKind`.
    pub enums: Vec<Enum>,
}

/// The type of a value. docs/bindings.md gives the layout of each.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Type {
    Bool,
    U8,
    U16,
    U32,
    U64,
    U128,
    I8,
    I16,
    I32,
    I64,
    I128,
    F32,
    F64,
    String,
    Bytes,
    Duration,
    /// `SystemTime`.
    Time,
    MessageId,
    /// Laid out as a list of the record `Header`.
    Headers,
    /// Never holds another `Option`.
    Option(Box<Type>),
    List(Box<Type>),
    Map(Box<Type>, Box<Type>),
    Record(String),
    Enum(String),
    /// Only ever a method's whole result. It crosses as a handle.
    Object(String),
}

/// Something with methods that lives in Rust. Each has an async `close`.
#[derive(Clone, Debug)]
pub struct Object {
    pub name: String,
    pub doc: Doc,
    pub methods: Vec<Method>,
}

/// A method or a free function. Any of them can fail with an `Error`.
#[derive(Clone, Debug)]
pub struct Method {
    pub name: String,
    pub doc: Doc,
    /// The object that it belongs to, unless it is a free function.
    pub owner: Option<String>,
    /// The number by which the bridge knows it.
    pub operation: u32,
    /// Every parameter in the order of encoding, the options included.
    pub parameters: Vec<Parameter>,
    pub returns: Option<Type>,
    /// False if it never waits, so that it can be a plain method in every language.
    pub is_async: bool,
    /// Whether a language adds a timeout: true if it is async and has no `timeout` parameter or option of its own.
    pub takes_timeout: bool,
    /// Whether a language adds a handler after the required parameters. The handler stays on its side of the boundary.
    pub takes_handler: bool,
    /// Whether the Rust signature returns a `Result`. Only the bridge cares.
    pub returns_result: bool,
}

#[derive(Clone, Debug)]
pub struct Parameter {
    pub name: String,
    pub ty: Type,
    /// Whether the Rust signature borrows it. Only the bridge cares.
    pub by_reference: bool,
}

#[derive(Clone, Debug)]
pub struct Record {
    pub name: String,
    pub doc: Doc,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// The only field of a tuple variant is called `value`.
    pub name: String,
    pub doc: Doc,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub struct Enum {
    pub name: String,
    pub doc: Doc,
    pub variants: Vec<Variant>,
}

#[derive(Clone, Debug)]
pub struct Variant {
    pub name: String,
    pub doc: Doc,
    /// What is encoded before the fields.
    pub index: u32,
    pub fields: Vec<Field>,
}

/// How an enum should look in a language.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// No variant has fields.
    Plain,
    /// Variants without fields, then `Other { name }`: a string with known values, which are the names in snake case.
    Open,
    /// A tagged union.
    Data,
}

/// A record or an enum.
#[derive(Clone, Copy, Debug)]
pub enum Declaration<'a> {
    Record(&'a Record),
    Enum(&'a Enum),
}

impl Model {
    /// The record of that name. Panics if there is none, as do the other look-ups.
    pub fn record(&self, name: &str) -> &Record {
        self.records.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("the client has no record {name}"))
    }

    pub fn enumeration(&self, name: &str) -> &Enum {
        self.enums.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("the client has no enum {name}"))
    }

    pub fn object(&self, name: &str) -> &Object {
        self.objects.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("the client has no object {name}"))
    }

    /// The free functions, then every object's methods.
    pub fn methods(&self) -> impl Iterator<Item = &Method> {
        self.functions.iter().chain(self.objects.iter().flat_map(|object| &object.methods))
    }

    /// The variants of `ErrorKind`. A language has one exception type for each.
    pub fn error_kinds(&self) -> &[Variant] {
        &self.enumeration("ErrorKind").variants
    }

    /// Every record and enum, each after those that it contains.
    pub fn declarations(&self) -> Vec<Declaration<'_>> {
        let enums = self.enums.iter().map(|it| Type::Enum(it.name.clone()));
        let records = self.records.iter().map(|it| Type::Record(it.name.clone()));
        let declaration = |ty| match ty {
            Type::Record(name) => Some(Declaration::Record(self.record(&name))),
            Type::Enum(name) => Some(Declaration::Enum(self.enumeration(&name))),
            _ => None,
        };
        self.reachable(enums.chain(records)).into_iter().filter_map(declaration).collect()
    }

    /// Whether an application ever passes the record or enum of this name, and so must be able to make one.
    pub fn is_input(&self, name: &str) -> bool {
        let parameters = self.methods().flat_map(|method| &method.parameters).map(|it| it.ty.clone());
        self.reachable(parameters).iter().any(|ty| ty.name() == Some(name))
    }

    /// Whether an application ever receives the record or enum of this name.
    pub fn is_output(&self, name: &str) -> bool {
        let delivered = ["Error", "ReceivedMessage", "KeyTimer"].map(|name| Type::Record(name.into()));
        let results = self.methods().filter_map(|method| method.returns.clone()).chain(delivered);
        self.reachable(results).iter().any(|ty| ty.name() == Some(name))
    }

    /// `roots` and every type inside them, once each, inner types first.
    pub fn reachable(&self, roots: impl IntoIterator<Item = Type>) -> Vec<Type> {
        let (mut seen, mut order) = (BTreeSet::new(), Vec::new());
        roots.into_iter().for_each(|ty| self.visit(ty, &mut seen, &mut order));
        order
    }

    fn visit(&self, ty: Type, seen: &mut BTreeSet<Type>, order: &mut Vec<Type>) {
        if !seen.insert(ty.clone()) {
            return;
        }
        let types = |fields: &[Field]| fields.iter().map(|field| field.ty.clone()).collect::<Vec<_>>();
        let inner = match &ty {
            Type::Option(inner) | Type::List(inner) => vec![(**inner).clone()],
            Type::Map(key, value) => vec![(**key).clone(), (**value).clone()],
            Type::Headers => vec![Type::Record("Header".into())],
            Type::Record(name) => types(&self.record(name).fields),
            Type::Enum(name) => self.enumeration(name).variants.iter().flat_map(|it| types(&it.fields)).collect(),
            _ => Vec::new(),
        };
        inner.into_iter().for_each(|inner| self.visit(inner, seen, order));
        order.push(ty);
    }

    /// Sixteen hex digits that change with any name, number or layout at the boundary, but not with comments.
    pub fn hash(&self) -> String {
        let fields = |fields: &[Field]| fields.iter().map(|it| format!("{}:{},", it.name, it.ty)).collect::<String>();
        let mut text = format!("{BUILT_IN_OPERATIONS:?}");
        for method in self.methods() {
            text += &format!("{} {}(", method.operation, method.path());
            text.extend(method.parameters.iter().map(|it| format!("{}:{},", it.name, it.ty)));
            text += &format!("){};", method.returns.as_ref().map(Type::to_string).unwrap_or_default());
        }
        text.extend(self.records.iter().map(|it| format!("{}({});", it.name, fields(&it.fields))));
        for it in &self.enums {
            text.extend(it.variants.iter().map(|case| format!("{}.{}({});", it.name, case.name, fields(&case.fields))));
        }
        format!("{:016x}", twox_hash::XxHash3_64::oneshot(text.as_bytes()))
    }
}

impl Object {
    pub fn method(&self, name: &str) -> &Method {
        self.methods.iter().find(|it| it.name == name).unwrap_or_else(|| panic!("{} has no method {name}", self.name))
    }
}

impl Method {
    /// `connect` or `Producer.send`: the way for a printer to single out a method.
    pub fn path(&self) -> String {
        self.owner.as_ref().map_or_else(|| self.name.clone(), |owner| format!("{owner}.{}", self.name))
    }

    /// The name of the options record, if the last parameter is one. Callers may leave it out.
    pub fn options(&self) -> Option<&str> {
        match &self.parameters.last()?.ty {
            Type::Record(name) if name.ends_with("Options") => Some(name),
            _ => None,
        }
    }

    /// The parameters before the options.
    pub fn required(&self) -> &[Parameter] {
        &self.parameters[..self.parameters.len() - usize::from(self.options().is_some())]
    }
}

impl Record {
    /// Whether this is a bag of options, in which every field [may be left out](Type::has_default).
    pub fn is_options(&self) -> bool {
        self.name.ends_with("Options")
    }
}

impl Field {
    /// Whether the value must stay out of a language's default way of printing an object.
    pub fn is_secret(&self) -> bool {
        let last_word = self.name.rsplit('_').next().unwrap_or_default();
        matches!(self.ty.required(), Type::String | Type::Bytes)
            && (["password", "secret", "token"].contains(&last_word) || self.name.ends_with("_key"))
    }
}

impl Enum {
    pub fn shape(&self) -> Shape {
        let plain = |variants: &[Variant]| variants.iter().all(|variant| variant.fields.is_empty());
        match self.variants.as_slice() {
            all if plain(all) => Shape::Plain,
            [known @ .., Variant { name, fields, .. }] if plain(known) && name == "Other" => match fields.as_slice() {
                [Field { ty: Type::String, .. }] => Shape::Open,
                _ => Shape::Data,
            },
            _ => Shape::Data,
        }
    }

    /// The variants without an open enum's `Other`, whose index is therefore the length of this slice.
    pub fn known(&self) -> &[Variant] {
        &self.variants[..self.variants.len() - usize::from(self.shape() == Shape::Open)]
    }
}

impl Type {
    /// The name of a record, an enum or an object.
    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Record(name) | Self::Enum(name) | Self::Object(name) => Some(name),
            _ => None,
        }
    }

    /// What an `Option` holds; any other type as it is.
    pub fn required(&self) -> &Self {
        if let Self::Option(inner) = self { inner } else { self }
    }

    /// Whether "not given" has an encoding: one zero byte, for none, false or empty.
    pub fn has_default(&self) -> bool {
        matches!(self, Self::Option(_) | Self::Bool | Self::List(_) | Self::Map(..) | Self::Headers)
    }

    /// For a type without parts, its name in snake case (`u32`, `bytes`, `message_id`). A run time that names its
    /// reading and writing functions after these needs no table in its printer.
    pub fn primitive(&self) -> Option<String> {
        match self {
            Self::Option(_) | Self::List(_) | Self::Map(..) | Self::Record(_) | Self::Enum(_) | Self::Object(_) => None,
            _ => Some(heck::ToSnakeCase::to_snake_case(format!("{self:?}").as_str())),
        }
    }
}

/// The type as Rust spells it, which is also its name for the `echo` operation.
impl fmt::Display for Type {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Option(inner) => write!(f, "Option<{inner}>"),
            Self::List(inner) => write!(f, "Vec<{inner}>"),
            Self::Map(key, value) => write!(f, "BTreeMap<{key}, {value}>"),
            Self::Record(name) | Self::Enum(name) | Self::Object(name) => f.write_str(name),
            Self::Time => f.write_str("SystemTime"),
            Self::String | Self::Bytes | Self::Duration | Self::MessageId | Self::Headers => write!(f, "{self:?}"),
            _ => f.write_str(&format!("{self:?}").to_lowercase()),
        }
    }
}
