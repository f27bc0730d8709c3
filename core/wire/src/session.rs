//! Logging in and out.

use std::fmt;

use crate::{Name, Reader, Result, Version, Wire, Writer};

impl Wire for Version {
    fn write(&self, out: &mut Writer) {
        out.write(&self.0);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.read().map(Self)
    }
}

/// A password or token, which never shows in debug output.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(pub Name);

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<secret>")
    }
}

impl Wire for Secret {
    fn write(&self, out: &mut Writer) {
        out.write(&self.0);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.read().map(Self)
    }
}

/// What a 0.12 client chooses at login, and shows to bind another connection to its session.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct BindSecret(pub [u8; 32]);

impl fmt::Debug for BindSecret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("<secret>")
    }
}

impl Wire for BindSecret {
    fn write(&self, out: &mut Writer) {
        out.write(&self.0);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.read().map(Self)
    }
}

records! {
    /// Opens a login in every version, so that a server can refuse the version before it reads on.
    Greeting { protocol: Version, sdk_name: Name, sdk_version: Name };

    Login { greeting: Greeting, bind_secret: BindSecret as Since12, username: Name, password: Secret, context: String }
        => Login -> LoggedIn;
    /// Nothing marks this form: a server tries it when the body is not a [`Login`].
    TokenLogin { greeting: Greeting, bind_secret: BindSecret as Since12, token: Secret, context: String }
        => Login -> LoggedIn;
    LoggedIn { user: u32, session: u64, protocol: Version, server_version: Name };

    /// `watermark` is the highest metadata `commit` that the client has seen.
    #[derive(Copy)]
    SessionIdentity { client: u128, session: u64, watermark: u64 };
    /// Logs a connection in to a session that exists. Session 0 asks after a login whose reply was lost.
    Bind { greeting: Greeting, identity: SessionIdentity, bind_secret: BindSecret } => Bind -> LoggedIn;
    /// Lets this connection poll and store offsets for the group memberships of another.
    Attach { identity: SessionIdentity } => Attach -> ();

    Logout {} => Logout -> ();
}
