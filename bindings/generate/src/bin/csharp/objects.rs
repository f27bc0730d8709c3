//! The client, the producer, the consumer and the processor, with their methods.

use lurcher_generate::{Code, Doc, Method, Model, Object, ToUpperCamelCase, Type};

use crate::codecs::{read, write};
use crate::handlers;
use crate::spelling::{WIDTH, document, element, is_class, local, type_name};

/// The one method that tries a direct call first, and so seldom needs a task.
const ENQUEUE: &str = "Producer.enqueue";

/// The methods that wait for running handlers, so that a handler would wait for itself.
const AWAIT_HANDLERS: [&str; 2] = ["Processor.wait_until_stopped", "Processor.shutdown"];

/// A parameter as C# declares it.
#[derive(Clone)]
pub struct Argument {
    pub name: String,
    pub ty: String,
    pub default: Option<&'static str>,
    pub doc: String,
}

pub fn object(code: &mut Code, model: &Model, object: &Object) {
    let name = &object.name;
    let close = format!("Operation.{name}Close");
    document(code, &object.doc);
    code.line(format!("public sealed partial class {name} : IAsyncDisposable, IDisposable")).open("{");
    code.line("private readonly Handle _handle;").blank();
    code.line(format!("internal {name}(Handle handle) => _handle = handle;"));
    // C# has no free functions.
    let functions = model.functions.iter().filter(|_| name == "Client");
    for it in functions.chain(&object.methods) {
        method(code, model, it);
    }
    let doc = format!(
        "Closes the {}. A failure is logged and not thrown, so that it cannot hide another exception.\n\n\
         Call `CloseAsync` first to get that failure as an exception.",
        name.to_lowercase()
    );
    document(code.blank(), &Doc::new(&doc));
    code.line(format!("public ValueTask DisposeAsync() => _handle.DisposeAsync({close});")).blank();
    code.line("/// <summary>Like <see cref=\"DisposeAsync\"/>, but blocks the calling thread.</summary>");
    code.line(format!("public void Dispose() => _handle.Dispose({close});"));
    code.close("}");
}

pub fn arguments(method: &Method) -> Vec<Argument> {
    let optional = |name: &str, ty: &str, default, doc: &str| Argument {
        name: name.into(),
        ty: ty.into(),
        default: Some(default),
        doc: doc.into(),
    };
    let required = method.required().iter().map(|parameter| Argument {
        name: local(&parameter.name),
        ty: match &parameter.ty {
            Type::List(item) => format!("IEnumerable<{}>", type_name(item)),
            other => type_name(other),
        },
        default: None,
        doc: match parameter.ty.name() {
            Some("Identifier") => format!("The {}'s name or id.", parameter.name.replace('_', " ")),
            _ if method.name.ends_with("_rejected") => "A rejected message's number.".into(),
            _ => format!("The {}.", parameter.name.replace('_', " ")),
        },
    });
    let options = method.options().map(|ty| optional("options", &format!("{ty}?"), "null", "The options, if any."));
    let timeout = optional("timeout", "TimeSpan?", "null", "The time limit, in place of the default.");
    let token = optional("cancellationToken", "CancellationToken", "default", "Cancels the call.");
    required
        .chain(options)
        .chain(method.takes_timeout.then_some(timeout))
        .chain(method.is_async.then_some(token))
        .collect()
}

fn name(method: &Method) -> String {
    method.name.to_upper_camel_case() + if method.is_async { "Async" } else { "" }
}

/// The modifiers, the result and the name.
fn head(method: &Method) -> String {
    let result = match (method.returns.as_ref().map(type_name), method.is_async) {
        _ if method.path() == ENQUEUE => "ValueTask".into(),
        (Some(ty), true) => format!("Task<{ty}>"),
        (None, true) => "Task".into(),
        (ty, false) => ty.unwrap_or("void".into()),
    };
    format!("public {}{result} {}", if method.owner.is_none() { "static " } else { "" }, name(method))
}

pub fn declare(code: &mut Code, head: &str, arguments: &[Argument], tail: &str) {
    let declaration = |it: &Argument| match it.default {
        Some(default) => format!("{} {} = {default}", it.ty, it.name),
        None => format!("{} {}", it.ty, it.name),
    };
    code.list(&format!("{head}("), &arguments.iter().map(declaration).collect::<Vec<_>>(), tail, WIDTH);
}

pub fn describe(code: &mut Code, doc: &Doc, arguments: &[Argument]) {
    document(code.blank(), doc);
    for it in arguments {
        element(code, "param", &format!(" name=\"{}\"", it.name.trim_start_matches('@')), &Doc::new(&it.doc));
    }
}

/// The arguments as a call passes them on.
pub fn names(arguments: &[Argument], spell: impl Fn(&str) -> String) -> String {
    arguments.iter().map(|it| spell(&it.name)).collect::<Vec<_>>().join(", ")
}

fn method(code: &mut Code, model: &Model, method: &Method) {
    let all = arguments(method);
    if method.takes_handler {
        handlers::print(code, method);
        declare(code.blank(), &format!("private Task<Processor> {}", handlers::OPEN), &all, ")");
        return body(code, model, method);
    }
    describe(code, &method.doc, &all);
    if method.path() == ENQUEUE {
        let names = names(&all, str::to_owned);
        declare(code, &head(method), &all, ") =>");
        code.line(format!("    Signals.Hold(TryEnqueue({names})\n        ?? WaitAndEnqueueAsync({names}));")).blank();
        declare(code, "private Task WaitAndEnqueueAsync", &all, ")");
    } else {
        declare(code, &head(method), &all, ")");
    }
    body(code, model, method);
    if method.is_async {
        overloads(code, &method.doc, &head(method), &name(method), &all);
    }
}

/// Lets a token be passed by position, as it is everywhere else in .NET, after the options or in their place.
pub fn overloads(code: &mut Code, doc: &Doc, head: &str, name: &str, all: &[Argument]) {
    for (first, left_out) in [("timeout", &["timeout"][..]), ("options", &["options", "timeout"])] {
        if all.iter().all(|it| it.name != first) {
            continue;
        }
        let kept = all.iter().filter(|it| !left_out.contains(&it.name.as_str()));
        let kept: Vec<_> = kept.map(|it| Argument { default: None, ..it.clone() }).collect();
        describe(code, doc, &kept);
        if first == "options" {
            // Otherwise a `new() { ... }` in this place would be taken for a token.
            code.line("[System.Runtime.CompilerServices.OverloadResolutionPriority(-1)]");
        }
        declare(code, head, &kept, ") =>");
        let passed = names(all, |it| if left_out.contains(&it) { format!("{it}: null") } else { it.into() });
        code.line(format!("    {name}({passed});"));
    }
}

pub fn without_timeout(name: &str) -> String {
    if name == "timeout" { "timeout: null" } else { name }.into()
}

fn body(code: &mut Code, model: &Model, method: &Method) {
    code.open("{");
    let mut writes = Vec::new();
    for parameter in method.required() {
        let name = local(&parameter.name);
        if is_class(model, &parameter.ty) {
            code.line(format!("ArgumentNullException.ThrowIfNull({name});"));
        }
        writes.push(write(&parameter.ty, &name, "item"));
    }
    writes.extend(method.options().map(|ty| format!("writer.Write{ty}(options ?? new())")));

    let operation = format!("Operation.{}", method.path().to_upper_camel_case());
    if method.name == "close" {
        code.line(format!("return _handle.CloseAsync({operation}, timeout, cancellationToken);")).close("}");
        return;
    }
    let handle = if method.owner.is_some() { "_handle" } else { "null" };
    let result = if method.is_async || method.returns.is_some() { "return " } else { "" };
    let refusal = if AWAIT_HANDLERS.contains(&&*method.path()) { "Turn.RefuseWait(_handle) ?? " } else { "" };
    code.open(format!("{result}{refusal}Calls.{}(", if method.is_async { "RunAsync" } else { "Run" }));
    code.line(format!("{handle},")).line(format!("{operation},"));
    match writes.as_slice() {
        [] => code.line("Writer.Nothing,"),
        [only] => code.line(format!("writer => {only},")),
        _ => code.line("writer =>").open("{").lines("", writes.iter().map(|it| format!("{it};"))).close("},"),
    };
    let reader = match &method.returns {
        Some(Type::Object(name)) => {
            let object = format!("new {name}(new Handle(reader.ReadU64(), {handle}))");
            if name == "Producer" {
                format!("reader => Signals.Watch({object})")
            } else {
                format!("reader => {object}")
            }
        }
        Some(ty) => format!("static reader => {}", read(ty)),
        None => "Reader.Nothing".into(),
    };
    match (method.is_async, method.takes_timeout) {
        (false, _) => code.line(format!("{reader});")),
        (true, true) => code.line(format!("{reader},\ntimeout,\ncancellationToken);")),
        (true, false) => code.line(format!("{reader},\ntimeout: null,\ncancellationToken);")),
    };
    code.close("").close("}");
}
