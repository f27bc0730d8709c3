//! Records as structs, enums as strings or sealed interfaces, and the conversions of plain header values.

use lurcher_generate::{Code, Enum, Field, Model, Record, Shape, ToSnakeCase};

use crate::comments::{comment, description, meaning};
use crate::spelling::{Go, exported, underlying, variant};

/// Declared in files of their own. `Identifier` is written by hand, so that a string constant is one.
const ELSEWHERE: [&str; 5] = ["Error", "ErrorKind", "Header", "HeaderValue", "Identifier"];

/// Makes literals name their fields and rules out `==`, so that a field of any type can be added. It comes first, because
/// at the end it would take up memory.
const ROOM_TO_GROW: &str = "_ [0]func()";

pub fn types(model: &Model) -> Code {
    let mut code = Code::new("\t");
    for it in model.records.iter().filter(|it| !it.is_options() && !ELSEWHERE.contains(&it.name.as_str())) {
        record(&mut code, model, it);
    }
    for it in model.enums.iter().filter(|it| !ELSEWHERE.contains(&it.name.as_str())) {
        enumeration(&mut code, model, it);
    }
    code
}

pub fn options(model: &Model) -> Code {
    let mut code = Code::new("\t");
    model.records.iter().filter(|it| it.is_options()).for_each(|it| record(&mut code, model, it));
    code
}

pub fn errors(model: &Model) -> Code {
    let mut code = Code::new("\t");
    record(&mut code, model, model.record("Error"));
    enumeration(&mut code, model, model.enumeration("ErrorKind"));
    code
}

pub fn headers(model: &Model) -> Code {
    let mut code = Code::new("\t");
    let values = model.enumeration("HeaderValue");
    record(&mut code, model, model.record("Header"));
    enumeration(&mut code, model, values);

    let mut plain_types = vec!["int".to_owned(), "uint".to_owned()];
    let (mut to_typed, mut to_plain) = (Vec::new(), Vec::new());
    for it in &values.variants {
        let [field] = it.fields.as_slice() else { continue };
        let (name, plain) = (variant(&values.name, &it.name), Go::of(model, &field.ty).name());
        let (wrapped, unwrapped) = match underlying(model, it) {
            Some(_) => (format!("{name}(v)"), format!("{plain}(v)")),
            None => (format!("{name}{{{}: v}}", exported(&field.name)), format!("v.{}", exported(&field.name))),
        };
        to_plain.push(format!("case {name}:\nreturn {unwrapped}"));
        if !plain_types.contains(&plain) {
            to_typed.push(format!("case {plain}:\nreturn {wrapped}"));
            plain_types.push(plain);
        }
    }
    code.line("// PlainValue is a type that [NewHeader] takes. A *big.Int goes as a signed 128-bit integer.");
    let union: Vec<_> = plain_types.chunks(8).map(|types| types.join(" | ")).collect();
    code.open("type PlainValue interface {").line(union.join(" |\n")).close("}").blank();
    code.open("func typed(value any) HeaderValue {").line("switch v := value.(type) {");
    code.line("case int:\nreturn HeaderInt64(v)\ncase uint:\nreturn HeaderUint64(v)");
    code.lines("", to_typed).line("}\nreturn nil").close("}").blank();
    code.open("func plain(value HeaderValue) any {").line("switch v := value.(type) {");
    code.lines("", to_plain).line("}\nreturn value").close("}");
    code
}

fn record(code: &mut Code, model: &Model, it: &Record) {
    let name = exported(&it.name);
    let doc =
        if it.is_options() { it.doc.and("A field that is left at its zero value is not set.") } else { it.doc.clone() };
    description(code, &name, &doc);
    code.open(format!("type {name} struct {{"));
    if it.name != "Error" {
        code.line(ROOM_TO_GROW).blank();
    }
    fields(code, model, Some(it), &it.fields);
    if it.name == "Error" {
        code.line("// cause is the error of the context that ended the call.\ncause error");
        code.line("// interrupted says that the call was not left to reach its own end.\ninterrupted bool");
    }
    code.close("}").blank();
}

fn fields(code: &mut Code, model: &Model, record: Option<&Record>, fields: &[Field]) {
    for field in fields {
        // Go cannot make a field required, so the comment has to.
        let is_id = field.name.ends_with("_id") && !field.ty.has_default();
        if is_id && record.is_some_and(|it| model.is_input(&it.name)) {
            comment(code, &field.doc.and("Always set it: 0 is an id like any other."));
        } else {
            comment(code, &field.doc);
        }
        code.line(format!("{} {}", exported(&field.name), Go::of_field(model, record, field).name())).blank();
    }
}

fn enumeration(code: &mut Code, model: &Model, it: &Enum) {
    let name = exported(&it.name);
    if it.shape() == Shape::Data {
        return union(code, model, it);
    }
    let doc = match it.shape() {
        Shape::Open => it.doc.and("A server may have other values than these constants."),
        _ if it.name == "ErrorKind" => it.doc.and("Each kind is a target for [errors.Is]."),
        _ => it.doc.clone(),
    };
    description(code, &name, &doc);
    code.line(format!("type {name} string")).blank().line(format!("// The values of [{name}].")).open("const (");
    for case in it.known() {
        comment(code, &case.doc);
        code.line(format!("{} {name} = {:?}", variant(&it.name, &case.name), case.name.to_snake_case())).blank();
    }
    code.close(")").blank();
}

fn union(code: &mut Code, model: &Model, it: &Enum) {
    let name = exported(&it.name);
    let cases: Vec<_> = it.variants.iter().map(|case| variant(&it.name, &case.name)).collect();
    description(code, &name, &it.doc.and(&format!("It is one of [{}]. More may be added.", cases.join("], ["))));
    code.line(format!("type {name} interface{{ is{name}() }}")).blank();
    for (case, case_name) in it.variants.iter().zip(&cases) {
        meaning(code, case_name, &case.doc);
        if let Some(go) = underlying(model, case) {
            code.line(format!("type {case_name} {}", go.name()));
        } else if case.fields.is_empty() {
            code.line(format!("type {case_name} struct{{}}"));
        } else {
            code.open(format!("type {case_name} struct {{"));
            if case.fields.len() > 1 {
                code.line(ROOM_TO_GROW).blank();
            }
            fields(code, model, None, &case.fields);
            code.close("}");
        }
        code.blank();
    }
    code.lines("", cases.iter().map(|case| format!("func ({case}) is{name}() {{}}"))).blank();
}
