//! The four methods that stand for one that takes a handler.

use lurcher_generate::{Code, Doc, Method, Model};

use crate::codecs::operation;
use crate::spelling::{LAZY, LAZY_AGAIN, borrowed, comment, join, name};

pub const LIFETIME: &str = "It can be moved but not copied. The destructor waits like `close`, and logs a failure instead \
    of throwing it. It then waits for any handler that was abandoned, so that none outlives what it has captured.";

const THREADS: &str = "The handler runs on `concurrency` threads, which belong to the processor.";

const BATCHES: &str = "Like `processor`, for a handler that takes up to `batch_size` items at a time. If it throws, all \
    that were given no other ending are tried again.";

const RUNS: &str = "Runs a `OPENER` until it stops: by `stop_at_end`, by `WorkItem::stop`, by a stop request, or in an \
    error. A stop request lets running items finish and saves progress, and is no error. No handler is running when this \
    returns or throws.";

/// The handler's type, the method that opens a processor for it, and the one that runs that to its end.
const KINDS: [(&str, &str, &str); 2] =
    [("Handler", "processor", "process"), ("BatchHandler", "batch_processor", "process_batches")];

fn parameters(model: &Model, method: &Method, handler: &str, last: &str, default: &str) -> String {
    let mut all: Vec<_> =
        method.parameters.iter().map(|it| format!("{} {}", borrowed(model, &it.ty), name(&it.name))).collect();
    all.push(last.into());
    all[method.required().len()..].iter_mut().for_each(|it| *it += default);
    all.insert(method.required().len(), format!("{handler} handler"));
    join(all)
}

pub fn declare(code: &mut Code, model: &Model, method: &Method) {
    for ((handler, opens, runs), doc) in KINDS.into_iter().zip([method.doc.and(THREADS), Doc::new(BATCHES)]) {
        let parameters = |last| parameters(model, method, handler, last, " = {}");
        comment(code, &doc);
        code.line(format!("{LAZY}[[nodiscard]] Processor {opens}({}) const;", parameters("const CallOptions& call")));
        comment(code, &Doc::new(&RUNS.replace("OPENER", opens)));
        code.line(format!("{LAZY}CloseReport {runs}({}) const;", parameters("const std::stop_token& stop")));
    }
}

pub fn define(code: &mut Code, model: &Model, method: &Method) {
    let mut names: Vec<_> = method.parameters.iter().map(|it| name(&it.name)).collect();
    let (operation, crossing) = (operation(method), names.join(", "));
    names.insert(method.required().len(), "std::move(handler)".into());
    for (handler, opens, runs) in KINDS {
        let parameters = |last| parameters(model, method, handler, last, "");
        code.blank().line(format!(
            "{LAZY_AGAIN}Processor Client::{opens}({}) const {{
                detail::require_handler(handler);
                auto opened = detail::call<Processor>({{&handle_}}, detail::Operation::{operation}, call, {crossing});
                opened.workers_ = detail::Workers::start(opened.handle_, std::move(handler));
                return opened;
            }}

            {LAZY_AGAIN}CloseReport Client::{runs}({}) const {{
                return detail::run_processor([&] {{ return {opens}({}, {{.stop = stop}}); }}, stop);
            }}",
            parameters("const CallOptions& call"),
            parameters("const std::stop_token& stop"),
            names.join(", "),
        ));
    }
}
