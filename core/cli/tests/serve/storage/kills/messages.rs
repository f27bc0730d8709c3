//! Sends, offset stores and deletions on one topic, and a record of what was acknowledged.

use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, HashSet};
use std::fmt;

use super::*;

/// A stored offset is the last one that was acknowledged, or the one that was on its way.
#[derive(Default)]
struct Stored {
    acknowledged: Cell<u64>,
    attempted: Cell<u64>,
}

#[derive(Default)]
pub struct Ledger {
    topic: String,
    options: TopicOptions,
    /// By offset, the number of each message that was acknowledged or read.
    known: RefCell<BTreeMap<u64, u64>>,
    attempts: Cell<u64>,
    sent: Cell<u64>,
    stores: Cell<u64>,
    /// The newest offset that was read after a kill.
    checked: Cell<u64>,
    /// The highest offset that has been seen to be the oldest.
    start: Cell<u64>,
    /// Never passes `checked`, so that no message is deleted before it has had to survive a kill.
    slow: Stored,
    fast: Stored,
}

fn payload(number: u64) -> Vec<u8> {
    number.to_le_bytes().repeat([1, 30, 1000, 12_000][number as usize % 4])
}

fn bump(counter: &Cell<u64>) -> u64 {
    counter.replace(counter.get() + 1)
}

impl Ledger {
    pub fn new(durability: Durability) -> Self {
        let options = TopicOptions::new().durability(durability.clone()).consumer_offset_durability(durability.clone());
        Self { topic: format!("{durability:?}"), options: options.segment_size(MIB), ..Self::default() }
    }

    pub fn sent(&self) -> u64 {
        self.sent.get()
    }

    pub async fn create(&self, client: &Client) {
        client.ensure_topic("shop", &self.topic, self.options.clone()).await.unwrap();
        self.send(&producer(client, "shop", &self.topic).await).await;
        for (name, stored) in self.readers() {
            self.store(client, name, stored, 0).await;
        }
        let limit = UpdateTopicOptions::new().max_topic_size(2 * MIB);
        client.update_topic("shop", self.topic.as_str(), limit).await.unwrap();
    }

    /// Never returns. Two clients send, and the third stores offsets and deletes segments.
    pub async fn load(&self, clients: &[Client]) {
        let send = async |client| {
            let producer = producer(client, "shop", &self.topic).await;
            loop {
                self.send(&producer).await;
            }
        };
        let consume = async |client: &Client| loop {
            let newest = *self.known.borrow().last_key_value().unwrap().0;
            self.store(client, "fast", &self.fast, newest).await;
            let halfway = (self.slow.acknowledged.get() + self.checked.get()).div_ceil(2);
            self.store(client, "slow", &self.slow, halfway).await;
            if random_below(8) == 0 {
                client.delete_segments("shop", self.topic.as_str(), 0, 1).await.unwrap();
                self.note_start(client).await;
            }
        };
        tokio::join!(send(&clients[0]), send(&clients[1]), consume(&clients[2]));
    }

    pub async fn check(&self, client: &Client) {
        let topic = self.topic.as_str();
        for (name, stored) in self.readers() {
            let found = client.get_offset("shop", topic, 0, OffsetOptions::new().name(name)).await.unwrap();
            let allowed = [stored.acknowledged.get(), stored.attempted.get()];
            assert!(allowed.contains(&found), "{topic}: the offset of {name} is {found}, not one of {allowed:?}");
            stored.acknowledged.set(found);
            stored.attempted.set(found);
        }

        let mut found = BTreeMap::new();
        for message in read_all(client, "shop", topic, 0).await {
            let (offset, number) = (message.offset, u64::from_le_bytes(*message.payload.first_chunk().unwrap()));
            assert!(number < self.attempts.get() && message.payload == payload(number), "{topic}: {offset} is garbled");
            assert!(offset >= self.start.get(), "{topic}: {offset} was deleted, and is back");
            found.insert(offset, number);
        }
        assert_eq!(found.values().collect::<HashSet<_>>().len(), found.len(), "{topic}: a message is there twice");

        // Retention may have run during the read.
        let oldest = self.note_start(client).await.unwrap_or(u64::MAX);
        let mut known = self.known.borrow_mut();
        known.retain(|offset, _| *offset >= oldest || *offset > self.slow.acknowledged.get());
        for (offset, number) in known.iter() {
            assert_eq!(found.get(offset), Some(number), "{topic}: the message at {offset}");
        }
        known.extend(found);
        self.checked.set(known.last_key_value().map_or(self.checked.get(), |(offset, _)| *offset));
    }

    fn readers(&self) -> [(&'static str, &Stored); 2] {
        [("slow", &self.slow), ("fast", &self.fast)]
    }

    async fn send(&self, producer: &Producer) {
        let number = bump(&self.attempts);
        let offset = producer.send(Message::new(payload(number))).await.unwrap().offset.unwrap();
        let is_new = offset >= self.start.get() && self.known.borrow_mut().insert(offset, number).is_none();
        assert!(is_new, "{}: {offset} was given out twice", self.topic);
        bump(&self.sent);
    }

    async fn store(&self, client: &Client, name: &str, stored: &Stored, offset: u64) {
        stored.attempted.set(offset);
        client.store_offset("shop", self.topic.as_str(), 0, offset, OffsetOptions::new().name(name)).await.unwrap();
        stored.acknowledged.set(offset);
        bump(&self.stores);
    }

    async fn note_start(&self, client: &Client) -> Option<u64> {
        let first = PollOptions::new().start(Position::Offset(0)).count(1);
        let oldest = client.poll("shop", self.topic.as_str(), 0, first).await.unwrap().first()?.offset;
        self.start.set(self.start.get().max(oldest));
        Some(oldest)
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sent, stores, kept) = (self.sent.get(), self.stores.get(), self.known.borrow().len());
        write!(
            f,
            "{}: {sent} sends and {stores} offset stores acknowledged, {kept} messages not yet deleted",
            self.topic
        )
    }
}
