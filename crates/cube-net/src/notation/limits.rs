//! The limits on an algorithm. `Alg`, `Moves`, `CubeN` and `Animation` publish them.

use thiserror::Error;

pub(super) const MAX_DEPTH: usize = 64;
pub(super) const MAX_MOVES: usize = 10_000_000;
pub(super) const MAX_MARKS: usize = 5_000_000;
pub(super) const MAX_WRITTEN_OUT: u64 = 1_000_000_000_000_000_000;
pub(super) const MAX_TEXT_BYTES: usize = 1 << 30;
pub(crate) const MAX_TURN_BYTES: u64 = 900_000_000;
pub(crate) const MAX_ANIMATED_MOVES: usize = 10_000;

/// A limit that an [`Alg`](crate::Alg) or a [`Moves`](crate::Moves) would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum LimitError {
    /// Past [`Alg::MAX_DEPTH`](crate::Alg::MAX_DEPTH).
    #[error("brackets nest more than {MAX_DEPTH} deep")]
    TooDeep,
    /// Past [`Alg::MAX_MOVES`](crate::Alg::MAX_MOVES) or [`Moves::MAX_LEN`](crate::Moves::MAX_LEN).
    #[error("more than {MAX_MOVES} moves")]
    TooManyMoves,
    /// Past [`Alg::MAX_MARKS`](crate::Alg::MAX_MARKS).
    #[error("more than {MAX_MARKS} brackets, comments and pauses")]
    TooManyMarks,
    /// Past [`Alg::MAX_WRITTEN_OUT`](crate::Alg::MAX_WRITTEN_OUT).
    #[error("more than {MAX_WRITTEN_OUT} moves if written out")]
    TooLongWrittenOut,
    /// Past [`Alg::MAX_TEXT_BYTES`](crate::Alg::MAX_TEXT_BYTES).
    #[error("more than {MAX_TEXT_BYTES} bytes of text")]
    TextTooLong,
}

grid_geom::serialize_error! {
    LimitError: TooDeep, TooManyMoves, TooManyMarks, TooLongWrittenOut, TextTooLong
}

/// How much of each limited thing an algorithm holds, as it is written.
#[derive(Clone, Copy, Default)]
pub(super) struct Tally {
    pub(super) moves: usize,
    /// Pairs of brackets, comments and pauses.
    pub(super) marks: usize,
    /// How deep its brackets nest.
    pub(super) depth: usize,
}

impl Tally {
    pub(super) const MOVE: Self = Self {
        moves: 1,
        marks: 0,
        depth: 0,
    };
    pub(super) const MARK: Self = Self {
        moves: 0,
        marks: 1,
        depth: 0,
    };

    /// The two side by side.
    #[inline]
    pub(super) fn plus(self, other: Self) -> Self {
        Self {
            moves: self.moves.saturating_add(other.moves),
            marks: self.marks.saturating_add(other.marks),
            depth: self.depth.max(other.depth),
        }
    }

    /// So many copies side by side.
    pub(super) fn times(self, copies: usize) -> Self {
        Self {
            moves: self.moves.saturating_mul(copies),
            marks: self.marks.saturating_mul(copies),
            depth: self.depth,
        }
    }

    /// With one more pair of brackets around it.
    pub(super) fn bracketed(self) -> Self {
        Self {
            depth: self.depth + 1,
            ..self.plus(Self::MARK)
        }
    }

    #[inline]
    pub(super) fn check(self) -> Result<(), LimitError> {
        if self.moves > MAX_MOVES {
            Err(LimitError::TooManyMoves)
        } else if self.marks > MAX_MARKS {
            Err(LimitError::TooManyMarks)
        } else if self.depth > MAX_DEPTH {
            Err(LimitError::TooDeep)
        } else {
            Ok(())
        }
    }
}
