//! Enums in their three shapes: Java enums, classes with constants, and classes with a subclass for each variant.

use lurcher_generate::{Code, Enum, Model, Shape, ToShoutySnakeCase, ToSnakeCase, Type, Variant};

use crate::Class;
use crate::records::Value;
use crate::spelling::{commas, is_wide, javadoc, kept, member, method, plain, variant_class};

pub fn all(model: &Model) -> Vec<Class> {
    let class = |it: &Enum| {
        Class::new(&it.name, |code| {
            match it.shape() {
                Shape::Plain => closed(code, model, it),
                Shape::Open => open(code, model, it),
                Shape::Data => data(code, model, it),
            }
            code.close("}");
        })
    };
    model.enums.iter().map(class).collect()
}

fn closed(code: &mut Code, model: &Model, it: &Enum) {
    javadoc(code, model, &it.doc.and("Later versions may add constants."), &[]);
    code.open(format!("public enum {} {{", it.name));
    for (index, variant) in it.variants.iter().enumerate() {
        javadoc(code, model, &variant.doc, &[]);
        let end = if index + 1 == it.variants.len() { ";" } else { "," };
        code.line(variant.name.to_shouty_snake_case() + end).blank();
    }
    if model.is_input(&it.name) {
        method(code, "void write(Encoder encoder)", "encoder.varint(ordinal());");
    }
    if model.is_output(&it.name) {
        method(code, format!("static {} read(Decoder decoder)", it.name), "return values()[decoder.length()];");
    }
}

fn open(code: &mut Code, model: &Model, it: &Enum) {
    let name = &it.name;
    javadoc(code, model, &it.doc.and("A server may report a value that has no constant here."), &[]);
    code.open(format!("public final class {name} {{"));
    for variant in it.known() {
        javadoc(code, model, &variant.doc, &[]);
        let (constant, text) = (variant.name.to_shouty_snake_case(), variant.name.to_snake_case());
        code.line(format!("public static final {name} {constant} = new {name}({text:?});")).blank();
    }
    let known = commas(it.known().iter().map(|variant| variant.name.to_shouty_snake_case()));
    code.line(format!("private static final List<{name}> KNOWN = List.of({known});")).blank();
    code.line("private final String name;").blank();
    method(code, format!("private {name}(String name)"), "this.name = name;");
    code.line("/** The value that a server spells like this. A known name gives its constant. */");
    let body = format!(
        "{name} value = new {name}(Objects.requireNonNull(name, \"name\"));\n\
         return KNOWN.contains(value) ? KNOWN.get(KNOWN.indexOf(value)) : value;"
    );
    method(code, format!("public static {name} of(String name)"), body);
    code.line("/** The value as a server spells it. */");
    method(code, "public String name()", "return name;");
    let equal = format!("return other instanceof {name} that && name.equals(that.name);");
    method(code, "@Override\npublic boolean equals(Object other)", equal);
    method(code, "@Override\npublic int hashCode()", "return name.hashCode();");
    method(code, "@Override\npublic String toString()", "return name;");
    if model.is_input(name) {
        let body = format!(
            "int index = KNOWN.indexOf(this);\nencoder.varint(index < 0 ? KNOWN.size() : index);\n\
             if (index < 0) {{\nencoder.string(name, {name:?});\n}}"
        );
        method(code, "void write(Encoder encoder)", body);
    }
    if model.is_output(name) {
        let body =
            "int index = decoder.length();\nreturn index < KNOWN.size() ? KNOWN.get(index) : of(decoder.string());";
        method(code, format!("static {name} read(Decoder decoder)"), body);
    }
}

/// The class is not sealed, because a new variant would then break every exhaustive `switch`.
fn data(code: &mut Code, model: &Model, it: &Enum) {
    let (name, wide) = (&it.name, is_wide(&it.name));
    javadoc(
        code,
        model,
        &it.doc.and("Each case is a nested class with a static factory. Later versions may add cases."),
        &[],
    );
    code.open(format!("public abstract class {name} {{")).line(format!("private {name}() {{}}")).blank();
    let mut reads = String::new();
    for variant in &it.variants {
        let class = variant_class(&variant.name);
        let value = Value { class: &class, label: name, fields: &variant.fields, wide };
        let arguments = commas(variant.fields.iter().map(|field| kept(&field.ty, wide, &member(&field.name))));
        javadoc(code, model, &variant.doc, &[]);
        let signature = format!("public static {name} {}({})", member(&variant.name), value.parameters());
        method(code, signature, format!("return new {class}({arguments});"));
        reads += &format!("case {} -> {};\n", variant.index, value.read());
    }
    if model.is_input(name) {
        code.line("abstract void write(Encoder encoder);").blank();
    }
    if model.is_output(name) {
        let unknown = format!("default -> throw new InternalException(\"the reply holds an unknown {name}\");");
        let body = format!("return switch (decoder.length()) {{\n{reads}{unknown}\n}};");
        method(code, format!("static {name} read(Decoder decoder)"), body);
    }
    if name == "HeaderValue" {
        code.line("/** The content without its kind: every integer is a BigInteger, and every float a Double. */");
        code.line("abstract Object plain();").blank();
    }
    it.variants.iter().for_each(|variant| case(code, model, it, variant));
}

fn case(code: &mut Code, model: &Model, it: &Enum, variant: &Variant) {
    let class = variant_class(&variant.name);
    let label = format!("{}.{}", it.name, member(&variant.name));
    let value = Value { class: &class, label: &label, fields: &variant.fields, wide: is_wide(&it.name) };
    javadoc(code, model, &variant.doc, &[]);
    code.open(format!("public static final class {class} extends {} {{", it.name));
    value.state(code);
    value.accessors(code, model);
    value.object_methods(code);
    if model.is_input(&it.name) {
        let body = format!("encoder.varint({});\n{}", variant.index, value.writes().join("\n"));
        method(code, "@Override\nvoid write(Encoder encoder)", body);
    }
    if it.name == "HeaderValue" {
        method(code, "@Override\nObject plain()", format!("return {};", plain_header(variant)));
    }
    code.close("}").blank();
}

fn plain_header(variant: &Variant) -> String {
    let [field] = variant.fields.as_slice() else { return "this".into() };
    let name = member(&field.name);
    match plain(&field.ty, true).as_str() {
        "byte" | "short" | "int" | "long" => format!("BigInteger.valueOf({name})"),
        _ if field.ty == Type::F32 => format!("(double) {name}"),
        _ => name,
    }
}
