//! Keyed state while owners overlap and checkpoints fail.

use std::time::Duration;

use lurcher::*;
use lurcher_wire::{Command, status};

use crate::guarantees::Peer;
use crate::meddler::Meddler;
use crate::members::*;
use crate::proxy::{Mode, Proxy};
use crate::server::{Server, url};
use crate::support::*;

tests![
    state_stays_exact_in_a_storm_of_fences,
    an_evicted_member_writes_to_no_effect_and_rejoins,
    a_deposed_member_neither_writes_nor_stores,
    a_fenced_delete_leaves_the_value_and_lands_later,
    a_delete_whose_send_fails_lands_later_unless_a_put_follows,
    a_key_stays_loaded_until_it_is_saved,
    a_truncation_that_is_held_back_across_bases_spares_the_newest,
];

fn unloading() -> ProcessorOptions {
    keyed().unload_after(Duration::from_millis(1)).cache_bytes(1)
}

async fn state_stays_exact_in_a_storm_of_fences(server: &mut Server) {
    let client = with_topic(server, 4).await;
    let (proxied, proxy) = behind_proxy(server).await;
    let first = Member::start(&proxied, keyed()).await;
    let second = Member::start(&server.connect().await, unloading()).await;
    let (producer, passer_by) = (producer(&client).await, Peer::new(server.connect().await).await);
    let load = async {
        for n in 0u32.. {
            // Keys below 12 are never deleted.
            let (key, partition) = (n * 7 % 24, n * 7 % 4);
            let payload = if key >= 12 && n % 5 == 0 { DELETE.into() } else { n.to_string() };
            producer.enqueue(Message::new(payload).key(key.to_string()).partition(partition)).await.unwrap();
            if n % 8 == 0 {
                producer.flush().await.unwrap();
                tokio::time::sleep(Duration::from_millis(20)).await;
            }
        }
    };
    let all_advance = async || {
        for partition in 0..4 {
            until_stored(&client, partition, stored_for_group(&client, partition).await.map_or(0, |n| n + 1)).await;
        }
    };
    let all_records = async || futures_util::future::join_all((0..4).map(|n| records(&client, n))).await;
    let is_fenced_write = |record: &Record| !record.is_valid && !record.body.is_empty();
    let storm = async {
        for round in 1.. {
            let third = Member::start(&client, keyed()).await;
            passer_by.join_and_leave().await;
            third.until(|status| status.finished > 0).await;
            all_advance().await;

            // The leave moves a partition from the first member to the second, while the first cannot hear of it.
            first.hold(|_, _| true);
            first.until(|status| status.partitions.iter().all(|partition| partition.unfinished > 0)).await;
            proxy.set(Mode::Frozen);
            first.release();
            third.processor.shutdown(ShutdownOptions::new()).await.unwrap();
            second.owns(2).await;
            proxy.set(Mode::Open);
            all_advance().await;
            let fences = first.until(|_| true).await.fences + second.until(|_| true).await.fences;
            if round >= 2 && fences > 0 && all_records().await.iter().flatten().any(is_fenced_write) {
                break;
            }
        }
    };
    tokio::select! {
        () = load => {}
        () = storm => {}
    }
    producer.close().await.unwrap();
    send(&client, 0, [("12", DELETE)]).await;
    until_drained(&client).await;
    assert!(all_records().await.iter().flatten().any(|record| record.is_valid && record.has_tombstone()));
    for member in [first, second] {
        member.until(|_| true).await;
        member.processor.shutdown(ShutdownOptions::new()).await.unwrap();
    }
    assert!(audit(&client).await.contains(&None));
}

/// A member has finished a message of the last partition, and its checkpoint is stuck in a proxy. Once `depose` has run,
/// another member handles that message and the next. Then the proxy lets go.
async fn overlap(server: &Server, partitions: u32, depose: impl AsyncFn(&Client)) {
    let (client, last) = (with_topic(server, partitions).await, partitions - 1);
    let connect = async |address| connect(&(url(address) + "?heartbeat_interval=200ms"), ConnectOptions::new()).await;
    let proxy = Proxy::start(server.address).await;
    let old =
        Member::holding(&connect(proxy.address).await.unwrap(), keyed(), |call, _| call.message.offset == 1).await;
    send(&client, last, [("key", "saved")]).await;
    until_stored(&client, last, 0).await;
    send(&client, last, [("key", "contested")]).await;
    old.until(|_| old.offsets(last).contains(&1)).await;
    proxy.set(Mode::Frozen);
    let finished = old.processor.status().finished;
    old.release();
    old.until(|status| status.finished > finished).await;

    let new = Member::start(&connect(server.address).await.unwrap(), keyed()).await;
    depose(&client).await;
    send(&client, last, [("key", "newer")]).await;
    until_stored(&client, last, 2).await;
    assert!(new.offsets(last).starts_with(&[1]), "both handled the contested message");
    let saved = records(&client, last).await.last().unwrap().offset;

    proxy.set(Mode::Open);
    old.until(|status| status.fences > 0).await;
    let is_late = |record: &Record| record.offset > saved && record.body.iter().any(|it| it.ends_with(b"contested;"));
    eventually(async || records(&client, last).await.iter().any(is_late)).await;
    assert!(!records(&client, last).await.iter().any(|record| is_late(record) && record.is_valid));
    eventually(async || client.get_group("shop", "orders", "billing").await.unwrap().members == 2).await;
    old.until(|status| status.partitions.iter().all(|it| it.partition != last || it.frontier != 2)).await;
    assert_eq!(stored_for_group(&client, last).await, Some(2));

    // A recovery that believed the late record would go back to the message after it.
    let earlier = old.calls().len();
    new.close_cleanly().await;
    send(&client, last, [("key", "afterwards")]).await;
    until_stored(&client, last, 3).await;
    assert_eq!(old.calls()[earlier..].iter().map(|call| call.message.offset).collect::<Vec<_>>(), [3]);
    old.close_cleanly().await;
    assert_eq!(audit(&client).await, [Some("saved;contested;newer;afterwards;".into())]);
}

async fn an_evicted_member_writes_to_no_effect_and_rejoins(server: &mut Server) {
    server.eviction = Some(Duration::from_secs(4));
    server.restart();
    overlap(server, 1, async |_| {}).await;
}

async fn a_deposed_member_neither_writes_nor_stores(server: &mut Server) {
    overlap(server, 2, async |client| Peer::new(client.clone()).await.join_and_leave().await).await;
}

async fn a_fenced_delete_leaves_the_value_and_lands_later(server: &mut Server) {
    let client = with_topic(server, 1).await;
    let member = Member::holding(&client, unloading(), |_, earlier| earlier.len() == 2).await;
    send(&client, 0, [("key", "value")]).await;
    until_stored(&client, 0, 0).await;
    claim_as_a_rival(&client).await;
    send(&client, 0, [("key", DELETE)]).await;

    member.until(|status| status.fences == 1 && member.offsets(0) == [0, 1, 1]).await;
    assert_eq!((&member.calls()[2].state, stored_for_group(&client, 0).await), (&Some("value;".into()), Some(0)));
    let tombstones = records(&client, 0).await.into_iter().filter(Record::has_tombstone);
    assert_eq!(tombstones.map(|record| record.is_valid).collect::<Vec<_>>(), [false]);

    member.release();
    until_stored(&client, 0, 1).await;
    member.close_cleanly().await;
    assert_eq!(audit(&client).await, [None]);
}

/// Sends a message for "key", and returns once its checkpoint has failed twice. So will all, until the rule is changed.
async fn fail_to_save(client: &Client, meddler: &Meddler, payload: &str) {
    let (stored, length) = (stored_for_group(client, 0).await, records(client, 0).await.len());
    meddler.answer(|request| (request.command == Command::Send).then_some(Err(status::CANNOT_APPEND)));
    meddler.take_log();
    send(client, 0, [("key", payload)]).await;
    eventually(async || meddler.count(Command::Send) >= 2).await;
    assert_eq!((stored_for_group(client, 0).await, records(client, 0).await.len()), (stored, length));
}

async fn a_delete_whose_send_fails_lands_later_unless_a_put_follows(server: &mut Server) {
    let (client, (meddled, meddler)) = (with_topic(server, 1).await, Meddler::connect(server).await);
    for put in [None, Some("newer")] {
        let member = Member::start(&meddled, unloading()).await;
        send(&client, 0, [("key", "value")]).await;
        until_drained(&client).await;
        fail_to_save(&client, &meddler, DELETE).await;
        if let Some(payload) = put {
            send(&client, 0, [("key", payload)]).await;
            member.until(|status| status.finished == 3).await;
        }
        meddler.answer(|_| None);
        until_drained(&client).await;
        assert_eq!(member.until(|_| true).await.fences, 0);
        member.close_cleanly().await;
        assert_eq!(audit(&client).await, [put.map(|payload| format!("{payload};").into())]);
    }
}

async fn a_key_stays_loaded_until_it_is_saved(server: &mut Server) {
    let (client, (meddled, meddler)) = (with_topic(server, 1).await, Meddler::connect(server).await);
    let member = Member::start(&meddled, unloading()).await;
    let has = |keys, loaded| {
        move |it: &ProcessorStatus| it.partitions.iter().any(|it| (it.keys, it.loaded_keys) == (keys, loaded))
    };
    send(&client, 0, [("key", "first"), ("idle", "first")]).await;
    until_drained(&client).await;
    member.until(has(2, 0)).await;

    fail_to_save(&client, &meddler, "second").await;
    assert!(has(2, 1)(&member.processor.status()));
    meddler.answer(|_| None);
    until_stored(&client, 0, 2).await;
    member.until(has(2, 0)).await;
    member.close_cleanly().await;
    assert_eq!(audit(&client).await, [Some("first;".into()), Some("first;second;".into())]);
}

async fn a_truncation_that_is_held_back_across_bases_spares_the_newest(server: &mut Server) {
    let (client, (meddled, meddler)) = (with_topic(server, 1).await, Meddler::connect(server).await);
    client.create_topic("shop", CHECKPOINTS, TopicOptions::new().segment_size(1 << 20)).await.unwrap();
    let member = Member::start(&meddled, unloading()).await;
    send(&client, 0, [("idle", "x".into()), ("large", "x".repeat(400_000))]).await;
    until_drained(&client).await;
    let laggard = OffsetOptions::new().name("laggard");
    client.store_offset("shop", CHECKPOINTS, 0, 0, laggard.clone()).await.unwrap();
    while meddler.count(Command::DeleteSegments) < 2 {
        send(&client, 0, [("large", "more")]).await;
        until_drained(&client).await;
    }
    member.close_cleanly().await;
    let held_back = records(&client, 0).await;
    let mut bases: Vec<_> = held_back.iter().filter_map(|record| record.base).collect();
    bases.dedup();
    assert!(held_back[0].offset == 0 && bases.len() >= 2);

    client.delete_offset("shop", CHECKPOINTS, 0, laggard).await.unwrap();
    let oldest = async || client.poll("shop", CHECKPOINTS, 0, PollOptions::new().count(1)).await.unwrap().pop();
    eventually(async || oldest().await.is_some_and(|message| message.offset > bases[0])).await;
    assert_eq!(audit(&client).await.len(), 2);
}
