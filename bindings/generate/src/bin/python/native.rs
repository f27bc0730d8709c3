//! The part of the native module that follows the model.

use lurcher_generate::{Code, Model, NOTICE, Type};

pub fn native(model: &Model) -> Code {
    let mut code = Code::new("    ");
    code.line(format!("// {NOTICE}")).blank();
    code.line("use lurcher::HeaderValue;\nuse pyo3::IntoPyObjectExt;\nuse pyo3::prelude::*;").blank();
    code.line("/// A header's content without its kind.");
    code.open("pub fn plain(py: Python<'_>, value: HeaderValue) -> PyResult<Bound<'_, PyAny>> {").open("match value {");
    for variant in &model.enumeration("HeaderValue").variants {
        let (name, Some(field)) = (&variant.name, variant.fields.last()) else { continue };
        let content = &field.name;
        let pattern = if content == "value" { "(value)".into() } else { format!(" {{ {content}, .. }}") };
        let slice = if field.ty == Type::Bytes { "[..]" } else { "" };
        code.line(format!("HeaderValue::{name}{pattern} => {content}{slice}.into_bound_py_any(py),"));
    }
    code.line("_ => Ok(py.None().into_bound(py)),").close("}").close("}");
    code
}
