//! Copies between Java's byte arrays and native memory.

use std::mem::MaybeUninit;
use std::slice;

use jni::errors::Result;
use jni::objects::JByteArray;
use jni::sys::jint;
use jni::{Env, EnvUnowned};

/// The most that [`Filled::with`] puts on the stack.
const SMALL: usize = 4096;

/// The start of an array.
pub struct Filled<'a> {
    array: JByteArray<'a>,
    length: usize,
}

impl<'a> Filled<'a> {
    /// # Safety
    ///
    /// The array is not null, and holds at least `length` bytes. Asking the JVM would double the cost of a small copy.
    pub unsafe fn new(array: JByteArray<'a>, length: jint) -> Self {
        Self { array, length: length.try_into().unwrap_or(0) }
    }

    pub fn append_to(&self, env: &EnvUnowned, bytes: &mut Vec<u8>) {
        bytes.reserve(self.length);
        self.copy(env, bytes.spare_capacity_mut());
        // SAFETY: `copy` has initialised that many more.
        unsafe { bytes.set_len(bytes.len() + self.length) };
    }

    /// Lends a copy to `work`, with no allocation if it is small.
    pub fn with<T>(&self, env: &EnvUnowned, work: impl FnOnce(&[u8]) -> T) -> T {
        if self.length <= SMALL {
            work(self.copy(env, &mut [MaybeUninit::uninit(); SMALL]))
        } else {
            let mut bytes = Vec::new();
            self.append_to(env, &mut bytes);
            work(&bytes)
        }
    }

    fn copy<'b>(&self, env: &EnvUnowned, room: &'b mut [MaybeUninit<u8>]) -> &'b [u8] {
        let (env, start) = (env.as_raw(), room[..self.length].as_mut_ptr());
        // SAFETY: `env` is this thread's. The range is within the array, so the JVM throws nothing and fills all of it.
        unsafe {
            ((**env).v1_1.GetByteArrayRegion)(env, self.array.as_raw(), 0, self.length as jint, start.cast());
            slice::from_raw_parts(start.cast(), self.length)
        }
    }
}

/// Overwrites the start of an array.
pub fn fill(env: &Env, array: &JByteArray, bytes: &[u8]) -> Result<()> {
    // SAFETY: `i8` and `u8` have the same layout and no invalid values.
    array.set_region(env, 0, unsafe { slice::from_raw_parts(bytes.as_ptr().cast(), bytes.len()) })
}
