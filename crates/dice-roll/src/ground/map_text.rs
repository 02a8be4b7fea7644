//! A map as characters, or as numbers with spaces between.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Display};
use core::ops::Range;
use core::str::FromStr;

use super::lines::{BYTE_ORDER_MARK, lines, outer_blank_lines};
use super::map::Map;
use super::size::{MAX_CELLS, Size};
use crate::word::Word;
use ParseMapErrorKind as Kind;

/// A space that cannot be taken for a margin.
const VISIBLE_SPACE: char = '␣';

impl FromStr for Map {
    type Err = ParseMapError;

    fn from_str(text: &str) -> Result<Self, ParseMapError> {
        let length = common_length(text);
        let is_as_long = |line: &Word<'_>| Some(line.text.chars().count()) == length;
        if let Some(line) = outer_blank_lines(text).find(is_as_long) {
            return Err(ParseMapError::new(line.span(), Kind::BlankRow));
        }
        let indent = common_indent(text);
        // Where lines are equally long, the blanks at the end of one may be cells.
        let filled = |line: Word<'_>| line.text[indent..].trim_end().chars().count();
        let width = length.and_then(|_| lines(text).map(filled).max());
        let rows = lines(text).map(|line| {
            let row = &line.text[indent..];
            let row = match width {
                Some(width) => &row[..row.chars().take(width).map(char::len_utf8).sum()],
                None => row.trim_end(),
            };
            Word::new(line.start + indent, row)
        });
        read(rows, |row| {
            row.characters().map(|(span, found)| match found {
                VISIBLE_SPACE => (span, Ok(' ')),
                _ if found.is_control() || found == BYTE_ORDER_MARK => {
                    (span, Err(Kind::ControlCharacter { found }))
                }
                _ => (span, Ok(found)),
            })
        })
    }
}

impl Display for Map {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_blank_row =
            |row: Option<&[char]>| row.into_iter().flatten().all(|&cell| cell == ' ');
        let is_blank_column = |column: usize| self.rows().all(|row| row[column] == ' ');
        let has_blank_edge = is_blank_row(self.rows().next())
            || is_blank_row(self.rows().next_back())
            || is_blank_column(0)
            || is_blank_column(self.width() - 1);
        if has_blank_edge {
            let visible = self.map(|&cell| if cell == ' ' { VISIBLE_SPACE } else { cell });
            return write_rows(f, &visible, "");
        }
        write_rows(f, self, "")
    }
}

macro_rules! maps_of_numbers {
    ($($number:ty),*) => {$(
        impl FromStr for Map<$number> {
            type Err = ParseMapError;

            fn from_str(text: &str) -> Result<Self, ParseMapError> {
                read_numbers(text, <$number>::MIN as i128, <$number>::MAX as u128)
            }
        }

        impl Display for Map<$number> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_rows(f, self, " ")
            }
        }
    )*};
}

maps_of_numbers!(
    u8, u16, u32, u64, u128, usize, i8, i16, i32, i64, i128, isize
);

fn write_rows(f: &mut fmt::Formatter<'_>, map: &Map<impl Display>, gap: &str) -> fmt::Result {
    for (index, cell) in map.cells.iter().enumerate() {
        match index {
            0 => {}
            _ if index % map.width() == 0 => f.write_str("\n")?,
            _ => f.write_str(gap)?,
        }
        cell.fmt(f)?;
    }
    Ok(())
}

/// How many characters each line has, if all have equally many.
fn common_length(text: &str) -> Option<usize> {
    let mut lengths = lines(text).map(|line| line.text.chars().count());
    let first = lengths.next()?;
    lengths.all(|length| length == first).then_some(first)
}

/// How many bytes of white space all lines start with alike.
fn common_indent(text: &str) -> usize {
    let first = lines(text).next().map_or("", |line| line.text);
    let shared = |line: Word<'_>| {
        let pairs = first.chars().zip(line.text.chars());
        let blanks = pairs.take_while(|(one, other)| one == other && one.is_whitespace());
        blanks.map(|(blank, _)| blank.len_utf8()).sum()
    };
    lines(text).map(shared).min().unwrap_or(0)
}

/// Finds a cell that a spreadsheet would show as empty. Skipping it would move the later cells of its
/// row to the left. Columns that are empty in all rows, before the first number, are a margin.
fn find_empty_cell(text: &str) -> Option<usize> {
    let is_empty = |field: &&str| field.trim().is_empty();
    let filled_lines = || lines(text).filter(|line| !is_empty(&line.text));
    let indent = |line: Word<'_>| line.text.split('\t').take_while(is_empty).count();
    let margin = filled_lines().map(indent).min()?;
    filled_lines().find_map(|line| {
        let fields = line.text.trim_end().split('\t');
        let column = margin
            + fields
                .clone()
                .skip(margin)
                .position(|field| is_empty(&field))?;
        let before: usize = fields.take(column).map(|field| field.len() + 1).sum();
        Some(line.start + before)
    })
}

fn read_numbers<T: FromStr>(text: &str, min: i128, max: u128) -> Result<Map<T>, ParseMapError> {
    if let Some(place) = find_empty_cell(text) {
        return Err(ParseMapError::new(place..place, Kind::EmptyCell));
    }
    let fault = |word: Word<'_>| {
        let digits = word.text.strip_prefix(['+', '-']).unwrap_or(word.text);
        if !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
            Kind::OutOfRange { min, max }
        } else {
            Kind::NotANumber { found: word.echo() }
        }
    };
    read(lines(text).map(Word::trimmed), |row| {
        let words = row.split(char::is_whitespace);
        words.map(move |word| (word.span(), word.text.parse().map_err(|_| fault(word))))
    })
}

/// Puts a map together from its rows. `cells_of` gives the span and the value of each cell in one.
fn read<'a, T, I: Iterator<Item = (Range<usize>, Result<T, Kind>)>>(
    rows: impl Iterator<Item = Word<'a>>,
    cells_of: impl Fn(Word<'a>) -> I,
) -> Result<Map<T>, ParseMapError> {
    let (mut cells, mut width) = (Vec::new(), None);
    for (above, line) in rows.enumerate() {
        let before = cells.len();
        for (span, cell) in cells_of(line) {
            match cell {
                Err(kind) => return Err(ParseMapError::new(span, kind)),
                Ok(cell) if cells.len() < MAX_CELLS => cells.push(cell),
                Ok(_) => return Err(ParseMapError::new(span, Kind::TooManyCells)),
            }
        }
        let (row, found) = (above + 1, cells.len() - before);
        let expected = *width.get_or_insert(found);
        if found != expected {
            let kind = Kind::Ragged {
                row,
                expected,
                found,
            };
            return Err(ParseMapError::new(line.span(), kind));
        }
    }
    let width = width.ok_or(ParseMapError::new(0..0, Kind::Empty))?;
    let height = cells.len() / width;
    let size = Size { width, height };
    Ok(Map { size, cells })
}

/// The cause of a [`ParseMapError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseMapErrorKind {
    /// No rows.
    #[error("the map is empty")]
    Empty,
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
    /// More than [`Board::MAX_CELLS`](crate::Board::MAX_CELLS).
    #[error("a map has at most {MAX_CELLS} cells")]
    TooManyCells,
    /// A tab, an escape or the like, where a cell's character belongs.
    #[error("a cell is one printable character, not {found:?}")]
    ControlCharacter {
        /// The character.
        found: char,
    },
    /// A word where a number belongs.
    #[error("expected whole numbers with spaces between, found {found:?}")]
    NotANumber {
        /// The word, cut short if it is long.
        found: String,
    },
    /// A number that the map's type cannot hold.
    #[error("a cell must be from {min} to {max}")]
    OutOfRange {
        /// The type's least value.
        min: i128,
        /// Its greatest.
        max: u128,
    },
    /// A cell with no number, in a row that has tabs between its cells.
    #[error("a cell is empty: write a number here, or take out a tab")]
    EmptyCell,
    /// A blank line above or below the map that is just as long as its rows, and so may be one.
    #[error("this blank line may be a row: delete it, or write its cells as '{VISIBLE_SPACE}'")]
    BlankRow,
}

grid_geom::serialize_error! {
    ParseMapErrorKind: Empty, Ragged { row }, TooManyCells, ControlCharacter, NotANumber,
    OutOfRange, EmptyCell, BlankRow
}

grid_geom::spanned_error!(
    /// Why text is not a [`Map`], and where.
    ParseMapError,
    ParseMapErrorKind
);
