//! The parts that the objects of `--json` share. `ways.md` lists their fields.

use programs::console::Failure;
use serde::Serialize;
use unlock_pattern::{Notation, Pattern};

use crate::print;

/// A pattern as the user writes it, and as numbers from 0 whatever the notation.
#[derive(Serialize)]
pub(crate) struct Named<'a> {
    pattern: String,
    dots: &'a [u8],
}

impl<'a> Named<'a> {
    pub(crate) fn new(pattern: &'a Pattern, notation: Notation) -> Result<Self, Failure> {
        Ok(Self {
            pattern: print::text(pattern, notation)?,
            dots: pattern.dots(),
        })
    }
}

/// A pattern, and how many people chose it.
#[derive(Serialize)]
pub(crate) struct Chosen<'a> {
    #[serde(flatten)]
    named: Named<'a>,
    count: u64,
}

pub(crate) fn frequencies(
    frequencies: &[(Pattern, u64)],
    notation: Notation,
) -> Result<Vec<Chosen<'_>>, Failure> {
    let named = frequencies.iter().map(|&(ref pattern, count)| {
        Named::new(pattern, notation).map(|named| Chosen { named, count })
    });
    named.collect()
}

/// A number that can pass 2⁵³, which JavaScript would round, goes as a string of digits. It does so
/// even when it is small, so that a field has one type.
pub(crate) fn exact(number: impl Into<u128>) -> String {
    number.into().to_string()
}
