//! The rules that an order of dots can break, worded in any notation.

use core::fmt;

use crate::lock::{Lock, Notation};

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

grid_geom::serialize_error! {
    PatternError: OffLock { index }, Repeated { index }, Skipped { index }, TooShort
}

/// A trace that has too few dots to be a pattern.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("too short: a pattern needs at least {min_length} dots, and this has {length}")]
#[non_exhaustive]
pub struct TooShortError {
    /// How many dots were recorded.
    pub length: usize,
    /// How many the lock needs.
    pub min_length: usize,
}

impl PatternError {
    pub(crate) fn worded_in(&self, notation: Notation) -> impl fmt::Display {
        Worded(self, notation)
    }
}

struct Worded<'a>(&'a PatternError, Notation);

impl fmt::Display for Worded<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |dot| self.1.name(dot);
        match *self.0 {
            PatternError::OffLock { dot, lock, .. } => {
                write!(f, "dot {} is not on the {lock} lock", name(dot))
            }
            PatternError::Repeated { dot, .. } => write!(f, "dot {} comes twice", name(dot)),
            PatternError::Skipped { from, to, dot, .. } => write!(
                f,
                "the stroke from {} to {} passes over dot {}, which is not yet taken",
                name(from),
                name(to),
                name(dot)
            ),
            PatternError::TooShort { length, min_length } => {
                TooShortError { length, min_length }.fmt(f)
            }
        }
    }
}
