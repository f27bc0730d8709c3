//! The classes and functions, and the table of operations that they call.

use anyhow::ensure;
use lurcher_generate::{BUILT_IN_OPERATIONS, Code, Method, Model, Result, ToShoutySnakeCase, Type};

use crate::codecs::{read, write};
use crate::spelling::{Way, camel, comment, quoted, spell};
use crate::{new_code, processing};

/// Names that generated methods use themselves, or that JavaScript reserves and Rust does not.
const TAKEN: [&str; 9] = ["reader", "writer", "call", "options", "new", "default", "delete", "class", "function"];

const OPERATION: &str = "\
/** One of the native module's operations. */
export interface Operation {
  number: number;
  /** What an error calls it. */
  name: string;
  /** The properties that its options may have. */
  options: readonly string[];
  /** Whether its result is a handle. */
  opens?: boolean;
  /** Whether `timeout` is one of its arguments, and so not a limit on the call. */
  ownTimeout?: boolean;
}";

pub fn operations(model: &Model) -> Code {
    let mut code = new_code();
    code.line(OPERATION).blank().line(format!("export const MODEL_HASH = {:?};", model.hash())).blank();
    let mut entry = |constant: &str, number: u32, name: &str, options: Vec<String>, flags: &str| {
        code.line(format!(
            "export const {}: Operation = {{ number: {number}, name: {name:?}, options: [{}]{flags} }};",
            constant.to_shouty_snake_case(),
            options.join(", ")
        ));
    };
    let (timeout, signal) = (|| r#""timeout""#.to_owned(), || r#""signal""#.to_owned());
    for (name, number) in BUILT_IN_OPERATIONS {
        entry(name, number, if name == "peek" { "next" } else { name }, vec![timeout(), signal()], "");
    }
    for method in model.methods() {
        let mut options = method.options().map(|name| quoted(&model.record(name).fields)).unwrap_or_default();
        let own = if options.contains(&timeout()) { ", ownTimeout: true" } else { "" };
        let opens = if matches!(method.returns, Some(Type::Object(_))) { ", opens: true" } else { "" };
        if method.takes_handler {
            for form in processing::FORMS {
                let options = options.iter().cloned().chain((!form.runs).then(timeout)).chain([signal()]).collect();
                entry(&form.constant(), method.operation, form.name, options, opens);
            }
            continue;
        }
        options.extend(method.takes_timeout.then(timeout).into_iter().chain(method.is_async.then(signal)));
        entry(&method.path(), method.operation, &camel(&method.name), options, &format!("{opens}{own}"));
    }
    code
}

pub fn objects(model: &Model) -> Result<Code> {
    let mut code = new_code();
    for function in &model.functions {
        method(&mut code, model, function)?;
    }
    for object in &model.objects {
        let name = &object.name;
        comment(code.blank(), model, &object.doc);
        code.open(format!(
            "export class {name} extends {} {{",
            if name == "Consumer" { "MessageSource" } else { "Resource" }
        ));
        code.line("readonly #handle: number;").blank();
        code.line("private constructor(handle: number) { super(handle); this.#handle = handle; }").blank();
        code.line(format!("/** @internal */\nstatic adopt(handle: number): {name} {{ return new {name}(handle); }}"));
        for it in &object.methods {
            method(&mut code, model, it)?;
            if it.name == "next_event" {
                events(&mut code, model, it);
            }
        }
        code.close("}");
    }
    Ok(code)
}

/// The type of a method's last parameter, if it has options of any kind.
fn options_type(method: &Method) -> Option<String> {
    let waiting = method.is_async.then_some(if method.takes_timeout { "CallOptions" } else { "AbortOptions" });
    let parts: Vec<_> = method.options().into_iter().chain(waiting).collect();
    (!parts.is_empty()).then(|| parts.join(" & "))
}

fn method(code: &mut Code, model: &Model, method: &Method) -> Result<()> {
    let (mut doc, mut parameters, mut writes) = (method.doc.clone(), Vec::new(), String::new());
    for parameter in method.required() {
        let mut name = camel(&parameter.name);
        if TAKEN.contains(&name.as_str()) {
            name += "Value";
        }
        if *parameter.ty.required() == Type::Duration {
            doc = doc.and(&format!("`{name}` is in milliseconds."));
        }
        parameters.push(format!("{name}: {}", spell(model, &parameter.ty, Way::In)));
        writes += &write(model, &parameter.ty, &name, &format!("{name:?}"));
    }
    if let Some(options) = method.options() {
        let clash = model.record(options).fields.iter().any(|field| field.name == "signal");
        ensure!(!clash, "{options} has a field `signal`, which Node needs for cancellation");
        writes += &format!("write{options}(writer, options);");
    }

    if method.takes_handler {
        return processing::methods(code, model, method, &parameters, &writes);
    }
    comment(code.blank(), model, &doc);
    let options = options_type(method);
    if method.path() == "Producer.enqueue" {
        code.line(format!("enqueue({}, options?: CallOptions): Promise<void> {{", parameters.join(", ")));
        code.line(format!("return tryEnqueue(this.#handle, {}, options); }}", camel(&method.parameters[0].name)));
        return Ok(());
    }
    let result = method.returns.as_ref().map_or("void".into(), |ty| spell(model, ty, Way::Out));
    let (prefix, result, call) =
        if method.is_async { ("async ", format!("Promise<{result}>"), "await call") } else { ("", result, "callNow") };
    let (head, handle) = match method.owner {
        Some(_) => (prefix.to_owned(), "this.#handle"),
        None => (format!("export {prefix}function "), "0"),
    };
    if method.path() == "Consumer.commit" {
        commit(code, method)?;
    } else {
        parameters.extend(options.as_ref().map(|ty| format!("options: {ty} = {{}}")));
        code.open(format!("{head}{}({}): {result} {{", camel(&method.name), parameters.join(", ")));
    }
    // A processor waits for its handlers, so these would wait for ever in one.
    let call = match method.path().as_str() {
        "Client.close" | "Processor.close" => "await closeOwner",
        "Processor.shutdown" | "Processor.wait_until_stopped" => {
            code.line(format!("refuseInHandler({handle}, {});", method.path().to_shouty_snake_case()));
            call
        }
        _ => call,
    };
    let options = if options.is_some() { "options" } else { "{}" };
    let encode = if writes.is_empty() { writes } else { format!(", (writer) => {{ {writes} }}") };
    let call = format!("{call}({handle}, {}, {options}{encode});", method.path().to_shouty_snake_case());
    match &method.returns {
        Some(ty) => code.line(format!("const reader = {call}\nreturn {};", read(ty))),
        None => code.line(call),
    };
    code.close("}");
    Ok(())
}

fn events(code: &mut Code, model: &Model, next: &Method) {
    let event = next.returns.as_ref().map_or("void".into(), |ty| spell(model, ty.required(), Way::Out));
    code.blank().line("/** Iterates over events until there can be no more. `timeout` limits each wait. */");
    code.open(format!("events(options: CallOptions = {{}}): AsyncIterableIterator<{event}> {{"));
    code.line("return eventsOf(this, options);").close("}");
}

/// The start of `Consumer.commit`, which also takes a message.
fn commit(code: &mut Code, method: &Method) -> Result<()> {
    ensure!(method.parameters.is_empty(), "Consumer.commit has parameters, so a message cannot be its first");
    code.line("commit(options?: CallOptions): Promise<void>;");
    code.line("/** Marks a message's partition as handled up to and including it, and waits until that is stored. */");
    let message = r#"Pick<ReceivedMessage, "partition" | "offset">"#;
    code.line(format!("commit(message: {message}, options?: CallOptions): Promise<void>;"));
    code.open(format!("async commit(options: {message} | CallOptions = {{}}, more?: CallOptions): Promise<void> {{"));
    code.open("if (isMessage(options) || more !== undefined) {");
    code.line("const { partition, offset } = options as ReceivedMessage;");
    code.line("return this.commitThrough(partition, offset, more);").close("}");
    Ok(())
}
