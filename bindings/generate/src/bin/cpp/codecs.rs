//! The numbers of operations, and a `write` and a `read` for each record and enum that needs them.

use lurcher_generate::{
    BUILT_IN_OPERATIONS, Code, Declaration, Enum, Field, Method, Model, Record, Shape, ToUpperCamelCase,
};

use crate::spelling::{LAZY, end, header, name, owned, record};

pub fn operation(method: &Method) -> String {
    method.path().to_upper_camel_case()
}

pub fn print(model: &Model) -> Code {
    let mut code = header(&["postcard.hpp"], &["cstdint", "string_view"], "lurcher::detail");
    code.line(format!("inline constexpr std::string_view model_hash = {:?};", model.hash())).blank();
    code.open("enum class Operation : std::uint32_t {");
    code.lines("", BUILT_IN_OPERATIONS.map(|(name, number)| format!("{} = {number},", name.to_upper_camel_case())));
    code.lines("", model.methods().map(|it| format!("{} = {},", operation(it), it.operation))).close("};");

    for declaration in model.declarations() {
        let (title, (write, read)) = match declaration {
            Declaration::Record(it) => (&it.name, of_record(it)),
            Declaration::Enum(it) => (&it.name, of_enum(it)),
        };
        let ty = record(title).replace("detail::", "");
        if model.is_input(title) {
            code.blank().line(format!("{LAZY}void write(Writer& out, const {ty}& value) {{\n{write}}}"));
        }
        if model.is_output(title) {
            code.blank().line(format!("{LAZY}{ty} read(Reader& in, As<{ty}>) {{\n{read}}}"));
        }
    }
    end(code)
}

fn writes(owner: &str, fields: &[Field]) -> String {
    fields.iter().map(|it| format!("write(out, {owner}{});\n", name(&it.name))).collect()
}

/// A braced list, whose items C++ evaluates in order.
fn reads(fields: &[Field]) -> String {
    let items: Vec<_> = fields.iter().map(|it| format!(".{} = in.get<{}>()", name(&it.name), owned(&it.ty))).collect();
    format!("{{{}{}}}", items.join(", "), if items.len() > 2 { "," } else { "" })
}

fn of_record(it: &Record) -> (String, String) {
    (writes("value.", &it.fields), format!("return {};\n", reads(&it.fields)))
}

fn of_enum(it: &Enum) -> (String, String) {
    let title = &it.name;
    let switch = |cases: String| format!("switch (in.varint()) {{\n{cases}default: garbled();\n}}\n");
    match it.shape() {
        Shape::Plain => (
            "out.varint(static_cast<std::uint32_t>(value));\n".into(),
            format!("return static_cast<{title}>(in.varint());\n"),
        ),
        Shape::Open => {
            let known = it.known().iter().map(|case| format!("case {}: return {title}::{};\n", case.index, case.name));
            let other = format!("case {}: return {title}(in.get<std::string>());\n", it.known().len());
            let write = format!(
                "out.varint(value.value());\nif (value == {title}::Other) {{ write(out, to_string(value)); }}\n"
            );
            (write, switch(known.chain([other]).collect()))
        }
        Shape::Data => {
            let write = it.variants.iter().filter(|case| !case.fields.is_empty()).map(|case| {
                let body = writes("held->", &case.fields);
                format!("if (const auto* held = value.get_if<{title}::{}>()) {{\n{body}}}\n", case.name)
            });
            let read = it
                .variants
                .iter()
                .map(|case| format!("case {}: return {title}::{}{};\n", case.index, case.name, reads(&case.fields)));
            (format!("out.varint(value.variant().index());\n{}", write.collect::<String>()), switch(read.collect()))
        }
    }
}
