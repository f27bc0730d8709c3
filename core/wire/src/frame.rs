//! Frames: a 256-byte header and a body.

use bytes::Bytes;
use twox_hash::XxHash3_64;

use crate::codec::{check_length, field, set_field};
use crate::routing::Context;
use crate::{Command, Protocol, Reader, Result, Version, WireError};

pub const HEADER_SIZE: usize = 256;

/// The largest frame that a server accepts by default. It drops the connection of a client that sends more.
pub const DEFAULT_MAX_FRAME_SIZE: usize = 64 << 20;

/// The largest frame that a server can be configured for.
pub const MAX_FRAME_SIZE: usize = 256 << 20;

pub type RawHeader = [u8; HEADER_SIZE];

const REQUEST: u8 = 5;
const REPLY: u8 = 8;
const EVICTION: u8 = 13;

/// The length of the body behind a header, in a frame of at most `max_frame_size` bytes.
pub fn body_length(header: &RawHeader, max_frame_size: usize) -> Result<usize> {
    let size = u32::from_le_bytes(field(header, 48)) as usize;
    check_length("the frame", size, HEADER_SIZE, max_frame_size)?;
    Ok(size - HEADER_SIZE)
}

/// Whether these could be the first bytes of a server's frame, as opposed to a line of some text protocol.
pub fn may_begin_reply(start: &[u8]) -> bool {
    match start.get(60) {
        Some(kind) => [REPLY, EVICTION].contains(kind),
        None => start.len() < 16 || !start.iter().all(|byte| byte.is_ascii_graphic() || byte.is_ascii_whitespace()),
    }
}

/// The `checksum` of a request with this body.
pub fn body_checksum(body: &[u8]) -> u128 {
    XxHash3_64::oneshot(body).into()
}

fn blank(kind: u8, body_length: usize) -> RawHeader {
    let mut header = [0; HEADER_SIZE];
    set_field(&mut header, 48, ((HEADER_SIZE + body_length) as u32).to_le_bytes());
    header[60] = kind;
    header
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RequestHeader {
    /// Never 0.
    pub client: u128,
    /// In 0.11, 0 or [`body_checksum`]. In 0.12, an id that stays the same when a write is sent again.
    pub checksum: u128,
    pub timestamp: u64,
    /// 0 for a login, and above 0 for every other write.
    pub request: u64,
    pub operation: u8,
    /// 0 for a login, and above 0 for every other write.
    pub session: u64,
    /// Names the command of a read.
    pub code: u32,
    /// All zero in 0.11.
    pub context: Context,
}

impl RequestHeader {
    pub fn new(command: Command, client: u128, session: u64, request: u64) -> Self {
        let (operation, code) = command.address();
        Self { client, request, operation, session, code, ..Self::default() }
    }

    pub fn command(&self) -> Option<Command> {
        Command::at(self.operation, self.code)
    }

    /// Whether the request is not replicated, be its command known or not.
    pub fn is_read(&self) -> bool {
        self.operation == crate::command::READ
    }

    pub fn encode(&self, body_length: usize) -> RawHeader {
        let mut header = blank(REQUEST, body_length);
        set_field(&mut header, 128, self.client.to_le_bytes());
        set_field(&mut header, 144, self.checksum.to_le_bytes());
        set_field(&mut header, 160, self.timestamp.to_le_bytes());
        set_field(&mut header, 168, self.request.to_le_bytes());
        header[176] = self.operation;
        set_field(&mut header, 184, self.session.to_le_bytes());
        set_field(&mut header, 196, self.code.to_le_bytes());
        set_field(&mut header, 200, self.context.incarnation.to_le_bytes());
        set_field(&mut header, 208, self.context.owner_generation.to_le_bytes());
        set_field(&mut header, 216, self.context.metadata_op.to_le_bytes());
        header
    }

    pub fn decode(header: &RawHeader) -> Result<Self> {
        if header[60] != REQUEST {
            return Err(WireError::Invalid("the kind of a request frame"));
        }
        Ok(Self {
            client: u128::from_le_bytes(field(header, 128)),
            checksum: u128::from_le_bytes(field(header, 144)),
            timestamp: u64::from_le_bytes(field(header, 160)),
            request: u64::from_le_bytes(field(header, 168)),
            operation: header[176],
            session: u64::from_le_bytes(field(header, 184)),
            code: u32::from_le_bytes(field(header, 196)),
            context: Context {
                incarnation: u64::from_le_bytes(field(header, 200)),
                owner_generation: u64::from_le_bytes(field(header, 208)),
                metadata_op: u64::from_le_bytes(field(header, 216)),
            },
        })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReplyHeader {
    pub request_checksum: u128,
    /// Not a reliable echo: a server may put its own connection id here.
    pub client: u128,
    pub op: u64,
    pub commit: u64,
    pub timestamp: u64,
    /// The only field that ties a reply to its request.
    pub request: u64,
    /// May differ from the request's.
    pub operation: u8,
    pub status: u32,
    /// In 0.12, whether the result is final and committed.
    pub committed: bool,
    /// In 0.12, an echo of the request's, or for a poll the one that was read.
    pub incarnation: u64,
}

impl ReplyHeader {
    /// A success that echoes `request`.
    pub fn to(request: &RequestHeader) -> Self {
        Self {
            request_checksum: request.checksum,
            client: request.client,
            timestamp: request.timestamp,
            request: request.request,
            operation: request.operation,
            incarnation: request.context.incarnation,
            ..Self::default()
        }
    }

    pub fn encode(&self, body_length: usize) -> RawHeader {
        let mut header = blank(REPLY, body_length);
        set_field(&mut header, 128, self.request_checksum.to_le_bytes());
        set_field(&mut header, 160, self.client.to_le_bytes());
        set_field(&mut header, 176, self.op.to_le_bytes());
        set_field(&mut header, 184, self.commit.to_le_bytes());
        set_field(&mut header, 192, self.timestamp.to_le_bytes());
        set_field(&mut header, 200, self.request.to_le_bytes());
        header[208] = self.operation;
        set_field(&mut header, 216, self.status.to_le_bytes());
        header[220] = self.committed.into();
        set_field(&mut header, 224, self.incarnation.to_le_bytes());
        header
    }

    /// Whether `commit` counts in the metadata log, and not in a partition's.
    pub fn is_of_metadata(&self) -> bool {
        self.operation != crate::command::READ && self.operation < 160
    }

    /// Whether a body with status 0 opens with a [`result_section`].
    pub fn has_result_section(&self) -> bool {
        matches!(self.operation, 1 | 64..=137 | 139..=150 | 161 | 162)
    }

    /// The payload of the reply, or the error code from whichever of the two channels carried one.
    pub fn outcome(&self, protocol: Protocol, body: Bytes) -> Result<std::result::Result<Bytes, u32>> {
        if self.status != 0 {
            return Ok(Err(self.status));
        }
        if !self.has_result_section() {
            return Ok(Ok(body));
        }
        let mut input = Reader::new(protocol, body);
        let count: u32 = input.read()?;
        // Each entry is an index and a result, and the first result stands for all.
        let entries = input.take((count as usize).saturating_mul(8))?;
        match entries.get(..8).map(|first| u32::from_le_bytes(field(first, 4))) {
            None | Some(0) => Ok(Ok(input.take_rest())),
            Some(code) => Ok(Err(code)),
        }
    }
}

/// What opens the body of a reply that [has one](ReplyHeader::has_result_section).
pub fn result_section(error: Option<u32>) -> Vec<u8> {
    match error {
        None => vec![0; 4],
        Some(code) => [1, 0, code].into_iter().flat_map(u32::to_le_bytes).collect(),
    }
}

/// The server's notice that a session is over. It names no request and has no body.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Eviction {
    pub client: u128,
    pub reason: u8,
    /// The versions that the server accepts, with [`Self::INCOMPATIBLE_PROTOCOL`] only.
    pub lowest: Version,
    pub highest: Version,
}

impl Eviction {
    pub const NO_SESSION: u8 = 1;
    pub const SESSION_TOO_LOW: u8 = 7;
    pub const SESSION_RELEASE_MISMATCH: u8 = 8;
    pub const INVALID_CREDENTIALS: u8 = 9;
    pub const INVALID_TOKEN: u8 = 10;
    pub const USER_INACTIVE: u8 = 11;
    pub const SESSION_ERROR: u8 = 12;
    pub const STALE_CLIENT: u8 = 13;
    pub const INCOMPATIBLE_PROTOCOL: u8 = 14;
    pub const MALFORMED_LOGIN: u8 = 15;

    pub fn encode(&self) -> RawHeader {
        let mut header = blank(EVICTION, 0);
        set_field(&mut header, 128, self.client.to_le_bytes());
        set_field(&mut header, 144, self.highest.0.to_le_bytes());
        set_field(&mut header, 148, self.lowest.0.to_le_bytes());
        header[255] = self.reason;
        header
    }
}

/// The header of a frame that a server sends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerHeader {
    Reply(ReplyHeader),
    Eviction(Eviction),
}

impl ServerHeader {
    pub fn decode(header: &RawHeader) -> Result<Self> {
        match header[60] {
            REPLY => Ok(Self::Reply(ReplyHeader {
                request_checksum: u128::from_le_bytes(field(header, 128)),
                client: u128::from_le_bytes(field(header, 160)),
                op: u64::from_le_bytes(field(header, 176)),
                commit: u64::from_le_bytes(field(header, 184)),
                timestamp: u64::from_le_bytes(field(header, 192)),
                request: u64::from_le_bytes(field(header, 200)),
                operation: header[208],
                status: u32::from_le_bytes(field(header, 216)),
                committed: header[220] == 1,
                incarnation: u64::from_le_bytes(field(header, 224)),
            })),
            EVICTION => Ok(Self::Eviction(Eviction {
                client: u128::from_le_bytes(field(header, 128)),
                highest: Version(u32::from_le_bytes(field(header, 144))),
                lowest: Version(u32::from_le_bytes(field(header, 148))),
                reason: header[255],
            })),
            _ => Err(WireError::Invalid("the kind of a reply frame")),
        }
    }
}
