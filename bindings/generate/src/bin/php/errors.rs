//! The base exception, and one for each kind of error.

use lurcher_generate::{Doc, Field};

use crate::files::Files;
use crate::layout::function;
use crate::spelling::{Php, Way, declarations, exception};

/// The name of a field of `Error` in PHP, whose exceptions already have a `code` that cannot be null.
pub fn property_name(field: &Field) -> &str {
    if field.name == "code" { "server_code" } else { &field.name }
}

/// The fields of `Error` that become properties, beside the kind and the message.
pub fn properties(php: Php) -> Vec<Field> {
    let fields = php.model.record("Error").fields.iter().filter(|it| !["kind", "message"].contains(&it.name.as_str()));
    fields.map(|field| Field { name: property_name(field).into(), ..field.clone() }).collect()
}

pub fn print(php: Php, files: &mut Files) {
    let code = files.add("Exception\\LurcherException");
    let doc = php.model.record("Error").doc.and(
        "`getMessage` names the operation, the resource and the cause, and never holds a secret. \
         `getCode` is `server_code`, or 0.",
    );
    php.comment(code, &doc, &[], &[]);
    code.line("abstract class LurcherException extends RuntimeException").open("{");
    code.line("/** What went wrong. */\npublic readonly ErrorKind $kind;").blank();
    let slots = php.slots(&properties(php), Way::In, "public readonly ");
    php.comment(code, &Doc::default(), &slots, &[]);
    let standard = ["string $message", "?Throwable $previous = null"].map(String::from);
    function(code, "public function __construct", &[standard.to_vec(), declarations(&slots)].concat(), "");
    code.line("parent::__construct($message, $serverCode ?? 0, $previous);\n$this->kind = $this->ownKind();")
        .close("}");
    code.blank().line("/** @internal */\nabstract protected function ownKind(): ErrorKind;").close("}");

    for kind in php.model.error_kinds() {
        let class = exception(&kind.name);
        let code = files.add(&format!("Exception\\{class}"));
        php.comment(code, &kind.doc, &[], &[]);
        code.line(format!("final class {class} extends LurcherException")).open("{");
        code.line("/** @internal */");
        function(code, "protected function ownKind", &[], "ErrorKind");
        code.line(format!("return ErrorKind::{};", kind.name)).close("}").close("}");
    }
}
