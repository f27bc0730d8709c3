//! Passwords and tokens, and the hashes in which they are stored.

use std::ops::RangeInclusive;

use argon2::Argon2;
use argon2::password_hash::{PasswordHash, PasswordHasher, PasswordVerifier, SaltString};
use blake2::{Blake2s256, Digest as _};

use crate::Error;
use crate::catalog::records::Digest;

pub(crate) const USERNAME_LENGTH: RangeInclusive<usize> = 3..=50;
pub(crate) const PASSWORD_LENGTH: RangeInclusive<usize> = 3..=100;

/// A user name and a password of the lengths that Iggy's clients accept.
pub struct Credentials {
    username: String,
    password: String,
}

impl Credentials {
    pub fn new(username: String, password: String) -> Result<Self, Error> {
        let check = |what, text: &str, allowed: RangeInclusive<usize>| {
            if allowed.contains(&text.len()) { Ok(()) } else { Err(Error::Credential { what, allowed }) }
        };
        check("user name", &username, USERNAME_LENGTH)?;
        check("password", &password, PASSWORD_LENGTH)?;
        Ok(Self { username, password })
    }

    /// The user `iggy`, with a random password that needs no escaping in a URL.
    pub fn generate() -> Result<Self, Error> {
        Ok(Self { username: "iggy".to_owned(), password: random_text()? })
    }

    pub fn username(&self) -> &str {
        &self.username
    }

    pub fn password(&self) -> &str {
        &self.password
    }
}

/// Slow on purpose.
pub(crate) fn hash(password: &str) -> Result<String, Error> {
    Ok(hash_with(password, random()?))
}

fn hash_with(password: &str, salt: [u8; 16]) -> String {
    let salt = SaltString::encode_b64(&salt).expect("16 bytes are a valid salt");
    Argon2::default().hash_password(password.as_bytes(), &salt).expect("the lengths are valid").to_string()
}

/// As slow without a hash as with one, so that the time does not tell which users exist.
pub(crate) fn verify(hash: Option<&str>, password: &str) -> bool {
    let Some(hash) = hash.and_then(|hash| PasswordHash::new(hash).ok()) else {
        std::hint::black_box(hash_with(password, [0; 16]));
        return false;
    };
    Argon2::default().verify_password(password.as_bytes(), &hash).is_ok()
}

pub(crate) fn new_token() -> Result<String, Error> {
    Ok(random_text()? + &random_text()?)
}

/// A token is 256 random bits, so it needs neither salt nor a slow hash.
pub(crate) fn digest(token: &str) -> Digest {
    Blake2s256::digest(token).into()
}

fn random_text() -> Result<String, Error> {
    Ok(format!("{:032x}", u128::from_le_bytes(random()?)))
}

fn random() -> Result<[u8; 16], Error> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(|error| Error::system("get random bytes", error.into()))?;
    Ok(bytes)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_digest_of_a_token_does_not_change() {
        assert_eq!(super::digest("abc")[..8], *b"\x50\x8c\x5e\x8c\x32\x7c\x14\xe2");
    }
}
