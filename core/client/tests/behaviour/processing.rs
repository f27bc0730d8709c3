//! The processor without state.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use lurcher::*;
use tokio::sync::{Barrier, SetOnce};

use crate::server::Server;
use crate::support::*;

tests![
    keys_run_in_parallel_and_each_in_order,
    the_order_and_the_key_header_decide_what_runs_together,
    a_batch_has_one_item_of_each_key,
    a_failed_item_holds_up_only_its_key_and_the_offset,
    an_exhausted_item_stops_the_processor_and_comes_again,
    outputs_follow_success_and_keep_their_ids,
    a_close_is_dirty_with_a_running_handler_and_clean_with_a_parked_retry,
    a_paused_partition_waits_and_a_drain_finishes_the_buffer,
    a_joining_member_takes_over_without_duplicates,
    a_client_closes_its_processors_before_its_producers,
    bad_options_are_refused_by_name,
    a_purge_is_noticed_with_the_window_full,
    the_end_waits_for_a_partition_that_was_given_up_unfinished,
];

pub fn options() -> ProcessorOptions {
    ProcessorOptions::new()
        .group("billing")
        .retry_delay(Duration::from_millis(1))
        .save_interval(Duration::from_millis(20))
}

/// Sends numbers, each with the key that is its remainder.
pub async fn fill_keys(client: &Client, numbers: std::ops::Range<u64>, keys: u64) {
    let messages = numbers.map(|n| Message::new(n.to_string()).key((n % keys).to_string())).collect();
    producer(client).await.send_batch(messages).await.unwrap();
}

/// Starts a processor whose handler is given a share of `context`.
pub async fn start<C: Send + Sync + 'static, F: Future<Output = HandlerResult> + Send + 'static>(
    client: &Client,
    context: &Arc<C>,
    options: ProcessorOptions,
    handler: impl Fn(Arc<C>, WorkItem) -> F + Send + Sync + 'static,
) -> Processor {
    let context = context.clone();
    client.processor("shop", "orders", move |item| handler(context.clone(), item), options).await.unwrap()
}

pub async fn event(processor: &Processor, kind: ProcessorEventKind) -> ProcessorEvent {
    loop {
        let event = processor.next_event().await.unwrap().unwrap();
        if event.kind == kind {
            return event;
        }
    }
}

type Seen = Mutex<Vec<u64>>;

async fn note(seen: Arc<Seen>, item: WorkItem) -> HandlerResult {
    seen.lock().unwrap().push(number(item.payload()));
    Ok(())
}

async fn the_rest(client: &Client) -> Vec<u64> {
    let seen = Arc::default();
    assert!(start(client, &seen, options().stop_at_end(true), note).await.wait_until_stopped().await.unwrap().clean);
    let mut seen = seen.lock().unwrap().clone();
    seen.sort();
    seen
}

async fn keys_run_in_parallel_and_each_in_order(server: &mut Server) {
    let client = with_topic(server, 3).await;
    fill_keys(&client, 0..2000, 20).await;
    let context = Arc::new((Barrier::new(8), Mutex::new((HashSet::new(), HashMap::<_, Vec<_>>::new(), 0))));
    let options = options().concurrency(8).window(300).stop_at_end(true);
    let processor = start(&client, &context, options, async |context, item| {
        let n = number(item.payload());
        let is_among_the_first = {
            let (running, seen, started) = &mut *context.1.lock().unwrap();
            let is_alone = running.insert(n % 20);
            seen.entry(n % 20).or_default().push(if is_alone && running.len() <= 8 { n } else { u64::MAX });
            *started += 1;
            *started <= 8
        };
        if is_among_the_first {
            context.0.wait().await;
        }
        tokio::task::yield_now().await;
        context.1.lock().unwrap().0.remove(&(n % 20));
        Ok(())
    })
    .await;
    assert!(processor.wait_until_stopped().await.unwrap().clean);
    let expected = (0..20).map(|key| (key, (key..2000).step_by(20).collect())).collect();
    assert_eq!(context.1.lock().unwrap().1, expected);
    assert_eq!((processor.status().finished, processor.status().phase), (2000, ProcessorPhase::Stopped));
    assert!(the_rest(&client).await.is_empty());
}

async fn the_order_and_the_key_header_decide_what_runs_together(server: &mut Server) {
    let client = with_topic(server, 1).await;
    let messages = (0..12u32).map(|n| Message::new("x").key((n % 2).to_string()).header("customer", n % 3));
    producer(&client).await.send_batch(messages.collect()).await.unwrap();
    for (group, options, together) in [
        ("key", options(), 2),
        ("header", options().key_header("customer"), 3),
        ("missing", options().key_header("nobody"), 1),
        ("partition", options().order(ProcessingOrder::Partition), 1),
        ("none", options().order(ProcessingOrder::None), 12),
    ] {
        let sizes = Arc::new(Mutex::new(Vec::new()));
        let noted = sizes.clone();
        let handler = move |items: Vec<WorkItem>| {
            noted.lock().unwrap().push(items.len());
            async { Ok(()) }
        };
        let options = options.group(group).concurrency(1).stop_at_end(true);
        client.process_batches("shop", "orders", handler, options).await.unwrap();
        assert_eq!(*sizes.lock().unwrap(), vec![together; 12 / together], "{group}");
    }
}

async fn a_batch_has_one_item_of_each_key(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill_keys(&client, 0..10, 5).await;
    let batches = Arc::new(Mutex::new(Vec::new()));
    let noted = batches.clone();
    let handler = move |items: Vec<WorkItem>| {
        noted.lock().unwrap().push(items.iter().map(|item| number(item.payload())).collect::<Vec<_>>());
        items.iter().filter(|item| item.payload() == b"1").for_each(|item| item.reject("odd"));
        async { Ok(()) }
    };
    let options = options().concurrency(1).batch_size(4).on_exhausted(OnExhausted::Skip).stop_at_end(true);
    let processor = client.batch_processor("shop", "orders", handler, options).await.unwrap();
    processor.wait_until_stopped().await.unwrap();
    assert_eq!(*batches.lock().unwrap(), [vec![0, 1, 2, 3], vec![4, 5, 6, 7], vec![8, 9]]);
    assert_eq!(event(&processor, ProcessorEventKind::Skipped).await.offset, Some(1));
}

async fn a_failed_item_holds_up_only_its_key_and_the_offset(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill_keys(&client, 0..30, 3).await;
    let healed = Arc::new(SetOnce::new());
    let options = options().concurrency(1).max_retry_delay(Duration::from_millis(20)).stall_after(BRIEFLY);
    let processor = start(&client, &healed, options, async |healed, item| match (item.payload(), item.attempt()) {
        (b"4", 1) => std::panic::resume_unwind(Box::new("a bug")),
        (b"4", _) if !healed.initialized() => Err("the database is down".into()),
        _ => Ok(()),
    })
    .await;
    for cause in ["attempt 1", "the database is down"] {
        let event = event(&processor, ProcessorEventKind::Retrying).await;
        assert!(event.offset == Some(4) && event.message.contains(cause), "{event:?}");
    }
    eventually(async || processor.status().finished == 21 && stored_for_group(&client, 0).await == Some(3)).await;
    while event(&processor, ProcessorEventKind::Stalled).await.offset != Some(4) {}
    let partition = processor.status().partitions.remove(0);
    assert_eq!((partition.frontier, partition.next_offset, partition.unfinished), (4, 30, 9));
    healed.set(()).unwrap();
    eventually(async || stored_for_group(&client, 0).await == Some(29)).await;
    processor.close().await.unwrap();
}

async fn an_exhausted_item_stops_the_processor_and_comes_again(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill(&client, 0, 0..5).await;
    let seen = Arc::default();
    let processor = start(&client, &seen, options().max_attempts(3), async |seen, item| {
        let is_poison = item.payload() == b"2";
        note(seen, item).await.and(if is_poison { Err("poison".into()) } else { Ok(()) })
    })
    .await;
    eventually(async || processor.status().phase == ProcessorPhase::Stopped).await;
    refused(processor.close().await, ErrorKind::HandlerFailed, "offset 2 of partition 0 was not handled: poison");
    processor.close().await.unwrap();
    assert_eq!(*seen.lock().unwrap(), [0, 1, 2, 2, 2]);
    assert_eq!(the_rest(&client).await, [2, 3, 4]);

    let options = options().group("stateless").stop_at_end(true);
    let keeps_state = async |item: WorkItem| {
        item.put("x");
        Ok(())
    };
    refused(client.process("shop", "orders", keeps_state, options).await, ErrorKind::HandlerFailed, "state option");
}

async fn outputs_follow_success_and_keep_their_ids(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill(&client, 0, 0..3).await;
    let handler = async |item: WorkItem| {
        item.emit("shop", "invoices", format!("{} at {}", number(item.payload()), item.attempt()));
        match item.attempt() {
            1 => item.retry(None),
            2 => item.emit("shop", "invoices", ""),
            _ => item.emit("shop", "invoices", "and more"),
        }
        Ok(())
    };
    let processor = client.processor("shop", "orders", handler, options().stop_at_end(true)).await.unwrap();
    assert!(event(&processor, ProcessorEventKind::Retrying).await.message.contains("the payload is empty"));
    assert!(event(&processor, ProcessorEventKind::Delayed).await.message.contains("invoices"));
    assert_eq!((processor.status().finished, stored_for_group(&client, 0).await), (0, None));
    client.ensure_topic("shop", "invoices", TopicOptions::new()).await.unwrap();
    assert!(processor.wait_until_stopped().await.unwrap().clean);

    // Iggy forgets a member a moment after it has left.
    eventually(async || client.reset_processor("shop", "orders", "billing").await.is_ok()).await;
    client.process("shop", "orders", handler, options().stop_at_end(true)).await.unwrap();
    let outputs = client.poll("shop", "invoices", 0, PollOptions::new()).await.unwrap();
    let payloads: Vec<_> = outputs.iter().map(|output| &output.payload).collect();
    assert_eq!(payloads, ["0 at 3", "and more", "1 at 3", "and more", "2 at 3", "and more"].repeat(2));
    let ids: Vec<_> = outputs.iter().map(|output| output.id).collect();
    assert_eq!((&ids[..6], ids.iter().collect::<HashSet<_>>().len()), (&ids[6..], 6));
}

async fn a_close_is_dirty_with_a_running_handler_and_clean_with_a_parked_retry(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill_keys(&client, 0..6, 6).await;
    let hung = Arc::new(SetOnce::<WorkItem>::new());
    let processor = start(&client, &hung, options(), async |hung, item| {
        if item.payload() == b"2" {
            hung.set(item).unwrap();
            std::future::pending::<()>().await;
        }
        Ok(())
    })
    .await;
    eventually(async || processor.status().finished == 5 && processor.status().partitions[0].stored_offset == Some(1))
        .await;
    assert!(!hung.wait().await.is_cancelled());
    refused(within(BRIEFLY, processor.wait_until_stopped()).await, ErrorKind::Timeout, "has not stopped");
    let report = within(BRIEFLY, processor.shutdown(ShutdownOptions::new())).await.unwrap();
    assert_eq!((report.clean, report.abandoned, report.unsaved), (false, 1, vec![]));
    hung.wait().await.cancelled().await;
    // The handler and its tasks are freed, although the handle lives on.
    eventually(async || Arc::strong_count(&hung) == 1).await;

    let processor = start(&client, &hung, options(), async |_, item| {
        if item.payload() == b"3" {
            item.retry(Duration::from_secs(3600));
        }
        Ok(())
    })
    .await;
    eventually(async || processor.status().finished == 3 && processor.status().retries == 1).await;
    assert!(processor.shutdown(ShutdownOptions::new()).await.unwrap().clean);
    assert_eq!(the_rest(&client).await, [3, 4, 5]);
}

async fn a_paused_partition_waits_and_a_drain_finishes_the_buffer(server: &mut Server) {
    let client = with_topic(server, 2).await;
    let seen = Arc::default();
    let processor = start(&client, &seen, options(), note).await;
    refused(processor.pause(PartitionOptions::new().partitions([2])), ErrorKind::InvalidArgument, "not 2");
    processor.pause(PartitionOptions::new()).unwrap();
    processor.resume(PartitionOptions::new().partitions([1])).unwrap();
    fill(&client, 0, 0..10).await;
    fill(&client, 1, 10..12).await;
    eventually(async || processor.status().finished == 2 && processor.status().partitions[0].unfinished == 10).await;
    assert_eq!(*seen.lock().unwrap(), [10, 11]);
    processor.resume(PartitionOptions::new()).unwrap();
    assert!(processor.shutdown(ShutdownOptions::new().drain(true)).await.unwrap().clean);
    assert_eq!(seen.lock().unwrap().len(), 12);
    assert_eq!(stored_for_group(&client, 0).await, Some(9));
    refused(processor.pause(PartitionOptions::new()), ErrorKind::Closed, "closed");
}

async fn a_joining_member_takes_over_without_duplicates(server: &mut Server) {
    let client = with_topic(server, 2).await;
    fill(&client, 0, 0..40).await;
    fill(&client, 1, 40..80).await;
    let context = Arc::new((Seen::default(), SetOnce::new()));
    let handler = |context: Arc<(Seen, SetOnce<()>)>, item: WorkItem| async move {
        context.1.wait().await;
        context.0.lock().unwrap().push(number(item.payload()));
        Ok(())
    };
    let first = start(&client, &context, options(), handler).await;
    eventually(async || first.status().running == 2).await;
    let second = start(&client, &context, options(), handler).await;
    let moving = event(&first, ProcessorEventKind::Draining).await.partition;
    context.1.set(()).unwrap();
    assert_eq!(event(&first, ProcessorEventKind::Released).await.partition, moving);
    assert_eq!(event(&second, ProcessorEventKind::Assigned).await.partition, moving);
    fill(&client, moving.unwrap(), 80..90).await;
    eventually(async || first.status().finished + second.status().finished >= 90).await;
    assert!(second.status().finished >= 10);
    client.close().await.unwrap();
    let mut seen = context.0.lock().unwrap().clone();
    seen.sort();
    assert_eq!(seen, Vec::from_iter(0..90));
}

async fn a_client_closes_its_processors_before_its_producers(server: &mut Server) {
    let client = with_topic(server, 1).await;
    client.ensure_topic("shop", "invoices", TopicOptions::new()).await.unwrap();
    fill(&client, 0, 0..1).await;
    let context =
        Arc::new((client.producer("shop", "invoices", ProducerOptions::new()).await.unwrap(), SetOnce::new()));
    let processor = start(&client, &context, options(), async |context, item| {
        context.1.wait().await;
        context.0.send("sent").await?;
        item.emit("shop", "invoices", "emitted");
        Ok(())
    })
    .await;
    eventually(async || processor.status().running == 1).await;
    let release = async {
        eventually(async || processor.status().phase == ProcessorPhase::Stopping).await;
        context.1.set(()).unwrap();
    };
    tokio::join!(client.close(), release).0.unwrap();
    let client = server.connect().await;
    assert_eq!(client.poll("shop", "invoices", 0, PollOptions::new()).await.unwrap().len(), 2);
    assert_eq!(stored_for_group(&client, 0).await, Some(0));
}

async fn bad_options_are_refused_by_name(server: &mut Server) {
    let client = with_topic(server, 1).await;
    let open = async |topic, options| client.processor("shop", topic, async |_| Ok(()), options).await;
    for (options, cause) in [
        (ProcessorOptions::new(), "group must be given"),
        (options().concurrency(0), "concurrency"),
        (options().window(0), "window"),
        (options().max_attempts(0), "max_attempts"),
        (options().key_header(""), "key header"),
        (options().drain_timeout(Duration::from_secs(21)), "drain_timeout"),
        (options().state(true).order(ProcessingOrder::None), "by key"),
        (options().state(true).progress(ProgressMode::Offset), "in the log"),
        (options().on_exhausted(OnExhausted::DeadLetter), "dead_letter_topic"),
        (options().dead_letter_topic("orders"), "the topic that is processed"),
    ] {
        refused(open("orders", options).await, ErrorKind::InvalidArgument, cause);
    }
    refused(open("missing", options()).await, ErrorKind::NotFound, "\"missing\"");
    refused(open("orders", options().dead_letter_topic("dead")).await, ErrorKind::NotFound, "dead-letter topic");
    assert!(client.list_groups("shop", "orders").await.unwrap().is_empty());
}

async fn a_purge_is_noticed_with_the_window_full(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill_keys(&client, 0..40, 1).await;
    let context = Arc::new((SetOnce::new(), Seen::default()));
    let processor = start(&client, &context, options().window(8), async |context, item| {
        let (purged, seen) = &*context;
        purged.wait().await;
        seen.lock().unwrap().push(number(item.payload()));
        Ok(())
    })
    .await;
    eventually(async || processor.status().partitions.iter().any(|partition| partition.unfinished == 8)).await;
    purge(&client).await;
    context.0.set(()).unwrap();
    fill_keys(&client, 100..102, 1).await;
    eventually(async || context.1.lock().unwrap().ends_with(&[100, 101])).await;
    processor.close().await.unwrap();
}

async fn the_end_waits_for_a_partition_that_was_given_up_unfinished(server: &mut Server) {
    let client = with_topic(server, 2).await;
    // Which partition moves is the server's choice, so both have a message that keeps failing until one has gone.
    for partition in 0..2 {
        fill(&client, partition, 0..1).await;
    }
    let draining = Arc::new(SetOnce::new());
    let options =
        options().stop_at_end(true).drain_timeout(Duration::from_secs(2)).max_retry_delay(Duration::from_millis(20));
    let processor = start(&client, &draining, options, async |draining, item| {
        if draining.get().is_none_or(|moving| *moving == item.partition()) {
            item.retry(None);
        }
        Ok(())
    })
    .await;
    eventually(async || processor.status().partitions.iter().filter(|it| it.unfinished == 1).count() == 2).await;
    let other = consumer(&client, in_group()).await;
    draining.set(event(&processor, ProcessorEventKind::Draining).await.partition.unwrap()).unwrap();
    event(&processor, ProcessorEventKind::Released).await;
    refused(within(BRIEFLY, processor.wait_until_stopped()).await, ErrorKind::Timeout, "");
    other.close().await.unwrap();
    processor.close().await.unwrap();
}
