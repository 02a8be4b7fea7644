//! Sides and directions as words.

use core::fmt;
use core::str::FromStr;

use crate::{Direction, Side};

/// A text that names no [`Side`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseSideError;

/// A text that names no [`Direction`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseDirectionError;

crate::serialize_error!(ParseSideError as UnknownSide);
crate::serialize_error!(ParseDirectionError as UnknownDirection);

/// `$names` are in the order of `ALL`, and no two have the same initial.
macro_rules! named {
    ($type:ty, $error:ident, $names:expr, $expected:literal) => {
        /// Prints its initial, as cubers and routes write it, or with `{:#}` its whole name.
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let name = $names[self.index()];
                f.pad(if f.alternate() { name } else { &name[..1] })
            }
        }

        /// Reads its initial or its whole name, in any letter case.
        impl FromStr for $type {
            type Err = $error;

            fn from_str(text: &str) -> Result<Self, $error> {
                let text = text.trim();
                let is_named = |value: &Self| {
                    let name = $names[value.index()];
                    text.eq_ignore_ascii_case(name) || text.eq_ignore_ascii_case(&name[..1])
                };
                Self::ALL.into_iter().find(is_named).ok_or($error)
            }
        }

        impl fmt::Display for $error {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str($expected)
            }
        }

        impl core::error::Error for $error {}
    };
}

named!(
    Side,
    ParseSideError,
    ["Up", "Right", "Front", "Down", "Left", "Back"],
    "expected a side: U, R, F, D, L or B, or its whole name"
);
named!(
    Direction,
    ParseDirectionError,
    ["North", "East", "South", "West"],
    "expected a direction: N, E, S or W, or its whole name"
);
