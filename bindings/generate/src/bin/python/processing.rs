//! The four methods that take a processor's handler, and what keeps a handler from waiting for itself.

use lurcher_generate::{Code, Doc, Method, Model, Result};

use crate::objects::{Flavour, Signature, arguments, call, keyword_parameter, positional_parameter, signature};
use crate::spelling::{WIDTH, docstring};

const FOR_BATCHES: &str = "Like `processor`, for a handler that takes up to `batch_size` items at a time.

No two of them have to keep an order. If the handler fails, all that were given no other ending are tried again.";

pub fn methods(code: &mut Code, model: &Model, method: &Method, flavour: Flavour) -> Result<()> {
    let Signature { positional, keywords, values } = signature(model, method)?;
    let awaits = flavour == Flavour::Asyncio;
    let (asynchronous, wait, returned, place) = if awaits {
        ("async ", "await ", "Awaitable[object]", "Handlers run in tasks of the present event loop.")
    } else {
        ("", "", "object", "Handlers run on `concurrency` threads of their own.")
    };
    // The limit is for opening, and would read as one for the whole run.
    let options: Vec<_> = keywords.iter().filter(|it| it.name != "timeout").cloned().collect();

    for (opener, runner, batches) in [("processor", "process", false), ("batch_processor", "process_batches", true)] {
        let parameters = |keywords: &[_]| {
            let given = if batches { "list[WorkItem]" } else { "WorkItem" };
            let mut all: Vec<_> = positional.iter().map(|it| positional_parameter(model, it)).collect();
            all.push(format!("handler: Callable[[{given}], {returned}], *"));
            all.extend(keywords.iter().map(|it| keyword_parameter(model, it)));
            all.join(", ")
        };

        let result = if awaits { "Opening[Processor]" } else { "Processor" };
        code.blank().open(format!("def {opener}(self, {}) -> {result}:", parameters(&keywords)));
        if batches {
            docstring(code, model, &Doc::new(FOR_BATCHES), &[]);
        } else {
            let arguments = arguments(model, keywords.iter(), code.room(WIDTH));
            docstring(code, model, &method.doc.and(place), &arguments);
        }
        code.line(format!(
            "_start = _runner.starter(self, handler, batches={})",
            if batches { "True" } else { "False" }
        ));
        let call = call(method, &values);
        if awaits {
            code.line(format!("return Opening(Processor, {call}, then=_start)"));
        } else {
            code.line(format!("return _start(Processor(_base.call({call})))"));
        }
        code.close("");

        code.blank().open(format!("{asynchronous}def {runner}(self, {}) -> CloseReport:", parameters(&options)));
        let doc = format!(
            "Runs a `{opener}` until it stops: by `stop_at_end`, by `WorkItem.stop`, or in an error.\n\n\
             An interruption closes it first, which lets running handlers finish."
        );
        docstring(code, model, &Doc::new(&doc), &[]);
        let names = positional.iter().map(|it| it.name.clone()).chain(["handler".into()]);
        let passed: Vec<_> = names.chain(options.iter().map(|it| format!("{0}={0}", it.name))).collect();
        code.open(format!("{asynchronous}with self.{opener}({}) as processor:", passed.join(", ")));
        code.line(format!("return {wait}processor.wait_until_stopped()")).close("").close("");
    }
    Ok(())
}

/// The first lines of a method that waits for a processor's handlers.
pub fn guard(code: &mut Code, method: &Method) {
    match method.path().as_str() {
        "Client.close" | "Processor.close" => code.open("if _workers.closes_later(self):").line("return").close(""),
        "Processor.shutdown" | "Processor.wait_until_stopped" => code.line("_workers.refuse_own_handler(self)"),
        _ => code,
    };
}
