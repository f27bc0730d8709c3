//! Converts uniffi's metadata to the model, and refuses whatever the printers do not know how to print.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use uniffi_meta as meta;

use crate::model::FIRST_OPERATION;
use crate::{Doc, Enum, Field, Method, Model, Object, Parameter, Record, Type, Variant, source};

/// Reads the model from the Rust files under `folder`.
pub fn load(folder: &Path) -> Result<Model> {
    let source = source::gather(folder)?;
    let mut items = parse(&source.text)?;
    items.sort_by_cached_key(|item| {
        let path = path_of(item);
        (matches!(item, meta::Metadata::Method(_)), source.order.iter().position(|it| *it == path))
    });
    let mut model = Model::default();
    for item in items {
        let path = path_of(&item);
        add(&mut model, item).with_context(|| format!("cannot export {path}"))?;
    }
    let with_timeout: Vec<_> =
        model.records.iter().filter(|it| it.fields.iter().any(|field| field.name == "timeout")).collect();
    let methods = model.functions.iter_mut().chain(model.objects.iter_mut().flat_map(|it| &mut it.methods));
    for (method, operation) in methods.zip(FIRST_OPERATION..) {
        method.operation = operation;
        method.takes_handler = source.with_handler.contains(&method.path());
        method.takes_timeout &= !with_timeout.iter().any(|record| method.options() == Some(&record.name));
    }
    for object in &model.objects {
        let closes = |it: &Method| it.name == "close" && it.is_async && it.returns_result && it.parameters.is_empty();
        ensure!(object.methods.iter().any(closes), "{} needs `async fn close(&self) -> Result<()>`", object.name);
    }
    Ok(model)
}

fn parse(text: &str) -> Result<Vec<meta::Metadata>> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join("exports.rs");
    std::fs::write(&path, text)?;
    let mut parser = uniffi_parse_rs::Parser::new_for_host_target();
    parser.add_crate_root("lurcher", path.as_path().try_into()?, Vec::new())?;
    let groups = parser.into_uniffi_meta(|_, name| bail!("the UDL file {name} is not supported"))?;
    Ok(groups.into_values().flat_map(|group| group.items).collect())
}

fn path_of(item: &meta::Metadata) -> String {
    match item {
        meta::Metadata::Func(it) => it.name.clone(),
        meta::Metadata::Method(it) => format!("{}.{}", it.self_name, it.name),
        meta::Metadata::Constructor(it) => format!("{}.{}", it.self_name, it.name),
        meta::Metadata::Object(it) => it.name.clone(),
        meta::Metadata::Record(it) => it.name.clone(),
        meta::Metadata::Enum(it) => it.name.clone(),
        other => format!("{other:?}"),
    }
}

fn add(model: &mut Model, item: meta::Metadata) -> Result<()> {
    match item {
        meta::Metadata::CustomType(_) => {}
        meta::Metadata::Object(it) => {
            model.objects.push(Object { name: it.name, doc: doc(&it.docstring), methods: Vec::new() });
        }
        meta::Metadata::Record(it) => {
            let record = Record { name: it.name, doc: doc(&it.docstring), fields: fields(&it.fields)? };
            if let Some(field) = record.fields.iter().find(|field| record.is_options() && !field.ty.has_default()) {
                bail!("`{}` must be an Option, a bool or a collection, so that callers can leave it out", field.name);
            }
            model.records.push(record);
        }
        meta::Metadata::Enum(it) => {
            let variant = |(it, index): (&meta::VariantMetadata, u32)| {
                Ok(Variant { name: it.name.clone(), doc: doc(&it.docstring), index, fields: fields(&it.fields)? })
            };
            let variants = it.variants.iter().zip(0..).map(variant).collect::<Result<_>>()?;
            model.enums.push(Enum { name: it.name, doc: doc(&it.docstring), variants });
        }
        meta::Metadata::Func(it) => model.functions.push(method(None, it)?),
        meta::Metadata::Method(it) => {
            let owner = model.objects.iter_mut().find(|object| object.name == it.self_name);
            let owner = owner.context("only objects can have exported methods")?;
            let function = meta::FnMetadata {
                module_path: it.module_path,
                name: it.name,
                orig_name: it.orig_name,
                is_async: it.is_async,
                inputs: it.inputs,
                return_type: it.return_type,
                throws: it.throws,
                checksum: it.checksum,
                docstring: it.docstring,
            };
            owner.methods.push(method(Some(it.self_name), function)?);
        }
        _ => bail!("only functions, objects, methods, records and enums can cross the boundary"),
    }
    Ok(())
}

fn method(owner: Option<String>, it: meta::FnMetadata) -> Result<Method> {
    ensure!(it.orig_name.is_none(), "it has the same name in every language, so it cannot be renamed");
    ensure!(it.throws.as_ref().is_none_or(|ty| ty.name() == Some("Error")), "it must fail with `Error`");
    let parameter = |it: &meta::FnParamMetadata| {
        ensure!(it.default.is_none(), "`{}` has a default; make it an option instead", it.name);
        let ty = value_type(&it.ty).with_context(|| format!("parameter `{}`", it.name))?;
        Ok(Parameter { name: it.name.clone(), ty, by_reference: it.pass_by != meta::PassBy::Value })
    };
    let parameters = it.inputs.iter().map(parameter).collect::<Result<Vec<_>>>()?;
    let returns = match &it.return_type {
        Some(meta::Type::Object { name, .. }) => Some(Type::Object(name.clone())),
        other => other.as_ref().map(value_type).transpose()?,
    };
    Ok(Method {
        name: it.name,
        doc: doc(&it.docstring),
        owner,
        operation: 0,
        returns,
        is_async: it.is_async,
        takes_timeout: it.is_async && parameters.iter().all(|parameter| parameter.name != "timeout"),
        takes_handler: false,
        returns_result: it.throws.is_some(),
        parameters,
    })
}

fn fields(fields: &[meta::FieldMetadata]) -> Result<Vec<Field>> {
    let field = |it: &meta::FieldMetadata| {
        ensure!(!it.name.is_empty() || fields.len() == 1, "a variant with several fields must name them");
        let name = if it.name.is_empty() { "value" } else { &it.name };
        ensure!(it.default.is_none(), "`{name}` has a default; make it an Option, so that defaults stay in Rust");
        let ty = value_type(&it.ty).with_context(|| format!("field `{name}`"))?;
        Ok(Field { name: name.into(), doc: doc(&it.docstring), ty })
    };
    fields.iter().map(field).collect()
}

fn value_type(ty: &meta::Type) -> Result<Type> {
    let boxed = |ty| value_type(ty).map(Box::new);
    Ok(match ty {
        meta::Type::Boolean => Type::Bool,
        meta::Type::UInt8 => Type::U8,
        meta::Type::UInt16 => Type::U16,
        meta::Type::UInt32 => Type::U32,
        meta::Type::UInt64 => Type::U64,
        meta::Type::Int8 => Type::I8,
        meta::Type::Int16 => Type::I16,
        meta::Type::Int32 => Type::I32,
        meta::Type::Int64 => Type::I64,
        meta::Type::Float32 => Type::F32,
        meta::Type::Float64 => Type::F64,
        meta::Type::String => Type::String,
        meta::Type::Bytes => Type::Bytes,
        meta::Type::Duration => Type::Duration,
        meta::Type::Timestamp => Type::Time,
        meta::Type::Record { name, .. } => Type::Record(name.clone()),
        meta::Type::Enum { name, .. } => Type::Enum(name.clone()),
        meta::Type::Sequence { inner_type } => Type::List(boxed(inner_type)?),
        meta::Type::Map { key_type, value_type } => Type::Map(boxed(key_type)?, boxed(value_type)?),
        meta::Type::Optional { inner_type } => match value_type(inner_type)? {
            Type::Option(_) => bail!("most languages cannot tell the two kinds of none in an Option of an Option"),
            inner => Type::Option(Box::new(inner)),
        },
        meta::Type::Custom { name, .. } => match name.as_str() {
            "u128" => Type::U128,
            "i128" => Type::I128,
            "Bytes" => Type::Bytes,
            "MessageId" => Type::MessageId,
            "Headers" => Type::Headers,
            _ => bail!("the custom type {name} is not a built-in of the model"),
        },
        meta::Type::Object { name, .. } => bail!("the object {name} can only be a method's whole result"),
        other => bail!("the type {other:?} is not supported"),
    })
}

fn doc(text: &Option<String>) -> Doc {
    Doc::new(text.as_deref().unwrap_or_default())
}
