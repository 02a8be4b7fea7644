//! What an onlooker knows, and what that demands of a pattern.

use alloc::vec;
use alloc::vec::Vec;

use grid_geom::Symmetry;

use crate::dot_set::{DotSet, members, only, without_lowest};
use crate::{CandidatesError, Lock};

/// One thing known about a pattern, for [`Lock::candidates`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
#[non_exhaustive]
pub enum Clue {
    /// It has exactly this many dots.
    Length(usize),
    /// It has at least this many dots.
    MinLength(usize),
    /// It has at most this many dots.
    MaxLength(usize),
    /// It starts at this dot.
    First(u8),
    /// It ends at this dot.
    Last(u8),
    /// It has this dot.
    Used(u8),
    /// It does not have this dot.
    Unused(u8),
    /// One of these dots comes straight after the other, in either order.
    Consecutive(u8, u8),
}

/// All the clues together.
#[derive(Clone)]
pub(super) struct Demands {
    pub(super) lock: Lock,
    min_length: usize,
    pub(super) max_length: usize,
    first: DotSet,
    last: DotSet,
    required: DotSet,
    pub(super) allowed: DotSet,
    /// For each dot, those that must come straight before or after it.
    partners: Vec<DotSet>,
    /// The dots that have any.
    partnered: DotSet,
}

impl Demands {
    pub(super) fn none(lock: Lock) -> Self {
        let dots = lock.dot_count().into();
        Self {
            lock,
            min_length: lock.min_length(),
            max_length: dots,
            first: lock.all_dots(),
            last: lock.all_dots(),
            required: 0,
            allowed: lock.all_dots(),
            partners: vec![0; dots],
            partnered: 0,
        }
    }

    pub(super) fn add(&mut self, index: usize, clue: Clue) -> Result<(), CandidatesError> {
        let lock = self.lock;
        let checked = |dot| match lock.has(dot) {
            true => Ok(only(dot)),
            false => Err(CandidatesError::OffLock { index, dot, lock }),
        };
        match clue {
            Clue::Length(length) => {
                self.add(index, Clue::MinLength(length))?;
                self.add(index, Clue::MaxLength(length))?;
            }
            Clue::MinLength(length) => self.min_length = self.min_length.max(length),
            Clue::MaxLength(length) => self.max_length = self.max_length.min(length),
            Clue::First(dot) => self.first &= checked(dot)?,
            Clue::Last(dot) => self.last &= checked(dot)?,
            Clue::Used(dot) => self.required |= checked(dot)?,
            Clue::Unused(dot) => self.allowed &= !checked(dot)?,
            Clue::Consecutive(a, b) => {
                let both = checked(a)? | checked(b)?;
                if a == b {
                    return Err(CandidatesError::Loop { index, dot: a });
                }
                self.partners[usize::from(a)] |= only(b);
                self.partners[usize::from(b)] |= only(a);
                self.partnered |= both;
                self.required |= both;
            }
        }
        Ok(())
    }

    pub(super) fn starts(&self) -> DotSet {
        self.first & self.allowed
    }

    /// The dots at which a pattern may end once it has taken these.
    #[inline]
    pub(super) fn ends(&self, taken: DotSet) -> DotSet {
        let fits = (self.min_length..=self.max_length).contains(&(taken.count_ones() as usize));
        if fits && self.required & !taken == 0 {
            self.last
        } else {
            0
        }
    }

    /// The dots that the clues let follow `last`.
    ///
    /// Of two partners, whichever is taken first must go straight to the other.
    #[inline]
    pub(super) fn successors(&self, taken: DotSet, last: u8) -> DotSet {
        match self.partners[usize::from(last)] & !taken {
            0 => self.allowed & !taken,
            waiting if without_lowest(waiting) == 0 => self.allowed & waiting,
            _ => 0,
        }
    }

    /// The taken dots whose successor a clue dictates.
    #[inline]
    pub(super) fn bound(&self, taken: DotSet) -> DotSet {
        members(self.partnered & taken)
            .filter(|&dot| self.partners[usize::from(dot)] & !taken != 0)
            .fold(0, |bound, dot| bound | only(dot))
    }

    /// Whether a symmetry of the lock leaves the demands as they are.
    pub(super) fn is_kept_by(&self, symmetry: Symmetry) -> bool {
        let image = |set| {
            members(set)
                .filter_map(|dot| self.lock.image(dot, symmetry))
                .fold(0, |image, dot| image | only(dot))
        };
        let partners_of =
            |set| members(set).fold(0, |all, dot| all | self.partners[usize::from(dot)]);
        let sets = [self.first, self.last, self.required, self.allowed];
        sets.into_iter().all(|set| image(set) == set)
            && (members(self.partnered).map(only))
                .all(|dot| image(partners_of(dot)) == partners_of(image(dot)))
    }
}
