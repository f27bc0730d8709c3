//! Prints the value vectors, and the dispatch of the Rust driver.

mod driver;
mod samples;

use std::process::ExitCode;

use lurcher_generate::{Declaration, Field, Method, Model, NOTICE, ToSnakeCase, Type, run};
use serde_json::{Value, json};

use crate::samples::Samples;

fn main() -> ExitCode {
    run(&["bindings/vectors/runner/src"], |model, output| {
        output.add("bindings/vectors/values.json", values(model))?;
        let path = "bindings/vectors/runner/src/bin/rust-driver/generated.rs";
        output.add_formatted(path, driver::dispatch(model), &["rustfmt", "--edition=2024"])
    })
}

/// One entry a line, so that a change to the model makes a small difference.
fn values(model: &Model) -> String {
    let declarations = model.declarations();
    // An object is closed after its other methods are called, and before the object that opened it.
    let mut calls: Vec<_> = model.methods().collect();
    calls.sort_by_key(|method| (method.name == "close", method.path() == "Client.close"));
    let sections = [
        ("types", declarations.iter().map(|it| describe(model, *it)).collect::<Vec<_>>()),
        ("methods", calls.into_iter().map(|it| call(model, it)).collect()),
        ("values", declarations.iter().flat_map(|it| vectors(model, *it)).collect()),
    ];
    let sections = sections.map(|(name, entries)| {
        format!("\"{name}\": [\n{}\n]", entries.iter().map(Value::to_string).collect::<Vec<_>>().join(",\n"))
    });
    format!("{{\n\"notice\": {},\n{}\n}}\n", json!(NOTICE), sections.join(",\n"))
}

fn fields(fields: &[Field]) -> Value {
    fields.iter().map(|field| json!([field.name, field.ty.to_string()])).collect()
}

fn describe(model: &Model, declaration: Declaration) -> Value {
    let (name, mut entry) = match declaration {
        Declaration::Record(it) => (&it.name, json!({"shape": "record", "fields": fields(&it.fields)})),
        Declaration::Enum(it) => {
            let variants = it.known().iter().map(|case| json!([case.name.to_snake_case(), fields(&case.fields)]));
            let shape = format!("{:?}", it.shape()).to_lowercase();
            (&it.name, json!({"shape": shape, "variants": Value::from_iter(variants)}))
        }
    };
    entry["name"] = json!(name);
    entry["input"] = json!(model.is_input(name));
    entry["output"] = json!(model.is_output(name));
    entry
}

fn call(model: &Model, method: &Method) -> Value {
    let example = method.parameters.iter().map(|it| (it.name.clone(), samples::made_up(model, &it.ty)));
    json!({
        "name": method.path(),
        "parameters": Value::from_iter(method.parameters.iter().map(|it| json!([it.name, it.ty.to_string()]))),
        "returns": method.returns.as_ref().map(Type::to_string),
        "takes_timeout": method.takes_timeout,
        "example": Value::Object(example.collect()),
    })
}

fn vectors(model: &Model, declaration: Declaration) -> Vec<Value> {
    let ty = match declaration {
        Declaration::Record(it) => Type::Record(it.name.clone()),
        Declaration::Enum(it) => Type::Enum(it.name.clone()),
    };
    let samples = Samples::new(model).of(&ty).into_iter();
    samples.map(|it| json!({"type": ty.to_string(), "value": it.json, "bytes": samples::hex(&it.bytes)})).collect()
}
