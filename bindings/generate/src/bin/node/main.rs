//! Prints the Node SDK: its types, errors, codecs and classes, and the description that its test driver works from.

mod codecs;
mod errors;
mod imports;
mod objects;
mod processing;
mod received;
mod schema;
mod spelling;
mod types;

use std::process::ExitCode;

use imports::Exports;
use lurcher_generate::{Code, Model, NOTICE, run};

const PRETTIER: &str = "node/node_modules/.bin/prettier";

fn main() -> ExitCode {
    run(&["node/src", "node/test"], |model, output| {
        let modules = [
            ("types", types::types(model)),
            ("errors", errors::errors(model)?),
            ("codecs", codecs::codecs(model)),
            ("operations", objects::operations(model)),
            ("objects", objects::objects(model)?),
        ];
        let exports = Exports::of(&modules);
        let mut files = vec![
            ("src/index.ts".to_owned(), index(model)),
            ("src/index.mts".to_owned(), module_index(&exports)),
            ("test/generated/schema.ts".to_owned(), schema::schema(model).to_string()),
        ];
        for (name, code) in &modules {
            files.push((format!("src/generated/{name}.ts"), format!("{}\n{code}", exports.imports(name, code))));
        }
        for (path, text) in files {
            let path = format!("node/{path}");
            output.add_formatted(&path, format!("// {NOTICE}\n\n{text}"), &[PRETTIER, "--stdin-filepath", &path])?;
        }
        Ok(())
    })
}

fn new_code() -> Code {
    Code::new("  ")
}

/// The CommonJS entry point.
fn index(model: &Model) -> String {
    format!(
        r#"/// <reference types="node" preserve="true" />
        /// <reference lib="esnext.disposable" preserve="true" />

        export {{ {}, type ErrorDetails }} from "./generated/errors.js";
        export * from "./generated/objects.js";
        export * from "./generated/types.js";
        export type {{ BatchHandler, Handler, WorkItem }} from "./runtime/item.js";
        export {{ type Logger, type LogRecord, setLogger }} from "./runtime/logs.js";
        export type * from "./runtime/values.js";"#,
        errors::names(model).join(", ")
    )
}

/// The ES module entry point. It names the values, since `export *` would add CommonJS's `__esModule`.
fn module_index(exports: &Exports) -> String {
    let errors = exports.values("errors").filter(|name| name.ends_with("Error"));
    let values: Vec<_> = exports.values("objects").chain(exports.values("types")).chain(errors).collect();
    format!(
        r#"// Both entry points share one copy of each class, so `instanceof` works across them.
        export type * from "./index.js";
        export {{ {}, setLogger }} from "./index.js";"#,
        values.join(", ")
    )
}
