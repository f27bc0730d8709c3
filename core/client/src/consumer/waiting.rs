//! Fetching in protocol 0.12: one request waits on all the partitions, and the server answers when one has messages.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use futures_util::future::join_all;
use lurcher_wire::fetch::{self, Section, Target};
use lurcher_wire::messages::Strategy;
use lurcher_wire::status;
use tokio::sync::SetOnce;
use tokio::time::Instant;

use super::Shared;
use super::state::{Charge, Fetch, Request};
use crate::position::NOBODY;
use crate::{Error, Result, deadline};

const WAIT: Duration = Duration::from_secs(10);

/// What the server may take beyond the wait. It keeps two seconds of this for its reply.
const GRACE: Duration = Duration::from_secs(10);

impl Shared {
    /// Makes one request for partitions of one node. It is `crowded` if others did not fit.
    pub(super) async fn wait_for_messages(&self, request: &Request, cancel: &SetOnce<()>, crowded: bool) {
        let (due, deadline) = (&request.fetches, deadline::after(self.timeout));
        let incarnations = due.iter().map(|fetch| self.session.incarnation(&self.path, fetch.partition, deadline));
        let incarnations = join_all(incarnations.collect::<Vec<_>>()).await;

        let max_bytes = (request.bytes as u32).max(fetch::MIN_BYTES);
        let (mut fetches, mut targets) = (Vec::new(), Vec::new());
        for (fetch, incarnation) in due.iter().copied().zip(incarnations) {
            match incarnation {
                Ok(incarnation) if self.state.lock().adopt(fetch.partition, incarnation) => {
                    let (partition, strategy) = (fetch.partition, Strategy::Offset(fetch.offset));
                    targets.push(Target { partition, strategy, max_bytes, incarnation, owner_generation: 0 });
                    fetches.push(fetch);
                }
                Ok(_) => self.settle(fetch, self.restart(fetch, None, deadline).await),
                Err(error) => self.settle(fetch, Err(error)),
            }
        }
        if fetches.is_empty() {
            return;
        }

        // Partitions that did not fit get their turn next.
        let wait = if crowded { self.settings.poll_interval.min(WAIT) } else { WAIT };
        let request = fetch::Fetch {
            owner: self.settings.owner.clone().unwrap_or(NOBODY),
            topic: self.path.clone(),
            wait: wait.as_micros() as u64,
            timeout: (wait + GRACE).as_micros() as u64,
            min_count: 1,
            count: request.count,
            max_bytes,
            auto_commit: false,
            targets,
        };
        match self.session.fetch(&request, cancel, deadline::after(wait + GRACE)).await {
            Ok(reply) => self.take_sections(fetches, reply.sections),
            Err(error) if error.retryable && cancel.initialized() => {}
            Err(error) => {
                self.session.forget_routes();
                fetches.into_iter().for_each(|fetch| self.settle(fetch, Err(error.clone())));
            }
        }
    }

    fn take_sections(&self, fetches: Vec<Fetch>, sections: Vec<Section>) {
        let mut fetches: HashMap<_, _> = fetches.into_iter().map(|fetch| (fetch.partition, fetch)).collect();
        let charge = self.charge(sections.iter().flat_map(|section| &section.batches));
        for section in sections {
            if let Some(fetch) = fetches.remove(&section.header.partition) {
                self.settle(fetch, self.take_section(fetch, section, &charge));
            }
        }
    }

    fn take_section(&self, fetch: Fetch, Section { header, batches }: Section, charge: &Arc<Charge>) -> Result<()> {
        match header.status {
            0 => self.take_in(fetch, header.current_offset, Some(header.context), batches, charge),
            // The next message is over the byte limit, so a plain poll gets it when there is room.
            status::INVALID_SIZE => {
                self.state.lock().too_large(fetch, 1, Instant::now());
                Ok(())
            }
            // The next round learns the new incarnation, and starts the partition again.
            status::HISTORY_UNAVAILABLE => {
                self.session.forget_routes();
                self.state.lock().fetch_failed(fetch, deadline::after(Duration::from_millis(5)));
                Ok(())
            }
            code => {
                self.session.forget_routes();
                Err(Error::from_status(code))
            }
        }
    }
}
