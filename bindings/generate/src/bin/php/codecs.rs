//! `Encode` and `Decode`, with a method for each record and enum.

use lurcher_generate::{Code, Doc, Enum, Field, Record, Shape, ToLowerCamelCase, Type, Variant};

use crate::errors;
use crate::files::Files;
use crate::layout::{comment, function, statement};
use crate::spelling::{Php, Way, declarations, exception, is_union, quoted_snake, variable, variant_class};

pub fn print(php: Php, files: &mut Files) {
    let model = php.model;
    let code = files.add("Internal\\Encode");
    comment(code, &["Encodes what an application gives.", "", "@internal"]);
    code.line("final class Encode").open("{");
    model.records.iter().filter(|it| model.is_input(&it.name)).for_each(|it| encode_record(php, code, it));
    model.enums.iter().filter(|it| model.is_input(&it.name)).for_each(|it| encode_enum(php.inside(it), code, it));
    code.close("}");

    let code = files.add("Internal\\Decode");
    comment(code, &["Decodes what an application gets.", "", "@internal"]);
    code.line("final class Decode").open("{");
    model.records.iter().filter(|it| model.is_output(&it.name)).for_each(|it| decode_record(php, code, it));
    model.enums.iter().filter(|it| model.is_output(&it.name)).for_each(|it| decode_enum(php.inside(it), code, it));
    plain(php, code, model.enumeration("HeaderValue"));
    code.close("}");
}

/// The width of an integer type, and whether it is signed.
fn integer(ty: &Type) -> (String, bool) {
    let name = ty.to_string();
    (name[1..].into(), name.starts_with('i'))
}

/// An expression for the bytes of `value`. `name` is an expression for what to call it in an error.
pub fn write(php: Php, ty: &Type, value: &str, name: &str) -> String {
    use Type::*;
    match ty {
        U8 | U16 | U32 | U64 | U128 | I8 | I16 | I32 | I64 | I128 => match integer(ty) {
            (bits, signed) if php.is_big(ty) => format!("Write::big({value}, {bits}, {signed}, {name})"),
            (bits, true) => format!("Write::signed({value}, {bits}, {name})"),
            (bits, false) => format!("Write::unsigned({value}, {bits}, {name})"),
        },
        Bool => format!(r#"({value} ? "\1" : "\0")"#),
        F32 => format!("Write::f32({value}, {name})"),
        F64 => format!("pack('e', {value})"),
        String => format!("Write::string({value}, {name})"),
        Bytes => format!("Write::bytes({value})"),
        Duration => format!("Write::duration({value}, {name})"),
        Time => format!("Write::time({value}, {name})"),
        MessageId => format!("Write::messageId({value})"),
        Headers => format!("Headers::write({value})"),
        Option(inner) => format!(r#"({value} === null ? "\0" : "\1" . {})"#, write(php, inner, value, name)),
        List(inner) if inner.name() == Some("Message") => format!("Messages::write({value})"),
        List(inner) => {
            let (ty, item) = (php.native(inner, Way::In), write(php, inner, "$item", name));
            format!("Write::each({value}, static fn ({ty} $item): string => {item})")
        }
        Map(key, inner) => {
            let (ty, key_ty) = (php.native(inner, Way::In), php.native(key, Way::In));
            // PHP turns a key such as "42" into an int.
            let (key_ty, key_value) = if key_ty == "int" { ("int", "$key") } else { ("int|string", "(string) $key") };
            let entry = format!("{} . {}", write(php, key, key_value, name), write(php, inner, "$item", name));
            format!("Write::each({value}, static fn ({ty} $item, {key_ty} $key): string => {entry})")
        }
        Record(it) => format!("Encode::{}({value})", it.to_lower_camel_case()),
        Enum(it) => format!("Encode::{}({value}{})", it.to_lower_camel_case(), name_argument(php, it, name)),
        Object(_) => unreachable!("an object is never a parameter"),
    }
}

fn name_argument(php: Php, enumeration: &str, name: &str) -> String {
    if php.model.enumeration(enumeration).shape() == Shape::Plain { String::new() } else { format!(", {name}") }
}

/// The bytes of a field that is held in the variable of its name.
pub fn write_variable(php: Php, field: &Field) -> String {
    write(php, &field.ty, &variable(&field.name), &format!("'{}'", field.name.to_lower_camel_case()))
}

pub fn concatenate(parts: impl IntoIterator<Item = String>) -> String {
    match parts.into_iter().collect::<Vec<_>>().as_slice() {
        [] => "''".into(),
        [only] if only.starts_with('(') => only[1..only.len() - 1].into(),
        parts => parts.join(" . "),
    }
}

/// The name of the encoder that takes a record's fields one by one.
pub fn fields_encoder(record: &str) -> String {
    format!("{}Fields", record.to_lower_camel_case())
}

fn property(field: &Field) -> String {
    format!("$value->{}", field.name.to_lower_camel_case())
}

fn encode_record(php: Php, code: &mut Code, it: &Record) {
    let mut slots = php.slots(&it.fields, Way::In, "");
    slots.iter_mut().for_each(|slot| slot.doc = Doc::default());
    php.comment(code.blank(), &Doc::default(), &slots, &[]);
    function(code, &format!("public static function {}", fields_encoder(&it.name)), &declarations(&slots), "string");
    statement(code, &format!("return {};", concatenate(it.fields.iter().map(|field| write_variable(php, field)))));
    code.close("}");
    if it.is_options() {
        return;
    }
    let (head, is_message) =
        (format!("public static function {}", it.name.to_lower_camel_case()), it.name == "Message");
    let parameter = format!("{}{} $value", it.name, if is_message { "|string" } else { "" });
    function(code.blank(), &head, &[parameter], "string");
    if is_message {
        code.open("if (\\is_string($value)) {").line("return self::messageFields($value);").close("}");
    }
    let fields: Vec<_> = it.fields.iter().map(property).collect();
    statement(code, &format!("return self::{}({});", fields_encoder(&it.name), fields.join(", ")));
    code.close("}");
}

fn tag(variant: &Variant) -> String {
    if variant.index < 0x80 {
        format!("\"\\x{:02x}\"", variant.index)
    } else {
        format!("Write::varint({})", variant.index)
    }
}

fn encode_enum(php: Php, code: &mut Code, it: &Enum) {
    let (ty, name) = (Type::Enum(it.name.clone()), &it.name);
    let field = Field { name: "value".into(), doc: Doc::default(), ty };
    let slots = php.slots(&[field], Way::In, "");
    php.comment(code.blank(), &Doc::default(), &slots, &[]);
    let parameters = declarations(&slots).join("") + &name_argument(php, name, "string $name");
    function(code, &format!("public static function {}", name.to_lower_camel_case()), &[parameters], "string");
    code.open(format!("return match ({}) {{", if it.shape() == Shape::Data { "true" } else { "$value" }));
    for variant in &it.variants {
        let case = format!("{name}::{}", variant.name);
        let (test, is_plain) = match (it.shape(), variant.fields.first()) {
            (Shape::Plain, _) => (case, true),
            (Shape::Open, None) => (format!("{case}, {}", quoted_snake(&variant.name)), true),
            (Shape::Open, Some(_)) => ("default".into(), true),
            (Shape::Data, _) if !is_union(it) => (format!("$value instanceof {}", variant_class(it, variant)), false),
            (Shape::Data, _) if variant.index as usize == it.variants.len() - 1 => ("default".into(), true),
            (Shape::Data, None) => (format!("$value === {case}"), true),
            (Shape::Data, Some(field)) => match php.native(&field.ty, Way::In) {
                class if class.starts_with(char::is_uppercase) => (format!("$value instanceof {class}"), true),
                scalar => (format!("\\is_{scalar}($value)"), true),
            },
        };
        let value = |field| if is_plain { "$value".into() } else { property(field) };
        let fields = variant.fields.iter().map(|field| write(php, &field.ty, &value(field), "$name"));
        statement(code, &format!("{test} => {},", concatenate([tag(variant)].into_iter().chain(fields))));
    }
    if it.shape() == Shape::Data && !is_union(it) {
        code.line(format!("default => throw new {}(\"$name is of an unknown kind\"),", exception("InvalidArgument")));
    }
    code.close("};").close("}");
}

/// An expression that reads a value from `$reader`.
pub fn read(php: Php, ty: &Type) -> String {
    use Type::*;
    let closure = |ty: &Type| match ty {
        Record(it) | Enum(it) => format!("Decode::{}(...)", it.to_lower_camel_case()),
        _ => format!("static fn (Reader $reader): {} => {}", php.native(ty, Way::Out), read(php, ty)),
    };
    match ty {
        U64 if !php.is_big(ty) => "$reader->unsigned()".into(),
        U64 | U128 | I128 => format!("$reader->big({})", integer(ty).1),
        U16 | U32 | Object(_) => "$reader->unsigned()".into(),
        I16 | I32 | I64 => "$reader->signed()".into(),
        F32 => "$reader->float(4)".into(),
        F64 => "$reader->float(8)".into(),
        String => "$reader->bytes()".into(),
        Bool | U8 | I8 | Bytes | Duration | Time | MessageId => {
            format!("$reader->{}()", ty.primitive().unwrap_or_default().to_lower_camel_case())
        }
        Headers => "$reader->list(Decode::header(...))".into(),
        Option(inner) => format!("$reader->bool() ? {} : null", read(php, inner)),
        List(inner) => format!("$reader->list({})", closure(inner)),
        Map(key, value) => format!("$reader->map({}, {})", closure(key), closure(value)),
        Record(it) | Enum(it) => format!("Decode::{}($reader)", it.to_lower_camel_case()),
    }
}

fn open_decoder(php: Php, code: &mut Code, ty: &Type) {
    comment(code.blank(), &php.return_tag(ty));
    let head = format!("public static function {}", ty.to_string().to_lower_camel_case());
    function(code, &head, &["Reader $reader".into()], &php.native(ty, Way::Out));
}

fn read_all(php: Php, fields: &[Field]) -> String {
    fields.iter().map(|field| read(php, &field.ty)).collect::<Vec<_>>().join(", ")
}

fn decode_record(php: Php, code: &mut Code, it: &Record) {
    open_decoder(php, code, &Type::Record(it.name.clone()));
    if it.name == "Error" {
        for field in &it.fields {
            statement(code, &format!("{} = {};", variable(errors::property_name(field)), read(php, &field.ty)));
        }
        let properties: Vec<_> = errors::properties(php).iter().map(|field| variable(&field.name)).collect();
        statement(code, &format!("$details = [$message, null, {}];", properties.join(", ")));
        code.open("return match ($kind) {");
        for kind in php.model.error_kinds() {
            code.line(format!("ErrorKind::{} => new {}(...$details),", kind.name, exception(&kind.name)));
        }
        code.close("};");
    } else {
        statement(code, &format!("return new {}({});", it.name, read_all(php, &it.fields)));
    }
    code.close("}");
}

fn decode_enum(php: Php, code: &mut Code, it: &Enum) {
    open_decoder(php, code, &Type::Enum(it.name.clone()));
    code.open("return match ($reader->unsigned()) {");
    for variant in &it.variants {
        let value = if it.shape() == Shape::Data && !is_union(it) {
            format!("new {}({})", variant_class(it, variant), read_all(php, &variant.fields))
        } else if variant.fields.is_empty() {
            format!("{}::{}", it.name, variant.name)
        } else {
            read_all(php, &variant.fields)
        };
        statement(code, &format!("{} => {value},", variant.index));
    }
    code.line(format!("default => throw new {}('an unknown variant of {}'),", exception("Internal"), it.name));
    code.close("};").close("}");
}

/// Unwraps the header values that PHP has a type for.
fn plain(php: Php, code: &mut Code, it: &Enum) {
    let returns = "HeaderValue|bool|float|int|string";
    function(code.blank(), "public static function plain", &["HeaderValue $value".into()], returns);
    code.open("return match (true) {");
    for variant in &it.variants {
        if let [field] = variant.fields.as_slice()
            && !php.inside(it).is_big(&field.ty)
        {
            code.line(format!("$value instanceof {} => {},", variant_class(it, variant), property(field)));
        }
    }
    code.line("default => $value,").close("};").close("}");
}
