//! Finds the header of a table that has a column of patterns, and the rows under it.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::iter;

use programs::console::Failure;
use serde_json::json;

use crate::bad_rows::Fault;
use crate::records::{Record, check_widths, records, unclosed_quote};

/// If the header has one column, the last of these counts, so that a pattern may hold the others.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How many rows are searched for the header, since a title may stand above it.
const HEADER_ROWS: usize = 20;
/// How many rows under the header are looked at, to learn how the table is laid out.
const SAMPLE_ROWS: usize = 20;

/// The row that names the columns.
pub(crate) struct Header<'a> {
    pub(crate) record: Record<'a>,
    /// Which column has the patterns.
    pub(crate) column: usize,
    /// The line on which the last of its rows starts, since Qualtrics writes three.
    last_line: usize,
    delimiter: u8,
}

impl<'a> Header<'a> {
    /// The delimiter is the one that makes `name` a cell of its own, so it is never a guess.
    pub(crate) fn find(
        text: &'a str,
        name: &str,
        is_pattern: impl Fn(&str) -> bool,
    ) -> Result<Self, Failure> {
        DELIMITERS
            .into_iter()
            .try_for_each(|delimiter| check_widths(text, delimiter))?;
        let with = |delimiter| {
            let mut header = Self::with_delimiter(text, name, delimiter)?;
            header.take_in_qualtrics_rows(text, &is_pattern);
            Some(header.with_row_names(text, &is_pattern).unwrap_or(header))
        };
        let headers = DELIMITERS.into_iter().filter_map(with);
        let mut header = headers.max_by_key(|header| (Reverse(header.record.line), header.width()));
        // Titles, names and patterns hold spaces too, so the rows must bear this delimiter out.
        if header.as_ref().is_none_or(|header| header.width() == 1)
            && check_widths(text, b' ').is_ok()
            && let Some(spaced) = with(b' ').filter(|spaced| spaced.width() > 1)
            && (spaced.rows(text).take(SAMPLE_ROWS)).any(|row| is_pattern(row.cell(spaced.column)))
        {
            header = Some(spaced);
        }
        let Some(header) = header else {
            let first_line = text.trim_start().lines().next().unwrap_or_default();
            let start: String = first_line.chars().take(200).collect();
            let cause = format!("no column is named `{name}`; the input starts `{start}`");
            return Err(Failure::new(cause));
        };
        header.column_named(name)?;
        Ok(header)
    }

    fn with_delimiter(text: &'a str, name: &str, delimiter: u8) -> Option<Self> {
        let mut first_rows = records(text, delimiter).take(HEADER_ROWS);
        first_rows.find_map(|record| {
            let column = record.cells.iter().position(|cell| is_named(cell, name))?;
            Some(Self {
                last_line: record.line,
                record,
                column,
                delimiter,
            })
        })
    }

    /// Under the names, Qualtrics writes a row of questions, and one of `{"ImportId":...}`.
    fn take_in_qualtrics_rows(&mut self, text: &'a str, is_pattern: impl Fn(&str) -> bool) {
        let is_import_id = |cell: &str| cell.starts_with('{') && cell.contains("ImportId");
        let rows = self.rows(text).take(2);
        let ids = (rows.take_while(|row| !is_pattern(row.cell(self.column))))
            .find(|row| is_import_id(row.cell(self.column)));
        self.last_line = ids.map_or(self.last_line, |row| row.line);
    }

    /// R's `write.table` starts each row with its name, which has no cell in the header. Those names
    /// all differ, and push the patterns one cell to the right. If the rows are so, this is the header
    /// with an empty name for that column.
    fn with_row_names(&self, text: &'a str, is_pattern: impl Fn(&str) -> bool) -> Option<Self> {
        let cells = iter::once("").chain(&self.record.cells).collect();
        let widened = Self {
            record: Record {
                cells,
                ..self.record
            },
            column: self.column + 1,
            ..*self
        };
        let rows = Vec::from_iter(widened.rows(text).take(SAMPLE_ROWS));
        let patterns_in = |column| {
            rows.iter()
                .filter(|row| is_pattern(row.cell(column)))
                .count()
        };
        let names = HashSet::<&str>::from_iter(rows.iter().map(|row| row.cell(0)));
        let numbers = rows.iter().map(|row| row.cell(0).parse::<u64>().ok());
        let is_quoted = rows.iter().all(|row| row.source.starts_with('"'));
        // Before a lone pattern, a bare number out of order may as well be its count.
        let may_be_counts = self.width() == 1 && !is_quoted && !numbers.is_sorted();
        // If both columns hold patterns, it may be the last that has no name. But spaces and quotes
        // together are R's own style.
        let is_shifted = patterns_in(widened.column) > 2 * patterns_in(self.column)
            || self.delimiter == b' ' && is_quoted && patterns_in(widened.column) > 0;
        let has_names = is_shifted
            && !may_be_counts
            && names.len() == rows.len()
            && rows.iter().all(|row| row.cells.len() == widened.width())
            && rows.iter().any(|row| !row.cell(self.width()).is_empty());
        has_names.then_some(widened)
    }

    fn width(&self) -> usize {
        self.record.cells.len()
    }

    /// The column of this name, which must not be that of the patterns.
    pub(crate) fn other_column(&self, name: &str) -> Result<usize, Failure> {
        let column = self
            .column_named(name)?
            .filter(|&column| column != self.column);
        column.ok_or_else(|| {
            Failure::new(format_args!(
                "no column beside the patterns is named `{name}`"
            ))
            .on_line(self.record.line)
        })
    }

    fn column_named(&self, name: &str) -> Result<Option<usize>, Failure> {
        let Record { line, cells, .. } = &self.record;
        let mut columns = (0..cells.len()).filter(|&column| is_named(&cells[column], name));
        match (columns.next(), columns.next()) {
            (column, None) => Ok(column),
            _ => Err(Failure::new(format_args!(
                "two columns are named `{name}` (line {line}); rename one"
            ))
            .caused_by(&json!({ "line": line }))),
        }
    }

    /// The rows under it that are not empty.
    pub(crate) fn rows(&self, text: &'a str) -> impl Iterator<Item = Record<'a>> {
        records(text, self.delimiter).filter(|row| {
            row.line > self.last_line && row.cells.iter().any(|cell| !cell.trim().is_empty())
        })
    }

    /// What makes a row's cells untrustworthy, if anything, and where. `is_response` says whether a
    /// cell would do in the column of patterns.
    pub(crate) fn fault_of(
        &self,
        row: &Record<'_>,
        is_response: impl Fn(&str) -> bool,
    ) -> Option<Fault> {
        let mut extra_cells = row.cells.iter().skip(self.width());
        let wrong_width = if extra_cells.any(|cell| !cell.trim().is_empty()) {
            Some(
                "this row has more cells than the header; name every column, row names too, \
                 and quote a cell that holds a delimiter",
            )
        } else if self.delimiter == b' ' && row.cells.len() < self.width() {
            Some("this row has fewer cells than the header; write NA for one that is empty")
        } else {
            None
        };
        self.quote_fault(row, 2, is_response)
            .or(wrong_width.map(|cause| Fault::in_layout(0..0, cause.into())))
    }

    /// A stray quote, as in `"5 inch`, opens a cell that runs on to the next quote, and takes in the
    /// rows between. Then the quotes are malformed, or else `suspect` of the lines read as rows alone.
    pub(crate) fn quote_fault(
        &self,
        row: &Record<'_>,
        suspect: usize,
        is_response: impl Fn(&str) -> bool,
    ) -> Option<Fault> {
        if !row.source.trim_end().contains('\n') {
            return None;
        }
        let delimiter = char::from(self.delimiter);
        if let Some(at) = unclosed_quote(row.source, delimiter) {
            return Some(Fault::new(
                at..at + 1,
                "a quote is not closed, so this row takes in the lines after it",
            ));
        }
        let reads_as_row = |line: &&str| {
            let cell = line.split(delimiter).nth(self.column);
            cell.is_some_and(|cell| is_response(cell.trim_matches('"')))
        };
        let at = row.source.lines().next()?.rfind('"')?;
        let cause = "this quoted cell takes in lines that look like rows; \
                     close the quote, or put the cell on one line";
        (row.source.lines().filter(reads_as_row).count() >= suspect)
            .then(|| Fault::new(at..at + 1, cause))
    }
}

fn is_named(cell: &str, name: &str) -> bool {
    cell.trim().to_lowercase() == name.trim().to_lowercase()
}
