//! Refuses what could be read in two ways.

use alloc::boxed::Box;
use alloc::format;

use super::scan::{Letter, any_digit, is_dash};
use super::{Lexed, Lexer};
use crate::names::characters::{is_line_end, is_prime, is_space};
use crate::notation::error::{ParseAlgError, ParseAlgErrorKind as Cause};

impl Lexer<'_> {
    /// Whether a number that ends here could be the layers of a move that follows.
    pub(super) fn could_take_layers(mut self) -> bool {
        if self.take(is_dash) {
            self.take_while(|next| next.is_ascii_digit());
        }
        matches!(self.letter(), Some(Letter::Face(_) | Letter::Lowercase(_)))
            && self.peek() != Some('v')
    }

    /// Refuses the number that ends here if it could be the next move's layers as well as an
    /// amount, as in `y3Rw`. Its first `kept` digits can only be an amount.
    pub(super) fn refuse_shared_number(&self, number_start: usize, kept: usize) -> Lexed<()> {
        if !self.could_take_layers() {
            return Ok(());
        }
        let mut ahead = *self;
        ahead.take_while(|next| is_dash(next) || next.is_ascii_digit());
        ahead.letter();
        ahead.take(|next| next == 'w');
        let [before, number, after] = [
            self.start..number_start,
            number_start..self.at,
            self.at..ahead.at,
        ]
        .map(|part| &self.text[part]);
        let reading = |cut: usize| {
            let (amount, layers) = number.split_at(cut);
            format!("{before:.12}{amount:.20} {layers:.20}{after:.12}")
        };
        // The two readings give the amount as many of the digits, and as few, as leave a valid
        // move after it. A range such as `2-4Lw` needs at least one digit before its dash.
        let most = number.len() - usize::from(after.starts_with(is_dash));
        let leaves_a_move = |cut: usize| {
            let rest = &self.text[number_start + cut..ahead.at];
            Lexer::new(rest, self.dialect).layer_move().is_ok()
        };
        let fewest = [1, 0]
            .into_iter()
            .find(|&cut| (kept..most).contains(&cut) && leaves_a_move(cut));
        let Some(fewest) = fewest.filter(|_| leaves_a_move(most)) else {
            return Err(ahead.fault(Cause::MissingSpace));
        };
        let readings = [reading(most), reading(fewest)];
        let readings = Box::new(readings.map(Into::into));
        Err(ParseAlgError::new(
            number_start..self.at,
            Cause::AmbiguousNumber { readings },
        ))
    }

    /// `m`, `e` and `s` may not touch another move, or most short words would be algorithms.
    pub(super) fn refuse_word(&self, is_word_letter: bool) -> Lexed<()> {
        if matches!(self.peek(), Some('m' | 'e' | 's')) || is_word_letter && self.starts_move() {
            let mut word = *self;
            word.take_while(char::is_alphanumeric);
            word.start = self.text[..self.start]
                .trim_end_matches(char::is_alphanumeric)
                .len();
            return Err(word.fault(Cause::Word));
        }
        Ok(())
    }

    /// After a bracket, `x3` can mean "three times" as well as a rotation. `x2'` is how
    /// people write a rotation, and never a repeat.
    pub(super) fn refuse_times(mut self) -> Lexed<()> {
        self.take_while(|next| is_space(next) && !is_line_end(next));
        self.start = self.at;
        if !self.take(is_times) {
            return Ok(());
        }
        match (self.number(any_digit)?, self.take(is_prime)) {
            (None, _) | (Some(2), true) => Ok(()),
            (Some(count), inverted) => Err(self.fault(Cause::RepeatOrRotation { count, inverted })),
        }
    }

    /// `3x` after a bracket can mean three times too, unless the `x` has an amount of its own.
    pub(super) fn refuse_times_after_number(mut self, count: u64) -> Lexed<()> {
        let is_amount = |next| is_prime(next) || any_digit(next).is_some();
        let follows_prime = self.text[..self.at].ends_with(is_prime);
        self.start = self.at;
        if !follows_prime && self.take(is_times) && !self.peek().is_some_and(is_amount) {
            return Err(self.fault(Cause::TimesOrRotation { count }));
        }
        Ok(())
    }
}

fn is_times(character: char) -> bool {
    matches!(character, 'x' | 'X')
}
