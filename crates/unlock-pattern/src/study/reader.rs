//! A study's patterns, from cells as spreadsheets and statistics programs leave them.

use alloc::vec::Vec;
use core::ops::Range;

use super::read_error::{CellError, CellErrorKind, NumberingError, RowError};
use crate::lock::{Lock, Notation};
use crate::pattern::Pattern;
use crate::text::{ParsePatternErrorKind, SyntaxError};

/// What R, pandas, SQL, SPSS and spreadsheets write for no value, in any letter case.
const MISSING: [&str; 9] = ["", "NA", "N/A", "#N/A", "<NA>", "NaN", "NULL", "None", "."];

/// Reads a study's patterns from rows of text: the lines of a file, or one column of a table.
///
/// ```
/// use unlock_pattern::study::{NumberingError, Reader};
/// use unlock_pattern::{Corpus, Lock, Notation};
///
/// let rows = ["03678", "=\"03678\"", "NA", "2-5-8-7"];
/// let patterns = Reader::infer(Lock::ANDROID, rows)?.read(rows)?;
/// assert_eq!(patterns[2], None);
/// assert_eq!(Corpus::new(Lock::ANDROID, patterns.into_iter().flatten())?.count(), 3);
///
/// // Were these 3678 and 1247, or 03678 and 01247, or do they count from 1?
/// let rows = ["3678.0", "1247.0"];
/// assert_eq!(Reader::infer(Lock::ANDROID, rows), Err(NumberingError::NoDotZero));
///
/// let error = Reader::new(Lock::ANDROID, Notation::Keypad).read(["15963.0", "0125"]).unwrap_err();
/// assert_eq!(error.index, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// | A row | Gives |
/// | --- | --- |
/// | Any form that [`Lock::parse_pattern`] takes | The pattern |
/// | `="03678"` or `'03678`, which make a spreadsheet keep the zero | The pattern |
/// | `15963.0` or `15963,00`, from a column of floats | The pattern |
/// | Blank, `NA`, `N/A`, `#N/A`, `<NA>`, `NaN`, `NULL`, `None` or `.` | `None` |
/// | A pattern and a number, such as `03678 17` | An error, since the number may be a count or a name |
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Reader {
    lock: Lock,
    notation: Notation,
}

impl Reader {
    /// For rows that you know to be in this notation, with no leading zero lost.
    pub const fn new(lock: Lock, notation: Notation) -> Self {
        Self { lock, notation }
    }

    /// For rows that themselves show that they are letters, or count from 0 with no zero lost.
    ///
    /// A spreadsheet reads `01247` as a number and saves `1247`, which is another valid pattern. Dot 0
    /// is the commonest start by far, so a study in which nobody starts there is suspect. Bad rows
    /// are passed over here, and left for [`read`](Self::read) to name.
    ///
    /// # Errors
    ///
    /// If the rows leave their numbering in doubt, or count from 1. Find out how they were written,
    /// and state it with [`new`](Self::new).
    pub fn infer(
        lock: Lock,
        rows: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Self, NumberingError> {
        let (reader, keypad) = (
            Self::new(lock, Notation::Numbers),
            Self::new(lock, Notation::Keypad),
        );
        let (mut has_numbers, mut has_dot_zero, mut has_bare_runs) = (false, false, false);
        let mut needs_keypad = None;
        for (index, row) in rows.into_iter().enumerate() {
            let row = row.as_ref();
            let value = &row[reader.value_in(row)];
            let digits = value.trim_matches(|letter: char| !letter.is_ascii_digit());
            match lock
                .parse_pattern(value)
                .as_ref()
                .map_err(|error| error.kind())
            {
                Ok(_) if digits.is_empty() => {}
                Ok(_) if is_number(digits) && digits.starts_with('0') => return Ok(reader),
                Ok(pattern) => {
                    has_numbers = true;
                    has_dot_zero |= pattern.dots().contains(&0);
                    // A spreadsheet leaves these alone, since they are not numbers to it.
                    has_bare_runs |= is_number(digits) && !row.contains(['=', '\'', '[', '(']);
                }
                Err(&ParsePatternErrorKind::Syntax(SyntaxError::NeedsKeypad { number }))
                    if needs_keypad.is_none() && keypad.is_pattern(row) =>
                {
                    needs_keypad = Some(NumberingError::CountsFromOne { index, number });
                }
                Err(_) => {}
            }
        }
        match needs_keypad {
            Some(error) if !has_dot_zero => Err(error),
            _ if has_numbers && !has_dot_zero => Err(NumberingError::NoDotZero),
            _ if has_bare_runs => Err(NumberingError::NoLeadingZero),
            _ => Ok(reader),
        }
    }

    /// Each row's pattern, or `None` where it has none, so that the other columns still line up.
    ///
    /// # Errors
    ///
    /// At the first bad row. To find them all, use [`read_cell`](Self::read_cell).
    pub fn read(
        &self,
        rows: impl IntoIterator<Item: AsRef<str>>,
    ) -> Result<Vec<Option<Pattern>>, RowError> {
        let rows = rows.into_iter().map(|row| self.read_cell(row.as_ref()));
        (rows.enumerate())
            .map(|(index, row)| row.map_err(|error| RowError { index, error }))
            .collect()
    }

    /// One row's pattern, or `None` if it has none.
    ///
    /// # Errors
    ///
    /// If it is neither a pattern nor a mark for no value.
    pub fn read_cell(&self, cell: &str) -> Result<Option<Pattern>, CellError> {
        let Range { start, end } = self.value_in(cell);
        match self.lock.parse_pattern_in(&cell[start..end], self.notation) {
            Ok(pattern) => Ok(Some(pattern)),
            Err(_) if is_missing(cell) => Ok(None),
            Err(_) if self.is_pattern_and_number(cell) => {
                Err(CellError::new(0..cell.len(), CellErrorKind::WithNumber))
            }
            Err(error) => {
                let span = start + error.span().start..start + error.span().end;
                Err(CellError::new(span, error.kind().clone()))
            }
        }
    }

    fn is_pattern(&self, cell: &str) -> bool {
        let value = &cell[self.value_in(cell)];
        self.lock.parse_pattern_in(value, self.notation).is_ok()
    }

    /// In either order, and in either numbering, since a wrong one is the lesser fault.
    fn is_pattern_and_number(&self, cell: &str) -> bool {
        let is_pair = |separator: char, pattern: &str, number: &str| {
            let (pattern, number) = (pattern.trim(), number.trim().trim_matches('"'));
            let number = number.strip_suffix(".0").unwrap_or(number);
            // In `0 1 2 5 5`, the last number is more likely a wrong dot.
            let stands_apart = !pattern.contains(separator)
                || pattern.ends_with([']', ')', '"'])
                || number.len() > 1 && self.notation.is_compact(self.lock);
            let reads_in = |notation| Self::new(self.lock, notation).is_pattern(pattern);
            is_number(number)
                && stands_apart
                && (reads_in(Notation::Numbers) || reads_in(Notation::Keypad))
        };
        let cell = cell.trim();
        [' ', '\t', ',', ';', ':', '|']
            .into_iter()
            .any(|separator| {
                let (first, last) = (cell.split_once(separator), cell.rsplit_once(separator));
                first.is_some_and(|(number, pattern)| is_pair(separator, pattern, number))
                    || last.is_some_and(|(pattern, number)| is_pair(separator, pattern, number))
            })
    }

    /// Where the pattern stands in a cell.
    fn value_in(&self, cell: &str) -> Range<usize> {
        // On a larger lock, `12.0` is two dots.
        let float = whole_part(cell).filter(|_| self.notation.is_compact(self.lock));
        float.or_else(|| protected(cell)).unwrap_or(0..cell.len())
    }
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_missing(cell: &str) -> bool {
    let cell = cell.trim().trim_matches('"');
    MISSING.iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Where `15963` stands in `15963.0`. One digit is left alone, since `1.0` is two dots.
fn whole_part(cell: &str) -> Option<Range<usize>> {
    let is_padding = |letter: char| letter.is_whitespace() || "\"\u{feff},;".contains(letter);
    let start = cell.len() - cell.trim_start_matches(is_padding).len();
    let (whole, decimals) = cell.trim_matches(is_padding).split_once(['.', ','])?;
    // Three zeros may be thousands.
    let is_float = is_number(whole) && whole.len() > 1 && decimals.len() != 3;
    (is_float && is_number(decimals) && decimals.bytes().all(|digit| digit == b'0'))
        .then_some(start..start + whole.len())
}

/// Where the value stands in `="03678"` or `'03678`.
fn protected(cell: &str) -> Option<Range<usize>> {
    let is_quote = |letter| matches!(letter, '"' | '\'' | '‘' | '’');
    // A file of one column may be read by lines, and so still have its CSV quotes.
    let unquoted = cell.trim_start().trim_start_matches('"');
    let rest = unquoted.strip_prefix(['=', '\'', '‘', '’'])?;
    let rest = rest.trim_start_matches('"');
    let value = rest.trim_end_matches(|letter: char| {
        is_quote(letter) || letter.is_whitespace() || letter == ',' || letter == ';'
    });
    let start = cell.len() - rest.len();
    (!value.contains(is_quote)).then_some(start..start + value.len())
}
