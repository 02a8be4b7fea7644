//! Facelet strings, in both directions.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::ops::Range;
use core::str::FromStr;

use grid_geom::{Side, spanned_error};
use thiserror::Error;

use super::cube::{Cube, InvalidCubeError};
use super::cube_n::CubeN;
use crate::names::characters::is_space;
use crate::names::place::Place;
use crate::names::{letter, side_of_letter};

spanned_error!(
    /// A facelet string that is misspelt, or that no real cube shows. Its span is a letter, the
    /// first sticker of a piece, or the whole text.
    ParseFaceletsError,
    ParseFaceletsErrorKind
);

/// The cause of a [`ParseFaceletsError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseFaceletsErrorKind {
    /// A character other than `URFDLB` or `urfdlb`. For colours, see [`Cube::from_colors`].
    #[error("unknown letter {0:?}: facelets are U, R, F, D, L and B")]
    UnknownLetter(char),
    /// Too many or too few facelets.
    #[error("wrong length: {found} facelets, not {expected}")]
    WrongLength {
        /// How many there are.
        found: usize,
        /// How many the cube has, or where any size is read, the nearest size.
        expected: usize,
    },
    /// No real cube looks so.
    #[error(transparent)]
    Invalid(InvalidCubeError),
}

grid_geom::serialize_error! { ParseFaceletsErrorKind: UnknownLetter, WrongLength; Invalid(0) }

impl Cube {
    /// Its facelet string, in Kociemba's form, which solvers exchange.
    ///
    /// It lists the faces in the order U R F D L B, each row by row as it lies on the net, and
    /// names each sticker by the face where it starts:
    ///
    /// ```text
    ///            0  1  2
    ///            3  U  5
    ///            6  7  8
    /// 36 37 38  18 19 20   9 10 11  45 46 47
    /// 39  L 41  21  F 23  12  R 14  48  B 50
    /// 42 43 44  24 25 26  15 16 17  51 52 53
    ///           27 28 29
    ///           30  D 32
    ///           33 34 35
    /// ```
    ///
    /// Other solvers expect the centres at home, so give them the string of
    /// [`upright`](Self::upright) after slices, wide moves or rotations.
    pub fn to_facelets(self) -> String {
        to_string(self.letters().into())
    }

    /// Reads a [facelet string](Self::to_facelets). Letter case, spaces and line ends are ignored,
    /// and the centres may be anywhere that a rotation can put them.
    ///
    /// # Errors
    ///
    /// If it is not 54 of the letters `URFDLB`, or no real cube looks so.
    pub fn from_facelets(text: &str) -> Result<Self, ParseFaceletsError> {
        let homes = read(text, |_| 3)?.1;
        let homes = homes.first_chunk().expect("the length has been checked");
        Self::from_homes(homes).map_err(|error| invalid(text, 3, error))
    }
}

impl CubeN {
    /// Its facelet string, in the order of [`Cube::to_facelets`]. A mask does not change it.
    pub fn to_facelets(&self) -> String {
        let mut letters = Vec::with_capacity(6 * self.size() * self.size());
        self.stickers()
            .for_each(|(home, _)| letters.push(letter(home)));
        to_string(letters)
    }

    /// Its facelet string, with the stickers under a mask in lower case.
    pub(crate) fn to_masked_facelets(&self) -> String {
        let letters = self.stickers().map(|(home, is_hidden)| match is_hidden {
            true => letter(home).to_ascii_lowercase(),
            false => letter(home),
        });
        to_string(letters.collect())
    }

    /// Reads a facelet string of any size, as [`Cube::from_facelets`] does.
    ///
    /// # Errors
    ///
    /// If it has a character other than `URFDLB`, its length is that of no size, or no real cube
    /// looks so.
    pub fn from_facelets(text: &str) -> Result<Self, ParseFaceletsError> {
        let (size, homes) = read(text, |length| {
            let below = (length / 6).isqrt();
            let is_nearer_above = length / 6 > below * (below + 1);
            (below + usize::from(is_nearer_above)).clamp(1, Self::MAX_SIZE)
        })?;
        Self::from_homes(size, &homes).map_err(|error| invalid(text, size, error))
    }
}

impl fmt::Display for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.to_facelets())
    }
}

impl FromStr for Cube {
    type Err = ParseFaceletsError;

    fn from_str(text: &str) -> Result<Self, ParseFaceletsError> {
        Self::from_facelets(text)
    }
}

impl fmt::Debug for Cube {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Cube").field(&self.to_facelets()).finish()
    }
}

/// Shows the stickers under a mask in lower case.
impl fmt::Debug for CubeN {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("CubeN")
            .field("size", &self.size())
            .field("facelets", &self.to_masked_facelets())
            .finish()
    }
}

fn home_of(character: char) -> Option<Side> {
    side_of_letter(character.to_ascii_uppercase())
}

#[inline(always)]
fn to_string(letters: Vec<u8>) -> String {
    String::from_utf8(letters).expect("the letters are ASCII")
}

fn letters(text: &str) -> impl Iterator<Item = (Range<usize>, char)> {
    let letters = text
        .char_indices()
        .filter(|&(_, character)| !is_space(character));
    letters.map(|(at, character)| (at..at + character.len_utf8(), character))
}

/// The size and each facelet's home. `size_for` picks the size that so many letters should have.
fn read(
    text: &str,
    size_for: impl Fn(usize) -> usize,
) -> Result<(usize, Vec<Side>), ParseFaceletsError> {
    if let Some((span, unknown)) =
        letters(text).find(|&(_, character)| home_of(character).is_none())
    {
        return Err(ParseFaceletsError::new(
            span,
            ParseFaceletsErrorKind::UnknownLetter(unknown),
        ));
    }
    let found = letters(text).count();
    let size = size_for(found);
    let expected = 6 * size * size;
    if found != expected {
        let end = text.trim_end_matches(is_space).len();
        let start = letters(text)
            .nth(expected)
            .map_or(end, |(extra, _)| extra.start);
        let kind = ParseFaceletsErrorKind::WrongLength { found, expected };
        return Err(ParseFaceletsError::new(start..end, kind));
    }
    Ok((size, text.chars().filter_map(home_of).collect()))
}

fn invalid(text: &str, size: usize, error: InvalidCubeError) -> ParseFaceletsError {
    let facelet = match error {
        InvalidCubeError::UnknownPiece { place }
        | InvalidCubeError::DuplicatePiece { place, .. } => {
            Some(Place::of_skeleton(place.first_facelet(), size).index(size))
        }
        _ => None,
    };
    let span = facelet
        .and_then(|facelet| letters(text).nth(facelet))
        .map_or(0..text.len(), |(span, _)| span);
    ParseFaceletsError::new(span, ParseFaceletsErrorKind::Invalid(error))
}
