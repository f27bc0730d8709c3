//! The base error, and a class for each kind.

use anyhow::ensure;
use lurcher_generate::{Code, Field, Model, Result, ToSnakeCase, Type};

use crate::new_code;
use crate::spelling::{Way, camel, comment, default, error_class, quoted, spell, tag};
use crate::types::property;

pub fn names(model: &Model) -> Vec<String> {
    ["LurcherError".into()].into_iter().chain(model.error_kinds().iter().map(|it| error_class(&it.name))).collect()
}

/// The fields of an error that its constructor takes after the message.
pub fn details(model: &Model) -> Vec<&Field> {
    model.record("Error").fields.iter().filter(|field| !["kind", "message"].contains(&field.name.as_str())).collect()
}

pub fn errors(model: &Model) -> Result<Code> {
    let (mut code, details) = (new_code(), details(model));
    code.line("/** What an error says beside its kind and message. */").open("export interface ErrorDetails {");
    for field in &details {
        ensure!(field.ty.has_default(), "Error.{} must be optional, so that applications can make errors", field.name);
        code.line(format!("{}?: {};", camel(&field.name), spell(model, &field.ty, Way::Out)));
    }
    code.close("}").blank();

    comment(&mut code, model, &model.record("Error").doc.and("There is a subclass for each kind."));
    code.open("export abstract class LurcherError extends Error {");
    code.line("/** What went wrong. */\nabstract readonly kind: ErrorKind;");
    details.iter().for_each(|field| property(&mut code, model, field, Way::Out));
    code.blank().open("constructor(message: string, details: ErrorDetails = {}) {").line("super(message);");
    for field in &details {
        let fallback = default(&field.ty).map(|it| format!(" ?? {it}")).unwrap_or_default();
        code.line(format!("this.{0} = details.{0}{fallback};", camel(&field.name)));
    }
    let bulky = details.iter().copied().filter(|field| matches!(field.ty, Type::List(_)) || field.is_secret());
    code.line("// An uncaught error would otherwise print the application's messages.");
    code.line(format!("conceal<LurcherError>(this, {});", quoted(bulky).join(", ")));
    code.close("}").close("}");

    for kind in model.error_kinds() {
        let class = error_class(&kind.name);
        comment(code.blank(), model, &kind.doc);
        code.open(format!("export class {class} extends LurcherError {{"));
        code.line(format!("static {{ this.prototype.name = \"{class}\"; }}\nreadonly kind = {};", tag(kind)));
        code.close("}");
    }
    code.blank().open("export const ERROR_CLASSES = {");
    code.lines(
        "",
        model.error_kinds().iter().map(|it| format!("{}: {},", it.name.to_snake_case(), error_class(&it.name))),
    );
    code.close("};");
    Ok(code)
}
