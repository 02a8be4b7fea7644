//! Reading the name of a case.

use core::ops::Range;

use crate::names::characters::is_space;

/// Part of a text, without the spaces around it, that knows its place for an error.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) start: usize,
}

impl<'a> Word<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, start: 0 }.trimmed()
    }

    fn trimmed(self) -> Self {
        let rest = self.text.trim_start_matches(is_space);
        Self {
            text: rest.trim_end_matches(is_space),
            start: self.start + self.text.len() - rest.len(),
        }
    }

    /// What follows a prefix in any letter case, if the word starts so.
    pub(super) fn after(self, prefix: &str) -> Option<Self> {
        let (head, text) = self.text.split_at_checked(prefix.len())?;
        let start = self.start + prefix.len();
        head.eq_ignore_ascii_case(prefix)
            .then(|| Self { text, start }.trimmed())
    }

    /// Whether it is these parts in a row, whatever its letter case, spaces, hyphens and underscores.
    pub(super) fn spells(self, parts: [&str; 2]) -> bool {
        let letters = self
            .text
            .chars()
            .filter(|&character| !matches!(character, '-' | '_') && !is_space(character));
        let expected = parts
            .into_iter()
            .flat_map(str::chars)
            .filter(|&letter| letter != ' ');
        letters
            .map(|letter| letter.to_ascii_lowercase())
            .eq(expected.map(|letter| letter.to_ascii_lowercase()))
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}
