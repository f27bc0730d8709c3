//! Records as readonly classes, and enums as PHP's own or as a class for each variant.

use lurcher_generate::{Code, Doc, Enum, Field, Record, Result, Shape, ToLowerCamelCase, Type, bail};

use crate::files::Files;
use crate::layout::{comment, function, statement};
use crate::spelling::{Php, Slot, Way, declarations, is_union, quoted_snake, variable, variant_class};

const DEFERRED: &str = "Its id, times and headers may be decoded only when they are first read. So do not compare whole \
                        messages, and list the fields with `jsonSerialize` rather than by a cast to an array.";

pub fn print(php: Php, files: &mut Files) -> Result<()> {
    for it in php.model.records.iter().filter(|it| !it.is_options() && it.name != "Error") {
        record(php, files.add(&it.name), it);
    }
    for it in &php.model.enums {
        if is_union(it) {
            check_union(php, it)?;
        }
        if it.shape() == Shape::Data && !is_union(it) {
            variants(php.inside(it), files, it);
        } else if it.variants.iter().any(|variant| variant.fields.is_empty()) {
            cases(php, files.add(&it.name), it);
        }
    }
    Ok(())
}

fn record(php: Php, code: &mut Code, it: &Record) {
    if it.name == "ReceivedMessage" {
        php.comment(code, &it.doc.and(DEFERRED), &[], &[]);
        code.line("final readonly class ReceivedMessage implements JsonSerializable").open("{");
        code.line("use Deferred;").blank();
    } else {
        php.comment(code, &it.doc, &[], &[]);
        code.line(format!("final readonly class {}", it.name)).open("{");
    }
    if php.model.is_input(&it.name) {
        constructor(php, code, &php.slots(&it.fields, Way::In, "public "));
    } else {
        result(php, code, it);
    }
    hide_secrets(code, &it.fields);
    code.close("}");
}

/// The members of a record that only Lurcher makes. Headers come both typed and plain.
fn result(php: Php, code: &mut Code, it: &Record) {
    let (mut fields, mut assignments) = (it.fields.clone(), Vec::new());
    for field in fields.iter_mut().filter(|field| field.ty == Type::Headers) {
        let (plain, typed) = (field.name.to_lower_camel_case(), format!("typed_{}", field.name));
        let doc = field.doc.and(&format!(
            "These are plain values, but a kind that PHP has no type for stays a `HeaderValue`. \
             Names that are not strings are only in `{typed}`."
        ));
        php.comment(code, &doc, &[], &["@var array<array-key, HeaderValue|bool|float|int|string>".into()]);
        code.line(format!("public array ${plain};")).blank();
        assignments.push(format!("$this->{plain} = Headers::plain({});", variable(&typed)));
        field.name = typed;
        field.doc = Doc::new("Every header in order, with the kinds of its name and value.");
    }
    let slots = php.slots(&fields, Way::Out, "public ");
    let internal = "@internal A later version may add parameters.".into();
    php.comment(code, &Doc::default(), &slots, &[internal]);
    function(code, "public function __construct", &declarations(&slots), "");
    code.lines("", assignments).close("}");
}

fn constructor(php: Php, code: &mut Code, slots: &[Slot]) {
    php.comment(code, &Doc::default(), slots, &[]);
    function(code, "public function __construct", &declarations(slots), "");
    code.close("}");
}

fn hide_secrets(code: &mut Code, fields: &[Field]) {
    let hidden = |field: &Field| format!("'{}' => '(hidden)'", field.name.to_lower_camel_case());
    let secrets: Vec<_> = fields.iter().filter(|field| field.is_secret()).map(hidden).collect();
    if !secrets.is_empty() {
        comment(code.blank(), &["@return array<string, mixed>"]);
        function(code, "public function __debugInfo", &[], "array");
        statement(code, &format!("return [...get_object_vars($this), {}];", secrets.join(", ")));
        code.close("}");
    }
}

fn cases(php: Php, code: &mut Code, it: &Enum) {
    let doc = match it.shape() {
        Shape::Open => it.doc.and("A value that this version does not know is a string."),
        _ => it.doc.clone(),
    };
    php.comment(code, &if is_union(it) { describe_union(php, it) } else { doc }, &[], &[]);
    code.line(format!("enum {}: string", it.name)).open("{");
    for variant in it.variants.iter().filter(|variant| variant.fields.is_empty()) {
        php.comment(code.blank(), &variant.doc, &[], &[]);
        code.line(format!("case {} = {};", variant.name, quoted_snake(&variant.name)));
    }
    code.close("}");
}

fn describe_union(php: Php, it: &Enum) -> Doc {
    let mut doc = it.doc.and("A plain value may stand in place of a case:");
    for variant in &it.variants {
        if let Some(field) = variant.fields.first() {
            let text = php.doc_lines(&variant.doc, usize::MAX).join(" ");
            doc = doc.and(&format!("- {}: {text}", php.detailed(&field.ty, Way::In)));
        }
    }
    doc
}

fn check_union(php: Php, it: &Enum) -> Result<()> {
    let mut seen = Vec::new();
    for variant in &it.variants {
        match variant.fields.as_slice() {
            [] => {}
            [field] if !seen.contains(&php.native(&field.ty, Way::In)) => seen.push(php.native(&field.ty, Way::In)),
            _ => bail!("PHP cannot tell {}::{} apart by its type", it.name, variant.name),
        }
    }
    Ok(())
}

fn variants(php: Php, files: &mut Files, it: &Enum) {
    let code = files.add(&it.name);
    php.comment(code, &it.doc.and("Each kind is a subclass, and has a method here that makes one."), &[], &[]);
    code.line(format!("abstract readonly class {}", it.name)).open("{");
    for variant in &it.variants {
        let (class, mut slots, mut arguments) = (variant_class(it, variant), Vec::new(), Vec::new());
        for field in &variant.fields {
            let (is_big, name) = (php.is_big(&field.ty), variable(&field.name));
            slots.extend(php.slots(std::slice::from_ref(field), if is_big { Way::In } else { Way::Out }, ""));
            arguments.push(if is_big { format!("BigInteger::of({name})") } else { name });
        }
        php.comment(code.blank(), &variant.doc, &slots, &[]);
        let head = format!("public static function {}", variant.name.to_lower_camel_case());
        function(code, &head, &declarations(&slots), &class);
        statement(code, &format!("return new {class}({});", arguments.join(", ")));
        code.close("}");
    }
    code.close("}");
    for variant in &it.variants {
        let class = variant_class(it, variant);
        let code = files.add(&format!("{}\\{class}", it.name));
        php.comment(code, &variant.doc, &[], &[]);
        code.line(format!("final readonly class {class} extends {}", it.name)).open("{");
        constructor(php, code, &php.slots(&variant.fields, Way::Out, "public "));
        hide_secrets(code, &variant.fields);
        code.close("}");
    }
}
