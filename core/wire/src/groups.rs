//! Consumer groups.

use crate::topics::TopicPath;
use crate::{Identifier, Name};

records! {
    GroupPath { topic: TopicPath, group: Identifier };

    CreateGroup { topic: TopicPath, name: Name } => CreateGroup -> GroupDetails;
    DeleteGroup { group: GroupPath } => DeleteGroup -> ();
    JoinGroup { group: GroupPath } => JoinGroup -> ();
    LeaveGroup { group: GroupPath } => LeaveGroup -> ();
    GetGroup { group: GroupPath } => GetGroup -> Option<GroupDetails>;
    ListGroups { topic: TopicPath } => ListGroups -> GroupList;
    /// No assignment at all means that the client is not a member.
    SyncGroup { group: GroupPath } => SyncGroup -> Option<Assignment>;

    Group { id: u32, partitions: u32, members: u32, name: Name };
    Member { id: u32, partitions: Vec<u32> };
    GroupDetails { group: Group, members: Vec<Member> as ToEnd };
    GroupList { groups: Vec<Group> as ToEnd };
    Assignment { generation: u64, partitions: Vec<u32> };
}
