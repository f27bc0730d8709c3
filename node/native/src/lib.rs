//! The bridge as a Node-API module. `src/runtime/native.ts` is its only caller, and declares its types.
//!
//! Handles and ids are below 2^53, so they cross as plain numbers.

#[cfg(unix)]
mod signals;
mod threads;
mod unheard;

use std::borrow::Cow;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use lurcher_bridge::{self as bridge, Call, Queue};
use napi::bindgen_prelude::{BufferSlice, Either, Function};
use napi::threadsafe_function::{ThreadsafeFunction, ThreadsafeFunctionCallMode};
use napi::{Env, Error, Result, Status, check_status, sys};
use napi_derive::napi;

use crate::threads::Thread;

/// Weak, so that it keeps the event loop alive only when [`Port::keep_alive`] asks for that.
type Wake = ThreadsafeFunction<(), (), (), Status, false, true>;

/// One JavaScript thread's way to make calls that wait.
#[napi]
pub struct Port {
    thread: Rc<Thread>,
    wake: Arc<Wake>,
}

/// A call that ended at once.
#[napi(object, object_from_js = false)]
pub struct Outcome<'env> {
    pub failed: bool,
    pub bytes: BufferSlice<'env>,
}

#[napi]
impl Port {
    /// `wake` runs on the event loop, once for each burst of completions.
    #[napi(constructor)]
    pub fn new(env: &Env, wake: Function<(), ()>) -> Result<Self> {
        let wake: Arc<Wake> = Arc::new(wake.build_threadsafe_function().weak::<true>().build()?);
        let waker = wake.clone();
        let queue = Queue::open(move || {
            waker.call((), ThreadsafeFunctionCallMode::NonBlocking);
        });
        let thread = Rc::new(Thread::start(queue));
        env.add_env_cleanup_hook(thread.clone(), |thread| thread.end())?;
        Ok(Self { thread, wake })
    }

    /// Starts a call. `opens` says that its result is a handle, which this thread then owns.
    #[napi]
    #[allow(clippy::too_many_arguments, reason = "an object would cost a property look-up for each")]
    pub fn submit<'env>(
        &self,
        env: &'env Env,
        id: i64,
        handle: i64,
        operation: u32,
        opens: bool,
        bytes: BufferSlice,
        length: u32,
        milliseconds: Option<f64>,
    ) -> Result<Option<Outcome<'env>>> {
        let timeout = milliseconds.map(|it| Duration::try_from_secs_f64(it / 1000.0).unwrap_or(Duration::MAX));
        let call = Call { handle: handle as u64, operation, arguments: Cow::Borrowed(front(&bytes, length)?), timeout };
        let Some(outcome) = self.thread.submit(id as u64, call, opens) else { return Ok(None) };
        let failed = outcome.is_err();
        let bytes = to_buffer(env, outcome.unwrap_or_else(|error| bridge::encode(&error)))?;
        Ok(Some(Outcome { failed, bytes }))
    }

    #[napi]
    pub fn cancel(&self, id: i64) -> bool {
        self.thread.cancel(id as u64)
    }

    /// During an exit no caller hears of its outcome, so failures to send are logged.
    #[napi]
    pub fn drain<'env>(&self, env: &'env Env, is_exiting: bool) -> Result<BufferSlice<'env>> {
        to_buffer(env, bridge::encode_completions(self.thread.drain(is_exiting)))
    }

    #[napi]
    pub fn release(&self, handle: i64) {
        self.thread.release(handle as u64);
    }

    #[napi]
    pub fn keep_alive(&self, env: &Env, alive: bool) -> Result<()> {
        let change = if alive { sys::napi_ref_threadsafe_function } else { sys::napi_unref_threadsafe_function };
        // SAFETY: this is the thread that made the function, and `self` holds it until that thread has ended.
        check_status!(unsafe { change(env.raw(), self.wake.raw()) })
    }
}

/// Buffers an encoded message. Gives whether there was room, or an encoded error.
#[napi]
pub fn enqueue<'env>(
    env: &'env Env,
    producer: i64,
    bytes: BufferSlice,
    length: u32,
) -> Result<Either<bool, BufferSlice<'env>>> {
    match bridge::try_enqueue_encoded(producer as u64, front(&bytes, length)?) {
        Ok(accepted) => Ok(Either::A(accepted)),
        Err(error) => BufferSlice::copy_from(env, bridge::encode(&error)).map(Either::B),
    }
}

#[napi]
pub fn take(consumer: i64, ticket: i64, count: u32) -> bool {
    bridge::take(consumer as u64, ticket as u64, count)
}

/// The main thread's exit hook. Gives the log records that are left, encoded.
#[napi]
pub fn shutdown(env: &Env) -> Result<BufferSlice<'_>> {
    BufferSlice::copy_from(env, bridge::encode(&threads::exit(bridge::EXIT_TIMEOUT)))
}

#[napi]
#[cfg_attr(not(unix), allow(unused_variables))]
pub fn guard_signals(is_main_thread: bool) {
    #[cfg(unix)]
    signals::guard(is_main_thread);
}

#[napi]
pub fn model_hash() -> &'static str {
    bridge::MODEL_HASH
}

#[napi]
pub fn open_handles() -> u32 {
    bridge::open_handles() as u32
}

/// A large result is given to the collector, which counts its size. For a small one a copy costs less than a finaliser.
fn to_buffer(env: &Env, mut bytes: Vec<u8>) -> Result<BufferSlice<'_>> {
    const LARGEST_COPIED: usize = 64 << 10;
    if bytes.len() <= LARGEST_COPIED {
        return BufferSlice::copy_from(env, bytes);
    }
    // The collector would not count spare capacity.
    if bytes.capacity() / 2 > bytes.len() {
        bytes.shrink_to_fit();
    }
    BufferSlice::from_data(env, bytes)
}

/// Arguments are written into a buffer that is used again, since a view of the right length would be an allocation.
fn front(bytes: &[u8], length: u32) -> Result<&[u8]> {
    bytes.get(..length as usize).ok_or_else(|| Error::from_reason("the length is beyond the end of the buffer"))
}
