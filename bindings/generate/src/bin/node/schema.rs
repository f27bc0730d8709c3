//! The model as data, from which the test driver converts between JSON and the SDK's values.

use lurcher_generate::{Code, Field, Model, Shape, ToSnakeCase, Type};

use crate::new_code;
use crate::spelling::{camel, error_class, forms, tag, typed_view};

fn describe(ty: &Type) -> String {
    match ty {
        Type::Option(inner) => format!("{{ option: {} }}", describe(inner)),
        Type::List(inner) => format!("{{ list: {} }}", describe(inner)),
        Type::Map(key, value) => format!("{{ map: [{}, {}] }}", describe(key), describe(value)),
        Type::Record(name) | Type::Enum(name) => format!("{{ named: {name:?} }}"),
        Type::Object(_) => r#""object""#.into(),
        _ => format!("{:?}", ty.primitive().expect("every other type is a primitive")),
    }
}

fn member(name: &str, ty: &Type, typed: Option<String>) -> String {
    let typed = typed.map(|it| format!(", typed: {it:?}")).unwrap_or_default();
    format!("{{ name: {name:?}, property: {:?}, type: {}{typed} }},", camel(name), describe(ty))
}

pub fn schema(model: &Model) -> Code {
    let mut code = new_code();
    code.line(r#"import type { Schema } from "../support/schema.js";"#).blank();
    code.open("export const schema: Schema = {").open("types: {");
    for it in &model.records {
        let fields = it.fields.iter().map(|field| member(&field.name, &field.ty, typed_view(model, it, field)));
        code.line(format!("{}: {{ fields: [{}] }},", it.name, String::from_iter(fields)));
    }
    for it in &model.enums {
        let variants = forms(it).into_iter().map(|(variant, form)| {
            let fields = String::from_iter(variant.fields.iter().map(|it: &Field| member(&it.name, &it.ty, None)));
            let form = format!("{form:?}").to_snake_case();
            format!("{{ name: {}, form: {form:?}, fields: [{fields}] }},", tag(variant))
        });
        code.line(match it.shape() {
            Shape::Data => format!("{}: {{ variants: [{}] }},", it.name, String::from_iter(variants)),
            Shape::Plain | Shape::Open => format!("{}: \"string\",", it.name),
        });
    }
    code.close("},").open("methods: {");
    for method in model.methods() {
        let parameters = String::from_iter(method.parameters.iter().map(|it| member(&it.name, &it.ty, None)));
        let returns = method.returns.as_ref().map(|ty| format!(", returns: {}", describe(ty))).unwrap_or_default();
        let (path, name, options) = (method.path(), camel(&method.name), method.options().is_some());
        let handler = if method.takes_handler { ", takesHandler: true" } else { "" };
        code.line(format!(
            "{path:?}: {{ property: {name:?}, parameters: [{parameters}], hasOptions: {options}{handler}{returns} }},"
        ));
    }
    code.close("},").open("errors: {");
    code.lines("", model.error_kinds().iter().map(|it| format!("{}: {},", error_class(&it.name), tag(it))));
    code.close("},").close("};");
    code
}
