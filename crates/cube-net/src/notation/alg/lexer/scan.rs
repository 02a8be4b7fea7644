//! The notation's characters, and stepping over them.

use grid_geom::{Axis, Side};

use super::{Lexed, Lexer};
use crate::names::side_of_letter;
use crate::notation::error::{ParseAlgError, ParseAlgErrorKind as Cause};
use crate::notation::layer_move::{LayerMove, Layers};

/// What a move's letter means by itself. A `w`, a `v` or a number beside it can change its layers.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Letter {
    Face(Side),
    Lowercase(Side),
    /// A slice or a rotation, whose layers the letter settles.
    Fixed(Side, Layers),
}

impl Letter {
    pub(super) fn of(character: char) -> Option<Self> {
        let axis = |letters: &str| {
            letters
                .find(character.to_ascii_lowercase())
                .map(|at| Axis::ALL[at])
        };
        let lowercase = character.is_ascii_lowercase();
        if let Some(side) = side_of_letter(character.to_ascii_uppercase()) {
            Some(if lowercase {
                Self::Lowercase(side)
            } else {
                Self::Face(side)
            })
        } else if let Some(axis) = axis("mes") {
            let layers = if lowercase {
                Layers::Inner
            } else {
                Layers::Middle
            };
            Some(Self::Fixed(LayerMove::slice_side(axis), layers))
        } else {
            axis("xyz").map(|axis| Self::Fixed(axis.side(), Layers::All))
        }
    }
}

pub(super) fn is_dash(character: char) -> bool {
    matches!(character, '-' | '–' | '‐' | '‑')
}

pub(super) fn digit(character: char) -> Option<u32> {
    character.to_digit(10)
}

pub(super) fn superscript(character: char) -> Option<u32> {
    if character.is_ascii() {
        return None;
    }
    "⁰¹²³⁴⁵⁶⁷⁸⁹"
        .chars()
        .position(|raised| raised == character)
        .map(|value| value as u32)
}

pub(super) fn any_digit(character: char) -> Option<u32> {
    digit(character).or_else(|| superscript(character))
}

impl<'a> Lexer<'a> {
    pub(super) fn starts_move(&self) -> bool {
        self.peek()
            .is_some_and(|next| next.is_ascii_digit() || Letter::of(next).is_some())
    }

    pub(super) fn letter(&mut self) -> Option<Letter> {
        let letter = Letter::of(self.peek()?)?;
        self.at += 1;
        Some(letter)
    }

    /// Most calls find no number, and inlined they cost one comparison.
    #[inline(always)]
    pub(super) fn number(&mut self, value_of: impl Fn(char) -> Option<u32>) -> Lexed<Option<u64>> {
        match self.peek().and_then(&value_of) {
            Some(_) => self.digits(value_of).map(Some),
            None => Ok(None),
        }
    }

    fn digits(&mut self, value_of: impl Fn(char) -> Option<u32>) -> Lexed<u64> {
        let start = self.at;
        let digits = self.take_while(|next| value_of(next).is_some());
        let mut values = digits.chars().filter_map(value_of);
        let number = values.try_fold(0u64, |number, value| {
            number.checked_mul(10)?.checked_add(value.into())
        });
        number.ok_or_else(|| ParseAlgError::new(start..self.at, Cause::NumberTooLarge))
    }

    #[inline(always)]
    pub(super) fn peek(&self) -> Option<char> {
        match *self.text.as_bytes().get(self.at)? {
            ascii @ ..0x80 => Some(ascii.into()),
            _ => self.text[self.at..].chars().next(),
        }
    }

    #[inline(always)]
    pub(super) fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let taken = self.peek().filter(|&next| wanted(next));
        self.at += taken.map_or(0, char::len_utf8);
        taken.is_some()
    }

    #[inline]
    pub(super) fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = self.at;
        while self.take(&wanted) {}
        &self.text[start..self.at]
    }

    /// An error at the current lexeme, as far as it has been read.
    pub(super) fn fault(&self, cause: Cause) -> ParseAlgError {
        ParseAlgError::new(self.start..self.at, cause)
    }
}
