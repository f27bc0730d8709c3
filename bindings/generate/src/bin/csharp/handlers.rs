//! The four methods that start a processor with a handler.

use lurcher_generate::{Code, Doc, Method};

use crate::objects::{Argument, arguments, declare, describe, names, overloads, without_timeout};

/// The private method that opens a processor with no handler.
pub const OPEN: &str = "OpenProcessorAsync";

const BATCHES: &str = "The handler gets several items at a time. If it throws, they are all tried again.";
const UNTIL_STOPPED: &str = "Runs a processor until it stops, and then closes it.\n\n\
    If a failure stopped it, that is thrown. Cancelling lets running items finish and saves progress, and then throws \
    `OperationCanceledException`.";

pub fn print(code: &mut Code, method: &Method) {
    let opening = arguments(method);
    for (start, run, items, more) in [
        ("ProcessorAsync", "ProcessAsync", "WorkItem", None),
        ("BatchProcessorAsync", "ProcessBatchesAsync", "IReadOnlyList<WorkItem>", Some(BATCHES)),
    ] {
        let explain = |doc: Doc| more.map_or(doc.clone(), |more| doc.and(more));
        let mut all = opening.clone();
        all.insert(method.required().len(), handler(items));
        let (head, doc) = (format!("public Task<Processor> {start}"), explain(method.doc.clone()));
        describe(code, &doc, &all);
        declare(code, &head, &all, ") =>");
        let passed = names(&opening, str::to_owned);
        code.line(format!("    new Handler(handler).StartAsync(\n        _handle, {OPEN}({passed}));"));
        overloads(code, &doc, &head, start, &all);

        all.retain(|it| it.name != "timeout");
        let (head, doc) = (format!("public Task<CloseReport> {run}"), explain(Doc::new(UNTIL_STOPPED)));
        describe(code, &doc, &all);
        declare(code, &head, &all, ") =>");
        let passed = names(&opening, without_timeout);
        code.line(format!(
            "    new Handler(handler).RunAsync(\n        _handle, {OPEN}({passed}), cancellationToken);"
        ));
        overloads(code, &doc, &head, run, &all);
    }
}

fn handler(items: &str) -> Argument {
    Argument {
        name: "handler".into(),
        ty: format!("Func<{items}, CancellationToken, Task>"),
        default: None,
        doc: "Runs on the thread pool. Its token is cancelled once its result would be discarded.".into(),
    }
}
