//! The part of the native module that follows the model.

use lurcher_generate::{Code, Model, NOTICE, Type};

pub fn native(model: &Model) -> Code {
    let mut code = Code::new("    ");
    code.line(format!("// {NOTICE}")).blank();
    code.line("use lurcher::{HeaderValue, Receipt};\nuse pyo3::prelude::*;\nuse pyo3::sync::PyOnceLock;");
    code.line("use pyo3::types::PyType;\nuse pyo3::{IntoPyObjectExt, intern};").blank();
    code.line("use crate::results::record;").blank();
    plain(&mut code, model);
    receipt(code.blank(), model);
    code
}

fn plain(code: &mut Code, model: &Model) {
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
}

fn receipt(code: &mut Code, model: &Model) {
    code.open("pub fn receipt(py: Python<'_>, receipt: Receipt) -> PyResult<Bound<'_, PyAny>> {");
    code.line("static CLASS: PyOnceLock<Py<PyType>> = PyOnceLock::new();").open("let fields = [");
    for name in model.record("Receipt").fields.iter().map(|field| &field.name) {
        code.line(format!("(intern!(py, {name:?}), receipt.{name}.into_bound_py_any(py)?),"));
    }
    code.close("];").line(r#"record(CLASS.import(py, "lurcher", "Receipt")?, &fields)"#).close("}");
}
