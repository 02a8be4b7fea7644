//! Cuts a CSV file into rows and cells, and knows where each stands in the file.

use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};
use programs::console::Failure;

use crate::print;

/// A cell takes at least 8 bytes of memory, for as little as 1 of the file.
const MAX_CELLS: usize = 100_000;

/// One row, which spans several lines if a quoted cell does.
pub(crate) struct Record<'a> {
    pub(crate) line: usize,
    /// The row as it stands in the file.
    pub(crate) source: &'a str,
    pub(crate) cells: StringRecord,
}

/// The lines of `text` must end in `\n`.
pub(crate) fn records(text: &str, delimiter: u8) -> impl Iterator<Item = Record<'_>> {
    let mut builder = ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        // R's `write.table` puts spaces between cells, and a backslash before a quote within one.
        .escape((delimiter == b' ').then_some(b'\\'))
        .has_headers(false)
        .flexible(true);
    let mut reader = builder.from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        let (start, mut cells) = (reader.position().clone(), StringRecord::new());
        // Reading from a string, with rows of any length, cannot fail.
        reader.read_record(&mut cells).ok()?.then_some(())?;
        let read = &text[start.byte() as usize..reader.position().byte() as usize];
        let source = read.trim_start_matches('\n');
        // A run of spaces only aligns the cells. An empty one between spaces is written `""`.
        if delimiter == b' ' && !source.contains("\"\"") {
            cells = cells.iter().filter(|cell| !cell.is_empty()).collect();
        }
        Some(Record {
            line: start.line() as usize + read.len() - source.len(),
            source,
            cells,
        })
    })
}

/// Refuses a row of too many cells, before the `csv` crate would hold them all.
pub(crate) fn check_widths(text: &str, delimiter: u8) -> Result<(), Failure> {
    let (mut line, mut cells, mut is_quoted, mut quote_counts) = (1, 1, false, true);
    for byte in text.bytes() {
        let ends_cell = !is_quoted && (byte == delimiter || byte == b'\n');
        is_quoted ^= byte == b'"' && quote_counts;
        // A quote in the middle of a cell that did not start with one is plain text.
        quote_counts = is_quoted || ends_cell || byte == b'"' && quote_counts;
        line += usize::from(byte == b'\n');
        cells = if ends_cell && byte == b'\n' {
            1
        } else {
            cells + usize::from(ends_cell)
        };
        if cells > MAX_CELLS {
            let most = print::grouped(MAX_CELLS as u64);
            return Err(Failure::new(format_args!("a row holds up to {most} cells")).on_line(line));
        }
    }
    Ok(())
}

/// The place of a quote that opens a cell, if no quote closes it just before that cell's end. The
/// `csv` crate reads such a cell without complaint.
pub(crate) fn unclosed_quote(source: &str, delimiter: char) -> Option<usize> {
    let mut rest = source;
    loop {
        if let Some(mut quoted) = rest.strip_prefix('"') {
            let opening = source.len() - rest.len();
            rest = loop {
                let Some((_, after)) = quoted.split_once('"') else {
                    return Some(opening);
                };
                match after.strip_prefix('"') {
                    Some(after_doubled) => quoted = after_doubled,
                    None => break after.trim_start_matches(' '),
                }
            };
            if !rest.is_empty() && !rest.starts_with([delimiter, '\n']) {
                return Some(opening);
            }
        }
        (_, rest) = rest.split_once(delimiter)?;
    }
}

impl Record<'_> {
    pub(crate) fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or_default()
    }

    /// Where a span of one cell stands in `source`.
    pub(crate) fn locate(&self, column: usize, span: Range<usize>) -> Range<usize> {
        let find = |from: usize, part: &str| Some(from + self.source[from..].find(part)?);
        // Quotes are doubled in the source, so each cell is found by the parts between them.
        let earlier = self
            .cells
            .iter()
            .take(column)
            .flat_map(|cell| cell.split('"'));
        let past_earlier = earlier.fold(0, |from, part| {
            find(from, part).map_or(from, |at| at + part.len())
        });
        match find(past_earlier, self.cell(column)) {
            Some(start) => start + span.start..start + span.end,
            None => past_earlier..past_earlier,
        }
    }
}
