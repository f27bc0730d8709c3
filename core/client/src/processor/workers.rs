//! The tasks that run a Rust handler.

use std::any::Any;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use futures_util::FutureExt;

use super::shared::Shared;
use crate::WorkItem;

/// Why a handler failed. Any error converts to it with `?`, and so does text with `into`.
pub type HandlerError = Box<dyn std::error::Error + Send + Sync>;

/// What a handler returns. An error, like a panic, is logged and makes its items come again.
pub type HandlerResult = Result<(), HandlerError>;

pub(super) fn start<F>(
    shared: &Arc<Shared>,
    batches: bool,
    handler: impl Fn(Vec<WorkItem>) -> F + Send + Sync + 'static,
) where
    F: Future<Output = HandlerResult> + Send + 'static,
{
    let (handler, (count, most)) = (Arc::new(handler), shared.attach(batches));
    let mut workers = shared.workers.lock();
    for _ in 0..count {
        let (shared, handler) = (shared.clone(), handler.clone());
        workers.spawn(async move {
            let mut results = Vec::new();
            while let Some(taken) = shared.work(results, most as usize, None).await {
                let items: Vec<_> = taken.into_iter().map(|work| WorkItem::new(shared.clone(), work)).collect();
                let exception = match AssertUnwindSafe(async { handler(items.clone()).await }).catch_unwind().await {
                    Ok(result) => result.err().map(|error| with_causes(&*error)),
                    Err(panic) => Some(format!("the handler panicked: {}", text_of(&*panic))),
                };
                results = items.into_iter().map(|item| item.into_settlement(exception.clone())).collect();
                // A handler that never waits must not keep the thread from the fetching.
                tokio::task::coop::consume_budget().await;
            }
        });
    }
}

fn with_causes(error: &(dyn std::error::Error + 'static)) -> String {
    let chain = std::iter::successors(Some(error), |error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

fn text_of(panic: &(dyn Any + Send)) -> &str {
    let text = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
    text.unwrap_or("no message")
}
