//! Counts the bytes that Rust code allocates.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

struct Counting;

static IS_COUNTING: AtomicBool = AtomicBool::new(false);
static BYTES: AtomicU64 = AtomicU64::new(0);

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // Counting all the time would slow the peers, which allocate.
        if IS_COUNTING.load(Relaxed) {
            BYTES.fetch_add(layout.size() as u64, Relaxed);
        }
        // SAFETY: the contract is the caller's own.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: the contract is the caller's own.
        unsafe { System.dealloc(pointer, layout) }
    }
}

pub(crate) fn during(work: impl FnOnce()) -> u64 {
    IS_COUNTING.store(true, Relaxed);
    work();
    IS_COUNTING.store(false, Relaxed);
    BYTES.swap(0, Relaxed)
}
