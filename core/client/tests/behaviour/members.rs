//! Processors whose work can be watched and held up, and the checkpoint log that they write.
//!
//! A key's state is its payloads end to end, so a message that is lost, repeated or out of order shows in it.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use lurcher::*;
use tokio::sync::watch;

use crate::support::*;

pub const CHECKPOINTS: &str = "lurcher-state.orders.billing";

/// Payloads that mean something to the handler.
pub const DELETE: &str = "delete";
pub const POISON: &str = "poison";
pub const REJECT: &str = "reject";
const LOOK: &str = "look";

pub fn quick() -> ProcessorOptions {
    let soon = Duration::from_millis(20);
    ProcessorOptions::new().group("billing").accept_unpersisted(true).save_interval(soon).retry_delay(soon)
}

pub fn keyed() -> ProcessorOptions {
    quick().state(true)
}

/// One call of a handler.
#[derive(Clone)]
pub struct Call {
    pub message: ReceivedMessage,
    pub state: Option<Bytes>,
}

type Hold = fn(&Call, &[Call]) -> bool;

pub struct Member {
    pub processor: Processor,
    pub calls: Arc<Mutex<Vec<Call>>>,
    /// Given a call and those before it, says whether it waits.
    hold: watch::Sender<Hold>,
}

impl Member {
    pub async fn start(client: &Client, options: ProcessorOptions) -> Self {
        Self::holding(client, options, |_, _| false).await
    }

    pub async fn holding(client: &Client, options: ProcessorOptions, hold: Hold) -> Self {
        let (calls, hold, has_state) = (Arc::<Mutex<Vec<Call>>>::default(), watch::Sender::new(hold), options.state);
        let shared = (calls.clone(), hold.subscribe());
        let handler = move |item: WorkItem| {
            let (calls, mut hold) = shared.clone();
            async move {
                let call = Call { message: item.message().unwrap().clone(), state: item.state() };
                let earlier = {
                    let mut calls = calls.lock().unwrap();
                    calls.push(call.clone());
                    calls.len() - 1
                };
                hold.wait_for(|holds| !holds(&call, &calls.lock().unwrap()[..earlier])).await.map(drop)?;
                tokio::time::sleep(Duration::from_millis(2)).await;
                match fold(call.state, &call.message.payload) {
                    _ if call.message.payload == POISON => item.retry(Duration::from_secs(3600)),
                    _ if call.message.payload == REJECT => item.reject("as asked"),
                    _ if !has_state => {}
                    Some(state) => item.put(state),
                    None => item.delete(),
                }
                Ok(())
            }
        };
        Self { processor: client.processor("shop", "orders", handler, options).await.unwrap(), calls, hold }
    }

    pub fn hold(&self, hold: Hold) {
        self.hold.send_replace(hold);
    }

    pub fn release(&self) {
        self.hold(|_, _| false);
    }

    pub fn calls(&self) -> Vec<Call> {
        self.calls.lock().unwrap().clone()
    }

    /// The offsets that it was called for, in rising order.
    pub fn offsets(&self, partition: u32) -> Vec<u64> {
        let messages = self.calls().into_iter().map(|call| call.message);
        let mut offsets: Vec<_> = messages.filter(|it| it.partition == partition).map(|it| it.offset).collect();
        offsets.sort_unstable();
        offsets
    }

    pub async fn until(&self, condition: impl Fn(&ProcessorStatus) -> bool) -> ProcessorStatus {
        loop {
            let status = self.processor.status();
            if status.phase != ProcessorPhase::Running {
                panic!("the processor stopped: {:?}", self.processor.wait_until_stopped().await);
            }
            if condition(&status) {
                return status;
            }
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }

    /// Waits until it has recovered this many partitions, and has no others.
    pub async fn owns(&self, count: usize) -> Vec<u32> {
        let status = self.until(|it| it.partitions.len() == count && it.partitions.iter().all(|it| !it.recovering));
        status.await.partitions.iter().map(|it| it.partition).collect()
    }

    pub async fn until_event(&self, kind: ProcessorEventKind) {
        while self.processor.next_event().await.unwrap().expect("the processor stopped").kind != kind {}
    }

    pub async fn close_cleanly(&self) {
        let report = self.processor.shutdown(ShutdownOptions::new()).await.unwrap();
        assert!(report.clean, "{report:?}");
    }
}

fn fold(state: Option<Bytes>, payload: &Bytes) -> Option<Bytes> {
    match state {
        _ if payload == DELETE => None,
        state if payload == LOOK => state,
        state => Some([&state.unwrap_or_default()[..], payload, b";"].concat().into()),
    }
}

/// Sends pairs of key and payload.
pub async fn send<K: ToString, P: ToString>(client: &Client, partition: u32, pairs: impl IntoIterator<Item = (K, P)>) {
    let message = |(key, payload): (K, P)| Message::new(payload.to_string()).key(key.to_string()).partition(partition);
    let producer = producer(client).await;
    producer.send_batch(pairs.into_iter().map(message).collect()).await.unwrap();
    producer.close().await.unwrap();
}

pub async fn until_stored(client: &Client, partition: u32, offset: u64) {
    eventually(async || stored_for_group(client, partition).await >= Some(offset)).await;
}

pub async fn until_drained(client: &Client) {
    let lag = async || client.lag("shop", "orders", OffsetOptions::new().group("billing")).await.unwrap();
    eventually(async || lag().await.iter().all(|partition| partition.lag == 0)).await;
}

/// Checks that a fresh processor recovers the fold of the whole input, and has nothing left to do. Gives the states.
pub async fn audit(client: &Client) -> Vec<Option<Bytes>> {
    let mut expected = BTreeMap::<_, Option<Bytes>>::new();
    for message in everything(client).await {
        let state = expected.entry((message.partition, message.key.unwrap())).or_default();
        *state = fold(state.take(), &message.payload);
    }
    let looks = expected.keys().map(|(partition, key)| Message::new(LOOK).key(key.clone()).partition(*partition));
    producer(client).await.send_batch(looks.collect()).await.unwrap();
    let auditor = Member::start(client, keyed().stop_at_end(true)).await;
    assert!(auditor.processor.wait_until_stopped().await.unwrap().clean);

    assert!(auditor.calls().iter().all(|call| call.message.payload == LOOK), "finished input came again");
    let found = auditor.calls().into_iter().map(|it| ((it.message.partition, it.message.key.unwrap()), it.state));
    assert_eq!(found.collect::<BTreeMap<_, _>>(), expected);
    expected.into_values().collect()
}

/// A record of a checkpoint log, read by the layout in docs/checkpoints.md.
pub struct Record {
    pub offset: u64,
    pub is_valid: bool,
    pub base: Option<u64>,
    pub body: Vec<Bytes>,
}

impl Record {
    pub fn has_tombstone(&self) -> bool {
        self.body.iter().any(|entry| entry[0] == 2)
    }
}

/// Validity is only right for a log that has not been truncated.
pub async fn records(client: &Client, partition: u32) -> Vec<Record> {
    let options = ConsumerOptions::new().partitions(vec![partition]).stop_at_end(true);
    let reader = client.consumer("shop", CHECKPOINTS, options).await.unwrap();
    let (mut records, mut head) = (Vec::new(), None);
    while let Some(ReceivedMessage { offset, payload: header, .. }) = reader.next().await.unwrap() {
        let field = |at: usize| Some(u64::from_le_bytes(header[at..at + 8].try_into().unwrap())).filter(|n| *n != !0);
        let count = u32::from_le_bytes(header[40..].try_into().unwrap());
        let body = read(&reader, count as usize).await.into_iter().map(|message| message.payload).collect();
        let is_valid = field(24) == head;
        head = if is_valid { Some(offset) } else { head };
        records.push(Record { offset, is_valid, base: field(32), body });
    }
    reader.close().await.unwrap();
    records
}

/// Claims the log of partition 0, as a deposed owner does whose recovery was slow.
pub async fn claim_as_a_rival(client: &Client) {
    let producer = client.producer("shop", CHECKPOINTS, ProducerOptions::new()).await.unwrap();
    loop {
        let head = records(client, 0).await.into_iter().rfind(|record| record.is_valid).unwrap().offset;
        let id = u128::from(head) + 1;
        let header =
            [&b"LRCP\x01\0"[..], &id.to_le_bytes(), &[0, 1], &head.to_le_bytes(), &[0xff; 8], &[0; 4]].concat();
        let offset = producer.send(Message::new(header).id(id).partition(0)).await.unwrap().offset;
        if records(client, 0).await.iter().any(|record| record.is_valid && Some(record.offset) == offset) {
            return;
        }
    }
}
