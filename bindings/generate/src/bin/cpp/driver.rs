//! For the test driver: every type to and from JSON, and every method by name.

use lurcher_generate::{Code, Declaration, Enum, Field, Method, Model, Shape, ToSnakeCase, Variant};

use crate::objects::futures;
use crate::spelling::{end, header, join, name, owned, record};

pub fn print(model: &Model) -> Code {
    let mut code = header(&["handler.hpp", "json.hpp"], &["map", "string", "variant"], "driver");
    let (mut encoders, mut decoders) = (Vec::new(), Vec::new());
    for declaration in model.declarations() {
        let (title, (parse, show)) = match declaration {
            Declaration::Record(it) => {
                let show = format!("return {};", shown(None, "value.", &it.fields));
                (&it.name, (parsed("", None, &it.fields), show))
            }
            Declaration::Enum(it) => (&it.name, of_enum(it)),
        };
        let ty = record(title);
        if model.is_input(title) {
            code.blank().line(format!("inline {ty} parse(const Input& in, As<{ty}>) {{\n{parse}\n}}"));
            encoders.push(format!("{{{title:?}, encode<{ty}>}},"));
        }
        if model.is_output(title) {
            code.blank().line(format!("inline Json show(const Output& out, const {ty}& value) {{\n{show}\n}}"));
            decoders.push(format!("{{{title:?}, decode<{ty}>}},"));
        }
    }
    table(&mut code, "Json (*)(const Input&)", "encoders", &encoders);
    table(&mut code, "Json (*)(const Input&)", "decoders", &decoders);
    errors(&mut code, model);

    let objects = join(model.objects.iter().map(|it| it.name.clone()));
    code.blank().line(format!("using Call = BasicCall<std::variant<{objects}>>;"));
    table(&mut code, "Json (*)(const Call&)", "methods", &model.methods().map(method).collect::<Vec<_>>());
    let names = join(model.objects.iter().map(|it| format!("{:?}", it.name)));
    code.blank().line(format!("inline constexpr std::array object_names{{{names}}};"));
    let mut code = end(code);
    code.blank().line("// The driver calls none of these, so nothing else would compile them all.");
    code.line("namespace lurcher {").lines("template ", futures(model).map(|signature| signature + ";"));
    end(code)
}

fn table(code: &mut Code, value: &str, title: &str, rows: &[String]) {
    code.blank().line(format!("inline std::map<std::string, {value}> {title}() {{\nreturn {{"));
    code.lines("", rows).line("};\n}");
}

fn parsed(ty: &str, tag: Option<&str>, fields: &[Field]) -> String {
    let names = join(tag.into_iter().chain(fields.iter().map(|it| &*it.name)).map(|it| format!("{it:?}")));
    let values = fields.iter().map(|it| format!(".{} = in[{:?}].get<{}>()", name(&it.name), it.name, owned(&it.ty)));
    format!("in.allow({{{names}}});\nreturn {ty}{{{}}};", join(values))
}

fn shown(variant: Option<&Variant>, owner: &str, fields: &[Field]) -> String {
    let tag = variant.map(|it| format!("{{\"variant\", {:?}}}", it.name.to_snake_case()));
    let values = fields.iter().map(|it| format!("{{{:?}, out({owner}{})}}", it.name, name(&it.name)));
    format!("object({{{}}})", join(tag.into_iter().chain(values)))
}

fn of_enum(it: &Enum) -> (String, String) {
    let title = &it.name;
    let when = |text: &str, case: &Variant, then: String| {
        format!("if ({text}.get<std::string>() == {:?}) {{\n{then}\n}}\n", case.name.to_snake_case())
    };
    let unknown = format!("throw std::runtime_error(\"{title} has no such variant\");");
    let named: String =
        it.known().iter().map(|case| when("in", case, format!("return {title}::{};", case.name))).collect();
    let show = "return out(std::string(to_string(value)));".into();
    match it.shape() {
        Shape::Plain => (named + &unknown, show),
        Shape::Open => (format!("{named}return {title}(in.get<std::string>());"), show),
        Shape::Data => {
            let (mut parse, mut show) = (String::new(), String::new());
            for case in &it.variants {
                let ty = format!("{title}::{}", case.name);
                parse += &when("in[\"variant\"]", case, parsed(&ty, Some("variant"), &case.fields));
                let test = match case.fields.is_empty() {
                    true => format!("value.get_if<{ty}>() != nullptr"),
                    false => format!("const auto* held = value.get_if<{ty}>()"),
                };
                show += &format!("if ({test}) {{\nreturn {};\n}}\n", shown(Some(case), "held->", &case.fields));
            }
            (parse + &unknown, show + &unknown)
        }
    }
}

fn errors(code: &mut Code, model: &Model) {
    code.blank().line("/// The kind as the exception's type tells it.\ninline Json kind_of(const Error& error) {");
    code.line("const std::map<std::type_index, std::string> kinds{");
    code.lines(
        "",
        model.error_kinds().iter().map(|it| format!("{{typeid({}Error), {:?}}},", it.name, it.name.to_snake_case())),
    );
    code.line("};\nreturn kinds.at(typeid(error));\n}");
    let fields = model.record("Error").fields.iter().map(|it| match it.name.as_str() {
        "kind" => "{\"kind\", kind_of(error)}".into(),
        other => format!("{{{other:?}, out(error.{}())}}", name(other)),
    });
    code.blank().line("inline Json show(const Output& out, const Error& error) {");
    code.line(format!("return object({{{}}});\n}}", join(fields)));
}

fn method(it: &Method) -> String {
    let names = join(it.parameters.iter().map(|it| format!("{:?}", it.name)));
    let values = it.parameters.iter().map(|it| format!("call.args[{:?}].get<{}>()", it.name, owned(&it.ty)));
    let mut values: Vec<_> = values.collect();
    if it.takes_handler {
        values.insert(it.required().len(), "obey".into());
    }
    let values = join(values.into_iter().chain(it.takes_timeout.then(|| "call.limits".into())));
    let receiver = it.owner.as_ref().map_or("lurcher::".into(), |owner| format!("call.on<{owner}>()."));
    let invoke = format!("{receiver}{}({values})", name(&it.name));
    let body =
        if it.returns.is_some() { format!("return call.result({invoke});") } else { invoke + ";\nreturn Json();" };
    format!("{{{:?}, [](const Call& call) {{\ncall.args.allow({{{names}}});\n{body}\n}}}},", it.path())
}
