//! Bytes and statuses as they pass to and from C.

use std::mem::ManuallyDrop;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{ptr, slice};

use lurcher_bridge::{Error, ErrorKind, Outcome, encode};

/// How a function ended.
#[repr(C)]
pub enum Status {
    /// The buffer holds the result.
    Ok = 0,
    /// The buffer holds an `Error`.
    Error = 1,
    /// The work is not done yet. The buffer is empty.
    Pending = 2,
    /// The call was cancelled, or the queue closed. The buffer is empty.
    Cancelled = 3,
}

/// Bytes that the caller owns until `lurcher_free`. When `length` is zero, `data` is null and needs no freeing.
#[repr(C)]
pub struct Buffer {
    pub data: *mut u8,
    pub length: usize,
    pub capacity: usize,
}

impl From<Vec<u8>> for Buffer {
    fn from(bytes: Vec<u8>) -> Self {
        if bytes.is_empty() {
            return Self { data: ptr::null_mut(), length: 0, capacity: 0 };
        }
        let mut bytes = ManuallyDrop::new(bytes);
        Self { data: bytes.as_mut_ptr(), length: bytes.len(), capacity: bytes.capacity() }
    }
}

pub(crate) type Answer = (Status, Vec<u8>);

pub(crate) const PENDING: Answer = (Status::Pending, Vec::new());
pub(crate) const CANCELLED: Answer = (Status::Cancelled, Vec::new());

pub(crate) fn done(outcome: Outcome) -> Answer {
    outcome.map_or_else(|error| (Status::Error, encode(&error)), |bytes| (Status::Ok, bytes))
}

/// Runs `work`, stopping any panic, and stores its bytes in `out`.
///
/// # Safety
/// `out` must be valid for a write.
pub(crate) unsafe fn answer(out: *mut Buffer, work: impl FnOnce() -> Answer) -> Status {
    let panicked =
        || done(Err(Error::new(ErrorKind::Internal, "Lurcher has a bug, please report it: a call panicked")));
    let (status, bytes) = catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| panicked());
    // SAFETY: the caller's promise.
    unsafe { out.write(bytes.into()) };
    status
}

/// Runs `work`, with the type's default in place of a panic.
pub(crate) fn contained<T: Default>(work: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_default()
}

/// # Safety
/// `data` must be null, or valid for reading `length` bytes during `'a`.
pub(crate) unsafe fn borrow<'a>(data: *const u8, length: usize) -> &'a [u8] {
    // SAFETY: the caller's promise, and `data` is not null.
    if data.is_null() { &[] } else { unsafe { slice::from_raw_parts(data, length) } }
}
