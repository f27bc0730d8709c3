//! The checkpoint logs of the partitions that are ours, and whether the input is still the one that they speak of.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use lurcher_wire::messages::Strategy;
use lurcher_wire::topics::{Topic, TopicPath};
use tokio::sync::RwLock;
use tokio::time::{Instant, sleep};

use super::machine::Tenure;
use super::options::Settings;
use super::store::{Checkpoint, Failure, LastRead, Log, Needs, Progress, Recovered, Store};
use crate::admin::topics;
use crate::lock::Lock;
use crate::message::received::Slice;
use crate::message::to_micros;
use crate::position::Probe;
use crate::{Client, Error, ErrorKind, Result};

/// The pause between looks at the input topic.
const LOOK_AGAIN: Duration = Duration::from_millis(500);

const START_AFRESH: &str = "reset_processor forgets the group's progress and state, and lets it start afresh";

pub(super) struct Checkpoints {
    client: Client,
    store: Store,
    input: TopicPath,
    /// When the input was created, and how many partitions it had at the start.
    created: u64,
    partitions: u32,
    keyed: bool,
    stop_at_end: bool,
    logs: Lock<BTreeMap<Tenure, Arc<Log>>>,
    /// Each save shares its partition's, so that a recovery can wait for an earlier tenure's last checkpoint.
    saving: Lock<BTreeMap<u32, Arc<RwLock<()>>>>,
}

impl Checkpoints {
    pub async fn open(client: &Client, settings: &Settings, input: &Topic) -> Result<Self> {
        let needs = Needs { keyed: settings.state, accept_unpersisted: settings.accept_unpersisted };
        Ok(Self {
            store: Store::open(client, &settings.input, &settings.group, needs).await?,
            client: client.clone(),
            input: settings.input.path()?,
            created: input.created_at,
            partitions: input.partitions,
            keyed: settings.state,
            stop_at_end: settings.stop_at_end,
            logs: Lock::default(),
            saving: Lock::default(),
        })
    }

    pub async fn recover(&self, tenure: Tenure) -> Result<Recovered> {
        let id = tenure.partition;
        if self.keyed && id >= self.partitions {
            return Err(self.repartitioned().await);
        }
        drop(self.saves_of(id).write_owned().await);
        let (log, recovered) = self.store.recover(id).await?;
        if let Some(progress) = &recovered.progress {
            self.check_input(id, progress).await?;
        }
        self.logs.lock().insert(tenure, Arc::new(log));
        Ok(recovered)
    }

    pub fn log(&self, tenure: Tenure) -> Option<Arc<Log>> {
        self.logs.lock().get(&tenure).cloned()
    }

    /// The save goes on even if the tenure is forgotten.
    pub fn save(
        &self,
        tenure: Tenure,
        mut checkpoint: Checkpoint,
    ) -> impl Future<Output = std::result::Result<(), Failure>> + use<> {
        let (log, saves) = (self.log(tenure), self.saves_of(tenure.partition));
        checkpoint.progress.input = self.created;
        async move {
            let _saving = saves.read().await;
            log.ok_or(Failure::Fenced)?.write(&checkpoint).await
        }
    }

    pub fn forget(&self, tenure: Tenure) {
        self.logs.lock().remove(&tenure);
    }

    pub async fn close(&self, deadline: Instant) {
        self.logs.lock().clear();
        self.store.close(deadline).await;
    }

    /// Waits until the input has another number of partitions, which sends keys to where their state is not.
    pub async fn repartitioned(&self) -> Error {
        loop {
            if let Ok(now) = topics::load(self.client.session(), &self.input, self.client.deadline()).await
                && now.topic.partitions != self.partitions
            {
                let change =
                    format!("the topic had {} partitions and now has {}", self.partitions, now.topic.partitions);
                return Error::new(
                    ErrorKind::Conflict,
                    format!("{change}, which parts keys from their state; {START_AFRESH}"),
                );
            }
            sleep(LOOK_AGAIN).await;
        }
    }

    fn saves_of(&self, id: u32) -> Arc<RwLock<()>> {
        self.saving.lock().entry(id).or_default().clone()
    }

    async fn check_input(&self, id: u32, progress: &Progress) -> Result<()> {
        loop {
            match self.is_same_input(id, progress).await {
                Ok(Some(true)) => return Ok(()),
                Ok(Some(false)) => {
                    let cause = format!("partition {id} was purged or recreated after its last checkpoint");
                    return Err(Error::new(ErrorKind::Conflict, format!("{cause}; {START_AFRESH}")));
                }
                Err(error) if !error.retryable => return Err(error),
                _ => sleep(LOOK_AGAIN).await,
            }
        }
    }

    /// `None` while the newest messages are missing, since only the next one shows whether their offsets are used again.
    async fn is_same_input(&self, id: u32, progress: &Progress) -> Result<Option<bool>> {
        let (session, deadline) = (self.client.session(), self.client.deadline());
        let Some(LastRead { offset, timestamp }) = progress.last_read else { return Ok(Some(true)) };
        let probe = Probe { session, topic: &self.input, partition: id, deadline };
        let first_at = async |strategy| -> Result<_> {
            let slices = Slice::verify_all(id, probe.poll(strategy, 1).await?.batches)?;
            Ok(slices.first().map(|slice| (slice.next_offset(), to_micros(slice.timestamp))))
        };
        if let Some((_, time)) = first_at(Strategy::Offset(offset)).await?.filter(|(found, _)| *found == offset) {
            return Ok(Some(time == timestamp));
        }
        let input = topics::load(session, &self.input, deadline).await?;
        let newer = first_at(Strategy::Timestamp(timestamp + 1)).await?;
        let newest = input.partitions.get(id as usize).map_or(0, |partition| partition.current_offset);
        Ok(match newer {
            _ if input.topic.created_at != progress.input => Some(false),
            Some((first_newer, _)) => Some(first_newer > offset),
            // Retention has taken the message.
            None if newest >= offset => Some(true),
            None => (newest == 0 || self.stop_at_end).then_some(false),
        })
    }
}
