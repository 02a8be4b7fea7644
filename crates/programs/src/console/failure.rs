//! Errors as the user reads them.

use std::fmt::{self, Display};
use std::io;
use std::ops::Range;
use std::path::Path;

use grid_geom::markup;
use grid_geom::report::Report;
use serde::{Serialize, Serializer};
use serde_json::{Map, Value, json, to_value};
use unicode_width::UnicodeWidthStr;

/// Why the program stops early, or cannot use one of many items.
#[derive(Debug)]
pub enum Failure {
    /// The reader has seen enough, which is no fault.
    ClosedPipe,
    /// What to tell the user.
    Message(Message),
}

/// A cause and its place. It prints for people, and serializes for `--json`.
#[derive(Debug)]
pub struct Message {
    cause: String,
    /// Counted from 1.
    line: Option<usize>,
    /// The column, and the excerpt with its caret.
    caret: Option<(usize, String)>,
    /// `kind`, `span` and the like.
    fields: Map<String, Value>,
}

impl Failure {
    /// A failure with this message.
    pub fn new(cause: impl Display) -> Self {
        Self::Message(Message::new(cause))
    }

    /// A library's error, with its own fields for `--json`.
    pub fn of(error: &(impl Report + Serialize)) -> Self {
        Self::new(error.message()).caused_by(error)
    }

    /// As [`of`](Self::of), with a caret under the place in `text`, if the error has a span.
    pub fn in_text(text: &str, error: &(impl Report + Serialize)) -> Self {
        match error.text_span() {
            Some(span) => Self::at(text, span, error.message()).caused_by(error),
            None => Self::of(error),
        }
    }

    /// The cause, then the line of `text` that holds `span`, with a caret under the place.
    pub fn at(text: &str, span: Range<usize>, cause: impl Display) -> Self {
        Self::Message(Message::at(text, span, cause))
    }

    /// Adds the fields of a library's error to a failure that the program has worded itself. A field
    /// that it has already stays, since a span may count from the start of a larger text.
    pub fn caused_by(mut self, error: &impl Serialize) -> Self {
        if let (Self::Message(message), Ok(Value::Object(fields))) = (&mut self, to_value(error)) {
            for (name, value) in fields {
                message.fields.entry(name).or_insert(value);
            }
        }
        self
    }

    /// Starts the message with what it is about, such as a file's name.
    pub fn about(mut self, subject: impl Display) -> Self {
        if let Self::Message(message) = &mut self {
            message.cause = format!("{subject}: {}", message.cause);
        }
        self
    }

    /// Says that the item at fault starts on this line of the input, counted from 1. A span still
    /// counts from the start of the item.
    pub fn on_line(mut self, first_line: usize) -> Self {
        if let Self::Message(message) = &mut self {
            message.line = Some(first_line + message.line.map_or(0, |line| line - 1));
        }
        self
    }

    pub(super) fn cannot_write(path: &Path, error: io::Error) -> Self {
        Self::new(format_args!("cannot write {}: {error}", path.display()))
    }
}

impl Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::ClosedPipe => f.write_str("the output is closed"),
            Self::Message(message) => message.fmt(f),
        }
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

impl Message {
    fn new(cause: impl Display) -> Self {
        Self {
            cause: cause.to_string(),
            line: None,
            caret: None,
            fields: Map::new(),
        }
    }

    /// It looks only at what it shows, since a line can be many megabytes long.
    fn at(text: &str, span: Range<usize>, cause: impl Display) -> Self {
        const CONTEXT: usize = 40;
        let (before, rest) = text.split_at_checked(span.start).unwrap_or((text, ""));
        let lead = before.rsplit(['\n', '\r']).next().unwrap_or_default();
        let tail = rest.split(['\n', '\r']).next().unwrap_or_default();
        let line = 1 + before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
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
        Self {
            line: Some(line),
            caret: Some((column, format!("  {lead}{tail}{more}\n  {indent}{caret}"))),
            fields: Map::from_iter([("span".to_owned(), json!(span))]),
            ..Self::new(cause)
        }
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        match (self.line, &self.caret) {
            (Some(line), Some((column, excerpt))) => {
                write!(f, " (line {line}, column {column})\n{excerpt}")
            }
            (Some(line), None) => write!(f, " (line {line})"),
            (None, _) => Ok(()),
        }
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = self.fields.clone();
        fields.insert("message".to_owned(), json!(self.cause));
        fields.extend(self.line.map(|line| ("line".to_owned(), json!(line))));
        fields.serialize(serializer)
    }
}
