//! The base exception, and one type for each kind of error.

use lurcher_generate::{Code, Model, Type};

use crate::spelling::{document, property, type_name};

/// Kinds whose exception would shadow one in `System`.
const SHADOWING: [&str; 4] = ["Timeout", "Overflow", "Format", "NotSupported"];

fn exception(kind: &str) -> String {
    format!("{}{kind}Exception", if SHADOWING.contains(&kind) { "Lurcher" } else { "" })
}

pub fn print(code: &mut Code, model: &Model) {
    base(code, model);
    for kind in model.error_kinds() {
        let name = exception(&kind.name);
        document(code.blank(), &kind.doc);
        code.line(format!("public sealed class {name} : LurcherException")).open("{");
        code.line("/// <summary>Creates the exception with a message and, if there is one, its cause.</summary>");
        code.open(format!("public {name}(string message, Exception? innerException = null)"));
        code.line(format!(": base(ErrorKind.{}, message, innerException)", kind.name)).close("{").line("}").blank();
        code.open(format!("internal {name}(Error error)")).line(": base(error)").close("{").line("}");
        code.close("}");
    }
}

fn base(code: &mut Code, model: &Model) {
    let error = model.record("Error");
    let fields = || error.fields.iter().filter(|field| field.name != "message");
    document(code, &error.doc.and("Each kind of error has a type of its own."));
    code.line("public abstract class LurcherException : Exception").open("{");
    code.open("private protected LurcherException(ErrorKind kind, string message, Exception? innerException)");
    code.line(": base(message, innerException) => Kind = kind;").close("").blank();
    code.open("private protected LurcherException(Error error)").line(": base(error.Message)").close("").open("{");
    for field in fields() {
        code.line(format!("{0} = error.{0};", property("Error", field)));
    }
    code.close("}");
    for field in fields() {
        let default = if matches!(field.ty, Type::List(_)) { " = [];" } else { "" };
        document(code.blank(), &field.doc);
        code.line(format!("public {} {} {{ get; }}{default}", type_name(&field.ty), property("Error", field)));
    }
    code.blank().line("internal static LurcherException From(Error error) => error.Kind switch").open("{");
    for kind in model.error_kinds() {
        code.line(format!("ErrorKind.{} => new {}(error),", kind.name, exception(&kind.name)));
    }
    code.line("_ => new InternalException(error),").close("};");
    code.close("}");
}
