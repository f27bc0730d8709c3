//! The classes and free functions: their documented declarations, and apart from those their definitions.

use lurcher_generate::{Code, Doc, Method, Model, Object, Type};

use crate::codecs::operation;
use crate::handlers;
use crate::spelling::{LAZY, LAZY_AGAIN, borrowed, comment, end, header, join, name, result};

const LIFETIME: &str = "It can be moved but not copied. It is closed once it, and whatever it opened, is destroyed. The \
    destructor waits like `close`, but logs a failure instead of throwing it.";

/// What a consumer has beside the model's methods. A line `LAZY` stands for [`LAZY`].
const READING: &str = "
/// Waits for the next message, by default for ever. `std::nullopt` is the end that `stop_at_end` asks for.
LAZY
[[nodiscard]] std::optional<ReceivedMessage> next(const CallOptions& call = {}) const {
    return detail::Reading::next<ReceivedMessage>(reading_, call);
}

/// Starts `next` without waiting. The read goes on if its future is dropped, so end it by timeout or stop request.
LAZY
[[nodiscard]] std::future<std::optional<ReceivedMessage>> next_async(const CallOptions& call = {}) const {
    return detail::Reading::next_async<ReceivedMessage>(reading_, call);
}

/// Waits for the next messages: at least one, all from one partition. Otherwise like `next`.
LAZY
[[nodiscard]] std::optional<std::vector<ReceivedMessage>> next_batch(const CallOptions& call = {}) const {
    return detail::Reading::next<std::vector<ReceivedMessage>>(reading_, call);
}

/// Starts `next_batch` without waiting, like `next_async`.
LAZY
[[nodiscard]] std::future<std::optional<std::vector<ReceivedMessage>>>
next_batch_async(const CallOptions& call = {}) const {
    return detail::Reading::next_async<std::vector<ReceivedMessage>>(reading_, call);
}

/// The messages as a range. The timeout applies to each read, and a stop request ends the range.
LAZY
[[nodiscard]] ReadRange<ReceivedMessage> messages(const CallOptions& call = {}) const {
    return detail::Ranges::reading<ReceivedMessage>(handle_, reading_, call);
}

/// The batches as a range, like `messages`.
LAZY
[[nodiscard]] ReadRange<std::vector<ReceivedMessage>> batches(const CallOptions& call = {}) const {
    return detail::Ranges::reading<std::vector<ReceivedMessage>>(handle_, reading_, call);
}

/// A consumer is itself a range of its messages.
LAZY
[[nodiscard]] ReadRange<ReceivedMessage>::iterator begin() const { return messages().begin(); }
[[nodiscard]] static std::default_sentinel_t end() noexcept { return {}; }

/// Marks a message's partition as handled up to and including it, and waits until that is stored.
LAZY
void commit(const ReceivedMessage& message, const CallOptions& call = {}) const {
    commit_through(message.partition, message.offset, call);
}

/// Starts `commit` without waiting.
LAZY
[[nodiscard]] std::future<void> commit_async(const ReceivedMessage& message, const CallOptions& call = {}) const {
    return commit_through_async(message.partition, message.offset, call);
}";

/// One of a method's two forms. A method that takes a handler has others instead.
struct Form<'a> {
    method: &'a Method,
    future: bool,
}

impl<'a> Form<'a> {
    fn all(method: &'a Method) -> impl Iterator<Item = Self> {
        let exists = |future: &bool| !method.takes_handler && (method.is_async || !future);
        [false, true].into_iter().filter(exists).map(move |future| Self { method, future })
    }

    /// In a declaration, the options and limits have defaults. In a definition, the name has its class.
    fn signature(&self, model: &Model, declaring: bool) -> String {
        let Self { method, future } = *self;
        let default = if declaring { " = {}" } else { "" };
        let mut parameters: Vec<_> =
            method.parameters.iter().map(|it| format!("{} {}", borrowed(model, &it.ty), name(&it.name))).collect();
        if method.takes_timeout {
            parameters.push("const CallOptions& call".into());
        } else if method.is_async {
            parameters.push("const std::stop_token& stop".into());
        }
        parameters[method.required().len()..].iter_mut().for_each(|it| *it += default);

        let returns = result(method.returns.as_ref());
        let (returns, name) = match future {
            true => (format!("std::future<{returns}>"), format!("{}_async", method.name)),
            false => (returns, name(&method.name)),
        };
        let scope = method.owner.iter().filter(|_| !declaring).map(|owner| format!("{owner}::")).collect::<String>();
        let qualifier = if method.owner.is_some() { " const" } else { "" };
        format!("{returns} {scope}{name}({}){qualifier}", join(parameters))
    }

    fn declare(&self, code: &mut Code, model: &Model) {
        let Self { method, future } = *self;
        let starts = Doc::new(&format!("Starts `{}` without waiting.", name(&method.name)));
        comment(code, if future { &starts } else { &method.doc });
        // A future carries the error, and an object that is dropped is closed.
        let keep = future || matches!(method.returns, Some(Type::Object(_)));
        let attribute = if keep { "[[nodiscard]] " } else { "" };
        code.line(format!("{LAZY}{attribute}{};", self.signature(model, true)));
    }

    fn define(&self, code: &mut Code, model: &Model) {
        let Self { method, future } = *self;
        let returns = result(method.returns.as_ref());
        let function = match method.path().as_str() {
            _ if future => format!("submit<{returns}>"),
            "Producer.enqueue" => "enqueue".into(),
            "Client.close" | "Processor.close" => "Workers::close".into(),
            "Processor.shutdown" | "Processor.wait_until_stopped" => "Workers::await".into(),
            _ => format!("call<{returns}>"),
        };
        let receiver = if method.owner.is_some() { "{&handle_}" } else { "{}" };
        let limits = match method.takes_timeout {
            true => "call",
            false if method.is_async => "{.stop = stop}",
            false => "{}",
        };
        let fixed = [receiver.into(), format!("detail::Operation::{}", operation(method)), limits.into()];
        let arguments = join(fixed.into_iter().chain(method.parameters.iter().map(|it| name(&it.name))));
        let keyword = if future || method.returns.is_some() { "return " } else { "" };
        code.blank().line(format!("{LAZY_AGAIN}{} {{", self.signature(model, false)));
        code.line(format!("{keyword}detail::{function}({arguments});\n}}"));
    }
}

pub fn declarations(model: &Model) -> Code {
    let standard = ["future", "memory", "optional", "stop_token", "string_view", "vector"];
    let mut code = header(&["detail/ranges.hpp", "detail/workers.hpp"], &standard, "lurcher");
    code.line(
        "// Functions are templates only so that a program compiles none that it does not call. Give them no template",
    );
    code.line("// argument, and do not take their addresses.").blank();
    code.lines("", model.objects.iter().map(|it| format!("class {};", it.name)));
    model.functions.iter().flat_map(Form::all).for_each(|form| form.declare(&mut code, model));
    model.objects.iter().for_each(|object| class(&mut code, model, object));
    end(code)
}

fn class(code: &mut Code, model: &Model, object: &Object) {
    let (title, reads) = (&object.name, object.name == "Consumer");
    let has_workers = title == "Processor";
    comment(code, &object.doc.and(if has_workers { handlers::LIFETIME } else { LIFETIME }));
    code.open(format!("class {title} {{\npublic:"));
    code.line(format!(
        "{title}({title}&&) noexcept = default;
        {title}& operator=({title}&&) noexcept = default;"
    ));
    if reads {
        code.line(READING.replace("LAZY\n", LAZY));
    }
    for method in &object.methods {
        Form::all(method).for_each(|form| form.declare(code, model));
        if method.takes_handler {
            handlers::declare(code, model, method);
        } else if method.name == "next_event" {
            events(code, method);
        }
    }
    code.blank().line(format!(
        "private:
        friend class detail::Returning<{title}>;

        explicit {title}(detail::SharedHandle handle) : handle_(std::move(handle)) {{}}

        detail::SharedHandle handle_;"
    ));
    if reads {
        code.line("std::shared_ptr<detail::Reading> reading_ =");
        code.line("std::make_shared<detail::Reading>(detail::Handle::number(handle_));");
    }
    if has_workers {
        code.line("detail::Workers::Owner workers_;\n\nfriend class Client;");
    }
    code.close("};");
}

fn events(code: &mut Code, next: &Method) {
    let event = result(next.returns.as_ref().map(Type::required));
    code.blank().line(format!(
        "/// The events as a range, which ends when this is closed or destroyed, or at a stop request. The timeout applies
        /// to each wait.
        {LAZY}[[nodiscard]] ReadRange<{event}> events(const CallOptions& call = {{}}) const {{
            return detail::Ranges::events<{event}>(handle_, detail::Operation::{}, call);
        }}",
        operation(next)
    ));
}

/// The signature of every form that gives a future.
pub fn futures(model: &Model) -> impl Iterator<Item = String> {
    model.methods().flat_map(Form::all).filter(|form| form.future).map(|form| form.signature(model, false))
}

pub fn definitions(model: &Model) -> Code {
    let mut code = header(&["../client.hpp"], &[], "lurcher");
    code.line("namespace detail {\n");
    for object in &model.objects {
        let close = operation(object.method("close"));
        code.line(format!("constexpr Operation closer(As<{}>) {{ return Operation::{close}; }}", object.name));
    }
    code.line("\n}");
    model.methods().flat_map(Form::all).for_each(|form| form.define(&mut code, model));
    model.methods().filter(|it| it.takes_handler).for_each(|it| handlers::define(&mut code, model, it));
    end(code)
}
