//! Finding a partition's primary, and naming the partition that a request means.

use crate::messages::{Poll, Polled};
use crate::offsets::Cursor;
use crate::session::SessionIdentity;
use crate::system::Node;
use crate::topics::TopicPath;

records! {
    /// In 0.12, what a partition request is for. A retry keeps it, so that old work never reaches a new partition.
    #[derive(Copy, Default)]
    Context {
        /// Changes when a partition is recreated under its number.
        incarnation: u64,
        /// Changes when a group gives the partition to another member. 0 asks for whichever is in force.
        owner_generation: u64,
        /// The metadata that the server must have applied before it answers.
        metadata_op: u64,
    };

    GetRoute { topic: TopicPath, partition: u32 } => GetRoute -> Route;
    /// `primary` is a node's `replica`.
    Route { incarnation: u64, metadata_op: u64, view: u32, partitions: u32, primary: u8 };

    GetPollRoute { poll: Poll } => GetPollRoute -> SideRoute;
    GetOffsetRoute { cursor: Cursor } => GetOffsetRoute -> SideRoute;
    /// In 0.11, where to connect and what to attach there.
    SideRoute { identity: SessionIdentity, primary: Node };
    PollOnPrimary { poll: Poll } => PollOnPrimary -> Polled;
}
