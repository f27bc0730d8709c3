//! Every way in which our frames differ from the official SDK's in protocol 0.11. Keep `docs/frames.md` in step.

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
        frames: "plain/Poll, group/JoinGroup, group/SyncGroup, group/Poll, group/StoreOffset, group/LeaveGroup",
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
        fields: "header.request",
        frames: "ping/Ping, create/GetStream, create/GetTopic, plain/Poll, plain/GetOffset, group/SyncGroup, group/Poll",
        reason: "The official SDK gives a read the next write's number; we pipeline, so each has its own",
    },
    Difference {
        fields: "strategy",
        frames: "group/Poll",
        reason: "We read ahead of what is committed, so we name an offset",
    },
    Difference { fields: "count", frames: "group/Poll", reason: "Each SDK chooses its own sizes" },
];
