//! A list of items and their costs that takes little memory.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::mem;

use crate::memory::Meter;

const CHUNK_ITEMS: usize = if cfg!(test) { 16 } else { 256 };

/// A short pile is a plain list, which is quickest. A longer one packs its items into chunks, and
/// frees those one by one as it is drained, so that items on the move are never held twice.
pub(super) struct Pile<T> {
    chunks: Vec<Chunk<T>>,
    latest: Vec<WithCost<T>>,
}

/// Packed, so that it has one size on every platform: the bytes that a queue holds decide when it
/// sheds, and that may decide between equally cheap routes.
#[derive(Clone, Copy)]
#[repr(C, packed(2))]
struct WithCost<T> {
    cost: u64,
    value: T,
}

/// Items whose costs are run-length encoded, since the many that wait behind a penalty have few costs.
struct Chunk<T> {
    items: Box<[T]>,
    /// Where each run of items with one cost ends.
    run_ends: Box<[WithCost<u16>]>,
}

impl<T> Default for Pile<T> {
    fn default() -> Self {
        Self {
            chunks: Vec::new(),
            latest: Vec::new(),
        }
    }
}

impl<T: Copy> Pile<T> {
    #[inline(always)]
    pub(super) fn push(&mut self, cost: u64, item: T, meter: &mut Meter) {
        if self.latest.len() == self.latest.capacity() {
            self.make_room(meter);
        }
        self.latest.push(WithCost { cost, value: item });
    }

    #[cold]
    fn make_room(&mut self, meter: &mut Meter) {
        if self.latest.len() < CHUNK_ITEMS {
            return meter.grow(&mut self.latest);
        }
        for entries in self.latest.chunks(CHUNK_ITEMS) {
            let chunk = Chunk::new(entries);
            meter.add(chunk.bytes());
            self.chunks.push(chunk);
        }
        self.latest.clear();
    }

    /// Takes out each item with its cost, oldest first.
    #[inline(always)]
    pub(super) fn drain(&mut self, meter: &mut Meter, mut take: impl FnMut(u64, T, &mut Meter)) {
        if !self.chunks.is_empty() {
            for chunk in mem::take(&mut self.chunks) {
                let mut start = 0;
                for &WithCost { cost, value: end } in &chunk.run_ends {
                    for &item in &chunk.items[start..end.into()] {
                        take(cost, item, meter);
                    }
                    start = end.into();
                }
                meter.subtract(chunk.bytes());
            }
        }
        for &WithCost { cost, value } in &self.latest {
            take(cost, value, meter);
        }
        self.latest.clear();
    }
}

impl<T: Copy> Chunk<T> {
    /// From at least one entry, and at most [`CHUNK_ITEMS`].
    fn new(entries: &[WithCost<T>]) -> Self {
        let mut run_ends = [WithCost { cost: 0, value: 0 }; CHUNK_ITEMS];
        let (mut run, mut previous) = (0, entries[0].cost);
        // Where a run ends is hard to predict, so each entry writes the end of its run so far.
        for (end, &WithCost { cost, .. }) in (1..).zip(entries) {
            run += usize::from(cost != previous);
            run_ends[run % CHUNK_ITEMS] = WithCost { cost, value: end };
            previous = cost;
        }
        Self {
            items: entries.iter().map(|entry| entry.value).collect(),
            run_ends: run_ends[..=run].into(),
        }
    }

    fn bytes(&self) -> usize {
        size_of_val(&*self.items) + size_of_val(&*self.run_ends)
    }
}
