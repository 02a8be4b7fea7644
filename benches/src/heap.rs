//! Counts allocations on request. While nobody asks, the cost is one relaxed load, so that peers
//! that allocate are not slowed.
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicBool, AtomicIsize, AtomicUsize, Ordering::Relaxed};

static WATCHING: AtomicBool = AtomicBool::new(false);
static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);
static LIVE: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// What a piece of work asked of the heap.
#[derive(Clone, Copy, Debug)]
pub struct HeapUse {
    /// How often it allocated or grew a block.
    pub allocations: usize,
    /// The most bytes that it held at once.
    pub peak_bytes: usize,
    /// The bytes still held when it returned, its result included.
    pub kept_bytes: usize,
}

/// Does `work` once and reports its use of the heap.
pub fn heap_use<T>(work: impl FnOnce() -> T) -> (T, HeapUse) {
    ALLOCATIONS.store(0, Relaxed);
    LIVE.store(0, Relaxed);
    PEAK.store(0, Relaxed);
    WATCHING.store(true, Relaxed);
    let result = std::hint::black_box(work());
    WATCHING.store(false, Relaxed);
    let used = HeapUse {
        allocations: ALLOCATIONS.load(Relaxed),
        peak_bytes: PEAK.load(Relaxed) as usize,
        kept_bytes: LIVE.load(Relaxed).max(0) as usize,
    };
    (result, used)
}

fn record(growth: isize) {
    if WATCHING.load(Relaxed) {
        ALLOCATIONS.fetch_add(usize::from(growth > 0), Relaxed);
        PEAK.fetch_max(LIVE.fetch_add(growth, Relaxed) + growth, Relaxed);
    }
}

struct Gauge;

#[global_allocator]
static GAUGE: Gauge = Gauge;

// SAFETY: every call goes to `System` unchanged.
unsafe impl GlobalAlloc for Gauge {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        record(layout.size() as isize);
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        record(layout.size() as isize);
        // SAFETY: as in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, new_size: usize) -> *mut u8 {
        record(new_size as isize - layout.size() as isize);
        // SAFETY: as in `alloc`.
        unsafe { System.realloc(block, layout, new_size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        record(-(layout.size() as isize));
        // SAFETY: as in `alloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
