//! Reads a scheme from its name or its six colours.

use core::ops::Range;
use core::str::FromStr;

use grid_geom::spanned_error;
use thiserror::Error;

use super::{Color, Scheme, repeated_letter};
use crate::names::characters::is_space;
use crate::names::rgb_of_hex;

const NAMES: [(&str, Scheme); 4] = [
    ("default", Scheme::DEFAULT),
    ("wca", Scheme::WCA),
    ("color-blind", Scheme::COLOR_BLIND),
    ("colour-blind", Scheme::COLOR_BLIND),
];

spanned_error!(
    /// Why a text is no [`Scheme`], and where.
    ParseSchemeError,
    ParseSchemeErrorKind
);

/// The cause of a [`ParseSchemeError`].
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseSchemeErrorKind {
    /// Something is neither a scheme's name nor a colour.
    #[error("expected default, wca, color-blind, or six colours such as W or P=#ff8fc7")]
    UnknownColor,
    /// What follows `=` is no colour.
    #[error("expected # and three or six hexadecimal digits")]
    InvalidRgb,
    /// The text ends before the sixth colour.
    #[error("only {count} of the six colours, for U R F D L B")]
    TooFewColors {
        /// How many there are.
        count: usize,
    },
    /// The text goes on after the sixth colour.
    #[error("more than six colours")]
    TooManyColors,
    /// Two colours have the same letter.
    #[error("two sides have the letter {letter}")]
    RepeatedLetter {
        /// The letter.
        letter: char,
    },
    /// What follows `(` is no [name](Color::with_name) and `)`.
    #[error(
        "expected a name of at most {} bytes on one line, and then )",
        Color::MAX_NAME_BYTES
    )]
    InvalidName,
}

grid_geom::serialize_error! {
    ParseSchemeErrorKind: UnknownColor, InvalidRgb, TooFewColors, TooManyColors, RepeatedLetter,
    InvalidName
}

use ParseSchemeErrorKind as Kind;

impl FromStr for Scheme {
    type Err = ParseSchemeError;

    fn from_str(text: &str) -> Result<Self, ParseSchemeError> {
        let name = text.trim_matches(is_separator);
        if let Some(&(_, scheme)) = NAMES
            .iter()
            .find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            return Ok(scheme);
        }

        let mut colors = [Color::WHITE; 6];
        let mut spans = [const { 0..0 }; 6];
        let mut end = 0;
        for count in 0..6 {
            let Some(start) = next_start(text, end) else {
                return Err(error(Kind::TooFewColors { count }, end..end));
            };
            (colors[count], end) = read_color(text, start)?;
            spans[count] = start..end;
        }
        if let Some(start) = next_start(text, end) {
            return Err(error(Kind::TooManyColors, start..word_end(text, start)));
        }
        let Some(side) = repeated_letter(&colors) else {
            return Ok(Self(colors));
        };
        let letter = colors[side.index()].letter();
        Err(error(
            Kind::RepeatedLetter { letter },
            spans[side.index()].clone(),
        ))
    }
}

/// The colour that starts at a byte, and the byte after it.
fn read_color(text: &str, start: usize) -> Result<(Color, usize), ParseSchemeError> {
    let unknown = || error(Kind::UnknownColor, start..word_end(text, start));
    let mut characters = text[start..].chars();
    let letter = characters
        .next()
        .filter(char::is_ascii_alphabetic)
        .ok_or_else(unknown)?;
    if characters.next() != Some('=') {
        let mut standard = Scheme::DEFAULT.0.into_iter();
        let color = standard.find(|color| color.letter().eq_ignore_ascii_case(&letter));
        return Ok((color.ok_or_else(unknown)?, start + 1));
    }
    let value = text[start + 2..word_end(text, start)].split('(').next();
    let end = start + 2 + value.map_or(0, str::len);
    let color = text[start + 2..end]
        .strip_prefix('#')
        .and_then(|digits| Color::new(letter, rgb_of_hex(digits)?));
    let color = color.ok_or(error(Kind::InvalidRgb, start + 2..end))?;
    let Some(rest) = text[end..].strip_prefix('(') else {
        return Ok((color, end));
    };
    let named = rest
        .split_once(')')
        .and_then(|(name, after)| Some((color.with_name(name)?, text.len() - after.len())));
    named.ok_or_else(|| error(Kind::InvalidName, end..word_end(text, end)))
}

fn is_separator(character: char) -> bool {
    character == ',' || is_space(character)
}

fn next_start(text: &str, from: usize) -> Option<usize> {
    let gap = text[from..].find(|character| !is_separator(character))?;
    Some(from + gap)
}

fn word_end(text: &str, start: usize) -> usize {
    text[start..]
        .find(is_separator)
        .map_or(text.len(), |length| start + length)
}

fn error(kind: Kind, span: Range<usize>) -> ParseSchemeError {
    ParseSchemeError::new(span, kind)
}
