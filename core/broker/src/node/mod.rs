//! The state that all connections share, and how it is loaded and closed.

mod editor;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use lurcher_transport::Transport;
use lurcher_wire::status;
use parking_lot::{Mutex, RwLock};
use tokio::runtime::Handle;
use tokio::sync::Semaphore;

pub use self::editor::{Editor, Numbers};
use crate::catalog::records::Record;
use crate::catalog::{Catalog, Found};
use crate::connection::census::Census;
use crate::directory::{CATALOG, Directory, OFFSETS, partition_name};
use crate::journal::{self, Journal};
use crate::offsets::{Offsets, Reader};
use crate::partition::Partition;
use crate::roster::Roster;
use crate::spare::Purpose;
use crate::{Config, Error, Outcome, now};

/// Each check of a password takes a core and 19 MiB.
const CONCURRENT_HASHES: usize = 2;

/// Long polls and fetches, of all sessions together.
const MAX_WAITS: usize = 1024;

/// Take the locks in the order of the fields. Only `journal` is held across I/O, and only by storage threads.
pub struct Node {
    journal: Mutex<Journal<Record>>,
    pub state: RwLock<State>,
    pub roster: Mutex<Roster>,
    pub offsets: Arc<Offsets>,
    pub census: Census,
    hashing: Arc<Semaphore>,
    pub waits: Arc<Semaphore>,
    /// The port of each transport's first listener.
    pub ports: Mutex<HashMap<Transport, u16>>,
    pub config: Config,
    pub runtime: Handle,
    pub started_at: u64,
    directory: Directory,
    operations: AtomicU64,
    /// The highest number that an earlier run may have used.
    inherited_operations: u64,
}

pub struct State {
    pub catalog: Catalog,
    /// By number: exactly those that the catalog lists.
    pub partitions: HashMap<u64, Arc<Partition>>,
}

impl State {
    pub fn partition(&self, topic: Found, id: u32) -> Outcome<&Arc<Partition>> {
        let partition = topic.topic.stored.partitions.get(id as usize).ok_or(status::PARTITION_NOT_FOUND)?;
        Ok(&self.partitions[&partition.number])
    }

    /// Drops the offsets and trims, and takes out the partitions that the catalog no longer lists.
    fn prune(&mut self, offsets: &Offsets) -> Vec<(u64, Arc<Partition>)> {
        let partitions = self.catalog.topics().flat_map(|found| {
            found.topic.stored.partitions.iter().map(move |partition| (partition.number, found.topic))
        });
        let listed: HashMap<_, _> = partitions.collect();
        offsets.retain(|number, reader| match (listed.get(&number), reader) {
            (Some(topic), Reader::Group(id) | Reader::External(id)) => topic.groups.get(id).is_some(),
            (topic, _) => topic.is_some(),
        });
        let retired = self.partitions.extract_if(|number, _| !listed.contains_key(number)).collect();
        self.catalog.trims.retain(|number, _| self.partitions.contains_key(number));
        retired
    }
}

impl Node {
    pub fn open(path: &Path, config: Config, runtime: Handle) -> Result<Self, Error> {
        let directory = Directory::lock(config.fs.clone(), path)?;
        let (journal, mut catalog, offsets) = open_journals(&directory)?;
        let offsets = Arc::new(offsets);

        let mut partitions = HashMap::new();
        for topic in catalog.topics().map(|found| &found.topic.stored) {
            for number in topic.partitions.iter().map(|partition| partition.number) {
                let log = directory.open(&partition_name(number), Partition::log_options(topic))?;
                let (offsets, spare) = (offsets.clone(), directory.spare.clone());
                partitions.insert(number, Partition::new(log, number, topic, offsets, spare, runtime.clone()));
            }
        }
        for number in directory.found_partitions().filter(|number| !partitions.contains_key(number)) {
            catalog.next_number = catalog.next_number.max(number + 1);
            directory.discard(number, None);
        }
        // The clock keeps numbers rising for a client that outlives a replaced or restored directory.
        let inherited_operations = catalog.next_operation.max(now() / 1000);
        let mut state = State { catalog, partitions };
        state.prune(&offsets);
        if let Err(error) = directory.spare.refill() {
            tracing::warn!(%error, "the disk is full: sends are refused until it has room");
        }

        Ok(Self {
            journal: Mutex::new(journal),
            state: RwLock::new(state),
            roster: Mutex::new(Roster::new(offsets.clone())),
            offsets,
            census: Census::default(),
            hashing: Arc::new(Semaphore::new(CONCURRENT_HASHES)),
            waits: Arc::new(Semaphore::new(MAX_WAITS)),
            ports: Mutex::default(),
            config,
            runtime,
            started_at: now(),
            directory,
            operations: AtomicU64::new(inherited_operations),
            inherited_operations,
        })
    }

    /// Stands in for the position in a cluster's metadata log, by which Iggy numbers sessions and replies.
    pub fn next_operation(&self) -> u64 {
        self.operations.fetch_add(1, Ordering::Relaxed) + 1
    }

    pub fn last_operation(&self) -> u64 {
        self.operations.load(Ordering::Relaxed)
    }

    /// Whether `number` was given out since the broker started.
    pub fn is_of_this_run(&self, number: u64) -> bool {
        number > self.inherited_operations && number <= self.last_operation()
    }

    /// Makes sure that no later run gives out `number` again.
    pub async fn reserve(self: &Arc<Self>, number: u64) -> Outcome<()> {
        if number < self.state.read().catalog.next_operation {
            return Ok(());
        }
        let node = self.clone();
        let reserved = tokio::task::spawn_blocking(move || node.editor().reserve_operations()).await;
        reserved.unwrap_or(Err(status::CANNOT_APPEND))
    }

    /// Runs `work`, which hashes passwords, on another thread when its turn comes. `None` if it did not finish.
    pub async fn hash<T: Send + 'static>(&self, work: impl FnOnce() -> T + Send + 'static) -> Option<T> {
        let turn = self.hashing.clone().acquire_owned().await;
        let hashed = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        hashed.await.ok()
    }

    /// Waits for the right to change the catalog.
    pub fn editor(&self) -> Editor<'_> {
        Editor { node: self, journal: self.journal.lock() }
    }

    /// Closes every log, whatever happens to the others, and reports the first failure.
    pub fn close(&self) -> Result<(), Error> {
        let journal = self.journal.lock();
        let state = self.state.read();
        let logs = state.partitions.values().map(|partition| &partition.log).chain([&*self.offsets.log, &*journal.log]);
        let closed: Vec<_> = self.directory.spare.lend_ahead(|| logs.map(|log| log.close()).collect());
        self.directory.data.close();
        Ok(closed.into_iter().collect::<Result<(), _>>()?)
    }
}

/// A new catalog gets its first record last, so one without records is a first open that did not finish.
fn open_journals(directory: &Directory) -> Result<(Journal<Record>, Catalog, Offsets), Error> {
    crate::check::require_known_records(directory)?;
    let mut catalog = Catalog::default();
    let spare = || directory.spare.clone();
    let found = directory.had(CATALOG).then(|| directory.open(CATALOG, journal::OPTIONS)).transpose()?;
    let found = match found {
        Some(log) if log.stats().messages > 0 => {
            let journal = Journal::open(log, spare(), |record| catalog.apply(record))?;
            return Ok((journal, catalog, Offsets::open(directory.open(OFFSETS, journal::OPTIONS)?, spare())?));
        }
        unfinished => unfinished,
    };

    let unlisted = |name: &str| Err(Error::Unlisted { path: directory.path_of(name) });
    if let Some(number) = directory.found_partitions().next() {
        return unlisted(&partition_name(number));
    }
    for name in [CATALOG, OFFSETS].into_iter().filter(|name| directory.had(name)) {
        directory.require_ours(name)?;
    }
    let create = |name| directory.data.create_log(name, journal::OPTIONS);
    let offsets = if directory.had(OFFSETS) { directory.open(OFFSETS, journal::OPTIONS)? } else { create(OFFSETS)? };
    if offsets.stats().messages > 0 {
        return unlisted(OFFSETS);
    }
    let mut journal =
        Journal::open(found.map_or_else(|| create(CATALOG), Ok)?, spare(), |record| catalog.apply(record))?;
    directory.data.sync()?;
    journal.append(&catalog.checkpoint(), Purpose::Bookkeeping)?;
    journal.log.sync()?;
    Ok((journal, catalog, Offsets::open(offsets, spare())?))
}
