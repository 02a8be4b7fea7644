//! A radix heap, for the items that are too dear for the ring of buckets.

use alloc::vec::Vec;
use core::{iter, mem};

use crate::memory::Meter;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const PLACES: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
const CHUNK_ITEMS: usize = 1 << 12;

/// Files each item under the highest base-64 digit in which its cost differs from the floor.
pub(super) struct RadixHeap<T> {
    /// The least cost of the last bucket taken.
    floor: u64,
    /// By the place of that digit and its value: the bucket's least cost, and its items.
    buckets: Vec<(u64, Vec<Chunk<T>>)>,
    /// For each place, a bit for each digit whose bucket holds something.
    occupied: [u64; PLACES],
}

/// Part of a bucket of the heap. A bucket is emptied chunk by chunk, so its items are never held twice.
///
/// The costs are run-length encoded: the many items that wait behind a penalty have few costs.
pub(super) struct Chunk<T> {
    items: Vec<T>,
    run_costs: Vec<u64>,
    run_lengths: Vec<u8>,
}

impl<T> RadixHeap<T> {
    pub(super) const fn new() -> Self {
        Self {
            floor: 0,
            buckets: Vec::new(),
            occupied: [0; PLACES],
        }
    }

    fn cheapest_bucket(&self) -> Option<usize> {
        let place = self.occupied.iter().position(|&digits| digits != 0)?;
        Some(place * BASE + self.occupied[place].trailing_zeros() as usize)
    }

    pub(super) fn least(&self) -> Option<u64> {
        self.cheapest_bucket().map(|bucket| self.buckets[bucket].0)
    }

    /// Takes out the bucket that has the least cost, and raises the floor to that. The caller pushes
    /// back the items that it does not want yet, which then go to lower places.
    pub(super) fn take_cheapest_bucket(&mut self) -> Vec<Chunk<T>> {
        let Some(bucket) = self.cheapest_bucket() else {
            return Vec::new();
        };
        self.occupied[bucket / BASE] ^= 1 << (bucket % BASE);
        let chunks;
        (self.floor, chunks) = mem::replace(&mut self.buckets[bucket], (u64::MAX, Vec::new()));
        chunks
    }

    #[inline(never)]
    pub(super) fn push(&mut self, cost: u64, item: T, meter: &mut Meter) {
        let place = ((cost ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let digit = (cost >> (place * DIGIT_BITS)) as usize % BASE;
        self.occupied[place as usize] |= 1 << digit;
        let bucket = place as usize * BASE + digit;
        if bucket >= self.buckets.len() {
            self.buckets
                .resize_with(bucket + 1, || (u64::MAX, Vec::new()));
        }
        let (least, chunks) = &mut self.buckets[bucket];
        *least = cost.min(*least);
        if chunks
            .last()
            .is_none_or(|last| last.items.len() == CHUNK_ITEMS)
        {
            chunks.push(Chunk {
                items: Vec::new(),
                run_costs: Vec::new(),
                run_lengths: Vec::new(),
            });
        }
        let last = chunks.len() - 1;
        let chunk = &mut chunks[last];
        meter.push(&mut chunk.items, item);
        match chunk.run_lengths.last_mut() {
            Some(length) if *length < u8::MAX && chunk.run_costs.last() == Some(&cost) => {
                *length += 1;
            }
            _ => {
                meter.push(&mut chunk.run_costs, cost);
                meter.push(&mut chunk.run_lengths, 1);
            }
        }
    }
}

impl<T: Copy> Chunk<T> {
    /// Each item and its cost, oldest first.
    pub(super) fn for_each(&self, mut visit: impl FnMut(u64, T)) {
        let mut items = self.items.iter();
        for (&cost, &length) in iter::zip(&self.run_costs, &self.run_lengths) {
            items
                .by_ref()
                .take(length.into())
                .for_each(|&item| visit(cost, item));
        }
    }

    pub(super) fn release(self, meter: &mut Meter) {
        meter.release(self.items);
        meter.release(self.run_costs);
        meter.release(self.run_lengths);
    }
}
