//! Reads cycles.

use alloc::vec::Vec;
use core::ops::Range;
use core::str::FromStr;

use grid_geom::spanned_error;
use thiserror::Error;

use super::{Cycle, CycleError, Cycles};
use crate::names::characters::is_space;
use crate::names::{Facelet, ParseFaceletNameErrorKind};

spanned_error!(
    /// A text that is not [`Cycles`]. Its span is the sticker, the sign or the bracket at fault.
    ParseCyclesError,
    ParseCyclesErrorKind
);

/// The cause of a [`ParseCyclesError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseCyclesErrorKind {
    /// Something is outside the brackets, other than one sign after a cycle.
    #[error("expected a cycle in brackets, such as (UF UR UB)")]
    ExpectedCycle,
    /// A cycle has no `)`.
    #[error("this bracket is not closed")]
    Unclosed,
    /// A sticker's name is misspelt.
    #[error(transparent)]
    Name(#[from] ParseFaceletNameErrorKind),
    /// No cube has such a cycle.
    #[error(transparent)]
    Cycle(#[from] CycleError),
}

grid_geom::serialize_error! { ParseCyclesErrorKind: ExpectedCycle, Unclosed; Name(0), Cycle(0) }

/// Reads cycles as they print, such as `(UFr UBl DFl) (URF)+ (UBR)-`. Commas count as spaces, either
/// sign flips an edge, and `()` or an empty text is no cycle.
impl FromStr for Cycles<Facelet> {
    type Err = ParseCyclesError;

    fn from_str(text: &str) -> Result<Self, ParseCyclesError> {
        let mut tokens = Tokens { text, at: 0 };
        let mut cycles = Vec::new();
        while let Some((token, span)) = tokens.next() {
            if token != "(" {
                return Err(ParseCyclesError::new(
                    span,
                    ParseCyclesErrorKind::ExpectedCycle,
                ));
            }
            if let Some(mut cycle) = read_stickers(&mut tokens, span)? {
                read_sign(&mut tokens, &mut cycle)?;
                cycles.push(cycle);
            }
        }
        Ok(Self(cycles))
    }
}

/// Reads on from an opening bracket to the closing one.
fn read_stickers(
    tokens: &mut Tokens<'_>,
    opening: Range<usize>,
) -> Result<Option<Cycle<Facelet>>, ParseCyclesError> {
    let mut cycle: Option<Cycle<Facelet>> = None;
    loop {
        let (name, span) = match tokens.next() {
            Some((")", _)) => return Ok(cycle),
            Some(("(", _)) | None => {
                return Err(ParseCyclesError::new(
                    opening,
                    ParseCyclesErrorKind::Unclosed,
                ));
            }
            Some(token) => token,
        };
        let sticker = Facelet::from_str(name).map_err(|error| {
            let Range { start, end } = error.span();
            ParseCyclesError::new(span.start + start..span.start + end, *error.kind())
        })?;
        match &mut cycle {
            Some(cycle) => cycle
                .push(sticker)
                .map_err(|error| ParseCyclesError::new(span, error))?,
            None => cycle = Some(Cycle::starting_at(sticker)),
        }
    }
}

/// Reads the sign after a cycle, if there is one.
fn read_sign(tokens: &mut Tokens<'_>, cycle: &mut Cycle<Facelet>) -> Result<(), ParseCyclesError> {
    let is_corner = cycle.stops[0].stickers().count() == 3;
    let (twist, span) = match tokens.clone().next() {
        Some(("+", span)) => (1, span),
        // Editors turn a hyphen into a minus sign or a dash.
        Some(("-" | "−" | "–", span)) => (if is_corner { 2 } else { 1 }, span),
        _ => return Ok(()),
    };
    tokens.next();
    cycle
        .set_twist(twist)
        .map_err(|error| ParseCyclesError::new(span, error))
}

/// The brackets of a text and the words between them, each with its span.
#[derive(Clone)]
struct Tokens<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (&'a str, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let is_gap = |character| is_space(character) || character == ',';
        let start = self.at + self.text[self.at..].find(|character| !is_gap(character))?;
        let rest = &self.text[start..];
        let end = rest.find(|character| is_gap(character) || matches!(character, '(' | ')'));
        // A bracket ends a word, and is a token by itself.
        self.at = start + end.unwrap_or(rest.len()).max(1);
        Some((&self.text[start..self.at], start..self.at))
    }
}
