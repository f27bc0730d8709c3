//! What a consumer or producer costs in requests and in memory.

use std::time::Duration;

use lurcher::*;
use lurcher_wire::Command;

use crate::child::{Child, LIMIT};
use crate::meddler::Meddler;
use crate::proxy::{Mode, Proxy};
use crate::server::{Server, url};
use crate::support::*;

tests![
    an_idle_consumer_makes_few_requests_whatever_its_partitions,
    idle_partitions_are_polled_when_the_topic_cannot_be_looked_at,
    a_slow_reader_of_a_large_backlog_keeps_to_its_byte_limit,
    a_fast_writer_to_a_frozen_server_keeps_to_its_byte_limit,
];

async fn an_idle_consumer_makes_few_requests_whatever_its_partitions(server: &mut Server) {
    let direct = with_topic(server, 100).await;
    let (producer, (client, meddler)) = (producer(&direct).await, Meddler::connect(server).await);
    let start = std::time::Instant::now();
    let consumer = consumer(&client, ConsumerOptions::new()).await;
    // Each partition is polled twice at first, and once more if a look is very late. Then one is polled for each look.
    while meddler.count(Command::GetTopic) < 12 || start.elapsed() < Duration::from_secs(2) {
        refused(within(BRIEFLY, consumer.next()).await, ErrorKind::Timeout, "no message");
        let [polls, fetches, looks] = [Command::Poll, Command::Fetch, Command::GetTopic].map(|it| meddler.count(it));
        assert!(polls + fetches <= 300 + looks, "{polls} polls and {fetches} fetches for {looks} looks");
        assert!(looks as f64 <= 10.0 + 25.0 * start.elapsed().as_secs_f64());
    }

    // Each look at the topic stands for one poll interval.
    for partition in [10, 43, 76] {
        producer.send(Message::new("7").partition(partition)).await.unwrap();
        meddler.take_log();
        assert_eq!(read(&consumer, 1).await[0].partition, partition);
        let log = meddler.take_log();
        let until_polled = &log[..log.iter().position(|request| request.polled() == Some(partition)).unwrap_or(0)];
        assert!(until_polled.iter().filter(|request| request.command == Command::GetTopic).count() <= 20);
    }
}

async fn idle_partitions_are_polled_when_the_topic_cannot_be_looked_at(server: &mut Server) {
    let direct = with_topic(server, 5).await;
    let (client, meddler) = Meddler::connect(server).await;
    let consumer = consumer(&client, in_group()).await;
    meddler.answer(|it| (it.command == Command::GetTopic).then_some(Err(lurcher_wire::status::UNAUTHORIZED)));
    refused(within(BRIEFLY, consumer.next()).await, ErrorKind::Timeout, "no message");
    fill(&direct, 4, 0..3).await;
    assert_eq!(numbers(&read(&consumer, 3).await), [0, 1, 2]);
}

async fn a_slow_reader_of_a_large_backlog_keeps_to_its_byte_limit(server: &mut Server) {
    const LARGE: usize = 256 << 10;
    let producer = producer(&with_topic(server, 40).await).await;
    let (mut count, mut bytes) = (0, 0);
    // Small messages invite large polls. One partition then has 25 MiB, and the others have 20 MiB between them.
    for partition in 0..40 {
        let (small, large) = if partition == 0 { (2000, 100) } else { (100, 2) };
        for size in std::iter::repeat_n(10, small).chain(std::iter::repeat_n(LARGE, large)) {
            producer.enqueue(Message::new(vec![7; size]).partition(partition)).await.unwrap();
            (count, bytes) = (count + 1, bytes + size);
        }
    }
    producer.close().await.unwrap();

    let mut child = Child::start("read_slowly", &server.url());
    child.tell(count);
    assert_eq!(child.line(), bytes.to_string());
    let growth: usize = child.line().parse().unwrap();
    assert!((LIMIT / 4..LIMIT + 2 * LARGE).contains(&growth), "the reader grew by {growth} bytes");
}

async fn a_fast_writer_to_a_frozen_server_keeps_to_its_byte_limit(server: &mut Server) {
    let (direct, proxy) = (with_topic(server, 40).await, Proxy::start(server.address).await);
    let mut child = Child::start("write_fast", &url(proxy.address));
    assert_eq!(child.line(), "ready");
    proxy.set(Mode::Frozen);
    child.tell("go on");
    let [accepted, growth] = [(); 2].map(|()| child.line().parse::<usize>().unwrap());
    // A batch grows by doubling.
    assert!(accepted * 1000 > LIMIT * 3 / 4 && growth < LIMIT * 9 / 4, "{accepted} messages took {growth} bytes");
    proxy.set(Mode::Open);
    assert_eq!((child.line().as_str(), everything(&direct).await.len()), ("closed", accepted));
}
