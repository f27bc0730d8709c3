//! The one task of a processor: it tells the machine what the server said, and carries out the machine's commands.

use std::sync::Arc;

use bytes::Bytes;
use futures_util::future::BoxFuture;
use futures_util::stream::FuturesUnordered;
use futures_util::{FutureExt, StreamExt};
use tokio::time::{Instant, sleep_until};

use super::checkpoints::Checkpoints;
use super::machine::{Command, Machine, Now, Tenure};
use super::outputs::Outputs;
use super::shared::Shared;
use super::store::{Failure, Recovered};
use crate::admin::topics;
use crate::consumer::{Feed, News};
use crate::identifier::TopicRef;
use crate::message::from_micros;
use crate::monitor::Meter;
use crate::{Client, CloseReport, Error, ErrorKind, ProcessorOptions, ProgressMode, Result, within};

/// How a piece of background work ended.
enum Done {
    Recovered(Tenure, Result<Recovered>),
    Saved(Tenure, std::result::Result<(), Failure>),
    Loaded(Tenure, Bytes, std::result::Result<Option<Bytes>, Failure>),
    Published(u64, Result<()>),
    Failed(Error),
    Nothing,
}

struct Driver {
    shared: Arc<Shared>,
    feed: Arc<Feed>,
    outputs: Arc<Outputs>,
    meter: Arc<Meter>,
    /// Only with progress in the log.
    checkpoints: Option<Arc<Checkpoints>>,
    jobs: FuturesUnordered<BoxFuture<'static, Done>>,
}

/// Checks everything that can be checked before it joins the group, which would take partitions from others.
pub(super) async fn start(client: &Client, input: TopicRef, options: ProcessorOptions) -> Result<Arc<Shared>> {
    let shared = Arc::new(Shared::new(options.settings(input.clone())?));
    let topic = topics::load(client.session(), &input.path()?, client.deadline()).await?.topic;
    let outputs = Arc::new(Outputs::open(client, &shared, topic.name.as_str()).await?);
    let checkpoints = match shared.settings.progress {
        ProgressMode::Offset => None,
        ProgressMode::Log => Some(Arc::new(Checkpoints::open(client, &shared.settings, &topic).await?)),
    };
    let meter = client.meter(&input);
    let feed = Arc::new(Feed::open(client, input, options.for_consumer()).await?);
    let driver = Driver { shared: shared.clone(), feed, outputs, meter, checkpoints, jobs: FuturesUnordered::new() };
    if let Some(checkpoints) = driver.checkpoints.clone().filter(|_| shared.settings.state) {
        driver.jobs.push(async move { Done::Failed(checkpoints.repartitioned().await) }.boxed());
    }
    // So that the first status already has the partitions.
    driver.hear_news();
    tokio::spawn(driver.run(Conclusion(shared.clone(), None)));
    Ok(shared)
}

impl Driver {
    async fn run(mut self, mut conclusion: Conclusion) {
        let (shared, feed) = (self.shared.clone(), self.feed.clone());
        let mut done = Vec::new();
        let (report, failure, deadline) = loop {
            let changed = feed.changed();
            // The news comes first and its commands follow in the same round, so none meets an assignment or a
            // position in the input that the machine has not heard of.
            self.hear_news();
            let (next_tick, commands, ending) = shared.update(|machine, now| {
                done.drain(..).for_each(|done| tell(machine, done, now));
                (machine.tick(now), machine.take_commands(), machine.ending())
            });
            commands.into_iter().for_each(|command| self.obey(command));
            if let Some(ending) = ending {
                break ending;
            }
            tokio::select! {
                biased;
                Some(first) = self.jobs.next() => done.push(first),
                () = changed => {}
                () = shared.wake_driver.notified() => {}
                () = sleep_until(next_tick) => {}
            }
            while let Some(Some(more)) = self.jobs.next().now_or_never() {
                done.push(more);
            }
            // The consumer counts the fences of the group.
            for ended in &done {
                if let Done::Saved(tenure, Err(Failure::Fenced)) | Done::Loaded(tenure, _, Err(Failure::Fenced)) = ended
                {
                    self.meter.count(tenure.partition, |counters| counters.fences += 1);
                }
            }
            tokio::task::coop::consume_budget().await;
        };
        self.free(deadline).await;
        conclusion.1 = Some(failure.map_or(Ok(report), Err));
    }

    fn hear_news(&self) {
        let (news, at_end, failure) = self.feed.news();
        self.shared.update(|machine, now| {
            for (id, news) in news {
                match news {
                    News::Gained { next, stored } => machine.gained(id, next, stored, now),
                    News::Fetched(messages) => machine.fetched(id, messages, now),
                    News::Stored(offset) => machine.stored(id, offset, now),
                    News::Draining(draining) => machine.set_draining(id, draining, now),
                    News::Lost { drained } => machine.lost(id, drained),
                }
            }
            machine.set_at_end(at_end);
            // What was fetched before the failure is sound, and would otherwise never be finished.
            failure.into_iter().for_each(|failure| machine.fail(failure, true, now));
        });
    }

    fn obey(&mut self, command: Command) {
        let checkpoints = || self.checkpoints.clone().expect("progress is in the log");
        match command {
            Command::Want(tenure, count) => self.feed.want(tenure.partition, count),
            Command::Seek(tenure, offset, last_read) => {
                let last_read = last_read.map(|last| (last.offset, from_micros(last.timestamp)));
                self.feed.seek(tenure.partition, offset, last_read);
            }
            Command::Store(tenure, offset) => {
                let storing = self.feed.store(tenure.partition, offset);
                self.jobs.extend(storing.map(|storing| storing.map(|()| Done::Nothing).boxed()));
            }
            Command::Release(tenure) => self.feed.release(tenure.partition),
            Command::Recover(tenure, pause) => {
                let (feed, checkpoints) = (self.feed.clone(), checkpoints());
                self.during(tenure, async move {
                    if let Some(pause) = pause {
                        tokio::time::sleep(pause).await;
                        feed.confirm(tenure.partition).await;
                    }
                    Done::Recovered(tenure, checkpoints.recover(tenure).await)
                });
            }
            Command::Save(tenure, checkpoint) => {
                self.jobs.push(checkpoints().save(tenure, checkpoint).map(move |it| Done::Saved(tenure, it)).boxed());
            }
            Command::Load(tenure, key) => {
                let Some(log) = checkpoints().log(tenure) else { return };
                self.during(tenure, async move {
                    let value = log.load(&key).await;
                    Done::Loaded(tenure, key, value)
                });
            }
            Command::Publish(tenure, token, job, parcel) => {
                let outputs = self.outputs.clone();
                self.during(tenure, async move {
                    Done::Published(token, outputs.publish(tenure.partition, job, parcel).await)
                });
            }
            Command::End(tenure) => {
                self.checkpoints.iter().for_each(|checkpoints| checkpoints.forget(tenure));
                self.shared.revoked.notify_waiters();
            }
            Command::Report(event) => self.shared.report(event),
        }
    }

    /// Runs a job for as long as a tenure lasts.
    fn during(&self, tenure: Tenure, job: impl Future<Output = Done> + Send + 'static) {
        let (shared, job) = (self.shared.clone(), job.boxed());
        self.jobs.push(Box::pin(async move {
            tokio::select! {
                biased;
                _ = shared.cancelled(tenure.epoch, None) => Done::Nothing,
                done = job => done,
            }
        }));
    }

    async fn free(self, deadline: Instant) {
        let Self { feed, outputs, checkpoints, jobs, .. } = self;
        drop(jobs);
        let close_log = async {
            if let Some(checkpoints) = checkpoints {
                checkpoints.close(deadline).await;
            }
        };
        let all = async { tokio::join!(feed.close(), outputs.close(), close_log) };
        within(deadline.saturating_duration_since(Instant::now()), all).await;
    }
}

fn tell(machine: &mut Machine, done: Done, now: Now) {
    match done {
        Done::Recovered(tenure, result) => machine.recovered(tenure, result, now),
        Done::Saved(tenure, result) => machine.saved(tenure, result, now),
        Done::Loaded(tenure, key, result) => machine.loaded(tenure, key, result, now),
        Done::Published(token, result) => machine.published(token, result, now),
        Done::Failed(error) => machine.fail(error, false, now),
        Done::Nothing => {}
    }
}

/// Ends every wait on the processor, also if its task panics or its run time stops.
struct Conclusion(Arc<Shared>, Option<Result<CloseReport>>);

impl Drop for Conclusion {
    fn drop(&mut self) {
        let cut_short = || match std::thread::panicking() {
            true => Error::new(ErrorKind::Internal, "its task panicked"),
            false => Error::new(ErrorKind::Closed, "the run time of the client has stopped"),
        };
        self.0.conclude(self.1.take().unwrap_or_else(|| Err(cut_short())));
    }
}
