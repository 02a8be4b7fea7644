//! What a state is charged for the heap memory that it owns.

use core::hash::{Hash, Hasher};
use core::mem::needs_drop;

/// What an allocator adds to a block, for its header and its rounding.
const BLOCK_BYTES: usize = 32;
/// What a value takes in a block of its own, with the pointer to it.
const BOXED_BYTES: usize = BLOCK_BYTES + 8;
/// A `BTreeSet` or a `BTreeMap` allocates room for so many entries at a time.
const NODE_ENTRIES: usize = 11;
/// The guess for the room of one entry, which is about enough for a map from `String` to `String`.
const ENTRY_BYTES: usize = 40;
/// The least charge without a measure, for what a state owns and does not hash.
const CAUTIOUS_BYTES: usize = 1 << 10;

/// The caller's measure of a state, if there is one.
pub(super) type StateSize<S> = Option<fn(&S) -> usize>;

/// A copy of a state to keep, and its charge. Unlike the original, a copy has no spare capacity.
#[inline]
pub(super) fn copy_to_keep<S: Clone + Hash>(state: &S, size: StateSize<S>) -> (S, usize) {
    let copy = state.clone();
    let bytes = match size {
        _ if !needs_drop::<S>() => 0,
        // A cap far above any limit keeps sums of charges from overflowing.
        Some(size) => size(&copy).min(usize::MAX / 16) + BLOCK_BYTES,
        None => {
            let mut estimate = HeapEstimate(0);
            copy.hash(&mut estimate);
            estimate.0.max(CAUTIOUS_BYTES)
        }
    };
    (copy, bytes)
}

/// Rust cannot tell a value's size on the heap, but hashing it shows each of its parts: a number, a
/// length, a text or a slice of numbers. `Vec<Box<char>>` and `Vec<char>` hash alike, so every part is
/// taken to have a block of its own.
struct HeapEstimate(usize);

impl Hasher for HeapEstimate {
    fn write(&mut self, bytes: &[u8]) {
        // A collection's nodes may be half empty.
        self.0 += BOXED_BYTES + 2 * bytes.len();
    }

    /// A collection starts with its length. A short one may be a B-tree whose one node is mostly empty.
    fn write_usize(&mut self, len: usize) {
        self.write(&len.to_ne_bytes());
        if (1..NODE_ENTRIES).contains(&len) {
            self.0 += (NODE_ENTRIES - len) * ENTRY_BYTES;
        }
    }

    /// An enum starts with its variant, which would otherwise be taken for a length.
    fn write_isize(&mut self, variant: isize) {
        self.write(&variant.to_ne_bytes());
    }

    fn finish(&self) -> u64 {
        self.0 as u64
    }
}
