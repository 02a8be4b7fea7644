//! Cuts a text into moves, brackets and marks, and refuses what could be read in two ways.

use alloc::boxed::Box;
use alloc::format;
use core::ops::Range;

use grid_geom::{Axis, Side, Turn};

use super::tree::{Item, Kind, Repeat};
use super::{LayerMove, Layers, ParseAlgError, ParseAlgErrorKind as Cause};
use crate::characters::{is_line_end, is_space};
use crate::facelets::side_of_letter;

pub(super) enum Lexeme<'a> {
    /// A move, a pause or a comment.
    Leaf(Item<'a>),
    /// A move of whole turns, such as `R4`.
    Nothing,
    Open(Kind),
    /// Says what the bracket has turned out to be.
    Separator(Kind),
    Close(Kind, Repeat),
}

/// A move's letter, before any `w`, `v` or number has had its say.
#[derive(Clone, Copy, PartialEq)]
enum Letter {
    Face(Side),
    Lowercase(Side),
    /// A slice or a rotation.
    Fixed(Side, Layers),
}

impl Letter {
    fn of(character: char) -> Option<Self> {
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

fn is_prime(character: char) -> bool {
    matches!(character, '\'' | 'i' | '’' | '‘' | '′' | '´' | 'ʼ' | '`')
}

fn is_dash(character: char) -> bool {
    matches!(character, '-' | '–' | '‐' | '‑')
}

fn digit(character: char) -> Option<u32> {
    character.to_digit(10)
}

fn superscript(character: char) -> Option<u32> {
    if character.is_ascii() {
        return None;
    }
    "⁰¹²³⁴⁵⁶⁷⁸⁹"
        .chars()
        .position(|raised| raised == character)
        .map(|value| value as u32)
}

#[derive(Clone, Copy)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// Where the lexeme under way starts.
    start: usize,
}

type Lexed<T> = Result<T, ParseAlgError>;

impl<'a> Lexer<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self {
            text,
            at: 0,
            start: 0,
        }
    }

    pub(super) fn next(&mut self) -> Lexed<Option<(Lexeme<'a>, Range<usize>)>> {
        self.take_while(is_space);
        self.start = self.at;
        let Some(first) = self.peek() else {
            return Ok(None);
        };
        let lexeme = if self.starts_move() {
            self.layer_move()?
        } else {
            self.mark(first)?
        };
        Ok(Some((lexeme, self.start..self.at)))
    }

    fn mark(&mut self, first: char) -> Lexed<Lexeme<'a>> {
        self.at += first.len_utf8();
        Ok(match first {
            '(' => Lexeme::Open(Kind::Round),
            '[' => self
                .bracketed_rotation()?
                .unwrap_or(Lexeme::Open(Kind::Square)),
            ')' => self.close(Kind::Round)?,
            ']' => self.close(Kind::Square)?,
            ',' => Lexeme::Separator(Kind::Commutator),
            ':' => Lexeme::Separator(Kind::Conjugate),
            '.' => Lexeme::Leaf(Item::Pause),
            '/' if self.take(|next| next == '/') => {
                let comment = self.take_while(|next| !is_line_end(next));
                Lexeme::Leaf(Item::Comment(comment.trim_end_matches(is_space)))
            }
            _ if is_prime(first) && first != 'i' => return Err(self.fault(Cause::PrimeWithoutMove)),
            _ if superscript(first).is_some() => return Err(self.fault(Cause::NumberWithoutMove)),
            _ => return Err(self.fault(Cause::UnexpectedCharacter(first))),
        })
    }

    fn layer_move(&mut self) -> Lexed<Lexeme<'a>> {
        let prefix = self.layer_numbers()?;
        let Some(letter) = self.letter() else {
            return Err(self.fault(Cause::NumberWithoutMove));
        };
        let letter = match letter {
            Letter::Face(side) if self.take(|next| next == 'v') => Letter::Fixed(side, Layers::All),
            _ => letter,
        };
        let lowercase = matches!(letter, Letter::Lowercase(_));
        let wide = lowercase || matches!(letter, Letter::Face(_)) && self.take(|next| next == 'w');
        let (side, layers) = match (letter, prefix) {
            (Letter::Fixed(side, layers), None) => (side, layers),
            (Letter::Fixed(..), Some(_)) => return Err(self.fault(Cause::NumberBeforeSlice)),
            (Letter::Face(side) | Letter::Lowercase(side), _) => match prefix {
                None => (side, Layers::Outer(1 + u32::from(wide))),
                Some((first, Some(last))) => (side, Layers::Range(first, last)),
                Some((depth, None)) if wide => (side, Layers::Outer(depth)),
                Some((layer, None)) => (side, Layers::Range(layer, layer)),
            },
        };
        if LayerMove::new(side, layers, Turn::Half).is_none() {
            return Err(self.fault(Cause::NoSuchLayers));
        }
        let amount = self.amount(true)?;
        self.refuse_word(layers == Layers::Inner)?;
        Ok(spell(side, layers, lowercase, amount))
    }

    /// The `3` of `3Rw`, or the `2-4` of `2-4Rw`.
    fn layer_numbers(&mut self) -> Lexed<Option<(u32, Option<u32>)>> {
        let Some(first) = self.number(digit)? else {
            return Ok(None);
        };
        let last = if self.take(is_dash) {
            Some(
                self.number(digit)?
                    .ok_or_else(|| self.fault(Cause::NoSuchLayers))?,
            )
        } else {
            None
        };
        let narrow = |layer| u32::try_from(layer).map_err(|_| self.fault(Cause::NumberTooLarge));
        Ok(Some((narrow(first)?, last.map(narrow).transpose()?)))
    }

    /// At most one number and one prime, in either order.
    fn amount(&mut self, after_letter: bool) -> Lexed<Repeat> {
        let primed_first = self.take(is_prime);
        let number_start = self.at;
        let count = match self.number(digit)? {
            Some(count) => {
                let lone_two =
                    after_letter && !primed_first && &self.text[number_start..self.at] == "2";
                if !lone_two {
                    self.refuse_shared_number(number_start)?;
                }
                Some(count)
            }
            None => self.number(superscript)?,
        };
        let inverted = primed_first || self.take(is_prime);

        // A further number is fine only as the layers of the next move.
        let mut ahead = *self;
        let extra_number = ahead.number(digit)?.is_some() && !ahead.could_take_layers();
        if extra_number || ahead.take(is_prime) || ahead.number(superscript)?.is_some() {
            return Err(ahead.fault(Cause::RepeatedSuffix));
        }
        Ok(Repeat {
            count: count.unwrap_or(1),
            inverted,
        })
    }

    /// Whether a number that ends here could be the layers of a move that follows.
    fn could_take_layers(mut self) -> bool {
        if self.take(is_dash) {
            self.take_while(|next| next.is_ascii_digit());
        }
        matches!(self.letter(), Some(Letter::Face(_) | Letter::Lowercase(_)))
            && self.peek() != Some('v')
    }

    fn refuse_shared_number(&self, number_start: usize) -> Lexed<()> {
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
        // A range needs a digit of its own, and of several digits each move may have some.
        let most = number.len() - usize::from(after.starts_with(is_dash));
        if most == 0 {
            return Err(ahead.fault(Cause::TouchingRange));
        }
        let readings = [reading(most), reading(usize::from(most > 1))];
        let readings = Box::new(readings.map(Into::into));
        Err(ParseAlgError::new(
            number_start..self.at,
            Cause::AmbiguousNumber { readings },
        ))
    }

    /// `m`, `e` and `s` may not touch another move, or most short words would be algorithms.
    fn refuse_word(&self, is_inner_slice: bool) -> Lexed<()> {
        if matches!(self.peek(), Some('m' | 'e' | 's')) || is_inner_slice && self.starts_move() {
            let mut word = *self;
            word.take_while(char::is_alphanumeric);
            word.start = self.text[..self.start]
                .trim_end_matches(char::is_alphanumeric)
                .len();
            return Err(word.fault(Cause::Word));
        }
        Ok(())
    }

    fn close(&mut self, kind: Kind) -> Lexed<Lexeme<'a>> {
        let primed_first = self.text[self.at..]
            .strip_prefix(is_prime)
            .is_some_and(|rest| rest.starts_with('*'));
        let mut starred = *self;
        starred.take(|next| primed_first && is_prime(next));
        starred.take_while(is_space);
        if starred.take(|next| next == '*') {
            starred.take_while(is_space);
            if let Some(count) = starred.number(digit)? {
                // The star claims the number, unless a move follows that could share its digits.
                if count > 9 {
                    let number_start = starred.text[..starred.at]
                        .trim_end_matches(|last: char| last.is_ascii_digit())
                        .len();
                    starred.refuse_shared_number(number_start)?;
                }
                let inverted = primed_first || starred.take(is_prime);
                *self = starred;
                return Ok(Lexeme::Close(kind, Repeat { count, inverted }));
            }
        }
        let repeat = self.amount(false)?;
        if !self.text[self.start..self.at]
            .contains(|next| digit(next).or(superscript(next)).is_some())
        {
            self.refuse_times(kind)?;
        }
        Ok(Lexeme::Close(kind, repeat))
    }

    /// After a bracket, `x3` can mean three times. Set apart by a space it is a rotation where
    /// people write one so: `x2` after any bracket, and `x3` too after a square one.
    fn refuse_times(mut self, kind: Kind) -> Lexed<()> {
        let is_apart = !self
            .take_while(|next| is_space(next) && !is_line_end(next))
            .is_empty();
        self.start = self.at;
        if !self.take(|next| next == 'x' || next == 'X') {
            return Ok(());
        }
        match self.number(digit)? {
            None => Ok(()),
            Some(2) if is_apart => Ok(()),
            Some(3) if is_apart && kind == Kind::Square => Ok(()),
            Some(count) => Err(self.fault(Cause::RepeatOrRotation { count })),
        }
    }

    /// `[r]`, `[u2]` or `[f]'`, after its opening bracket.
    fn bracketed_rotation(&mut self) -> Lexed<Option<Lexeme<'a>>> {
        let mut ahead = *self;
        ahead.take_while(is_space);
        let Some(Letter::Lowercase(side)) = ahead.letter() else {
            return Ok(None);
        };
        let Ok(inside) = ahead.amount(true) else {
            return Ok(None);
        };
        ahead.take_while(is_space);
        if !ahead.take(|next| next == ']') {
            return Ok(None);
        }
        let outside = ahead.amount(false)?;
        *self = ahead;
        let count = (inside.count % 4) * (outside.count % 4);
        Ok(Some(spell(
            side,
            Layers::All,
            false,
            Repeat {
                count,
                inverted: inside.inverted != outside.inverted,
            },
        )))
    }

    fn starts_move(&self) -> bool {
        self.peek()
            .is_some_and(|next| next.is_ascii_digit() || Letter::of(next).is_some())
    }

    fn letter(&mut self) -> Option<Letter> {
        let letter = Letter::of(self.peek()?)?;
        self.at += 1;
        Some(letter)
    }

    fn number(&mut self, value_of: impl Fn(char) -> Option<u32>) -> Lexed<Option<u64>> {
        let start = self.at;
        let digits = self.take_while(|next| value_of(next).is_some());
        if digits.is_empty() {
            return Ok(None);
        }
        let mut values = digits.chars().filter_map(value_of);
        let number = values.try_fold(0u64, |number, value| {
            number.checked_mul(10)?.checked_add(value.into())
        });
        number
            .map(Some)
            .ok_or_else(|| ParseAlgError::new(start..self.at, Cause::NumberTooLarge))
    }

    fn peek(&self) -> Option<char> {
        self.text[self.at..].chars().next()
    }

    fn take(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        let taken = self.peek().filter(|&next| wanted(next));
        self.at += taken.map_or(0, char::len_utf8);
        taken.is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let start = self.at;
        while self.take(&wanted) {}
        &self.text[start..self.at]
    }

    fn fault(&self, cause: Cause) -> ParseAlgError {
        ParseAlgError::new(self.start..self.at, cause)
    }
}

fn spell(side: Side, layers: Layers, lowercase: bool, amount: Repeat) -> Lexeme<'static> {
    let turn = Turn::ALL[(amount.count % 4) as usize];
    match LayerMove::new(
        side,
        layers,
        if amount.inverted {
            turn.inverse()
        } else {
            turn
        },
    ) {
        Some(written) => Lexeme::Leaf(Item::Move(written.spelled(lowercase, amount.inverted))),
        None => Lexeme::Nothing,
    }
}
