//! The library's causes, with the flag that makes a choice they speak of.

use unlock_pattern::{ParsePatternErrorKind, ParseShapeErrorKind, SyntaxError};

pub(crate) fn for_shape(kind: &ParseShapeErrorKind) -> String {
    match kind {
        ParseShapeErrorKind::Syntax(error) => for_syntax(error),
        _ => kind.to_string(),
    }
}

pub(crate) fn for_pattern(kind: &ParsePatternErrorKind) -> String {
    match kind {
        ParsePatternErrorKind::Syntax(error) => for_syntax(error),
        _ => kind.to_string(),
    }
}

fn for_syntax(error: &SyntaxError) -> String {
    match error {
        SyntaxError::NeedsKeypad { .. } => format!("{error} with --keypad"),
        _ => error.to_string(),
    }
}
