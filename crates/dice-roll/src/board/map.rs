//! A board as a map of `.` and `#`.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::ops::Range;
use core::str::FromStr;

use super::Board;
use ParseBoardErrorKind as Kind;

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, row) in self.cells.chunks(self.width).enumerate() {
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
        for (index, (start, row)) in rows(text).enumerate() {
            for (offset, character) in row.char_indices() {
                let span = start + offset..start + offset + character.len_utf8();
                if !matches!(character, '.' | '#') {
                    return Err(Kind::UnexpectedCharacter { found: character }.at(span));
                }
                if cells.len() == Self::MAX_CELLS {
                    return Err(Kind::TooManyCells.at(span));
                }
                cells.push(character == '.');
            }
            let (expected, found) = (*width.get_or_insert(row.len()), row.len());
            if found != expected {
                return Err(Kind::Ragged {
                    row: index + 1,
                    expected,
                    found,
                }
                .at(start..start + found));
            }
        }
        let width = width.ok_or(Kind::Empty.at(0..0))?;
        Ok(Self {
            width,
            height: cells.len() / width,
            cells: cells.into(),
        })
    }
}

/// Each line from the first row to the last, without its margins, and the byte where it starts.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    let text = text.trim_end_matches(is_blank);
    let mut rest = text.trim_start_matches(is_blank);
    core::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        let (line, after) = rest.split_at(rest.find(['\n', '\r']).unwrap_or(rest.len()));
        let row = line.trim_start();
        let start = text.len() - after.len() - row.len();
        rest = after
            .strip_prefix("\r\n")
            .or(after.get(1..))
            .unwrap_or_default();
        Some((start, row.trim_end()))
    })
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

/// Why text is not a [`Board`], and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{kind} (at byte {})", span.start)]
pub struct ParseBoardError {
    kind: ParseBoardErrorKind,
    span: Range<usize>,
}

impl ParseBoardError {
    /// The cause.
    pub fn kind(&self) -> &ParseBoardErrorKind {
        &self.kind
    }

    /// The bytes at fault. It is empty where something is missing.
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }
}

impl ParseBoardErrorKind {
    fn at(self, span: Range<usize>) -> ParseBoardError {
        ParseBoardError { kind: self, span }
    }
}
