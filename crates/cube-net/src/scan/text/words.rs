//! The words of a scan's text, each with its place.

use alloc::borrow::Cow;
use core::ops::Range;

use grid_geom::Side;

use super::error::{ParseScanError, ParseScanErrorKind};
use crate::names::characters::{is_line_end, is_list_mark, is_space};
use crate::names::rgb_of_hex;

#[derive(Clone)]
pub(super) struct Word<'a> {
    /// It is owned only where it differs from the text, as a JSON string with escapes does.
    pub(super) text: Cow<'a, str>,
    pub(super) span: Range<usize>,
    /// The face under whose label it stands.
    pub(super) face: Option<Side>,
}

impl<'a> Word<'a> {
    /// `part` must be a slice of `text`.
    pub(super) fn within(text: &str, part: &'a str) -> Self {
        let start = part.as_ptr().addr() - text.as_ptr().addr();
        Self {
            text: part.into(),
            span: start..start + part.len(),
            face: None,
        }
    }

    /// A piece of it, by bytes.
    pub(super) fn slice(&self, bytes: Range<usize>) -> Self {
        let start = self.span.start;
        let (text, span) = match &self.text {
            Cow::Borrowed(text) => (
                text[bytes.clone()].into(),
                start + bytes.start..start + bytes.end,
            ),
            Cow::Owned(text) => (Cow::Owned(text[bytes].into()), self.span.clone()),
        };
        Self {
            text,
            span,
            ..*self
        }
    }

    /// The pieces between some characters, but for empty ones.
    pub(super) fn parts(&self, is_gap: fn(char) -> bool) -> impl Iterator<Item = Self> {
        let parts = self.text.split(is_gap).filter(|part| !part.is_empty());
        parts.map(|part| self.slice(Word::within(&self.text, part).span))
    }

    /// Its words, without the rules that frame a table.
    pub(super) fn split(&self) -> impl Iterator<Item = Self> {
        let is_gap = |c| is_list_mark(c) || "'‘’".contains(c);
        let is_rule = |word: &Self| word.text.chars().all(|c| "-+=*:`".contains(c));
        self.parts(is_gap).filter(move |word| !is_rule(word))
    }

    pub(super) fn is_one_of(&self, known: &[&str]) -> bool {
        known
            .iter()
            .any(|known| known.eq_ignore_ascii_case(&self.text))
    }

    pub(super) fn heads_colors(&self) -> bool {
        self.is_one_of(&["hex", "color", "colour"])
    }

    pub(super) fn error(&self, kind: ParseScanErrorKind) -> ParseScanError {
        ParseScanError::new(self.span.clone(), kind)
    }
}

/// What is inside the text's first Markdown fence, or all of it if it has none.
pub(super) fn within_fence(text: &str) -> &str {
    let is_fence = |line: &&str| {
        let line = line.trim_matches(is_space);
        let after = line.trim_start_matches(['`', '~']);
        line.len() - after.len() >= 3 && !after.contains(['`', '~'])
    };
    let mut fences = text
        .split(is_line_end)
        .filter(is_fence)
        .map(|line| Word::within(text, line).span);
    match (fences.next(), fences.next()) {
        (Some(open), Some(close)) => &text[open.end..close.start],
        _ => text,
    }
}

/// A number in decimal. One of more than five digits, as `000016`, would be a colour in hex.
pub(super) fn number(word: &str) -> Option<f32> {
    let is_plain = word.starts_with(|c: char| c.is_ascii_digit() || "-+.".contains(c))
        && (word.len() <= 5 || word.contains('.'));
    word.parse()
        .ok()
        .filter(|value: &f32| is_plain && value.is_finite())
}

pub(super) fn hex(word: &str) -> Option<[u8; 3]> {
    let digits = ["#", "0x", "0X"]
        .iter()
        .find_map(|prefix| word.strip_prefix(prefix))
        .unwrap_or(word);
    // Three digits with no `#` would be a number.
    rgb_of_hex(digits).filter(|_| digits.len() == 6 || word.starts_with('#'))
}
