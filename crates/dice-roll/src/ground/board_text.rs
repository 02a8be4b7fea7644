//! A board as a map of `.` and `#`.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::Range;
use core::str::FromStr;

use super::board::Board;
use super::lines::lines;
use super::size::Size;
use crate::word::Word;
use ParseBoardErrorKind as Kind;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.cells.chunks(self.width()).enumerate() {
            if index > 0 {
                f.write_char('\n')?;
            }
            row.iter()
                .try_for_each(|&is_cell| f.write_char(if is_cell { '.' } else { '#' }))?;
        }
        Ok(())
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board")
            .field(&alloc::format!("{self}"))
            .finish()
    }
}

impl FromStr for Board {
    type Err = ParseBoardError;

    fn from_str(text: &str) -> Result<Self, ParseBoardError> {
        let mut cells = Vec::new();
        let mut width = None;
        for (index, row) in lines(text).map(Word::trimmed).enumerate() {
            for (span, character) in row.characters() {
                if !matches!(character, '.' | '#') {
                    return Err(Kind::UnexpectedCharacter { found: character }.at(span));
                }
                if cells.len() == Self::MAX_CELLS {
                    return Err(Kind::TooManyCells.at(span));
                }
                cells.push(character == '.');
            }
            let (expected, found) = (*width.get_or_insert(row.text.len()), row.text.len());
            if found != expected {
                return Err(Kind::Ragged {
                    row: index + 1,
                    expected,
                    found,
                }
                .at(row.span()));
            }
        }
        let width = width.ok_or(Kind::Empty.at(0..0))?;
        let height = cells.len() / width;
        Ok(Self {
            size: Size { width, height },
            cells: cells.into(),
        })
    }
}

/// The cause of a [`ParseBoardError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardErrorKind {
    /// No rows.
    #[error("the map is empty")]
    Empty,
    /// A character that is neither a cell nor a hole.
    #[error("expected '.' for a cell or '#' for a hole, found {found:?}")]
    UnexpectedCharacter {
        /// The character.
        found: char,
    },
    /// A row that is not as wide as the first.
    #[error(
        "the map is ragged: row {row} from the top is {found} wide, and the first is {expected}"
    )]
    Ragged {
        /// Which row, counting from 1 at the top.
        row: usize,
        /// The width of the first row.
        expected: usize,
        /// The width of this one.
        found: usize,
    },
    /// More than [`Board::MAX_CELLS`].
    #[error("a board has at most {} cells", Board::MAX_CELLS)]
    TooManyCells,
}

grid_geom::serialize_error! {
    ParseBoardErrorKind: Empty, UnexpectedCharacter, Ragged { row }, TooManyCells
}

grid_geom::spanned_error!(
    /// Why text is not a [`Board`], and where.
    ParseBoardError,
    ParseBoardErrorKind
);

impl ParseBoardErrorKind {
    fn at(self, span: Range<usize>) -> ParseBoardError {
        ParseBoardError::new(span, self)
    }
}
