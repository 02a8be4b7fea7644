//! Names and numbers, as a picture writes them.

use alloc::format;
use alloc::string::{String, ToString};

pub(super) fn shortened(text: String, limit: usize) -> String {
    match text.chars().nth(limit) {
        Some(_) => text.chars().take(limit - 1).chain(['…']).collect(),
        None => text,
    }
}

/// A number with commas between its thousands.
pub(super) fn grouped(number: u64) -> String {
    match number / 1000 {
        0 => number.to_string(),
        thousands => format!("{},{:03}", grouped(thousands), number % 1000),
    }
}
