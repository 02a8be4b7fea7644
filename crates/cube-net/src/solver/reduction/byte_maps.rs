//! Move tables for a part of the cube that has too many states for a row each.

use alloc::boxed::Box;

use crate::arrays;

/// `MAPS` functions of a state of `BYTES` bytes, such as one for each move.
///
/// The state must be packed so that each byte moves by itself: a function's result is the bitwise
/// or of one table entry for each byte. So no state is ever ranked or unpacked.
#[derive(Clone)]
pub(super) struct ByteMaps<const BYTES: usize, const MAPS: usize> {
    /// Row `256 * n + value` has, for each map, the bits that byte `n` with that value becomes.
    rows: Box<[[u64; MAPS]]>,
}

impl<const BYTES: usize, const MAPS: usize> ByteMaps<BYTES, MAPS> {
    /// `mapped` takes a byte's index, its value, and a map's index.
    pub(super) fn new(mapped: &dyn Fn(usize, u8, usize) -> u64) -> Self {
        let row = |row: usize| arrays::from_fn(|map| mapped(row / 256, row as u8, map));
        Self {
            rows: (0..256 * BYTES).map(row).collect(),
        }
    }

    #[inline]
    pub(super) fn apply(&self, state: u64, map: usize) -> u64 {
        (0..BYTES).fold(0, |result, byte| result | self.row(state, byte)[map])
    }

    /// The result of every map. The compiler does this with vector instructions.
    #[inline]
    pub(super) fn apply_all(&self, state: u64) -> [u64; MAPS] {
        let mut results = [0; MAPS];
        for byte in 0..BYTES {
            for (result, bits) in results.iter_mut().zip(self.row(state, byte)) {
                *result |= bits;
            }
        }
        results
    }

    #[inline]
    fn row(&self, state: u64, byte: usize) -> &[u64; MAPS] {
        &self.rows[256 * byte + usize::from((state >> (8 * byte)) as u8)]
    }
}
