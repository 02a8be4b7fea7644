//! Reads a net back from either layout.

use alloc::vec;
use core::ops::Range;
use core::str::FromStr;

use grid_geom::{Side, spanned_error};
use thiserror::Error;

use super::{BANDS, HIDDEN_LETTER, Net};
use crate::appearance::scheme::Scheme;
use crate::arrays::MapCopy;
use crate::cubes::SizeError;
use crate::names::characters::{is_line_end, is_space};

spanned_error!(
    /// A text that is not a [`Net`].
    ParseNetError,
    ParseNetErrorKind
);

/// The cause of a [`ParseNetError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseNetErrorKind {
    /// The text has no stickers.
    #[error("the net is empty")]
    Empty,
    /// A character that is no colour of the scheme.
    #[error(
        "unknown letter {found:?}: the colours are {}",
        alloc::string::String::from_iter(known)
    )]
    UnknownLetter {
        /// The character.
        found: char,
        /// The scheme's letters.
        known: [char; 6],
    },
    /// The first row, which sets the size, is too long.
    #[error(transparent)]
    Size(SizeError),
    /// A row does not fit the size that the first one set.
    #[error("this row has {found} stickers, but going by the first row it needs {expected}")]
    WrongRowLength {
        /// The stickers in the row.
        found: usize,
        /// The stickers that it needs.
        expected: usize,
    },
    /// There are too many or too few rows for the size.
    #[error("the net has {found} rows, but going by the first row it needs {expected}")]
    WrongRowCount {
        /// The rows that are not blank.
        found: usize,
        /// The rows that it needs.
        expected: usize,
    },
}

grid_geom::serialize_error! {
    ParseNetErrorKind: Empty, UnknownLetter, Size, WrongRowLength, WrongRowCount
}

impl FromStr for Net {
    type Err = ParseNetError;

    /// Reads the default colours. See [`Net::parse_with`].
    fn from_str(text: &str) -> Result<Self, ParseNetError> {
        Self::parse_with(text, Scheme::DEFAULT)
    }
}

impl Net {
    /// Reads a net of any size in the letters of a scheme, which letters alone cannot reveal.
    ///
    /// Either layout and either letter case will do, with any line ends, blank lines, indent,
    /// trailing spaces or gaps between faces. Stickers may be in brackets, `[y][y][y]`, as pycuber
    /// prints them.
    ///
    /// # Errors
    ///
    /// At a letter that the scheme lacks, or where the rows do not make a net.
    pub fn parse_with(text: &str, scheme: Scheme) -> Result<Self, ParseNetError> {
        use ParseNetErrorKind::{Empty, Size, UnknownLetter, WrongRowCount, WrongRowLength};
        let fault = ParseNetError::new;

        let known = Side::ALL.map_copy(|side| scheme.color(side).letter());
        let mut homes_by_letter = [None; 128];
        for side in Side::ALL {
            homes_by_letter[known[side.index()] as usize] = Some(side);
        }
        let home_of = |found: char| *homes_by_letter.get(found.to_ascii_uppercase() as usize)?;
        let is_unknown =
            |found| home_of(found).is_none() && found != HIDDEN_LETTER && !is_space(found);
        if let Some((at, found)) = text
            .char_indices()
            .find(|&(at, found)| is_unknown(found) && !is_sticker_bracket(text, at))
        {
            return Err(fault(
                at..at + found.len_utf8(),
                UnknownLetter { found, known },
            ));
        }

        let stickers = |row: &Range<usize>| {
            text[row.clone()]
                .chars()
                .filter(|&found| !is_space(found) && !matches!(found, '[' | ']'))
        };
        let first = rows(text).next().ok_or(fault(0..text.len(), Empty))?;
        let size = stickers(&first).count();
        SizeError::check(size).map_err(|error| fault(first, Size(error)))?;
        let layout = || {
            BANDS
                .into_iter()
                .flat_map(|(_, faces)| (0..size).map(move |row| (faces, row)))
        };

        // The shape is checked first, so that a short text cannot ask for a large net.
        for (span, (faces, _)) in rows(text).zip(layout()) {
            let (found, expected) = (stickers(&span).count(), faces.len() * size);
            if found != expected {
                return Err(fault(span, WrongRowLength { found, expected }));
            }
        }
        let (found, expected) = (rows(text).count(), 3 * size);
        if found != expected {
            let end = text.trim_end_matches(is_space).len();
            return Err(fault(
                rows(text).nth(expected).unwrap_or(end..end),
                WrongRowCount { found, expected },
            ));
        }

        let mut net = Self {
            size,
            homes: vec![None; 6 * size * size],
            scheme,
        };
        for (span, (faces, row)) in rows(text).zip(layout()) {
            let mut homes = stickers(&span).map(home_of);
            for &face in faces {
                let start = net.row_start(face, row);
                net.homes[start..][..size].fill_with(|| homes.next().flatten());
            }
        }
        Ok(net)
    }
}

/// Whether the byte at `at` is one of a pair of brackets around a single sticker.
fn is_sticker_bracket(text: &str, at: usize) -> bool {
    let is_cell = |start: usize| matches!(text.as_bytes()[start..], [b'[', sticker, b']', ..] if sticker.is_ascii_alphabetic() || char::from(sticker) == HIDDEN_LETTER);
    is_cell(at) || at.checked_sub(2).is_some_and(is_cell)
}

/// The lines that are not blank, without the spaces around them.
fn rows(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut end = 0;
    text.split_inclusive(is_line_end).filter_map(move |line| {
        end += line.len();
        let start = end - line.trim_start_matches(is_space).len();
        (start < end).then(|| start..start + line.trim_matches(is_space).len())
    })
}
