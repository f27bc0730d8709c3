//! Prints the Go SDK: its types, codecs and methods, and the tables that its vector driver needs.

mod codecs;
mod comments;
mod driver;
mod objects;
mod spelling;
mod types;

use std::process::ExitCode;

use lurcher_generate::{Code, NOTICE, run};

/// The packages that generated code may use.
const PACKAGES: [&str; 4] = ["context", "math/big", "reflect", "time"];

fn main() -> ExitCode {
    run(&["go"], |model, output| {
        let mut files = vec![
            ("types_gen".into(), types::types(model)),
            ("options_gen".into(), types::options(model)),
            ("errors_gen".into(), types::errors(model)),
            ("headers_gen".into(), types::headers(model)),
            ("codecs_gen".into(), codecs::codecs(model)),
            ("functions_gen".into(), objects::functions(model)),
            ("driver_gen_test".into(), driver::tables(model)),
        ];
        files.extend(model.objects.iter().map(|it| (objects::file_name(it), objects::object(model, it))));
        for (name, body) in files {
            output.add_formatted(&format!("go/{name}.go"), file(&body.to_string()), &["gofmt", "-s"])?;
        }
        Ok(())
    })
}

/// A whole file, which imports what its body uses.
fn file(body: &str) -> Code {
    let is_used = |path: &&str| {
        let qualifier = format!("{}.", path.rsplit('/').next().unwrap_or(path));
        body.lines().any(|line| !line.trim_start().starts_with("//") && line.contains(&qualifier))
    };
    let imports: Vec<_> = PACKAGES.into_iter().filter(is_used).map(|path| format!("{path:?}")).collect();
    let mut code = Code::new("\t");
    code.line(format!("// {NOTICE}\n\npackage lurcher")).blank();
    match imports.as_slice() {
        [] => &mut code,
        [only] => code.line(format!("import {only}")),
        _ => code.open("import (").lines("", imports).close(")"),
    };
    code.blank().line(body);
    code
}
