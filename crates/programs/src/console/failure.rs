//! Errors as the user reads them.

use std::fmt::Display;
use std::io;
use std::ops::Range;
use std::path::Path;

use unicode_width::UnicodeWidthStr;

use grid_geom::markup;

/// Why the program stops early.
#[derive(Debug)]
pub enum Failure {
    /// The reader has seen enough, which is no fault.
    ClosedPipe,
    /// What to tell the user.
    Message(String),
}

impl Failure {
    /// A failure with this message.
    pub fn new(cause: impl Display) -> Self {
        Self::Message(cause.to_string())
    }

    /// The cause, then the line of `text` that holds `span`, with a caret under the place.
    pub fn at(text: &str, span: Range<usize>, cause: impl Display) -> Self {
        Self::Message(with_caret(text, 1, span, cause))
    }

    pub(super) fn cannot_write(path: &Path, error: io::Error) -> Self {
        Self::new(format_args!("cannot write {}: {error}", path.display()))
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(format_args!("cannot write the result: {error}")),
        }
    }
}

/// Keeps the lines of a text, but no other control character.
pub fn printable(text: &str) -> String {
    let shown = |character| match character {
        '\n' => '\n',
        _ => markup::printable(character, ' '),
    };
    text.chars().map(shown).collect()
}

/// The message of [`Failure::at`], for a text that starts on `first_line` of the input. It looks
/// only at what it shows, since a line can be many megabytes long.
pub fn with_caret(
    text: &str,
    first_line: usize,
    span: Range<usize>,
    cause: impl Display,
) -> String {
    const CONTEXT: usize = 40;
    let (before, rest) = text.split_at_checked(span.start).unwrap_or((text, ""));
    let lead = before.rsplit(['\n', '\r']).next().unwrap_or_default();
    let tail = rest.split(['\n', '\r']).next().unwrap_or_default();
    let line = first_line + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    let column = 1 + lead.chars().count();

    let lead = printable(&match lead.char_indices().nth_back(CONTEXT) {
        Some((at, last_cut)) => format!("...{}", &lead[at + last_cut.len_utf8()..]),
        None => lead.to_owned(),
    });
    let (tail, more) = match tail.char_indices().nth(CONTEXT) {
        Some((at, _)) => (&tail[..at], "..."),
        None => (tail, ""),
    };
    let fault = printable(tail.get(..span.len()).unwrap_or(tail));
    let (indent, caret) = (" ".repeat(lead.width()), "^".repeat(fault.width().max(1)));
    format!("{cause} (line {line}, column {column})\n  {lead}{tail}{more}\n  {indent}{caret}")
}
