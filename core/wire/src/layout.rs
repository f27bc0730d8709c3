//! Records, and the ways in which their fields can be laid out.

use std::marker::PhantomData;

use bytes::Bytes;

use crate::{Protocol, Reader, Result, Wire, WireError, Writer};

/// A field's layout where it is not that of its type.
pub(crate) trait Layout<T> {
    fn write(value: &T, out: &mut Writer);
    fn read(input: &mut Reader) -> Result<T>;
}

pub(crate) struct Plain;

impl<T: Wire> Layout<T> for Plain {
    fn write(value: &T, out: &mut Writer) {
        value.write(out);
    }
    fn read(input: &mut Reader) -> Result<T> {
        T::read(input)
    }
}

/// Values up to the end of the body, with no count.
pub(crate) struct ToEnd;

impl<T: Wire> Layout<Vec<T>> for ToEnd {
    fn write(items: &Vec<T>, out: &mut Writer) {
        items.iter().for_each(|item| out.write(item));
    }
    fn read(input: &mut Reader) -> Result<Vec<T>> {
        std::iter::from_fn(|| (!input.is_empty()).then(|| input.read())).collect()
    }
}

/// A value behind its length as a `u32`.
pub(crate) struct Prefixed;

impl<T: Wire> Layout<T> for Prefixed {
    fn write(value: &T, out: &mut Writer) {
        out.sized(|out| out.write(value));
    }
    fn read(input: &mut Reader) -> Result<T> {
        T::decode(input.protocol, input.read()?)
    }
}

/// A presence byte, then a number that is written either way.
pub(crate) struct Flagged;

impl Layout<Option<u32>> for Flagged {
    fn write(value: &Option<u32>, out: &mut Writer) {
        out.write(&value.is_some());
        out.write(&value.unwrap_or(0));
    }
    fn read(input: &mut Reader) -> Result<Option<u32>> {
        let present: bool = input.read()?;
        Ok(present.then_some(input.read()?))
    }
}

/// A presence byte, then the value if there is one.
pub(crate) struct Tagged<L = Plain>(PhantomData<L>);

impl<T, L: Layout<T>> Layout<Option<T>> for Tagged<L> {
    fn write(value: &Option<T>, out: &mut Writer) {
        out.write(&value.is_some());
        value.iter().for_each(|value| L::write(value, out));
    }
    fn read(input: &mut Reader) -> Result<Option<T>> {
        input.read::<bool>()?.then(|| L::read(input)).transpose()
    }
}

/// Values behind a `u8` count. Any beyond 255 are left out.
pub(crate) struct Few;

impl<T: Wire> Layout<Vec<T>> for Few {
    fn write(items: &Vec<T>, out: &mut Writer) {
        out.write(&(items.len().min(255) as u8));
        items.iter().take(255).for_each(|item| out.write(item));
    }
    fn read(input: &mut Reader) -> Result<Vec<T>> {
        let count: u8 = input.read()?;
        input.repeat(count.into())
    }
}

/// Values that each follow a 1, and then a 0.
pub(crate) struct Chained;

impl<T: Wire> Layout<Vec<T>> for Chained {
    fn write(items: &Vec<T>, out: &mut Writer) {
        for item in items {
            out.write(&true);
            out.write(item);
        }
        out.write(&false);
    }
    fn read(input: &mut Reader) -> Result<Vec<T>> {
        std::iter::from_fn(|| <Tagged as Layout<Option<T>>>::read(input).transpose()).collect()
    }
}

/// Bytes up to the end of the body.
pub(crate) struct Rest;

impl Layout<Bytes> for Rest {
    fn write(bytes: &Bytes, out: &mut Writer) {
        out.raw(bytes);
    }
    fn read(input: &mut Reader) -> Result<Bytes> {
        Ok(input.take_rest())
    }
}

/// The last field of a body that a server refuses if anything follows.
pub(crate) struct Last;

impl<T: Wire> Layout<T> for Last {
    fn write(value: &T, out: &mut Writer) {
        value.write(out);
    }
    fn read(input: &mut Reader) -> Result<T> {
        let value = input.read()?;
        input.is_empty().then_some(value).ok_or(WireError::Invalid("a body that goes on after its last field"))
    }
}

/// A field that only protocol 0.12 has if `NEW`, and otherwise only 0.11. Where it is absent it reads as its default.
pub(crate) struct Versioned<const NEW: bool, L>(PhantomData<L>);

pub(crate) type Since12<L = Plain> = Versioned<true, L>;
pub(crate) type Before12<L = Plain> = Versioned<false, L>;

impl<const NEW: bool, T: Default, L: Layout<T>> Layout<T> for Versioned<NEW, L> {
    fn write(value: &T, out: &mut Writer) {
        if (out.protocol >= Protocol::V0_12) == NEW {
            L::write(value, out);
        }
    }
    fn read(input: &mut Reader) -> Result<T> {
        if (input.protocol >= Protocol::V0_12) == NEW { L::read(input) } else { Ok(T::default()) }
    }
}

/// Declares structs whose fields follow each other on the wire. `as` names a field's [`Layout`], and
/// `=> Command -> Reply` makes the struct a [`Request`](crate::Request).
macro_rules! records {
    (@layout) => { $crate::layout::Plain };
    (@layout $layout:ident $($inner:ident)?) => { $crate::layout::$layout$(<$crate::layout::$inner>)? };
    ($(
        $(#[$meta:meta])*
        $name:ident { $($(#[$field_meta:meta])* $field:ident: $type:ty $(as $layout:ident $(<$inner:ident>)?)?),* $(,)? }
        $(=> $command:ident -> $reply:ty)?;
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name { $($(#[$field_meta])* pub $field: $type),* }

        impl $crate::Wire for $name {
            fn write(&self, _out: &mut $crate::Writer) {
                $(<records!(@layout $($layout $($inner)?)?) as $crate::layout::Layout<$type>>::write(&self.$field, _out);)*
            }
            fn read(_input: &mut $crate::Reader) -> $crate::Result<Self> {
                Ok(Self { $($field: <records!(@layout $($layout $($inner)?)?) as $crate::layout::Layout<$type>>::read(_input)?),* })
            }
        }

        $(impl $crate::Request for $name {
            const COMMAND: $crate::Command = $crate::Command::$command;
            type Reply = $reply;
        })?
    )*};
}
