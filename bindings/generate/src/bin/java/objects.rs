//! Objects and free functions. Each method is one private `Call` and the public overloads that run it.

use lurcher_generate::{BUILT_IN_OPERATIONS, Code, Doc, Method, Model, Object, ToShoutySnakeCase, Type};

use crate::spelling::{commas, exposed, from_text, is_primitive, javadoc, kept, member, method, plain};
use crate::{Class, codecs, handlers};

pub const TIMEOUT_TAG: &str = "@param timeout the time limit, or null for the default";

pub fn all(model: &Model) -> Vec<Class> {
    let mut classes: Vec<_> =
        model.objects.iter().map(|it| Class::new(&it.name, |code| object(code, model, it))).collect();
    classes.push(Class::new("Lurcher", |code| {
        code.line("/** Where a program starts. */").open("public final class Lurcher {");
        code.line("private Lurcher() {}").blank();
        methods(code, model, &model.functions);
        code.close("}");
    }));
    classes.push(Class::new("Operations", |code| operations(code, model)));
    classes
}

fn operations(code: &mut Code, model: &Model) {
    code.line("/** The numbers by which the native library knows each call. */").open("final class Operations {");
    code.line(format!("static final String MODEL_HASH = {:?};", model.hash())).blank();
    let built_in = BUILT_IN_OPERATIONS.map(|(name, number)| (name.to_string(), number));
    for (name, number) in built_in.into_iter().chain(model.methods().map(|it| (it.path(), it.operation))) {
        code.line(format!("static final int {} = {number};", name.to_shouty_snake_case()));
    }
    code.blank().line("private Operations() {}").close("}");
}

fn object(code: &mut Code, model: &Model, it: &Object) {
    let base = match it.name.as_str() {
        "Producer" | "Consumer" => format!("{}Base", it.name),
        _ => "NativeObject".into(),
    };
    javadoc(code, model, &it.doc, &[]);
    code.open(format!("public final class {} extends {base} implements AutoCloseable {{", it.name));
    method(code, format!("{}(long handle)", it.name), "super(handle);");
    methods(code, model, &it.methods);
    code.close("}");
}

fn methods(code: &mut Code, model: &Model, methods: &[Method]) {
    for it in methods {
        if it.takes_handler {
            handlers::methods(code, model, it);
            continue;
        }
        let forms = forms(it);
        forms.iter().for_each(|form| blocking(code, model, it, form));
        forms.iter().filter(|_| it.is_async).for_each(|form| future(code, model, it, form));
        if it.name == "next_event" {
            events(code, it);
        }
    }
    methods.iter().for_each(|it| call(code, it));
}

fn events(code: &mut Code, next: &Method) {
    let event = plain(next.returns.as_ref().expect("there is an event").required(), false);
    code.line("/** The results of {@link #nextEvent()}, up to the last or until this is closed. */");
    method(code, format!("public Iterable<{event}> events()"), "return Reads.untilClosed(this::nextEvent);");
}

/// One overload: its parameters, and what it passes for each of the method's own.
#[derive(Clone)]
pub struct Form {
    name: String,
    doc: Doc,
    pub parameters: Vec<String>,
    arguments: Vec<String>,
    has_timeout: bool,
}

impl Form {
    pub fn with(mut self, parameter: Option<String>, argument: &str) -> Self {
        self.parameters.extend(parameter);
        self.arguments.push(argument.into());
        self
    }

    fn tags(&self) -> &[&str] {
        if self.has_timeout { &[TIMEOUT_TAG] } else { &[] }
    }
}

/// The ways to give the required parameters.
pub fn beginnings(it: &Method) -> Vec<Form> {
    let empty =
        Form { name: member(&it.name), doc: it.doc.clone(), parameters: vec![], arguments: vec![], has_timeout: false };
    let spelled = |text: bool| {
        it.required().iter().fold(empty.clone(), |form, parameter| {
            let name = member(&parameter.name);
            match from_text(&parameter.ty, &name).filter(|_| text) {
                Some(converted) => form.with(Some(format!("String {name}")), &converted),
                None => form.with(Some(format!("{} {name}", plain(&parameter.ty, false))), &name),
            }
        })
    };
    let mut forms = vec![spelled(true), spelled(false)];
    forms.dedup_by(|a, b| a.parameters == b.parameters);
    if let [only] = it.required()
        && only.ty == Type::Record("Message".into())
    {
        let payload = |ty| empty.clone().with(Some(format!("{ty} payload")), "Message.of(payload)");
        forms.extend(["byte[]", "String"].map(payload));
    }
    if it.path() == "Consumer.commit_through" {
        let doc =
            Doc::new("Marks a message's partition as handled up to that message, and waits until that is stored.");
        let form = Form { name: "commit".into(), doc, ..empty.clone() };
        forms.push(
            form.with(Some("ReceivedMessage message".into()), "message.partition()").with(None, "message.offset()"),
        );
    }
    forms
}

/// Each beginning with and without the options and a timeout, so that a method which gains options loses no overload.
fn forms(it: &Method) -> Vec<Form> {
    let optioned = |form: Form| match it.options() {
        Some(options) => vec![
            form.clone().with(None, &format!("{options}.DEFAULTS")),
            form.with(Some(format!("{options} options")), "options"),
        ],
        None => vec![form],
    };
    let mut forms = Vec::new();
    for form in beginnings(it).into_iter().flat_map(optioned) {
        forms.push(if it.takes_timeout { form.clone().with(None, "null") } else { form.clone() });
        if it.takes_timeout {
            forms.push(Form { has_timeout: true, ..form.with(Some("Duration timeout".into()), "timeout") });
        }
    }
    forms
}

fn modifier(it: &Method) -> &'static str {
    if it.owner.is_none() { "static " } else { "" }
}

/// The result's type, and the same as a type argument.
fn result(it: &Method) -> (String, String) {
    let Some(ty) = &it.returns else { return ("void".into(), "Void".into()) };
    let (name, _) = exposed(ty, false, "");
    let argument = if is_primitive(ty, false) { crate::spelling::boxed(ty, false) } else { name.clone() };
    (name, argument)
}

pub fn invocation(it: &Method, form: &Form) -> String {
    format!("{}Call({})", member(&it.name), form.arguments.join(", "))
}

fn blocking(code: &mut Code, model: &Model, it: &Method, form: &Form) {
    let run = format!("{}.{}();", invocation(it, form), if it.is_async { "await" } else { "now" });
    let mut doc = form.doc.clone();
    let body = if it.name == "close" {
        doc = doc.and("Interruption shortens the wait, but the closing is completed.");
        if matches!(it.owner.as_deref(), Some("Client" | "Processor")) {
            doc = doc.and("In a handler that it would wait for, this only begins to close, and a failure is logged.");
        }
        format!("closeDespiteInterrupts({}, this::closeCall);", form.arguments.join(", "))
    } else if matches!(it.path().as_str(), "Processor.wait_until_stopped" | "Processor.shutdown") {
        format!("Workers.checkMayAwait(this);\nreturn {run}")
    } else if it.path() == "Producer.enqueue" && form.arguments[0] == "message" {
        format!("if (!tryEnqueue(message)) {{\n{run}\n}}")
    } else if it.path() == "Producer.enqueue" {
        format!("enqueue({});", form.arguments.join(", "))
    } else {
        format!("{}{run}", if it.returns.is_some() { "return " } else { "" })
    };
    javadoc(code, model, &doc, form.tags());
    if it.name == "close" && form.parameters.is_empty() {
        code.line("@Override");
    }
    method(
        code,
        format!("public {}{} {}({})", modifier(it), result(it).0, form.name, form.parameters.join(", ")),
        body,
    );
}

fn future(code: &mut Code, model: &Model, it: &Method, form: &Form) {
    let doc = form.doc.and("This form does not block. Cancelling the future cancels the call.");
    javadoc(code, model, &doc, form.tags());
    let head = format!("public {}CompletableFuture<{}> {}Async", modifier(it), result(it).1, form.name);
    method(
        code,
        format!("{head}({})", form.parameters.join(", ")),
        format!("return {}.future();", invocation(it, form)),
    );
}

fn call(code: &mut Code, it: &Method) {
    let (mut parameters, mut checks, mut writes) = (Vec::new(), String::new(), Vec::new());
    for parameter in &it.parameters {
        let (name, ty) = (member(&parameter.name), &parameter.ty);
        parameters.push(format!("{} {name}", plain(ty, false)));
        if kept(ty, false, &name) != name {
            checks += &format!("Objects.requireNonNull({name}, {name:?});\n");
        }
        writes.push(codecs::write(ty, false, &name, &name));
    }
    parameters.extend(it.takes_timeout.then(|| "Duration timeout".into()));
    let read = match &it.returns {
        None => "null".into(),
        Some(ty @ Type::Option(_)) => {
            let (_, value) = exposed(ty, false, "result");
            format!("{{\n{} result = {};\nreturn {value};\n}}", plain(ty, false), codecs::read(ty, false))
        }
        Some(ty) => codecs::read(ty, false),
    };
    let arguments = commas([
        if it.owner.is_some() { "this" } else { "null" }.into(),
        format!("Operations.{}", it.path().to_shouty_snake_case()),
        if it.takes_timeout { "timeout" } else { "null" }.into(),
        format!("encoder -> {}", codecs::lambda_body(&writes)),
        format!("decoder -> {read}"),
    ]);
    let head = format!("private {}Call<{}> {}Call", modifier(it), result(it).1, member(&it.name));
    method(code, format!("{head}({})", commas(parameters)), format!("{checks}return new Call<>({arguments});"));
}
