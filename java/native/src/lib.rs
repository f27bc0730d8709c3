//! The methods of `io.lurcher.Native`, which documents them. Nothing here calls into Java or keeps a reference to it.

mod arrays;
mod staged;

use std::cell::{Cell, RefCell};
use std::time::Duration;

use jni::errors::{Result, ThrowRuntimeExAndDefault};
use jni::objects::{JByteArray, JClass, JString};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, EnvUnowned, jni_mangle};
use lurcher_bridge::{self as bridge, Blocking, Call, Completion, Outcome, Progress, Queue, Started};

use crate::arrays::Filled;
use crate::staged::Staged;

thread_local! {
    /// The reply of this thread's blocking call, until Java has an array for it.
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static FAILED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, and turns a JNI failure or a panic into a Java exception.
fn guarded<'a, T: Default>(mut env: EnvUnowned<'a>, work: impl FnOnce(&mut Env<'a>) -> Result<T>) -> T {
    env.with_env(work).resolve::<ThrowRuntimeExAndDefault>()
}

/// A new array, or null.
fn write<'a>(env: EnvUnowned<'a>, bytes: Option<Vec<u8>>) -> JByteArray<'a> {
    bytes.map_or_else(JByteArray::default, |bytes| guarded(env, |env| env.byte_array_from_slice(&bytes)))
}

fn call(handle: jlong, operation: jint, arguments: &[u8], timeout_nanos: jlong) -> Call<'_> {
    let timeout = timeout_nanos.try_into().ok().map(Duration::from_nanos);
    Call { handle: handle as u64, operation: operation as u32, arguments: arguments.into(), timeout }
}

fn keep(outcome: Outcome) {
    FAILED.set(outcome.is_err());
    REPLY.set(outcome.unwrap_or_else(|error| bridge::encode(&error)));
}

#[jni_mangle("io.lurcher.Native")]
pub fn model_hash<'a>(env: EnvUnowned<'a>, _: JClass<'a>) -> JString<'a> {
    guarded(env, |env| JString::from_str(env, bridge::MODEL_HASH))
}

#[jni_mangle("io.lurcher.Native")]
pub fn stage<'a>(env: EnvUnowned<'a>, _: JClass<'a>, staged: jlong, piece: JByteArray<'a>, length: jint) -> jlong {
    // SAFETY: an encoder passes its own address, and an array with a length that is within it.
    let (staged, piece) = unsafe { (Staged::at(staged), Filled::new(piece, length)) };
    staged.append(&env, &piece)
}

#[jni_mangle("io.lurcher.Native")]
pub fn unstage(_: EnvUnowned, _: JClass, staged: jlong) {
    // SAFETY: an encoder passes its own address, once.
    unsafe { Staged::at(staged) }.free();
}

#[jni_mangle("io.lurcher.Native")]
#[allow(clippy::too_many_arguments)]
pub fn start<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    handle: jlong,
    operation: jint,
    staged: jlong,
    last: JByteArray<'a>,
    length: jint,
    timeout_nanos: jlong,
) -> jlong {
    // SAFETY: these are the parts of one encoder.
    let (staged, last) = unsafe { (Staged::at(staged), Filled::new(last, length)) };
    match staged.with(&env, &last, |arguments| Blocking::start(call(handle, operation, arguments, timeout_nanos))) {
        Started::Done(outcome) => {
            keep(outcome);
            0
        }
        Started::Pending(call) => call.0 as jlong,
    }
}

#[jni_mangle("io.lurcher.Native")]
pub fn finish(_: EnvUnowned, _: JClass, call: jlong) -> jlong {
    if call != 0 {
        let Progress::Done(outcome) = Blocking(call as u64).wait(None) else { return -1 };
        keep(outcome);
    }
    REPLY.with_borrow(Vec::len) as jlong
}

#[jni_mangle("io.lurcher.Native")]
pub fn collect<'a>(env: EnvUnowned<'a>, _: JClass<'a>, into: JByteArray<'a>) -> jboolean {
    guarded(env, |env| arrays::fill(env, &into, &REPLY.take()).map(|()| FAILED.get()))
}

#[jni_mangle("io.lurcher.Native")]
pub fn interrupt(_: EnvUnowned, _: JClass, call: jlong) {
    Blocking(call as u64).cancel();
}

#[jni_mangle("io.lurcher.Native")]
pub fn open_queue(_: EnvUnowned, _: JClass) -> jlong {
    Queue::open(|| {}).0 as jlong
}

#[jni_mangle("io.lurcher.Native")]
#[allow(clippy::too_many_arguments)]
pub fn submit<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    queue: jlong,
    id: jlong,
    handle: jlong,
    operation: jint,
    staged: jlong,
    last: JByteArray<'a>,
    length: jint,
    timeout_nanos: jlong,
) -> JByteArray<'a> {
    // SAFETY: these are the parts of one encoder.
    let (staged, last) = unsafe { (Staged::at(staged), Filled::new(last, length)) };
    let id = id as u64;
    let submit = |arguments: &[u8]| Queue(queue as u64).submit(id, call(handle, operation, arguments, timeout_nanos));
    let outcome = staged.with(&env, &last, submit);
    write(env, outcome.map(|outcome| bridge::encode_completions(vec![Completion { id, outcome }])))
}

#[jni_mangle("io.lurcher.Native")]
pub fn cancel(_: EnvUnowned, _: JClass, queue: jlong, id: jlong) -> jboolean {
    Queue(queue as u64).cancel(id as u64)
}

#[jni_mangle("io.lurcher.Native")]
pub fn drain<'a>(env: EnvUnowned<'a>, _: JClass<'a>, queue: jlong) -> JByteArray<'a> {
    write(env, Queue(queue as u64).drain(None).map(bridge::encode_completions))
}

#[jni_mangle("io.lurcher.Native")]
pub fn enqueue<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    producer: jlong,
    staged: jlong,
    last: JByteArray<'a>,
    length: jint,
) -> JByteArray<'a> {
    // SAFETY: these are the parts of one encoder.
    let (staged, last) = unsafe { (Staged::at(staged), Filled::new(last, length)) };
    let refusal = match staged.with(&env, &last, |message| bridge::try_enqueue_encoded(producer as u64, message)) {
        Ok(accepted) => (!accepted).then(Vec::new),
        Err(error) => Some(bridge::encode(&error)),
    };
    write(env, refusal)
}

#[jni_mangle("io.lurcher.Native")]
pub fn take(_: EnvUnowned, _: JClass, consumer: jlong, ticket: jlong, count: jint) -> jboolean {
    bridge::take(consumer as u64, ticket as u64, count as u32)
}

#[jni_mangle("io.lurcher.Native")]
pub fn release(_: EnvUnowned, _: JClass, handle: jlong) {
    bridge::release(handle as u64);
}

#[jni_mangle("io.lurcher.Native")]
pub fn open_handles(_: EnvUnowned, _: JClass) -> jlong {
    bridge::open_handles() as jlong
}

#[jni_mangle("io.lurcher.Native")]
pub fn shutdown<'a>(env: EnvUnowned<'a>, _: JClass<'a>) -> JByteArray<'a> {
    bridge::shutdown(bridge::EXIT_TIMEOUT);
    write(env, Some(bridge::encode(&bridge::drain_logs())))
}
