//! Long polls, fetches and their cancellation.

use lurcher_wire::fetch::{Cancel, Fetch, Fetched, LongPoll, MIN_BYTES, Target};
use lurcher_wire::groups::LeaveGroup;
use lurcher_wire::messages::{Poll, Strategy};
use lurcher_wire::offsets::Cursor;
use lurcher_wire::session::Logout;
use lurcher_wire::status;
use lurcher_wire::topics::{DeleteTopic, PurgeTopic};

use super::*;

const SECOND: u64 = 1_000_000;
const LONG: u64 = 600 * SECOND;
const MIB: u32 = 1 << 20;

/// A reply that needed the wait to run out would come after the client has given up.
fn impatient(client: Client) -> Client {
    client.socket.set_read_timeout(Some(std::time::Duration::from_secs(25))).unwrap();
    client
}

pub fn long_poll(cursor: Cursor, wait: u64) -> LongPoll {
    let poll = Poll { cursor, strategy: Strategy::Next, count: 100, auto_commit: false };
    LongPoll { poll, wait, min_count: 1, max_bytes: MIB, timeout: wait + 5 * SECOND }
}

fn fetch(client: &mut Client, strategies: &[Strategy], wait: u64) -> Fetch {
    let targets = (0..).zip(strategies).map(|(partition, &strategy)| {
        let incarnation = client.aim(partition).context.incarnation;
        Target { partition, strategy, max_bytes: MIB, incarnation, owner_generation: 0 }
    });
    Fetch {
        owner: consumer(0).owner,
        topic: topic(),
        wait,
        timeout: wait + 5 * SECOND,
        min_count: 1,
        count: 100,
        max_bytes: MIB,
        auto_commit: false,
        targets: targets.collect(),
    }
}

/// The partition, status, count and next offset of each section.
fn summary(fetched: Result<Fetched, u32>) -> Vec<(u32, u32, u32, u64)> {
    let sections = fetched.unwrap().sections.into_iter().map(|section| {
        let verified = section.batches.iter().map(|batch| batch.verify().map(|_| batch.header.count).unwrap());
        assert_eq!(verified.sum::<u32>(), section.header.count);
        (section.header.partition, section.header.status, section.header.count, section.header.next_offset)
    });
    sections.collect()
}

#[test]
fn a_long_poll_waits_for_its_least_count_beside_the_other_requests() {
    for (settings, strategy) in [(&[][..], Strategy::Next), (PERSISTED, Strategy::Timestamp(1)), (&[], Strategy::Last)]
    {
        let rig = Rig::new();
        let mut client = impatient(rig.creator(1, settings));
        let mut request = LongPoll { min_count: 2, ..long_poll(consumer(0), LONG) };
        (request.poll.strategy, request.poll.auto_commit) = (strategy, true);
        let number = client.write(&request);
        client.send(0, &["a"]).unwrap();
        assert_eq!(client.read(0), ["a"]);
        rig.client(2).send(0, &["b"]).unwrap();
        assert_eq!(payloads(&client.reply_to::<LongPoll>(number).unwrap()), ["a", "b"]);
        assert_eq!(client.stored(consumer(0)), Some(1));
    }
}

#[test]
fn a_wait_that_runs_out_gives_what_there_is() {
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    assert_eq!(client.call(&long_poll(consumer(0), 1000)).unwrap().count, 0);
    client.send(0, &["a"]).unwrap();
    assert_eq!(payloads(&client.call(&LongPoll { min_count: 5, ..long_poll(consumer(0), 1000) }).unwrap()), ["a"]);
    assert_eq!(client.call(&LongPoll { min_count: 0, ..long_poll(consumer(0), 0) }), Err(status::INVALID_COMMAND));
}

#[test]
fn a_long_poll_keeps_to_its_byte_limit_but_gives_one_message() {
    let rig = Rig::new();
    let mut client = rig.creator(1, &[]);
    client.send(0, &["a", "b", "c"]).unwrap();
    for (max_bytes, count) in [(MIN_BYTES, 1), (MIN_BYTES + 49, 1), (MIN_BYTES + 50, 2), (MIB, 3)] {
        assert_eq!(client.call(&LongPoll { max_bytes, ..long_poll(consumer(0), 0) }).unwrap().count, count);
    }
}

#[test]
fn a_cancel_answers_the_wait_and_frees_its_place() {
    let rig = Rig::new();
    let mut client = impatient(rig.creator(1, &[]));
    let mut sibling = rig.bound(&client);
    let numbers: Vec<_> = (0..64).map(|_| client.write(&long_poll(consumer(0), LONG))).collect();
    assert_eq!(client.call(&long_poll(consumer(0), 0)), Err(status::POLL_CAPACITY));
    sibling.write_as(numbers[0], &Cancel {});
    assert_eq!(sibling.call(&long_poll(consumer(0), 0)), Err(status::POLL_CAPACITY));

    client.write_as(numbers[3], &Cancel {});
    assert_eq!(client.reply_to::<LongPoll>(numbers[3]), Err(status::NOT_ACCEPTED));
    client.write_as(numbers[3], &Cancel {});
    assert!(client.call(&long_poll(consumer(0), 0)).is_ok());
}

#[test]
fn a_closed_connection_commits_nothing_more() {
    let rig = Rig::new();
    let mut client = impatient(rig.creator(1, &[]));
    let mut request = long_poll(consumer(0), LONG);
    request.poll.auto_commit = true;
    let number = client.write(&request);
    client.socket.shutdown(std::net::Shutdown::Write).unwrap();
    assert_eq!(client.reply_to::<LongPoll>(number), Err(status::NOT_ACCEPTED));
    client.expect_close();
    let mut sibling = rig.bound(&client);
    sibling.send(0, &["a"]).unwrap();
    assert_eq!(sibling.stored(consumer(0)), None);
}

#[test]
fn a_wait_ends_when_it_can_no_longer_be_served() {
    let ending = |end: &dyn Fn(&Rig, &mut Client) -> Result<(), u32>| {
        let rig = Rig::new();
        let mut client = impatient(rig.creator(1, &[]));
        client.join();
        let number = client.write(&long_poll(member(0), LONG));
        client.expect_no_reply();
        end(&rig, &mut rig.bound(&client)).unwrap();
        client.reply_to::<LongPoll>(number).unwrap_err()
    };
    assert_eq!(ending(&|_, sibling| sibling.call(&Logout {})), status::STALE_CLIENT);
    assert_eq!(ending(&|_, sibling| sibling.call(&LeaveGroup { group: group() })), status::PARTITION_NOT_OWNED);
    assert_eq!(ending(&|_, sibling| sibling.call(&DeleteTopic { topic: topic() })), status::TOPIC_NOT_FOUND);
    assert_eq!(ending(&|rig, _| rig.client(2).call(&PurgeTopic { topic: topic() })), status::HISTORY_UNAVAILABLE);
}

#[test]
fn a_fetch_wakes_for_any_partition_and_has_a_section_for_those_with_something_to_say() {
    let rig = Rig::new();
    let mut client = impatient(rig.creator(4, &[]));
    let start = Strategy::Offset(0);
    let mut request = fetch(&mut client, &[start, Strategy::Next, start, start], LONG);
    request.targets[2].incarnation = 0;
    let number = client.write(&request);
    client.expect_no_reply();
    rig.client(2).send(3, &["a", "b"]).unwrap();
    let sections = summary(client.reply_to::<Fetch>(number));
    assert_eq!(sections, [(1, 0, 0, 0), (2, status::HISTORY_UNAVAILABLE, 0, 0), (3, 0, 2, 2)]);

    request.targets = vec![Target { partition: 9, ..request.targets.remove(0) }];
    assert_eq!(summary(client.call(&request)), [(9, status::PARTITION_NOT_FOUND, 0, 0)]);
    request.owner = member(0).owner;
    assert_eq!(summary(client.call(&request)), [(9, status::PARTITION_NOT_OWNED, 0, 0)]);
    request.topic.topic = named("missing");
    assert_eq!(client.call(&request), Err(status::TOPIC_NOT_FOUND));
    request.targets.clear();
    assert_eq!(client.call(&request), Err(status::INVALID_COMMAND));
}

#[test]
fn a_fetch_shares_its_count_and_commits_only_what_it_gives() {
    let rig = Rig::new();
    let mut client = rig.creator(3, &[]);
    for (partition, count) in [(0, 20), (1, 1), (2, 20)] {
        client.aim(partition).send(partition, &vec!["m"; count]).unwrap();
    }
    let request = Fetch { count: 9, auto_commit: true, ..fetch(&mut client, &[Strategy::Next; 3], 0) };
    assert_eq!(summary(client.call(&request)), [(0, 0, 5, 5), (1, 0, 1, 1), (2, 0, 3, 3)]);
    assert_eq!(summary(client.call(&Fetch { count: 1, ..request })), [(0, 0, 1, 6), (1, 0, 0, 1), (2, 0, 0, 3)]);
    assert_eq!(client.stored(consumer(2)), Some(2));
}

#[test]
fn a_message_over_the_byte_limit_of_a_fetch_comes_alone_or_not_at_all() {
    let rig = Rig::new();
    let mut client = rig.creator(3, &[]);
    let large = "x".repeat(2000);
    for (partition, payloads) in [(0, vec!["small"]), (1, vec![&large, &large]), (2, vec!["small"])] {
        client.aim(partition).send(partition, &payloads).unwrap();
    }
    let mut request = Fetch { max_bytes: 1000, auto_commit: true, ..fetch(&mut client, &[Strategy::Next; 3], 0) };
    request.targets.iter_mut().for_each(|target| target.max_bytes = 1000);
    assert_eq!(summary(client.call(&request)), [(0, 0, 1, 1), (1, status::INVALID_SIZE, 0, 0), (2, 0, 1, 1)]);
    client.send(2, &["small"]).unwrap();
    assert_eq!(summary(client.call(&request)), [(0, 0, 0, 1), (1, 0, 1, 1), (2, 0, 0, 1)]);
}
