//! Users, their permissions and their tokens.

use crate::layout::{Layout, Prefixed, Tagged};
use crate::options::Options;
use crate::session::Secret;
use crate::{Identifier, Name, Reader, Result, Wire, Writer};

/// The values of a user's `status`.
pub const ACTIVE: u8 = 1;
pub const INACTIVE: u8 = 2;

records! {
    CreateUser {
        username: Name,
        password: Secret,
        status: u8,
        permissions: Option<Permissions> as Tagged<Prefixed>,
        options: Options,
    } => CreateUser -> UserDetails;
    UpdateUser { user: Identifier, username: Option<Name> as Tagged, status: Option<u8> as Tagged, options: Options }
        => UpdateUser -> ();
    DeleteUser { user: Identifier } => DeleteUser -> ();
    ChangePassword { user: Identifier, current: Secret, new: Secret } => ChangePassword -> ();
    UpdatePermissions { user: Identifier, permissions: Option<Permissions> as Tagged<Prefixed> }
        => UpdatePermissions -> ();
    GetUser { user: Identifier } => GetUser -> Option<UserDetails>;
    ListUsers {} => ListUsers -> UserList;

    User {
        id: u32,
        created_at: u64,
        status: u8,
        username: Name,
        options: Options as Prefixed,
        derived_options: Options as Since12<Prefixed>,
    };
    UserList { users: Vec<User> as ToEnd };

    #[derive(Default)]
    Permissions { global: GlobalPermissions, streams: Vec<StreamPermissions> as Chained };
    #[derive(Copy, Default)]
    GlobalPermissions {
        manage_servers: bool,
        read_servers: bool,
        manage_users: bool,
        read_users: bool,
        manage_streams: bool,
        read_streams: bool,
        manage_topics: bool,
        read_topics: bool,
        poll_messages: bool,
        send_messages: bool,
    };
    #[derive(Default)]
    StreamPermissions {
        stream: u32,
        manage_stream: bool,
        read_stream: bool,
        manage_topics: bool,
        read_topics: bool,
        poll_messages: bool,
        send_messages: bool,
        topics: Vec<TopicPermissions> as Chained,
    };
    #[derive(Copy, Default)]
    TopicPermissions { topic: u32, manage_topic: bool, read_topic: bool, poll_messages: bool, send_messages: bool };

    /// `expiry` is a length of time. 0 and the largest number both mean never.
    CreateToken { name: Name, expiry: u64 } => CreateToken -> Secret;
    DeleteToken { name: Name } => DeleteToken -> ();
    ListTokens {} => ListTokens -> TokenList;
    /// `expires_at` is 0 for never.
    Token { name: Name, expires_at: u64 };
    TokenList { tokens: Vec<Token> as ToEnd };
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UserDetails {
    pub user: User,
    pub permissions: Option<Permissions>,
}

/// Here "no permissions" is four zero bytes, where a request has one.
impl Wire for UserDetails {
    fn write(&self, out: &mut Writer) {
        out.write(&self.user);
        Tagged::<Prefixed>::write(&self.permissions, out);
        if self.permissions.is_none() {
            out.raw(&[0; 3]);
        }
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let details = Self { user: input.read()?, permissions: Tagged::<Prefixed>::read(input)? };
        if details.permissions.is_none() {
            input.take(3)?;
        }
        Ok(details)
    }
}
