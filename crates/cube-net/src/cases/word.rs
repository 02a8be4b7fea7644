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

    /// What follows a prefix, whatever the letter case and separators of both.
    pub(super) fn after_spelling(self, prefix: &str) -> Option<Self> {
        let mut text = self.text;
        for letter in prefix.chars().filter(|&letter| !is_separator(letter)) {
            let is_letter = |character: char| character.eq_ignore_ascii_case(&letter);
            text = text
                .trim_start_matches(is_separator)
                .strip_prefix(is_letter)?;
        }
        let text = text.trim_start_matches(is_separator);
        let start = self.start + self.text.len() - text.len();
        Some(Self { text, start })
    }

    /// Whether it is these parts in a row, whatever their letter case and separators.
    pub(super) fn spells(self, parts: [&str; 2]) -> bool {
        let rest = parts.into_iter().try_fold(self, Self::after_spelling);
        rest.is_some_and(|rest| rest.text.is_empty())
    }

    pub(super) fn span(self) -> Range<usize> {
        self.start..self.start + self.text.len()
    }
}

fn is_separator(character: char) -> bool {
    matches!(character, '-' | '_' | '/') || is_space(character)
}
