//! The headers of frames, result sections and versions.

use bytemuck::bytes_of;
use bytes::Bytes;
use iggy_binary_protocol as official;
use iggy_binary_protocol::{Command as Kind, EvictionHeader, EvictionReason, Operation, ProtocolVersion};
use lurcher_wire::frame::*;
use lurcher_wire::routing::Context;
use lurcher_wire::{Protocol, Version};
use proptest::collection::vec;
use proptest::sample::select;

use crate::PROTOCOL;
use crate::twin::{any_of, draw, repeat};

fn operations() -> Vec<Operation> {
    (1..=u8::MAX).filter_map(|byte| bytemuck::checked::try_cast(byte).ok()).collect()
}

fn sizes() -> (usize, u32) {
    let body = draw(0..=MAX_FRAME_SIZE - HEADER_SIZE);
    (body, (official::HEADER_SIZE + body) as u32)
}

#[test]
fn a_request_header_round_trips() {
    repeat(|| {
        let (client, checksum, timestamp, request) = (any_of(), any_of(), any_of(), any_of());
        let (session, code, operation, (body, size)) = (any_of(), any_of::<u32>(), draw(select(operations())), sizes());
        let mut theirs = official::RequestHeader {
            command: Kind::Request,
            size,
            client,
            request_checksum: checksum,
            timestamp,
            request,
            operation,
            session,
            ..Default::default()
        };
        theirs.reserved[..4].copy_from_slice(&code.to_le_bytes());
        #[cfg(feature = "v12")]
        let context = {
            let (ours, their_context): (Context, official::PartitionContext) = crate::twin::Twin::twins();
            their_context.stamp(&mut theirs);
            ours
        };
        #[cfg(not(feature = "v12"))]
        let context = Context::default();
        let operation = operation as u8;
        let ours = RequestHeader { client, checksum, timestamp, request, operation, session, code, context };

        let raw = ours.encode(body);
        assert_eq!(raw, bytes_of(&theirs));
        assert_eq!((RequestHeader::decode(&raw), body_length(&raw, MAX_FRAME_SIZE)), (Ok(ours), Ok(body)));
    });
}

#[test]
fn a_reply_header_round_trips() {
    repeat(|| {
        let (request_checksum, client, op, commit, timestamp) = (any_of(), any_of(), any_of(), any_of(), any_of());
        let (request, status, operation, (body, size)) = (any_of(), any_of(), draw(select(operations())), sizes());
        let (committed, incarnation) = if cfg!(feature = "v12") { (any_of(), any_of()) } else { (false, 0) };
        let theirs = official::ReplyHeader {
            command: Kind::Reply,
            size,
            request_checksum,
            client,
            op,
            commit,
            timestamp,
            request,
            operation,
            status,
            #[cfg(feature = "v12")]
            reserved: [if committed { official::ReplyHeader::COMMITTED_RESULT } else { 0 }, 0, 0, 0],
            #[cfg(feature = "v12")]
            partition_incarnation: incarnation,
            ..Default::default()
        };
        #[cfg(feature = "v12")]
        assert_eq!(official::ReplyHeader { status: 0, ..theirs }.has_committed_result(), committed);
        let operation = operation as u8;
        let ours = ReplyHeader {
            request_checksum,
            client,
            op,
            commit,
            timestamp,
            request,
            operation,
            status,
            committed,
            incarnation,
        };

        let raw = ours.encode(body);
        assert_eq!(raw, bytes_of(&theirs));
        assert_eq!(ServerHeader::decode(&raw), Ok(ServerHeader::Reply(ours)));
        assert_eq!(body_length(&raw, MAX_FRAME_SIZE), Ok(body));
    });
}

#[test]
fn an_eviction_round_trips() {
    let reasons = vec![
        (Eviction::NO_SESSION, EvictionReason::NoSession),
        (Eviction::SESSION_TOO_LOW, EvictionReason::SessionTooLow),
        (Eviction::SESSION_RELEASE_MISMATCH, EvictionReason::SessionReleaseMismatch),
        (Eviction::INVALID_CREDENTIALS, EvictionReason::InvalidCredentials),
        (Eviction::INVALID_TOKEN, EvictionReason::InvalidToken),
        (Eviction::USER_INACTIVE, EvictionReason::UserInactive),
        (Eviction::SESSION_ERROR, EvictionReason::SessionError),
        (Eviction::STALE_CLIENT, EvictionReason::StaleClient),
        (Eviction::INCOMPATIBLE_PROTOCOL, EvictionReason::IncompatibleProtocol),
        (Eviction::MALFORMED_LOGIN, EvictionReason::MalformedLogin),
    ];
    repeat(|| {
        let ((reason, their_reason), client) = (draw(select(reasons.clone())), any_of::<u128>().max(1));
        let ours = Eviction { client, reason, lowest: Version(any_of()), highest: Version(any_of()) };
        let theirs = EvictionHeader {
            server_protocol_version: ours.highest.0,
            server_protocol_version_min: ours.lowest.0,
            reason: their_reason,
            ..EvictionHeader::new(0, 0, 0, client, EvictionReason::NoSession)
        };
        assert_eq!(ours.encode(), bytes_of(&theirs));
        assert_eq!(ServerHeader::decode(&ours.encode()), Ok(ServerHeader::Eviction(ours)));
    });
}

fn reply_to(operation: Operation) -> ReplyHeader {
    ReplyHeader { operation: operation as u8, ..Default::default() }
}

#[test]
fn the_same_replies_have_a_result_section_and_count_as_metadata() {
    for operation in operations() {
        // Their SDK adds the login to what the codec lists.
        let is_framed = operation.is_result_framed() || operation == Operation::Register;
        assert_eq!(reply_to(operation).has_result_section(), is_framed, "{operation:?}");
        // A server turns a deletion of segments into a write to the metadata log.
        let is_of_metadata = operation.is_metadata_plane() || operation == Operation::DeleteSegments;
        assert_eq!(reply_to(operation).is_of_metadata(), is_of_metadata, "{operation:?}");
    }
}

#[test]
fn they_read_the_result_sections_that_we_write() {
    repeat(|| {
        for error in [None, Some(any_of::<u32>().max(1))] {
            let section = result_section(error);
            assert_eq!(official::result_code(&section), Some(error.unwrap_or(0)));
            assert_eq!(official::result_section_len(&section), Some(section.len()));
        }
    });
}

#[test]
fn any_result_section_means_to_us_what_it_means_to_them() {
    repeat(|| {
        let words = draw(vec(0..4_u32, 0..9)).into_iter().flat_map(u32::to_le_bytes);
        let body: Bytes = words.chain(draw(vec(0..2_u8, 0..3))).collect();
        let theirs = official::result_code(&body).zip(official::result_section_len(&body));
        let theirs = theirs.map(|(code, length)| if code == 0 { Ok(body.slice(length..)) } else { Err(code) });
        assert_eq!(reply_to(Operation::CreateStream).outcome(PROTOCOL, body.clone()).ok(), theirs, "{body:?}");
    });
}

#[test]
fn we_announce_and_accept_the_versions_that_they_do() {
    assert_eq!(PROTOCOL.version(), Version(official::IGGY_PROTOCOL_VERSION));
    let range = (Version(official::IGGY_PROTOCOL_VERSION_MIN), Version(official::IGGY_PROTOCOL_VERSION));
    assert_eq!(Protocol::within(range.0, range.1), Some(PROTOCOL));
    for version in (10..14).flat_map(|minor| (0..4).map(move |patch| Version::new(0, minor, patch))) {
        assert_eq!(Protocol::of(version) == Some(PROTOCOL), official::is_protocol_compatible(version.0), "{version}");
        assert_eq!(version.to_string(), ProtocolVersion(version.0).to_string());
    }
}
