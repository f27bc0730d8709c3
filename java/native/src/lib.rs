//! The methods of `io.lurcher.Native`, which documents them. Nothing here calls into Java or keeps a reference to it.

use std::time::Duration;

use jni::errors::{Result, ThrowRuntimeExAndDefault};
use jni::objects::{JByteArray, JClass, JString};
use jni::sys::{jboolean, jint, jlong};
use jni::{Env, EnvUnowned, jni_mangle};
use lurcher_bridge::{self as bridge, Call, Completion, Queue};

/// Runs `work`, and turns a JNI failure or a panic into a Java exception.
fn guarded<'a, T: Default>(mut env: EnvUnowned<'a>, work: impl FnOnce(&mut Env<'a>) -> Result<T>) -> T {
    env.with_env(work).resolve::<ThrowRuntimeExAndDefault>()
}

/// A copy of the first `length` bytes.
fn read(env: &Env, array: &JByteArray, length: jint) -> Result<Vec<u8>> {
    let mut bytes = vec![0; length.try_into().unwrap_or(0)];
    array.get_region(env, 0, &mut bytes)?;
    Ok(bytes.into_iter().map(i8::cast_unsigned).collect())
}

/// A new array, or null.
fn write<'a>(env: &mut Env<'a>, bytes: Option<Vec<u8>>) -> Result<JByteArray<'a>> {
    bytes.map_or_else(|| Ok(JByteArray::default()), |bytes| env.byte_array_from_slice(&bytes))
}

#[jni_mangle("io.lurcher.Native")]
pub fn model_hash<'a>(env: EnvUnowned<'a>, _: JClass<'a>) -> JString<'a> {
    guarded(env, |env| JString::from_str(env, bridge::MODEL_HASH))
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
    arguments: JByteArray<'a>,
    length: jint,
    timeout_nanos: jlong,
) -> JByteArray<'a> {
    guarded(env, |env| {
        let arguments = read(env, &arguments, length)?.into();
        let timeout = timeout_nanos.try_into().ok().map(Duration::from_nanos);
        let (id, call) = (id as u64, Call { handle: handle as u64, operation: operation as u32, arguments, timeout });
        let outcome = Queue(queue as u64).submit(id, call);
        write(env, outcome.map(|outcome| bridge::encode_completions(vec![Completion { id, outcome }])))
    })
}

#[jni_mangle("io.lurcher.Native")]
pub fn cancel(_: EnvUnowned, _: JClass, queue: jlong, id: jlong) -> jboolean {
    Queue(queue as u64).cancel(id as u64)
}

#[jni_mangle("io.lurcher.Native")]
pub fn drain<'a>(env: EnvUnowned<'a>, _: JClass<'a>, queue: jlong) -> JByteArray<'a> {
    guarded(env, |env| write(env, Queue(queue as u64).drain(None).map(bridge::encode_completions)))
}

#[jni_mangle("io.lurcher.Native")]
pub fn enqueue<'a>(
    env: EnvUnowned<'a>,
    _: JClass<'a>,
    producer: jlong,
    message: JByteArray<'a>,
    length: jint,
) -> JByteArray<'a> {
    guarded(env, |env| {
        let refusal = match bridge::try_enqueue_encoded(producer as u64, &read(env, &message, length)?) {
            Ok(accepted) => (!accepted).then(Vec::new),
            Err(error) => Some(bridge::encode(&error)),
        };
        write(env, refusal)
    })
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
    guarded(env, |env| {
        bridge::shutdown(bridge::EXIT_TIMEOUT);
        write(env, Some(bridge::encode(&bridge::drain_logs())))
    })
}
