//! Prints the generated headers of the C++ SDK, and the tables of its test driver.

mod codecs;
mod driver;
mod errors;
mod handlers;
mod objects;
mod printing;
mod spelling;
mod types;

use std::process::ExitCode;

use lurcher_generate::run;

fn main() -> ExitCode {
    // Releases of clang-format differ in their output, so cpp/rules.mk names one.
    let formatter = std::env::var("CLANG_FORMAT").unwrap_or_else(|_| "clang-format".into());
    run(&["cpp/include", "cpp/tests"], |model, output| {
        let files = [
            ("include/lurcher/header_value.hpp", types::header_value(model)),
            ("include/lurcher/types.hpp", types::others(model)),
            ("include/lurcher/errors.hpp", errors::print(model)),
            ("include/lurcher/printing.hpp", printing::print(model)),
            ("include/lurcher/client.hpp", objects::declarations(model)),
            ("include/lurcher/detail/methods.hpp", objects::definitions(model)),
            ("include/lurcher/detail/codecs.hpp", codecs::print(model)),
            ("tests/driver/model.hpp", driver::print(model)),
        ];
        files.into_iter().try_for_each(|(path, code)| {
            let path = format!("cpp/{path}");
            output.add_formatted(&path, code, &[&formatter, &format!("--assume-filename={path}")])
        })
    })
}
