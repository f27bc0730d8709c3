//! The API as data, from which the test driver turns JSON into PHP values and back.

use lurcher_generate::{Code, Field, Shape, Type};

use crate::files::Files;
use crate::layout::{comment, statement};
use crate::objects::spread;
use crate::spelling::{Php, exception, is_union, quoted_snake, variant_class};

pub fn print(php: Php, files: &mut Files) {
    let (model, code) = (php.model, files.add("Tests\\Driver\\Schema"));
    comment(code, &["The API's shape. A type is its Rust name, or an array for an option, a list or a map."]);
    code.line("final class Schema").open("{");

    table(
        code,
        "METHODS",
        model.methods().map(|it| {
            let parameters = it.parameters.iter().map(|it| format!("'{}' => {}", it.name, spell(&it.ty)));
            let returns = it.returns.as_ref().map_or("null".into(), spell);
            format!("'{}' => [{}, {returns}]", it.path(), array(parameters))
        }),
    );
    table(code, "RECORDS", model.records.iter().map(|it| format!("'{}' => {}", it.name, fields(&it.fields))));
    let is_spread = |name: &&String| spread(php, &Type::Record(name.to_string())).is_some();
    table(code, "SPREAD", model.records.iter().map(|it| &it.name).filter(is_spread).map(|name| format!("'{name}'")));
    table(
        code,
        "ENUMS",
        model.enums.iter().map(|it| {
            let shape = if is_union(it) { "Union".into() } else { format!("{:?}", it.shape()) };
            let variants = it.variants.iter().map(|variant| {
                let class = format!("'{}'", variant_class(it, variant));
                let class = if it.shape() == Shape::Data && !is_union(it) { &class } else { "null" };
                format!("{} => [{}, {class}]", quoted_snake(&variant.name), fields(&variant.fields))
            });
            format!("'{}' => ['{shape}', {}]", it.name, array(variants))
        }),
    );
    let kinds = model.error_kinds().iter();
    table(code, "KINDS", kinds.map(|kind| format!("{}::class => {}", exception(&kind.name), quoted_snake(&kind.name))));
    code.close("}");
}

fn table(code: &mut Code, name: &str, rows: impl Iterator<Item = String>) {
    statement(code.blank(), &format!("public const {name} = {};", array(rows)));
}

fn array(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn fields(fields: &[Field]) -> String {
    array(fields.iter().map(|it| format!("'{}' => {}", it.name, spell(&it.ty))))
}

fn spell(ty: &Type) -> String {
    match ty {
        Type::Option(inner) => format!("['option', {}]", spell(inner)),
        Type::List(inner) => format!("['list', {}]", spell(inner)),
        Type::Map(key, value) => format!("['map', {}, {}]", spell(key), spell(value)),
        _ => format!("'{ty}'"),
    }
}
