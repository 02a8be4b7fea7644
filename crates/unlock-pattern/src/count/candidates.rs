//! The patterns that fit some clues, as a table that ranks them.

use alloc::vec;
use alloc::vec::Vec;
use core::{fmt, iter};

use super::clue::{Clue, Demands};
use super::shadows::Shadows;
use super::tally;
use crate::dot_set::{DotSet, members, only};
use crate::pattern::Draft;
use crate::{Lock, Pattern};

/// The patterns that fit some [`Clue`]s, in ascending order: what is left to guess.
///
/// It holds no list, only the number of ways to finish from each set of dots and last dot. That is
/// 18 kB on 3×3 and 84 MB at the limit. Taking the nth, ranking and drawing then cost a few
/// look-ups for each dot.
///
/// ```
/// use unlock_pattern::{Clue, Lock};
///
/// let left = Lock::ANDROID.candidates([Clue::First(4), Clue::Length(4)])?;
/// assert_eq!((left.count(), left.bits()), (256, Some(8.0)));
///
/// let pattern = left.nth(100).unwrap();
/// assert_eq!(left.rank(&pattern), Some(100));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Candidates {
    demands: Demands,
    shadows: Shadows,
    /// The ways to finish, by [`Self::slot`]. No count passes e × 20!, which fits.
    finishes: Vec<u64>,
}

/// Why [`Lock::candidates`] refuses. Each `index` counts clues from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CandidatesError {
    /// The lock has more than [`Candidates::MAX_DOTS`].
    #[error("clues take up to {} dots, and the {lock} lock has {}", Candidates::MAX_DOTS, lock.dot_count())]
    TooManyDots {
        /// The lock.
        lock: Lock,
    },
    /// A clue names a dot that the lock does not have.
    #[error("dot {dot} is not on the {lock} lock")]
    OffLock {
        /// Which clue it is.
        index: usize,
        /// The dot.
        dot: u8,
        /// The lock.
        lock: Lock,
    },
    /// A clue has a dot follow itself.
    #[error("dot {dot} cannot follow itself")]
    Loop {
        /// Which clue it is.
        index: usize,
        /// The dot.
        dot: u8,
    },
}

impl Lock {
    /// The patterns that fit every clue: all of them for no clues, none for clues that conflict.
    ///
    /// # Errors
    ///
    /// If the lock has more than [`Candidates::MAX_DOTS`], or a clue names a dot off the lock or
    /// has a dot follow itself.
    pub fn candidates(
        self,
        clues: impl IntoIterator<Item = Clue>,
    ) -> Result<Candidates, CandidatesError> {
        if self.dot_count() > Candidates::MAX_DOTS {
            return Err(CandidatesError::TooManyDots { lock: self });
        }
        let mut demands = Demands::none(self);
        for (index, clue) in clues.into_iter().enumerate() {
            demands.add(index, clue)?;
        }
        let mut candidates = Candidates {
            demands,
            shadows: Shadows::new(self),
            finishes: vec![0; usize::from(self.dot_count()) << (self.dot_count() - 1)],
        };
        candidates.fill_table();
        Ok(candidates)
    }
}

impl Candidates {
    /// The most dots on a lock that takes clues.
    pub const MAX_DOTS: u8 = 20;

    /// The lock that they are on.
    pub const fn lock(&self) -> Lock {
        self.demands.lock
    }

    /// How many there are.
    pub fn count(&self) -> u128 {
        self.branches(&Draft::new(self.lock()))
            .map(|(_, size)| size)
            .sum()
    }

    /// How many there are of each length: the index is the length, up to the lock's number of
    /// dots. This counts afresh, which takes about as long as [`Lock::candidates`].
    pub fn count_by_length(&self) -> Vec<u128> {
        tally::count_by_length(&self.demands, &self.shadows)
    }

    /// log₂ of the count, or `None` if there are none.
    ///
    /// This is the entropy if each is equally likely. People's choices are far from that.
    pub fn bits(&self) -> Option<f64> {
        let count = self.count();
        (count > 0).then(|| libm::log2(count as f64))
    }

    /// All of them, lazily and in ascending order.
    pub fn iter(&self) -> impl iter::FusedIterator<Item = Pattern> + Clone {
        let (mut prefix, mut above) = (Draft::new(self.lock()), DotSet::MAX);
        let walk = iter::from_fn(move || {
            loop {
                let mut options = members(self.successors(&prefix) & above);
                if let Some(dot) = options.find(|&dot| self.finishes_via(prefix.taken, dot) > 0) {
                    prefix.push(dot);
                    above = DotSet::MAX;
                    if self.fits(&prefix) {
                        return prefix.finish().ok();
                    }
                } else {
                    above = DotSet::MAX << 1 << prefix.pop()?;
                }
            }
        });
        walk.fuse()
    }

    /// The one at an index, counted from 0, or `None` past the end.
    pub fn nth(&self, mut index: u128) -> Option<Pattern> {
        let mut prefix = Draft::new(self.lock());
        loop {
            if self.fits(&prefix) {
                match index.checked_sub(1) {
                    Some(rest) => index = rest,
                    None => return prefix.finish().ok(),
                }
            }
            let (dot, _) = self.branches(&prefix).find(|&(_, size)| {
                let is_past = index >= size;
                index -= if is_past { size } else { 0 };
                !is_past
            })?;
            prefix.push(dot);
        }
    }

    /// The index of a pattern, or `None` if it is not among them.
    pub fn rank(&self, pattern: &Pattern) -> Option<u128> {
        if pattern.lock() != self.lock() {
            return None;
        }
        let (mut prefix, mut rank) = (Draft::new(self.lock()), 0);
        for &dot in pattern.dots() {
            if self.successors(&prefix) & only(dot) == 0 {
                return None;
            }
            let earlier = self.branches(&prefix).take_while(|&(other, _)| other < dot);
            rank += u128::from(self.fits(&prefix)) + earlier.map(|(_, size)| size).sum::<u128>();
            prefix.push(dot);
        }
        self.fits(&prefix).then_some(rank)
    }

    /// One of them, each equally likely, or `None` if there are none.
    ///
    /// This is how to offer a strong pattern, given a cryptographic generator. The same generator
    /// state gives the same pattern on every platform.
    ///
    /// ```
    /// use rand::SeedableRng;
    /// use unlock_pattern::{Clue, Lock};
    ///
    /// let mut rng = rand_chacha::ChaCha20Rng::seed_from_u64(7); // in an app: `rand::rng()`
    /// let offer = Lock::ANDROID.candidates([Clue::MinLength(7)])?.random(&mut rng).unwrap();
    /// assert!(offer.dots().len() >= 7);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[cfg(feature = "rand")]
    pub fn random<R: rand::Rng + ?Sized>(&self, rng: &mut R) -> Option<Pattern> {
        // Plain rejection has no bias, and does not change with `rand`'s version or features.
        let count = self.count();
        let mask = (count > 0).then(|| count.next_power_of_two() - 1)?;
        let mut indices = iter::repeat_with(|| u128::from(rng.next_u64()) & mask);
        self.nth(indices.find(|&index| index < count)?)
    }

    /// Larger sets come first, since each state sums over those with one more dot.
    fn fill_table(&mut self) {
        let (allowed, max_length) = (self.demands.allowed, self.demands.max_length);
        let subsets = iter::successors(Some(allowed), |set| Some(set.checked_sub(1)? & allowed));
        let mut via = [0; Self::MAX_DOTS as usize];
        for taken in subsets.filter(|set| set.count_ones() as usize <= max_length) {
            let (free, ends) = (allowed & !taken, self.demands.ends(taken));
            let mut all = 0;
            for dot in members(free) {
                via[usize::from(dot)] = self.finishes_via(taken, dot);
                all += via[usize::from(dot)];
            }
            for last in members(taken) {
                let barred =
                    self.shadows.hidden(last, taken) | !self.demands.successors(taken, last);
                let lost: u64 = members(barred & free)
                    .map(|dot| via[usize::from(dot)])
                    .sum();
                let slot = self.slot(taken, last);
                self.finishes[slot] = all - lost + (ends >> last & 1);
            }
        }
    }

    /// The last dot is always in the set, so its bit is left out.
    #[inline]
    fn slot(&self, taken: DotSet, last: u8) -> usize {
        let below = only(last) - 1;
        let others = taken & below | taken >> 1 & !below;
        usize::from(last) << (self.lock().dot_count() - 1) | others as usize
    }

    #[inline]
    fn finishes_via(&self, taken: DotSet, next: u8) -> u64 {
        self.finishes[self.slot(taken, next)]
    }

    #[inline]
    fn successors(&self, prefix: &Draft) -> DotSet {
        prefix.dots.last().map_or(self.demands.starts(), |last| {
            self.demands.successors(prefix.taken, last) & !self.shadows.hidden(last, prefix.taken)
        })
    }

    /// Each dot that may come next, and how many candidates go on that way.
    #[inline]
    fn branches(&self, prefix: &Draft) -> impl Iterator<Item = (u8, u128)> {
        let taken = prefix.taken;
        members(self.successors(prefix)).map(move |dot| (dot, self.finishes_via(taken, dot).into()))
    }

    #[inline]
    fn fits(&self, prefix: &Draft) -> bool {
        (prefix.dots.last()).is_some_and(|last| self.demands.ends(prefix.taken) & only(last) != 0)
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Candidates")
            .field("lock", &self.lock())
            .field("count", &self.count())
            .finish_non_exhaustive()
    }
}
