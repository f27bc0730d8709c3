//! Prints the Python SDK: its types, errors and codecs, and the blocking and asyncio classes.

mod codecs;
mod native;
mod objects;
mod processing;
mod spelling;
mod types;

use std::process::ExitCode;

use lurcher_generate::{Code, Model, NOTICE, run};
use objects::Flavour;

/// Removes unused imports and sorts the rest, so that each file can import all that it might need.
const TIDY: &str = "cd python && ruff=../.tools/venv/bin/ruff && \
    text=$($ruff check --quiet --no-cache --fix-only --select F401,I,RUF022 --stdin-filename \"$0\") && \
    printf '%s\\n' \"$text\" | $ruff format --no-cache --stdin-filename \"$0\"";

fn main() -> ExitCode {
    run(&["python/src", "python/native/src"], |model, output| {
        for (name, code) in [
            ("__init__", package(model)),
            ("_types", types::types(model)?),
            ("_errors", types::errors(model)),
            ("_codecs", codecs::codecs(model)),
            ("_blocking", objects::objects(model, Flavour::Blocking)?),
            ("aio", objects::objects(model, Flavour::Asyncio)?),
        ] {
            let path = format!("src/lurcher/{name}.py");
            output.add_formatted(&format!("python/{path}"), code, &["sh", "-c", TIDY, &path])?;
        }
        output.add_formatted("python/native/src/generated.rs", native::native(model), &["rustfmt", "--edition=2024"])
    })
}

/// The start of a module.
fn module(summary: &str) -> Code {
    let mut code = Code::new("    ");
    code.line(format!("# {NOTICE}\n\"\"\"{summary}\"\"\"")).blank();
    code
}

fn exports(code: &mut Code, names: &[String]) {
    let quoted: Vec<_> = names.iter().map(|name| format!("{name:?}")).collect();
    code.blank().line(format!("__all__ = [{}]", quoted.join(", "))).blank();
}

fn package(model: &Model) -> Code {
    let mut code = module(
        "A client for the Apache Iggy streaming server, with an embedded broker.\n\n\
         Start with `connect`, or with `aio.connect` under asyncio.\n",
    );
    let mut errors: Vec<_> = model.error_kinds().iter().map(|kind| spelling::exception(&kind.name)).collect();
    errors.push("LurcherError".into());
    let modules = [
        ("_blocking", objects::names(model)),
        ("_errors", errors),
        ("_item", vec!["WorkItem".into()]),
        ("_types", spelling::public_types(model)),
        ("_values", ["Data", "MessageId", "PlainHeaderValue", "Seconds"].map(String::from).into()),
    ];
    code.line("from . import _loading  # noqa: F401\n\n# isort: split\nfrom . import aio");
    for (module, names) in &modules {
        code.line(format!("from .{module} import {}", names.join(", ")));
    }
    let names: Vec<_> = modules.into_iter().flat_map(|(_, names)| names).chain(["aio".into()]).collect();
    exports(&mut code, &names);
    code
}
