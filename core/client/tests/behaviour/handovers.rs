//! What a processor repeats, and what it never loses, when it hands over, closes or crashes.

use std::collections::BTreeSet;
use std::sync::Arc;
use std::time::Duration;

use lurcher::*;

use crate::members::*;
use crate::server::Server;
use crate::support::*;

tests![
    a_join_and_a_leave_repeat_nothing_and_a_kill_at_most_a_window,
    a_parked_handler_makes_a_close_dirty_and_a_waiting_retry_does_not,
    a_crash_behind_a_parked_message_repeats_what_was_not_saved,
    the_frontier_waits_for_a_missing_dead_letter_topic,
];

/// Messages with these numbers as payloads, on seven keys.
async fn feed(client: &Client, partition: u32, numbers: std::ops::Range<u64>) {
    send(client, partition, numbers.map(|n| (n % 7, n))).await;
}

/// How many calls were for a message that had one already. Each of `count` messages in a partition must have had one.
fn repeats(calls: &[Vec<Call>], count: usize) -> usize {
    let handled: Vec<_> = calls.iter().flatten().map(|call| (call.message.partition, call.message.offset)).collect();
    assert_eq!(handled.iter().collect::<BTreeSet<_>>().len(), 2 * count, "a message was lost");
    handled.len() - 2 * count
}

async fn a_join_and_a_leave_repeat_nothing_and_a_kill_at_most_a_window(server: &mut Server) {
    const WINDOW: u32 = 40;
    let (client, options) = (with_topic(server, 2).await, keyed().window(WINDOW));
    let feed_both = async |numbers: std::ops::Range<u64>| {
        tokio::join!(feed(&client, 0, numbers.clone()), feed(&client, 1, numbers));
    };
    feed_both(0..60).await;
    let first = Member::holding(&client, options.clone(), |_, _| true).await;
    first.until(|_| !first.offsets(0).is_empty() && !first.offsets(1).is_empty()).await;
    let second = Member::holding(&client, options.clone(), |call, _| call.message.offset == 70).await;
    first.until(|status| status.partitions.iter().any(|partition| partition.draining)).await;
    first.release();
    let moved = second.owns(1).await[0];
    assert_eq!(first.owns(1).await, [1 - moved]);

    // It leaves with one message running, later ones finished, and others of that key not begun.
    feed_both(60..90).await;
    second.until(|_| second.offsets(moved).contains(&70) && second.offsets(moved).contains(&89)).await;
    second.processor.stop();
    second.release();
    second.close_cleanly().await;
    until_drained(&client).await;
    assert!(first.offsets(moved).contains(&77));
    assert_eq!(repeats(&[first.calls(), second.calls()], 90), 0);

    let third = Member::start(&client, options.save_interval(Duration::from_secs(3600))).await;
    tokio::join!(third.owns(1), first.owns(1));
    feed_both(90..100).await;
    third.until(|status| status.finished == 10).await;
    let killed = third.calls();
    drop(third);
    until_drained(&client).await;
    first.close_cleanly().await;
    let repeated = repeats(&[first.calls(), second.calls(), killed], 100);
    assert!((1..=WINDOW as usize).contains(&repeated), "{repeated} messages came again");
    audit(&client).await;
}

async fn a_parked_handler_makes_a_close_dirty_and_a_waiting_retry_does_not(server: &mut Server) {
    let client = with_topic(server, 1).await;
    send(&client, 0, [("a", "done"), ("b", "parked"), ("c", POISON)]).await;
    let tasks = || tokio::runtime::Handle::current().metrics().num_alive_tasks();
    let connections = async || client.list_clients().await.unwrap().len();
    let before = (tasks(), connections().await);
    let is_freed = async |member: &Member| {
        assert_eq!(client.get_group("shop", "orders", "billing").await.unwrap().members, 0);
        eventually(async || tasks() <= before.0 && connections().await <= before.1).await;
        assert_eq!(Arc::strong_count(&member.calls), 1, "the handler is still held");
    };

    let first = Member::holding(&client, keyed(), |call, _| call.message.offset == 1).await;
    first.until(|status| status.retries == 1 && first.offsets(0) == [0, 1, 2]).await;
    until_stored(&client, 0, 0).await;
    let report = within(Duration::from_secs(1), first.processor.shutdown(ShutdownOptions::new())).await.unwrap();
    assert_eq!((report.clean, report.abandoned), (false, 1));
    first.release();
    eventually(async || client.get_group("shop", "orders", "billing").await.unwrap().members == 0).await;
    is_freed(&first).await;
    assert_eq!(stored_for_group(&client, 0).await, Some(0));

    let second = Member::start(&client, keyed()).await;
    second.until(|status| status.retries == 1 && status.finished == 1).await;
    second.close_cleanly().await;
    is_freed(&second).await;
    assert_eq!((second.offsets(0), stored_for_group(&client, 0).await), (vec![1, 2], Some(1)));
    assert!(second.calls().iter().all(|call| call.state.is_none()), "an abandoned result took effect");
}

async fn a_crash_behind_a_parked_message_repeats_what_was_not_saved(server: &mut Server) {
    for (progress, again) in [(ProgressMode::Offset, vec![2, 3, 4, 5, 6]), (ProgressMode::Log, vec![2])] {
        let (client, options) = (with_topic(server, 1).await, quick().progress(progress));
        feed(&client, 0, 0..7).await;
        let crashing = Member::holding(&client, options.clone(), |call, _| call.message.offset == 2).await;
        crashing.until(|status| status.finished == 6).await;
        until_stored(&client, 0, 1).await;
        if progress == ProgressMode::Log {
            // The entry for the progress has `next` after its lengths, and ends with the open offsets.
            let is_saved = |it: &Record| it.body.first().is_some_and(|entry| entry[3] == 7 && entry.ends_with(&[1, 2]));
            eventually(async || records(&client, 0).await.iter().any(is_saved)).await;
        }
        drop(crashing);

        let next = Member::start(&client, options).await;
        until_stored(&client, 0, 6).await;
        next.close_cleanly().await;
        assert_eq!(next.offsets(0), again);
        client.delete_stream("shop").await.unwrap();
    }
}

async fn the_frontier_waits_for_a_missing_dead_letter_topic(server: &mut Server) {
    let client = with_topic(server, 1).await;
    client.create_topic("shop", "rejects", TopicOptions::new()).await.unwrap();
    let member = Member::start(&server.connect().await, keyed().dead_letter_topic("rejects")).await;
    client.delete_topic("shop", "rejects").await.unwrap();
    send(&client, 0, [("a", "before"), ("b", REJECT), ("c", "after")]).await;
    for _ in 0..2 {
        member.until_event(ProcessorEventKind::Delayed).await;
    }
    let status = member.until(|status| status.finished == 2).await;
    until_stored(&client, 0, 0).await;
    assert_eq!((status.partitions[0].frontier, stored_for_group(&client, 0).await), (1, Some(0)));

    client.create_topic("shop", "rejects", TopicOptions::new()).await.unwrap();
    until_stored(&client, 0, 2).await;
    member.close_cleanly().await;
    assert_eq!(client.poll("shop", "rejects", 0, PollOptions::new()).await.unwrap()[0].payload, REJECT);
}
