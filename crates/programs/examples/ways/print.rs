//! Numbers, dots and patterns as the program prints them.

use programs::console::Failure;
use unlock_pattern::{Notation, Pattern};

/// The number with a comma between its thousands.
pub(crate) fn grouped(number: impl Into<u128>) -> String {
    let number = number.into();
    match number / 1_000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1_000),
    }
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

/// The names of some dots, with a separator between them.
pub(crate) fn joined(dots: &[u8], notation: Notation, separator: &str) -> String {
    let name = |&dot: &u8| notation.name(dot).to_string();
    Vec::from_iter(dots.iter().map(name)).join(separator)
}

pub(crate) fn text(pattern: &Pattern, notation: Notation) -> Result<String, Failure> {
    pattern.to_string_in(notation).map_err(Failure::new)
}
