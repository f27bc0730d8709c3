//! Long polls and fetches, whose limits their decoder checks.

use bytes::BytesMut;
use iggy_binary_protocol::requests::messages::*;
use iggy_binary_protocol::responses::messages::*;
use iggy_binary_protocol::{WireDecode, WireEncode, WireError, WirePollingStrategy};
use lurcher_wire::Wire;
use lurcher_wire::fetch::*;
use lurcher_wire::messages::Strategy;
use lurcher_wire::topics::MAX_PARTITIONS_PER_REQUEST;

use crate::PROTOCOL;
use crate::batches::records;
use crate::twin::{Twin, any_of, draw, repeat};

twins! {
    LongPoll = DeferredPollMessagesRequest {
        poll: poll, wait: wait_us, min_count: min_count, max_bytes: max_bytes, timeout: request_timeout_us,
    } then |ours, theirs| {
        [ours.wait, theirs.wait_us] = [draw(0..=MAX_WAIT); 2];
        [ours.timeout, theirs.request_timeout_us] = [draw(ours.wait + REPLY_MARGIN..=MAX_TIMEOUT); 2];
        [ours.poll.count, theirs.poll.count] = [ours.poll.count.max(1); 2];
        [ours.min_count, theirs.min_count] = [draw(1..=ours.poll.count); 2];
        [ours.max_bytes, theirs.max_bytes] = [ours.max_bytes.max(MIN_BYTES); 2];
    };
    Target = FetchMessagesTarget {
        partition: partition_id, strategy: strategy, max_bytes: max_bytes, incarnation: incarnation,
        owner_generation: owner_generation,
    } then |ours, theirs| {
        if !matches!(ours.strategy, Strategy::Offset(_)) {
            (ours.strategy, theirs.strategy) = (Strategy::Next, WirePollingStrategy::next());
        }
    };
    Fetch = FetchMessagesRequest {
        owner: consumer, topic: stream_id | topic_id, wait: wait_us, timeout: request_timeout_us, min_count: min_count,
        count: count, max_bytes: max_bytes, auto_commit: auto_commit, targets: targets,
    } then |ours, theirs| {
        [ours.wait, theirs.wait_us] = [draw(0..=MAX_WAIT); 2];
        [ours.timeout, theirs.request_timeout_us] = [draw(ours.wait + REPLY_MARGIN..=MAX_TIMEOUT); 2];
        [ours.count, theirs.count] = [ours.count.max(1); 2];
        [ours.min_count, theirs.min_count] = [draw(1..=ours.count); 2];
        [ours.max_bytes, theirs.max_bytes] = [ours.max_bytes.max(MIN_BYTES); 2];
        let (one, their_one) = Target::twins();
        ours.targets.push(one);
        theirs.targets.push(their_one);
        for (index, (target, their_target)) in ours.targets.iter_mut().zip(&mut theirs.targets).enumerate() {
            [target.partition, their_target.partition_id] = [target.partition << 4 | index as u32; 2];
            [target.max_bytes, their_target.max_bytes] = [draw(MIN_BYTES..=ours.max_bytes); 2];
        }
    };
}

#[derive(Debug)]
pub struct FetchReply(Vec<(FetchMessagesSectionHeader, Vec<u8>)>);

fn section() -> (Section, (FetchMessagesSectionHeader, Vec<u8>)) {
    let (partition, current_offset, count, next_offset) = (any_of(), any_of(), any_of(), any_of());
    let ((context, their_context), (batches, records)) = (Twin::twins(), records());
    let status = if records.is_empty() { any_of() } else { 0 };
    let header = SectionHeader { partition, status, current_offset, count, context, next_offset };
    let their_header = FetchMessagesSectionHeader {
        partition_id: partition,
        status,
        current_offset,
        messages_count: count,
        context: their_context,
        next_offset,
        records_len: records.len() as u32,
    };
    (Section { header, batches }, (their_header, records))
}

impl Twin<FetchReply> for Fetched {
    fn twins() -> (Self, FetchReply) {
        let (sections, theirs) = (0..draw(0..4)).map(|_| section()).unzip();
        (Self { sections }, FetchReply(theirs))
    }
}

impl WireEncode for FetchReply {
    fn encode(&self, out: &mut BytesMut) {
        let sections = self.0.iter().map(|(header, records)| FetchMessagesSection { header: *header, records });
        out.extend(FetchMessagesResponse { sections: sections.collect() }.to_bytes().unwrap());
    }

    fn encoded_size(&self) -> usize {
        FetchMessagesResponse::head_size(self.0.len()) + self.0.iter().map(|(_, records)| records.len()).sum::<usize>()
    }
}

impl WireDecode for FetchReply {
    fn decode(bytes: &[u8]) -> Result<(Self, usize), WireError> {
        let sections = FetchMessagesResponse::decode(bytes)?.sections;
        Ok((Self(sections.iter().map(|it| (it.header, it.records.into())).collect()), bytes.len()))
    }
}

fn assert_same_verdict(fetch: &Fetch) {
    assert_eq!(fetch.check().is_ok(), FetchMessagesRequest::decode(&fetch.encode(PROTOCOL)).is_ok(), "{fetch:?}");
}

/// Changes one of the limits of both kinds of request at a time, to each side of each bound.
#[test]
fn the_limits_are_theirs() {
    let (fetch, poll) = (Fetch::twins().0, LongPoll::twins().0);
    let around = |bound: u64| [bound.wrapping_sub(1), bound, bound.wrapping_add(1)];
    let mut limits = Vec::new();
    for wait in [0, MAX_DEFERRED_POLL_WAIT_US].into_iter().flat_map(around) {
        let bounds = [0, wait, wait.wrapping_add(MIN_DEFERRED_POLL_REPLY_MARGIN_US), MAX_DEFERRED_POLL_TIMEOUT_US];
        limits.extend(bounds.into_iter().flat_map(around).map(|timeout| (wait, timeout, 1, 1, u32::MAX)));
    }
    for (min_count, count) in (0..3).flat_map(|min_count| (0..3).map(move |count| (min_count, count))) {
        limits.extend(around(MIN_DEFERRED_POLL_MAX_BYTES as u64).map(|n| (0, MAX_TIMEOUT, min_count, count, n as u32)));
    }
    for (wait, timeout, min_count, count, max_bytes) in limits {
        let targets = vec![Target { max_bytes, ..fetch.targets[0].clone() }];
        assert_same_verdict(&Fetch { wait, timeout, min_count, count, max_bytes, targets, ..fetch.clone() });
        let mut poll = LongPoll { wait, timeout, min_count, max_bytes, ..poll.clone() };
        poll.poll.count = count;
        assert_eq!(
            poll.check().is_ok(),
            DeferredPollMessagesRequest::decode(&poll.encode(PROTOCOL)).is_ok(),
            "{poll:?}"
        );
    }
}

#[test]
fn we_refuse_the_targets_that_they_refuse() {
    repeat(|| {
        let mut fetch = Fetch::twins().0;
        let first = fetch.targets[0].clone();
        let most = MAX_PARTITIONS_PER_REQUEST + draw(0..2_u32);
        match draw(0..6) {
            0 => fetch.targets.clear(),
            1 => fetch.targets.push(first),
            2 => fetch.targets = (0..most).map(|partition| Target { partition, ..first.clone() }).collect(),
            3 => fetch.targets[0].strategy = Strategy::twins().0,
            4 => fetch.targets[0].max_bytes = MIN_BYTES - draw(0..2_u32),
            _ => fetch.targets[0].max_bytes = fetch.max_bytes.wrapping_add(draw(0..2_u32)),
        }
        assert_same_verdict(&fetch);
    });
}

#[test]
fn both_end_where_their_fields_end() {
    let longer = |body: Vec<u8>| bytes::Bytes::from([body, vec![0]].concat());
    let (fetch, poll) = (longer(Fetch::twins().0.encode(PROTOCOL)), longer(LongPoll::twins().0.encode(PROTOCOL)));
    assert!(FetchMessagesRequest::decode(&fetch).is_err() && DeferredPollMessagesRequest::decode(&poll).is_err());
    assert!(Fetch::decode(PROTOCOL, fetch).is_err() && LongPoll::decode(PROTOCOL, poll).is_err());
}
