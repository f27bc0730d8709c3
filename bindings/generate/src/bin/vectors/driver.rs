//! The Rust driver's call of each public method.

use lurcher_generate::{Code, Method, Model, NOTICE, Type};

pub fn dispatch(model: &Model) -> Code {
    let mut code = Code::new("    ");
    code.line(format!("// {NOTICE}")).blank().line("use lurcher::*;").blank();
    code.line("use crate::{Failure, Reply, read, value};").blank();
    let objects: String = model.objects.iter().map(|it| format!("{0}({0}),", it.name)).collect();
    code.line(format!("pub enum Object {{ {objects} }}")).blank().open("impl Object {");
    let names: String = model.objects.iter().map(|it| format!("Self::{0}(_) => {0:?},", it.name)).collect();
    code.line(format!("pub fn type_name(&self) -> &'static str {{ match self {{ {names} }} }}")).close("}").blank();
    code.line("pub async fn call(on: Option<&Object>, method: &str, arguments: &[u8])");
    code.open("-> std::result::Result<Reply, Failure> {");
    code.open("match (on, method) {");
    model.methods().for_each(|method| arm(&mut code, method));
    code.line("_ => Err(Failure::Unknown(format!(\"there is no method {method}\"))),").close("}").close("}");
    code
}

fn arm(code: &mut Code, method: &Method) {
    let (on, receiver) = match &method.owner {
        Some(owner) => (format!("Some(Object::{owner}(on))"), "on."),
        None => ("None".into(), ""),
    };
    code.open(format!("({on}, {:?}) => {{", method.name));
    let parameters = &method.parameters;
    if !parameters.is_empty() {
        let names: String = parameters.iter().map(|it| format!("{},", it.name)).collect();
        let types: String = parameters.iter().map(|it| format!("{},", spell(&it.ty))).collect();
        code.line(format!("let ({names}): ({types}) = read(arguments)?;"));
    }
    let mut passed: Vec<_> =
        parameters.iter().map(|it| format!("{}{},", if it.by_reference { "&" } else { "" }, it.name)).collect();
    if method.takes_handler {
        passed.insert(method.required().len(), "crate::handler::obey,".into());
    }
    let passed = passed.concat();
    let (wait, check) = (if method.is_async { ".await" } else { "" }, if method.returns_result { "?" } else { "" });
    let call = format!("{receiver}{}({passed}){wait}{check}", method.name);
    code.line(match &method.returns {
        Some(Type::Object(name)) => format!("Ok(Reply::Object(Object::{name}({call})))"),
        Some(_) => format!("value({call})"),
        None => format!("{call}; Ok(Reply::Nothing)"),
    });
    code.close("}");
}

/// With full paths for the standard library's types, so that no import is ever unused.
fn spell(ty: &Type) -> String {
    match ty {
        Type::Duration | Type::Time => format!("std::time::{ty}"),
        Type::Option(inner) => format!("Option<{}>", spell(inner)),
        Type::List(inner) => format!("Vec<{}>", spell(inner)),
        Type::Map(key, value) => format!("std::collections::HashMap<{}, {}>", spell(key), spell(value)),
        _ => ty.to_string(),
    }
}
