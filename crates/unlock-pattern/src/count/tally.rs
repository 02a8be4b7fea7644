//! Counts patterns by length, one length at a time.
//!
//! A *layer* holds, for each set of so many dots and each last dot in it, the number of ways to
//! get there. Sets that a symmetry maps onto each other have the same future, so their ways are
//! pooled under the least of them. That divides time and memory by four or eight.

use alloc::vec;
use alloc::vec::Vec;

use super::clue::Demands;
use super::shadows::Shadows;
use crate::Lock;
use crate::dot_set::{DotSet, members, only};

const MAX_DOTS: usize = Lock::MAX_COUNTED_DOTS as usize;

/// A lock has more than [`Lock::MAX_COUNTED_DOTS`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("counting takes up to {MAX_DOTS} dots, and the {lock} lock has {}", lock.dot_count())]
#[non_exhaustive]
pub struct CountError {
    /// The lock.
    pub lock: Lock,
}

impl Lock {
    /// The most dots on a lock whose patterns can be counted.
    pub const MAX_COUNTED_DOTS: u8 = 25;

    /// How many patterns it has, exactly.
    ///
    /// Time and memory about double with each dot. At the limit, it takes seconds and hundreds of
    /// megabytes.
    ///
    /// ```
    /// assert_eq!(unlock_pattern::Lock::ANDROID.count(), Ok(389_112));
    /// ```
    ///
    /// # Errors
    ///
    /// If it has more than [`MAX_COUNTED_DOTS`](Self::MAX_COUNTED_DOTS).
    pub fn count(self) -> Result<u128, CountError> {
        Ok(self.count_by_length()?.iter().sum())
    }

    /// How many patterns it has of each length: the index is the length, up to its number of dots.
    ///
    /// # Errors
    ///
    /// As for [`count`](Self::count).
    pub fn count_by_length(self) -> Result<Vec<u128>, CountError> {
        if self.dot_count() > Self::MAX_COUNTED_DOTS {
            return Err(CountError { lock: self });
        }
        Ok(count_by_length(&Demands::none(self), &Shadows::new(self)))
    }
}

pub(super) fn count_by_length(demands: &Demands, shadows: &Shadows) -> Vec<u128> {
    let dots = usize::from(demands.lock.dot_count());
    let mut pool = Pool::new(demands);
    let mut counts = vec![0; dots + 1];

    let mut layer = Layer::new(1, dots);
    for dot in members(demands.starts()) {
        pool.add(&mut layer, &Images::default(), dot, 1);
    }
    for count in &mut counts[1..=demands.max_length] {
        let mut next = Layer::new(layer.length + 1, pool.expected_sets(layer.length + 1));
        let mut ways_to = [0; MAX_DOTS];
        for (&taken, row) in layer.sets.iter().zip(layer.ways.chunks_exact(layer.length)) {
            let taken = DotSet::from(taken);
            for (last, &ways) in members(taken).zip(row) {
                ways_to[usize::from(last)] = ways;
            }
            let sum = |set| {
                members(set)
                    .map(|dot| ways_to[usize::from(dot)])
                    .sum::<u128>()
            };
            let all: u128 = row.iter().sum();
            match demands.ends(taken) {
                0 => {}
                ends => *count += all - sum(taken & !ends),
            }

            // Few strokes are barred, so it is quicker to take those from the total.
            let (images, bound) = (pool.images(taken), demands.bound(taken));
            for to in members(demands.allowed & !taken) {
                let barred = members(bound)
                    .filter(|&from| demands.successors(taken, from) != only(to))
                    .fold(shadows.hidden(to, taken), |barred, from| {
                        barred | only(from)
                    });
                pool.add(&mut next, &images, to, all - sum(barred & taken));
            }
        }
        layer = next;
    }
    counts
}

struct Layer {
    length: usize,
    sets: Vec<u32>,
    /// For each set, a row with the ways to end at each of its dots.
    ways: Vec<u128>,
}

impl Layer {
    fn new(length: usize, capacity: usize) -> Self {
        Self {
            length,
            sets: Vec::with_capacity(capacity),
            ways: Vec::with_capacity(capacity * length),
        }
    }
}

/// A set under each symmetry, shifted left to make room for a dot's number.
type Images = [u32; 8];
const DOT_BITS: u32 = 5;

/// Files each state under the least of its images.
struct Pool {
    symmetry_count: usize,
    allowed_count: usize,
    /// For each dot and symmetry, the image both as a set and as a number.
    dots: [Images; MAX_DOTS],
    /// For each least set, 1 + its index in its layer, or 0 if it has not come up.
    slots: Vec<u32>,
}

impl Pool {
    fn new(demands: &Demands) -> Self {
        let lock = demands.lock;
        let symmetries = lock.symmetries().iter().copied();
        let kept: Vec<_> = symmetries
            .filter(|&symmetry| demands.is_kept_by(symmetry))
            .collect();
        let mut dots = [Images::default(); MAX_DOTS];
        for (dot, images) in (0..lock.dot_count()).zip(&mut dots) {
            let places = kept
                .iter()
                .filter_map(|&symmetry| lock.image(dot, symmetry));
            for (image, place) in images.iter_mut().zip(places.cycle()) {
                *image = 1 << DOT_BITS << place | u32::from(place);
            }
        }
        Self {
            symmetry_count: kept.len(),
            allowed_count: demands.allowed.count_ones() as usize,
            dots,
            slots: vec![0; 1 << lock.dot_count()],
        }
    }

    /// A little over the number of least sets of a size, so that a large layer need not grow.
    fn expected_sets(&self, size: usize) -> usize {
        let choose = |ways: usize, k| ways * self.allowed_count.saturating_sub(k) / (k + 1);
        (0..size).fold(1, choose) / self.symmetry_count * 33 / 32
    }

    #[inline]
    fn images(&self, set: DotSet) -> Images {
        let mut images = Images::default();
        for dot in members(set) {
            for (image, dot) in images.iter_mut().zip(self.dots[usize::from(dot)]) {
                *image |= dot;
            }
        }
        images.map(|image| image >> DOT_BITS << DOT_BITS)
    }

    /// Adds to the ways of going on to `last` from the set with these images.
    #[inline]
    fn add(&mut self, layer: &mut Layer, before: &Images, last: u8, ways: u128) {
        let states = before.iter().zip(self.dots[usize::from(last)]);
        let least = states.fold(u32::MAX, |least, (set, dot)| least.min(set | dot));
        let (set, last) = (least >> DOT_BITS, least % (1 << DOT_BITS));

        let slot = &mut self.slots[set as usize];
        if *slot == 0 {
            layer.sets.push(set);
            layer.ways.resize(layer.sets.len() * layer.length, 0);
            *slot = layer.sets.len() as u32;
        }
        let column = (set & ((1 << last) - 1)).count_ones() as usize;
        layer.ways[(*slot as usize - 1) * layer.length + column] += ways;
    }
}
