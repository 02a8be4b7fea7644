//! Names a file's bad rows, in few enough lines that the first stays on the screen.

use std::ops::Range;

use programs::console;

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
}

impl Fault {
    pub(crate) fn new(span: Range<usize>, cause: impl Into<String>) -> Self {
        Self {
            span,
            cause: cause.into(),
            is_in_layout: false,
        }
    }

    pub(crate) fn in_layout(span: Range<usize>, cause: String) -> Self {
        Self {
            is_in_layout: true,
            ..Self::new(span, cause)
        }
    }

    pub(crate) fn message(&self, row: &Record<'_>) -> String {
        console::with_caret(row.source, row.line, self.span.clone(), &self.cause)
    }
}

#[derive(Default)]
pub(crate) struct BadRows {
    pub(crate) count: usize,
    messages: Vec<String>,
    first_is_in_layout: bool,
}

impl BadRows {
    pub(crate) fn add(&mut self, row: &Record<'_>, fault: &Fault) {
        self.count += 1;
        if self.messages.len() < MAX_LINES {
            self.messages.push(fault.message(row));
        }
        self.first_is_in_layout |= self.count == 1 && fault.is_in_layout;
    }

    /// Writes them to standard error. If most rows are bad and the first blames the layout, that
    /// is the one message.
    pub(crate) fn report(&self, good_rows: usize) {
        let is_one_fault = self.first_is_in_layout && self.count > good_rows;
        let shown = &self.messages[..if is_one_fault { 1 } else { self.messages.len() }];
        let has_room = shown.len() * LINES_WITH_CARET <= MAX_LINES;
        for message in shown {
            let cause = message.lines().next().unwrap_or_default();
            let message = if has_room { message } else { cause };
            console::remark(format_args!("error: {message}"));
        }
    }
}
