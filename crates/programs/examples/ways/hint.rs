//! The library's causes, with the flag that makes a choice they speak of.

use unlock_pattern::study::CellErrorKind;
use unlock_pattern::{ParsePatternErrorKind, ParseShapeErrorKind, PatternError, SyntaxError};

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

pub(crate) fn for_cell(kind: &CellErrorKind) -> String {
    match kind {
        CellErrorKind::Pattern(kind) => for_pattern(kind),
        CellErrorKind::WithNumber => format!(
            "{kind}; name both in a first line, in their order and with their separator, \
             such as `pattern count`, and add --column pattern --counts count"
        ),
        _ => kind.to_string(),
    }
}

/// Whether the first line of a file that fails so may well be a header.
pub(crate) fn suggests_header(kind: &CellErrorKind) -> bool {
    matches!(
        kind,
        CellErrorKind::Pattern(ParsePatternErrorKind::Syntax(
            SyntaxError::Word { .. }
                | SyntaxError::OffLock { .. }
                | SyntaxError::AmbiguousRun { .. }
                | SyntaxError::UnexpectedCharacter { .. }
                | SyntaxError::MissingDot
        ))
    )
}

pub(crate) fn is_too_short(kind: &CellErrorKind) -> bool {
    matches!(
        kind,
        CellErrorKind::Pattern(ParsePatternErrorKind::Rule {
            error: PatternError::TooShort { .. },
            ..
        })
    )
}

fn for_syntax(error: &SyntaxError) -> String {
    match error {
        SyntaxError::NeedsKeypad { .. } => format!("{error} with --keypad"),
        _ => error.to_string(),
    }
}
