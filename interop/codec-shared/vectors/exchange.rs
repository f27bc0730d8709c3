//! A request and its reply as whole frames, with headers filled in as the official SDK and the server fill them.

use std::mem::offset_of;

use iggy_binary_protocol::codes::{LOGIN_REGISTER_CODE, LOGIN_REGISTER_WITH_PAT_CODE};
use iggy_binary_protocol::{Command, HEADER_SIZE, Operation, ReplyHeader, RequestHeader, WireEncode};
use serde_json::{Map, Value, json};
use twox_hash::XxHash3_64;

/// The session that the recorded reply to a login grants.
pub const SESSION: u64 = 1;

#[derive(Clone)]
pub struct Exchange {
    operation: Operation,
    request: Vec<u8>,
    varying: Map<String, Value>,
    reply: Vec<u8>,
    times: &'static str,
}

pub fn request(code: u32, body: impl WireEncode) -> Exchange {
    raw_request(code, &body.to_bytes())
}

/// A request that must come once, and that gets no reply unless one is added.
pub fn raw_request(code: u32, body: &[u8]) -> Exchange {
    let operation = match code {
        LOGIN_REGISTER_CODE | LOGIN_REGISTER_WITH_PAT_CODE => Operation::Register,
        iggy_binary_protocol::codes::LOGOUT_USER_CODE => Operation::Logout,
        _ => Operation::from_command_code(code).unwrap_or(Operation::NonReplicated),
    };
    let mut header = RequestHeader {
        command: Command::Request,
        operation,
        size: (HEADER_SIZE + body.len()) as u32,
        session: if operation == Operation::Register { 0 } else { SESSION },
        ..RequestHeader::default()
    };
    if operation == Operation::NonReplicated {
        header.reserved[..4].copy_from_slice(&code.to_le_bytes());
    } else if !operation.is_partition() {
        header.request_checksum = XxHash3_64::oneshot(body).into();
    }
    #[cfg(feature = "v12")]
    if operation == Operation::NonReplicated {
        header.minimum_metadata_op = SESSION;
    }
    let request = [bytemuck::bytes_of(&header), body].concat();
    let mut exchange = Exchange { operation, request, varying: Map::new(), reply: Vec::new(), times: "once" };
    exchange.vary("client", offset_of!(RequestHeader, client), 16);
    exchange.vary("request", offset_of!(RequestHeader, request), 8);
    if cfg!(feature = "v12") && header.request_checksum != 0 {
        exchange.vary("request id", offset_of!(RequestHeader, request_checksum), 16);
    }
    exchange
}

impl Exchange {
    /// Lists a field as varying, and clears it.
    pub fn vary(&mut self, name: &str, at: usize, length: usize) {
        self.request[at..at + length].fill(0);
        self.varying.insert(name.into(), json!([at, length]));
    }

    /// For a 0.12 login, which has a random secret behind `greeting`, and so a random checksum.
    pub fn with_bind_secret(mut self, greeting: &impl WireEncode) -> Self {
        self.vary("bind secret", HEADER_SIZE + greeting.encoded_size(), 32);
        self.vary("request id", offset_of!(RequestHeader, request_checksum), 16);
        self
    }

    /// Names the partition that the request is for.
    #[cfg(feature = "v12")]
    pub fn within(mut self, context: iggy_binary_protocol::PartitionContext) -> Self {
        let mut header = self.header();
        context.stamp(&mut header);
        self.request[..HEADER_SIZE].copy_from_slice(bytemuck::bytes_of(&header));
        self
    }

    #[cfg(feature = "v12")]
    fn header(&self) -> RequestHeader {
        bytemuck::checked::pod_read_unaligned(&self.request[..HEADER_SIZE])
    }

    pub fn size(&self) -> usize {
        self.request.len()
    }

    pub fn at_least_once(self) -> Self {
        Self { times: "at_least_once", ..self }
    }

    pub fn any_number_of_times(self) -> Self {
        Self { times: "any", ..self }
    }

    /// Answers with a frame that a real server sent.
    pub fn recorded(self, name: &str) -> Self {
        Self { reply: recorded_reply(name), ..self }
    }

    /// Answers with a whole frame that is not a reply.
    pub fn evicted(self, eviction: iggy_binary_protocol::EvictionHeader) -> Self {
        Self { reply: bytemuck::bytes_of(&eviction).into(), ..self }
    }

    pub fn reply(self, payload: impl WireEncode) -> Self {
        self.raw_reply(&payload.to_bytes())
    }

    /// Answers with success and no payload.
    pub fn done(self) -> Self {
        self.raw_reply(&[])
    }

    pub fn raw_reply(self, payload: &[u8]) -> Self {
        let no_errors: &[u8] = if self.operation.is_result_framed() { &[0; 4] } else { &[] };
        self.framed(0, &[no_errors, payload].concat())
    }

    /// Answers with an error in the header.
    pub fn status(self, code: u32) -> Self {
        self.framed(code, &[])
    }

    /// Answers with an error in the result section.
    pub fn result(self, code: u32) -> Self {
        let section = [1, 0, code].map(u32::to_le_bytes).concat();
        assert_eq!(iggy_binary_protocol::result_code(&section), Some(code));
        self.framed(0, &section)
    }

    fn framed(self, status: u32, body: &[u8]) -> Self {
        let size = (HEADER_SIZE + body.len()) as u32;
        let header =
            ReplyHeader { command: Command::Reply, operation: self.operation, size, status, ..Default::default() };
        #[cfg(feature = "v12")]
        let header = ReplyHeader {
            commit: SESSION,
            reserved: [u8::from(status == 0 && self.operation != Operation::NonReplicated), 0, 0, 0],
            partition_incarnation: self.header().partition_incarnation,
            ..header
        };
        Self { reply: [bytemuck::bytes_of(&header), body].concat(), ..self }
    }

    pub fn json(&self) -> Value {
        json!({"times": self.times, "request": text(&self.request), "varying": self.varying,
            "reply": text(&self.reply)})
    }
}

pub fn recorded_reply(name: &str) -> Vec<u8> {
    let file = std::fs::read(crate::in_repository("bindings/vectors/captures/iggy-0.9.0-edge.5.json"));
    let captures: Vec<Value> = serde_json::from_slice(&file.expect("the captures exist")).expect("they are JSON");
    let capture = captures.iter().find(|it| it["name"] == name).unwrap_or_else(|| panic!("{name} was not recorded"));
    hex::decode(capture["reply_hex"].as_str().expect("it has a reply")).expect("it is hex")
}

/// Hex, in which `(n)` stands for n zero bytes.
fn text(bytes: &[u8]) -> String {
    let runs = bytes.chunk_by(|one, next| (*one == 0) == (*next == 0));
    runs.map(|run| if run[0] == 0 && run.len() > 3 { format!("({})", run.len()) } else { hex::encode(run) }).collect()
}
