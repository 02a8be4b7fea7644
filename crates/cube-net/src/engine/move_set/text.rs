//! A move set as `<R, U>`.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::ops::Range;
use core::str::FromStr;
use core::{fmt, mem};

use grid_geom::Axis;
use thiserror::Error;

use super::MoveSet;
use crate::names::characters::is_space;
use crate::notation::{Move, Moves, ParseAlgErrorKind};

grid_geom::spanned_error!(
    /// Why a text is no [`MoveSet`], and where.
    ParseMoveSetError,
    ParseMoveSetErrorKind
);

/// The cause of a [`ParseMoveSetError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseMoveSetErrorKind {
    /// The text is blank, or a comma lacks a move on one side.
    #[error("expected a move, as in <R, U>")]
    MissingMove,
    /// A `<` or `>` has no partner, or the pair is not around the whole set.
    #[error("expected one pair of angle brackets around the whole set, or none")]
    StrayBracket,
    /// A word is no move of the 3×3×3.
    #[error(transparent)]
    Move(ParseAlgErrorKind),
    /// Several moves stand for one generator, as in `<U, R U R'>`.
    #[error("an algorithm is no generator: list single moves, as in <R, U>")]
    Algorithm,
}

grid_geom::serialize_error! { ParseMoveSetErrorKind: MissingMove, StrayBracket, Algorithm; Move(0) }

use ParseMoveSetErrorKind as Kind;

impl FromStr for MoveSet {
    type Err = ParseMoveSetError;

    fn from_str(text: &str) -> Result<Self, ParseMoveSetError> {
        let whole = text.trim_matches(is_space);
        let bracketed = whole
            .strip_prefix('<')
            .and_then(|rest| rest.strip_suffix('>'));
        let list = bracketed.unwrap_or(whole);
        let start =
            text.len() - text.trim_start_matches(is_space).len() + usize::from(bracketed.is_some());
        if let Some(at) = list.find(['<', '>']) {
            let at = start + at;
            return Err(ParseMoveSetError::new(at..at + 1, Kind::StrayBracket));
        }

        let mut set = Self { members: 0 };
        if bracketed.is_some() && list.chars().all(is_space) {
            return Ok(set);
        }
        let mut item_start = start;
        for item in list.split(',') {
            if item.chars().all(is_space) {
                let span = item_start..item_start;
                return Err(ParseMoveSetError::new(span, Kind::MissingMove));
            }
            let mut moves = Moves::new();
            for (word, span) in words(item) {
                add_word(&mut moves, word, item_start + span.start)?;
            }
            // Without commas the moves are a list, unless they come back to a layer as `R U R'` does.
            let mut runs = moves
                .chunk_by(|a, b| a.block() == b.block())
                .map(|run| run[0].block());
            let mut seen = [false; Move::COUNT / 3];
            let is_algorithm = if item.len() < list.len() {
                runs.nth(1).is_some()
            } else {
                runs.any(|block| mem::replace(&mut seen[block], true))
            };
            if is_algorithm {
                let start = item_start + item.len() - item.trim_start_matches(is_space).len();
                let span = start..item_start + item.trim_end_matches(is_space).len();
                return Err(ParseMoveSetError::new(span, Kind::Algorithm));
            }
            set.extend(moves);
            item_start += item.len() + 1;
        }
        Ok(set)
    }
}

/// The runs of characters between spaces, each with its bytes.
pub(crate) fn words(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    let mut start = 0;
    text.split_inclusive(is_space).filter_map(move |spaced| {
        let word = spaced.trim_end_matches(is_space);
        let span = start..start + word.len();
        start += spaced.len();
        (!word.is_empty()).then_some((word, span))
    })
}

/// Adds one move, or plain moves that are run together, as in `RUF` and `R2U`.
fn add_word(list: &mut Moves, word: &str, start: usize) -> Result<(), ParseMoveSetError> {
    let is_plain = |character: char| character.is_ascii_alphabetic() || character == '2';
    let added = if word.chars().all(is_plain) {
        word.parse::<Moves>().map(|moves| list.extend(moves))
    } else {
        word.parse::<Move>().map(|single| list.extend([single]))
    };
    added.map_err(|error| {
        let span = start + error.span().start..start + error.span().end;
        ParseMoveSetError::new(span, Kind::Move(error.kind().clone()))
    })
}

impl fmt::Display for MoveSet {
    /// Axis by axis, which gives the customary `<R, U, F>` and `<M, U>`.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let generators_on = |axis| {
            self.generators()
                .filter(move |one| one.side().axis() == axis)
        };
        let generators = Axis::ALL.into_iter().flat_map(generators_on);
        let names: Vec<String> = generators.map(|one| one.to_string()).collect();
        f.pad(&format!("<{}>", names.join(", ")))
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "MoveSet({self})")
    }
}
