//! Recognises what people paste along with their moves, so that an error can name it.

use core::ops::Range;

use crate::names::characters::{is_line_end, is_space};
use crate::notation::error::{ParseAlgError, ParseAlgErrorKind as Cause};
use crate::notation::step_name;

/// Gives an error of the lexer a better cause, if its line starts with a list number or a label.
#[cold]
pub(super) fn explain(text: &str, error: ParseAlgError) -> ParseAlgError {
    let span = error.span();
    let line = text[..span.start].rsplit(is_line_end).next().unwrap_or("");
    let before = line.trim_start_matches(is_space);
    let start = span.start - before.len();

    if *error.kind() == Cause::NumberWithoutMove
        && before.is_empty()
        && let Some(mark) = text[span.end..]
            .chars()
            .next()
            .filter(|mark| ").:\t ".contains(*mark))
    {
        let end = span.end + usize::from(!is_space(mark));
        return ParseAlgError::new(start..end, Cause::ListNumber);
    }

    let is_in_label = |next: char| {
        next.is_alphanumeric() || is_space(next) && !is_line_end(next) || "-_#".contains(next)
    };
    let rest = text[start..].trim_start_matches(is_in_label);
    let end = text.len() - rest.len();
    if let Some(after) = rest.strip_prefix(':').filter(|_| span.start < end) {
        // In `R Q: [U, F]` the fault is more likely a slip in a setup.
        let could_be_setup =
            before.contains(is_space) && after.trim_start_matches(is_space).starts_with('[');
        if !could_be_setup {
            return ParseAlgError::new(start..end + 1, Cause::Label);
        }
    }
    error
}

/// `F2L:` and `UF:` spell moves, but one word of several moves before a colon is taken for a name.
/// A prime, as in `U'D:`, shows that it is none.
pub(super) fn refuse_label(
    text: &str,
    setup: Range<usize>,
    moves: usize,
) -> Result<(), ParseAlgError> {
    let word = text[setup.clone()].trim_end_matches(is_space);
    if moves > 1 && word.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Err(ParseAlgError::new(setup.start..setup.end + 1, Cause::Label));
    }
    Ok(())
}

/// The name of a step that is alone in a bracket is a remark.
pub(super) fn refuse_step_name(text: &str, inside: Range<usize>) -> Result<(), ParseAlgError> {
    if step_name::is_name(text[inside.clone()].trim_matches(is_space)) {
        return Err(ParseAlgError::new(inside, Cause::Label));
    }
    Ok(())
}

/// The name of a step that starts a line is its title.
pub(super) fn refuse_title(text: &str, start: usize) -> Result<(), ParseAlgError> {
    match step_name::label_at(text, start) {
        Some(label) => Err(ParseAlgError::new(label, Cause::Label)),
        None => Ok(()),
    }
}
