//! Prints the PHP SDK, a class to a file, and the description of the API that its test driver follows.

mod codecs;
mod errors;
mod files;
mod handlers;
mod layout;
mod objects;
mod schema;
mod spelling;
mod types;

use std::fs;
use std::process::ExitCode;

use files::Files;
use lurcher_generate::{BUILT_IN_OPERATIONS, Model, ToShoutySnakeCase, run};
use spelling::Php;

fn main() -> ExitCode {
    run(&["php/src", "php/tests"], |model, output| {
        let (php, mut files) = (Php::new(model), Files::default());
        types::print(php, &mut files)?;
        errors::print(php, &mut files);
        codecs::print(php, &mut files);
        objects::print(php, &mut files)?;
        schema::print(php, &mut files);
        abi(model, &fs::read_to_string(output.root().join("bindings/c/include/lurcher.h"))?, &mut files);
        files.write(output)
    })
}

/// The model's hash, the operations' numbers, and the C header without its comments.
fn abi(model: &Model, header: &str, files: &mut Files) {
    let code = files.add("Internal\\Abi");
    layout::comment(code, &["What the native library must agree with.", "", "@internal"]);
    code.line("final class Abi").open("{");
    code.line(format!("public const MODEL_HASH = '{}';", model.hash())).blank();
    let built_in = BUILT_IN_OPERATIONS.iter().map(|(name, number)| (name.to_string(), *number));
    for (name, number) in built_in.chain(model.methods().map(|it| (it.path(), it.operation))) {
        code.line(format!("public const {} = {number};", name.to_shouty_snake_case()));
    }
    // FFI passes a string only as `char *`.
    let header = header.replace("const uint8_t *", "const char *");
    code.blank().open("public const DECLARATIONS = <<<'C'");
    code.lines("", header.lines().filter(|line| !line.trim().is_empty() && !line.trim().starts_with(['#', '/'])));
    code.line("C;").close("").close("}");
}
