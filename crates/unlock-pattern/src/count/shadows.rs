//! Which strokes the free dots block.

use alloc::vec;
use alloc::vec::Vec;

use crate::Lock;
use crate::dot_set::{DotSet, only};

const CHUNK_BITS: usize = 7;
const CHUNK_VALUES: usize = 1 << CHUNK_BITS;
const CHUNKS: usize = (Lock::MAX_COUNTED_DOTS as usize).div_ceil(CHUNK_BITS);

/// For each dot, the dots that lie behind others as seen from it. The sets of others are looked
/// up a chunk at a time, which keeps the table small.
#[derive(Clone)]
pub(super) struct Shadows(Vec<[[u32; CHUNK_VALUES]; CHUNKS]>);

impl Shadows {
    pub(super) fn new(lock: Lock) -> Self {
        let mut tables = vec![[[0; CHUNK_VALUES]; CHUNKS]; lock.dot_count().into()];
        for (from, table) in (0..).zip(&mut tables) {
            for to in 0..lock.dot_count() {
                for blocker in lock.prerequisites(from, to).map(usize::from) {
                    table[blocker / CHUNK_BITS][1 << (blocker % CHUNK_BITS)] |= only(to) as u32;
                }
            }
            for chunk in table {
                for set in 1..CHUNK_VALUES {
                    let rest = set & (set - 1);
                    chunk[set] = chunk[rest] | chunk[set ^ rest];
                }
            }
        }
        Self(tables)
    }

    /// The dots that no stroke may join to `dot` while only these are taken.
    #[inline]
    pub(super) fn hidden(&self, dot: u8, taken: DotSet) -> DotSet {
        let chunks = self.0[usize::from(dot)].iter().enumerate();
        let shadows = chunks
            .map(|(index, chunk)| chunk[(!taken >> (index * CHUNK_BITS)) as usize % CHUNK_VALUES]);
        shadows.fold(0, |all, shadow| all | shadow).into()
    }
}
