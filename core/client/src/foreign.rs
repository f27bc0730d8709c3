//! The types that the binding generator treats as built in. Only the generator reads this file.
//!
//! Each crosses the boundary as serde writes it (docs/bindings.md); the second argument only satisfies the parser.

#![cfg(false)]

uniffi::custom_type!(u128, String, { remote });
uniffi::custom_type!(i128, String, { remote });
uniffi::custom_type!(Bytes, Vec<u8>, { remote });
uniffi::custom_type!(MessageId, Vec<u8>, { remote });
uniffi::custom_type!(Headers, Vec<Header>, { remote });
