//! The processors that a client closes. They go before its producers, which their handlers may be using.

use std::sync::{Arc, Weak};

use futures_util::future::join_all;

use super::Shared;
use crate::{Error, Result};

#[derive(Default)]
pub(crate) struct Registry {
    closing: bool,
    processors: Vec<Weak<Shared>>,
}

impl Registry {
    pub(super) fn add(&mut self, processor: &Arc<Shared>) -> Result<()> {
        if self.closing {
            return Err(Error::closed("client"));
        }
        self.processors.retain(|processor| processor.strong_count() > 0);
        self.processors.push(Arc::downgrade(processor));
        Ok(())
    }

    /// Accepts no more, and closes them all.
    pub fn close(&mut self) -> impl Future<Output = Vec<Result<()>>> + use<> {
        self.closing = true;
        let processors: Vec<_> = self.processors.iter().filter_map(Weak::upgrade).collect();
        async move { join_all(processors.iter().map(|processor| processor.close())).await }
    }
}
