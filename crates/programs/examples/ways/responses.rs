//! Reads a study's rows: one pattern a line, or from the column that `--column` names.

use csv::StringRecord;
use programs::console::{self, Failure};
use serde_json::json;
use unlock_pattern::study::{CellError, CellErrorKind, NumberingError, Reader};
use unlock_pattern::{Lock, Notation, Pattern};

use crate::args::Args;
use crate::bad_rows::{BadRows, Fault};
use crate::columns::Header;
use crate::records::Record;
use crate::{counts, hint};

pub(crate) fn with_plain_line_ends(text: String) -> String {
    match text.contains('\r') {
        true => text.replace("\r\n", "\n").replace('\r', "\n"),
        false => text,
    }
}

pub(crate) struct Responses<'a> {
    args: &'a Args,
    lock: Lock,
    reader: Reader,
    text: &'a str,
    pub(crate) header: Option<Header<'a>>,
    count_column: Option<usize>,
}

pub(crate) enum Row<'a> {
    Good(Response<'a>),
    Bad(&'a Record<'a>, &'a Fault),
}

/// A good row.
pub(crate) struct Response<'a> {
    pub(crate) line: usize,
    pub(crate) cells: &'a StringRecord,
    pub(crate) pattern: Pattern,
    pub(crate) count: u64,
}

impl<'a> Responses<'a> {
    /// `text` must come from [`with_plain_line_ends`].
    pub(crate) fn in_lines(args: &'a Args, lock: Lock, text: &'a str) -> Self {
        Self {
            args,
            lock,
            reader: Reader::new(lock, args.numbering()),
            text,
            header: None,
            count_column: None,
        }
    }

    /// The same, but in columns if `--column` says so.
    pub(crate) fn new(args: &'a Args, lock: Lock, text: &'a str) -> Result<Self, Failure> {
        // A forgotten --keypad must not hide the table's layout.
        let readers = [Notation::Numbers, Notation::Keypad].map(|names| Reader::new(lock, names));
        let is_pattern = |cell: &str| {
            (readers.iter()).any(|reader| matches!(reader.read_cell(cell), Ok(Some(_))))
        };
        let header = (args.column.as_ref()).map(|name| Header::find(text, name, is_pattern));
        let responses = Self {
            header: header.transpose()?,
            ..Self::in_lines(args, lock, text)
        };
        if let Some(header) = &responses.header
            && let Some(fault) =
                header.quote_fault(&header.record, 1, |cell| responses.is_response(cell))
        {
            return Err(fault.failure(&header.record));
        }
        Ok(responses)
    }

    /// Reads the column of `--counts`, and refuses to overlook one that is named as such.
    pub(crate) fn with_counts(mut self) -> Result<Self, Failure> {
        let Some(header) = self.header.as_ref().filter(|_| !self.args.no_counts) else {
            return Ok(self);
        };
        if let Some(name) = &self.args.counts {
            self.count_column = Some(header.other_column(name)?);
            return Ok(self);
        }
        let groups = self.args.groups.as_ref();
        let group_column = groups.and_then(|name| header.other_column(name).ok());
        let Record { line, cells, .. } = &header.record;
        let suspects = (0..cells.len()).filter(|&column| {
            ![Some(header.column), group_column].contains(&Some(column))
                && counts::is_usual_name(&cells[column], &cells[header.column])
        });
        let suspects = Vec::from_iter(suspects);
        let numeric_in = |row: Record<'_>| {
            (suspects.iter().copied()).find(|&column| counts::is_numeric(row.cell(column)))
        };
        if !suspects.is_empty()
            && let Some(column) = self.rows().find_map(numeric_in)
        {
            let name = cells[column].trim();
            let is_plain = name
                .chars()
                .all(|letter| letter.is_alphanumeric() || letter == '_');
            let quote = if is_plain { "" } else { "\"" };
            let failure = Failure::new(format_args!(
                "a column is named `{name}` (line {line}); add --counts {quote}{name}{quote} if it \
                 says how many chose each pattern, or --no-counts to take each row once"
            ));
            return Err(failure.caused_by(&json!({ "line": line })));
        }
        Ok(self)
    }

    /// Refuses a file whose numbering is in doubt, unless a flag states it.
    pub(crate) fn check_numbering(&self) -> Result<(), Failure> {
        self.check_numbering_of(|_| true)
    }

    /// The same for some of its rows, which may have come from a file of their own.
    pub(crate) fn check_numbering_of(
        &self,
        has: impl Fn(&Record<'_>) -> bool,
    ) -> Result<(), Failure> {
        if self.args.states_numbering() {
            return Ok(());
        }
        let rows = || self.rows().filter(&has);
        let cells = rows().map(|row| self.pattern_cell(&row).to_owned());
        let Err(doubt) = Reader::infer(self.lock, cells) else {
            return Ok(());
        };
        // That row's own error shows its line, and says to add --keypad.
        if let NumberingError::CountsFromOne { index, .. } = doubt
            && let Some(row) = rows().nth(index)
            && let Err(fault) = self.read(&row, false)
        {
            return Err(fault.failure(&row));
        }
        let failure = Failure::new(format_args!(
            "{doubt}; add --keypad if the file counts from 1, or --from-zero if it counts from 0 \
             and is whole"
        ));
        Err(failure.caused_by(&doubt))
    }

    /// Gives `take` each row that has a pattern or a fault. Names the first bad rows on standard
    /// error, and counts them all.
    pub(crate) fn for_each(
        &self,
        mut take: impl FnMut(Row<'_>) -> Result<(), Failure>,
    ) -> Result<BadRows, Failure> {
        if let Some(Header { record, .. }) = &self.header
            && !self.text.lines().take(record.line - 1).all(is_blank)
        {
            let line = record.line;
            console::remark(format_args!(
                "note: the header is line {line}; what is above it is left out"
            ));
        }
        let (mut rows, mut bad, mut missing) = (0, BadRows::default(), 0);
        for row in self.rows() {
            match self.read(&row, rows == 0) {
                Ok(Some(response)) => take(Row::Good(response))?,
                Ok(None) => missing += 1,
                Err(fault) => {
                    bad.add(&row, &fault);
                    take(Row::Bad(&row, &fault))?;
                }
            }
            rows += 1;
        }
        bad.report(rows - missing - bad.count);
        if rows == 0 {
            console::remark("note: the input has no patterns");
        } else if missing > 0 {
            console::remark(format_args!(
                "note: rows left out, since their pattern is blank or NA: {missing}"
            ));
        }
        Ok(bad)
    }

    /// Those that are not empty. Without a header, they have no cells.
    fn rows(&self) -> Box<dyn Iterator<Item = Record<'a>> + '_> {
        let of_line = |(line, source)| Record {
            line,
            source,
            cells: StringRecord::new(),
        };
        match &self.header {
            Some(header) => Box::new(header.rows(self.text)),
            None => Box::new(
                (1..)
                    .zip(self.text.lines())
                    .filter(|(_, text)| !is_blank(text))
                    .map(of_line),
            ),
        }
    }

    fn pattern_cell<'r>(&self, row: &'r Record<'_>) -> &'r str {
        match &self.header {
            Some(header) => row.cell(header.column),
            None => row.source,
        }
    }

    /// `None` if the row has no pattern.
    fn read<'r>(&self, row: &'r Record<'_>, is_first: bool) -> Result<Option<Response<'r>>, Fault> {
        if let Some(header) = &self.header
            && let Some(fault) = header.fault_of(row, |cell| self.is_response(cell))
        {
            return Err(fault);
        }
        let pattern = self.reader.read_cell(self.pattern_cell(row));
        let Some(pattern) =
            pattern.map_err(|error| self.fault(row, &error, is_first).caused_by(error))?
        else {
            return Ok(None);
        };
        let count = self.count_column.map_or(Ok(1), |column| {
            let cell = row.cell(column);
            let cause = "a count is a whole number, with no separator between its thousands";
            counts::parse(cell).ok_or_else(|| Fault::new(row.locate(column, 0..cell.len()), cause))
        })?;
        Ok(Some(Response {
            line: row.line,
            cells: &row.cells,
            pattern,
            count,
        }))
    }

    fn fault(&self, row: &Record<'_>, error: &CellError, is_first: bool) -> Fault {
        let mut cause = hint::for_cell(error.kind());
        let with_zero = format!("0{}", self.pattern_cell(row).trim());
        if hint::is_too_short(error.kind()) && self.is_response(&with_zero) {
            cause += "; if a spreadsheet dropped a leading 0, longer rows have lost theirs too";
        }
        let span = match &self.header {
            Some(header) => row.locate(header.column, error.span()),
            None => error.span(),
        };
        if *error.kind() == CellErrorKind::WithNumber {
            Fault::in_layout(span, cause)
        } else if is_first && self.header.is_none() && hint::suggests_header(error.kind()) {
            Fault::in_layout(
                span,
                cause + "; for a file with a header, use --column NAME",
            )
        } else {
            Fault::new(span, cause)
        }
    }

    fn is_response(&self, cell: &str) -> bool {
        !cell.trim().is_empty() && self.reader.read_cell(cell).is_ok()
    }
}

/// A spreadsheet saves an empty row as its separators.
fn is_blank(line: &str) -> bool {
    (line.chars()).all(|letter| letter.is_whitespace() || ",;\"\u{feff}".contains(letter))
}
