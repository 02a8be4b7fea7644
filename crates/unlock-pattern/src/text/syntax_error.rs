//! What can be wrong with the text of a pattern and of a shape alike.

use alloc::string::String;
use core::ops::Range;

use crate::lock::{Lock, NotationError};

/// A fault that the text of a pattern and of a shape can both have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// A character that no form has.
    #[error("unexpected character {character:?}")]
    UnexpectedCharacter {
        /// The character.
        character: char,
    },
    /// A bracket or a quote without its partner.
    #[error("unmatched `{character}`")]
    Unmatched {
        /// The bracket or quote.
        character: char,
    },
    /// Brackets nest deeper than [`Lock::MAX_NESTING`].
    #[error("brackets nest more than {} deep", Lock::MAX_NESTING)]
    TooDeep,
    /// A separator has no dot on one side, or inner brackets are empty.
    #[error("a dot is missing here")]
    MissingDot,
    /// Letters that name no dots of the lock, as in a title.
    #[error("`{word}` is a word, not dots of the {lock} lock")]
    Word {
        /// The start of the word.
        word: String,
        /// The lock.
        lock: Lock,
    },
    /// The lock has no such dot.
    #[error("dot {name} is not on the {lock} lock")]
    OffLock {
        /// The start of the dot's name, as written.
        name: String,
        /// The lock.
        lock: Lock,
    },
    /// The dot would be the lock's last in [`Notation::Keypad`](crate::Notation::Keypad).
    #[error("dots count from 0, so there is no {number}; to count from 1, choose keypad numbering")]
    NeedsKeypad {
        /// The number.
        number: u8,
    },
    /// A 0 in [`Notation::Keypad`](crate::Notation::Keypad).
    #[error("keypad numbering counts from 1, so there is no 0")]
    ZeroOnKeypad,
    /// A leading zero, on a lock where a run of digits is one number.
    #[error(
        "a leading zero is ambiguous: on this lock a run of digits is one dot, so part the dots"
    )]
    LeadingZero,
    /// A run that could be one dot or several, as in `[12, 5, 8]` on 3×3.
    #[error("`{run}` is ambiguous here: one dot, or several?")]
    AmbiguousRun {
        /// The start of the run.
        run: String,
    },
    /// Some dots are digits and some are letters.
    #[error("digits mixed with letters are ambiguous; use one or the other")]
    MixedNotation,
    /// A digit in [`Notation::Letters`](crate::Notation::Letters).
    #[error("expected a letter, not a digit")]
    ExpectedLetter,
    /// Letters on a lock that has too many dots for them.
    #[error(transparent)]
    Notation(#[from] NotationError),
}

grid_geom::serialize_error! {
    SyntaxError: UnexpectedCharacter, Unmatched, TooDeep, MissingDot, Word, OffLock, NeedsKeypad,
    ZeroOnKeypad, LeadingZero, AmbiguousRun, MixedNotation, ExpectedLetter, Notation
}

/// A syntax error and its place.
pub(super) type Fault = (Range<usize>, SyntaxError);

/// As much of an ASCII word as a message may repeat.
pub(super) fn excerpt(word: &str) -> String {
    match word.split_at_checked(24) {
        Some((start, rest)) if !rest.is_empty() => String::from(start) + "...",
        _ => word.into(),
    }
}
