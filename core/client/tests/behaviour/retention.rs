//! Deleting segments on request, by age and by size, and the stored offsets that hold that back.

use std::time::Duration;

use lurcher::*;

use crate::server::{Kind, Server};
use crate::support::*;

tests![
    the_oldest_segments_go_and_offsets_carry_on,
    a_request_that_an_offset_holds_back_stays_in_force_through_a_restart,
    deleting_segments_names_what_is_missing,
    old_segments_expire_up_to_the_lowest_stored_offset,
    a_size_limit_is_shared_among_the_partitions,
];

const MIB: u64 = 1 << 20;

async fn with_small_segments(server: &Server, options: TopicOptions) -> Client {
    let client = server.connect().await;
    client.ensure_topic("shop", "orders", options.segment_size(MIB)).await.unwrap();
    client
}

/// Adds sealed segments of two messages each, and then one small message to the active segment.
async fn fill_segments(client: &Client, partition: u32, segments: u32) {
    let producer = producer(client).await;
    for _ in 0..segments {
        for size in [10, MIB as usize] {
            producer.send(Message::new(vec![b'x'; size]).partition(partition)).await.unwrap();
        }
    }
    producer.send(Message::new("last").partition(partition)).await.unwrap();
}

async fn oldest(client: &Client, partition: u32) -> u64 {
    let polled = client.poll("shop", "orders", partition, PollOptions::new().start(Position::Offset(0)).count(1)).await;
    polled.unwrap().first().map_or(0, |message| message.offset)
}

/// Waits until the partition begins at `offset` and holds `messages`, and fails if it begins later.
async fn wait_for_start(client: &Client, partition: u32, offset: u64, messages: u64) -> PartitionInfo {
    let info = async || client.list_partitions("shop", "orders").await.unwrap().remove(partition as usize);
    eventually(async || oldest(client, partition).await >= offset && info().await.messages <= messages).await;
    let info = info().await;
    assert_eq!((oldest(client, partition).await, info.messages), (offset, messages));
    info
}

async fn store(client: &Client, name: &str, offset: u64) {
    client.store_offset("shop", "orders", 0, offset, OffsetOptions::new().name(name)).await.unwrap();
}

async fn the_oldest_segments_go_and_offsets_carry_on(server: &mut Server) {
    let client = with_small_segments(server, TopicOptions::new()).await;
    fill_segments(&client, 0, 3).await;
    client.delete_segments("shop", "orders", 0, 0).await.unwrap();
    assert_eq!(wait_for_start(&client, 0, 0, 7).await.segments, 4);

    client.delete_segments("shop", "orders", 0, 2).await.unwrap();
    let left = wait_for_start(&client, 0, 4, 3).await;
    assert_eq!((left.segments, left.size_bytes / MIB, left.newest_offset), (2, 1, Some(6)));
    let topic = client.get_topic("shop", "orders").await.unwrap();
    assert_eq!((topic.messages, topic.size_bytes), (3, left.size_bytes));

    client.delete_segments("shop", "orders", 0, u32::MAX).await.unwrap();
    assert_eq!(wait_for_start(&client, 0, 6, 1).await.segments, 1);
    fill(&client, 0, 0..1).await;
    assert_eq!(everything(&client).await.iter().map(|message| message.offset).collect::<Vec<_>>(), [6, 7]);
}

async fn a_request_that_an_offset_holds_back_stays_in_force_through_a_restart(server: &mut Server) {
    let client = with_small_segments(server, TopicOptions::new()).await;
    fill_segments(&client, 0, 5).await;
    store(&client, "ahead", 10).await;
    store(&client, "behind", 2).await;
    client.delete_segments("shop", "orders", 0, 4).await.unwrap();
    wait_for_start(&client, 0, 2, 9).await;
    store(&client, "behind", 3).await;
    wait_for_start(&client, 0, 4, 7).await;

    client.close().await.unwrap();
    server.restart();
    let client = server.connect().await;
    wait_for_start(&client, 0, 4, 7).await;
    client.delete_offset("shop", "orders", 0, OffsetOptions::new().name("behind")).await.unwrap();
    wait_for_start(&client, 0, 8, 3).await;
}

async fn deleting_segments_names_what_is_missing(server: &mut Server) {
    let client = with_topic(server, 1).await;
    client.delete_segments("shop", "orders", 0, 1).await.unwrap();
    for (stream, topic, partition, code) in
        [("none", "orders", 0, 1009), ("shop", "none", 0, 2010), ("shop", "orders", 1, 3007)]
    {
        let error = refused(client.delete_segments(stream, topic, partition, 1).await, ErrorKind::NotFound, topic);
        assert_eq!(error.code, Some(code));
    }
}

async fn old_segments_expire_up_to_the_lowest_stored_offset(server: &mut Server) {
    let client = with_small_segments(server, TopicOptions::new().message_expiry(Duration::from_secs(3600))).await;
    fill_segments(&client, 0, 3).await;
    store(&client, "behind", 2).await;
    wait_for_start(&client, 0, 0, 7).await;

    let shorter = UpdateTopicOptions::new().message_expiry(Duration::from_millis(1));
    client.update_topic("shop", "orders", shorter).await.unwrap();
    wait_for_start(&client, 0, 2, 5).await;
    store(&client, "behind", 6).await;
    wait_for_start(&client, 0, 6, 1).await;
}

async fn a_size_limit_is_shared_among_the_partitions(server: &mut Server) {
    // Iggy raises a share to a segment and the largest frame, which is 65 MiB here.
    let share = if server.kind == Kind::Iggy { 66 } else { 3 };
    let options = TopicOptions::new().partitions(2).max_topic_size(2 * share * MIB);
    let client = with_small_segments(server, options).await;
    fill_segments(&client, 1, 1).await;
    fill_segments(&client, 0, share as u32 + 1).await;
    // Each segment is a little over its size.
    wait_for_start(&client, 0, 4, 2 * share - 1).await;
    wait_for_start(&client, 1, 0, 3).await;
}
