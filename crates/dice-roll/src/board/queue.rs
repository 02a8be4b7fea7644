//! A radix heap: a priority queue for costs that never fall below the last one taken.
//!
//! A cost is filed under the highest base-64 digit in which it differs from the last one taken.
//! With small steps, most items go straight to the bucket of their exact cost and never move.

use alloc::vec::Vec;
use core::mem;

const DIGIT_BITS: u32 = 6;
const BASE: usize = 1 << DIGIT_BITS;
const PLACES: usize = u64::BITS.div_ceil(DIGIT_BITS) as usize;

pub(super) struct Queue<T> {
    floor: u64,
    /// Items whose cost differs from the floor in the last digit at most, by that digit.
    near: [Vec<T>; BASE],
    /// The other items, by the place of the highest digit that differs, and that digit.
    far: Vec<Vec<(u64, T)>>,
    /// For each place, a bit for each digit whose bucket holds something.
    occupied: [u64; PLACES],
}

impl<T> Queue<T> {
    pub(super) fn new() -> Self {
        Self {
            floor: 0,
            near: [const { Vec::new() }; BASE],
            far: Vec::new(),
            occupied: [0; PLACES],
        }
    }

    #[inline(always)]
    pub(super) fn push(&mut self, cost: u64, item: T) {
        let place = ((cost ^ self.floor) | 1).ilog2() / DIGIT_BITS;
        let digit = (cost >> (place * DIGIT_BITS)) as usize % BASE;
        self.occupied[place as usize] |= 1 << digit;
        if place == 0 {
            self.near[digit].push(item);
        } else {
            let bucket = (place as usize - 1) * BASE + digit;
            if bucket >= self.far.len() {
                self.far.resize_with(place as usize * BASE, Vec::new);
            }
            self.far[bucket].push((cost, item));
        }
    }

    /// Replaces `batch` with all the cheapest items, oldest first, and returns their cost.
    pub(super) fn pop_cheapest(&mut self, batch: &mut Vec<T>) -> Option<u64> {
        loop {
            let place = self.occupied.iter().position(|&digits| digits != 0)?;
            let digit = self.occupied[place].trailing_zeros() as usize;
            self.occupied[place] ^= 1 << digit;
            if place == 0 {
                batch.clear();
                mem::swap(batch, &mut self.near[digit]);
                self.floor = self.floor - self.floor % BASE as u64 + digit as u64;
                return Some(self.floor);
            }
            let bucket = mem::take(&mut self.far[(place - 1) * BASE + digit]);
            self.floor = bucket.iter().map(|&(cost, _)| cost).min()?;
            for (cost, item) in bucket {
                self.push(cost, item);
            }
        }
    }
}
