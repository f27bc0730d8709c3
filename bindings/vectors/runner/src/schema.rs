//! The contents of values.json: the client's types and methods, and samples of them.

use anyhow::{Context, Result};
use serde::Deserialize;
use serde_json::Value;

/// Names, each with its type as Rust spells it.
pub type Fields = [(String, String)];

#[derive(Deserialize)]
pub struct Schema {
    types: Vec<Declaration>,
    pub(crate) methods: Vec<Method>,
    pub(crate) values: Vec<Sample>,
}

#[derive(Deserialize)]
pub(crate) struct Declaration {
    name: String,
    shape: Shape,
    #[serde(default)]
    fields: Vec<(String, String)>,
    #[serde(default)]
    variants: Vec<Variant>,
    pub input: bool,
    pub output: bool,
}

pub(crate) type Variant = (String, Vec<(String, String)>);

#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Shape {
    Record,
    Plain,
    Open,
    Data,
}

#[derive(Deserialize)]
pub struct Method {
    /// `connect` or `Producer.send`.
    pub name: String,
    pub parameters: Vec<(String, String)>,
    pub returns: Option<String>,
    pub takes_timeout: bool,
    /// Made-up arguments, with every option set.
    pub example: Value,
}

#[derive(Deserialize)]
pub(crate) struct Sample {
    #[serde(rename = "type")]
    pub ty: String,
    pub value: Value,
    pub bytes: String,
}

/// A type's outermost layer.
pub(crate) enum Layout<'a> {
    Option(&'a str),
    List(&'a str),
    Map(&'a str, &'a str),
    Record(&'a Fields),
    Names { variants: &'a [Variant], open: bool },
    Union(&'a [Variant]),
    Primitive,
}

impl Schema {
    pub fn load() -> Result<Self> {
        crate::load("values.json")
    }

    /// A method of the object type `owner`, or a free function.
    pub fn method(&self, owner: Option<&str>, name: &str) -> Result<&Method> {
        let name = owner.map_or_else(|| name.to_owned(), |owner| format!("{owner}.{name}"));
        self.methods.iter().find(|it| it.name == name).with_context(|| format!("there is no method {name}"))
    }

    pub(crate) fn declaration(&self, name: &str) -> Option<&Declaration> {
        self.types.iter().find(|it| it.name == name)
    }

    pub(crate) fn is_object(&self, ty: &str) -> bool {
        self.method(Some(ty), "close").is_ok()
    }

    pub(crate) fn layout<'a>(&'a self, ty: &'a str) -> Layout<'a> {
        let inside = |wrapper| ty.strip_prefix(wrapper).and_then(|rest: &str| rest.strip_suffix('>'));
        if let Some(inner) = inside("Option<") {
            Layout::Option(inner)
        } else if let Some(inner) = inside("Vec<").or((ty == "Headers").then_some("Header")) {
            Layout::List(inner)
        } else if let Some((key, value)) = inside("BTreeMap<").and_then(|pair| pair.split_once(", ")) {
            Layout::Map(key, value)
        } else {
            self.declaration(ty).map_or(Layout::Primitive, |it| match it.shape {
                Shape::Record => Layout::Record(&it.fields),
                Shape::Data => Layout::Union(&it.variants),
                Shape::Plain | Shape::Open => Layout::Names { variants: &it.variants, open: it.shape == Shape::Open },
            })
        }
    }
}
