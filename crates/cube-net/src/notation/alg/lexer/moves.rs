//! Reads one move: its layers, its letter, its amount and its time, as in `2-4Rw2'@150`.

use grid_geom::{Side, Turn};

use super::scan::{Letter, digit, is_dash, superscript};
use super::{Lexed, Lexeme, Lexer};
use crate::names::characters::{is_prime, is_space};
use crate::names::side_of_letter;
use crate::notation::alg::tree::Repeat;
use crate::notation::dialect::Dialect;
use crate::notation::error::{ParseAlgError, ParseAlgErrorKind as Cause};
use crate::notation::layer_move::{LayerMove, Layers, turn_of};

impl<'a> Lexer<'a> {
    /// `R`, `R2` or `R'` before a space. Most moves are, and none of the checks below concern them.
    #[inline]
    pub(super) fn plain_face_turn(&mut self) -> Option<LayerMove> {
        let (letter, turn, length) = match self.text.as_bytes()[self.at..] {
            [letter, b' ', ..] => (letter, Turn::Clockwise, 1),
            [letter, b'2', b' ', ..] => (letter, Turn::Half, 2),
            [letter, b'\'', b' ', ..] => (letter, Turn::Counterclockwise, 2),
            _ => return None,
        };
        let side = side_of_letter(letter.into())?;
        self.at += length;
        LayerMove::new(side, Layers::Outer(1), turn)
    }

    pub(super) fn layer_move(&mut self) -> Lexed<Lexeme<'a>> {
        let prefix = self.layer_numbers()?;
        let Some(letter) = self.letter() else {
            return Err(self.fault(Cause::NumberWithoutMove));
        };
        let is_word_letter = self.text[..self.at].ends_with(['m', 'e', 's']);
        let letter = match letter {
            Letter::Face(side) if self.take(|next| next == 'v') => Letter::Fixed(side, Layers::All),
            _ => letter.in_dialect(self.dialect),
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
        self.refuse_word(is_word_letter)?;
        self.finish_move(side, layers, lowercase, amount)
    }

    /// `[r]`, `[u2]` or `[f]'`, after its opening bracket.
    pub(super) fn bracketed_rotation(&mut self) -> Lexed<Option<Lexeme<'a>>> {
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
        let amount = Repeat {
            count: (inside.count % 4) * (outside.count % 4),
            inverted: inside.inverted != outside.inverted,
        };
        self.finish_move(side, Layers::All, false, amount).map(Some)
    }

    /// Reads the move's time, if it has one, and puts its parts together.
    fn finish_move(
        &mut self,
        side: Side,
        layers: Layers,
        lowercase: bool,
        Repeat { count, inverted }: Repeat,
    ) -> Lexed<Lexeme<'a>> {
        let millis = self.time()?;
        Ok(
            match LayerMove::new(side, layers, turn_of(count, inverted)) {
                Some(written) => Lexeme::Move(written.spelled(lowercase, inverted), millis),
                None => Lexeme::WholeTurns(side.axis()),
            },
        )
    }

    /// The `3` of `3Rw`, or the `2-4` of `2-4Rw`.
    fn layer_numbers(&mut self) -> Lexed<Option<(u32, Option<u32>)>> {
        let Some(first) = self.number(digit)? else {
            return Ok(None);
        };
        let last = if self.take(is_dash) {
            let last = self.number(digit)?;
            Some(last.ok_or_else(|| self.fault(Cause::NoSuchLayers))?)
        } else {
            None
        };
        let narrow = |layer| u32::try_from(layer).map_err(|_| self.fault(Cause::NumberTooLarge));
        Ok(Some((narrow(first)?, last.map(narrow).transpose()?)))
    }

    /// At most one number and one prime, in either order, after a move's letter or a bracket.
    pub(super) fn amount(&mut self, after_letter: bool) -> Lexed<Repeat> {
        let primed_first = self.take(is_prime);
        let number_start = self.at;
        let count = match self.number(digit)? {
            Some(count) => {
                let lone_two =
                    after_letter && !primed_first && &self.text[number_start..self.at] == "2";
                if !lone_two {
                    self.refuse_shared_number(number_start, 0)?;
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

    /// The `@120` of `U'@120`.
    fn time(&mut self) -> Lexed<Option<u64>> {
        let start = self.at;
        if !self.take(|next| next == '@') {
            return Ok(None);
        }
        let millis = self.number(digit)?;
        let mut ahead = *self;
        let has_fraction = ahead.take(|next| next == '.') && ahead.number(digit)?.is_some();
        if millis.is_none() || has_fraction {
            return Err(ParseAlgError::new(start..ahead.at, Cause::InvalidTime));
        }
        if self.could_take_layers() {
            return Err(ParseAlgError::new(start..self.at, Cause::MissingSpace));
        }
        Ok(millis)
    }
}

impl Letter {
    /// What a letter, as the standard dialect reads it, means in another.
    fn in_dialect(self, dialect: Dialect) -> Self {
        match (dialect, self) {
            (Dialect::Slices, Self::Lowercase(side)) => Self::Fixed(side, Layers::Range(2, 2)),
            (Dialect::Slices, Self::Fixed(side, Layers::Middle)) => {
                Self::Fixed(side, Layers::Inner)
            }
            (Dialect::Slices, Self::Fixed(side, Layers::Inner)) => {
                Self::Fixed(side, Layers::Middle)
            }
            _ => self,
        }
    }
}
