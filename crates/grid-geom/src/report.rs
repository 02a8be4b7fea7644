//! How the errors of all the crates serialize. Not part of the public API.

use core::fmt::{self, Display, Write};
use core::ops::Range;

use serde::ser::{SerializeStruct, Serializer};

/// An error that serializes as `message`, `kind`, and the fields that say where the fault is.
pub trait Report {
    /// The cause in words, without the span.
    fn message(&self) -> &dyn Display;

    /// The name of the innermost variant, and how many fields [`Self::serialize_place`] writes.
    fn variant(&self) -> (&'static str, usize);

    /// The bytes at fault, if the error points at a text.
    fn text_span(&self) -> Option<Range<usize>> {
        None
    }

    /// Writes the fields other than the span that say where the fault is.
    ///
    /// # Errors
    /// Those of the serializer.
    fn serialize_place<S: SerializeStruct>(&self, _fields: &mut S) -> Result<(), S::Error> {
        Ok(())
    }
}

/// Writes a struct and not a map, since serde-wasm-bindgen makes a plain object only of a struct.
///
/// # Errors
/// Those of the serializer.
pub fn serialize<S: Serializer>(error: &impl Report, serializer: S) -> Result<S::Ok, S::Error> {
    let ((variant, place_fields), span) = (error.variant(), error.text_span());
    let count = 2 + usize::from(span.is_some()) + place_fields;
    let mut fields = serializer.serialize_struct("Error", count)?;
    fields.serialize_field("message", &format_args!("{}", error.message()))?;
    fields.serialize_field("kind", &format_args!("{}", SnakeCase(variant)))?;
    if let Some(span) = span {
        fields.serialize_field("span", &span)?;
    }
    error.serialize_place(&mut fields)?;
    fields.end()
}

struct SnakeCase(&'static str);

impl Display for SnakeCase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (at, letter) in self.0.char_indices() {
            if at > 0 && letter.is_ascii_uppercase() {
                f.write_char('_')?;
            }
            f.write_char(letter.to_ascii_lowercase())?;
        }
        Ok(())
    }
}
