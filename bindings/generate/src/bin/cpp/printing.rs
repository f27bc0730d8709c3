//! `operator<<` for every record and union.

use lurcher_generate::{Code, Declaration, Enum, Field, Model, Shape};

use crate::spelling::{LAZY, end, header, join, name};

pub fn print(model: &Model) -> Code {
    let mut code = header(&["detail/printer.hpp", "types.hpp"], &["ostream"], "lurcher");
    let mut titles = vec!["Headers".to_owned()];
    code.line("namespace detail {");
    for declaration in model.declarations() {
        let (title, body) = match declaration {
            Declaration::Record(it) if it.name == "Error" => continue,
            Declaration::Record(it) if it.name == "Header" => {
                (&it.name, "print(out, value.name);\nout.text += \": \";\nprint(out, value.value);\n".into())
            }
            Declaration::Record(it) => (&it.name, fields(&it.name, "value.", &it.fields)),
            Declaration::Enum(it) if it.shape() == Shape::Data => (&it.name, cases(it)),
            Declaration::Enum(_) => continue,
        };
        code.blank().line(format!("{LAZY}void print(Printer& out, const {title}& value) {{\n{body}}}"));
        titles.push(title.clone());
    }
    code.blank().line(format!(
        "}}

        /// Prints one line for people to read, whose form may change. Secrets are hidden, and long bytes are cut short.
        template <detail::OneOf<{}> T>
        std::ostream& operator<<(std::ostream& out, const T& value) {{
            detail::Printer printer;
            print(printer, value);
            return out << printer.text;
        }}",
        join(titles)
    ));
    end(code)
}

fn fields(title: &str, owner: &str, fields: &[Field]) -> String {
    let lines = fields.iter().map(|it| {
        let value = format!("{owner}{}", name(&it.name));
        format!("out.field({:?}, {});\n", it.name, if it.is_secret() { format!("hidden({value})") } else { value })
    });
    format!("out.open({title:?});\n{}out.close();\n", lines.collect::<String>())
}

/// A case that only wraps a value prints as that value.
fn cases(it: &Enum) -> String {
    let cases = it.variants.iter().map(|case| {
        let held = format!("value.get_if<{}::{}>()", it.name, case.name);
        let (test, body) = match &case.fields[..] {
            [] => (format!("{held} != nullptr"), format!("out.text += {:?};\n", case.name)),
            [only] if only.name == "value" => {
                (format!("const auto* held = {held}"), "print(out, held->value);\n".into())
            }
            all => (format!("const auto* held = {held}"), fields(&case.name, "held->", all)),
        };
        format!("if ({test}) {{\n{body}}}\n")
    });
    cases.collect()
}
