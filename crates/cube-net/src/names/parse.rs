//! Reads a value that is one of a few, by its name.

use thiserror::Error;

use super::characters::is_space;

/// A text that is none of a type's few names, such as those of the pieces or the dialects. The message
/// says what would do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("expected {expected}")]
pub struct ParseNameError {
    pub(crate) expected: &'static str,
}

grid_geom::serialize_error!(ParseNameError as UnknownName);

/// The one of `all` that has this name, in any letter case and with any spaces around it.
pub(crate) fn by_name<T: Copy>(
    text: &str,
    all: &[T],
    name_of: fn(T) -> &'static str,
    expected: &'static str,
) -> Result<T, ParseNameError> {
    let name = text.trim_matches(is_space);
    all.iter()
        .copied()
        .find(|&value| name_of(value).eq_ignore_ascii_case(name))
        .ok_or(ParseNameError { expected })
}
