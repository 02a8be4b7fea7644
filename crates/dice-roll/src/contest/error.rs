//! Why text is not a contest.

use alloc::string::String;
use core::ops::Range;

use super::field::Field;

/// The cause of a [`ParseContestError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseContestErrorKind {
    /// Too few numbers.
    #[error("{field} is missing: expected a number {}", field.bounds())]
    Missing {
        /// The first field without one.
        field: Field,
    },
    /// Too many numbers, or words after them.
    #[error("extra input after {after} ({}): expected six labels, then x1 y1 x2 y2", after.bounds())]
    Extra {
        /// The field that should have been the last of its line.
        after: Field,
    },
    /// A word where a number belongs.
    #[error("{field} must be a whole number {}, not {found:?}", field.bounds())]
    NotANumber {
        /// The field that was due.
        field: Field,
        /// The word, cut short if it is long.
        found: String,
    },
    /// A number outside its range.
    #[error("{field} must be {}", field.bounds())]
    OutOfRange {
        /// Which number.
        field: Field,
    },
    /// A decimal point, or a separator between groups of digits.
    #[error("the separator {separator:?} is inside a number: write whole numbers in plain digits")]
    SeparatorInNumber {
        /// The separator.
        separator: char,
    },
    /// A first line that should be the number of cases, and is not.
    #[error("expected the number of cases, found {found:?}")]
    NotACount {
        /// The word, cut short if it is long.
        found: String,
    },
    /// Fewer cases than the first line says.
    #[error("the number of cases is {expected}, but the input ends after {found}")]
    MissingCase {
        /// What the first line says.
        expected: usize,
        /// How many there are.
        found: usize,
    },
    /// More cases than the first line says.
    #[error("extra input: the first line says that the number of cases is {expected}")]
    ExtraCase {
        /// What the first line says.
        expected: usize,
    },
    /// A judge's input with several cases, where one contest is wanted.
    #[error("expected one contest, found several: read them with Contest::parse_cases")]
    SeveralCases,
}

grid_geom::serialize_error! {
    ParseContestErrorKind: Missing, Extra, NotANumber, OutOfRange, SeparatorInNumber, NotACount,
    MissingCase, ExtraCase, SeveralCases
}

grid_geom::spanned_error!(
    /// Why text is not a [`Contest`](crate::Contest), and where.
    ParseContestError,
    ParseContestErrorKind
);

impl ParseContestErrorKind {
    pub(super) fn at(self, span: Range<usize>) -> ParseContestError {
        ParseContestError::new(span, self)
    }
}
