//! The commands, and how a request header names them.

use crate::{Protocol, Wire};

/// Which of the server's logs a command goes through. It decides when a retry is safe.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plane {
    /// Login and logout.
    Session,
    /// A write to the cluster's metadata, which the server de-duplicates by request number.
    Metadata,
    /// A write to one partition.
    Partition,
    /// Not replicated.
    Read,
}

/// A request body with a fixed command.
pub trait Request: Wire + Sync {
    const COMMAND: Command;
    type Reply: Wire;
}

/// The operation byte of every read, which is named by its code instead.
pub(crate) const READ: u8 = 2;

macro_rules! commands {
    ($($plane:ident { $($name:ident = $number:literal),* $(,)? })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($name,)*)* }

        impl Command {
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            pub const fn plane(self) -> Plane {
                match self { $($(Self::$name => Plane::$plane,)*)* }
            }

            const fn number(self) -> u32 {
                match self { $($(Self::$name => $number,)*)* }
            }
        }
    };
}

commands! {
    Session { Login = 1, Logout = 3 }
    Metadata {
        CreateStream = 128, UpdateStream = 129, DeleteStream = 130, PurgeStream = 131,
        CreateTopic = 132, UpdateTopic = 133, DeleteTopic = 134, PurgeTopic = 135,
        CreatePartitions = 136, DeletePartitions = 137, DeleteSegments = 138,
        CreateGroup = 139, DeleteGroup = 140, JoinGroup = 148, LeaveGroup = 149,
        CreateUser = 141, UpdateUser = 142, DeleteUser = 143, ChangePassword = 144, UpdatePermissions = 145,
        CreateToken = 146, DeleteToken = 147, UpdateResource = 150,
    }
    Partition { Send = 160, StoreOffset = 161, DeleteOffset = 162 }
    Read {
        Ping = 1, GetStats = 10, GetSnapshot = 11, GetCluster = 12, DescribeOptions = 13,
        Attach = 14, Bind = 15, GetMetadataChanges = 17,
        GetMe = 20, GetClient = 21, ListClients = 22, GetUser = 31, ListUsers = 32, ListTokens = 41,
        Poll = 100, Flush = 102, GetPollRoute = 103, PollOnPrimary = 104, GetRoute = 105, LongPoll = 106,
        Cancel = 108, Fetch = 109, GetOffset = 120, GetOffsetRoute = 123,
        GetStream = 200, ListStreams = 201, GetTopic = 300, ListTopics = 301,
        GetGroup = 600, ListGroups = 601, SyncGroup = 606,
    }
}

impl Command {
    /// Whether a server of this protocol knows the command.
    pub const fn exists_in(self, protocol: Protocol) -> bool {
        use Command::*;
        match self {
            UpdateStream | UpdateTopic | UpdateUser | PurgeStream | PurgeTopic | Flush | Attach | GetPollRoute
            | PollOnPrimary | GetOffsetRoute => matches!(protocol, Protocol::V0_11),
            UpdateResource | Bind | GetMetadataChanges | GetRoute | LongPoll | Cancel | Fetch => {
                matches!(protocol, Protocol::V0_12)
            }
            _ => true,
        }
    }

    /// The command that Iggy's documentation gives this code, which for a write is not what its header carries.
    pub fn with_code(code: u32) -> Option<Self> {
        use Command::*;
        Some(match code {
            16 => UpdateResource,
            33 => CreateUser,
            34 => DeleteUser,
            35 => UpdateUser,
            36 => UpdatePermissions,
            37 => ChangePassword,
            39 => Logout,
            40 | 45 => Login,
            42 => CreateToken,
            43 => DeleteToken,
            101 => Send,
            121 => StoreOffset,
            122 => DeleteOffset,
            202 => CreateStream,
            203 => DeleteStream,
            204 => UpdateStream,
            205 => PurgeStream,
            302 => CreateTopic,
            303 => DeleteTopic,
            304 => UpdateTopic,
            305 => PurgeTopic,
            402 => CreatePartitions,
            403 => DeletePartitions,
            503 => DeleteSegments,
            602 => CreateGroup,
            603 => DeleteGroup,
            604 => JoinGroup,
            605 => LeaveGroup,
            _ => return Self::at(READ, code),
        })
    }

    /// The operation byte and the command code of a request header.
    pub const fn address(self) -> (u8, u32) {
        match self.plane() {
            Plane::Read => (READ, self.number()),
            _ => (self.number() as u8, 0),
        }
    }

    /// The command that a request header names, if this crate knows it.
    pub fn at(operation: u8, code: u32) -> Option<Self> {
        let address = (operation, if operation == READ { code } else { 0 });
        Self::ALL.iter().copied().find(|command| command.address() == address)
    }
}
