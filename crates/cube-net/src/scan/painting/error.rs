//! Why a text makes no painting.

use grid_geom::spanned_error;
use thiserror::Error;

use crate::notation::{ParseAlgErrorKind, TurnErrorKind};
use crate::scan::error::ScanError;
use crate::scan::text::{ParseScanError, ParseScanErrorKind};

spanned_error!(
    /// A text that makes no [`Painting`](super::Painting). Where no one place is at fault, its span is the whole text.
    ParsePaintingError,
    ParsePaintingErrorKind
);

/// The cause of a [`ParsePaintingError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParsePaintingErrorKind {
    /// The text has no moves and no colours.
    #[error("expected a scramble, facelets or colours")]
    Empty,
    /// A character is no letter of the palette.
    #[error("{0:?} is the letter of none of the six colours")]
    UnknownLetter(char),
    /// No size of painting has so many stickers.
    #[error("{found} stickers make no cube: a 2×2×2 has 24, a 3×3×3 has 54, and a 4×4×4 has 96")]
    WrongLength {
        /// How many there are.
        found: usize,
    },
    /// It looks like a scramble, and is misspelt.
    #[error(transparent)]
    Scramble(ParseAlgErrorKind),
    /// It is a scramble with no capitals. Those may be meant, or the wide moves that lower case stands for.
    #[error("write the scramble in capitals, as in R U' F2: r would turn two layers, like Rw")]
    LowerCase,
    /// It is a scramble, and the cube lacks a move.
    #[error(transparent)]
    Turn(TurnErrorKind),
    /// It is no list of a cube's stickers.
    #[error(transparent)]
    Scan(ParseScanErrorKind),
}

grid_geom::serialize_error! { ParsePaintingErrorKind: Empty, UnknownLetter, WrongLength, LowerCase; Scramble(0), Turn(0), Scan(0) }

impl ParsePaintingError {
    pub(super) fn of_scan(error: ParseScanError) -> Self {
        let kind = match *error.kind() {
            // A word or two were never meant as stickers.
            ParseScanErrorKind::Cube(ScanError::NoSuchSize { found: ..12, .. }) => {
                ParsePaintingErrorKind::Empty
            }
            ParseScanErrorKind::Cube(ScanError::NoSuchSize { found, .. }) => {
                ParsePaintingErrorKind::WrongLength { found }
            }
            _ => ParsePaintingErrorKind::Scan(error.kind().clone()),
        };
        Self::new(error.span(), kind)
    }
}
