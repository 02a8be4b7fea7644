//! An order of dots that the lock accepts.

use alloc::vec::Vec;
use core::fmt;

use grid_geom::Symmetry;

use crate::dot_set::{DotSet, only};
use crate::{Lock, Notation};

/// An order of dots that its [`Lock`] accepts: enough dots, none twice, and no stroke over a dot
/// that the [`Rule`](crate::Rule) forbids skipping.
///
/// Patterns on one lock ascend by dot number, a prefix first. [`Lock::parse_pattern`] describes
/// the text forms.
///
/// ```
/// use unlock_pattern::{Lock, Pattern};
///
/// let pattern: Pattern = "1-0-2-4-7".parse()?;
/// assert_eq!(pattern, Lock::ANDROID.pattern([1, 0, 2, 4, 7])?);
/// assert_eq!(pattern.to_string(), "10247");
///
/// let refusal = Lock::ANDROID.pattern([0, 2, 4, 7]).unwrap_err();
/// assert_eq!(refusal.to_string(), "the stroke from 0 to 2 passes over dot 1, which is not yet taken");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    lock: Lock,
    dots: DotList,
}

const _: () = assert!(size_of::<Pattern>() == 69);

/// Which rule an order of dots breaks. Each `index` counts dots from 0.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.worded_in(Notation::Numbers))]
#[non_exhaustive]
pub enum PatternError {
    /// The lock has no such dot.
    OffLock {
        /// Where in the order it comes.
        index: usize,
        /// The dot.
        dot: u8,
        /// The lock.
        lock: Lock,
    },
    /// A dot comes twice.
    Repeated {
        /// Where it comes the second time.
        index: usize,
        /// The dot.
        dot: u8,
    },
    /// A stroke passes over a dot that is not yet taken.
    Skipped {
        /// Where `to` comes.
        index: usize,
        /// The start of the stroke.
        from: u8,
        /// The end of the stroke.
        to: u8,
        /// The first dot that it skips.
        dot: u8,
    },
    /// There are too few dots.
    TooShort {
        /// How many there are.
        length: usize,
        /// How many the lock needs.
        min_length: usize,
    },
}

impl Lock {
    /// The pattern of exactly these dots. To fill in skipped dots, [`trace`](Self::trace) them.
    ///
    /// # Errors
    ///
    /// The first rule that the dots break.
    pub fn pattern(self, dots: impl IntoIterator<Item = u8>) -> Result<Pattern, PatternError> {
        let mut draft = Draft::new(self);
        dots.into_iter().try_for_each(|dot| draft.try_push(dot))?;
        draft.finish()
    }
}

impl Pattern {
    /// `dots` must be valid on `lock`.
    #[inline]
    pub(crate) const fn new_unchecked(lock: Lock, dots: DotList) -> Self {
        Self { lock, dots }
    }

    /// The lock that it is on.
    #[inline]
    pub const fn lock(&self) -> Lock {
        self.lock
    }

    /// Its dots, in order. There are at least two.
    #[inline]
    pub fn dots(&self) -> &[u8] {
        self.dots.as_slice()
    }

    /// Its strokes, in order, each from one dot to the next.
    pub fn strokes(&self) -> impl ExactSizeIterator<Item = (u8, u8)> + Clone {
        self.dots().windows(2).map(|pair| (pair[0], pair[1]))
    }

    /// The pattern turned or mirrored, or `None` if that does not map its lock onto itself.
    pub fn transformed(&self, symmetry: Symmetry) -> Option<Self> {
        let mut dots = DotList::EMPTY;
        for &dot in self.dots() {
            dots.push(self.lock.image(dot, symmetry)?);
        }
        Some(Self { dots, ..*self })
    }

    /// Its equals under the lock's symmetries: distinct, ascending, and itself among them.
    ///
    /// ```
    /// let equals = "0125".parse::<unlock_pattern::Pattern>()?.equivalents();
    /// assert_eq!((equals.len(), equals[1].to_string()), (8, "0367".into()));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn equivalents(&self) -> Vec<Self> {
        let symmetries = self.lock.symmetries().iter();
        let mut images: Vec<_> = symmetries
            .filter_map(|&symmetry| self.transformed(symmetry))
            .collect();
        images.sort_unstable();
        images.dedup();
        images
    }
}

impl fmt::Debug for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pattern")
            .field("lock", &self.lock)
            .field("dots", &self.dots)
            .finish()
    }
}

/// An inline list of dots. The unused slots hold 0, so the derived order puts a prefix first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DotList {
    slots: [u8; Lock::MAX_DOTS],
    len: u8,
}

impl DotList {
    pub(crate) const EMPTY: Self = Self {
        slots: [0; Lock::MAX_DOTS],
        len: 0,
    };

    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.len.into()
    }

    #[inline]
    pub(crate) fn as_slice(&self) -> &[u8] {
        &self.slots[..self.len()]
    }

    #[inline]
    pub(crate) fn last(&self) -> Option<u8> {
        self.slots.get(self.len().wrapping_sub(1)).copied()
    }

    #[inline]
    pub(crate) fn push(&mut self, dot: u8) {
        self.slots[self.len()] = dot;
        self.len += 1;
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u8> {
        self.len = self.len.checked_sub(1)?;
        Some(core::mem::take(&mut self.slots[self.len()]))
    }
}

impl fmt::Debug for DotList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_slice().fmt(f)
    }
}

/// A pattern in the making: valid but for its length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Draft {
    pub(crate) lock: Lock,
    pub(crate) dots: DotList,
    pub(crate) taken: DotSet,
}

impl Draft {
    pub(crate) const fn new(lock: Lock) -> Self {
        Self {
            lock,
            dots: DotList::EMPTY,
            taken: 0,
        }
    }

    pub(crate) const fn has_taken(&self, dot: u8) -> bool {
        self.taken & only(dot) != 0
    }

    /// The first dot that the rule forbids skipping on the way to `to`.
    pub(crate) fn first_skipped(&self, to: u8) -> Option<u8> {
        let mut passed = self.lock.prerequisites(self.dots.last()?, to);
        passed.find(|&dot| !self.has_taken(dot))
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u8> {
        self.dots.pop().inspect(|&dot| self.taken ^= only(dot))
    }

    #[inline]
    pub(crate) fn push(&mut self, dot: u8) {
        self.dots.push(dot);
        self.taken |= only(dot);
    }

    pub(crate) fn try_push(&mut self, dot: u8) -> Result<(), PatternError> {
        let (index, lock) = (self.dots.len(), self.lock);
        if !lock.has(dot) {
            return Err(PatternError::OffLock { index, dot, lock });
        }
        if self.has_taken(dot) {
            return Err(PatternError::Repeated { index, dot });
        }
        if let (Some(from), Some(skipped)) = (self.dots.last(), self.first_skipped(dot)) {
            return Err(PatternError::Skipped {
                index,
                from,
                to: dot,
                dot: skipped,
            });
        }
        self.push(dot);
        Ok(())
    }

    #[inline]
    pub(crate) fn finish(&self) -> Result<Pattern, PatternError> {
        let (length, min_length) = (self.dots.len(), self.lock.min_length());
        if length < min_length {
            return Err(PatternError::TooShort { length, min_length });
        }
        Ok(Pattern::new_unchecked(self.lock, self.dots))
    }
}
