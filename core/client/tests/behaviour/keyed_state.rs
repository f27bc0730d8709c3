//! The processor's state and timers.

use std::sync::{Arc, Mutex};
use std::time::{Duration, SystemTime};

use lurcher::*;

use crate::processing::{self, event, fill_keys, start};
use crate::server::Server;
use crate::support::*;

tests![
    state_outlives_its_processor_and_is_unloaded_unnoticed,
    a_timer_outlives_its_processor_and_fires_once,
    a_message_with_no_key_is_rejected_in_its_turn,
    a_purged_input_stops_the_processor_until_a_reset,
    a_changed_number_of_partitions_stops_the_processor,
    a_server_without_persisted_topics_has_to_be_accepted,
];

fn options() -> ProcessorOptions {
    processing::options().state(true).accept_unpersisted(true)
}

type States = Mutex<Vec<String>>;

/// Appends the payload or the timer's name to the state, and notes the result.
async fn append(states: Arc<States>, item: WorkItem) -> HandlerResult {
    let part = item.timer().map_or(item.payload(), |timer| timer.name.as_bytes());
    item.put([&item.state().unwrap_or_default()[..], b" ", part].concat());
    states.lock().unwrap().push(String::from_utf8(item.state().unwrap().into())?);
    Ok(())
}

async fn to_the_end(client: &Client) -> Result<Vec<String>> {
    let states = Arc::default();
    assert!(start(client, &states, options().stop_at_end(true), append).await.wait_until_stopped().await?.clean);
    let mut states = states.lock().unwrap().clone();
    states.sort();
    Ok(states)
}

async fn state_outlives_its_processor_and_is_unloaded_unnoticed(server: &mut Server) {
    let client = with_topic(server, 2).await;
    fill_keys(&client, 0..3, 3).await;
    assert_eq!(to_the_end(&client).await.unwrap(), [" 0", " 1", " 2"]);
    for (from, options) in [(3, options().cache_bytes(0)), (9, options().unload_after(Duration::from_millis(1)))] {
        let processor = start(&client, &Arc::default(), options, append).await;
        for round in 0..2 {
            fill_keys(&client, from + round * 3..from + round * 3 + 3, 3).await;
            eventually(async || {
                let ProcessorStatus { finished, partitions, .. } = processor.status();
                let counts = partitions.iter().fold((0, 0), |sum, it| (sum.0 + it.keys, sum.1 + it.loaded_keys));
                finished == round * 3 + 3 && counts == (3, 0)
            })
            .await;
        }
        processor.close().await.unwrap();
    }
    fill_keys(&client, 15..17, 3).await;
    assert_eq!(to_the_end(&client).await.unwrap(), [" 0 3 6 9 12 15", " 1 4 7 10 13 16"]);
}

async fn a_timer_outlives_its_processor_and_fires_once(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill_keys(&client, 0..1, 1).await;
    let set = async |item: WorkItem| {
        // A stopping processor fires no timer, so these are left for the next.
        item.stop();
        item.set_timer("soon", SystemTime::now() + BRIEFLY);
        item.set_timer("overdue", SystemTime::UNIX_EPOCH);
        item.set_timer("cancelled", SystemTime::UNIX_EPOCH);
        item.cancel_timer("cancelled");
        Ok(())
    };
    assert!(client.process("shop", "orders", set, options()).await.unwrap().clean);
    let states = Arc::default();
    let processor = start(&client, &states, options(), append).await;
    eventually(async || processor.status().finished == 2).await;
    processor.close().await.unwrap();
    assert_eq!(*states.lock().unwrap(), [" overdue", " overdue soon"]);
    fill_keys(&client, 1..2, 1).await;
    assert_eq!(to_the_end(&client).await.unwrap(), [" overdue soon 1"]);
}

async fn a_message_with_no_key_is_rejected_in_its_turn(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill_keys(&client, 0..2, 2).await;
    fill(&client, 0, 2..3).await;
    refused(
        to_the_end(&client).await,
        ErrorKind::HandlerFailed,
        "offset 2 of partition 0 was not handled: it has no key",
    );
    assert_eq!(stored_for_group(&client, 0).await, Some(1));
}

async fn a_purged_input_stops_the_processor_until_a_reset(server: &mut Server) {
    let client = with_topic(server, 1).await;
    fill_keys(&client, 0..3, 1).await;
    let processor = start(&client, &Arc::default(), options(), append).await;
    eventually(async || stored_for_group(&client, 0).await == Some(2)).await;
    refused(client.reset_processor("shop", "orders", "billing").await, ErrorKind::Conflict, "1 members");
    purge(&client).await;
    fill_keys(&client, 10..15, 1).await;
    // Where the topic is recreated instead, the processor may also see that it is missing.
    let kind = processor.wait_until_stopped().await.unwrap_err().kind;
    assert!(matches!(kind, ErrorKind::Conflict | ErrorKind::NotFound), "{kind:?}");
    assert_eq!(processor.status().finished, 3);
    refused(to_the_end(&client).await, ErrorKind::Conflict, "purged or recreated");
    eventually(async || client.reset_processor("shop", "orders", "billing").await.is_ok()).await;
    assert_eq!(to_the_end(&client).await.unwrap()[4], " 10 11 12 13 14");
}

async fn a_changed_number_of_partitions_stops_the_processor(server: &mut Server) {
    let client = with_topic(server, 1).await;
    let processor = start(&client, &Arc::default(), options(), append).await;
    event(&processor, ProcessorEventKind::Recovered).await;
    client.create_partitions("shop", "orders", 1).await.unwrap();
    refused(processor.wait_until_stopped().await, ErrorKind::Conflict, "had 1 partitions and now has 2");
    refused(client.processor("shop", "orders", async |_| Ok(()), options()).await, ErrorKind::Conflict, "partitions");
}

async fn a_server_without_persisted_topics_has_to_be_accepted(server: &mut Server) {
    let client = with_topic(server, 1).await;
    let strict =
        client.process("shop", "orders", async |_| Ok(()), options().accept_unpersisted(false).stop_at_end(true));
    if client.server_info().await.unwrap().durability {
        assert!(strict.await.unwrap().clean);
    } else {
        refused(strict.await, ErrorKind::Unsupported, "accept_unpersisted");
    }
}
