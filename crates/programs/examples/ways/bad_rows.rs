//! Names a file's bad rows, in few enough lines that the first stays on the screen.

use std::ops::Range;

use programs::console::{self, Failure};
use serde_json::json;
use unlock_pattern::study::CellError;

use crate::records::Record;

const MAX_LINES: usize = 20;
/// The cause, the row, and a caret under the fault.
const LINES_WITH_CARET: usize = 3;

/// A place in a row's source, and what is wrong there.
pub(crate) struct Fault {
    span: Range<usize>,
    cause: String,
    /// Whether it is about how the file is laid out, and so may be why the other rows fail too.
    is_in_layout: bool,
    /// The library's error, if the fault is in the pattern.
    error: Option<CellError>,
}

impl Fault {
    pub(crate) fn new(span: Range<usize>, cause: impl Into<String>) -> Self {
        Self {
            span,
            cause: cause.into(),
            is_in_layout: false,
            error: None,
        }
    }

    pub(crate) fn in_layout(span: Range<usize>, cause: String) -> Self {
        Self {
            is_in_layout: true,
            ..Self::new(span, cause)
        }
    }

    pub(crate) fn caused_by(mut self, error: CellError) -> Self {
        self.error = Some(error);
        self
    }

    pub(crate) fn failure(&self, row: &Record<'_>) -> Failure {
        let failure = Failure::at(row.source, self.span.clone(), &self.cause);
        failure.on_line(row.line).caused_by(&self.error)
    }
}

#[derive(Default)]
pub(crate) struct BadRows {
    pub(crate) count: usize,
    first: Vec<Failure>,
    first_is_in_layout: bool,
}

impl BadRows {
    pub(crate) fn add(&mut self, row: &Record<'_>, fault: &Fault) {
        self.count += 1;
        if self.first.len() < MAX_LINES {
            self.first.push(fault.failure(row));
        }
        self.first_is_in_layout |= self.count == 1 && fault.is_in_layout;
    }

    /// Refuses the whole file. For `--json`, it has the first one's kind and place, and lists those
    /// that standard error may name.
    pub(crate) fn refusal(&self) -> Failure {
        let messages = Vec::from_iter(self.first.iter().filter_map(|failure| match failure {
            Failure::Message(message) => Some(message),
            Failure::ClosedPipe => None,
        }));
        Failure::new(format_args!("bad lines to mend or remove: {}", self.count))
            .caused_by(&messages.first())
            .caused_by(&json!({ "bad_lines": messages }))
    }

    /// Writes them to standard error. If most rows are bad and the first blames the layout, that
    /// is the one message.
    pub(crate) fn report(&self, good_rows: usize) {
        let is_one_fault = self.first_is_in_layout && self.count > good_rows;
        let shown = &self.first[..if is_one_fault { 1 } else { self.first.len() }];
        let has_room = shown.len() * LINES_WITH_CARET <= MAX_LINES;
        for message in shown.iter().map(Failure::to_string) {
            let cause = message.lines().next().unwrap_or_default();
            let message = if has_room { &message } else { cause };
            console::remark(format_args!("error: {message}"));
        }
    }
}
