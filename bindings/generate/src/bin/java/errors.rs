//! The base exception, which has the fields of `Error`, and a subclass for each kind.

use lurcher_generate::{Code, Field, Model, ToShoutySnakeCase, Type, Variant};

use crate::spelling::{commas, exception, exposed, is_primitive, javadoc, member, method, plain};
use crate::{Class, codecs};

pub fn all(model: &Model) -> Vec<Class> {
    let kinds = model.error_kinds().iter();
    let mut classes: Vec<_> = kinds.map(|it| Class::new(&exception(&it.name), |code| kind(code, model, it))).collect();
    classes.push(Class::new("LurcherException", |code| base(code, model)));
    classes.push(Class::new("ErrorDetails", |code| details(code, model)));
    classes
}

fn details(code: &mut Code, model: &Model) {
    let fields = &model.record("Error").fields;
    let components = commas(fields.iter().map(|it| format!("{} {}", plain(&it.ty, false), member(&it.name))));
    code.line("/** What an exception is made from. */").open(format!("record ErrorDetails({components}) {{"));
    let initial = |field: &Field| match &field.ty {
        _ if ["kind", "message"].contains(&field.name.as_str()) => field.name.clone(),
        Type::Bool => "false".into(),
        Type::List(_) => "List.of()".into(),
        ty if is_primitive(ty, false) => format!("({}) 0", plain(ty, false)),
        _ => "null".into(),
    };
    let body = format!("return new ErrorDetails({});", commas(fields.iter().map(initial)));
    method(code, "static ErrorDetails of(ErrorKind kind, String message)", body);
    let body = format!("return new ErrorDetails({});", commas(fields.iter().map(|it| codecs::read(&it.ty, false))));
    method(code, "static ErrorDetails read(Decoder decoder)", body);
    code.close("}");
}

fn base(code: &mut Code, model: &Model) {
    let error = model.record("Error");
    let fields: Vec<_> = error.fields.iter().filter(|it| it.name != "message").collect();
    javadoc(code, model, &error.doc.and("There is a subclass for each kind of error."), &[]);
    code.open("public abstract class LurcherException extends RuntimeException {");
    code.line("private static final long serialVersionUID = 1L;").blank();
    let is_list = |field: &Field| matches!(field.ty, Type::List(_));
    for field in &fields {
        let transient = if is_list(field) { "transient " } else { "" };
        code.line(format!("private final {transient}{} {};", plain(&field.ty, false), member(&field.name)));
    }
    let assignments: String =
        fields.iter().map(|it| format!("\nthis.{0} = details.{0}();", member(&it.name))).collect();
    method(code.blank(), "LurcherException(ErrorDetails details)", format!("super(details.message());{assignments}"));
    for field in fields {
        let name = member(&field.name);
        let (ty, mut value) = exposed(&field.ty, false, &name);
        let mut doc = field.doc.clone();
        if is_list(field) {
            doc = doc.and("A deserialised exception has none.");
            value = format!("{name} == null ? List.of() : {name}");
        }
        javadoc(code, model, &doc, &[]);
        method(code, format!("public {ty} {name}()"), format!("return {value};"));
    }
    let case =
        |it: &Variant| format!("case {} -> new {}(details);\n", it.name.to_shouty_snake_case(), exception(&it.name));
    let cases: String = model.error_kinds().iter().map(case).collect();
    let body =
        format!("ErrorDetails details = ErrorDetails.read(decoder);\nreturn switch (details.kind()) {{\n{cases}}};");
    method(code, "static LurcherException read(Decoder decoder)", body);
    code.close("}");
}

fn kind(code: &mut Code, model: &Model, kind: &Variant) {
    let name = exception(&kind.name);
    javadoc(code, model, &kind.doc, &[]);
    code.open(format!("public final class {name} extends LurcherException {{"));
    code.line("private static final long serialVersionUID = 1L;").blank();
    code.line("/** Makes one that has only a message, and is not retryable. */");
    let body = format!("super(ErrorDetails.of(ErrorKind.{}, message));", kind.name.to_shouty_snake_case());
    method(code, format!("public {name}(String message)"), body);
    method(code, format!("{name}(ErrorDetails details)"), "super(details);");
    code.close("}");
}
