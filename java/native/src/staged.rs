//! Large arguments, which Java hands over piece by piece so that no large array lies between a payload and its batch.

use std::sync::{Mutex, MutexGuard, PoisonError};

use jni::EnvUnowned;
use jni::sys::jlong;

use crate::arrays::Filled;

const MOST_SPARES: usize = 4;
const LARGEST_SPARE: usize = 4 << 20;

/// Fresh memory costs more to map than to fill.
static SPARES: Mutex<Vec<Vec<u8>>> = Mutex::new(Vec::new());

fn spares() -> MutexGuard<'static, Vec<Vec<u8>>> {
    SPARES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The pieces so far, which Java holds as an address. Zero is none.
pub struct Staged(*mut Vec<u8>);

impl Staged {
    /// # Safety
    ///
    /// The address is zero or comes from [`append`](Self::append), is not freed, and is in use by no other thread.
    pub unsafe fn at(address: jlong) -> Self {
        Self(address as _)
    }

    /// Adds a piece, and gives the address.
    pub fn append(mut self, env: &EnvUnowned, piece: &Filled) -> jlong {
        if self.0.is_null() {
            self.0 = Box::into_raw(Box::new(spares().pop().unwrap_or_default()));
        }
        // SAFETY: the box is alive and this thread's alone.
        piece.append_to(env, unsafe { &mut *self.0 });
        self.0 as jlong
    }

    /// Lends all the pieces and a last one to `work`.
    pub fn with<T>(self, env: &EnvUnowned, last: &Filled, work: impl FnOnce(&[u8]) -> T) -> T {
        // SAFETY: the box, if there is one, is alive and this thread's alone.
        let Some(bytes) = (unsafe { self.0.as_mut() }) else { return last.with(env, work) };
        last.append_to(env, bytes);
        work(bytes)
    }

    pub fn free(self) {
        if self.0.is_null() {
            return;
        }
        // SAFETY: the box is alive and this thread's alone, and Java forgets its address.
        let mut bytes = *unsafe { Box::from_raw(self.0) };
        let mut spares = spares();
        if bytes.capacity() <= LARGEST_SPARE && spares.len() < MOST_SPARES {
            bytes.clear();
            spares.push(bytes);
        }
    }
}
