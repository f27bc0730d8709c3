//! Generating one value in our type and in the official one, and checking that the two codecs agree on it.

use std::cell::RefCell;
use std::fmt::Debug;

use iggy_binary_protocol::{WireDecode, WireEncode};
use lurcher_wire::{Reader, Wire};
use proptest::prelude::*;
use proptest::strategy::ValueTree;
use proptest::test_runner::TestRunner;

use crate::PROTOCOL;

const CASES: usize = 100;

thread_local! {
    static RUNNER: RefCell<TestRunner> = RefCell::new(TestRunner::deterministic());
}

pub fn draw<S: Strategy>(strategy: S) -> S::Value {
    RUNNER.with_borrow_mut(|runner| strategy.new_tree(runner).expect("the strategy has no filter").current())
}

/// Runs `case` many times, with the same draws on every run of the test.
pub fn repeat(mut case: impl FnMut()) {
    RUNNER.set(TestRunner::deterministic());
    (0..CASES).for_each(|_| case());
}

/// One of our types, whose official counterpart is `T`.
pub trait Twin<T>: Sized {
    fn twins() -> (Self, T);
}

/// Pairs two structs by the names of their fields, so that a swap of two fields on the wire shows.
///
/// `ours: a | b` pairs a field with several of theirs. A field of the other protocol keeps its default. `then` sets what
/// cannot be drawn freely, such as a count.
macro_rules! twins {
    ($(
        $ours:ident = $theirs:ident { $($field:ident: $($their:ident)|+),* $(,)? }
        $(in V0_11 { $($old:ident: $their_old:ident),* })?
        $(in V0_12 { $($new:ident: $($their_new:ident)|+),* })?
        $(then $adjust:expr)?;
    )*) => {$(
        impl $crate::twin::Twin<$theirs> for $ours {
            #[allow(unused_parens)]
            fn twins() -> (Self, $theirs) {
                $(let $field = $crate::twin::Twin::twins();)*
                $($(#[cfg(not(feature = "v12"))] let $old = $crate::twin::Twin::twins();)*)?
                $($(#[cfg(feature = "v12")] let $new = $crate::twin::Twin::twins();)*)?
                let ours = Self {
                    $($field: $field.0,)*
                    $($(#[cfg(not(feature = "v12"))] $old: $old.0, #[cfg(feature = "v12")] $old: Default::default(),)*)?
                    $($(#[cfg(feature = "v12")] $new: $new.0, #[cfg(not(feature = "v12"))] $new: Default::default(),)*)?
                };
                $(let ($($their),+) = $field.1;)*
                $($(#[cfg(feature = "v12")] let ($($their_new),+) = $new.1;)*)?
                let theirs = $theirs {
                    $($($their,)+)*
                    $($(#[cfg(not(feature = "v12"))] $their_old: $old.1,)*)?
                    $($($(#[cfg(feature = "v12")] $their_new,)+)*)?
                };
                $(
                    let (mut ours, mut theirs) = (ours, theirs);
                    let adjust: fn(&mut Self, &mut $theirs) = $adjust;
                    adjust(&mut ours, &mut theirs);
                )?
                (ours, theirs)
            }
        }
    )*};
}

/// Pairs our struct of one field with what they have for that field.
#[cfg(not(feature = "v12"))]
macro_rules! wrappers {
    ($($ours:ident.$field:ident = $theirs:ty;)*) => {$(
        impl $crate::twin::Twin<$theirs> for $ours {
            fn twins() -> (Self, $theirs) {
                let ($field, theirs) = $crate::twin::Twin::twins();
                (Self { $field }, theirs)
            }
        }
    )*};
}

/// Each codec writes the same bytes, and reads all of them back into the value that it started with.
pub fn round_trip<O, T>()
where
    O: Twin<T> + Wire + PartialEq + Debug,
    T: WireEncode + WireDecode + Debug,
{
    repeat(|| {
        let (ours, theirs) = O::twins();
        let bytes = theirs.to_bytes();
        assert_eq!(hex::encode(ours.encode(PROTOCOL)), hex::encode(&bytes), "the bytes of {ours:?}");

        let mut input = Reader::new(PROTOCOL, bytes.clone());
        assert_eq!(input.read::<O>().as_ref(), Ok(&ours));
        assert!(input.is_empty(), "we leave bytes of {ours:?} unread");

        let (read, length) = T::decode(&bytes).unwrap_or_else(|cause| panic!("they refuse {ours:?}: {cause}"));
        // Their logins have no equality and hide their secrets, which the bytes then cover.
        assert_eq!(format!("{read:?}"), format!("{theirs:?}"));
        assert_eq!((read.to_bytes(), length), (bytes.clone(), bytes.len()));
    });
}

/// Of a request that is cut short, we accept what they accept and nothing else.
pub fn truncations<O: Twin<T> + Wire + Debug, T: WireEncode + WireDecode>() {
    repeat(|| {
        let (ours, theirs) = O::twins();
        let bytes = theirs.to_bytes();
        for length in [draw(0..=bytes.len()), bytes.len().saturating_sub(draw(1..=8_usize))] {
            let cut = bytes.slice(..length);
            let (we_accept, they_accept) = (O::decode(PROTOCOL, cut.clone()).is_ok(), T::decode(&cut).is_ok());
            assert_eq!(we_accept, they_accept, "{length} of the {} bytes of {ours:?}", bytes.len());
        }
    });
}

/// Our value for a field that both codecs hold in the same type.
pub fn any_of<T: Twin<T>>() -> T {
    T::twins().0
}
