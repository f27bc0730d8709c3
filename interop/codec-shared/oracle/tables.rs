//! Our status codes and kinds of header beside the official tables, which are read from the source of `iggy_common`.

use std::path::Path;
use std::process::Command;

use lurcher_wire::fields::kind::*;
use lurcher_wire::status::{self, *};
use serde_json::Value;

macro_rules! names {
    ($($ours:ident = $theirs:ident,)*) => { &[$(($ours, stringify!($theirs))),*] };
}

const IN_BOTH: &[(u32, &str)] = names! {
    ERROR = Error, INVALID_COMMAND = InvalidCommand, INVALID_FORMAT = InvalidFormat,
    FEATURE_UNAVAILABLE = FeatureUnavailable, INVALID_IDENTIFIER = InvalidIdentifier,
    RESOURCE_NOT_FOUND = ResourceNotFound, STALE_CLIENT = StaleClient, UNAUTHENTICATED = Unauthenticated,
    UNAUTHORIZED = Unauthorized, INVALID_CREDENTIALS = InvalidCredentials, INVALID_USERNAME = InvalidUsername,
    INVALID_PASSWORD = InvalidPassword, INVALID_USER_STATUS = InvalidUserStatus, USER_EXISTS = UserAlreadyExists,
    USER_INACTIVE = UserInactive, CANNOT_DELETE_USER = CannotDeleteUser,
    CANNOT_CHANGE_PERMISSIONS = CannotChangePermissions, INVALID_TOKEN_NAME = InvalidPersonalAccessTokenName,
    TOKEN_EXISTS = PersonalAccessTokenAlreadyExists, TOO_MANY_TOKENS = PersonalAccessTokensLimitReached,
    INVALID_TOKEN = InvalidPersonalAccessToken, TOKEN_EXPIRED = PersonalAccessTokenExpired,
    TOO_MANY_USERS = UsersLimitReached, INVALID_TOKEN_EXPIRY = InvalidPersonalAccessTokenExpiry,
    NOT_COMMITTED = TransientNotCommitted, NOT_ACCEPTED = TransientNotAccepted, ALREADY_APPLIED = RequestAlreadyApplied,
    INVALID_SIZE = InvalidSizeBytes, CLIENT_NOT_FOUND = ClientNotFound, STREAM_NOT_FOUND = StreamIdNotFound,
    STREAM_NAME_NOT_FOUND = StreamNameNotFound, STREAM_EXISTS = StreamNameAlreadyExists,
    INVALID_STREAM_NAME = InvalidStreamName, INVALID_TOPIC_SIZE = InvalidTopicSize, TOO_MANY_STREAMS = TooManyStreams,
    TOPIC_NOT_FOUND = TopicIdNotFound, TOPIC_NAME_NOT_FOUND = TopicNameNotFound, TOPIC_EXISTS = TopicNameAlreadyExists,
    INVALID_TOPIC_NAME = InvalidTopicName, TOO_MANY_PARTITIONS = TooManyPartitions,
    INVALID_REPLICATION_FACTOR = InvalidReplicationFactor, INVALID_PARTITIONS_COUNT = InvalidPartitionsCount,
    TOO_MANY_TOPICS = TooManyTopics, PARTITION_NOT_FOUND = PartitionNotFound, NO_PARTITIONS = NoPartitions,
    TOPIC_FULL = TopicFull, OFFSET_NOT_FOUND = ConsumerOffsetNotFound, TOO_MANY_OFFSETS = TooManyConsumerOffsets,
    CANNOT_APPEND = CannotAppendMessage, INVALID_MESSAGES_SIZE = InvalidMessagesSize,
    INVALID_BATCH_CHECKSUM = InvalidBatchChecksum, UNSUPPORTED_OPTION = UnsupportedOptionKey,
    INVALID_OPTION_VALUE = InvalidOptionValue, OPTIONS_TOO_LARGE = OptionsBlockTooLarge, INVALID_OFFSET = InvalidOffset,
    GROUP_NOT_FOUND = ConsumerGroupIdNotFound, GROUP_NAME_NOT_FOUND = ConsumerGroupNameNotFound,
    GROUP_EXISTS = ConsumerGroupNameAlreadyExists, NOT_A_MEMBER = ConsumerGroupMemberNotFound,
    PARTITION_NOT_OWNED = ConsumerGroupPartitionNotOwned, CANNOT_READ_FILE = CannotReadFile,
    CANNOT_SYNC_FILE = CannotSyncFile, ALREADY_BOUND = AlreadyAuthenticated, INVALID_SESSION = InvalidSession,
    SHARD_UNREACHABLE = ShardCommunicationError,
};

const IN_0_12: &[(u32, &str)] = names! {
    REQUEST_TOO_OLD = RequestTooOld, HISTORY_UNAVAILABLE = HistoryUnavailable, LIFECYCLE_BUSY = LifecycleBusy,
    NOT_PRIMARY = NotPrimary, POLL_CAPACITY = DeferredPollCapacityExceeded,
    PRODUCER_OUT_OF_ORDER = ProducerSequenceOutOfOrder, PRODUCER_FENCED = ProducerEpochFenced,
    PRODUCER_UNKNOWN = ProducerUnknown, PRODUCER_PARTITION_REQUIRED = ProducerPartitionRequired,
    PARTITIONS_LIMIT = PartitionsLimitReached, RESIZE_DISABLED = PartitionResizeDisabled,
    HISTORY_CHANGED = PartitionHistoryChanged, OPTION_NOT_UPDATABLE = OptionNotUpdatable,
    OPTION_NOT_RESETTABLE = OptionNotResettable, OPTION_READ_ONLY = ReadOnlyOption,
    ENCRYPTION_UNAVAILABLE = StreamEncryptionUnavailable, UNSUPPORTED_CRITICAL_OPTION = UnsupportedCriticalOption,
    CANNOT_MODIFY_ROOT = CannotModifyRootUser, TOO_MANY_GROUPS = TooManyConsumerGroups,
    SESSION_MISMATCH = SessionMismatch,
};

fn their_source(file: &str) -> String {
    let metadata = Command::new(env!("CARGO")).args(["metadata", "--locked", "--format-version=1"]).output().unwrap();
    assert!(metadata.status.success(), "{}", String::from_utf8_lossy(&metadata.stderr));
    let metadata: Value = serde_json::from_slice(&metadata.stdout).unwrap();
    let package = metadata["packages"].as_array().unwrap().iter().find(|it| it["name"] == "iggy_common").unwrap();
    let manifest = Path::new(package["manifest_path"].as_str().unwrap());
    std::fs::read_to_string(manifest.with_file_name(file)).unwrap()
}

/// The number of the variant `name`, which is the first one after it.
fn their_code(source: &str, name: &str) -> Option<u32> {
    let (_, rest) = [" ", "("].iter().find_map(|next| source.split_once(&format!("\n    {name}{next}")))?;
    rest.split_once("= ")?.1.split_once(',')?.0.parse().ok()
}

#[test]
fn each_status_has_their_number() {
    let source = their_source("src/error/iggy_error.rs");
    for (code, name) in [IN_BOTH, if cfg!(feature = "v12") { IN_0_12 } else { &[] }].concat() {
        assert_eq!(their_code(&source, name), Some(code), "{name}");
    }
}

#[test]
fn each_status_is_listed_here() {
    let listed = [IN_BOTH, IN_0_12].concat();
    for code in (0..20_000).filter(|code| status::meaning(*code).is_some()) {
        assert!(listed.iter().any(|(listed, _)| *listed == code), "status {code}");
    }
}

#[test]
fn each_kind_of_header_has_their_number() {
    let source = their_source("src/types/message/user_headers.rs");
    let kinds: &[(u8, &str)] = names! {
        RAW = Raw, STRING = String, BOOL = Bool, I8 = Int8, I16 = Int16, I32 = Int32, I64 = Int64, I128 = Int128,
        U8 = Uint8, U16 = Uint16, U32 = Uint32, U64 = Uint64, U128 = Uint128, F32 = Float32, F64 = Float64,
    };
    for (kind, name) in kinds {
        assert!(source.contains(&format!("HeaderKind::{name} => {kind},")), "{name} is not {kind}");
    }
}
