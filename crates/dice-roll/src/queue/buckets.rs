//! A ring of buckets for the costs that come next.

use alloc::vec::Vec;
use core::mem;

use super::Queue;
use super::radix::{Chunk, RadixHeap};
use crate::memory::Meter;

/// How many costs the ring of a [`BucketQueue`] spans.
const RING: usize = u64::BITS as usize;

/// For large searches. Among equally cheap items, the oldest comes first.
///
/// The next 64 costs each have a bucket in a ring (Dial's algorithm), so with small steps an item is
/// never compared or moved. Dearer items wait in a radix heap until the ring comes round to them.
pub(crate) struct BucketQueue<T> {
    /// The last cost taken, where the ring starts.
    floor: u64,
    ring: [Vec<T>; RING],
    /// A bit for each bucket of the ring that holds something.
    occupied: u64,
    /// Emptied buckets. Reusing the latest keeps few of them allocated, and those in the cache.
    spares: Vec<Vec<T>>,
    far: RadixHeap<T>,
    meter: Meter,
}

impl<T> Default for BucketQueue<T> {
    fn default() -> Self {
        Self {
            floor: 0,
            ring: [const { Vec::new() }; RING],
            occupied: 0,
            spares: Vec::new(),
            far: RadixHeap::new(),
            meter: Meter::default(),
        }
    }
}

impl<T: Copy> Queue for BucketQueue<T> {
    type Item = T;

    #[inline(always)]
    fn push(&mut self, cost: u64, item: T) {
        if cost - self.floor < RING as u64 {
            let bucket = (cost % RING as u64) as usize;
            if self.occupied >> bucket & 1 == 0 {
                self.open(bucket);
            }
            self.meter.push(&mut self.ring[bucket], item);
        } else {
            self.far.push(cost, item, &mut self.meter);
        }
    }

    fn pop_cheapest(&mut self, batch: &mut Vec<T>) -> Option<u64> {
        self.floor = match self
            .occupied
            .rotate_right((self.floor % RING as u64) as u32)
        {
            0 => self.far.least()?,
            ahead => self.floor + u64::from(ahead.trailing_zeros()),
        };
        let ring_end = self.floor.saturating_add(RING as u64 - 1);
        while let Some(due) = self.far.take_cheapest_bucket(ring_end) {
            for chunk in due.full {
                self.refile(chunk);
            }
            self.refile(due.last);
        }
        let bucket = (self.floor % RING as u64) as usize;
        self.occupied ^= 1 << bucket;
        batch.clear();
        self.spares
            .push(mem::replace(batch, mem::take(&mut self.ring[bucket])));
        Some(self.floor)
    }

    fn bytes(&self) -> usize {
        self.meter.bytes()
    }
}

impl<T: Copy> BucketQueue<T> {
    #[inline(always)]
    fn refile(&mut self, chunk: Chunk<T>) {
        chunk.for_each(|cost, item| self.push(cost, item));
        self.far.recycle(chunk, &mut self.meter);
    }

    #[inline(never)]
    fn open(&mut self, bucket: usize) {
        self.occupied |= 1 << bucket;
        self.ring[bucket] = self.spares.pop().unwrap_or_default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bucket_queue_is_a_stable_sort_through_long_runs_and_full_chunks() {
        let cost_of = |item: u64| match item % 3000 {
            0..600 => 1 << 40,
            600..2000 => (1 << 40) + item * item % 5000,
            _ => item.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (item % 64),
        };
        let mut expected: Vec<_> = (0..20_000).map(|item| (cost_of(item), item)).collect();
        let mut queue = BucketQueue::default();
        for &(cost, item) in &expected {
            queue.push(cost, item);
        }
        expected.sort_unstable();

        let (mut taken, mut batch) = (Vec::new(), Vec::new());
        while let Some(cost) = queue.pop_cheapest(&mut batch) {
            taken.extend(batch.iter().map(|&item| (cost, item)));
        }
        assert_eq!(taken, expected);
    }
}
