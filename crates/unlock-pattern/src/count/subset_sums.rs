//! Sums of counts over any set of dots, without a branch that depends on the set.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Add, AddAssign};

use crate::dot_set::DotSet;

const CHUNK_BITS: usize = 4;
const CHUNK_VALUES: usize = 1 << CHUNK_BITS;

/// An integer wide enough for a lock's counts.
pub(super) trait Ways:
    Copy + From<u8> + Into<u128> + Add<Output = Self> + AddAssign
{
}

impl Ways for u64 {}
impl Ways for u128 {}

/// For each four dots, the sum over each of their sixteen subsets.
pub(super) struct SubsetSums<W>(Vec<[W; CHUNK_VALUES]>);

impl<W: Ways> SubsetSums<W> {
    pub(super) fn new(dots: usize) -> Self {
        Self(vec![[W::from(0); CHUNK_VALUES]; dots.div_ceil(CHUNK_BITS)])
    }

    /// Sets the counts of these dots. The others keep theirs.
    #[inline]
    pub(super) fn load(&mut self, counts: impl Iterator<Item = (u8, W)>) {
        for (dot, ways) in counts {
            let dot = usize::from(dot);
            self.0[dot / CHUNK_BITS][1 << (dot % CHUNK_BITS)] = ways;
        }
        for chunk in &mut self.0 {
            for single in [2, 4, 8] {
                for rest in 1..single {
                    chunk[single + rest] = chunk[single] + chunk[rest];
                }
            }
        }
    }

    #[inline]
    pub(super) fn over(&self, mut set: DotSet) -> W {
        let mut sum = W::from(0);
        for chunk in &self.0 {
            sum += chunk[set as usize % CHUNK_VALUES];
            set >>= CHUNK_BITS;
        }
        sum
    }
}
