//! The ways to make a record that an application passes: `of` for its required fields, and a builder for the rest.

use lurcher_generate::{Code, Doc, Field, Model, Record, Type};

use crate::spelling::{commas, from_text, javadoc, kept, member, method, plain};

/// The plain header values: a Java type, the `HeaderValue` factory that it goes through, and how a comment names it.
const PLAIN_HEADERS: [(&str, &str, &str); 5] = [
    ("String", "string", "text"),
    ("long", "i64", "a signed 64-bit integer"),
    ("double", "f64", "a 64-bit floating-point number"),
    ("boolean", "bool", "true or false"),
    ("byte[]", "raw", "raw bytes"),
];

pub fn required(it: &Record) -> impl Iterator<Item = &Field> {
    it.fields.iter().filter(|field| !field.ty.has_default())
}

pub fn optional(it: &Record) -> impl Iterator<Item = &Field> {
    it.fields.iter().filter(|field| field.ty.has_default())
}

fn names<'a>(fields: impl Iterator<Item = &'a Field>) -> String {
    commas(fields.map(|field| member(&field.name)))
}

pub fn factories(code: &mut Code, model: &Model, it: &Record) {
    let takes_text = required(it).any(|field| from_text(&field.ty, "").is_some());
    for text in [false, true].into_iter().filter(|text| !text || takes_text) {
        let (parameters, arguments): (Vec<_>, Vec<_>) = required(it)
            .map(|field| {
                let name = member(&field.name);
                match from_text(&field.ty, &name).filter(|_| text) {
                    Some(converted) => (format!("String {name}"), converted),
                    None => (format!("{} {name}", plain(&field.ty, false)), kept(&field.ty, false, &name)),
                }
            })
            .unzip();
        let (parameters, arguments) = (commas(parameters), commas(arguments));
        let note = if text { " Text is sent as UTF-8." } else { "" };
        if !parameters.is_empty() {
            let made = match optional(it).next() {
                Some(_) => format!("builder({}).build()", names(required(it))),
                None => format!("new {}({arguments})", it.name),
            };
            javadoc(code, model, &Doc::new(&format!("Makes one from what is required.{note}")), &[]);
            method(code, format!("public static {} of({parameters})", it.name), format!("return {made};"));
        }
        if optional(it).next().is_some() {
            let doc = Doc::new(&format!("Starts a builder. What is not set keeps its default.{note}"));
            javadoc(code, model, &doc, &[]);
            method(
                code,
                format!("public static Builder builder({parameters})"),
                format!("return new Builder({arguments});"),
            );
        }
    }
    if optional(it).next().is_some() {
        let copies: String = optional(it).map(|it| format!("builder.{0} = {0};\n", member(&it.name))).collect();
        code.line("/** Starts a builder with these values. */");
        let body = format!("Builder builder = new Builder({});\n{copies}return builder;", names(required(it)));
        method(code, "public Builder toBuilder()", body);
    }
}

pub fn builder(code: &mut Code, model: &Model, it: &Record) {
    if optional(it).next().is_none() {
        return;
    }
    code.line(format!("/** Builds {{@link {}}}. It is not safe to share between threads. */", it.name));
    code.open("public static final class Builder {");
    for field in &it.fields {
        let (modifier, initial) = match field.ty {
            Type::List(_) => ("", " = List.of()"),
            Type::Map(..) => ("", " = Map.of()"),
            Type::Headers => ("", " = Headers.empty()"),
            _ => (if field.ty.has_default() { "" } else { "final " }, ""),
        };
        code.line(format!("private {modifier}{} {}{initial};", plain(&field.ty, false), member(&field.name)));
    }
    let parameters = commas(required(it).map(|it| format!("{} {}", plain(&it.ty, false), member(&it.name))));
    let assignments: String = required(it).map(|it| format!("this.{0} = {0};", member(&it.name))).collect();
    method(code.blank(), format!("private Builder({parameters})"), assignments);
    optional(it).for_each(|field| setters(code, model, field));
    code.line("/** Makes the immutable value. Ranges are checked by the call that it is passed to. */");
    method(
        code,
        format!("public {} build()", it.name),
        format!("return new {}({});", it.name, names(it.fields.iter())),
    );
    code.close("}");
}

fn setters(code: &mut Code, model: &Model, field: &Field) {
    let (name, ty) = (member(&field.name), field.ty.required());
    let mut setter = |doc: &Doc, signature: String, value: String| {
        javadoc(code, model, doc, &[]);
        method(code, format!("public Builder {signature}"), format!("this.{name} = {value};\nreturn this;"));
    };
    setter(&field.doc, format!("{name}({} {name})", plain(ty, false)), kept(ty, false, &name));
    if let Some(converted) = from_text(ty, &name) {
        setter(&field.doc, format!("{name}(String {name})"), converted);
    }
    if *ty == Type::String && ["_directory", "_file"].iter().any(|ending| field.name.ends_with(ending)) {
        setter(&field.doc, format!("{name}(Path {name})"), format!("{}.toString()", kept(ty, false, &name)));
    }
    if plain(ty, false) == "List<Long>" {
        setter(&field.doc, format!("{name}(long... {name})"), format!("LongStream.of({name}).boxed().toList()"));
    }
    if *ty == Type::Headers {
        let plain = PLAIN_HEADERS.map(|(ty, factory, what)| (ty, format!("HeaderValue.{factory}(value)"), what));
        for (ty, value, what) in plain.into_iter().chain([("HeaderValue", "value".into(), "a value of any kind")]) {
            let doc = Doc::new(&format!("Adds a header that holds {what}, in place of any with the same name."));
            setter(&doc, format!("header(String name, {ty} value)"), format!("{name}.with(name, {value})"));
        }
    }
}
