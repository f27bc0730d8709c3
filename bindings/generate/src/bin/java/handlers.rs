//! The public methods that are made of one which takes a handler.

use lurcher_generate::{Code, Doc, Method, Model};

use crate::objects::{Form, TIMEOUT_TAG, beginnings, invocation};
use crate::spelling::{javadoc, method};

const EXECUTOR_TAG: &str = "@param executor where the handler runs, or null for threads of the processor's own";
const BATCHES: &str = "The handler takes up to `batch_size` items at a time, no two of which have to keep an order. \
    If it fails, all that were given no other ending are tried again.";
const TO_THE_END: &str = "Runs a processor until it stops: by `stop_at_end`, by an item's `stop`, or in an error.";

/// The handler's type, the factory of `Workers` for it, the method that opens a processor and the one that runs it.
const KINDS: [(&str, &str, &str, &str); 2] = [
    ("WorkHandler", "single", "processor", "process"),
    ("BatchHandler", "batches", "batchProcessor", "processBatches"),
];

pub fn methods(code: &mut Code, model: &Model, it: &Method) {
    for (handler, factory, opens, runs) in KINDS {
        let described = |doc: Doc| if factory == "batches" { doc.and(BATCHES) } else { doc };
        for Overload { parameters, tags, opening, has_timeout } in overloads(it, handler, factory) {
            let mut add = |doc: Doc, head: String, body: String| {
                javadoc(code, model, &doc, &tags);
                method(code, format!("public {head}({parameters})"), format!("return {body};"));
            };
            let doc = described(it.doc.clone());
            add(doc.clone(), format!("Processor {opens}"), format!("{opening}.await()"));
            let doc = doc.and("This form does not block. Cancelling the future cancels the call.");
            add(doc, format!("CompletableFuture<Processor> {opens}Async"), format!("{opening}.future()"));
            if !has_timeout {
                let doc = described(Doc::new(TO_THE_END));
                let blocking = doc.and("An interruption closes the processor, and is then thrown.");
                add(blocking, format!("CloseReport {runs}"), format!("Processing.run({opening})"));
                let doc = doc.and("This form does not block. Cancelling the future begins to close the processor.");
                add(doc, format!("CompletableFuture<CloseReport> {runs}Async"), format!("Processing.start({opening})"));
            }
        }
    }
}

struct Overload {
    parameters: String,
    tags: Vec<&'static str>,
    /// The call that opens the processor and starts its workers.
    opening: String,
    has_timeout: bool,
}

/// Every one has the options, because they name the group.
fn overloads(it: &Method, handler: &str, factory: &str) -> Vec<Overload> {
    let options = it.options().expect("a processor has options");
    let mut overloads = Vec::new();
    for mut start in beginnings(it) {
        start.parameters.push(format!("{handler} handler"));
        let start = start.with(Some(format!("{options} options")), "options");
        for (has_executor, has_timeout) in [(false, false), (false, true), (true, false), (true, true)] {
            let or_null = |given: bool, name| if given { name } else { "null" };
            let mut form: Form = start.clone();
            form.parameters.extend(has_executor.then(|| "Executor executor".into()));
            let form = form.with(has_timeout.then(|| "Duration timeout".into()), or_null(has_timeout, "timeout"));
            let workers = format!("Workers.{factory}(this, handler, {})", or_null(has_executor, "executor"));
            let tags = [has_executor.then_some(EXECUTOR_TAG), has_timeout.then_some(TIMEOUT_TAG)];
            overloads.push(Overload {
                parameters: form.parameters.join(", "),
                tags: tags.into_iter().flatten().collect(),
                opening: format!("{}.then({workers})", invocation(it, &form)),
                has_timeout,
            });
        }
    }
    overloads
}
