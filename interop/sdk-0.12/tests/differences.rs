//! Every way in which our frames differ from the official SDK's in protocol 0.12. Keep `docs/frames.md` in step.

use crate::sdk::frames::Difference;

pub const DIFFERENCES: &[Difference] = &[
    Difference {
        fields: "greeting.sdk_name, greeting.sdk_version",
        frames: "login/Login, token login/Login",
        reason: "Each SDK names itself",
    },
    Difference {
        fields: "batch.header.origin_timestamp, batch.header.checksum",
        frames: "plain/Send",
        reason: "The time of sending, and the checksum over it",
    },
    Difference {
        fields: "header.client",
        frames: "plain/Poll, group/JoinGroup, group/SyncGroup, group/Fetch, group/StoreOffset, group/LeaveGroup",
        reason: "We read on other sessions than we send on, and each consumer has its own",
    },
    Difference {
        fields: "header.command, body",
        frames: "group/LeaveGroup",
        reason: "Our consumer leaves its group by logging its session out",
    },
    Difference {
        fields: "only official",
        frames: "LeaveGroup",
        reason: "Our consumer leaves its group by logging its session out",
    },
    Difference {
        fields: "only official",
        frames: "GetGroup",
        reason: "The official consumer checks that its group exists before it joins",
    },
    Difference {
        fields: "header.checksum",
        frames: "login/Login, token login/Login",
        reason: "Ours is the body's hash, which a 0.11 server checks before it says which version it wants",
    },
    Difference {
        fields: "batch.header.producer, batch.header.producer.id, batch.header.producer.epoch, batch.header.producer.sequence",
        frames: "plain/Send",
        reason: "Our producer is idempotent without being asked",
    },
    Difference {
        fields: "header.command, wait, min_count, max_bytes, timeout",
        frames: "plain/Poll",
        reason: "For a poll that does not wait, the official SDK sends a long poll with a wait of 0",
    },
    Difference { fields: "only official", frames: "LongPoll", reason: "We wait only in a fetch" },
    Difference { fields: "only ours", frames: "Poll", reason: "The official SDK sends a long poll with a wait of 0" },
    Difference {
        fields: "targets.strategy",
        frames: "group/Fetch",
        reason: "We read ahead of what is committed, so we name an offset",
    },
    Difference {
        fields: "count, max_bytes, targets.max_bytes, wait, timeout",
        frames: "group/Fetch",
        reason: "Each SDK chooses its own sizes and waits",
    },
    Difference {
        fields: "header.metadata_op",
        frames: "group/Fetch",
        reason: "We name the newest metadata that the session has seen, and the official SDK names none",
    },
    Difference {
        fields: "header.metadata_op",
        frames: "group/StoreOffset",
        reason: "The official SDK repeats that of the read, which a server that was since replaced might never reach",
    },
];
