//! Gathers the client's annotated items into one file of the plain Rust that uniffi's parser understands.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};
use syn::visit_mut::{self, VisitMut};
use syn::{Attribute, GenericArgument, ImplItem, Item, PathArguments, TypeParamBound, parse_quote};

use crate::output::files_under;

const PRELUDE: &str = "
    use std::collections::HashMap;
    use std::time::{Duration, SystemTime};
    pub type Result<T> = std::result::Result<T, Error>;
";

/// Serde attributes that leave the postcard layout as the fields say.
const HARMLESS_SERDE: [&str; 5] = ["rename", "rename_all", "alias", "default", "deny_unknown_fields"];

#[derive(Default)]
pub(crate) struct Source {
    pub text: String,
    /// `Type`, `function` and `Type.method` in source order, which the parser does not keep.
    pub order: Vec<String>,
    /// The methods whose parameter `handler` was taken out.
    pub with_handler: Vec<String>,
}

pub(crate) fn gather(folder: &Path) -> Result<Source> {
    let mut file = syn::parse_file(PRELUDE)?;
    let mut source = Source::default();
    for path in files_under(folder)?.iter().filter(|path| path.extension().is_some_and(|it| it == "rs")) {
        let within = || format!("in {}", path.display());
        let parsed = syn::parse_file(&fs::read_to_string(path).with_context(within)?).with_context(within)?;
        collect(parsed.items, &mut file.items, &mut source).with_context(within)?;
    }
    Ok(Source { text: prettyplease::unparse(&file), ..source })
}

fn collect(items: Vec<Item>, kept: &mut Vec<Item>, source: &mut Source) -> Result<()> {
    for mut item in items {
        let order = &mut source.order;
        match &mut item {
            Item::Struct(it) if is_annotated(&it.attrs) => {
                check_serde(&it.ident, it.attrs.iter().chain(it.fields.iter().flat_map(|field| &field.attrs)))?;
                order.push(it.ident.to_string());
            }
            Item::Enum(it) if is_annotated(&it.attrs) => {
                let variants = it.variants.iter().flat_map(|variant| &variant.attrs);
                let fields = it.variants.iter().flat_map(|variant| &variant.fields).flat_map(|field| &field.attrs);
                check_serde(&it.ident, it.attrs.iter().chain(variants).chain(fields))?;
                order.push(it.ident.to_string());
            }
            Item::Fn(it) if is_annotated(&it.attrs) => order.push(it.sig.ident.to_string()),
            Item::Impl(it) if is_annotated(&it.attrs) => {
                let owner = last_segment(&it.self_ty).context("an exported impl block must name a type")?.ident.clone();
                for member in &mut it.items {
                    if let ImplItem::Fn(method) = member {
                        let path = format!("{owner}.{}", method.sig.ident);
                        source.with_handler.extend(remove_handler(&mut method.sig).then(|| path.clone()));
                        order.push(path);
                    }
                }
            }
            Item::Trait(it) if is_annotated(&it.attrs) => bail!("trait {} cannot cross the boundary", it.ident),
            Item::Macro(it) if it.mac.path.segments[0].ident == "uniffi" => {}
            Item::Mod(it) => {
                collect(it.content.take().map(|(_, items)| items).unwrap_or_default(), kept, source)?;
                continue;
            }
            _ => continue,
        }
        Simplify.visit_item_mut(&mut item);
        kept.push(item);
    }
    Ok(())
}

/// Takes out a parameter named `handler`, with the generics that it needs, and says whether there was one.
fn remove_handler(signature: &mut syn::Signature) -> bool {
    let is_handler = |input: &syn::FnArg| match input {
        syn::FnArg::Typed(input) => matches!(&*input.pat, syn::Pat::Ident(name) if name.ident == "handler"),
        syn::FnArg::Receiver(_) => false,
    };
    let found = signature.inputs.iter().any(is_handler);
    if found {
        signature.inputs = std::mem::take(&mut signature.inputs).into_iter().filter(|it| !is_handler(it)).collect();
        signature.generics = syn::Generics::default();
    }
    found
}

fn is_annotated(attributes: &[Attribute]) -> bool {
    attributes.iter().any(|attribute| match attribute.meta.require_list() {
        Ok(list) if list.path.is_ident("derive") => list.tokens.to_string().contains("uniffi ::"),
        _ => attribute.path().segments[0].ident == "uniffi",
    })
}

fn check_serde<'a>(owner: &syn::Ident, attributes: impl Iterator<Item = &'a Attribute>) -> Result<()> {
    for attribute in attributes.filter(|attribute| attribute.path().is_ident("serde")) {
        for setting in attribute.meta.require_list()?.tokens.to_string().split(',') {
            let name = setting.split(['=', '(']).next().unwrap_or_default().trim();
            if !name.is_empty() && !HARMLESS_SERDE.contains(&name) {
                bail!("{owner} has #[serde({name})], so its layout would not be the one that printers expect");
            }
        }
    }
    Ok(())
}

fn last_segment(ty: &syn::Type) -> Option<&syn::PathSegment> {
    if let syn::Type::Path(ty) = ty { ty.path.segments.last() } else { None }
}

/// Drops bodies and module paths, and replaces the conveniences of a Rust signature by the types that they stand for.
struct Simplify;

impl VisitMut for Simplify {
    fn visit_block_mut(&mut self, block: &mut syn::Block) {
        block.stmts.clear();
    }

    fn visit_type_mut(&mut self, ty: &mut syn::Type) {
        if let syn::Type::ImplTrait(bounds) = ty
            && let Some(TypeParamBound::Trait(bound)) = bounds.bounds.first()
            && let Some(name) = bound.path.segments.last()
            && let PathArguments::AngleBracketed(arguments) = &name.arguments
        {
            *ty = match (name.ident.to_string().as_str(), arguments.args.first()) {
                ("Into", Some(GenericArgument::Type(target))) => target.clone(),
                ("IntoIterator", Some(GenericArgument::AssocType(syn::AssocType { ty: item, .. }))) => {
                    parse_quote!(Vec<#item>)
                }
                _ => return,
            };
        }
        if let Some(mut name) = last_segment(ty).cloned() {
            if name.ident == "BTreeMap" {
                name.ident = parse_quote!(HashMap);
            }
            *ty = parse_quote!(#name);
        }
        visit_mut::visit_type_mut(self, ty);
    }
}
