//! What can go wrong in reading, building or making an algorithm.

use alloc::boxed::Box;
use alloc::string::{String, ToString};

use grid_geom::{Side, spanned_error};
use thiserror::Error;

use super::layer_move::{LayerError, LayerMove, Layers, turn_of};
use super::limits::{LimitError, MAX_TURN_BYTES};

spanned_error!(
    /// A text that is not in the [notation](crate::notation), or that does not fit the type being read.
    ParseAlgError,
    ParseAlgErrorKind
);

/// The cause of a [`ParseAlgError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseAlgErrorKind {
    /// A character that is no part of the notation, or not here.
    #[error("{0:?} is not a move")]
    UnexpectedCharacter(char),
    /// As in `R U 2'`.
    #[error("a number with no move")]
    NumberWithoutMove,
    /// As in `R '`.
    #[error("a prime with no move")]
    PrimeWithoutMove,
    /// As in `R''` or `R2'3`.
    #[error("no such move: a move takes at most one number and one prime")]
    RepeatedSuffix,
    /// As in `0R` or `3-2Rw`.
    #[error("no such move: layers count from 1, and a range runs inwards")]
    NoSuchLayers,
    /// As in `2M` or `2x`.
    #[error("no such move: a slice or a rotation takes no number before it")]
    NumberBeforeSlice,
    /// An amount past `u64`, or a layer past `u32`.
    #[error("the number is too large")]
    NumberTooLarge,
    /// As in `y3Rw`.
    #[error("the number could belong to either move: write `{}` or `{}`", readings[0], readings[1])]
    AmbiguousNumber {
        /// How to write it as the first one's amount, and as the second one's layers.
        readings: Box<[Box<str>; 2]>,
    },
    /// As in `R3-4Lw`, `R0U` or `R@120U`.
    #[error("the number needs a space, to show which move it belongs to")]
    MissingSpace,
    /// As in `(R U) x2`.
    #[error(
        "this could be a repeat or a rotation: write `(…){count}{}`, or `(…)1 {}`",
        if *inverted { "'" } else { "" },
        rotation_text(*count, *inverted)
    )]
    RepeatOrRotation {
        /// The number after the `x`.
        count: u64,
        /// Whether a prime follows that number.
        inverted: bool,
    },
    /// As in `(R U)3x`.
    #[error("this could mean times or a rotation: write `(…){count}`, or `(…){count} x`")]
    TimesOrRotation {
        /// The number before the `x`.
        count: u64,
    },
    /// As in `R U R', D`.
    #[error(
        "a comma outside square brackets: write `A B` for a list, or `[A, B]` for a commutator"
    )]
    StrayComma,
    /// As in `R: U`, or `R: [U, F] D`, whose bracket does not end the line.
    #[error(
        "a colon outside square brackets: write `[A: B]` for a conjugate, or `//` before a comment"
    )]
    StrayColon,
    /// As in `F (sexy) F'`.
    #[error(
        "this looks like a word: write `//` before a comment, or spaces around `m`, `e` and `s`"
    )]
    Word,
    /// As in `[R: U, F]`.
    #[error("two separators in one bracket: nest them, as in `[A: [B, C]]` or `[[A: B], C]`")]
    TwoSeparators,
    /// A bracket that is opened and not closed.
    #[error("this bracket is never closed")]
    UnclosedBracket,
    /// A closing bracket with no opening one of its kind.
    #[error("this bracket closes none of its kind")]
    UnmatchedBracket,
    /// A single move was to be read.
    #[error("expected exactly one move")]
    NotOneMove,
    /// A move that the 3×3×3 lacks, in a text that is read for that cube.
    #[error(transparent)]
    Layer(LayerError),
    /// The text passes a limit.
    #[error(transparent)]
    Limit(LimitError),
    /// As in `Sune: R U R'`, `F2L: [R, U]`, `R U (F2L)`, or `F2L` as a title above the moves.
    #[error(
        "this looks like a label: remove it or write `/* */` around it; \
         if it is moves, put spaces between them"
    )]
    Label,
    /// As in `1) R U`, `1. R U` or `1: R U`.
    #[error("this looks like a list number: remove it")]
    ListNumber,
    /// As in `R ^(U)`.
    #[error(
        "`^` marks a switch to the inverse scramble: \
         write those moves in round brackets alone, and read them in the dialect `niss`"
    )]
    InverseSwitch,
    /// A `/*` with no `*/` after it.
    #[error("this comment is never closed")]
    UnclosedComment,
    /// As in `R+`.
    #[error("a `+` must stand between two moves")]
    StrayPlus,
    /// As in `R+U`.
    #[error("only moves on one axis can be joined by `+`")]
    PlusAcrossAxes,
    /// As in `R @120` or `(R U)@120`.
    #[error("a time with no move: write it straight after one, as in `R@120`")]
    TimeWithoutMove,
    /// As in `R@` or `R@1.5`.
    #[error("a time is a whole number of milliseconds, as in `R@120`")]
    InvalidTime,
    /// As in `R U (3f)` or `R U (3f*)`.
    #[error(
        "the note gives a length of {noted}, but the moves before it come to {counted}: \
         remove it, or write a move without the brackets"
    )]
    WrongLengthNote {
        /// The number in the note.
        noted: u64,
        /// How many moves come before it.
        counted: u64,
    },
    /// As in `(R (U))` or `[R, (U)]`, in [`Dialect::Niss`](crate::Dialect::Niss).
    #[error(
        "round brackets mean the inverse scramble, and cannot stand inside other brackets: \
         write `[…]` for a group"
    )]
    NestedInverse,
    /// As in `(R U)2` or `(R U)'`, in [`Dialect::Niss`](crate::Dialect::Niss).
    #[error(
        "round brackets mean the inverse scramble, and take no number or prime: \
         write the moves out, or `[…]` for a group"
    )]
    AmountOnInverse,
    /// As in `R * U`, `R @1 U` or `R [1] U`, in [`Dialect::Niss`](crate::Dialect::Niss).
    #[error(
        "this looks like an insertion's mark: write the inserted moves in its place, or remove it"
    )]
    InsertionMark,
}

grid_geom::serialize_error! {
    ParseAlgErrorKind: UnexpectedCharacter, NumberWithoutMove, PrimeWithoutMove, RepeatedSuffix,
    NoSuchLayers, NumberBeforeSlice, NumberTooLarge, AmbiguousNumber, MissingSpace,
    RepeatOrRotation, TimesOrRotation, StrayComma, StrayColon, Word, TwoSeparators, UnclosedBracket,
    UnmatchedBracket, NotOneMove, Label, ListNumber, InverseSwitch, UnclosedComment, StrayPlus,
    PlusAcrossAxes, TimeWithoutMove, InvalidTime, WrongLengthNote, NestedInverse, AmountOnInverse,
    InsertionMark;
    Layer(0), Limit(0)
}

/// How to write `x` with this amount so that it can only be a rotation.
fn rotation_text(count: u64, inverted: bool) -> String {
    LayerMove::new(Side::Right, Layers::All, turn_of(count, inverted))
        .map_or_else(|| "x2 x2".into(), |rotation| rotation.to_string())
}

spanned_error!(
    /// An algorithm that a cube cannot make. Its span is the move or bracket at fault, as in
    /// [`Step::span`](crate::Step::span).
    TurnError,
    TurnErrorKind
);

/// The cause of a [`TurnError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum TurnErrorKind {
    /// The cube lacks a move.
    #[error(transparent)]
    Layer(LayerError),
    /// Written out, it is too long for [`Moves`](crate::Moves).
    #[error(transparent)]
    Limit(LimitError),
    /// Its repeats would need more than [`CubeN::MAX_TURN_BYTES`](crate::CubeN::MAX_TURN_BYTES).
    #[error("this repeat needs over {} MB on a cube of this size", MAX_TURN_BYTES / 1_000_000)]
    OutOfMemory,
    /// A smart cube's report has a bracket, or a move that is no face turn with a time.
    #[error("a smart cube reports only face turns, each with its time, such as R'@120")]
    NotReported,
}

grid_geom::serialize_error! { TurnErrorKind: OutOfMemory, NotReported; Layer(0), Limit(0) }
