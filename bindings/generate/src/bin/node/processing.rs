//! The four methods that a method with a handler becomes.

use anyhow::Context;
use lurcher_generate::{Code, Doc, Method, Model, Result, ToShoutySnakeCase};

use crate::spelling::comment;

pub struct Form {
    pub name: &'static str,
    batches: bool,
    /// Whether it runs the processor to its end, rather than returning it.
    pub runs: bool,
}

pub const FORMS: [Form; 4] = [
    Form { name: "processor", batches: false, runs: false },
    Form { name: "batchProcessor", batches: true, runs: false },
    Form { name: "process", batches: false, runs: true },
    Form { name: "processBatches", batches: true, runs: true },
];

impl Form {
    pub fn constant(&self) -> String {
        format!("CLIENT_{}", self.name.to_shouty_snake_case())
    }

    fn doc(&self, method: &Method) -> Doc {
        const ABORTING: &str = "Aborting `signal` stops it gracefully, and then rejects with the signal's reason.";
        match (self.batches, self.runs) {
            (false, false) => method.doc.and("It keeps the process alive until it stops."),
            (true, false) => Doc::new("Like `processor`, for a handler that takes up to `batchSize` items at a time.")
                .and(
                    "No two of them have to keep an order. If the handler fails, all with no other ending come again.",
                ),
            (false, true) => {
                Doc::new("Runs a `processor` until it stops: by `stopAtEnd`, by an item's `stop`, or in an error.")
                    .and(ABORTING)
            }
            (true, true) => Doc::new("Runs a `batchProcessor` until it stops.").and(ABORTING),
        }
    }
}

pub fn methods(code: &mut Code, model: &Model, method: &Method, parameters: &[String], writes: &str) -> Result<()> {
    let options = method.options().context("a method with a handler must have options")?;
    for form in FORMS {
        let (name, constant, batches) = (form.name, form.constant(), form.batches);
        let handler = if batches { "BatchHandler" } else { "Handler" };
        let (waiting, result) = if form.runs { ("AbortOptions", "CloseReport") } else { ("CallOptions", "Processor") };
        comment(code.blank(), model, &form.doc(method));
        code.open(format!(
            "async {name}({}, handler: {handler}, options: {options} & {waiting} = {{}}): Promise<{result}> {{",
            parameters.join(", ")
        ));
        code.line(format!("checkHandler({constant}, handler);"));
        code.line(format!("const reader = await call(this.#handle, {constant}, options, (writer) => {{ {writes} }});"));
        code.line("const handle = reader.varint();\nconst processor = Processor.adopt(handle);");
        code.line(format!("startWorkers({{ processor, handle, client: this.#handle, batches: {batches}, handler }});"));
        code.line(if form.runs { "return runToEnd(processor, options.signal);" } else { "return processor;" });
        code.close("}");
    }
    Ok(())
}
