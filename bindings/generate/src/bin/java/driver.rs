//! The vector driver's conversions between JSON and public types, and its table of methods.

use lurcher_generate::{Code, Enum, Field, Method, Model, Record, Shape, ToShoutySnakeCase, ToSnakeCase, Type};

use crate::codecs::primitive;
use crate::spelling::{commas, exception, is_wide, member, method, plain, variant_class};
use crate::{Class, builders};

pub fn all(model: &Model) -> Vec<Class> {
    vec![
        Class::new("DriverInputs", |code| inputs(code, model)),
        Class::new("DriverOutputs", |code| outputs(code, model)),
    ]
}

fn switch(subject: &str, cases: impl IntoIterator<Item = (String, String)>, what: &str) -> String {
    let cases: String = cases.into_iter().map(|(name, body)| format!("case {name:?} -> {body}\n")).collect();
    format!(
        "switch ({subject}) {{\n{cases}default -> throw new IllegalArgumentException(\"no {what} \" + {subject});\n}}"
    )
}

fn declared(model: &Model) -> impl Iterator<Item = &String> {
    model.records.iter().map(|it| &it.name).chain(model.enums.iter().map(|it| &it.name))
}

/// An expression that makes a value from `json`.
fn parse(ty: &Type, wide: bool, json: &str, depth: usize) -> String {
    let item = format!("item{depth}");
    let inner = |ty| format!("{item} -> {}", parse(ty, wide, &item, depth + 1));
    match ty {
        Type::Option(ty) => format!("{json}.isJsonNull() ? null : {}", parse(ty, wide, json, depth)),
        Type::List(ty) => format!("list({json}, {})", inner(ty)),
        Type::Map(key, value) => format!("map({json}, {}, {})", inner(key), inner(value)),
        Type::Record(name) | Type::Enum(name) | Type::Object(name) => format!("to{name}({json})"),
        _ => format!("{}({json})", primitive(ty, wide)),
    }
}

/// An expression that makes JSON from `value`, which is as an application gets it.
fn print(ty: &Type, wide: bool, value: &str, depth: usize) -> String {
    let item = format!("item{depth}");
    let inner = |ty| format!("{item} -> {}", print(ty, wide, &item, depth + 1));
    match ty {
        Type::Option(ty) if depth > 0 => format!("nullable({value}, {})", inner(ty)),
        Type::Option(ty) => format!("optional({value}, {})", inner(ty)),
        Type::List(ty) => format!("list({value}, {})", inner(ty)),
        Type::Map(key, item) => format!("map({value}, {}, {})", inner(key), inner(item)),
        Type::Record(name) | Type::Enum(name) => format!("from{name}({value})"),
        Type::Object(_) => format!("keep({value})"),
        _ => format!("{}({value})", primitive(ty, wide)),
    }
}

fn argument(name: &str, ty: &Type, wide: bool) -> String {
    parse(ty, wide, &format!("fields.get({name:?})"), 0)
}

fn inputs(code: &mut Code, model: &Model) {
    code.line("/** Makes the SDK's types from the JSON of the vectors, and calls its methods. */");
    code.open("final class DriverInputs extends JsonInputs {");
    method(code, "DriverInputs(boolean plain)", "super(plain);");
    let cases = model.methods().map(|it| (it.path(), format!("{{\n{}\n}}", invoke(it))));
    let signature = "JsonElement call(Object on, String method, Fields fields, Duration timeout, DriverOutputs out)";
    method(code, signature, switch("method", cases, "method"));
    let encode = |name: &String| (name.clone(), format!("to{name}(json).write(encoder);"));
    let cases = declared(model).filter(|name| model.is_input(name)).map(encode);
    method(code, "void encode(String type, JsonElement json, Encoder encoder)", switch("type", cases, "type"));
    for it in model.records.iter().filter(|it| model.is_input(&it.name)) {
        method(code, converter(&it.name), parse_record(it));
    }
    for it in model.enums.iter().filter(|it| model.is_input(&it.name)) {
        method(code, converter(&it.name), parse_enum(it));
    }
    code.close("}");
}

fn converter(name: &str) -> String {
    let annotation = if name == "Message" || name == "Header" { "@Override\n" } else { "" };
    format!("{annotation}{name} to{name}(JsonElement json)")
}

/// Calls the overload with the fewest parameters that will do, as an application would.
fn invoke(it: &Method) -> String {
    let receiver = it.owner.as_ref().map_or("Lurcher".into(), |owner| format!("(({owner}) on)"));
    let mut body = String::new();
    for parameter in it.required() {
        let value = argument(&parameter.name, &parameter.ty, false);
        body += &format!("{} {}Argument = {value};\n", plain(&parameter.ty, false), member(&parameter.name));
    }
    if let Some(options) = it.options() {
        let name = &it.parameters[it.required().len()].name;
        body += &format!("{options} options = fields.has({name:?}) ? to{options}(fields.get({name:?})) : null;\n");
    }
    body += "fields.finish();\n";
    let run = |extra: &[String]| {
        let required = it.required().iter().map(|it| member(&it.name) + "Argument");
        let required = required.chain(it.takes_handler.then(|| "DriverHandler::obey".into()));
        let call = format!("{receiver}.{}({})", member(&it.name), commas(required.chain(extra.iter().cloned())));
        match &it.returns {
            Some(ty) => format!(
                "var result = {call};\nreturn out.{};\n",
                print(ty, false, "result", 0).replace("-> ", "-> out.")
            ),
            None => format!("{call};\nreturn JsonNull.INSTANCE;\n"),
        }
    };
    let given = it.options().map(|options| format!("options == null ? {options}.builder().build() : options"));
    if it.takes_timeout {
        let extra: Vec<_> = given.iter().cloned().chain(["timeout".into()]).collect();
        body += &format!("if (timeout != null) {{\n{}}}\n", run(&extra));
    }
    if it.takes_handler {
        return body + &run(given.as_slice());
    }
    if it.options().is_some() {
        body += &format!("if (options != null) {{\n{}}}\n", run(&["options".into()]));
    }
    body + &run(&[])
}

fn parse_record(it: &Record) -> String {
    let name = &it.name;
    let required = commas(builders::required(it).map(|field| argument(&field.name, &field.ty, false)));
    let mut body = format!("Fields fields = new Fields({name:?}, json);\n");
    if builders::optional(it).next().is_none() {
        return body + &format!("return fields.finish({name}.of({required}));");
    }
    let is_message = name == "Message";
    let start = if is_message { "messageBuilder(fields)".into() } else { format!("{name}.builder({required})") };
    body += &format!("{name}.Builder builder = {start};\n");
    for Field { name, ty, .. } in builders::optional(it) {
        if !(is_message && ["key", "headers"].contains(&name.as_str())) {
            let value = argument(name, ty.required(), false);
            body += &format!("if (fields.has({name:?})) {{\nbuilder.{}({value});\n}}\n", member(name));
        }
    }
    body + "return fields.finish(builder.build());"
}

fn parse_enum(it: &Enum) -> String {
    let name = &it.name;
    match it.shape() {
        Shape::Open => format!("return {name}.of(string(json));"),
        Shape::Plain => {
            let constant = |it: &String| (it.to_snake_case(), format!("{name}.{};", it.to_shouty_snake_case()));
            format!("return {};", switch("string(json)", it.variants.iter().map(|it| constant(&it.name)), name))
        }
        Shape::Data => {
            let cases = it.variants.iter().map(|variant| {
                let arguments = commas(variant.fields.iter().map(|it| argument(&it.name, &it.ty, is_wide(name))));
                (variant.name.to_snake_case(), format!("{name}.{}({arguments});", member(&variant.name)))
            });
            let start = format!(
                "Fields fields = new Fields({name:?}, json);\nString variant = string(fields.get(\"variant\"));"
            );
            format!("{start}\nreturn fields.finish({});", switch("variant", cases, name))
        }
    }
}

fn outputs(code: &mut Code, model: &Model) {
    code.line("/** Prints the SDK's types as the JSON of the vectors. */");
    code.open("final class DriverOutputs extends JsonOutputs {");
    method(code, "DriverOutputs(boolean plain)", "super(plain);");
    let decode = |name: &String| {
        let class = if name == "Error" { "LurcherException" } else { name };
        (name.clone(), format!("from{name}({class}.read(decoder));"))
    };
    let cases = declared(model).filter(|name| model.is_output(name)).map(decode);
    method(
        code,
        "JsonElement decode(String type, Decoder decoder)",
        format!("return {};", switch("type", cases, "type")),
    );
    for it in model.records.iter().filter(|it| model.is_output(&it.name) && it.name != "Error") {
        let body =
            format!("JsonObject json = new JsonObject();\n{}return json;", print_fields(&it.fields, "value", false));
        let annotation = if it.name == "Header" { "@Override\n" } else { "" };
        method(code, format!("{annotation}JsonElement from{0}({0} value)", it.name), body);
    }
    for it in model.enums.iter().filter(|it| model.is_output(&it.name)) {
        method(code, format!("JsonElement from{0}({0} value)", it.name), print_enum(it));
    }
    print_error(code, model);
    code.close("}");
}

fn print_fields<'a>(fields: impl IntoIterator<Item = &'a Field>, owner: &str, wide: bool) -> String {
    let value = |it: &Field| print(&it.ty, wide, &format!("{owner}.{}()", member(&it.name)), 0);
    fields.into_iter().map(|it| format!("json.add({:?}, {});\n", it.name, value(it))).collect()
}

fn print_enum(it: &Enum) -> String {
    match it.shape() {
        Shape::Open => "return string(value.name());".into(),
        Shape::Plain => "return constant(value);".into(),
        Shape::Data => {
            let cases = it.variants.iter().map(|variant| {
                let binding = if variant.fields.is_empty() { "" } else { " it" };
                let test = format!("value instanceof {}.{}{binding}", it.name, variant_class(&variant.name));
                let fields = print_fields(&variant.fields, "it", is_wide(&it.name));
                format!(
                    "if ({test}) {{\njson.addProperty(\"variant\", {:?});\n{fields}}}\n",
                    variant.name.to_snake_case()
                )
            });
            format!("JsonObject json = new JsonObject();\n{}return json;", cases.collect::<String>())
        }
    }
}

/// The kind comes from the exception's class, so that the vectors check the class too.
fn print_error(code: &mut Code, model: &Model) {
    let kinds = model.error_kinds().iter().map(|it| (exception(&it.name), format!("{:?};", it.name.to_snake_case())));
    let others = model.record("Error").fields.iter().filter(|it| !["kind", "message"].contains(&it.name.as_str()));
    let body = format!(
        "String type = value.getClass().getSimpleName();\nJsonObject json = new JsonObject();\n\
         json.addProperty(\"kind\", {});\njson.addProperty(\"message\", value.getMessage());\n{}return json;",
        switch("type", kinds, "exception"),
        print_fields(others, "value", false)
    );
    method(code, "JsonElement fromError(LurcherException value)", body);
}
