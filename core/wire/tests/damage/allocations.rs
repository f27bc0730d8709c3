//! An allocator that counts, so that a length taken on trust shows.

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

thread_local! {
    static REQUESTED: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn count(bytes: usize) {
    REQUESTED.set(REQUESTED.get().wrapping_add(bytes));
}

// SAFETY: every call goes to the system's allocator unchanged, and counting allocates nothing.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size());
        // SAFETY: the caller keeps the same contract.
        unsafe { System.alloc(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size.saturating_sub(layout.size()));
        // SAFETY: the caller keeps the same contract.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

/// Runs `parse`, and panics if it asks for more memory, freed or not, than an input of this length can justify.
///
/// The densest input is a block of one-letter options, each of which takes 12 bytes on the wire and 58 in a list that
/// grows by doubling.
pub fn frugally<T>(input_length: usize, parse: impl FnOnce() -> T) -> T {
    let before = REQUESTED.get();
    let parsed = parse();
    let requested = REQUESTED.get().wrapping_sub(before);
    assert!(requested <= 16 * input_length + 2048, "{requested} bytes were allocated for an input of {input_length}");
    parsed
}
