//! Records as aggregates, and the three shapes of enum.

use lurcher_generate::{Code, Declaration, Doc, Enum, Field, Model, Record, Shape, ToSnakeCase, Type, Variant};

use crate::spelling::{comment, end, header, is_scalar, join, name, owned};

const STANDARD: &[&str] =
    &["chrono", "cstdint", "map", "optional", "ostream", "string", "string_view", "utility", "variant", "vector"];

/// The types that the hand-written `Headers` is made of.
pub fn header_value(model: &Model) -> Code {
    print(model, &["bytes.hpp", "message_id.hpp"], true)
}

pub fn others(model: &Model) -> Code {
    print(model, &["headers.hpp"], false)
}

fn print(model: &Model, includes: &[&str], of_headers: bool) -> Code {
    let inside = model.reachable([Type::Headers]);
    let wanted = |name: &str| name != "Error" && inside.iter().any(|ty| ty.name() == Some(name)) == of_headers;
    let mut code = header(includes, STANDARD, "lurcher");
    for declaration in model.declarations() {
        match declaration {
            Declaration::Record(it) if wanted(&it.name) => record(&mut code, model, it),
            Declaration::Enum(it) if wanted(&it.name) => match it.shape() {
                Shape::Plain => plain(&mut code, it),
                Shape::Open => open(&mut code, it),
                Shape::Data => union(&mut code, it),
            },
            _ => {}
        }
    }
    end(code)
}

fn record(code: &mut Code, model: &Model, it: &Record) {
    // Compilers warn of a field that an initialiser leaves out, unless it has `{}`.
    structure(code, &it.name, &it.doc, &it.fields, |ty, name| match (ty.has_default(), is_scalar(model, ty)) {
        (false, true) if model.is_input(&it.name) => format!("Required<{}> {name};", owned(ty)),
        (false, false) => format!("{} {name};", owned(ty)),
        _ => format!("{} {name}{{}};", owned(ty)),
    });
}

fn structure(code: &mut Code, title: &str, doc: &Doc, fields: &[Field], declare: impl Fn(&Type, &str) -> String) {
    comment(code, doc);
    code.open(format!("struct {title} {{"));
    for field in fields {
        comment(code, &field.doc);
        code.line(declare(&field.ty, &name(&field.name)));
    }
    code.blank().line(format!("bool operator==(const {title}&) const = default;")).close("};");
}

fn enumerators(code: &mut Code, variants: &[Variant]) {
    for variant in variants {
        comment(code, &variant.doc);
        code.line(format!("{},", variant.name));
    }
}

/// A `switch` on `value` that returns the variant's name.
fn names(code: &mut Code, scope: &str, variants: &[Variant], last: &str) {
    code.open("switch (value) {");
    code.lines("", variants.iter().map(|it| format!("case {scope}{}: return {:?};", it.name, it.name.to_snake_case())));
    code.line(format!("default: return {last};")).close("}");
}

fn plain(code: &mut Code, it: &Enum) {
    let title = &it.name;
    comment(code, &it.doc);
    enumerators(code.open(format!("enum class {title} {{")), &it.variants);
    code.close("};").blank().open(format!("constexpr std::string_view to_string({title} value) noexcept {{"));
    names(code, &format!("{title}::"), &it.variants, "\"invalid\"");
    code.close("}").blank();
    code.line(format!("inline std::ostream& operator<<(std::ostream& out, {title} value) {{"));
    code.line("return out << to_string(value); }");
}

fn open(code: &mut Code, it: &Enum) {
    let title = &it.name;
    comment(code, &it.doc);
    enumerators(code.open(format!("class {title} {{\npublic:\nenum Value {{")), &it.variants);
    code.line(format!(
        "}};

        {title}() = default;
        {title}(Value value) : name_(spell(value)) {{}}

        /// Takes the name that a server uses, whether or not this client knows it.
        explicit {title}(std::string name) noexcept : name_(std::move(name)) {{}}

        /// The value to `switch` on.
        [[nodiscard]] Value value() const noexcept {{
            for (const Value known : {{{known}}}) {{
                if (name_ == spell(known)) {{ return known; }}
            }}
            return Other;
        }}

        friend bool operator==(const {title}&, const {title}&) = default;
        friend bool operator==(const {title}& left, Value right) noexcept {{ return left.value() == right; }}
        friend std::string to_string(const {title}& value) {{ return value.name_; }}
        friend std::ostream& operator<<(std::ostream& out, const {title}& value) {{ return out << value.name_; }}

        private:
        static constexpr std::string_view spell(Value value) noexcept {{",
        known = join(it.known().iter().map(|it| it.name.clone())),
    ));
    names(code, "", it.known(), "{}");
    code.line("}\n\nstd::string name_;").close("};");
}

fn union(code: &mut Code, it: &Enum) {
    let title = &it.name;
    let cases = join(it.variants.iter().map(|it| it.name.clone()));
    comment(code, &it.doc);
    code.open(format!("class {title} {{\npublic:"));
    for variant in &it.variants {
        structure(code, &variant.name, &variant.doc, &variant.fields, |ty, name| format!("{} {name};", owned(ty)));
    }
    code.blank().line(format!(
        "/// Later releases may add cases.
        using Variant = std::variant<{cases}>;

        template <detail::OneOf<{cases}> Case>
        {title}(Case held) : variant_(std::move(held)) {{}}"
    ));
    conversions(code, it);
    code.blank().line(format!(
        "/// The case, if it is this one, or null.
        template <class Case>
        [[nodiscard]] const Case* get_if() const noexcept {{ return std::get_if<Case>(&variant_); }}

        /// The plain value, if it is a `T`. An integer of any width that fits counts, and so do a `float` as a
        /// `double` and text as a `std::string_view` into this object.
        template <class T>
        [[nodiscard]] std::optional<T> as() const {{
            return std::visit([](const auto& held) {{ return detail::plain<T>(held); }}, variant_);
        }}

        /// The case, for `std::visit`.
        [[nodiscard]] const Variant& variant() const noexcept {{ return variant_; }}

        bool operator==(const {title}&) const = default;

        private:
        Variant variant_;"
    ));
    code.close("};");
}

/// Constructors from plain values. Each picks the only case that could hold it, or else the usual type's.
fn conversions(code: &mut Code, it: &Enum) {
    use Type::*;
    let checked = "detail::checked<TYPE>(value, \"CASE\")";
    let integers = [I64, I8, I16, I32, I128, U8, U16, U32, U64, U128];
    let sorts: [(&str, &[Type], &str, &str, &str); 6] = [
        ("Text", &[String], "detail::Text T", "const T&", "std::string(std::string_view(value))"),
        ("A range of bytes", &[Bytes], "detail::ByteRange T", "const T&", "value"),
        ("A `bool`", &[Bool], "std::same_as<bool> T", "T", "value"),
        ("An integer, which must fit,", &integers, "detail::Integer T", "T", checked),
        ("A `float` or `double`", &[F64], "detail::OneOf<float, double> T", "T", "value"),
        ("A time", &[Time], "class T", "std::chrono::sys_time<T>", "detail::timestamp(value)"),
    ];
    for (subject, types, template, parameter, value) in sorts {
        let holds = |case: &&Variant| matches!(&case.fields[..], [only] if types.contains(&only.ty));
        let cases: Vec<_> = it.variants.iter().filter(holds).collect();
        if let Some(case) = cases.iter().find(|case| cases.len() == 1 || case.fields[0].ty == types[0]) {
            let (title, ty, case) = (&it.name, owned(&case.fields[0].ty), &case.name);
            let value = value.replace("TYPE", &ty).replace("CASE", &format!("{title}::{case}"));
            code.blank().line(format!("/// {subject} becomes `{case}`.\ntemplate <{template}>"));
            code.line(format!("{title}({parameter} value) : variant_({case}{{{value}}}) {{}}"));
        }
    }
}
