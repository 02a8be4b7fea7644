//! A radix heap, for the items that are too dear for the ring of buckets.

use alloc::vec::Vec;
use core::mem;

use crate::memory::Meter;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const PLACES: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;
const CHUNK_ITEMS: usize = 1 << 12;
/// An emptied chunk is used again if it has room for no more than this.
const SPARE_ITEMS: usize = 128;

/// Files each item under the highest base-64 digit in which its cost differs from the floor.
pub(super) struct RadixHeap<T> {
    /// The least cost of the last bucket taken.
    floor: u64,
    /// By the place of that digit and its value.
    buckets: Vec<Bucket<T>>,
    /// For each place, a bit for each digit whose bucket holds something.
    occupied: [u64; PLACES],
    /// An emptied chunk, to leave in the next bucket that is taken. Where costs are far apart, a
    /// bucket is taken for almost every item, and each would otherwise allocate anew.
    spare: Chunk<T>,
}

/// The items filed under one digit. They are moved out chunk by chunk, so they are never held twice.
pub(super) struct Bucket<T> {
    least: u64,
    pub(super) full: Vec<Chunk<T>>,
    pub(super) last: Chunk<T>,
}

/// Part of a bucket. Its costs are run-length encoded, since the many items that wait behind a
/// penalty have few costs.
pub(super) struct Chunk<T> {
    items: Vec<T>,
    runs: Vec<Run>,
}

/// Items in a row that have one cost.
#[derive(Clone, Copy)]
#[repr(C, packed)]
struct Run {
    cost: u64,
    length: u8,
}

impl<T> RadixHeap<T> {
    pub(super) const fn new() -> Self {
        Self {
            floor: 0,
            buckets: Vec::new(),
            occupied: [0; PLACES],
            spare: Chunk::EMPTY,
        }
    }

    fn cheapest_bucket(&self) -> Option<usize> {
        let place = self.occupied.iter().position(|&digits| digits != 0)?;
        Some(place * BASE + self.occupied[place].trailing_zeros() as usize)
    }

    pub(super) fn least(&self) -> Option<u64> {
        self.cheapest_bucket()
            .map(|index| self.buckets[index].least)
    }

    /// Takes out the bucket that has the least cost, unless that is past `limit`, and raises the floor
    /// to it. The caller pushes back the items that it does not want yet, which go to lower places.
    #[inline(always)]
    pub(super) fn take_cheapest_bucket(&mut self, limit: u64) -> Option<Bucket<T>> {
        let index = self.cheapest_bucket()?;
        let bucket = &mut self.buckets[index];
        if bucket.least > limit {
            return None;
        }
        self.occupied[index / BASE] ^= 1 << (index % BASE);
        self.floor = bucket.least;
        let spare = mem::replace(&mut self.spare, Chunk::EMPTY);
        Some(mem::replace(bucket, Bucket::new(spare)))
    }

    /// Takes back a chunk whose items have been pushed elsewhere.
    #[inline(always)]
    pub(super) fn recycle(&mut self, mut chunk: Chunk<T>, meter: &mut Meter) {
        if chunk.items.capacity() <= SPARE_ITEMS {
            chunk.items.clear();
            chunk.runs.clear();
            mem::swap(&mut chunk, &mut self.spare);
        }
        meter.release(chunk.items);
        meter.release(chunk.runs);
    }

    #[inline(never)]
    pub(super) fn push(&mut self, cost: u64, item: T, meter: &mut Meter) {
        let place = ((cost ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let digit = (cost >> (place * DIGIT_BITS)) as usize % BASE;
        self.occupied[place as usize] |= 1 << digit;
        let index = place as usize * BASE + digit;
        if index >= self.buckets.len() {
            self.buckets
                .resize_with(index + 1, || Bucket::new(Chunk::EMPTY));
        }
        let Bucket { least, full, last } = &mut self.buckets[index];
        *least = cost.min(*least);
        if last.items.len() == CHUNK_ITEMS {
            full.push(mem::replace(last, Chunk::EMPTY));
        }
        meter.push(&mut last.items, item);
        match last.runs.last_mut() {
            Some(run) if run.cost == cost && run.length < u8::MAX => run.length += 1,
            _ => meter.push(&mut last.runs, Run { cost, length: 1 }),
        }
    }
}

impl<T> Bucket<T> {
    const fn new(last: Chunk<T>) -> Self {
        Self {
            least: u64::MAX,
            full: Vec::new(),
            last,
        }
    }
}

impl<T> Chunk<T> {
    const EMPTY: Self = Self {
        items: Vec::new(),
        runs: Vec::new(),
    };
}

impl<T: Copy> Chunk<T> {
    /// Each item and its cost, oldest first.
    pub(super) fn for_each(&self, mut visit: impl FnMut(u64, T)) {
        let mut items = self.items.iter();
        for &Run { cost, length } in &self.runs {
            items
                .by_ref()
                .take(length.into())
                .for_each(|&item| visit(cost, item));
        }
    }
}
