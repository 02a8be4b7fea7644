//! The patterns that fit some clues, as a table that ranks them.

use alloc::vec::Vec;
use core::{fmt, iter};

use super::clue::Clue;
use super::demands::Demands;
use super::error::{self, CandidatesError};
use super::table::{State, Table};
use crate::lock::Lock;
use crate::pattern::{DotList, Pattern};
use crate::sets::DotSet;
use crate::shape::Shape;

/// The patterns that fit some [`Clue`]s, in ascending order: what is left to guess.
///
/// It holds no list, only the number of ways to finish from each set of dots and last dot. That is
/// 18 kB on 3×3 and 84 MB on 4×5, and a smudge can make it [more](Self::MAX_STATES). Taking the
/// nth, ranking and drawing then cost a few look-ups for each dot.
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
    pub(crate) table: Table,
}

impl Lock {
    /// The patterns that fit every clue: all of them for no clues, none for clues that conflict.
    ///
    /// # Errors
    ///
    /// If the lock has more than [`Candidates::MAX_DOTS`], a clue names a dot off the lock or
    /// joins a dot to itself, or the pieces to cover need more than [`Candidates::MAX_STATES`].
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
        Table::new(demands).map(|table| Candidates { table })
    }
}

impl Shape {
    /// The patterns that may have left it as a partial smudge: those whose shape has all its
    /// pieces, and perhaps more. [`patterns`](Self::patterns) has those that draw it exactly.
    ///
    /// ```
    /// let smudge: unlock_pattern::Shape = "0-2 6-8".parse()?;
    /// assert!(smudge.candidates()?.rank(&"0124678".parse()?).is_some());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the lock has more than [`Candidates::MAX_DOTS`], or the shape needs more than
    /// [`Candidates::MAX_STATES`].
    pub fn candidates(&self) -> Result<Candidates, CandidatesError> {
        self.lock().candidates(self.clues())
    }
}

impl Candidates {
    /// The most dots on a lock that takes clues.
    pub const MAX_DOTS: u8 = error::MAX_CLUED_DOTS;

    /// The most counts, of 8 bytes each, that the table may hold for [`Clue::Covers`].
    ///
    /// A piece in the middle of a line of four or more dots adds states, and other pieces mostly
    /// remove some. Every smudge fits on 3×3, and on 4×4, where none needs over 24 million.
    pub const MAX_STATES: usize = error::MAX_STATES;

    /// The lock that they are on.
    pub const fn lock(&self) -> Lock {
        self.table.lock()
    }

    /// How many there are.
    pub fn count(&self) -> u128 {
        let sizes = self.table.branches(State::START).map(|(_, size)| size);
        sizes.sum::<u64>().into()
    }

    /// How many there are of each length: the index is the length, up to the lock's number of
    /// dots. This counts afresh, which takes about as long as [`Lock::candidates`].
    pub fn count_by_length(&self) -> Vec<u128> {
        self.table.count_by_length()
    }

    /// log₂ of the count, or `None` if there are none.
    ///
    /// This is the entropy if each is equally likely. People's choices are far from that.
    pub fn bits(&self) -> Option<f64> {
        let count = self.count();
        (count > 0).then(|| libm::log2(count as f64))
    }

    /// All of them, lazily and in ascending order. For the likeliest first, see
    /// [`Model::guesses_among`](crate::Model::guesses_among).
    pub fn iter(&self) -> impl iter::FusedIterator<Item = Pattern> + Clone {
        let (table, mut dots, mut state) = (&self.table, DotList::EMPTY, State::START);
        let mut untried = table.successors(state);
        // For each of `dots`, the state before it and the dots still to try in its place.
        let mut stack = [(state, untried); Self::MAX_DOTS as usize];
        let walk = iter::from_fn(move || {
            loop {
                while untried.is_empty() {
                    dots.pop()?;
                    (state, untried) = stack[dots.len()];
                }
                let dot = untried.lowest();
                untried = untried.without_lowest();
                if table.finishes_via(state, dot) > 0 {
                    stack[dots.len()] = (state, untried);
                    dots.push(dot);
                    state = table.after(state, dot);
                    untried = table.successors(state);
                    if table.fits(state) {
                        return Some(Pattern::new_unchecked(table.lock(), dots));
                    }
                }
            }
        });
        walk.fuse()
    }

    /// The one at an index, counted from 0, or `None` past the end.
    pub fn nth(&self, index: u128) -> Option<Pattern> {
        let index = index.try_into().ok()?;
        match self.table.has_smudge() {
            true => self.nth_in::<true>(index),
            false => self.nth_in::<false>(index),
        }
    }

    fn nth_in<const HAS_SMUDGE: bool>(&self, mut index: u64) -> Option<Pattern> {
        let (mut dots, mut state) = (DotList::EMPTY, State::START);
        loop {
            // A pattern comes before those that go on from it.
            if self.table.fits(state) {
                match index.checked_sub(1) {
                    Some(rest) => index = rest,
                    None => return Some(Pattern::new_unchecked(self.lock(), dots)),
                }
            }
            let dot = self.table.successors(state).iter().find(|&dot| {
                let size = self.table.finishes_via_in::<HAS_SMUDGE>(state, dot);
                let is_past = index >= size;
                index -= if is_past { size } else { 0 };
                !is_past
            })?;
            dots.push(dot);
            state = self.table.after(state, dot);
        }
    }

    /// The index of a pattern, or `None` if it is not among them.
    pub fn rank(&self, pattern: &Pattern) -> Option<u128> {
        if pattern.lock() != self.lock() {
            return None;
        }
        match self.table.has_smudge() {
            true => self.rank_in::<true>(pattern),
            false => self.rank_in::<false>(pattern),
        }
    }

    fn rank_in<const HAS_SMUDGE: bool>(&self, pattern: &Pattern) -> Option<u128> {
        let (table, mut state, mut rank) = (&self.table, State::START, 0);
        for &dot in pattern.dots() {
            let successors = table.successors(state);
            if !successors.contains(dot) {
                return None;
            }
            let earlier = (successors & DotSet::below(dot)).iter();
            let sizes = earlier.map(|other| table.finishes_via_in::<HAS_SMUDGE>(state, other));
            rank += u64::from(table.fits(state)) + sizes.sum::<u64>();
            state = table.after(state, dot);
        }
        table.fits(state).then_some(rank.into())
    }

    /// One of them, each equally likely, or `None` if there are none.
    ///
    /// With a cryptographic generator, this assigns a pattern that owes nothing to anyone's habits.
    /// For one that is easier to learn, see [`Pattern::suggest_strong`]. The same generator state
    /// gives the same pattern on every platform.
    ///
    /// ```
    /// use rand::SeedableRng;
    /// use unlock_pattern::{Clue, Lock};
    ///
    /// let mut rng = rand::rngs::ChaCha20Rng::seed_from_u64(7); // in an app: `rand::rng()`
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
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Candidates")
            .field("lock", &self.lock())
            .field("count", &self.count())
            .finish_non_exhaustive()
    }
}
