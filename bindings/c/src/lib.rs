//! The bridge as C functions, which any thread may call. docs/bindings.md describes them.
//!
//! Times are nanoseconds, and a negative one means none. No function keeps a pointer that it was given.

mod buffer;

use std::ffi::c_char;
use std::time::Duration;

pub use buffer::{Buffer, Status};
use buffer::{CANCELLED, PENDING, answer, borrow, contained, done};
use lurcher_bridge::{self as bridge, Blocking, Call, Progress, Queue, Started};

fn duration(nanoseconds: i64) -> Option<Duration> {
    u64::try_from(nanoseconds).ok().map(Duration::from_nanos)
}

/// The hash of the model that this library was built from, as static text. An SDK refuses any but its own.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_model_hash() -> *const c_char {
    static TERMINATED: [u8; bridge::MODEL_HASH.len() + 1] = {
        let mut text = [0; bridge::MODEL_HASH.len() + 1];
        text.split_at_mut(bridge::MODEL_HASH.len()).0.copy_from_slice(bridge::MODEL_HASH.as_bytes());
        text
    };
    TERMINATED.as_ptr().cast()
}

/// Starts a blocking call, without blocking. On `PENDING` it stores a number in `call`, which must then go to
/// `lurcher_wait` until the call ends, or to `lurcher_cancel`.
///
/// # Safety
/// `arguments` must be null or hold `length` bytes, and `call` and `out` must be writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lurcher_call(
    handle: u64,
    operation: u32,
    arguments: *const u8,
    length: usize,
    timeout: i64,
    call: *mut u64,
    out: *mut Buffer,
) -> Status {
    // SAFETY: the caller's promises.
    unsafe {
        let request =
            Call { handle, operation, arguments: borrow(arguments, length).into(), timeout: duration(timeout) };
        answer(out, || match Blocking::start(request) {
            Started::Done(outcome) => done(outcome),
            Started::Pending(Blocking(number)) => {
                call.write(number);
                PENDING
            }
        })
    }
}

/// Drives a blocking call on this thread for at most `slice`. `PENDING` means that the slice ended first.
///
/// # Safety
/// `out` must be writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lurcher_wait(call: u64, slice: i64, out: *mut Buffer) -> Status {
    let wait = || match Blocking(call).wait(duration(slice)) {
        Progress::Done(outcome) => done(outcome),
        Progress::Pending => PENDING,
        Progress::Cancelled => CANCELLED,
    };
    // SAFETY: the caller's promise.
    unsafe { answer(out, wait) }
}

/// Cancels a blocking call, so that `lurcher_wait` returns `CANCELLED`. False if the call had already ended.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_cancel(call: u64) -> bool {
    contained(|| Blocking(call).cancel())
}

/// Opens a completion queue.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_queue_open() -> u64 {
    contained(|| Queue::open(|| {}).0)
}

/// Starts a call, without blocking. On `PENDING` the queue gets one completion with this `id`, perhaps before this
/// returns. No two calls in a queue may have the same `id`.
///
/// # Safety
/// `arguments` must be null or hold `length` bytes, and `out` must be writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lurcher_queue_submit(
    queue: u64,
    id: u64,
    handle: u64,
    operation: u32,
    arguments: *const u8,
    length: usize,
    timeout: i64,
    out: *mut Buffer,
) -> Status {
    // SAFETY: the caller's promises.
    unsafe {
        let request =
            Call { handle, operation, arguments: borrow(arguments, length).into(), timeout: duration(timeout) };
        answer(out, || Queue(queue).submit(id, request).map_or(PENDING, done))
    }
}

/// Cancels a submitted call. True means that it has no completion; false that it had finished, and has one.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_queue_cancel(queue: u64, id: u64) -> bool {
    contained(|| Queue(queue).cancel(id))
}

/// Waits at most `patience` for completions, and takes them all as a list of `(id: u64, failed: bool, bytes)`.
/// `PENDING` means that there were none, and `CANCELLED` that the queue is closed.
///
/// # Safety
/// `out` must be writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lurcher_queue_drain(queue: u64, patience: i64, out: *mut Buffer) -> Status {
    let drain = || match Queue(queue).drain(duration(patience)) {
        Some(completions) if completions.is_empty() => PENDING,
        Some(completions) => (Status::Ok, bridge::encode_completions(completions)),
        None => CANCELLED,
    };
    // SAFETY: the caller's promise.
    unsafe { answer(out, drain) }
}

/// Cancels a queue's calls, discards its completions and wakes its drainer.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_queue_close(queue: u64) {
    contained(|| Queue(queue).close());
}

/// Buffers an encoded `Message`, without blocking. `PENDING` means that there was no room and nothing was done:
/// pass the same bytes to the producer's `enqueue` operation, which waits.
///
/// # Safety
/// `message` must be null or hold `length` bytes, and `out` must be writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lurcher_enqueue(producer: u64, message: *const u8, length: usize, out: *mut Buffer) -> Status {
    // SAFETY: the caller's promises.
    unsafe {
        answer(out, || match bridge::try_enqueue_encoded(producer, borrow(message, length)) {
            Ok(false) => PENDING,
            other => done(other.map(|_| Vec::new())),
        })
    }
}

/// Consumes the next `count` messages of the run that `peek` gave with this ticket, without blocking.
/// False means that the run is stale: drop the rest of it and peek again.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_take(consumer: u64, ticket: u64, count: u32) -> bool {
    contained(|| bridge::take(consumer, ticket, count))
}

/// Takes the records logged so far, as a list of `(level: u32, message: String)`. `PENDING` means none.
///
/// # Safety
/// `out` must be writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lurcher_logs(out: *mut Buffer) -> Status {
    let drain = || match bridge::drain_logs() {
        records if records.is_empty() => PENDING,
        records => (Status::Ok, bridge::encode(&records)),
    };
    // SAFETY: the caller's promise.
    unsafe { answer(out, drain) }
}

/// Frees a handle, without blocking. An object that is still open is closed in the background, with a warning.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_release(handle: u64) {
    contained(|| bridge::release(handle));
}

/// The number of handles that have been neither closed nor released.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_open_handles() -> u64 {
    contained(|| bridge::open_handles() as u64)
}

/// The exit hook: closes every open client within about `timeout`, or five seconds. Take the logs afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn lurcher_shutdown(timeout: i64) {
    contained(|| bridge::shutdown(duration(timeout).unwrap_or(bridge::EXIT_TIMEOUT)));
}

/// Frees a buffer's bytes and leaves it empty.
///
/// # Safety
/// `buffer` must point to an empty buffer, or to one as this library filled it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn lurcher_free(buffer: *mut Buffer) {
    // SAFETY: by the caller's promise, a pointer that is not null comes from a `Vec` with these sizes.
    unsafe {
        let Buffer { data, length, capacity } = buffer.replace(Vec::new().into());
        if !data.is_null() {
            drop(Vec::from_raw_parts(data, length, capacity));
        }
    }
}
